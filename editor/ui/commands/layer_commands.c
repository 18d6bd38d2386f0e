/* Adding layers, changing the current one, and how the canvas shows them. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/levels/layer_steps.h"

static bool has_layer(SpWindow *window)
{
    return sp_window_has_level(window) && sp_level_view_layer(sp_window_level_view(window)) != NULL;
}

static bool can_raise(SpWindow *window)
{
    return has_layer(window) && sp_layers_can_shift(sp_window_level_view(window), 1);
}

static bool can_lower(SpWindow *window)
{
    return has_layer(window) && sp_layers_can_shift(sp_window_level_view(window), -1);
}

static bool can_ungroup(SpWindow *window)
{
    return has_layer(window) && sp_layers_can_ungroup(sp_window_level_view(window));
}

static bool can_merge(SpWindow *window)
{
    return has_layer(window) && sp_layers_can_merge_down(sp_window_level_view(window));
}

/* Takes back any gesture, which may have added the current layer, and only then asks whether the
 * command is still possible. NULL if it is not. */
static SpLevelView *view_if(SpWindow *window, bool (*is_possible)(SpWindow *window))
{
    sp_document_cancel(sp_window_context(window)->document);
    return is_possible(window) ? sp_window_level_view(window) : NULL;
}

static void show_settings(SpWindow *window, GVariant *unused)
{
    sp_layers_pane_show_settings(sp_workspace_show_layers(sp_window_workspace(window)));
}

static void rename_layer(SpWindow *window, GVariant *unused)
{
    sp_layers_pane_start_renaming(sp_workspace_show_layers(sp_window_workspace(window)));
}

static void add_tile_layer(SpWindow *window, GVariant *unused)
{
    sp_layers_add(sp_window_level_view(window), SP_LAYER_TILES);
}

static void add_object_layer(SpWindow *window, GVariant *unused)
{
    sp_layers_add(sp_window_level_view(window), SP_LAYER_OBJECTS);
}

static void add_image_layer(SpWindow *window, GVariant *unused)
{
    sp_layers_add(sp_window_level_view(window), SP_LAYER_IMAGE);
    show_settings(window, NULL); /* it shows nothing until it has a picture */
}

static void add_group(SpWindow *window, GVariant *unused)
{
    sp_layers_add(sp_window_level_view(window), SP_LAYER_GROUP);
}

static void remove_layer(SpWindow *window, GVariant *unused)
{
    SpLevelView *view = view_if(window, has_layer);

    if (view != NULL)
        sp_document_do(sp_level_view_document(view), _("Remove layer"),
                       sp_edit_remove_layer(sp_level_view_file(view), sp_level_view_layer(view)));
}

static void duplicate_layer(SpWindow *window, GVariant *unused)
{
    if (view_if(window, has_layer) != NULL)
        sp_layers_duplicate(sp_window_level_view(window));
}

static void merge_down(SpWindow *window, GVariant *unused)
{
    if (view_if(window, can_merge) != NULL)
        sp_layers_merge_down(sp_window_level_view(window));
}

static void group_layer(SpWindow *window, GVariant *unused)
{
    if (view_if(window, has_layer) != NULL)
        sp_layers_group(sp_window_level_view(window));
}

static void ungroup_layer(SpWindow *window, GVariant *unused)
{
    if (view_if(window, can_ungroup) != NULL)
        sp_layers_ungroup(sp_window_level_view(window));
}

static void raise_layer(SpWindow *window, GVariant *unused)
{
    if (view_if(window, can_raise) != NULL)
        sp_layers_shift(sp_window_level_view(window), 1);
}

static void lower_layer(SpWindow *window, GVariant *unused)
{
    if (view_if(window, can_lower) != NULL)
        sp_layers_shift(sp_window_level_view(window), -1);
}

static void toggle(SpWindow *window, const char *flag)
{
    SpLevelView *view = view_if(window, has_layer);

    if (view != NULL)
        sp_layers_toggle(view, sp_level_view_layer(view), flag);
}

