/* Rewinding, looking ahead, and edits on a timeline. */
#include "engine/game.h"

#include "play/timeline/timeline.h"
#include "world/objects/object_key.h"
#include "world/objects/values.h"

#define RIGHT ((SpInput){ { 1U << SP_ACTION_RIGHT } })
#define LEFT ((SpInput){ { 1U << SP_ACTION_LEFT } })
#define NOTHING ((SpInput){ 0 })

/* A player, and a thread that keeps state of its own, spawns, and draws on the random numbers. */
static void play_lively_level(void)
{
    ground("||||||||||######################################################################");
    def("spark", "<defaults movement='free' vy='-2' box='0 0 2 2' out_of_range='destroy'/>");
    def("fountain", "<defaults out_of_range='stay_active'/><var name='sum' type='int'/>"
                    "<on event='move'>local made = {} while true do "
                    "made[#made % 50 + 1] = string.rep('x', math.random(200)) "
                    "spawn('spark', {x = self.x, y = self.y, vx = math.random() - 0.5}) "
                    "self.sum = #table.concat(made) wait(math.random(9)) end</on>");
    play("<object id='hero' type='builtin.player' x='400' y='128'/>"
         "<object id='a' type='fountain' x='400' y='120'/>");
}

static SpTimeline *new_timeline(size_t memory)
{
    return sp_timeline_new(session(), memory, (SpTimelineListener){ 0 });
}

static const char *hash(void)
{
    return sp_test_keep(sp_session_hash(session()));
}

static void hold(SpTimeline *timeline, SpInput input, int frames)
{
    for (int i = 0; i < frames; i++)
        g_assert_true(sp_timeline_step(timeline, input, NULL));
}

static void seek(SpTimeline *timeline, int64_t position)
{
    g_assert_true(sp_timeline_seek(timeline, position, NULL));
    g_assert_cmpint(sp_timeline_position(timeline), ==, position);
}

/* As "death@3 edit@5 ". */
static const char *marks(const SpTimeline *timeline)
{
    static const char *const names[] = { "death", "win", "edit", "error" };
    g_autoptr(GArray) moments = sp_timeline_marks(timeline);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < moments->len; i++) {
        SpMoment moment = g_array_index(moments, SpMoment, i);
        g_string_append_printf(text, "%s@%d ", names[moment.kind], (int)moment.position);
    }
    return sp_test_keep(g_string_free(text, FALSE));
}

enum {
    RUN_LENGTH = 400
};

typedef struct {
    SpInput inputs[RUN_LENGTH];
    const char *hashes[RUN_LENGTH + 1];
    GRand *random;
    int visits;
} Straight;

static void play_straight_through(Straight *straight)
{
    SpInput input = { 0 };

    play_lively_level();
    straight->hashes[0] = hash();
    for (int i = 0; i < RUN_LENGTH; i++) {
        if (g_rand_int_range(straight->random, 0, 10) == 0)
            input.held[0] = g_rand_int(straight->random) &
                            (1U << SP_ACTION_LEFT | 1U << SP_ACTION_RIGHT | 1U << SP_ACTION_JUMP);
        straight->inputs[i] = input;
        g_assert_true(sp_session_step(session(), input, NULL));
        straight->hashes[i + 1] = hash();
    }
    g_assert_cmpint(sp_session_frame(session()), ==, RUN_LENGTH);
}

static bool check_visit(int64_t position, const SpWorld *visited, void *data)
{
    Straight *straight = data;

    g_assert_cmpstr(hash(), ==, straight->hashes[position]);
    straight->visits++;
    return g_rand_int_range(straight->random, 0, 8) != 0;
}

static void wander(SpTimeline *timeline, Straight *straight)
{
    GRand *random = straight->random;
    int position = (int)sp_timeline_position(timeline);
    int length = (int)sp_timeline_length(timeline);
    int few = g_rand_int_range(random, 1, 40);
    g_autoptr(SpExcursion) excursion = NULL;

    switch (g_rand_int_range(random, 0, 7)) {
    case 0:
        seek(timeline, g_rand_int_range(random, 0, length + 1));
        break;
    case 1:
        seek(timeline, MAX(position - 1, 0));
        break;
    case 2:
        for (int i = 0; i < few; i++)
            g_assert_true(sp_timeline_step_recorded(timeline, NULL));
        break;
    case 3:
        excursion = sp_excursion_ahead(timeline, MIN(few, length - position));
        break;
    case 4:
        excursion = sp_excursion_behind(timeline, position - few);
        break;
    default:
        for (int i = position; i < MIN(position + 3 * few, RUN_LENGTH); i++)
            hold(timeline, straight->inputs[i], 1);
    }
    while (excursion != NULL && sp_excursion_run(excursion, check_visit, straight))
        g_assert_cmpstr(hash(), ==, straight->hashes[position]);
}

TEST(any_mix_of_stepping_scrubbing_and_predicting_equals_playing_straight_through)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    Straight straight = { .random = random };

    play_straight_through(&straight);
    /* The second limit leaves only the first and the last keyframe. */
    for (int round = 0; round < 2; round++) {
        play_lively_level();
        g_autoptr(SpTimeline) timeline = new_timeline(round == 0 ? SP_TIMELINE_MEMORY : 1);
        for (int move = 0; move < 70; move++) {
            wander(timeline, &straight);
            g_assert_cmpstr(hash(), ==, straight.hashes[sp_timeline_position(timeline)]);
        }
        for (int64_t i = sp_timeline_position(timeline); i < RUN_LENGTH; i++)
            hold(timeline, straight.inputs[i], 1);
        g_assert_cmpstr(hash(), ==, straight.hashes[RUN_LENGTH]);
    }
    g_assert_cmpint(straight.visits, >, 200);
}

