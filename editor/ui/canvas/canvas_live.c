/* Draws a run over its level. From the back: the placements, faded; the trails' lines; ghosts; the
 * live objects; signs; and a key to what is on show. */
#include "ui/canvas/canvas_private.h"

#include "base/words.h"
#include "playtest/live_pick.h"
#include "playtest/live_view.h"
#include "playtest/trails.h"
#include "scene/look.h"
#include "ui/canvas/signs.h"
#include "ui/widgets/pixels.h"

#include <inttypes.h>
#include <math.h>

#define PLAYED_GHOST_OPACITY 0.55
#define PREDICTED_GHOST_OPACITY 0.7
#define GHOST_REACH 48 /* level pixels beyond the view */

/* Screen pixels */
#define LINE_GRAIN 4
#define FAR_OFF 100000 /* cairo's coordinates overflow further out */
#define SMALLEST_MARKED 7
#define PLATE_HEIGHT 22
#define MARGIN 6

#define MAX_ACTIVITY_SIGNS 300

static const SpColor played_colors[] = { 0xffffd23fU, 0xff57e389U, 0xffff9350U, 0xffdc8addU };
#define CHOSEN_COLOR 0xff5ef0ffU

typedef struct {
    SpTrailSketch sketch;
    const SpTrail *trail;
    SpColor color;
    bool predicted;
} Path;

static SpPoint to_screen(const SpCanvas *self, SpPoint point)
{
    SpBox box = sp_viewport_to_screen(&self->viewport, (SpBox){ point.x, point.y, 0, 0 });

    return (SpPoint){ CLAMP(box.left, -FAR_OFF, FAR_OFF), CLAMP(box.top, -FAR_OFF, FAR_OFF) };
}

static void clear_path(void *path)
{
    sp_trail_sketch_clear(&((Path *)path)->sketch);
}

static void add_paths(SpCanvas *self, GArray *paths, const SpTrailSet *set, bool predicted,
                      int64_t last_ghost)
{
    SpBox view = sp_box_grown(sp_viewport_visible(&self->viewport), GHOST_REACH);

    for (guint i = 0; i < SP_TRAIL_COUNT; i++) {
        Path path = { .trail = set->trails[i], .color = CHOSEN_COLOR, .predicted = predicted };

        if (sp_trail_is_empty(path.trail))
            continue;
        if (i != SP_CHOSEN_TRAIL)
            path.color =
                predicted ? SP_PREDICTED_COLOR : played_colors[i % G_N_ELEMENTS(played_colors)];
        path.sketch =
            sp_trail_sketch(path.trail, view, LINE_GRAIN / self->viewport.zoom, last_ghost);
        g_array_append_val(paths, path);
    }
}

/* Where a prediction has its ghosts, the old path does without. */
static GArray *list_paths(SpCanvas *self, const SpTrails *trails, const SpPrediction *prediction)
{
    GArray *paths = g_array_new(FALSE, FALSE, sizeof(Path));

    g_array_set_clear_func(paths, clear_path);
    if (trails != NULL)
        add_paths(self, paths, sp_trails_played(trails), false,
                  prediction != NULL ? prediction->start : G_MAXINT64);
    if (prediction != NULL)
        add_paths(self, paths, &prediction->paths, true, G_MAXINT64);
    return paths;
}

static void paint_ghosts(const SpPainter *painter, const Path *path)
{
    sp_trail_paint_dots(path->trail, painter, path->sketch.oldest, path->color);
    for (guint i = path->sketch.ghosts->len; i > 0; i--) {
        SpDrawCommand ghost = g_array_index(path->sketch.ghosts, SpDrawCommand, i - 1);

        ghost.color = sp_color_fade(ghost.color, path->predicted ? PREDICTED_GHOST_OPACITY
                                                                 : PLAYED_GHOST_OPACITY);
        sp_paint_command(painter, &ghost);
    }
}

/* From the oldest vertex on, so that dashes hold still while the far end changes. */
static void draw_line(SpCanvas *self, cairo_t *cairo, const Path *path)
{
    bool joined = false;

    for (guint i = path->sketch.vertices->len; i > 0; i--) {
        SpTrailVertex vertex = g_array_index(path->sketch.vertices, SpTrailVertex, i - 1);
        SpPoint point = to_screen(self, vertex.place);

        (joined ? cairo_line_to : cairo_move_to)(cairo, point.x, point.y);
        joined = vertex.joined;
    }
    sp_trail_stroke(cairo, path->color, path->predicted);
}

static void draw_deaths(SpCanvas *self, cairo_t *cairo, const Path *path)
{
    for (guint i = 0; i < path->sketch.deaths->len; i++) {
        SpPoint place = g_array_index(path->sketch.deaths, SpPoint, i);
        sp_sign_draw(cairo, SP_SIGN_DEATH, to_screen(self, place), 7.5);
    }
}

