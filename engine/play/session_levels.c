/* Where a level's end leads, and going there. */
#include "play/session_levels.h"

#include "play/session_state.h"
#include "world/saves/slots.h"
#include "world/world.h"

/* How long the last picture of a won or lost level stays, so that the player sees what happened. */
#define PAUSE_SECONDS 0.75

/* A link to a placement of this level becomes a link into it. */
static char *format_for_later(const SpWorld *world, const SpProperty *variable)
{
    SpValue value = world->variables[variable->offset];
    const SpObject *target =
        variable->type == SP_VALUE_OBJECT ? sp_world_object(world, value.reference.handle) : NULL;

    if (target != NULL && target->placed != NULL)
        return g_strconcat(world->stage->name, "#", sp_object_id(target), NULL);
    return sp_value_format(variable, value);
}

/* As text and by name, since the next level may see a Game Def that has been edited. */
static SpEntry entry_after(const SpWorld *world)
{
    const GPtrArray *variables = world->stage->game->variables;
    SpEntry entry = { .progress = sp_progress_capture(world) };

    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = g_ptr_array_index(variables, i);
        g_autofree char *text = format_for_later(world, variable);
        sp_attributes_set(&entry.variables, variable->name, text);
    }
    if (world->next_entrance[0] != '\0')
        entry.entrance = g_strdup(world->next_entrance);
    return entry;
}

/* After game.load or game.new_game. */
static SpEntry entry_instead(const SpWorld *world)
{
    SpEntry entry = { .progress = sp_unpack(&world->progress->replacement) };

    entry.variables = sp_progress_take_variables(entry.progress, world->stage->game);
    return entry;
}

/* A loss takes back all that happened in the level, except to the slots. */
static SpEntry next_entry(const SpSession *session)
{
    const SpWorld *world = session->world;
    SpEntry entry;

    if (world->result == SP_RESULT_LOST)
        entry = sp_entry_copy(&session->entry);
    else if (world->progress->replacement.bytes != NULL)
        entry = entry_instead(world);
    else
        entry = entry_after(world);
    g_clear_pointer(&entry.slots, sp_element_unref);
    entry.slots = sp_slots_capture(world);
    return entry;
}

static bool listens_for_win(const SpWorld *world)
{
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->behaviour->handlers[SP_EVENT_WON] != NULL)
            return true;
    }
    return false;
}

void sp_session_announce_win(SpSession *session)
{
    SpWorld *world = session->world;

    if (!session->may_win || world->result != SP_RESULT_WON || !listens_for_win(world))
        return;
    session->may_win = false;
    if (world->budget.stop == SP_STOP_ENDED)
        world->budget.stop = SP_STOP_NONE;
    world->announcing_win = true;
    sp_send_to_all(world, SP_EVENT_WON, (SpMessage){ 0 });
    world->announcing_win = false;
    sp_session_refresh(session);
}

void sp_session_plan_next_level(SpSession *session)
{
    const SpWorld *world = session->world;
    SpResult result = world->result;

    g_clear_pointer(&session->next_level, g_free);
    if (session->options.one_level || result == SP_RESULT_PLAYING || result == SP_RESULT_ERROR)
        return;

    session->pause_left = (int)(PAUSE_SECONDS * (double)session->stage->game->frame_rate);
    if (result == SP_RESULT_LOST) {
        session->next_level = g_strdup(session->stage->name);
        return;
    }
    if (result == SP_RESULT_LEFT)
        session->pause_left = 0;
    if (!world->ends_game)
        session->next_level = g_strdup(
            world->next_level[0] != '\0' ? world->next_level : sp_level_after(session->stage));
}

SpFile *sp_session_next_level(const SpSession *session, SpEntry *entry, GError **error)
{
    const char *name = session->next_level;
    SpFile *file = sp_project_find_level(session->project, name);

    if (file == NULL) {
        sp_fail(error, SP_ERROR_INPUT,
                (SpSource){ session->stage->path, session->stage->level->line },
                "this level leads to \"%s\", but there is no levels/%s.itm", name, name);
    }
    *entry = next_entry(session);
    return file;
}

SpEntry sp_session_present_entry(const SpSession *session)
{
    SpEntry entry = entry_after(session->world);

    g_clear_pointer(&entry.entrance, g_free);
    entry.slots = sp_slots_capture(session->world);
    return entry;
}

bool sp_session_is_lingering(const SpSession *session)
{
    return session->next_level != NULL && session->pause_left > 0;
}

bool sp_session_enter_next_level(SpSession *session, GError **error)
{
    SpEntry entry;
    SpFile *file = sp_session_next_level(session, &entry, error);

    g_clear_pointer(&session->next_level, g_free);
    sp_entry_clear(&session->entry);
    session->entry = entry;
    g_autoptr(SpStage) stage =
        file != NULL
            ? sp_stage_of_edited_level(session->project, file, NULL, session->options.damage, error)
            : NULL;
    session->failed = stage == NULL || !sp_session_enter_stage(session, stage, error);
    return !session->failed;
}

bool sp_session_start_holding(SpSession *session, SpInput held, GError **error)
{
    session->world->input = held;
    /* The sounds of a level's start belong to its first frame. */
    session->pausing = true;
    return sp_session_start(session, error);
}
