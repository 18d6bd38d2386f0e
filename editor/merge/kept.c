/* What a level keeps without reading it. */
#include "format/tree_builder.h"
#include "merge/level_merge.h"
#include "merge/node_match.h"
#include "merge/tree.h"
#include "model/tiles/rows.h"

SpKept sp_merge_kept(SpPass *pass, const char *place, const SpKept *const versions[SP_VERSIONS])
{
    const GPtrArray *before[SP_VERSIONS];
    const GPtrArray *inside[SP_VERSIONS];

    for (int i = 0; i < SP_VERSIONS; i++) {
        before[i] = versions[i] != NULL ? versions[i]->before : NULL;
        inside[i] = versions[i] != NULL ? versions[i]->inside : NULL;
    }
    SpKept kept = { .before = sp_merge_nodes(pass, place, before) };
    kept.inside = sp_merge_nodes(pass, place, inside);
    return kept;
}

bool sp_kept_equal(const SpKept *a, const SpKept *b)
{
    return sp_nodes_equal(a->before, b->before) && sp_nodes_equal(a->inside, b->inside);
}

/* The index after the last element called `name`. */
static guint end_of(const GPtrArray *nodes, const char *name)
{
    guint end = nodes != NULL ? nodes->len : 0;

    while (end > 0 && !sp_element_is(nodes->pdata[end - 1], name))
        end--;
    return end;
}

/* An alias is only spelling, so it is left out of the merge and given afresh. */
static void split_notes(const SpLayer *layer, GPtrArray **uses, GPtrArray **rows)
{
    const GPtrArray *notes =
        layer != NULL && layer->tile_notes != NULL ? layer->tile_notes->children : NULL;
    guint end = end_of(notes, "use");

    *uses = sp_nodes_new();
    *rows = sp_nodes_new();
    for (guint i = 0; notes != NULL && i < notes->len; i++) {
        SpElement *node = sp_element_copy(notes->pdata[i]);
        if (sp_element_is(node, "use"))
            sp_element_set(node, "as", "");
        g_ptr_array_add(i < end ? *uses : *rows, node);
    }
}

/* Gives `use` its alias in `layer`, unless it has one or that is taken. */
static void keep_alias(SpElement *notes, SpElement *use, const SpLayer *layer)
{
    const GPtrArray *old =
        layer != NULL && layer->tile_notes != NULL ? layer->tile_notes->children : NULL;

    for (guint i = 0; old != NULL && i < old->len && *sp_element_get(use, "as") == '\0'; i++) {
        const SpElement *node = old->pdata[i];
        if (sp_element_is(node, "use") &&
            g_str_equal(sp_element_get(node, "tileset"), sp_element_get(use, "tileset")) &&
            sp_element_find(notes, "use", "as", sp_element_get(node, "as")) == NULL)
            sp_element_set(use, "as", sp_element_get(node, "as"));
    }
}

static void invent_alias(SpElement *notes, SpElement *use)
{
    g_autoptr(SpElement) others = sp_element_new("tiles");
    SpSheetNames sheets = { 0 };
    SpRowWriter writer;

    for (guint i = 0; i < notes->children->len; i++) {
        const SpElement *node = notes->children->pdata[i];
        if (!sp_element_is(node, "use"))
            continue;
        SpElement *taken = sp_element_new("use");
        sp_element_set(taken, "as", sp_element_get(node, "as"));
        g_ptr_array_add(others->children, taken);
    }
    guint sheet = sp_sheet_names_add(&sheets, sp_element_get(use, "tileset"));
    sp_row_writer_init(&writer, others, &sheets);
    sp_element_set(use, "as", writer.aliases[sheet]);
}

static void give_aliases(SpElement *notes, const SpLayerMatch *match)
{
    static const SpVersion turns[] = { SP_OURS, SP_THEIRS, SP_BASE };

    for (guint turn = 0; turn < G_N_ELEMENTS(turns); turn++) {
        for (guint i = 0; i < notes->children->len; i++) {
            if (sp_element_is(notes->children->pdata[i], "use"))
                keep_alias(notes, notes->children->pdata[i], match->versions[turns[turn]]);
        }
    }
    for (guint i = 0; i < notes->children->len; i++) {
        SpElement *node = notes->children->pdata[i];
        if (sp_element_is(node, "use") && *sp_element_get(node, "as") == '\0')
            invent_alias(notes, node);
    }
}

static void declare(SpElement *notes, const char *tileset)
{
    if (sp_element_find(notes, "use", "tileset", tileset) != NULL)
        return;

    SpElement *use = sp_element_new("use");
    sp_element_set(use, "tileset", tileset);
    sp_element_set(use, "as", "");
    g_ptr_array_add(notes->children, use);
}

/* The writer knows only notes that stand ahead of a <use> or a row. */
static void adopt(SpLayer *layer, const GPtrArray *nodes, const char *owner)
{
    guint end = end_of(nodes, owner);

    for (guint i = 0; nodes != NULL && i < nodes->len; i++)
        sp_nodes_append(i < end ? &layer->tile_notes->children : &layer->kept.inside,
                        sp_element_ref(nodes->pdata[i]));
}

void sp_merge_tile_notes(SpLevelMerge *merge, SpLayerMatch *match, const char *place,
                         const bool needed[SP_MAX_SHEETS + 1])
{
    GPtrArray *uses[SP_VERSIONS];
    GPtrArray *rows[SP_VERSIONS];
    const SpSheetNames *sheets = &merge->merged->sheets;

    for (int i = 0; i < SP_VERSIONS; i++)
        split_notes(match->versions[i], &uses[i], &rows[i]);
    g_autoptr(GPtrArray) merged_uses =
        sp_merge_nodes(merge->pass, place, (const GPtrArray *const *)uses);
    g_autoptr(GPtrArray) merged_rows =
        sp_merge_nodes(merge->pass, place, (const GPtrArray *const *)rows);
    for (int i = 0; i < SP_VERSIONS; i++) {
        g_ptr_array_unref(uses[i]);
        g_ptr_array_unref(rows[i]);
    }

    SpElement *notes = match->merged->tile_notes = sp_element_new("tiles");
    adopt(match->merged, merged_uses, "use");
    for (guint sheet = 1; sheet <= sheets->count; sheet++) {
        if (needed[sheet])
            declare(notes, sheets->names[sheet]);
    }
    give_aliases(notes, match);
    adopt(match->merged, merged_rows, "row");
}
