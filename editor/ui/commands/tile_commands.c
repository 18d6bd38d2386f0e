/* The options of the tile tools, and flipping and rotating whatever the chosen tool works on. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "tools/objects/transform.h"
#include "tools/tiles/cell_moves.h"
#include "tools/tiles/stamp_slots.h"

static const char *const shape_names[] = {
    [SP_SHAPE_RECTANGLE] = "rectangle",
    [SP_SHAPE_ELLIPSE] = "ellipse",
    [SP_SHAPE_LINE] = "line",
};

static void set_options(SpWindow *window, SpToolOptions options)
{
    sp_toolbox_set_options(sp_window_context(window)->toolbox, options);
}

static void turn(SpWindow *window, SpTurn how)
{
    SpToolbox *toolbox = sp_window_context(window)->toolbox;

    if (sp_toolbox_tool(toolbox)->subject != SP_TOOL_FOR_OBJECTS)
        sp_tiles_turn(toolbox, how);
    else if (how == SP_TURN_FLIP_X || how == SP_TURN_FLIP_Y)
        sp_selection_flip(toolbox, how == SP_TURN_FLIP_X);
    else
        sp_selection_rotate(toolbox, how == SP_TURN_RIGHT ? 1 : -1);
}

static void flip_x(SpWindow *window, GVariant *unused)
{
    turn(window, SP_TURN_FLIP_X);
}

static void flip_y(SpWindow *window, GVariant *unused)
{
    turn(window, SP_TURN_FLIP_Y);
}

static void rotate_right(SpWindow *window, GVariant *unused)
{
    turn(window, SP_TURN_RIGHT);
}

static void rotate_left(SpWindow *window, GVariant *unused)
{
    turn(window, SP_TURN_LEFT);
}

static void toggle_random(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.random = !options.random;
    set_options(window, options);
}

static GVariant *random_state(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).random);
}

static void toggle_shape_hollow(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.shape_hollow = !options.shape_hollow;
    set_options(window, options);
}

static GVariant *shape_hollow_state(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).shape_hollow);
}

static void toggle_wand_everywhere(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.wand_everywhere = !options.wand_everywhere;
    set_options(window, options);
}

static GVariant *wand_everywhere_state(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).wand_everywhere);
}

static void toggle_right_click_erases(SpWindow *window, GVariant *unused)
{
    sp_preferences_toggle(sp_window_preferences(window), SP_PREFERENCE_RIGHT_CLICK_ERASES);
}

static GVariant *right_click_erases_state(SpWindow *window)
{
    return sp_window_preference_state(window, SP_PREFERENCE_RIGHT_CLICK_ERASES);
}

static void choose_shape(SpWindow *window, GVariant *name)
{
    SpToolOptions options = sp_window_tool_options(window);

    for (guint shape = 0; shape < G_N_ELEMENTS(shape_names); shape++) {
        if (g_str_equal(shape_names[shape], g_variant_get_string(name, NULL)))
            options.shape = (SpShape)shape;
    }
    set_options(window, options);
}

static GVariant *shape_state(SpWindow *window)
{
    return g_variant_new_string(shape_names[sp_window_tool_options(window).shape]);
}

static void store_stamp(SpWindow *window, GVariant *digit)
{
    sp_stamp_slot_store(sp_window_context(window)->toolbox, g_variant_get_int32(digit));
}

static void recall_stamp(SpWindow *window, GVariant *digit)
{
    sp_stamp_slot_recall(sp_window_context(window)->toolbox, g_variant_get_int32(digit));
}

static const SpCommandChoice shapes[] = {
    { "rectangle", N_("Paint rectangles") },
    { "ellipse", N_("Paint ellipses") },
    { "line", N_("Paint lines") },
    { NULL },
};

static const SpCommand commands[] = {
    { "flip-x", N_("Flip horizontally"), "x", flip_x, sp_window_has_level, .yields_keys = true },
    { "flip-y", N_("Flip vertically"), "y", flip_y, sp_window_has_level, .yields_keys = true },
    { "rotate-right", N_("Rotate right"), "z", rotate_right, sp_window_has_level,
      .yields_keys = true },
    { "rotate-left", N_("Rotate left"), "<Shift>z", rotate_left, sp_window_has_level,
      .yields_keys = true },
    { "random", N_("Paint random tiles"), "d", toggle_random, sp_window_has_level,
      .yields_keys = true, .state = random_state },
    { "store-stamp", N_("Store the stamp"), "<Control>1...9", store_stamp, sp_window_has_level,
      .yields_keys = true, .parameter_type = "i" },
    { "recall-stamp", N_("Take up a stored stamp"), "1...9", recall_stamp, sp_window_has_level,
      .yields_keys = true, .parameter_type = "i" },
    { "shape", N_("Choose a shape"), NULL, choose_shape, sp_window_has_level, .parameter_type = "s",
      .state = shape_state, .choices = shapes },
    { "shape-hollow", N_("Paint hollow shapes"), NULL, toggle_shape_hollow, sp_window_has_level,
      .state = shape_hollow_state },
    { "wand-everywhere", N_("Select the same tile everywhere"), NULL, toggle_wand_everywhere,
      sp_window_has_level, .state = wand_everywhere_state },
    { "right-click-erases", N_("Right-click erases tiles"), NULL, toggle_right_click_erases,
      sp_window_has_project, .state = right_click_erases_state },
};

const SpCommandGroup sp_tile_commands = { N_("Tiles"), commands, G_N_ELEMENTS(commands) };
