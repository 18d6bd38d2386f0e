/* Edits to the level of a running world. Those to its Defs are in live_defs.c. */
#include "engine/editing.h"

#include "world/objects/reset.h"

static const char *tile_layer(const char *name, const char *uses, const char *row)
{
    return FORMAT("<tiles name='%s'>%s<row y='0'>%s</row></tiles>", name, uses, row);
}

TEST(painted_cells_arrive_and_those_that_scripts_changed_stay)
{
    static const char moss_first[] = "<use tileset='moss' as='m'/><use tileset='rock' as='r'/>";
    static const char rock_first[] = "<use tileset='rock' as='r'/><use tileset='moss' as='m'/>";
    const char *digger = placed("<object id='a' type='digger'/>");

    sp_test_write("tilesets/moss.xml", "<tileset format='1' id='moss' image='a.png'/>");
    sp_test_write("tilesets/rock.xml", "<tileset format='1' id='rock' image='a.png'/>");
    sp_test_write("tilesets/sand.xml", "<tileset format='1' id='sand' image='a.png'/>");
    def("digger", "<var name='layer' type='string' default='ground'/>"
                  "<on event='init'>tiles.set('ground', 0, 0, nil) tiles.set('ground', 1, 0, "
                  "'sand 5h') tiles.set('ground', 2, 0, 'sand 6')</on><on event='process'>"
                  "for x = 0, 3 do print(tiles.get(self.layer, x, 0)) end</on>");
    play_layers(FORMAT("%s%s", tile_layer("ground", moss_first, "m1 r1 m1 m1"), digger));

    const char *added = tile_layer("sky", rock_first, "r7");
    edit(FORMAT("%s%s%s", added, tile_layer("ground", rock_first, "m1 r1 r1 r2"), digger));
    step("-");
    assert_printed("nil|sand 5h|rock 1|rock 2");

    edit(FORMAT("%s%s%s", added, tile_layer("renamed", rock_first, "m1 r1 r1 r2"),
                placed("<object id='a' type='digger' layer='renamed'/>")));
    step("-");
    assert_printed("nil|sand 5h|rock 1|rock 2");
}

TEST(new_placements_start_with_their_links_and_deleted_ones_go_silently)
{
    static const char a[] = "<object id='a' type='post' to='b'/>";
    static const char b[] = "<object id='b' type='post' x='7' to='c' parent='c'/>";
    static const char c[] = "<object id='c' type='post' x='9'/>";

    def("post", "<var name='to' type='object'/><on event='init'>print(self, self.to)</on>"
                "<on event='postinit'>print('post')</on><on event='destroy'>print('ouch')</on>"
                "<on event='process'>if self.to then self.to.x = 50 self.data.kept = self.to "
                "elseif self.data.kept then print(self.data.kept) end</on>");
    play_layers(placed(a));
    assert_printed("post \"a\" nil|post");

    edit(placed(FORMAT("%s%s%s", a, b, c)));
    assert_printed("post \"b\" post \"c\"|post \"c\" nil|post|post");
    g_assert_true(object("c")->first_child == object("b"));
    step("-");
    assert_value("b", "x", "50");

    edit(placed(FORMAT("%s%s", a, c)));
    step("-");
    assert_printed("post \"b\"");
    g_assert_null(object("c")->first_child);

    edit(placed(FORMAT("%s%s%s", a, b, c)));
    assert_value("b", "x", "7");
    step("-");
    assert_value("b", "x", "50");
}

TEST(a_changed_placement_gives_only_what_was_changed)
{
    def("ant", "<var name='mood' type='string'/><on event='init'>self.mood = 'cross' "
               "self.hitpoints = 9 self.opacity = 0.5 self.x = 70</on>");
    play_layers(placed("<object id='a' type='ant' x='10' mood='calm' hitpoints='2' text='hi'/>"));

    edit(placed("<object id='a' type='ant' x='10' mood='calm' hitpoints='3' text='hi'/>"));
    assert_value("a", "hitpoints", "3");
    assert_value("a", "mood", "cross");
    assert_value("a", "opacity", "0.5");
    assert_value("a", "x", "70");
    assert_value("a", "text", "hi");

    edit(placed("<object id='a' type='ant' x='10' y='5' hitpoints='3'/>"));
    assert_value("a", "mood", "");
    assert_value("a", "text", "");
    assert_value("a", "x", "10");
}

