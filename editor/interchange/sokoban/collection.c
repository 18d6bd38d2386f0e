#include "interchange/sokoban/collection.h"

#include "base/files.h"
#include "base/room.h"
#include "base/words.h"
#include "format/xml.h"
#include "interchange/sokoban/readers.h"
#include "templates/templates.h"

#define TEMPLATE "puzzle"
#define TILESET "vault"
#define BYTES_PER_CELL 512 /* if it has pieces */
#define BACKGROUND "#1d1a2e"

/* In the tileset. A wall's number adds 1, 2, 4 and 8 for walls to the north, east, south and west;
 * a floor's adds 1 on every other cell, and 2 in the shadow of a wall. */
#define FIRST_WALL 1000

static const struct {
    const char *def;
    guint bit;
} pieces[] = {
    { "target", SP_SOKOBAN_TARGET },
    { "crate", SP_SOKOBAN_CRATE },
    { "pusher", SP_SOKOBAN_PUSHER },
};

static GBytes *read_template(const char *path)
{
    return sp_template_read(TEMPLATE, path);
}

static SpElement *parse_template(SpDraft *draft, const char *folder, const char *id)
{
    const char *path = sp_draft_text(draft, "%s/%s.xml", folder, id);
    g_autoptr(GBytes) bytes = read_template(path);
    return sp_draft_keep_element(draft, sp_xml_parse(bytes, path, NULL));
}

static void add_kit(SpDraft *draft)
{
    SpDraftTileset *tileset = sp_draft_make(draft, SpDraftTileset);
    tileset->name = TILESET;
    tileset->whole = parse_template(draft, "tilesets", TILESET);
    g_ptr_array_add(draft->tilesets, tileset);

    for (guint i = 0; i < G_N_ELEMENTS(pieces); i++)
        g_ptr_array_add(draft->defs, parse_template(draft, "objects", pieces[i].def));
    draft->read_asset = read_template;
}

/* On one line, and without what XML cannot hold. NULL if nothing is left. */
static const char *tidy(SpDraft *draft, const char *text)
{
    if (text == NULL)
        return NULL;
    g_autoptr(GRegex) spaces = g_regex_new("[\\s\\p{Cc}\\x{fffe}\\x{ffff}]+", 0, 0, NULL);
    g_autofree char *words = g_strstrip(g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL));
    return words[0] != '\0' ? sp_draft_text(draft, "%s", words) : NULL;
}

static SpDraftLayer *add_layer(SpDraft *draft, SpDraftLevel *level, SpLayerKind kind,
                               const char *name)
{
    SpDraftLayer *layer = sp_draft_layer(draft, kind);
    sp_attributes_set(layer->settings, "name", name);
    g_ptr_array_add(level->layers, layer);
    return layer;
}

static guint is_wall(const SpSokobanBoard *board, int x, int y)
{
    return (sp_sokoban_board_cell(board, x, y) & SP_SOKOBAN_WALL) != 0;
}

static guint tile_at(const SpSokobanBoard *board, int x, int y)
{
    if (!is_wall(board, x, y))
        return (guint)(x + y) % 2 + 2 * is_wall(board, x, y - 1);
    return FIRST_WALL + is_wall(board, x, y - 1) + 2 * is_wall(board, x + 1, y) +
           4 * is_wall(board, x, y + 1) + 8 * is_wall(board, x - 1, y);
}

static SpDraftObject *add_piece(SpDraft *draft, SpDraftLevel *level, SpDraftLayer *layer,
                                const char *def, SpPoint position)
{
    SpDraftObject *object = sp_draft_make(draft, SpDraftObject);
    *object = (SpDraftObject){ .class_name = def,
                               .position = position,
                               .properties = sp_draft_attributes(draft),
                               .values = sp_draft_list(draft) };
    g_ptr_array_add(layer->objects, object);
    g_ptr_array_add(level->objects, object);
    return object;
}

static void add_level(SpDraft *draft, const SpSokobanBoard *board, const char *author)
{
    SpDraftLevel *level = sp_draft_make(draft, SpDraftLevel);
    *level = (SpDraftLevel){ .name = sp_draft_text(draft, "%u", draft->levels->len + 1),
                             .width = board->width,
                             .height = board->height,
                             .settings = sp_draft_attributes(draft),
                             .layers = sp_draft_list(draft),
                             .objects = sp_draft_list(draft) };
    sp_attributes_set(level->settings, "mode", "turns");
    sp_attributes_set(level->settings, "title", tidy(draft, board->title));
    sp_attributes_set(level->settings, "author", tidy(draft, author));
    sp_attributes_set(level->settings, "background", BACKGROUND);
    g_ptr_array_add(draft->levels, level);

    SpDraftLayer *ground = add_layer(draft, level, SP_LAYER_TILES, "ground");
    SpDraftLayer *main = add_layer(draft, level, SP_LAYER_OBJECTS, "main");
    ground->grid = sp_draft_keep(draft, sp_grid_new(board->width, board->height),
                                 (GDestroyNotify)sp_grid_free);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            guint cell = sp_sokoban_board_cell(board, x, y);
            if (cell != 0)
                sp_grid_set(ground->grid, x, y, sp_cell_make(1, tile_at(board, x, y), 0));
        }
    }
    /* Kind by kind. No target is then between two crates in age, and the solver can swap those. */
    for (guint i = 0; i < G_N_ELEMENTS(pieces); i++) {
        for (int at = 0; at < board->width * board->height; at++) {
            int x = at % board->width;
            int y = at / board->width;
            guint cell = sp_sokoban_board_cell(board, x, y);
            if ((cell & pieces[i].bit) == 0)
                continue;
            SpDraftObject *piece = add_piece(draft, level, main, pieces[i].def, (SpPoint){ x, y });
            /* The editor runs no script, and the crate would hide its target there. */
            if (pieces[i].bit == SP_SOKOBAN_CRATE && (cell & SP_SOKOBAN_TARGET) != 0)
                sp_attributes_set(piece->properties, "animation", "on_target");
        }
    }
}

static bool read_file(SpDraft *draft, const char *path, bool is_xml, GError **error)
{
    SpSokobanCollection collection = { .boards = sp_draft_list(draft) };
    g_autoptr(GBytes) bytes = sp_read_file(path, error);
    if (bytes == NULL || !(is_xml ? sp_sokoban_read_xml(draft, bytes, path, &collection, error)
                                  : sp_sokoban_read_text(draft, bytes, path, &collection, error)))
        return false;
    if (collection.boards->len == 0)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                       "the file holds no Sokoban board");

    for (guint i = 0; i < collection.boards->len; i++) {
        SpSokobanBoard *board = collection.boards->pdata[i];
        if (!sp_sokoban_board_finish(draft, board, error) ||
            !sp_require_room((size_t)board->width * (size_t)board->height * BYTES_PER_CELL,
                             _("this board"), board->source, error))
            return false;
        add_level(draft, board, board->author != NULL ? board->author : collection.author);
    }
    add_kit(draft);
    draft->zone = sp_draft_stem(draft, path);
    draft->title = tidy(draft, collection.title != NULL ? collection.title : draft->zone);
    return true;
}

bool sp_sokoban_read_text_file(SpDraft *draft, const char *path, GError **error)
{
    return read_file(draft, path, false, error);
}

bool sp_sokoban_read_xml_file(SpDraft *draft, const char *path, GError **error)
{
    return read_file(draft, path, true, error);
}
