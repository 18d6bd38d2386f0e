/* Stacking and lining up the selected objects. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "tools/objects/alignment.h"
#include "tools/objects/picking.h"
#include "tools/objects/stacking.h"

static SpToolbox *toolbox_of(SpWindow *window)
{
    return sp_window_context(window)->toolbox;
}

static guint count_selected(SpWindow *window)
{
    const SpLevelView *view = sp_window_level_view(window);

    return view != NULL ? sp_level_view_selection(view)->len : 0;
}

static bool has_one(SpWindow *window)
{
    return count_selected(window) >= 1;
}

static bool has_two(SpWindow *window)
{
    return count_selected(window) >= 2;
}

static bool has_three(SpWindow *window)
{
    return count_selected(window) >= 3;
}

static void raise_once(SpWindow *window, GVariant *unused)
{
    sp_selection_restack(toolbox_of(window), SP_RESTACK_RAISE);
}

static void lower_once(SpWindow *window, GVariant *unused)
{
    sp_selection_restack(toolbox_of(window), SP_RESTACK_LOWER);
}

static void raise_to_top(SpWindow *window, GVariant *unused)
{
    sp_selection_restack(toolbox_of(window), SP_RESTACK_TO_TOP);
}

static void lower_to_bottom(SpWindow *window, GVariant *unused)
{
    sp_selection_restack(toolbox_of(window), SP_RESTACK_TO_BOTTOM);
}

/* The parameter is an index into sp_level_list_layers. */
static void move_to_layer(SpWindow *window, GVariant *parameter)
{
    guint index = (guint)g_variant_get_int32(parameter);
    g_autoptr(GPtrArray) layers =
        sp_level_list_layers(sp_level_view_file(sp_window_level_view(window))->level);
    SpLayer *layer = index < layers->len ? layers->pdata[index] : NULL;

    if (layer != NULL && layer->kind == SP_LAYER_OBJECTS)
        sp_selection_move_to_layer(toolbox_of(window), layer);
}

static void align_left(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), true, 0);
}

static void align_centres(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), true, 0.5);
}

static void align_right(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), true, 1);
}

static void align_top(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), false, 0);
}

static void align_middles(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), false, 0.5);
}

static void align_bottom(SpWindow *window, GVariant *unused)
{
    sp_selection_align(toolbox_of(window), false, 1);
}

static void distribute_across(SpWindow *window, GVariant *unused)
{
    sp_selection_distribute(toolbox_of(window), true);
}

static void distribute_down(SpWindow *window, GVariant *unused)
{
    sp_selection_distribute(toolbox_of(window), false);
}

static void align_to_grid(SpWindow *window, GVariant *unused)
{
    sp_selection_snap_to_grid(toolbox_of(window));
}

static void toggle_half_grid(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_toolbox_options(toolbox_of(window));

    options.half_grid = !options.half_grid;
    options.snapping |= options.half_grid;
    sp_toolbox_set_options(toolbox_of(window), options);
}

static GVariant *half_grid(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_has_project(window) &&
                                 sp_toolbox_options(toolbox_of(window)).half_grid);
}

static void select_same_type(SpWindow *window, GVariant *unused)
{
    SpLevelView *view = sp_window_level_view(window);

    sp_document_finish_input(sp_level_view_document(view));
    g_autoptr(GPtrArray) kin = sp_pick_same_types(view);
    sp_level_view_select(view, kin);
}

static void open_selected_def(SpWindow *window, GVariant *unused)
{
    const SpPlacement *first = sp_level_view_selection(sp_window_level_view(window))->pdata[0];

    gtk_widget_activate_action(GTK_WIDGET(window), "win.open-def", "s", first->type);
}

static void show_menu(SpWindow *window, GVariant *unused)
{
    sp_canvas_show_menu(sp_window_canvas(window));
}

static const SpCommand commands[] = {
    { "raise", N_("Raise the objects"), "Page_Up", raise_once, has_one, .yields_keys = true },
    { "lower", N_("Lower the objects"), "Page_Down", lower_once, has_one, .yields_keys = true },
    { "raise-to-top", N_("Raise the objects to the top"), "Home", raise_to_top, has_one,
      .yields_keys = true },
    { "lower-to-bottom", N_("Lower the objects to the bottom"), "End", lower_to_bottom, has_one,
      .yields_keys = true },
    { "move-to-layer", N_("Move the objects to a layer"), NULL, move_to_layer, has_one,
      .parameter_type = "i" },
    { "align-left", N_("Align left edges"), NULL, align_left, has_two },
    { "align-centres", N_("Align centres"), NULL, align_centres, has_two },
    { "align-right", N_("Align right edges"), NULL, align_right, has_two },
    { "align-top", N_("Align top edges"), NULL, align_top, has_two },
    { "align-middles", N_("Align middles"), NULL, align_middles, has_two },
    { "align-bottom", N_("Align bottom edges"), NULL, align_bottom, has_two },
    { "distribute-across", N_("Space evenly across"), NULL, distribute_across, has_three },
    { "distribute-down", N_("Space evenly down"), NULL, distribute_down, has_three },
    { "align-to-grid", N_("Align to the grid"), NULL, align_to_grid, has_one },
    { "half-grid", N_("Snap by half cells"), NULL, toggle_half_grid, sp_window_has_level,
      .state = half_grid },
    { "select-same-type", N_("Select all objects of this type"), NULL, select_same_type, has_one },
    { "open-selected-def", N_("Open the selected object’s Def"), NULL, open_selected_def, has_one },
    { "object-menu", N_("Show the object menu"), NULL, show_menu, sp_window_has_level },
};

const SpCommandGroup sp_arrange_commands = { N_("Arranging objects"), commands,
                                             G_N_ELEMENTS(commands) };
