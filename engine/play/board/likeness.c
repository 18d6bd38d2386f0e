#include "play/board/likeness.h"

#include "scene/look.h"

#define HIGHEST_RANK 64 /* so that a crowded cell costs no more than any other */

SpLikeness sp_likeness_of(const SpObject *object, GStringChunk *texts)
{
    SpLikeness likeness = {
        .type = object->type,
        .properties = object->properties,
        .animation = object->playback.animation,
        .sequence = object->piece.sequence,
        .holds_image = object->piece.holds_image,
        .layer = object->layer,
        .rank = object->piece.stacked ? 0 : (int64_t)object->age,
    };

    for (const SpObject *below = object->piece.below; below != NULL && likeness.rank < HIGHEST_RANK;
         below = below->piece.below)
        likeness.rank++;
    if (texts != NULL) {
        likeness.properties.text = g_string_chunk_insert_const(texts, object->properties.text);
        likeness.properties.tile = g_string_chunk_insert_const(texts, object->properties.tile);
        likeness.properties.font = g_string_chunk_insert_const(texts, object->properties.font);
    }
    return likeness;
}

static int32_t length_of(SpSequence sequence)
{
    return ABS(sequence.last - sequence.first) + 1;
}

/* An oscillation goes on past its last frame, back to the one after its first. */
static int32_t step_count(SpSequence sequence)
{
    int32_t length = length_of(sequence);
    return sequence.mode == SP_SEQUENCE_OSCILLATE ? MAX(2 * length - 2, 1) : length;
}

static guint frame_of_step(SpSequence sequence, int32_t step)
{
    int32_t along = step < length_of(sequence) ? step : step_count(sequence) - step;
    return (guint)(sequence.last >= sequence.first ? sequence.first + along
                                                   : sequence.first - along);
}

static int64_t ticks_of_step(const SpAnimation *animation, SpSequence sequence, int32_t step)
{
    if (sequence.ticks > 0 || animation == NULL)
        return MAX(sequence.ticks, 1);
    guint frame = MIN(frame_of_step(sequence, step), animation->frame_count - 1);
    return MAX(animation->frames[frame].ticks, 1);
}

/* What `animate` has set going, or else the Def's own loop. */
static SpSequence running_sequence(const SpLikeness *likeness)
{
    const SpAnimation *animation = likeness->animation;
    bool never_animated = likeness->sequence.end == 0;

    if (likeness->sequence.mode != SP_SEQUENCE_STOP || animation == NULL || !animation->loop ||
        likeness->holds_image || (never_animated && likeness->properties.image != 0))
        return likeness->sequence;
    return (SpSequence){ SP_SEQUENCE_LOOP, 0, (int32_t)animation->frame_count - 1 };
}

int64_t sp_likeness_pass(const SpLikeness *likeness)
{
    SpSequence sequence = running_sequence(likeness);
    int64_t ticks = 0;

    for (int32_t step = 0; step < step_count(sequence); step++)
        ticks += ticks_of_step(likeness->animation, sequence, step);
    return MAX(ticks, 1);
}

bool sp_likeness_loops(const SpLikeness *likeness)
{
    SpSequence sequence = running_sequence(likeness);

    return (sequence.mode == SP_SEQUENCE_LOOP || sequence.mode == SP_SEQUENCE_OSCILLATE) &&
           sequence.first != sequence.last;
}

guint sp_likeness_frame(const SpLikeness *likeness, int64_t clock, double elapsed)
{
    SpSequence sequence = running_sequence(likeness);

    if (sequence.mode == SP_SEQUENCE_STOP)
        return (guint)likeness->properties.image;

    double left =
        sequence.mode == SP_SEQUENCE_ONCE ? elapsed : (double)(clock % sp_likeness_pass(likeness));
    for (int32_t step = 0; step < step_count(sequence); step++) {
        left -= (double)ticks_of_step(likeness->animation, sequence, step);
        if (left < 0)
            return frame_of_step(sequence, step);
    }
    return (guint)sequence.last;
}

const SpLayerSettings *sp_likeness_layer(const SpLikeness *likeness, const SpStage *stage)
{
    return likeness->layer < stage->layer_count ? &stage->layers[likeness->layer].settings : NULL;
}

bool sp_likeness_command(const SpLikeness *likeness, const SpWorld *world, int64_t clock,
                         double elapsed, SpDrawCommand *command)
{
    const SpProperties *properties = &likeness->properties;
    const SpLayerSettings *layer = sp_likeness_layer(likeness, world->stage);
    SpLook look = {
        .catalog = world->stage->catalog,
        .type = likeness->type,
        .properties = properties,
        .animation = likeness->animation,
        .animation_frame = sp_likeness_frame(likeness, clock, elapsed),
        .game_frame = clock,
    };

    if (properties->killed || properties->bizarro || (layer != NULL && !layer->visible) ||
        !sp_look_command(&look, command))
        return false;

    SpPoint unit = sp_properties_unit(properties, world->stage->level);
    command->position.x += properties->x * (unit.x - 1);
    command->position.y += properties->y * (unit.y - 1);
    if (layer != NULL && !properties->screen_space)
        sp_look_apply_layer(command, layer, (SpPoint){ 0, 0 });
    return true;
}

SpDrawOrder sp_likeness_order(const SpLikeness *likeness, const SpStage *stage)
{
    const SpProperties *properties = &likeness->properties;
    guint end = stage->layer_count;

    if (properties->screen_space)
        return (SpDrawOrder){ properties->priority, likeness->layer, 0, likeness->rank };
    while (end > 0 && stage->layers[end - 1].layer->kind != SP_LAYER_OBJECTS)
        end--;
    return (SpDrawOrder){ properties->priority, end > 0 ? end - 1 : stage->layer_count,
                          -(double)properties->density, likeness->rank };
}

SpBox sp_object_pixel_bounds(const SpWorld *world, const SpObject *object)
{
    const SpProperties *properties = &object->properties;
    SpPoint unit = sp_properties_unit(properties, world->stage->level);

    return sp_box_moved(sp_object_bounds(object), properties->x * (unit.x - 1),
                        properties->y * (unit.y - 1));
}
