#include "ui/forms/labels.h"

#include "base/words.h"

static GtkWidget *new_label(const char *text, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "max-width-chars", 1, NULL);

    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *sp_line_label_new(const char *text, const char *style)
{
    GtkWidget *label = new_label(text, style);

    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    return label;
}

GtkWidget *sp_wrapping_label_new(const char *text, const char *style)
{
    GtkWidget *label = new_label(text, style);

    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    return label;
}

void sp_label_show_text(GtkWidget *label, const char *text)
{
    gtk_label_set_label(GTK_LABEL(label), text ? text : "");
    gtk_widget_set_visible(label, text && text[0]);
}

void sp_widget_set_style(GtkWidget *widget, const char *style, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

bool sp_text_matches(const char *text, const char *wanted)
{
    if (!text)
        return false;

    g_autofree char *folded = g_strdelimit(g_utf8_casefold(text, -1), "_", ' ');
    g_autofree char *part = g_strdelimit(g_utf8_casefold(wanted, -1), "_", ' ');
    return strstr(folded, part) != NULL;
}

char *sp_source_describe(SpSource source)
{
    if (!source.path)
        return NULL;

    g_autofree char *path = g_utf8_make_valid(source.path, -1);
    return source.line > 0 ? g_strdup_printf(_("%s, line %d"), path, source.line) : g_strdup(path);
}
