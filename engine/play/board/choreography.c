#include "play/board/choreography.h"

#include "world/board/board.h"
#include "world/view/output.h"

#include <math.h>

#define SLIDE_SECONDS 0.1

/* Beyond either, a turn is shown at once. */
#define MOST_OBJECTS 20000
#define MOST_CUES 20000

#define MOST_SOUNDS 1000 /* later ones are not heard */

typedef struct {
    SpCueKind kind;
    guint member;
    int64_t round;
    SpTurnPhase phase;
    SpLikeness likeness;

    /* These three are set by the schedule. The last two may come from an earlier cue. */
    double time;
    double sequence_start;
    struct {
        double end;
        SpPoint back; /* to where it came from, in cells */
    } slide;
} Cue;

typedef struct {
    SpHandle handle;
    const SpLikeness *before; /* NULL for one that is made in this turn */
    GPtrArray *cues;          /* those scheduled so far */
} Member;

typedef struct {
    SpSound sound;
    guint cues_before;
    bool opens_round; /* nothing has been cued yet in its round and phase */
    double time;
    bool taken;
} SoundCue;

struct SpChoreography {
    SpStage *stage;
    int64_t frame; /* before the turn */
    GStringChunk *texts;
    GArray *before;      /* of SpLikeness */
    GHashTable *earlier; /* an object's age plus one, to its index in `before` plus one */
    GHashTable *numbers; /* the same, to its index in `members` plus one */
    GArray *members;     /* of Member */
    GArray *cues;        /* of Cue */
    GArray *sounds;      /* of SoundCue */
    double slide_ticks;
};

static void *key_of(const SpObject *object)
{
    return GSIZE_TO_POINTER(object->age + 1);
}

static guint look_up(GHashTable *table, const SpObject *object)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(table, key_of(object)));
}

static Member *member_at(const SpChoreography *choreography, guint index)
{
    return &g_array_index(choreography->members, Member, index);
}

SpChoreography *sp_choreography_begin(const SpWorld *world)
{
    if (world->living_count > MOST_OBJECTS)
        return NULL;

    SpChoreography *choreography = g_new(SpChoreography, 1);
    *choreography = (SpChoreography){
        .stage = sp_stage_ref(world->stage),
        .frame = world->frame,
        .texts = g_string_chunk_new(256),
        .before = g_array_sized_new(FALSE, FALSE, sizeof(SpLikeness), world->living_count),
        .earlier = g_hash_table_new(NULL, NULL),
        .numbers = g_hash_table_new(NULL, NULL),
        .members = g_array_new(FALSE, FALSE, sizeof(Member)),
        .cues = g_array_new(FALSE, FALSE, sizeof(Cue)),
        .sounds = g_array_new(FALSE, FALSE, sizeof(SoundCue)),
        .slide_ticks = SLIDE_SECONDS * (double)world->stage->game->frame_rate,
    };
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        SpLikeness likeness = sp_likeness_of(object, choreography->texts);
        g_array_append_val(choreography->before, likeness);
        g_hash_table_insert(choreography->earlier, key_of(object),
                            GUINT_TO_POINTER(choreography->before->len));
    }
    return choreography;
}

void sp_choreography_free(SpChoreography *choreography)
{
    if (choreography == NULL)
        return;
    for (guint i = 0; i < choreography->members->len; i++)
        g_ptr_array_unref(member_at(choreography, i)->cues);
    g_array_unref(choreography->sounds);
    g_array_unref(choreography->cues);
    g_array_unref(choreography->members);
    g_hash_table_unref(choreography->numbers);
    g_hash_table_unref(choreography->earlier);
    g_array_unref(choreography->before);
    g_string_chunk_free(choreography->texts);
    sp_stage_unref(choreography->stage);
    g_free(choreography);
}

static guint cast(SpChoreography *choreography, const SpObject *object)
{
    guint number = look_up(choreography->numbers, object);
    if (number > 0)
        return number - 1;

    guint earlier = look_up(choreography->earlier, object);
    Member member = { object->handle, NULL, g_ptr_array_new() };
    if (earlier > 0)
        member.before = &g_array_index(choreography->before, SpLikeness, earlier - 1);
    g_array_append_val(choreography->members, member);
    g_hash_table_insert(choreography->numbers, key_of(object),
                        GUINT_TO_POINTER(choreography->members->len));
    return choreography->members->len - 1;
}

