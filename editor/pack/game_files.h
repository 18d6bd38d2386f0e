/* Chooses the files of a project that a player needs. */
#pragma once

#include "model/project.h"

/* Prefabs, replays and the builtin Defs are not. */
bool sp_pack_needs_file(const SpFile *file);

/* The paths of what is needed besides: pictures, sounds and credits. The project must know the
 * bytes of its levels. Pictures and sounds that are left out get a note. */
GPtrArray *sp_pack_list_assets(const SpProject *project, SpProblems *notes);
