#include "ui/forms/new_def_dialog.h"

#include "base/words.h"
#include "ui/defs/art_picker.h"
#include "ui/defs/starters.h"
#include "ui/find/thumbnail.h"
#include "ui/forms/labels.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"

G_DECLARE_FINAL_TYPE(SpNewDefDialog, sp_new_def_dialog, SP, NEW_DEF_DIALOG, AdwWindow)

struct _SpNewDefDialog {
    AdwWindow parent;
    SpContext *context;
    SpCreatedFunction created;
    GPtrArray *prototypes; /* an interned id for each row of the list; NULL for none */
    GtkWidget *name, *complaint, *create;
    GtkListBox *list;
    AdwBin *art_slot;
    SpArtPicker *art;
};

G_DEFINE_FINAL_TYPE(SpNewDefDialog, sp_new_def_dialog, ADW_TYPE_WINDOW)

/* "Gold coin" is taken as Gold_coin. */
static char *typed_name(SpNewDefDialog *self)
{
    return g_strdelimit(g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name)))), " ",
                        '_');
}

static void complain(SpNewDefDialog *self, const GError *error)
{
    g_autofree char *cause = error ? g_utf8_make_valid(sp_error_cause(error), -1) : NULL;

    if (cause)
        cause[0] = g_ascii_toupper(cause[0]);
    sp_label_show_text(self->complaint, cause);
}

static void on_name_changed(SpNewDefDialog *self)
{
    g_autofree char *name = typed_name(self);
    g_autoptr(GError) error = NULL;
    bool usable = name[0] && sp_def_check_name(sp_context_project(self->context), name, &error);

    complain(self, error);
    sp_widget_set_style(self->name, "error", error != NULL);
    gtk_widget_set_sensitive(self->create, usable);
}

static void on_create(SpNewDefDialog *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    const char *prototype = row ? self->prototypes->pdata[gtk_list_box_row_get_index(row)] : NULL;
    g_autofree char *name = typed_name(self);
    g_autoptr(GError) error = NULL;
    SpDefArt art = sp_art_picker_art(self->art);
    SpFile *file =
        sp_def_create(self->context->document, name, prototype, art.path ? &art : NULL, &error);

    if (!file) {
        complain(self, error);
        return;
    }
    self->created(file, gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_destroy(GTK_WINDOW(self));
}

/* The image's name is offered for the Def, unless one has been typed. */
static void use_image(GtkWindow *window, const char *path)
{
    SpNewDefDialog *self = SP_NEW_DEF_DIALOG(window);
    g_autoptr(GError) error = NULL;
    g_autofree char *file_name = g_filename_display_basename(path);
    g_autofree char *name = g_str_to_ascii(file_name, "C");

    if (!sp_art_picker_set_image(self->art, path, &error)) {
        complain(self, error);
        return;
    }
    name[strcspn(name, ".")] = '\0';
    if (gtk_entry_get_text_length(GTK_ENTRY(self->name)) == 0)
        gtk_editable_set_text(GTK_EDITABLE(self->name),
                              g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-", '_'));
    on_name_changed(self);
    gtk_widget_grab_focus(self->name);
}

static void on_browse(SpNewDefDialog *self)
{
    static const char *const endings[] = { "png", "jpg", "jpeg", NULL };

    sp_choose_file(GTK_WINDOW(self), _("Choose the Object’s Image"), _("Images"), endings,
                   use_image);
}

/* `id` is NULL for none, and `type` also for a Def that the whole game does not see. */
static void add_prototype(SpNewDefDialog *self, const char *id, const SpType *type)
{
    const char *name = id ? id : _("None");
    const char *help = type ? _(type->help) : "";
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 1, "hexpand", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    SpDestination pictured = { .path = g_intern_string(type ? type->path : ""),
                               .type = g_intern_string(id) };

    if (!id)
        help = _("A plain object, with no behaviour of its own.");
    gtk_box_append(lines, sp_line_label_new(name, NULL));
    if (help[0])
        gtk_box_append(lines, sp_line_label_new(help, "note"));
    gtk_box_append(box, sp_thumbnail_new(self->context, &pictured));
    gtk_box_append(box, GTK_WIDGET(lines));
    gtk_widget_set_tooltip_text(row, help[0] ? help : NULL);
    sp_control_name(row, name);
    gtk_list_box_append(self->list, row);
    g_ptr_array_add(self->prototypes, (gpointer)g_intern_string(id));
}

/* The chosen one stands first, where it is sure to be seen. */
static void list_prototypes(SpNewDefDialog *self, const char *chosen)
{
    const SpCatalog *catalog = sp_project_catalog(sp_context_project(self->context), NULL);
    g_autoptr(GPtrArray) types = sp_starters_sort(catalog);
    const SpType *known = chosen ? sp_catalog_find_type(catalog, chosen) : NULL;

    if (chosen)
        add_prototype(self, chosen, known);
    add_prototype(self, NULL, NULL);
    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        if (type != known)
            add_prototype(self, type->id, type);
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

void sp_new_def_dialog_present(GtkWindow *parent, SpContext *context, const char *prototype,
                               const char *image_path, SpCreatedFunction created)
{
    SpNewDefDialog *self =
        g_object_new(sp_new_def_dialog_get_type(), "transient-for", parent, NULL);

    self->context = sp_context_ref(context);
    self->created = created;
    list_prototypes(self, prototype);
    gtk_widget_grab_focus(self->name);
    gtk_window_present(GTK_WINDOW(self));
    if (image_path)
        use_image(GTK_WINDOW(self), image_path);
}

static void finalize(GObject *object)
{
    sp_context_unref(SP_NEW_DEF_DIALOG(object)->context);
    g_ptr_array_unref(SP_NEW_DEF_DIALOG(object)->prototypes);
    G_OBJECT_CLASS(sp_new_def_dialog_parent_class)->finalize(object);
}

static void sp_new_def_dialog_class_init(SpNewDefDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/forms/new_def_dialog.ui");
    gtk_widget_class_bind_template_child(widget, SpNewDefDialog, name);
    gtk_widget_class_bind_template_child(widget, SpNewDefDialog, complaint);
    gtk_widget_class_bind_template_child(widget, SpNewDefDialog, create);
    gtk_widget_class_bind_template_child(widget, SpNewDefDialog, list);
    gtk_widget_class_bind_template_child(widget, SpNewDefDialog, art_slot);
    gtk_widget_class_bind_template_callback(widget, on_name_changed);
    gtk_widget_class_bind_template_callback(widget, on_create);
}

static void sp_new_def_dialog_init(SpNewDefDialog *self)
{
    self->prototypes = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    self->art = sp_art_picker_new();
    adw_bin_set_child(self->art_slot, GTK_WIDGET(self->art));
    g_signal_connect_swapped(self->art, "browse", G_CALLBACK(on_browse), self);
}
