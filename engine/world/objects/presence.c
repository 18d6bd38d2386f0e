#include "world/objects/presence.h"

#include "world/board/board.h"
#include "world/objects/animation.h"

static inline SpBox extent_of(const SpObject *object)
{
    SpBox extent = sp_object_bounds(object);
    const SpTypeTiles *tiles = object->type->tiles;
    if (object->properties.collision == SP_COLLISION_TILES && tiles != NULL) {
        extent.width = MAX(extent.width, (double)(tiles->grid->width * tiles->tile_width));
        extent.height = MAX(extent.height, (double)(tiles->grid->height * tiles->tile_height));
    }
    const SpFrame *frame = sp_animation_frame(object);
    for (guint i = 0; frame != NULL && i < frame->area_count; i++)
        extent = sp_box_union(extent, sp_animation_area_bounds(object, &frame->areas[i]));
    return extent;
}

SpBox sp_presence_extent(const SpObject *object)
{
    return extent_of(object);
}

void sp_presence_update(SpWorld *world, SpObject *object)
{
    if (!object->awake && !object->properties.killed) {
        const SpObjectList *awake = &world->awake;
        if (awake->count > 0 && sp_list_at(awake, awake->count - 1)->age > object->age)
            world->awake_by_age = false;
        object->awake = true;
        sp_list_push(world, &world->awake, object);
    }
    if (world->board != NULL) {
        object->activity = SP_ACTIVITY_ACTIVE;
        sp_board_update(world, object);
        sp_board_cue(world, SP_CUE_CHANGE, object);
        return;
    }
    if (!sp_object_is_active(object) || !sp_object_is_in_level(object) || object->is_camera) {
        sp_index_remove(&object->entry);
        sp_index_remove(&object->solid_entry);
        return;
    }

    SpBox extent = extent_of(object);
    sp_index_put(world, &world->present, &object->entry, object, extent);
    if (object->properties.collision != SP_COLLISION_NONE)
        sp_index_put(world, &world->solids, &object->solid_entry, object, extent);
    else if (world->solids.count > 0)
        sp_index_remove(&object->solid_entry);
}

void sp_presence_move(SpWorld *world, SpObject *object)
{
    const SpProperties *properties = &object->properties;
    const SpFrame *frame = sp_animation_frame(object);
    bool is_plain_box =
        properties->collision == SP_COLLISION_NONE && (frame == NULL || frame->area_count == 0);

    if (object->entry.index != &world->present || !is_plain_box ||
        !sp_index_nudge(&object->entry, properties->box.left + properties->x,
                        properties->box.top + properties->y))
        sp_presence_update(world, object);
}

void sp_presence_sort_awake(SpWorld *world)
{
    if (!world->awake_by_age)
        sp_list_sort(&world->awake, 0, sp_compare_ages);
    world->awake_by_age = true;
}

void sp_presence_set_activity(SpWorld *world, SpObject *object, SpActivity activity)
{
    if (object->activity == activity)
        return;
    object->activity = activity;
    object->motion.unsettled = true;
    sp_presence_update(world, object);
}

static bool may_sleep(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    bool idle = object->activity == SP_ACTIVITY_FROZEN || object->activity == SP_ACTIVITY_DORMANT;
    bool has_business = object->left_range || properties->killed || properties->hitpoints < 1;
    return idle && !has_business && properties->player == 0;
}

/* A screen that meets this box may make the object active. */
static SpBox waking_box(const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    if (object->activity == SP_ACTIVITY_DORMANT)
        return sp_object_bounds(object);
    return sp_box_grown((SpBox){ properties->x, properties->y, 0, 0 }, properties->range_margin);
}

void sp_presence_send_to_sleep(SpWorld *world)
{
    guint kept = 0;
    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *object = sp_list_at(&world->awake, i);
        if (may_sleep(object)) {
            object->awake = false;
            sp_index_put(world, &world->sleeping, &object->entry, object, waking_box(object));
        } else {
            sp_vector_at(&world->awake, SpObject *, kept++) = object;
        }
    }
    world->awake.count = kept;
}

void sp_presence_wake_near(SpWorld *world, SpBox view)
{
    /* A pixel more, so that rounding in the boxes never hides one that is just in range. */
    guint first = sp_index_find(world, &world->sleeping, sp_box_grown(view, 1));
    for (guint i = first; i < world->found.count; i++)
        sp_presence_update(world, sp_list_at(&world->found, i));
    world->found.count = first;
}
