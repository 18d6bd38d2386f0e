#include "tools/tiles/terrain_tool.h"

#include "base/words.h"
#include "tools/target.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/terrain_brush.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tiles/tile_tools.h"

/* What the options name. It is looked up afresh at each event, since the tileset may change. */
typedef struct {
    SpTerrainBrush brush;
    const SpTerrain *terrain; /* NULL erases */
} Paint;

typedef struct {
    SpLayer *layer;
    unsigned modifiers; /* at the press */
    SpCellPoint start, last;
    SpGrid *original; /* what a line is drawn on anew at each move; NULL for a free stroke */
} Gesture;

void sp_terrain_tool_arm(SpToolbox *toolbox, const char *tileset, const char *set,
                         const char *terrain)
{
    SpToolOptions options = sp_toolbox_options(toolbox);

    options.terrain_tileset = g_intern_string(tileset);
    options.terrain_set = g_intern_string(set);
    options.terrain = g_intern_string(terrain);
    sp_toolbox_cancel(toolbox);
    sp_toolbox_set_options(toolbox, options);
    sp_toolbox_set_tool(toolbox, sp_terrain_tool.info.name);
}

/* Adds the tileset to `sheets`; if there is no room, the brush's sheet is 0. False if the options
 * name nothing that exists. */
static bool find_paint(const SpToolbox *toolbox, unsigned modifiers, SpSheetNames *sheets,
                       Paint *paint)
{
    SpToolOptions options = sp_toolbox_options(toolbox);
    const SpLevelView *view = sp_toolbox_view(toolbox);

    if (options.terrain_tileset == NULL)
        return false;

    const SpTileset *tileset =
        sp_catalog_find_tileset(sp_level_view_catalog(view), options.terrain_tileset);
    const SpTerrainSet *set =
        tileset != NULL ? sp_tileset_terrain_set(tileset, options.terrain_set) : NULL;
    if (set == NULL)
        return false;

    bool erases = options.terrain == NULL || (modifiers & SP_MODIFIER_CONTROL) != 0;
    paint->terrain = erases ? NULL : sp_terrain_set_find(set, options.terrain);
    paint->brush = sp_terrain_brush(tileset, set, sp_sheet_names_add(sheets, tileset->id),
                                    sp_level_view_cells(view));
    return erases || paint->terrain != NULL;
}

/* How far the middle of a place lies up and left of the middle of its cell. */
static SpPoint place_offset(const SpLevel *level, const SpTerrainSet *set)
{
    double cells = set->kind == SP_TERRAIN_CORNERS ? 0.5 : 0;

    return (SpPoint){ cells * (double)level->settings.tile_width,
                      cells * (double)level->settings.tile_height };
}

static SpCellPoint place_at(const SpLevel *level, const SpLayer *layer, const SpTerrainSet *set,
                            SpPoint point)
{
    SpPoint offset = place_offset(level, set);

    return sp_cells_at(level, layer, (SpPoint){ point.x + offset.x, point.y + offset.y });
}

static void paint_line(const Paint *paint, SpGrid *grid, SpCellPoint from, SpCellPoint to)
{
    g_autoptr(GArray) line = sp_cells_line(from, to);

    for (guint i = 0; i < line->len; i++) {
        SpCellPoint place = g_array_index(line, SpCellPoint, i);

        /* Places that touch only at a corner do not join, so a diagonal goes by steps. */
        if (i > 0) {
            SpCellPoint previous = g_array_index(line, SpCellPoint, i - 1);

            if (previous.x != place.x && previous.y != place.y)
                sp_terrain_brush_paint(&paint->brush, grid, (SpCellPoint){ place.x, previous.y },
                                       paint->terrain);
        }
        sp_terrain_brush_paint(&paint->brush, grid, place, paint->terrain);
    }
}

static void paint_to(SpToolbox *toolbox, Gesture *gesture, const Paint *paint, SpCellPoint place)
{
    bool is_line = gesture->original != NULL;
    SpGrid *grid = sp_grid_copy(is_line ? gesture->original : gesture->layer->grid);

    paint_line(paint, grid, is_line ? gesture->start : gesture->last, place);
    gesture->last = place;
    sp_toolbox_apply(toolbox, sp_edit_set_cells(sp_toolbox_file(toolbox), gesture->layer, grid));
}

/* The spot of a cell's tile that tells the terrain at a point of it. */
static SpTerrainSpot spot_at(const SpTerrainSet *set, SpBox cell, SpPoint point)
{
    if (set->kind != SP_TERRAIN_CORNERS)
        return SP_SPOT_CENTER;
    return sp_terrain_spot_toward(point.x < cell.left + cell.width / 2 ? -1 : 1,
                                  point.y < cell.top + cell.height / 2 ? -1 : 1);
}

