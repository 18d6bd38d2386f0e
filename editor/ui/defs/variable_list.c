#include "ui/defs/variable_list.h"

#include "base/words.h"
#include "model/values/variable.h"
#include "ui/defs/choice_list.h"
#include "ui/defs/variable_source.h"
#include "ui/forms/form.h"
#include "ui/forms/labels.h"
#include "ui/refactor/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/ordered_list.h"
#include "ui/widgets/prompt.h"

#define NAME _("Name")
#define TYPE _("Type")
#define TAG "sp-tag"         /* on a row: the button that shows its type, or its owner */
#define FORM "sp-form"       /* on a row, once it has been opened */
#define CHOICES "sp-choices" /* likewise, if it is declared here */

struct _SpVariableList {
    GtkBox parent;
    SpVariableOwner owner;
    GtkListBox *own, *inherited;
    GtkWidget *inherited_heading;
    const char *just_added;
    guint pending_refresh;
};

G_DEFINE_FINAL_TYPE(SpVariableList, sp_variable_list, GTK_TYPE_BOX)

/* NULL for the game or a tileset. */
static const SpType *type_of(SpVariableList *self)
{
    SpProject *project = sp_document_project(self->owner.document);

    return self->owner.id ? sp_def_find_type(project, self->owner.file, self->owner.id) : NULL;
}

static const char *begin_refactoring(SpVariableList *self, GtkWidget *button)
{
    sp_document_finish_input(self->owner.document);
    return sp_ordered_list_name_at(self->own, button);
}

static void rename_clicked(SpVariableList *self, GtkWidget *button)
{
    const char *name = begin_refactoring(self, button);

    sp_refactor_dialog_rename_variable(button, self->owner, name);
}

static void retype_clicked(SpVariableList *self, GtkWidget *button)
{
    const char *name = begin_refactoring(self, button);
    const SpProperty *variable = sp_variables_find(self->owner, name);

    if (variable)
        sp_refactor_dialog_retype_variable(button, self->owner, name, variable->type);
}

static void remove_clicked(SpVariableList *self, GtkWidget *button)
{
    const char *name = begin_refactoring(self, button);

    sp_refactor_dialog_remove_variable(button, self->owner, name);
}

/* The nearest Def that declares it. */
static const SpType *declarer_of(SpVariableList *self, const char *name)
{
    const SpType *type = type_of(self);

    while (type && !sp_element_find(type->element, "var", "name", name))
        type = type->prototype;
    return type;
}

static void owner_clicked(SpVariableList *self, GtkWidget *button)
{
    const SpType *type = declarer_of(self, sp_ordered_list_name_at(self->inherited, button));

    if (type)
        gtk_widget_activate_action(button, "win.open-def-at", "(ss)", type->path, type->id);
}

static void row_opened(SpVariableList *self, GParamSpec *unused, GtkWidget *row)
{
    GtkListBox *list = GTK_LIST_BOX(gtk_widget_get_parent(row));

    if (g_object_get_data(G_OBJECT(row), FORM))
        return;

    const char *name = sp_ordered_list_name_at(list, row);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    SpForm *form = sp_form_new(SP_FORM_WIDE);
    sp_form_set_source(form, sp_variable_source_new(self->owner, name));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(form));
    g_object_set_data(G_OBJECT(row), FORM, form);
    if (list == self->own) {
        SpChoiceList *choices = sp_choice_list_new(self->owner, name);

        g_object_set_data(G_OBJECT(row), CHOICES, choices);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(choices));
    }
    adw_expander_row_add_row(ADW_EXPANDER_ROW(row),
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                          "focusable", FALSE, NULL));
}

