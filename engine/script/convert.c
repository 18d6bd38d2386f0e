#include "script/convert.h"

#include "base/words.h"

#include "base/text.h"
#include "model/fonts/font.h"
#include "script/objects.h"
#include "world/objects/links.h"
#include "world/objects/values.h"

#include <math.h>
#include <string.h>

#define LONGEST_TEXT 65536
#define PARSE_WORK 50
#define NUMBER_TEXT_WORK 300
#define MISTAKE_WORK 5000 /* its message looks for the nearest name */

static void push_record(lua_State *lua, int count, const char *const *names, const double *numbers)
{
    lua_createtable(lua, 0, count);
    for (int i = 0; i < count; i++) {
        sp_lua_push_number(lua, numbers[i]);
        lua_setfield(lua, -2, names[i]);
    }
}

static const char *const point_fields[] = { "x", "y" };
static const char *const box_fields[] = { "left", "top", "width", "height" };

static void push_points(lua_State *lua, const char *cursor)
{
    lua_Integer count = 0;
    lua_newtable(lua);
    for (SpPoint point; sp_points_next(&cursor, &point);) {
        push_record(lua, 2, point_fields, (double[]){ point.x, point.y });
        lua_rawseti(lua, -2, ++count);
        sp_sandbox_spend(lua, PARSE_WORK);
    }
}

static void push_formatted(lua_State *lua, const SpProperty *property, SpValue value)
{
    char text[4096];
    char *formatted = sp_value_format(property, value);
    g_strlcpy(text, formatted, sizeof text);
    g_free(formatted);
    lua_pushstring(lua, text);
    sp_sandbox_spend(lua, PARSE_WORK);
}

static void push_sides(lua_State *lua, int64_t sides)
{
    if (sp_sides_are_alike(sides)) {
        lua_pushinteger(lua, sp_side_value(sides, 0));
        return;
    }
    lua_createtable(lua, SP_SIDE_COUNT, 0);
    for (int side = 0; side < SP_SIDE_COUNT; side++) {
        lua_pushinteger(lua, sp_side_value(sides, side));
        lua_rawseti(lua, -2, side + 1);
    }
}

void sp_lua_push_value(lua_State *lua, const SpProperty *property, SpValue value)
{
    switch (property->type) {
    case SP_VALUE_NUMBER:
        sp_lua_push_number(lua, value.number);
        break;
    case SP_VALUE_INT:
        lua_pushinteger(lua, value.integer);
        break;
    case SP_VALUE_BOOL:
        lua_pushboolean(lua, value.flag);
        break;
    case SP_VALUE_ENUM:
        lua_pushstring(lua, property->choices[value.choice]);
        break;
    case SP_VALUE_FLAGS:
    case SP_VALUE_COLOR:
    case SP_VALUE_SHAPES:
    case SP_VALUE_HEADINGS:
        push_formatted(lua, property, value);
        break;
    case SP_VALUE_SIDES:
        push_sides(lua, value.integer);
        break;
    case SP_VALUE_WATCH:
        push_formatted(lua, property, value);
        push_points(lua, lua_tostring(lua, -1));
        lua_remove(lua, -2);
        break;
    case SP_VALUE_POINT:
        push_record(lua, 2, point_fields, (double[]){ value.point.x, value.point.y });
        break;
    case SP_VALUE_BOX:
        push_record(lua, 4, box_fields,
                    (double[]){ value.box.left, value.box.top, value.box.width, value.box.height });
        break;
    case SP_VALUE_POINTS:
        push_points(lua, value.text);
        break;
    case SP_VALUE_OBJECT:
        sp_lua_push_object(lua, sp_world_object(sp_host_world(lua), value.reference.handle));
        break;
    default:
        lua_pushstring(lua, value.text);
        break;
    }
}

static int raise_mismatch(lua_State *lua, int index, const char *what, const char *wanted)
{
    bool is_object = lua_type(lua, index) == LUA_TUSERDATA;
    return luaL_error(lua, "%s must be %s, not %s%s", what, wanted,
                      lua_isnoneornil(lua, index) ? ""
                      : is_object                 ? "an "
                                                  : "a ",
                      lua_isnone(lua, index) ? "nil"
                      : is_object            ? "object"
                                             : luaL_typename(lua, index));
}

static inline double check_finite(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TNUMBER)
        raise_mismatch(lua, index, what, "a number");
    double number = lua_tonumber(lua, index);
    if (!isfinite(number))
        luaL_error(lua, "%s must be a finite number; look for a division by zero", what);
    return number;
}

static void raise_out_of_range(lua_State *lua, double number, const char *what, double low,
                               double high)
{
    char texts[2][SP_NUMBER_TEXT_SIZE];
    luaL_error(lua, "%s must be at %s %s, not %s", what, number < low ? "least" : "most",
               sp_number_format(number < low ? low : high, texts[0]),
               sp_number_format(number, texts[1]));
}

static void check_range(lua_State *lua, double number, const char *what, double low, double high)
{
    if (number < low || number > high)
        raise_out_of_range(lua, number, what, low, high);
}

