/* A placement as an <object>. */
#pragma once

#include "model/levels/level.h"

/* From the attributes alone. Its `id` is NULL if they give none. The error has no place yet. */
SpPlacement *sp_placement_read(const SpAttributes *attributes, GError **error);

/* One line, after whatever was kept ahead of it. */
void sp_placement_write(GString *out, const SpPlacement *placement, int depth);
