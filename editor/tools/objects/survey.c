#include "tools/objects/survey.h"

#include "document/edition.h"
#include "play/scratch.h"
#include "scene/look_memo.h"
#include "tools/details/rooms.h"
#include "tools/objects/picking.h"
#include "tools/objects/placed.h"
#include "tools/target.h"

#include <math.h>

#define CACHE_KEY "survey"

/* What holds for all placements of one look. Boxes are from the position. */
typedef struct {
    const SpType *type;
    SpBox outline, bounds; /* of sp_pick_pose, and of sp_pose_of */
    bool is_upright, is_piece;
    bool has_link_variables;
    unsigned traits; /* a bit for each SpTrait */
} Shape;

typedef struct {
    SpSurroundings around;
    SpLookMemo *memo;
    GArray *shapes; /* of Shape, by the memo's numbers */
} Shapes;

typedef struct {
    GPtrArray *placements;
    GArray *outlines; /* of SpBox */
    SpBuckets *buckets;
    GPtrArray *with[SP_TRAIT_COUNT];
} Survey;

static Shapes shapes_make(const SpLevelView *view)
{
    SpSurroundings around = sp_level_view_surroundings(view);

    return (Shapes){ around, sp_look_memo_new(around), g_array_new(FALSE, FALSE, sizeof(Shape)) };
}

static void shapes_clear(Shapes *shapes)
{
    sp_look_memo_free(shapes->memo);
    g_array_unref(shapes->shapes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shapes, shapes_clear)

static bool has_variable_of(const SpType *type, SpValueType value_type)
{
    for (guint i = 0; i < type->variables->len; i++) {
        if (((const SpProperty *)type->variables->pdata[i])->type == value_type)
            return true;
    }
    return false;
}

static bool sets_link(const SpPlacement *placement, const SpType *type)
{
    for (guint i = 0; i < placement->values.count; i++) {
        const SpProperty *property = sp_type_find_property(type, placement->values.items[i].name);
        if (property != NULL && property->type == SP_VALUE_OBJECT)
            return true;
    }
    return false;
}

static unsigned traits_of(const SpPlacement *placement, const SpLook *look, SpSurroundings around)
{
    const SpType *type = look->type;
    bool traits[SP_TRAIT_COUNT] = {
        [SP_TRAIT_ROOM] = sp_placement_is_room(placement, around),
        [SP_TRAIT_PLAYER] = look->properties->player == 1,
        [SP_TRAIT_DRAWS_BY_SCRIPT] = sp_scratch_type_draws(type),
        [SP_TRAIT_HAS_PATH] =
            look->properties->path[0] != '\0' || has_variable_of(type, SP_VALUE_POINTS),
        [SP_TRAIT_HAS_LINK] = !has_variable_of(type, SP_VALUE_OBJECT) && sets_link(placement, type),
    };
    unsigned bits = 0;

    for (guint trait = 0; trait < SP_TRAIT_COUNT; trait++)
        bits |= (unsigned)traits[trait] << trait;
    return bits;
}

static Shape measure_shape(const SpPlacement *placement, const SpLook *look, SpSurroundings around)
{
    SpPlacement at_corner = *placement;

    at_corner.position = (SpPoint){ 0, 0 };
    at_corner.layer = NULL;

    SpPose picked = sp_pick_pose(&at_corner, around);
    SpPose pose = sp_pose_of(&at_corner, NULL, around);
    return (Shape){
        .type = look->type,
        .outline = sp_pose_bounds(&picked),
        .bounds = sp_pose_bounds(&pose),
        .is_upright = fmod(picked.rotation, 90) == 0,
        .is_piece = sp_properties_is_piece(look->properties, around.level),
        .has_link_variables = look->type != NULL && has_variable_of(look->type, SP_VALUE_OBJECT),
        .traits = look->type != NULL ? traits_of(placement, look, around) : 0,
    };
}

/* `position` is in pixels, without the layer's shift. */
static const Shape *find_shape(Shapes *shapes, const SpPlacement *placement, SpPoint *position)
{
    guint number = 0;
    const SpLook *look = sp_look_memo_find(shapes->memo, placement, &number);

    if (number == shapes->shapes->len) {
        Shape shape = measure_shape(placement, look, shapes->around);
        g_array_append_val(shapes->shapes, shape);
    }
    *position = (SpPoint){ look->properties->x, look->properties->y };
    return &g_array_index(shapes->shapes, Shape, number);
}

static SpBuckets *index_outlines(const SpLevel *level, const GArray *outlines)
{
    SpPoint cell = sp_level_cell_size(level);

    return sp_buckets_new((SpPoint){ (double)level->settings.width * cell.x,
                                     (double)level->settings.height * cell.y },
                          outlines);
}

static void free_survey(void *data)
{
    Survey *survey = data;

    for (guint trait = 0; trait < SP_TRAIT_COUNT; trait++)
        g_ptr_array_unref(survey->with[trait]);
    sp_buckets_free(survey->buckets);
    g_array_unref(survey->outlines);
    g_ptr_array_unref(survey->placements);
    g_free(survey);
}

static void note_traits(Survey *survey, SpPlacement *placement, const Shape *shape)
{
    unsigned traits = shape->traits;

    if (placement->reset != NULL)
        traits |= 1U << SP_TRAIT_HAS_RESET | 1U << SP_TRAIT_HAS_LINK;
    if (shape->has_link_variables && sets_link(placement, shape->type))
        traits |= 1U << SP_TRAIT_HAS_LINK;
    for (guint trait = 0; traits >> trait != 0; trait++) {
        if (traits >> trait & 1)
            g_ptr_array_add(survey->with[trait], placement);
    }
}

static Survey *make_survey(const SpLevelView *view)
{
    g_auto(Shapes) shapes = shapes_make(view);
    Survey *survey = g_new(Survey, 1);
    const SpLayer *layer = NULL;
    SpPoint shift = { 0, 0 };

    survey->placements = sp_list_shown_placements(view);
    survey->outlines = g_array_new(FALSE, FALSE, sizeof(SpBox));
    g_array_set_size(survey->outlines, survey->placements->len);
    for (guint trait = 0; trait < SP_TRAIT_COUNT; trait++)
        survey->with[trait] = g_ptr_array_new();

    for (guint i = 0; i < survey->placements->len; i++) {
        SpPlacement *placement = survey->placements->pdata[i];
        SpPoint position;
        const Shape *shape = find_shape(&shapes, placement, &position);

        if (placement->layer != layer) {
            layer = placement->layer;
            shift = sp_layer_shift(layer);
        }
        g_array_index(survey->outlines, SpBox, i) =
            sp_box_moved(shape->outline, position.x + shift.x, position.y + shift.y);
        note_traits(survey, placement, shape);
    }

    survey->buckets = index_outlines(shapes.around.level, survey->outlines);
    return survey;
}

static const Survey *survey_of(const SpLevelView *view)
{
    GData **cache = sp_level_view_cache(view);

    if (g_datalist_get_data(cache, CACHE_KEY) == NULL)
        g_datalist_set_data_full(cache, CACHE_KEY, make_survey(view), free_survey);
    return g_datalist_get_data(cache, CACHE_KEY);
}

const GPtrArray *sp_survey_with(const SpLevelView *view, SpTrait trait)
{
    return survey_of(view)->with[trait];
}

GPtrArray *sp_survey_near(const SpLevelView *view, SpBox box)
{
    const Survey *survey = survey_of(view);
    g_autoptr(GArray) found = sp_buckets_find(survey->buckets, box);
    GPtrArray *near = g_ptr_array_sized_new(found->len);

    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        SpBox outline = g_array_index(survey->outlines, SpBox, index);

        if (outline.left <= sp_box_right(box) && box.left <= sp_box_right(outline) &&
            outline.top <= sp_box_bottom(box) && box.top <= sp_box_bottom(outline))
            g_ptr_array_add(near, survey->placements->pdata[index]);
    }
    return near;
}

