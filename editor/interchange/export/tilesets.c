/* Which tiles the map has, and their gids. */
#include "interchange/export/parts.h"
#include "model/tiles/tile_geometry.h"

#include <math.h>

#define MAX_GID 0x0fffffffU

static int compare_numbers(const void *a, const void *b)
{
    return (int)GPOINTER_TO_UINT(a) - (int)GPOINTER_TO_UINT(b);
}

static bool is_cut_from_sheet(const SpExportTileset *entry, guint number)
{
    if ((int)number % SP_TILES_PER_ROW >= entry->columns ||
        (int)number / SP_TILES_PER_ROW >= entry->rows)
        return false;
    const SpTile *tile = sp_tileset_tile(entry->tileset, number);
    return tile == NULL || tile->image[0] == '\0';
}

/* An animation cannot leave its tileset. */
bool sp_export_is_in_sheet(const SpExportTileset *entry, guint number)
{
    if (!is_cut_from_sheet(entry, number))
        return false;
    const SpTile *tile = sp_tileset_tile(entry->tileset, number);
    for (guint i = 0; tile != NULL && i < tile->frame_count; i++) {
        if (!is_cut_from_sheet(entry, (guint)tile->frames[i].number))
            return false;
    }
    return true;
}

static void want_tile(SpExportTileset *entry, guint number)
{
    if (sp_export_is_in_sheet(entry, number))
        return;
    g_tree_insert(entry->collected, GUINT_TO_POINTER(number), entry);
    const SpTile *tile = entry->tileset != NULL ? sp_tileset_tile(entry->tileset, number) : NULL;
    for (guint i = 0; tile != NULL && i < tile->frame_count; i++)
        g_tree_insert(entry->collected, GUINT_TO_POINTER(tile->frames[i].number), entry);
}

/* Tiled counts the tiles that fit wholly, and asks for no margin at the far sides. */
static void measure_sheet(SpExport *export, SpExportTileset *entry)
{
    const SpTileset *tileset = entry->tileset;
    const SpSurface *image =
        tileset->image[0] != '\0' ? sp_export_find_image(export, tileset->image) : NULL;
    if (image == NULL)
        return;
    int64_t slack = tileset->spacing - tileset->margin;
    int64_t columns = (image->width + slack) / (tileset->tile_width + tileset->spacing);
    int64_t rows = (image->height + slack) / (tileset->tile_height + tileset->spacing);
    if (columns > 0 && rows > 0) {
        entry->columns = (int)columns;
        entry->rows = (int)rows;
    }
}

SpExportTileset *sp_export_tileset(SpExport *export, const char *id)
{
    for (guint i = 0; i < export->tilesets->len; i++) {
        SpExportTileset *entry = export->tilesets->pdata[i];
        if (g_str_equal(entry->id, id))
            return entry;
    }

    SpExportTileset *entry = g_new(SpExportTileset, 1);
    *entry = (SpExportTileset){ id, sp_catalog_find_tileset(export->source.catalog, id),
                                .collected = g_tree_new(compare_numbers) };
    g_ptr_array_add(export->tilesets, entry);
    if (entry->tileset == NULL) {
        sp_export_note(export, 0, "there is no tileset \"%s\"; its cells show placeholders", id);
        return entry;
    }

    measure_sheet(export, entry);
    GHashTableIter tiles;
    g_hash_table_iter_init(&tiles, entry->tileset->tiles);
    for (void *number; g_hash_table_iter_next(&tiles, &number, NULL);)
        want_tile(entry, GPOINTER_TO_UINT(number));
    return entry;
}

guint sp_export_tile_id(const SpExportTileset *entry, guint number, bool in_sheet)
{
    if (!in_sheet)
        return number;
    return number / SP_TILES_PER_ROW * (guint)entry->columns + number % SP_TILES_PER_ROW;
}

