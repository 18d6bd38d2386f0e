/* The texts that go along with a level, so that it can be imported where its project is not: the
 * Game Def, and each Def, tileset, font and script whose name the level or another of them
 * mentions. */
#include "format/markup.h"
#include "interchange/export/parts.h"
#include "model/fonts/font.h"

#include <string.h>

typedef struct {
    const SpCatalog *catalog;
    GHashTable *seen; /* words */
    GTree *files;     /* path to text */
    GQueue unread;    /* texts of `files` */
} Search;

/* Takes both. */
static void add_file(Search *search, char *path, char *text)
{
    if (g_tree_lookup(search->files, path) != NULL) {
        g_free(path);
        g_free(text);
        return;
    }
    g_tree_insert(search->files, path, text);
    g_queue_push_tail(&search->unread, text);
}

static void add_document(Search *search, const char *path, const SpElement *root)
{
    GString *text = g_string_new(NULL);
    sp_markup_nodes(text, root->before, 0);
    sp_markup_node(text, root, 0);
    sp_markup_nodes(text, root->after, 0);
    add_file(search, g_strdup(path), g_string_free(text, false));
}

static void follow_word(Search *search, const char *word)
{
    if (g_hash_table_contains(search->seen, word))
        return;
    g_hash_table_add(search->seen, g_strdup(word));

    /* A nested Def is in the file of the outermost one. */
    g_autofree char *outer = g_strndup(word, strcspn(word, "."));
    const SpType *type = sp_catalog_find_type(search->catalog, outer);
    const SpTileset *tileset = sp_catalog_find_tileset(search->catalog, word);
    const SpFont *font = sp_catalog_find_font(search->catalog, word);
    const char *script = sp_catalog_find_script(search->catalog, word);
    if (type != NULL && !type->builtin)
        add_document(search, type->path, type->element);
    if (tileset != NULL)
        add_document(search, tileset->path, tileset->root);
    if (font != NULL)
        add_document(search, font->path, font->root);
    if (script != NULL)
        add_file(search, g_strdup_printf("scripts/%s.lua", word), g_strdup(script));
}

static void follow_text(Search *search, const char *text)
{
    static const char separators[] = " \t\r\n\"'<>=(),;&[]{}";
    while (*(text += strspn(text, separators)) != '\0') {
        g_autofree char *word = g_strndup(text, strcspn(text, separators));
        text += strlen(word);
        follow_word(search, word);
    }
}

static void follow_values(Search *search, const SpAttributes *values)
{
    for (guint i = 0; i < values->count; i++)
        follow_text(search, values->items[i].text);
}

static gboolean add_property(void *path, void *text, void *map)
{
    g_autofree char *name = g_strconcat(SP_TMX_FILE, path, NULL);
    sp_tmx_add_property(map, name, NULL, text);
    return false;
}

static int compare_paths(const void *a, const void *b, void *unused)
{
    return strcmp(a, b);
}

void sp_export_carry_files(SpExport *export, SpElement *map)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GTree) files = g_tree_new_full(compare_paths, NULL, g_free, g_free);
    Search search = { export->source.catalog, seen, files, G_QUEUE_INIT };

    const SpElement *game = sp_catalog_game(search.catalog)->root;
    if (game != NULL)
        add_document(&search, SP_GAME_PATH, game);
    for (guint i = 0; i < export->tilesets->len; i++)
        follow_word(&search, ((const SpExportTileset *)export->tilesets->pdata[i])->id);
    g_autoptr(GPtrArray) placements = sp_level_list_placements(export->source.level);
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        follow_word(&search, placement->type);
        follow_values(&search, &placement->values);
        if (placement->reset != NULL)
            follow_values(&search, &placement->reset->attributes);
    }
    while (!g_queue_is_empty(&search.unread))
        follow_text(&search, g_queue_pop_head(&search.unread));

    sp_tmx_add_property(map, SP_TMX_PROJECT, "file", sp_export_link(export, "."));
    sp_tmx_add_property(map, SP_TMX_LEVEL, NULL, export->source.level_path);
    g_tree_foreach(files, add_property, map);
}
