#include "ui/aseprite/sheet_watch.h"

#include "aseprite/steps.h"
#include "base/files.h"
#include "base/words.h"
#include "ui/outside/reloader.h"

#define KEY "sp-sheet-watch"
#define STAMP_ATTRIBUTES "etag::value,standard::size,unix::inode"

/* In milliseconds. */
#define QUIET 200     /* after an event, before a look */
#define PATIENCE 2000 /* for a sheet that cannot be read to be finished */
#define RETRY 250     /* while the user finishes something */

/* A sheet is read again only when its stamp changes, so an update that was undone stays so. */
typedef struct {
    char *image_path; /* NULL until it is known */
    char *stamp;      /* of both files, from just before they were last read */
    GError *failure;  /* of that reading, until the user is told */
} Followed;

/* The other thread has all of this to itself. */
typedef struct {
    GHashTable *followed; /* a JSON file's path to its Followed */
    GPtrArray *sheets;    /* that have changed, and could be read */
    bool found_image;     /* of which there is no stamp yet */
} Look;

typedef struct {
    SpWindow *window;
    SpDocument *document;
    Look *look;            /* NULL while the other thread has it */
    GCancellable *running; /* of that thread, or NULL */
    GHashTable *monitors;  /* a folder's path to its GFileMonitor */
    guint timer, patience;
    bool is_stale; /* an event has come since the latest look began */
} Watch;

static void begin_look(void *data);

static void free_followed(void *data)
{
    Followed *followed = data;

    g_free(followed->image_path);
    g_free(followed->stamp);
    g_clear_error(&followed->failure);
    g_free(followed);
}

static void free_look(Look *look)
{
    g_hash_table_unref(look->followed);
    g_ptr_array_unref(look->sheets);
    g_free(look);
}

static void append_stamp(GString *stamp, const char *path)
{
    g_autoptr(GFile) file = path != NULL ? g_file_new_for_path(path) : NULL;
    g_autoptr(GFileInfo) info =
        file != NULL ? g_file_query_info(file, STAMP_ATTRIBUTES, 0, NULL, NULL) : NULL;

    if (info != NULL)
        g_string_append_printf(stamp, "%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT ";",
                               g_file_info_get_etag(info), g_file_info_get_size(info),
                               g_file_info_get_attribute_uint64(info, "unix::inode"));
}

static void read_if_changed(void *path, void *value, void *data)
{
    Followed *followed = value;
    Look *look = data;
    g_autoptr(GString) stamp = g_string_new(NULL);
    char *image_path = NULL;

    append_stamp(stamp, path);
    append_stamp(stamp, followed->image_path);
    if (g_strcmp0(stamp->str, followed->stamp) == 0)
        return;
    g_free(followed->stamp);
    followed->stamp = g_strdup(stamp->str);
    g_clear_error(&followed->failure);

    /* Art that lies outside the project need not be on everybody's computer. */
    if (!sp_path_exists(path))
        return;
    SpAsepriteSheet *sheet = sp_aseprite_read(path, &image_path, &followed->failure);
    if (sheet != NULL)
        g_ptr_array_add(look->sheets, sheet);
    if (image_path != NULL) {
        look->found_image |= g_strcmp0(image_path, followed->image_path) != 0;
        g_free(followed->image_path);
        followed->image_path = image_path;
    }
}

static void run_look(GTask *task, void *source, void *look, GCancellable *cancellable)
{
    g_hash_table_foreach(((Look *)look)->followed, read_if_changed, look);
    g_task_return_boolean(task, TRUE);
}

static void stirred(Watch *self)
{
    self->is_stale = true;
    if (self->running == NULL && self->timer == 0)
        self->timer = g_timeout_add_once(QUIET, begin_look, self);
}

static void print_line(const Watch *self, const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);

    sp_workspace_print(sp_window_workspace(self->window), valid);
}

static void tell_failure(void *path, void *value, void *data)
{
    Followed *followed = value;
    const Watch *self = data;

    if (followed->failure == NULL)
        return;

    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *message =
        g_strdup_printf(_("Cannot import %s again; the Console says why."), name);
    print_line(self, followed->failure->message);
    sp_window_tell(self->window, message);
    g_clear_error(&followed->failure);
}

static gboolean has_failed(void *path, void *followed, void *unused)
{
    return ((const Followed *)followed)->failure != NULL;
}

/* A look that is under way starts the wait again when it ends. */
static void lose_patience(void *data)
{
    Watch *self = data;

    self->patience = 0;
    if (self->look != NULL)
        g_hash_table_foreach(self->look->followed, tell_failure, self);
}

