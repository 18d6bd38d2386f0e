#include "document/edits/edit_script.h"

#include "document/edits/edit_class.h"

typedef struct {
    SpEdit edit;
    char *text;
} ScriptEdit;

static SpChange swap_script(SpEdit *edit, SpProject *project)
{
    SP_SWAP(char *, ((ScriptEdit *)edit)->text, edit->file->text);
    sp_project_invalidate(project);
    return (SpChange){ .kind = SP_CHANGE_CATALOG };
}

static void clear_script(SpEdit *edit)
{
    g_free(((ScriptEdit *)edit)->text);
}

SpEdit *sp_edit_set_script(SpFile *file, const char *text)
{
    static const SpEditClass class = { swap_script, clear_script };

    if (g_str_equal(file->text, text))
        return NULL;
    ScriptEdit *edit = sp_edit_new(&class, sizeof *edit, file);
    edit->text = g_strdup(text);
    return &edit->edit;
}
