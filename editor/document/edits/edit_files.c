/* Edits of whole files, and of the trees of Defs, tilesets and the Game Def. */
#include "document/edits/edit_class.h"
#include "document/edits/level_edits.h"

#include "format/project_files.h"
#include "format/xml.h"

typedef struct {
    SpEdit edit;
    SpElement *root;
} RootEdit;

static SpChange swap_root(SpEdit *edit, SpProject *project)
{
    SP_SWAP(SpElement *, ((RootEdit *)edit)->root, edit->file->root);
    sp_project_invalidate(project);
    return (SpChange){ .kind = SP_CHANGE_CATALOG };
}

static void clear_root(SpEdit *edit)
{
    sp_element_unref(((RootEdit *)edit)->root);
}

static bool absorb_root(SpEdit *edit, SpEdit *later)
{
    return true;
}

static bool root_is_void(const SpEdit *edit)
{
    g_autoptr(GBytes) stored = sp_xml_write(((const RootEdit *)edit)->root);
    g_autoptr(GBytes) live = sp_xml_write(edit->file->root);
    return g_bytes_equal(stored, live);
}

static const SpEditClass root_class = { swap_root, clear_root, absorb_root, root_is_void };

SpEdit *sp_edit_replace_root(SpFile *file, SpElement *root)
{
    g_return_val_if_fail(file->root != NULL && !file->builtin, NULL);
    RootEdit *edit = sp_edit_new(&root_class, sizeof *edit, file);
    edit->root = root;
    return sp_edit_unless_void(&edit->edit);
}

static SpElement *find_defaults_setting(const SpElement *def, const char *name)
{
    for (guint i = def->children->len; i-- > 0;) {
        SpElement *child = def->children->pdata[i];
        if (sp_element_is(child, "defaults") && sp_element_get(child, name) != NULL)
            return child;
    }
    return NULL;
}

static void unset_default(SpElement *def, const char *name)
{
    SpElement *variable = sp_element_find(def, "var", "name", name);
    if (variable != NULL)
        sp_element_set(variable, "default", NULL);

    SpElement *defaults;
    while ((defaults = find_defaults_setting(def, name)) != NULL) {
        sp_element_set(defaults, name, NULL);
        if (defaults->attributes.count == 0 && defaults->children->len == 0)
            sp_element_remove(def, defaults);
    }
}

/* The value goes where the Def already keeps it, so that one line of the file changes. */
static void set_default(SpElement *def, const char *name, const char *text)
{
    SpElement *defaults = find_defaults_setting(def, name);
    SpElement *variable = sp_element_find(def, "var", "name", name);
    if (defaults == NULL && variable != NULL) {
        sp_element_set(variable, "default", text);
        return;
    }
    if (defaults == NULL)
        defaults = sp_element_find(def, "defaults", NULL, NULL);
    if (defaults == NULL)
        defaults = sp_element_add(def, "defaults");
    sp_element_set(defaults, name, text);
}

SpEdit *sp_edit_set_default(SpProject *project, const SpType *type, const char *name,
                            const char *text)
{
    SpFile *file = sp_project_find_path(project, type->path);
    if (file == NULL || file->builtin || file->root == NULL)
        return NULL;

    g_autoptr(SpElement) root = sp_element_copy(file->root);
    SpElement *def = sp_element_find_counterpart(file->root, root, type->element);
    g_return_val_if_fail(def != NULL, NULL); /* the type is stale */
    if (text == NULL)
        unset_default(def, name);
    else
        set_default(def, name, text);
    return sp_edit_replace_root(file, g_steal_pointer(&root));
}

typedef struct {
    SpEdit edit;
    bool holds_file; /* it is out of the project */
} PresenceEdit;

static SpChange swap_presence(SpEdit *edit, SpProject *project)
{
    PresenceEdit *presence = (PresenceEdit *)edit;
    if (presence->holds_file) {
        sp_project_add_file(project, edit->file);
    } else {
        /* A save will delete it, and an undo must still be able to show it. */
        if (edit->file->kind == SP_FILE_LEVEL)
            sp_project_load_level(project, edit->file, NULL);
        sp_project_remove_file(project, edit->file);
    }
    presence->holds_file = !presence->holds_file;
    return (SpChange){ .kind = SP_CHANGE_FILES };
}

static void clear_presence(SpEdit *edit)
{
    if (((PresenceEdit *)edit)->holds_file)
        sp_file_free(edit->file);
}

static const SpEditClass presence_class = { swap_presence, clear_presence };

SpEdit *sp_edit_add_file(SpFile *file)
{
    PresenceEdit *edit = sp_edit_new(&presence_class, sizeof *edit, file);
    edit->holds_file = true;
    return &edit->edit;
}

SpEdit *sp_edit_remove_file(SpFile *file)
{
    g_return_val_if_fail(!file->builtin, NULL);
    return sp_edit_new(&presence_class, sizeof(PresenceEdit), file);
}

typedef struct {
    SpEdit edit;
    SpFile *other; /* holds only the other path, name and scope */
} MoveEdit;

static SpChange swap_path(SpEdit *edit, SpProject *project)
{
    SpFile *other = ((MoveEdit *)edit)->other;
    sp_project_remove_file(project, edit->file);
    SP_SWAP(char *, other->path, edit->file->path);
    SP_SWAP(char *, other->name, edit->file->name);
    SP_SWAP(char *, other->scope, edit->file->scope);
    sp_project_add_file(project, edit->file);
    return (SpChange){ .kind = SP_CHANGE_FILES };
}

static void clear_path(SpEdit *edit)
{
    sp_file_free(((MoveEdit *)edit)->other);
}

static const SpEditClass move_class = { swap_path, clear_path };

SpEdit *sp_edit_move_file(SpFile *file, const char *path)
{
    if (g_str_equal(file->path, path))
        return NULL;
    MoveEdit *edit = sp_edit_new(&move_class, sizeof *edit, file);
    edit->other = sp_file_new(path);
    g_assert(!file->builtin && edit->other != NULL && edit->other->kind == file->kind);
    return &edit->edit;
}
