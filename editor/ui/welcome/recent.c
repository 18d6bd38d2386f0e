#include "ui/welcome/recent.h"

#include "ui/widgets/controls.h"

#define LONGEST_LABEL 48 /* characters */

static void free_project(void *data)
{
    SpRecentProject *project = data;

    g_free(project->folder);
    g_free(project->name);
    g_free(project->place);
    g_free(project);
}

GPtrArray *sp_recent_projects_list(SpRecall *recall)
{
    g_auto(GStrv) folders = sp_recall_recent_projects(recall);
    GPtrArray *projects = g_ptr_array_new_with_free_func(free_project);
    int present = 0;

    for (char **folder = folders; *folder != NULL; folder++) {
        g_autofree char *game = g_build_filename(*folder, "game.xml", NULL);
        SpRecentProject *project = g_new(SpRecentProject, 1);

        *project = (SpRecentProject){
            .folder = g_strdup(*folder),
            .name = g_filename_display_basename(*folder),
            .place = sp_path_abbreviate(*folder),
            .missing = !g_file_test(game, G_FILE_TEST_EXISTS),
        };
        g_ptr_array_insert(projects, project->missing ? -1 : present++, project);
    }
    return projects;
}

/* The end of a path tells projects apart. */
static char *label_of(const SpRecentProject *project)
{
    long excess = g_utf8_strlen(project->place, -1) - LONGEST_LABEL;
    GString *label = g_string_new(excess > 0 ? "…" : "");

    g_string_append(label, g_utf8_offset_to_pointer(project->place, MAX(excess, 0)));
    g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
    return g_string_free(label, FALSE);
}

void sp_recent_projects_fill_menu(SpRecall *recall, GMenu *menu)
{
    g_autoptr(GPtrArray) projects = sp_recent_projects_list(recall);

    g_menu_remove_all(menu);
    for (guint i = 0; i < projects->len; i++) {
        const SpRecentProject *project = projects->pdata[i];

        if (project->missing)
            continue;
        g_autofree char *label = label_of(project);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

        g_menu_item_set_action_and_target_value(item, "win.open-path",
                                                g_variant_new_bytestring(project->folder));
        g_menu_append_item(menu, item);
    }
}
