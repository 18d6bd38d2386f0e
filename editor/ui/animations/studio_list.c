/* The list of a Def's animations. */
#include "ui/animations/studio.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"

GtkWidget *sp_studio_list_row_new(const char *name, const char *note)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

    gtk_box_append(GTK_BOX(box), sp_line_label_new(name, NULL));
    gtk_box_append(GTK_BOX(box), sp_line_label_new(note, "note"));
    g_object_set_data(G_OBJECT(row), "name", (gpointer)g_intern_string(name));
    sp_control_name(row, name);
    return row;
}

static void on_selected(SpStudio *self, GtkListBoxRow *row)
{
    if (self->updating || !row)
        return;
    self->place.name = g_object_get_data(G_OBJECT(row), "name");
    self->place.frame = 0;
    self->preview_frame = 0;
    sp_studio_refresh(self);
}

/* The stand-ins of a prototype are nobody's starting point, so they are left out. */
static GPtrArray *list_animations(const SpType *type)
{
    GPtrArray *animations = g_ptr_array_new();

    for (guint i = 0; type && i < type->animations->len; i++) {
        SpAnimation *animation = type->animations->pdata[i];

        if (animation->owner == type || !g_str_has_prefix(animation->name, SP_PLACEHOLDER))
            g_ptr_array_add(animations, animation);
    }
    return animations;
}

static char *describe(const SpType *type, const SpAnimation *animation)
{
    if (animation->owner != type)
        return g_strdup_printf(_("from %s"), animation->owner->id);
    guint frames = animation->frame_count;
    return g_strdup_printf(animation->loop ? P_("%u frame", "%u frames", frames)
                                           : P_("%u frame, once", "%u frames, once", frames),
                           frames);
}

void sp_studio_update_list(SpStudio *self)
{
    const SpType *type = sp_animation_place_type(self->place);
    g_autoptr(GPtrArray) animations = list_animations(type);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) listed = g_string_new(NULL);
    /* After a rename or a removal, the one that now stands in its place. */
    int chosen = MIN(MAX(self->list_index, 0), (int)animations->len - 1);

    for (guint i = 0; i < animations->len; i++) {
        const SpAnimation *animation = animations->pdata[i];

        g_ptr_array_add(notes, describe(type, animation));
        g_string_append_printf(listed, "%s\n%s\n", animation->name, (char *)notes->pdata[i]);
        if (animation->name == self->place.name)
            chosen = (int)i;
    }
    if (g_strcmp0(listed->str, self->listed) != 0) {
        g_free(self->listed);
        self->listed = g_strdup(listed->str);
        sp_control_clear_list(self->list);
        for (guint i = 0; i < animations->len; i++) {
            const SpAnimation *animation = animations->pdata[i];

            gtk_list_box_append(self->list,
                                sp_studio_list_row_new(animation->name, notes->pdata[i]));
        }
    }
    self->list_index = chosen;
    self->place.name = chosen >= 0 ? ((SpAnimation *)animations->pdata[chosen])->name : NULL;
    if (chosen >= 0)
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, chosen));
}

GtkWidget *sp_studio_build_list(SpStudio *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    self->list = GTK_LIST_BOX(gtk_list_box_new());
    sp_control_name(GTK_WIDGET(self->list), _("Animation list"));
    g_signal_connect_object(self->list, "row-selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(bar,
                   sp_studio_button_new("sp-plus-symbolic", _("Add animation"), "animation.add"));
    gtk_box_append(bar, sp_studio_button_new("edit-copy-symbolic", _("Duplicate animation"),
                                             "animation.duplicate"));
    gtk_box_append(bar, sp_studio_button_new("document-edit-symbolic", _("Rename animation"),
                                             "animation.rename"));
    gtk_box_append(bar, sp_studio_button_new("user-trash-symbolic", _("Remove animation"),
                                             "animation.remove"));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "studio-bar");
    gtk_box_append(box, GTK_WIDGET(bar));
    gtk_box_append(box, sp_studio_scroll(GTK_WIDGET(self->list)));
    gtk_box_append(box, g_object_new(GTK_TYPE_BUTTON, "label", _("Aseprite…"), "has-frame", FALSE,
                                     "action-name", "animation.import", "tooltip-text",
                                     _("Import animations from Aseprite’s JSON data, now and "
                                       "whenever it changes"),
                                     NULL));
    return GTK_WIDGET(box);
}
