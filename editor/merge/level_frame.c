/* The size of a merged level. Each of its four edges is a value of its own. */
#include "base/text.h"
#include "base/words.h"
#include "merge/level_merge.h"

#include <math.h>

/* As the editor rounds what it moves. */
#define FINEST_STEPS 1e6

enum {
    LEFT,
    TOP,
    RIGHT,
    BOTTOM,
    EDGES
};

static double shifted(double coordinate, double distance)
{
    double moved = round((coordinate + distance) * FINEST_STEPS) / FINEST_STEPS;
    return distance == 0 ? coordinate : CLAMP(moved, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
}

static void shift_reset(SpElement *reset, const char *axis, double distance)
{
    const char *text = reset != NULL && distance != 0 ? sp_element_get(reset, axis) : NULL;
    char *end = NULL;
    double coordinate = text != NULL ? g_ascii_strtod(text, &end) : 0;
    char buffer[SP_NUMBER_TEXT_SIZE];

    if (text != NULL && end != text && *end == '\0' && isfinite(coordinate))
        sp_element_set(reset, axis, sp_number_format(shifted(coordinate, distance), buffer));
}

/* Only its Def says whether an object counts cells, and a merge sees one file. */
static bool seems_a_piece(const SpPlacement *placement, const SpLevelSettings *settings)
{
    return settings->mode == SP_MODE_TURNS && placement->position.x < (double)settings->width &&
           placement->position.y < (double)settings->height;
}

static void shift_placement(SpPlacement *placement, const SpLevelSettings *settings, SpPoint cells)
{
    SpPoint distance = cells;

    if (!seems_a_piece(placement, settings))
        distance = (SpPoint){ cells.x * (double)settings->tile_width,
                              cells.y * (double)settings->tile_height };
    placement->position = (SpPoint){ shifted(placement->position.x, distance.x),
                                     shifted(placement->position.y, distance.y) };
    shift_reset(placement->reset, "x", distance.x);
    shift_reset(placement->reset, "y", distance.y);
}

static void shift_picture(SpLayer *layer, const SpLevelSettings *settings, SpPoint cells)
{
    const SpProperty *offset = sp_table_find(sp_layer_table(SP_LAYER_IMAGE), "offset");
    SpPoint share = sp_layer_effective_settings(layer).parallax;
    SpPoint old = layer->settings.offset;
    SpPoint new = { shifted(old.x, cells.x * (double)settings->tile_width * share.x),
                    shifted(old.y, cells.y * (double)settings->tile_height * share.y) };
    g_autofree char *text = sp_value_format(offset, (SpValue){ .point = new });

    if (new.x == old.x &&new.y == old.y)
        return;
    sp_attributes_set(&layer->attributes, "offset", new.x != 0 || new.y != 0 ? text : NULL);
    sp_layer_refresh(layer, NULL);
}

static void set_side(SpLevel *level, const char *name, int64_t old, int new)
{
    char buffer[SP_NUMBER_TEXT_SIZE];

    if (new != old)
        sp_attributes_set(&level->attributes, name, sp_number_format(new, buffer));
}

/* Makes `frame`, in its present cells, the whole level. */
static void reframe(SpLevel *level, SpRectangle frame)
{
    const SpLevelSettings *settings = &level->settings;
    SpPoint cells = { -frame.x, -frame.y };
    bool moves = frame.x != 0 || frame.y != 0;
    if (!moves && frame.width == settings->width && frame.height == settings->height)
        return;

    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        g_autoptr(SpGrid) old = layer->grid;
        if (old != NULL)
            layer->grid = sp_grid_resized(old, frame.width, frame.height, -frame.x, -frame.y);
        if (layer->kind == SP_LAYER_IMAGE)
            shift_picture(layer, settings, cells);
        for (guint j = 0; moves && layer->placements != NULL && j < layer->placements->len; j++)
            shift_placement(layer->placements->pdata[j], settings, cells);
    }
    set_side(level, "width", settings->width, frame.width);
    set_side(level, "height", settings->height, frame.height);
    sp_level_refresh(level, NULL);
}

