#include "ui/forms/def_properties.h"

#include "ui/forms/form.h"
#include "ui/forms/sources/sources.h"

GtkWidget *sp_def_properties_new(SpContext *context, SpFile *file, const char *id)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *filter = sp_form_filter_new();
    SpForm *identity = sp_form_new(SP_FORM_WIDE);
    SpForm *defaults = sp_form_new(SP_FORM_WIDE);

    sp_form_set_source(identity, sp_def_identity_source_new(context->document, file, id));
    sp_form_set_source(defaults, sp_def_source_new(context->document, file, id));
    sp_form_follow_filter(defaults, GTK_EDITABLE(filter));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(identity));
    gtk_box_append(GTK_BOX(box), filter);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(defaults));
    return box;
}