static bool pick_from(SpToolbox *toolbox, SpLayer *layer, SpPoint point)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    SpCellPoint at = sp_cells_at(level, layer, point);
    SpCell cell = sp_grid_get(layer->grid, at.x, at.y);
    SpBox box = sp_cells_box(level, layer, sp_cells_between(at, at));

    if (cell == 0)
        return false;

    const SpTileset *tileset = sp_catalog_find_tileset(
        sp_level_view_catalog(sp_toolbox_view(toolbox)), level->sheets.names[sp_cell_sheet(cell)]);
    for (guint i = 0; tileset != NULL && i < tileset->terrain_set_count; i++) {
        const SpTerrainSet *set = &tileset->terrain_sets[i];
        const SpTerrain *terrain = sp_terrain_shown(set, cell, spot_at(set, box, point));

        if (terrain != NULL) {
            sp_terrain_tool_arm(toolbox, tileset->id, set->name, terrain->name);
            sp_level_view_set_layer(sp_toolbox_view(toolbox), layer);
            return true;
        }
    }
    return false;
}

/* From the layer that would be painted, or else the topmost that shows a terrain there.
 * That layer becomes the current one, since a terrain joins only tiles of its own layer. */
static void pick(SpToolbox *toolbox, SpPoint point)
{
    SpLayer *target = sp_target_find(sp_toolbox_view(toolbox), SP_LAYER_TILES);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_toolbox_file(toolbox)->level);

    if (target != NULL && pick_from(toolbox, target, point))
        return;
    for (guint i = layers->len; i-- > 0;) {
        SpLayer *layer = layers->pdata[i];

        if (layer->kind == SP_LAYER_TILES && !sp_layer_effective_settings(layer).hidden &&
            pick_from(toolbox, layer, point))
            return;
    }
    sp_toolbox_say(toolbox, "There is no terrain there to pick");
}

/* Says why not, if it cannot. */
static bool prepare(SpToolbox *toolbox, unsigned modifiers, Paint *paint)
{
    if (!find_paint(toolbox, modifiers, &sp_toolbox_file(toolbox)->level->sheets, paint))
        sp_toolbox_say(toolbox, "Choose a terrain in the palette first, or right-click one");
    else if (paint->brush.sheet == 0)
        sp_toolbox_say(toolbox, "A level can use at most %d tilesets", SP_MAX_SHEETS);
    else if (!sp_terrain_brush_can_paint(&paint->brush, paint->terrain))
        sp_toolbox_say(toolbox, "No tile is marked with “%s” yet; mark some in the tileset “%s”",
                       paint->terrain->name, paint->brush.tileset->id);
    else
        return true;
    return false;
}

static SpCellPoint line_start(SpToolbox *toolbox, unsigned modifiers, SpCellPoint place)
{
    const SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);

    return memory->has_last_cell && (modifiers & SP_MODIFIER_SHIFT) != 0 ? memory->last_cell
                                                                         : place;
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    Paint paint;

    if (pointer.button == SP_BUTTON_SECONDARY) {
        if (!sp_toolbox_options(toolbox).right_click_erases) {
            pick(toolbox, pointer.position);
            return NULL;
        }
        pointer.modifiers |= SP_MODIFIER_CONTROL;
    }
    if (!prepare(toolbox, pointer.modifiers, &paint))
        return NULL;

    SpLayer *layer = sp_target_claim(toolbox, SP_LAYER_TILES);
    if (layer == NULL)
        return NULL;

    SpCellPoint place = place_at(level, layer, paint.brush.set, pointer.position);
    Gesture *gesture = g_new0(Gesture, 1);
    gesture->layer = layer;
    gesture->modifiers = pointer.modifiers;
    gesture->start = line_start(toolbox, pointer.modifiers, place);
    gesture->last = gesture->start;
    if ((pointer.modifiers & SP_MODIFIER_SHIFT) != 0)
        gesture->original = sp_grid_copy(layer->grid);
    if (paint.terrain == NULL)
        sp_toolbox_name_step(toolbox, _("Erase terrain"));
    paint_to(toolbox, gesture, &paint, place);
    return gesture;
}

