#include "tools/objects/selection_marks.h"

#include "tools/objects/picking.h"
#include "tools/objects/survey.h"
#include "tools/tool.h"

#include <math.h>

#define SELECTED_COLOR 0xff3584e4
#define HOVERED_COLOR 0xb0ffffff
#define MOST_MARKED 200

void sp_mark_placement(SpOverlay *overlay, SpMarkKind kind, const SpPlacement *placement,
                       SpSurroundings around)
{
    static const SpPoint corners[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
    SpPose pose = sp_pick_pose(placement, around);
    SpBox bounds = sp_pose_bounds(&pose);
    if (!sp_box_overlaps(sp_box_grown(bounds, 1), overlay->visible))
        return;
    if (fmod(pose.rotation, 90) == 0) {
        sp_overlay_mark(overlay, kind, bounds);
        return;
    }

    SpPoint points[G_N_ELEMENTS(corners)];
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        points[i] = sp_pose_to_level(
            &pose, (SpPoint){ corners[i].x * pose.size.x / 2, corners[i].y * pose.size.y / 2 });
    SpColor color = kind == SP_MARK_SELECTED ? SELECTED_COLOR : HOVERED_COLOR;
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        sp_overlay_add_figure(overlay,
                              (SpFigure){ SP_FIGURE_LINE, color, points[i], points[(i + 1) % 4] });
}

const SpSelectionSurvey *sp_selection_crowd(const SpLevelView *view)
{
    const SpSelectionSurvey *survey = sp_survey_selection(view);
    return survey->upright->len > MOST_MARKED ? survey : NULL;
}

void sp_annotate_selection(SpToolbox *toolbox, SpOverlay *overlay)
{
    const SpLevelView *view = sp_toolbox_view(toolbox);
    SpSurroundings around = sp_level_view_surroundings(view);
    const GPtrArray *selection = sp_level_view_selection(view);
    const SpSelectionSurvey *survey = sp_survey_selection(view);
    const GPtrArray *marked = sp_selection_crowd(view) != NULL ? survey->turned : selection;

    for (guint i = 0; i < marked->len; i++)
        sp_mark_placement(overlay, SP_MARK_SELECTED, marked->pdata[i], around);

    /* The frame on which the handles of several stand. */
    if (selection->len > 1 && sp_toolbox_tool(toolbox) == &sp_select_tool.info)
        sp_overlay_add_outline(overlay, SP_FIGURE_DASHES, SELECTED_COLOR, survey->around);
}