/* Whatever answers the key moves together, in whichever of the first two phases. */
static SpTurnPhase shown_phase(const SpWorld *world)
{
    return MAX(world->board->phase, SP_TURN_BEGIN);
}

void sp_choreography_add(SpChoreography *choreography, const SpWorld *world, SpCueKind kind,
                         const SpObject *object)
{
    if (choreography->cues->len == MOST_CUES || object->is_camera ||
        (sp_world_stopped(world) && world->budget.stop != SP_STOP_ENDED))
        return;

    Cue cue = { kind, cast(choreography, object), world->board->rounds, shown_phase(world),
                sp_likeness_of(object, choreography->texts) };
    g_array_append_val(choreography->cues, cue);
}

/* Where the schedule has got to. */
typedef struct {
    double now;
    double slides_end;
    double animation_phase_start;
    double end;
} Schedule;

static Cue *cue_at(const SpChoreography *choreography, guint index)
{
    return &g_array_index(choreography->cues, Cue, index);
}

void sp_choreography_add_sound(SpChoreography *choreography, const SpWorld *world, SpSound sound)
{
    guint count = choreography->cues->len;
    const Cue *last = count > 0 ? cue_at(choreography, count - 1) : NULL;

    if (choreography->sounds->len == MOST_SOUNDS)
        return;
    SoundCue cue = { { g_intern_string(sound.path), sound.volume },
                     count,
                     last == NULL || last->round != world->board->rounds ||
                         last->phase != shown_phase(world) };
    g_array_append_val(choreography->sounds, cue);
}

static const Cue *latest_cue(const Member *member)
{
    return member->cues->len > 0 ? member->cues->pdata[member->cues->len - 1] : NULL;
}

static bool is_slide(const Cue *cue)
{
    return cue->kind == SP_CUE_MOVE || cue->kind == SP_CUE_SHOVE;
}

/* A shoved object is placed before the one that shoves it, yet they must set out together. */
static double when_all_can_set_out(const SpChoreography *choreography, guint first)
{
    double time = 0;

    for (guint i = first; i < choreography->cues->len; i++) {
        const Cue *cue = cue_at(choreography, i);
        const Cue *latest = latest_cue(member_at(choreography, cue->member));

        if (cue->round != cue_at(choreography, first)->round)
            break;
        if (is_slide(cue) && latest != NULL)
            time = fmax(time, fmax(latest->time, latest->slide.end));
        if (cue->kind == SP_CUE_MOVE)
            break;
    }
    return time;
}

/* Each round and phase waits for the moves of the one before. */
static void pass_round(Schedule *schedule, const Cue *cue, const Cue *previous)
{
    if (previous != NULL && cue->round == previous->round && cue->phase == previous->phase)
        return;
    schedule->now = fmax(schedule->now, schedule->slides_end);
    if (cue->phase == SP_TURN_ANIMATION)
        schedule->animation_phase_start = schedule->now;
}

static void schedule_cue(const SpChoreography *choreography, Schedule *schedule, guint index)
{
    Cue *cue = cue_at(choreography, index);
    Member *member = member_at(choreography, cue->member);
    Cue start = { .sequence_start = -INFINITY };
    const Cue *earlier = latest_cue(member);
    const Cue *latest = earlier != NULL ? earlier : &start;
    const SpLikeness *was = earlier != NULL ? &earlier->likeness : member->before;
    const SpProperties *properties = &cue->likeness.properties;
    SpPoint back = { 0, 0 };

    if (was != NULL)
        back = (SpPoint){ was->properties.x - properties->x, was->properties.y - properties->y };
    pass_round(schedule, cue, index > 0 ? cue - 1 : NULL);
    if (is_slide(cue)) {
        schedule->now = fmax(schedule->now, when_all_can_set_out(choreography, index));
    } else if (cue->kind == SP_CUE_LAST_IMAGE && was != NULL) {
        /* The one-shots of the animation phases do not hold one another up. */
        double earliest =
            cue->phase == SP_TURN_ANIMATION ? schedule->animation_phase_start : schedule->now;
        schedule->now = fmax(earliest, latest->sequence_start + (double)sp_likeness_pass(was));
    }

    cue->time = fmax(schedule->now, latest->time);
    cue->slide = latest->slide;
    if (back.x != 0 || back.y != 0 || properties->killed)
        cue->time = fmax(cue->time, latest->slide.end);
    if (is_slide(cue)) {
        cue->slide.back = back;
        cue->slide.end = cue->time + choreography->slide_ticks;
        schedule->slides_end = fmax(schedule->slides_end, cue->slide.end);
    }
    cue->sequence_start = cue->kind == SP_CUE_ANIMATE ? cue->time : latest->sequence_start;
    schedule->end = fmax(schedule->end, fmax(cue->time, cue->slide.end));
    g_ptr_array_add(member->cues, cue);
}