static void drag(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    Gesture *gesture = data;
    SpLevel *level = sp_toolbox_file(toolbox)->level;
    Paint paint;

    if (!find_paint(toolbox, gesture->modifiers, &level->sheets, &paint))
        return;

    SpCellPoint place = place_at(level, gesture->layer, paint.brush.set, pointer.position);
    if (place.x != gesture->last.x || place.y != gesture->last.y)
        paint_to(toolbox, gesture, &paint, place);
}

static void release(SpToolbox *toolbox, void *data, SpPointer pointer)
{
    const Gesture *gesture = data;
    SpTileMemory *memory = sp_toolbox_tile_memory(toolbox);

    memory->has_last_cell = true;
    memory->last_cell = gesture->last;
}

static void free_gesture(void *data)
{
    Gesture *gesture = data;

    g_clear_pointer(&gesture->original, sp_grid_free);
    g_free(gesture);
}

/* The tiles that would differ. Only chunks that the two grids do not share are looked at. */
static SpGrid *new_difference(const SpGrid *before, const SpGrid *after)
{
    SpGrid *difference = sp_grid_new(before->width, before->height);

    for (int chunk = 0; chunk < before->chunk_columns * before->chunk_rows; chunk++) {
        if (before->chunks[chunk] == after->chunks[chunk])
            continue;
        for (int i = 0; i < SP_CHUNK_SIDE * SP_CHUNK_SIDE; i++) {
            int x = chunk % before->chunk_columns * SP_CHUNK_SIDE + i % SP_CHUNK_SIDE;
            int y = chunk / before->chunk_columns * SP_CHUNK_SIDE + i / SP_CHUNK_SIDE;

            if (sp_grid_get(before, x, y) != sp_grid_get(after, x, y))
                sp_grid_set(difference, x, y, sp_grid_get(after, x, y));
        }
    }
    return difference;
}

static SpGrid *new_ghost(const SpLevel *level, const SpLayer *layer, const Paint *paint,
                         SpCellPoint from, SpCellPoint to)
{
    g_autoptr(SpGrid) before =
        layer != NULL ? sp_grid_copy(layer->grid)
                      : sp_grid_new((int)level->settings.width, (int)level->settings.height);
    g_autoptr(SpGrid) after = sp_grid_copy(before);

    paint_line(paint, after, from, to);
    return new_difference(before, after);
}

static void preview(SpToolbox *toolbox, const void *data, SpPointer pointer, SpOverlay *overlay)
{
    const Gesture *gesture = data;
    const SpLevel *level = sp_toolbox_file(toolbox)->level;
    const SpLayer *layer =
        gesture != NULL ? gesture->layer : sp_target_find(sp_toolbox_view(toolbox), SP_LAYER_TILES);
    SpSheetNames sheets = level->sheets;
    SpCellPoint cell = sp_cells_at(level, layer, pointer.position);
    Paint paint;

    if (sp_cells_clip(level, sp_cells_between(cell, cell)).width == 0)
        return;
    if (!find_paint(toolbox, gesture != NULL ? gesture->modifiers : pointer.modifiers, &sheets,
                    &paint)) {
        sp_overlay_mark_cells(toolbox, layer, SP_MARK_CELLS, sp_cells_between(cell, cell), overlay);
        return;
    }

    SpCellPoint place = place_at(level, layer, paint.brush.set, pointer.position);
    SpPoint offset = place_offset(level, paint.brush.set);
    SpBox box = sp_cells_box(level, layer, sp_cells_between(place, place));
    bool refused =
        sp_target_is_refused(layer) || paint.brush.sheet == 0 ||
        (layer != NULL && sp_terrain_brush_cells(&paint.brush, layer->grid, place).width == 0);
    SpMarkKind kind = paint.terrain != NULL ? SP_MARK_CELLS : SP_MARK_ERASE;

    box.left -= offset.x;
    box.top -= offset.y;
    if (gesture == NULL && !refused) {
        SpCellPoint start = line_start(toolbox, pointer.modifiers, place);

        sp_overlay_add_tiles(toolbox, layer, new_ghost(level, layer, &paint, start, place), &sheets,
                             (SpCellPoint){ 0, 0 }, overlay);
    }
    sp_overlay_mark(overlay, refused ? SP_MARK_REFUSED : kind, box);
}

const SpTool sp_terrain_tool = {
    .info = { "terrain", N_("Terrain"),
              N_("Paint the terrain chosen in the palette. Shift draws a line, Ctrl erases, and "
                 "right-click picks."),
              't', SP_TOOL_FOR_TILES },
    .step_name = N_("Paint terrain"),
    .press = press,
    .drag = drag,
    .release = release,
    .free_gesture = free_gesture,
    .preview = preview,
};
