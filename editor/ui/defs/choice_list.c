#include "ui/defs/choice_list.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/refactor/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/ordered_list.h"

struct _SpChoiceList {
    GtkBox parent;
    SpVariableOwner owner;
    const char *variable;
    GtkListBox *list;
    GtkWidget *entry, *complaint;
};

G_DEFINE_FINAL_TYPE(SpChoiceList, sp_choice_list, GTK_TYPE_BOX)

static void complain(SpChoiceList *self, const GError *error)
{
    g_autofree char *cause = error ? g_strdup(sp_error_cause(error)) : NULL;

    if (cause)
        cause[0] = g_ascii_toupper(cause[0]);
    sp_label_show_text(self->complaint, cause);
}

static void add_choice(SpChoiceList *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *choice = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));

    if (sp_variables_add_choice(self->owner, self->variable, g_strstrip(choice), &error))
        gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    complain(self, error);
}

static void ask(SpChoiceList *self, GtkWidget *button,
                void (*present)(GtkWidget *, SpVariableOwner, const char *, const char *))
{
    sp_document_finish_input(self->owner.document);
    present(button, self->owner, self->variable, sp_ordered_list_name_at(self->list, button));
}

static void rename_choice(SpChoiceList *self, GtkWidget *button)
{
    ask(self, button, sp_refactor_dialog_rename_choice);
}

static void remove_choice(SpChoiceList *self, GtkWidget *button)
{
    ask(self, button, sp_refactor_dialog_remove_choice);
}

static void move_choice(const char *name, const char *target, void *data)
{
    SpChoiceList *self = data;

    sp_variables_move_choice(self->owner, self->variable, name, target);
}

static GtkWidget *new_row(const char *name, void *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

    gtk_box_append(box, sp_ordered_list_new_grip(row, name));
    gtk_box_append(box, sp_control_new_row_label(name));
    sp_ordered_list_add_arrows(row, name, box);
    g_signal_connect_swapped(
        sp_ordered_list_add_button(box, "document-edit-symbolic", _("Rename choice %s"), name),
        "clicked", G_CALLBACK(rename_choice), self);
    g_signal_connect_swapped(
        sp_ordered_list_add_button(box, "user-trash-symbolic", _("Remove choice %s"), name),
        "clicked", G_CALLBACK(remove_choice), self);
    return row;
}

void sp_choice_list_refresh(SpChoiceList *self)
{
    const SpProperty *variable = sp_variables_find(self->owner, self->variable);
    bool chooses =
        variable && (variable->type == SP_VALUE_ENUM || variable->type == SP_VALUE_FLAGS);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; chooses && variable->choices[i]; i++)
        g_ptr_array_add(names, (void *)g_intern_string(variable->choices[i]));
    sp_ordered_list_show(self->list, names);
    gtk_widget_set_visible(GTK_WIDGET(self), chooses);
    complain(self, NULL);
}

static void sp_choice_list_class_init(SpChoiceListClass *class)
{
}

static void sp_choice_list_init(SpChoiceList *self)
{
    static const SpOrderedRows rows = { new_row, NULL, move_choice };

    self->list = sp_ordered_list_new(_("Choices"), &rows, self);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text",
                               _("Type a new choice, and press Enter"), NULL);
    self->complaint = sp_wrapping_label_new("", "error");
    sp_control_name(self->entry, _("New choice"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(add_choice), self);
    gtk_widget_add_css_class(GTK_WIDGET(self), "choice-list");
    gtk_box_append(GTK_BOX(self), sp_line_label_new(_("choices"), NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(self), self->entry);
    gtk_box_append(GTK_BOX(self), self->complaint);
}

SpChoiceList *sp_choice_list_new(SpVariableOwner owner, const char *variable)
{
    SpChoiceList *self = g_object_new(SP_TYPE_CHOICE_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 6, "sensitive", !owner.file->builtin, NULL);

    self->owner = owner;
    self->variable = variable;
    sp_choice_list_refresh(self);
    return self;
}
