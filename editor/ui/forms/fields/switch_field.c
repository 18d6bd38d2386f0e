/* On or off. */
#include "ui/forms/fields/field.h"

#include "base/words.h"

G_DECLARE_FINAL_TYPE(SpSwitchField, sp_switch_field, SP, SWITCH_FIELD, SpField)

struct _SpSwitchField {
    SpField parent;
    const SpProperty *property;
    GtkWidget *toggle;
    GtkWidget *note; /* for what a switch cannot show: a mixed value, or a file's wrong one */
};

G_DEFINE_FINAL_TYPE(SpSwitchField, sp_switch_field, SP_TYPE_FIELD)

static void display(SpField *field, const char *text)
{
    SpSwitchField *self = SP_SWITCH_FIELD(field);
    SpValue value;
    bool known = text && sp_value_parse(self->property, text, &value, NULL);

    gtk_switch_set_active(GTK_SWITCH(self->toggle), known && value.flag);
    gtk_label_set_text(GTK_LABEL(self->note), text ? text : _("Mixed"));
    gtk_widget_set_visible(self->note, !known);
}

static void on_toggled(SpSwitchField *self)
{
    sp_field_enter(SP_FORM_FIELD(self),
                   gtk_switch_get_active(GTK_SWITCH(self->toggle)) ? "true" : "false");
}

SpField *sp_switch_field_new(const SpProperty *property)
{
    SpSwitchField *self = g_object_new(sp_switch_field_get_type(), NULL);

    self->property = property;
    sp_field_describe(self->toggle, property);
    return SP_FORM_FIELD(self);
}

static void sp_switch_field_class_init(SpSwitchFieldClass *class)
{
    SP_FORM_FIELD_CLASS(class)->display = display;
}

static void sp_switch_field_init(SpSwitchField *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    self->toggle = gtk_switch_new();
    self->note = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(self->note, "dim-label");
    g_signal_connect_swapped(self->toggle, "notify::active", G_CALLBACK(on_toggled), self);
    gtk_box_append(GTK_BOX(box), self->toggle);
    gtk_box_append(GTK_BOX(box), self->note);
    adw_bin_set_child(ADW_BIN(self), box);
}
