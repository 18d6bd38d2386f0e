#include "base/words.h"
#include "format/level_file.h"
#include "format/placement_xml.h"
#include "format/sax.h"
#include "format/tiles_xml.h"
#include "format/tree_builder.h"
#include "format/xml.h"

#include <string.h>

typedef struct {
    const char *path;
    SpLevel *level;
    SpLayer *layer;         /* the innermost open one, or NULL */
    SpPlacement *placement; /* the open one, or NULL */
    SpTilesReader *tiles;   /* while a tile layer is open */
    bool in_row;
    SpTreeBuilder builder; /* busy inside <use>, <reset> and unknown elements */
    GPtrArray *pending;    /* nodes that wait for the next known element or end tag, or NULL */
    GPtrArray *unnamed;    /* placements that came without an id */
    SpLevelAmounts amounts;
} Reader;

static bool open_level(Reader *reader, const char *name, const SpAttributes *attributes, int line,
                       GError **error)
{
    if (!sp_xml_check_root("layout", name, attributes, error))
        return false;

    SpLevel *level = reader->level = sp_level_new(1, 1);
    sp_attributes_clear(&level->attributes);
    level->attributes = sp_attributes_copy(attributes);
    level->kept.before = g_steal_pointer(&reader->pending);
    level->line = line;
    return sp_level_refresh(level, error);
}

static bool open_layer(Reader *reader, SpLayerKind kind, const SpAttributes *attributes, int line,
                       GError **error)
{
    SpLayer *layer = sp_layer_new(reader->level, kind, NULL);

    layer->attributes = sp_attributes_copy(attributes);
    layer->kept.before = g_steal_pointer(&reader->pending);
    layer->line = line;
    layer->parent = reader->layer;
    g_ptr_array_add(layer->parent != NULL ? layer->parent->children : reader->level->layers, layer);
    reader->layer = layer;
    if (kind == SP_LAYER_TILES)
        reader->tiles = sp_tiles_reader_new(reader->level, layer, &reader->amounts);
    reader->amounts.layers++;
    reader->amounts.group_depth = sp_layer_group_depth(layer);
    return sp_level_amounts_check(reader->amounts, error) && sp_layer_refresh(layer, error);
}

static bool open_placement(Reader *reader, const SpAttributes *attributes, int line, GError **error)
{
    SpPlacement *placement = sp_placement_read(attributes, error);
    if (placement == NULL)
        return false;

    placement->kept.before = g_steal_pointer(&reader->pending);
    placement->line = line;
    placement->layer = reader->layer;
    g_ptr_array_add(reader->layer->placements, placement);
    if (placement->id == NULL) {
        placement->id = g_strdup("");
        g_ptr_array_add(reader->unnamed, placement);
    }
    reader->placement = placement;
    reader->amounts.placements++;
    return sp_level_amounts_check(reader->amounts, error);
}

static bool is_directly_in(const Reader *reader, SpLayerKind kind)
{
    SpLayerKind open = reader->layer != NULL ? reader->layer->kind : SP_LAYER_GROUP;
    return open == kind && reader->placement == NULL && !reader->in_row;
}

/* Kept as unknown, a misplaced element would be missing from the game without a word. */
static bool require_parent(const Reader *reader, const char *name, SpLayerKind kind, GError **error)
{
    return is_directly_in(reader, kind) ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   kind == SP_LAYER_GROUP ? N_("<%s> belongs directly inside <layout> or <%s>")
                                          : N_("<%s> belongs directly inside <%s>"),
                   name, sp_layer_kind_name(kind));
}

static bool on_open(void *data, const char *name, const SpAttributes *attributes, int line,
                    GError **error)
{
    Reader *reader = data;

    if (reader->level == NULL)
        return open_level(reader, name, attributes, line, error);
    if (sp_tree_builder_is_busy(&reader->builder)) {
        sp_tree_builder_open(&reader->builder, name, attributes, line);
        return true;
    }
    if (g_str_equal(name, "object"))
        return require_parent(reader, name, SP_LAYER_OBJECTS, error) &&
               open_placement(reader, attributes, line, error);
    if (g_str_equal(name, "row")) {
        reader->in_row = require_parent(reader, name, SP_LAYER_TILES, error);
        return reader->in_row &&
               sp_tiles_reader_open_row(reader->tiles, g_steal_pointer(&reader->pending),
                                        attributes, line, error);
    }
    for (SpLayerKind kind = SP_LAYER_TILES; kind <= SP_LAYER_GROUP; kind++) {
        if (is_directly_in(reader, SP_LAYER_GROUP) && g_str_equal(name, sp_layer_kind_name(kind)))
            return open_layer(reader, kind, attributes, line, error);
    }
    sp_tree_builder_open(&reader->builder, name, attributes, line);
    return true;
}