double sp_lua_check_coordinate(lua_State *lua, int index, const char *what)
{
    double number = check_finite(lua, index, what);
    check_range(lua, number, what, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
    return number;
}

const char *sp_lua_check_text(lua_State *lua, int index, const char *what)
{
    if (!lua_isstring(lua, index))
        raise_mismatch(lua, index, what, "a string");
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    if (length > LONGEST_TEXT || strlen(text) != length)
        luaL_error(lua, "%s must have at most %d bytes, none of them zero", what, LONGEST_TEXT);
    sp_sandbox_spend(lua, (int64_t)length / 4);
    return text;
}

/* A variable's own range is for files and forms: a script may leave it. A fade may overshoot. */
double sp_lua_check_number(lua_State *lua, int index, const SpProperty *property)
{
    double number = check_finite(lua, index, property->name);
    if (property->flags & SP_PROPERTY_VARIABLE)
        return number;
    if (property->minimum == 0 && property->maximum == 1)
        return CLAMP(number, 0, 1);
    check_range(lua, number, property->name, property->minimum, property->maximum);
    return number;
}

static int64_t check_integer(lua_State *lua, int index, const SpProperty *property)
{
    double number = sp_lua_check_number(lua, index, property);
    int whole = 0;
    lua_Integer integer = lua_tointegerx(lua, index, &whole);
    if (!whole)
        luaL_error(lua, "%s must be a whole number, not %f", property->name, number);
    return integer;
}

/* Adds the numbers of {x = 1, y = 2} or {1, 2} as a file would hold them. */
static void add_record(lua_State *lua, luaL_Buffer *buffer, int table, const SpProperty *property)
{
    bool is_box = property->type == SP_VALUE_BOX;
    const char *const *names = is_box ? box_fields : point_fields;

    for (int i = 0; i < (is_box ? 4 : 2); i++) {
        lua_pushstring(lua, names[i]);
        if (lua_rawget(lua, table) == LUA_TNIL) {
            lua_pop(lua, 1);
            lua_rawgeti(lua, table, i + 1);
        }
        char text[SP_NUMBER_TEXT_SIZE];
        const char *what = lua_pushfstring(lua, "%s's %s", property->name, names[i]);
        sp_number_format(check_finite(lua, -2, what), text);
        lua_pop(lua, 2);
        sp_sandbox_spend(lua, NUMBER_TEXT_WORK);
        luaL_addstring(buffer, i == 0 ? "" : is_box ? " " : ",");
        luaL_addstring(buffer, text);
    }
}

/* Pushes the text that a file would hold for the table at `index`. */
static void push_table_as_text(lua_State *lua, int index, const SpProperty *property)
{
    luaL_Buffer buffer;
    lua_pushnil(lua);
    int item = lua_gettop(lua);
    luaL_buffinit(lua, &buffer);

    bool is_record = property->type == SP_VALUE_POINT || property->type == SP_VALUE_BOX;
    if (is_record)
        add_record(lua, &buffer, index, property);
    for (lua_Integer i = 1; !is_record && luaL_bufflen(&buffer) <= LONGEST_TEXT; i++) {
        sp_sandbox_spend(lua, PARSE_WORK * 4);
        lua_rawgeti(lua, index, i);
        lua_replace(lua, item);
        if (lua_isnil(lua, item))
            break;
        luaL_addstring(&buffer, i > 1 ? " " : "");
        if ((property->type == SP_VALUE_POINTS || property->type == SP_VALUE_WATCH) &&
            lua_istable(lua, item))
            add_record(lua, &buffer, item, property);
        else
            luaL_addstring(&buffer, sp_lua_check_text(lua, item, property->name));
    }
    luaL_pushresult(&buffer);
    lua_replace(lua, item);
}

static bool takes_tables(SpValueType type)
{
    return type == SP_VALUE_POINT || type == SP_VALUE_POINTS || type == SP_VALUE_BOX ||
           type == SP_VALUE_NAMES || type == SP_VALUE_FLAGS || type >= SP_VALUE_SIDES;
}

static void check_font(lua_State *lua, const char *id)
{
    const SpCatalog *catalog = sp_host_world(lua)->stage->catalog;
    if (id[0] == '\0' || sp_catalog_find_font(catalog, id) != NULL)
        return;

    const GPtrArray *fonts = sp_catalog_fonts(catalog);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < fonts->len; i++)
        g_ptr_array_add(names, (void *)((const SpFont *)fonts->pdata[i])->id);
    sp_host_raise_unknown(lua, "there is no font", id, names, "add it to fonts/");
}

