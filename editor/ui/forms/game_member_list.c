#include "ui/forms/game_member_list.h"

#include "base/words.h"
#include "document/defs/game_members.h"
#include "ui/forms/form.h"
#include "ui/forms/sources/sources.h"
#include "ui/refactor/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompt.h"

#define NAME _("Name")
#define MEMBER "sp-member" /* on a row: its name, interned */
#define FORM "sp-form"     /* on a row, once it has been opened */

typedef struct {
    const char *element, *heading, *add_title, *help;
    const char *summary[2]; /* the attributes that a closed row shows */
} Kind;

struct _SpGameMemberList {
    GtkBox parent;
    const Kind *kind;
    SpDocument *document;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SpGameMemberList, sp_game_member_list, GTK_TYPE_BOX)

static const char *name_of(void *row)
{
    return g_object_get_data(row, MEMBER);
}

static void *row_at(SpGameMemberList *self, guint index)
{
    return gtk_list_box_get_row_at_index(self->list, (int)index);
}

static void remove_clicked(SpGameMemberList *self, GtkWidget *button)
{
    sp_document_finish_input(self->document);
    sp_game_members_remove(self->document, self->kind->element,
                           name_of(gtk_widget_get_ancestor(button, ADW_TYPE_EXPANDER_ROW)));
}

static void rename_clicked(SpGameMemberList *self, GtkWidget *button)
{
    const char *name = name_of(gtk_widget_get_ancestor(button, ADW_TYPE_EXPANDER_ROW));

    sp_document_finish_input(self->document);
    sp_refactor_dialog_rename_action(button, self->document, name);
}

static void add_rename_button(SpGameMemberList *self, AdwExpanderRow *row)
{
    g_autofree char *verb = g_strdup_printf(_("Rename %s"), name_of(row));
    GtkWidget *button = sp_control_dress(gtk_button_new(), "document-edit-symbolic", verb);

    adw_expander_row_add_action(row, button);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(rename_clicked), self);
}

static void row_opened(SpGameMemberList *self, GParamSpec *unused, AdwExpanderRow *row)
{
    if (g_object_get_data(G_OBJECT(row), FORM) != NULL)
        return;
    SpForm *form = sp_form_new(SP_FORM_WIDE);

    sp_form_set_source(
        form, sp_game_member_source_new(self->document, self->kind->element, name_of(row)));
    g_object_set_data(G_OBJECT(row), FORM, form);
    adw_expander_row_add_row(row, GTK_WIDGET(form));
}

static GtkWidget *new_row(SpGameMemberList *self, const char *name, bool builtin)
{
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *verb = g_strdup_printf(builtin ? _("Reset %s") : _("Remove %s"), name);
    GtkWidget *row = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
    GtkWidget *remove = sp_control_dress(
        gtk_button_new(), builtin ? "edit-undo-symbolic" : "user-trash-symbolic", verb);

    g_object_set_data(G_OBJECT(row), MEMBER, (void *)g_intern_string(name));
    adw_expander_row_add_action(ADW_EXPANDER_ROW(row), remove);
    if (!builtin)
        add_rename_button(self, ADW_EXPANDER_ROW(row));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_clicked), self);
    g_signal_connect_swapped(row, "notify::expanded", G_CALLBACK(row_opened), self);
    return row;
}

static void summarize(SpGameMemberList *self, AdwExpanderRow *row)
{
    g_autoptr(SpFormSource) source =
        sp_game_member_source_new(self->document, self->kind->element, name_of(row));
    g_autoptr(GPtrArray) properties = sp_form_source_list(source);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < properties->len; i++) {
        const SpProperty *property = properties->pdata[i];
        g_auto(SpFormValue) value = sp_form_source_get(source, property);

        if (*value.text != '\0' && (g_str_equal(property->name, self->kind->summary[0]) ||
                                    g_str_equal(property->name, self->kind->summary[1])))
            g_string_append_printf(text, "%s%s: %s", text->len > 0 ? " · " : "", property->name,
                                   value.text);
    }
    g_autofree char *markup = g_markup_escape_text(text->str, -1);
    adw_expander_row_set_subtitle(row, markup);
}

