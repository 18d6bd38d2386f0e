/* What a world is made from and points back to: its own copy of the level, the catalog, and tables
 * worked out from them. A stage lies outside the arena and never changes. */
#pragma once

#include "model/catalog.h"
#include "model/defs/events.h"
#include "model/levels/level.h"

typedef struct {
    const SpHandler *handlers[SP_AREA_EVENT_COUNT];
} SpAreaHandlers;

/* A type's handlers, arranged for sending. */
typedef struct {
    const SpHandler *handlers[SP_EVENT_COUNT];
    GHashTable *animation_ends; /* an animation's interned name to its end_NAME_anim, or NULL */
    GHashTable *areas;          /* an area's interned name to its SpAreaHandlers, or NULL */
} SpBehaviour;

typedef struct {
    const SpLayer *layer;
    SpLayerSettings settings; /* with its groups' folded in */
} SpStageLayer;

typedef struct {
    const SpPlacement *placement;
    const SpType *type;
    guint layer;
} SpStagePlacement;

typedef struct SpStage {
    char *name, *path; /* of the level */
    SpLevel *level;
    SpCatalog *catalog;
    const SpGame *game;
    const SpTileset *sheets[SP_MAX_SHEETS + 1];

    SpBehaviour *behaviours; /* by type index */
    SpStageLayer *layers;    /* in file order */
    guint layer_count;
    SpStagePlacement *placements; /* in the order of spawning */
    guint placement_count;
    GHashTable *placements_by_id;

    /* Of the catalog's SpProblem: the unreadable files whose objects and tiles are left out. */
    GPtrArray *damage;

    GPtrArray *text_properties; /* the built-in SpProperty rows that point to text */
    const SpType *camera_type;

    /* From the name of each level that has one to its title, or NULL. Whoever makes a stage from a
     * project sets this before sharing it. */
    GHashTable *titles;

    /* An earlier stage whose object layers this one borrows, or NULL. With the same catalog it
     * borrows `behaviours`, `placements` and `placements_by_id` too. */
    struct SpStage *lender;
    size_t own_memory; /* roughly, in bytes, without what it shares with the stage before it */
} SpStage;

/* Fails if a placement cannot spawn as it is written. It is counted, from any thread. */
SpStage *sp_stage_new(const SpLevel *level, const char *name, const char *path,
                      const SpCatalog *catalog, GError **error);

typedef enum {
    SP_DAMAGE_REFUSED,
    SP_DAMAGE_LEFT_OUT, /* what needs an unreadable Def or tileset takes no part */
} SpDamageRule;

/* The same, sharing with `previous`, which may be NULL, what is unchanged. */
SpStage *sp_stage_new_after(const SpStage *previous, const SpLevel *level, const char *name,
                            const char *path, const SpCatalog *catalog, SpDamageRule rule,
                            GError **error);

/* Whether whatever an object points to in one of them belongs to the other too. */
static inline bool sp_stages_share_objects(const SpStage *a, const SpStage *b)
{
    return a->behaviours == b->behaviours;
}

SpStage *sp_stage_ref(const SpStage *stage);
void sp_stage_unref(SpStage *stage); /* may be NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpStage, sp_stage_unref)

const SpStagePlacement *sp_stage_find_placement(const SpStage *stage, const char *id);

/* The type that a placement has after a reset. */
const SpType *sp_stage_reset_type(const SpStage *stage, const SpStagePlacement *placed);

/* The level's size in pixels. */
SpPoint sp_stage_size(const SpStage *stage);
