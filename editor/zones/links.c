/* What leads from one level to another: values of the type `level`, "level#id", menus' items
 * and `next`. */
#include "zones/map.h"

#include "document/levels/level_steps.h"
#include "model/levels/measure.h"
#include "model/menu_items.h"

#include <math.h>
#include <string.h>

typedef struct {
    const SpFile *file;
    GArray *links;
    GHashTable *seen; /* interned texts: a row of exits to one place is one link */
} Gathering;

static SpPoint middle_of(SpBox box)
{
    return (SpPoint){ box.left + box.width / 2, box.top + box.height / 2 };
}

static SpPoint position_of(SpProject *project, const SpFile *file, const SpPlacement *placement)
{
    SpSurroundings around = { file->level, sp_project_catalog(project, file->name) };
    const SpType *type = sp_catalog_find_type(around.catalog, placement->type);
    SpPoint corner = sp_placement_pixels(placement, around);

    if (type == NULL)
        return corner;
    return middle_of(
        sp_box_moved(sp_placement_properties(placement, type).box, corner.x, corner.y));
}

/* Returns the new link, whose start is yet to be set, or NULL. */
static SpZoneLink *add_link(Gathering *gathering, const SpProperty *property, const char *text)
{
    g_autofree char *whole = g_strstrip(g_strdup(text));
    g_autofree char *level = sp_level_link_target(property, whole);

    if (level == NULL || *level == '\0' || g_str_equal(level, "none") ||
        g_str_equal(level, gathering->file->name) ||
        !g_hash_table_add(gathering->seen, (void *)g_intern_string(whole)))
        return NULL;

    const char *rest = whole + strlen(level);
    SpZoneLink link = { .level = g_intern_string(level),
                        .id = g_intern_string(*rest == '#' ? rest + 1 : "") };
    g_array_append_val(gathering->links, link);
    return &g_array_index(gathering->links, SpZoneLink, gathering->links->len - 1);
}

static void add_menu_links(Gathering *gathering, SpProject *project, const char *items)
{
    g_autoptr(GPtrArray) levels = sp_menu_levels(project, items);

    for (guint i = 0; i < levels->len; i++)
        add_link(gathering, sp_table_find(sp_level_table(), "next"), levels->pdata[i]);
}

GArray *sp_zone_gather_links(SpProject *project, const SpFile *file)
{
    const SpCatalog *catalog = sp_project_catalog(project, file->name);
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Gathering gathering = { file, g_array_new(FALSE, FALSE, sizeof(SpZoneLink)), seen };

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const SpType *type = sp_catalog_find_type(catalog, placement->type);

        for (guint j = 0; type != NULL && j < type->variables->len; j++) {
            const SpProperty *variable = type->variables->pdata[j];
            /* A pause menu is in every level, and its arrows would hide the doors'. */
            bool is_menu =
                sp_is_menu_items(type, variable) && !sp_type_is(type, "builtin.pause_menu");
            guint first = gathering.links->len;

            if (variable->type != SP_VALUE_LEVEL && variable->type != SP_VALUE_OBJECT && !is_menu)
                continue;
            const char *own = sp_attributes_get(&placement->values, variable->name);
            g_autofree char *usual =
                own == NULL ? sp_value_format(variable, sp_type_default(type, variable)) : NULL;
            if (is_menu)
                add_menu_links(&gathering, project, own != NULL ? own : usual);
            else
                add_link(&gathering, variable, own != NULL ? own : usual);
            for (guint k = first; k < gathering.links->len; k++)
                g_array_index(gathering.links, SpZoneLink, k).start =
                    position_of(project, file, placement);
        }
    }

    SpZoneLink *next =
        add_link(&gathering, sp_table_find(sp_level_table(), "next"), file->level->settings.next);
    if (next != NULL)
        next->is_next = true;
    return gathering.links;
}

/* The point nearest to `outside` that lies well within the box. */
static SpPoint entry_to(SpBox box, SpPoint outside)
{
    SpBox inner = sp_box_grown(box, -fmin(box.width, box.height) / 6);

    return (SpPoint){ CLAMP(outside.x, inner.left, sp_box_right(inner)),
                      CLAMP(outside.y, inner.top, sp_box_bottom(inner)) };
}

bool sp_zone_map_trace_link(const SpZoneMap *map, const SpZoneLevel *from, const SpZoneLink *link,
                            SpPoint *start, SpPoint *end)
{
    SpProject *project = sp_document_project(map->document);
    const SpZoneLevel *to = sp_zone_map_find(map, sp_project_find_level(project, link->level));

    *start = link->is_next
                 ? middle_of(from->box)
                 : (SpPoint){ from->box.left + link->start.x, from->box.top + link->start.y };
    if (to == NULL)
        return false;

    const SpPlacement *arrival =
        *link->id != '\0' ? sp_level_find(to->file->level, link->id) : NULL;
    *end = entry_to(to->box, *start);
    if (arrival != NULL) {
        SpPoint inside = position_of(project, to->file, arrival);

        *end = (SpPoint){ to->box.left + inside.x, to->box.top + inside.y };
    }
    return true;
}
