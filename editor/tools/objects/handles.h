/* Things on the canvas that the select tool can drag, besides the placements themselves. The tool
 * draws them, tries them before any placement, and runs a drag of one as its gesture. Whatever
 * offers some is a line in sp_handles_offer, in tool_list.c. */
#pragma once

#include "tools/toolbox.h"

typedef struct SpDragHandle SpDragHandle;

/* Every function but `drag` is optional. They edit with sp_toolbox_apply. */
typedef struct {
    const char *step_name;

    /* At the press. Returns the state that the others get, which may be NULL. */
    void *(*begin)(SpToolbox *toolbox, const SpDragHandle *handle, SpPointer pointer);

    /* Once the pointer has left the press. `target` is the handle's `position`, moved as far as the
     * pointer has, and not snapped. */
    void (*drag)(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPoint target,
                 SpPointer pointer);

    /* After a press and a release with no drag. */
    void (*click)(SpToolbox *toolbox, const SpDragHandle *handle, void *state, SpPointer pointer);

    GDestroyNotify free_state;
} SpDragHandleClass;

struct SpDragHandle {
    const SpDragHandleClass *class;
    SpPoint position;    /* in the level's pixels, with the layer's offset */
    SpFigureKind figure; /* SP_FIGURE_SQUARE_HANDLE or SP_FIGURE_ROUND_HANDLE */
    SpColor color;
    SpCursor cursor;

    /* If this is not empty, the handle is taken anywhere in it and no figure is drawn. Handles with
     * figures win over it, and so does a selected placement. */
    SpBox area;

    /* For whoever offers it. A gesture keeps a copy of the handle, so `name` is interned. */
    SpPlacement *placement;
    const char *name;
    int index;
};

/* Appends the handles of the selection to `handles`, an array of SpDragHandle. Of two that are
 * equally near the pointer, the later wins. `zoom` is screen pixels for each level pixel. */
void sp_handles_offer(SpToolbox *toolbox, double zoom, GArray *handles);

/* The ones that resize and turn the selection. */
void sp_handles_offer_resizing(SpToolbox *toolbox, double zoom, GArray *handles);

/* Draws them all, while the select tool is chosen. */
void sp_annotate_handles(SpToolbox *toolbox, SpOverlay *overlay);
