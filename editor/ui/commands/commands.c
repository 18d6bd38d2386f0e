#include "ui/commands/commands.h"

#include "playtest/playtest.h"
#include "ui/widgets/controls.h"

#define DIGITS "1...9" /* a range, as GtkShortcutLabel writes one */

const SpCommandGroup *sp_command_group(guint index)
{
    static const SpCommandGroup *const groups[] = {
        &sp_application_commands, &sp_focus_commands,   &sp_project_commands, &sp_play_commands,
        &sp_trail_commands,       &sp_replay_commands,  &sp_keep_commands,    &sp_solve_commands,
        &sp_edit_commands,        &sp_arrange_commands, &sp_reuse_commands,   &sp_tile_commands,
        &sp_detail_commands,      &sp_view_commands,    &sp_find_commands,    &sp_layer_commands,
        &sp_level_commands,       &sp_def_commands,     &sp_tileset_commands, &sp_font_commands,
        &sp_code_commands,
    };

    return index < G_N_ELEMENTS(groups) ? groups[index] : NULL;
}

bool sp_window_has_project(SpWindow *window)
{
    return sp_window_workspace(window) != NULL;
}

bool sp_window_has_level(SpWindow *window)
{
    return sp_window_canvas(window) != NULL;
}

bool sp_window_has_cells(SpWindow *window)
{
    return sp_window_has_level(window) && sp_level_view_cells(sp_window_level_view(window)) != NULL;
}

bool sp_window_has_run(SpWindow *window)
{
    return sp_window_has_project(window) &&
           sp_playtest_is_running(sp_window_context(window)->playtest);
}

SpFile *sp_window_current_file(SpWindow *window)
{
    SpWorkspace *workspace = sp_window_workspace(window);
    const char *path =
        workspace != NULL ? sp_tabs_current_path(sp_workspace_tabs(workspace)) : NULL;

    return path != NULL ? sp_project_find_path(sp_context_project(sp_window_context(window)), path)
                        : NULL;
}

SpToolOptions sp_window_tool_options(SpWindow *window)
{
    return sp_window_has_project(window) ? sp_toolbox_options(sp_window_context(window)->toolbox)
                                         : SP_DEFAULT_TOOL_OPTIONS;
}

GVariant *sp_window_preference_state(SpWindow *window, const char *name)
{
    return g_variant_new_boolean(sp_preferences_is_on(sp_window_preferences(window), name));
}

char *sp_command_key_label(const char *accelerator)
{
    bool is_range = g_str_has_suffix(accelerator, DIGITS);
    g_autofree char *first =
        g_strndup(accelerator, strlen(accelerator) - (is_range ? strlen(DIGITS) - 1 : 0));
    guint key = 0;
    GdkModifierType modifiers = 0;

    gtk_accelerator_parse(first, &key, &modifiers);
    g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
    return g_strconcat(label, is_range ? "…9" : "", NULL);
}

static void activate(GSimpleAction *action, GVariant *parameter, SpWindow *window)
{
    const SpCommand *command = g_object_get_data(G_OBJECT(action), "sp-command");

    command->run(window, parameter);
}

/* A list or a slider that has the focus moves by these keys. */
static bool is_paging_in_control(GtkWidget *window, const char *key)
{
    static const char *const paging[] = { "Home", "End", "Page_Up", "Page_Down", NULL };
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));

    return focus != NULL && !SP_IS_CANVAS(focus) && g_strv_contains(paging, key);
}

/* `arguments` is an action's detailed name. `key` is the accelerator. */
static gboolean press_yielding_key(GtkWidget *window, GVariant *arguments, void *key)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_action_parse_detailed_name(g_variant_get_string(arguments, NULL), &name, &target, NULL);
    if (!sp_control_keys_are_free(window) || is_paging_in_control(window, key) ||
        !g_action_group_get_action_enabled(G_ACTION_GROUP(window), name))
        return GDK_EVENT_PROPAGATE;
    g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
    return GDK_EVENT_STOP;
}

