/* Everything that the window does can be done from the keyboard. */
#include "ui/commands/commands.h"
#include "find/destinations.h"
#include "support/test.h"
#include "ui/find/command_list.h"
#include "ui/help/gestures.h"

/* These act on a thing that has to be named. A new one belongs here only once a keyboard gets to it
 * in the way that its line says. */
static const char *const of_a_thing[] = {
    /* The Menu key, on a row of the project tree or on the canvas. */
    "open-def-at", "derive-def", "duplicate-def", "add-nested-def", "rename-def", "move-def",
    "nest-def", "delete-def", "delete-script-at", "rename-font-at", "delete-font-at",
    "rename-level-at", "duplicate-level-at", "resize-level-at", "delete-level-at", "new-level-in",
    "rename-zone", "open-zone", "open-replay", "record-replay", "update-replay", "delete-replay",
    "move-to-layer",
    /* A row or a button that Tab reaches. */
    "new-from-template", "open-path", "open-file", "open-def", "open-line", "open-replay-at",
    "import-animations", "pick-link", "follow-link", "replace-prefab", "rename-prefab",
    "delete-prefab", "speed",
    /* The Timeline's arrows, and New Object. */
    "seek", "new-def-from-image", NULL
};

static GPtrArray *list_commands(void)
{
    GPtrArray *commands = g_ptr_array_new();
    const SpCommandGroup *group;

    for (guint i = 0; (group = sp_command_group(i)) != NULL; i++) {
        for (guint j = 0; j < group->count; j++)
            g_ptr_array_add(commands, (void *)&group->commands[j]);
    }
    return commands;
}

static bool is_in_palette(const GPtrArray *palette, const char *name)
{
    for (guint i = 0; i < palette->len; i++) {
        const char *action = ((SpDestination *)palette->pdata[i])->id;

        if (strcspn(action, ":") == strlen(name) && g_str_has_prefix(action, name))
            return true;
    }
    return false;
}

TEST(every_command_is_in_the_palette_or_has_keys_or_a_known_way)
{
    g_autoptr(GPtrArray) commands = list_commands();
    g_autoptr(GPtrArray) palette = sp_command_list_all();
    guint known = 0;

    for (guint i = 0; i < commands->len; i++) {
        const SpCommand *command = commands->pdata[i];

        if (command->keys != NULL || is_in_palette(palette, command->name))
            continue;
        if (!g_strv_contains(of_a_thing, command->name))
            g_test_fail_printf("no keyboard reaches win.%s", command->name);
        known++;
    }
    g_assert_cmpuint(known, ==, G_N_ELEMENTS(of_a_thing) - 1);
}

/* With `taken`, also that no other has the key. */
static void check_keys(const char *keys, GHashTable *taken)
{
    g_auto(GStrv) accelerators = g_strsplit(keys != NULL ? keys : "", " ", -1);

    for (char **accelerator = accelerators; *accelerator != NULL; accelerator++) {
        g_autofree char *first = g_strndup(*accelerator, strcspn(*accelerator, "."));
        guint key = 0;
        GdkModifierType modifiers = 0;

        if (!gtk_accelerator_parse(first, &key, &modifiers))
            g_test_fail_printf("%s is no key", *accelerator);
        if (taken != NULL && !g_hash_table_add(taken, gtk_accelerator_name(key, modifiers)))
            g_test_fail_printf("%s does two things", *accelerator);
    }
}

TEST(keys_are_well_written_and_each_does_one_thing)
{
    g_autoptr(GPtrArray) commands = list_commands();
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const SpGestureGroup *group;
    const SpToolInfo *tool;

    for (guint i = 0; i < commands->len; i++) {
        check_keys(((SpCommand *)commands->pdata[i])->keys, taken);
        check_keys(((SpCommand *)commands->pdata[i])->idle_keys, NULL);
    }
    for (guint i = 0; (tool = sp_tool_info(i)) != NULL; i++)
        check_keys((char[]){ tool->key, '\0' }, taken);
    for (guint i = 0; (group = sp_gesture_group(i)) != NULL; i++) {
        for (guint j = 0; j < group->count; j++)
            check_keys(group->gestures[j].keys, NULL);
    }
}
