#include "base/words.h"
#include "tools/details/details.h"
#include "tools/objects/handles.h"
#include "tools/tiles/cell_overlay.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_tools.h"
#include "tools/tool.h"

static const SpTool *const tools[] = {
    &sp_select_tool, &sp_place_tool,  &sp_stamp_tool,       &sp_terrain_tool, &sp_fill_tool,
    &sp_shape_tool,  &sp_eraser_tool, &sp_cell_select_tool, &sp_wand_tool,
};

const SpToolInfo *sp_tool_info(guint index)
{
    return index < G_N_ELEMENTS(tools) ? &tools[index]->info : NULL;
}

const SpTool *sp_tool_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (g_str_equal(tools[i]->info.name, name))
            return tools[i];
    }
    return NULL;
}

const char *sp_toolbox_help(const SpToolbox *toolbox)
{
    const SpToolInfo *tool = sp_toolbox_tool(toolbox);

    if (tool == &sp_eraser_tool.info && sp_pieces_are_in_hand(toolbox))
        return _("Drag to erase each cell’s top object, or with Ctrl all. Right-drag for a "
                 "rectangle.");
    if (tool == &sp_place_tool.info && sp_pieces_brush(toolbox) != NULL)
        return _("Drag to paint objects. Shift+click draws a line. Right-click takes an object’s "
                 "Def.");
    if (tool == &sp_fill_tool.info && sp_pieces_brush(toolbox) != NULL)
        return _("Click to fill the cells that hold the same objects. Shift+click fills the "
                 "selection.");
    return _(tool->help);
}

void sp_annotate(SpToolbox *toolbox, SpOverlay *overlay)
{
    sp_annotate_collision(toolbox, overlay);
    sp_annotate_rooms(toolbox, overlay);
    sp_annotate_cell_selection(toolbox, overlay);
    sp_annotate_selection(toolbox, overlay);
    sp_annotate_scripts(toolbox, overlay);
    sp_annotate_ranges(toolbox, overlay);
    sp_annotate_boxes(toolbox, overlay);
    sp_annotate_watches(toolbox, overlay);
    sp_annotate_resets(toolbox, overlay);
    sp_annotate_links(toolbox, overlay);
    sp_annotate_points(toolbox, overlay);
    sp_annotate_handles(toolbox, overlay);
}

void sp_handles_offer(SpToolbox *toolbox, double zoom, GArray *handles)
{
    sp_handles_offer_resizing(toolbox, zoom, handles);
    sp_offer_reset_handles(toolbox, zoom, handles);
    sp_offer_link_handles(toolbox, zoom, handles);
    sp_offer_point_handles(toolbox, zoom, handles);
}
