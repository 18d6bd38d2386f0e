#include "document/edits/edit_cell_selection.h"

#include "document/edits/edit_class.h"

typedef struct {
    SpEdit edit;
    SpLayer *layer;
    SpGrid *live, *stored;
} SelectionEdit;

static SpChange swap_selection(SpEdit *edit, SpProject *project)
{
    SelectionEdit *selection = (SelectionEdit *)edit;
    SP_SWAP(SpGrid *, selection->live, selection->stored);
    return (SpChange){ .kind = SP_CHANGE_CELLS,
                       .layer = selection->layer,
                       .selected_cells = selection->live };
}

static void clear_selection(SpEdit *edit)
{
    SelectionEdit *selection = (SelectionEdit *)edit;
    sp_grid_free(selection->live);
    sp_grid_free(selection->stored);
}

static const SpEditClass selection_class = { swap_selection, clear_selection };

SpEdit *sp_edit_carry_cell_selection(const SpLevelView *view, SpLayer *layer,
                                     const SpGrid *destination)
{
    SelectionEdit *edit = sp_edit_new(&selection_class, sizeof *edit, sp_level_view_file(view));
    edit->layer = layer;
    edit->live = sp_grid_copy(sp_level_view_cells(view));
    edit->stored = sp_grid_copy(destination);
    return &edit->edit;
}
