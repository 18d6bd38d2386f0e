#include "ui/tileset/mode.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define PANEL_WIDTH 320

static const SpTilesetMode *const modes[SP_TILESET_MODE_COUNT] = {
    &sp_sheet_mode, &sp_data_mode, &sp_collision_mode, &sp_terrain_mode, &sp_animation_mode,
};

G_DEFINE_FINAL_TYPE(SpTilesetPage, sp_tileset_page, ADW_TYPE_BIN)

/* The file leaves the project a moment before its tab closes. */
static bool has_file(SpTilesetPage *self)
{
    const GPtrArray *files = sp_project_files(sp_context_project(self->context));

    return g_ptr_array_find((GPtrArray *)files, self->file, NULL) && self->file->root != NULL;
}

void sp_tileset_page_refresh(SpTilesetPage *page)
{
    if (!has_file(page))
        return;

    SpTileset *previous = page->tileset;
    page->tileset = sp_tileset_new(page->file->name, page->file->path,
                                   page->draft != NULL ? page->draft : page->file->root, NULL);
    sp_sheet_view_show(page->sheet, page->context->images, page->tileset);
    sp_tileset_free(previous);
    if (modes[page->mode]->refresh != NULL)
        modes[page->mode]->refresh(page->states[page->mode]);
}

SpElement *sp_tileset_page_draft(SpTilesetPage *page, const char *step)
{
    /* A copy of what is shown, whose texts `tileset` points into and so must not change. */
    if (page->draft == NULL || page->draft == page->tileset->root) {
        g_clear_pointer(&page->draft, sp_element_unref);
        page->draft = sp_element_copy(page->tileset->root);
    }
    page->step = step;
    return page->draft;
}

void sp_tileset_page_finish(SpTilesetPage *page, bool kept)
{
    g_autoptr(SpElement) draft = g_steal_pointer(&page->draft);

    page->in_gesture = false;
    if (kept && draft != NULL && has_file(page) && !page->file->builtin)
        sp_document_do(page->context->document, page->step,
                       sp_edit_replace_root(page->file, g_steal_pointer(&draft)));
    sp_tileset_page_refresh(page);
}

void sp_tileset_page_select(SpTilesetPage *page, guint number, bool alone)
{
    if (alone)
        g_hash_table_remove_all(page->selection);
    g_hash_table_add(page->selection, GUINT_TO_POINTER(number));
    page->current = number;
    page->selections++;
}

void sp_tileset_page_select_block(SpTilesetPage *page, SpSheetPointer pointer, bool first)
{
    if (first && !pointer.shift)
        page->anchor = pointer.number;
    if (first)
        page->adding = pointer.control;
    else if (pointer.number == page->current)
        return;

    guint columns[] = { page->anchor % SP_TILES_PER_ROW, pointer.number % SP_TILES_PER_ROW };
    guint rows[] = { page->anchor / SP_TILES_PER_ROW, pointer.number / SP_TILES_PER_ROW };

    sp_tileset_page_select(page, pointer.number, !page->adding);
    for (guint row = MIN(rows[0], rows[1]); row <= MAX(rows[0], rows[1]); row++) {
        for (guint x = MIN(columns[0], columns[1]); x <= MAX(columns[0], columns[1]); x++)
            g_hash_table_add(page->selection, GUINT_TO_POINTER(row * SP_TILES_PER_ROW + x));
    }
}

bool sp_tileset_page_follow_selection(SpTilesetPage *page, guint *shown, GtkWidget *heading)
{
    if (*shown == page->selections)
        return false;

    guint count = g_hash_table_size(page->selection);
    g_autofree char *text = count == 1 ? g_strdup_printf(_("Tile %u"), page->current)
                                       : g_strdup_printf(P_("%u Tile", "%u Tiles", count), count);
    gtk_label_set_text(GTK_LABEL(heading), text);
    *shown = page->selections;
    return true;
}

void sp_tileset_page_mark(SpTilesetPage *page, cairo_t *cairo, guint number, SpBox box,
                          const SpSheetPointer *hover)
{
    if (hover != NULL && hover->number == number)
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -1), (GdkRGBA){ 1, 1, 1, 0.9F }, 0.15);
    if (number == page->current) {
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -1), (GdkRGBA){ 1, 1, 1, 1 }, 0);
        sp_pixels_draw_mark(cairo, sp_box_grown(box, -3), SP_MARK_BLUE, 0);
    }
}

static void press(void *data, SpSheetPointer pointer)
{
    SpTilesetPage *self = data;

    sp_document_finish_input(self->context->document);
    self->in_gesture = true;
    modes[self->mode]->point(self->states[self->mode], pointer, true);
    sp_tileset_page_refresh(self);
}

static void drag(void *data, const SpSheetPointer *pointers, guint count)
{
    SpTilesetPage *self = data;

    if (!self->in_gesture)
        return;
    for (guint i = 0; i < count; i++)
        modes[self->mode]->point(self->states[self->mode], pointers[i], false);
    sp_tileset_page_refresh(self);
}

