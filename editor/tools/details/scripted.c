/* What placements' `debug_draw` and `draw` handlers show. Running one starts Lua afresh, so each
 * picture is kept for as long as nothing that it could depend on changes. */
#include "tools/details/details.h"

#include "format/level_title.h"
#include "play/scratch.h"
#include "scene/look.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

/* How far from its object a script's drawing is looked for. */
#define REACH 512

/* So that a level full of such objects still scrolls. */
#define MOST_SHOWN 200

typedef struct {
    SpCatalog *catalog;
    GHashTable *titles;
    GHashTable *pictures; /* a placement's signature to its array of SpDrawCommand */
    GHashTable *failing;  /* types whose script has failed, and may take long to do so */
} Cache;

static void clear_cache(Cache *cache)
{
    g_clear_pointer(&cache->pictures, g_hash_table_unref);
    g_clear_pointer(&cache->failing, g_hash_table_unref);
    g_clear_pointer(&cache->titles, g_hash_table_unref);
    g_clear_pointer(&cache->catalog, sp_catalog_unref);
}

static void free_cache(void *cache)
{
    clear_cache(cache);
    g_free(cache);
}

static GHashTable *new_pictures(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
}

static Cache *cache_for(SpToolbox *toolbox, const SpCatalog *catalog)
{
    Cache *cache = sp_toolbox_storage(toolbox, "scripted", sizeof *cache, free_cache);
    SpDocument *document = sp_level_view_document(sp_toolbox_view(toolbox));
    g_autoptr(GHashTable) titles =
        sp_project_level_titles(sp_document_project(document), cache->titles);

    if (cache->catalog != catalog || cache->titles != titles) {
        clear_cache(cache);
        *cache = (Cache){ sp_catalog_ref(catalog), g_steal_pointer(&titles), new_pictures(),
                          g_hash_table_new(NULL, NULL) };
    }
    return cache;
}

/* Its own values, and where the placements that it names are. */
static char *signature_of(const SpLevel *level, const SpPlacement *placement)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s %a %a", placement->id, placement->type, placement->position.x,
                    placement->position.y);
    for (guint i = 0; i < placement->values.count; i++) {
        const SpAttribute *value = &placement->values.items[i];
        const SpPlacement *target = sp_level_find(level, value->text);
        g_string_append_printf(text, "\n%s=%s", value->name, value->text);
        if (target != NULL)
            g_string_append_printf(text, " %a %a", target->position.x, target->position.y);
    }
    return g_string_free(text, FALSE);
}

static void add_picture(SpOverlay *overlay, const GArray *picture, const SpLayer *layer)
{
    SpLayerSettings settings = sp_layer_effective_settings(layer);
    for (guint i = 0; i < picture->len; i++) {
        SpDrawCommand command = g_array_index(picture, SpDrawCommand, i);
        sp_look_apply_layer(&command, &settings, (SpPoint){ 0, 0 });
        g_array_append_val(overlay->ghosts, command);
    }
}

void sp_annotate_scripts(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const SpFile *file = sp_level_view_file(view);
    Cache *cache = cache_for(toolbox, sp_level_view_catalog(view));
    SpScratchLevel level = { file->level, cache->catalog, file->name, file->path, cache->titles };
    g_autoptr(GHashTable) earlier = g_steal_pointer(&cache->pictures);
    const GPtrArray *shown = sp_survey_with(view, SP_TRAIT_DRAWS_BY_SCRIPT);
    SpBox near = sp_box_grown(overlay->visible, REACH);

    cache->pictures = new_pictures();
    for (guint i = 0; i < shown->len && g_hash_table_size(cache->pictures) < MOST_SHOWN; i++) {
        const SpPlacement *placement = shown->pdata[i];
        const SpType *type =
            sp_box_contains(near, sp_placement_pixels(
                                      placement, (SpSurroundings){ level.level, level.catalog }))
                ? sp_catalog_find_type(level.catalog, placement->type)
                : NULL;
        if (type == NULL || !sp_scratch_type_draws(type) ||
            g_hash_table_contains(cache->failing, type))
            continue;

        g_autofree char *signature = signature_of(file->level, placement);
        GArray *picture = g_hash_table_lookup(earlier, signature);
        picture = picture ? g_array_ref(picture) : sp_scratch_draw(&level, placement, NULL);
        if (picture == NULL) {
            g_hash_table_add(cache->failing, (void *)type);
        } else if (g_hash_table_contains(cache->pictures, signature)) {
            g_array_unref(picture);
        } else {
            add_picture(overlay, picture, placement->layer);
            g_hash_table_insert(cache->pictures, g_steal_pointer(&signature), picture);
        }
    }
}
