#include "aseprite/steps.h"

#include "aseprite/group.h"
#include "base/files.h"
#include "base/words.h"
#include "document/defs/animation_draft.h"
#include "document/defs/def_steps.h"
#include "format/xml.h"

#include <math.h>
#include <string.h>

#define LONGEST_STEM 80

const char *sp_aseprite_link_of(const SpElement *group)
{
    return group != NULL ? sp_element_get(group, SP_ASEPRITE_LINK) : NULL;
}

/* NULL if the group follows none. */
static char *sheet_of(const SpProject *project, const SpElement *group)
{
    const char *link = sp_element_is(group, "animations") ? sp_aseprite_link_of(group) : NULL;
    g_autofree char *path =
        link != NULL ? g_canonicalize_filename(link, sp_project_folder(project)) : NULL;

    return path != NULL ? sp_path_resolve(path) : NULL;
}

/* Relative, so that it holds wherever the project and its art are moved together. */
static char *link_to(const char *folder, const char *path)
{
    g_autoptr(GString) link = g_string_new(NULL);
    g_autofree char *common = g_strdup(folder);

    while (sp_path_below(common, path) == NULL && !g_str_equal(common, "/")) {
        g_autofree char *inner = common;

        common = g_path_get_dirname(inner);
        g_string_append(link, "../");
    }
    return g_str_equal(common, "/") ? g_strdup(path)
                                    : g_strconcat(link->str, sp_path_below(common, path), NULL);
}

typedef struct {
    SpFile *file;
    const char *id;
    char *sheet;
} Follower;

static void clear_follower(void *follower)
{
    g_free(((Follower *)follower)->sheet);
}

static void add_followers(GArray *followers, const SpProject *project, SpFile *file)
{
    g_autoptr(GPtrArray) ids = sp_def_list_ids(file);

    for (guint i = 0; i < ids->len; i++) {
        const SpElement *def = sp_def_find_element(file, ids->pdata[i]);

        for (guint j = 0; def != NULL && j < def->children->len; j++) {
            Follower follower = { file, ids->pdata[i], sheet_of(project, def->children->pdata[j]) };

            if (follower.sheet != NULL)
                g_array_append_val(followers, follower);
        }
    }
}

static GArray *list_followers(const SpProject *project)
{
    const GPtrArray *files = sp_project_files(project);
    GArray *followers = g_array_new(FALSE, FALSE, sizeof(Follower));

    g_array_set_clear_func(followers, clear_follower);
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_DEF && !file->builtin && file->root != NULL)
            add_followers(followers, project, file);
    }
    return followers;
}

GHashTable *sp_aseprite_list_sheets(const SpProject *project)
{
    g_autoptr(GArray) followers = list_followers(project);
    GHashTable *sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < followers->len; i++)
        g_hash_table_add(sheets, g_strdup(g_array_index(followers, Follower, i).sheet));
    return sheets;
}

static bool follows(const SpProject *project, const SpElement *group, const SpAsepriteSheet *sheet)
{
    g_autofree char *path = sheet_of(project, group);

    return g_strcmp0(path, sheet->path) == 0;
}

/* Updates each of the Def's groups that follows the sheet. */
static bool update_def(SpProject *project, SpElement *def, const SpAsepriteSheet *sheet,
                       SpProblems *notes, GError **error)
{
    SpAsepriteUpdate update = { sheet,
                                sp_catalog_game(sp_project_catalog(project, NULL))->frame_rate, def,
                                .notes = notes };

    /* By index, as a group goes when its last animation is adopted. */
    for (guint i = 0; i < def->children->len; i++) {
        update.group = def->children->pdata[i];
        if (!follows(project, update.group, sheet))
            continue;

        g_auto(SpAsepriteSums) sums = sp_aseprite_sums_read(update.group);
        if (!sp_aseprite_update_image(&update, &sums, sp_project_folder(project), error))
            return false;
        sp_aseprite_update_group(&update, &sums);
        sp_aseprite_sums_write(&sums, update.group);
        g_ptr_array_find(def->children, update.group, &i);
    }
    return true;
}

/* Until a pivot says otherwise, the middle of the canvas's bottom edge lies at `foot`. */
static void ensure_group(const SpProject *project, SpElement *def, const SpAsepriteSheet *sheet,
                         const char *link, SpPoint foot)
{
    for (guint i = 0; i < def->children->len; i++) {
        if (follows(project, def->children->pdata[i], sheet))
            return;
    }

    SpElement *group = sp_element_add(def, "animations");
    SpPoint origin = { floor(sheet->size.x / 2 - foot.x), floor(sheet->size.y - foot.y) };
    sp_element_set(group, SP_ASEPRITE_LINK, link);
    sp_animation_write(group, "origin", (SpValue){ .point = origin });
    sp_element_add(group, SP_ASEPRITE_SEEN);
}

