#include "tools/fragments/fragment.h"

#include "document/levels/copies.h"
#include "format/level_file.h"
#include "scene/bounds.h"
#include "tools/objects/picking.h"
#include "tools/target.h"
#include "tools/tiles/cells.h"

#include <math.h>
#include <string.h>

typedef struct {
    const SpLevelView *view;
    const SpLevel *level;
    SpSurroundings around;
    const SpGrid *cells; /* NULL if none are selected */
    SpReach reach;
    SpRectangle bounds; /* of the fragment, in the level's cells */
} Taking;

/* Empty if no cells are selected. */
static SpBox find_cell_bounds(const SpGrid *cells)
{
    if (cells == NULL)
        return (SpBox){ 0 };

    g_autoptr(GArray) runs = sp_runs_occupied(cells);
    SpRectangle bounds = sp_runs_bounds(runs);
    return (SpBox){ bounds.x, bounds.y, bounds.width, bounds.height };
}

static bool reaches_placement(const Taking *taking, const SpPlacement *placement)
{
    if (sp_level_view_is_selected(taking->view, placement))
        return true;
    if (taking->reach != SP_REACH_ALL_LAYERS || taking->cells == NULL ||
        sp_target_is_refused(placement->layer))
        return false;

    SpBox outline = sp_pick_outline(placement, taking->around);
    SpPoint middle = { outline.left + outline.width / 2, outline.top + outline.height / 2 };
    SpCellPoint cell =
        sp_cells_at(taking->level, sp_target_find(taking->view, SP_LAYER_TILES), middle);
    return sp_grid_get(taking->cells, cell.x, cell.y) != 0;
}

static bool reaches_tiles(const Taking *taking, const SpLayer *layer)
{
    if (taking->cells == NULL || layer->kind != SP_LAYER_TILES)
        return false;
    return taking->reach == SP_REACH_ALL_LAYERS
               ? !sp_target_is_refused(layer)
               : layer == sp_target_find(taking->view, SP_LAYER_TILES);
}

static SpBox cells_under(const Taking *taking, const SpPlacement *placement)
{
    double width = (double)taking->level->settings.tile_width;
    double height = (double)taking->level->settings.tile_height;
    if (sp_placement_is_piece(placement, taking->around))
        return (SpBox){ floor(placement->position.x), floor(placement->position.y), 1, 1 };

    SpBox box = sp_placement_extent(placement, taking->around);
    double left = floor(CLAMP(box.left, -SP_MAX_COORDINATE, SP_MAX_COORDINATE) / width);
    double top = floor(CLAMP(box.top, -SP_MAX_COORDINATE, SP_MAX_COORDINATE) / height);

    return (SpBox){ left, top, fmax(1, ceil(sp_box_right(box) / width) - left),
                    fmax(1, ceil(sp_box_bottom(box) / height) - top) };
}

/* Its width is 0 if nothing is within reach. */
static SpRectangle find_bounds(const Taking *taking)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(taking->level);
    SpBox cells = find_cell_bounds(taking->cells);
    SpBox bounds = cells;

    for (guint i = 0; i < placements->len; i++) {
        if (!reaches_placement(taking, placements->pdata[i]))
            continue;
        SpBox box = cells_under(taking, placements->pdata[i]);
        bounds = bounds.width > 0 ? sp_box_union(bounds, box) : box;
    }

    /* Objects may lie further apart than a grid can be wide, but every cell must fit. */
    double left =
        cells.width > 0 ? fmax(bounds.left, sp_box_right(cells) - SP_MAX_GRID_SIDE) : bounds.left;
    double top =
        cells.width > 0 ? fmax(bounds.top, sp_box_bottom(cells) - SP_MAX_GRID_SIDE) : bounds.top;
    return (SpRectangle){ (int)left, (int)top,
                          (int)fmin(sp_box_right(bounds) - left, SP_MAX_GRID_SIDE),
                          (int)fmin(sp_box_bottom(bounds) - top, SP_MAX_GRID_SIDE) };
}

