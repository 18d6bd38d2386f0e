/* One world, and its states in a form small enough to keep by the million: what differs from the
 * level's start. A state holds nothing of Lua's, and nothing that `uses` lets it ignore, so states
 * from before `uses` last grew are worthless.
 *
 * The objects of the start are numbered by their age, and later ones follow in order. */
#pragma once

#include "play/session.h"
#include "script/kept.h"
#include "solver/records.h"
#include "solver/seen.h"
#include "world/board/board.h"
#include "world/uses.h"

#define SP_NO_RECORD G_MAXUINT32
#define SP_NO_CELL G_MAXUINT32

/* An object without its place. In records, each text is the records' own, a link's slot is its
 * target's number plus one, and all padding is zero. */
typedef struct {
    const SpType *type;
    SpProperties properties; /* `x` and `y` are from its cell, if it has one */
    SpPlayback playback;
    SpMarks marks;
    SpSequence sequence; /* only a one-shot, with times from the present */
    bool has_links;
    bool ordered; /* a rule takes it and its like in order of age */
    SpValue variables[];
} SpObjectRecord;

typedef struct {
    const SpTileset *tileset; /* NULL for an empty cell */
    guint layer;              /* among the tile layers */
    int x, y;
    SpCell cell; /* without its sheet */
} SpTileChange;

/* All that is not an object. The game's variables follow it, and then the changed tiles. */
typedef struct {
    SpHandle quiz, checkpoint, last_spawned;
    guint32 has_popup, tile_count;
    SpValue variables[];
} SpWorldRecord;

typedef struct {
    guint32 number;
    guint32 record; /* SP_NO_RECORD if the object is gone */
    guint32 cell;
    guint32 level; /* how many lie below it */
} SpObjectEntry;

typedef struct {
    uint64_t random;
    int64_t turn, frame;
    guint32 world_record;
    guint32 entry_count;
    SpObjectEntry entries[]; /* by number: those that differ from the start */
} SpState;

static inline size_t sp_state_size(const SpState *state)
{
    return sizeof *state + state->entry_count * sizeof(SpObjectEntry);
}

typedef struct {
    SpObjectEntry start, now, wanted;
    SpObject *object; /* NULL if it is gone */
} SpSpaceSlot;

typedef struct {
    SpSession *session;
    SpWorld *world;
    SpUses uses;
    SpKeptWatch *kept;
    SpRecords *records;
    GBytes *start; /* a snapshot */
    guint32 start_record, world_record;

    GArray *slots;   /* of SpSpaceSlot, by number: as last captured or written back */
    bool is_spoiled; /* the world is not as `slots` say, and must start from the snapshot */

    GByteArray *state, *scratch;
    GPtrArray *moving; /* of SpSpaceSlot, during a write-back */
} SpSpace;

/* Starts the level, with the `scripts` loaded; these are names. `*pure` is false, and the result
 * NULL without an error, if loading one of them early could change the game. */
SpSpace *sp_space_new(const SpStage *stage, uint64_t seed, const GPtrArray *scripts, bool *pure,
                      GError **error);
void sp_space_free(SpSpace *space);

void sp_space_go_to_start(SpSpace *space);

/* With the world at its start: records that again, as `uses` now ask. */
void sp_space_mark_start(SpSpace *space);

size_t sp_space_memory(const SpSpace *space);

/* The present state, borrowed until the next call. Its key is the same for states that differ only
 * by which of some like objects is which. */
const SpState *sp_space_capture(SpSpace *space, SpStateKey *key);

/* The world must be spoiled, or unchanged since the last capture or write-back. */
void sp_space_write_back(SpSpace *space, const SpState *state);

static inline SpSpaceSlot *sp_space_slot(const SpSpace *space, guint number)
{
    return &g_array_index(space->slots, SpSpaceSlot, number);
}

static inline bool sp_entries_equal(SpObjectEntry a, SpObjectEntry b)
{
    return a.record == b.record && a.cell == b.cell && a.level == b.level;
}
