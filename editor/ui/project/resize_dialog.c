#include "ui/project/resize_dialog.h"

#include "base/words.h"
#include "document/levels/level_size.h"
#include "ui/minimap/overview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/prompt.h"

#include <math.h>

#define PREVIEW_HEIGHT 170
#define PREVIEW_MARGIN 3
#define ANCHORS 9

typedef enum {
    WIDTH,
    HEIGHT,
    SHIFT_X,
    SHIFT_Y,
    FIELDS
} Field;

typedef struct {
    SpContext *context;
    SpFile *file;
    SpOverview overview;
    GtkSpinButton *fields[FIELDS];
    GtkToggleButton *anchors[ANCHORS]; /* by rows */
    GtkWidget *preview;
    GtkWidget *remove;
} Form;

static void free_form(void *data)
{
    sp_overview_clear(&((Form *)data)->overview);
    g_free(data);
}

static int value(const Form *form, Field field)
{
    return gtk_spin_button_get_value_as_int(form->fields[field]);
}

static SpRectangle bounds(const Form *form)
{
    return (SpRectangle){ -value(form, SHIFT_X), -value(form, SHIFT_Y), value(form, WIDTH),
                          value(form, HEIGHT) };
}

static void trace(cairo_t *cairo, SpBox box)
{
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    Form *form = data;
    SpBox before = sp_overview_level_box(form->file);
    SpBox after = sp_level_size_in_pixels(form->file->level, bounds(form));
    double left = fmin(0, after.left);
    double top = fmin(0, after.top);
    SpBox both = { left, top, fmax(before.width, sp_box_right(after)) - left,
                   fmax(before.height, sp_box_bottom(after)) - top };
    SpOverviewFit fit =
        sp_overview_fit(both, width - 2 * PREVIEW_MARGIN, height - 2 * PREVIEW_MARGIN);
    SpBox kept = sp_overview_to_widget(fit, after);

    cairo_translate(cairo, PREVIEW_MARGIN, PREVIEW_MARGIN);
    sp_pixels_draw_checkers(cairo, kept);
    sp_overview_draw(&form->overview, form->context, form->file, cairo, fit);

    /* What is cut off is shaded red. */
    trace(cairo, sp_overview_to_widget(fit, before));
    cairo_save(cairo);
    cairo_clip_preserve(cairo);
    trace(cairo, kept);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba(cairo, 0.35, 0, 0, 0.65);
    cairo_fill(cairo);
    cairo_restore(cairo);
    sp_pixels_draw_mark(cairo, sp_box_grown(kept, 1), SP_MARK_BLUE, 0);
}

static void show_outcome(Form *form)
{
    g_autoptr(GPtrArray) cut_off =
        sp_level_size_cut_off(form->context->document, form->file, bounds(form));
    g_autofree char *label =
        cut_off->len > 1
            ? g_strdup_printf(P_("Remove the %u object that is cut off",
                                 "Remove the %u objects that are cut off", cut_off->len),
                              cut_off->len)
            : g_strdup(cut_off->len == 1 ? _("Remove the object that is cut off")
                                         : _("Remove objects that are cut off"));

    gtk_check_button_set_label(GTK_CHECK_BUTTON(form->remove), label);
    gtk_widget_set_sensitive(form->remove, cut_off->len > 0);
    gtk_widget_queue_draw(form->preview);
}

static void follow_anchor(Form *form)
{
    const SpLevelSettings *now = &form->file->level->settings;

    for (int i = 0; i < ANCHORS; i++) {
        if (!gtk_toggle_button_get_active(form->anchors[i]))
            continue;
        int x = (value(form, WIDTH) - (int)now->width) * (i % 3) / 2;
        int y = (value(form, HEIGHT) - (int)now->height) * (i / 3) / 2;
        gtk_spin_button_set_value(form->fields[SHIFT_X], x);
        gtk_spin_button_set_value(form->fields[SHIFT_Y], y);
    }
    show_outcome(form);
}

