/* Where the cameras go: following, sliding from room to room, and shaking. All that a camera
 * remembers is in its variables, so it rewinds and takes edits as any object does. */
#include "world/view/cameras.h"

#include "world/objects/lifecycle.h"
#include "world/objects/values.h"
#include "world/view/camera_rooms.h"

#include <math.h>
#include <string.h>

#define STRONGEST_SHAKE 1000 /* pixels */

typedef enum {
    PACE_CENTRE, /* at once, and with no slack */
    PACE_ADJUST, /* after an edit, when no time has passed */
    PACE_FRAME,
} Pace;

static SpValue get_setting(const SpObject *camera, const char *name, SpValueType type)
{
    const SpProperty *variable = sp_camera_setting(camera, name, type);
    return variable != NULL ? sp_object_get(camera, variable) : sp_value_empty(type);
}

static void set_setting(SpWorld *world, SpObject *camera, const char *name, SpValueType type,
                        SpValue value)
{
    const SpProperty *variable = sp_camera_setting(camera, name, type);
    if (variable != NULL && !sp_value_equal(type, sp_object_get(camera, variable), value))
        sp_object_set(world, camera, variable, value);
}

static SpObject *get_link(const SpWorld *world, const SpObject *camera, const char *name)
{
    return sp_world_object(world, get_setting(camera, name, SP_VALUE_OBJECT).reference.handle);
}

static bool follows(const SpObject *camera, const char *what)
{
    const SpProperty *follow = sp_camera_setting(camera, "follow", SP_VALUE_ENUM);
    return follow != NULL &&
           strcmp(follow->choices[sp_object_get(camera, follow).choice], what) == 0;
}

/* On one screen, whichever player is left is followed. */
static const SpObject *find_followed(SpWorld *world, guint screen)
{
    if (sp_screen_count(world) > 1)
        return sp_find_player(world, screen + 1);
    return sp_find_first_player(world, 1, SP_MAX_PLAYERS);
}

/* Whole pixels from the player's position, so that its sprite never shivers on the screen. */
static SpPoint middle_of(const SpObject *player)
{
    const SpProperties *properties = &player->properties;
    return (SpPoint){ properties->x + (int64_t)(properties->box.left + properties->box.width / 2),
                      properties->y + (int64_t)(properties->box.top + properties->box.height / 2) };
}

static double confine_along(double position, double view, double start, double length)
{
    if (length <= view)
        return start + floor((length - view) / 2);
    return CLAMP(position, start, start + length - view);
}

/* Inside the region's box, or around its middle where that is the smaller. */
static void confine(SpBox *view, const SpObject *region)
{
    if (region == NULL)
        return;
    SpBox box = sp_object_bounds(region);
    view->left = confine_along(view->left, view->width, box.left, box.width);
    view->top = confine_along(view->top, view->height, box.top, box.height);
}

static double centre_along(double position, double view, double target, double slack)
{
    double centred = target - view / 2;
    return CLAMP(position, centred - ABS(slack), centred + ABS(slack));
}

/* Notes the player's room, and starts a slide if it is another. One who jumps or falls out of the
 * level stays in the room at that edge. */
static const SpObject *enter_room(SpWorld *world, SpObject *camera, SpPoint middle)
{
    SpPoint level = sp_stage_size(world->stage);
    SpPoint inside = { CLAMP(middle.x, 0, level.x - 1), CLAMP(middle.y, 0, level.y - 1) };
    SpObject *before = get_link(world, camera, "room");
    SpObject *room = follows(camera, "room") ? sp_room_at(world, inside, before) : NULL;

    if (room != before) {
        SpReference link = { "", room != NULL ? room->handle : SP_NO_HANDLE };
        set_setting(world, camera, "room", SP_VALUE_OBJECT, (SpValue){ .reference = link });
        set_setting(world, camera, "sliding", SP_VALUE_INT,
                    get_setting(camera, "slide_frames", SP_VALUE_INT));
    }
    return room;
}

