#include "playtest/trail.h"

#include "media/raster/raster.h"
#include "playtest/live_pick.h"

#include <math.h>

#define BLOCK_LENGTH 64 /* points that are culled together */
#define MAX_SIGNS 200   /* of ghosts in one sketch, and of deaths */

/* In pixels. A step this much longer than twice the one before it is a teleport. */
#define TELEPORT_MARGIN 24
#define RESPAWN_MARGIN 4 /* the same, in a step in which some player died */
#define GHOST_GAP 14

typedef struct {
    float x, y;
    uint8_t deaths; /* the world's count, wrapped */
    bool present;
    bool joined; /* to the point before */
    bool died;   /* at the point before */
} Point;

typedef struct {
    guint index; /* of its point */
    SpDrawCommand command;
} Ghost;

struct SpTrail {
    int64_t first;
    GArray *points; /* of Point, by position */
    GArray *blocks; /* of SpBox: around so many points and the one before; empty if none is there */
    GArray *ghosts; /* of Ghost, in order */
};

SpTrail *sp_trail_new(void)
{
    SpTrail *trail = g_new0(SpTrail, 1);

    trail->points = g_array_new(FALSE, FALSE, sizeof(Point));
    trail->blocks = g_array_new(FALSE, TRUE, sizeof(SpBox));
    trail->ghosts = g_array_new(FALSE, FALSE, sizeof(Ghost));
    return trail;
}

void sp_trail_free(SpTrail *trail)
{
    g_array_unref(trail->points);
    g_array_unref(trail->blocks);
    g_array_unref(trail->ghosts);
    g_free(trail);
}

static const Point *point_at(const SpTrail *trail, guint index)
{
    return &g_array_index(trail->points, Point, index);
}

static const Ghost *ghost_at(const SpTrail *trail, guint index)
{
    return &g_array_index(trail->ghosts, Ghost, index);
}

static SpPoint place_of(const Point *point)
{
    return (SpPoint){ point->x, point->y };
}

