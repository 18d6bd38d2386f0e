#include "runtime/run.h"

#include "base/files.h"
#include "base/reading.h"
#include "base/terminal.h"
#include "base/words.h"
#include "format/project_files.h"
#include "media/image_faults.h"
#include "media/paint_board.h"
#include "play/assignment.h"
#include "play/level_choice.h"
#include "play/opening.h"
#include "play/replays/keys.h"
#include "play/session_levels.h"
#include "runtime/replaying.h"
#include "world/state.h"

#include <stdio.h>
#include <string.h>

static void print_line(const char *line, void *unused)
{
    sp_print_line(stdout, line);
}

static void print_event(const char *line)
{
    fflush(stdout);
    sp_print_line(stderr, line);
}

/* The editor may have saved the level meanwhile, and that work must not be written over. */
static bool reload_level(SpFile *file, void *data, GError **error)
{
    const SpRun *run = data;
    g_autofree char *path = g_build_filename(sp_project_folder(run->project), file->path, NULL);
    g_autoptr(GBytes) bytes = sp_read_file(path, error);
    if (bytes == NULL || !sp_file_parse(file, bytes, error))
        return false;
    sp_project_set_known_bytes(run->project, file->path, bytes);
    return true;
}

static bool write_layout(SpFile *file, const SpLevel *level, void *data, GError **error)
{
    const SpRun *run = data;
    g_autoptr(GBytes) before = sp_file_serialize(file);
    SpFile changed = *file;

    changed.level = (SpLevel *)level;
    g_autoptr(GBytes) after = sp_file_serialize(&changed);
    if (g_bytes_equal(before, after))
        return true;
    return sp_project_write_file(run->project, &changed, error) &&
           sp_file_parse(file, after, error);
}

/* A script can catch the error and read it, so that is not translated. */
static bool save_layout(SpFile *file, const SpLevel *level, void *data, GError **error)
{
    sp_words_suspend();
    bool written = write_layout(file, level, data, error);
    sp_words_resume();
    return written;
}

/* Returns the level to start in. */
static SpFile *open_project(SpRun *run, GError **error)
{
    const SpRunOptions *options = run->options;
    g_autofree char *path = options->path != NULL
                                ? g_strdup(options->path)
                                : sp_replaying_find_project(options->replay, error);
    SpFile *level = NULL;

    run->project = path != NULL ? sp_project_open(path, &level, error) : NULL;
    if (run->project == NULL)
        return NULL;
    if (options->debug)
        sp_project_keep_level_bytes(run->project);
    if (options->replay != NULL)
        return sp_replaying_load(run, level, error);
    return level != NULL ? level : sp_choose_start_level(run->project, error);
}

static bool assign_variables(const SpRun *run, SpFile *level, SpEntry *entry, GError **error)
{
    for (char **text = run->options->variables; text != NULL && *text != NULL; text++) {
        g_autoptr(GError) fault = NULL;

        if (sp_entry_assign(entry, run->project, *text, &fault))
            continue;

        /* A fault in the Game Def may be all that is wrong. */
        g_autoptr(SpStage) stage = sp_stage_of_level(run->project, level, error);
        if (stage == NULL)
            return false;
        g_autofree char *shown = g_utf8_make_valid(*text, -1);
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--var %s: %s", shown,
                    sp_error_cause(fault));
        return false;
    }
    return true;
}