uint32_t sp_export_gid(const SpExportTileset *entry, guint number)
{
    bool in_sheet = sp_export_is_in_sheet(entry, number);
    return (in_sheet ? entry->sheet_gid : entry->collection_gid) +
           sp_export_tile_id(entry, number, in_sheet);
}

static void want_cells(SpExport *export, const SpGrid *grid)
{
    SpExportTileset *entries[SP_MAX_SHEETS + 1] = { NULL };
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += sp_grid_run_length(grid, x, y)) {
            SpCell cell = sp_grid_get(grid, x, y);
            guint sheet = sp_cell_sheet(cell);
            if (cell == 0)
                continue;
            if (entries[sheet] == NULL)
                entries[sheet] =
                    sp_export_tileset(export, export->source.level->sheets.names[sheet]);
            want_tile(entries[sheet], sp_cell_number(cell));
        }
    }
}

static void want_all(SpExport *export)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(export->source.level);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->grid != NULL)
            want_cells(export, layer->grid);
        for (guint j = 0; layer->placements != NULL && j < layer->placements->len; j++) {
            SpTmxFigure figure = sp_tmx_figure_of(layer->placements->pdata[j], export->around);
            if (figure.kind == SP_TMX_FIGURE_TILE)
                want_tile(sp_export_tileset(export, figure.tileset->id), figure.tile);
        }
    }
}

static SpPoint tile_size(const SpExport *export, const SpExportTileset *entry)
{
    if (entry->tileset == NULL)
        return sp_level_cell_size(export->source.level);
    return (SpPoint){ (double)entry->tileset->tile_width, (double)entry->tileset->tile_height };
}

static SpElement *begin_tileset(SpExport *export, const SpExportTileset *entry, SpElement *map,
                                const char *name, guint count)
{
    SpElement *element = sp_tmx_add(map, "tileset");
    SpPoint size = tile_size(export, entry);
    SpPoint offset = entry->tileset != NULL ? entry->tileset->offset : (SpPoint){ 0, 0 };

    sp_tmx_set_number(element, "firstgid", export->next_gid);
    sp_element_set(element, "name", name);
    sp_tmx_set_number(element, "tilewidth", size.x);
    sp_tmx_set_number(element, "tileheight", size.y);
    sp_tmx_set_number(element, "tilecount", count);
    if (entry->tileset != NULL)
        sp_export_describe_tileset(export, entry->tileset, element);
    sp_tmx_add_property(element, SP_TMX_TILESET, NULL, entry->id);
    if (offset.x != 0 || offset.y != 0) {
        SpElement *child = sp_tmx_add(element, "tileoffset");
        sp_tmx_set_number(child, "x", floor(offset.x + 0.5));
        sp_tmx_set_number(child, "y", floor(offset.y + 0.5));
    }
    return element;
}

static void add_sheet(SpExport *export, SpExportTileset *entry, SpElement *map)
{
    const SpTileset *tileset = entry->tileset;
    guint count = (guint)entry->columns * (guint)entry->rows;
    SpElement *element = begin_tileset(export, entry, map, entry->id, count);

    entry->sheet_gid = export->next_gid;
    export->next_gid += count;
    sp_tmx_set_number(element, "columns", entry->columns);
    sp_tmx_set_unless(element, "spacing", (double)tileset->spacing, 0);
    sp_tmx_set_unless(element, "margin", (double)tileset->margin, 0);
    sp_export_add_image(export, element, tileset->image);

    g_autoptr(GList) numbers = g_list_sort(g_hash_table_get_keys(tileset->tiles), compare_numbers);
    for (const GList *link = numbers; link != NULL; link = link->next) {
        guint number = GPOINTER_TO_UINT(link->data);
        if (!sp_export_is_in_sheet(entry, number))
            continue;
        SpElement *tile = sp_tmx_add(element, "tile");
        sp_tmx_set_number(tile, "id", sp_export_tile_id(entry, number, true));
        sp_export_describe_tile(export, entry, sp_tileset_tile(tileset, number), true, tile);
    }
    sp_export_add_terrains(entry, true, element);
}

