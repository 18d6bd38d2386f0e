/* A project's own files, as people and other programs save them. */
#include "base/files.h"
#include "format/project_files.h"
#include "media/paint_level.h"
#include "play/project_check.h"
#include "play/replays/replay_file.h"
#include "support/test.h"
#include "templates/templates.h"

#include <glib/gstdio.h>
#include <string.h>

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define LEVEL "levels/1.itm"

/* The replay is won only if the script, the Def, the level and the game all read right. */
static const char *const files[][2] = {
    { "game.xml", DECLARATION "<game title=\"Café\" start=\"1\">\n"
                              "<var name=\"open\" type=\"bool\" default=\"true\"/>\n</game>\n" },
    { "objects/judge.xml",
      DECLARATION "<object-def id=\"judge\">\n<help>Décide</help>\n"
                  "<var name=\"word\" type=\"string\"/>\n"
                  "<animations image=\"images/plain.png\" size=\"16 16\">\n"
                  "<animation name=\"idle\" loop=\"true\"/>\n</animations>\n"
                  "<on event=\"init\">\n"
                  "if game.vars.open and self.word == require([[words]]) then\n"
                  "game.win()\nend\n</on>\n</object-def>\n" },
    { "tilesets/rock.xml",
      DECLARATION "<tileset id=\"rock\" image=\"images/plain.png\">\n"
                  "<var name=\"wet\" type=\"bool\"/>\n"
                  "<tile number=\"0\" wet=\"true\" tags=\"pavé\"/>\n</tileset>\n" },
    { LEVEL, DECLARATION "<layout width=\"4\" height=\"2\">\n"
                         "<image image=\"images/plain.png\" repeat_x=\"true\" opacity=\"0.5\"/>\n"
                         "<tiles>\n<use tileset=\"rock\" as=\"r\"/>\n<row y=\"1\">r0\n2*r0h</row>\n"
                         "</tiles>\n<objects>\n"
                         "<object id=\"a\" type=\"judge\" x=\"1.5\" word=\"été\"/>\n"
                         "</objects>\n</layout>\n" },
    { "prefabs/pair.xml", DECLARATION "<layout width=\"1\" height=\"1\">\n<objects>\n"
                                      "<object id=\"a\" type=\"judge\" word=\"é\"/>\n"
                                      "</objects>\n</layout>\n" },
    { "replays/run.xml",
      DECLARATION "<replay level=\"1\" result=\"won\" frame=\"0\">\n"
                  "<vars open=\"true\"/>\n<keys>\nleft*2\nright\n</keys>\n</replay>\n" },
    { "scripts/words.lua", "-- A word.\nreturn \"été\"\n" },
};

typedef struct {
    const char *pattern, *replacement; /* for the XML */
    const char *encoding;
    bool shouts; /* the endings are in capitals */
} Form;

static const char *save_project(Form form)
{
    const char *folder = sp_test_path(sp_test_keep(g_uuid_string_random()));
    g_autoptr(GRegex) pattern = g_regex_new(form.pattern != NULL ? form.pattern : "$^", 0, 0, NULL);
    g_autoptr(GBytes) image = sp_template_read("empty", "images/plain.png");
    g_autofree char *image_path = g_build_filename(folder, "images/plain.png", NULL);

    g_assert_true(
        sp_write_file(image_path, g_bytes_get_data(image, NULL), g_bytes_get_size(image), NULL));
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i][0], NULL);
        g_autofree char *text = g_regex_replace(
            pattern, files[i][1], -1, 0, form.pattern != NULL ? form.replacement : "", 0, NULL);
        gsize size;
        g_autofree char *bytes = g_convert(
            text, -1, form.encoding != NULL ? form.encoding : "UTF-8", "UTF-8", NULL, &size, NULL);
        for (char *letter = strrchr(path, '.'); form.shouts && i > 0 && *letter != '\0'; letter++)
            *letter = g_ascii_toupper(*letter);
        g_assert_true(sp_write_file(path, bytes, size, NULL));
    }
    return folder;
}

