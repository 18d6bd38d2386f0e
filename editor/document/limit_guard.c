#include "document/limit_guard.h"

#include "base/words.h"
#include "model/levels/level_limits.h"

struct SpLimitGuard {
    SpDocument *document;
    SpLimitRefusal refused;
    void *data;
    GHashTable *changed; /* the paths of levels that were not looked at since */
    guint idle;
};

static bool check_changed(SpLimitGuard *guard, GError **error)
{
    GHashTableIter iterator;
    void *path;

    g_hash_table_iter_init(&iterator, guard->changed);
    while (g_hash_table_iter_next(&iterator, &path, NULL)) {
        const SpFile *file = sp_project_find_path(sp_document_project(guard->document), path);
        if (file != NULL && file->level != NULL && !sp_level_check_limits(file->level, error))
            return false;
        g_hash_table_iter_remove(&iterator);
    }
    return true;
}

static gboolean look(void *data)
{
    SpLimitGuard *guard = data;
    g_autoptr(GError) error = NULL;
    const char *step = sp_document_undo_name(guard->document);

    guard->idle = 0;
    if (check_changed(guard, &error) || step == NULL)
        return G_SOURCE_REMOVE;

    g_autofree char *message =
        g_strdup_printf(_("“%s” was undone: %s"), step, sp_error_cause(error));
    sp_document_undo(guard->document);
    guard->refused(guard->data, message);
    return G_SOURCE_REMOVE;
}

static void on_change(const SpChange *change, void *data)
{
    SpLimitGuard *guard = data;

    if (change->file != NULL && change->file->level != NULL)
        g_hash_table_add(guard->changed, g_strdup(change->file->path));
    /* Ahead of the next input, so that the step is still the last one. */
    if (change->kind == SP_CHANGE_HISTORY && guard->idle == 0 &&
        g_hash_table_size(guard->changed) > 0)
        guard->idle = g_idle_add_full(G_PRIORITY_HIGH, look, guard, NULL);
}

SpLimitGuard *sp_limit_guard_new(SpDocument *document, SpLimitRefusal refused, void *data)
{
    SpLimitGuard *guard = g_new(SpLimitGuard, 1);

    *guard = (SpLimitGuard){ sp_document_ref(document), refused, data,
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
    sp_document_watch(document, on_change, guard);
    return guard;
}

void sp_limit_guard_free(SpLimitGuard *guard)
{
    g_clear_handle_id(&guard->idle, g_source_remove);
    sp_document_unwatch(guard->document, on_change, guard);
    sp_document_unref(guard->document);
    g_hash_table_unref(guard->changed);
    g_free(guard);
}
