/* A key list is read, written and read again. An archive may bring a game.xml with more actions. */
#include "play/replays/keys.h"

#include "format/xml.h"
#include "fuzz/archive.h"
#include "fuzz/promises.h"
#include "fuzz/targets.h"

static void read_keys(const SpArchived *file, const SpGame *game)
{
    g_autofree char *text = sp_archived_text(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) runs = sp_keys_parse(text, game, "keys.txt", &error);

    sp_assert_explained(runs != NULL, error);
    if (runs == NULL)
        return;

    g_autofree char *written = sp_keys_format(runs, game);
    g_autoptr(GArray) again = sp_keys_parse(written, game, "keys.txt", &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->len, ==, runs->len);
    for (guint i = 0; i < runs->len; i++) {
        const SpKeyRun *first = &g_array_index(runs, SpKeyRun, i);
        const SpKeyRun *second = &g_array_index(again, SpKeyRun, i);
        g_assert_cmpint(first->frames, >, 0);
        g_assert_cmpint(first->frames, ==, second->frames);
        g_assert_cmpmem(&first->input, sizeof(SpInput), &second->input, sizeof(SpInput));
    }
}

void sp_fuzz_keys(GBytes *input)
{
    g_autoptr(GPtrArray) files = sp_archive_split(input, "keys.txt");
    const SpArchived *keys = files->pdata[0], *last = files->pdata[files->len - 1];
    g_autoptr(SpElement) root = last != keys ? sp_xml_parse(last->bytes, SP_GAME_PATH, NULL) : NULL;
    if (root == NULL)
        root = sp_element_new("game");

    SpGame *game = sp_game_new(root, NULL);
    read_keys(keys, game);
    sp_game_free(game);
}