static int edge_of(SpRectangle bounds, int edge)
{
    const int edges[EDGES] = { bounds.x, bounds.y, bounds.x + bounds.width,
                               bounds.y + bounds.height };
    return edges[edge];
}

static bool lies_beyond(int edge, int value, int limit)
{
    return edge < RIGHT ? value < limit : value > limit;
}

static SpRectangle from_edges(const int edges[EDGES])
{
    return (SpRectangle){ edges[LEFT], edges[TOP], edges[RIGHT] - edges[LEFT],
                          edges[BOTTOM] - edges[TOP] };
}

static SpRectangle around_all(const SpRectangle bounds[SP_VERSIONS])
{
    int edges[EDGES];

    for (int edge = 0; edge < EDGES; edge++) {
        edges[edge] = edge_of(bounds[SP_BASE], edge);
        for (int side = SP_OURS; side <= SP_THEIRS; side++) {
            if (lies_beyond(edge, edge_of(bounds[side], edge), edges[edge]))
                edges[edge] = edge_of(bounds[side], edge);
        }
    }
    return from_edges(edges);
}

void sp_level_merge_align(SpLevelMerge *merge)
{
    SpRectangle *bounds = merge->bounds;

    for (int i = 0; i < SP_VERSIONS; i++)
        bounds[i] = sp_level_find_bounds(merge->levels[SP_BASE], merge->levels[i]);
    SpRectangle frame = around_all(bounds);
    if (frame.width > SP_MAX_GRID_SIDE || frame.height > SP_MAX_GRID_SIDE) {
        for (int i = 0; i < SP_VERSIONS; i++)
            bounds[i].x = bounds[i].y = 0;
        frame = around_all(bounds);
    }
    for (int i = 0; i < SP_VERSIONS; i++) {
        bounds[i].x -= frame.x;
        bounds[i].y -= frame.y;
        reframe(merge->levels[i],
                (SpRectangle){ -bounds[i].x, -bounds[i].y, frame.width, frame.height });
    }
}

static char *show_side(const SpLevelMerge *merge, SpVersion side, bool cut_into)
{
    return g_strdup_printf(cut_into ? _("%d by %d with new tiles in the part that is cut off")
                                    : _("%d by %d"),
                           merge->bounds[side].width, merge->bounds[side].height);
}

/* `painter` is SP_BASE if the conflict is not about tiles. */
static SpVersion conflict(SpLevelMerge *merge, const char *place, SpVersion painter)
{
    g_autofree char *ours = show_side(merge, SP_OURS, painter == SP_OURS);
    g_autofree char *theirs = show_side(merge, SP_THEIRS, painter == SP_THEIRS);

    /* The rows of one size do not fit the other. */
    merge->pass->entangled = true;
    return sp_pass_conflict(merge->pass, place, ours, theirs);
}

static int merge_edge(SpLevelMerge *merge, int edge)
{
    const char *const places[EDGES] = { _("size: left edge"), _("size: top edge"),
                                        _("size: right edge"), _("size: bottom edge") };
    int values[SP_VERSIONS];

    for (int i = 0; i < SP_VERSIONS; i++)
        values[i] = edge_of(merge->bounds[i], edge);
    if (values[SP_OURS] == values[SP_THEIRS])
        return values[SP_OURS];

    SpVersion mover = values[SP_OURS] == values[SP_BASE] ? SP_THEIRS : SP_OURS;
    SpVersion other = sp_other_side(mover);
    SpRectangle painted = merge->painted[other];
    if (!merge->has_base || values[other] != values[SP_BASE])
        return values[conflict(merge, places[edge], SP_BASE)];
    if (painted.width > 0 && lies_beyond(edge, edge_of(painted, edge), values[mover]))
        return values[conflict(merge, places[edge], other)];
    return values[mover];
}

void sp_level_merge_crop(SpLevelMerge *merge)
{
    int edges[EDGES];

    for (int edge = 0; edge < EDGES; edge++)
        edges[edge] = merge_edge(merge, edge);
    SpRectangle frame = from_edges(edges);
    if (frame.width < 1 || frame.height < 1)
        frame = merge->bounds[conflict(merge, _("size"), SP_BASE)];
    reframe(merge->merged, frame);
}
