/* What can be done to a level's layers. Each is one named step, after which the layer that it made
 * or moved is the current one. All but adding need a current layer. */
#pragma once

#include "document/level_view.h"

/* Above the current layer, under an unused name. A first image layer goes under all others. */
SpLayer *sp_layers_add(SpLevelView *view, SpLayerKind kind);
void sp_layers_duplicate(SpLevelView *view);

/* Puts the current layer in a new group. */
void sp_layers_group(SpLevelView *view);

/* Dissolves the current group. Its members take on its settings, so they look as they did. A layer
 * of another kind just leaves its group. */
bool sp_layers_can_ungroup(const SpLevelView *view);
void sp_layers_ungroup(SpLevelView *view);

/* Into the layer just below, which is of the same kind, not locked, and keeps its settings. */
bool sp_layers_can_merge_down(const SpLevelView *view);
void sp_layers_merge_down(SpLevelView *view);

/* One place up (1) or down (-1) the list, entering and leaving groups on the way. */
bool sp_layers_can_shift(const SpLevelView *view, int direction);
void sp_layers_shift(SpLevelView *view, int direction);

typedef enum {
    SP_DROP_ABOVE,
    SP_DROP_INTO, /* on top of a group's members */
    SP_DROP_BELOW,
} SpLayerDrop;

/* Does nothing if `target` is within `layer`. */
void sp_layers_drop(SpLevelView *view, SpLayer *layer, SpLayerDrop drop, SpLayer *target);

/* Sets `flag` ("hidden" or "locked") on all other layers, and clears it on the current one. If that
 * is how things stand, it clears it on all. */
void sp_layers_isolate(SpLevelView *view, const char *flag);

/* Switches `flag` ("hidden" or "locked") of any layer. */
void sp_layers_toggle(SpLevelView *view, SpLayer *layer, const char *flag);

/* Takes a name as typed. The current layer stays. */
bool sp_layers_rename(SpLevelView *view, SpLayer *layer, const char *name, GError **error);

/* Not a step: makes the next layer up (1) or down (-1) the list the current one, going round. */
void sp_layers_choose_next(SpLevelView *view, int direction);