static void paint_objects(const SpPainter *painter, const GArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        const SpLiveItem *item = &g_array_index(items, SpLiveItem, i);

        if (item->draws)
            sp_paint_command(painter, &item->command);
    }
}

/* Returns a bit for each activity that it marked. */
static unsigned mark_activities(SpCanvas *self, cairo_t *cairo, const GArray *items)
{
    unsigned marked = 0;

    for (guint i = 0, signs = 0; i < items->len && signs < MAX_ACTIVITY_SIGNS; i++) {
        const SpLiveItem *item = &g_array_index(items, SpLiveItem, i);
        SpBox box = item->outline;
        double size = fmax(box.width, box.height) * self->viewport.zoom;

        if (item->activity == SP_ACTIVITY_ACTIVE || size < SMALLEST_MARKED)
            continue;
        double radius = CLAMP(size / 4, 4, 6.5);
        SpPoint corner = to_screen(self, (SpPoint){ sp_box_right(box), box.top });
        sp_sign_draw(cairo, sp_activity_sign(item->activity),
                     (SpPoint){ corner.x - radius / 2, corner.y + radius / 2 }, radius);
        marked |= 1U << item->activity;
        signs++;
    }
    return marked;
}

static void draw_watched(SpCanvas *self, cairo_t *cairo, const SpWorld *world)
{
    const SpObject *object =
        sp_object_key_find(world, sp_playtest_watched(self->context->playtest));

    if (object == NULL || !sp_live_is_shown(object))
        return;
    SpBox box = sp_desk_on_screen(&self->viewport, sp_live_outline(world, object));
    sp_pixels_draw_mark(cairo, sp_box_grown(box, 4), (GdkRGBA){ 0.37F, 0.94F, 1, 1 }, 0);
}

/* Draws a plate with text, and room for a sign at its left. Given no `cairo`, it only measures. */
static double draw_plate(SpCanvas *self, cairo_t *cairo, SpPoint corner, double room,
                         const char *text)
{
    g_autoptr(PangoLayout) layout = sp_canvas_small_text(self, text);
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(layout, &width, &height);
    SpBox box = { corner.x, corner.y, room + width + PLATE_HEIGHT / 2.0, PLATE_HEIGHT };
    if (cairo != NULL) {
        sp_plate_draw(cairo, box);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_move_to(cairo, box.left + room, box.top + floor((PLATE_HEIGHT - height) / 2.0));
        pango_cairo_show_layout(cairo, layout);
        cairo_new_path(cairo);
    }
    return box.width;
}

static SpSign fate_sign(SpFate fate)
{
    static const SpSign signs[] = {
        [SP_FATE_UNKNOWN] = SP_SIGN_ONWARD, [SP_FATE_PLAYS_ON] = SP_SIGN_ONWARD,
        [SP_FATE_WINS] = SP_SIGN_WIN,       [SP_FATE_LEAVES] = SP_SIGN_WIN,
        [SP_FATE_DIES] = SP_SIGN_DEATH,     [SP_FATE_LOSES] = SP_SIGN_DEATH,
        [SP_FATE_FAILS] = SP_SIGN_ERROR,
    };

    return signs[fate];
}

/* An end that is out of sight is told at the nearest edge. */
static void draw_fate(SpCanvas *self, cairo_t *cairo, const SpPrediction *prediction)
{
    const SpGame *game = sp_catalog_game(sp_level_view_catalog(self->view));
    double seconds = (double)(prediction->end - prediction->start) / (double)game->frame_rate;
    bool ends = fate_sign(prediction->fate) != SP_SIGN_ONWARD;
    g_autofree char *when = prediction->counts_turns
                                ? g_strdup_printf(_("in turn %" PRId64), prediction->end)
                                : g_strdup_printf(_("in %.1f s"), seconds);
    /* Translators: what will happen and when, as in "dies in 1.5 s". */
    g_autofree char *text =
        ends ? g_strdup_printf(C_("prediction", "%s %s"), sp_fate_name(prediction->fate), when)
             : g_strdup(when);
    SpPoint size = self->viewport.size;
    SpPoint end = to_screen(self, prediction->place);
    double width = draw_plate(self, NULL, end, PLATE_HEIGHT + 2, text);
    double lift = ends ? PLATE_HEIGHT / 2.0 : 2.2 * PLATE_HEIGHT; /* clear of a resting player */
    SpPoint corner = {
        floor(fmax(MARGIN, fmin(end.x - PLATE_HEIGHT / 2.0, size.x - width - MARGIN))),
        floor(fmax(MARGIN, fmin(end.y - lift, size.y - 2 * (PLATE_HEIGHT + MARGIN)))),
    };

    draw_plate(self, cairo, corner, PLATE_HEIGHT + 2, text);
    sp_sign_draw(cairo, fate_sign(prediction->fate),
                 (SpPoint){ corner.x + PLATE_HEIGHT / 2.0, corner.y + PLATE_HEIGHT / 2.0 }, 9);
}

