#include "find/search.h"

#include "base/words.h"
#include "find/tile_search.h"
#include "format/project_files.h"
#include "format/read_ahead.h"
#include "model/file_types.h"
#include "model/reader.h"

#include <string.h>

typedef struct {
    const SpSearch *search;
    const SpCatalog *catalog;
    GArray *matches;
} Finder;

/* So that 2 finds "2.0", and true finds "yes". */
static bool means_the_same(const SpProperty *property, const char *a, const char *b)
{
    SpValue first;
    SpValue second;

    return g_str_equal(a, b) || (property != NULL && sp_value_parse(property, a, &first, NULL) &&
                                 sp_value_parse(property, b, &second, NULL) &&
                                 sp_value_equal(property->type, first, second));
}

static bool is_sought(const Finder *finder, const SpMatch *value)
{
    const SpSearch *search = finder->search;

    if (search->kind == SP_SEARCH_VALUES) {
        if (search->name[0] != '\0' && !g_str_equal(search->name, value->name))
            return false;
        if (search->text[0] == '\0')
            return search->name[0] != '\0';
        if (search->partial)
            return strstr(value->text, search->text) != NULL;
        if (search->name[0] == '\0')
            return g_str_equal(search->text, value->text);
    }

    const SpType *type = sp_catalog_find_type(finder->catalog, value->type);
    const SpProperty *property = type != NULL ? sp_type_find_property(type, value->name) : NULL;

    if (search->kind == SP_SEARCH_TYPES &&
        (property == NULL || property->type != SP_VALUE_TYPE || search->text[0] == '\0'))
        return false;
    return means_the_same(property, search->text, value->text);
}

static void consider(const Finder *finder, SpMatch match, const char *name, const char *text)
{
    match.name = name;
    match.text = text;
    if (name != NULL && text != NULL && is_sought(finder, &match))
        g_array_append_val(finder->matches, match);
}

static void consider_all(const Finder *finder, SpMatch match, const SpAttributes *values)
{
    for (guint i = 0; i < values->count; i++)
        consider(finder, match, values->items[i].name, values->items[i].text);
}

static void search_placements(const Finder *finder, SpFile *file)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);

    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        SpMatch match = { SP_MATCH_TYPE, file, .count = 1, .placement = placement,
                          .type = placement->type };

        if (finder->search->kind == SP_SEARCH_TYPES &&
            g_str_equal(placement->type, finder->search->text))
            g_array_append_val(finder->matches, match);
        match.kind = SP_MATCH_VALUE;
        consider_all(finder, match, &placement->values);
        match.kind = SP_MATCH_RESET_VALUE;
        if (placement->reset != NULL)
            consider_all(finder, match, &placement->reset->attributes);
    }
}

static void search_defaults(const Finder *finder, SpProject *project, SpFile *file)
{
    g_autoptr(GPtrArray) types = sp_file_list_types(project, file);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        SpMatch match = { SP_MATCH_DEFAULT, file, .count = 1, .type = type->id };

        SP_FOR_CHILDREN (defaults, type->element, "defaults") {
            match.element = defaults;
            consider_all(finder, match, &defaults->attributes);
        }
        SP_FOR_CHILDREN (variable, type->element, "var") {
            match.element = variable;
            consider(finder, match, g_intern_string(sp_element_get(variable, "name")),
                     sp_element_get(variable, "default"));
        }
    }
}

bool sp_search_prepare(SpProject *project, const SpSearch *search, gint64 deadline)
{
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (file->kind != SP_FILE_LEVEL || file->level != NULL || file->error != NULL ||
            (search->only != NULL && file != search->only))
            continue;
        if (!sp_project_read_ahead(project, file))
            return false;
        sp_project_load_level(project, file, NULL);
        if (g_get_monotonic_time() > deadline)
            return false;
    }
    return true;
}

GArray *sp_search_find(SpProject *project, const SpSearch *search)
{
    const GPtrArray *files = sp_project_files(project);
    Finder finder = { search, NULL, g_array_new(false, false, sizeof(SpMatch)) };
    bool tiles = search->kind == SP_SEARCH_TILES;

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (search->only != NULL && file != search->only)
            continue;
        if (file->kind == SP_FILE_DEF && !file->builtin && !tiles) {
            finder.catalog = sp_project_catalog(project, file->scope);
            search_defaults(&finder, project, file);
        } else if (file->kind == SP_FILE_LEVEL &&
                   sp_project_load_level(project, file, NULL) != NULL) {
            finder.catalog = sp_project_catalog(project, file->name);
            if (tiles)
                sp_tile_search_find(search, file, finder.matches);
            else
                search_placements(&finder, file);
        }
    }
    return finder.matches;
}

char *sp_match_describe(const SpMatch *match)
{
    if (match->kind == SP_MATCH_CELLS && match->count == 1)
        return g_strdup_printf(_("Tile at %d,%d of %s"), match->cells.x, match->cells.y,
                               match->layer->settings.name);
    if (match->kind == SP_MATCH_CELLS)
        return g_strdup_printf(
            P_("%u tile from %d,%d of %s", "%u tiles from %d,%d of %s", match->count), match->count,
            match->cells.x, match->cells.y, match->layer->settings.name);
    if (match->kind == SP_MATCH_DEFAULT)
        return g_strdup_printf(_("Default of %s: %s = %s"), match->type, match->name, match->text);

    const char *label = sp_attributes_get(&match->placement->values, "label");
    const char *who = label != NULL && label[0] != '\0' ? label : match->placement->id;

    if (match->kind == SP_MATCH_TYPE)
        return g_strdup_printf("%s %s", match->type, who);
    /* Translators: a Def, an object, a property and its value. */
    return g_strdup_printf(match->kind == SP_MATCH_RESET_VALUE ? _("%s %s, on reset: %s = %s")
                                                               : "%s %s: %s = %s",
                           match->type, who, match->name, match->text);
}
