#include "saving/scene.h"

#include "base/files.h"
#include "document/levels/level_steps.h"
#include "refactor/refactor.h"
#include "support/renaming.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WITH_ANT                                                                                   \
    "<layout format='1' width='4' height='4'><objects name='main'>"                                \
    "<object id='a' type='ant' x='0' y='0'/></objects></layout>"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

bool scene_has(const char *path)
{
    return sp_path_exists(sp_test_path(path));
}

void scene_link(const char *target, const char *path)
{
    g_assert_cmpint(symlink(target, sp_test_path(path)), ==, 0);
}

void scene_reset(void)
{
    (void)nftw(sp_test_path("game"), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    sp_test_write("game/game.xml", "<game format='1' start='1'/>");
    sp_test_write("game/objects/ant.xml", "<object-def format='1' id='ant'/>");
    sp_test_write("game/levels/1.itm", WITH_ANT);
    sp_test_write("game/store/é 2.itm", WITH_ANT);
    sp_test_write("game/levels/old/3.itm", SCENE_LEVEL);
    sp_test_write("game/scripts/spare.lua", "return 1");
    scene_link("../store/é 2.itm", "game/levels/2.itm");
    g_assert_cmpint(chmod(sp_test_path("game/objects/ant.xml"), 0640), ==, 0);
    g_assert_cmpint(chmod(sp_test_path("game/levels/1.itm"), 0660), ==, 0);
}

SpDocument *scene_open(void)
{
    g_autoptr(GError) error = NULL;
    SpDocument *document = sp_document_open(sp_test_path("game"), NULL, &error);
    g_assert_no_error(error);
    return document;
}

SpDocument *scene_edit(void)
{
    scene_reset();
    SpDocument *document = scene_open();
    SpProject *project = sp_document_project(document);
    const SpType *ant = sp_catalog_find_type(sp_project_catalog(project, NULL), "ant");
    g_autoptr(GError) error = NULL;
    g_autoptr(SpPlan) plan = sp_plan_rename_def(document, ant, "bee", &error);

    g_assert_no_error(error);
    sp_plan_apply(plan);
    g_assert_true(
        sp_test_rename_level(document, sp_project_find_level(project, "old/3"), "new/deep/3"));
    sp_document_do(document, "Delete",
                   sp_edit_remove_file(sp_project_find_path(project, "scripts/spare.lua")));
    return document;
}

static void describe(GString *text, const char *path, const char *name)
{
    struct stat status;
    g_assert_cmpint(lstat(path, &status), ==, 0);

    g_autofree char *contents = g_file_read_link(path, NULL);
    if (S_ISREG(status.st_mode))
        g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    if (!S_ISDIR(status.st_mode)) {
        g_string_append_printf(text, "%s %o %s\n", name, status.st_mode, contents);
        return;
    }

    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    GList *names = NULL;
    g_string_append_printf(text, "%s/\n", name);
    for (const char *inner; (inner = g_dir_read_name(listing)) != NULL;)
        names = g_list_insert_sorted(names, g_strdup(inner), (GCompareFunc)strcmp);
    for (const GList *link = names; link != NULL; link = link->next) {
        g_autofree char *inner_path = g_build_filename(path, link->data, NULL);
        g_autofree char *inner_name = g_build_filename(name, link->data, NULL);
        describe(text, inner_path, inner_name);
    }
    g_list_free_full(names, g_free);
}

const char *scene_describe(void)
{
    GString *text = g_string_new(NULL);
    describe(text, sp_test_path("game"), "game");
    return sp_test_keep(g_string_free(text, FALSE));
}
