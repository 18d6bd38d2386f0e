#include "ui/widgets/controls.h"

#include "base/words.h"

#define CLAIMS_KEYS "sp-claims-keys"

void sp_control_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void sp_control_describe(GtkWidget *widget, const char *description)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

GtkWidget *sp_control_dress(GtkWidget *button, const char *icon, const char *name)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_tooltip_text(button, name);
    sp_control_name(button, name);
    return button;
}

GtkWidget *sp_control_new_row_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                        PANGO_ELLIPSIZE_MIDDLE, NULL);
}

GtkWidget *sp_control_new_hint(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, "max-width-chars", 24, NULL);

    gtk_widget_add_css_class(label, "dim-label");
    gtk_widget_add_css_class(label, "pane-hint");
    return label;
}

GtkWidget *sp_control_scroll_if_narrow(GtkWidget *content)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child",
                        content, NULL);
}

void sp_control_clear_list(GtkListBox *list)
{
    GtkListBoxRow *row;

    while ((row = gtk_list_box_get_row_at_index(list, 0)) != NULL)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void sp_control_claim_keys(GtkWidget *widget)
{
    g_object_set_data(G_OBJECT(widget), CLAIMS_KEYS, widget);
}

bool sp_control_keys_are_free(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

    for (; focus != NULL; focus = gtk_widget_get_parent(focus)) {
        if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_POPOVER(focus) ||
            g_object_get_data(G_OBJECT(focus), CLAIMS_KEYS) != NULL)
            return !gtk_widget_get_mapped(focus);
    }
    return true;
}

gboolean sp_control_focus_in_child(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(gtk_widget_get_first_child(widget), direction);
}

void sp_control_show_error(GtkWidget *parent, const char *heading, const GError *error)
{
    g_autofree char *body = g_utf8_make_valid(error->message, -1);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

const char *sp_file_kind_icon(SpFileKind kind)
{
    switch (kind) {
    case SP_FILE_LEVEL:
    case SP_FILE_PREFAB:
        return "sp-level-symbolic";
    case SP_FILE_DEF:
        return "sp-object-symbolic";
    case SP_FILE_TILESET:
        return "sp-tiles-symbolic";
    case SP_FILE_SCRIPT:
        return "sp-script-symbolic";
    case SP_FILE_FONT:
        return "font-x-generic-symbolic";
    case SP_FILE_REPLAY:
        return "media-playback-start-symbolic";
    case SP_FILE_GAME:
        break;
    }
    return "sp-game-symbolic";
}

char *sp_path_abbreviate(const char *path)
{
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);

    if (!g_str_has_prefix(path, home))
        return g_filename_display_name(path);
    g_autofree char *rest = g_filename_display_name(path + strlen(home));
    return g_strconcat("~/", rest, NULL);
}
