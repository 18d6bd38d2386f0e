#include "tools/sprites/frame_picking.h"

#include "base/words.h"

#include <math.h>

SpFrameGrid sp_frame_grid_of(SpAnimationPlace place, SpPoint image_size)
{
    const SpAnimation *animation = sp_animation_place_find(place);
    SpRectangle first = animation ? animation->frames[0].source : (SpRectangle){ 0 };
    double pad = (double)sp_animation_place_setting(place, "pad").integer;
    SpFrameGrid grid = { .size = sp_animation_place_setting(place, "size").point };

    grid.step = (SpPoint){ grid.size.x + pad, grid.size.y + pad };
    grid.corner =
        (SpPoint){ fmod(MAX(first.x, 0), grid.step.x), fmod(MAX(first.y, 0), grid.step.y) };
    grid.columns = (int)fmax((image_size.x - grid.corner.x + pad) / grid.step.x, 0);
    grid.rows = (int)fmax((image_size.y - grid.corner.y + pad) / grid.step.y, 0);
    return grid;
}

int sp_frame_grid_cell_at(SpFrameGrid grid, SpPoint pixel, bool nearest)
{
    if (grid.columns == 0 || grid.rows == 0)
        return -1;

    double column = floor((pixel.x - grid.corner.x) / grid.step.x);
    double row = floor((pixel.y - grid.corner.y) / grid.step.y);
    if (!nearest && (column < 0 || row < 0 || column >= grid.columns || row >= grid.rows))
        return -1;
    return (int)CLAMP(row, 0, grid.rows - 1) * grid.columns +
           (int)CLAMP(column, 0, grid.columns - 1);
}

SpBox sp_frame_grid_box(SpFrameGrid grid, int cell)
{
    int column = cell % grid.columns, row = cell / grid.columns;

    return (SpBox){ grid.corner.x + column * grid.step.x, grid.corner.y + row * grid.step.y,
                    grid.size.x, grid.size.y };
}

bool sp_frame_pick_begin(SpFramePick *pick, SpFrameGrid grid, SpPointer pointer)
{
    int cell = sp_frame_grid_cell_at(grid, pointer.position, false);

    *pick = (SpFramePick){ grid, cell, cell,
                           .adding = pointer.modifiers & (SP_MODIFIER_SHIFT | SP_MODIFIER_CONTROL),
                           .removing = pointer.button == SP_BUTTON_SECONDARY };
    return cell >= 0;
}

void sp_frame_pick_move(SpFramePick *pick, SpPointer pointer)
{
    if (!pick->removing)
        pick->last = sp_frame_grid_cell_at(pick->grid, pointer.position, true);
}

static void remove_last_use(SpBox cell, SpDocument *document, SpAnimationPlace place)
{
    const SpAnimation *animation = sp_animation_place_find(place);

    for (place.frame = animation->frame_count; place.frame-- > 0;) {
        SpRectangle source = animation->frames[place.frame].source;

        if (sp_box_contains(cell, (SpPoint){ source.x, source.y })) {
            sp_document_do(document, _("Remove frame"), sp_edit_remove_frame(place));
            return;
        }
    }
}

/* A new animation has a frame that nobody chose, which the first click replaces. */
static bool has_picked_frames(const SpAnimation *animation)
{
    return animation->frame_count > 1 || sp_element_get(animation->element, "at") ||
           sp_element_find(animation->element, "frame", NULL, NULL);
}

void sp_frame_pick_finish(const SpFramePick *pick, SpDocument *document, SpAnimationPlace place)
{
    const SpAnimation *animation = sp_animation_place_find(place);

    if (!animation)
        return;
    if (pick->removing) {
        remove_last_use(sp_frame_grid_box(pick->grid, pick->first), document, place);
        return;
    }

    int count = MIN(ABS(pick->last - pick->first) + 1,
                    (int)sp_table_find(sp_animations_table(), "frames")->maximum);
    bool adding = (pick->adding || count == 1) && has_picked_frames(animation);
    g_autofree SpPoint *corners = g_new(SpPoint, count);
    for (int i = 0; i < count; i++) {
        SpBox box =
            sp_frame_grid_box(pick->grid, pick->first + (pick->last < pick->first ? -i : i));

        corners[i] = (SpPoint){ box.left, box.top };
    }
    sp_document_do(
        document, adding ? _("Add frames") : _("Pick frames"),
        sp_edit_set_frames(place, adding ? animation->frame_count : 0, corners, (guint)count));
}