static void update_defs(const Watch *self)
{
    g_autoptr(GPtrArray) notes = sp_problems_new();
    g_autoptr(GPtrArray) changed = sp_aseprite_reimport(self->document, self->look->sheets, notes);
    g_autoptr(GString) message = g_string_new(NULL);

    for (guint i = 0; i < notes->len; i++) {
        g_autofree char *line = sp_problem_format(notes->pdata[i]);

        print_line(self, line);
    }
    if (changed->len == 1)
        g_string_printf(message, _("Updated %s from Aseprite."),
                        ((SpFile *)changed->pdata[0])->name);
    else if (changed->len > 1)
        g_string_printf(
            message,
            P_("Updated %u Def from Aseprite.", "Updated %u Defs from Aseprite.", changed->len),
            changed->len);
    else if (notes->len > 0)
        g_string_assign(message, _("Cannot update from Aseprite."));
    if (notes->len > 0)
        g_string_append(message, _(" The Console says more."));
    if (message->len > 0)
        sp_window_tell(self->window, message->str);
}

static void take_in_when_free(void *data)
{
    Watch *self = data;
    GPtrArray *sheets = self->look->sheets;

    self->timer = 0;
    if (sheets->len > 0 && sp_reloader_is_user_busy(self->window)) {
        self->timer = g_timeout_add_once(RETRY, take_in_when_free, self);
        return;
    }
    if (sheets->len > 0)
        update_defs(self);
    g_ptr_array_set_size(sheets, 0);
    g_clear_handle_id(&self->patience, g_source_remove);
    if (g_hash_table_find(self->look->followed, has_failed, NULL) != NULL)
        self->patience = g_timeout_add_once(PATIENCE, lose_patience, self);
    if (self->is_stale || self->look->found_image)
        stirred(self);
}

static void looked(GObject *source, GAsyncResult *result, void *data)
{
    Look *look = g_task_get_task_data(G_TASK(result));
    Watch *self = data;

    /* If so, `self` is gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)))) {
        free_look(look);
        return;
    }
    g_clear_object(&self->running);
    self->look = look;
    take_in_when_free(self);
}

static void drop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void folder_changed(Watch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
        stirred(self);
}

/* Follows the nearest folder that exists, as GLib would poll for the others. */
static void follow_folder_of(Watch *self, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_hash_table_contains(self->monitors, folder) || g_str_equal(folder, path))
        return;
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        follow_folder_of(self, folder);
        return;
    }

    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor != NULL) {
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(folder_changed), self);
        g_hash_table_insert(self->monitors, g_steal_pointer(&folder), monitor);
    }
}

static gboolean is_dropped(void *path, void *followed, void *wanted)
{
    return !g_hash_table_contains(wanted, path);
}

/* The monitors are made anew before each look, since a folder may have been replaced. */
static void renew(Watch *self)
{
    g_autoptr(GHashTable) wanted = sp_aseprite_list_sheets(sp_document_project(self->document));
    GHashTable *all = self->look->followed;
    GHashTableIter paths;
    void *path;

    g_hash_table_foreach_remove(all, is_dropped, wanted);
    g_hash_table_remove_all(self->monitors);
    g_hash_table_iter_init(&paths, wanted);
    while (g_hash_table_iter_next(&paths, &path, NULL)) {
        if (!g_hash_table_contains(all, path))
            g_hash_table_insert(all, g_strdup(path), g_new0(Followed, 1));

        const Followed *followed = g_hash_table_lookup(all, path);
        follow_folder_of(self, path);
        if (followed->image_path != NULL)
            follow_folder_of(self, followed->image_path);
    }
}

static void begin_look(void *data)
{
    Watch *self = data;

    self->timer = 0;
    self->is_stale = false;
    self->look->found_image = false;
    renew(self);
    if (g_hash_table_size(self->look->followed) == 0)
        return;
    self->running = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->running, looked, self);
    g_task_set_task_data(task, g_steal_pointer(&self->look), NULL);
    g_task_run_in_thread(task, run_look);
}

static void document_changed(const SpChange *change, void *data)
{
    if (sp_change_stales_catalog(change))
        stirred(data);
}

static void free_watch(void *data)
{
    Watch *self = data;

    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->patience, g_source_remove);
    g_clear_pointer(&self->look, free_look);
    g_hash_table_unref(self->monitors);
    g_signal_handlers_disconnect_by_data(self->window, self);
    sp_document_unwatch(self->document, document_changed, self);
    sp_document_unref(self->document);
    g_free(self);
}

void sp_sheet_watch_attach(SpWindow *window)
{
    Watch *self = g_new0(Watch, 1);

    self->window = window;
    self->document = sp_document_ref(sp_window_context(window)->document);
    self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_monitor);
    self->look = g_new0(Look, 1);
    self->look->followed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_followed);
    self->look->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)sp_aseprite_sheet_free);
    sp_document_watch(self->document, document_changed, self);
    /* Some file systems, such as those of a network, send no events. */
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(stirred), self);
    g_object_set_data_full(G_OBJECT(window), KEY, self, free_watch);
    stirred(self);
}

void sp_sheet_watch_detach(SpWindow *window)
{
    g_object_set_data(G_OBJECT(window), KEY, NULL);
}
