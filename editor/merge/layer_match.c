/* Which layers are versions of one another. Layers have no ids, so a name decides. One that lost
 * its name was renamed if a layer with a new name has at least half of what it held. */
#include "merge/level_merge.h"

#include "base/words.h"

#define ALIKE 0.5

/* What speaks for a pair, besides a likeness from 0 to 1. */
#define SAME_NAME 2.0
#define SAME_GROUP 0.02
#define SAME_PLACE 0.01

typedef struct {
    const SpLayer *old, *new;
    double likeness, score;
} Pair;

typedef struct {
    SpLevelMerge *merge;
    SpVersion side;
} Matcher;

void sp_layer_match_init(SpLayerMatch *match)
{
    for (int i = 0; i < SP_VERSIONS; i++)
        match->members[i] = g_ptr_array_new();
}

void sp_layer_match_clear(SpLayerMatch *match)
{
    for (int i = 0; i < SP_VERSIONS; i++)
        g_ptr_array_unref(match->members[i]);
}

SpLayerMatch *sp_layer_match_of(SpLevelMerge *merge, const SpLayer *layer)
{
    return layer != NULL ? g_hash_table_lookup(merge->by_layer, layer) : &merge->top;
}

static const char *name_of(const SpLayer *layer)
{
    return layer != NULL && layer->settings.name != NULL ? layer->settings.name : "";
}

char *sp_layer_match_describe(const SpLayerMatch *match)
{
    const SpLayer *layer = match->versions[SP_OURS];

    if (layer == NULL)
        layer = match->versions[SP_THEIRS];
    return layer != NULL ? g_strdup_printf(_("layer \"%s\""), name_of(layer))
                         : g_strdup(_("the level"));
}

SpVersion sp_layer_match_keeper(const SpLayerMatch *match)
{
    bool ours = match->versions[SP_OURS] != NULL;

    if (match->versions[SP_BASE] == NULL || ours == (match->versions[SP_THEIRS] != NULL))
        return SP_BASE;
    return ours ? SP_OURS : SP_THEIRS;
}

static guint index_of(const SpLevel *level, const SpLayer *layer)
{
    guint index = 0;

    g_ptr_array_find(layer->parent != NULL ? layer->parent->children : level->layers, layer,
                     &index);
    return index;
}

static bool in_same_place(const Matcher *matcher, const SpLayer *old, const SpLayer *new)
{
    return g_str_equal(name_of(old->parent), name_of(new->parent)) &&
           index_of(matcher->merge->levels[SP_BASE], old) ==
               index_of(matcher->merge->levels[matcher->side], new);
}

/* The share of what `old` held that is in `new`; -1 if it held nothing. */
static double likeness(const Matcher *matcher, const SpLayer *old, const SpLayer *new)
{
    SpCellTally tally = { 0 };

    if (old->kind == SP_LAYER_TILES)
        tally = sp_cells_compare(old->grid, new->grid);
    if (old->kind == SP_LAYER_IMAGE && *old->settings.image != '\0')
        return g_str_equal(old->settings.image, new->settings.image) ? 1 : 0;
    for (guint i = 0; old->placements != NULL && i < old->placements->len; i++) {
        const SpPlacement *found = sp_level_find(matcher->merge->levels[matcher->side],
                                                 ((SpPlacement *)old->placements->pdata[i])->id);
        tally.before++;
        tally.kept += found != NULL && found->layer == new;
    }
    for (guint i = 0; old->children != NULL && i < old->children->len; i++) {
        const SpLayer *child =
            sp_layer_match_of(matcher->merge, old->children->pdata[i])->versions[matcher->side];
        tally.before++;
        tally.kept += child != NULL && child->parent == new;
    }
    return tally.before > 0 ? (double)tally.kept / (double)tally.before : -1;
}

static bool is_free(const Matcher *matcher, const SpLayer *old, const SpLayer *new)
{
    return old->kind == new->kind &&sp_layer_match_of(matcher->merge, new) ==
           NULL &&sp_layer_match_of(matcher->merge, old)->versions[matcher->side] == NULL;
}

static void join(const Matcher *matcher, SpLayerMatch *match, const SpLayer *new)
{
    match->versions[matcher->side] = new;
    g_hash_table_insert(matcher->merge->by_layer, (void *)new, match);
}

/* The one layer of this kind and name, or NULL. */
static const SpLayer *only_namesake(const GPtrArray *layers, const SpLayer *wanted)
{
    const SpLayer *found = NULL;

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind != wanted->kind || !g_str_equal(name_of(layer), name_of(wanted)))
            continue;
        if (found != NULL)
            return NULL;
        found = layer;
    }
    return found;
}