static SpValue check_by_text(lua_State *lua, int index, const SpProperty *property)
{
    if (lua_istable(lua, index) && takes_tables(property->type)) {
        push_table_as_text(lua, lua_absindex(lua, index), property);
        index = -1;
    }
    bool may_be_nil = sp_value_type_holds_text(property->type) ||
                      property->type == SP_VALUE_FLAGS || property->type == SP_VALUE_HEADINGS ||
                      property->type == SP_VALUE_WATCH;
    const char *text =
        may_be_nil && lua_isnil(lua, index) ? "" : sp_lua_check_text(lua, index, property->name);
    if (property->type == SP_VALUE_STRING || property->type == SP_VALUE_TEXT)
        return (SpValue){ .text = text };

    SpValue value = { 0 };
    GError *error = NULL;
    sp_sandbox_spend(lua, PARSE_WORK + (int64_t)strlen(text) * 2);
    for (int i = 0; property->type == SP_VALUE_ENUM && property->choices[i] != NULL; i++) {
        /* A script nearly always spells a choice exactly, and the parser is slow to forgive. */
        if (property->choices[i][0] == text[0] && strcmp(property->choices[i], text) == 0)
            return (SpValue){ .choice = i };
    }
    /* A script can catch the error and read it, and a run must not depend on the language. */
    sp_words_suspend();
    bool parsed = sp_value_parse(property, text, &value, &error);
    sp_words_resume();
    if (!parsed) {
        char cause[400];
        g_strlcpy(cause, sp_error_cause(error), sizeof cause);
        g_error_free(error);
        sp_sandbox_spend(lua, MISTAKE_WORK);
        luaL_error(lua, "%s", cause);
    }
    if (property->type == SP_VALUE_FONT)
        check_font(lua, value.text);
    return value;
}

static SpValue check_link(lua_State *lua, int index, const SpProperty *property)
{
    SpWorld *world = sp_host_world(lua);
    const char *link = sp_lua_check_text(lua, index, property->name);
    const char *id = "";
    const char *level = sp_link_split(world, link, &id);

    sp_sandbox_spend(lua, PARSE_WORK);
    if (level == NULL || id[0] == '\0') {
        luaL_error(lua,
                   "%s must be an object or nil, not a string, unless that is \"level#id\" with "
                   "the name of a level; \"%s\" is not",
                   property->name, link);
    }
    SpReference resolved = sp_reference_resolve(world, (SpReference){ link, SP_NO_HANDLE });
    if (g_strcmp0(level, world->stage->name) == 0 && resolved.id[0] != '\0')
        luaL_error(lua, "%s cannot be \"%s\": this level has no such id", property->name, link);
    return (SpValue){ .reference = resolved };
}

SpValue sp_lua_check_value(lua_State *lua, int index, const SpProperty *property)
{
    switch (property->type) {
    case SP_VALUE_NUMBER:
        return (SpValue){ .number = sp_lua_check_number(lua, index, property) };
    case SP_VALUE_INT:
        return (SpValue){ .integer = check_integer(lua, index, property) };
    case SP_VALUE_BOOL:
        if (!lua_isboolean(lua, index) && !lua_isnil(lua, index))
            raise_mismatch(lua, index, property->name, "true or false");
        return (SpValue){ .flag = lua_toboolean(lua, index) };
    case SP_VALUE_OBJECT:
        if (lua_isnil(lua, index))
            return (SpValue){ .reference = { "", SP_NO_HANDLE } };
        if (lua_type(lua, index) == LUA_TSTRING && (property->flags & SP_PROPERTY_VARIABLE))
            return check_link(lua, index, property);
        if (lua_type(lua, index) != LUA_TUSERDATA)
            raise_mismatch(lua, index, property->name, "an object or nil");
        return (SpValue){ .reference = { "", sp_lua_check_object(lua, index)->handle } };
    default:
        return check_by_text(lua, index, property);
    }
}

SpValue sp_lua_check_as(lua_State *lua, int index, SpValueType type, const char *what)
{
    SpProperty property = {
        .name = what, .type = type, .minimum = -SP_MAX_COORDINATE, .maximum = SP_MAX_COORDINATE
    };
    return sp_lua_check_value(lua, index, &property);
}

const SpType *sp_lua_check_type(lua_State *lua, int index)
{
    SpWorld *world = sp_host_world(lua);
    const char *id = sp_lua_check_text(lua, index, "a type");
    const SpType *type = sp_catalog_find_type(world->stage->catalog, id);

    if (type == NULL) {
        const GPtrArray *types = sp_catalog_types(world->stage->catalog);
        GPtrArray *names = g_ptr_array_new();
        for (guint i = 0; i < types->len; i++)
            g_ptr_array_add(names, (void *)((const SpType *)g_ptr_array_index(types, i))->id);
        sp_host_raise_unknown(lua, "this level sees no Def", id, names,
                              "a nested Def is named parent.child");
    } else if (type->fault != NULL) {
        sp_world_fail(world, (SpSource){ type->fault->path, type->fault->line }, NULL, "%s",
                      type->fault->cause);
        sp_sandbox_spend(lua, 0);
    }
    return type;
}

const SpAnimation *sp_lua_check_animation(lua_State *lua, const SpType *type, const char *name)
{
    const SpAnimation *animation = sp_type_find_animation(type, name);
    if (animation != NULL)
        return animation;

    const char *problem = lua_pushfstring(lua, "%s has no animation", type->id);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < type->animations->len; i++) {
        const SpAnimation *known = g_ptr_array_index(type->animations, i);
        g_ptr_array_add(names, (void *)known->name);
    }
    sp_host_raise_unknown(lua, problem, name, names, "add it to the Def");
    return NULL;
}
