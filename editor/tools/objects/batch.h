/* The selected placements that may be edited, with versions of them to change. A gesture starts
 * from the same originals at each move, so no error adds up, and going back changes nothing. */
#pragma once

#include "tools/objects/reshape.h"
#include "tools/toolbox.h"

typedef struct {
    SpToolbox *toolbox;
    SpSurroundings around;
    GPtrArray *placements; /* at least one */
    GPtrArray *originals;  /* copies, as they were before the first move; else NULL */
    GPtrArray *versions;   /* copies being changed, or NULL */
} SpBatch;

/* NULL if nothing selected may be edited. The second also ends any gesture and typing. */
SpBatch *sp_batch_new(SpToolbox *toolbox);
SpBatch *sp_batch_for_command(SpToolbox *toolbox);
void sp_batch_free(SpBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBatch, sp_batch_free)

SpReshape sp_batch_reshape(SpBatch *batch, guint index);
/* One placement leaves its reset position where it is, and a group takes theirs along, unless
 * `contrary` is set. */
void sp_batch_move(SpBatch *batch, SpPoint distance, bool contrary);
void sp_batch_turn(SpBatch *batch, SpPoint centre, double degrees);

/* These put the versions into the level: in the gesture's step, or as a step of their own. The step
 * is named `one` or `many`, as "Flip object" or "Flip objects". */
void sp_batch_apply(SpBatch *batch, const char *one, const char *many);
void sp_batch_do(SpBatch *batch, const char *one, const char *many);
