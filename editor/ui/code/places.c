#include "ui/code/places.h"

#include "ui/code/handlers_page.h"
#include "ui/code/lua_editor.h"
#include "ui/forms/def_page.h"

static bool open_handler(SpWorkspace *workspace, SpProject *project, SpFile *file, int line)
{
    const SpHandler *handler = sp_code_find_line(project, file, line, &line);

    if (handler == NULL)
        return false;

    const char *event = handler->event;
    sp_workspace_open_def(workspace, file->path, handler->owner->id);
    GtkWidget *page = sp_tabs_current_page(sp_workspace_tabs(workspace));
    if (SP_IS_DEF_PAGE(page))
        sp_handlers_page_go_to(
            SP_HANDLERS_PAGE(sp_def_page_show_section(SP_DEF_PAGE(page), "handlers")), event, line);
    return true;
}

bool sp_workspace_open_code(SpWorkspace *workspace, SpSource source)
{
    SpProject *project = sp_context_project(sp_workspace_context(workspace));
    SpFile *file = source.path != NULL ? sp_project_find_path(project, source.path) : NULL;

    if (file != NULL && file->kind == SP_FILE_DEF)
        return open_handler(workspace, project, file, source.line);
    if (file == NULL || file->kind != SP_FILE_SCRIPT)
        return false;
    if (!sp_tabs_open_file(sp_workspace_tabs(workspace), file->path))
        return true;

    GtkWidget *page = sp_tabs_current_page(sp_workspace_tabs(workspace));
    if (SP_IS_LUA_EDITOR(page))
        sp_code_view_go_to_line(sp_lua_editor_view(SP_LUA_EDITOR(page)), source.line);
    return true;
}
