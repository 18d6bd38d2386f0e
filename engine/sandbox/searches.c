/* string.find, match, gmatch and gsub, over the matcher that spends work. */
#include "base/system.h"
#include "sandbox/pattern.h"
#include "sandbox/state.h"

#include <string.h>

#define WORK_PER_MATCH 16

static void prepare(SpMatcher *matcher, lua_State *lua, int subject, int pattern)
{
    size_t length = 0;
    matcher->lua = lua;
    matcher->subject = luaL_checklstring(lua, subject, &length);
    matcher->subject_end = matcher->subject + length;
    sp_work_note_scan(lua, length);
    matcher->pattern = luaL_checklstring(lua, pattern, &length);
    matcher->pattern_end = matcher->pattern + length;
    sp_sandbox_spend(lua, WORK_PER_MATCH);
}

static bool take_anchor(SpMatcher *matcher)
{
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

/* Where argument 3 says to start; NULL if that is past the end. */
static const char *check_start(const SpMatcher *matcher)
{
    sp_work_spend_call(matcher->lua, 3);
    lua_Integer length = matcher->subject_end - matcher->subject;
    lua_Integer position = luaL_optinteger(matcher->lua, 3, 1);
    if (position < 0)
        position += length + 1;
    return position > length + 1 ? NULL : matcher->subject + MAX(position, 1) - 1;
}

/* With no captures, the whole match stands in for the first. */
static void push_capture(const SpMatcher *matcher, int index, const char *start, const char *end)
{
    lua_State *lua = matcher->lua;
    const SpCapture *capture = &matcher->captures[index];
    sp_sandbox_spend(lua, SP_WORK_PER_CALL);
    if (index >= matcher->capture_count && index > 0)
        luaL_error(lua, "invalid capture index %%%d in replacement string", index + 1);
    else if (matcher->capture_count == 0)
        lua_pushlstring(lua, start, end - start);
    else if (capture->kind == SP_CAPTURE_OPEN)
        luaL_error(lua, "unfinished capture");
    else if (capture->kind == SP_CAPTURE_POSITION)
        lua_pushinteger(lua, capture->start - matcher->subject + 1);
    else
        lua_pushlstring(lua, capture->start, capture->length);
}

static int push_captures(const SpMatcher *matcher, const char *start, const char *end)
{
    int count = MAX(matcher->capture_count, 1);
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(matcher, i, start, end);
    return count;
}

static bool is_plain(const SpMatcher *matcher)
{
    for (const char *item = matcher->pattern; item < matcher->pattern_end; item++) {
        if (*item != '\0' && strchr("^$*+?.([%-", *item) != NULL)
            return false;
    }
    return true;
}

static const char *search_plainly(const SpMatcher *matcher, const char **start)
{
    size_t length = matcher->pattern_end - matcher->pattern;
    const char *found =
        sp_system_find_bytes(*start, matcher->subject_end - *start, matcher->pattern, length);
    sp_sandbox_spend(matcher->lua, ((found != NULL ? found : matcher->subject_end) - *start) / 2);
    *start = found;
    return found != NULL ? found + length : NULL;
}

static int find(lua_State *lua)
{
    SpMatcher matcher;
    prepare(&matcher, lua, 1, 2);
    sp_sandbox_spend(lua, matcher.pattern_end - matcher.pattern);
    matcher.capture_count = 0;

    const char *start = check_start(&matcher);
    const char *end = NULL;
    if (start != NULL && (lua_toboolean(lua, 4) || is_plain(&matcher)))
        end = search_plainly(&matcher, &start);
    else if (start != NULL)
        end = sp_matcher_search(&matcher, &start, take_anchor(&matcher), NULL);
    if (end == NULL) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, start - matcher.subject + 1);
    lua_pushinteger(lua, end - matcher.subject);
    return 2 + (matcher.capture_count > 0 ? push_captures(&matcher, start, end) : 0);
}

static int match(lua_State *lua)
{
    SpMatcher matcher;
    prepare(&matcher, lua, 1, 2);
    const char *start = check_start(&matcher);
    const char *end =
        start != NULL ? sp_matcher_search(&matcher, &start, take_anchor(&matcher), NULL) : NULL;
    if (end != NULL)
        return push_captures(&matcher, start, end);
    lua_pushnil(lua);
    return 1;
}

