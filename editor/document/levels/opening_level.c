#include "document/levels/opening_level.h"

#include "format/project_files.h"

static bool places_player(const SpLevel *level, const SpCatalog *catalog)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level);

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const SpType *type = sp_catalog_find_type(catalog, placement->type);

        if (type != NULL && sp_placement_properties(placement, type).player > 0)
            return true;
    }
    return false;
}

SpFile *sp_project_opening_level(SpProject *project)
{
    SpFile *start = sp_project_start_level(project);
    const SpLevel *level = start != NULL ? sp_project_load_level(project, start, NULL) : NULL;
    SpFile *next = level != NULL ? sp_project_find_level(project, level->settings.next) : NULL;

    if (next == NULL || places_player(level, sp_project_catalog(project, start->name)))
        return start;
    return next;
}
