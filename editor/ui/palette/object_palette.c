#include "ui/palette/object_palette.h"

#include "base/words.h"
#include "document/word_filter.h"
#include "media/paint_level.h"
#include "tools/tiles/pieces.h"
#include "ui/defs/image_drop.h"
#include "ui/palette/object_groups.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/stand_in.h"

#define PICTURE_SIDE 36
#define HEIGHT_PER_ENTRY 32 /* roughly, with two side by side */
#define DRAG_LABEL_DISTANCE 20
#define BUILTIN_PREFIX "builtin."
#define ZERO_WIDTH_SPACE "\u200b"

/* Some of a group's matches. Owned by their box. */
typedef struct {
    SpObjectPalette *palette;
    const SpObjectGroup *group;
    guint first, end;
} Batch;

/* Owned by its button. */
typedef struct {
    SpObjectPalette *palette;
    const char *id;
    GtkWidget *button, *picture_area;
    SpSurface *picture; /* made when it is first drawn */
} Entry;

struct _SpObjectPalette {
    AdwBin parent;
    GtkEditable *search;
    GtkBox *body;
    GPtrArray *groups; /* of SpObjectGroup */
    GtkWidget *no_match;
    SpContext *context;
    const SpCatalog *catalog;
    bool for_board;
    GPtrArray *entries; /* that have been made so far */
};

G_DEFINE_FINAL_TYPE(SpObjectPalette, sp_object_palette, ADW_TYPE_BIN)

static void free_entry(void *data)
{
    Entry *entry = data;

    g_clear_pointer(&entry->picture, sp_surface_free);
    g_free(entry);
}

static const SpType *type_of(const SpObjectPalette *self, const char *id)
{
    return sp_catalog_find_type(self->catalog, id);
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    Entry *entry = data;

    if (entry->picture == NULL)
        entry->picture =
            sp_paint_type_picture(entry->palette->context->images, entry->palette->catalog,
                                  type_of(entry->palette, entry->id), NULL);
    sp_pixels_draw_fitted(cairo, entry->picture, sp_pixels_whole(entry->picture),
                          (SpBox){ 0, 0, width, height });
}

static void arm(SpObjectPalette *self, const char *id)
{
    sp_toolbox_arm_type(self->context->toolbox, id);
    sp_object_palette_mark_armed(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", NULL);
}

static void choose(Entry *entry)
{
    arm(entry->palette, entry->id);
}

static void open_def(void *data)
{
    const Entry *entry = data;

    gtk_widget_activate_action(GTK_WIDGET(entry->palette), "win.open-def", "s", entry->id);
}

/* The canvas shows the place tool's preview, so the drag itself carries only the name. */
static void begin_drag(Entry *entry, GdkDrag *drag)
{
    GtkWidget *label = gtk_label_new(entry->id);

    gtk_widget_add_css_class(label, "osd");
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), label);
    gdk_drag_set_hotspot(drag, -DRAG_LABEL_DISTANCE, -DRAG_LABEL_DISTANCE);
    choose(entry);
    sp_toolbox_set_tool(entry->palette->context->toolbox, "place");
}

static void make_draggable(Entry *entry)
{
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GtkStringObject) id = gtk_string_object_new(entry->id);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, id);

    gtk_drag_source_set_content(source, content);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(begin_drag), entry);
    gtk_widget_add_controller(entry->button, GTK_EVENT_CONTROLLER(source));
}

/* A long name takes two lines, and breaks between its words. */
static GtkWidget *new_caption(const char *id)
{
    g_autoptr(GString) name =
        g_string_new(id + (g_str_has_prefix(id, BUILTIN_PREFIX) ? strlen(BUILTIN_PREFIX) : 0));

    g_string_replace(name, "_", "_" ZERO_WIDTH_SPACE, 0);
    g_string_replace(name, ".", "." ZERO_WIDTH_SPACE, 0);
    return g_object_new(GTK_TYPE_LABEL, "label", name->str, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "lines", 2, "justify", GTK_JUSTIFY_CENTER,
                        "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 11, "max-width-chars", 11,
                        NULL);
}

