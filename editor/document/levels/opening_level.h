/* Which level to show of a project that has not been open before. */
#pragma once

#include "model/project.h"

/* The level that the game starts in, unless that is a title screen: one that places no player and
 * names its `next`. Then it is that next level. NULL if there is none. */
SpFile *sp_project_opening_level(SpProject *project);
