#include "tools/sprites/sprite_drag.h"

#include "base/words.h"

#include <math.h>

#define REACH 6 /* screen pixels */

bool sp_sprite_part_locate(SpAnimationPlace place, SpSpritePart shape, SpBox *box)
{
    const SpAnimation *animation = sp_animation_place_find(place);
    const SpArea *area = sp_animation_place_area(place, shape.area);
    SpBox relative = { 0 };

    if (!animation || shape.kind == SP_SPRITE_NONE || (shape.kind == SP_SPRITE_AREA && !area))
        return false;
    if (area)
        relative = area->box;
    else if (shape.kind == SP_SPRITE_BOX)
        relative = sp_animation_place_box(place);
    *box = sp_box_moved(relative, animation->origin.x, animation->origin.y);
    return true;
}

SpPoint sp_sprite_part_handle(SpBox box, int side_x, int side_y)
{
    return (SpPoint){ box.left + box.width * (side_x + 1) / 2,
                      box.top + box.height * (side_y + 1) / 2 };
}

static double screen_distance(SpPoint point, SpPointer pointer)
{
    return fmax(fabs(point.x - pointer.position.x), fabs(point.y - pointer.position.y)) *
           pointer.zoom;
}

static bool take_handle(SpSpriteDrag *drag, SpBox box, SpPointer pointer, double reach)
{
    bool taken = false;

    for (int side_y = -1; side_y <= 1; side_y++) {
        for (int side_x = -1; side_x <= 1; side_x++) {
            double distance = screen_distance(sp_sprite_part_handle(box, side_x, side_y), pointer);

            if ((side_x != 0 || side_y != 0) && distance < reach) {
                reach = distance;
                drag->side_x = side_x;
                drag->side_y = side_y;
                taken = true;
            }
        }
    }
    return taken;
}

static SpSpritePart find_smallest(SpAnimationPlace place, SpSpritePart selected, SpPointer pointer)
{
    const SpFrame *frame = sp_animation_place_frame(place);
    SpSpritePart found = { SP_SPRITE_NONE };
    double smallest = INFINITY;

    for (guint i = 0; i <= frame->area_count; i++) {
        SpSpritePart shape = i < frame->area_count
                                 ? (SpSpritePart){ SP_SPRITE_AREA, frame->areas[i].name }
                                 : (SpSpritePart){ SP_SPRITE_BOX };
        bool is_selected = shape.kind == selected.kind && shape.area == selected.area;
        SpBox box;

        if (!sp_sprite_part_locate(place, shape, &box) ||
            !sp_box_contains(sp_box_grown(box, REACH / pointer.zoom / 2), pointer.position))
            continue;

        double size = box.width * box.height;
        if (size < smallest || (size == smallest && is_selected)) {
            smallest = size;
            found = shape;
        }
    }
    return found;
}

SpSpriteDrag sp_sprite_drag_begin(SpAnimationPlace place, SpSpritePart selected, SpPointer pointer)
{
    SpSpriteDrag drag = { .shape = { SP_SPRITE_ORIGIN }, .press = pointer.position };
    SpBox box;

    if (!sp_sprite_part_locate(place, drag.shape, &box))
        return (SpSpriteDrag){ 0 };
    if (screen_distance((SpPoint){ box.left, box.top }, pointer) > REACH) {
        bool on_handle = selected.kind != SP_SPRITE_ORIGIN &&
                         sp_sprite_part_locate(place, selected, &box) &&
                         take_handle(&drag, box, pointer, REACH);

        drag.shape = on_handle ? selected : find_smallest(place, selected, pointer);
    }
    sp_sprite_part_locate(place, drag.shape, &drag.start);
    drag.box = drag.start;
    return drag;
}

/* An edge stops a pixel short of the opposite one. */
static void move_edge(double *start, double *length, int side, double distance)
{
    if (side == 0 || distance == 0)
        return;

    double grown = fmax(*length + side * distance, 1);
    if (side < 0)
        *start -= grown - *length;
    *length = grown;
}

void sp_sprite_drag_move(SpSpriteDrag *drag, SpPoint position)
{
    double dx = round(position.x - drag->press.x), dy = round(position.y - drag->press.y);

    drag->box = drag->start;
    if (drag->side_x == 0 && drag->side_y == 0)
        drag->box = sp_box_moved(drag->start, dx, dy);
    move_edge(&drag->box.left, &drag->box.width, drag->side_x, dx);
    move_edge(&drag->box.top, &drag->box.height, drag->side_y, dy);
}

void sp_sprite_drag_finish(const SpSpriteDrag *drag, SpDocument *document, SpAnimationPlace place,
                           bool frame_only)
{
    const SpAnimation *animation = sp_animation_place_find(place);
    bool moves = drag->side_x == 0 && drag->side_y == 0;

    if (!animation || sp_value_equal(SP_VALUE_BOX, (SpValue){ .box = drag->start },
                                     (SpValue){ .box = drag->box }))
        return;

    SpBox relative = sp_box_moved(drag->box, -animation->origin.x, -animation->origin.y);
    if (drag->shape.kind == SP_SPRITE_ORIGIN) {
        g_autofree char *text =
            sp_value_format(sp_table_find(sp_animations_table(), "origin"),
                            (SpValue){ .point = { drag->box.left, drag->box.top } });

        sp_document_do(document, _("Move origin"),
                       sp_edit_set_animation(place, SP_ANIMATION_OWN, "origin", text));
    } else if (drag->shape.kind == SP_SPRITE_BOX) {
        sp_document_do(document, moves ? _("Move box") : _("Resize box"),
                       sp_edit_set_animation_box(place, relative));
    } else if (drag->shape.kind == SP_SPRITE_AREA) {
        sp_document_do(document, moves ? _("Move area") : _("Resize area"),
                       sp_edit_set_area(place, drag->shape.area, relative, frame_only));
    }
}