static void take_tiles(const Taking *taking, const SpLayer *source, SpLevel *fragment,
                       SpLayer *layer)
{
    SpRectangle inside = sp_cells_clip(taking->level, taking->bounds);

    for (int y = inside.y; y < inside.y + inside.height; y++) {
        for (int x = inside.x; x < inside.x + inside.width; x++) {
            SpCell cell = sp_grid_get(source->grid, x, y);
            if (cell == 0 || sp_grid_get(taking->cells, x, y) == 0)
                continue;
            guint sheet = sp_sheet_names_add(&fragment->sheets,
                                             taking->level->sheets.names[sp_cell_sheet(cell)]);
            sp_grid_set(layer->grid, x - taking->bounds.x, y - taking->bounds.y,
                        sp_cell_make(sheet, sp_cell_number(cell), cell & SP_CELL_FLIPS));
        }
    }
}

static void take_placements(const Taking *taking, const SpLayer *source, SpLayer *layer)
{
    SpBox box = sp_cells_box(taking->level, NULL, taking->bounds);

    for (guint i = 0; i < source->placements->len; i++) {
        if (!reaches_placement(taking, source->placements->pdata[i]))
            continue;
        SpPlacement *copy = sp_copy_one(source->placements->pdata[i], taking->around,
                                        (SpPoint){ -box.left, -box.top });
        copy->layer = layer;
        g_ptr_array_add(layer->placements, copy);
    }
}

static bool holds_something(const SpLayer *layer)
{
    return (layer->grid != NULL && sp_grid_count(layer->grid) > 0) ||
           (layer->placements != NULL && layer->placements->len > 0);
}

/* NULL if the layer has nothing within reach. Its settings go along, for a level that lacks it. */
static SpLayer *take_layer(const Taking *taking, const SpLayer *source, SpLevel *fragment)
{
    if (source->kind != SP_LAYER_OBJECTS && !reaches_tiles(taking, source))
        return NULL;

    SpLayer *layer = sp_layer_new(fragment, source->kind, NULL);
    if (source->kind == SP_LAYER_OBJECTS)
        take_placements(taking, source, layer);
    else
        take_tiles(taking, source, fragment, layer);
    if (!holds_something(layer)) {
        sp_layer_free(layer);
        return NULL;
    }
    sp_attributes_set_all(&layer->attributes, &source->attributes);
    sp_attributes_set(&layer->attributes, "hidden", NULL);
    sp_attributes_set(&layer->attributes, "locked", NULL);
    sp_layer_refresh(layer, NULL);
    return layer;
}

static SpLevel *new_fragment(const Taking *taking)
{
    SpLevel *fragment = sp_level_new(taking->bounds.width, taking->bounds.height);
    SpAttributes *attributes = &fragment->attributes;
    const SpAttributes *settings = &taking->level->attributes;
    g_autofree char *cell = g_strdup_printf("%d,%d", taking->bounds.x, taking->bounds.y);

    if (sp_level_is_board(taking->level))
        sp_attributes_set(attributes, "mode", sp_attributes_get(settings, "mode"));
    sp_attributes_set(attributes, "tile_width", sp_attributes_get(settings, "tile_width"));
    sp_attributes_set(attributes, "tile_height", sp_attributes_get(settings, "tile_height"));
    sp_attributes_set(attributes, SP_FRAGMENT_SOURCE_CELL, cell);
    sp_attributes_set(attributes, SP_FRAGMENT_PASTE_TO,
                      taking->reach == SP_REACH_ALL_LAYERS ? "named" : "current");
    sp_level_refresh(fragment, NULL);
    return fragment;
}

