/* The index of places, against a look at every box. */
#include "engine/game.h"
#include "world/objects/presence.h"

#define OBJECTS 2500 /* so that the buckets double twice */

static double random_below(SpRandom *random, uint64_t end)
{
    return (double)(sp_random_next(random) % end);
}

/* On quarter pixels, so that many just touch. Most are small, and a few larger than the level. */
static SpBox random_box(SpRandom *random)
{
    uint64_t largest = random_below(random, 20) == 0 ? 40000 : 140;
    double left = random_below(random, 4000) - 2000;
    double top = random_below(random, 4000) - 2000;
    double width = random_below(random, largest);
    double height = random_below(random, largest);
    return (SpBox){ left / 4, top / 4, width / 4, height / 4 };
}

static void assert_finds_all(const SpIndex *index, SpBox box)
{
    guint next = sp_index_find(world(), index, box);
    sp_list_sort(&world()->found, next, sp_compare_ages);

    for (const SpObject *each = world()->oldest; each != NULL; each = each->younger) {
        SpBox own = sp_object_bounds(each);
        bool is_held = index != &world()->solids || each->properties.collision != SP_COLLISION_NONE;
        if (each->is_camera || !is_held || own.left > sp_box_right(box) ||
            box.left > sp_box_right(own) || own.top > sp_box_bottom(box) ||
            box.top > sp_box_bottom(own))
            continue;
        g_assert_cmpuint(next, <, world()->found.count);
        g_assert_true(sp_list_at(&world()->found, next++) == each);
    }
    g_assert_cmpuint(next, ==, world()->found.count);
    world()->found.count = 0;
}

TEST(the_index_finds_just_the_boxes_that_meet_a_box_as_it_grows_and_they_move)
{
    g_autoptr(GString) placements = g_string_new(NULL);
    for (int i = 0; i < OBJECTS; i++) {
        g_string_append_printf(placements, "<object id='a%d' type='ant' x='%d' collision='%s'/>", i,
                               i % 500, i % 2 == 0 ? "none" : "platform");
    }
    def("ant", "<defaults out_of_range='stay_active'/>");
    play(placements->str);
    g_assert_cmpuint(world()->present.bucket_count, >=, OBJECTS);

    SpRandom random = { 1 };
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 30; i++) {
            assert_finds_all(&world()->present, random_box(&random));
            assert_finds_all(&world()->solids, random_box(&random));
        }
        for (SpObject *each = world()->oldest; each != NULL; each = each->younger) {
            each->properties.box = random_box(&random);
            sp_presence_update(world(), each);
            each->properties.x += random_below(&random, 40) / 4 - 5;
            each->properties.y += random_below(&random, 40) / 4 - 5;
            sp_presence_move(world(), each);
        }
    }
}

TEST(an_object_that_wakes_is_still_heard_in_order_of_age)
{
    def("ant", "<defaults category='nme' affects='nme'/>"
               "<on event='enter'>print(self.id)</on>");
    def("caller", "<on event='move'>wait() find('old').x = 0</on>");
    play("<object id='old' type='ant' x='5000'/><object id='young' type='ant'/>"
         "<object id='c' type='caller'/>");
    step("-*4");
    assert_printed("old|young");
}