static double distance(SpPoint a, SpPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static void shorten(SpTrail *trail, guint length)
{
    guint ghosts = trail->ghosts->len;

    while (ghosts > 0 && ghost_at(trail, ghosts - 1)->index >= length)
        ghosts--;
    g_array_set_size(trail->ghosts, ghosts);
    g_array_set_size(trail->points, length);
    g_array_set_size(trail->blocks, (length + BLOCK_LENGTH - 1) / BLOCK_LENGTH);
}

void sp_trail_clear(SpTrail *trail)
{
    shorten(trail, 0);
}

static void widen_block(SpBox *block, const Point *point)
{
    SpBox box = { point->x, point->y, 1, 1 };

    if (point->present)
        *block = block->width > 0 ? sp_box_union(*block, box) : box;
}

static void append(SpTrail *trail, Point point)
{
    guint index = trail->points->len;

    g_array_append_val(trail->points, point);
    g_array_set_size(trail->blocks, index / BLOCK_LENGTH + 1);
    SpBox *block = &g_array_index(trail->blocks, SpBox, index / BLOCK_LENGTH);
    widen_block(block, &point);
    if (point.joined || point.died)
        widen_block(block, point_at(trail, index - 1));
}

/* Works out how a point that is to be at `index` follows from the one before it. */
static void link_point(const SpTrail *trail, guint index, Point *point, bool is_player)
{
    const Point *last = index > 0 ? point_at(trail, index - 1) : NULL;

    if (last == NULL || !last->present)
        return;
    double pace = last->joined ? distance(place_of(last), place_of(last - 1)) : 0;
    double excess = distance(place_of(last), place_of(point)) - 2 * pace;
    point->died =
        !point->present || (is_player && point->deaths != last->deaths && excess > RESPAWN_MARGIN);
    point->joined = !point->died && excess <= TELEPORT_MARGIN;
}

static void leave_ghost(SpTrail *trail, const SpWorld *world, const SpObject *object)
{
    Ghost ghost = { trail->points->len - 1 };
    SpBox box = sp_object_bounds(object);

    if (trail->ghosts->len > 0) {
        const Point *last = point_at(trail, ghost_at(trail, trail->ghosts->len - 1)->index);
        if (distance(place_of(last), place_of(point_at(trail, ghost.index))) <
            fmax(box.width, box.height) + GHOST_GAP)
            return;
    }
    /* Other kinds of command point into the world. */
    if (!sp_live_command(world, object, &ghost.command) || ghost.command.kind != SP_DRAW_SPRITE)
        return;
    ghost.command.sprite.image = g_intern_string(ghost.command.sprite.image);
    g_array_append_val(trail->ghosts, ghost);
}

void sp_trail_record(SpTrail *trail, int64_t position, const SpWorld *world, const SpObject *object)
{
    Point point = { .deaths = (uint8_t)world->player_deaths,
                    .present = object != NULL && sp_live_is_shown(object) };

    if (sp_trail_is_empty(trail) || position < trail->first) {
        sp_trail_clear(trail);
        trail->first = position;
        if (!point.present)
            return;
    }
    if (point.present) {
        SpBox box = sp_live_bounds(world, object);
        point.x = (float)(box.left + box.width / 2);
        point.y = (float)(box.top + box.height / 2);
    }

    guint index = (guint)(position - trail->first);
    while (trail->points->len < index)
        append(trail, (Point){ 0 });
    link_point(trail, index, &point, point.present && object->properties.player > 0);
    /* On a board a long step in a straight line is a slide. */
    if (world->board != NULL && point.present && index > 0) {
        const Point *last = point_at(trail, index - 1);
        point.joined |= last->present && (last->x == point.x || last->y == point.y);
    }
    if (index < trail->points->len) {
        const Point *old = point_at(trail, index);
        if (old->present == point.present && old->x == point.x && old->y == point.y)
            return;
        shorten(trail, index);
    }
    append(trail, point);
    if (point.present)
        leave_ghost(trail, world, object);
}

bool sp_trail_is_empty(const SpTrail *trail)
{
    return trail->points->len == 0;
}

int64_t sp_trail_first(const SpTrail *trail)
{
    return trail->first;
}

int64_t sp_trail_end(const SpTrail *trail)
{
    return trail->first + trail->points->len;
}

static Point find_point(const SpTrail *trail, int64_t position)
{
    bool held = position >= trail->first && position < sp_trail_end(trail);

    return held ? *point_at(trail, (guint)(position - trail->first)) : (Point){ 0 };
}

bool sp_trail_place(const SpTrail *trail, int64_t position, SpPoint *place)
{
    Point point = find_point(trail, position);

    if (point.present)
        *place = place_of(&point);
    return point.present;
}

bool sp_trail_died(const SpTrail *trail, int64_t position)
{
    return find_point(trail, position).died;
}

static bool block_is_in_view(const SpTrail *trail, guint index, SpBox view)
{
    return sp_box_overlaps(g_array_index(trail->blocks, SpBox, index / BLOCK_LENGTH), view);
}

/* Returns the index at which it stopped. */
static guint sketch_lines(const SpTrail *trail, SpTrailSketch *sketch, SpBox view, double grain)
{
    SpTrailVertex pen = { 0 };
    bool pen_down = false;
    guint index = trail->points->len;

    while (index > 0 && sketch->vertices->len < SP_TRAIL_MAX_VERTICES) {
        const Point *point = point_at(trail, --index);

        if (!pen_down && !block_is_in_view(trail, index, view)) {
            index -= index % BLOCK_LENGTH;
            continue;
        }
        if (point->died && sketch->deaths->len < MAX_SIGNS) {
            SpPoint place = place_of(point - 1);
            g_array_append_val(sketch->deaths, place);
        }
        bool goes_on = point->joined && block_is_in_view(trail, index, view);
        bool moved = fabs(point->x - pen.place.x) + fabs(point->y - pen.place.y) >= grain;
        if (pen_down ? moved || !goes_on : goes_on) {
            pen = (SpTrailVertex){ place_of(point), pen_down };
            g_array_append_val(sketch->vertices, pen);
        }
        pen_down = goes_on;
    }
    return index;
}

SpTrailSketch sp_trail_sketch(const SpTrail *trail, SpBox view, double grain, int64_t last_ghost)
{
    SpTrailSketch sketch = { g_array_new(FALSE, FALSE, sizeof(SpTrailVertex)),
                             g_array_new(FALSE, FALSE, sizeof(SpDrawCommand)),
                             g_array_new(FALSE, FALSE, sizeof(SpPoint)) };
    guint oldest = sketch_lines(trail, &sketch, view, grain);

    sketch.oldest = trail->first + oldest;
    for (guint i = trail->ghosts->len; i > 0 && sketch.ghosts->len < MAX_SIGNS; i--) {
        const Ghost *ghost = ghost_at(trail, i - 1);

        if (ghost->index < oldest)
            break;
        if (trail->first + ghost->index <= last_ghost &&
            sp_box_contains(view, place_of(point_at(trail, ghost->index))))
            g_array_append_val(sketch.ghosts, ghost->command);
    }
    return sketch;
}

void sp_trail_sketch_clear(SpTrailSketch *sketch)
{
    g_array_unref(sketch->vertices);
    g_array_unref(sketch->ghosts);
    g_array_unref(sketch->deaths);
}

void sp_trail_paint_dots(const SpTrail *trail, const SpPainter *painter, int64_t end, SpColor color)
{
    SpBox view = sp_raster_view(painter);
    double scale = 1 / sp_raster_pixel_size(painter);
    guint count = (guint)CLAMP(end - trail->first, 0, (int64_t)trail->points->len);

    for (guint start = 0; start < count; start += BLOCK_LENGTH) {
        guint stop = block_is_in_view(trail, start, view) ? MIN(start + BLOCK_LENGTH, count) : 0;

        for (guint i = start; i < stop; i++) {
            const Point *point = point_at(trail, i);
            double x = (point->x - painter->origin.x) * scale;
            double y = (point->y - painter->origin.y) * scale;

            if (point->present && x >= 0 && y >= 0 && x < painter->surface->width &&
                y < painter->surface->height)
                sp_surface_row(painter->surface, (int)y)[(int)x] = color;
        }
    }
}
