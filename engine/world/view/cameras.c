#include "world/view/cameras.h"

#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/objects/presence.h"
#include "world/objects/reset.h"
#include "world/objects/values.h"
#include "world/world.h"

guint sp_screen_count(const SpWorld *world)
{
    return world->stage->game->screens > 1 ? SP_MAX_SCREENS : 1;
}

SpRectangle sp_screen_area(const SpWorld *world, guint screen)
{
    const SpGame *game = world->stage->game;
    int height = (int)game->screen_height / (int)sp_screen_count(world);
    return (SpRectangle){ 0, height * (int)screen, (int)game->screen_width, height };
}

SpBox sp_screen_view(const SpWorld *world, guint screen)
{
    SpRectangle area = sp_screen_area(world, screen);
    const SpObject *camera = world->cameras[screen];
    if (camera == NULL)
        return (SpBox){ 0, 0, area.width, area.height };
    return (SpBox){ camera->properties.x, camera->properties.y, area.width, area.height };
}

const SpProperty *sp_camera_setting(const SpObject *camera, const char *name, SpValueType type)
{
    const SpProperty *variable = sp_type_find_property(camera->type, name);
    return variable != NULL && variable->type == type ? variable : NULL;
}

static void use_camera(SpWorld *world, guint screen, SpObject *camera)
{
    world->cameras[screen] = camera;
    camera->is_camera = true;
    camera->activity = SP_ACTIVITY_ACTIVE;
    sp_presence_update(world, camera);
}

static void take_placed_camera(SpWorld *world, SpObject *camera)
{
    const SpProperty *variable = sp_camera_setting(camera, "screen", SP_VALUE_INT);
    int64_t screen = variable != NULL ? sp_object_get(camera, variable).integer - 1 : 0;
    if (screen >= 0 && screen < sp_screen_count(world) && world->cameras[screen] == NULL)
        use_camera(world, (guint)screen, camera);
}

static void spawn_camera(SpWorld *world, guint screen)
{
    const SpStage *stage = world->stage;
    SpObjectState state;
    if (!sp_state_from_type(world, &state, stage->camera_type))
        return;
    sp_state_set(world, &state, sp_type_find_property(state.type, "screen"),
                 (SpValue){ .integer = screen + 1 });

    SpObject *camera = sp_spawn_silently(world, &state, NULL);
    if (camera != NULL) {
        use_camera(world, screen, camera);
        return;
    }
    sp_world_fail(
        world, (SpSource){ stage->path, stage->level->line }, NULL,
        "the level's %u objects leave no room for a camera; raise max_objects in game.xml",
        stage->placement_count);
}

static void take_placed_cameras(SpWorld *world)
{
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->placed != NULL && !object->properties.killed &&
            sp_type_is(object->type, world->stage->camera_type->id))
            take_placed_camera(world, object);
    }
}

static void spawn_missing_cameras(SpWorld *world)
{
    for (guint screen = 0; screen < sp_screen_count(world); screen++) {
        if (world->cameras[screen] == NULL)
            spawn_camera(world, screen);
    }
}

void sp_cameras_init(SpWorld *world)
{
    if (sp_world_stopped(world))
        return;
    take_placed_cameras(world);
    spawn_missing_cameras(world);
}

void sp_cameras_choose_again(SpWorld *world)
{
    SpObject *former[SP_MAX_SCREENS];

    if (sp_world_stopped(world))
        return;
    for (guint screen = 0; screen < SP_MAX_SCREENS; screen++) {
        former[screen] = g_steal_pointer(&world->cameras[screen]);
        if (former[screen] != NULL) {
            former[screen]->is_camera = false;
            sp_presence_update(world, former[screen]);
        }
    }
    take_placed_cameras(world);
    for (guint screen = 0; screen < SP_MAX_SCREENS; screen++) {
        SpObject *camera = former[screen];
        if (camera == NULL || camera->placed != NULL || camera->properties.killed)
            continue;
        if (screen < sp_screen_count(world) && world->cameras[screen] == NULL)
            use_camera(world, screen, camera);
        else
            sp_vanish(world, camera);
    }
    spawn_missing_cameras(world);
}
