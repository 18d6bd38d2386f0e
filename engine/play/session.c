/* Making a session, and stepping its level. */
#include "play/session_state.h"

#include "format/level_title.h"
#include "format/project_files.h"
#include "play/designer.h"
#include "play/dump.h"
#include "play/session_levels.h"
#include "realtime/frame.h"
#include "sandbox/sandbox.h"
#include "script/script.h"
#include "turns/turn.h"
#include "world/board/board.h"
#include "world/hash.h"
#include "world/objects/values.h"
#include "world/saves/slots.h"
#include "world/view/output.h"
#include "world/world.h"

typedef struct {
    void (*start)(SpWorld *world);
    void (*step)(SpWorld *world, SpInput input);
    void (*refresh)(SpWorld *world);
} Rules;

static const Rules *rules_of(const SpWorld *world)
{
    static const Rules realtime = { sp_realtime_start, sp_realtime_step, sp_realtime_refresh };
    static const Rules turns = { sp_turns_start, sp_turns_step, sp_turns_refresh };
    return world->board != NULL ? &turns : &realtime;
}

SpStage *sp_stage_of_level(SpProject *project, SpFile *file, GError **error)
{
    return sp_stage_of_edited_level(project, file, NULL, SP_DAMAGE_REFUSED, error);
}

SpStage *sp_stage_of_edited_level(SpProject *project, SpFile *file, const SpStage *previous,
                                  SpDamageRule rule, GError **error)
{
    const SpLevel *level = sp_project_load_level(project, file, error);
    if (level == NULL)
        return NULL;

    SpStage *stage = sp_stage_new_after(previous, level, file->name, file->path,
                                        sp_project_catalog(project, file->name), rule, error);
    if (stage != NULL)
        stage->titles =
            sp_project_level_titles(project, previous != NULL ? previous->titles : NULL);
    return stage;
}

void sp_session_hold_stage(SpSession *session)
{
    SpStage *old = session->stage;

    session->stage = sp_stage_ref(session->world->stage);
    sp_stage_unref(old);
}

bool sp_session_enter_stage(SpSession *session, const SpStage *stage, GError **error)
{
    SpWorld *world = sp_world_new(stage, session->options.seed, error);
    if (world == NULL)
        return false;

    sp_world_free(session->world);
    session->world = world;
    sp_session_hold_stage(session);
    g_clear_pointer(&session->designer, sp_designer_free);
    if (session->options.debug)
        session->designer = sp_designer_new(session->project, world, &session->options);
    return true;
}

static SpSession *new_session(SpProject *project, const SpStage *stage, SpSessionOptions options,
                              GError **error)
{
    g_autoptr(SpSession) session = g_new0(SpSession, 1);

    session->project = project;
    if (options.entry != NULL)
        session->entry = sp_entry_copy(g_steal_pointer(&options.entry));
    session->options = options;
    return sp_session_enter_stage(session, stage, error) ? g_steal_pointer(&session) : NULL;
}

SpSession *sp_session_new(SpProject *project, SpFile *level, const SpSessionOptions *options,
                          GError **error)
{
    g_autoptr(SpStage) stage =
        sp_stage_of_edited_level(project, level, NULL, options->damage, error);
    return stage != NULL ? new_session(project, stage, *options, error) : NULL;
}

SpSession *sp_session_new_on_stage(const SpStage *stage, const SpSessionOptions *options,
                                   GError **error)
{
    SpSessionOptions confined = *options;

    confined.one_level = true;
    confined.debug = false;
    return new_session(NULL, stage, confined, error);
}

void sp_session_free(SpSession *session)
{
    if (session == NULL)
        return;
    sp_world_free(session->world);
    sp_stage_unref(session->stage);
    g_clear_pointer(&session->designer, sp_designer_free);
    sp_entry_clear(&session->entry);
    g_free(session->next_level);
    g_free(session);
}

static void restore_variables(SpSession *session)
{
    for (guint i = 0; i < session->entry.variables.count; i++) {
        const SpAttribute *saved = &session->entry.variables.items[i];
        const SpProperty *variable = sp_game_find_variable(session->stage->game, saved->name);
        if (variable == NULL)
            continue;

        SpValue value = { .text = saved->text };
        if (sp_value_type_holds_text(variable->type) ||
            sp_variable_parse_unbounded(variable, saved->text, &value))
            sp_game_variable_set(session->world, variable, value);
    }
}

void *sp_session_begin_work(SpSession *session)
{
    session->world->tracer = session->tracer;
    session->may_win = session->world->result == SP_RESULT_PLAYING;
    sp_world_begin_work(session->world);
    return sp_sandbox_enter_locale();
}

