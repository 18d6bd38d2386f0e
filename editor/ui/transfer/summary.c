#include "ui/transfer/summary.h"

#include "base/words.h"
#include "ui/commands/commands.h"
#include "ui/widgets/controls.h"

#define SUMMARY "sp-summary" /* on the window */
#define MOST_ROWS 100        /* of each kind */
#define TIME_TO_DECIDE 15    /* seconds */

typedef struct {
    char *heading, *message;
    SpProblems *notes;
    const char *warnings_title;
} Summary;

static void free_summary(void *data)
{
    Summary *summary = data;

    g_free(summary->heading);
    g_free(summary->message);
    g_ptr_array_unref(summary->notes);
    g_free(summary);
}

static guint count_notes(const SpProblems *notes, SpSeverity severity)
{
    guint count = 0;

    for (guint i = 0; i < notes->len; i++)
        count += ((const SpProblem *)notes->pdata[i])->severity == severity;
    return count;
}

static GtkWidget *new_row(const SpProblem *note)
{
    g_autofree char *valid = g_utf8_make_valid(note->cause, -1);
    g_autofree char *cause = g_markup_escape_text(valid, -1);
    g_autofree char *name = g_filename_display_basename(note->path != NULL ? note->path : "");
    g_autofree char *place = note->line > 0
                                 ? g_markup_printf_escaped(_("%s, line %d"), name, note->line)
                                 : g_markup_escape_text(name, -1);

    return g_object_new(ADW_TYPE_ACTION_ROW, "title", cause, "subtitle",
                        note->path != NULL ? place : "", NULL);
}

static void add_group(GtkBox *groups, const char *title, const SpProblems *notes,
                      SpSeverity severity)
{
    guint count = count_notes(notes, severity);
    if (count == 0)
        return;

    g_autofree char *rest =
        g_strdup_printf(_("The first %d of %u. The Console has all."), MOST_ROWS, count);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title,
                                              "description", count > MOST_ROWS ? rest : "", NULL);
    for (guint i = 0, rows = 0; i < notes->len && rows < MOST_ROWS; i++) {
        const SpProblem *note = notes->pdata[i];
        if (note->severity == severity) {
            adw_preferences_group_add(group, new_row(note));
            rows++;
        }
    }
    gtk_box_append(groups, GTK_WIDGET(group));
}

bool sp_summary_exists(SpWindow *window)
{
    return g_object_get_data(G_OBJECT(window), SUMMARY) != NULL;
}

static AdwMessageDialog *new_dialog(SpWindow *window, const Summary *summary)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(window), summary->heading, summary->message));

    if (summary->notes->len > 0) {
        GtkBox *groups = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
        GtkWidget *scroller =
            g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", groups, "hscrollbar-policy",
                         GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                         360, "width-request", 500, NULL);

        add_group(groups, _("Failed"), summary->notes, SP_SEVERITY_ERROR);
        add_group(groups, summary->warnings_title, summary->notes, SP_SEVERITY_WARNING);
        add_group(groups, _("Good to Know"), summary->notes, SP_SEVERITY_NOTE);
        sp_control_name(scroller, _("Notes"));
        adw_message_dialog_set_extra_child(dialog, scroller);
    }
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

void sp_summary_present(SpWindow *window)
{
    gtk_window_present(
        GTK_WINDOW(new_dialog(window, g_object_get_data(G_OBJECT(window), SUMMARY))));
}

static void tell(SpWindow *window, const Summary *summary)
{
    guint losses = count_notes(summary->notes, SP_SEVERITY_WARNING);
    g_autoptr(GString) text = g_string_new(summary->message);

    if (losses > 0)
        g_string_append_printf(
            text, P_(" %u thing was left out.", " %u things were left out.", losses), losses);
    if (summary->notes->len == 0) {
        sp_window_tell(window, text->str);
    } else {
        AdwToast *toast = sp_window_tell_for(window, text->str, TIME_TO_DECIDE);
        adw_toast_set_button_label(toast, _("Details"));
        adw_toast_set_action_name(toast, "win.import-summary");
    }
}

static const Summary *keep(SpWindow *window, const char *heading, const char *message,
                           SpProblems *notes, const char *warnings_title)
{
    Summary *summary = g_new(Summary, 1);
    SpWorkspace *workspace = sp_window_workspace(window);

    *summary =
        (Summary){ g_strdup(heading), g_strdup(message), g_ptr_array_ref(notes), warnings_title };
    g_object_set_data_full(G_OBJECT(window), SUMMARY, summary, free_summary);
    sp_commands_update(window);
    for (guint i = 0; workspace != NULL && i < notes->len; i++) {
        g_autofree char *line = sp_problem_format(notes->pdata[i]);

        sp_workspace_print(workspace, line);
    }
    return summary;
}

AdwMessageDialog *sp_summary_keep(SpWindow *window, const char *heading, const char *message,
                                  SpProblems *notes)
{
    return new_dialog(window, keep(window, heading, message, notes, _("Warnings")));
}

void sp_summary_report(SpWindow *window, const char *heading, const char *message,
                       SpProblems *notes)
{
    const Summary *summary = keep(window, heading, message, notes, _("Left Out"));

    if (sp_problems_first_error(notes) != NULL)
        sp_summary_present(window);
    else
        tell(window, summary);
}