/* `tools` gets the box at the row's end, which starts with the tag. */
static GtkWidget *new_row(SpVariableList *self, const char *name, const char *tag_format,
                          GCallback tag_clicked, GtkBox **tools)
{
    g_autofree char *tag_name = g_strdup_printf(tag_format, name);
    GtkWidget *row = adw_expander_row_new();
    GtkWidget *tag = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(""), "valign",
                                  GTK_ALIGN_CENTER, "tooltip-text", tag_name, NULL);

    *tools = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    sp_control_name(tag, tag_name);
    gtk_widget_add_css_class(tag, "tag");
    gtk_box_append(*tools, tag);
    adw_expander_row_add_action(ADW_EXPANDER_ROW(row), GTK_WIDGET(*tools));
    g_object_set_data(G_OBJECT(row), TAG, gtk_button_get_child(GTK_BUTTON(tag)));
    g_signal_connect_swapped(tag, "clicked", tag_clicked, self);
    g_signal_connect_swapped(row, "notify::expanded", G_CALLBACK(row_opened), self);
    return row;
}

static GtkWidget *new_own_row(const char *name, void *data)
{
    SpVariableList *self = data;
    GtkBox *tools;
    GtkWidget *row =
        new_row(self, name, _("Change the type of %s"), G_CALLBACK(retype_clicked), &tools);

    if (self->owner.file->builtin) {
        gtk_widget_set_sensitive(GTK_WIDGET(tools), FALSE);
        return row;
    }
    adw_expander_row_add_prefix(ADW_EXPANDER_ROW(row), sp_ordered_list_new_grip(row, name));
    sp_ordered_list_add_arrows(row, name, tools);
    g_signal_connect_swapped(
        sp_ordered_list_add_button(tools, "document-edit-symbolic", _("Rename %s"), name),
        "clicked", G_CALLBACK(rename_clicked), self);
    g_signal_connect_swapped(
        sp_ordered_list_add_button(tools, "user-trash-symbolic", _("Remove %s"), name), "clicked",
        G_CALLBACK(remove_clicked), self);
    return row;
}

static GtkWidget *new_inherited_row(const char *name, void *self)
{
    GtkBox *tools;

    return new_row(self, name, _("Open the Def that declares %s"), G_CALLBACK(owner_clicked),
                   &tools);
}

static void update_row(GtkWidget *row, const char *name, void *data)
{
    SpVariableList *self = data;
    const SpProperty *variable = sp_variables_find(self->owner, name);
    bool own = gtk_widget_get_parent(row) == GTK_WIDGET(self->own);
    const SpType *declarer = declarer_of(self, name);
    g_autofree char *value = sp_variables_default(self->owner, variable);
    g_autofree char *title =
        g_markup_printf_escaped("%s <span alpha='60%%'>%s%.40s</span>", name, value[0] ? "= " : "",
                                g_str_is_ascii(value) || strlen(value) <= 40 ? value : "…");
    g_autofree char *help = g_markup_escape_text(_(variable->help), -1);
    g_autofree char *tag = own ? g_strdup(sp_value_type_name(variable->type))
                               : g_strdup_printf(_("from %s"), declarer ? declarer->id : "");
    SpChoiceList *choices = g_object_get_data(G_OBJECT(row), CHOICES);

    g_object_set(row, "title", title, "subtitle", help, NULL);
    sp_control_name(row, name);
    gtk_label_set_text(g_object_get_data(G_OBJECT(row), TAG), tag);
    if (choices)
        sp_choice_list_refresh(choices);
    if (own && self->just_added)
        adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), name == self->just_added);
}

static void move_variable(const char *name, const char *target, void *data)
{
    SpVariableList *self = data;

    sp_document_finish_input(self->owner.document);
    sp_variables_move(self->owner, name, target);
}

static void refresh(void *data)
{
    SpVariableList *self = data;
    g_autoptr(GPtrArray) own = sp_variables_list(self->owner, true);
    g_autoptr(GPtrArray) inherited = sp_variables_list(self->owner, false);

    self->pending_refresh = 0;
    sp_ordered_list_show(self->own, own);
    sp_ordered_list_show(self->inherited, inherited);
    gtk_widget_set_visible(GTK_WIDGET(self->inherited), inherited->len > 0);
    gtk_widget_set_visible(self->inherited_heading, inherited->len > 0);
    self->just_added = NULL;
}

