#include "ui/outside/reloader.h"

#include "base/words.h"
#include "document/disk.h"
#include "ui/code/lua_editor.h"
#include "ui/outside/folder_watch.h"
#include "ui/outside/question_dialog.h"

#define KEY "sp-reloader"

/* In milliseconds. */
#define QUIET 120         /* without an event, before a look */
#define LONGEST_STIR 2000 /* of events, after which it looks all the same */
#define PATIENCE 600      /* for a file that is gone, empty or unreadable to be finished */
#define RETRY 250         /* while changes wait for the user to finish something */

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

typedef struct {
    SpWindow *window;
    SpDocument *document;
    SpFolderWatch *watch;
    SpRescan *latest;      /* that has run, or NULL */
    GCancellable *running; /* of a rescan on another thread, or NULL */
    SpIntake *intake;      /* with the open questions; or NULL */
    AdwMessageDialog *dialog;
    void (*settled)(SpWindow *window);
    guint timer;
    gint64 stirred_at; /* when the oldest event that is yet to be taken in came; or 0 */
    bool is_stale;     /* an event has come since the latest look began */
    bool was_patient;
} Reloader;

static void look(void *data);

static void set_timer(Reloader *self, guint milliseconds, GSourceOnceFunc function)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(milliseconds, function, self);
}

static bool is_overdue(const Reloader *self)
{
    return self->stirred_at != 0 &&
           g_get_monotonic_time() - self->stirred_at > LONGEST_STIR * G_TIME_SPAN_MILLISECOND;
}

static void stirred(Reloader *self)
{
    bool is_look_due = self->is_stale && is_overdue(self);

    self->was_patient = false;
    self->is_stale = true;
    if (self->stirred_at == 0)
        self->stirred_at = g_get_monotonic_time();
    if (self->running == NULL && !is_look_due)
        set_timer(self, QUIET, look);
}

/* The dialog can outlive the window, and GTK 4.8 would then use its freed parent. */
static GtkWindow *release_dialog(Reloader *self)
{
    GtkWindow *dialog = GTK_WINDOW(g_steal_pointer(&self->dialog));

    g_signal_handlers_disconnect_by_data(dialog, self);
    gtk_window_set_transient_for(dialog, NULL);
    return dialog;
}

static void withdraw_question(Reloader *self)
{
    if (self->dialog != NULL)
        gtk_window_destroy(release_dialog(self));
}

static void ask(Reloader *self);

static void answered(Reloader *self, const char *response)
{
    void (*settled)(SpWindow *) = self->settled;

    release_dialog(self);
    if (g_str_equal(response, "later")) {
        self->settled = NULL;
        sp_window_tell(self->window,
                       _("Nothing was changed. You will be asked again when you save."));
        return;
    }
    sp_intake_answer(self->intake, self->document,
                     g_str_equal(response, "mine") ? SP_MERGE_OURS : SP_MERGE_THEIRS);
    if (self->intake->questions->len > 0) {
        ask(self);
        return;
    }
    self->settled = NULL;
    stirred(self);
    if (settled != NULL)
        settled(self->window);
}

static void ask(Reloader *self)
{
    withdraw_question(self);
    self->dialog =
        sp_question_dialog_new(GTK_WINDOW(self->window), self->intake->questions->pdata[0]);
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(answered), self);
    gtk_window_present(GTK_WINDOW(self->dialog));
}

static bool was_asked(const SpIntake *earlier, const SpQuestion *question)
{
    for (guint i = 0; earlier != NULL && i < earlier->questions->len; i++) {
        if (sp_question_repeats(question, earlier->questions->pdata[i]))
            return true;
    }
    return false;
}

/* Code that was just typed must be in the document to be merged. A field keeps its half-typed text
 * by itself, unless its file is about to go. */
static void gather_typing(Reloader *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self->window));
    GtkWidget *editor = focus != NULL ? gtk_widget_get_ancestor(focus, SP_TYPE_LUA_EDITOR) : NULL;

    if (sp_rescan_looks_unfinished(self->latest))
        sp_document_finish_input(self->document);
    else if (editor != NULL && sp_rescan_findings(self->latest)->len > 0)
        sp_lua_editor_hand_in(SP_LUA_EDITOR(editor));
}

static void take_in(Reloader *self, bool ask_again)
{
    g_autoptr(SpIntake) earlier = g_steal_pointer(&self->intake);

    gather_typing(self);
    self->intake = sp_intake_new(self->document, self->latest);
    self->was_patient = false;
    if (self->intake->summary != NULL)
        sp_window_tell(self->window, self->intake->summary);
    if (self->intake->outdated)
        stirred(self);

    const GPtrArray *questions = self->intake->questions;
    for (guint i = 0; i < questions->len; i++)
        ask_again |= !was_asked(earlier, questions->pdata[i]);
    if (questions->len == 0) {
        withdraw_question(self);
        self->settled = NULL;
    } else if (ask_again ||
               (self->dialog != NULL &&
                !sp_question_repeats(questions->pdata[0], earlier->questions->pdata[0]))) {
        ask(self);
    }
}

