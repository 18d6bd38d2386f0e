/* A tree of elements as one block, which can lie in a world's arena. The form never goes to disk.
 */
#pragma once

#include "model/element.h"
#include "world/memory.h"

#include <stdint.h>

/* All zero: none. */
typedef struct {
    char *bytes;
    size_t size;
    uint64_t fingerprint; /* the same for equal trees */
} SpPacked;

/* Replaces what `packed` holds. False, and nothing changes, if the tree takes more than `most`
 * bytes or memory has run out. */
bool sp_pack(SpWorld *world, SpPacked *packed, const SpElement *tree, size_t most);
void sp_packed_release(SpWorld *world, SpPacked *packed);

/* NULL for none. */
SpElement *sp_unpack(const SpPacked *packed);

/* What sp_pack would give. */
size_t sp_packed_size(const SpElement *tree);
uint64_t sp_fingerprint(const SpElement *tree);
