#include "tools/objects/alignment.h"

#include "base/words.h"
#include "scene/look.h"
#include "tools/objects/batch.h"
#include "tools/objects/snapping.h"

#include <math.h>

typedef struct {
    double start, length;
    SpReshape reshape;
} Span;

static Span span_of(const SpPose *pose, bool horizontal)
{
    SpBox box = sp_pose_bounds(pose);
    return horizontal ? (Span){ box.left, box.width } : (Span){ box.top, box.height };
}

static GArray *list_spans(SpBatch *batch, bool horizontal)
{
    GArray *spans = g_array_sized_new(false, false, sizeof(Span), batch->placements->len);
    for (guint i = 0; i < batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(batch, i);
        SpPose pose = sp_reshape_pose(&reshape);
        Span span = span_of(&pose, horizontal);
        span.reshape = reshape;
        g_array_append_val(spans, span);
    }
    return spans;
}

static void slide(const Span *span, bool horizontal, double distance)
{
    sp_reshape_move_by(&span->reshape,
                       horizontal ? (SpPoint){ distance, 0 } : (SpPoint){ 0, distance });
}

void sp_selection_align(SpToolbox *toolbox, bool horizontal, double place)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    SpPose around = sp_pose_around(batch->placements, batch->around);
    Span all = span_of(&around, horizontal);
    g_autoptr(GArray) spans = list_spans(batch, horizontal);
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        double inset = (all.length - span->length) * place;
        slide(span, horizontal, all.start + (place < 1 ? floor(inset) : inset) - span->start);
    }
    sp_batch_do(batch, _("Align object"), _("Align objects"));
}

static int compare_middles(const void *first, const void *second)
{
    const Span *a = first;
    const Span *b = second;
    double difference = (a->start + a->length / 2) - (b->start + b->length / 2);
    return (difference > 0) - (difference < 0);
}

void sp_selection_distribute(SpToolbox *toolbox, bool horizontal)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL || batch->placements->len < 3)
        return;
    g_autoptr(GArray) sorted = list_spans(batch, horizontal);
    g_array_sort(sorted, compare_middles);
    const Span *spans = &g_array_index(sorted, Span, 0);
    guint last = sorted->len - 1;

    double room = spans[last].start - spans[0].start;
    for (guint i = 0; i < last; i++)
        room -= spans[i].length;
    double start = spans[0].start;
    for (guint i = 1; i < last; i++) {
        start += spans[i - 1].length + room / last;
        slide(&spans[i], horizontal, round(start - spans[i].start));
    }
    sp_batch_do(batch, _("Distribute object"), _("Distribute objects"));
}

void sp_selection_snap_to_grid(SpToolbox *toolbox)
{
    g_autoptr(SpBatch) batch = sp_batch_for_command(toolbox);
    if (batch == NULL)
        return;
    for (guint i = 0; i < batch->placements->len; i++) {
        SpReshape reshape = sp_batch_reshape(batch, i);
        SpPlacement *version = reshape.version;
        SpProperties properties;
        sp_look_of_placement(version, batch->around, &properties);
        if (sp_properties_is_piece(&properties, batch->around.level))
            version->position =
                (SpPoint){ round(version->position.x) + 0.0, round(version->position.y) + 0.0 };
        else
            sp_reshape_move_by(&reshape, sp_snap_distance(toolbox, properties.box,
                                                          version->position, (SpPoint){ 0, 0 }));
    }
    sp_batch_do(batch, _("Snap object"), _("Snap objects"));
}
