#include "media/paint_level.h"

#include "media/marker.h"
#include "media/raster/raster.h"
#include "media/raster/sprite_run.h"
#include "scene/bounds.h"
#include "scene/buckets.h"
#include "scene/draw_order.h"
#include "scene/look_memo.h"

#define DIMMED_OPACITY 0.3

/* A layer's tiles or image, or how the placements of one look show when they lie at 0,0. */
typedef struct {
    const SpLayer *layer; /* set for a layer's own drawing, which is made anew for each painting */
    guint layer_index;
    bool is_marker, has_command; /* a marker's command is its icon */
    SpMarkerKind marker;
    SpColor marker_tint;
    SpBox marker_box;
    SpDrawCommand command;
    SpBox extent;
} Drawing;

typedef struct {
    SpPoint position;
    guint drawing;
} Item;

typedef struct {
    SpDrawOrder order; /* first, for sorting */
    Item item;
} RankedItem;

struct SpLevelPicture {
    const SpLevel *level;
    SpCatalog *catalog;
    SpLevelPaintOptions options;
    GArray *drawings; /* of Drawing */
    Item *items;      /* in drawing order */
    SpBuckets *buckets;
    SpPoint screen_origin;
    const SpLayer *resting;
};

static const SpPoint level_corner = { 0, 0 };

static SpPoint level_size(const SpLevel *level)
{
    const SpLevelSettings *settings = &level->settings;

    return (SpPoint){ (double)settings->width * (double)settings->tile_width,
                      (double)settings->height * (double)settings->tile_height };
}

static SpLayerSettings settings_of(const SpLevelPicture *picture, const SpLayer *layer)
{
    SpLayerSettings settings = sp_layer_effective_settings(layer);
    const SpLayer *highlighted = picture->options.highlighted;

    if (highlighted != NULL && !sp_layer_is_within(layer, highlighted))
        settings.opacity *= DIMMED_OPACITY;
    if (picture->options.part == SP_LEVEL_FADED_OBJECTS)
        settings.opacity *= DIMMED_OPACITY;
    return settings;
}

static Drawing drawing_of(const SpLevelPicture *picture, SpLook look, const SpLayerSettings *layer)
{
    SpProperties at_corner = *look.properties;
    Drawing drawing = { 0 };

    at_corner.x = at_corner.y = 0;
    look.properties = &at_corner;
    drawing.has_command = sp_look_command(&look, &drawing.command);
    if (!drawing.has_command && picture->options.editing) {
        SpDrawCommand plain = { .color = SP_WHITE };

        sp_look_apply_layer(&plain, layer, level_corner);
        drawing.is_marker = true;
        drawing.marker = look.type != NULL ? SP_MARKER_UNSEEN : SP_MARKER_MISSING;
        drawing.marker_tint = plain.color;
        drawing.marker_box = sp_box_moved(sp_marker_box(sp_properties_bounds(&at_corner)),
                                          plain.position.x, plain.position.y);
        drawing.extent = drawing.marker_box;
        drawing.has_command = sp_look_icon_command(&look, &drawing.command);
    }
    if (drawing.has_command) {
        sp_look_apply_layer(&drawing.command, layer, level_corner);
        SpBox extent = sp_command_extent(&drawing.command);
        drawing.extent = drawing.is_marker ? sp_box_union(drawing.extent, extent) : extent;
    }
    return drawing;
}

static void add_placements(SpLevelPicture *picture, GArray *ranked, const SpLayer *layer,
                           guint index)
{
    g_autoptr(SpLookMemo) memo =
        sp_look_memo_new((SpSurroundings){ picture->level, picture->catalog });
    SpLayerSettings settings = settings_of(picture, layer);
    guint first_drawing = picture->drawings->len;
    guint first_item = ranked->len;

    g_array_set_size(ranked, first_item + layer->placements->len);
    for (guint i = 0; i < layer->placements->len; i++) {
        const SpPlacement *placement = layer->placements->pdata[i];
        guint number = 0;
        const SpLook *look = sp_look_memo_find(memo, placement, &number);

        if (first_drawing + number == picture->drawings->len) {
            Drawing drawing = drawing_of(picture, *look, &settings);
            g_array_append_val(picture->drawings, drawing);
        }
        g_array_index(ranked, RankedItem, first_item + i) = (RankedItem){
            sp_draw_order_of_placement(placement, picture->level, look->properties, index),
            { { look->properties->x, look->properties->y }, first_drawing + number },
        };
    }
}

static void add_layer(SpLevelPicture *picture, GArray *ranked, const SpLayer *layer, guint index)
{
    SpLayerSettings settings = settings_of(picture, layer);
    bool shown = picture->options.editing ? !settings.hidden : settings.visible;

    if (!shown || (picture->options.tiles_only && layer->kind != SP_LAYER_TILES))
        return;
    if (picture->options.part ==
        (layer->kind == SP_LAYER_OBJECTS ? SP_LEVEL_SCENERY : SP_LEVEL_FADED_OBJECTS))
        return;
    if (layer->kind == SP_LAYER_OBJECTS) {
        add_placements(picture, ranked, layer, index);
        return;
    }
    RankedItem item = { { settings.priority, index }, { .drawing = picture->drawings->len } };
    Drawing drawing = { layer, index,
                        .extent = sp_command_extent(&(SpDrawCommand){ .kind = SP_DRAW_BACKDROP }) };
    g_array_append_val(ranked, item);
    g_array_append_val(picture->drawings, drawing);
}

