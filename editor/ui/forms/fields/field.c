#include "ui/forms/fields/field.h"

#include "base/words.h"
#include "ui/forms/fields/pad.h"
#include "ui/widgets/controls.h"

typedef struct {
    SpFormSource *source;
    char *value;     /* what the source last gave; NULL if mixed */
    bool shown;      /* the controls hold `value` */
    bool typing;     /* they hold the user's text */
    bool displaying; /* their signals are ours, not the user's */
} SpFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SpField, sp_field, ADW_TYPE_BIN)

SpField *sp_field_new(const SpProperty *property)
{
    if (sp_pad_suits(property))
        return sp_text_field_new(property);
    switch (property->type) {
    case SP_VALUE_BOOL:
        return sp_switch_field_new(property);
    case SP_VALUE_ENUM:
        return sp_choice_field_new(property);
    case SP_VALUE_TEXT:
        return sp_paragraph_field_new(property);
    case SP_VALUE_NAMES:
    case SP_VALUE_FLAGS:
        return sp_chips_field_new(property);
    default:
        return sp_text_field_new(property);
    }
}

static void display(SpField *self)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    if (state->shown || state->typing)
        return;
    state->displaying = true;
    SP_FORM_FIELD_GET_CLASS(self)->display(self, state->value);
    state->displaying = false;
    state->shown = true;
}

void sp_field_show_value(SpField *self, SpFormSource *source, const char *text)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    state->source = source;
    if (g_strcmp0(state->value, text) != 0) {
        g_free(state->value);
        state->value = g_strdup(text);
        state->shown = false;
    }
    display(self);
}

void sp_field_discard(SpField *self)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    state->typing = false;
}

void sp_field_forget(SpField *self)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    state->typing = false;
    state->source = NULL;
}

static void cancel_typing(SpField *self)
{
    sp_field_discard(self);
    display(self);
    g_signal_emit_by_name(self, "discarded");
}

void sp_field_finish(SpField *self)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    if (!state->typing)
        return;

    g_autofree char *text = SP_FORM_FIELD_GET_CLASS(self)->typed(self);
    if (g_strcmp0(text, state->value ? state->value : "") == 0)
        cancel_typing(self);
    else
        sp_field_enter(self, text);
}

SpFormSource *sp_field_source(SpField *self)
{
    return ((SpFieldPrivate *)sp_field_get_instance_private(self))->source;
}

void sp_field_enter(SpField *self, const char *text)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    if (state->displaying)
        return;
    state->shown = false;
    g_signal_emit_by_name(self, "entered", text);
}

void sp_field_note_typing(SpField *self)
{
    SpFieldPrivate *state = sp_field_get_instance_private(self);

    if (!state->displaying && SP_FORM_FIELD_GET_CLASS(self)->typed) {
        state->typing = true;
        state->shown = false;
    }
}

void sp_field_describe(GtkWidget *control, const SpProperty *property)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   property->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   property->help ? _(property->help) : "", -1);
}

static gboolean on_escape(GtkWidget *control, GVariant *arguments, gpointer data)
{
    SpFieldPrivate *state = sp_field_get_instance_private(data);
    bool typing = state->typing;

    if (typing)
        cancel_typing(data);
    return typing;
}

void sp_field_watch_typing(SpField *self, GtkWidget *control)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_shortcut_controller_new();

    g_signal_connect_object(focus, "leave", G_CALLBACK(sp_field_finish), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(control, focus);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, self, NULL)));
    gtk_widget_add_controller(control, keys);
}

GtkWidget *sp_field_new_entry(SpField *self)
{
    /* Without a history of its own, the entry leaves Ctrl+Z to the document. */
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                    "hexpand", TRUE, "enable-undo", FALSE, NULL);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(sp_field_note_typing), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(sp_field_finish), self);
    sp_field_watch_typing(self, entry);
    return entry;
}

GtkWidget *sp_field_join_chooser(GtkWidget *entry, GtkWidget *button, const SpProperty *property)
{
    g_autofree char *label = g_strdup_printf(_("Choose %s"), property->name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_set_tooltip_text(button, label);
    sp_control_name(button, label);
    gtk_widget_add_css_class(box, "linked");
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static void dispose(GObject *object)
{
    SpFieldPrivate *state = sp_field_get_instance_private(SP_FORM_FIELD(object));

    sp_field_forget(SP_FORM_FIELD(object));
    g_clear_pointer(&state->value, g_free);
    G_OBJECT_CLASS(sp_field_parent_class)->dispose(object);
}

static void sp_field_class_init(SpFieldClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("entered", SP_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("discarded", SP_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void sp_field_init(SpField *self)
{
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