/* Adds a plate to the key, and returns the middle of its room. Full rows go on above. */
static SpPoint add_to_key(SpCanvas *self, cairo_t *cairo, SpPoint *pen, double room,
                          const char *text)
{
    double width = draw_plate(self, NULL, *pen, room, text);

    if (pen->x > MARGIN && pen->x + width > self->viewport.size.x - MARGIN)
        *pen = (SpPoint){ MARGIN, pen->y - PLATE_HEIGHT - 3 };
    draw_plate(self, cairo, *pen, room, text);
    pen->x += width + 3;
    return (SpPoint){ pen->x - width - 3 + room / 2, pen->y + PLATE_HEIGHT / 2.0 };
}

static void draw_key(SpCanvas *self, cairo_t *cairo, const GArray *paths, unsigned marked)
{
    SpPoint pen = { MARGIN, self->viewport.size.y - PLATE_HEIGHT - MARGIN };
    bool told[2] = { false, false };

    for (guint i = 0; i < paths->len; i++) {
        const Path *path = &g_array_index(paths, Path, i);

        if (told[path->predicted] || path->sketch.vertices->len == 0)
            continue;
        told[path->predicted] = true;
        SpPoint middle =
            add_to_key(self, cairo, &pen, 34, path->predicted ? _("predicted") : _("played"));
        cairo_move_to(cairo, middle.x - 8, middle.y);
        cairo_rel_line_to(cairo, 20, 0);
        sp_trail_stroke(cairo, path->color, path->predicted);
    }
    for (SpActivity activity = SP_ACTIVITY_FROZEN; activity <= SP_ACTIVITY_DORMANT; activity++) {
        if ((marked & 1U << activity) == 0)
            continue;
        SpPoint middle = add_to_key(self, cairo, &pen, PLATE_HEIGHT, _(sp_activity_name(activity)));
        sp_sign_draw(cairo, sp_activity_sign(activity), middle, 6.5);
    }
}

void sp_canvas_draw_run(SpCanvas *canvas, const SpEasel *easel)
{
    cairo_t *cairo = easel->cairo;
    const SpWorld *world = sp_canvas_live_world(canvas);
    const SpTrails *trails = sp_canvas_trails(canvas);
    const SpPrediction *prediction = trails != NULL ? sp_trails_prediction(trails) : NULL;
    g_autoptr(GArray) paths = list_paths(canvas, trails, prediction);
    unsigned marked = 0;

    if (world == NULL && paths->len == 0)
        return;
    SpBox visible = sp_viewport_visible(&canvas->viewport);
    g_autoptr(GArray) items = world != NULL ? sp_live_items(world, visible) : NULL;
    if (world != NULL) {
        SpPainter beneath = sp_canvas_begin_pixels(canvas, easel, visible);
        sp_chunks_paint_placements(canvas->chunks, &beneath);
        sp_canvas_end_pixels(canvas, easel, &beneath);
    }

    for (guint i = 0; i < paths->len; i++) {
        const Path *path = &g_array_index(paths, Path, i);

        draw_line(canvas, cairo, path);
        /* A death to come must not hide the object that is still alive there. */
        if (path->predicted)
            draw_deaths(canvas, cairo, path);
    }

    SpPainter above = sp_canvas_begin_pixels(canvas, easel, visible);
    for (guint i = 0; i < paths->len; i++)
        paint_ghosts(&above, &g_array_index(paths, Path, i));
    if (world != NULL)
        paint_objects(&above, items);
    sp_canvas_end_pixels(canvas, easel, &above);

    if (world != NULL) {
        marked = mark_activities(canvas, cairo, items);
        draw_watched(canvas, cairo, world);
    }
    for (guint i = 0; i < paths->len; i++) {
        if (!g_array_index(paths, Path, i).predicted)
            draw_deaths(canvas, cairo, &g_array_index(paths, Path, i));
    }
    draw_key(canvas, cairo, paths, marked);
}

void sp_canvas_draw_fate(SpCanvas *canvas, cairo_t *cairo)
{
    const SpTrails *trails = sp_canvas_trails(canvas);
    const SpPrediction *prediction = trails != NULL ? sp_trails_prediction(trails) : NULL;

    if (prediction != NULL && prediction->has_place)
        draw_fate(canvas, cairo, prediction);
}