static bool is_sorted(const GArray *ranked)
{
    for (guint i = 1; i < ranked->len; i++) {
        const RankedItem *item = &g_array_index(ranked, RankedItem, i);
        if (sp_draw_order_compare(item - 1, item) > 0)
            return false;
    }
    return true;
}

static const Drawing *drawing_at(const SpLevelPicture *picture, const Item *item)
{
    return &g_array_index(picture->drawings, Drawing, item->drawing);
}

static SpBox extent_of(const SpLevelPicture *picture, const Item *item)
{
    return sp_box_moved(drawing_at(picture, item)->extent, item->position.x, item->position.y);
}

SpLevelPicture *sp_level_picture_new(const SpLevel *level, const SpCatalog *catalog,
                                     SpLevelPaintOptions options)
{
    SpLevelPicture *picture = g_new(SpLevelPicture, 1);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(RankedItem));
    g_autoptr(GArray) extents = g_array_new(FALSE, FALSE, sizeof(SpBox));

    *picture = (SpLevelPicture){ level, sp_catalog_ref(catalog), options,
                                 g_array_new(FALSE, FALSE, sizeof(Drawing)) };
    for (guint i = 0; i < layers->len; i++)
        add_layer(picture, ranked, layers->pdata[i], i);
    if (!is_sorted(ranked))
        g_array_sort(ranked, sp_draw_order_compare); /* stable, so ties stay in file order */

    picture->items = g_new(Item, ranked->len);
    g_array_set_size(extents, ranked->len);
    for (guint i = 0; i < ranked->len; i++) {
        picture->items[i] = g_array_index(ranked, RankedItem, i).item;
        g_array_index(extents, SpBox, i) = extent_of(picture, &picture->items[i]);
    }
    picture->buckets = sp_buckets_new(level_size(level), extents);
    return picture;
}

void sp_level_picture_free(SpLevelPicture *picture)
{
    if (picture == NULL)
        return;
    sp_buckets_free(picture->buckets);
    g_free(picture->items);
    g_array_unref(picture->drawings);
    sp_catalog_unref(picture->catalog);
    g_free(picture);
}

static void paint_layer(const SpLevelPicture *picture, SpPainter painter, const Drawing *drawing,
                        const GArray *tiles)
{
    const SpLayer *layer = drawing->layer;
    const SpTileset *sheets[SP_MAX_SHEETS + 1];
    SpLayerSettings settings = settings_of(picture, layer);
    SpDrawCommand command;

    sp_catalog_resolve_sheets(picture->catalog, &picture->level->sheets, sheets);
    if (!sp_look_layer_command(picture->level, layer, sheets, &command))
        return;
    if (command.kind == SP_DRAW_TILES && tiles != NULL && drawing->layer_index < tiles->len &&
        g_array_index(tiles, SpDrawTiles, drawing->layer_index).grid != NULL)
        command.tiles = g_array_index(tiles, SpDrawTiles, drawing->layer_index);
    sp_look_apply_layer(&command, &settings,
                        layer == picture->resting ? level_corner : picture->screen_origin);

    /* A repeating image has no end of its own, so it takes the level's. */
    if (command.kind == SP_DRAW_BACKDROP && (settings.repeat_x || settings.repeat_y)) {
        SpPoint size = level_size(picture->level);
        painter.clip =
            sp_raster_clip(&painter, sp_raster_cover(&painter, (SpBox){ 0, 0, size.x, size.y }));
    }
    sp_paint_command(&painter, &command);
}

void sp_level_picture_set_screen(SpLevelPicture *picture, SpPoint origin, const SpLayer *resting)
{
    picture->screen_origin = origin;
    picture->resting = resting;
}

void sp_level_picture_paint(const SpLevelPicture *picture, const SpPainter *painter)
{
    sp_level_picture_paint_with(picture, painter, NULL);
}

void sp_level_picture_paint_with(const SpLevelPicture *picture, const SpPainter *painter,
                                 const GArray *tiles)
{
    /* The margin allows for rounding to the surface's pixels. */
    SpBox view = sp_box_grown(sp_raster_view(painter), 2 * sp_raster_pixel_size(painter));
    g_autoptr(GArray) found = sp_buckets_find(picture->buckets, view);
    SpDrawCommand background = { .kind = SP_DRAW_RECTANGLE,
                                 .color = picture->level->settings.background,
                                 .shape = { level_size(picture->level), true } };
    SpPainter inside = *painter;
    SpSpriteRun run = { &inside };

    inside.clip =
        sp_raster_clip(painter, (SpBox){ 0, 0, painter->surface->width, painter->surface->height });
    if (!picture->options.tiles_only && picture->options.part != SP_LEVEL_FADED_OBJECTS)
        sp_paint_command(painter, &background);
    for (guint i = 0; i < found->len; i++) {
        const Item *item = &picture->items[g_array_index(found, guint, i)];
        const Drawing *drawing = drawing_at(picture, item);
        if (!sp_box_overlaps(extent_of(picture, item), view))
            continue;
        if (drawing->layer != NULL)
            paint_layer(picture, *painter, drawing, tiles);
        if (drawing->is_marker)
            sp_paint_marker(painter, drawing->marker,
                            sp_box_moved(drawing->marker_box, item->position.x, item->position.y),
                            drawing->marker_tint);
        if (drawing->has_command)
            sp_sprite_run_paint(&run, &drawing->command, item->position);
    }
}

void sp_paint_level(const SpPainter *painter, const SpLevel *level, const SpCatalog *catalog,
                    SpLevelPaintOptions options)
{
    g_autoptr(SpLevelPicture) picture = sp_level_picture_new(level, catalog, options);

    sp_level_picture_paint(picture, painter);
}