static void hide_layer(SpWindow *window, GVariant *unused)
{
    toggle(window, "hidden");
}

static void lock_layer(SpWindow *window, GVariant *unused)
{
    toggle(window, "locked");
}

static void hide_others(SpWindow *window, GVariant *unused)
{
    if (view_if(window, has_layer) != NULL)
        sp_layers_isolate(sp_window_level_view(window), "hidden");
}

static void lock_others(SpWindow *window, GVariant *unused)
{
    if (view_if(window, has_layer) != NULL)
        sp_layers_isolate(sp_window_level_view(window), "locked");
}

static void choose_above(SpWindow *window, GVariant *unused)
{
    sp_layers_choose_next(sp_window_level_view(window), 1);
}

static void choose_below(SpWindow *window, GVariant *unused)
{
    sp_layers_choose_next(sp_window_level_view(window), -1);
}

static void toggle_dimming(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.dim_other_layers = !options.dim_other_layers;
    sp_toolbox_set_options(sp_window_context(window)->toolbox, options);
}

static GVariant *is_dimming(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_tool_options(window).dim_other_layers);
}

static void toggle_parallax(SpWindow *window, GVariant *unused)
{
    SpToolOptions options = sp_window_tool_options(window);

    options.ignore_parallax = !options.ignore_parallax;
    sp_toolbox_set_options(sp_window_context(window)->toolbox, options);
}

static GVariant *shows_parallax(SpWindow *window)
{
    return g_variant_new_boolean(!sp_window_tool_options(window).ignore_parallax);
}

static const SpCommand commands[] = {
    { "add-tile-layer", N_("Add a tile layer"), NULL, add_tile_layer, sp_window_has_level },
    { "add-object-layer", N_("Add an object layer"), NULL, add_object_layer, sp_window_has_level },
    { "add-image-layer", N_("Add an image layer"), NULL, add_image_layer, sp_window_has_level },
    { "add-group-layer", N_("Add a group of layers"), NULL, add_group, sp_window_has_level },
    { "remove-layer", N_("Remove the layer"), NULL, remove_layer, has_layer },
    { "rename-layer", N_("Rename the layer"), "F2", rename_layer, has_layer },
    { "layer-settings", N_("Layer settings"), "<Shift>F2", show_settings, has_layer },
    { "duplicate-layer", N_("Duplicate the layer"), "<Control><Shift>d", duplicate_layer,
      has_layer },
    { "merge-layer-down", N_("Merge the layer down"), NULL, merge_down, can_merge },
    { "group-layer", N_("Put the layer in a new group"), NULL, group_layer, has_layer },
    { "ungroup-layer", N_("Ungroup the layer"), NULL, ungroup_layer, can_ungroup },
    { "raise-layer", N_("Raise the layer"), "<Control><Shift>Up", raise_layer, can_raise,
      .yields_keys = true },
    { "lower-layer", N_("Lower the layer"), "<Control><Shift>Down", lower_layer, can_lower,
      .yields_keys = true },
    { "layer-above", N_("Go to the layer above"), "<Alt>Page_Up", choose_above, has_layer },
    { "layer-below", N_("Go to the layer below"), "<Alt>Page_Down", choose_below, has_layer },
    { "hide-layer", N_("Hide or show the layer"), "<Control>h", hide_layer, has_layer },
    { "lock-layer", N_("Lock or unlock the layer"), "<Control>l", lock_layer, has_layer },
    { "hide-other-layers", N_("Hide or show the other layers"), "<Control><Shift>h", hide_others,
      has_layer },
    { "lock-other-layers", N_("Lock or unlock the other layers"), "<Control><Shift>l", lock_others,
      has_layer },
    { "dim-other-layers", N_("Dim the other layers"), "h", toggle_dimming, sp_window_has_level,
      .yields_keys = true, .state = is_dimming },
    { "preview-parallax", N_("Preview parallax"), NULL, toggle_parallax, sp_window_has_level,
      .state = shows_parallax },
};

const SpCommandGroup sp_layer_commands = { N_("Layers"), commands, G_N_ELEMENTS(commands) };
