#include "merge/merge.h"

#include "base/files.h"
#include "base/room.h"
#include "base/words.h"
#include "format/level_file.h"
#include "format/sax.h"
#include "format/source.h"
#include "format/xml.h"
#include "merge/ancestors.h"
#include "merge/level.h"
#include "merge/lines.h"
#include "merge/markers.h"
#include "merge/tree.h"

#include <string.h>

#define TEXT_COPIES 10 /* roughly what merging by lines and marking take, of one version */

struct SpMerge {
    GPtrArray *conflicts;
    GBytes *resolved[2]; /* by SpMergeSide */
    SpMarking marking;
};

/* The three versions, read in one of three ways. Only the base may be missing. */
typedef struct {
    const char *path;
    const char *root; /* the element of one of our documents; NULL for any other text */
    SpLevel *levels[SP_VERSIONS];
    SpElement *trees[SP_VERSIONS];
    char *texts[SP_VERSIONS];
} Inputs;

static void clear_inputs(Inputs *inputs)
{
    for (int i = 0; i < SP_VERSIONS; i++) {
        sp_level_free(inputs->levels[i]);
        sp_element_unref(inputs->trees[i]);
        g_free(inputs->texts[i]);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, clear_inputs)

typedef struct {
    const char *name;
    bool has_format;
} Root;

static bool note_root(void *data, const char *name, const SpAttributes *attributes, int line,
                      GError **error)
{
    *(Root *)data = (Root){ name, sp_attributes_get(attributes, "format") != NULL };
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the rest is not needed");
}

static bool ignore_close(void *data, GError **error)
{
    return true;
}

static void ignore_node(void *data, SpNodeKind kind, const char *name, const char *text, int line)
{
}

/* NULL unless it is one of our documents. Other programs have a <layout> and a <tileset> too, and
 * writing those anew would drop their <!DOCTYPE>. */
static const char *find_root(GBytes *bytes)
{
    static const char *const ours[] = { "layout", "object-def", "game", "tileset",
                                        "replay", "font",       NULL };
    static const SpSaxHandler handler = { note_root, ignore_close, ignore_node };
    g_autoptr(GError) stop = NULL;
    Root root = { 0 };
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    sp_sax_parse(bytes, NULL, &handler, &root, &stop);
    if (root.name == NULL || !g_strv_contains(ours, root.name))
        return NULL;
    return root.has_format || g_strstr_len(data, (gssize)size, "<!DOCTYPE") == NULL ? root.name
                                                                                    : NULL;
}

/* Text stays in its own encoding, but for UTF-16, whose lines cannot be told apart as bytes. */
static char *read_text(const char *path, GBytes *bytes, GError **error)
{
    bool is_utf8 = false;
    g_autoptr(GBytes) prepared = sp_source_prepare(bytes, path, &is_utf8, error);
    if (prepared == NULL)
        return NULL;

    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > 0 && memchr(data, '\0', size) != NULL && sp_path_has_ending(path, ".lua"))
        data = g_bytes_get_data(prepared, &size);
    if (size > 0 && memchr(data, '\0', size) != NULL) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                "it holds a zero byte, so it cannot be merged as text; choose one side");
        return NULL;
    }
    return g_strndup(size > 0 ? data : "", size);
}

static bool read_version(Inputs *inputs, SpVersion version, GBytes *bytes, GError **error)
{
    if (inputs->root == NULL) {
        inputs->texts[version] = read_text(inputs->path, bytes, error);
        return inputs->texts[version] != NULL;
    }
    if (g_str_equal(inputs->root, "layout")) {
        inputs->levels[version] = sp_level_parse(bytes, inputs->path, error);
        return inputs->levels[version] != NULL;
    }
    SpElement *tree = inputs->trees[version] = sp_xml_parse(bytes, inputs->path, error);
    return tree != NULL && (sp_xml_check_root(inputs->root, tree->name, &tree->attributes, error) ||
                            sp_error_locate(error, (SpSource){ inputs->path, tree->line }));
}

static bool read_inputs(Inputs *inputs, GBytes *const bytes[SP_VERSIONS], GError **error)
{
    const char *const names[SP_VERSIONS] = { _("the common ancestor"), _("our version"),
                                             _("their version") };

    if (sp_path_has_ending(inputs->path, ".itm"))
        inputs->root = "layout";
    for (int i = 0; i < SP_VERSIONS && !sp_path_has_ending(inputs->path, ".lua"); i++) {
        if (inputs->root == NULL && bytes[i] != NULL)
            inputs->root = find_root(bytes[i]);
    }
    for (SpVersion version = SP_BASE; version < SP_VERSIONS; version++) {
        g_autoptr(GError) failure = NULL;
        if (bytes[version] != NULL && !read_version(inputs, version, bytes[version], &failure))
            return sp_fail(error, SP_ERROR_INPUT,
                           (SpSource){ inputs->path, sp_error_source(failure).line },
                           "%s cannot be read: %s", names[version], sp_error_cause(failure));
    }
    return true;
}

