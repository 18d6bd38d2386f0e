#include "document/revisions.h"

#include "base/saving/file_batch.h"
#include "format/project_files.h"
#include "format/readable.h"

#include <string.h>

typedef struct {
    guint64 live, saved;
    /* What the first save found there, and its revision. Undoing back to it brings back these very
     * bytes, which for a file that cannot be parsed exist nowhere else. */
    GBytes *original;
    guint64 original_revision;
    char *moved_from; /* where the file is on disk, if it came here since the last save */
} PathState;

struct SpRevisions {
    GHashTable *by_path; /* of PathState */
    guint64 last;
};

static void path_state_free(void *data)
{
    PathState *state = data;
    g_clear_pointer(&state->original, g_bytes_unref);
    g_free(state->moved_from);
    g_free(state);
}

SpRevisions *sp_revisions_new(void)
{
    SpRevisions *revisions = g_new0(SpRevisions, 1);
    revisions->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, path_state_free);
    return revisions;
}

void sp_revisions_free(SpRevisions *revisions)
{
    g_hash_table_unref(revisions->by_path);
    g_free(revisions);
}

guint64 sp_revisions_next(SpRevisions *revisions)
{
    return ++revisions->last;
}

guint64 sp_revisions_swap(SpRevisions *revisions, const char *path, guint64 revision)
{
    PathState *state = g_hash_table_lookup(revisions->by_path, path);
    if (state == NULL) {
        state = g_new0(PathState, 1);
        g_hash_table_insert(revisions->by_path, g_strdup(path), state);
    }
    guint64 previous = state->live;
    state->live = revision;
    return previous;
}

void sp_revisions_note_disk(SpRevisions *revisions, const char *path, bool is_present_state)
{
    PathState *state = g_hash_table_lookup(revisions->by_path, path);
    if (state == NULL)
        return;
    state->saved = is_present_state ? state->live : sp_revisions_next(revisions);
    if (state->original_revision == state->saved)
        g_clear_pointer(&state->original, g_bytes_unref);
}

void sp_revisions_note_move(SpRevisions *revisions, const char *from, const char *to)
{
    PathState *source = g_hash_table_lookup(revisions->by_path, from);
    PathState *destination = g_hash_table_lookup(revisions->by_path, to);

    g_free(destination->moved_from);
    destination->moved_from =
        source->moved_from != NULL ? g_steal_pointer(&source->moved_from) : g_strdup(from);
}

static gboolean differs(void *path, void *value, void *unused)
{
    const PathState *state = value;
    return state != NULL && state->live != state->saved;
}

bool sp_revisions_is_unsaved(const SpRevisions *revisions, const char *path)
{
    if (path == NULL)
        return g_hash_table_find(revisions->by_path, differs, NULL) != NULL;
    return differs(NULL, g_hash_table_lookup(revisions->by_path, path), NULL);
}

GStrv sp_revisions_paths(const SpRevisions *revisions)
{
    g_autofree GStrv paths = (GStrv)g_hash_table_get_keys_as_array(revisions->by_path, NULL);
    return g_strdupv(paths);
}

/* A zone or a level's own Defs leave no empty folder behind. */
static void prune_folders(SpFileBatch *batch, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_str_has_prefix(folder, "levels/")) {
        sp_file_batch_prune(batch, folder);
        prune_folders(batch, folder);
    }
}

/* Returns what the path is to hold; NULL for no file. */
static GBytes *add_change(SpFileBatch *batch, SpProject *project, const char *path,
                          const PathState *state)
{
    const SpFile *file = sp_project_find_path(project, path);
    GBytes *known = sp_project_known_bytes(project, path);
    GBytes *bytes = NULL;

    if (file == NULL)
        prune_folders(batch, path);
    else if (state->original != NULL && state->original_revision == state->live)
        bytes = g_bytes_ref(state->original);
    else if (file->error == NULL)
        bytes = sp_file_serialize(file);
    else
        return known != NULL ? g_bytes_ref(known) : NULL;
    sp_file_batch_change(batch, path, known, bytes, state->moved_from);
    return bytes;
}

static void note_saved(PathState *state, SpProject *project, const char *path, GBytes *bytes)
{
    GBytes *known = sp_project_known_bytes(project, path);

    /* The earliest is the one that the editor did not write, and so cannot write again. */
    if (state->original == NULL && known != NULL) {
        state->original = g_bytes_ref(known);
        state->original_revision = state->saved;
    }
    g_clear_pointer(&state->moved_from, g_free);
    state->saved = state->live;
    sp_project_set_known_bytes(project, path, bytes);
}

bool sp_revisions_save(SpRevisions *revisions, SpProject *project, GError **error)
{
    g_autoptr(SpFileBatch) batch = sp_file_batch_new(sp_project_folder(project));
    g_autoptr(GHashTable) contents =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(revisions->by_path), (GCompareFunc)strcmp);

    for (const GList *link = paths; link != NULL; link = link->next) {
        const PathState *state = g_hash_table_lookup(revisions->by_path, link->data);
        if (state->live == state->saved)
            continue;
        GBytes *bytes = add_change(batch, project, link->data, state);
        g_hash_table_insert(contents, link->data, bytes);
        if (bytes != NULL &&
            !sp_require_readable(sp_project_find_path(project, link->data), bytes, error))
            return false;
    }
    if (!sp_file_batch_commit(batch, error))
        return false;
    for (const GList *link = paths; link != NULL; link = link->next) {
        PathState *state = g_hash_table_lookup(revisions->by_path, link->data);
        if (state->live != state->saved)
            note_saved(state, project, link->data, g_hash_table_lookup(contents, link->data));
    }
    return true;
}
