/* Any number of lines. Enter starts a new one, so leaving the field is what hands it in. */
#include "ui/forms/fields/field.h"

#include "base/words.h"

G_DECLARE_FINAL_TYPE(SpParagraphField, sp_paragraph_field, SP, PARAGRAPH_FIELD, SpField)

struct _SpParagraphField {
    SpField parent;
    GtkWidget *view;
    GtkWidget *mixed;
};

G_DEFINE_FINAL_TYPE(SpParagraphField, sp_paragraph_field, SP_TYPE_FIELD)

static GtkTextBuffer *buffer_of(SpParagraphField *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
}

static char *typed(SpField *field)
{
    char *text;

    g_object_get(buffer_of(SP_PARAGRAPH_FIELD(field)), "text", &text, NULL);
    return text;
}

static void display(SpField *field, const char *text)
{
    SpParagraphField *self = SP_PARAGRAPH_FIELD(field);
    g_autofree char *present = typed(field);

    if (!g_str_equal(present, text ? text : ""))
        gtk_text_buffer_set_text(buffer_of(self), text ? text : "", -1);
    gtk_widget_set_visible(self->mixed, !text);
}

static void on_changed(SpParagraphField *self)
{
    gtk_widget_set_visible(self->mixed, FALSE);
    sp_field_note_typing(SP_FORM_FIELD(self));
}

SpField *sp_paragraph_field_new(const SpProperty *property)
{
    SpParagraphField *self = g_object_new(sp_paragraph_field_get_type(), NULL);

    sp_field_describe(self->view, property);
    return SP_FORM_FIELD(self);
}

static void sp_paragraph_field_class_init(SpParagraphFieldClass *class)
{
    SP_FORM_FIELD_CLASS(class)->display = display;
    SP_FORM_FIELD_CLASS(class)->typed = typed;
}

static void sp_paragraph_field_init(SpParagraphField *self)
{
    GtkWidget *overlay = gtk_overlay_new();

    self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                              FALSE, NULL);
    self->mixed = g_object_new(GTK_TYPE_LABEL, "label", _("Mixed"), "halign", GTK_ALIGN_START,
                               "valign", GTK_ALIGN_START, "can-target", FALSE, NULL);
    gtk_widget_add_css_class(self->mixed, "dim-label");
    gtk_text_buffer_set_enable_undo(buffer_of(self), FALSE);
    g_signal_connect_object(buffer_of(self), "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    sp_field_watch_typing(SP_FORM_FIELD(self), self->view);

    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", 58,
        "max-content-height", 160, "propagate-natural-height", TRUE, "child", self->view, NULL);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), scroller);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->mixed);
    gtk_widget_add_css_class(overlay, "paragraph");
    adw_bin_set_child(ADW_BIN(self), overlay);
}