static GtkWidget *new_face(Entry *entry)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIDE,
                                      "content-height", PICTURE_SIDE, NULL);
    GtkWidget *label = new_caption(entry->id);

    entry->picture_area = picture;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, entry, NULL);
    gtk_widget_add_css_class(picture, "type-picture");
    gtk_widget_add_css_class(label, "caption");
    gtk_box_append(GTK_BOX(face), picture);
    gtk_box_append(GTK_BOX(face), label);
    return face;
}

static void add_entry(SpObjectPalette *self, GtkFlowBox *flow, const SpType *type)
{
    Entry *entry = g_new0(Entry, 1);
    g_autofree char *tooltip =
        g_strconcat(type->id, *type->help != '\0' ? "\n" : "", _(type->help), NULL);

    *entry = (Entry){ self, type->id, gtk_toggle_button_new() };
    g_object_set_data_full(G_OBJECT(entry->button), "sp-entry", entry, free_entry);
    gtk_button_set_child(GTK_BUTTON(entry->button), new_face(entry));
    gtk_widget_add_css_class(entry->button, "flat");
    gtk_widget_set_focus_on_click(entry->button, FALSE);
    gtk_widget_set_tooltip_text(entry->button, tooltip);
    sp_control_name(entry->button, type->id);
    g_signal_connect_swapped(entry->button, "clicked", G_CALLBACK(choose), entry);
    sp_context_menu_attach_deed(entry->button, open_def, entry);

    make_draggable(entry);

    gtk_flow_box_append(flow, entry->button);
    gtk_widget_set_focusable(gtk_widget_get_parent(entry->button), FALSE);
    g_ptr_array_add(self->entries, entry);
}

static void fill_batch(GtkBox *box, void *data)
{
    const Batch *batch = data;
    const SpObjectGroup *group = batch->group;
    g_autofree char *title = sp_object_group_title(group);
    GtkFlowBox *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "min-children-per-line", 2, "max-children-per-line", 16, NULL);

    if (batch->first == 0) {
        GtkWidget *heading = sp_control_new_row_label(title);

        gtk_widget_add_css_class(heading, "group-heading");
        gtk_box_append(box, heading);
    }
    sp_control_name(GTK_WIDGET(flow), title);
    gtk_box_append(box, GTK_WIDGET(flow));
    for (guint i = batch->first; i < batch->end; i++)
        add_entry(batch->palette, flow, type_of(batch->palette, group->matches->pdata[i]));
    sp_object_palette_mark_armed(batch->palette);
}

static void add_stand_ins(SpObjectPalette *self, const SpObjectGroup *group)
{
    for (guint first = 0; first < group->matches->len; first += SP_ITEMS_PER_STAND_IN) {
        Batch *batch = g_new(Batch, 1);

        *batch =
            (Batch){ self, group, first, MIN(first + SP_ITEMS_PER_STAND_IN, group->matches->len) };
        GtkWidget *box =
            sp_stand_in_new((int)(batch->end - first + 1) * HEIGHT_PER_ENTRY, fill_batch, batch);
        g_object_set_data_full(G_OBJECT(box), "sp-batch", batch, g_free);
        gtk_box_append(self->body, box);
    }
}

/* Lists the Defs that pass the search. */
static void filter(SpObjectPalette *self)
{
    g_auto(GStrv) words = sp_word_filter_new(gtk_editable_get_text(self->search));
    GtkWidget *old;
    guint count = 0;

    g_ptr_array_set_size(self->entries, 0);
    while ((old = gtk_widget_get_next_sibling(self->no_match)) != NULL)
        gtk_box_remove(self->body, old);
    for (guint i = 0; i < self->groups->len; i++)
        count += sp_object_group_match(self->groups->pdata[i], self->catalog, words);
    for (guint i = 0; i < self->groups->len; i++) {
        const SpObjectGroup *group = self->groups->pdata[i];

        if (count > SP_MOST_ITEMS_AT_ONCE)
            add_stand_ins(self, group);
        else if (group->matches->len > 0)
            fill_batch(self->body, &(Batch){ self, group, 0, group->matches->len });
    }
    gtk_widget_set_visible(self->no_match, count == 0);
}

