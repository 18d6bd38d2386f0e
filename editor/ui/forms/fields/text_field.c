/* One line of text: a number with its unit, a name with a picker, a color with a swatch, a
 * value of a board with a picture. */
#include "ui/forms/fields/field.h"

#include "base/text.h"
#include "base/words.h"
#include "ui/forms/fields/number_range.h"
#include "ui/forms/fields/pad.h"
#include "ui/forms/fields/picker.h"
#include "ui/forms/sources/references.h"
#include "ui/widgets/controls.h"

#include <math.h>
#include <string.h>

G_DECLARE_FINAL_TYPE(SpTextField, sp_text_field, SP, TEXT_FIELD, SpField)

struct _SpTextField {
    SpField parent;
    const SpProperty *property;
    GtkWidget *entry;
    GtkWidget *swatch;           /* colors only */
    GtkWidget *pointing, *going; /* links only */
    SpPad *pad;                  /* or NULL */
};

G_DEFINE_FINAL_TYPE(SpTextField, sp_text_field, SP_TYPE_FIELD)

static const char *entry_text(SpTextField *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static const char *placeholder(const SpProperty *property)
{
    bool built_in = (property->flags & SP_PROPERTY_VARIABLE) == 0;

    /* Unset, these still lead somewhere. */
    if (built_in && g_str_equal(property->name, "next"))
        return _("Next by name");
    if (built_in && property->type == SP_VALUE_LEVEL && g_str_equal(property->name, "start"))
        return _("First by name");
    switch (property->type) {
    case SP_VALUE_POINTS:
        return "x,y x,y …";
    case SP_VALUE_HEADINGS:
    case SP_VALUE_WATCH:
        return _("None");
    case SP_VALUE_FONT:
        return _("Built-in");
    case SP_VALUE_TILE:
        return _("tileset number");
    default:
        return sp_references_can_offer(property) ? _("None") : "";
    }
}

/* GtkColorButton's successor came with GTK 4.10. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void show_color(SpTextField *self, const char *text)
{
    SpValue value = { .color = 0 };

    if (text)
        sp_value_parse(self->property, text, &value, NULL);

    GdkRGBA color = {
        (float)(value.color >> 16 & 0xff) / 255,
        (float)(value.color >> 8 & 0xff) / 255,
        (float)(value.color & 0xff) / 255,
        (float)(value.color >> 24) / 255,
    };
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->swatch), &color);
}

static void on_color_set(SpTextField *self)
{
    GdkRGBA color;

    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->swatch), &color);

    g_autofree char *text = g_strdup_printf("#%02lx%02lx%02lx%02lx", lroundf(color.red * 255),
                                            lroundf(color.green * 255), lroundf(color.blue * 255),
                                            lroundf(color.alpha * 255));
    sp_field_enter(SP_FORM_FIELD(self), text);
}

static GtkWidget *new_swatch(SpTextField *self)
{
    self->swatch = gtk_color_button_new();
    gtk_color_chooser_set_use_alpha(GTK_COLOR_CHOOSER(self->swatch), TRUE);
    g_object_set(self->swatch, "show-editor", TRUE, NULL);
    g_signal_connect_swapped(self->swatch, "color-set", G_CALLBACK(on_color_set), self);
    return self->swatch;
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* A link into another level can be followed. Any other can be picked on the canvas. */
static void show_link(SpTextField *self, const char *text)
{
    bool is_far = text != NULL && strchr(text, '#') != NULL;

    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->going), "s", is_far ? text : "");
    gtk_widget_set_visible(self->going, is_far);
    gtk_widget_set_visible(self->pointing, !is_far && gtk_widget_get_sensitive(self->pointing));
}

static void display(SpField *field, const char *text)
{
    SpTextField *self = SP_TEXT_FIELD(field);

    /* Setting the same text would move the cursor. */
    if (!g_str_equal(entry_text(self), text ? text : ""))
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text ? text : "");
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry),
                                   text ? placeholder(self->property) : _("Mixed"));
    if (self->swatch)
        show_color(self, text);
    if (self->going)
        show_link(self, text);
    if (self->pad)
        sp_pad_show(self->pad, text);
}

/* Emptying a field that cannot be empty, such as a number, reverts it. */
static char *typed(SpField *field)
{
    SpTextField *self = SP_TEXT_FIELD(field);
    SpValue value;

    if (!entry_text(self)[0] && !sp_value_parse(self->property, "", &value, NULL))
        return NULL;
    return g_strdup(entry_text(self));
}

static double step_size(const SpProperty *property, double number)
{
    if (property->type == SP_VALUE_INT)
        return 1;
    return property->maximum - property->minimum <= 4 || (number != 0 && fabs(number) < 1) ? 0.1
                                                                                           : 1;
}

/* Up and Down step a number. The wheel never does: it only scrolls the form. */
static gboolean on_number_key(SpTextField *self, guint key, guint code, GdkModifierType modifiers)
{
    const SpProperty *property = self->property;
    char buffer[SP_NUMBER_TEXT_SIZE];
    double number = 0;

    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return FALSE;

    sp_field_finish(SP_FORM_FIELD(self));
    if (!sp_number_read(property, entry_text(self), &number))
        return TRUE;

    double step = step_size(property, number) * (modifiers & GDK_SHIFT_MASK ? 10 : 1);
    number = round((number + (key == GDK_KEY_Up ? step : -step)) * 1e6) / 1e6;
    sp_field_enter(SP_FORM_FIELD(self),
                   sp_number_format(CLAMP(number, property->minimum, property->maximum), buffer));
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
    return TRUE;
}

