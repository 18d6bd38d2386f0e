/* Runs a tool from press to release inside one step, and hands out keys. */
#include "tools/toolbox_state.h"

#include "base/words.h"
#include "tools/objects/selection_keys.h"
#include "tools/tiles/cell_moves.h"
#include "tools/tiles/tile_tools.h"

#include <math.h>

#define CLICK_SLIP 4 /* screen pixels */

static SpDocument *document_of(const SpToolbox *toolbox)
{
    return sp_level_view_document(toolbox->view);
}

static bool step_is_open(const SpToolbox *toolbox)
{
    return toolbox->view != NULL && sp_document_is_open(document_of(toolbox), toolbox->step);
}

/* Whoever closes the step ends the gesture: a release, Esc, an undo, a save or another edit. */
void sp_toolbox_drop_ended_gesture(SpToolbox *toolbox)
{
    if (toolbox->gesture == NULL || toolbox->in_tool || step_is_open(toolbox))
        return;
    toolbox->runner->free_gesture(g_steal_pointer(&toolbox->gesture));
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

bool sp_pointer_has_left(SpPointer pointer, SpPoint start)
{
    return hypot(pointer.position.x - start.x, pointer.position.y - start.y) * pointer.zoom >=
           CLICK_SLIP;
}

void sp_toolbox_apply(SpToolbox *toolbox, SpEdit *edit)
{
    if (step_is_open(toolbox))
        sp_document_apply(document_of(toolbox), edit);
    else
        sp_edit_free(edit);
}

void sp_toolbox_name_step(SpToolbox *toolbox, const char *name)
{
    if (step_is_open(toolbox))
        sp_document_rename_step(document_of(toolbox), name);
}

bool sp_toolbox_pointer(const SpToolbox *toolbox, SpPointer *pointer)
{
    *pointer = toolbox->pointer;
    return toolbox->hovering || toolbox->gesture != NULL;
}

void sp_toolbox_set_zoom(SpToolbox *toolbox, double zoom)
{
    toolbox->pointer.zoom = zoom > 0 ? zoom : 1;
}

static void track(SpToolbox *toolbox, SpPointer pointer)
{
    toolbox->pointer = pointer;
    sp_toolbox_set_zoom(toolbox, pointer.zoom);
    toolbox->hovering = true;
}

void sp_toolbox_press(SpToolbox *toolbox, SpPointer pointer)
{
    if (toolbox->view == NULL)
        return;
    if (toolbox->gesture != NULL) {
        /* The other button cancels. The same one means that its release was lost. */
        sp_toolbox_cancel(toolbox);
        if (pointer.button != toolbox->button)
            return;
    }
    track(toolbox, pointer);
    sp_document_finish_input(document_of(toolbox));
    toolbox->button = pointer.button;
    toolbox->runner = sp_tool_for_press(toolbox, toolbox->tool, pointer.button, pointer.modifiers);
    toolbox->step = sp_document_begin(document_of(toolbox), _(toolbox->runner->step_name));

    toolbox->in_tool = true;
    toolbox->gesture = toolbox->runner->press(toolbox, toolbox->pointer);
    toolbox->in_tool = false;
    if (toolbox->gesture == NULL)
        sp_toolbox_cancel(toolbox);
    sp_toolbox_drop_ended_gesture(toolbox);
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

static void continue_gesture(SpToolbox *toolbox, void (*function)(SpToolbox *, void *, SpPointer))
{
    if (toolbox->gesture == NULL || function == NULL)
        return;
    toolbox->in_tool = true;
    function(toolbox, toolbox->gesture, toolbox->pointer);
    toolbox->in_tool = false;
    sp_toolbox_drop_ended_gesture(toolbox);
}

void sp_toolbox_move(SpToolbox *toolbox, SpPointer pointer)
{
    track(toolbox, pointer);
    continue_gesture(toolbox, toolbox->runner->drag);
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

void sp_toolbox_release(SpToolbox *toolbox, SpPointer pointer)
{
    if (toolbox->gesture == NULL || pointer.button != toolbox->button)
        return;
    track(toolbox, pointer);
    continue_gesture(toolbox, toolbox->runner->drag);
    continue_gesture(toolbox, toolbox->runner->release);
    if (!step_is_open(toolbox))
        return;
    sp_document_commit(document_of(toolbox));
    if (toolbox->runner->finish != NULL)
        toolbox->runner->finish(toolbox);
}

void sp_toolbox_leave(SpToolbox *toolbox)
{
    toolbox->hovering = false;
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

/* Leaves a tool that waits for one click. False if there is none. */
static bool stop_waiting(SpToolbox *toolbox)
{
    if (toolbox->tool != &sp_link_tool)
        return sp_toolbox_drop_fragment(toolbox);
    sp_toolbox_use_tool(toolbox, &sp_select_tool);
    return true;
}

bool sp_toolbox_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    if (toolbox->view == NULL)
        return false;
    bool cancelled = toolbox->gesture != NULL;
    sp_toolbox_cancel(toolbox);
    if (key == SP_TOOL_KEY_ESCAPE && (stop_waiting(toolbox) || cancelled))
        return true;
    sp_document_finish_input(document_of(toolbox));
    return sp_cell_selection_handle_key(toolbox, key, modifiers) ||
           sp_selection_handle_key(toolbox, key, modifiers) || cancelled;
}

bool sp_toolbox_in_gesture(const SpToolbox *toolbox)
{
    return toolbox->gesture != NULL;
}

void sp_toolbox_cancel(SpToolbox *toolbox)
{
    if (step_is_open(toolbox))
        sp_document_cancel(document_of(toolbox));
}
