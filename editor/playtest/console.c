#include "playtest/console.h"

#include "base/words.h"
#include "script/console.h"

typedef struct {
    char *code;
    SpObjectKey self;
    bool only_read;
} Command;

static void free_command(void *data)
{
    g_free(((Command *)data)->code);
    g_free(data);
}

static void inspect(SpWorld *world, void *data)
{
    Command *command = data;

    command->only_read =
        sp_script_inspect(world, command->code, sp_object_key_find(world, command->self));
}

static void evaluate(SpWorld *world, void *data)
{
    const Command *command = data;

    sp_script_evaluate(world, command->code, sp_object_key_find(world, command->self));
}

bool sp_playtest_evaluate(SpPlaytest *playtest, const char *code, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (sp_playtest_pace(playtest) != SP_PACE_PAUSED)
        sp_playtest_set_pace(playtest, SP_PACE_PAUSED);
    sp_playtest_catch_up(playtest);
    if (sp_playtest_timeline(playtest) == NULL) {
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "there is no running level to try this in; press F5 to play");
    }

    Command *command = g_new(Command, 1);
    *command = (Command){ g_strdup(code), sp_playtest_watched(playtest) };

    /* This write always fails, so the session puts the world back and the timeline never hears. */
    sp_session_write(sp_playtest_session(playtest), (SpWrite){ inspect, command }, NULL);
    if (command->only_read) {
        free_command(command);
        return true;
    }
    if (sp_playtest_write(playtest, (SpWrite){ evaluate, command, free_command }, &failure))
        return true;

    SpSource source = sp_error_source(failure);
    const char *cause = sp_error_cause(failure);
    bool typed = g_strcmp0(source.path, SP_CONSOLE_PATH) == 0;
    bool lacks_self = typed && strstr(cause, "nil value (local 'self')") != NULL;
    return sp_fail(error, SP_ERROR_SCRIPT, typed ? SP_NOWHERE : source, "%s",
                   lacks_self
                       ? _("there is no self; click a live object to watch it, or use find(id)")
                       : cause);
}