/* Both point into the subject, which the iterator keeps alive. */
typedef struct {
    const char *start; /* NULL: nothing is left */
    const char *previous_end;
} Progress;

static int next_match(lua_State *lua)
{
    SpMatcher matcher;
    prepare(&matcher, lua, lua_upvalueindex(1), lua_upvalueindex(2));
    Progress *progress = lua_touserdata(lua, lua_upvalueindex(3));
    const char *start = progress->start;
    const char *end =
        start != NULL ? sp_matcher_search(&matcher, &start, false, progress->previous_end) : NULL;
    *progress = (Progress){ end, end };
    return end != NULL ? push_captures(&matcher, start, end) : 0;
}

static int gmatch(lua_State *lua)
{
    SpMatcher matcher;
    prepare(&matcher, lua, 1, 2);
    const char *start = check_start(&matcher);
    lua_settop(lua, 2);
    *(Progress *)lua_newuserdatauv(lua, sizeof(Progress), 0) = (Progress){ start, NULL };
    lua_pushcclosure(lua, next_match, 3);
    return 1;
}

static void add_bytes(luaL_Buffer *result, const char *start, const char *end)
{
    sp_sandbox_spend(result->L, (end - start) / SP_BYTES_PER_WORK);
    luaL_addlstring(result, start, end - start);
}

static void add_template(const SpMatcher *matcher, luaL_Buffer *result, const char *start,
                         const char *end)
{
    size_t length = 0;
    const char *template = lua_tolstring(matcher->lua, 3, &length);
    sp_sandbox_spend(matcher->lua, (int64_t)length);
    for (size_t i = 0; i < length; i++) {
        if (template[i] != '%' || template[++i] == '%') {
            luaL_addchar(result, template[i]);
        } else if (template[i] == '0') {
            add_bytes(result, start, end);
        } else if (g_ascii_isdigit(template[i])) {
            push_capture(matcher, template[i] - '1', start, end);
            luaL_addvalue(result);
        } else {
            luaL_error(matcher->lua, "invalid use of '%%' in replacement string");
        }
    }
}

/* For a function or a table in argument 3. */
static void add_computed(const SpMatcher *matcher, luaL_Buffer *result, const char *start,
                         const char *end)
{
    lua_State *lua = matcher->lua;
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(matcher, start, end), 1);
    } else {
        sp_sandbox_spend(lua, sp_element_work(lua, 3));
        push_capture(matcher, 0, start, end);
        lua_gettable(lua, 3);
    }

    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        add_bytes(result, start, end);
    } else if (lua_isstring(lua, -1)) {
        sp_settle_nan(lua, -1);
        sp_sandbox_spend(lua, lua_type(lua, -1) == LUA_TNUMBER
                                  ? SP_WORK_PER_NUMERAL
                                  : (int64_t)(lua_rawlen(lua, -1) / SP_BYTES_PER_WORK));
        luaL_addvalue(result);
    } else {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
}

static int gsub(lua_State *lua)
{
    SpMatcher matcher;
    prepare(&matcher, lua, 1, 2);
    sp_work_spend_call(lua, 4);
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    bool is_template = lua_isstring(lua, 3);
    luaL_argexpected(lua, is_template || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3,
                     "string/function/table");
    sp_settle_nan(lua, 3);
    bool anchored = take_anchor(&matcher);

    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    const char *copied = matcher.subject;
    lua_Integer count = 0;
    while (count < most && !(anchored && count > 0)) {
        const char *start = copied;
        const char *end = sp_matcher_search(&matcher, &start, anchored, count > 0 ? copied : NULL);
        if (end == NULL)
            break;
        sp_sandbox_spend(lua, SP_WORK_PER_CALL);
        add_bytes(&result, copied, start);
        if (is_template)
            add_template(&matcher, &result, start, end);
        else
            add_computed(&matcher, &result, start, end);
        copied = end;
        count++;
    }
    add_bytes(&result, copied, matcher.subject_end);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

void sp_open_searches(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "find", find },   { "gmatch", gmatch }, { "gsub", gsub },
        { "match", match }, { NULL, NULL },
    };
    sp_library_replace(lua, "string", functions);
}
