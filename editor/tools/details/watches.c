/* The cells that selected pieces watch. */
#include "tools/details/details.h"

#include "tools/objects/placed.h"
#include "tools/tool.h"

#define ARRIVAL_COLOR 0xff57e389U
#define DEPARTURE_COLOR 0xffffa348U
#define INSET 5 /* screen pixels, so that both kinds and the selection show in one cell */

typedef struct {
    SpFigureKind line;
    SpColor color;
    int64_t cells;
} Watch;

static void outline_cells(SpOverlay *overlay, SpBox own, const Watch *watch, double inset)
{
    for (int bit = 0; bit < SP_WATCH_CELLS; bit++) {
        SpSpot offset = sp_watch_offset(bit);
        SpBox cell = sp_box_moved(own, offset.x * own.width, offset.y * own.height);

        if ((watch->cells >> bit & 1) != 0)
            sp_overlay_add_outline(overlay, watch->line, watch->color, sp_box_grown(cell, -inset));
    }
}

void sp_annotate_watches(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_detailed_selection(view);

    for (guint i = 0; selection != NULL && i < selection->len; i++) {
        SpPlacedObject object;
        if (!sp_placed_object_get(&object, view, selection->pdata[i], sp_level_view_state(view)) ||
            !object.is_piece)
            continue;

        SpBox own = sp_placed_object_bounds(&object);
        double inset = MIN(INSET / overlay->zoom, MIN(own.width, own.height) / 6);
        outline_cells(overlay, own,
                      &(Watch){ SP_FIGURE_LINE, ARRIVAL_COLOR, object.properties.arrivals }, inset);
        outline_cells(overlay, own,
                      &(Watch){ SP_FIGURE_DASHES, DEPARTURE_COLOR, object.properties.departures },
                      2 * inset);
    }
}