bool sp_session_end_work(SpSession *session, void *locale, GError **error)
{
    sp_session_announce_win(session);
    sp_sandbox_leave_locale(locale);
    session->world->tracer = NULL;
    if (session->designer != NULL && session->quiet)
        sp_designer_discard(session->designer);
    if (session->designer != NULL && !sp_designer_deliver(session->designer, error)) {
        session->failed = true;
        return false;
    }
    if (!sp_world_end_work(session->world, error))
        return false;
    sp_session_plan_next_level(session);
    return true;
}

void sp_session_refresh(SpSession *session)
{
    SpWorld *world = session->world;

    if (!sp_world_stopped(world) || world->budget.stop == SP_STOP_ENDED)
        rules_of(world)->refresh(world);
}

static void print_line(const char *line, void *data)
{
    const SpSession *session = data;

    if (session->options.print != NULL && !session->quiet)
        session->options.print(line, session->options.data);
}

bool sp_session_start(SpSession *session, GError **error)
{
    SpWorld *world = session->world;
    SpScriptOptions scripts = { print_line, session };
    const SpEntry *entry = &session->entry;
    void *locale = sp_session_begin_work(session);

    scripts.untraced = session->options.untraced;
    scripts.debug = session->options.debug;
    scripts.save_layout = sp_designer_capture;
    scripts.layout_data = session->designer;
    restore_variables(session);
    sp_script_attach(world, &scripts);
    sp_world_populate(world, entry->entrance != NULL ? entry->entrance : "");
    if (entry->has_position)
        sp_world_stand_players_at(world, (SpBox){ entry->position.x, entry->position.y });
    sp_slots_restore(world, entry->slots);
    sp_progress_restore(world, entry->progress, entry->entrance);
    rules_of(world)->start(world);
    return sp_session_end_work(session, locale, error);
}

static void step_world(SpSession *session, SpInput input)
{
    SpWorld *world = session->world;
    const SpOnlooker *onlooker = session->onlooker;

    if (world->board == NULL || onlooker == NULL || session->quiet) {
        rules_of(world)->step(world, input);
        return;
    }
    onlooker->begin(world, onlooker->data);
    world->board->onlooker = onlooker;
    sp_turns_step(world, input);
    sp_session_announce_win(session);
    world->board->onlooker = NULL;
    onlooker->end(world, onlooker->data);
}

bool sp_session_step(SpSession *session, SpInput input, GError **error)
{
    session->pausing = session->next_level != NULL && session->pause_left-- > 0;
    if (session->pausing)
        return true;
    if (session->next_level != NULL)
        return sp_session_enter_next_level(session, error) &&
               sp_session_start_holding(session, input, error);
    if (sp_session_result(session) != SP_RESULT_PLAYING) {
        session->pausing = true;
        return true;
    }

    void *locale = sp_session_begin_work(session);
    step_world(session, input);
    return sp_session_end_work(session, locale, error);
}

bool sp_session_set_quiet(SpSession *session, bool quiet)
{
    bool before = session->quiet;
    session->quiet = quiet;
    return before;
}

const SpTracer *sp_session_set_tracer(SpSession *session, const SpTracer *tracer)
{
    const SpTracer *before = session->tracer;
    session->tracer = tracer;
    return before;
}

void sp_session_set_onlooker(SpSession *session, const SpOnlooker *onlooker)
{
    session->onlooker = onlooker;
}

bool sp_session_takes_turns(const SpSession *session)
{
    return session->world->board != NULL;
}

const SpEntry *sp_session_entry(const SpSession *session)
{
    return &session->entry;
}

uint64_t sp_session_seed(const SpSession *session)
{
    return session->options.seed;
}

SpResult sp_session_result(const SpSession *session)
{
    if (session->failed)
        return SP_RESULT_ERROR;
    return session->next_level != NULL ? SP_RESULT_PLAYING : session->world->result;
}

bool sp_session_is_leaving(const SpSession *session)
{
    return session->next_level != NULL;
}

int64_t sp_session_frame(const SpSession *session)
{
    return session->world->frame;
}

const char *sp_session_level_name(const SpSession *session)
{
    return session->stage->name;
}

const SpGame *sp_session_game(const SpSession *session)
{
    return session->stage->game;
}

SpWorld *sp_session_world(const SpSession *session)
{
    return session->world;
}

SpDesigner *sp_session_designer(const SpSession *session)
{
    return session->designer;
}

const SpScene *sp_session_scene(const SpSession *session)
{
    return &session->world->output.scene;
}

SpSounds sp_session_sounds(const SpSession *session)
{
    SpSounds sounds = sp_output_sounds(session->world);
    if (session->pausing)
        sounds.started_count = 0;
    return sounds;
}

char *sp_session_hash(const SpSession *session)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", sp_world_hash(session->world));
}

char *sp_session_dump(const SpSession *session)
{
    g_autofree char *hash = sp_session_hash(session);
    return sp_dump_world(session->world, sp_session_result(session), hash);
}
