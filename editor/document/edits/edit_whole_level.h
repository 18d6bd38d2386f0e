/* Replacing all that a level or a prefab holds. */
#pragma once

#include "document/document.h"

/* Takes `level`. The live level keeps its address, and so does each layer and placement that has a
 * counterpart in the new one: by id for a placement, by name or else by place for a layer. */
SpEdit *sp_edit_replace_level(SpFile *file, SpLevel *level);
