#include "engine/pieces.h"

#include "model/defs/events.h"
#include "script/console.h"
#include "world/board/board.h"

static const char handle[] =
    "local function name(o) return o and (o.id or o.label) or 'nil' end\n"
    "return function(event, self, from, ...)\n"
    "  if event == 'init' or event == 'create' then _ENV[name(self)] = self end\n"
    "  if traced and traced:find(' ' .. event .. ' ', 1, true) then\n"
    "    local details = fully and ('(%s %s %s %s)'):format(name(from), ...) or ''\n"
    "    print(name(self) .. ':' .. event .. details)\n"
    "  end\n"
    "  local reply = _ENV[name(self) .. '_' .. event]\n"
    "  if type(reply) == 'function' then return reply(self, from, ...) end\n"
    "  return reply\n"
    "end";

static void add_handler(GString *children, const char *event)
{
    g_string_append_printf(
        children, ON("%s", "return require('handle')('%s', self, from, arg1, arg2, arg3)") "\n",
        event, event);
}

static void define_piece(void)
{
    static const char *const others[] = { "init", "postinit", "create", "destroy", "#call" };
    g_autoptr(GString) children = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        add_handler(children, others[i]);
    for (SpEvent event = SP_FIRST_TURN_EVENT; event < SP_EVENT_COUNT; event++)
        add_handler(children, sp_event_info(event)->name);
    def("piece", children->str);
    sp_test_write("scripts/handle.lua", handle);
}

bool try_board(const char *setup, int width, int height, const char *layers)
{
    define_piece();
    def("setup", FORMAT("<defaults spatial='false'/>" ON("init", "%s"), setup));
    write_level(
        "1", FORMAT("mode='turns' width='%d' height='%d'", width, height),
        FORMAT("%s<objects name='last'><object id='setup' type='setup'/></objects>", layers));
    return try_start("1", (SpSessionOptions){ .one_level = true, .debug = true });
}

void play_board(const char *placements)
{
    if (!try_board("", 8, 8, placed(placements)))
        g_error("%s", last_error());
}

static void evaluate(SpWorld *world, void *code)
{
    sp_script_evaluate(world, code, NULL);
}

const char *run(const char *code)
{
    g_autoptr(GError) error = NULL;

    sp_session_write(session(), (SpWrite){ evaluate, (void *)code }, &error);
    g_assert_no_error(error);
    return printed();
}

const char *error_of_run(const char *code)
{
    g_autoptr(GError) error = NULL;

    if (sp_session_write(session(), (SpWrite){ evaluate, (void *)code }, &error))
        g_error("this should have failed: %s", code);
    return FORMAT("%s", error->message);
}

const char *error_of_step(const char *keys)
{
    g_assert_false(try_step(keys));
    return last_error();
}

void trace(const char *events)
{
    run(FORMAT("traced, fully = ' %s ', false", events));
}

void trace_fully(const char *events)
{
    run(FORMAT("traced, fully = ' %s ', true", events));
}

const char *stack_at(int x, int y)
{
    GString *ids = g_string_new(NULL);

    for (const SpObject *each = sp_board_bottom(world()->board, (SpSpot){ x, y }); each != NULL;
         each = each->piece.above) {
        const char *id = sp_object_id(each);
        g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "",
                               id != NULL ? id : each->properties.label);
    }
    return sp_test_keep(g_string_free(ids, FALSE));
}
