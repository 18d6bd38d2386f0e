/* bench-frames LEVEL FRAMES: times each frame of a level, and counts what the frames did. */
#include "playing.h"

#include "world/objects/values.h"

#include <stdio.h>
#include <stdlib.h>

#define WARM_UP_FRAMES 30

static void step(SpSession *session)
{
    GError *error = NULL;
    bench_require(sp_session_step(session, (SpInput){ 0 }, &error), &error);
}

static GArray *list_positions(const SpWorld *world)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(SpPoint));
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        SpPoint position = { object->properties.x, object->properties.y };
        g_array_append_val(positions, position);
    }
    return positions;
}

/* `before` has the positions of one frame ago. No object may have come or gone since. */
static void report_work(const SpWorld *world, const GArray *before)
{
    int64_t moved = 0, standing = 0, frozen = 0, hits = 0;
    guint index = 0;

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        SpPoint position = g_array_index(before, SpPoint, index++);
        const SpProperty *counter = sp_type_find_property(object->type, "hits");

        moved += object->properties.x != position.x || object->properties.y != position.y;
        standing += object->motion.standing;
        frozen += object->activity == SP_ACTIVITY_FROZEN;
        hits += counter != NULL ? sp_object_get(object, counter).integer : 0;
    }
    bench_report("moved", (double)moved);
    bench_report("standing", (double)standing);
    bench_report("frozen", (double)frozen);
    bench_report("hits", (double)hits);
}

int main(int count, char **arguments)
{
    size_t frames = count == 3 ? strtoul(arguments[2], NULL, 10) : 0;
    if (frames == 0) {
        fputs("Usage: bench-frames LEVEL FRAMES\n", stderr);
        return 2;
    }
    SpSession *session = bench_start_level(arguments[1]);
    g_autofree double *times = g_new(double, frames);
    g_autoptr(GArray) before = NULL;

    for (int i = 0; i < WARM_UP_FRAMES; i++)
        step(session);
    for (size_t i = 0; i < frames; i++) {
        if (i + 1 == frames)
            before = list_positions(sp_session_world(session));
        double start = bench_seconds();
        step(session);
        times[i] = bench_seconds() - start;
    }

    bench_report_spread("frame", times, frames);
    report_work(sp_session_world(session), before);
    return 0;
}
