#include "ui/level/stack_list.h"

#include "base/words.h"
#include "media/paint_level.h"
#include "tools/target.h"
#include "tools/tiles/pieces.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define SLOTS 4
#define PICTURE_SIDE 32
#define MORE_WIDTH 28
#define TITLE_WIDTH 54
#define GAP 4
#define LEAST_TEXT_WIDTH 44

typedef struct {
    SpStackList *list;
    guint index;
    GtkWidget *button;
} Slot;

struct _SpStackList {
    GtkBox parent;
    SpContext *context;
    SpLevelView *view;
    SpCanvas *canvas; /* weak */
    Slot slots[SLOTS];
    GtkWidget *title, *more;
    GPtrArray *stack; /* of SpPlacement; made anew after every change */
    guint first;      /* the one in the first slot */
    SpCellPoint cell; /* of the stack */
    SpCellPoint pointed;
};

G_DEFINE_FINAL_TYPE(SpStackList, sp_stack_list, GTK_TYPE_BOX)

static const SpCellPoint nowhere = { -1, -1 };

static SpPlacement *piece_of(const Slot *slot)
{
    const SpStackList *self = slot->list;
    guint index = self->first + slot->index;

    return index < self->stack->len ? self->stack->pdata[index] : NULL;
}

static const SpType *type_of(const SpStackList *self, const SpPlacement *piece)
{
    return sp_catalog_find_type(sp_level_view_catalog(self->view), piece->type);
}

static char *describe(const SpStackList *self, const SpPlacement *piece)
{
    SpProperties properties = sp_placement_properties(piece, type_of(self, piece));

    return g_strdup_printf(_("density %d · %s"), (int)properties.density,
                           sp_heading_names[properties.dir]);
}

/* Two lines, the second dimmed. */
static void draw_text(GtkWidget *area, cairo_t *cairo, int left, const char *first,
                      const char *second)
{
    g_autofree char *markup =
        g_markup_printf_escaped("%s\n<span alpha='65%%'>%s</span>", first, second);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area, NULL);
    int height = 0;

    pango_layout_set_markup(layout, markup, -1);
    pango_layout_set_width(layout, MAX(1, gtk_widget_get_width(area) - left) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size(layout, NULL, &height);

    int top = (gtk_widget_get_height(area) - height) / 2;
    sp_pixels_use_text_color(cairo, area);
    cairo_move_to(cairo, left, top);
    pango_cairo_show_layout(cairo, layout);
}

static void draw_slot(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const SpStackList *self = ((const Slot *)data)->list;
    const SpPlacement *piece = piece_of(data);
    if (piece == NULL)
        return;

    const SpType *type = type_of(self, piece);
    g_autofree char *details = describe(self, piece);
    if (type != NULL) {
        g_autoptr(SpSurface) picture = sp_paint_type_picture(
            self->context->images, sp_level_view_catalog(self->view), type, NULL);
        sp_pixels_draw_fitted(cairo, picture, sp_pixels_whole(picture),
                              (SpBox){ 0, 0, PICTURE_SIDE, height });
    }
    if (type != NULL && width < PICTURE_SIDE + GAP + LEAST_TEXT_WIDTH)
        return;
    draw_text(GTK_WIDGET(area), cairo, PICTURE_SIDE + GAP,
              type != NULL && type->builtin ? strchr(piece->type, '.') + 1 : piece->type, details);
}

static void draw_title(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const SpStackList *self = data;
    g_autofree char *cell = g_strdup_printf("%d, %d", self->cell.x, self->cell.y);

    draw_text(GTK_WIDGET(area), cairo, GAP, _("Stack"), self->stack->len > 0 ? cell : _("empty"));
}

static void draw_more(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const SpStackList *self = data;
    g_autofree char *page =
        g_strdup_printf("%u/%u", self->first / SLOTS + 1, (self->stack->len + SLOTS - 1) / SLOTS);

    if (self->stack->len > SLOTS)
        draw_text(GTK_WIDGET(area), cairo, 0, "→", page);
}

static void show_slots(SpStackList *self)
{
    for (const Slot *slot = self->slots; slot < self->slots + SLOTS; slot++) {
        const SpPlacement *piece = piece_of(slot);
        g_autofree char *details = piece != NULL ? describe(self, piece) : NULL;
        g_autofree char *name =
            g_strdup_printf(_("%u in the stack: %s"), self->first + slot->index + 1,
                            piece != NULL ? piece->type : _("nothing"));

        sp_control_name(slot->button, name);
        sp_control_describe(slot->button, details != NULL ? details : "");
        gtk_widget_set_sensitive(slot->button, piece != NULL);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(slot->button),
                                     piece != NULL && sp_level_view_is_selected(self->view, piece));
        gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(slot->button)));
    }
    gtk_widget_set_sensitive(self->more, self->stack->len > SLOTS);
    gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(self->more)));
    gtk_widget_queue_draw(self->title);
}

