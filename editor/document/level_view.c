#include "document/level_view.h"

#include "document/edition.h"
#include "document/levels/remeasure.h"
#include "document/watchers.h"

#define LAYER_KINDS (SP_LAYER_GROUP + 1)

typedef struct {
    guint64 edition;
    GData *of_level, *of_selection;
} Caches;

struct SpLevelView {
    SpDocument *document;
    SpFile *file;
    SpWatchers watchers;
    GPtrArray *selection;
    GHashTable *selected; /* the same placements, as a set */
    SpPlacementState state;
    SpGrid *cells;
    SpLayer *layer;
    guint layer_index; /* in sp_level_list_layers: where to look for another if the layer goes */
    SpLayer *recent[LAYER_KINDS];
    Caches *caches; /* apart, since they are filled through a constant view */
};

static void call_watcher(SpWatcher watcher, void *view)
{
    ((SpLevelViewFunction)watcher.function)(view, watcher.data);
}

static void announce(SpLevelView *view)
{
    g_autoptr(SpLevelView) held = sp_level_view_ref(view);
    sp_watchers_notify(&held->watchers, call_watcher, held);
}

static void make_current(SpLevelView *view, SpLayer *layer, GPtrArray *layers)
{
    view->layer = layer;
    if (layer == NULL)
        return;
    view->recent[layer->kind] = layer;
    g_ptr_array_find(layers, layer, &view->layer_index);
}

/* Returns whether the current layer changed. */
static bool follow_layers(SpLevelView *view, GPtrArray *layers)
{
    for (guint kind = 0; kind < LAYER_KINDS; kind++) {
        if (!g_ptr_array_find(layers, view->recent[kind], NULL))
            view->recent[kind] = NULL;
    }

    SpLayer *previous = view->layer;
    SpLayer *layer = previous;
    if (layers->len == 0)
        layer = NULL;
    else if (!g_ptr_array_find(layers, previous, NULL))
        layer = layers->pdata[CLAMP(view->layer_index, 1, layers->len) - 1];
    make_current(view, layer, layers);
    return layer != previous;
}

/* Returns whether any was dropped. */
static bool drop_departed_placements(SpLevelView *view, GPtrArray *layers)
{
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < layers->len; i++)
        g_hash_table_add(present, layers->pdata[i]);

    guint count = view->selection->len;
    guint kept = 0;
    const SpLayer *last_present = NULL;
    for (guint i = 0; i < count; i++) {
        SpPlacement *placement = view->selection->pdata[i];
        if (placement->layer != last_present && g_hash_table_contains(present, placement->layer))
            last_present = placement->layer;
        if (placement->layer == last_present && last_present != NULL)
            view->selection->pdata[kept++] = placement;
        else
            g_hash_table_remove(view->selected, placement);
    }
    g_datalist_clear(&view->caches->of_selection);
    g_ptr_array_set_size(view->selection, (int)kept);
    return kept != count;
}

/* Returns whether they were dropped. */
static bool drop_misfit_cells(SpLevelView *view)
{
    const SpLevelSettings *level = &view->file->level->settings;
    if (view->cells == NULL ||
        (view->cells->width == level->width && view->cells->height == level->height))
        return false;
    g_clear_pointer(&view->cells, sp_grid_free);
    return true;
}

static void on_change(const SpChange *change, void *data)
{
    SpLevelView *view = data;
    if (change->file == view->file && change->selected_cells != NULL)
        sp_level_view_select_cells(view, sp_grid_copy(change->selected_cells));

    bool may_remove = change->kind == SP_CHANGE_PLACEMENTS || change->kind == SP_CHANGE_LAYERS ||
                      change->kind == SP_CHANGE_LEVEL;
    if (change->file != view->file || !may_remove)
        return;

    g_autoptr(GPtrArray) layers = sp_level_list_layers(view->file->level);
    bool layer_changed = follow_layers(view, layers);
    bool selection_changed = drop_departed_placements(view, layers);
    bool cells_changed = drop_misfit_cells(view);
    if (layer_changed || selection_changed || cells_changed)
        announce(view);
}

/* The top one, unless only object layers lie above one that is sorted by depth. A tree that went
 * into one of those would be drawn over the player wherever it stood. */
static SpLayer *first_layer(const GPtrArray *layers)
{
    for (guint i = layers->len; i-- > 0;) {
        SpLayer *layer = layers->pdata[i];
        if (layer->kind != SP_LAYER_OBJECTS)
            break;
        if (layer->settings.sort == SP_SORT_Y && !layer->settings.hidden && !layer->settings.locked)
            return layer;
    }
    return layers->len > 0 ? layers->pdata[layers->len - 1] : NULL;
}

SpLevelView *sp_level_view_new(SpDocument *document, SpFile *file)
{
    g_return_val_if_fail(file->level != NULL, NULL);
    SpLevelView *view = g_rc_box_new0(SpLevelView);
    view->document = sp_document_ref(document);
    view->file = file;
    view->caches = g_new0(Caches, 1);
    view->selection = g_ptr_array_new();
    view->selected = g_hash_table_new(NULL, NULL);
    view->layer_index = G_MAXUINT; /* the top one */

    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);
    make_current(view, first_layer(layers), layers);
    sp_document_watch(document, on_change, view);
    return view;
}

SpLevelView *sp_level_view_ref(SpLevelView *view)
{
    return g_rc_box_acquire(view);
}

