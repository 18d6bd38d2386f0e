#include "ui/canvas/chunks.h"

#include "media/paint_level.h"
#include "media/raster/raster.h"
#include "ui/context.h"
#include "ui/widgets/pixels.h"

#include <math.h>
#include <string.h>

#define CHUNK_SIDE 256
#define USUAL_KEPT_CHUNKS 192 /* 48 MB */
#define SCREENS_KEPT 6        /* or this many times what is in sight, if that is more */

/* From this shrink on, even the strip that scrolling uncovers is worth painting ahead. */
#define SLOW_SHRINK 3
#define ROWS_PER_SLICE 32

typedef struct {
    int shrink, column, row;
    SpSurface *surface;
    cairo_surface_t *lent;
    SpRectangle stale; /* the pixels that need painting */
    guint last_wanted; /* a value of `drawings` */
} Chunk;

struct SpChunks {
    SpLevelView *view;
    SpImages *images;
    SpLevelPicture *picture;    /* made when a chunk is painted */
    SpLevelPicture *placements; /* likewise */
    bool bare;
    GHashTable *kept; /* a set of Chunk */
    guint drawings;
    SpLayerPreview preview; /* that the kept chunks show */

    SpViewport viewport; /* that it last looked ahead from */
    guint most_kept;
    GArray *ahead; /* of Chunk: the places that are to be painted when there is time, last first */
    guint idle;
};

static const SpRectangle whole_chunk = { 0, 0, CHUNK_SIDE, CHUNK_SIDE };

static guint hash_chunk(const void *data)
{
    const Chunk *chunk = data;

    return ((guint)chunk->row * 4099U + (guint)chunk->column) * 17U + (guint)chunk->shrink;
}

static gboolean chunks_equal(const void *first, const void *second)
{
    const Chunk *a = first;
    const Chunk *b = second;

    return a->shrink == b->shrink && a->column == b->column && a->row == b->row;
}

static void free_chunk(void *data)
{
    Chunk *chunk = data;

    sp_pixels_take_back(chunk->lent);
    sp_surface_free(chunk->surface);
    g_free(chunk);
}

SpChunks *sp_chunks_new(SpLevelView *view, SpImages *images)
{
    SpChunks *chunks = g_new0(SpChunks, 1);

    chunks->view = view;
    chunks->images = images;
    chunks->kept = g_hash_table_new_full(hash_chunk, chunks_equal, free_chunk, NULL);
    chunks->ahead = g_array_new(FALSE, FALSE, sizeof(Chunk));
    return chunks;
}

void sp_chunks_free(SpChunks *chunks)
{
    sp_chunks_clear(chunks);
    g_hash_table_unref(chunks->kept);
    g_array_unref(chunks->ahead);
    g_free(chunks);
}

static void spoil_whole(void *chunk, void *unused, void *data)
{
    ((Chunk *)chunk)->stale = whole_chunk;
}

/* The chunks keep their memory, which is dear to get again. */
static void spoil_chunks(SpChunks *chunks)
{
    g_clear_handle_id(&chunks->idle, g_source_remove);
    g_hash_table_foreach(chunks->kept, spoil_whole, NULL);
}

static void spoil_all(SpChunks *chunks)
{
    spoil_chunks(chunks);
    g_clear_pointer(&chunks->picture, sp_level_picture_free);
    g_clear_pointer(&chunks->placements, sp_level_picture_free);
}

void sp_chunks_clear(SpChunks *chunks)
{
    spoil_all(chunks);
    g_hash_table_remove_all(chunks->kept);
}

/* In level pixels. */
static SpBox chunk_box(const Chunk *chunk)
{
    double side = ldexp(CHUNK_SIDE, chunk->shrink);

    return (SpBox){ chunk->column * side, chunk->row * side, side, side };
}

/* How far from its cell any tile of a tileset can draw. */
static double tileset_reach(const SpTileset *tileset)
{
    double side = (double)MAX(tileset->tile_width, tileset->tile_height);
    GHashTableIter tiles;
    void *value;

    g_hash_table_iter_init(&tiles, tileset->tiles);
    while (g_hash_table_iter_next(&tiles, NULL, &value)) {
        const SpTile *tile = value;
        side = MAX(side, MAX(tile->source.width, tile->source.height));
    }
    return side + MAX(fabs(tileset->offset.x), fabs(tileset->offset.y));
}

static SpBox changed_box(const SpChunks *chunks, const SpChange *change)
{
    const SpLevelSettings *settings = &change->file->level->settings;
    const GPtrArray *tilesets = sp_catalog_tilesets(sp_level_view_catalog(chunks->view));
    SpPoint offset = sp_layer_effective_settings(change->layer).offset;
    double width = (double)settings->tile_width;
    double height = (double)settings->tile_height;
    SpBox box = { change->cells.x * width, change->cells.y * height, change->cells.width * width,
                  change->cells.height * height };
    double reach = 1;

    for (guint i = 0; i < tilesets->len; i++)
        reach = fmax(reach, tileset_reach(tilesets->pdata[i]));
    return sp_box_grown(sp_box_moved(box, offset.x, offset.y), reach);
}