static void list_cell(SpStackList *self, SpCellPoint cell)
{
    g_ptr_array_unref(self->stack);
    self->stack = sp_pieces_at(self->view, cell);
    self->cell = cell;
}

static void refresh(SpStackList *self)
{
    const GPtrArray *selection = sp_level_view_selection(self->view);
    bool is_board = sp_level_is_board(sp_level_view_file(self->view)->level);
    SpCellPoint before = self->cell;

    gtk_widget_set_visible(GTK_WIDGET(self), is_board);
    g_ptr_array_set_size(self->stack, 0);
    if (!is_board)
        return;
    list_cell(self, self->pointed);
    if (self->stack->len == 0 && selection->len > 0)
        list_cell(self, sp_piece_cell(selection->pdata[0]));
    if (before.x != self->cell.x || before.y != self->cell.y || self->first >= self->stack->len)
        self->first = 0;
    show_slots(self);
}

static void pointer_moved(SpStackList *self, SpCanvas *canvas)
{
    SpCellPoint cell = nowhere;
    SpPoint pointer;

    if (sp_canvas_pointer(canvas, &pointer))
        cell = sp_cells_at(sp_level_view_file(self->view)->level,
                           sp_target_find(self->view, SP_LAYER_OBJECTS), pointer);
    if (cell.x == self->pointed.x && cell.y == self->pointed.y)
        return;
    self->pointed = cell;
    refresh(self);
}

static void view_changed(SpLevelView *view, void *data)
{
    refresh(data);
}

static void document_changed(const SpChange *change, void *data)
{
    SpStackList *self = data;

    if (change->file == sp_level_view_file(self->view) || sp_change_stales_catalog(change))
        refresh(self);
}

static void choose(const Slot *slot)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();

    if (piece_of(slot) == NULL)
        return;
    g_ptr_array_add(one, piece_of(slot));
    sp_level_view_select(slot->list->view, one);
    show_slots(slot->list);
}

static void turn_page(SpStackList *self)
{
    self->first = self->first + SLOTS < self->stack->len ? self->first + SLOTS : 0;
    show_slots(self);
}

static GtkWidget *new_area(GtkDrawingAreaDrawFunc draw, void *data, int width)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                   PICTURE_SIDE, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, NULL);
    return area;
}

static GtkWidget *add_button(SpStackList *self, GType type, GtkWidget *face)
{
    /* The keys stay with the canvas, so that Delete and the arrows act on what was clicked. */
    GtkWidget *button =
        g_object_new(type, "child", face, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    gtk_box_append(GTK_BOX(self), button);
    return button;
}

static void dispose(GObject *object)
{
    SpStackList *self = SP_STACK_LIST(object);

    if (self->context != NULL) {
        sp_level_view_unwatch(self->view, view_changed, self);
        sp_document_unwatch(self->context->document, document_changed, self);
    }
    if (self->canvas != NULL)
        g_signal_handlers_disconnect_by_data(self->canvas, self);
    g_clear_weak_pointer(&self->canvas);
    G_OBJECT_CLASS(sp_stack_list_parent_class)->dispose(object);
    g_clear_pointer(&self->stack, g_ptr_array_unref);
    g_clear_pointer(&self->view, sp_level_view_unref);
    g_clear_pointer(&self->context, sp_context_unref);
}

static void sp_stack_list_class_init(SpStackListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sp_stack_list_init(SpStackList *self)
{
    self->stack = g_ptr_array_new();
    self->pointed = nowhere;
    self->title = new_area(draw_title, self, TITLE_WIDTH);
    gtk_box_append(GTK_BOX(self), self->title);
    for (guint i = 0; i < SLOTS; i++) {
        Slot *slot = &self->slots[i];

        *slot = (Slot){ self, i,
                        add_button(self, GTK_TYPE_TOGGLE_BUTTON, new_area(draw_slot, slot, 0)) };
        gtk_widget_set_hexpand(slot->button, TRUE);
        g_signal_connect_swapped(slot->button, "clicked", G_CALLBACK(choose), slot);
    }
    self->more = add_button(self, GTK_TYPE_BUTTON, new_area(draw_more, self, MORE_WIDTH));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(turn_page), self);
    sp_control_name(self->more, _("More of the stack"));
    sp_control_name(GTK_WIDGET(self), _("Stack"));
    gtk_widget_add_css_class(GTK_WIDGET(self), "stack-list");
}

GtkWidget *sp_stack_list_new(SpContext *context, SpCanvas *canvas)
{
    SpStackList *self = g_object_new(SP_TYPE_STACK_LIST, NULL);

    self->context = sp_context_ref(context);
    self->view = sp_level_view_ref(sp_canvas_view(canvas));
    g_set_weak_pointer(&self->canvas, canvas);
    g_signal_connect_swapped(canvas, "moved", G_CALLBACK(pointer_moved), self);
    sp_level_view_watch(self->view, view_changed, self);
    sp_document_watch(context->document, document_changed, self);
    refresh(self);
    return GTK_WIDGET(self);
}