SpRun *sp_run_new(const SpRunOptions *options, GError **error)
{
    g_autoptr(SpRun) run = g_new0(SpRun, 1);
    g_auto(SpEntry) entry = { 0 };
    SpSessionOptions session_options = { .seed = options->seed,
                                         .entry = &entry,
                                         .print = print_line };

    session_options.data = run;
    session_options.debug = options->debug;
    session_options.reload_level = reload_level;
    session_options.save_layout = save_layout;
    run->options = options;

    SpFile *level = open_project(run, error);
    if (level == NULL || !assign_variables(run, level, &entry, error))
        return NULL;
    if (!options->headless && run->replay == NULL)
        run->saving = sp_saving_new(run->project, &entry);
    run->whole_game =
        run->replay != NULL ? sp_replay_spans_levels(run->replay) : options->whole_game;
    session_options.one_level = !run->whole_game && (options->headless || run->replay != NULL);
    if (run->replay != NULL) {
        session_options.seed = run->replay->seed;
        session_options.entry = &run->replay->entry;
        run->take = sp_replay_new_take(run->replay);
    } else if (options->record != NULL) {
        run->take = sp_replay_new(level->name, options->seed, &entry);
        if (run->whole_game)
            sp_replay_span_levels(run->take);
    }
    run->session = sp_session_new(run->project, level, &session_options, error);
    if (run->session == NULL)
        return NULL;
    if (options->trace) {
        run->trace = sp_event_log_new_printing(print_event);
        sp_session_set_tracer(run->session, sp_event_log_tracer(run->trace));
    }

    const SpGame *game = sp_session_game(run->session);
    if (!options->headless)
        run->show = sp_board_show_new(run->session);
    run->images = sp_images_new(sp_project_folder(run->project));
    run->picture = sp_surface_new((int)game->screen_width, (int)game->screen_height);
    return g_steal_pointer(&run);
}

static void warn_of_images(const SpImages *images)
{
    g_autoptr(GList) faults = sp_images_list_faults(images);

    for (const GList *link = faults; link != NULL; link = link->next) {
        g_autofree char *line = g_strdup_printf("%s: warning: %s", sp_error_source(link->data).path,
                                                sp_error_cause(link->data));
        print_event(line);
    }
}

void sp_run_free(SpRun *run)
{
    if (run->images != NULL)
        warn_of_images(run->images);
    if (run->session != NULL)
        sp_saving_finish(run->saving, sp_session_world(run->session));
    g_clear_pointer(&run->saving, sp_saving_free);
    g_clear_pointer(&run->take, sp_replay_free);
    g_clear_pointer(&run->replay, sp_replay_free);
    g_clear_pointer(&run->replay_root, sp_element_unref);
    g_clear_pointer(&run->keys, g_array_unref);
    g_clear_pointer(&run->picture, sp_surface_free);
    g_clear_pointer(&run->images, sp_images_free);
    g_clear_pointer(&run->timeline, sp_timeline_free);
    g_clear_pointer(&run->show, sp_board_show_free);
    g_clear_pointer(&run->session, sp_session_free);
    g_clear_pointer(&run->trace, sp_event_log_free);
    g_clear_pointer(&run->project, sp_project_free);
    g_free(run);
}

/* For a level that has just started. */
static void offer_undo(SpRun *run)
{
    if (!run->options->headless && run->replay == NULL && sp_session_takes_turns(run->session))
        run->timeline =
            sp_timeline_new(run->session, SP_TIMELINE_MEMORY, (SpTimelineListener){ 0 });
}

/* The take gets the moves that were not undone, and the one that `failed`. */
static void end_timeline(SpRun *run, bool failed)
{
    SpReplay *take = run->take;

    if (run->timeline != NULL && take != NULL && take->outcome.result == SP_RESULT_PLAYING) {
        g_autoptr(GArray) moves =
            sp_timeline_keys(run->timeline, sp_timeline_position(run->timeline) + failed);

        g_array_append_vals(take->keys, moves->data, moves->len);
        take->outcome.result = sp_session_world(run->session)->result;
        run->take_is_keys = true;
    }
    g_clear_pointer(&run->timeline, sp_timeline_free);
}

void sp_run_finish(SpRun *run)
{
    end_timeline(run, false);
    if (run->take_is_keys) {
        g_autoptr(SpReplay) keys = g_steal_pointer(&run->take);
        run->take = sp_replay_play_in_project(keys, run->project);
    }
}

bool sp_run_start(SpRun *run, GError **error)
{
    bool started = sp_session_start(run->session, error);

    if (run->take != NULL)
        sp_replay_record_start(run->take, run->session);
    if (started)
        offer_undo(run);
    return started;
}

