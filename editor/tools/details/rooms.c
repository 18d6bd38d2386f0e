#include "tools/details/rooms.h"

#include "tools/details/details.h"
#include "tools/objects/picking.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

#define ROOM_COLOR 0xffdc8addU
#define ICON_SIDE 16  /* level pixels */
#define EDGE_WIDTH 6  /* screen pixels */
#define LABEL_INSET 4 /* likewise */

bool sp_placement_is_room(const SpPlacement *placement, SpSurroundings around)
{
    return sp_type_is(sp_catalog_find_type(around.catalog, placement->type), "builtin.room");
}

bool sp_room_is_hit(SpBox outline, SpPoint point, double zoom)
{
    return sp_box_contains((SpBox){ outline.left, outline.top, ICON_SIDE, ICON_SIDE }, point) ||
           !sp_box_contains(sp_box_grown(outline, -EDGE_WIDTH / zoom), point);
}

void sp_annotate_rooms(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpSurroundings around = sp_level_view_surroundings(view);
    const GPtrArray *shown = sp_survey_with(view, SP_TRAIT_ROOM);

    for (guint i = 0; i < shown->len; i++) {
        const SpPlacement *placement = shown->pdata[i];
        SpBox outline = sp_pick_outline(placement, around);
        const char *label = sp_attributes_get(&placement->values, "label");
        SpPoint corner = { outline.left + LABEL_INSET / overlay->zoom,
                           sp_box_bottom(outline) - LABEL_INSET / overlay->zoom };
        if (!sp_box_overlaps(outline, overlay->visible))
            continue;
        sp_overlay_add_outline(overlay, SP_FIGURE_LINE, ROOM_COLOR, outline);
        /* An inner line tells the sides of two neighbours apart. */
        sp_overlay_add_outline(overlay, SP_FIGURE_DASHES, ROOM_COLOR,
                               sp_box_grown(outline, -LABEL_INSET / overlay->zoom));
        sp_overlay_add_figure(overlay,
                              (SpFigure){ SP_FIGURE_LABEL, ROOM_COLOR, corner,
                                          .text = g_intern_string(label ? label : "room") });
    }
}
