#include "ui/forms/row.h"

#include "base/words.h"
#include "ui/forms/fields/field.h"
#include "ui/forms/fields/number_drag.h"
#include "ui/forms/fields/pad.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"

#define NARROW_NAME_WIDTH 106
#define WIDE_FIELD_WIDTH 220

struct _SpFormRow {
    GtkBox parent;
    const SpProperty *property;
    SpCatalog *catalog;
    SpFormSource *source;
    SpField *field;
    GtkWidget *name, *revert, *complaint;
    GtkWidget *origin;  /* wide rows only */
    SpNumberDrag *drag; /* numbers only */
    char *before_drag;  /* a live value, which no undo would bring back */
    bool refused;       /* the complaint is about what the user entered */
};

G_DEFINE_FINAL_TYPE(SpFormRow, sp_form_row, GTK_TYPE_BOX)

/* A cause can start with name="value", as in a file. Beside the field, the value is enough. */
static char *explain(const SpProperty *property, const GError *error)
{
    g_autofree char *prefix = g_strconcat(property->name, "=", NULL);
    const char *cause = sp_error_cause(error);
    char *text =
        g_utf8_make_valid(cause + (g_str_has_prefix(cause, prefix) ? strlen(prefix) : 0), -1);

    text[0] = g_ascii_toupper(text[0]);
    return text;
}

static void complain(SpFormRow *self, const GError *error)
{
    g_autofree char *text = error ? explain(self->property, error) : NULL;

    sp_label_show_text(self->complaint, text);
    sp_widget_set_style(GTK_WIDGET(self), "refused", error != NULL);
}

static void show_tooltip(SpFormRow *self, const char *origin)
{
    const SpProperty *property = self->property;
    g_autoptr(GString) text = g_string_new(property->name);

    if (property->unit)
        /* Translators: a property and its unit, as in "speed, in pixels". */
        g_string_printf(text, _("%s, in %s"), property->name, _(property->unit));
    if (property->help && property->help[0])
        g_string_append_printf(text, "\n%s", _(property->help));
    if (origin)
        g_string_append_printf(text, "\n\n%s", origin);

    /* Setting a tooltip asks the display where the pointer is, which is slow. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(self->name), text->str) != 0)
        gtk_widget_set_tooltip_text(self->name, text->str);
}

static void refresh(SpFormRow *self)
{
    g_auto(SpFormValue) value = sp_form_source_get(self->source, self->property);
    bool editable = !self->source->read_only;

    sp_field_show_value(self->field, self->source, value.text);
    if (self->drag)
        sp_number_drag_show(self->drag, value.text, editable && !self->source->typed_only);
    gtk_widget_set_sensitive(GTK_WIDGET(self->field), editable);
    gtk_widget_set_sensitive(self->revert, editable && value.revertible);
    sp_widget_set_style(GTK_WIDGET(self), "own", value.own && (value.revertible || value.origin));
    show_tooltip(self, value.origin);
    if (self->origin)
        sp_label_show_text(self->origin, value.from_def ? value.origin : NULL);

    /* A file can hold a wrong value too. */
    if (!self->refused) {
        g_autoptr(GError) error = NULL;
        SpValue parsed;

        if (value.own && value.text && !self->source->live)
            sp_value_parse(self->property, value.text, &parsed, &error);
        complain(self, error);
    }
}

static bool revert(SpFormRow *self, GError **error)
{
    g_auto(SpFormValue) value = sp_form_source_get(self->source, self->property);

    return !value.revertible || sp_form_source_revert(self->source, self->property, error);
}

static void on_entered(SpFormRow *self, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!self->source)
        return;

    /* The edit can lead back here, by moving the focus or the selection. */
    sp_field_discard(self->field);
    self->refused = text ? !sp_form_source_enter(self->source, self->property, text, &error)
                         : !revert(self, &error);
    if (self->refused) {
        sp_field_note_typing(self->field);
        complain(self, error);
    }
    if (self->source)
        refresh(self);
}

static void on_discarded(SpFormRow *self)
{
    self->refused = false;
    if (self->source)
        refresh(self);
}

static void on_revert(SpFormRow *self)
{
    /* The button is about to go, and must not take the keyboard's place with it. */
    if (gtk_widget_has_focus(self->revert))
        gtk_widget_child_focus(GTK_WIDGET(self->field), GTK_DIR_TAB_FORWARD);
    on_entered(self, NULL);
}

static void on_drag_began(SpFormRow *self)
{
    if (self->source)
        sp_document_finish_input(self->source->document);
    if (!self->source)
        return;

    g_auto(SpFormValue) value = sp_form_source_get(self->source, self->property);
    g_free(self->before_drag);
    self->before_drag = self->source->live ? g_strdup(value.text) : NULL;
    sp_form_source_begin_drag(self->source);
}

static void on_drag_moved(SpFormRow *self, const char *text)
{
    if (self->source && (self->source->live || sp_form_source_is_dragging(self->source)))
        on_entered(self, text);
    else
        sp_number_drag_end(self->drag, false);
}

static void on_drag_ended(SpFormRow *self, gboolean keep)
{
    g_autofree char *before = g_steal_pointer(&self->before_drag);

    if (!self->source)
        return;
    if (before && !keep)
        on_entered(self, before);
    else
        sp_form_source_end_drag(self->source, keep);
}

