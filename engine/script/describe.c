#include "script/describe.h"

#include "base/text.h"
#include "script/objects.h"
#include "world/objects/links.h"
#include "world/objects/object_key.h"
#include "world/objects/values.h"

#include <math.h>

/* Lua's order of keys differs between processes, so they are sorted. A table that has more than so
 * many for each entry shown is not worth that. */
#define SORTED_PER_SHOWN 8
#define STACK_ROOM 4

static void append_number(GString *text, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(text, isnan(number) ? "nan"
                                        : g_ascii_formatd(digits, sizeof digits, "%.14g", number));
}

static void append_quoted(GString *text, const char *string, size_t length, size_t most)
{
    g_autofree char *valid = g_utf8_make_valid(string, (gssize)MIN(length, most));

    g_string_append_c(text, '"');
    for (const char *byte = valid; *byte != '\0'; byte++) {
        if (*byte == '"' || *byte == '\\')
            g_string_append_printf(text, "\\%c", *byte);
        else if (*byte == '\n')
            g_string_append(text, "\\n");
        else if (g_ascii_iscntrl(*byte))
            g_string_append_printf(text, "\\%03d", *byte);
        else
            g_string_append_c(text, *byte);
    }
    g_string_append(text, length > most ? "…\"" : "\"");
}

static void append_variable(GString *text, lua_State *lua, const SpProperty *variable,
                            SpValue value, SpDetail detail)
{
    g_string_append_printf(text, "%s = ", variable->name);
    if (variable->type == SP_VALUE_OBJECT && sp_reference_far(value.reference) == NULL) {
        sp_object_append_name(sp_world_object(sp_host_world(lua), value.reference.handle), text);
        return;
    }

    g_autofree char *written = sp_value_format(variable, value);
    if (sp_value_type_holds_text(variable->type))
        append_quoted(text, written, strlen(written), detail.text_length);
    else
        g_string_append(text, written);
}

/* The table game.vars is empty, and only stands for the world's values. */
static void append_game_variables(GString *text, lua_State *lua, SpDetail detail)
{
    const SpWorld *world = sp_host_world(lua);
    const GPtrArray *variables = world->stage->game->variables;
    guint shown = MIN(variables->len, detail.levels > 0 ? (guint)detail.entries : 0);

    g_string_append_c(text, '{');
    for (guint i = 0; i < shown; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        append_variable(text, lua, g_ptr_array_index(variables, i), world->variables[i], detail);
    }
    if (shown < variables->len)
        g_string_append(text, shown > 0 ? ", …" : "…");
    g_string_append_c(text, '}');
}

static void append_object_values(GString *text, lua_State *lua, const SpObject *object,
                                 SpDetail detail)
{
    const GPtrArray *variables = object->type->variables;

    g_string_append(text, " {x = ");
    append_number(text, object->properties.x);
    g_string_append(text, ", y = ");
    append_number(text, object->properties.y);
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = g_ptr_array_index(variables, i);

        g_string_append(text, ", ");
        append_variable(text, lua, variable, sp_object_get(object, variable), detail);
    }
    g_string_append_c(text, '}');
}

static bool is_name(lua_State *lua, int index, size_t most)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return false;

    size_t length = 0;
    const char *name = lua_tolstring(lua, index, &length);
    bool plain = length > 0 && length <= most && !g_ascii_isdigit(name[0]);
    for (size_t i = 0; plain && i < length; i++)
        plain = g_ascii_isalnum(name[i]) || name[i] == '_';
    return plain;
}

/* Of the key and the value on top of the stack. */
static char *describe_entry(lua_State *lua, SpDetail detail)
{
    GString *text = g_string_new(NULL);

    if (is_name(lua, -2, detail.text_length)) {
        g_string_append(text, lua_tostring(lua, -2));
    } else {
        g_string_append_c(text, '[');
        sp_lua_describe(lua, -2, (SpDetail){ .text_length = detail.text_length }, text);
        g_string_append_c(text, ']');
    }
    g_string_append(text, " = ");
    sp_lua_describe(lua, -1, detail, text);
    return g_string_free(text, FALSE);
}

/* Whether the table has more than `most` entries. */
static bool is_larger(lua_State *lua, int table, int most)
{
    lua_pushnil(lua);
    for (int count = 0; lua_next(lua, table); count++) {
        lua_pop(lua, 1);
        if (count == most) {
            lua_pop(lua, 1);
            return true;
        }
    }
    return false;
}

/* Those whose keys are not 1 to `listed`, sorted. */
static GPtrArray *describe_other_entries(lua_State *lua, int table, int listed, SpDetail detail)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);

    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (key < 1 || key > listed)
            g_ptr_array_add(entries, describe_entry(lua, detail));
    }
    g_ptr_array_sort(entries, sp_compare_texts);
    return entries;
}

static void append_table(GString *text, lua_State *lua, int table, SpDetail detail)
{
    SpDetail inner = { detail.levels - 1, MAX(detail.entries / 4, 1), detail.text_length };
    int most = detail.levels > 0 ? detail.entries : 0;
    int shown = 0;

    g_string_append_c(text, '{');
    while (shown < most && lua_rawgeti(lua, table, shown + 1) != LUA_TNIL) {
        g_string_append(text, shown++ > 0 ? ", " : "");
        sp_lua_describe(lua, -1, inner, text);
        lua_pop(lua, 1);
    }
    if (shown < most)
        lua_pop(lua, 1);

    if (shown < most && !is_larger(lua, table, most * SORTED_PER_SHOWN)) {
        g_autoptr(GPtrArray) others = describe_other_entries(lua, table, shown, inner);
        for (guint i = 0; i < others->len && shown < most; i++)
            g_string_append_printf(text, "%s%s", shown++ > 0 ? ", " : "", (char *)others->pdata[i]);
    }
    if (is_larger(lua, table, shown))
        g_string_append(text, shown > 0 ? ", …" : "…");
    g_string_append_c(text, '}');
}

void sp_lua_describe(lua_State *lua, int index, SpDetail detail, GString *text)
{
    SpObject *object = NULL;
    size_t length = 0;

    index = lua_absindex(lua, index);
    if (!lua_checkstack(lua, STACK_ROOM)) {
        g_string_append(text, "…");
    } else if (lua_isboolean(lua, index)) {
        g_string_append(text, lua_toboolean(lua, index) ? "true" : "false");
    } else if (lua_isinteger(lua, index)) {
        g_string_append_printf(text, "%" G_GINT64_FORMAT, (gint64)lua_tointeger(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        append_number(text, lua_tonumber(lua, index));
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        const char *string = lua_tolstring(lua, index, &length);
        append_quoted(text, string, length, detail.text_length);
    } else if (sp_lua_is_game_variables(lua, index)) {
        append_game_variables(text, lua, detail);
    } else if (lua_istable(lua, index)) {
        append_table(text, lua, index, detail);
    } else if (!sp_lua_peek_object(lua, index, &object)) {
        g_string_append(text, luaL_typename(lua, index));
    } else if (object == NULL) {
        g_string_append(text, "a removed object");
    } else {
        sp_object_append_name(object, text);
        if (detail.object_values)
            append_object_values(text, lua, object, detail);
    }
}