TEST(a_moved_placement_takes_its_path_along_and_a_changed_path_keeps_its_home)
{
    def("lift", "<defaults movement='path' path_speed='1' path_mode='once'/>");
    play_layers(placed("<object id='a' type='lift' x='10' path='20,0'/>"));
    step("-*5");
    edit(placed("<object id='a' type='lift' x='100' path='20,0'/>"));
    step("-*5");
    assert_value("a", "x", "105");
    g_assert_cmpfloat(object("a")->reset_position.x, ==, 100);

    edit(placed("<object id='a' type='lift' x='100' path='30,0'/>"));
    step("-*60");
    assert_value("a", "x", "130");
}

TEST(an_object_dragged_out_of_range_and_back_is_neither_destroyed_nor_hidden)
{
    def("shot", "<defaults out_of_range='destroy'/>");
    play_layers(placed("<object id='a' type='shot' x='10'/>"));
    edit(placed("<object id='a' type='shot' x='5000'/>"));
    step("-*2");
    edit(placed("<object id='a' type='shot' x='20'/>"));
    g_assert_true(sp_object_is_active(object("a")));
}

TEST(a_changed_reset_state_counts_even_where_one_is_stored)
{
    def("ant", "");
    play_layers(placed("<object id='a' type='ant'/><object id='b' type='ant'/>"));
    object("b")->properties.opacity = 0.5;
    sp_reset_store(world(), object("b"));

    edit(placed("<object id='a' type='ant'><reset x='30' text='again'/></object>"
                "<object id='b' type='ant'><reset x='40' text='anew'/></object>"));
    assert_value("a", "text", "");
    edit(NULL);
    sp_reset(world(), object("a"));
    sp_reset(world(), object("b"));
    assert_value("a", "text", "again");
    assert_value("b", "text", "anew");
    assert_value("b", "x", "40");
    assert_value("b", "opacity", "0.5");
    g_assert_cmpfloat(object("a")->reset_position.x, ==, 30);
}

TEST(a_changed_type_is_become_and_the_destroyed_stay_destroyed)
{
    def("egg", "<defaults text='egg'/><var name='age' type='int'/>"
               "<on event='move'>self.age = 4 if self.x > 0 then self:destroy() end</on>");
    def("hen", "<defaults text='hen'/><var name='age' type='number'/>"
               "<on event='move'>print(self.age, self.text)</on>");
    play_layers(placed("<object id='a' type='egg'/><object id='b' type='egg' x='1'/>"));
    step("-");

    edit(placed("<object id='b' type='hen' x='2'/><object id='a' type='hen'/>"));
    step("-");
    assert_printed("4 hen");
    g_assert_null(object("b"));
}

TEST(objects_follow_their_layers)
{
    def("dust", "");
    def("ant", "<on event='init'>spawn('dust')</on>");
    play_layers("<objects name='main' sort='y'><object id='a' type='ant'/></objects>");
    const SpObject *dust = world()->youngest;

    edit(
        "<objects name='low'/><objects name='main' sort='y'><object id='a' type='ant'/></objects>");
    g_assert_cmpuint(object("a")->layer, ==, 1);
    g_assert_cmpuint(dust->layer, ==, 1);
    edit("<objects name='low'><object id='a' type='ant'/></objects>");
    g_assert_cmpuint(object("a")->layer, ==, 0);
    g_assert_cmpuint(dust->layer, ==, 1);
}

TEST(a_placed_camera_takes_the_screen_and_gives_it_back)
{
    play_layers("");
    edit(placed("<object id='eye' type='builtin.camera' x='99'/>"));
    g_assert_true(world()->cameras[0] == object("eye"));
    g_assert_cmpuint(world()->living_count, ==, 1);

    edit("");
    step("-");
    g_assert_true(world()->cameras[0] == world()->oldest);
    g_assert_cmpuint(world()->living_count, ==, 1);
}

TEST(growing_past_max_objects_is_refused)
{
    game("max_objects='2'", "");
    def("ant", "");
    play_layers(placed("<object id='a' type='ant'/>"));

    sp_assert_contains(
        refused_edit(placed("<object id='a' type='ant'/><object id='b' type='ant'/>")),
        "this edit makes 3 objects; raise max_objects");
    game("max_objects='3'", "");
    edit(NULL);
    g_assert_nonnull(object("b"));
}

TEST(placements_that_share_an_id_keep_their_own_objects)
{
    def("ant", "<on event='init'>print('init')</on>");
    play_layers(placed("<object id='a' type='ant' x='1'/><object id='a' type='ant' x='2'/>"));
    printed();
    edit(placed("<object id='a' type='ant' x='1'/><object id='a' type='ant' x='3'/>"));
    assert_printed("");
    g_assert_cmpfloat(world()->oldest->younger->properties.x, ==, 3);
}
