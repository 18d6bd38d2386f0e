/* Dragging the rows of a list of layers. It marks where the layer would land, and reports the drop.
 * Letting go beside the list drops nothing. */
#pragma once

#include "document/levels/layer_steps.h"

#include <gtk/gtk.h>

typedef struct SpLayerDrag SpLayerDrag;
typedef void (*SpLayerDropFunction)(SpLayer *layer, SpLayerDrop drop, SpLayer *target, void *data);

/* `list` holds SpLayerRows, and owns the result. */
SpLayerDrag *sp_layer_drag_attach(GtkListBox *list, SpLayerDropFunction function, void *data);

/* Call before removing a row. */
void sp_layer_drag_cancel(SpLayerDrag *drag);
