/* Finds the level that a run should start in, or says why there is none. */
#pragma once

#include "model/project.h"

SpFile *sp_choose_level(SpProject *project, const char *name, GError **error);
SpFile *sp_choose_start_level(SpProject *project, GError **error);
