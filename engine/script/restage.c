#include "script/restage.h"

#include "script/handlers.h"
#include "world/objects/threads.h"

#include <string.h>

#define SCRIPT_FOLDER "scripts/"
#define SCRIPT_ENDING ".lua"

static bool compile_handler(SpHost *host, const SpHandler *handler)
{
    if (!sp_handler_push(host->main, handler))
        return false;
    lua_pop(host->main, 1);
    return true;
}

bool sp_compile_placed_types(SpHost *host)
{
    const SpStage *stage = host->world->stage;
    g_autofree bool *done = g_new0(bool, sp_catalog_types(stage->catalog)->len);

    for (guint i = 0; i < stage->placement_count; i++) {
        const SpType *type = stage->placements[i].type;
        for (guint j = 0; !done[type->index] && j < type->handlers->len; j++) {
            if (!compile_handler(host, g_ptr_array_index(type->handlers, j)))
                return false;
        }
        done[type->index] = true;
    }
    return true;
}

/* Compiled handlers and members are known by addresses in the catalog. */
static void forget_catalog(SpHost *host, const SpCatalog *catalog)
{
    const GPtrArray *types = sp_catalog_types(catalog);

    memset(host->members, 0, sizeof host->members);
    sp_handlers_forget_recent(host);
    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        for (guint j = 0; j < type->handlers->len; j++) {
            for (const SpHandler *handler = type->handlers->pdata[j];
                 handler != NULL && handler->owner == type; handler = handler->inherited) {
                lua_pushnil(host->main);
                lua_rawsetp(host->main, LUA_REGISTRYINDEX, handler);
            }
        }
    }
}

/* So that a mistake shows as it is made, even in a Def that has no object just now. */
static bool compile_edited_handlers(SpHost *host, const SpCatalog *old)
{
    const GPtrArray *types = sp_catalog_types(host->world->stage->catalog);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        const SpType *old_type = sp_catalog_find_type(old, type->id);
        for (guint j = 0; j < type->handlers->len; j++) {
            const SpHandler *handler = type->handlers->pdata[j];
            const SpHandler *was =
                old_type != NULL ? sp_type_find_handler(old_type, handler->event) : NULL;
            bool edited = was == NULL || strcmp(was->code, handler->code) != 0;
            if (handler->owner == type && edited && !compile_handler(host, handler))
                return false;
        }
    }
    return true;
}

/* The names of the scripts that are new, changed or gone, sorted. */
static GPtrArray *list_edited_scripts(const SpCatalog *old, const SpCatalog *catalog)
{
    g_autoptr(GPtrArray) names = sp_catalog_list_scripts(catalog);
    g_autoptr(GPtrArray) old_names = sp_catalog_list_scripts(old);
    GPtrArray *edited = g_ptr_array_new();

    for (guint i = 0; i < names->len; i++) {
        if (g_strcmp0(sp_catalog_find_script(old, names->pdata[i]),
                      sp_catalog_find_script(catalog, names->pdata[i])) != 0)
            g_ptr_array_add(edited, names->pdata[i]);
    }
    for (guint i = 0; i < old_names->len; i++) {
        if (sp_catalog_find_script(catalog, old_names->pdata[i]) == NULL)
            g_ptr_array_add(edited, old_names->pdata[i]);
    }
    return edited;
}

static bool is_inside_script(lua_State *coroutine, const GPtrArray *names)
{
    lua_Debug frame;

    for (int level = 0; lua_getstack(coroutine, level, &frame); level++) {
        lua_getinfo(coroutine, "S", &frame);
        if (!g_str_has_prefix(frame.source, "@" SCRIPT_FOLDER))
            continue;
        const char *file = frame.source + strlen("@" SCRIPT_FOLDER);
        for (guint i = 0; i < names->len; i++) {
            const char *name = names->pdata[i];
            if (g_str_has_prefix(file, name) && strcmp(file + strlen(name), SCRIPT_ENDING) == 0)
                return true;
        }
    }
    return false;
}

