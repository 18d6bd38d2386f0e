/* For the files that make up sp_world_restage. Both stages are alive throughout, and the world has
 * the new one from the start. No script runs until every object has been moved over. */
#pragma once

#include "world/state.h"

/* A stage, and the objects of its placements. */
typedef struct {
    const SpStage *stage;
    SpHandle *placed;
} SpCast;

typedef struct {
    SpWorld *world;
    SpCast before, after;
    guint *layers; /* each old layer's new index; one past the last for one that is gone */

    bool ids_changed;     /* placements came or went, so links may lead elsewhere */
    bool cameras_changed; /* the screens must choose their cameras again */
    bool view_changed;    /* the cameras must catch up */
    GHashTable *alike;    /* each old type that has been asked about, to sp_types_are_alike */
    GArray *adoptions;    /* of SpAdoption */
} SpRestaging;

/* A child whose parent the edit has changed. */
typedef struct {
    SpObject *child;
    SpHandle parent;
} SpAdoption;

/* restage_tiles.c */
void sp_restage_layers(SpRestaging *restaging);

/* restage_game.c. Returns whether the categories have changed, and so every object's bits. */
bool sp_restage_game(SpRestaging *restaging);

/* restage_object.c. `placed` is its new placement, or NULL. */
void sp_restage_object(SpRestaging *restaging, SpObject *object, const SpStagePlacement *placed);

/* restage_values.c: merging, in three ways, what a value is, what the old stage gave it, and what
 * the new one gives it. */

/* The values that a stage gives to a type, or to a placement of it. Texts are the stage's. */
typedef struct {
    SpObjectState state;
    const SpPlacement *placement; /* may be NULL */
    bool after_reset;
} SpBaseline;

SpBaseline sp_baseline_new(const SpCast *cast, const SpType *type, const SpPlacement *placement,
                           bool after_reset);
void sp_baseline_clear(SpBaseline *baseline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpBaseline, sp_baseline_clear)

/* A copy of `defaults` with its links resolved, to be freed with g_free. */
SpValue *sp_cast_resolve(const SpCast *cast, const GPtrArray *variables, const SpValue *defaults);

/* Whether a built-in property, other than the position, is to take its value in `after`. */
bool sp_baseline_overrides(const SpBaseline *before, const SpBaseline *after,
                           const SpProperties *live, const SpProperty *row);

typedef struct {
    const GPtrArray *rows;
    const SpValue *given;
    const SpBaseline *baseline; /* NULL for the game's */
} SpVariableSet;

/* Frees `live`, and returns the values for `after`, whose texts all lie in the arena. */
SpValue *sp_merge_variables(SpWorld *world, SpValue *live, SpVariableSet before,
                            SpVariableSet after);

/* Whether they have the same variables and the same defaults. */
bool sp_types_are_alike(const SpType *a, const SpType *b);