static char *name_for(const SpProject *project, const char *path, SpProblems *notes)
{
    g_autofree char *file_name = g_filename_display_basename(path);
    g_autofree char *plain = g_str_to_ascii(file_name, "C");

    plain[MIN(strcspn(plain, "."), LONGEST_STEM)] = '\0';
    g_strcanon(plain, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');

    bool is_fit = g_ascii_isalpha(*plain) && !g_str_equal(plain, "none");
    g_autofree char *stem = g_strconcat(is_fit ? "" : "sprite_", plain, NULL);
    char *name = g_strdup(stem);
    for (int number = 2; !sp_def_check_name(project, name, NULL); number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", stem, number);
    }
    if (!g_str_equal(name, stem))
        sp_problems_add(notes, SP_SEVERITY_NOTE, (SpSource){ path, 0 },
                        "the name %s is taken, so this is %s; to give a Def the animations, use "
                        "its Animations page or --def",
                        stem, name);
    return name;
}

/* NULL on failure. */
static SpEdit *make_def(SpProject *project, const SpAsepriteSheet *sheet, const char *link,
                        SpAsepriteDef *def, SpProblems *notes, GError **error)
{
    g_autofree char *name = name_for(project, sheet->path, notes);
    g_autofree char *path = g_strdup_printf("objects/%s.xml", name);
    g_autoptr(SpElement) root = sp_element_new("object-def");

    sp_element_set(root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(root, "id", name);
    ensure_group(project, root, sheet, link, (SpPoint){ 0, 0 });
    if (!update_def(project, root, sheet, notes, error))
        return NULL;

    SpPoint origin =
        sp_animation_setting(sp_element_find(root, "animations", NULL, NULL), NULL, "origin").point;
    SpRectangle figure = sheet->figure;
    SpBox box = { figure.x - origin.x, figure.y - origin.y, figure.width, figure.height };
    sp_animation_write(sp_element_add(root, "defaults"), "box", (SpValue){ .box = box });

    SpFile *file = sp_file_new(path);
    file->root = g_steal_pointer(&root);
    *def = (SpAsepriteDef){ g_intern_string(path), g_intern_string(name) };
    return sp_edit_add_file(file);
}

/* `edit` is NULL if the Def is up to date. */
static bool change_def(SpProject *project, const SpAsepriteSheet *sheet, const char *link,
                       SpAsepriteDef def, SpEdit **edit, SpProblems *notes, GError **error)
{
    SpFile *file = sp_project_find_path(project, def.path);
    const SpType *type = file != NULL ? sp_def_find_type(project, file, def.id) : NULL;

    if (type == NULL || type->builtin)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "%s cannot be changed; choose one of the project's own Defs", def.id);

    g_auto(SpDefDraft) draft = sp_def_draft_begin(file, def.id);
    SpBox box = type->defaults.box;
    ensure_group(project, draft.element, sheet, link,
                 (SpPoint){ box.left + box.width / 2, sp_box_bottom(box) });
    if (!update_def(project, draft.element, sheet, notes, error))
        return false;
    *edit = sp_def_draft_finish(&draft);
    return true;
}

bool sp_aseprite_import(SpDocument *document, const SpAsepriteSheet *sheet, SpAsepriteDef *def,
                        SpProblems *notes, GError **error)
{
    SpProject *project = sp_document_project(document);
    g_autoptr(GArray) followers = list_followers(project);
    g_autofree char *link = link_to(sp_project_folder(project), sheet->path);
    SpEdit *edit = NULL;

    if (!sp_xml_check_text(link, error))
        return sp_error_locate(error, (SpSource){ sheet->path, 0 });
    for (guint i = 0; def->id == NULL && i < followers->len; i++) {
        const Follower *follower = &g_array_index(followers, Follower, i);

        if (g_str_equal(follower->sheet, sheet->path))
            *def = (SpAsepriteDef){ g_intern_string(follower->file->path), follower->id };
    }
    if (def->id != NULL) {
        if (!change_def(project, sheet, link, *def, &edit, notes, error))
            return false;
    } else {
        edit = make_def(project, sheet, link, def, notes, error);
        if (edit == NULL)
            return false;
    }
    sp_document_do(document, _("Import from Aseprite"), edit);
    for (guint i = 0; notes != NULL && i < sheet->notes->len; i++)
        g_ptr_array_add(notes, sp_problem_ref(sheet->notes->pdata[i]));
    return true;
}

static bool update_follower(SpDocument *document, const Follower *follower,
                            const SpAsepriteSheet *sheet, SpProblems *notes)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(follower->file, follower->id);
    g_autoptr(GError) error = NULL;

    if (!update_def(sp_document_project(document), draft.element, sheet, notes, &error)) {
        sp_problems_add_error(notes, error, (SpSource){ sheet->path, 0 });
        return false;
    }

    SpEdit *edit = sp_def_draft_finish(&draft);
    bool has_changed = edit != NULL;
    sp_document_apply(document, edit);
    return has_changed;
}

GPtrArray *sp_aseprite_reimport(SpDocument *document, const GPtrArray *sheets, SpProblems *notes)
{
    g_autoptr(GArray) followers = list_followers(sp_document_project(document));
    GPtrArray *changed = g_ptr_array_new();

    sp_document_begin(document, _("Update from Aseprite"));
    for (guint i = 0; i < followers->len; i++) {
        const Follower *follower = &g_array_index(followers, Follower, i);

        for (guint j = 0; j < sheets->len; j++) {
            const SpAsepriteSheet *sheet = sheets->pdata[j];

            if (g_str_equal(follower->sheet, sheet->path) &&
                update_follower(document, follower, sheet, notes) &&
                !g_ptr_array_find(changed, follower->file, NULL))
                g_ptr_array_add(changed, follower->file);
        }
    }
    sp_document_commit(document);
    return changed;
}
