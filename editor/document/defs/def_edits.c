#include "document/defs/def_edits.h"

static SpElement *find_in_tree(SpElement *root, const char *id)
{
    if (root == NULL || id == NULL)
        return root;

    const char *root_id = sp_element_get(root, "id");
    bool below_root = root_id != NULL && g_str_has_prefix(id, root_id) &&
                      (id[strlen(root_id)] == '.' || id[strlen(root_id)] == '\0');
    const char *rest = id + (below_root ? strlen(root_id) : strcspn(id, "."));
    g_auto(GStrv) names = g_strsplit(rest[0] != '\0' ? rest + 1 : "", ".", -1);
    SpElement *def = root;

    for (char **name = names; def != NULL && *name != NULL; name++)
        def = sp_element_find(def, "object-def", "id", *name);
    return def;
}

const SpElement *sp_def_find_element(const SpFile *file, const char *id)
{
    return find_in_tree(file->root, id);
}

const SpType *sp_def_find_type(SpProject *project, const SpFile *file, const char *id)
{
    const SpType *type = sp_catalog_find_type(sp_project_file_catalog(project, file), id);

    return type != NULL && g_str_equal(type->path, file->path) ? type : NULL;
}

SpDefDraft sp_def_draft_begin(SpFile *file, const char *id)
{
    SpDefDraft draft = { .file = file };

    if (file->root != NULL && !file->builtin) {
        draft.root = sp_element_copy(file->root);
        draft.element = find_in_tree(draft.root, id);
    }
    return draft;
}

SpEdit *sp_def_draft_finish(SpDefDraft *draft)
{
    SpEdit *edit = draft->element != NULL
                       ? sp_edit_replace_root(draft->file, g_steal_pointer(&draft->root))
                       : NULL;

    sp_def_draft_clear(draft);
    return edit;
}

void sp_def_draft_clear(SpDefDraft *draft)
{
    g_clear_pointer(&draft->root, sp_element_unref);
    draft->element = NULL;
}
