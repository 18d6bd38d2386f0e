#include "ui/forms/settings_page.h"

#include "base/words.h"
#include "ui/defs/variable_list.h"
#include "ui/forms/form.h"
#include "ui/forms/game_member_list.h"
#include "ui/forms/interaction_matrix.h"
#include "ui/forms/labels.h"
#include "ui/forms/page.h"
#include "ui/forms/sources/sources.h"

struct _SpSettingsPage {
    AdwBin parent;
    GtkWidget *interactions;
};

G_DEFINE_FINAL_TYPE(SpSettingsPage, sp_settings_page, ADW_TYPE_BIN)

GtkWidget *sp_settings_page_new(SpDocument *document, SpFile *file)
{
    SpSettingsPage *self = g_object_new(SP_TYPE_SETTINGS_PAGE, NULL);
    const char *title = file->kind == SP_FILE_GAME ? _("Game Settings") : file->name;
    SpFormPage page = sp_form_page_build(ADW_BIN(self), title, file->path);
    SpForm *form = sp_form_new(SP_FORM_WIDE);

    sp_label_show_text(page.fault, file->error ? file->error->message : NULL);
    sp_form_set_source(form, sp_file_source_new(document, file));
    gtk_box_append(page.column, GTK_WIDGET(form));
    if (file->kind == SP_FILE_GAME) {
        gtk_box_append(page.column, sp_variable_list_new(document, file, NULL));
        gtk_box_append(page.column, sp_game_action_list_new(document));
        self->interactions = sp_interaction_matrix_new(document);
        gtk_box_append(page.column, self->interactions);
    }
    return GTK_WIDGET(self);
}

/* A new page has no size until it has been laid out, a frame or two from now. */
static gboolean scroll_to(GtkWidget *part, GdkFrameClock *clock, void *unused)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(part, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;

    if (gtk_widget_get_height(part) == 0 ||
        !gtk_widget_compute_bounds(part, gtk_widget_get_parent(part), &bounds))
        return gtk_widget_get_mapped(part);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                             bounds.origin.y);
    return G_SOURCE_REMOVE;
}

void sp_settings_page_show_interactions(SpSettingsPage *self)
{
    if (self->interactions)
        gtk_widget_add_tick_callback(self->interactions, scroll_to, NULL, NULL);
}

static void sp_settings_page_class_init(SpSettingsPageClass *class)
{
}

static void sp_settings_page_init(SpSettingsPage *self)
{
}
