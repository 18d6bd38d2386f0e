/* Sorting the objects of a trigger round, of which each turn may have thousands. */
#pragma once

#include "world/objects/object.h"

/* Oldest first, in time that grows only with their number. */
void sp_sort_by_age(SpObjectList *list);