/* A row stays for as long as its member does, so the form that is being edited is left alone. */
static void refresh(SpGameMemberList *self)
{
    g_autoptr(GPtrArray) names =
        sp_game_members_list(sp_document_project(self->document), self->kind->element);
    guint builtins = g_str_equal(self->kind->element, "action") ? SP_BUILTIN_ACTIONS : 0;

    for (guint i = 0; row_at(self, i) != NULL;) {
        if (g_ptr_array_find_with_equal_func(names, name_of(row_at(self, i)), g_str_equal, NULL))
            i++;
        else
            gtk_list_box_remove(self->list, row_at(self, i));
    }
    for (guint i = 0; i < names->len; i++) {
        if (row_at(self, i) == NULL || !g_str_equal(name_of(row_at(self, i)), names->pdata[i]))
            gtk_list_box_insert(self->list, new_row(self, names->pdata[i], i < builtins), (int)i);
        summarize(self, row_at(self, i));
    }
    while (row_at(self, names->len) != NULL)
        gtk_list_box_remove(self->list, row_at(self, names->len));
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_CATALOG && change->file->kind == SP_FILE_GAME)
        refresh(data);
}

static bool add(SpPrompt *prompt, void *data, GError **error)
{
    SpGameMemberList *self = data;
    g_autofree char *name = sp_prompt_text(prompt, NAME);

    if (!sp_game_members_add(self->document, self->kind->element, name, error))
        return false;
    for (guint i = 0; row_at(self, i) != NULL; i++)
        adw_expander_row_set_expanded(row_at(self, i), g_str_equal(name_of(row_at(self, i)), name));
    return true;
}

static void ask_for_name(SpGameMemberList *self)
{
    SpPrompt *prompt =
        sp_prompt_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _(self->kind->add_title),
                      _("Add"), _(self->kind->help), add, self);

    sp_document_finish_input(self->document);
    sp_prompt_add_text(prompt, NAME, "");
    gtk_window_present(GTK_WINDOW(prompt));
}

static void dispose(GObject *object)
{
    SpGameMemberList *self = SP_GAME_MEMBER_LIST(object);

    if (self->document != NULL)
        sp_document_unwatch(self->document, document_changed, self);
    g_clear_pointer(&self->document, sp_document_unref);
    G_OBJECT_CLASS(sp_game_member_list_parent_class)->dispose(object);
}

static void sp_game_member_list_class_init(SpGameMemberListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sp_game_member_list_init(SpGameMemberList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_widget_add_css_class(GTK_WIDGET(self), "parts");
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "boxed-list");
}

static GtkWidget *new_list(SpDocument *document, const Kind *kind)
{
    SpGameMemberList *self = g_object_new(SP_TYPE_GAME_MEMBER_LIST, NULL);
    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *heading = sp_control_new_row_label(_(kind->heading));
    GtkWidget *button = sp_control_dress(gtk_button_new(), "sp-plus-symbolic", _(kind->add_title));
    GtkWidget *hint = sp_control_new_hint(_(kind->help));

    self->kind = kind;
    self->document = sp_document_ref(document);
    gtk_widget_add_css_class(heading, "heading");
    gtk_box_append(GTK_BOX(head), heading);
    gtk_box_append(GTK_BOX(head), button);
    gtk_box_append(GTK_BOX(self), head);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    gtk_list_box_set_placeholder(self->list, hint);
    sp_control_name(GTK_WIDGET(self->list), _(kind->heading));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(ask_for_name), self);
    sp_document_watch(document, document_changed, self);
    refresh(self);
    return GTK_WIDGET(self);
}

GtkWidget *sp_game_action_list_new(SpDocument *document)
{
    static const Kind kind = {
        "action",
        N_("Actions"),
        N_("Add Action"),
        N_("An action, such as dash, gives scripts a name for keys and buttons."),
        { "keys", "buttons" }
    };
    return new_list(document, &kind);
}