/* Not an application accelerator, which would steal the key from text fields. */
static void add_yielding_key(GtkEventController *keys, const char *key, const char *detailed_name)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new_with_arguments(
            gtk_shortcut_trigger_parse_string(key),
            gtk_callback_action_new(press_yielding_key, g_strdup(key), g_free), "s",
            detailed_name));
}

static gboolean press_idle_key(GtkWidget *window, GVariant *unused, void *data)
{
    const SpCommand *command = data;
    SpWorkspace *workspace = sp_window_workspace(SP_WINDOW(window));

    if ((workspace != NULL && sp_play_pane_is_running(sp_workspace_play_pane(workspace))) ||
        (command->yields_keys && !sp_control_keys_are_free(window)))
        return GDK_EVENT_PROPAGATE;
    g_action_group_activate_action(G_ACTION_GROUP(window), command->name, NULL);
    return GDK_EVENT_STOP;
}

static void add_idle_key(GtkEventController *keys, const SpCommand *command)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->idle_keys),
                         gtk_callback_action_new(press_idle_key, (void *)command, NULL)));
}

/* Each digit is the command's parameter. */
static void add_digit_keys(GtkEventController *keys, const SpCommand *command)
{
    int modifiers_length = (int)(strlen(command->keys) - strlen(DIGITS));

    for (int digit = 1; digit <= 9; digit++) {
        g_autofree char *key = g_strdup_printf("%.*s%d", modifiers_length, command->keys, digit);
        g_autofree char *action = g_strdup_printf("%s(%d)", command->name, digit);

        add_yielding_key(keys, key, action);
    }
}

static void install_keys(SpWindow *window, GtkEventController *keys, const SpCommand *command)
{
    g_auto(GStrv) accelerators = g_strsplit(command->keys, " ", -1);
    g_autofree char *action = g_strconcat("win.", command->name, NULL);

    if (g_str_has_suffix(command->keys, DIGITS)) {
        add_digit_keys(keys, command);
        return;
    }
    if (!command->yields_keys) {
        gtk_application_set_accels_for_action(gtk_window_get_application(GTK_WINDOW(window)),
                                              action, (const char *const *)accelerators);
        return;
    }
    for (char **key = accelerators; *key != NULL; key++)
        add_yielding_key(keys, *key, command->name);
}

static void install_action(SpWindow *window, const SpCommand *command)
{
    const GVariantType *type =
        command->parameter_type != NULL ? G_VARIANT_TYPE(command->parameter_type) : NULL;
    g_autoptr(GSimpleAction) action =
        command->state != NULL
            ? g_simple_action_new_stateful(command->name, type, command->state(window))
            : g_simple_action_new(command->name, type);

    g_object_set_data(G_OBJECT(action), "sp-command", (void *)command);
    g_signal_connect(action, "activate", G_CALLBACK(activate), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void sp_commands_install(SpWindow *window)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    const SpCommandGroup *group;
    const SpToolInfo *tool;

    for (guint i = 0; (group = sp_command_group(i)) != NULL; i++) {
        for (guint j = 0; j < group->count; j++) {
            install_action(window, &group->commands[j]);
            if (group->commands[j].keys != NULL)
                install_keys(window, keys, &group->commands[j]);
            if (group->commands[j].idle_keys != NULL)
                add_idle_key(keys, &group->commands[j]);
        }
    }
    for (guint i = 0; (tool = sp_tool_info(i)) != NULL; i++) {
        g_autofree char *action = g_strconcat("tool::", tool->name, NULL);

        add_yielding_key(keys, (char[]){ tool->key, '\0' }, action);
    }
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

static void update(SpWindow *window, const SpCommand *command)
{
    GSimpleAction *action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), command->name));

    g_simple_action_set_enabled(action, command->is_enabled == NULL || command->is_enabled(window));
    if (command->state != NULL)
        g_simple_action_set_state(action, command->state(window));
}

void sp_commands_update(SpWindow *window)
{
    const SpCommandGroup *group;

    for (guint i = 0; (group = sp_command_group(i)) != NULL; i++) {
        for (guint j = 0; j < group->count; j++)
            update(window, &group->commands[j]);
    }
}
