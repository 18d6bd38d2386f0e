#include "code/code_edits.h"
#include "code/completion.h"
#include "code/event_list.h"
#include "code/margin.h"
#include "document/defs/def_edits.h"
#include "format/project_files.h"
#include "support/workbench.h"

static SpCodePlace ant_handler(const SpWorkbench *bench, const char *event)
{
    return (SpCodePlace){ sp_project_find_path(bench->project, "objects/ant.xml"), "ant", event };
}

TEST(the_margin_comes_off_and_goes_back_around_strings)
{
    const char *stored = "\n\t\tif a then -- it's [[\n\t\t\tb = [=[x\n\t\t ]]\ny]=]\n\n\t\tend\n\t";
    g_autofree char *shown = sp_margin_remove(stored, NULL);

    g_assert_cmpstr(shown, ==, "if a then -- it's [[\n\tb = [=[x\n\t\t ]]\ny]=]\n\nend");
    g_assert_cmpstr(sp_test_keep(sp_margin_restore(shown, stored, 1)), ==, stored);
    g_assert_cmpstr(sp_test_keep(sp_margin_restore("b()", "a()", 1)), ==, "b()");
    g_assert_cmpstr(sp_test_keep(sp_margin_restore("b()", "", 1)), ==, "\n    b()\n  ");
}

TEST(typed_code_reads_back_from_the_saved_file)
{
    static const char *const codes[] = {
        "a = b[c[1]]>2",   "\tx = '<&\"'", "s = 'out\\build'\n\nt = 1\n", "s = [[open\n  still", "",
        "\ns = 'a\\\n b'",
    };
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpCodePlace place = ant_handler(&bench, "process");
    const char *before = sp_workbench_text(place.file);

    for (guint i = 0; i < G_N_ELEMENTS(codes); i++) {
        sp_document_do(bench.document, "Edit", sp_edit_set_code(place, codes[i]));
        g_autoptr(GBytes) bytes = sp_file_serialize(place.file);
        SpFile *copy = sp_file_new(place.file->path);

        g_assert_true(sp_file_parse(copy, bytes, NULL));
        g_assert_cmpstr(sp_test_keep(sp_code_read((SpCodePlace){ copy, "ant", "process" })), ==,
                        codes[i]);
        g_assert_null(sp_edit_set_code(place, codes[i]));
        sp_file_free(copy);
    }
    sp_document_do(bench.document, "Remove", sp_edit_remove_handler(place));
    g_assert_cmpstr(sp_workbench_text(place.file), ==, before);
}

TEST(a_syntax_error_has_its_line_in_the_shown_code)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    g_autoptr(GPtrArray) problems = sp_code_check(ant_handler(&bench, "init"), "a = 1\nb = = 2");

    g_assert_cmpint(sp_problems_first_error(problems)->line, ==, 2);
}

TEST(a_line_of_the_file_leads_to_its_unsaved_handler)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpCodePlace place = ant_handler(&bench, "die");
    int line = 0;

    sp_document_do(bench.document, "Add",
                   sp_edit_set_code(ant_handler(&bench, "init"), "a()\nb()"));
    sp_document_do(bench.document, "Add", sp_edit_set_code(place, "c()\nd()"));
    const char *text = sp_workbench_text(place.file);
    g_auto(GStrv) above =
        g_strsplit(sp_test_keep(g_strndup(text, (size_t)(strstr(text, "d()") - text))), "\n", -1);
    const SpHandler *handler =
        sp_code_find_line(bench.project, place.file, (int)g_strv_length(above), &line);
    g_assert_cmpstr(handler->event, ==, "die");
    g_assert_cmpint(line, ==, 2);
}

TEST(scripts_are_made_changed_and_undone)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpFile *file = sp_scripts_create(bench.document, "ai/chase", NULL);

    g_assert_null(sp_scripts_create(bench.document, "ai/chase.lua", NULL));
    g_assert_null(sp_scripts_create(bench.document, "../out", NULL));
    sp_document_do(bench.document, "Edit", sp_edit_set_code((SpCodePlace){ file }, "return 1"));
    g_assert_cmpstr(sp_catalog_find_script(sp_project_catalog(bench.project, NULL), "ai/chase"), ==,
                    "return 1");
    sp_document_undo(bench.document);
    sp_assert_contains(file->text, "return shared");
}

static const char *complete(const SpWorkbench *bench, const char *line)
{
    const SpCatalog *catalog = sp_project_catalog(bench->project, NULL);
    g_autoptr(GArray) found = sp_complete(catalog, sp_catalog_find_type(catalog, "ant"), line);
    GString *names = g_string_new(NULL);

    for (guint i = 0; i < found->len; i++)
        g_string_append_printf(names, "%s ", g_array_index(found, SpCompletion, i).name);
    return sp_test_keep(g_strchomp(g_string_free(names, FALSE)));
}

TEST(completion_and_the_event_list_follow_the_game)
{
    g_auto(SpWorkbench) bench = sp_workbench_open(NULL);
    SpCodePlace place = ant_handler(&bench, sp_event_name_message("Sting Me", NULL));

    sp_document_do(bench.document, "Add", sp_edit_set_code(place, ""));
    g_assert_cmpstr(complete(&bench, "x = self.hitp"), ==, "hitpoints");
    g_assert_cmpstr(complete(&bench, "from:dest"), ==, "destroy");
    g_assert_cmpstr(complete(&bench, "return HIT.ret"), ==, "retrying retry");
    g_assert_cmpstr(complete(&bench, "game.wi"), ==, "width win");
    g_assert_cmpstr(complete(&bench, "spawn('builtin.walk"), ==, "builtin.walker");
    g_assert_cmpstr(complete(&bench, "from:send(\"#stin"), ==, "#sting_me");
    g_assert_cmpstr(complete(&bench, "-- self."), ==, "");
    g_assert_cmpstr(complete(&bench, "x = 1."), ==, "");

    g_autoptr(GArray) events =
        sp_event_list_new(sp_project_catalog(bench.project, NULL),
                          sp_def_find_type(bench.project, place.file, "ant"));
    g_assert_cmpstr(g_array_index(events, SpListedEvent, 0).name, ==, "#sting_me");
    g_assert_cmpint(g_array_index(events, SpListedEvent, 1).handling, ==, SP_UNHANDLED);
    SpListedEvent last = g_array_index(events, SpListedEvent, events->len - 1);
    g_assert_cmpstr(last.name, ==, "cleanup");
    g_assert_cmpint(last.handling, ==, SP_UNHANDLED_IN_TURNS);
}