static SpPainter painter_of(const Chunk *chunk, SpImages *images)
{
    SpBox box = chunk_box(chunk);

    return (SpPainter){ chunk->surface, images, whole_chunk, { box.left, box.top }, chunk->shrink };
}

static void spoil_part(void *data, void *unused, void *level_box)
{
    Chunk *chunk = data;
    SpPainter painter = painter_of(chunk, NULL);
    SpBox part = sp_box_grown(sp_raster_cover(&painter, *(SpBox *)level_box), 1);
    SpRectangle stale = chunk->stale;

    if (sp_raster_clip(&painter, part).width == 0)
        return;
    if (stale.height > 0)
        part = sp_box_union(part, (SpBox){ stale.x, stale.y, stale.width, stale.height });
    chunk->stale = sp_raster_clip(&painter, part);
}

bool sp_chunks_invalidate(SpChunks *chunks, const SpChange *change)
{
    bool ours = change->file == sp_level_view_file(chunks->view);

    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FINISHING ||
        !(ours || sp_change_stales_catalog(change)))
        return false;
    if (change->kind == SP_CHANGE_CELLS &&
        sp_layer_preview_moves(&chunks->preview, change->layer)) {
        spoil_chunks(chunks);
    } else if (change->kind == SP_CHANGE_CELLS) {
        SpBox box = changed_box(chunks, change);
        g_hash_table_foreach(chunks->kept, spoil_part, &box);
    } else {
        spoil_all(chunks);
    }
    return true;
}

void sp_chunks_set_preview(SpChunks *chunks, SpLayerPreview preview)
{
    const SpLayerPreview *shown = &chunks->preview;

    if (preview.highlighted != shown->highlighted)
        spoil_all(chunks);
    else if (preview.resting != shown->resting ||
             preview.screen_origin.x != shown->screen_origin.x ||
             preview.screen_origin.y != shown->screen_origin.y)
        spoil_chunks(chunks);
    chunks->preview = preview;
}

int sp_chunks_shrink(double zoom)
{
    return zoom < 1 ? (int)floor(log2(1 / zoom)) : 0;
}

void sp_chunks_set_bare(SpChunks *chunks, bool bare)
{
    if (bare != chunks->bare)
        spoil_all(chunks);
    chunks->bare = bare;
}

static SpLevelPicture *make_picture(const SpChunks *chunks, SpLevelPart part)
{
    SpLevelPaintOptions options = { .editing = true,
                                    .highlighted = chunks->preview.highlighted,
                                    .part = part };

    return sp_level_picture_new(sp_level_view_file(chunks->view)->level,
                                sp_level_view_catalog(chunks->view), options);
}

void sp_chunks_paint_placements(SpChunks *chunks, const SpPainter *painter)
{
    if (chunks->placements == NULL)
        chunks->placements = make_picture(chunks, SP_LEVEL_FADED_OBJECTS);
    sp_level_picture_paint(chunks->placements, painter);
}

void sp_chunks_paint_with(SpChunks *chunks, const SpPainter *painter, const GArray *tiles)
{
    if (chunks->picture == NULL)
        chunks->picture = make_picture(chunks, chunks->bare ? SP_LEVEL_SCENERY : SP_LEVEL_WHOLE);
    sp_level_picture_set_screen(chunks->picture, chunks->preview.screen_origin,
                                chunks->preview.resting);
    sp_level_picture_paint_with(chunks->picture, painter, tiles);
}

/* Takes the chunk that has been unwanted for longest out of the table, if that is full. */
static Chunk *take_spare(SpChunks *chunks)
{
    Chunk *oldest = NULL;
    GHashTableIter all;
    void *chunk;

    if (g_hash_table_size(chunks->kept) < chunks->most_kept)
        return NULL;
    g_hash_table_iter_init(&all, chunks->kept);
    while (g_hash_table_iter_next(&all, &chunk, NULL)) {
        if (oldest == NULL || ((Chunk *)chunk)->last_wanted < oldest->last_wanted)
            oldest = chunk;
    }
    g_hash_table_steal(chunks->kept, oldest);
    return oldest;
}