/* The part of a slide's way that is still to go when this part of its time is. */
static double eased(double part)
{
    return part * part * (3 - 2 * part);
}

/* The part of its distance from the goal that the camera keeps. The goal may move meanwhile. */
static double slide(SpWorld *world, SpObject *camera, Pace pace)
{
    int64_t left = pace != PACE_CENTRE ? get_setting(camera, "sliding", SP_VALUE_INT).integer : 0;
    double whole = (double)MAX(left, get_setting(camera, "slide_frames", SP_VALUE_INT).integer);

    if (left > 0 && pace == PACE_ADJUST)
        return 1;
    set_setting(world, camera, "sliding", SP_VALUE_INT, (SpValue){ .integer = MAX(left, 1) - 1 });
    return left > 0 ? eased((double)(left - 1) / whole) / eased((double)left / whole) : 0;
}

static void follow(SpWorld *world, guint screen, Pace pace)
{
    SpObject *camera = world->cameras[screen];
    bool has_subject = follows(camera, "player") || follows(camera, "room");
    const SpObject *player = has_subject ? find_followed(world, screen) : NULL;
    const SpObject *bounds = get_link(world, camera, "bounds");
    SpBox view = sp_screen_view(world, screen);
    SpBox goal = view;

    if (player != NULL && sp_object_is_in_level(player)) {
        SpPoint middle = middle_of(player);
        SpPoint level = sp_stage_size(world->stage);
        SpPoint slack = pace != PACE_CENTRE ? get_setting(camera, "slack", SP_VALUE_POINT).point
                                            : (SpPoint){ 0, 0 };

        goal.left = centre_along(view.left, view.width, middle.x, slack.x);
        goal.top = centre_along(view.top, view.height, middle.y, slack.y);
        confine(&goal, enter_room(world, camera, middle));
        confine(&goal, bounds);
        goal.left = MAX(0, MIN(goal.left, level.x - view.width));
        goal.top = MAX(0, MIN(goal.top, level.y - view.height));
    } else {
        confine(&goal, bounds);
    }

    double kept = slide(world, camera, pace);
    camera->properties.x = goal.left + (view.left - goal.left) * kept;
    camera->properties.y = goal.top + (view.top - goal.top) * kept;
}

void sp_cameras_follow(SpWorld *world, bool centre)
{
    for (guint screen = 0; screen < sp_screen_count(world) && !sp_world_stopped(world); screen++)
        follow(world, screen, centre ? PACE_CENTRE : PACE_ADJUST);
}

static void fade_shake(SpWorld *world, SpObject *camera)
{
    double shake = get_setting(camera, "shake", SP_VALUE_NUMBER).number;
    double fade = get_setting(camera, "shake_fade", SP_VALUE_NUMBER).number;

    if (shake > 0 && fade > 0)
        set_setting(world, camera, "shake", SP_VALUE_NUMBER,
                    (SpValue){ .number = MAX(shake - fade, 0) });
}

void sp_cameras_advance(SpWorld *world)
{
    for (guint screen = 0; screen < sp_screen_count(world) && !sp_world_stopped(world); screen++) {
        follow(world, screen, PACE_FRAME);
        fade_shake(world, world->cameras[screen]);
    }
}

SpPoint sp_camera_shake(const SpWorld *world, guint screen)
{
    const SpObject *camera = world->cameras[screen];
    if (camera == NULL || world->board != NULL || world->paused)
        return (SpPoint){ 0, 0 };

    double shake = get_setting(camera, "shake", SP_VALUE_NUMBER).number;
    int64_t reach = (int64_t)ceil(CLAMP(shake, 0, STRONGEST_SHAKE));
    uint64_t choices = (uint64_t)reach * 2 + 1;
    SpRandom random = { (uint64_t)world->frame * SP_MAX_SCREENS + screen };
    int64_t x = (int64_t)(sp_random_next(&random) % choices) - reach;
    int64_t y = (int64_t)(sp_random_next(&random) % choices) - reach;
    return (SpPoint){ (double)x, (double)y };
}