/* Text that keeps changing cannot be selected or typed over, so it waits while it has the focus. */
static bool is_held(SpFormRow *self)
{
    const SpFormSourceClass *class = self->source->class;

    return class->is_changing && class->is_changing(self->source) &&
           (gtk_widget_get_state_flags(GTK_WIDGET(self->field)) & GTK_STATE_FLAG_FOCUS_WITHIN);
}

void sp_form_row_bind(SpFormRow *self, SpFormSource *source)
{
    if (source && source == self->source && is_held(self))
        return;
    if (source != self->source) {
        if (self->drag)
            sp_number_drag_end(self->drag, true);
        self->source = source;
        self->refused = false;
        sp_field_forget(self->field);
    }
    if (source)
        refresh(self);
}

void sp_form_row_finish(SpFormRow *self)
{
    sp_field_finish(self->field);
}

bool sp_form_row_suits(SpFormRow *self, const SpProperty *property)
{
    const SpProperty *own = self->property;

    return own == property ||
           (g_str_equal(own->name, property->name) && sp_form_accept_the_same(own, property) &&
            g_strcmp0(own->help, property->help) == 0 && g_strcmp0(own->unit, property->unit) == 0);
}

/* The editor carries the name for assistive tools, so the label does not. */
static GtkWidget *new_name(const SpProperty *property)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", property->name, "xalign", 0.0,
                                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(label, "name");
    return label;
}

static void lay_out_wide(SpFormRow *self, GtkBox *line)
{
    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *help = sp_wrapping_label_new("", "note");

    self->origin = sp_line_label_new("", "origin");
    gtk_widget_set_hexpand(self->origin, TRUE);
    gtk_widget_set_valign(self->origin, GTK_ALIGN_BASELINE);
    gtk_widget_set_valign(self->name, GTK_ALIGN_BASELINE);
    gtk_label_set_max_width_chars(GTK_LABEL(self->name), -1);
    sp_label_show_text(help, _(self->property->help));
    gtk_box_append(GTK_BOX(title), self->name);
    gtk_box_append(GTK_BOX(title), self->origin);
    gtk_box_append(GTK_BOX(texts), title);
    gtk_box_append(GTK_BOX(texts), help);
    gtk_widget_set_margin_end(texts, 12);
    gtk_box_append(line, texts);

    gtk_label_set_xalign(GTK_LABEL(self->complaint), 1);
}

/* The field, with a slider under it if the property has one. */
static GtkWidget *new_editor(SpFormRow *self)
{
    if (!sp_property_is_number(self->property) || sp_pad_suits(self->property))
        return GTK_WIDGET(self->field);

    self->drag = sp_number_drag_new(self->property, self->name);
    g_signal_connect_swapped(self->drag, "began", G_CALLBACK(on_drag_began), self);
    g_signal_connect_swapped(self->drag, "moved", G_CALLBACK(on_drag_moved), self);
    g_signal_connect_swapped(self->drag, "ended", G_CALLBACK(on_drag_ended), self);
    if (!sp_number_drag_slider(self->drag))
        return GTK_WIDGET(self->field);

    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->field));
    gtk_box_append(GTK_BOX(column), sp_number_drag_slider(self->drag));
    gtk_widget_add_css_class(GTK_WIDGET(self), "with-slider");
    return column;
}

SpFormRow *sp_form_row_new(const SpProperty *property, const SpCatalog *catalog, SpFormStyle style)
{
    SpFormRow *self = g_object_new(SP_TYPE_FORM_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    g_autofree char *revert_label = g_strdup_printf(_("Revert %s"), property->name);

    self->property = property;
    self->catalog = sp_catalog_ref(catalog);
    self->name = new_name(property);
    self->field = sp_field_new(property);
    self->complaint = sp_wrapping_label_new("", "complaint");
    self->revert = g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame",
                                FALSE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
                                "tooltip-text", revert_label, NULL);
    gtk_widget_add_css_class(self->revert, "revert");
    sp_control_name(self->revert, revert_label);
    g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(on_revert), self);
    g_signal_connect_swapped(self->field, "entered", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(self->field, "discarded", G_CALLBACK(on_discarded), self);

    GtkWidget *editor = new_editor(self);
    gtk_widget_set_hexpand(editor, style == SP_FORM_NARROW);
    if (style == SP_FORM_WIDE) {
        lay_out_wide(self, line);
        gtk_widget_set_size_request(editor, WIDE_FIELD_WIDTH, -1);
    } else {
        gtk_widget_set_size_request(self->name, NARROW_NAME_WIDTH, -1);
        gtk_box_append(line, self->name);
    }
    gtk_box_append(line, editor);
    gtk_box_append(line, self->revert);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
    gtk_box_append(GTK_BOX(self), self->complaint);
    return self;
}

static void dispose(GObject *object)
{
    SP_FORM_ROW(object)->source = NULL;
    g_clear_object(&SP_FORM_ROW(object)->drag);
    G_OBJECT_CLASS(sp_form_row_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    sp_catalog_unref(SP_FORM_ROW(object)->catalog);
    G_OBJECT_CLASS(sp_form_row_parent_class)->finalize(object);
}

static void sp_form_row_class_init(SpFormRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_form_row_init(SpFormRow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "form-row");
}
