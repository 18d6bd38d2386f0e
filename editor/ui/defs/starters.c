#include "ui/defs/starters.h"

static const char *const starters[] = {
    "builtin.player", "builtin.pickup", "builtin.hazard", "builtin.walker",
    "builtin.goal",   "builtin.hud",    "builtin.pusher", NULL,
};

GPtrArray *sp_starters_sort(const SpCatalog *catalog)
{
    const GPtrArray *types = sp_catalog_types(catalog);
    GPtrArray *sorted = g_ptr_array_sized_new(types->len);

    for (const char *const *id = starters; *id != NULL; id++) {
        const SpType *type = sp_catalog_find_type(catalog, *id);

        if (type != NULL)
            g_ptr_array_add(sorted, (void *)type);
    }
    for (guint i = 0; i < types->len; i++) {
        if (!g_strv_contains(starters, ((const SpType *)types->pdata[i])->id))
            g_ptr_array_add(sorted, types->pdata[i]);
    }
    return sorted;
}
