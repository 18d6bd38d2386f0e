/* One object of a running world. A pointer to it is good until the end of the frame's removal
 * phase; anything that lasts longer holds its handle. */
#pragma once

#include "world/board/piece.h"
#include "world/objects/index.h"
#include "world/stage/stage.h"

typedef enum {
    SP_ACTIVITY_ACTIVE,
    SP_ACTIVITY_FROZEN,
    SP_ACTIVITY_SUSPENDED,
    SP_ACTIVITY_DORMANT,
} SpActivity;

/* A type and all the values that go with it. It owns the texts that lie in the arena. */
typedef struct {
    const SpType *type;
    SpProperties properties;
    SpValue *variables;
} SpObjectState;

typedef struct {
    const SpAnimation *animation; /* NULL if it has none */
    guint frame;
    int64_t elapsed; /* ticks spent on the frame */
    bool halted;     /* ended or stopped, showing its last frame */
    bool replaces_box;
    SpBox own_box; /* to put back when an animation that replaces it ends */
} SpPlayback;

/* What built-in movement remembers between frames. */
typedef struct {
    SpPoint home;   /* where its path starts */
    int path_index; /* the point last reached; 0 is home */
    bool path_backwards, path_ended;

    int64_t carried_in_frame; /* when it was last carried sideways */
    uint64_t carrier_age;     /* and by which object */

    int64_t grace_left, buffer_left;
    bool standing;
    bool jumping; /* rising from a jump that letting go would cut short */

    bool in_motion; /* it is being moved right now, so nothing may push it */
    bool touching;  /* its walk has paused for a touch handler */
    bool unsettled; /* a solid that may have been put inside another */
    bool stuck;     /* and could not be parted from it */
} SpMotion;

/* Another object that overlapped this one in the last interaction phase. */
typedef struct {
    SpHandle other;
    uint64_t other_age;
    const char *area, *other_area; /* interned; both NULL for an overlap by category */
} SpContact;

typedef struct SpThread SpThread;

/* As in SpProperties, what each frame reads lies together: the nearer to `properties`, the more
 * often. */
struct SpObject {
    SpMotion motion;
    SpPlayback playback;
    int64_t timer_elapsed;
    int64_t moved_in_frame; /* when it last moved ahead of the others, as a player */
    SpThread *first_thread, *last_thread;
    SpValue *variables;
    int script_value, script_data; /* the script engine's; 0 for none */

    SpIndexEntry entry; /* among the present objects, or else the sleeping ones */
    SpVector contacts;  /* of SpContact */
    uint64_t category_bits, affects_bits;

    const SpType *type;
    const SpBehaviour *behaviour;
    SpHandle handle;
    uint64_t age; /* counts spawns, so the oldest has the lowest */
    SpActivity activity;
    guint layer; /* an index into the stage's, or one past them: above all */

    bool awake; /* in the world's `awake` list */
    bool in_range, been_in_range;
    bool sighted;    /* an on_sight object has met a screen */
    bool left_range; /* its out_of_range handler is due */
    bool dying;      /* its destruction is under way */
    bool doomed;     /* and cannot be refused */
    bool is_camera;  /* a screen uses it */

    SpProperties properties;

    const SpStagePlacement *placed; /* NULL unless it comes from the level */
    bool debug_placed;

    uint64_t dimension_bits;
    int64_t settled_in_frame; /* when it was last checked for being inside a solid */
    SpIndexEntry solid_entry; /* among the solids */
    SpPiece piece;

    SpObjectState *stored_reset; /* NULL while its placement gives the reset state */
    SpPoint reset_position;

    SpObject *older, *younger; /* the list of all objects */
    SpObject *first_child, *next_sibling, *previous_sibling;
};

const char *sp_activity_name(SpActivity activity);

/* Its placement's id, or NULL. */
static inline const char *sp_object_id(const SpObject *object)
{
    return object->placed != NULL ? object->placed->placement->id : NULL;
}

static inline SpBox sp_object_bounds(const SpObject *object)
{
    return sp_properties_bounds(&object->properties);
}

static inline bool sp_object_is_active(const SpObject *object)
{
    return object->activity == SP_ACTIVITY_ACTIVE && !object->properties.killed;
}

/* Whether scripts can find it and send to it. */
static inline bool sp_object_is_reachable(const SpObject *object)
{
    return object->activity != SP_ACTIVITY_SUSPENDED && !object->properties.killed;
}

/* Whether it has a place in the level, as opposed to none or one on the screen. */
static inline bool sp_object_is_in_level(const SpObject *object)
{
    return object->properties.spatial && !object->properties.screen_space;
}
