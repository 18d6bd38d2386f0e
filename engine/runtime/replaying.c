#include "runtime/replaying.h"

#include "base/files.h"
#include "base/reading.h"
#include "format/project_files.h"
#include "format/scan.h"
#include "format/xml.h"
#include "play/replays/replay_file.h"

char *sp_replaying_find_project(const char *path, GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(path, NULL);

    for (;;) {
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
        if (sp_folder_is_project(folder))
            return g_steal_pointer(&folder);
        if (g_str_equal(folder, inner))
            break;
    }
    sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
            "this replay lies in no project; give the project's folder too");
    return NULL;
}

SpFile *sp_replaying_load(SpRun *run, const SpFile *given, GError **error)
{
    SpFile file = { .kind = SP_FILE_REPLAY, .path = run->options->replay };
    g_autoptr(GBytes) bytes = sp_read_stream(file.path, error);
    g_autoptr(GPtrArray) problems = sp_problems_new();

    if (bytes == NULL || !sp_file_parse(&file, bytes, error))
        return NULL;
    run->replay_root = file.root;
    run->replay = sp_replay_read(run->project, &file, problems);
    if (run->replay == NULL) {
        sp_problems_fail(problems, error);
        return NULL;
    }
    if (!sp_file_is_replay_of(&file, given)) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ file.path, file.root->line },
                "this is a replay of \"%s\", not of \"%s\"; give the project's folder instead",
                run->replay->level, given->name);
        return NULL;
    }
    run->keys = g_array_ref(run->replay->keys);
    return sp_project_find_level(run->project, run->replay->level);
}

bool sp_replaying_check(const SpRun *run, GError **error)
{
    g_autoptr(GPtrArray) problems = sp_problems_new();

    if (run->replay == NULL ||
        (sp_session_result(run->session) == SP_RESULT_PLAYING && sp_run_has_keys(run)))
        return true;
    return sp_replay_judge(run->replay, run->take, problems) || sp_problems_fail(problems, error);
}

bool sp_replaying_write(const SpRun *run, GError **error)
{
    if (run->options->record == NULL)
        return true;

    g_autoptr(SpElement) root =
        sp_replay_write(run->take, sp_session_game(run->session), run->replay_root);
    g_autoptr(GBytes) bytes = sp_xml_write(root);
    return sp_write_file(run->options->record, g_bytes_get_data(bytes, NULL),
                         g_bytes_get_size(bytes), error);
}