static void on_picked(const char *text, void *data)
{
    sp_field_enter(data, text);
}

static GPtrArray *open_offer(const char *opens, void *data)
{
    SpFormSource *source = sp_field_source(data);
    return source ? sp_references_open(source, opens) : g_ptr_array_new();
}

static void fill_picker(GtkMenuButton *button, gpointer data)
{
    SpTextField *self = data;
    SpFormSource *source = sp_field_source(data);

    if (!source)
        return;
    sp_field_finish(data);

    GtkWidget *picker = sp_picker_new(sp_references_offer(source, self->property), false,
                                      entry_text(self), on_picked, self);
    sp_picker_set_opener(picker, open_offer);
    gtk_menu_button_set_popover(button, picker);
}

static GtkWidget *new_picker_button(SpTextField *self)
{
    GtkWidget *button = gtk_menu_button_new();

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_picker, self, NULL);
    return button;
}

/* The unit goes inside the entry, short; the row's help spells it out. */
static GtkWidget *with_unit(GtkWidget *entry, const char *unit)
{
    g_autoptr(GString) text = g_string_new(_(unit));
    GtkWidget *overlay = gtk_overlay_new();

    /* Translators: in a unit such as "pixels/frame", each of these is shortened as follows. */
    g_string_replace(text, _("pixels"), C_("short for pixels", "px"), 0);
    g_string_replace(text, _("/frame"), C_("short for /frame", "/f"), 0);
    g_string_replace(text, _("degrees"), "°", 0);

    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text->str, "halign", GTK_ALIGN_END, "can-target",
                     FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(label, "unit");
    gtk_widget_add_css_class(entry, text->len > 2 ? "long-unit" : "short-unit");
    gtk_overlay_set_child(GTK_OVERLAY(overlay), entry);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), label);
    return overlay;
}

static GtkWidget *add_link_button(GtkWidget *box, const char *icon, const char *label,
                                  const char *action, const char *target)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);

    gtk_widget_set_tooltip_text(button, label);
    sp_control_name(button, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

/* Picking hides where there is no canvas to click. */
static void on_pointing_changed(SpTextField *self)
{
    gtk_widget_set_visible(self->pointing, gtk_widget_get_sensitive(self->pointing) &&
                                               !gtk_widget_get_visible(self->going));
}

static void add_link_buttons(SpTextField *self, GtkWidget *box)
{
    const char *name = self->property->name;
    g_autofree char *pick = g_strdup_printf(_("Pick %s on the canvas"), name);
    g_autofree char *go = g_strdup_printf(_("Go to %s in its level"), name);

    self->pointing = add_link_button(box, "sp-target-symbolic", pick, "win.pick-link", name);
    self->going = add_link_button(box, "go-next-symbolic", go, "win.follow-link", "");
    g_signal_connect_object(self->pointing, "notify::sensitive", G_CALLBACK(on_pointing_changed),
                            self, G_CONNECT_SWAPPED);
    show_link(self, NULL);
}

static GtkWidget *with_pad(SpTextField *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    self->pad = sp_pad_new(self->property);
    g_signal_connect_swapped(self->pad, "picked", G_CALLBACK(sp_field_enter), self);
    gtk_widget_set_valign(self->entry, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->pad));
    gtk_box_append(GTK_BOX(box), self->entry);
    return box;
}

SpField *sp_text_field_new(const SpProperty *property)
{
    SpTextField *self = g_object_new(sp_text_field_get_type(), NULL);
    GtkWidget *child = self->entry;

    self->property = property;
    sp_field_describe(self->entry, property);
    if (property->type == SP_VALUE_BOX || property->type == SP_VALUE_POINTS ||
        property->type == SP_VALUE_WATCH)
        gtk_widget_add_css_class(self->entry, "numbers");
    if (sp_property_is_number(property)) {
        GtkEventController *keys = gtk_event_controller_key_new();

        g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_number_key), self);
        gtk_widget_add_controller(self->entry, keys);
    }

    if (sp_pad_suits(property))
        child = with_pad(self);
    else if (property->type == SP_VALUE_COLOR)
        child = sp_field_join_chooser(child, new_swatch(self), property);
    else if (sp_references_can_offer(property))
        child = sp_field_join_chooser(child, new_picker_button(self), property);
    else if (property->unit)
        child = with_unit(child, property->unit);
    if (property->type == SP_VALUE_OBJECT)
        add_link_buttons(self, child);
    adw_bin_set_child(ADW_BIN(self), child);
    return SP_FORM_FIELD(self);
}

static void sp_text_field_class_init(SpTextFieldClass *class)
{
    SP_FORM_FIELD_CLASS(class)->display = display;
    SP_FORM_FIELD_CLASS(class)->typed = typed;
}

static void sp_text_field_init(SpTextField *self)
{
    self->entry = sp_field_new_entry(SP_FORM_FIELD(self));
}
