#include "document/levels/ancestry.h"

bool sp_check_parent(const SpLevel *level, const GPtrArray *children, const char *id,
                     GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    SpPlacement *ancestor = sp_level_find(level, id);

    while (ancestor && g_hash_table_add(seen, ancestor)) {
        const char *next = sp_attributes_get(&ancestor->values, "parent");

        if (g_ptr_array_find((GPtrArray *)children, ancestor, NULL))
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "the object %s would be its own ancestor; choose another parent",
                           ancestor->id);
        ancestor = next ? sp_level_find(level, next) : NULL;
    }
    return true;
}
