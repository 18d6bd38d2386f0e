/* Reset states, links, and the overlays that show objects' details. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "tools/details/details.h"

#include <string.h>

/* By SpRangeCentre. */
static const char *const range_centres[] = { "none", "pointer", "player" };

static SpToolbox *toolbox_of(SpWindow *window)
{
    return sp_window_context(window)->toolbox;
}

static bool has_selection(SpWindow *window)
{
    return sp_window_has_level(window) &&
           sp_level_view_selection(sp_canvas_view(sp_window_canvas(window)))->len > 0;
}

static void store_reset(SpWindow *window, GVariant *unused)
{
    sp_selection_store_reset(toolbox_of(window));
}

static void clear_reset(SpWindow *window, GVariant *unused)
{
    sp_selection_clear_reset(toolbox_of(window));
}

static void pick_link(SpWindow *window, GVariant *name)
{
    sp_selection_pick_link(toolbox_of(window), g_variant_get_string(name, NULL));
    gtk_widget_grab_focus(GTK_WIDGET(sp_window_canvas(window)));
}

static void follow_link(SpWindow *window, GVariant *parameter)
{
    const char *link = g_variant_get_string(parameter, NULL);
    const char *mark = strrchr(link, '#');
    g_autofree char *name = g_strndup(link, mark != NULL ? (size_t)(mark - link) : 0);
    const SpFile *level =
        sp_project_find_level(sp_context_project(sp_window_context(window)), name);

    if (level != NULL && mark != NULL)
        sp_workspace_open_place(sp_window_workspace(window), level->path, mark + 1);
    else
        sp_window_tell(window, _("That link leads to a level that is not there"));
}

static void toggle_boxes(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.show_boxes = !options.show_boxes;
    sp_toolbox_set_options(toolbox_of(window), options);
}

static GVariant *boxes_shown(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).show_boxes);
}

static void toggle_links(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.show_links = !options.show_links;
    sp_toolbox_set_options(toolbox_of(window), options);
}

static GVariant *links_shown(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).show_links);
}

static void choose_range(SpWindow *window, GVariant *name)
{
    SpToolOptions options = sp_window_tool_options(window);

    for (gsize i = 0; i < G_N_ELEMENTS(range_centres); i++) {
        if (g_str_equal(range_centres[i], g_variant_get_string(name, NULL)))
            options.range_centre = (SpRangeCentre)i;
    }
    sp_toolbox_set_options(toolbox_of(window), options);
}

static void cycle_range(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.range_centre = (options.range_centre + 1) % G_N_ELEMENTS(range_centres);
    sp_toolbox_set_options(toolbox_of(window), options);
}

static GVariant *chosen_range(SpWindow *window)
{
    return g_variant_new_string(range_centres[sp_window_tool_options(window).range_centre]);
}

static const SpCommandChoice ranges[] = {
    { "pointer", N_("Show the screen at the pointer") },
    { "player", N_("Show the screen at the player") },
    { "none", N_("Hide the screen’s frame") },
    { NULL },
};

static const SpCommand commands[] = {
    { "store-reset", N_("Store the reset state"), "<Control>r", store_reset, has_selection },
    { "clear-reset", N_("Clear the reset state"), "<Control><Shift>r", clear_reset, has_selection },
    { "pick-link", N_("Pick the object to link to"), NULL, pick_link, has_selection,
      .parameter_type = "s" },
    { "follow-link", N_("Go to an object of another level"), NULL, follow_link,
      sp_window_has_project, .parameter_type = "s" },
    { "show-boxes", N_("Show boxes and areas"), "<Control>b", toggle_boxes, sp_window_has_level,
      .state = boxes_shown },
    { "show-links", N_("Show all links and paths"), NULL, toggle_links, sp_window_has_level,
      .state = links_shown },
    { "show-range", N_("Show the screen and the activity range"), NULL, choose_range,
      sp_window_has_level, .parameter_type = "s", .state = chosen_range, .choices = ranges },
    { "cycle-range", N_("Show the screen at the pointer, the player or nowhere"), "<Control>k",
      cycle_range, sp_window_has_level },
};

const SpCommandGroup sp_detail_commands = { N_("Object Details"), commands,
                                            G_N_ELEMENTS(commands) };
