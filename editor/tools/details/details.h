/* What the canvas shows of placements' values, and the handles that change them. */
#pragma once

#include "tools/objects/handles.h"

void sp_annotate_scripts(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_ranges(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_rooms(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_boxes(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_watches(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_resets(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_links(SpToolbox *toolbox, SpOverlay *overlay);
void sp_annotate_points(SpToolbox *toolbox, SpOverlay *overlay);

void sp_offer_reset_handles(SpToolbox *toolbox, double zoom, GArray *handles);
void sp_offer_link_handles(SpToolbox *toolbox, double zoom, GArray *handles);
void sp_offer_point_handles(SpToolbox *toolbox, double zoom, GArray *handles);

/* Each is one step on the selection. Storing fixes the position, the facing and every value that a
 * placement sets, so that changing those afterwards leaves its reset state as it was. */
void sp_selection_store_reset(SpToolbox *toolbox);
void sp_selection_clear_reset(SpToolbox *toolbox);

/* Makes the next click choose what this `object` property of the selection refers to. */
void sp_selection_pick_link(SpToolbox *toolbox, const char *name);

/* Where the handle for the nth of an object's links, or with -1 for its reset state, sits. */
SpPoint sp_side_handle_position(SpBox outline, double zoom, int number);
