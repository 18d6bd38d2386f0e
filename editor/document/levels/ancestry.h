/* Keeps placements' parents free of cycles. */
#pragma once

#include "model/levels/level.h"

/* Whether all of `children` (SpPlacement) may have the placement `id` as their parent. */
bool sp_check_parent(const SpLevel *level, const GPtrArray *children, const char *id,
                     GError **error);
