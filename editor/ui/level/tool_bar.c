#include "ui/level/tool_bar.h"

#include "base/words.h"
#include "tools/toolbox.h"
#include "ui/widgets/controls.h"

struct _SpToolBar {
    AdwBin parent;
    GtkBox *tools;
    GtkBox *options;
    GtkMenuButton *zoom;
};

/* A button that shows only beside the tools that it matters to. */
typedef struct {
    const char *tools;  /* their names, separated by spaces */
    const char *action; /* detailed */
    const char *icon, *title;
    const char *key; /* for the tooltip; or NULL */
    bool is_switch;
} Option;

#define TURNING_TOOLS "select stamp fill shape select-tiles wand"

static const Option options[] = {
    { "select place paste", "win.snap", "sp-snap-symbolic", N_("Snap to grid"), N_("Ctrl inverts"),
      true },
    { "select place paste", "win.half-grid", "sp-half-grid-symbolic", N_("Snap by half cells"),
      NULL, true },
    { "select", "win.object-menu", "sp-arrange-symbolic", N_("Arrange objects"),
      N_("right-click") },
    { "shape", "win.shape::rectangle", "sp-shape-rectangle-symbolic", N_("Rectangle"), NULL, true },
    { "shape", "win.shape::ellipse", "sp-shape-ellipse-symbolic", N_("Ellipse"), NULL, true },
    { "shape", "win.shape::line", "sp-shape-line-symbolic", N_("Line"), NULL, true },
    { "shape", "win.shape-hollow", "sp-shape-hollow-symbolic", N_("Hollow"), NULL, true },
    { "stamp fill shape", "win.random", "sp-random-symbolic", N_("Random tiles"), "D", true },
    { "wand", "win.wand-everywhere", "sp-same-tile-symbolic", N_("Same tile everywhere"), NULL,
      true },
    { TURNING_TOOLS, "win.flip-x", "sp-flip-x-symbolic", N_("Flip horizontally"), "X" },
    { TURNING_TOOLS, "win.flip-y", "sp-flip-y-symbolic", N_("Flip vertically"), "Y" },
    { TURNING_TOOLS, "win.rotate-left", "sp-rotate-left-symbolic", N_("Rotate left"), "Shift+Z" },
    { TURNING_TOOLS, "win.rotate-right", "sp-rotate-right-symbolic", N_("Rotate right"), "Z" },
};

G_DEFINE_FINAL_TYPE(SpToolBar, sp_tool_bar, ADW_TYPE_BIN)

static GtkWidget *new_tool_button(const SpToolInfo *tool)
{
    g_autofree char *icon = g_strdup_printf("sp-tool-%s-symbolic", tool->name);
    g_autofree char *tooltip =
        g_strdup_printf("%s (%c)", _(tool->title), g_ascii_toupper(tool->key));
    GtkWidget *button = sp_control_dress(gtk_toggle_button_new(), icon, _(tool->title));

    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
    return button;
}

static GtkWidget *new_option_button(const Option *option)
{
    GtkWidget *button = option->is_switch ? gtk_toggle_button_new() : gtk_button_new();

    sp_control_dress(button, option->icon, _(option->title));
    if (option->key != NULL) {
        g_autofree char *tooltip = g_strdup_printf("%s (%s)", _(option->title), _(option->key));
        gtk_widget_set_tooltip_text(button, tooltip);
    }
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), option->action);
    return button;
}

static void sp_tool_bar_class_init(SpToolBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/level/tool_bar.ui");
    gtk_widget_class_bind_template_child(widget, SpToolBar, tools);
    gtk_widget_class_bind_template_child(widget, SpToolBar, options);
    gtk_widget_class_bind_template_child(widget, SpToolBar, zoom);
}

static void sp_tool_bar_init(SpToolBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; sp_tool_info(i) != NULL; i++)
        gtk_box_append(self->tools, new_tool_button(sp_tool_info(i)));
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
        gtk_box_append(self->options, new_option_button(&options[i]));
    sp_tool_bar_show_options(self, sp_tool_info(0)->name);
}

void sp_tool_bar_show_options(SpToolBar *bar, const char *tool)
{
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(bar->options));

    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_auto(GStrv) tools = g_strsplit(options[i].tools, " ", -1);

        gtk_widget_set_visible(button, g_strv_contains((const char *const *)tools, tool));
        button = gtk_widget_get_next_sibling(button);
    }
}

void sp_tool_bar_show_zoom(SpToolBar *bar, double zoom)
{
    g_autofree char *text = g_strdup_printf("%.0f%%", MAX(zoom * 100, 1));

    if (g_strcmp0(gtk_menu_button_get_label(bar->zoom), text) != 0)
        gtk_menu_button_set_label(bar->zoom, text);
}