static GBytes *merge_trees(SpPass *pass, SpElement *const trees[SP_VERSIONS])
{
    const GPtrArray *before[SP_VERSIONS];
    const GPtrArray *after[SP_VERSIONS];
    g_autoptr(SpElement) root = sp_merge_elements(pass, "", (const SpElement *const *)trees);

    for (int i = 0; i < SP_VERSIONS; i++) {
        before[i] = trees[i] != NULL ? trees[i]->before : NULL;
        after[i] = trees[i] != NULL ? trees[i]->after : NULL;
    }
    root->before = sp_merge_nodes(pass, "", before);
    root->after = sp_merge_nodes(pass, "", after);
    return sp_xml_write(root);
}

static bool is_well_formed(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(SpElement) root = sp_xml_parse(bytes, NULL, NULL);
    return root != NULL;
}

static GBytes *merge_texts(SpPass *pass, char *const texts[SP_VERSIONS])
{
    const char *base = texts[SP_BASE] != NULL ? texts[SP_BASE] : "";
    g_autofree char *merged =
        sp_merge_lines(pass, "", (const char *[]){ base, texts[SP_OURS], texts[SP_THEIRS] });
    const char *result = merged;

    if (is_well_formed(texts[SP_OURS]) && is_well_formed(texts[SP_THEIRS]) &&
        !is_well_formed(merged))
        result =
            texts[sp_pass_conflict(pass, _("the nesting of elements"), _("changed"), _("changed"))];
    return g_bytes_new(result, strlen(result));
}

static GBytes *run_pass(SpPass *pass, const Inputs *inputs, GError **error)
{
    if (inputs->root == NULL)
        return merge_texts(pass, inputs->texts);
    if (inputs->trees[SP_OURS] != NULL)
        return merge_trees(pass, inputs->trees);

    g_autoptr(SpLevel) level = sp_merge_levels(pass, (const SpLevel *const *)inputs->levels, error);
    if (level == NULL) {
        sp_error_locate(error, (SpSource){ inputs->path, 0 });
        return NULL;
    }
    return sp_level_serialize(level);
}

static SpMerge *new_clean(GBytes *result)
{
    SpMerge *merge = g_new(SpMerge, 1);

    *merge = (SpMerge){ g_ptr_array_new(), { g_bytes_ref(result), g_bytes_ref(result) } };
    return merge;
}

static SpMerge *merge_inputs(const Inputs *inputs, GError **error)
{
    g_auto(SpPass) first = sp_pass_new(SP_OURS);
    g_autoptr(GBytes) ours = run_pass(&first, inputs, error);
    if (ours == NULL || first.conflicts->len == 0)
        return ours != NULL ? new_clean(ours) : NULL;

    g_auto(SpPass) second = sp_pass_new(SP_THEIRS);
    g_autoptr(GBytes) theirs = run_pass(&second, inputs, error);
    /* A conflict may lie wholly in something that is cut off or deleted. */
    if (theirs == NULL || g_bytes_equal(ours, theirs))
        return theirs != NULL ? new_clean(theirs) : NULL;

    SpMerge *merge = g_new(SpMerge, 1);
    SpMarking marking = inputs->root != NULL ? SP_MARK_ELEMENTS : SP_MARK_LINES;
    *merge = (SpMerge){ g_steal_pointer(&first.conflicts),
                        { g_steal_pointer(&ours), g_steal_pointer(&theirs) },
                        first.entangled || second.entangled ? SP_MARK_ONCE : marking };
    return merge;
}

static GBytes *write_version(const Inputs *inputs, SpVersion version)
{
    if (inputs->levels[version] != NULL)
        return sp_level_serialize(inputs->levels[version]);
    if (inputs->trees[version] != NULL)
        return sp_xml_write(inputs->trees[version]);
    return g_bytes_new(inputs->texts[version], strlen(inputs->texts[version]));
}

