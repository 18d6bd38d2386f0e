#include "playtest/replays.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/levels/level_steps.h"
#include "play/replays/replay_file.h"
#include "world/world.h"

SpReplay *sp_playtest_replay(const SpPlaytest *playtest)
{
    const SpSession *session = sp_playtest_session(playtest);
    SpReplay *replay = sp_replay_new(sp_session_level_name(session), sp_session_seed(session),
                                     sp_session_entry(session));

    replay->outcome.result = sp_playtest_world(playtest)->result;
    replay->outcome.frame = sp_playtest_frame(playtest);
    replay->outcome.on_board = sp_playtest_takes_turns(playtest);
    g_array_unref(replay->keys);
    replay->keys = sp_timeline_keys(sp_playtest_timeline(playtest), replay->outcome.frame);
    return replay;
}

static char *path_of(const char *name)
{
    return g_strconcat("replays/", name, ".xml", NULL);
}

SpFile *sp_replays_find(const SpProject *project, const char *name)
{
    g_autofree char *path = path_of(name);

    return sp_project_find_path(project, path);
}

char *sp_replays_suggest_name(const SpProject *project, const SpReplay *replay)
{
    SpResult result = replay->outcome.result;
    g_autofree char *stem = g_strdelimit(
        g_strconcat(replay->level, "-",
                    result == SP_RESULT_PLAYING ? "run" : sp_result_name(result), NULL),
        "/", '-');
    char *name = g_strdup(stem);

    for (int number = 2; sp_replays_find(project, name) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

bool sp_replays_check_name(SpDocument *document, const char *name, GError **error)
{
    const SpFile *taken = sp_replays_find(sp_document_project(document), name);
    g_autofree char *path = path_of(name);

    return (taken != NULL && taken->root != NULL) ||
           (sp_levels_check_name(name, error) && sp_levels_check_path(document, path, error));
}

bool sp_replays_store(SpDocument *document, const char *name, const SpReplay *replay,
                      const SpGame *game, GError **error)
{
    if (!sp_replays_check_name(document, name, error))
        return false;

    g_autofree char *path = path_of(name);
    SpFile *file = sp_replays_find(sp_document_project(document), name);
    if (file != NULL) {
        sp_document_do(document, _("Replace replay"),
                       sp_edit_replace_root(file, sp_replay_write(replay, game, file->root)));
        return true;
    }
    file = sp_file_new(path);
    file->root = sp_replay_write(replay, game, NULL);
    sp_document_do(document, _("New replay"), sp_edit_add_file(file));
    return true;
}
