/* Careless and hostile scripts in turn levels, and repeatable runs. */
#include "engine/pieces.h"

#include "world/board/board.h"
#include "world/world.h"

#define CRATE "height='1' shovable='all'"

TEST(a_turn_without_end_names_the_handler)
{
    static const char *const cases[] = {
        ON("moved", "self:move(self.x == 0 and 'e' or 'w')"),
        ON("end_turn", "return 1"),
        ON("lastimage", "self:animate('once', 0, 0)"),
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        def("restless", FORMAT("<defaults input='true' busy='true'/>\n" ON(
                                   "key", "self:move('e') self:animate('once', 0, 0)") "\n%s",
                               cases[i]));
        play_board("<object id='r' type='restless' x='0' y='0'/>");
        sp_assert_contains(
            error_of_step("up"),
            "objects/restless.xml:4: error: the turn does not end after 32767 rounds");
        sp_assert_contains(last_error(), "turn 1)");
    }
}

TEST(a_turn_without_end_on_a_large_board_names_the_handler_too)
{
    def("restless", "\n" ON("end_turn", "return 1"));
    g_assert_true(try_board("", 1024, 512, placed("<object id='r' type='restless'/>")));
    sp_assert_contains(error_of_step("up"), "objects/restless.xml:3: error: the turn does not end");
}

TEST(a_move_may_take_1000_attempts_and_no_more)
{
    def("sticky",
        "<defaults height='1'/>\n" ON("hitby", "left = left - 1 return left > 0 and 32768"));
    def("fake", "<defaults " CRATE "/>\n\n" ON("hit", "return HIT.pretend | HIT.abort"));
    play_board(PIECE(m, 0, 0, "") "<object id='s' type='sticky' x='1' y='0'/>"
                                  "<object id='f' type='fake' x='0' y='1'/>" PIECE(t, 0, 2, CRATE));
    assert_run("left = 1000 print(m:move('e'))", "false");
    sp_assert_contains(error_of_run("left = 1001 m:move('e')"),
                       "objects/sticky.xml:3: error: a move needs more than 1000 attempts");
    sp_assert_contains(error_of_run("m:move('s')"), "objects/fake.xml:4: error: a move needs more");
}

TEST(a_long_chain_of_shoves_does_not_overflow_the_stack)
{
    def("crate", "<defaults " CRATE "/>");
    g_assert_true(try_board("for x = 1, 999 do last = spawn('crate', {x = x}) end", 1100, 1,
                            placed(PIECE(m, 0, 0, ""))));
    assert_run("m:move('e'), last.x", "true, 1000");
    sp_assert_contains(error_of_run("spawn('crate', {x = 1001}) m:move('e')"),
                       "more than 1000 objects in a row");
}

TEST(piles_of_crates_run_out_of_work)
{
    def("crate", "<defaults " CRATE "/>");
    g_assert_true(try_board("for i = 0, 139 do spawn('crate', {x = 1 + i % 7}) end", 8, 1,
                            placed(PIECE(m, 0, 0, "input='true'"))));
    run("m_key = function() m:move('e') end");
    sp_assert_contains(error_of_step("up"), "too much work");
}

TEST(calls_of_the_other_mode_say_so)
{
    static const char *const turn_calls[] = {
        "self:move('e')",       "self:move_to(0, 0)", "self:jump_to(0, 0)",
        "self:animate('stop')", "at(0, 0)",           "top(0, 0)",
        "game.ignore_key()",    "game.popup('a')",    "game.quiz('a')",
    };
    static const char *const pixel_calls[] = { "m:move_by(1, 0)", "m:shove(m, 1, 0)",
                                               "m:touches(m)", "m:riders()", "m.cant_go_up" };

    play_board(PIECE(m, 0, 0, ""));
    for (size_t i = 0; i < G_N_ELEMENTS(pixel_calls); i++)
        sp_assert_contains(error_of_run(pixel_calls[i]), "a turn level has no");
    sp_assert_contains(error_of_run("wait()"), "only draw may wait()");
    sp_assert_contains(error_of_run("m:animate('twice', 0, 1)"), "use once, loop or oscillate");
    sp_assert_contains(error_of_run("m:move('fire')"), "\"fire\" is no direction");
    sp_assert_contains(error_of_run("m:move_to(0.5, 0)"), "x must be a whole number");

    play("");
    for (size_t i = 0; i < G_N_ELEMENTS(turn_calls); i++) {
        sp_assert_contains(error_of_run(FORMAT("local self = game.camera() %s", turn_calls[i])),
                           "works only in a turn level");
    }
}