/* Takes `node`. */
static void keep(Reader *reader, SpElement *node)
{
    if (reader->in_row)
        sp_tiles_reader_add_to_row(reader->tiles, node);
    else
        sp_nodes_append(&reader->pending, node);
}

/* Takes `tree`. */
static bool close_tree(Reader *reader, SpElement *tree, GError **error)
{
    SpSource source = { reader->path, tree->line };

    if (is_directly_in(reader, SP_LAYER_TILES) && sp_element_is(tree, "use"))
        return sp_tiles_reader_add_use(reader->tiles, g_steal_pointer(&reader->pending), tree,
                                       error) ||
               sp_error_locate(error, source);
    if (reader->placement == NULL || !sp_element_is(tree, "reset")) {
        keep(reader, tree);
        return true;
    }
    if (reader->placement->reset != NULL) {
        sp_element_unref(tree);
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "this object has a second <reset>; join them into one");
    }
    reader->placement->reset = tree;
    return true;
}

static bool close_layer(Reader *reader, GError **error)
{
    bool right =
        reader->tiles == NULL || sp_tiles_reader_finish(reader->tiles, reader->path, error);

    g_clear_pointer(&reader->tiles, sp_tiles_reader_free);
    reader->layer->kept.inside = g_steal_pointer(&reader->pending);
    reader->layer = reader->layer->parent;
    return right;
}

static bool on_close(void *data, GError **error)
{
    Reader *reader = data;

    if (sp_tree_builder_is_busy(&reader->builder)) {
        SpElement *tree = sp_tree_builder_close(&reader->builder);
        return tree == NULL || close_tree(reader, tree, error);
    }
    if (reader->in_row) {
        reader->in_row = false;
    } else if (reader->placement != NULL) {
        reader->placement->kept.inside = g_steal_pointer(&reader->pending);
        reader->placement = NULL;
    } else if (reader->layer != NULL) {
        return close_layer(reader, error);
    } else {
        reader->level->kept.inside = g_steal_pointer(&reader->pending);
    }
    return true;
}

static void on_node(void *data, SpNodeKind kind, const char *name, const char *text, int line)
{
    Reader *reader = data;

    if (sp_tree_builder_is_busy(&reader->builder)) {
        sp_tree_builder_add(&reader->builder, sp_node_new_at(kind, name, text, line));
    } else if (kind != SP_NODE_TEXT) {
        keep(reader, sp_node_new_at(kind, name, text, line));
    } else if (reader->in_row) {
        sp_tiles_reader_add_cells(reader->tiles, text);
    } else if (text[strspn(text, " \t\r\n")] != '\0') {
        SpElement *stray = sp_node_new_at(kind, name, text, line);
        g_strstrip(stray->text); /* the writer gives it a line of its own */
        keep(reader, stray);
    }
}

/* Counted, not random, so that the same file always gives the same level. */
static void name_placements(SpLevel *level, const GPtrArray *unnamed)
{
    g_autoptr(GPtrArray) old_ids = g_ptr_array_new_with_free_func(g_free); /* the index has them */
    guint number = 0;

    for (guint i = 0; i < unnamed->len; i++) {
        SpPlacement *placement = unnamed->pdata[i];
        do {
            g_ptr_array_add(old_ids, placement->id);
            placement->id = g_strdup_printf("object%u", ++number);
        } while (sp_level_find(level, placement->id) != NULL);
    }
    sp_level_index_ids(level);
}

SpLevel *sp_level_parse(GBytes *bytes, const char *path, GError **error)
{
    static const SpSaxHandler handler = { on_open, on_close, on_node };
    g_autoptr(GPtrArray) unnamed = g_ptr_array_new();
    Reader reader = { .path = path, .unnamed = unnamed };

    bool right = sp_sax_parse(bytes, path, &handler, &reader, error);
    g_autoptr(SpLevel) level = reader.level;
    g_autoptr(GPtrArray) after = reader.pending;
    g_clear_pointer(&reader.tiles, sp_tiles_reader_free);
    sp_tree_builder_clear(&reader.builder);
    if (!right)
        return NULL;

    level->after = g_steal_pointer(&after);
    sp_level_index_ids(level);
    if (unnamed->len > 0)
        name_placements(level, unnamed);
    return g_steal_pointer(&level);
}
