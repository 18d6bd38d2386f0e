/* A list of names, each a chip that a click removes, with an entry and a picker that add more. */
#include "ui/forms/fields/field.h"

#include "base/words.h"
#include "ui/forms/fields/picker.h"
#include "ui/forms/sources/references.h"
#include "ui/widgets/controls.h"

G_DECLARE_FINAL_TYPE(SpChipsField, sp_chips_field, SP, CHIPS_FIELD, SpField)

struct _SpChipsField {
    SpField parent;
    const SpProperty *property;
    char *names; /* as last shown */
    GtkFlowBox *chips;
    GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(SpChipsField, sp_chips_field, SP_TYPE_FIELD)

/* The names of `list` once each, less `left_out`. */
static char *tidy_names(const char *list, const char *left_out)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    const char *name;
    size_t length;

    while (sp_names_next(&list, &name, &length)) {
        g_autofree char *word = g_strndup(name, length);

        if (g_strcmp0(word, left_out) != 0 &&
            !g_ptr_array_find_with_equal_func(kept, word, g_str_equal, NULL))
            g_ptr_array_add(kept, g_steal_pointer(&word));
    }
    g_ptr_array_add(kept, NULL);
    return g_strjoinv(" ", (char **)kept->pdata);
}

static char *typed(SpField *field)
{
    SpChipsField *self = SP_CHIPS_FIELD(field);
    g_autofree char *all =
        g_strconcat(self->names, " ", gtk_editable_get_text(GTK_EDITABLE(self->entry)), NULL);

    return tidy_names(g_strdelimit(all, ",", ' '), NULL);
}

static void on_chip_clicked(SpChipsField *self, GtkWidget *chip)
{
    g_autofree char *rest = tidy_names(self->names, gtk_widget_get_name(chip));

    /* The chip is about to go, and must not take the keyboard's place with it. */
    if (gtk_widget_has_focus(chip))
        gtk_widget_grab_focus(self->entry);
    sp_field_enter(SP_FORM_FIELD(self), rest);
}

static GtkWidget *new_chip(SpChipsField *self, const char *name)
{
    g_autofree char *verb = g_strdup_printf(_("Remove %s from %s"), name, self->property->name);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    GtkWidget *chip = g_object_new(GTK_TYPE_BUTTON, "child", content, "name", name, "tooltip-text",
                                   verb, "focus-on-click", FALSE, NULL);

    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "label", name, "hexpand", TRUE,
                                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("window-close-symbolic"));
    gtk_widget_add_css_class(chip, "chip");
    sp_control_name(chip, verb);
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_chip_clicked), self);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", FALSE, NULL);
}

static void display(SpField *field, const char *text)
{
    SpChipsField *self = SP_CHIPS_FIELD(field);
    const char *name;
    size_t length;

    g_free(self->names);
    self->names = tidy_names(text ? text : "", "none");
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->chips)));)
        gtk_flow_box_remove(self->chips, old);
    for (const char *cursor = self->names; sp_names_next(&cursor, &name, &length);) {
        g_autofree char *word = g_strndup(name, length);

        gtk_flow_box_append(self->chips, new_chip(self, word));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->chips), self->names[0] != '\0');
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), text ? _("Add…") : _("Mixed"));
}

static void on_picked(const char *text, void *data)
{
    sp_field_enter(data, text);
}

static void fill_picker(GtkMenuButton *button, gpointer data)
{
    SpChipsField *self = data;
    SpFormSource *source = sp_field_source(data);

    if (!source)
        return;
    sp_field_finish(data);
    gtk_menu_button_set_popover(button, sp_picker_new(sp_references_offer(source, self->property),
                                                      true, self->names, on_picked, self));
}

SpField *sp_chips_field_new(const SpProperty *property)
{
    SpChipsField *self = g_object_new(sp_chips_field_get_type(), NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *adder = self->entry;

    self->property = property;
    sp_field_describe(self->entry, property);
    if (sp_references_can_offer(property)) {
        GtkWidget *button = gtk_menu_button_new();

        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_picker, self, NULL);
        adder = sp_field_join_chooser(self->entry, button, property);
    }
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->chips));
    gtk_box_append(GTK_BOX(column), adder);
    adw_bin_set_child(ADW_BIN(self), column);
    return SP_FORM_FIELD(self);
}

static void finalize(GObject *object)
{
    g_free(SP_CHIPS_FIELD(object)->names);
    G_OBJECT_CLASS(sp_chips_field_parent_class)->finalize(object);
}

static void sp_chips_field_class_init(SpChipsFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    SP_FORM_FIELD_CLASS(class)->display = display;
    SP_FORM_FIELD_CLASS(class)->typed = typed;
}

static void sp_chips_field_init(SpChipsField *self)
{
    self->names = g_strdup("");
    self->chips = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "row-spacing", 3, "column-spacing", 3, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->chips), "chips");
    self->entry = sp_field_new_entry(SP_FORM_FIELD(self));
}
