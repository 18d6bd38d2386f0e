/* How a level was entered: all that its run depends on, besides the project, the seed and the
 * input. */
#pragma once

#include "base/geometry.h"
#include "model/element.h"

/* All zero: as at the start of a new game. */
typedef struct {
    SpAttributes variables; /* the game's, as text; those left out have their defaults */
    char *entrance;         /* the id or label of the object that the players stand at, or NULL */

    /* The players' feet are at `position` instead; on a board it is their cell. */
    bool has_position;
    SpPoint position;

    /* Trees that are shared and never changed; either may be NULL. */
    SpElement *progress; /* what outlasts a level: see world/saves/progress.h */
    SpElement *slots;    /* see world/saves/slots.h */
} SpEntry;

SpEntry sp_entry_copy(const SpEntry *entry);
void sp_entry_clear(SpEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpEntry, sp_entry_clear)
