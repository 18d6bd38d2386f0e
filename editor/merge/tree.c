#include "merge/tree.h"

#include "base/words.h"
#include "format/tree_builder.h"
#include "merge/def_tiles.h"
#include "merge/lines.h"
#include "merge/node_match.h"

static const SpElement *any_of(const SpElement *const versions[SP_VERSIONS])
{
    return versions[SP_OURS] != NULL ? versions[SP_OURS] : versions[SP_THEIRS];
}

static char *describe(const char *outer, const SpElement *node)
{
    if (node->kind != SP_NODE_ELEMENT)
        return sp_place_join(outer,
                             node->kind == SP_NODE_COMMENT ? _("a comment") : _("some text"));
    if (g_str_equal(node->name, SP_FRAMES_NODE))
        return g_strdup(outer);

    const char *noun = sp_element_is(node, "on")           ? _("handler")
                       : sp_element_is(node, "var")        ? _("variable")
                       : sp_element_is(node, "object-def") ? _("Def")
                                                           : node->name;
    const char *key = sp_node_key_attribute(node);
    g_autofree char *name =
        key != NULL ? g_strdup_printf("%s \"%s\"", noun, sp_element_get(node, key)) : NULL;
    return sp_place_join(outer, name != NULL ? name : noun);
}

/* Such an element only holds values, and is left out while it has none. */
static bool is_holder(const SpElement *node)
{
    return sp_element_is(node, "defaults") || sp_element_is(node, "reset") ||
           sp_element_is(node, "vars") || sp_element_is(node, "tile") ||
           g_str_equal(node->name, SP_FRAMES_NODE) ||
           (sp_element_is(node, "animations") && node->attributes.count == 0);
}

static bool holds_nothing(const SpElement *node)
{
    return node->children->len == 0 &&
           node->attributes.count == (sp_node_key_attribute(node) != NULL ? 1 : 0);
}

/* Stands in for a holder that one side left out. */
static SpElement *empty_like(const SpElement *node)
{
    SpElement *empty = sp_element_new(node->name);
    const char *key = sp_node_key_attribute(node);

    if (key != NULL)
        sp_element_set(empty, key, sp_element_get(node, key));
    return empty;
}

static SpElement *merge_with_deleted(SpPass *pass, const char *place,
                                     const SpElement *const versions[SP_VERSIONS])
{
    SpVersion keeper = versions[SP_OURS] != NULL ? SP_OURS : SP_THEIRS;
    const SpElement *kept = versions[keeper];

    if (!is_holder(kept) || !is_holder(versions[SP_BASE])) {
        bool stays = sp_pass_conflict_deleted(pass, place, keeper, _("changed")) == keeper;
        return stays ? sp_element_copy(kept) : NULL;
    }

    g_autoptr(SpElement) empty = empty_like(kept);
    const SpElement *filled[SP_VERSIONS] = { versions[SP_BASE], empty, empty };
    filled[keeper] = kept;
    g_autoptr(SpElement) merged = sp_merge_elements(pass, place, filled);
    return holds_nothing(merged) ? NULL : g_steal_pointer(&merged);
}

/* NULL if it goes. */
static SpElement *merge_node(SpPass *pass, const char *outer,
                             const SpElement *const versions[SP_VERSIONS])
{
    const SpElement *ours = versions[SP_OURS];
    const SpElement *theirs = versions[SP_THEIRS];

    if (sp_node_equal(ours, versions[SP_BASE]))
        return theirs != NULL ? sp_element_copy(theirs) : NULL;
    if (sp_node_equal(theirs, versions[SP_BASE]) || sp_node_equal(theirs, ours))
        return ours != NULL ? sp_element_copy(ours) : NULL;

    g_autofree char *place = describe(outer, any_of(versions));
    if (ours == NULL || theirs == NULL)
        return merge_with_deleted(pass, place, versions);
    if (ours->kind == SP_NODE_ELEMENT)
        return sp_merge_elements(pass, place, versions);
    return sp_element_copy(versions[sp_pass_conflict(pass, place, ours->text, theirs->text)]);
}

GPtrArray *sp_merge_nodes(SpPass *pass, const char *place,
                          const GPtrArray *const lists[SP_VERSIONS])
{
    g_auto(SpNodeMatches) matches = sp_match_nodes(lists);
    GPtrArray *merged = NULL;

    for (guint i = 0; i < matches.all->len; i++) {
        SpNodeMatch *match = matches.all->pdata[i];
        match->merged = merge_node(pass, place, match->versions);
        match->member.list = match->merged != NULL ? matches.all : NULL;
    }
    g_autoptr(GPtrArray) order = sp_merge_order(matches.lists, matches.all, SP_BASE);
    for (guint i = 0; i < order->len; i++)
        sp_nodes_append(&merged, sp_element_ref(((SpNodeMatch *)order->pdata[i])->merged));
    return merged;
}

