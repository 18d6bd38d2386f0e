#include "ui/outside/damaged_page.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

GtkWidget *sp_damaged_page_new(const SpFile *file)
{
    g_autofree char *fault = g_utf8_make_valid(file->error->message, -1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);

    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", fault, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
    gtk_box_append(GTK_BOX(box),
                   sp_control_new_hint(_("Setpiece leaves the file as it is. Mend it in a text "
                                         "editor or restore it with git, and it comes back here by "
                                         "itself.")));

    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-error-symbolic",
                                   "title", _("This File Cannot Be Read"), "child",
                                   g_object_new(ADW_TYPE_CLAMP, "child", box, NULL), NULL);
    gtk_widget_add_css_class(page, "compact");
    return page;
}