static void document_changed(const SpChange *change, void *data)
{
    SpVariableList *self = data;

    if (sp_change_stales_catalog(change) && !self->pending_refresh)
        self->pending_refresh = g_idle_add_once(refresh, self);
}

static bool add(SpPrompt *prompt, void *data, GError **error)
{
    SpVariableList *self = data;
    g_autofree char *name = g_strdelimit(sp_prompt_text(prompt, NAME), " ", '_');

    if (!sp_variables_add(self->owner, name, (SpValueType)sp_prompt_choice(prompt, TYPE), error))
        return false;
    self->just_added = g_intern_string(name);
    return true;
}

static const char *purpose(SpVariableList *self)
{
    if (self->owner.file->kind == SP_FILE_TILESET)
        return _("A variable, such as friction or damage, can be set on each tile and read by "
                 "tiles.at.");
    return self->owner.id ? _("A variable, such as a speed or a reward, can be set on each placed "
                              "object and read by handlers.")
                          : _("A variable, such as a score, keeps its value from level to level.");
}

static void ask_for_variable(SpVariableList *self)
{
    SpPrompt *prompt = sp_prompt_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                     _("Add Variable"), _("Add"), purpose(self), add, self);

    sp_document_finish_input(self->owner.document);
    sp_prompt_add_text(prompt, NAME, "");
    sp_prompt_add_choice(prompt, TYPE, sp_table_find(sp_variable_table(), "type")->choices,
                         SP_VALUE_NUMBER);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void dispose(GObject *object)
{
    SpVariableList *self = SP_VARIABLE_LIST(object);

    if (self->owner.document)
        sp_document_unwatch(self->owner.document, document_changed, self);
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    G_OBJECT_CLASS(sp_variable_list_parent_class)->dispose(object);
    g_clear_pointer(&self->owner.document, sp_document_unref);
}

static void sp_variable_list_class_init(SpVariableListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sp_variable_list_init(SpVariableList *self)
{
    static const SpOrderedRows own = { new_own_row, update_row, move_variable };
    static const SpOrderedRows inherited = { new_inherited_row, update_row };

    self->own = sp_ordered_list_new(_("Own variables"), &own, self);
    self->inherited = sp_ordered_list_new(_("Inherited variables"), &inherited, self);
    self->inherited_heading = sp_line_label_new(_("Inherited"), "heading");
    gtk_widget_set_margin_top(self->inherited_heading, 16);
    gtk_widget_add_css_class(GTK_WIDGET(self), "variable-list");
}

GtkWidget *sp_variable_list_new(SpDocument *document, SpFile *file, const char *id)
{
    SpVariableList *self = g_object_new(SP_TYPE_VARIABLE_LIST, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *heading = sp_control_new_row_label(id ? _("Declared Here") : _("Variables"));
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Add Variable"), "visible", !file->builtin, NULL);

    self->owner = (SpVariableOwner){ sp_document_ref(document), file, g_intern_string(id) };
    gtk_widget_add_css_class(heading, "heading");
    sp_control_name(GTK_WIDGET(self->own), id ? _("Own variables") : _("Variables"));
    sp_widget_set_style(GTK_WIDGET(self), "parts", !id);
    gtk_box_append(GTK_BOX(head), heading);
    gtk_box_append(GTK_BOX(head), button);
    gtk_box_append(GTK_BOX(self), head);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->own));
    gtk_box_append(GTK_BOX(self), self->inherited_heading);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->inherited));
    gtk_list_box_set_placeholder(self->own, sp_control_new_hint(purpose(self)));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(ask_for_variable), self);
    sp_document_watch(document, document_changed, self);
    refresh(self);
    return GTK_WIDGET(self);
}

GtkWidget *sp_def_variables_new(SpContext *context, SpFile *file, const char *id)
{
    return sp_variable_list_new(context->document, file, id);
}
