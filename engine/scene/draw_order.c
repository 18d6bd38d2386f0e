#include "scene/draw_order.h"

#include "model/levels/measure.h"

static guint topmost_object_layer(const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    for (guint i = layers->len; i-- > 0;) {
        if (((const SpLayer *)layers->pdata[i])->kind == SP_LAYER_OBJECTS)
            return i;
    }
    return layers->len;
}

SpDrawOrder sp_draw_order_of_placement(const SpPlacement *placement, const SpLevel *level,
                                       const SpProperties *properties, guint layer)
{
    if (sp_properties_is_piece(properties, level))
        return (SpDrawOrder){ properties->priority, topmost_object_layer(level),
                              -(double)properties->density, placement->order };

    double depth = sp_draw_depth(&placement->layer->settings, sp_properties_bounds(properties));
    return (SpDrawOrder){ properties->priority, layer, depth, placement->order };
}

int sp_draw_order_compare(const void *first, const void *second)
{
    const SpDrawOrder *a = first;
    const SpDrawOrder *b = second;

    if (a->priority != b->priority)
        return a->priority < b->priority ? -1 : 1;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return (a->age > b->age) - (a->age < b->age);
}
