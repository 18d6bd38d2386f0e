/* The builtin Defs that nearly every game starts with, which lists keep in sight. */
#pragma once

#include "model/catalog.h"

/* Of SpType, borrowed: those first, and then the catalog's others in their order. */
GPtrArray *sp_starters_sort(const SpCatalog *catalog);
