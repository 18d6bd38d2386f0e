#include "tools/fragments/pasting.h"

#include "base/words.h"
#include "document/levels/copies.h"
#include "document/levels/remeasure.h"
#include "tools/objects/clashes.h"
#include "tools/target.h"
#include "tools/tiles/cells.h"
#include "tools/tool.h"

#include <inttypes.h>

static bool is_only_of_its_kind(const GPtrArray *layers, const SpLayer *layer)
{
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *other = layers->pdata[i];
        if (other != layer && other->kind == layer->kind)
            return false;
    }
    return true;
}

/* Layers may share a name, and then each is used once. */
static SpLayer *find_namesake(const GPtrArray *present, GPtrArray *taken, const SpLayer *layer)
{
    for (guint i = 0; i < present->len; i++) {
        SpLayer *other = present->pdata[i];
        if (other->kind == layer->kind && g_str_equal(other->settings.name, layer->settings.name) &&
            !g_ptr_array_find(taken, other, NULL))
            return other;
    }
    return NULL;
}

SpPasting sp_pasting_plan(const SpLevelView *view, const SpLevel *fragment)
{
    SpPasting pasting = { fragment, sp_fragment_layers(fragment), g_ptr_array_new() };
    g_autoptr(GPtrArray) present = sp_level_list_layers(sp_level_view_file(view)->level);
    const char *wish = sp_attributes_get(&fragment->attributes, SP_FRAGMENT_PASTE_TO);

    for (guint i = 0; i < pasting.layers->len; i++) {
        const SpLayer *layer = pasting.layers->pdata[i];
        SpLayer *target = find_namesake(present, pasting.targets, layer);
        bool goes_to_current = wish != NULL ? g_str_equal(wish, "current") : target == NULL;

        if (goes_to_current && is_only_of_its_kind(pasting.layers, layer))
            target = sp_target_find(view, layer->kind);
        g_ptr_array_add(pasting.targets, target);
    }
    return pasting;
}

void sp_pasting_clear(SpPasting *pasting)
{
    g_clear_pointer(&pasting->layers, g_ptr_array_unref);
    g_clear_pointer(&pasting->targets, g_ptr_array_unref);
}

char *sp_pasting_objection(const SpPasting *pasting, const SpLevel *level)
{
    SpSheetNames sheets = level->sheets;

    for (guint i = 0; i < pasting->targets->len; i++) {
        const SpLayer *target = pasting->targets->pdata[i];
        if (sp_target_is_refused(target))
            return g_strdup_printf(_("The layer “%s” is %s"), target->settings.name,
                                   sp_layer_obstacle(target));
    }
    if (!sp_stamp_register(&(SpStamp){ .sheets = pasting->fragment->sheets }, &sheets))
        return g_strdup_printf(_("A level can use at most %d tilesets"), SP_MAX_SHEETS);
    return NULL;
}

typedef struct {
    const SpPasting *plan;
    SpDocument *document;
    SpFile *file;
    const SpCatalog *catalog;
    GPtrArray *notes; /* sentences for the user */
} Work;

/* Just above the layer that the one before it went to; else just under the next one's. */
static void find_place(const Work *work, guint index, SpLayer **parent, int *place)
{
    const GPtrArray *targets = work->plan->targets;
    const SpLayer *neighbour = index > 0 ? targets->pdata[index - 1] : NULL;
    const SpLayer *layer = work->plan->layers->pdata[index];
    guint found = 0;

    for (guint i = index + 1; neighbour == NULL && i < targets->len; i++)
        neighbour = targets->pdata[i];
    *parent = neighbour != NULL ? neighbour->parent : NULL;
    if (neighbour == NULL) {
        *place = sp_target_index_for_new_layer(work->file->level, layer->kind);
        return;
    }
    g_ptr_array_find(*parent != NULL ? (*parent)->children : work->file->level->layers, neighbour,
                     &found);
    *place = (int)found + (index > 0);
}

static void add_layer(const Work *work, guint index)
{
    const SpLayer *model = work->plan->layers->pdata[index];
    SpLayer *layer = sp_layer_new(work->file->level, model->kind, NULL);
    SpLayer *parent = NULL;
    int place = -1;

    sp_attributes_set_all(&layer->attributes, &model->attributes);
    sp_layer_refresh(layer, NULL);
    find_place(work, index, &parent, &place);
    sp_document_apply(work->document, sp_edit_add_layer(work->file, parent, place, layer));
    work->plan->targets->pdata[index] = layer;
    g_ptr_array_add(work->notes, g_strdup_printf(_("Added the layer “%s”"), layer->settings.name));
}

/* Also paints into `painted`. Returns how many tiles fell outside the level. */
static guint64 paste_tiles(const Work *work, guint index, SpCellPoint corner, SpGrid *painted)
{
    const SpLayer *layer = work->plan->layers->pdata[index];
    SpLayer *target = work->plan->targets->pdata[index];
    const SpStamp stamp = { layer->grid, work->plan->fragment->sheets };
    SpGrid *grid = sp_grid_copy(target->grid);
    g_autoptr(GArray) runs = sp_fragment_runs(layer, corner);
    g_autoptr(GArray) inside = sp_runs_clip(runs, (SpRectangle){ 0, 0, grid->width, grid->height });

    sp_stamp_paint(&stamp, grid, &work->file->level->sheets, corner.x, corner.y);
    sp_document_apply(work->document, sp_edit_set_cells(work->file, target, grid));
    sp_runs_set(inside, painted, 1);
    return sp_runs_area(runs) - sp_runs_area(inside);
}

