/* Saving the run as a replay, and what can be done with a saved one. Parameters are paths. */
#include "base/words.h"
#include "document/edits.h"
#include "play/replays/replay_file.h"
#include "playtest/replays.h"
#include "ui/commands/commands.h"
#include "ui/saving/replay_saving.h"
#include "ui/widgets/controls.h"

/* Kept on the workspace, until the next run is saved: the name of the replay to record anew. */
#define RECORDING "sp-replay-recording"

static SpProject *project_of(SpWindow *window)
{
    return sp_context_project(sp_window_context(window));
}

static char *suggest_name(SpWindow *window, const SpReplay *replay)
{
    g_autofree char *name = g_object_steal_data(G_OBJECT(sp_window_workspace(window)), RECORDING);
    const SpFile *old = name != NULL ? sp_replays_find(project_of(window), name) : NULL;

    if (old != NULL && g_strcmp0(sp_file_replay_level(old), replay->level) == 0)
        return g_steal_pointer(&name);
    return sp_replays_suggest_name(project_of(window), replay);
}

static void save(SpWindow *window, GVariant *unused)
{
    SpContext *context = sp_window_context(window);

    sp_document_finish_input(context->document);
    if (sp_playtest_timeline(context->playtest) == NULL ||
        sp_playtest_level(context->playtest) == NULL) {
        sp_window_tell(window, _("There is no run to save. Play a level first."));
        return;
    }
    if (sp_playtest_pace(context->playtest) != SP_PACE_PAUSED)
        sp_playtest_set_pace(context->playtest, SP_PACE_PAUSED);

    SpReplay *replay = sp_playtest_replay(context->playtest);
    g_autofree char *name = suggest_name(window, replay);
    SpReplay *journey = sp_playtest_has_travelled(context->playtest)
                            ? sp_playtest_journey(context->playtest)
                            : NULL;
    sp_replay_saving_ask(window, replay, journey, name);
}

static SpFile *find_file(SpWindow *window, const char *path)
{
    SpFile *file = sp_project_find_path(project_of(window), path);

    return file != NULL && file->kind == SP_FILE_REPLAY ? file : NULL;
}

/* NULL, after telling the user, if it is broken. `file` may be NULL. */
static SpReplay *read_file(SpWindow *window, const SpFile *file)
{
    g_autoptr(GPtrArray) problems = sp_problems_new();
    g_autoptr(GError) error = NULL;

    if (file == NULL)
        return NULL;
    sp_document_finish_input(sp_window_context(window)->document);
    SpReplay *replay = sp_replay_read(project_of(window), file, problems);
    if (replay == NULL) {
        sp_problems_fail(problems, &error);
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Read the Replay"), error);
    }
    return replay;
}

static SpFile *show_level(SpWindow *window, const SpReplay *replay)
{
    SpFile *level = sp_project_find_level(project_of(window), replay->level);

    sp_workspace_open_place(sp_window_workspace(window), level->path, NULL);
    return level;
}

static void open_at_frame(SpWindow *window, const char *path, int64_t frame)
{
    g_autoptr(SpReplay) replay = read_file(window, find_file(window, path));

    if (replay == NULL)
        return;
    show_level(window, replay);
    sp_playtest_open_replay(sp_window_context(window)->playtest, replay, frame);
}

static void open_replay(SpWindow *window, GVariant *path)
{
    open_at_frame(window, g_variant_get_string(path, NULL), 0);
}

static void open_replay_at(SpWindow *window, GVariant *place)
{
    const char *path = NULL;
    gint64 frame = 0;

    g_variant_get(place, "(&sx)", &path, &frame);
    open_at_frame(window, path, frame);
}

static void record_anew(SpWindow *window, GVariant *path)
{
    const SpFile *file = find_file(window, g_variant_get_string(path, NULL));
    g_autoptr(SpReplay) replay = read_file(window, file);

    if (replay == NULL)
        return;
    g_object_set_data_full(G_OBJECT(sp_window_workspace(window)), RECORDING, g_strdup(file->name),
                           g_free);
    sp_playtest_start(sp_window_context(window)->playtest, show_level(window, replay),
                      &(SpPlayStart){ replay->seed, &replay->entry });
    sp_window_tell(window, _("Play, and then save the run as a replay to replace the old one."));
}

static void update_outcome(SpWindow *window, GVariant *path)
{
    const SpFile *file = find_file(window, g_variant_get_string(path, NULL));
    SpReplay *replay = read_file(window, file);

    if (replay != NULL)
        sp_replay_saving_update(window, replay, file->name);
}

static void delete_replay(SpWindow *window, GVariant *path)
{
    SpFile *file = find_file(window, g_variant_get_string(path, NULL));

    if (file != NULL && file->error == NULL)
        sp_document_do(sp_window_context(window)->document, _("Delete replay"),
                       sp_edit_remove_file(file));
}

static const SpCommand commands[] = {
    { "save-replay", N_("Save the run as a replay"), "<Control>F5", save, sp_window_has_run },
    { "open-replay", N_("Open a replay"), NULL, open_replay, sp_window_has_project,
      .parameter_type = "s" },
    { "open-replay-at", N_("Open a replay at a frame"), NULL, open_replay_at, sp_window_has_project,
      .parameter_type = "(sx)" },
    { "record-replay", N_("Record a replay anew"), NULL, record_anew, sp_window_has_project,
      .parameter_type = "s" },
    { "update-replay", N_("Update a replay's outcome"), NULL, update_outcome, sp_window_has_project,
      .parameter_type = "s" },
    { "delete-replay", N_("Delete a replay"), NULL, delete_replay, sp_window_has_project,
      .parameter_type = "s" },
};

const SpCommandGroup sp_replay_commands = { N_("Replays"), commands, G_N_ELEMENTS(commands) };
