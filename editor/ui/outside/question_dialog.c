#include "ui/outside/question_dialog.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

#define MOST_DETAILS 100
#define TALLEST_LIST 240 /* pixels */

static const struct {
    const char *heading, *body, *theirs;
} wordings[] = {
    [SP_QUESTION_CONFLICTS] = { N_("Conflicting Changes"),
                                N_("%s was changed outside Setpiece, in places that you changed "
                                   "too. Choose for these places; all other changes are merged."),
                                N_("Take _Theirs") },
    [SP_QUESTION_WHOLE] = { N_("Cannot Merge the Changes"),
                            N_("%s was changed outside Setpiece, and you changed it too. Choose "
                               "one version of the whole file."),
                            N_("Take _Theirs") },
    [SP_QUESTION_UNREADABLE] = { N_("Damaged Outside Setpiece"),
                                 N_("%s can no longer be read, and you have unsaved changes to it. "
                                    "If you wait and mend the file, they are merged into it. If "
                                    "you keep yours, the next save replaces it."),
                                 N_("Take _Theirs") },
    [SP_QUESTION_GONE] = { N_("Deleted Outside Setpiece"),
                           N_("%s was deleted or moved, and you have unsaved changes to it. If you "
                              "keep yours, the next save writes it again."),
                           N_("_Remove It") },
    [SP_QUESTION_REMOVED] = { N_("Changed Outside Setpiece"),
                              N_("%s was changed, and you have deleted or renamed it. If you keep "
                                 "that, the next save deletes it with those changes."),
                              N_("Take _Theirs") },
};

static void add_detail(GtkWidget *box, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", valid, "xalign", 0.0F, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 48, NULL));
}

static GtkWidget *new_details(const GPtrArray *details)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  10, "margin-start", 12, "margin-end", 12, "margin-top", 10,
                                  "margin-bottom", 10, NULL);
    GtkWidget *list =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST_LIST, NULL);

    for (guint i = 0; i < MIN(details->len, MOST_DETAILS); i++)
        add_detail(box, details->pdata[i]);
    if (details->len > MOST_DETAILS) {
        g_autofree char *rest =
            g_strdup_printf(P_("and %u more", "and %u more", details->len - MOST_DETAILS),
                            details->len - MOST_DETAILS);
        add_detail(box, rest);
    }
    gtk_widget_add_css_class(list, "card");
    sp_control_name(list, _("Details"));
    return list;
}

AdwMessageDialog *sp_question_dialog_new(GtkWindow *parent, const SpQuestion *question)
{
    g_autofree char *path = g_utf8_make_valid(question->finding->path, -1);
    g_autofree char *body = g_strdup_printf(_(wordings[question->kind].body), path);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(parent, _(wordings[question->kind].heading), body));

    if (question->details->len > 0)
        adw_message_dialog_set_extra_child(dialog, new_details(question->details));
    adw_message_dialog_add_responses(dialog, "later", _("_Later"), "theirs",
                                     _(wordings[question->kind].theirs), "mine", _("Keep _Mine"),
                                     NULL);
    /* It may come up under somebody who is typing. */
    adw_message_dialog_set_default_response(dialog, "later");
    adw_message_dialog_set_close_response(dialog, "later");
    return dialog;
}
