/* Grids of tiles. While a cell covers several pixels each tile is copied, from a smaller picture if
 * the painter shrinks; further out, each pixel averages the colours of the cells under it. */
#include "media/raster/raster.h"

#include "media/raster/pixel_rows.h"
#include "model/tiles/grid_table.h"
#include "scene/bounds.h"

#include <math.h>
#include <string.h>

#define MEMO_BITS 10
#define MEMO_SLOTS (1 << MEMO_BITS)
#define MAX_PICTURES (MEMO_SLOTS / 2)
#define SMALL_SIDE 4        /* pixels of a picture whose copying costs less than a call */
#define MAX_SAMPLES 4       /* cells that one pixel looks at, each way */
#define ONE_PIXEL_SHRINK 14 /* leaves one pixel of the largest image */
#define MAX_OFFSET 1048576.0

typedef struct {
    bool missing;
    bool is_small_block; /* it fills its cell, covers what is beneath, and is small and square */
    SpTexture texture;
    SpRectangle place; /* from the cell's top left, in the level's pixels */
} Picture;

typedef struct {
    const SpPainter *painter;
    const SpDrawTiles *tiles;
    uint32_t tint;
    int shrink;        /* of the pictures */
    int64_t left, top; /* of the grid, in the level's pixels from the painter's origin */
    int small_side;    /* of a cell in the surface's pixels, if that is small and whole; else 0 */

    /* A hash table of the cells met so far. The first slot is kept for the empty cell. */
    SpCell cells[MEMO_SLOTS];
    uint16_t indices[MEMO_SLOTS]; /* in `pictures` */
    uint64_t colors[MEMO_SLOTS];  /* of a picture's first pixel, spread */
    Picture *pictures;
    guint picture_count;
} Job;

static int whole_offset(double offset)
{
    return (int)sp_snap(CLAMP(offset, -MAX_OFFSET, MAX_OFFSET));
}

static bool is_small_block(const Job *job, const Picture *picture)
{
    SpRectangle place = picture->place;

    if (job->small_side == 0 || job->tint != SP_WHITE || picture->texture.across != 1 ||
        place.x != 0 || place.y != 0 || place.width != job->tiles->tile_width ||
        place.height != job->tiles->tile_height)
        return false;
    for (int y = 0; y < job->small_side; y++) {
        for (int x = 0; x < job->small_side; x++) {
            if (sp_texture_pixel(&picture->texture, x, y) >> 24 != 0xff)
                return false;
        }
    }
    return true;
}

static Picture make_picture(const Job *job, SpCell cell)
{
    const SpDrawTiles *tiles = job->tiles;
    const SpTileset *tileset = tiles->sheets[sp_cell_sheet(cell)];
    Picture picture = {
        true, false, sp_texture_placeholder(), { 0, 0, tiles->tile_width, tiles->tile_height }
    };
    const char *path = NULL;
    SpRectangle source;

    if (tileset == NULL ||
        !sp_tileset_picture(tileset, sp_cell_number(cell), tiles->frame, &path, &source))
        return picture;
    const SpSurface *image = sp_images_get(job->painter->images, path, NULL);
    if (image == NULL ||
        !sp_images_get_part(job->painter->images, image, source, job->shrink, &picture.texture))
        return picture;

    int width = cell & SP_CELL_FLIP_D ? source.height : source.width;
    int height = cell & SP_CELL_FLIP_D ? source.width : source.height;
    picture.missing = false;
    picture.texture = sp_texture_flipped(picture.texture, cell);
    picture.place = (SpRectangle){ whole_offset(tileset->offset.x),
                                   whole_offset(tileset->offset.y) + tiles->tile_height - height,
                                   width, height };
    picture.is_small_block = is_small_block(job, &picture);
    return picture;
}

/* Gives each channel 16 bits, so that one addition sums them all. */
static uint64_t spread(uint32_t pixel)
{
    return (pixel & 0x00ff00ffU) | (uint64_t)(pixel & 0xff00ff00U) << 24;
}

static guint home_slot(SpCell cell)
{
    return (cell * 2654435761U) >> (32 - MEMO_BITS);
}

