/* What was done to a run from outside, by position: its input, new stages, and writes. */
#pragma once

#include "play/session.h"

/* A new stage, or else a write. */
typedef struct {
    int64_t position;
    SpStage *stage;
    SpWrite write;
} SpIntervention;

typedef struct {
    GArray *inputs;        /* of SpInput, one a step */
    GArray *interventions; /* of SpIntervention, in the order they were made */
} SpHistory;

SpHistory sp_history_new(void);
void sp_history_clear(SpHistory *history);

static inline const SpIntervention *sp_history_at(const SpHistory *history, guint index)
{
    return &g_array_index(history->interventions, SpIntervention, index);
}

/* The index of the first intervention at or after `position`. */
guint sp_history_find(const SpHistory *history, int64_t position);

/* After the others of its position. The history takes the stage's reference, or the write's data.
 */
void sp_history_add(SpHistory *history, SpIntervention intervention);
void sp_history_remove(SpHistory *history, guint index);

/* Forgets the stages after `position`; `all` takes the writes and the input too. */
void sp_history_cut(SpHistory *history, int64_t position, bool all);
