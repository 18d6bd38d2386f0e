#include "ui/tileset/new_tileset.h"

#include "base/files.h"
#include "base/words.h"
#include "document/sheets/tileset_steps.h"
#include "ui/forms/labels.h"
#include "ui/tileset/sheet_view.h"
#include "ui/widgets/controls.h"

#define USUAL_SIDE 16
#define MOST_SOLID_TILES 16384 /* each is a line of the file */

enum {
    WIDTH,
    HEIGHT,
    MARGIN,
    SPACING,
    NUMBER_COUNT
};

struct _SpNewTileset {
    AdwWindow parent;
    GtkBox *body;
    GtkListBox *rows;
    GtkEditable *name;
    GtkWidget *note, *refusal;
    GtkSpinButton *numbers[NUMBER_COUNT];
    GtkWidget *solid_row;
    GtkSwitch *solid;
    SpSheetView *sheet;

    SpContext *context;
    SpCreatedFunction created;
    char *image_path;
    SpImages *images; /* of the image's own folder */
    char *image;      /* its name there */
    SpTileset *preview;
    bool square; /* the height follows the width, until it is given a value of its own */
};

G_DEFINE_FINAL_TYPE(SpNewTileset, sp_new_tileset, ADW_TYPE_WINDOW)

/* As typed so far, so that the grid follows each key. */
static int number_in(SpNewTileset *self, guint index)
{
    gint64 typed =
        g_ascii_strtoll(gtk_editable_get_text(GTK_EDITABLE(self->numbers[index])), NULL, 10);

    return (int)CLAMP(typed, index <= HEIGHT ? 1 : 0, SP_MAX_IMAGE_SIDE);
}

static SpSheetCut chosen_cut(SpNewTileset *self)
{
    return (SpSheetCut){ number_in(self, WIDTH), number_in(self, HEIGHT), number_in(self, MARGIN),
                         number_in(self, SPACING) };
}

static void show_grid(SpNewTileset *self)
{
    g_autoptr(SpElement) root = sp_tileset_root_new("new", NULL, chosen_cut(self));

    sp_tileset_free(self->preview);
    self->preview = sp_tileset_new("new", "", root, NULL);
    self->preview->image = self->image;
    sp_sheet_view_show(self->sheet, self->images, self->preview);

    SpRectangle extent = sp_sheet_view_extent(self->sheet);
    gtk_widget_set_sensitive(self->solid_row, extent.width * extent.height <= MOST_SOLID_TILES);
}

/* NULL for none. */
static GArray *list_solid_tiles(SpNewTileset *self)
{
    const SpSurface *surface = sp_images_get(self->images, self->image, NULL);

    if (!gtk_switch_get_active(self->solid) || !gtk_widget_get_sensitive(self->solid_row))
        return NULL;
    return sp_sheet_list_drawn(surface->pixels, surface->width, surface->height, chosen_cut(self));
}

static void number_changed(SpNewTileset *self, GtkSpinButton *spin)
{
    if (spin == self->numbers[WIDTH] && self->square)
        gtk_spin_button_set_value(self->numbers[HEIGHT], number_in(self, WIDTH));
    if (spin == self->numbers[HEIGHT] || self->square)
        self->square = number_in(self, WIDTH) == number_in(self, HEIGHT);
    show_grid(self);
}

static void submit(SpNewTileset *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autoptr(GArray) solid = list_solid_tiles(self);
    SpFile *file = NULL;

    if (sp_sheet_view_extent(self->sheet).width == 0)
        sp_fail(&error, SP_ERROR_INPUT, SP_NOWHERE, "no tile of that size fits in the image");
    else
        file = sp_tileset_create(self->context->document, name, self->image_path, chosen_cut(self),
                                 solid, &error);
    if (file == NULL) {
        g_autofree char *cause = g_utf8_make_valid(sp_error_cause(error), -1);

        cause[0] = g_ascii_toupper(cause[0]);
        sp_label_show_text(self->refusal, cause);
        return;
    }
    self->created(file, parent);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean submit_on_enter(SpNewTileset *self, guint key)
{
    if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return GDK_EVENT_PROPAGATE;
    submit(self);
    return GDK_EVENT_STOP;
}

static void add_numbers(SpNewTileset *self, SpSheetCut cut)
{
    const char *const titles[] = { _("Tile width"), _("Tile height"), _("Margin"), _("Spacing") };
    const int values[] = { cut.tile_width, cut.tile_height, cut.margin, cut.spacing };

    for (guint i = 0; i < NUMBER_COUNT; i++) {
        GtkWidget *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "title", titles[i], "focusable", FALSE, NULL);
        GtkWidget *spin = gtk_spin_button_new_with_range(i <= HEIGHT ? 1 : 0, SP_MAX_IMAGE_SIDE, 1);

        g_object_set(spin, "value", (double)values[i], "valign", GTK_ALIGN_CENTER, NULL);
        sp_control_name(spin, titles[i]);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), spin);
        gtk_list_box_append(self->rows, row);
        self->numbers[i] = GTK_SPIN_BUTTON(spin);
        g_signal_connect_object(spin, "changed", G_CALLBACK(number_changed), self,
                                G_CONNECT_SWAPPED);
    }
    self->square = cut.tile_width == cut.tile_height;
}

