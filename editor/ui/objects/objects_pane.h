/* The objects of a level as a list with a filter. Its selection is the canvas's, and activating a
 * row brings that object into view. It does no work while it is out of sight. */
#pragma once

#include "ui/canvas/canvas.h"

#include <adwaita.h>

#define SP_TYPE_OBJECTS_PANE (sp_objects_pane_get_type())
G_DECLARE_FINAL_TYPE(SpObjectsPane, sp_objects_pane, SP, OBJECTS_PANE, AdwBin)

/* With NULL it shows nothing, and lets go of the last canvas. */
void sp_objects_pane_set_canvas(SpObjectsPane *pane, SpCanvas *canvas);