static Chunk *obtain(SpChunks *chunks, Chunk place)
{
    Chunk *chunk = g_hash_table_lookup(chunks->kept, &place);

    if (chunk == NULL) {
        chunk = take_spare(chunks);
        if (chunk == NULL) {
            chunk = g_new(Chunk, 1);
            chunk->surface = sp_surface_new(CHUNK_SIDE, CHUNK_SIDE);
            chunk->lent = sp_pixels_lend(chunk->surface, whole_chunk);
        }
        *chunk = (Chunk){ place.shrink,   place.column, place.row,
                          chunk->surface, chunk->lent,  whole_chunk };
        g_hash_table_add(chunks->kept, chunk);
    }
    chunk->last_wanted = chunks->drawings;
    return chunk;
}

/* Paints what is stale, from the top, but no more than so many rows of it. */
static void freshen(SpChunks *chunks, Chunk *chunk, int rows)
{
    SpPainter painter = painter_of(chunk, chunks->images);
    SpRectangle part = chunk->stale;

    if (part.height == 0)
        return;
    part.height = MIN(part.height, rows);
    chunk->stale.y += part.height;
    chunk->stale.height -= part.height;

    cairo_surface_flush(chunk->lent);
    for (int y = part.y; y < part.y + part.height; y++)
        memset(sp_surface_row(chunk->surface, y) + part.x, 0,
               (size_t)part.width * sizeof(uint32_t));
    painter.clip = part;
    sp_chunks_paint_with(chunks, &painter, NULL);
    cairo_surface_mark_dirty(chunk->lent);
}

/* Adds the chunks that meet a box of the level to `places`. */
static void list_places(GArray *places, SpBox box, int shrink)
{
    double side = ldexp(CHUNK_SIDE, shrink);

    for (int row = (int)floor(box.top / side); row * side < sp_box_bottom(box); row++) {
        for (int column = (int)floor(box.left / side); column * side < sp_box_right(box); column++)
            g_array_append_vals(places, &(Chunk){ shrink, column, row }, 1);
    }
}

static gboolean paint_ahead(void *data)
{
    SpChunks *chunks = data;

    for (guint left = chunks->ahead->len; left > 0; left--) {
        Chunk *chunk = obtain(chunks, g_array_index(chunks->ahead, Chunk, left - 1));

        if (chunk->stale.height > 0) {
            g_array_set_size(chunks->ahead, left);
            freshen(chunks, chunk, ROWS_PER_SLICE);
            return G_SOURCE_CONTINUE;
        }
    }
    chunks->idle = 0;
    return G_SOURCE_REMOVE;
}

static void plan_zoom(SpChunks *chunks, SpPoint anchor, int direction)
{
    SpViewport next = chunks->viewport;

    sp_viewport_pin(&next, sp_viewport_next_zoom(&next, direction),
                    sp_viewport_to_level(&next, anchor), anchor);
    list_places(chunks->ahead, sp_viewport_visible(&next), sp_chunks_shrink(next.zoom));
}

/* What is planned last is painted first. */
void sp_chunks_look_ahead(SpChunks *chunks, const SpViewport *viewport, SpPoint anchor)
{
    SpViewport last = chunks->viewport;
    int shrink = sp_chunks_shrink(viewport->zoom);
    SpPoint way = { viewport->scroll.x - last.scroll.x, viewport->scroll.y - last.scroll.y };
    bool zoomed = viewport->zoom != last.zoom;
    int direction = viewport->zoom > last.zoom ? 1 : -1;

    chunks->viewport = *viewport;
    if (last.zoom == 0 || !(zoomed || (shrink >= SLOW_SHRINK && (way.x != 0 || way.y != 0))))
        return;
    g_array_set_size(chunks->ahead, 0);
    plan_zoom(chunks, anchor, -direction);
    plan_zoom(chunks, anchor, direction);
    if (!zoomed) {
        SpBox visible = sp_viewport_visible(viewport);
        double side = ldexp(CHUNK_SIDE, shrink);
        SpBox onward =
            sp_box_moved(visible, side * CLAMP(way.x, -1, 1), side * CLAMP(way.y, -1, 1));

        list_places(chunks->ahead, sp_box_union(visible, onward), shrink);
    }
    if (chunks->idle == 0)
        chunks->idle = g_idle_add_full(G_PRIORITY_LOW, paint_ahead, chunks, NULL);
}

void sp_chunks_draw(SpChunks *chunks, cairo_t *cairo, const SpViewport *viewport)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Chunk));

    list_places(places, sp_viewport_visible(viewport), sp_chunks_shrink(viewport->zoom));
    chunks->drawings++;
    chunks->most_kept = MAX(USUAL_KEPT_CHUNKS, SCREENS_KEPT * places->len);
    for (guint i = 0; i < places->len; i++) {
        Chunk *chunk = obtain(chunks, g_array_index(places, Chunk, i));

        freshen(chunks, chunk, CHUNK_SIDE);
        sp_pixels_draw_lent(cairo, chunk->lent, sp_viewport_to_screen(viewport, chunk_box(chunk)));
    }
}
