/* The order in which layers and objects are drawn, in a game and in the editor alike. */
#pragma once

#include "model/levels/level.h"

typedef struct {
    int64_t priority;
    guint layer;  /* counted from the bottom */
    double depth; /* see sp_draw_depth */
    int64_t age;  /* lower is older */
} SpDrawOrder;

/* The depth of an object with these bounds, in a layer that may be NULL. */
static inline double sp_draw_depth(const SpLayerSettings *layer, SpBox bounds)
{
    return layer != NULL && layer->sort == SP_SORT_Y ? sp_box_bottom(bounds) : 0;
}

/* Where a placement comes, given its properties in pixels and its layer's number from the bottom.
 * The pieces of a board all lie in the topmost object layer, the denser deeper. */
SpDrawOrder sp_draw_order_of_placement(const SpPlacement *placement, const SpLevel *level,
                                       const SpProperties *properties, guint layer);

/* For sorting from back to front. Each points to an SpDrawOrder, or a struct that starts with one.
 */
int sp_draw_order_compare(const void *first, const void *second);
