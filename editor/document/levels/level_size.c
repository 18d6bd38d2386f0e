#include "document/levels/level_size.h"

#include "document/edits/edit_states.h"
#include "document/edits/level_edits.h"
#include "document/levels/copies.h"
#include "document/levels/remeasure.h"
#include "model/tiles/grid_table.h"

SpBox sp_level_size_in_pixels(const SpLevel *level, SpRectangle cells)
{
    double width = (double)level->settings.tile_width;
    double height = (double)level->settings.tile_height;
    return (SpBox){ cells.x * width, cells.y * height, cells.width * width, cells.height * height };
}

/* Edges count as inside: an object stands on its position, which may be the very bottom. */
static bool holds(SpBox box, SpPoint point)
{
    return point.x >= box.left && point.x <= sp_box_right(box) && point.y >= box.top &&
           point.y <= sp_box_bottom(box);
}

static bool lies_in(const SpPlacement *placement, SpSurroundings around, SpRectangle cells)
{
    if (sp_placement_is_piece(placement, around))
        return sp_box_contains((SpBox){ cells.x, cells.y, cells.width, cells.height },
                               placement->position);
    return holds(sp_level_size_in_pixels(around.level, cells), placement->position);
}

GPtrArray *sp_level_size_cut_off(SpDocument *document, const SpFile *file, SpRectangle bounds)
{
    const SpLevel *level = file->level;
    SpSurroundings around = sp_document_surroundings(document, file);
    SpRectangle whole = { 0, 0, (int)level->settings.width, (int)level->settings.height };
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level);
    GPtrArray *cut_off = g_ptr_array_new();

    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        if (lies_in(placement, around, whole) && !lies_in(placement, around, bounds))
            g_ptr_array_add(cut_off, placement);
    }
    return cut_off;
}

static void shift_placements(SpDocument *document, SpFile *file, SpPoint distance)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    GPtrArray *states = g_ptr_array_new_full(placements->len, (GDestroyNotify)sp_placement_free);
    SpSurroundings around = sp_document_surroundings(document, file);

    for (guint i = 0; i < placements->len; i++)
        g_ptr_array_add(states, sp_copy_one(placements->pdata[i], around, distance));
    sp_document_apply(document, sp_edit_set_states(file, placements, states));
}

/* A picture moves by its share of the distance, so a camera that moved along sees the same. */
static void shift_pictures(SpDocument *document, SpFile *file, SpPoint distance)
{
    const SpProperty *offset = sp_table_find(sp_layer_table(SP_LAYER_IMAGE), "offset");
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);

    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        SpPoint share = sp_layer_effective_settings(layer).parallax;
        SpValue old = { .point = layer->settings.offset };
        SpValue new = { .point = { old.point.x + distance.x * share.x,
                                   old.point.y + distance.y * share.y } };
        if (layer->kind != SP_LAYER_IMAGE || sp_value_equal(offset->type, old, new))
            continue;
        g_autofree char *text = sp_value_format(offset, new);
        sp_document_apply(document, sp_edit_set_layer_setting(file, layer, "offset", text));
    }
}

void sp_level_size_set(SpDocument *document, SpFile *file, const char *step, SpRectangle bounds,
                       bool remove_cut_off)
{
    SpBox box = sp_level_size_in_pixels(file->level, bounds);
    SpPoint distance = { -box.left, -box.top };

    sp_document_begin(document, step);
    if (remove_cut_off) {
        g_autoptr(GPtrArray) cut_off = sp_level_size_cut_off(document, file, bounds);
        sp_document_apply(document, sp_edit_remove_placements(file, cut_off));
    }
    if (bounds.x != 0 || bounds.y != 0) {
        shift_placements(document, file, distance);
        shift_pictures(document, file, distance);
    }
    sp_document_apply(document, sp_edit_set_level_bounds(file, bounds));
    sp_document_commit(document);
}

SpRectangle sp_level_size_of_cells(const SpGrid *grid)
{
    int left = grid->width;
    int top = grid->height;
    int right = 0;
    int bottom = 0;

    for (int y = 0; y < grid->height; y++) {
        for (int x = 0, length; x < grid->width; x += length) {
            length = sp_grid_run_length(grid, x, y);
            if (sp_grid_get(grid, x, y) == 0)
                continue;
            left = MIN(left, x);
            right = MAX(right, x + length);
            top = MIN(top, y);
            bottom = y + 1;
        }
    }
    return right > 0 ? (SpRectangle){ left, top, right - left, bottom - top } : (SpRectangle){ 0 };
}

bool sp_level_is_blank(const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    bool blank = level->placement_count == 0;

    for (guint i = 0; blank && i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];

        blank = layer->kind != SP_LAYER_IMAGE &&
                (layer->grid == NULL || sp_grid_count_blocks(layer->grid) == 0);
    }
    return blank;
}
