#include "ui/find/command_list.h"

#include "base/words.h"
#include "find/destinations.h"
#include "ui/commands/commands.h"
#include "ui/welcome/recent.h"

static void add_command(GPtrArray *list, const char *title, const char *group, const char *action,
                        const char *keys)
{
    g_autofree char *first_key = keys != NULL ? g_strndup(keys, strcspn(keys, " ")) : NULL;

    sp_destinations_add(list, SP_DESTINATION_COMMAND, title, group, action)->keys =
        g_intern_string(first_key);
}

static void add_choices(GPtrArray *list, const SpCommand *command, const char *group)
{
    for (const SpCommandChoice *choice = command->choices; choice->value != NULL; choice++) {
        g_autofree char *action = g_strconcat(command->name, "::", choice->value, NULL);

        add_command(list, _(choice->title), group, action, NULL);
    }
}

GPtrArray *sp_command_list_all(void)
{
    GPtrArray *list = sp_destinations_new();
    const SpCommandGroup *group;
    const SpToolInfo *tool;

    for (guint i = 0; (group = sp_command_group(i)) != NULL; i++) {
        for (guint j = 0; j < group->count; j++) {
            const SpCommand *command = &group->commands[j];

            if (command->parameter_type == NULL)
                add_command(list, _(command->title), _(group->title), command->name, command->keys);
            else if (command->choices != NULL)
                add_choices(list, command, _(group->title));
        }
    }
    for (guint i = 0; (tool = sp_tool_info(i)) != NULL; i++) {
        g_autofree char *action = g_strconcat("tool::", tool->name, NULL);

        add_command(list, _(tool->title), _("Tool"), action, (char[]){ tool->key, '\0' });
    }
    return list;
}

static void add_recent_projects(GPtrArray *list, SpRecall *recall)
{
    g_autoptr(GPtrArray) projects = sp_recent_projects_list(recall);

    for (guint i = 0; i < projects->len; i++) {
        const SpRecentProject *project = projects->pdata[i];
        g_autoptr(GVariant) folder = g_variant_ref_sink(g_variant_new_bytestring(project->folder));
        g_autofree char *action = g_action_print_detailed_name("open-path", folder);
        g_autofree char *title = g_strdup_printf(_("Open recent: %s"), project->name);

        if (!project->missing)
            add_command(list, title, project->place, action, NULL);
    }
}

GPtrArray *sp_command_list_new(SpWindow *window)
{
    GPtrArray *list = sp_command_list_all();

    for (guint i = list->len; i-- > 0;) {
        const char *action = ((SpDestination *)list->pdata[i])->id;
        g_autofree char *name = g_strndup(action, strcspn(action, ":"));

        if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), name))
            g_ptr_array_remove_index(list, i);
    }
    add_recent_projects(list, sp_window_recall(window));
    return list;
}

void sp_command_list_run(SpWindow *window, const char *detailed_action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    if (g_action_parse_detailed_name(detailed_action, &name, &target, NULL))
        g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
}
