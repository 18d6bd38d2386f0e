#include "tools/details/boxes.h"

#include "base/words.h"
#include "tools/details/details.h"
#include "tools/objects/placed.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

#define BOX_COLOR 0xddffffffU
#define SOLID_COLOR 0xffffa348U
#define AREA_COLOR 0xffff7b72U
#define SCREEN_COLOR 0xffffffffU
#define RANGE_COLOR 0xfff9f06bU
#define AREA_REACH 1024 /* how far from its object a frame's area is looked for */

static void draw_named(SpOverlay *overlay, SpFigureKind kind, SpColor color, SpBox box,
                       const char *name)
{
    sp_overlay_add_outline(overlay, kind, color, box);
    if (name != NULL) {
        sp_overlay_add_figure(
            overlay, (SpFigure){ SP_FIGURE_LABEL, color, { box.left, box.top }, .text = name });
    }
}

void sp_outline_box(SpOverlay *overlay, const SpProperties *properties, SpBox bounds)
{
    bool solid = properties->collision != SP_COLLISION_NONE;

    if (sp_box_overlaps(sp_box_grown(bounds, 1), overlay->visible))
        sp_overlay_add_outline(overlay, solid ? SP_FIGURE_LINE : SP_FIGURE_DASHES,
                               solid ? SOLID_COLOR : BOX_COLOR, bounds);
}

void sp_outline_areas(SpOverlay *overlay, const SpProperties *properties, const SpFrame *frame,
                      SpPoint origin, bool named)
{
    for (guint i = 0; frame != NULL && i < frame->area_count; i++) {
        SpBox area =
            sp_box_moved(sp_properties_mirror(properties, frame->areas[i].box), origin.x, origin.y);
        if (sp_box_overlaps(area, overlay->visible))
            draw_named(overlay, SP_FIGURE_LINE, AREA_COLOR, area,
                       named ? frame->areas[i].name : NULL);
    }
}

void sp_outline_range(SpOverlay *overlay, SpBox screen, double margin)
{
    draw_named(overlay, SP_FIGURE_DASHES, RANGE_COLOR, sp_box_grown(screen, margin),
               _("activity range"));
}

static void draw_boxes_of(SpOverlay *overlay, const SpPlacedObject *object, bool named)
{
    const SpProperties *properties = &object->properties;
    const SpAnimation *animation = sp_type_find_animation(object->type, properties->animation);

    sp_outline_box(overlay, properties, sp_placed_object_bounds(object));
    sp_outline_areas(overlay, properties, animation != NULL ? &animation->frames[0] : NULL,
                     sp_placed_object_origin(object), named);
}

void sp_annotate_boxes(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    const GPtrArray *selection = sp_detailed_selection(view);
    g_autoptr(GPtrArray) all =
        sp_toolbox_options(toolbox).show_boxes
            ? sp_survey_near(view, sp_box_grown(overlay->visible, AREA_REACH))
            : NULL;
    const GPtrArray *placements = all != NULL ? all : selection;

    for (guint i = 0; placements != NULL && i < placements->len; i++) {
        SpPlacedObject object;
        if (sp_placed_object_get(&object, view, placements->pdata[i], SP_STATE_PLACED)) {
            draw_boxes_of(overlay, &object,
                          selection != NULL && sp_level_view_is_selected(view, object.placement));
        }
    }
}

static bool find_player(const SpLevelView *view, SpPoint *middle)
{
    const GPtrArray *shown = sp_survey_with(view, SP_TRAIT_PLAYER);
    for (guint i = 0; i < shown->len; i++) {
        SpPlacedObject object;
        if (sp_placed_object_get(&object, view, shown->pdata[i], SP_STATE_PLACED) &&
            object.properties.player == 1) {
            *middle = sp_box_centre(sp_placed_object_bounds(&object));
            return true;
        }
    }
    return false;
}

/* The selected object's own, or else the usual one. */
static double range_margin(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    SpPlacedObject object;
    if (selection->len != 1 ||
        !sp_placed_object_get(&object, view, selection->pdata[0], SP_STATE_PLACED))
        sp_table_fill_defaults(sp_property_table(), &object.properties);
    return object.properties.range_margin;
}

static void draw_screen(SpOverlay *overlay, const SpLevelView *view, SpBox screen, bool with_range)
{
    draw_named(overlay, SP_FIGURE_LINE, SCREEN_COLOR, screen, _("screen"));
    if (with_range)
        sp_outline_range(overlay, screen, range_margin(view));
}

void sp_annotate_ranges(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpRangeCentre centre = sp_toolbox_options(toolbox).range_centre;
    SpPointer pointer;
    SpPoint middle = { 0, 0 };

    for (guint i = 0; i < overlay->screens.count; i++)
        draw_screen(overlay, view, overlay->screens.views[i], centre != SP_RANGE_NOWHERE);
    if (centre == SP_RANGE_NOWHERE || overlay->screens.count > 0)
        return;
    if (centre == SP_RANGE_AT_POINTER && sp_toolbox_pointer(toolbox, &pointer))
        middle = pointer.position;
    else
        find_player(view, &middle);

    /* As the camera would have it: centred, and inside the level. */
    const SpGame *game = sp_catalog_game(sp_level_view_catalog(view));
    const SpLevelSettings *level = &sp_level_view_file(view)->level->settings;
    int64_t height = game->screen_height / game->screens;
    SpBox screen = { 0, 0, (double)game->screen_width, (double)height };
    SpPoint last = { (double)(level->width * level->tile_width) - screen.width,
                     (double)(level->height * level->tile_height) - screen.height };
    screen.left = MAX(0, MIN(middle.x - screen.width / 2, last.x));
    screen.top = MAX(0, MIN(middle.y - screen.height / 2, last.y));

    draw_screen(overlay, view, screen, true);
}
