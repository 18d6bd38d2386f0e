#include "turns/sequences.h"

#include "world/objects/animation.h"
#include "world/uses.h"

#define MOST_ANIMATION_PHASES 32

static int64_t duration(const SpObject *object, SpSequence sequence)
{
    const SpAnimation *animation = object->playback.animation;
    int64_t ticks = 0;

    if (sequence.ticks > 0 || animation == NULL)
        return (int64_t)MAX(sequence.ticks, 1) * (ABS(sequence.last - sequence.first) + 1);
    for (int frame = MIN(sequence.first, sequence.last);
         frame <= MAX(sequence.first, sequence.last); frame++)
        ticks += animation->frames[MIN((guint)frame, animation->frame_count - 1)].ticks;
    return ticks;
}

void sp_sequence_start(SpWorld *world, SpObject *object, const SpAnimation *animation,
                       SpSequence sequence)
{
    SpBoard *board = world->board;
    SpPiece *piece = &object->piece;

    if (board->phase == SP_TURN_ANIMATION && board->animation_phases >= MOST_ANIMATION_PHASES)
        return;
    if (animation != NULL)
        sp_animation_start(world, object, animation);
    else if (sequence.mode == SP_SEQUENCE_ONCE && sequence.ticks == 0)
        sp_uses_note_traces(world, object->type, SP_TRACE_LOOK); /* it gives the duration */
    sequence.start = board->clock;
    sequence.end = board->clock + duration(object, sequence);
    piece->sequence = sequence;
    piece->holds_image = true;
    if (sequence.mode != SP_SEQUENCE_STOP)
        object->properties.image = sequence.first;
    sp_board_cue(world, SP_CUE_ANIMATE, object);

    if (sequence.mode == SP_SEQUENCE_ONCE)
        sp_board_note_animating(world, object);
}

static int compare_ends(const void *a, const void *b)
{
    const SpObject *first = *(SpObject *const *)a;
    const SpObject *second = *(SpObject *const *)b;

    if (first->piece.sequence.end != second->piece.sequence.end)
        return first->piece.sequence.end < second->piece.sequence.end ? -1 : 1;
    return sp_compare_ages(b, a);
}

static bool is_playing_once(const SpObject *object)
{
    return object->piece.sequence.mode == SP_SEQUENCE_ONCE && !object->properties.killed;
}

/* Pushes those that are owed a lastimage onto `found`, in its order, and returns where they start.
 */
static guint find_owed(SpWorld *world, bool busy)
{
    SpVector *animating = &world->board->animating;
    guint first = world->found.count;
    guint kept = 0;

    sp_budget_spend(&world->budget, animating->count);
    for (guint i = 0; i < animating->count; i++) {
        SpObject *object = sp_world_object(world, sp_vector_at(animating, SpHandle, i));
        if (object != NULL)
            object->piece.listed = is_playing_once(object);
        if (object == NULL || !object->piece.listed)
            continue;
        sp_vector_at(animating, SpHandle, kept++) = object->handle;
        if (object->properties.busy == busy)
            sp_list_push(world, &world->found, object);
    }
    animating->count = kept;
    sp_uses_note_queue(world, &world->found, first, SP_EVENT_LASTIMAGE, SP_EVENT_LASTIMAGE);
    if (world->found.count > first + 1)
        sp_list_sort(&world->found, first, compare_ends);
    return first;
}

SpObject *sp_sequence_next_busy(SpWorld *world)
{
    guint first = find_owed(world, true);
    SpObject *next = world->found.count > first ? sp_list_at(&world->found, first) : NULL;

    world->found.count = first;
    return next;
}

void sp_sequence_finish(SpWorld *world, SpObject *object)
{
    SpBoard *board = world->board;
    SpSequence *sequence = &object->piece.sequence;

    board->clock = MAX(board->clock, sequence->end);
    object->properties.image = sequence->last;
    sequence->mode = SP_SEQUENCE_STOP;
    sp_board_cue(world, SP_CUE_LAST_IMAGE, object);

    board->moves_banned = object->properties.compatible;
    sp_send_from(world, object, SP_EVENT_LASTIMAGE, NULL);
    board->moves_banned = false;
}

void sp_run_animation_phases(SpWorld *world)
{
    SpBoard *board = world->board;
    int64_t turn_end = board->clock;

    for (board->animation_phases = 0; !sp_world_stopped(world); board->animation_phases++) {
        guint first = find_owed(world, false);
        guint end = world->found.count;
        if (first == end)
            return;

        for (guint i = first; i < end; i++)
            sp_list_at(&world->found, i)->piece.sequence.due = true;
        for (guint i = first; i < end && !sp_world_stopped(world); i++) {
            SpObject *object = sp_list_at(&world->found, i);
            /* These do not hold one another up. */
            board->clock = turn_end;
            if (is_playing_once(object) && object->piece.sequence.due)
                sp_sequence_finish(world, object);
        }
        world->found.count = first;
    }
}
