/* The licence notices of a pack's libraries, from dpkg's records. */
#pragma once

#include "model/problem.h"
#include "pack/draft.h"

/* Writes each package's notice, the common licences that they refer to, and an index that gives
 * each library's source package and version. What cannot be found is a warning in `notes`. */
bool sp_pack_add_notices(SpPackDraft *draft, const GPtrArray *libraries, SpProblems *notes,
                         GError **error);
