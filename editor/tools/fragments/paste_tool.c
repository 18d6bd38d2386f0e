/* Carries a pasted fragment or a prefab as a ghost, and puts it down where the button is released.
 * A paste ends with that; a prefab stays in hand. */
#include "base/words.h"
#include "document/edits/edit_states.h"
#include "scene/bounds.h"
#include "scene/look.h"
#include "tools/fragments/pasting.h"
#include "tools/fragments/prefabs.h"
#include "tools/target.h"
#include "tools/tool.h"

#include <math.h>

/* NULL if there is nothing, as when the prefab has been deleted. */
static const SpLevel *find_fragment(const SpToolbox *toolbox)
{
    const char *name = sp_toolbox_prefab(toolbox);
    if (name == NULL)
        return sp_toolbox_fragment(toolbox);

    const SpFile *file = sp_prefab_find(sp_level_view_document(sp_toolbox_view(toolbox)), name);
    return file != NULL ? file->level : NULL;
}

/* The pointer holds it by its middle, unless it has a place of its own. */
static SpBox find_footprint(const SpToolbox *toolbox, const SpPasting *pasting, SpPointer pointer)
{
    const SpLevelSettings *level = &sp_toolbox_file(toolbox)->level->settings;
    const SpLevelSettings *own = &pasting->fragment->settings;
    bool by_cells = sp_fragment_goes_by_cells(pasting->fragment, sp_toolbox_file(toolbox)->level);
    double width = (double)(own->width * (by_cells ? level : own)->tile_width);
    double height = (double)(own->height * (by_cells ? level : own)->tile_height);
    SpPoint shift = sp_layer_shift(pasting->targets->len > 0 ? pasting->targets->pdata[0] : NULL);
    SpPoint step = { (double)level->tile_width, (double)level->tile_height };
    SpPoint corner;

    if (sp_fragment_fixed_corner(pasting->fragment, sp_toolbox_file(toolbox)->level, &corner))
        return (SpBox){ corner.x, corner.y, width, height };
    if (!by_cells && !sp_toolbox_snaps(toolbox, pointer))
        step = (SpPoint){ 1, 1 };
    else if (!by_cells && sp_toolbox_options(toolbox).half_grid)
        step = (SpPoint){ step.x / 2, step.y / 2 };
    return (SpBox){ floor((pointer.position.x - shift.x - width / 2) / step.x + 0.5) * step.x,
                    floor((pointer.position.y - shift.y - height / 2) / step.y + 0.5) * step.y,
                    width, height };
}

static void *press(SpToolbox *toolbox, SpPointer pointer)
{
    const SpLevel *fragment = find_fragment(toolbox);
    if (pointer.button != SP_BUTTON_PRIMARY || fragment == NULL) {
        sp_toolbox_drop_fragment(toolbox);
        return NULL;
    }

    g_auto(SpPasting) pasting = sp_pasting_plan(sp_toolbox_view(toolbox), fragment);
    g_autofree char *objection = sp_pasting_objection(&pasting, sp_toolbox_file(toolbox)->level);
    if (objection != NULL) {
        sp_toolbox_say(toolbox, "%s", objection);
        return NULL;
    }
    return g_new0(char, 1); /* the gesture has no state but that it is going on */
}

static void release(SpToolbox *toolbox, void *gesture, SpPointer pointer)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    const char *prefab = sp_toolbox_prefab(toolbox);
    g_auto(SpPasting) pasting = sp_pasting_plan(view, find_fragment(toolbox));
    g_autofree char *objection = sp_pasting_objection(&pasting, sp_toolbox_file(toolbox)->level);
    if (objection != NULL)
        return; /* another layer became the current one meanwhile */

    SpBox box = find_footprint(toolbox, &pasting, pointer);
    g_autoptr(SpGrid) cells = sp_pasting_apply(&pasting, toolbox, (SpPoint){ box.left, box.top });

    /* Selected cells would mask the painting that usually follows a prefab. */
    if (prefab == NULL) {
        sp_level_view_select_cells(view, g_steal_pointer(&cells));
        return;
    }
    g_autofree char *name = g_strdup_printf(_("Stamp %s"), prefab);
    sp_toolbox_name_step(toolbox, name);
}