static void add_fields(Form *form, GtkGrid *grid)
{
    const char *const titles[] = { _("Width"), _("Height"), _("Shift right"), _("Shift down") };
    const SpLevelSettings *now = &form->file->level->settings;

    for (Field field = WIDTH; field < FIELDS; field++) {
        bool is_side = field <= HEIGHT;
        GtkWidget *spin =
            gtk_spin_button_new_with_range(is_side ? 1 : -SP_MAX_GRID_SIDE, SP_MAX_GRID_SIDE, 1);

        form->fields[field] = GTK_SPIN_BUTTON(spin);
        gtk_spin_button_set_value(
            form->fields[field], is_side ? (double)(field == WIDTH ? now->width : now->height) : 0);
        g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activates-default", TRUE,
                     NULL);
        sp_control_name(spin, titles[field]);
        gtk_grid_attach(grid, sp_control_new_row_label(titles[field]), 0, (int)field, 1, 1);
        gtk_grid_attach(grid, spin, 1, (int)field, 1, 1);
        g_signal_connect_swapped(spin, "value-changed",
                                 is_side ? G_CALLBACK(follow_anchor) : G_CALLBACK(show_outcome),
                                 form);
    }
}

static GtkWidget *new_anchors(Form *form)
{
    const char *const names[ANCHORS][2] = {
        { "↖", _("Keep the top left") },     { "↑", _("Keep the top") },
        { "↗", _("Keep the top right") },    { "←", _("Keep the left") },
        { "•", _("Keep the middle") },       { "→", _("Keep the right") },
        { "↙", _("Keep the bottom left") },  { "↓", _("Keep the bottom") },
        { "↘", _("Keep the bottom right") },
    };
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "valign",
                                 GTK_ALIGN_CENTER, "margin-start", 12, NULL);

    for (int i = 0; i < ANCHORS; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                                         gtk_label_new(names[i][0]), "tooltip-text", names[i][1],
                                         "active", i == 0, "group", form->anchors[0], NULL);

        form->anchors[i] = GTK_TOGGLE_BUTTON(button);
        sp_control_name(button, names[i][1]);
        gtk_widget_add_css_class(button, "anchor");
        gtk_grid_attach(grid, button, i % 3, i / 3, 1, 1);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(follow_anchor), form);
    }
    return GTK_WIDGET(grid);
}

static bool resize(SpPrompt *prompt, void *data, GError **error)
{
    Form *form = data;

    for (Field field = WIDTH; field < FIELDS; field++)
        gtk_spin_button_update(form->fields[field]);
    sp_level_size_set(form->context->document, form->file, _("Resize level"), bounds(form),
                      gtk_check_button_get_active(GTK_CHECK_BUTTON(form->remove)));
    return true;
}

void sp_resize_dialog_present(GtkWindow *parent, SpContext *context, SpFile *file)
{
    Form *form = g_new(Form, 1);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    g_autofree char *help =
        g_strdup_printf(_("“%s” is now %d × %d tiles."), file->name,
                        (int)file->level->settings.width, (int)file->level->settings.height);
    SpPrompt *prompt = sp_prompt_new(parent, _("Resize Level"), _("Resize"), help, resize, form);

    *form = (Form){ context, file };
    g_object_set_data_full(G_OBJECT(prompt), "sp-form", form, free_form);
    form->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    form->remove = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", TRUE, NULL);
    sp_control_name(form->preview, _("Preview"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(form->preview), draw_preview, form, NULL);
    add_fields(form, grid);
    gtk_grid_attach(grid, new_anchors(form), 2, 0, 1, FIELDS);
    sp_prompt_add_widget(prompt, GTK_WIDGET(grid));
    sp_prompt_add_widget(prompt, form->preview);
    sp_prompt_add_widget(prompt, form->remove);
    show_outcome(form);
    gtk_widget_grab_focus(GTK_WIDGET(form->fields[WIDTH]));
    gtk_window_present(GTK_WINDOW(prompt));
}
