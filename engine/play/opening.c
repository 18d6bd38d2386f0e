#include "play/opening.h"

#include "play/kept_commands.h"
#include "play/session_state.h"
#include "world/view/drawing.h"
#include "world/world.h"

struct SpOpening {
    SpScene scene;
    GArray *commands[SP_MAX_SCREENS];
};

static bool has_drawing_to_come(const SpWorld *world)
{
    if (world->frame > 0 || world->board != NULL || world->result != SP_RESULT_PLAYING)
        return false;
    for (guint i = 0; i < world->awake.count; i++) {
        const SpObject *object = sp_list_at(&world->awake, i);
        if (object->behaviour->handlers[SP_EVENT_DRAW] != NULL)
            return true;
    }
    return false;
}

static SpOpening *keep_scene(const SpScene *scene)
{
    SpOpening *opening = g_new0(SpOpening, 1);

    opening->scene = *scene;
    for (guint i = 0; i < scene->screen_count; i++) {
        SpScreen *screen = &opening->scene.screens[i];

        opening->commands[i] = sp_commands_keep(screen->commands, screen->command_count);
        screen->commands = (const SpDrawCommand *)opening->commands[i]->data;
    }
    return opening;
}

SpOpening *sp_opening_new(SpSession *session)
{
    SpWorld *world = session->world;

    if (session->failed || !has_drawing_to_come(world))
        return NULL;

    g_autoptr(GBytes) before = sp_world_snapshot(world);
    bool was_quiet = sp_session_set_quiet(session, true);
    bool was_pausing = session->pausing;
    const SpTracer *tracer = sp_session_set_tracer(session, NULL);
    void *locale = sp_session_begin_work(session);

    sp_draw_world(world, true);
    SpOpening *opening =
        sp_session_end_work(session, locale, NULL) ? keep_scene(&world->output.scene) : NULL;
    sp_session_restore(session, before);
    session->pausing = was_pausing;
    sp_session_set_tracer(session, tracer);
    sp_session_set_quiet(session, was_quiet);
    return opening;
}

void sp_opening_free(SpOpening *opening)
{
    for (guint i = 0; i < opening->scene.screen_count; i++)
        g_array_unref(opening->commands[i]);
    g_free(opening);
}

const SpScene *sp_opening_scene(const SpOpening *opening)
{
    return &opening->scene;
}
