#include "tools/objects/stacking.h"

#include "base/words.h"
#include "document/edits/edit_states.h"
#include "tools/objects/batch.h"
#include "tools/objects/picking.h"
#include "tools/target.h"
#include "tools/tool.h"

/* A layer's placements in the direction of travel, with `rank` and `line` negated for downwards. */
typedef struct {
    SpPlacement *placement;
    int64_t rank; /* its order */
    int64_t line; /* its index in the layer, which settles ties */
    bool selected;
} Entry;

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    if (a->rank != b->rank)
        return a->rank > b->rank ? 1 : -1;
    return (a->line > b->line) - (a->line < b->line);
}

static GArray *list_entries(const SpLevelView *view, const SpLayer *layer, int64_t sign)
{
    GArray *entries = g_array_sized_new(false, false, sizeof(Entry), layer->placements->len);
    for (guint i = 0; i < layer->placements->len; i++) {
        SpPlacement *placement = layer->placements->pdata[i];
        Entry entry = { placement, sign * placement->order, sign * i,
                        sp_level_view_is_selected(view, placement) };
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

/* The index of the unselected entry that the selected ones before it are to pass, or 0. */
static guint find_hurdle(const GArray *entries, SpSurroundings around, bool all_the_way)
{
    SpBox reach = { 0 };
    bool started = false;
    guint hurdle = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (entry->selected) {
            SpBox outline = sp_pick_outline(entry->placement, around);
            reach = started ? sp_box_union(reach, outline) : outline;
            started = true;
        } else if (started && all_the_way) {
            hurdle = i;
        } else if (started && sp_box_overlaps(reach, sp_pick_outline(entry->placement, around))) {
            return i;
        }
    }
    return hurdle;
}

/* Only the selected ones change, which keeps the file's difference small. */
static void pass_all(GArray *entries)
{
    int64_t rank = g_array_index(entries, Entry, entries->len - 1).rank;
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        if (entry->selected)
            entry->rank = ++rank;
    }
}

/* The entries up to the hurdle trade their ranks, which are then raised where they tie. */
static void pass_one(GArray *entries, guint hurdle)
{
    g_autoptr(GArray) before = g_array_copy(entries);
    guint next = 0;
    for (int selected = 0; selected <= 1; selected++) {
        for (guint i = 0; i <= hurdle; i++) {
            Entry entry = g_array_index(before, Entry, i);
            if (entry.selected != (selected == 1))
                continue;
            entry.rank = g_array_index(before, Entry, next).rank;
            g_array_index(entries, Entry, next++) = entry;
        }
    }
    for (guint i = 1; i < entries->len; i++) {
        Entry *entry = &g_array_index(entries, Entry, i);
        if (compare_entries(entry - 1, entry) > 0)
            entry->rank = entry[-1].rank + (entry[-1].line > entry->line ? 1 : 0);
    }
}

static int64_t priority_of(const SpPlacement *placement, const SpCatalog *catalog)
{
    const SpType *type = sp_catalog_find_type(catalog, placement->type);
    return type != NULL ? sp_placement_properties(placement, type).priority : 0;
}

static void explain_overruling(const SpBatch *batch, const SpPlacement *hurdle)
{
    if (hurdle->layer->settings.sort == SP_SORT_Y)
        sp_toolbox_say(batch->toolbox, "The layer “%s” sorts by y, which comes before stacking",
                       hurdle->layer->settings.name);
    else if (priority_of(hurdle, batch->around.catalog) !=
             priority_of(batch->placements->pdata[0], batch->around.catalog))
        sp_toolbox_say(batch->toolbox, "“%s” has another priority, which comes before stacking",
                       hurdle->type);
}

static SpEdit *edit_orders(SpFile *file, const GArray *entries, int64_t sign)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    GPtrArray *versions = g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        int64_t order = sign * MIN(entry->rank, SP_MAX_ORDER);
        if (order == entry->placement->order)
            continue;
        SpPlacement *version = sp_placement_copy(entry->placement);
        version->order = order;
        g_ptr_array_add(placements, entry->placement);
        g_ptr_array_add(versions, version);
    }
    return sp_edit_set_states(file, placements, versions);
}

void sp_selection_restack(SpToolbox *toolbox, SpRestack how)
{
    const char *const names[] = { _("Raise"), _("Lower"), _("Raise to top"), _("Lower to bottom") };
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpDocument *document = sp_level_view_document(view);
    SpFile *file = sp_level_view_file(view);
    int64_t sign = how == SP_RESTACK_RAISE || how == SP_RESTACK_TO_TOP ? 1 : -1;
    bool all_the_way = how == SP_RESTACK_TO_TOP || how == SP_RESTACK_TO_BOTTOM;
    bool moved = false;

    sp_document_begin(document, names[how]);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind != SP_LAYER_OBJECTS || sp_target_is_refused(layer))
            continue;
        g_autoptr(GArray) entries = list_entries(view, layer, sign);
        guint hurdle = find_hurdle(entries, batch->around, all_the_way);
        if (hurdle == 0)
            continue;
        if (all_the_way) {
            pass_all(entries);
        } else {
            explain_overruling(batch, g_array_index(entries, Entry, hurdle).placement);
            pass_one(entries, hurdle);
        }
        sp_document_apply(document, edit_orders(file, entries, sign));
        moved = true;
    }
    sp_document_commit(document);
    if (!moved)
        sp_toolbox_say(toolbox, sign > 0 ? N_("Nothing in its layer lies over the selection")
                                         : N_("Nothing in its layer lies under the selection"));
}

void sp_selection_move_to_layer(SpToolbox *toolbox, SpLayer *layer)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    if (sp_target_is_refused(layer)) {
        sp_toolbox_say(toolbox, "The layer “%s” is %s", layer->settings.name,
                       sp_layer_obstacle(layer));
        return;
    }
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    g_autoptr(GPtrArray) arriving = g_ptr_array_new();
    g_autoptr(GPtrArray) selection = g_ptr_array_new();
    for (guint i = 0; i < batch->placements->len; i++) {
        SpPlacement *placement = batch->placements->pdata[i];
        if (placement->layer != layer) {
            g_ptr_array_add(leaving, placement);
            placement = sp_placement_copy(placement);
            g_ptr_array_add(arriving, placement);
        }
        g_ptr_array_add(selection, placement);
    }

    SpLevelView *view = sp_toolbox_view(toolbox);
    SpDocument *document = sp_level_view_document(view);
    SpFile *file = sp_level_view_file(view);
    sp_document_begin(document, _("Move to layer"));
    sp_document_apply(document, sp_edit_remove_placements(file, leaving));
    sp_document_apply(document, sp_edit_add_placements(file, layer, arriving));
    sp_document_commit(document);
    sp_level_view_select(view, selection);
}
