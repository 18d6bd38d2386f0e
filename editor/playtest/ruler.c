#include "playtest/ruler.h"

#include "base/words.h"
#include "world/board/board.h"

#include <inttypes.h>
#include <math.h>

#define SHORTEST_SECONDS 5 /* that a whole ruler covers, so that a young run does not race */
#define WIDEST_STEP 12     /* pixels */
#define TURNS_IN_STRIDE 10
#define FEWEST_TURNS 20 /* that a whole ruler covers */
#define WIDEST_TURN 48  /* pixels */

void sp_ruler_measure(SpRuler *ruler, const SpPlaytest *playtest)
{
    const SpTimeline *timeline = sp_playtest_timeline(playtest);

    ruler->length = timeline != NULL ? sp_timeline_length(timeline) : 0;
    ruler->rate = timeline != NULL ? sp_session_game(sp_playtest_session(playtest))->frame_rate : 1;
    ruler->counts_turns = sp_playtest_takes_turns(playtest);
    if (ruler->counts_turns)
        ruler->rate = TURNS_IN_STRIDE;
}

static double whole_span(const SpRuler *ruler)
{
    return (double)MAX(ruler->length,
                       ruler->counts_turns ? FEWEST_TURNS : SHORTEST_SECONDS * ruler->rate);
}

static double positions_per_pixel(const SpRuler *ruler)
{
    return (ruler->span > 0 ? ruler->span : whole_span(ruler)) / fmax(ruler->width, 1);
}

static void scroll_to(SpRuler *ruler, double first)
{
    if (ruler->span >= whole_span(ruler))
        ruler->span = 0;
    ruler->first = ruler->span > 0 ? CLAMP(first, 0, whole_span(ruler) - ruler->span) : 0;
}

double sp_ruler_x(const SpRuler *ruler, int64_t position)
{
    return ((double)position - ruler->first) / positions_per_pixel(ruler);
}

int64_t sp_ruler_position(const SpRuler *ruler, double x)
{
    int64_t position = llround(ruler->first + x * positions_per_pixel(ruler));

    return CLAMP(position, 0, ruler->length);
}

void sp_ruler_zoom(SpRuler *ruler, double factor, double x)
{
    double before = positions_per_pixel(ruler);
    double after = fmax(before / factor, 1.0 / (ruler->counts_turns ? WIDEST_TURN : WIDEST_STEP));

    ruler->span = after * ruler->width;
    scroll_to(ruler, ruler->first + x * (before - after));
}

void sp_ruler_reveal(SpRuler *ruler, int64_t position)
{
    scroll_to(ruler, CLAMP(ruler->first, (double)position - ruler->span, (double)position));
}

/* The first of 1, 2, 5, 10, 20 and so on. */
static int64_t round_count(double least)
{
    for (int64_t power = 1;; power *= 10) {
        if ((double)power >= least)
            return power;
        if ((double)power * 5 >= least)
            return power * ((double)power * 2 >= least ? 2 : 5);
    }
}

int64_t sp_ruler_tick(const SpRuler *ruler, double pixels)
{
    static const int seconds[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800 };
    double least = pixels * positions_per_pixel(ruler);

    if (ruler->counts_turns)
        return round_count(least);
    for (int64_t steps = 1; steps < ruler->rate; steps++) {
        if ((double)steps >= least && ruler->rate % steps == 0)
            return steps;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(seconds); i++) {
        if ((double)(seconds[i] * ruler->rate) >= least)
            return seconds[i] * ruler->rate;
    }
    int64_t hour = 3600 * ruler->rate;
    return hour * (int64_t)ceil(least / (double)hour);
}

char *sp_ruler_time(const SpRuler *ruler, int64_t position)
{
    int seconds = (int)(position / ruler->rate);

    if (ruler->counts_turns)
        return g_strdup("");
    return g_strdup_printf("%d:%02d.%02d", seconds / 60, seconds % 60,
                           (int)(position % ruler->rate * 100 / ruler->rate));
}

char *sp_ruler_tick_label(const SpRuler *ruler, int64_t position)
{
    int seconds = (int)(position / ruler->rate);

    if (ruler->counts_turns)
        return g_strdup_printf("%" G_GINT64_FORMAT, position);
    if (position % ruler->rate != 0)
        return g_strdup_printf("+%d", (int)(position % ruler->rate));
    return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}

char *sp_ruler_describe(const SpRuler *ruler, int64_t position)
{
    g_autofree char *time = sp_ruler_time(ruler, position);

    if (ruler->counts_turns)
        return g_strdup_printf(_("turn %" PRId64), position);
    return g_strdup_printf(_("%s, frame %" PRId64), time, position);
}

char *sp_ruler_describe_mark(const SpRuler *ruler, SpMoment mark)
{
    const char *const names[] = {
        [SP_MOMENT_DEATH] = _("Death"),
        [SP_MOMENT_WIN] = _("Win"),
        [SP_MOMENT_EDIT] = _("Edit"),
        [SP_MOMENT_ERROR] = _("Error"),
    };
    g_autofree char *when = sp_ruler_describe(ruler, mark.position);

    /* Translators: what happened and when, as in "Death at turn 3". */
    return g_strdup_printf(_("%s at %s"), names[mark.kind], when);
}

const char *sp_ruler_unit(const SpRuler *ruler)
{
    return ruler->counts_turns ? _("Turn") : _("Frame");
}

int64_t sp_ruler_count(const SpPlaytest *playtest)
{
    return sp_playtest_takes_turns(playtest) ? sp_playtest_world(playtest)->board->turn
                                             : sp_playtest_frame(playtest);
}

int64_t sp_next_mark(const SpTimeline *timeline, int64_t position, int direction)
{
    g_autoptr(GArray) marks = sp_timeline_marks(timeline);
    int64_t before = 0;

    for (guint i = 0; i < marks->len; i++) {
        int64_t mark = g_array_index(marks, SpMoment, i).position;
        if (direction > 0 && mark > position)
            return mark;
        if (mark < position)
            before = mark;
    }
    return direction > 0 ? sp_timeline_length(timeline) : before;
}