/* Whether each of two namesakes is more like some other layer, as when two swapped names. */
static bool name_misleads(const GArray *pairs, const Pair *pair)
{
    bool old_has_twin = false;
    bool new_has_twin = false;

    for (guint i = 0; pair->likeness < ALIKE && i < pairs->len; i++) {
        const Pair *other = &g_array_index(pairs, Pair, i);
        old_has_twin = old_has_twin || (other->old == pair->old && other->likeness >= ALIKE);
        new_has_twin = new_has_twin || (other->new == pair->new && other->likeness >= ALIKE);
    }
    return old_has_twin && new_has_twin;
}

/* Negative if they cannot be the same layer. */
static double score(const Matcher *matcher, const GArray *pairs, const Pair *pair)
{
    bool named = g_str_equal(name_of(pair->old), name_of(pair->new)) && !name_misleads(pairs, pair);
    bool placed = in_same_place(matcher, pair->old, pair->new);
    bool grouped = g_str_equal(name_of(pair->old->parent), name_of(pair->new->parent));

    if (!named && pair->likeness < ALIKE && !(pair->likeness < 0 && placed))
        return -1;
    return MAX(pair->likeness, 0) + (named ? SAME_NAME : 0) + (grouped ? SAME_GROUP : 0) +
           (placed ? SAME_PLACE : 0);
}

static int best_first(const void *a, const void *b)
{
    double difference = ((const Pair *)b)->score - ((const Pair *)a)->score;
    return (difference > 0) - (difference < 0);
}

/* Comparing contents is slow, so the plain cases are taken out first. */
static void match_namesakes(const Matcher *matcher, const GPtrArray *olds, const GPtrArray *news,
                            bool groups)
{
    for (guint i = 0; i < olds->len; i++) {
        const SpLayer *old = olds->pdata[i];
        const SpLayer *new = only_namesake(news, old);
        if ((old->kind == SP_LAYER_GROUP) == groups && new != NULL &&
            only_namesake(olds, old) != NULL &&likeness(matcher, old, new) >= ALIKE)
            join(matcher, sp_layer_match_of(matcher->merge, old), new);
    }
}

static void match_to_base(const Matcher *matcher, const GPtrArray *news, bool groups)
{
    g_autoptr(GPtrArray) olds = sp_level_list_layers(matcher->merge->levels[SP_BASE]);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));

    match_namesakes(matcher, olds, news, groups);
    for (guint i = 0; i < olds->len; i++) {
        for (guint j = 0; j < news->len; j++) {
            Pair pair = { olds->pdata[i], news->pdata[j] };
            if ((pair.old->kind == SP_LAYER_GROUP) != groups ||
                !is_free(matcher, pair.old, pair.new))
                continue;
            pair.likeness = likeness(matcher, pair.old, pair.new);
            g_array_append_val(pairs, pair);
        }
    }
    for (guint i = 0; i < pairs->len; i++)
        g_array_index(pairs, Pair, i).score = score(matcher, pairs, &g_array_index(pairs, Pair, i));
    g_array_sort(pairs, best_first);
    for (guint i = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);
        if (pair->score >= 0 && is_free(matcher, pair->old, pair->new))
            join(matcher, sp_layer_match_of(matcher->merge, pair->old), pair->new);
    }
}

/* Layers that both sides added under one name, in one group, are one layer. */
static SpLayerMatch *find_added(SpLevelMerge *merge, const SpLayer *theirs)
{
    for (guint i = 0; i < merge->layers->len; i++) {
        SpLayerMatch *match = merge->layers->pdata[i];
        const SpLayer *ours = match->versions[SP_OURS];
        if (match->versions[SP_BASE] == NULL && match->versions[SP_THEIRS] == NULL &&
            ours->kind == theirs->kind && g_str_equal(name_of(ours), name_of(theirs)) &&
            sp_layer_match_of(merge, ours->parent) == sp_layer_match_of(merge, theirs->parent))
            return match;
    }
    return NULL;
}

static void match_version(SpLevelMerge *merge, SpVersion version)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(merge->levels[version]);
    Matcher matcher = { merge, version };

    if (version != SP_BASE) {
        match_to_base(&matcher, layers, false);
        match_to_base(&matcher, layers, true); /* a group is known by its layers */
    }
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        SpLayerMatch *match = sp_layer_match_of(merge, layer);
        if (match == NULL && version == SP_THEIRS)
            match = find_added(merge, layer);
        if (match == NULL) {
            match = g_new0(SpLayerMatch, 1);
            match->member.key = name_of(layer);
            sp_layer_match_init(match);
            g_ptr_array_add(merge->layers, match);
        }
        join(&matcher, match, layer);
        g_ptr_array_add(sp_layer_match_of(merge, layer->parent)->members[version], match);
    }
}

void sp_level_merge_match_layers(SpLevelMerge *merge)
{
    for (SpVersion version = SP_BASE; version < SP_VERSIONS; version++)
        match_version(merge, version);
}
