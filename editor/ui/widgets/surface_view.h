/* Shows the engine's pixels, centred and crisp: enlarged a whole number of times where they fit,
 * and otherwise shrunk. */
#pragma once

#include "media/surface.h"

#include <gtk/gtk.h>

#define SP_TYPE_SURFACE_VIEW (sp_surface_view_get_type())
G_DECLARE_FINAL_TYPE(SpSurfaceView, sp_surface_view, SP, SURFACE_VIEW, GtkWidget)

SpSurfaceView *sp_surface_view_new(void);

/* Takes `surface`, which may be NULL. */
void sp_surface_view_set_surface(SpSurfaceView *self, SpSurface *surface);