bool sp_run_load_keys(SpRun *run, GError **error)
{
    const char *text = run->options->keys;
    const char *path = "--keys";
    g_autofree char *contents = NULL;

    if (text == NULL)
        return true;
    if (sp_keys_names_file(text)) {
        path = text + 1;
        /* Unlike a project's files, this one may be a pipe. */
        g_autoptr(GBytes) bytes = sp_read_stream(path, error);
        if (bytes == NULL)
            return false;
        text = contents = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
    run->keys = sp_keys_parse(text, sp_session_game(run->session), path, error);
    return run->keys != NULL;
}

bool sp_run_has_keys(const SpRun *run)
{
    return run->keys != NULL && run->key_run < run->keys->len;
}

bool sp_run_is_over(const SpRun *run)
{
    return sp_session_result(run->session) != SP_RESULT_PLAYING ||
           run->frames == run->options->frames || (run->replay != NULL && !sp_run_has_keys(run));
}

static SpInput take_key(SpRun *run)
{
    const SpKeyRun *keys = &g_array_index(run->keys, SpKeyRun, run->key_run);

    if (++run->frames_into_key_run == keys->frames) {
        run->key_run++;
        run->frames_into_key_run = 0;
    }
    return keys->input;
}

static bool step_timeline(SpRun *run, SpInput input, GError **error)
{
    if (sp_timeline_step(run->timeline, input, error))
        return true;

    /* The timeline has gone back, but a dump should show the failure, as it does without one. */
    end_timeline(run, true);
    sp_session_set_quiet(run->session, true);
    sp_session_set_tracer(run->session, NULL);
    sp_session_step(run->session, input, NULL);
    return false;
}

bool sp_run_step(SpRun *run, SpInput live, GError **error)
{
    sp_saving_listen(run->saving, sp_session_world(run->session));
    if (run->whole_game && sp_session_is_lingering(run->session))
        return sp_session_step(run->session, live, error);

    SpInput input = sp_run_has_keys(run) ? take_key(run) : live;
    bool was_leaving = sp_session_is_leaving(run->session);
    const SpWorld *world = sp_session_world(run->session);
    int64_t frame = world->frame;

    run->frames++;
    if (run->timeline != NULL && world->result == SP_RESULT_PLAYING)
        return step_timeline(run, input, error);
    end_timeline(run, false);

    bool stepped = sp_session_step(run->session, input, error);
    if (stepped && sp_session_world(run->session) != world)
        offer_undo(run);

    /* A replay counts each of its keys, even one that a turn level has come to ignore. */
    bool ignored =
        stepped && !was_leaving && sp_session_frame(run->session) == frame && run->replay == NULL;
    if (run->take != NULL && !ignored)
        sp_replay_record_step(run->take, run->session, input);
    return stepped;
}

SpSurface *sp_run_paint(SpRun *run)
{
    SpSurface *picture = run->picture;

    if (!sp_session_takes_turns(run->session)) {
        g_autoptr(SpOpening) opening = sp_opening_new(run->session);

        sp_paint_scene(picture, run->images,
                       opening != NULL ? sp_opening_scene(opening)
                                       : sp_session_scene(run->session));
        return picture;
    }
    /* A new show has its loops at their start, so the picture depends on the run alone. */
    g_clear_pointer(&run->show, sp_board_show_free);
    run->show = sp_board_show_new(run->session);
    sp_paint_board_scene(picture, run->images,
                         sp_board_show_scene(run->show, picture->width, picture->height, NULL));
    return picture;
}

bool sp_run_write_dump(const SpRun *run, GError **error)
{
    if (run->options->dump == NULL)
        return true;
    g_autofree char *dump = sp_session_dump(run->session);
    return sp_write_file(run->options->dump, dump, strlen(dump), error);
}

bool sp_run_write_screenshot(SpRun *run, GError **error)
{
    return run->options->screenshot == NULL ||
           sp_surface_save_png(sp_run_paint(run), run->options->screenshot, error);
}