SpLevel *sp_fragment_take(const SpLevelView *view, SpReach reach, GPtrArray *sources)
{
    Taking taking = { view, sp_level_view_file(view)->level, sp_level_view_surroundings(view),
                      sp_level_view_cells(view), reach };

    taking.bounds = find_bounds(&taking);
    if (taking.bounds.width == 0)
        return NULL;

    g_autoptr(SpLevel) fragment = new_fragment(&taking);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(taking.level);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = take_layer(&taking, layers->pdata[i], fragment);
        if (layer == NULL)
            continue;
        g_ptr_array_add(fragment->layers, layer);
        if (sources != NULL)
            g_ptr_array_add(sources, layers->pdata[i]);
    }
    sp_level_index_ids(fragment);
    return fragment->layers->len > 0 ? g_steal_pointer(&fragment) : NULL;
}

GPtrArray *sp_fragment_layers(const SpLevel *fragment)
{
    g_autoptr(GPtrArray) all = sp_level_list_layers(fragment);
    GPtrArray *layers = g_ptr_array_new();

    for (guint i = 0; i < all->len; i++) {
        if (holds_something(all->pdata[i]))
            g_ptr_array_add(layers, all->pdata[i]);
    }
    return layers;
}

static bool has_tiles(const SpLevel *fragment)
{
    g_autoptr(GPtrArray) layers = sp_fragment_layers(fragment);

    for (guint i = 0; i < layers->len; i++) {
        if (((const SpLayer *)layers->pdata[i])->kind == SP_LAYER_TILES)
            return true;
    }
    return false;
}

bool sp_fragment_goes_by_cells(const SpLevel *fragment, const SpLevel *level)
{
    return sp_level_is_board(fragment) || sp_level_is_board(level) || has_tiles(fragment);
}

GArray *sp_fragment_runs(const SpLayer *layer, SpCellPoint corner)
{
    GArray *runs = sp_runs_occupied(layer->grid);

    for (guint i = 0; i < runs->len; i++) {
        g_array_index(runs, SpRun, i).x += corner.x;
        g_array_index(runs, SpRun, i).y += corner.y;
    }
    return runs;
}

SpLevel *sp_fragment_parse(const char *text, GError **error)
{
    /* Chat and mail put blank lines ahead, where XML allows nothing before its declaration. */
    const char *start = text + strspn(text, " \t\r\n");
    g_autoptr(GBytes) bytes = g_bytes_new(start, strlen(start));
    g_autoptr(GError) failure = NULL;
    g_autoptr(SpLevel) fragment = sp_level_parse(bytes, "clipboard", &failure);
    g_autoptr(GPtrArray) layers = fragment != NULL ? sp_fragment_layers(fragment) : NULL;

    if (layers != NULL && layers->len > 0)
        return g_steal_pointer(&fragment);
    if (failure != NULL && strstr(text, "<layout") != NULL)
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "Cannot paste this piece of a level: %s",
                sp_error_cause(failure));
    else
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "The clipboard holds no tiles or objects");
    return NULL;
}

char *sp_fragment_format(const SpLevel *fragment)
{
    g_autoptr(GBytes) bytes = sp_level_serialize(fragment);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The corner of the cell that an attribute names. */
static bool read_cell(const SpLevel *fragment, const char *name, const SpLevel *level,
                      SpPoint *corner)
{
    SpProperty row = {
        .name = name, .type = SP_VALUE_POINT, .minimum = -INFINITY, .maximum = INFINITY
    };
    const char *text = sp_attributes_get(&fragment->attributes, name);
    const SpLevelSettings *cells =
        &(sp_fragment_goes_by_cells(fragment, level) ? level : fragment)->settings;
    SpValue cell;

    if (text == NULL || !sp_value_parse(&row, text, &cell, NULL))
        return false;
    *corner = (SpPoint){ floor(cell.point.x) * (double)cells->tile_width,
                         floor(cell.point.y) * (double)cells->tile_height };
    return true;
}

SpPoint sp_fragment_source(const SpLevel *fragment, const SpLevel *level)
{
    SpPoint corner = { 0, 0 };

    read_cell(fragment, SP_FRAGMENT_SOURCE_CELL, level, &corner);
    return corner;
}

bool sp_fragment_fixed_corner(const SpLevel *fragment, const SpLevel *level, SpPoint *corner)
{
    return read_cell(fragment, SP_FRAGMENT_STAMP_AT, level, corner);
}
