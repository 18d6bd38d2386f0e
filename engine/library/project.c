#include "library/handles.h"

#include "format/project_files.h"

const char *setpiece_version(void)
{
    return SP_VERSION;
}

SetpieceProject *setpiece_project_open(const char *path, SetpieceError **error)
{
    GError *fault = NULL;
    SpFile *level = NULL;
    SpProject *opened = sp_project_open(path, &level, &fault);

    if (opened == NULL) {
        sp_error_hand_over(error, fault);
        return NULL;
    }
    SetpieceProject *project = g_rc_box_new0(SetpieceProject);
    project->project = opened;
    project->opened_by = level;
    project->level_names =
        g_strdupv((char **)sp_catalog_level_names(sp_project_catalog(opened, NULL)));
    return project;
}

static void clear_project(void *data)
{
    SetpieceProject *project = data;

    sp_project_free(project->project);
    g_strfreev(project->level_names);
}

void setpiece_project_free(SetpieceProject *project)
{
    if (project != NULL)
        g_rc_box_release_full(project, clear_project);
}

const char *setpiece_project_level(const SetpieceProject *project, size_t index)
{
    return index < g_strv_length(project->level_names) ? project->level_names[index] : NULL;
}

void setpiece_project_on_print(SetpieceProject *project, SetpiecePrint print, void *data)
{
    project->print = print;
    project->print_data = data;
}