static SpMerge *merge_disputed(const char *path, GBytes *base, GBytes *ours, GBytes *theirs,
                               GError **error)
{
    g_autoptr(GBytes) for_ours = sp_ancestors_merge(path, base, ours, theirs, SP_MERGE_OURS, error);
    g_autoptr(GBytes) for_theirs =
        for_ours != NULL ? sp_ancestors_merge(path, base, ours, theirs, SP_MERGE_THEIRS, error)
                         : NULL;
    if (for_theirs == NULL)
        return NULL;

    /* Either may be one side's own bytes, which need not be canonical. */
    GBytes *const settled[SP_VERSIONS] = { NULL, for_ours, for_theirs };
    g_auto(Inputs) inputs = { .path = path };
    if (!read_inputs(&inputs, settled, error))
        return NULL;
    g_autoptr(GBytes) our_text = write_version(&inputs, SP_OURS);
    g_autoptr(GBytes) their_text = write_version(&inputs, SP_THEIRS);
    if (g_bytes_equal(our_text, their_text))
        return new_clean(our_text);

    /* With no ancestor, every value that differs is named; what only one side has is not. */
    g_auto(SpPass) pass = sp_pass_new(SP_OURS);
    if (inputs.root != NULL)
        g_bytes_unref(run_pass(&pass, &inputs, NULL));
    if (pass.conflicts->len == 0)
        sp_pass_conflict(&pass, _("what two earlier merges settled differently"), _("changed"),
                         _("changed"));

    SpMerge *merge = g_new(SpMerge, 1);
    SpMarking marking = inputs.root != NULL ? SP_MARK_ELEMENTS : SP_MARK_LINES;
    *merge = (SpMerge){ g_steal_pointer(&pass.conflicts),
                        { g_steal_pointer(&our_text), g_steal_pointer(&their_text) },
                        pass.entangled ? SP_MARK_ONCE : marking };
    return merge;
}

SpMerge *sp_merge(const char *path, GBytes *base, GBytes *ours, GBytes *theirs, GError **error)
{
    if (g_bytes_equal(ours, theirs) || (base != NULL && g_bytes_equal(base, theirs)))
        return new_clean(ours);
    if (base != NULL && g_bytes_equal(base, ours))
        return new_clean(theirs);
    if (base != NULL && sp_ancestor_is_disputed(base))
        return merge_disputed(path, base, ours, theirs, error);

    GBytes *const bytes[SP_VERSIONS] = { base != NULL && g_bytes_get_size(base) > 0 ? base : NULL,
                                         ours, theirs };
    g_auto(Inputs) inputs = { .path = path };
    return read_inputs(&inputs, bytes, error) ? merge_inputs(&inputs, error) : NULL;
}

GBytes *sp_merge_mark_unreadable(GBytes *base, GBytes *ours, GBytes *theirs)
{
    GBytes *const bytes[SP_VERSIONS] = { base, ours, theirs };
    g_auto(Inputs) inputs = { 0 };

    for (int i = 0; i < SP_VERSIONS; i++) {
        gsize size = 0;
        const char *data = g_bytes_get_data(bytes[i], &size);

        if (size > 0 && (memchr(data, '\0', size) != NULL || !sp_has_room(TEXT_COPIES * size)))
            return NULL;
        inputs.texts[i] = g_strndup(size > 0 ? data : "", size);
    }

    g_auto(SpPass) pass = sp_pass_new(SP_THEIRS);
    g_autofree char *text = sp_merge_lines(&pass, "", (const char *const *)inputs.texts);
    g_autoptr(GBytes) merged = g_bytes_new_static(text, strlen(text));
    return sp_mark_differences(ours, merged, SP_MARK_LINES);
}

void sp_merge_free(SpMerge *merge)
{
    if (merge == NULL)
        return;
    g_ptr_array_unref(merge->conflicts);
    g_bytes_unref(merge->resolved[SP_MERGE_OURS]);
    g_bytes_unref(merge->resolved[SP_MERGE_THEIRS]);
    g_free(merge);
}

const GPtrArray *sp_merge_conflicts(const SpMerge *merge)
{
    return merge->conflicts;
}

GBytes *sp_merge_resolved(const SpMerge *merge, SpMergeSide side)
{
    return g_bytes_ref(merge->resolved[side]);
}

GBytes *sp_merge_marked(const SpMerge *merge)
{
    if (merge->conflicts->len == 0)
        return sp_merge_resolved(merge, SP_MERGE_OURS);
    return sp_mark_differences(merge->resolved[SP_MERGE_OURS], merge->resolved[SP_MERGE_THEIRS],
                               merge->marking);
}