/* A thread that waits inside an edited script might never leave the old code. */
static void restart_threads_inside(SpWorld *world, const GPtrArray *names)
{
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        bool move = false, draw = false;
        for (SpThread *thread = object->first_thread; thread != NULL; thread = thread->next) {
            if (thread->coroutine != NULL && is_inside_script(thread->coroutine, names)) {
                move |= thread->kind == SP_THREAD_MOVE;
                draw |= thread->kind == SP_THREAD_DRAW;
            }
        }
        if (move)
            sp_threads_restart_kind(world, object, SP_THREAD_MOVE);
        if (draw)
            sp_threads_restart_kind(world, object, SP_THREAD_DRAW);
    }
}

static bool mentions(const char *code, const char *name)
{
    for (const char *at = strstr(code, name); at != NULL; at = strstr(at + 1, name)) {
        if (at > code && strchr("\"'[", at[-1]) != NULL && at[strlen(name)] != '\0' &&
            strchr("\"']", at[strlen(name)]) != NULL)
            return true;
    }
    return false;
}

/* Adds the scripts that require one of these, since they may have kept its functions. */
static void add_users(GPtrArray *names, const SpCatalog *catalog)
{
    g_autoptr(GPtrArray) all = sp_catalog_list_scripts(catalog);

    for (guint i = 0; i < names->len; i++) {
        g_autofree char *dotted = g_strdelimit(g_strdup(names->pdata[i]), "/", '.');
        for (guint j = 0; j < all->len; j++) {
            const char *code = sp_catalog_find_script(catalog, all->pdata[j]);
            if (strstr(code, "require") != NULL &&
                (mentions(code, names->pdata[i]) || mentions(code, dotted)) &&
                !g_ptr_array_find_with_equal_func(names, all->pdata[j], g_str_equal, NULL))
                g_ptr_array_add(names, all->pdata[j]);
        }
    }
}

/* Calls `function` with the script's name, and fails the world if it raises an error. */
static void run_on_script(SpHost *host, lua_CFunction function, const char *name)
{
    g_autofree char *path = g_strconcat(SCRIPT_FOLDER, name, SCRIPT_ENDING, NULL);
    lua_State *lua = host->main;
    int top = lua_gettop(lua);

    if (sp_world_stopped(host->world))
        return;
    lua_pushcfunction(lua, function);
    lua_pushstring(lua, name);
    lua_settop(lua, top + 1 + SP_HANDLER_ARGUMENTS);
    sp_handler_run(lua, &(SpHandler){ .source = { path, 1 } });
    lua_settop(lua, top);
}

static void reload_scripts(SpHost *host, const SpCatalog *old)
{
    const SpCatalog *catalog = host->world->stage->catalog;
    g_autoptr(GPtrArray) names = list_edited_scripts(old, catalog);
    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func(g_free);

    if (names->len == 0)
        return;
    restart_threads_inside(host->world, names);
    for (guint i = 0; i < names->len; i++) {
        if (sp_catalog_find_script(catalog, names->pdata[i]) != NULL)
            run_on_script(host, sp_sandbox_check_script, names->pdata[i]);
    }

    add_users(names, catalog);
    for (guint i = 0; i < names->len && !sp_world_stopped(host->world); i++) {
        const char *name = names->pdata[i];
        g_autofree char *dotted = g_strdelimit(g_strdup(name), "/", '.');
        const char *spellings[] = { name, dotted };
        for (size_t j = 0; j < G_N_ELEMENTS(spellings); j++) {
            if (sp_sandbox_unload_script(host->main, spellings[j]) &&
                sp_catalog_find_script(catalog, name) != NULL)
                g_ptr_array_add(loaded, g_strdup(spellings[j]));
        }
    }
    for (guint i = 0; i < loaded->len; i++)
        run_on_script(host, sp_sandbox_require, loaded->pdata[i]);
}

void sp_script_restage(void *data, const SpStage *old)
{
    SpHost *host = data;
    bool same_catalog = old->catalog == host->world->stage->catalog;

    if (!same_catalog)
        forget_catalog(host, old->catalog);
    if (sp_compile_placed_types(host) && !same_catalog &&
        compile_edited_handlers(host, old->catalog))
        reload_scripts(host, old->catalog);
}