G_GNUC_NO_INLINE static guint search_slot(Job *job, SpCell cell)
{
    if (job->picture_count == MAX_PICTURES) {
        memset(job->cells, 0, sizeof job->cells);
        job->picture_count = 0;
    }

    guint slot = home_slot(cell);
    while (slot == 0 || (job->cells[slot] != cell && job->cells[slot] != 0))
        slot = (slot + 1) % MEMO_SLOTS;
    if (job->cells[slot] == 0) {
        Picture *picture = &job->pictures[job->picture_count];

        *picture = make_picture(job, cell);
        job->cells[slot] = cell;
        job->indices[slot] = (uint16_t)job->picture_count++;
        job->colors[slot] = spread(*picture->texture.corner);
    }
    return slot;
}

static inline guint slot_of(Job *job, SpCell cell)
{
    guint slot = home_slot(cell);

    return G_LIKELY(job->cells[slot] == cell) ? slot : search_slot(job, cell);
}

static void paint_picture(const Job *job, const Picture *picture, int column, int row)
{
    int64_t left = job->left + (int64_t)column * job->tiles->tile_width + picture->place.x;
    int64_t top = job->top + (int64_t)row * job->tiles->tile_height + picture->place.y;
    int x = (int)(left >> job->shrink);
    int y = (int)(top >> job->shrink);
    SpTexture texture = picture->texture;

    /* A shrunk picture's size is rounded up; this keeps it off its neighbour. */
    texture.width = (int)((left + picture->place.width) >> job->shrink) - x;
    texture.height = (int)((top + picture->place.height) >> job->shrink) - y;
    if (picture->missing)
        sp_raster_placeholder(job->painter, (SpBox){ x, y, texture.width, texture.height },
                              job->tint);
    else
        sp_raster_blit(job->painter, &texture, x, y, job->tint);
}

/* The index of the cell at this distance from the grid's edge, kept within 0 to `count`. */
static int cell_at(double distance, int side, int count)
{
    return (int)fmin(fmax(floor(distance / side), 0), count);
}

/* With a constant `side`, this comes to a few moves. */
static inline void copy_block(uint32_t *target, int stride, const SpTexture *texture, int side)
{
    for (ptrdiff_t y = 0; y < side; y++)
        memcpy(target + y * stride, texture->corner + y * texture->down,
               (size_t)side * sizeof *target);
}

/* `cells` lie side by side in one chunk, from this column on. */
static void paint_run(Job *job, const SpCell *cells, int count, int column, int row)
{
    SpRectangle clip = job->painter->clip;
    SpSurface surface = *job->painter->surface;
    int side = job->small_side;
    int64_t left = (job->left >> job->shrink) + (int64_t)column * side;
    int64_t top = (job->top >> job->shrink) + (int64_t)row * side;
    bool is_inside = left >= clip.x && left + (int64_t)count * side <= clip.x + clip.width &&
                     top >= clip.y && top + side <= clip.y + clip.height;
    uint8_t filled[SP_CHUNK_SIDE];
    int filled_count = 0;

    /* Not a branch, which scattered tiles would make the processor guess wrong. */
    for (int i = 0; i < count; i++) {
        filled[filled_count] = (uint8_t)i;
        filled_count += cells[i] != 0;
    }
    for (int next = 0; next < filled_count; next++) {
        int i = filled[next];
        const Picture *picture = &job->pictures[job->indices[slot_of(job, cells[i])]];

        if (!is_inside || !picture->is_small_block) {
            paint_picture(job, picture, column + i, row);
            continue;
        }
        uint32_t *target = sp_surface_row(&surface, (int)top) + left + (ptrdiff_t)i * side;
        if (side == SMALL_SIDE)
            copy_block(target, surface.width, &picture->texture, SMALL_SIDE);
        else
            copy_block(target, surface.width, &picture->texture, SMALL_SIDE / 2);
    }
}

