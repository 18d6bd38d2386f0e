#include "ui/level/level_page.h"

#include "base/words.h"
#include "document/levels/level_size.h"
#include "ui/level/stack_list.h"
#include "ui/widgets/controls.h"

#include <math.h>

struct _SpLevelPage {
    AdwBin parent;
    GtkGrid *grid;
    GtkScrollbar *horizontal_bar;
    GtkScrollbar *vertical_bar;
    GtkLabel *help;
    GtkLabel *position;
    GtkWidget *first_steps;
    SpCanvas *canvas;
    SpContext *context;
};

G_DEFINE_FINAL_TYPE(SpLevelPage, sp_level_page, ADW_TYPE_BIN)

static void show_position(SpLevelPage *self)
{
    const SpLevel *level = sp_level_view_file(sp_canvas_view(self->canvas))->level;
    g_autofree char *text = NULL;
    SpPoint pointer;

    if (sp_canvas_pointer(self->canvas, &pointer)) {
        int x = (int)floor(pointer.x);
        int y = (int)floor(pointer.y);
        int column = sp_floor_divide(x, (int)level->settings.tile_width);
        int row = sp_floor_divide(y, (int)level->settings.tile_height);

        text = sp_level_is_board(level)
                   ? g_strdup_printf(_("cell %d, %d"), column, row)
                   : g_strdup_printf(_("%d, %d  ·  tile %d, %d"), x, y, column, row);
    } else {
        text = g_strdup_printf(sp_level_is_board(level) ? _("%d × %d cells") : _("%d × %d tiles"),
                               (int)level->settings.width, (int)level->settings.height);
    }
    gtk_label_set_text(self->position, text);
}

static void show_first_steps(SpLevelPage *self)
{
    const SpLevel *level = sp_level_view_file(sp_canvas_view(self->canvas))->level;

    gtk_widget_set_visible(self->first_steps, level != NULL && sp_level_is_blank(level));
}

static void toolbox_changed(SpToolboxNews news, const char *message, void *data)
{
    SpLevelPage *self = data;

    if (news == SP_TOOLBOX_SETTINGS)
        gtk_label_set_text(self->help, sp_toolbox_help(self->context->toolbox));
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_LEVEL)
        show_position(data);
    if (change->kind == SP_CHANGE_HISTORY)
        show_first_steps(data);
}

static void dispose(GObject *object)
{
    SpLevelPage *self = SP_LEVEL_PAGE(object);

    if (self->context != NULL) {
        sp_toolbox_unwatch(self->context->toolbox, toolbox_changed, self);
        sp_document_unwatch(self->context->document, document_changed, self);
        g_signal_handlers_disconnect_by_data(self->canvas, self);
    }
    g_clear_pointer(&self->context, sp_context_unref);
    G_OBJECT_CLASS(sp_level_page_parent_class)->dispose(object);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SP_LEVEL_PAGE(widget)->canvas));
}

static void sp_level_page_class_init(SpLevelPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->grab_focus = grab_focus;
    widget->focus = sp_control_focus_in_child;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/level/level_page.ui");
    gtk_widget_class_bind_template_child(widget, SpLevelPage, grid);
    gtk_widget_class_bind_template_child(widget, SpLevelPage, horizontal_bar);
    gtk_widget_class_bind_template_child(widget, SpLevelPage, vertical_bar);
    gtk_widget_class_bind_template_child(widget, SpLevelPage, help);
    gtk_widget_class_bind_template_child(widget, SpLevelPage, position);
    gtk_widget_class_bind_template_child(widget, SpLevelPage, first_steps);
}

static void sp_level_page_init(SpLevelPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *sp_level_page_new(SpContext *context, SpFile *file)
{
    SpLevelPage *self = g_object_new(SP_TYPE_LEVEL_PAGE, NULL);
    g_autoptr(SpLevelView) view = sp_level_view_new(context->document, file);

    self->context = sp_context_ref(context);
    self->canvas = sp_canvas_new(context, view);
    gtk_grid_attach(self->grid, GTK_WIDGET(self->canvas), 0, 0, 1, 1);
    /* First, because laying it out sets the ranges of the scroll bars. */
    gtk_widget_insert_after(GTK_WIDGET(self->canvas), GTK_WIDGET(self->grid), NULL);
    gtk_scrollbar_set_adjustment(self->horizontal_bar,
                                 sp_canvas_adjustment(self->canvas, GTK_ORIENTATION_HORIZONTAL));
    gtk_scrollbar_set_adjustment(self->vertical_bar,
                                 sp_canvas_adjustment(self->canvas, GTK_ORIENTATION_VERTICAL));
    gtk_grid_attach(self->grid, sp_stack_list_new(context, self->canvas), 0, 2, 2, 1);
    g_signal_connect_swapped(self->canvas, "moved", G_CALLBACK(show_position), self);
    sp_toolbox_watch(context->toolbox, toolbox_changed, self);
    sp_document_watch(context->document, document_changed, self);
    toolbox_changed(SP_TOOLBOX_SETTINGS, NULL, self);
    show_position(self);
    show_first_steps(self);
    return GTK_WIDGET(self);
}

SpCanvas *sp_level_page_canvas(SpLevelPage *page)
{
    return page->canvas;
}
