/* The history, the selection and the choice of tool. */
#include "ui/commands/commands.h"

#include "base/words.h"

static SpToolbox *toolbox_of(SpWindow *window)
{
    return sp_window_context(window)->toolbox;
}

static bool can_undo(SpWindow *window)
{
    return sp_window_has_project(window) &&
           sp_document_undo_name(sp_window_context(window)->document) != NULL;
}

static bool can_redo(SpWindow *window)
{
    return sp_window_has_project(window) &&
           sp_document_redo_name(sp_window_context(window)->document) != NULL;
}

static void undo(SpWindow *window, GVariant *unused)
{
    sp_document_undo(sp_window_context(window)->document);
}

static void redo(SpWindow *window, GVariant *unused)
{
    sp_document_redo(sp_window_context(window)->document);
}

static void send_key(SpWindow *window, SpToolKey key)
{
    sp_document_finish_input(sp_window_context(window)->document);
    sp_toolbox_key(toolbox_of(window), key, 0);
}

static void select_all(SpWindow *window, GVariant *unused)
{
    send_key(window, SP_TOOL_KEY_SELECT_ALL);
}

static void delete_selection(SpWindow *window, GVariant *unused)
{
    send_key(window, SP_TOOL_KEY_DELETE);
}

static void cancel(SpWindow *window, GVariant *unused)
{
    if (!sp_toolbox_key(toolbox_of(window), SP_TOOL_KEY_ESCAPE, 0))
        sp_toolbox_set_tool(toolbox_of(window), sp_tool_info(0)->name);
}

static void choose_tool(SpWindow *window, GVariant *name)
{
    sp_toolbox_set_tool(toolbox_of(window), g_variant_get_string(name, NULL));
}

static GVariant *chosen_tool(SpWindow *window)
{
    return g_variant_new_string(
        sp_window_has_project(window) ? sp_toolbox_tool(toolbox_of(window))->name : "");
}

static void toggle_snapping(SpWindow *window, GVariant *unused)
{
    sp_toolbox_set_snapping(toolbox_of(window), !sp_toolbox_snapping(toolbox_of(window)));
}

static GVariant *snapping(SpWindow *window)
{
    return g_variant_new_boolean(sp_window_has_project(window) &&
                                 sp_toolbox_snapping(toolbox_of(window)));
}

static const SpCommand commands[] = {
    { "undo", N_("Undo"), "<Control>z", undo, can_undo },
    { "redo", N_("Redo"), "<Control><Shift>z <Control>y", redo, can_redo },
    { "select-all", N_("Select all"), "<Control>a", select_all, sp_window_has_level,
      .yields_keys = true },
    { "delete", N_("Delete the selection"), "Delete BackSpace", delete_selection,
      sp_window_has_level, .yields_keys = true },
    { "cancel", N_("Cancel the gesture, or select nothing"), "Escape", cancel, sp_window_has_level,
      .yields_keys = true },
    { "tool", N_("Choose a tool"), NULL, choose_tool, sp_window_has_level, .parameter_type = "s",
      .state = chosen_tool },
    { "snap", N_("Snap to grid"), NULL, toggle_snapping, sp_window_has_level, .state = snapping },
};

const SpCommandGroup sp_edit_commands = { N_("Editing"), commands, G_N_ELEMENTS(commands) };