static void paint_cells(Job *job, SpBox view)
{
    const SpDrawTiles *tiles = job->tiles;
    const SpGrid *grid = tiles->grid;
    int width = tiles->tile_width;
    int height = tiles->tile_height;
    int first_column = cell_at(view.left, width, grid->width);
    int end_column = cell_at(sp_box_right(view) + width, width, grid->width);
    int end_row = cell_at(sp_box_bottom(view) + height, height, grid->height);

    for (int row = cell_at(view.top, height, grid->height); row < end_row; row++) {
        for (int column = first_column, count = 0; column < end_column; column += count) {
            const SpChunk *chunk = grid->chunks[sp_grid_chunk_index(grid, column, row)];

            count = MIN(end_column - column, SP_CHUNK_SIDE - column % SP_CHUNK_SIDE);
            if (chunk != NULL)
                paint_run(job, chunk->cells + sp_chunk_cell_index(column, row), count, column, row);
        }
    }
}

/* The cells that one pixel looks at along one axis. They may lie outside the grid. */
typedef struct {
    int cells[MAX_SAMPLES];
    int count;
} Samples;

static Samples spread_samples(int pixel, double pixel_size, int64_t grid_start, int side)
{
    Samples samples = { .count = (int)CLAMP(ceil(pixel_size / side), 1, MAX_SAMPLES) };

    for (int i = 0; i < samples.count; i++) {
        double distance = (pixel + (i + 0.5) / samples.count) * pixel_size - (double)grid_start;
        samples.cells[i] = distance < 0 ? -1 : cell_at(distance, side, G_MAXINT);
    }
    return samples;
}

/* The samples of a row of pixels that fall into one column of chunks. */
typedef struct {
    int chunk_column;
    int end; /* among the samples */
} Stretch;

typedef struct {
    int pixel;  /* from the area's left */
    int column; /* in its chunk */
} Sample;

/* Every row of pixels looks at the same columns. Those outside the grid are left out. */
static void plan_columns(const Job *job, SpRectangle area, Sample *samples, GArray *stretches)
{
    double size = sp_raster_pixel_size(job->painter);
    Stretch *last = NULL;

    for (int x = 0, count = 0; x < area.width; x++) {
        Samples columns = spread_samples(area.x + x, size, job->left, job->tiles->tile_width);

        for (int i = 0; i < columns.count; i++) {
            int column = columns.cells[i];
            if (column < 0 || column >= job->tiles->grid->width)
                continue;
            if (last == NULL || last->chunk_column != column >> SP_CHUNK_SHIFT) {
                g_array_append_vals(stretches, &(Stretch){ column >> SP_CHUNK_SHIFT }, 1);
                last = &g_array_index(stretches, Stretch, stretches->len - 1);
            }
            samples[count++] = (Sample){ x, column % SP_CHUNK_SIDE };
            last->end = count;
        }
    }
}

/* Adds a row of cells to the pixels' sums. False if it has no tiles there. */
static bool add_row(Job *job, int row, const Sample *samples, const GArray *stretches,
                    uint64_t *sums)
{
    const SpGrid *grid = job->tiles->grid;
    bool has_tiles = false;

    if (row < 0 || row >= grid->height)
        return false;
    for (int i = 0, start = 0; i < (int)stretches->len; i++) {
        Stretch stretch = g_array_index(stretches, Stretch, i);
        const SpChunk *chunk =
            grid->chunks[sp_grid_chunk_index(grid, 0, row) + (size_t)stretch.chunk_column];

        if (chunk != NULL) {
            const SpCell *cells = chunk->cells + sp_chunk_cell_index(0, row);

            /* The processor does not foresee the jumps from chunk to chunk. */
            __builtin_prefetch(cells + SP_CHUNK_SIDE);
            __builtin_prefetch(cells + SP_CHUNK_SIDE + SP_CHUNK_SIDE / 2);
            for (const Sample *sample = samples + start; sample < samples + stretch.end; sample++)
                sums[sample->pixel] +=
                    job->colors[slot_of(job, cells[sample->column] & ~SP_CELL_FLIPS)];
            has_tiles = true;
        }
        start = stretch.end;
    }
    return has_tiles;
}

