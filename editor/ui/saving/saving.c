#include "ui/saving/saving.h"

#include "base/words.h"
#include "ui/outside/reloader.h"
#include "ui/saving/recovering.h"
#include "ui/widgets/controls.h"

#define MAX_FILES_NAMED 6
#define QUESTION "sp-unsaved-question"

typedef struct {
    void (*leave)(SpWindow *window);
} Question;

static void save_when_settled(SpWindow *window)
{
    sp_saving_save(window);
}

bool sp_saving_save(SpWindow *window)
{
    g_autoptr(GError) error = NULL;

    if (!sp_reloader_catch_up(window, save_when_settled))
        return false;
    if (sp_recorder_save(sp_recovering_recorder(GTK_WIDGET(window)), &error))
        return true;
    sp_control_show_error(GTK_WIDGET(window), _("Cannot Save"), error);
    return false;
}

static char *describe_unsaved(const SpDocument *document)
{
    const GPtrArray *files = sp_project_files(sp_document_project(document));
    GString *text = g_string_new(_("Changes that are not saved will be lost.\n"));
    int count = 0;

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (sp_document_is_unsaved(document, file) && ++count <= MAX_FILES_NAMED)
            g_string_append_printf(text, "\n%s", file->path);
    }
    if (count > MAX_FILES_NAMED)
        g_string_append_printf(text, P_("\nand %d more", "\nand %d more", count - MAX_FILES_NAMED),
                               count - MAX_FILES_NAMED);
    return g_strchomp(g_string_free(text, FALSE));
}

static void answered(GtkWindow *dialog, const char *response, SpWindow *window)
{
    g_autofree Question *question = g_object_steal_data(G_OBJECT(window), QUESTION);

    if (question == NULL)
        return;
    /* The dialog can outlive the window, and GTK 4.8 would then use its freed parent. */
    gtk_window_set_transient_for(dialog, NULL);
    if (g_str_equal(response, "discard") ||
        (g_str_equal(response, "save") && sp_saving_save(window)))
        question->leave(window);
}

void sp_saving_confirm_leaving(SpWindow *window, void (*leave)(SpWindow *window))
{
    SpContext *context = sp_window_context(window);

    if (g_object_get_data(G_OBJECT(window), QUESTION) != NULL)
        return;
    if (context != NULL)
        sp_document_finish_input(context->document);
    if (context == NULL || !sp_document_is_unsaved(context->document, NULL)) {
        leave(window);
        return;
    }

    g_autofree char *body = describe_unsaved(context->document);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), _("Save Changes?"), body));
    Question *question = g_new(Question, 1);

    question->leave = leave;
    g_object_set_data_full(G_OBJECT(window), QUESTION, question, g_free);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response", G_CALLBACK(answered), window, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}
