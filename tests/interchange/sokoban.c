/* Sokoban collections, as people save them. */
#include "format/project_files.h"
#include "interchange/import.h"
#include "play/replays/keys.h"
#include "play/session.h"
#include "support/test.h"

#include <string.h>

#define SMALL "#####\n#@$.#\n#####\n"
#define BENT "  ####\n###+ #\n# *$ #\n#   ##\n#####\n"

static GStrv try_import(const char *name, const char *text, const char *folder, GError **error)
{
    sp_test_write(name, text);
    return sp_import(sp_test_path(name), sp_test_path(folder), NULL, NULL, error);
}

/* Returns the folder of a new project. */
static const char *import(const char *name, const char *text)
{
    const char *folder = sp_test_keep(g_uuid_string_random());
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) levels = try_import(name, text, folder, &error);
    g_assert_no_error(error);
    return folder;
}

static const char *read_level(const char *folder, int number)
{
    return sp_test_read(sp_test_keep(g_strdup_printf("%s/levels/a/%d.itm", folder, number)));
}

/* "title/author" of each level, with "|" between. */
static const char *credits(const char *name, const char *text)
{
    g_autoptr(SpProject) project = sp_project_open(sp_test_path(import(name, text)), NULL, NULL);
    GString *all = g_string_new(NULL);
    for (int number = 1;; number++) {
        g_autofree char *level_name = g_strdup_printf("a/%d", number);
        SpFile *file = sp_project_find_level(project, level_name);
        if (file == NULL)
            return sp_test_keep(g_string_free(all, false));
        g_assert_nonnull(sp_project_load_level(project, file, NULL));
        g_string_append_printf(all, "%s%s/%s", number > 1 ? "|" : "", file->level->settings.title,
                               file->level->settings.author);
    }
}

TEST(every_spelling_of_a_board_gives_the_same_level)
{
    static const char *const spellings[] = {
        "  ####\r\n###+ #\r\n# *$ #\r\n#   ##\r\n#####\x1a",
        "  ####\r###+ #\r# *$ #\r#   ##\r#####",
        ("\xef\xbb\xbf" BENT),
        ("Note: f\x81r DOS\n\n" BENT),
        "--####\n###+-#\n#_*$_#\n#---##\n#####-\n",
        "  ####\n###P #\n# Bb #\n#   ##\n#####\n",
        "2-4#|3#+-#|#-*$-#|#3-2#|5#\n",
        "2-2(2#)|3#+-#|\n#-*$-#|#3(-)2#|5#|\n",
        "\t  ####\t\n        ###+ #  ; the start\n\t# *$ #\n\t#   ##\n    \t#####\n",
        "\u00a0\u00a0####\n###+\u00a0#\n# *$ #\n#   ##\n#####\n",
        ("##########\n\n" BENT "\nSolution\nrdLLulDrr\n"),
    };
    const char *plain = read_level(import("a.xsb", BENT), 1);

    sp_assert_contains(plain, "width=\"6\" height=\"5\" mode=\"turns\"");
    sp_assert_contains(plain, "<row y=\"0\">2*- v1006");
    sp_assert_contains(plain, "type=\"pusher\" x=\"3\" y=\"1\"");
    sp_assert_contains(plain, "x=\"2\" y=\"2\" animation=\"on_target\"");
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_assert_cmpstr(read_level(import("a.SOK", spellings[i]), 1), ==, plain);
}