TEST(every_builtin_def_can_stand_in_a_turn_level)
{
    g_autoptr(GString) placements = g_string_new(PIECE(m, 0, 0, "player='1' input='true'"));

    play_board("");
    const GPtrArray *types = sp_catalog_types(world()->stage->catalog);
    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        if (g_str_has_prefix(type->id, "builtin.")) {
            g_string_append_printf(placements, "<object id='o%u' type='%s' x='%u' y='%u'/>", i,
                                   type->id, i % 8, 2 + i / 8);
        }
    }
    play_board(placements->str);
    step("right down fire left");
}

TEST(a_live_edit_can_resize_the_board_and_add_handlers)
{
    def("plain", "");
    play_board(PIECE(a, 1, 1, "") PIECE(m, 0, 1, "")
                   PIECE(far, 7, 7, "") "<object id='p' type='plain'/>");
    run("m:move('e') far:move('n')");
    trace("moved");

    const char *layers = placed(PIECE(a, 1, 1, "") PIECE(m, 0, 1, "")
                                    PIECE(far, 7, 7, "") "<object id='p' type='plain'/>");
    def("plain", ON("end_turn", "print(game.width)"));
    write_level("1", "mode='turns' width='3' height='3'", layers);
    edit(NULL);
    step("up");
    assert_printed("m:moved|3");
    assert_stack(1, 1, "a m");
    assert_run("far:move('w')", "false");

    write_level("1", "mode='turns' width='70' height='9'", layers);
    edit(NULL);
    assert_stack(7, 6, "far");
    write_level("1", "width='70' height='9'", layers);
    sp_assert_contains(refused_edit(NULL), "mode has changed");
}

/* Every handler does something at random to a random object, or returns random bits. */
static const char chaos[] =
    "local ways, depth = {'e', 'ne', 'n', 'nw', 'w', 'sw', 's', 'se', 'e', 'n', 'w', 's'}, 0\n"
    "local function pick(list) return list[math.random(#list)] end\n"
    "local function cell() return math.random(0, 3) end\n"
    "local function flip(name) return function(o) o[name] = not o[name] end end\n"
    "local function new()\n"
    "  return spawn('wild', {x = cell(), y = cell(), height = cell() // 2, climb = cell() // 3,\n"
    "    collision_layers = cell(), density = cell(), shovable = 'all', shape = 'round',\n"
    "    sharpness = cell() // 3, compatible = cell() == 0, input = true, volume = cell() * 1500,\n"
    "    arrivals = '0,0 1,0', departures = '0,0 0,-1'})\n"
    "end\n"
    "local function move(o) o:move(pick(ways)) end\n"
    "local deeds = {move, move, move, move, move, new, new, flip('spatial'), flip('bizarro'),\n"
    "  flip('compatible'), flip('busy'), flip('visual_only'), flip('input'), flip('done'),\n"
    "  function(o) o:destroy() end, function(o) o:reset() end,\n"
    "  function(o) o:become(pick {'wild', 'tame'}) end, function(o) o.x = cell() end,\n"
    "  function(o) o:jump_to(cell(), cell()) end, function(o) o.density = cell() end,\n"
    "  function(o) o:animate('once', 0, cell()) end,\n"
    "  function(o) o.destroy_children = true pick(objects('tame')).parent = o end,\n"
    "  function() if cell() == 0 then game.quiz('?') end end}\n"
    "return function(self, from, event)\n"
    "  if event == 'key' or event == 'init' then fuel = 40 end\n"
    "  if event == 'cleanup' or event == 'lastimage' and cell() == 0 then fuel = 2 end\n"
    "  if fuel <= 0 then return end\n"
    "  fuel, game.data[event] = fuel - 1, true\n"
    "  local all = objects('tame')\n"
    "  if #all < 10 then pcall(new) end\n"
    "  for _, o in ipairs(all) do if #all > 24 and o ~= self and not o.id then\n"
    "    pcall(o.destroy, o) break end end\n"
    "  pcall(pick(deeds), pick {self, from or self, pick(all)})\n"
    "  if event == 'collideby' then return cell() * 32 + cell() // 2 * 16 end\n"
    "  return cell() == 0 and 1 << math.random(0, 17)\n"
    "end";