/* A dialog may hold a plan that was made for the project as it is. */
static bool has_other_dialog(const Reloader *self)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *link = windows; link != NULL; link = link->next) {
        if (link->data != self->dialog && gtk_window_get_modal(link->data) &&
            gtk_widget_get_visible(link->data) &&
            gtk_window_get_transient_for(link->data) == GTK_WINDOW(self->window))
            return true;
    }
    return false;
}

static bool is_button_held(GtkWidget *window)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(window));
    GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer(seat) : NULL;
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkModifierType state = 0;

    return pointer != NULL && surface != NULL &&
           gdk_surface_get_device_position(surface, pointer, NULL, NULL, &state) &&
           (state & ANY_BUTTON) != 0;
}

static bool is_user_busy(const Reloader *self)
{
    return sp_document_is_in_step(self->document) || has_other_dialog(self) ||
           is_button_held(GTK_WIDGET(self->window));
}

bool sp_reloader_is_user_busy(SpWindow *window)
{
    const Reloader *self = g_object_get_data(G_OBJECT(window), KEY);

    return self->dialog != NULL || is_user_busy(self);
}

static void take_in_when_free(void *data)
{
    Reloader *self = data;

    self->timer = 0;
    if (sp_rescan_findings(self->latest)->len > 0 && is_user_busy(self))
        set_timer(self, RETRY, take_in_when_free);
    else
        take_in(self, false);
}

static void keep_rescan(Reloader *self, SpRescan *rescan)
{
    sp_rescan_free(self->latest);
    self->latest = rescan;
}

static void rescanned(GObject *source, GAsyncResult *result, void *data)
{
    SpRescan *rescan = g_task_get_task_data(G_TASK(result));
    Reloader *self = data;

    /* If so, `self` may be gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result)))) {
        sp_rescan_free(rescan);
        return;
    }
    g_clear_object(&self->running);
    keep_rescan(self, rescan);

    /* Files that changed under the rescan may be half of a `git pull`. */
    if (self->is_stale && !is_overdue(self)) {
        set_timer(self, QUIET, look);
    } else if (sp_rescan_looks_unfinished(rescan) && !self->was_patient && !is_overdue(self)) {
        self->was_patient = true;
        set_timer(self, PATIENCE, look);
    } else {
        self->stirred_at = 0;
        take_in_when_free(self);
        if (self->is_stale)
            set_timer(self, QUIET, look);
    }
}

static void run_rescan(GTask *task, void *source, void *rescan, GCancellable *cancellable)
{
    sp_rescan_run(rescan);
    g_task_return_boolean(task, TRUE);
}

static void look(void *data)
{
    Reloader *self = data;

    self->timer = 0;
    self->is_stale = false;
    self->running = g_cancellable_new();
    sp_folder_watch_renew(self->watch);

    g_autoptr(GTask) task = g_task_new(NULL, self->running, rescanned, self);
    g_task_set_task_data(task, sp_rescan_new(self->document, self->latest), NULL);
    g_task_run_in_thread(task, run_rescan);
}

static void stop_looking(Reloader *self)
{
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->stirred_at = 0;
    self->is_stale = false;
}

bool sp_reloader_catch_up(SpWindow *window, void (*settled)(SpWindow *window))
{
    Reloader *self = g_object_get_data(G_OBJECT(window), KEY);

    stop_looking(self);
    sp_document_cancel(self->document);
    sp_document_finish_input(self->document);
    sp_folder_watch_renew(self->watch);
    keep_rescan(self, sp_rescan_new(self->document, self->latest));
    sp_rescan_run(self->latest);
    self->settled = settled;
    take_in(self, true);
    return self->intake->questions->len == 0;
}

/* Some file systems, such as those of a network, send no events. */
static void activity_changed(Reloader *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self->window)))
        stirred(self);
}

static void free_reloader(void *data)
{
    Reloader *self = data;

    stop_looking(self);
    withdraw_question(self);
    g_signal_handlers_disconnect_by_data(self->window, self);
    g_signal_handlers_disconnect_by_data(self->watch, self);
    g_object_unref(self->watch);
    sp_intake_free(self->intake);
    sp_rescan_free(self->latest);
    sp_document_unref(self->document);
    g_free(self);
}

void sp_reloader_attach(SpWindow *window)
{
    Reloader *self = g_new0(Reloader, 1);

    self->window = window;
    self->document = sp_document_ref(sp_window_context(window)->document);
    self->watch = sp_folder_watch_new(sp_project_folder(sp_document_project(self->document)));
    g_signal_connect_swapped(self->watch, "stirred", G_CALLBACK(stirred), self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(activity_changed), self);
    g_object_set_data_full(G_OBJECT(window), KEY, self, free_reloader);
    stirred(self);
}

void sp_reloader_detach(SpWindow *window)
{
    g_object_set_data(G_OBJECT(window), KEY, NULL);
}