TEST(titles_and_authors_go_to_their_boards)
{
    static const char *const cases[][2] = {
        { "; Set\n; Author: Al\n\n; 1\n\n" SMALL "\n; 2\n\n" BENT, "1/Al|2/Al" },
        { SMALL "; 1\n\n" BENT "; 2\n", "1/|2/" },
        { "My set\n\n" SMALL "; 1\n\n" BENT "; 2\n", "1/|2/" },
        { "Author: Al\n; 1\n" SMALL "\n; 2\n" BENT, "1/Al|2/Al" },
        { ";1\n" SMALL ";2\n" BENT, "1/|2/" },
        { "#1\n" SMALL "\n# 2\n" BENT, "#1/|# 2/" },
        { "Level 1\n'Dull'\n" SMALL "\nEasy: two\n" BENT, "Level 1 'Dull'/|Easy: two/" },
        { "Title: Set\nAuthor: Al\n\n" SMALL "Title: A\n\n" BENT "Title: B\nAuthor: Bo\n",
          "A/Al|B/Bo" },
        { "Title: A\nAuthor: Al\n\n" SMALL "\nTitle: B\n\n" BENT, "A/Al|B/" },
        { "Title: A\nAuthor: Al\n" SMALL "\nTwo\n" BENT, "A/Al|Two/" },
        { "Title: Set\nAuthor: Al\n\n" SMALL "\n" BENT, "/Al|/Al" },
        { SMALL "\nTitle: A\n\n" BENT "\nTitle: B\n", "A/|B/" },
        { "One\n\n" SMALL "Author: Al\n\nTwo\n\n" BENT "Author: Bo\n", "One/Al|Two/Bo" },
        { "One\n" SMALL "\nSolution\nR\n\n" BENT, "One/|/" },
        { SMALL "Title: A\nComment:\nTitle: no\n\n" BENT "Comment-End:\nAuthor: Al\n", "A/Al" },
        { "Caf\xe9 <&>\x01\n" SMALL, "Café <&>/" },
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(credits("a.txt", cases[i][0]), ==, cases[i][1]);
}

TEST(xml_keeps_credits_and_never_loads_its_dtd)
{
    sp_test_write("levels.dtd", "<not a DTD");
    g_assert_cmpstr(credits("a.slc", "<!DOCTYPE SokobanLevels SYSTEM 'levels.dtd'><SokobanLevels>"
                                     "<LevelCollection Copyright='Al'>"
                                     "<Level Id='A'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
                                     "<Level Id='B' Copyright='Bo'><L>5#|#@$.#|5#</L></Level>"
                                     "</LevelCollection></SokobanLevels>"),
                    ==, "A/Al|B/Bo");
}

TEST(a_bad_board_names_its_line_and_leaves_nothing)
{
    static const char *const cases[][2] = {
        { "#####\n# $.#\n#####\n", "a.xsb:5: error: the board has no player" },
        { "######\n#@$.@#\n######\n", "a.xsb:6: error: the board has a second player" },
        { "#####\n#@$.\n#####\n", "a.xsb:6: error: the walls have a gap" },
        { "######\n#@$$.#\n######\n", "a.xsb:5: error: the board needs as many crates" },
        { "###\n#@#\n###\n", "a.xsb:5: error: the board has no crate" },
        { "######\n#@$é.#\n######\n", "a.xsb:6: error: \"é\" is no part of a board" },
        { "5#|#@$.#|5(#\n", "a.xsb:5: error: a \"(\" is never closed" },
        { "5#|#@$.#|#4\n", "a.xsb:5: error: a run length here repeats nothing" },
        { "999(999(999#))@\n", "a.xsb:5: error: a board may be at most" },
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(SMALL "\n", cases[i][0], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(try_import("a.xsb", text, "game", &error));
        sp_assert_contains(error->message, cases[i][1]);
        g_assert_false(g_file_test(sp_test_path("game"), G_FILE_TEST_EXISTS));
    }
}

TEST(imports_share_their_defs_and_overwrite_nothing)
{
    const char *own = "<object-def id='crate'/>";
    sp_test_write("game/game.xml", "<game/>");
    sp_test_write("game/objects/crate.xml", own);
    sp_test_write("game/images/crates.png", "mine");

    g_auto(GStrv) first = try_import("a.xsb", SMALL, "game", NULL);
    g_auto(GStrv) second = try_import("a.xsb", BENT, "game", NULL);
    g_assert_cmpstr(first[0], ==, "levels/a/1.itm");
    g_assert_cmpstr(second[0], ==, "levels/a_2/1.itm");
    g_assert_cmpstr(sp_test_read("game/objects/crate.xml"), ==, own);
    sp_assert_contains(sp_test_read("game/objects/crate_2.xml"), "images/crates_2.png");
    sp_assert_contains(sp_test_read("game/levels/a_2/1.itm"), "type=\"crate_2\"");
    sp_assert_contains(sp_test_read("game/levels/a_2/1.itm"), "type=\"pusher\"");
}

static void assert_wins_on_last_key(SpProject *project, const char *name, const char *moves)
{
    static const char *const actions[] = { "left", "up", "right", "down" };
    static const char letters[] = "lurd";
    g_autoptr(SpSession) session = sp_session_new(project, sp_project_find_level(project, name),
                                                  &(SpSessionOptions){ .one_level = true }, NULL);
    g_assert_true(sp_session_start(session, NULL));
    for (; *moves != '\0'; moves++) {
        const char *action = actions[strchr(letters, g_ascii_tolower(*moves)) - letters];
        g_autoptr(GArray) keys = sp_keys_parse(action, sp_session_game(session), NULL, NULL);
        g_assert_cmpint(sp_session_result(session), ==, SP_RESULT_PLAYING);
        g_assert_true(sp_session_step(session, g_array_index(keys, SpKeyRun, 0).input, NULL));
    }
    g_assert_cmpint(sp_session_result(session), ==, SP_RESULT_WON);
}

static void play_microban(const char *file)
{
    const char *path = sp_test_corpus_path(file);
    if (path == NULL)
        return;
    g_auto(GStrv) levels = sp_import(path, sp_test_path("game"), NULL, NULL, NULL);
    g_assert_cmpuint(g_strv_length(levels), ==, 155);

    g_autoptr(SpProject) project = sp_project_open(sp_test_path("game"), NULL, NULL);
    g_autofree char *table = NULL;
    g_file_get_contents(sp_test_corpus_path("sokoban/microban.solutions.tsv"), &table, NULL, NULL);
    g_auto(GStrv) cells = g_strsplit_set(g_strchomp(table), "\t\n", -1);
    g_assert_cmpuint(g_strv_length(cells), ==, 308);
    for (char **row = cells; *row != NULL; row += 2) {
        g_autofree char *name = g_strconcat("microban/", row[0], NULL);
        assert_wins_on_last_key(project, name, row[1]);
    }
}

TEST(microban_is_won_from_text)
{
    play_microban("sokoban/microban.xsb");
}

TEST(microban_is_won_from_xml)
{
    play_microban("sokoban/microban.slc");
}
