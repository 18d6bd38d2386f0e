/* The events that the engine sends. Those named after an animation or an area, and a game's own,
 * which start with "#", are not listed. */
#pragma once

#include <stdbool.h>

typedef enum {
    SP_EVENT_INIT,
    SP_EVENT_POSTINIT,
    SP_EVENT_CREATE,
    SP_EVENT_MOVE,
    SP_EVENT_PROCESS,
    SP_EVENT_TIMER,
    SP_EVENT_END_ANIM,
    SP_EVENT_END_PATH,
    SP_EVENT_TOUCH,
    SP_EVENT_PROJECTILE_TOUCH,
    SP_EVENT_BLOCKED,
    SP_EVENT_CRUSHED,
    SP_EVENT_SEPARATED,
    SP_EVENT_STUCK,
    SP_EVENT_LEAP,
    SP_EVENT_ENTER,
    SP_EVENT_INTERACT,
    SP_EVENT_LEAVE,
    SP_EVENT_DIE,
    SP_EVENT_DESTROY,
    SP_EVENT_OUT_OF_RANGE,
    SP_EVENT_RESET,
    SP_EVENT_RESTART,
    SP_EVENT_WON,
    SP_EVENT_DRAW,
    SP_EVENT_DEBUG_PLACE,
    SP_EVENT_DEBUG_DRAW,

    /* Only in turn levels. */
    SP_EVENT_KEY,
    SP_EVENT_BEGIN_TURN,
    SP_EVENT_HIT,
    SP_EVENT_HITBY,
    SP_EVENT_MOVING,
    SP_EVENT_COLLIDE,
    SP_EVENT_COLLIDEBY,
    SP_EVENT_SUNK,
    SP_EVENT_FLOATED,
    SP_EVENT_JUMPED,
    SP_EVENT_MOVED,
    SP_EVENT_DEPARTED,
    SP_EVENT_ARRIVED,
    SP_EVENT_CREATED,
    SP_EVENT_DESTROYED,
    SP_EVENT_LASTIMAGE,
    SP_EVENT_END_TURN,
    SP_EVENT_CLEANUP,
    SP_EVENT_COUNT,
} SpEvent;

#define SP_FIRST_TURN_EVENT SP_EVENT_KEY

typedef struct {
    const char *name;
    const char *help;
    const char *arguments; /* what `from` and the arguments hold; "" if nothing */
    bool is_thread;        /* its handler may wait */
} SpEventInfo;

const SpEventInfo *sp_event_info(SpEvent event);

typedef enum {
    SP_AREA_ENTER,
    SP_AREA_OVERLAP,
    SP_AREA_LEAVE,
    SP_AREA_EVENT_COUNT,
} SpAreaEvent;

/* "enter_", "overlap_" or "leave_", which an area's name follows. */
const char *sp_area_event_prefix(SpAreaEvent event);

/* The name under which an object's own box takes part in area events. */
#define SP_BOX_AREA "box"
