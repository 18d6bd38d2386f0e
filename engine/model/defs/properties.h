/* The built-in properties of an object. A new one is a field here and a row in the table. */
#pragma once

#include "model/values/board_values.h"

#define SP_MAX_SPEED 4096
#define SP_MAX_PLAYERS 4

typedef enum {
    SP_MOVEMENT_NONE,
    SP_MOVEMENT_FREE,
    SP_MOVEMENT_FLOOR,
    SP_MOVEMENT_PATH,
    SP_MOVEMENT_PLATFORMER,
    SP_MOVEMENT_TOPDOWN,
} SpMovement;

typedef enum {
    SP_COLLISION_NONE,
    SP_COLLISION_SOLID,
    SP_COLLISION_PLATFORM,
    SP_COLLISION_TILES,
} SpCollision;

typedef enum {
    SP_DRAWING_SPRITE,
    SP_DRAWING_TILES,
    SP_DRAWING_TEXT,
    SP_DRAWING_NONE,
} SpDrawing;

typedef enum {
    SP_FILL_NONE,
    SP_FILL_STRETCH,
    SP_FILL_REPEAT,
    SP_FILL_NINE_SLICE,
} SpFill;

typedef enum {
    SP_TICKED_ALWAYS,
    SP_TICKED_NEVER,
    SP_TICKED_ON_SIGHT,
} SpTicked;

typedef enum {
    SP_OUT_OF_RANGE_FREEZE,
    SP_OUT_OF_RANGE_STAY_ACTIVE,
    SP_OUT_OF_RANGE_RESET,
    SP_OUT_OF_RANGE_DESTROY,
} SpOutOfRange;

typedef enum {
    SP_PATH_BACK_AND_FORTH,
    SP_PATH_LOOP,
    SP_PATH_ONCE,
} SpPathMode;

typedef enum {
    SP_ALIGN_LEFT,
    SP_ALIGN_CENTER,
    SP_ALIGN_RIGHT,
} SpAlign;

/* A frame goes over all active objects several times, and most of what that costs is fetching them
 * from memory. So what every pass reads comes first, and then what moving and drawing read. */
typedef struct {
    bool spatial, screen_space, killed, runs_paused;
    SpTicked ticked;
    SpOutOfRange out_of_range;
    SpCollision collision;
    int64_t player;
    double hitpoints;
    int64_t priority, tick_priority;
    double x, y;
    SpBox box;
    double range_margin;

    double vx, vy, ax, ay;
    int64_t timer;
    SpMovement movement;

    bool flip_x, flip_y, visible;
    SpDrawing drawing;
    SpFill fill;
    SpColor tint;
    const char *tile; /* if set, the sprite is this tile, with its top left at the box's */
    double rotation;  /* degrees clockwise, about the position */
    double scale_x, scale_y, opacity;

    int64_t solid_plane;
    bool projectile, controlled, turn_at_edges, stay_inside, auto_animate;
    double gravity, max_fall_speed;
    double walk_speed;
    double run_speed, run_acceleration, jump_height;
    int64_t ledge_grace, jump_buffer; /* frames */
    const char *path;
    double path_speed;
    SpPathMode path_mode;

    const char *animation;
    const char *text;
    SpAlign text_align;
    SpColor text_shadow;
    const char *font; /* a font's id, or "" for the built-in one */
    bool text_wrap;

    const char *solid_dimensions;
    int64_t plane;
    const char *category, *affects;

    bool destroy_children, saved, persistent, respawns;
    SpReference parent;
    const char *label;

    int64_t height, climb, weight, strength, volume, density, inertia, distance, image;
    int64_t hardness, sharpness, shape, shovable, collision_layers, arrivals, departures;
    SpHeading dir;
    bool input, compatible, busy, done, key_cleared, stealthy, visual_only, bizarro;
} SpProperties;

/* Its offsets point into SpProperties. */
SpTable sp_property_table(void);

/* The `offset` of a built-in property's row. */
#define SP_FIELD(name) offsetof(SpProperties, name)

/* Whether it is the built-in property at that offset, and no variable. */
static inline bool sp_property_is_field(const SpProperty *property, size_t offset)
{
    return property->offset == offset && (property->flags & SP_PROPERTY_VARIABLE) == 0;
}

/* Whether a <var> may have this name; the error says why not. */
bool sp_variable_name_check(const char *name, GError **error);

/* The box in the level's coordinates. */
static inline SpBox sp_properties_bounds(const SpProperties *properties)
{
    return sp_box_moved(properties->box, properties->x, properties->y);
}

/* Mirrors a box that is relative to the object, about the centre of its `box`, as its flips ask. */
SpBox sp_properties_mirror(const SpProperties *properties, SpBox relative);