/* Rounded to the nearest, as sp_pixel_sum_average does. */
static inline uint32_t average_of(uint64_t sum, guint count)
{
    const uint64_t ones = 0x0001000100010001U;
    uint64_t channels = 0;

    sum += count / 2 * ones;
    if ((count & (count - 1)) == 0) {
        channels = sum >> __builtin_ctz(count) & 0xff * ones;
    } else {
        for (int shift = 0; shift < 64; shift += 16)
            channels |= (uint64_t)((guint)(sum >> shift & 0xffff) / count) << shift;
    }
    return (uint32_t)(channels | channels >> 24);
}

static void paint_averages(Job *job, SpRectangle area)
{
    if (area.width == 0)
        return;

    double size = sp_raster_pixel_size(job->painter);
    int across = spread_samples(0, size, 0, job->tiles->tile_width).count;
    g_autofree Sample *samples = g_new0(Sample, (size_t)area.width * MAX_SAMPLES);
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_autofree uint64_t *sums = g_new0(uint64_t, area.width);
    g_autofree uint32_t *averages = g_new(uint32_t, area.width);

    plan_columns(job, area, samples, stretches);
    for (int y = area.y; y < area.y + area.height; y++) {
        Samples rows = spread_samples(y, size, job->top, job->tiles->tile_height);
        bool has_tiles = false;

        for (int i = 0; i < rows.count; i++)
            has_tiles |= add_row(job, rows.cells[i], samples, stretches, sums);
        if (!has_tiles)
            continue;
        for (int x = 0; x < area.width; x++) {
            averages[x] = average_of(sums[x], (guint)(across * rows.count));
            sums[x] = 0;
        }
        for (int x = 0; job->tint != SP_WHITE && x < area.width; x++)
            averages[x] = sp_pixel_tint(averages[x], job->tint);
        sp_pixel_row_mix(sp_surface_row(job->painter->surface, y) + area.x, averages, area.width);
    }
}

static int find_small_side(const SpDrawTiles *tiles, int shrink)
{
    for (int side = SMALL_SIDE / 2; side <= SMALL_SIDE; side *= 2) {
        if (tiles->tile_width == side << shrink && tiles->tile_height == side << shrink)
            return side;
    }
    return 0;
}

void sp_raster_tiles(const SpPainter *painter, const SpDrawCommand *command)
{
    const SpDrawTiles *tiles = &command->tiles;
    if (sp_grid_table_size(tiles->grid) == 0)
        return;

    SpPoint corner = { sp_snap(command->position.x), sp_snap(command->position.y) };
    SpOverhang overhang = sp_tiles_overhang(tiles);
    SpBox whole = { 0, 0, (double)tiles->grid->width * tiles->tile_width,
                    (double)tiles->grid->height * tiles->tile_height };

    /* The part of the grid whose tiles may reach into the clip. */
    SpBox view = sp_box_moved(sp_raster_view(painter), -corner.x - overhang.right,
                              -corner.y - overhang.bottom);
    view.width += overhang.left + overhang.right;
    view.height += overhang.top + overhang.bottom;
    if (!sp_box_overlaps(view, whole) || fabs(corner.x - painter->origin.x) > 1e15 ||
        fabs(corner.y - painter->origin.y) > 1e15)
        return;

    bool averaged =
        painter->shrink > 0 && MIN(tiles->tile_width, tiles->tile_height) <= 1 << painter->shrink;
    Job job = { painter,
                tiles,
                sp_pixel_of_color(command->color),
                averaged ? ONE_PIXEL_SHRINK : painter->shrink,
                (int64_t)floor(corner.x - painter->origin.x),
                (int64_t)floor(corner.y - painter->origin.y),
                averaged ? 0 : find_small_side(tiles, painter->shrink) };
    Picture pictures[MAX_PICTURES];

    job.pictures = pictures;
    if (averaged) {
        SpBox cover = sp_raster_cover(painter, sp_box_moved(whole, corner.x, corner.y));
        paint_averages(&job, sp_raster_clip(painter, sp_box_grown(cover, 1)));
    } else {
        paint_cells(&job, view);
    }
}
