/* Fonts as scripts and live edits meet them. */
#include "engine/editing.h"
#include "engine/scripts.h"
#include "model/fonts/font.h"

static void write_font(int width)
{
    sp_test_write("fonts/wide.xml",
                  FORMAT("<font image='a.png' glyph_width='%d' glyph_height='20'/>", width));
}

TEST(scripts_measure_and_wrap_in_their_own_font)
{
    write_font(10);
    assert_output("print(#draw.wrap('one two three', 70)) self.font = 'wide' "
                  "print(table.concat(draw.wrap('one two three\\nx', 70), '/')) "
                  "print(draw.text_size('ab\\nc')) self.font = nil print(draw.text_size(''))",
                  "", "1|one two/three/x|20 40|0 11");
}

TEST(a_wrong_font_or_width_is_explained)
{
    write_font(10);
    sp_assert_contains(error_of("self.font = 'wid'", ""), "did you mean \"wide\"");
    sp_assert_contains(error_of("draw.wrap('a', 0)", ""), "above 0");
}

TEST(wrapping_is_paid_for)
{
    write_font(10);
    sp_assert_contains(error_of("self.font = 'wide' local text = ('a'):rep(60000) "
                                "for i = 1, 50 do draw.wrap(text, 9000) end",
                                ""),
                       "too much work");
}

TEST(an_edited_font_reaches_the_running_game)
{
    write_font(10);
    def("sign", "<defaults font='wide'/>" ON(
                    "draw", "while true do draw.text('a', 0, 0) print((draw.text_size('a'))) "
                            "wait() end"));
    play_layers(placed("<object id='a' type='sign'/>"));
    step("-");
    write_font(7);
    edit(NULL); /* which draws the frame again */
    step("-");
    assert_printed("10|7|7");

    const SpScreen *screen = &sp_session_scene(session())->screens[0];
    g_assert_cmpint(screen->commands[screen->command_count - 1].text.font->glyph_width, ==, 7);
}
