#include "document/levels/remeasure.h"

#include "base/text.h"
#include "document/edits/edit_states.h"
#include "document/rounding.h"

#include <math.h>

/* How one axis is measured before and after. */
typedef struct {
    bool from_cells, to_cells;
    double from_side, to_side; /* of a cell, in pixels */
    double middle;             /* of the object's box, from its position */
    double seat;               /* its position in a new cell, when its box stands there */
} Axis;

typedef struct {
    Axis x, y;
} Axes;

static double tidy(double number)
{
    return sp_round_off(CLAMP(number, -SP_MAX_COORDINATE, SP_MAX_COORDINATE));
}

static double convert_distance(const Axis *axis, double distance)
{
    double cells = axis->from_cells ? distance : distance / axis->from_side;

    return tidy(axis->to_cells ? round(cells) : cells * axis->to_side);
}

static double convert_position(const Axis *axis, double position)
{
    if (axis->from_cells == axis->to_cells)
        return convert_distance(axis, position);
    if (axis->to_cells)
        return tidy(floor((position + axis->middle) / axis->from_side));
    return tidy(position * axis->to_side + axis->seat);
}

static void convert_coordinate(SpAttributes *values, const char *name, const Axis *axis)
{
    const char *text = sp_attributes_get(values, name);
    char converted[SP_NUMBER_TEXT_SIZE];
    SpValue value;

    if (text != NULL &&
        sp_value_parse(sp_table_find(sp_property_table(), name), text, &value, NULL))
        sp_attributes_set(values, name,
                          sp_number_format(convert_position(axis, value.number), converted));
}

static void append_point(GString *text, const Axes *axes, SpPoint point)
{
    char x[SP_NUMBER_TEXT_SIZE];
    char y[SP_NUMBER_TEXT_SIZE];

    g_string_append_printf(text, "%s%s,%s", text->len > 0 ? " " : "",
                           sp_number_format(convert_distance(&axes->x, point.x), x),
                           sp_number_format(convert_distance(&axes->y, point.y), y));
}

/* Between two sizes of tile a single `point` is left alone, since it is as often a speed. */
static void convert_points(SpAttributes *values, const SpType *type, const Axes *axes)
{
    for (guint i = 0; type != NULL && i < values->count; i++) {
        const SpProperty *property = sp_type_find_property(type, values->items[i].name);
        bool is_list = property != NULL && property->type == SP_VALUE_POINTS;
        bool is_point = property != NULL && property->type == SP_VALUE_POINT &&
                        axes->x.from_cells != axes->x.to_cells;
        SpValue value;
        if (!(is_list || is_point) ||
            !sp_value_parse(property, values->items[i].text, &value, NULL))
            continue;

        g_autoptr(GString) text = g_string_new(NULL);
        if (is_point)
            append_point(text, axes, value.point);
        for (SpPoint point; is_list && sp_points_next(&value.text, &point);)
            append_point(text, axes, point);
        sp_attributes_set(values, property->name, text->str);
    }
}

static Axes axes_for(SpBox box, const SpLevelSettings *from, const SpLevelSettings *to)
{
    bool from_cells = from->mode == SP_MODE_TURNS;
    bool to_cells = to->mode == SP_MODE_TURNS;
    SpPoint cell = { (double)to->tile_width, (double)to->tile_height };

    /* A tall object belongs to the cell that it stands in. */
    double footing = sp_box_bottom(box) - fmin(box.height, (double)from->tile_height) / 2;
    return (Axes){ { from_cells, to_cells, (double)from->tile_width, cell.x,
                     box.left + box.width / 2, floor((cell.x - box.width) / 2) - box.left },
                   { from_cells, to_cells, (double)from->tile_height, cell.y, footing,
                     cell.y - sp_box_bottom(box) } };
}

void sp_placement_remeasure(SpPlacement *version, const SpCatalog *catalog,
                            const SpLevelSettings *from, const SpLevelSettings *to)
{
    const SpType *type = sp_catalog_find_type(catalog, version->type);
    SpProperties properties = sp_placement_properties(version, type);
    if (!properties.spatial || properties.screen_space)
        return;

    Axes axes = axes_for(properties.box, from, to);
    version->position = (SpPoint){ convert_position(&axes.x, version->position.x),
                                   convert_position(&axes.y, version->position.y) };
    convert_points(&version->values, type, &axes);
    if (version->reset == NULL)
        return;
    convert_coordinate(&version->reset->attributes, "x", &axes.x);
    convert_coordinate(&version->reset->attributes, "y", &axes.y);
    convert_points(&version->reset->attributes, type, &axes);
}

SpSurroundings sp_document_surroundings(SpDocument *document, const SpFile *file)
{
    return (SpSurroundings){ file->level,
                             sp_project_catalog(sp_document_project(document), file->name) };
}

static bool measure_alike(const SpLevelSettings *a, const SpLevelSettings *b)
{
    return a->mode == b->mode && (a->mode == SP_MODE_TURNS || (a->tile_width == b->tile_width &&
                                                               a->tile_height == b->tile_height));
}

static void remeasure_all(SpDocument *document, SpFile *file, const SpLevelSettings *before)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    GPtrArray *versions = sp_placements_copy(placements);
    const SpCatalog *catalog = sp_document_surroundings(document, file).catalog;

    for (guint i = 0; i < versions->len; i++)
        sp_placement_remeasure(versions->pdata[i], catalog, before, &file->level->settings);
    sp_document_apply(document, sp_edit_set_states(file, placements, versions));
}

void sp_level_change_setting(SpDocument *document, SpFile *file, const char *name, const char *text)
{
    SpLevelSettings before = file->level->settings; /* its texts are not read */

    sp_document_apply(document, sp_edit_set_level_setting(file, name, text));
    if (!measure_alike(&before, &file->level->settings))
        remeasure_all(document, file, &before);
}