/* What was cut and comes back is the same objects, so that links to them hold again. */
static bool is_coming_back(const Work *work, const GPtrArray *originals)
{
    const char *source = sp_attributes_get(&work->plan->fragment->attributes, SP_FRAGMENT_CUT_FROM);

    for (guint i = 0; i < originals->len; i++) {
        const SpPlacement *placement = originals->pdata[i];
        if (sp_level_find(work->file->level, placement->id) != NULL)
            return false;
    }
    return g_strcmp0(source, work->file->name) == 0;
}

SpPlacement *sp_pasting_adapt(const SpPasting *pasting, const SpPlacement *placement,
                              SpSurroundings around)
{
    SpPlacement *copy = sp_placement_copy(placement);

    if (sp_level_is_board(pasting->fragment) != sp_level_is_board(around.level))
        sp_placement_remeasure(copy, around.catalog, &pasting->fragment->settings,
                               &around.level->settings);
    return copy;
}

/* In the order of the plan's layers. */
static GPtrArray *make_copies(const Work *work, SpPoint corner)
{
    g_autoptr(GPtrArray) originals =
        g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);
    SpSurroundings around = { work->file->level, work->catalog };

    for (guint i = 0; i < work->plan->layers->len; i++) {
        const GPtrArray *own = ((const SpLayer *)work->plan->layers->pdata[i])->placements;
        for (guint j = 0; own != NULL && j < own->len; j++)
            g_ptr_array_add(originals, sp_pasting_adapt(work->plan, own->pdata[j], around));
    }
    if (!is_coming_back(work, originals))
        return sp_copy_placements(work->catalog, work->file->level, originals, corner);

    GPtrArray *copies = g_ptr_array_sized_new(originals->len);
    for (guint i = 0; i < originals->len; i++)
        g_ptr_array_add(copies, sp_copy_one(originals->pdata[i], around, corner));
    return copies;
}

static GPtrArray *paste_placements(const Work *work, SpPoint corner)
{
    GPtrArray *copies = make_copies(work, corner);
    guint dropped = sp_copy_drop_loose_links(work->catalog, work->file->level, copies);
    guint next = 0;

    if (dropped > 0)
        g_ptr_array_add(
            work->notes,
            g_strdup_printf(P_("Dropped %u link to an object that this level lacks",
                               "Dropped %u links to objects that this level lacks", dropped),
                            dropped));
    for (guint i = 0; i < work->plan->layers->len; i++) {
        const SpLayer *layer = work->plan->layers->pdata[i];
        g_autoptr(GPtrArray) share = g_ptr_array_new();

        if (layer->placements == NULL)
            continue;
        while (share->len < layer->placements->len)
            g_ptr_array_add(share, copies->pdata[next++]);
        sp_document_apply(work->document,
                          sp_edit_add_placements(work->file, work->plan->targets->pdata[i], share));
    }
    return copies;
}

/* Names the first Def or tileset that is missing; Problems lists them all. */
static void note_missing(const Work *work, const GPtrArray *copies)
{
    const SpSheetNames *sheets = &work->plan->fragment->sheets;
    const char *missing = NULL;

    for (guint i = 0; missing == NULL && i < copies->len; i++) {
        const SpPlacement *copy = copies->pdata[i];
        if (sp_catalog_find_type(work->catalog, copy->type) == NULL)
            missing = copy->type;
    }
    for (guint sheet = 1; missing == NULL && sheet <= sheets->count; sheet++) {
        if (sp_catalog_find_tileset(work->catalog, sheets->names[sheet]) == NULL)
            missing = sheets->names[sheet];
    }
    if (missing != NULL)
        g_ptr_array_add(
            work->notes,
            g_strdup_printf(_("“%s” is missing here and shows as a placeholder"), missing));
}

SpGrid *sp_pasting_apply(const SpPasting *pasting, SpToolbox *toolbox, SpPoint corner)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_null_terminated(0, g_free, true);
    Work work = { pasting, sp_level_view_document(view), sp_level_view_file(view),
                  sp_level_view_catalog(view), notes };
    const SpLevel *level = work.file->level;
    g_autoptr(SpGrid) painted =
        sp_grid_new((int)level->settings.width, (int)level->settings.height);
    guint64 outside = 0;

    for (guint i = 0; i < pasting->layers->len; i++) {
        if (pasting->targets->pdata[i] == NULL)
            add_layer(&work, i);
        if (((const SpLayer *)pasting->layers->pdata[i])->kind == SP_LAYER_TILES)
            outside += paste_tiles(&work, i, sp_cells_at(level, NULL, corner), painted);
    }
    if (outside > 0)
        g_ptr_array_add(notes,
                        g_strdup_printf(P_("%" PRIu64 " tile fell outside the level",
                                           "%" PRIu64 " tiles fell outside the level", outside),
                                        outside));

    g_autoptr(GPtrArray) copies = paste_placements(&work, corner);
    sp_level_view_select(view, copies);
    sp_clashes_settle(toolbox);
    note_missing(&work, copies);
    if (notes->len > 0) {
        g_autofree char *message = g_strjoinv(". ", (char **)notes->pdata);
        sp_toolbox_say(toolbox, "%s", message);
    }
    return sp_grid_count(painted) > 0 ? g_steal_pointer(&painted) : NULL;
}
