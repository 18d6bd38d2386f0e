#include "ui/forms/fields/pad.h"

#include "base/words.h"
#include "model/defs/properties.h"
#include "ui/forms/fields/pad_glyphs.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define LAYER_BITS 8
#define LAYER_COLUMNS 4
#define GLYPH_SIDE 18
#define WATCH_SIDE 12
#define ALL_SIDES SP_SIDE_COUNT /* the index of the button in the middle */
#define LARGEST_SHOWN 99

typedef enum {
    PAD_DIRECTION,
    PAD_HEADINGS,
    PAD_WATCH,
    PAD_LAYERS,
    PAD_SIDES,
    PAD_SHAPES,
    PAD_NONE,
} Kind;

typedef struct {
    SpPad *pad;
    int index; /* a heading, a bit or a side */
    GtkWidget *button;
} Key;

struct _SpPad {
    GtkWidget parent;
    const SpProperty *property;
    Kind kind;
    int64_t value; /* 0 unless it is known */
    bool known;
    Key keys[SP_WATCH_CELLS];
    int key_count;
};

G_DEFINE_FINAL_TYPE(SpPad, sp_pad, GTK_TYPE_WIDGET)

static const char *const heading_words[] = { N_("east"),       N_("north-east"), N_("north"),
                                             N_("north-west"), N_("west"),       N_("south-west"),
                                             N_("south"),      N_("south-east") };

static Kind kind_of(const SpProperty *property)
{
    switch (property->type) {
    case SP_VALUE_HEADINGS:
        return PAD_HEADINGS;
    case SP_VALUE_WATCH:
        return PAD_WATCH;
    case SP_VALUE_SIDES:
        return PAD_SIDES;
    case SP_VALUE_SHAPES:
        return PAD_SHAPES;
    case SP_VALUE_ENUM:
        return property->choices == sp_heading_names ? PAD_DIRECTION : PAD_NONE;
    default:
        return property == sp_table_find(sp_property_table(), "collision_layers") ? PAD_LAYERS
                                                                                  : PAD_NONE;
    }
}

bool sp_pad_suits(const SpProperty *property)
{
    return kind_of(property) != PAD_NONE;
}

static bool has_sides(const SpPad *self)
{
    return self->kind == PAD_SIDES || self->kind == PAD_SHAPES;
}

/* Shapes go round, and numbers stop at their ends. */
static int64_t step_sides(const SpPad *self, int index, int step)
{
    int64_t sides = self->value;

    for (int side = 0; side < SP_SIDE_COUNT; side++) {
        int next = sp_side_value(self->value, side) + step;

        if (index == side || index == ALL_SIDES)
            sides = sp_sides_with(sides, side,
                                  self->kind == PAD_SHAPES ? next & SP_SIDE_ROUND
                                                           : CLAMP(next, 0, SP_MAX_SIDE_VALUE));
    }
    return sides;
}

static void pick(const Key *key, int step)
{
    SpPad *self = key->pad;
    SpValue value = { .choice = key->index };

    if (has_sides(self))
        value.integer = step_sides(self, key->index, step);
    else if (self->kind != PAD_DIRECTION)
        value.integer = self->value ^ (int64_t)1 << key->index;

    g_autofree char *text = sp_value_format(self->property, value);
    g_signal_emit_by_name(self, "picked", text);
}

static void go_on(const Key *key)
{
    pick(key, 1);
}

static void go_back(const Key *key)
{
    pick(key, -1);
}

static gboolean on_key(const Key *key, guint name)
{
    bool back = name == GDK_KEY_minus || name == GDK_KEY_KP_Subtract || name == GDK_KEY_BackSpace;

    if (back)
        go_back(key);
    return back;
}

static void draw_glyph(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Key *key = data;
    const SpPad *self = key->pad;

    sp_pixels_use_text_color(cairo, GTK_WIDGET(area));
    if (has_sides(self) ? key->index == ALL_SIDES
                        : self->kind == PAD_WATCH && key->index == sp_watch_bit((SpSpot){ 0, 0 }))
        sp_glyph_draw_dot(cairo, width);
    else if (self->kind == PAD_SHAPES && self->known)
        sp_glyph_draw_side(cairo, width, 2 * key->index, sp_side_value(self->value, key->index));
    else if (self->kind == PAD_DIRECTION || self->kind == PAD_HEADINGS)
        sp_glyph_draw_arrow(cairo, width, key->index);
}

static GtkWidget *new_face(Key *key)
{
    Kind kind = key->pad->kind;
    int side = kind == PAD_WATCH ? WATCH_SIDE : GLYPH_SIDE;

    if (kind == PAD_LAYERS || (kind == PAD_SIDES && key->index != ALL_SIDES)) {
        g_autofree char *number = g_strdup_printf("%d", key->index);
        return g_object_new(GTK_TYPE_LABEL, "label", number, "width-request", side,
                            "height-request", side, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    }
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_glyph, key, NULL);
    return area;
}

static void let_go_back(Key *key)
{
    GtkGesture *right_click = gtk_gesture_click_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right_click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(right_click, "released", G_CALLBACK(go_back), key);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), key);
    gtk_widget_add_controller(key->button, GTK_EVENT_CONTROLLER(right_click));
    gtk_widget_add_controller(key->button, keys);
}

