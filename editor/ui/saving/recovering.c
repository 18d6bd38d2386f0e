#include "ui/saving/recovering.h"

#include "base/words.h"
#include "recovery/restore.h"
#include "ui/saving/notes.h"
#include "ui/widgets/controls.h"

#define RECOVERING "sp-recovering"

typedef struct {
    SpDocument *document;
    SpRecorder *recorder;
    AdwToast *offer; /* to discard what was recovered; or NULL */
    GError *notes;   /* or NULL */
    guint pending_notes;
} Recovering;

static void withdraw_offer(Recovering *recovering)
{
    if (recovering->offer != NULL)
        adw_toast_dismiss(recovering->offer);
}

/* Its button undoes, which after any other step or a save would mean something else. */
static void document_changed(const SpChange *change, void *data)
{
    Recovering *recovering = data;

    if (change->kind == SP_CHANGE_HISTORY &&
        (g_strcmp0(sp_document_undo_name(recovering->document), SP_RESTORE_STEP) != 0 ||
         !sp_document_is_unsaved(recovering->document, NULL)))
        withdraw_offer(recovering);
}

static void forget_offer(Recovering *recovering)
{
    if (recovering->offer != NULL)
        g_signal_handlers_disconnect_by_data(recovering->offer, recovering);
    g_clear_object(&recovering->offer);
}

static void recovering_free(void *data)
{
    Recovering *recovering = data;

    forget_offer(recovering);
    g_clear_handle_id(&recovering->pending_notes, g_source_remove);
    g_clear_error(&recovering->notes);
    g_clear_pointer(&recovering->recorder, sp_recorder_free);
    sp_document_unwatch(recovering->document, document_changed, recovering);
    sp_document_unref(recovering->document);
    g_free(recovering);
}

static void offer_discarding(SpWindow *window, Recovering *recovering, guint files)
{
    g_autofree char *message =
        files == 1 ? g_strdup(_("Recovered unsaved edits"))
                   : g_strdup_printf(P_("Recovered unsaved edits in %u file",
                                        "Recovered unsaved edits in %u files", files),
                                     files);

    recovering->offer = g_object_ref(sp_window_tell_until_closed(window, message));
    adw_toast_set_button_label(recovering->offer, _("Discard Them"));
    adw_toast_set_action_name(recovering->offer, "win.undo");
    g_signal_connect_swapped(recovering->offer, "dismissed", G_CALLBACK(forget_offer), recovering);
}

static GError *join_notes(const SpRestored *restored)
{
    g_autoptr(GString) body = sp_notes_join(restored->notes);

    if (restored->kept_folder != NULL) {
        g_autofree char *place = sp_path_abbreviate(restored->kept_folder);

        g_string_append(body, "\n\n");
        g_string_append_printf(body, _("What was put aside is in %s"), place);
    }

    return g_error_new_literal(SP_ERROR, SP_ERROR_INPUT, body->str);
}

static void show_notes(void *window)
{
    Recovering *recovering = g_object_get_data(window, RECOVERING);

    recovering->pending_notes = 0;
    sp_control_show_error(window, _("Recovery Needs a Look"), recovering->notes);
}

/* Not a dialog, which would take the keys from someone in the middle of an edit. */
static void recording_failed(const GError *error, void *window)
{
    g_autofree char *place = sp_path_abbreviate(sp_error_source(error).path);
    g_autofree char *message =
        g_strdup_printf(_("Edits will not survive a crash. %s: %s"), sp_error_cause(error), place);

    sp_window_tell_until_closed(window, message);
}

void sp_recovering_begin(SpWindow *window, SpDocument *document)
{
    g_autofree char *store = sp_store_default_folder();
    Recovering *recovering = g_new0(Recovering, 1);

    recovering->document = sp_document_ref(document);
    recovering->recorder = sp_recorder_new(document, store, recording_failed, window);
    g_object_set_data_full(G_OBJECT(window), RECOVERING, recovering, recovering_free);

    g_auto(SpRestored) restored = sp_restore(document, recovering->recorder, store);
    sp_document_watch(document, document_changed, recovering);
    if (restored.files > 0)
        offer_discarding(window, recovering, restored.files);
    if (restored.notes->len > 0) {
        recovering->notes = join_notes(&restored);
        /* A new window is not on the screen yet. */
        recovering->pending_notes = g_idle_add_once(show_notes, window);
    }
}

void sp_recovering_end(SpWindow *window)
{
    Recovering *recovering = g_object_steal_data(G_OBJECT(window), RECOVERING);

    withdraw_offer(recovering);
    sp_recorder_discard(g_steal_pointer(&recovering->recorder));
    recovering_free(recovering);
}

SpRecorder *sp_recovering_recorder(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    const Recovering *recovering =
        root != NULL ? g_object_get_data(G_OBJECT(root), RECOVERING) : NULL;

    return recovering != NULL ? recovering->recorder : NULL;
}

bool sp_recovering_is_waiting(const char *project_folder)
{
    g_autofree char *store = sp_store_default_folder();

    return sp_store_has_abandoned(store, project_folder);
}