/* The children, with all from the first <frame> to the last put into one node. */
static GPtrArray *bundle_frames(const SpElement *element)
{
    GPtrArray *bundled = sp_nodes_new();
    SpElement *frames = NULL;
    guint end = element != NULL ? element->children->len : 0;

    while (end > 0 && !sp_element_is(element->children->pdata[end - 1], "frame"))
        end--;
    for (guint i = 0; element != NULL && i < element->children->len; i++) {
        SpElement *child = element->children->pdata[i];
        if (frames == NULL && sp_element_is(child, "frame")) {
            frames = sp_element_new(SP_FRAMES_NODE);
            g_ptr_array_add(bundled, frames);
        }
        g_ptr_array_add(frames != NULL && i < end ? frames->children : bundled,
                        sp_element_ref(child));
    }
    return bundled;
}

static void append_copies(SpElement *parent, const GPtrArray *nodes, int first, int end)
{
    for (int i = first; i < end; i++)
        g_ptr_array_add(parent->children, sp_element_copy(nodes->pdata[i]));
}

static void merge_keyed_children(SpPass *pass, const char *place,
                                 const SpElement *const versions[SP_VERSIONS], SpElement *merged)
{
    g_autoptr(GPtrArray) base = bundle_frames(versions[SP_BASE]);
    g_autoptr(GPtrArray) ours = bundle_frames(versions[SP_OURS]);
    g_autoptr(GPtrArray) theirs = bundle_frames(versions[SP_THEIRS]);
    g_autoptr(GPtrArray) children =
        sp_merge_nodes(pass, place, (const GPtrArray *[]){ base, ours, theirs });

    for (guint i = 0; children != NULL && i < children->len; i++) {
        const SpElement *child = children->pdata[i];
        if (g_str_equal(child->name, SP_FRAMES_NODE))
            append_copies(merged, child->children, 0, (int)child->children->len);
        else
            g_ptr_array_add(merged->children, sp_element_ref(child));
    }
}

/* For children whose order is their meaning. */
static void merge_sequence(SpPass *pass, const char *place, const char *noun,
                           const SpElement *const versions[SP_VERSIONS], SpElement *merged)
{
    GPtrArray *texts[SP_VERSIONS];

    for (int version = 0; version < SP_VERSIONS; version++) {
        texts[version] = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; versions[version] != NULL && i < versions[version]->children->len; i++)
            g_ptr_array_add(texts[version], sp_node_to_text(versions[version]->children->pdata[i]));
    }
    g_autoptr(GArray) stretches = sp_merge_sequences(pass, place, noun, texts);
    for (guint i = 0; i < stretches->len; i++) {
        SpStretch stretch = g_array_index(stretches, SpStretch, i);
        if (stretch.first < stretch.end)
            append_copies(merged, versions[stretch.version]->children, stretch.first, stretch.end);
    }
    for (int version = 0; version < SP_VERSIONS; version++)
        g_ptr_array_unref(texts[version]);
}

static bool holds_only_text(const SpElement *element)
{
    return element == NULL || element->children->len == 0 ||
           (element->children->len == 1 &&
            ((SpElement *)element->children->pdata[0])->kind == SP_NODE_TEXT);
}

static void merge_text(SpPass *pass, const char *place,
                       const SpElement *const versions[SP_VERSIONS], SpElement *merged)
{
    g_autofree char *base = versions[SP_BASE] != NULL ? sp_element_text(versions[SP_BASE]) : NULL;
    g_autofree char *ours = sp_element_text(versions[SP_OURS]);
    g_autofree char *theirs = sp_element_text(versions[SP_THEIRS]);
    g_autofree char *text =
        sp_merge_lines(pass, place, (const char *[]){ base != NULL ? base : "", ours, theirs });

    if (*text != '\0')
        g_ptr_array_add(merged->children, sp_element_new_node(SP_NODE_TEXT, NULL, text));
}

static void merge_children(SpPass *pass, const char *place,
                           const SpElement *const versions[SP_VERSIONS], SpElement *merged)
{
    bool only_text = true;
    bool any_text = false;

    for (int i = 0; i < SP_VERSIONS; i++) {
        only_text = only_text && holds_only_text(versions[i]);
        any_text = any_text || (versions[i] != NULL && !sp_element_has_no_text(versions[i]));
    }
    /* Half of each of two recordings is no recording. */
    bool is_recording = sp_element_is(merged, "keys") || sp_element_is(merged, "path");
    if (g_str_equal(merged->name, SP_FRAMES_NODE))
        merge_sequence(pass, place, _("frame"), versions, merged);
    else if (only_text && !is_recording)
        merge_text(pass, place, versions, merged);
    else if (any_text)
        merge_sequence(pass, place, _("part"), versions, merged);
    else
        merge_keyed_children(pass, place, versions, merged);
}

SpElement *sp_merge_elements(SpPass *pass, const char *place,
                             const SpElement *const versions[SP_VERSIONS])
{
    const SpElement *base = versions[SP_BASE];
    const SpElement *ours = versions[SP_OURS];
    const SpAttributes *attributes[SP_VERSIONS] = { base != NULL ? &base->attributes : NULL,
                                                    &ours->attributes,
                                                    &versions[SP_THEIRS]->attributes };
    SpElement *merged = sp_element_is(ours, "tiles") ? sp_merge_def_tiles(pass, versions) : NULL;
    if (merged != NULL)
        return merged;

    merged = sp_element_new(ours->name);
    merged->attributes = sp_merge_attributes(pass, place, attributes);
    merge_children(pass, place, versions, merged);
    return merged;
}