static void add_key(SpPad *self, SpSpot place, const char *word)
{
    Key *key = &self->keys[self->key_count];
    g_autofree char *name = g_strdup_printf("%s %s", self->property->name, word);
    g_autofree char *tooltip = g_strjoin(
        "\n", name, has_sides(self) ? _("Click for the next; right-click or − goes back") : NULL,
        NULL);

    *key = (Key){ self, self->key_count,
                  has_sides(self) ? gtk_button_new() : gtk_toggle_button_new() };
    self->key_count++;
    gtk_button_set_child(GTK_BUTTON(key->button), new_face(key));
    gtk_widget_set_tooltip_text(key->button, tooltip);
    sp_control_name(key->button, name);
    g_signal_connect_swapped(key->button, "clicked", G_CALLBACK(go_on), key);
    if (has_sides(self))
        let_go_back(key);
    gtk_widget_set_parent(key->button, GTK_WIDGET(self));
    g_object_set(gtk_layout_manager_get_layout_child(
                     gtk_widget_get_layout_manager(GTK_WIDGET(self)), key->button),
                 "column", place.x, "row", place.y, NULL);
}

static void add_keys(SpPad *self)
{
    static const SpSpot middle = { 1, 1 };

    for (int bit = 0; self->kind == PAD_WATCH && bit < SP_WATCH_CELLS; bit++) {
        SpSpot offset = sp_watch_offset(bit);
        g_autofree char *word = g_strdup_printf(_("at %d,%d"), offset.x, offset.y);
        add_key(self, (SpSpot){ offset.x + SP_WATCH_REACH, offset.y + SP_WATCH_REACH }, word);
    }
    for (int bit = 0; self->kind == PAD_LAYERS && bit < LAYER_BITS; bit++) {
        g_autofree char *word = g_strdup_printf(_("bit %d"), bit);
        add_key(self, (SpSpot){ bit % LAYER_COLUMNS, bit / LAYER_COLUMNS }, word);
    }
    if (self->kind == PAD_WATCH || self->kind == PAD_LAYERS)
        return;
    for (int heading = 0; heading < SP_HEADING_COUNT; heading += has_sides(self) ? 2 : 1)
        add_key(self, sp_spot_towards(middle, heading), _(heading_words[heading]));
    if (has_sides(self))
        add_key(self, middle, _("on all sides"));
}

static void show_side(const SpPad *self, const Key *key)
{
    int amount = sp_side_value(self->value, key->index);
    SpValue alike = { .integer = 0 };

    for (int side = 0; side < SP_SIDE_COUNT; side++)
        alike.integer = sp_sides_with(alike.integer, side, amount);

    g_autofree char *text = sp_value_format(self->property, alike);
    sp_control_describe(key->button, self->known ? text : _("Mixed"));
    sp_widget_set_style(key->button, "raised", amount != 0);
    if (self->kind == PAD_SIDES)
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(key->button))),
                           !self->known             ? ""
                           : amount > LARGEST_SHOWN ? "…"
                                                    : text);
}

static void show_toggle(const SpPad *self, const Key *key)
{
    bool on = self->kind == PAD_DIRECTION ? self->value == key->index
                                          : (self->value >> key->index & 1) != 0;

    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(key->button), self->known && on);
    sp_control_describe(key->button, self->known ? "" : _("Mixed"));
}

void sp_pad_show(SpPad *pad, const char *text)
{
    SpValue value;

    pad->known = text != NULL && sp_value_parse(pad->property, text, &value, NULL);
    pad->value = 0;
    if (pad->known)
        pad->value = pad->kind == PAD_DIRECTION ? value.choice : value.integer;
    sp_widget_set_style(GTK_WIDGET(pad), "mixed", !pad->known);
    for (const Key *key = pad->keys; key < pad->keys + pad->key_count; key++) {
        if (!has_sides(pad))
            show_toggle(pad, key);
        else if (key->index != ALL_SIDES)
            show_side(pad, key);
        gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(key->button)));
    }
}

SpPad *sp_pad_new(const SpProperty *property)
{
    SpPad *self = g_object_new(SP_TYPE_PAD, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *name = g_strdup_printf(_("Picture of %s"), property->name);

    self->property = property;
    self->kind = kind_of(property);
    sp_control_name(GTK_WIDGET(self), name);
    add_keys(self);
    return self;
}

static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

    if (tabbing && gtk_widget_get_focus_child(widget) != NULL)
        return FALSE;
    return GTK_WIDGET_CLASS(sp_pad_parent_class)->focus(widget, direction);
}

static void dispose(GObject *object)
{
    SpPad *self = SP_PAD(object);

    while (self->key_count > 0)
        gtk_widget_unparent(self->keys[--self->key_count].button);
    G_OBJECT_CLASS(sp_pad_parent_class)->dispose(object);
}

static void sp_pad_class_init(SpPadClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->focus = move_focus;
    gtk_widget_class_set_layout_manager_type(widget, GTK_TYPE_GRID_LAYOUT);
    gtk_widget_class_set_css_name(widget, "pad");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("picked", SP_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void sp_pad_init(SpPad *self)
{
    g_object_set(gtk_widget_get_layout_manager(GTK_WIDGET(self)), "row-spacing", 1,
                 "column-spacing", 1, NULL);
    sp_control_claim_keys(GTK_WIDGET(self));
}
