/* Loading a handler's code so that Lua's line numbers are those of its file. */
#pragma once

#include "model/defs/type.h"

#include <lua.h>

/* As luaL_loadbuffer. The chunk takes the inherited function, or nil, and returns the handler's. */
int sp_lua_load_handler(lua_State *lua, const SpHandler *handler);

/* Splits a message that starts with "path:line: ". Returns the rest, or NULL if it does not. Lua
 * shortens a long path to "...ending". */
const char *sp_lua_split_message(const char *message, size_t *path_length, int *line);