/* One that has the words in its id wins over one that has them only in its help. */
static void choose_first_match(SpObjectPalette *self)
{
    g_auto(GStrv) words = sp_word_filter_new(gtk_editable_get_text(self->search));
    const char *first = NULL;

    for (guint i = 0; i < self->groups->len; i++) {
        const GPtrArray *matches = ((const SpObjectGroup *)self->groups->pdata[i])->matches;

        for (guint j = 0; j < matches->len; j++) {
            if (sp_word_filter_passes(words, matches->pdata[j])) {
                arm(self, matches->pdata[j]);
                return;
            }
            if (first == NULL)
                first = matches->pdata[j];
        }
    }
    if (first != NULL)
        arm(self, first);
}

static void clear_search(SpObjectPalette *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-level", NULL);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SP_OBJECT_PALETTE(object)->entries);
    g_ptr_array_unref(SP_OBJECT_PALETTE(object)->groups);
    G_OBJECT_CLASS(sp_object_palette_parent_class)->finalize(object);
}

static void sp_object_palette_class_init(SpObjectPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/palette/object_palette.ui");
    gtk_widget_class_bind_template_child(widget, SpObjectPalette, search);
    gtk_widget_class_bind_template_child(widget, SpObjectPalette, body);
    gtk_widget_class_bind_template_callback(widget, filter);
    gtk_widget_class_bind_template_callback(widget, choose_first_match);
    gtk_widget_class_bind_template_callback(widget, clear_search);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_object_palette_init(SpObjectPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->entries = g_ptr_array_new();
    self->groups = g_ptr_array_new();
    self->no_match = sp_control_new_hint(_("No object matches. Try a shorter search."));
    gtk_box_append(self->body, self->no_match);
}

GtkWidget *sp_object_palette_new(SpContext *context)
{
    SpObjectPalette *self = g_object_new(SP_TYPE_OBJECT_PALETTE, NULL);

    self->context = context;
    sp_def_image_drop_attach(GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

void sp_object_palette_show(SpObjectPalette *palette, const SpCatalog *catalog, bool for_board)
{
    bool is_same = palette->catalog != NULL && for_board == palette->for_board &&
                   sp_object_groups_are_alike(palette->catalog, catalog);

    palette->catalog = catalog;
    palette->for_board = for_board;
    if (!is_same) {
        g_ptr_array_unref(palette->groups);
        palette->groups =
            sp_object_groups_list(sp_context_project(palette->context), catalog, for_board);
        filter(palette);
    }
    for (guint i = 0; i < palette->entries->len; i++) {
        Entry *entry = palette->entries->pdata[i];

        g_clear_pointer(&entry->picture, sp_surface_free);
        gtk_widget_queue_draw(entry->picture_area);
    }
}

void sp_object_palette_mark_armed(SpObjectPalette *palette)
{
    const SpToolbox *toolbox = palette->context->toolbox;
    const SpToolInfo *tool = sp_toolbox_tool(toolbox);
    bool placing = g_str_equal(tool->name, "place") ||
                   (tool->subject == SP_TOOL_FOR_STAMP && sp_pieces_brush(toolbox) != NULL);

    for (guint i = 0; i < palette->entries->len; i++) {
        const Entry *entry = palette->entries->pdata[i];

        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(entry->button),
                                     placing &&
                                         g_strcmp0(entry->id, sp_toolbox_type(toolbox)) == 0);
    }
}
