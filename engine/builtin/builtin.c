#include "builtin/builtin.h"

#include "base/text.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

#define RESOURCE_FOLDER "/setpiece/builtin/"

GResource *sp_builtin_get_resource(void);

GBytes *sp_builtin_read(const char *path)
{
    if (!g_str_has_prefix(path, SP_BUILTIN_PREFIX))
        return NULL;
    g_autofree char *name = g_strconcat(RESOURCE_FOLDER, path + strlen(SP_BUILTIN_PREFIX), NULL);
    return g_resource_lookup_data(sp_builtin_get_resource(), name, 0, NULL);
}

GStrv sp_builtin_list_defs(void)
{
    GStrv paths = g_resource_enumerate_children(sp_builtin_get_resource(),
                                                RESOURCE_FOLDER "objects", 0, NULL);
    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *name = *path;
        *path = g_strconcat(SP_BUILTIN_PREFIX "objects/", name, NULL);
    }
    qsort(paths, g_strv_length(paths), sizeof *paths, sp_compare_texts);
    return paths;
}