/* On at first, since ground that a player falls through looks like a fault. */
static void add_solid_switch(SpNewTileset *self)
{
    self->solid = g_object_new(GTK_TYPE_SWITCH, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->solid_row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Solid tiles"), "subtitle",
                                   _("They are ground and walls"), "activatable-widget",
                                   self->solid, "focusable", FALSE, NULL);
    sp_control_name(GTK_WIDGET(self->solid), _("Solid tiles"));
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->solid_row), GTK_WIDGET(self->solid));
    gtk_list_box_append(self->rows, self->solid_row);
}

static void finalize(GObject *object)
{
    SpNewTileset *self = SP_NEW_TILESET(object);

    sp_tileset_free(self->preview);
    sp_images_free(self->images);
    g_free(self->image);
    g_free(self->image_path);
    sp_context_unref(self->context);
    G_OBJECT_CLASS(sp_new_tileset_parent_class)->finalize(object);
}

static void sp_new_tileset_class_init(SpNewTilesetClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/tileset/new_tileset.ui");
    gtk_widget_class_bind_template_child(widget, SpNewTileset, body);
    gtk_widget_class_bind_template_child(widget, SpNewTileset, rows);
    gtk_widget_class_bind_template_child(widget, SpNewTileset, name);
    gtk_widget_class_bind_template_child(widget, SpNewTileset, note);
    gtk_widget_class_bind_template_child(widget, SpNewTileset, refusal);
    gtk_widget_class_bind_template_callback(widget, submit);
    gtk_widget_class_bind_template_callback(widget, submit_on_enter);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sp_new_tileset_init(SpNewTileset *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sheet = sp_sheet_view_new(NULL, NULL);
    gtk_box_prepend(self->body, GTK_WIDGET(self->sheet));
}

static int usual_side(SpContext *context)
{
    const SpLevelView *view = sp_toolbox_view(context->toolbox);

    return view != NULL ? (int)sp_level_view_file(view)->level->settings.tile_width : USUAL_SIDE;
}

void sp_new_tileset_present(GtkWindow *parent, SpContext *context, const char *image_path,
                            SpCreatedFunction created)
{
    const SpProject *project = sp_context_project(context);
    g_autofree char *resolved = sp_path_resolve(image_path);
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_autofree char *image = g_path_get_basename(resolved);
    g_autoptr(SpImages) images = sp_images_new(folder);
    g_autoptr(GError) error = NULL;
    const SpSurface *surface = sp_images_get(images, image, &error);

    if (surface == NULL) {
        sp_control_show_error(GTK_WIDGET(parent), _("Cannot Use the Image"), error);
        return;
    }

    SpNewTileset *self = g_object_new(SP_TYPE_NEW_TILESET, "transient-for", parent, NULL);
    g_autofree char *name = sp_tileset_name_for(project, image_path);
    g_autofree char *note =
        g_strdup_printf(_("The image is %d × %d pixels.%s"), surface->width, surface->height,
                        sp_path_below(sp_project_folder(project), resolved) == NULL
                            ? _(" It will be copied into the project’s images folder.")
                            : "");

    add_numbers(self, sp_sheet_guess(surface->pixels, surface->width, surface->height, image,
                                     usual_side(context)));
    add_solid_switch(self);
    self->context = sp_context_ref(context);
    self->created = created;
    self->image_path = g_strdup(image_path);
    self->images = g_steal_pointer(&images);
    self->image = g_steal_pointer(&image);
    gtk_editable_set_text(self->name, name);
    sp_label_show_text(self->note, note);
    show_grid(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_window_present(GTK_WINDOW(self));
}