static void play_chaos(uint64_t seed)
{
    static const char *const events[] = {
        "init",    "create",    "destroy",  "reset",    "key",       "begin_turn",
        "hit",     "hitby",     "moving",   "collide",  "collideby", "sunk",
        "floated", "jumped",    "moved",    "departed", "arrived",   "destroyed",
        "created", "lastimage", "end_turn", "cleanup",
    };
    g_autoptr(GString) handlers = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
        g_string_append_printf(handlers, ON("%s", "return require('chaos')(self, from, '%s')"),
                               events[i], events[i]);
    }
    def("tame", "");
    heir("wild", "tame", handlers->str);
    def("keeper", "<defaults input='true' spatial='false'/>" ON(
                      "key", "fuel = 40 spawn('wild', {x = game.turn % 4, input = true})"));
    sp_test_write("scripts/chaos.lua", chaos);
    write_level("1", "mode='turns' width='4' height='4'",
                placed("<object id='k' type='keeper'/><object id='w' type='wild' x='1' y='1'/>"));
    g_assert_true(try_start("1", (SpSessionOptions){ .seed = seed, .one_level = true }));
}

static guint check_stack(const SpBoard *board, SpSpot spot)
{
    const SpObject *below = NULL;
    guint count = 0;

    for (const SpObject *each = sp_board_bottom(board, spot); each != NULL;
         below = each, each = each->piece.above, count++) {
        g_assert_true(each->piece.stacked && each->piece.below == below);
        g_assert_true(each->properties.x == spot.x && each->properties.y == spot.y);
        g_assert_true(below == NULL || below->properties.density >= each->properties.density);
    }
    return count;
}

static void check_board(void)
{
    const SpBoard *board = world()->board;
    guint stacked = 0;
    guint marked = 0;

    for (int cell = 0; cell < board->width * board->height; cell++)
        stacked += check_stack(board, (SpSpot){ cell % board->width, cell / board->width });
    for (const SpObject *each = world()->oldest; each != NULL; each = each->younger) {
        g_assert_false(each->properties.killed);
        g_assert_true(each->piece.stacked == (each->properties.spatial && !each->is_camera));
        g_assert_false(each->properties.done || each->properties.distance != 0);
        g_assert_false(sp_marks_any(each->piece.set_aside));
        stacked -= each->piece.stacked;
        marked += sp_marks_any(each->piece.marks);
    }
    g_assert_cmpuint(stacked, ==, 0);
    g_assert_cmpuint(marked, ==, board->marked_count);
    g_assert_cmpuint(world()->found.count + board->waiting.count + board->move_depth, ==, 0);
}

TEST(the_board_survives_whatever_handlers_do)
{
    for (uint64_t seed = 0; seed < (g_test_thorough() ? 400 : 3); seed++) {
        play_chaos(seed);
        step("up up");
        for (int turn = 0; turn < 40; turn++) {
            step("up");
            check_board();
        }
    }
}

/* A change to the rules changes this number. */
TEST(turns_repeat_after_a_restore_and_their_hash_is_pinned)
{
    play_chaos(1000);
    step("up*10");
    g_autoptr(GBytes) snapshot = sp_world_snapshot(world());
    step("left*60");
    g_autofree char *unbroken = sp_session_dump(session());

    /* The deeds do not merely fail inside their pcall. */
    assert_run(
        "local events = 0 for _ in pairs(game.data) do events = events + 1 end print(events)",
        "22");

    sp_session_restore(session(), snapshot);
    step("left*60");
    g_assert_cmpstr(sp_test_keep(sp_session_dump(session())), ==, unbroken);
    g_assert_cmpstr(sp_test_keep(sp_session_hash(session())), ==, "4f5375ec758a3933");
}
