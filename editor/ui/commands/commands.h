/* Everything that the window can be told to do. A command is one row in one of the tables, and
 * from that row come its "win." action, its keys and its line in the list of shortcuts. */
#pragma once

#include "ui/window/window.h"

/* A value of a command's text parameter, which has a line of its own in the command palette. */
typedef struct {
    const char *value;
    const char *title;
} SpCommandChoice;

typedef struct {
    const char *name;
    const char *title;
    const char *keys; /* accelerators, separated by spaces; or "<Control>1...9"; or NULL */
    void (*run)(SpWindow *window, GVariant *parameter);
    bool (*is_enabled)(SpWindow *window); /* NULL: always */
    bool yields_keys;                     /* to a text field or a running game that has the focus */
    const char *parameter_type;
    GVariant *(*state)(SpWindow *window); /* of a switch or a choice; floating */
    const SpCommandChoice *choices;       /* ending with an empty one; or NULL */
    const char *idle_keys; /* one more accelerator, which a running game has another use for */
} SpCommand;

typedef struct {
    const char *title;
    const SpCommand *commands;
    guint count;
} SpCommandGroup;

extern const SpCommandGroup sp_application_commands;
extern const SpCommandGroup sp_focus_commands;
extern const SpCommandGroup sp_project_commands;
extern const SpCommandGroup sp_edit_commands;
extern const SpCommandGroup sp_tile_commands;
extern const SpCommandGroup sp_reuse_commands;
extern const SpCommandGroup sp_arrange_commands;
extern const SpCommandGroup sp_detail_commands;
extern const SpCommandGroup sp_def_commands;
extern const SpCommandGroup sp_layer_commands;
extern const SpCommandGroup sp_level_commands;
extern const SpCommandGroup sp_tileset_commands;
extern const SpCommandGroup sp_font_commands;
extern const SpCommandGroup sp_find_commands;
extern const SpCommandGroup sp_code_commands;
extern const SpCommandGroup sp_view_commands;
extern const SpCommandGroup sp_trail_commands;
extern const SpCommandGroup sp_play_commands;
extern const SpCommandGroup sp_replay_commands;
extern const SpCommandGroup sp_keep_commands;
extern const SpCommandGroup sp_solve_commands;

const SpCommandGroup *sp_command_group(guint index); /* NULL past the last */

/* One of a command's accelerators as a person reads it, such as "Ctrl+S". */
char *sp_command_key_label(const char *accelerator);

void sp_commands_install(SpWindow *window);

/* Asks every command again whether it is enabled, and for its state. */
void sp_commands_update(SpWindow *window);

/* Conditions that several tables use. */
bool sp_window_has_project(SpWindow *window);
bool sp_window_has_level(SpWindow *window);
bool sp_window_has_cells(SpWindow *window); /* selected ones */
bool sp_window_has_run(SpWindow *window);

/* That of the current tab, readable or not; or NULL. */
SpFile *sp_window_current_file(SpWindow *window);

/* The defaults, without a project. */
SpToolOptions sp_window_tool_options(SpWindow *window);

/* A switch of the preferences as a command's state; floating. */
GVariant *sp_window_preference_state(SpWindow *window, const char *name);
