#include "ui/code/xml_window.h"

#include "base/words.h"
#include "code/xml_text.h"
#include "ui/code/code_view.h"
#include "ui/widgets/controls.h"

#define CHECK_PAUSE 400 /* milliseconds */

G_DECLARE_FINAL_TYPE(SpXmlWindow, sp_xml_window, SP, XML_WINDOW, AdwWindow)

struct _SpXmlWindow {
    AdwWindow parent;
    SpXmlText *xml;
    SpCodeView *view;
    GtkWidget *apply;
    guint pending_check;
};

G_DEFINE_FINAL_TYPE(SpXmlWindow, sp_xml_window, ADW_TYPE_WINDOW)

static void check(void *data)
{
    SpXmlWindow *self = data;
    g_autofree char *text = sp_code_view_text(self->view);
    g_autoptr(GPtrArray) problems = sp_xml_text_check(self->xml, text);

    self->pending_check = 0;
    sp_code_view_show_problems(self->view, problems);
    gtk_widget_set_sensitive(self->apply, sp_problems_first_error(problems) == NULL);
}

static void text_changed(SpXmlWindow *self)
{
    g_clear_handle_id(&self->pending_check, g_source_remove);
    self->pending_check = g_timeout_add_once(CHECK_PAUSE, check, self);
    gtk_widget_set_sensitive(self->apply, TRUE);
}

static void apply(GtkWidget *widget, const char *action, GVariant *unused)
{
    SpXmlWindow *self = SP_XML_WINDOW(widget);
    g_autofree char *text = sp_code_view_text(self->view);
    g_autoptr(GError) error = NULL;

    if (sp_xml_text_apply(self->xml, text, &error))
        gtk_window_destroy(GTK_WINDOW(self));
    else if (sp_error_source(error).line > 0)
        sp_code_view_go_to_line(self->view, sp_error_source(error).line);
    else
        sp_code_view_show_error(self->view, error);
}

static void apply_clicked(GtkWidget *self)
{
    apply(self, NULL, NULL);
}

static gboolean close_request(GtkWindow *window)
{
    SpXmlWindow *self = SP_XML_WINDOW(window);
    g_autofree char *text = sp_code_view_text(self->view);

    if (g_str_equal(text, sp_xml_text_original(self->xml)))
        return GDK_EVENT_PROPAGATE;

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        window, _("Discard What You Typed?"), _("It has not been applied to the document.")));
    adw_message_dialog_add_responses(dialog, "close", _("_Keep Editing"), "discard", _("_Discard"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response::discard", G_CALLBACK(gtk_window_destroy), self);
    gtk_window_present(GTK_WINDOW(dialog));
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    SpXmlWindow *self = SP_XML_WINDOW(object);

    g_clear_handle_id(&self->pending_check, g_source_remove);
    g_clear_pointer(&self->xml, sp_xml_text_free);
    G_OBJECT_CLASS(sp_xml_window_parent_class)->dispose(object);
}

static void sp_xml_window_class_init(SpXmlWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_install_action(widget, "xml.apply", NULL, apply);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "xml.apply", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sp_xml_window_init(SpXmlWindow *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    AdwHeaderBar *bar = g_object_new(ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE, NULL);

    self->view = sp_code_view_new("xml", _("XML text"));
    self->apply = gtk_button_new_with_mnemonic(_("_Apply"));
    gtk_widget_add_css_class(self->apply, "suggested-action");
    g_signal_connect_swapped(self->apply, "clicked", G_CALLBACK(apply_clicked), self);
    adw_header_bar_pack_start(bar, g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"),
                                                "action-name", "window.close", NULL));
    adw_header_bar_pack_end(bar, self->apply);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(bar));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->view));
    adw_window_set_content(ADW_WINDOW(self), box);
}

void sp_xml_window_present(GtkWindow *parent, SpDocument *document, SpFile *file)
{
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(document);
    SpXmlText *xml = sp_xml_text_new(document, file, &error);
    if (xml == NULL) {
        sp_control_show_error(GTK_WIDGET(parent), _("Cannot Show the XML"), error);
        return;
    }

    SpXmlWindow *self = g_object_new(sp_xml_window_get_type(), "transient-for", parent, "modal",
                                     TRUE, "destroy-with-parent", TRUE, "title", file->path,
                                     "default-width", 900, "default-height", 600, NULL);
    self->xml = xml;
    sp_code_view_set_text(self->view, sp_xml_text_original(xml));
    gtk_text_view_set_editable(sp_code_view_text_view(self->view), !file->builtin);
    gtk_widget_set_visible(self->apply, !file->builtin);
    check(self);
    g_signal_connect_object(sp_code_view_buffer(self->view), "changed", G_CALLBACK(text_changed),
                            self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(sp_code_view_text_view(self->view)));
}
