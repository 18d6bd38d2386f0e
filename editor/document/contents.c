#include "document/contents.h"

#include "document/edits.h"
#include "document/edits/edit_script.h"
#include "document/edits/edit_whole_level.h"
#include "format/project_files.h"

SpFile *sp_draft_parse(const char *path, GBytes *bytes)
{
    SpFile *draft = sp_file_new(path);
    GError *error = NULL;

    if (!sp_file_parse(draft, bytes, &error))
        draft->error = error;
    return draft;
}

static SpEdit *take_contents(SpFile *file, SpFile *draft)
{
    if (draft->level != NULL)
        return sp_edit_replace_level(file, g_steal_pointer(&draft->level));
    if (draft->text != NULL)
        return sp_edit_set_script(file, draft->text);
    return sp_edit_replace_root(file, g_steal_pointer(&draft->root));
}

SpFile *sp_document_replace_contents(SpDocument *document, SpFile *file, SpFile *draft)
{
    if (file != NULL && file->kind == SP_FILE_LEVEL && file->error == NULL)
        sp_project_load_level(sp_document_project(document), file, NULL);
    if (file != NULL && file->error == NULL && draft->error == NULL) {
        sp_document_apply(document, take_contents(file, draft));
        sp_file_free(draft);
        return file;
    }
    if (file != NULL)
        sp_document_apply(document, sp_edit_remove_file(file));
    sp_document_apply(document, sp_edit_add_file(draft));
    return draft;
}
