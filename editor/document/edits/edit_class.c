#include "document/edits/edit_class.h"

void *sp_edit_new(const SpEditClass *class, size_t size, SpFile *file)
{
    SpEdit *edit = g_malloc0(size);
    edit->class = class;
    edit->file = file;
    return edit;
}

void sp_edit_free(SpEdit *edit)
{
    if (edit == NULL)
        return;
    edit->class->clear(edit);
    g_free(edit);
}

SpEdit *sp_edit_unless_void(SpEdit *edit)
{
    if (edit->class->is_void == NULL || !edit->class->is_void(edit))
        return edit;
    sp_edit_free(edit);
    return NULL;
}