static void free_selection_survey(void *data)
{
    SpSelectionSurvey *survey = data;

    sp_buckets_free(survey->buckets);
    g_array_unref(survey->upright);
    g_ptr_array_unref(survey->turned);
    g_free(survey);
}

static SpSelectionSurvey *make_selection_survey(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    g_auto(Shapes) shapes = shapes_make(view);
    SpSelectionSurvey *survey = g_new0(SpSelectionSurvey, 1);
    const SpLayer *layer = NULL;
    SpPoint shift = { 0, 0 };

    survey->upright = g_array_sized_new(FALSE, FALSE, sizeof(SpBox), selection->len);
    survey->turned = g_ptr_array_new();
    for (guint i = 0; i < selection->len; i++) {
        SpPlacement *placement = selection->pdata[i];
        SpPoint position;
        const Shape *shape = find_shape(&shapes, placement, &position);

        if (placement->layer != layer) {
            layer = placement->layer;
            shift = sp_layer_shift(layer);
            survey->has_refused |= sp_target_is_refused(layer);
        }
        position = (SpPoint){ position.x + shift.x, position.y + shift.y };

        SpBox outline = sp_box_moved(shape->outline, position.x, position.y);
        SpBox bounds = sp_box_moved(shape->bounds, position.x, position.y);
        if (shape->is_upright)
            g_array_append_val(survey->upright, outline);
        else
            g_ptr_array_add(survey->turned, placement);
        survey->around = i == 0 ? bounds : sp_box_union(survey->around, bounds);
        survey->has_pieces |= shape->is_piece;
    }
    survey->buckets = index_outlines(shapes.around.level, survey->upright);
    return survey;
}

const SpSelectionSurvey *sp_survey_selection(const SpLevelView *view)
{
    GData **cache = sp_level_view_selection_cache(view);

    if (g_datalist_get_data(cache, CACHE_KEY) == NULL)
        g_datalist_set_data_full(cache, CACHE_KEY, make_selection_survey(view),
                                 free_selection_survey);
    return g_datalist_get_data(cache, CACHE_KEY);
}
