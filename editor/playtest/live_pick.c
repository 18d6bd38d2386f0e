#include "playtest/live_pick.h"

#include "play/board/likeness.h"
#include "scene/bounds.h"
#include "world/view/drawing.h"

#include <math.h>

/* NULL for an object that lies above all layers. */
static const SpLayerSettings *layer_of(const SpWorld *world, const SpObject *object)
{
    const SpStage *stage = world->stage;

    return object->layer < stage->layer_count ? &stage->layers[object->layer].settings : NULL;
}

bool sp_live_command(const SpWorld *world, const SpObject *object, SpDrawCommand *command)
{
    const SpLayerSettings *layer = layer_of(world, object);
    SpLook look = sp_object_look(world, object);

    if (world->board != NULL) {
        SpLikeness likeness = sp_likeness_of(object, NULL);
        return sp_likeness_command(&likeness, world, 0, INFINITY, command);
    }
    if ((layer != NULL && !layer->visible) || !sp_look_command(&look, command))
        return false;
    if (layer != NULL)
        sp_look_apply_layer(command, layer, (SpPoint){ 0, 0 });
    return true;
}

SpBox sp_live_bounds(const SpWorld *world, const SpObject *object)
{
    const SpLayerSettings *layer = layer_of(world, object);
    SpBox box = sp_object_pixel_bounds(world, object);

    return layer != NULL ? sp_box_moved(box, layer->offset.x, layer->offset.y) : box;
}

SpBox sp_live_outline(const SpWorld *world, const SpObject *object)
{
    SpBox box = sp_live_bounds(world, object);
    SpDrawCommand command;

    if (sp_live_command(world, object, &command))
        box = sp_box_union(box, sp_command_extent(&command));
    return box;
}

bool sp_live_is_shown(const SpObject *object)
{
    return sp_object_is_in_level(object) && !object->is_camera && !object->properties.killed;
}

SpDrawOrder sp_live_order(const SpWorld *world, const SpObject *object)
{
    if (world->board != NULL) {
        SpLikeness likeness = sp_likeness_of(object, NULL);
        return sp_likeness_order(&likeness, world->stage);
    }
    return (SpDrawOrder){ object->properties.priority, object->layer,
                          sp_draw_depth(layer_of(world, object), sp_object_bounds(object)),
                          (int64_t)object->age };
}

static bool lies_above(const SpWorld *world, const SpObject *object, const SpObject *other)
{
    SpDrawCommand unused;
    bool draws = sp_live_command(world, object, &unused);

    if (draws != sp_live_command(world, other, &unused))
        return draws;
    if (draws) {
        SpDrawOrder orders[] = { sp_live_order(world, object), sp_live_order(world, other) };
        return sp_draw_order_compare(&orders[0], &orders[1]) > 0;
    }
    SpBox box = sp_object_bounds(object);
    SpBox other_box = sp_object_bounds(other);
    return box.width * box.height <= other_box.width * other_box.height;
}

const SpObject *sp_live_pick(const SpWorld *world, SpPoint point)
{
    const SpObject *top = NULL;

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (sp_live_is_shown(object) && sp_box_contains(sp_live_outline(world, object), point) &&
            (top == NULL || lies_above(world, object, top)))
            top = object;
    }
    return top;
}