static void finish(SpToolbox *toolbox)
{
    if (sp_toolbox_prefab(toolbox) != NULL)
        return;
    sp_toolbox_drop_fragment(toolbox);
    if (sp_level_view_cells(sp_toolbox_view(toolbox)) == NULL)
        sp_toolbox_set_tool(toolbox, sp_select_tool.info.name);
}

static void add_object_ghosts(const SpPasting *pasting, guint index, SpSurroundings around,
                              SpBox box, SpOverlay *overlay)
{
    const SpLayer *layer = pasting->layers->pdata[index];
    const SpLayer *target = pasting->targets->pdata[index];
    SpPoint shift = sp_layer_shift(target);

    for (guint i = 0; i < layer->placements->len; i++) {
        g_autoptr(SpPlacement) ghost =
            sp_pasting_adapt(pasting, layer->placements->pdata[i], around);
        SpPoint distance = sp_placement_distance(ghost, around, (SpPoint){ box.left, box.top });
        ghost->position.x += distance.x;
        ghost->position.y += distance.y;

        SpBox extent = sp_box_moved(sp_placement_extent(ghost, around), shift.x, shift.y);
        if (!sp_box_overlaps(extent, overlay->visible))
            continue;
        SpProperties properties;
        SpLook look = sp_look_of_placement(ghost, around, &properties);
        SpDrawCommand command;
        if (sp_look_command(&look, &command))
            sp_overlay_add_ghost(overlay, command, target);
        else
            sp_overlay_mark(overlay, SP_MARK_HOVERED, extent);
    }
}

static void add_ghosts(SpToolbox *toolbox, const SpPasting *pasting, SpBox box, SpOverlay *overlay)
{
    const SpCatalog *catalog = sp_level_view_catalog(sp_toolbox_view(toolbox));
    const SpTileset **sheets = sp_toolbox_ghost_sheets(toolbox);

    sp_catalog_resolve_sheets(catalog, &pasting->fragment->sheets, sheets);
    for (guint i = 0; i < pasting->layers->len; i++) {
        const SpLayer *layer = pasting->layers->pdata[i];
        SpDrawCommand command;

        if (sp_look_layer_command(sp_toolbox_file(toolbox)->level, layer, sheets, &command)) {
            command.position = (SpPoint){ box.left, box.top };
            sp_overlay_add_ghost(overlay, command, pasting->targets->pdata[i]);
        } else {
            add_object_ghosts(pasting, i, sp_level_view_surroundings(sp_toolbox_view(toolbox)), box,
                              overlay);
        }
    }
}

static void preview(SpToolbox *toolbox, const void *gesture, SpPointer pointer, SpOverlay *overlay)
{
    const SpLevel *fragment = find_fragment(toolbox);
    if (fragment == NULL)
        return;

    g_auto(SpPasting) pasting = sp_pasting_plan(sp_toolbox_view(toolbox), fragment);
    g_autofree char *objection = sp_pasting_objection(&pasting, sp_toolbox_file(toolbox)->level);
    SpBox box = find_footprint(toolbox, &pasting, pointer);
    SpPoint shift = sp_layer_shift(pasting.targets->len > 0 ? pasting.targets->pdata[0] : NULL);

    overlay->cursor = SP_CURSOR_CROSSHAIR;
    if (objection == NULL)
        add_ghosts(toolbox, &pasting, box, overlay);
    sp_overlay_mark(overlay, objection == NULL ? SP_MARK_CELLS : SP_MARK_REFUSED,
                    sp_box_moved(box, shift.x, shift.y));
}

const SpTool sp_paste_tool = {
    .info = { "paste", N_("Paste"), N_("Click to put it down. Esc or a right-click cancels."),
              .unlisted = true },
    .step_name = N_("Paste"),
    .press = press,
    .release = release,
    .finish = finish,
    .free_gesture = g_free,
    .preview = preview,
};
