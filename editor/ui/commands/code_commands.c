/* Making and deleting shared scripts, and showing a document's XML. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "code/code_edits.h"
#include "ui/code/places.h"
#include "ui/code/xml_window.h"
#include "ui/widgets/prompt.h"

static bool create_script(SpPrompt *prompt, void *window, GError **error)
{
    g_autofree char *name = sp_prompt_text(prompt, _("Name"));
    SpFile *file = sp_scripts_create(sp_window_context(window)->document, name, error);

    return file != NULL &&
           sp_workspace_open_code(sp_window_workspace(window), (SpSource){ file->path, 3 });
}

static void new_script(SpWindow *window, GVariant *unused)
{
    SpPrompt *prompt = sp_prompt_new(GTK_WINDOW(window), _("New Script"), _("Create"),
                                     _("Lua that any handler can use, with require \"name\"."),
                                     create_script, window);

    sp_document_finish_input(sp_window_context(window)->document);
    sp_prompt_add_text(prompt, _("Name"), "");
    gtk_window_present(GTK_WINDOW(prompt));
}

static void delete_script_at(SpWindow *window, GVariant *path)
{
    SpDocument *document = sp_window_context(window)->document;
    SpFile *file =
        sp_project_find_path(sp_document_project(document), g_variant_get_string(path, NULL));

    sp_document_finish_input(document);
    if (file != NULL && file->kind == SP_FILE_SCRIPT && !file->builtin && file->error == NULL)
        sp_document_do(document, _("Delete script"), sp_edit_remove_file(file));
}

static void open_line(SpWindow *window, GVariant *place)
{
    SpSource source;

    g_variant_get(place, "(&si)", &source.path, &source.line);
    if (!sp_workspace_open_code(sp_window_workspace(window), source))
        sp_workspace_open_place(sp_window_workspace(window), source.path, NULL);
}

/* That of the current tab, or NULL. */
static SpFile *document_at_hand(SpWindow *window)
{
    SpFile *file = sp_window_current_file(window);

    return file != NULL && file->kind != SP_FILE_SCRIPT && file->kind != SP_FILE_PREFAB ? file
                                                                                        : NULL;
}

static bool has_document(SpWindow *window)
{
    return document_at_hand(window) != NULL;
}

static void edit_xml(SpWindow *window, GVariant *unused)
{
    sp_xml_window_present(GTK_WINDOW(window), sp_window_context(window)->document,
                          document_at_hand(window));
}

static const SpCommand commands[] = {
    { "edit-xml", N_("Edit as XML"), "<Control>u", edit_xml, has_document },
    { "new-script", N_("New script"), NULL, new_script, sp_window_has_project },
    { "open-line", N_("Go to a line of Lua"), NULL, open_line, sp_window_has_project,
      .parameter_type = "(si)" },
    { "delete-script-at", N_("Delete a script"), NULL, delete_script_at, sp_window_has_project,
      .parameter_type = "s" },
};

const SpCommandGroup sp_code_commands = { N_("Code"), commands, G_N_ELEMENTS(commands) };