static void view_clear(void *data)
{
    SpLevelView *view = data;
    sp_document_unwatch(view->document, on_change, view);
    sp_watchers_clear(&view->watchers);
    g_datalist_clear(&view->caches->of_level);
    g_datalist_clear(&view->caches->of_selection);
    g_free(view->caches);
    g_ptr_array_unref(view->selection);
    g_hash_table_unref(view->selected);
    g_clear_pointer(&view->cells, sp_grid_free);
    sp_document_unref(view->document);
}

void sp_level_view_unref(SpLevelView *view)
{
    g_rc_box_release_full(view, view_clear);
}

SpDocument *sp_level_view_document(const SpLevelView *view)
{
    return view->document;
}

SpFile *sp_level_view_file(const SpLevelView *view)
{
    return view->file;
}

const SpCatalog *sp_level_view_catalog(const SpLevelView *view)
{
    return sp_project_catalog(sp_document_project(view->document), view->file->name);
}

SpSurroundings sp_level_view_surroundings(const SpLevelView *view)
{
    return sp_document_surroundings(view->document, view->file);
}

static Caches *fresh_caches(const SpLevelView *view)
{
    Caches *caches = view->caches;

    if (caches->edition != sp_document_edition(view->document)) {
        caches->edition = sp_document_edition(view->document);
        g_datalist_clear(&caches->of_level);
        g_datalist_clear(&caches->of_selection);
    }
    return caches;
}

GData **sp_level_view_cache(const SpLevelView *view)
{
    return &fresh_caches(view)->of_level;
}

GData **sp_level_view_selection_cache(const SpLevelView *view)
{
    return &fresh_caches(view)->of_selection;
}

void sp_level_view_watch(SpLevelView *view, SpLevelViewFunction function, void *data)
{
    sp_watchers_add(&view->watchers, (SpWatcherFunction)function, data);
}

void sp_level_view_unwatch(SpLevelView *view, SpLevelViewFunction function, void *data)
{
    sp_watchers_remove(&view->watchers, (SpWatcherFunction)function, data);
}

const GPtrArray *sp_level_view_selection(const SpLevelView *view)
{
    return view->selection;
}

bool sp_level_view_is_selected(const SpLevelView *view, const SpPlacement *placement)
{
    return g_hash_table_contains(view->selected, placement);
}

void sp_level_view_select(SpLevelView *view, const GPtrArray *placements)
{
    /* `placements` may be the selection itself, so the new one is built beside it. */
    g_autoptr(GPtrArray) selection = g_ptr_array_new();
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    bool has_new = false;
    for (guint i = 0; placements != NULL && i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        if (g_hash_table_add(selected, placement))
            g_ptr_array_add(selection, placement);
        has_new = has_new || !sp_level_view_is_selected(view, placement);
    }
    if (!has_new && selection->len == view->selection->len)
        return;

    g_ptr_array_set_size(view->selection, 0);
    g_ptr_array_extend(view->selection, selection, NULL, NULL);
    g_hash_table_unref(view->selected);
    view->selected = g_steal_pointer(&selected);
    g_datalist_clear(&view->caches->of_selection);
    if (view->selection->len == 0)
        view->state = SP_STATE_PLACED;
    announce(view);
}

const SpGrid *sp_level_view_cells(const SpLevelView *view)
{
    return view->cells;
}

void sp_level_view_select_cells(SpLevelView *view, SpGrid *cells)
{
    if (cells != NULL && sp_grid_count(cells) == 0)
        g_clear_pointer(&cells, sp_grid_free);
    if (cells == NULL && view->cells == NULL)
        return;
    g_clear_pointer(&view->cells, sp_grid_free);
    view->cells = cells;
    announce(view);
}

SpPlacementState sp_level_view_state(const SpLevelView *view)
{
    return view->state;
}

void sp_level_view_set_state(SpLevelView *view, SpPlacementState state)
{
    if (state == view->state)
        return;
    view->state = state;
    announce(view);
}

SpLayer *sp_level_view_layer(const SpLevelView *view)
{
    return view->layer;
}

void sp_level_view_set_layer(SpLevelView *view, SpLayer *layer)
{
    if (layer == view->layer)
        return;
    g_autoptr(GPtrArray) layers = sp_level_list_layers(view->file->level);
    make_current(view, layer, layers);
    announce(view);
}

GVariant *sp_level_view_describe_choices(const SpLevelView *view)
{
    GVariantBuilder ids;

    g_variant_builder_init(&ids, G_VARIANT_TYPE_STRING_ARRAY);
    for (guint i = 0; i < view->selection->len; i++)
        g_variant_builder_add(&ids, "s", ((const SpPlacement *)view->selection->pdata[i])->id);
    return g_variant_ref_sink(
        g_variant_new("(sas)", view->layer != NULL ? view->layer->settings.name : "", &ids));
}

void sp_level_view_restore_choices(SpLevelView *view, GVariant *choices)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(view->file->level);
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    g_autofree const char **ids = NULL;
    const char *layer_name = NULL;

    g_variant_get(choices, "(&s^a&s)", &layer_name, &ids);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (g_str_equal(layer->settings.name, layer_name))
            sp_level_view_set_layer(view, layer);
    }
    for (const char **id = ids; *id != NULL; id++) {
        SpPlacement *placement = sp_level_find(view->file->level, *id);
        if (placement != NULL)
            g_ptr_array_add(placements, placement);
    }
    sp_level_view_select(view, placements);
}

SpLayer *sp_level_view_recent_layer(const SpLevelView *view, SpLayerKind kind)
{
    return view->recent[kind];
}
