#include "tools/objects/picking.h"

#include "scene/bounds.h"
#include "scene/draw_order.h"
#include "scene/look.h"
#include "tools/details/rooms.h"
#include "tools/objects/survey.h"
#include "tools/target.h"

#define SMALLEST_TARGET 8 /* screen pixels */
#define TARGET_REACH 6    /* from the middle of such a target to its corner, rounded up */

SpPose sp_pick_pose(const SpPlacement *placement, SpSurroundings around)
{
    if (sp_placement_is_piece(placement, around))
        return sp_pose_of(placement, placement->layer, around);

    SpProperties properties;
    SpLook look = sp_look_of_placement(placement, around, &properties);
    SpPoint shift = sp_layer_shift(placement->layer);
    SpPose pose = { .centre = { properties.x + shift.x, properties.y + shift.y } };
    SpBox box = properties.box;
    SpDrawCommand command;
    if (sp_look_command(&look, &command)) {
        if (command.kind == SP_DRAW_SPRITE) {
            pose.rotation = command.sprite.rotation;
            command.sprite.rotation = 0;
        }
        box = sp_box_union(box,
                           sp_box_moved(sp_command_extent(&command), -properties.x, -properties.y));
    }
    pose.centre =
        sp_pose_to_level(&pose, (SpPoint){ box.left + box.width / 2, box.top + box.height / 2 });
    pose.size = (SpPoint){ box.width, box.height };
    return pose;
}

SpBox sp_pick_outline(const SpPlacement *placement, SpSurroundings around)
{
    SpPose pose = sp_pick_pose(placement, around);
    return sp_pose_bounds(&pose);
}

GPtrArray *sp_pick_all(const SpLevelView *view)
{
    GPtrArray *placements = g_ptr_array_new();
    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_level_view_file(view)->level);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind == SP_LAYER_OBJECTS && sp_layer_obstacle(layer) == NULL)
            g_ptr_array_extend(placements, layer->placements, NULL, NULL);
    }
    return placements;
}

GPtrArray *sp_pick_same_types(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < selection->len; i++)
        g_hash_table_add(types, (void *)((const SpPlacement *)selection->pdata[i])->type);

    g_autoptr(GPtrArray) candidates = sp_pick_all(view);
    GPtrArray *placements = g_ptr_array_new();
    for (guint i = 0; i < candidates->len; i++) {
        if (g_hash_table_contains(types, ((const SpPlacement *)candidates->pdata[i])->type))
            g_ptr_array_add(placements, candidates->pdata[i]);
    }
    return placements;
}

static SpBox at_least(SpBox box, double side)
{
    double width = MAX(box.width, side);
    double height = MAX(box.height, side);
    return (SpBox){ box.left - (width - box.width) / 2, box.top - (height - box.height) / 2, width,
                    height };
}

static SpBox local_box(const SpPose *pose)
{
    return (SpBox){ -pose->size.x / 2, -pose->size.y / 2, pose->size.x, pose->size.y };
}

/* Two rectangles meet if they do so as seen along the sides of each. */
static bool pose_meets_box(const SpPose *pose, SpBox box)
{
    SpPoint middle = { box.left + box.width / 2, box.top + box.height / 2 };
    SpPose other = { sp_pose_to_local(pose, middle), { box.width, box.height }, -pose->rotation };
    return sp_box_overlaps(at_least(sp_pose_bounds(pose), 1), box) &&
           sp_box_overlaps(at_least(local_box(pose), 1), sp_pose_bounds(&other));
}

static bool encloses(SpBox outer, SpBox inner)
{
    return inner.left >= outer.left && inner.top >= outer.top &&
           sp_box_right(inner) <= sp_box_right(outer) &&
           sp_box_bottom(inner) <= sp_box_bottom(outer);
}

/* Those that can be picked, and that come within `reach` of the box. */
static GPtrArray *list_candidates(const SpLevelView *view, SpBox box, double reach)
{
    GPtrArray *near = sp_survey_near(view, sp_box_grown(box, reach));
    guint kept = 0;
    for (guint i = 0; i < near->len; i++) {
        if (sp_layer_obstacle(((const SpPlacement *)near->pdata[i])->layer) == NULL)
            near->pdata[kept++] = near->pdata[i];
    }
    g_ptr_array_set_size(near, (int)kept);
    return near;
}

GPtrArray *sp_pick_in_box(const SpLevelView *view, SpBox box)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    box = at_least(box, 1);
    g_autoptr(GPtrArray) candidates = list_candidates(view, box, 1);
    GPtrArray *placements = g_ptr_array_new();
    for (guint i = 0; i < candidates->len; i++) {
        SpPose pose = sp_pick_pose(candidates->pdata[i], around);
        if (pose_meets_box(&pose, box) && (!sp_placement_is_room(candidates->pdata[i], around) ||
                                           encloses(box, sp_pose_bounds(&pose))))
            g_ptr_array_add(placements, candidates->pdata[i]);
    }
    return placements;
}

typedef struct {
    SpPlacement *placement;
    double bare_area; /* of the box of one that draws nothing; otherwise 0 */
    SpDrawOrder order;
} Hit;

static int compare_depths(const void *first, const void *second)
{
    const Hit *a = first;
    const Hit *b = second;
    if (a->bare_area != b->bare_area)
        return a->bare_area > b->bare_area ? -1 : 1;
    return sp_draw_order_compare(&a->order, &b->order);
}

static Hit make_hit(SpPlacement *placement, SpSurroundings around, GPtrArray *layers)
{
    SpProperties properties;
    SpLook look = sp_look_of_placement(placement, around, &properties);
    Hit hit = { .placement = placement };
    guint layer = 0;
    if (!sp_look_command(&look, &(SpDrawCommand){ 0 }) &&
        !sp_properties_is_piece(&properties, around.level))
        hit.bare_area = properties.box.width * properties.box.height;
    g_ptr_array_find(layers, placement->layer, &layer);
    hit.order = sp_draw_order_of_placement(placement, around.level, &properties, layer);
    return hit;
}

GPtrArray *sp_pick_stack(const SpLevelView *view, SpPoint point, double zoom)
{
    SpSurroundings around = sp_level_view_surroundings(view);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_level_view_file(view)->level);
    g_autoptr(GPtrArray) candidates =
        list_candidates(view, (SpBox){ point.x, point.y, 0, 0 }, TARGET_REACH / zoom);
    g_autoptr(GArray) hits = g_array_new(false, false, sizeof(Hit));
    for (guint i = 0; i < candidates->len; i++) {
        SpPose pose = sp_pick_pose(candidates->pdata[i], around);
        if (!sp_box_contains(at_least(local_box(&pose), SMALLEST_TARGET / zoom),
                             sp_pose_to_local(&pose, point)))
            continue;
        if (sp_placement_is_room(candidates->pdata[i], around) &&
            !sp_room_is_hit(sp_pose_bounds(&pose), point, zoom))
            continue;
        Hit hit = make_hit(candidates->pdata[i], around, layers);
        g_array_append_val(hits, hit);
    }

    g_array_sort(hits, compare_depths); /* stable, so ties stay in file order */
    GPtrArray *stack = g_ptr_array_sized_new(hits->len);
    for (guint i = hits->len; i-- > 0;)
        g_ptr_array_add(stack, g_array_index(hits, Hit, i).placement);
    return stack;
}
