/* One of a few choices. A mixed value, or a file's wrong one, shows as an extra last choice. */
#include "ui/forms/fields/field.h"

#include "base/words.h"

G_DECLARE_FINAL_TYPE(SpChoiceField, sp_choice_field, SP, CHOICE_FIELD, SpField)

struct _SpChoiceField {
    SpField parent;
    const SpProperty *property;
    GtkDropDown *drop_down;
    guint choice_count;
};

G_DEFINE_FINAL_TYPE(SpChoiceField, sp_choice_field, SP_TYPE_FIELD)

static void display(SpField *field, const char *text)
{
    SpChoiceField *self = SP_CHOICE_FIELD(field);
    GListModel *model = gtk_drop_down_get_model(self->drop_down);
    SpValue value;
    bool known = text && sp_value_parse(self->property, text, &value, NULL);
    const char *extra[] = { text ? text : _("Mixed"), NULL };
    guint extra_count = g_list_model_get_n_items(model) - self->choice_count;

    if (!known || extra_count > 0)
        gtk_string_list_splice(GTK_STRING_LIST(model), self->choice_count, extra_count,
                               known ? NULL : extra);
    gtk_drop_down_set_selected(self->drop_down, known ? (guint)value.choice : self->choice_count);
}

static void on_selected(SpChoiceField *self)
{
    guint index = gtk_drop_down_get_selected(self->drop_down);

    if (index < self->choice_count)
        sp_field_enter(SP_FORM_FIELD(self), self->property->choices[index]);
}

static void set_up_label(GtkListItemFactory *factory, GtkListItem *item, gpointer ellipsize)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               GPOINTER_TO_INT(ellipsize), NULL));
}

static void bind_label(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *new_factory(PangoEllipsizeMode ellipsize)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_label), GINT_TO_POINTER(ellipsize));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
    return factory;
}

SpField *sp_choice_field_new(const SpProperty *property)
{
    SpChoiceField *self = g_object_new(sp_choice_field_get_type(), NULL);
    GtkStringList *choices = gtk_string_list_new(property->choices);
    /* A long choice must not widen the form, but the list shows it whole. */
    g_autoptr(GtkListItemFactory) shortened = new_factory(PANGO_ELLIPSIZE_END);
    g_autoptr(GtkListItemFactory) whole = new_factory(PANGO_ELLIPSIZE_NONE);

    self->property = property;
    self->choice_count = g_list_model_get_n_items(G_LIST_MODEL(choices));
    self->drop_down = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(choices), NULL));
    gtk_drop_down_set_factory(self->drop_down, shortened);
    gtk_drop_down_set_list_factory(self->drop_down, whole);
    sp_field_describe(GTK_WIDGET(self->drop_down), property);
    g_signal_connect_swapped(self->drop_down, "notify::selected", G_CALLBACK(on_selected), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->drop_down));
    return SP_FORM_FIELD(self);
}

static void sp_choice_field_class_init(SpChoiceFieldClass *class)
{
    SP_FORM_FIELD_CLASS(class)->display = display;
}

static void sp_choice_field_init(SpChoiceField *self)
{
}