static void finish(void *data, bool kept)
{
    if (SP_TILESET_PAGE(data)->in_gesture)
        sp_tileset_page_finish(data, kept);
}

static void draw(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover)
{
    SpTilesetPage *self = data;

    modes[self->mode]->draw(self->states[self->mode], cairo, number, box, hover);
}

static void document_changed(const SpChange *change, void *data)
{
    SpTilesetPage *self = data;

    if ((change->kind == SP_CHANGE_CATALOG && change->file == self->file) ||
        (change->kind == SP_CHANGE_FINISHING && self->in_gesture))
        sp_tileset_page_finish(self, false);
    if (change->kind == SP_CHANGE_FINISHING && modes[self->mode]->finish_input != NULL)
        modes[self->mode]->finish_input(self->states[self->mode]);
}

static void mode_changed(SpTilesetPage *self)
{
    const char *title = gtk_stack_get_visible_child_name(self->panels);

    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (g_strcmp0(modes[i]->title, title) == 0)
            self->mode = i;
    }
    sp_tileset_page_finish(self, false);
}

GtkWidget *sp_panel_add_heading(GtkBox *box, const char *text)
{
    GtkWidget *label = sp_line_label_new(text, "heading");

    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(box, label);
    return label;
}

GtkWidget *sp_panel_add_note(GtkBox *box, const char *text)
{
    GtkWidget *label = sp_wrapping_label_new(text, "note");

    gtk_box_append(box, label);
    return label;
}

GtkBox *sp_panel_add_row(GtkBox *box)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_box_append(box, row);
    return GTK_BOX(row);
}

GtkWidget *sp_panel_add_button(GtkBox *box, const char *icon, const char *name, GCallback clicked,
                               void *data)
{
    GtkWidget *button = icon != NULL ? sp_control_dress(gtk_button_new(), icon, name)
                                     : gtk_button_new_with_label(name);

    g_signal_connect_swapped(button, "clicked", clicked, data);
    gtk_box_append(box, button);
    return button;
}

static GtkWidget *new_bar(SpTilesetPage *self)
{
    GtkWidget *bar = gtk_center_box_new();
    GtkWidget *delete = g_object_new(GTK_TYPE_BUTTON, "action-name", "win.delete-tileset", NULL);

    gtk_center_box_set_start_widget(
        GTK_CENTER_BOX(bar), g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->panels, NULL));
    gtk_center_box_set_end_widget(
        GTK_CENTER_BOX(bar),
        sp_control_dress(delete, "user-trash-symbolic", _("Delete the tileset")));
    gtk_widget_add_css_class(bar, "tileset-bar");
    return bar;
}

static void add_panel(SpTilesetPage *self, guint mode)
{
    GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", panel, NULL);

    self->states[mode] = g_malloc0(modes[mode]->size);
    gtk_widget_add_css_class(panel, "tileset-panel");
    modes[mode]->build(self, self->states[mode], GTK_BOX(panel));
    gtk_stack_add_titled(self->panels, scroller, modes[mode]->title, _(modes[mode]->title));
}

GtkWidget *sp_tileset_page_new(SpContext *context, SpFile *file)
{
    static const SpSheetClient client = { press, drag, finish, draw };
    SpTilesetPage *self = g_object_new(SP_TYPE_TILESET_PAGE, NULL);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

    self->context = sp_context_ref(context);
    self->file = file;
    self->sheet = sp_sheet_view_new(&client, self);
    self->panels =
        g_object_new(GTK_TYPE_STACK, "width-request", PANEL_WIDTH, "hexpand", FALSE, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++)
        add_panel(self, i);

    gtk_box_append(row, GTK_WIDGET(self->sheet));
    gtk_box_append(row, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(row, GTK_WIDGET(self->panels));
    gtk_box_append(column, new_bar(self));
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, GTK_WIDGET(row));
    adw_bin_set_child(ADW_BIN(self), sp_control_scroll_if_narrow(GTK_WIDGET(column)));

    g_signal_connect_swapped(self->panels, "notify::visible-child", G_CALLBACK(mode_changed), self);
    sp_document_watch(context->document, document_changed, self);
    sp_context_follow_images(context, G_CALLBACK(sp_tileset_page_refresh), self);
    sp_tileset_page_refresh(self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    SpTilesetPage *self = SP_TILESET_PAGE(object);

    self->in_gesture = false;
    if (self->panels != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->panels), self);
    }
    G_OBJECT_CLASS(sp_tileset_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SpTilesetPage *self = SP_TILESET_PAGE(object);

    for (guint i = 0; i < G_N_ELEMENTS(modes); i++)
        g_free(self->states[i]);
    g_clear_pointer(&self->draft, sp_element_unref);
    sp_tileset_free(self->tileset);
    g_hash_table_unref(self->selection);
    sp_context_unref(self->context);
    G_OBJECT_CLASS(sp_tileset_page_parent_class)->finalize(object);
}

static void sp_tileset_page_class_init(SpTilesetPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_tileset_page_init(SpTilesetPage *self)
{
    self->selection = g_hash_table_new(NULL, NULL);
    sp_tileset_page_select(self, 0, true);
}