/* Tiled before 1.9, and most loaders, cannot show a part of an image, so parts are cut out. Returns
 * the picture's size. */
static SpPoint add_tile_image(SpExport *export, const SpExportTileset *entry, guint number,
                              SpElement *tile)
{
    SpDrawCommand command = { .kind = SP_DRAW_SPRITE,
                              .color = SP_WHITE,
                              .sprite = { .image = "", .scale_x = 1, .scale_y = 1 } };
    SpDrawSprite *sprite = &command.sprite;
    const SpSurface *image = NULL;
    if (entry->tileset != NULL &&
        sp_tileset_still_picture(entry->tileset, number, &sprite->image, &sprite->source))
        image = sp_export_find_image(export, sprite->image);

    SpRectangle part = sprite->source;
    SpPoint size = { CLAMP(part.width, 1, SP_MAX_IMAGE_SIDE),
                     CLAMP(part.height, 1, SP_MAX_IMAGE_SIDE) };
    if (image == NULL || part.x >= image->width || part.y >= image->height) {
        size = sp_level_cell_size(export->source.level);
        if (entry->tileset != NULL && (image != NULL || sprite->image[0] == '\0'))
            sp_export_note(export, 0, "placeholders stand for tiles that the tileset \"%s\" lacks",
                           entry->id);
    } else if (part.x == 0 && part.y == 0 && size.x == image->width && size.y == image->height) {
        sp_export_add_image(export, tile, sprite->image);
        return size;
    }
    sprite->target = (SpBox){ 0, 0, size.x, size.y };
    sp_export_add_painting(export, tile, entry->id, &command, size);
    return size;
}

static void add_collection(SpExport *export, SpExportTileset *entry, SpElement *map)
{
    g_autofree char *name = g_strconcat(entry->id, entry->columns > 0 ? " (more)" : "", NULL);
    SpElement *element =
        begin_tileset(export, entry, map, name, (guint)g_tree_nnodes(entry->collected));
    SpPoint largest = { 1, 1 };
    guint number = 0;

    sp_element_set(element, "columns", "0");
    for (GTreeNode *node = g_tree_node_first(entry->collected); node != NULL;
         node = g_tree_node_next(node)) {
        number = GPOINTER_TO_UINT(g_tree_node_key(node));
        SpElement *tile = sp_tmx_add(element, "tile");
        sp_tmx_set_number(tile, "id", number);
        SpPoint size = add_tile_image(export, entry, number, tile);
        largest = (SpPoint){ fmax(largest.x, size.x), fmax(largest.y, size.y) };

        /* One of the sheet is here only as a frame. */
        const SpTile *own = entry->tileset != NULL ? sp_tileset_tile(entry->tileset, number) : NULL;
        if (own != NULL && !sp_export_is_in_sheet(entry, number))
            sp_export_describe_tile(export, entry, own, false, tile);
    }
    sp_tmx_set_number(element, "tilewidth", largest.x);
    sp_tmx_set_number(element, "tileheight", largest.y);
    if (entry->tileset != NULL)
        sp_export_add_terrains(entry, false, element);
    entry->collection_gid = export->next_gid;
    export->next_gid += number + 1;
}

void sp_export_add_tilesets(SpExport *export, SpElement *map)
{
    want_all(export);
    for (guint i = 0; i < export->tilesets->len && export->error == NULL; i++) {
        SpExportTileset *entry = export->tilesets->pdata[i];
        if (entry->columns > 0)
            add_sheet(export, entry, map);
        if (g_tree_nnodes(entry->collected) > 0)
            add_collection(export, entry, map);
        if (export->error == NULL &&
            export->next_gid + export->source.level->placement_count > MAX_GID)
            sp_fail(&export->error, SP_ERROR_INPUT, (SpSource){ export->source.level_path, 0 },
                    "its tilesets have more than the %u tiles that a Tiled map can number",
                    MAX_GID);
    }
}
