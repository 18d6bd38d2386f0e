/* What happened in one turn, spread out over time for the eye. Times are ticks from its start. */
#pragma once

#include "play/board/likeness.h"
#include "world/board/onlooker.h"

typedef struct SpChoreography SpChoreography;

/* An object at some time. */
typedef struct {
    const SpLikeness *likeness; /* NULL if it is not there yet */
    SpPoint lag;                /* from the likeness's cell to where it has slid, in cells */
    double elapsed;             /* since its sequence started */
} SpStance;

/* Before the turn. NULL for a board too crowded to be worth it. */
SpChoreography *sp_choreography_begin(const SpWorld *world);
void sp_choreography_add(SpChoreography *choreography, const SpWorld *world, SpCueKind kind,
                         const SpObject *object);
void sp_choreography_add_sound(SpChoreography *choreography, const SpWorld *world, SpSound sound);

/* Returns how long it takes. */
double sp_choreography_end(SpChoreography *choreography);
void sp_choreography_free(SpChoreography *choreography); /* may be NULL */

/* Whether it leads up to the world's present state, as far as that can be told. */
bool sp_choreography_fits(const SpChoreography *choreography, const SpWorld *world);

/* The objects to which anything happened are its cast, and count from 0. */
guint sp_choreography_cast_size(const SpChoreography *choreography);
bool sp_choreography_casts(const SpChoreography *choreography, const SpObject *object);
SpHandle sp_choreography_member(const SpChoreography *choreography, guint index);
SpStance sp_choreography_stance(const SpChoreography *choreography, guint index, double time);

/* Appends to an array of SpSound those that start by `time` and have not been taken yet, leaving
 * out any that it holds already. Their paths are interned. */
void sp_choreography_take_sounds(SpChoreography *choreography, double time, GArray *sounds);
