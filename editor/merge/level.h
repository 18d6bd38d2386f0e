/* The merge of levels and prefabs. */
#pragma once

#include "merge/pass.h"
#include "model/levels/level.h"

/* Only the base may be NULL. It fails, with no place, if the result would pass a limit. */
SpLevel *sp_merge_levels(SpPass *pass, const SpLevel *const versions[SP_VERSIONS], GError **error);
