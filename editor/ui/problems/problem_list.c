#include "ui/problems/problem_list.h"

#include "base/words.h"
#include "find/fixes.h"
#include "ui/code/places.h"
#include "ui/find/result_list.h"
#include "ui/forms/fields/picker.h"
#include "ui/forms/labels.h"
#include "ui/forms/sources/references.h"
#include "ui/widgets/controls.h"

struct _SpProblemList {
    GtkBox parent;
    SpWorkspace *workspace;
    SpProblems *problems;
    SpProblem *chosen; /* or NULL */
    GPtrArray *fixes;  /* of SpFix: those of the chosen one */
    SpResultList *list;
    GtkWidget *fix_bar;
};

G_DEFINE_FINAL_TYPE(SpProblemList, sp_problem_list, GTK_TYPE_BOX)

static char *fill_row(void *data, guint index, GtkBox *row)
{
    const SpProblem *problem = SP_PROBLEM_LIST(data)->problems->pdata[index];
    bool error = problem->severity == SP_SEVERITY_ERROR;
    g_autofree char *place = sp_source_describe((SpSource){ problem->path, problem->line });
    g_autofree char *cause = g_utf8_make_valid(problem->cause, -1);
    GtkWidget *icon =
        gtk_image_new_from_icon_name(error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    GtkWidget *label = sp_control_new_row_label(cause);

    gtk_widget_add_css_class(icon, error ? "error" : "warning");
    gtk_widget_set_tooltip_text(label, cause);
    gtk_box_append(row, icon);
    gtk_box_append(row, label);
    sp_result_row_add_place(row, place ? place : "");
    return g_strdup_printf("%s: %s", place ? place : _("Project"), cause);
}

/* The buttons stay until the next check, so a second click must find them dead. */
static void apply_choice(const char *choice, void *button)
{
    SpProblemList *self = SP_PROBLEM_LIST(gtk_widget_get_ancestor(button, SP_TYPE_PROBLEM_LIST));
    SpDocument *document = sp_workspace_context(self->workspace)->document;
    const SpFix *fix = g_object_get_data(button, "fix");
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(document);
    if (sp_fix_apply(document, self->chosen, fix, choice, &error)) {
        gtk_widget_set_visible(self->fix_bar, FALSE);
        if (self->chosen->placement != NULL)
            sp_workspace_open_place(self->workspace, self->chosen->path, self->chosen->placement);
    } else {
        g_autofree char *message = g_strdup_printf(_("Not fixed: %s."), sp_error_cause(error));

        g_signal_emit_by_name(self->workspace, "message", message);
    }
}

static void apply_fix(GtkWidget *button)
{
    apply_choice(NULL, button);
}

/* The offers borrow their texts from the fix, which outlives its button. */
static GtkWidget *new_choice_button(const SpFix *fix)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", fix->title, "direction", GTK_ARROW_UP, NULL);
    GPtrArray *offers = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < fix->choices->len; i++) {
        SpOffer offer = { fix->choices->pdata[i], NULL };

        g_ptr_array_add(offers, g_memdup2(&offer, sizeof offer));
    }
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(button),
                                sp_picker_new(offers, false, "", apply_choice, button));
    return button;
}

static void add_fix_button(SpProblemList *self, SpFix *fix)
{
    GtkWidget *button =
        fix->choices != NULL ? new_choice_button(fix) : gtk_button_new_with_label(fix->title);

    if (fix->choices == NULL)
        g_signal_connect(button, "clicked", G_CALLBACK(apply_fix), NULL);
    g_object_set_data(G_OBJECT(button), "fix", fix);
    sp_control_name(button, fix->title);
    gtk_box_append(GTK_BOX(self->fix_bar), button);
}

static void choose(SpProblemList *self, const SpProblem *problem)
{
    GtkWidget *button;

    while ((button = gtk_widget_get_first_child(self->fix_bar)) != NULL)
        gtk_box_remove(GTK_BOX(self->fix_bar), button);
    g_clear_pointer(&self->fixes, g_ptr_array_unref);
    g_clear_pointer(&self->chosen, sp_problem_unref);
    if (problem != NULL) {
        self->chosen = sp_problem_ref(problem);
        self->fixes =
            sp_fixes_offer(sp_context_project(sp_workspace_context(self->workspace)), problem);
        for (guint i = 0; i < self->fixes->len; i++)
            add_fix_button(self, self->fixes->pdata[i]);
    }
    gtk_widget_set_visible(self->fix_bar, problem != NULL && self->fixes->len > 0);
}

static bool is_about_replay(SpProblemList *self, const SpProblem *problem)
{
    SpProject *project = sp_context_project(sp_workspace_context(self->workspace));
    const SpFile *file =
        problem->path != NULL ? sp_project_find_path(project, problem->path) : NULL;

    return file != NULL && file->kind == SP_FILE_REPLAY;
}

static void activate_row(void *data, guint index)
{
    SpProblemList *self = data;

    choose(self, self->problems->pdata[index]);
    if (is_about_replay(self, self->chosen))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.open-replay-at", "(sx)",
                                   self->chosen->path, self->chosen->frame);
    else if (!sp_workspace_open_code(self->workspace,
                                     (SpSource){ self->chosen->path, self->chosen->line }))
        sp_workspace_open_place(self->workspace, self->chosen->path, self->chosen->placement);
}

static bool are_equal(const SpProblems *a, const SpProblems *b)
{
    if (a == NULL || a->len != b->len)
        return false;
    for (guint i = 0; i < a->len; i++) {
        if (!sp_problem_equal(a->pdata[i], b->pdata[i]))
            return false;
    }
    return true;
}

void sp_problem_list_show(SpProblemList *list, SpProblems *problems)
{
    if (are_equal(list->problems, problems))
        return;
    g_clear_pointer(&list->problems, g_ptr_array_unref);
    list->problems = g_ptr_array_ref(problems);
    sp_result_list_reset(list->list, problems->len, _("No problems."));
    for (guint index = 0; list->chosen != NULL && index < problems->len; index++) {
        if (sp_problem_equal(list->chosen, problems->pdata[index])) {
            sp_result_list_choose(list->list, index);
            return;
        }
    }
    choose(list, NULL);
}

static void finalize(GObject *object)
{
    SpProblemList *self = SP_PROBLEM_LIST(object);

    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_clear_pointer(&self->fixes, g_ptr_array_unref);
    g_clear_pointer(&self->chosen, sp_problem_unref);
    G_OBJECT_CLASS(sp_problem_list_parent_class)->finalize(object);
}

static void sp_problem_list_class_init(SpProblemListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_problem_list_init(SpProblemList *self)
{
    self->list = sp_result_list_new(_("Problems"), fill_row, activate_row, self);
    self->fix_bar = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->fix_bar, "controls");
    gtk_widget_add_css_class(self->fix_bar, "fixes");
    sp_control_name(self->fix_bar, _("Fixes"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(self), self->fix_bar);
}

SpProblemList *sp_problem_list_new(SpWorkspace *workspace)
{
    SpProblemList *self =
        g_object_new(SP_TYPE_PROBLEM_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->workspace = workspace;
    return self;
}
