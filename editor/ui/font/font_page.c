#include "ui/font/font_page.h"

#include "base/words.h"
#include "ui/font/font_views.h"
#include "ui/forms/form.h"
#include "ui/forms/labels.h"
#include "ui/forms/sources/sources.h"
#include "ui/widgets/controls.h"

#define PANEL_WIDTH 320
#define SAMPLE_HEIGHT 128
#define SAMPLE "Pack my box with five dozen liquor jugs! QUICKLY, 0123456789?"

struct _SpFontPage {
    AdwBin parent;
    SpContext *context;
    SpFile *file;
    SpFont *font;
    SpSheetView *sheet;
    GtkWidget *sample, *text, *fault;
    bool is_watching;
};

G_DEFINE_FINAL_TYPE(SpFontPage, sp_font_page, ADW_TYPE_BIN)

static void show_status(SpFontPage *self, const char *place)
{
    const SpSurface *image = sp_images_get(self->context->images, self->font->image, NULL);
    guint count = g_hash_table_size(self->font->glyphs);
    g_autofree char *summary = image != NULL
                                   ? g_strdup_printf(P_("%u character, %d × %d pixels",
                                                        "%u characters, %d × %d pixels", count),
                                                     count, image->width, image->height)
                                   : g_strdup(_("No image"));

    sp_sheet_view_set_status(self->sheet, place != NULL ? place : summary);
}

static void refresh(SpFontPage *self)
{
    const GPtrArray *files = sp_project_files(sp_context_project(self->context));

    /* The file leaves the project a moment before its tab closes. */
    if (!g_ptr_array_find((GPtrArray *)files, self->file, NULL) || self->file->root == NULL)
        return;

    g_autoptr(GPtrArray) problems = sp_problems_new();
    g_autoptr(GError) error = NULL;
    sp_font_free(self->font);
    self->font = sp_font_new(self->file->name, self->file->path, self->file->root, problems);

    const SpSurface *image = sp_images_get(self->context->images, self->font->image, &error);
    if (image == NULL) {
        sp_problems_add_error(problems, error, SP_NOWHERE);
    } else {
        sp_font_check_sheet(self->font, image->width, image->height, problems);
        sp_sheet_view_show_picture(self->sheet, (SpBox){ 0, 0, image->width, image->height });
    }
    sp_label_show_text(self->fault,
                       problems->len > 0 ? ((SpProblem *)problems->pdata[0])->cause : NULL);
    show_status(self, NULL);
    sp_sheet_view_redraw(self->sheet);
    gtk_widget_queue_draw(self->sample);
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_CATALOG && change->file == SP_FONT_PAGE(data)->file)
        refresh(data);
}

static void draw_sample(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    SpFontPage *self = data;

    sp_font_draw_sample(cairo, self->context->images, self->font,
                        gtk_editable_get_text(GTK_EDITABLE(self->text)), width, height);
}

static bool press(void *data, SpPointer pointer)
{
    return false;
}

static void move(void *data, SpPointer pointer)
{
    g_autofree char *place = sp_font_describe_place(SP_FONT_PAGE(data)->font, pointer.position);

    show_status(data, place);
}

static void draw_sheet(void *data, cairo_t *cairo)
{
    SpFontPage *self = data;

    sp_font_draw_sheet(cairo, self->sheet,
                       sp_images_get(self->context->images, self->font->image, NULL), self->font);
}

static bool press_key(void *data, guint key, int dx, int dy, bool shift)
{
    return false;
}

static GtkWidget *new_button(const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "action-name", action, NULL);
}

static GtkWidget *new_bar(SpFontPage *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *fit = new_button("win.fit-font-widths");

    self->text = g_object_new(GTK_TYPE_ENTRY, "text", SAMPLE, "placeholder-text", _("Sample text"),
                              "hexpand", TRUE, NULL);
    sp_control_name(self->text, _("Sample text"));
    g_signal_connect_object(self->text, "changed", G_CALLBACK(gtk_widget_queue_draw), self->sample,
                            G_CONNECT_SWAPPED);
    gtk_button_set_label(GTK_BUTTON(fit), _("Fit Widths"));
    gtk_widget_set_tooltip_text(fit, _("Make each letter as wide as its picture"));
    gtk_box_append(bar, self->text);
    gtk_box_append(bar, fit);
    gtk_box_append(bar, sp_control_dress(new_button("win.rename-font"), "document-edit-symbolic",
                                         _("Rename the font")));
    gtk_box_append(bar, sp_control_dress(new_button("win.delete-font"), "user-trash-symbolic",
                                         _("Delete the font")));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "tileset-bar");
    return GTK_WIDGET(bar);
}

static GtkWidget *new_pictures(SpFontPage *self)
{
    static const SpPictureClient client = { press, move, .draw = draw_sheet, .key = press_key };
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));

    self->sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", SAMPLE_HEIGHT,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->sample), draw_sample, self, NULL);
    sp_control_name(self->sample, _("Sample in the font"));
    self->fault = sp_wrapping_label_new("", "error");
    gtk_widget_add_css_class(self->fault, "tileset-bar");
    self->sheet = sp_sheet_view_new_picture(_("Font sheet"), &client, self);
    gtk_box_append(column, self->sample);
    gtk_box_append(column, self->fault);
    gtk_box_append(column, GTK_WIDGET(self->sheet));
    return GTK_WIDGET(column);
}

static GtkWidget *new_panel(SpFontPage *self)
{
    GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    SpForm *form = sp_form_new(SP_FORM_NARROW);

    sp_form_set_source(form, sp_file_source_new(self->context->document, self->file));
    gtk_widget_add_css_class(panel, "tileset-panel");
    gtk_box_append(GTK_BOX(panel), GTK_WIDGET(form));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "width-request", PANEL_WIDTH, "hexpand", FALSE, "child", panel, NULL);
}

GtkWidget *sp_font_page_new(SpContext *context, SpFile *file)
{
    SpFontPage *self = g_object_new(SP_TYPE_FONT_PAGE, NULL);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

    self->context = sp_context_ref(context);
    self->file = file;
    gtk_box_append(row, new_pictures(self));
    gtk_box_append(row, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(row, new_panel(self));
    gtk_box_append(column, new_bar(self));
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, GTK_WIDGET(row));
    adw_bin_set_child(ADW_BIN(self), sp_control_scroll_if_narrow(GTK_WIDGET(column)));

    self->is_watching = true;
    sp_document_watch(context->document, document_changed, self);
    sp_context_follow_images(context, G_CALLBACK(refresh), self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    SpFontPage *self = SP_FONT_PAGE(object);

    if (self->is_watching)
        sp_document_unwatch(self->context->document, document_changed, self);
    self->is_watching = false;
    G_OBJECT_CLASS(sp_font_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SpFontPage *self = SP_FONT_PAGE(object);

    sp_font_free(self->font);
    sp_context_unref(self->context);
    G_OBJECT_CLASS(sp_font_page_parent_class)->finalize(object);
}

static void sp_font_page_class_init(SpFontPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_font_page_init(SpFontPage *self)
{
}
