/* Making and managing Object Defs. Most take the path of a Def's file, and its id. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/defs/def_steps.h"
#include "refactor/refactor.h"
#include "ui/forms/new_def_dialog.h"
#include "ui/refactor/dialogs.h"
#include "ui/transfer/importing.h"
#include "ui/widgets/prompt.h"

#define NAME _("Name")
#define SUBJECT "sp-subject" /* on a prompt: the command's parameter */

typedef struct {
    SpDocument *document;
    SpFile *file;
    const SpType *type; /* NULL if the Def is gone */
} Subject;

static Subject find_subject(SpWindow *window, GVariant *parameter)
{
    SpDocument *document = sp_window_context(window)->document;
    SpProject *project = sp_document_project(document);
    const char *path;
    const char *id;

    sp_document_finish_input(document);
    g_variant_get(parameter, "(&s&s)", &path, &id);
    SpFile *file = sp_project_find_path(project, path);
    return (Subject){ document, file, file != NULL ? sp_def_find_type(project, file, id) : NULL };
}

static void show_def(SpWindow *window, const SpFile *file, const char *id)
{
    sp_workspace_open_def(sp_window_workspace(window), file->path, id);
}

static void open_def(SpWindow *window, GVariant *parameter)
{
    Subject subject = find_subject(window, parameter);

    if (subject.file != NULL)
        show_def(window, subject.file, subject.type ? subject.type->id : subject.file->name);
}

static void new_from_image(SpWindow *window, GVariant *path)
{
    sp_new_def_dialog_present(GTK_WINDOW(window), sp_window_context(window), NULL,
                              g_variant_get_bytestring(path), sp_window_show_created);
}

static bool is_usable(SpWindow *window, Subject subject)
{
    if (subject.type == NULL)
        sp_window_tell(window, _("This Def cannot be read, or another file has taken its id"));
    return subject.type != NULL;
}

static void derive(SpWindow *window, GVariant *parameter)
{
    Subject subject = find_subject(window, parameter);

    if (is_usable(window, subject))
        sp_new_def_dialog_present(GTK_WINDOW(window), sp_window_context(window), subject.type->id,
                                  NULL, sp_window_show_created);
}

static bool make(SpPrompt *prompt, SpWindow *window, bool copy, GError **error)
{
    Subject subject = find_subject(window, g_object_get_data(G_OBJECT(prompt), SUBJECT));
    g_autofree char *name = g_strdelimit(sp_prompt_text(prompt, NAME), " ", '_');

    if (subject.type == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the Def is gone");

    g_autoptr(SpElement) contents =
        copy ? sp_refactor_copy_def(subject.document, subject.type, name) : NULL;
    const char *id =
        copy ? sp_def_duplicate(subject.document, &subject.file, subject.type->id, name, contents,
                                error)
             : sp_def_add_nested(subject.document, subject.file, subject.type->id, name, error);
    if (id != NULL)
        show_def(window, subject.file, id);
    return id != NULL;
}

static bool make_copy(SpPrompt *prompt, void *window, GError **error)
{
    return make(prompt, window, true, error);
}

static bool make_nested(SpPrompt *prompt, void *window, GError **error)
{
    return make(prompt, window, false, error);
}

static void ask_for_name(SpPrompt *prompt, GVariant *parameter, const char *suggestion)
{
    g_object_set_data_full(G_OBJECT(prompt), SUBJECT, g_variant_ref(parameter),
                           (GDestroyNotify)g_variant_unref);
    sp_prompt_add_text(prompt, NAME, suggestion);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void duplicate(SpWindow *window, GVariant *parameter)
{
    Subject subject = find_subject(window, parameter);

    if (!is_usable(window, subject))
        return;

    const char *dot = strrchr(subject.type->id, '.');
    g_autofree char *name = g_strconcat(dot != NULL ? dot + 1 : subject.type->id, "_copy", NULL);
    ask_for_name(sp_prompt_new(GTK_WINDOW(window), _("Duplicate Def"), _("Duplicate"),
                               _("A copy does not follow later changes. For that, derive instead."),
                               make_copy, window),
                 parameter, name);
}

static void add_nested(SpWindow *window, GVariant *parameter)
{
    if (!is_usable(window, find_subject(window, parameter)))
        return;

    ask_for_name(sp_prompt_new(GTK_WINDOW(window), _("Add a Nested Def"), _("Add"),
                               _("It is kept in this Def’s file, like an enemy’s own shot, and "
                                 "inherits nothing from it."),
                               make_nested, window),
                 parameter, "");
}

static void refactor(SpWindow *window, GVariant *parameter,
                     void (*present)(GtkWidget *, SpDocument *, const SpType *))
{
    Subject subject = find_subject(window, parameter);

    if (is_usable(window, subject))
        present(GTK_WIDGET(window), subject.document, subject.type);
}

static void rename_def(SpWindow *window, GVariant *parameter)
{
    refactor(window, parameter, sp_refactor_dialog_rename_def);
}

static void move_def(SpWindow *window, GVariant *parameter)
{
    refactor(window, parameter, sp_refactor_dialog_move_def);
}

static void nest_def(SpWindow *window, GVariant *parameter)
{
    refactor(window, parameter, sp_refactor_dialog_nest_def);
}

static void delete_def(SpWindow *window, GVariant *parameter)
{
    refactor(window, parameter, sp_refactor_dialog_delete_def);
}

static void import_animations(SpWindow *window, GVariant *parameter)
{
    Subject subject = find_subject(window, parameter);

    if (subject.type != NULL)
        sp_importing_start_for_def(window, subject.file->path, subject.type->id);
}

#define OF_A_DEF sp_window_has_project, .parameter_type = "(ss)"

static const SpCommand commands[] = {
    { "new-def-from-image", N_("New object from an image"), NULL, new_from_image,
      sp_window_has_project, .parameter_type = "ay" },
    { "open-def-at", N_("Open a Def of a file"), NULL, open_def, OF_A_DEF },
    { "derive-def", N_("Derive from a Def"), NULL, derive, OF_A_DEF },
    { "duplicate-def", N_("Duplicate a Def"), NULL, duplicate, OF_A_DEF },
    { "add-nested-def", N_("Add a nested Def"), NULL, add_nested, OF_A_DEF },
    { "import-animations", N_("Import a Def’s animations from Aseprite"), NULL, import_animations,
      OF_A_DEF },
    { "rename-def", N_("Rename a Def"), NULL, rename_def, OF_A_DEF },
    { "move-def", N_("Move a Def"), NULL, move_def, OF_A_DEF },
    { "nest-def", N_("Nest a Def in another"), NULL, nest_def, OF_A_DEF },
    { "delete-def", N_("Delete a Def"), NULL, delete_def, OF_A_DEF },
};

const SpCommandGroup sp_def_commands = { N_("Objects"), commands, G_N_ELEMENTS(commands) };