/* Schedules the sounds from `next` on that came after so many cues, and returns the next. */
static guint schedule_sounds(const SpChoreography *choreography, const Schedule *schedule,
                             guint next, guint cues_before)
{
    for (; next < choreography->sounds->len; next++) {
        SoundCue *cue = &g_array_index(choreography->sounds, SoundCue, next);
        if (cue->cues_before != cues_before)
            break;
        cue->time = cue->opens_round ? fmax(schedule->now, schedule->slides_end) : schedule->now;
    }
    return next;
}

double sp_choreography_end(SpChoreography *choreography)
{
    Schedule schedule = { 0 };

    if (choreography->cues->len == MOST_CUES)
        return 0;
    guint next_sound = schedule_sounds(choreography, &schedule, 0, 0);
    for (guint i = 0; i < choreography->cues->len; i++) {
        schedule_cue(choreography, &schedule, i);
        next_sound = schedule_sounds(choreography, &schedule, next_sound, i + 1);
    }

    /* A win or a loss leaves one-shots unfinished, and they still deserve to be seen. */
    for (guint i = 0; i < choreography->members->len; i++) {
        const Cue *last = latest_cue(member_at(choreography, i));
        if (last->likeness.sequence.mode == SP_SEQUENCE_ONCE && !last->likeness.properties.killed) {
            schedule.end = fmax(schedule.end,
                                last->sequence_start + (double)sp_likeness_pass(&last->likeness));
        }
    }
    return schedule.end;
}

bool sp_choreography_fits(const SpChoreography *choreography, const SpWorld *world)
{
    return world->stage == choreography->stage && world->frame == choreography->frame + 1;
}

guint sp_choreography_cast_size(const SpChoreography *choreography)
{
    return choreography->members->len;
}

bool sp_choreography_casts(const SpChoreography *choreography, const SpObject *object)
{
    return look_up(choreography->numbers, object) > 0;
}

SpHandle sp_choreography_member(const SpChoreography *choreography, guint index)
{
    return member_at(choreography, index)->handle;
}

SpStance sp_choreography_stance(const SpChoreography *choreography, guint index, double time)
{
    const Member *member = member_at(choreography, index);
    const Cue *cue = NULL;

    for (guint i = 0; i < member->cues->len && ((Cue *)member->cues->pdata[i])->time <= time; i++)
        cue = member->cues->pdata[i];
    if (cue == NULL)
        return (SpStance){ member->before, .elapsed = INFINITY };

    double to_go = fmax(cue->slide.end - time, 0) / choreography->slide_ticks;
    return (SpStance){ &cue->likeness,
                       { cue->slide.back.x * to_go, cue->slide.back.y * to_go },
                       time - cue->sequence_start };
}

static bool has_sound(const GArray *sounds, const char *path)
{
    for (guint i = 0; i < sounds->len; i++) {
        if (g_array_index(sounds, SpSound, i).path == path)
            return true;
    }
    return false;
}

void sp_choreography_take_sounds(SpChoreography *choreography, double time, GArray *sounds)
{
    for (guint i = 0; i < choreography->sounds->len; i++) {
        SoundCue *cue = &g_array_index(choreography->sounds, SoundCue, i);
        if (cue->taken || cue->time > time)
            continue;
        cue->taken = true;
        if (sounds->len < SP_MAX_SOUNDS_PER_FRAME && !has_sound(sounds, cue->sound.path))
            g_array_append_val(sounds, cue->sound);
    }
}
