#include "tools/fragments/clipboard.h"

#include "base/words.h"
#include "tools/fragments/pasting.h"
#include "tools/target.h"
#include "tools/tiles/cells.h"
#include "tools/tool.h"

static SpDocument *document_of(const SpToolbox *toolbox)
{
    return sp_level_view_document(sp_toolbox_view(toolbox));
}

static void settle(SpToolbox *toolbox)
{
    sp_toolbox_cancel(toolbox);
    sp_document_finish_input(document_of(toolbox));
}

static SpLevel *take(SpToolbox *toolbox, SpReach reach, GPtrArray *sources)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);

    settle(toolbox);
    SpLevel *fragment = sp_fragment_take(view, reach, sources);
    if (fragment != NULL)
        return fragment;
    if (sp_level_view_cells(view) == NULL)
        sp_toolbox_say(toolbox, "Select some objects or tiles first");
    else if (reach == SP_REACH_SELECTION)
        sp_toolbox_say(toolbox, "The current layer has no tiles in the selected cells");
    else
        sp_toolbox_say(toolbox, "No unlocked layer has anything in the selected cells");
    return NULL;
}

char *sp_clipboard_copy(SpToolbox *toolbox, SpReach reach)
{
    g_autoptr(SpLevel) fragment = take(toolbox, reach, NULL);
    return fragment != NULL ? sp_fragment_format(fragment) : NULL;
}

/* Takes `sources`. */
static SpPasting plan_for_sources(const SpLevel *fragment, GPtrArray *sources)
{
    return (SpPasting){ fragment, sp_fragment_layers(fragment), sources };
}

static bool is_refused(SpToolbox *toolbox, const SpPasting *pasting)
{
    g_autofree char *objection = sp_pasting_objection(pasting, sp_toolbox_file(toolbox)->level);

    if (objection != NULL)
        sp_toolbox_say(toolbox, "%s", objection);
    return objection != NULL;
}

static SpEdit *erase_taken_tiles(SpFile *file, SpLayer *source, const SpLayer *taken,
                                 SpCellPoint corner)
{
    SpGrid *grid = sp_grid_copy(source->grid);
    g_autoptr(GArray) runs = sp_fragment_runs(taken, corner);

    sp_runs_set(runs, grid, 0);
    return sp_edit_set_cells(file, source, grid);
}

/* A fragment lists the placements that it took in the order of their layer. */
static SpEdit *remove_taken_placements(SpFile *file, const SpLayer *source, const GPtrArray *taken)
{
    g_autoptr(GPtrArray) originals = g_ptr_array_new();

    for (guint i = 0; i < source->placements->len && originals->len < taken->len; i++) {
        SpPlacement *placement = source->placements->pdata[i];
        const SpPlacement *next = taken->pdata[originals->len];

        if (g_str_equal(placement->id, next->id) && placement->line == next->line)
            g_ptr_array_add(originals, placement);
    }
    return sp_edit_remove_placements(file, originals);
}

char *sp_clipboard_cut(SpToolbox *toolbox, SpReach reach)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_autoptr(SpLevel) fragment = take(toolbox, reach, sources);
    if (fragment == NULL)
        return NULL;
    g_auto(SpPasting) taken = plan_for_sources(fragment, g_steal_pointer(&sources));
    if (is_refused(toolbox, &taken))
        return NULL;

    SpDocument *document = document_of(toolbox);
    SpFile *file = sp_toolbox_file(toolbox);
    SpCellPoint corner = sp_cells_at(file->level, NULL, sp_fragment_source(fragment, file->level));

    sp_document_begin(document, _("Cut"));
    for (guint i = 0; i < taken.layers->len; i++) {
        const SpLayer *layer = taken.layers->pdata[i];
        SpLayer *source = taken.targets->pdata[i];

        sp_document_apply(document, layer->kind == SP_LAYER_TILES
                                        ? erase_taken_tiles(file, source, layer, corner)
                                        : remove_taken_placements(file, source, layer->placements));
    }
    sp_document_commit(document);
    sp_level_view_select_cells(sp_toolbox_view(toolbox), NULL);
    sp_attributes_set(&fragment->attributes, SP_FRAGMENT_CUT_FROM, file->name);
    return sp_fragment_format(fragment);
}

static SpLevel *parse(SpToolbox *toolbox, const char *text)
{
    g_autoptr(GError) error = NULL;
    SpLevel *fragment = sp_fragment_parse(text != NULL ? text : "", &error);

    if (fragment == NULL)
        sp_toolbox_say(toolbox, "%s", sp_error_cause(error));
    return fragment;
}

void sp_clipboard_paste(SpToolbox *toolbox, const char *text)
{
    SpLevel *fragment = parse(toolbox, text);

    if (fragment != NULL)
        sp_toolbox_arm_fragment(toolbox, fragment, NULL);
}

static void put_down(SpToolbox *toolbox, const SpPasting *pasting, SpPoint corner, const char *step)
{
    if (is_refused(toolbox, pasting))
        return;
    sp_toolbox_drop_fragment(toolbox);
    sp_document_begin(document_of(toolbox), step);
    SpGrid *cells = sp_pasting_apply(pasting, toolbox, corner);
    sp_document_commit(document_of(toolbox));
    sp_level_view_select_cells(sp_toolbox_view(toolbox), cells);
}

void sp_clipboard_paste_in_place(SpToolbox *toolbox, const char *text)
{
    g_autoptr(SpLevel) fragment = parse(toolbox, text);
    if (fragment == NULL)
        return;

    settle(toolbox);
    g_auto(SpPasting) pasting = sp_pasting_plan(sp_toolbox_view(toolbox), fragment);
    put_down(toolbox, &pasting, sp_fragment_source(fragment, sp_toolbox_file(toolbox)->level),
             _("Paste in place"));
}

/* To the right if it fits in the level there, or else below, to the left or above. */
static SpPoint find_room_for_duplicate(const SpLevel *level, const SpLevel *fragment)
{
    SpCellPoint corner = sp_cells_at(level, NULL, sp_fragment_source(fragment, level));
    SpRectangle original = { corner.x, corner.y, (int)fragment->settings.width,
                             (int)fragment->settings.height };
    SpRectangle shown = sp_cells_clip(level, original);
    bool goes_beside = sp_fragment_goes_by_cells(fragment, level);
    int across = goes_beside ? original.width : 1;
    int down = goes_beside ? original.height : 1;
    const SpCellPoint moves[] = { { across, 0 }, { 0, down }, { -across, 0 }, { 0, -down } };
    SpCellPoint move = moves[0];

    for (guint i = G_N_ELEMENTS(moves); i-- > 0;) {
        SpRectangle inside =
            sp_cells_clip(level, (SpRectangle){ corner.x + moves[i].x, corner.y + moves[i].y,
                                                original.width, original.height });
        if (inside.width >= shown.width && inside.height >= shown.height)
            move = moves[i];
    }
    SpBox box =
        sp_cells_box(level, NULL, (SpRectangle){ corner.x + move.x, corner.y + move.y, 1, 1 });
    return (SpPoint){ box.left, box.top };
}

void sp_duplicate_selection(SpToolbox *toolbox)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    g_autoptr(SpLevel) fragment = take(toolbox, SP_REACH_SELECTION, sources);
    if (fragment == NULL)
        return;

    g_auto(SpPasting) pasting = plan_for_sources(fragment, g_steal_pointer(&sources));
    put_down(toolbox, &pasting, find_room_for_duplicate(sp_toolbox_file(toolbox)->level, fragment),
             _("Duplicate"));
}