TEST(a_long_run_stays_within_its_memory_and_all_of_it_can_be_reached)
{
    play_lively_level();
    size_t limit = 0;
    {
        g_autoptr(SpTimeline) unlimited = new_timeline(SP_TIMELINE_MEMORY);
        hold(unlimited, NOTHING, 2400);
        limit = sp_timeline_memory(unlimited) * 3 / 4;
    }

    play_lively_level();
    g_autoptr(SpTimeline) timeline = new_timeline(limit);
    hold(timeline, NOTHING, 130);
    const char *early = hash();
    hold(timeline, NOTHING, 2400 - 130);
    g_assert_cmpuint(sp_timeline_memory(timeline), <=, limit);
    seek(timeline, 130);
    g_assert_cmpstr(hash(), ==, early);
}

TEST(new_input_replaces_the_recording_from_there_on)
{
    play_lively_level();
    g_autoptr(SpTimeline) timeline = new_timeline(SP_TIMELINE_MEMORY);

    hold(timeline, RIGHT, 100);
    seek(timeline, 10);
    g_assert_cmpint(sp_timeline_length(timeline), ==, 100);
    hold(timeline, LEFT, 60);
    g_assert_cmpint(sp_timeline_length(timeline), ==, 70);

    const char *end = hash();
    seek(timeline, 3);
    seek(timeline, 70);
    g_assert_cmpstr(hash(), ==, end);
    g_assert_cmpfloat(number("hero", "x"), <, 400);
}

TEST(going_back_and_forth_prints_nothing_again)
{
    def("clock", "<on event='process'>print(game.frame)</on>");
    play("<object id='a' type='clock'/>");
    g_autoptr(SpTimeline) timeline = new_timeline(SP_TIMELINE_MEMORY);

    hold(timeline, NOTHING, 3);
    assert_printed("1|2|3");
    seek(timeline, 1);
    seek(timeline, 2);
    assert_printed("");
    g_assert_true(sp_timeline_step_recorded(timeline, NULL));
    assert_printed("3");
}

TEST(a_failing_frame_leaves_the_one_before)
{
    def("bomb", "<on event='process'>self.x = game.frame assert(game.frame ~= 65, 'bang')</on>");
    play("<object id='a' type='bomb'/>");
    g_autoptr(SpTimeline) timeline = new_timeline(SP_TIMELINE_MEMORY);
    g_autoptr(GError) error = NULL;

    hold(timeline, NOTHING, 64);
    for (int attempt = 0; attempt < 2; attempt++) {
        g_clear_error(&error);
        g_assert_false(sp_timeline_step(timeline, NOTHING, &error));
        sp_assert_contains(error->message, "bang");
        g_assert_cmpint(sp_timeline_position(timeline), ==, 64);
        assert_value("a", "x", "64");
        g_assert_cmpstr(marks(timeline), ==, "error@64 ");
    }
}

TEST(deaths_and_wins_are_marked_until_they_are_played_over)
{
    def("hero", "<defaults player='1'/><on event='process'>"
                "if input.pressed('left') then self.hitpoints = 0 end "
                "if input.pressed('right') then game.win() end</on>");
    play("<object id='a' type='hero'/>");
    g_autoptr(SpTimeline) timeline = new_timeline(SP_TIMELINE_MEMORY);

    hold(timeline, NOTHING, 4);
    hold(timeline, LEFT, 1);
    g_assert_cmpstr(marks(timeline), ==, "death@5 ");
    seek(timeline, 2);
    g_assert_cmpstr(marks(timeline), ==, "death@5 ");
    hold(timeline, RIGHT, 3);
    g_assert_cmpstr(marks(timeline), ==, "win@3 ");
    g_assert_cmpint(sp_timeline_length(timeline), ==, 3);
}

static void push_along(SpWorld *written, void *unused)
{
    SpObject *pushed = sp_object_key_find(written, sp_object_key_of_placement("a"));
    pushed->properties.x += 7;
}

TEST(a_write_belongs_to_its_moment)
{
    def("post", "");
    play("<object id='a' type='post'/>");
    g_autoptr(SpTimeline) timeline = new_timeline(SP_TIMELINE_MEMORY);

    hold(timeline, NOTHING, 60);
    g_assert_true(sp_timeline_write(timeline, (SpWrite){ push_along }, NULL));
    hold(timeline, NOTHING, 70);
    for (int64_t position = 59; position <= 130; position += position == 61 ? 69 : 1) {
        seek(timeline, 0);
        seek(timeline, position);
        assert_value("a", "x", position < 60 ? "0" : "7");
        g_assert_true(sp_timeline_is_edited(timeline) == (position >= 60));
    }

    seek(timeline, 50);
    hold(timeline, NOTHING, 20);
    assert_value("a", "x", "0");
    g_assert_cmpstr(marks(timeline), ==, "");
}