static void describe_run(GString *out, SpProject *project, const SpFile *file)
{
    g_autoptr(SpReplay) replay = sp_replay_read(project, file, NULL);
    g_assert_nonnull(replay);
    g_autoptr(SpStage) stage = sp_stage_of_level(project, sp_project_start_level(project), NULL);
    g_autoptr(SpReplay) take = sp_replay_play(replay, stage, NULL);
    g_string_append_printf(out, "%u runs, %s\n", replay->keys->len,
                           sp_test_keep(sp_outcome_describe(take->outcome)));
}

static void describe_picture(GString *out, SpProject *project, const SpFile *file)
{
    g_autoptr(SpSurface) surface = sp_surface_new(64, 32);
    g_autoptr(SpImages) images = sp_images_new(sp_project_folder(project));
    SpPainter painter = sp_painter_make(surface, images);
    sp_paint_level(&painter, file->level, sp_project_catalog(project, NULL),
                   (SpLevelPaintOptions){ 0 });
    g_autoptr(GBytes) picture = sp_surface_encode_png(surface, NULL);
    g_string_append_printf(out, "%s %u\n", file->name, g_bytes_hash(picture));
}

/* All that a player or a designer could notice. */
static const char *describe(Form form)
{
    g_autoptr(SpProject) project = sp_project_open(save_project(form), NULL, NULL);
    g_autoptr(GPtrArray) problems = sp_project_check(project, NULL);
    const SpCatalog *catalog = sp_project_catalog(project, NULL);
    const GPtrArray *all = sp_project_files(project);
    GString *out = g_string_new(NULL);

    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(out, "%s\n", ((SpProblem *)problems->pdata[i])->cause);
    if (sp_problems_first_error(problems) != NULL)
        return sp_test_keep(g_string_free(out, false));

    const SpTileset *rock = sp_catalog_find_tileset(catalog, "rock");
    g_string_append_printf(out, "%s %s %s %d\n", sp_catalog_game(catalog)->title,
                           sp_catalog_find_type(catalog, "judge")->help,
                           sp_tileset_tile(rock, 0)->tags,
                           sp_tileset_value(rock, 0, rock->variables->pdata[0]).flag);
    for (guint i = 0; i < all->len; i++) {
        const SpFile *file = all->pdata[i];
        if (file->kind == SP_FILE_REPLAY)
            describe_run(out, project, file);
        else if (file->level != NULL)
            describe_picture(out, project, file);
    }
    return sp_test_keep(g_string_free(out, false));
}

TEST(every_way_of_saving_reads_the_same)
{
    static const Form forms[] = {
        { "\\A", "\xef\xbb\xbf" },
        { "UTF-8", "UTF-16", "UTF-16" },
        { "\\A", "\xef\xbb\xbf", "UTF-16BE" },
        { "UTF-8", "ISO-8859-1", "ISO-8859-1" },
        { "\n", "\r\n" },
        { "\"", "'" },
        { "(<[a-z-]+)( \\w+=\"[^\"]*\")([^>/]*)(/?>)", "\\1\\3\\2\\4" },
        { ">", "><!-- <a> -->" },
        { "(r0|left\\*2|then)\n", "\\1\n<!-- a -->" },
        { "\"true\"", "\"True\"" },
        { "\"true\"", "\"1\"" },
        { "\"true\"", "\"yes\"" },
        { "\\b(x|y|width|number|image|size|opacity|wet|open|start|frame|result)=\"([^\"]*)\"",
          "\\1 = \" \\2 \"" },
        { "\\b(type|tileset|level|event|name|id|as)=\"([^\"]*)\"", "\\1=\" \\2 \"" },
        { "images/", "images\\\\" },
        { "images/", ".\\\\images\\\\" },
        { .shouts = true },
    };
    const char *clean = describe((Form){ 0 });

    sp_assert_contains(clean, "Café Décide pavé 1\n");
    sp_assert_contains(clean, "2 runs, wins");
    sp_assert_contains(clean, "\npair ");
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        const char *other = describe(forms[i]);
        g_test_message("form %u", i);
        g_assert_cmpstr(other, ==, clean);
    }
}

TEST(decimal_comma_is_named)
{
    sp_assert_contains(describe((Form){ "1\\.5", "1,5" }), "x=\"1,5\" has a comma");
    sp_assert_contains(describe((Form){ "0\\.5", "0,5" }), "opacity=\"0,5\" has a comma");
}
