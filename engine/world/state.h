/* Everything that a world holds. All of it lies in the world's arena, and it points outside only at
 * its stage and at the program's constants, and during work at whoever listens. */
#pragma once

#include "base/random.h"
#include "scene/command.h"
#include "scene/sound.h"
#include "world/arena.h"
#include "world/budget.h"
#include "world/objects/messages.h"
#include "world/result.h"
#include "world/trace.h"

#define SP_MAX_DIMENSIONS 64

typedef struct {
    SpObject *object; /* NULL while free */
    uint32_t generation;
    uint32_t next_free; /* a slot's number plus one, or 0 */
} SpSlot;

/* The cells of a tile layer. They are the stage's until a script changes one. */
typedef struct {
    SpGrid grid;
    const SpGrid *original;
    int64_t plane;
    guint layer;
} SpWorldTiles;

typedef struct {
    SpScene scene;
    SpVector commands; /* of SpDrawCommand, screen after screen */
    SpVector texts;    /* that the commands point to */
    SpRandom random;   /* for draw threads, which must not disturb the world's */
    int screen;        /* the one being drawn, from 1; 0 outside the drawing phase */
    SpVector sounds;   /* of SpSound, started in this frame */
    SpSound music;
} SpOutput;

typedef struct {
    char path[512];
    int line;
    char cause[768];
} SpFailure;

typedef struct SpBoard SpBoard;
typedef struct SpProgress SpProgress;
typedef struct SpUses SpUses;

struct SpWorld {
    SpArena *arena;
    const SpStage *stage;
    SpScriptEngine scripts;
    SpBudget budget;
    const SpTracer *tracer; /* usually NULL; set anew for each piece of work */
    SpUses *uses;           /* NULL unless a solver searches this world */

    int64_t frame;
    SpRandom random;
    SpInput input, previous_input;
    SpValue *variables;    /* the game's */
    SpProgress *progress;  /* what outlasts this level, besides the variables */
    bool paused;           /* as scripts have set it; it counts from the next frame */
    bool frame_is_paused;  /* as it was when this frame began */
    int64_t paused_frames; /* so many of `frame` */
    SpInput consumed;      /* still down, but left out of `input` until let go */
    SpInput before_pause;  /* held in the last frame that was not paused */
    bool pointer_read;     /* a script has asked for the mouse in this step */
    SpResult result;
    const char *next_level, *next_entrance; /* as game.go gave them */
    bool announcing_win; /* `won` is being sent, and may still choose where the win leads */
    bool ends_game;      /* no level follows the win */
    SpFailure failure;

    SpObject *oldest, *youngest;
    uint64_t next_age;
    guint living_count;
    SpVector slots; /* of SpSlot */
    uint32_t first_free_slot;
    SpHandle *placed; /* by the stage's placements */
    SpHandle last_spawned, checkpoint;
    SpObject *cameras[SP_MAX_SCREENS];
    uint64_t player_deaths;
    bool restart_wanted;
    bool placing;              /* a debug_place handler is running */
    uint64_t placing_from_age; /* of the first object that it has placed */

    /* The objects that each frame looks at. The rest sleep in an index until a screen comes near
     * or a script changes them, and cost nothing meanwhile. */
    SpObjectList awake;
    bool awake_by_age;   /* it is known to be in that order */
    SpObjectList killed; /* awaiting removal */
    SpIndex sleeping;
    SpIndex present; /* active objects that can be touched */
    SpIndex solids;  /* those of them that have built-in collision */

    /* Scratch, empty between steps. `found` is a stack, shared by nested searches. */
    SpObjectList found;
    SpVector encounters;

    SpObject *running; /* whose handler or thread runs now, or NULL */
    int message_depth, push_depth;
    SpObject *threading; /* whose list of threads is being walked */
    uint64_t next_thread_id;

    SpWorldTiles *tiles;
    guint tile_layer_count;
    SpSheetNames sheet_names; /* the level's, and any that scripts have added */
    const SpTileset *sheets[SP_MAX_SHEETS + 1];

    /* Bit n of an object's masks stands for name n. Categories start with the game's. */
    SpVector category_names, dimension_names;

    SpBoard *board; /* NULL in a real-time level */
    SpOutput output;
};

/* After this nothing more may run: loops end early, and the step reports why. */
static inline bool sp_world_stopped(const SpWorld *world)
{
    return world->budget.stop != SP_STOP_NONE;
}

/* NULL once the object has been removed. */
static inline SpObject *sp_world_object(const SpWorld *world, SpHandle handle)
{
    if (handle.slot >= world->slots.count)
        return NULL;
    const SpSlot *slot = &sp_vector_at(&world->slots, SpSlot, handle.slot);
    return slot->generation == handle.generation ? slot->object : NULL;
}

/* The object of one of the stage's placements. NULL once it has been removed, and for NULL. */
static inline SpObject *sp_world_placed_object(const SpWorld *world, const SpStagePlacement *placed)
{
    if (placed == NULL)
        return NULL;
    return sp_world_object(world, world->placed[placed - world->stage->placements]);
}
