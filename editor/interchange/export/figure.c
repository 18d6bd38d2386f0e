#include "interchange/export/figure.h"

#include "media/surface.h"
#include "scene/bounds.h"

#include <math.h>

#define MAX_PICTURE_PIXELS (1 << 26)

SpValue sp_tmx_figure_value(const SpPlacement *placement, const SpType *type,
                            const SpProperty *property)
{
    const char *text = sp_attributes_get(&placement->values, property->name);
    SpValue value;
    if (text != NULL && sp_value_parse_setting(property, text, &value, NULL))
        return value;
    return sp_type_default(type, property);
}

/* `corner` is relative to the object, before its rotation. */
static void anchor_at(SpTmxFigure *figure, SpPoint corner)
{
    SpPoint turn = sp_rotation_vector(figure->rotation);
    figure->anchor = (SpPoint){ figure->properties.x + corner.x * turn.x - corner.y * turn.y,
                                figure->properties.y + corner.x * turn.y + corner.y * turn.x };
}

/* The importer keeps a shape in an enum of Tiled's names for them, and its corners in `points`. */
static void find_shape(SpTmxFigure *figure, const SpPlacement *placement, const SpType *type)
{
    const SpProperty *points = NULL;
    for (guint i = 0; type != NULL && i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        if (variable->type == SP_VALUE_POINTS && g_str_has_prefix(variable->name, "points"))
            points = variable;
        if (variable->type == SP_VALUE_ENUM && g_str_has_prefix(variable->name, "shape") &&
            g_strv_contains(variable->choices, "polyline"))
            figure->shape =
                variable->choices[sp_tmx_figure_value(placement, type, variable).choice];
    }

    static const char *const plain[] = { "ellipse", "capsule", "point", NULL };
    if (figure->shape == NULL || g_strv_contains(plain, figure->shape))
        return;
    if (g_str_equal(figure->shape, "polygon") || g_str_equal(figure->shape, "polyline"))
        figure->points = points;
    if (figure->points == NULL)
        figure->shape = NULL;
}

static void make_outline(SpTmxFigure *figure)
{
    bool has_size = figure->points == NULL && g_strcmp0(figure->shape, "point") != 0;
    SpBox box = has_size ? figure->properties.box : (SpBox){ 0 };

    figure->size = (SpPoint){ box.width, box.height };
    anchor_at(figure, (SpPoint){ box.left, box.top });
}

/* Returns the part of the object's surroundings that the picture covers, before scaling. */
static SpBox prepare_sprite(SpTmxFigure *figure, const SpCatalog *catalog)
{
    SpDrawSprite *sprite = &figure->command.sprite;
    SpBox target = sprite->target;
    bool has_source = sprite->source.width > 0 && sprite->source.height > 0;

    figure->picture_size = (SpPoint){ ceil(target.width), ceil(target.height) };
    if (has_source && (sprite->fill == SP_FILL_NONE || sprite->fill == SP_FILL_STRETCH)) {
        /* Tiled can stretch, flip and turn a picture, but not tint or repeat it. */
        figure->picture_size = (SpPoint){ sprite->source.width, sprite->source.height };
        figure->flips = sprite->flips;
        sprite->flips = 0;
        if (figure->command.color == SP_WHITE)
            figure->tileset = sp_look_find_tile(catalog, figure->properties.tile, &figure->tile);
    }
    sprite->target = (SpBox){ 0, 0, figure->picture_size.x, figure->picture_size.y };
    sprite->rotation = 0;
    sprite->scale_x = sprite->scale_y = 1;
    figure->command.position = (SpPoint){ 0, 0 };
    return target;
}

static SpBox prepare_tiles(SpTmxFigure *figure)
{
    SpBox extent = sp_command_extent(&figure->command);

    figure->rotation = 0;
    figure->picture_size = (SpPoint){ ceil(extent.width), ceil(extent.height) };
    figure->command.position.x -= extent.left;
    figure->command.position.y -= extent.top;
    return sp_box_moved(extent, -figure->properties.x, -figure->properties.y);
}

/* False if the picture would be empty, or too large for an image. */
static bool make_picture(SpTmxFigure *figure, const SpCatalog *catalog)
{
    bool is_sprite = figure->command.kind == SP_DRAW_SPRITE;
    SpBox box = is_sprite ? prepare_sprite(figure, catalog) : prepare_tiles(figure);
    SpPoint scale = { is_sprite ? figure->properties.scale_x : 1,
                      is_sprite ? figure->properties.scale_y : 1 };
    SpPoint pixels = figure->picture_size;

    figure->size = (SpPoint){ box.width * fabs(scale.x), box.height * fabs(scale.y) };
    double area = figure->size.x * figure->size.y;
    if (!(area > 0 && isfinite(area)) || fmax(pixels.x, pixels.y) > SP_MAX_IMAGE_SIDE ||
        pixels.x * pixels.y > MAX_PICTURE_PIXELS)
        return false;

    figure->kind = figure->tileset != NULL ? SP_TMX_FIGURE_TILE : SP_TMX_FIGURE_PICTURE;
    figure->flips ^= (scale.x < 0 ? SP_CELL_FLIP_H : 0) | (scale.y < 0 ? SP_CELL_FLIP_V : 0);
    SpPoint corner = { fmin(box.left * scale.x, sp_box_right(box) * scale.x),
                       fmax(box.top * scale.y, sp_box_bottom(box) * scale.y) };
    if (figure->tileset != NULL) {
        /* Tiled shifts objects by their tileset's offset too. */
        corner.x -= figure->tileset->offset.x * figure->size.x / pixels.x;
        corner.y -= figure->tileset->offset.y * figure->size.y / pixels.y;
    }
    anchor_at(figure, corner);
    return true;
}

SpTmxFigure sp_tmx_figure_of(const SpPlacement *placement, SpSurroundings around)
{
    SpTmxFigure figure = { SP_TMX_FIGURE_SHAPE };
    SpLook look = sp_look_of_placement(placement, around, &figure.properties);
    figure.rotation = figure.properties.rotation;

    /* An invisible object keeps its picture, for when it is shown. */
    SpProperties shown = figure.properties;
    shown.visible = true;
    look.properties = &shown;

    SpTmxFigure pictured = figure;
    if (look.type != NULL && shown.drawing == SP_DRAWING_TEXT)
        figure.kind = SP_TMX_FIGURE_TEXT;
    else if (sp_look_command(&look, &pictured.command) && make_picture(&pictured, around.catalog))
        return pictured;
    else
        find_shape(&figure, placement, look.type);
    make_outline(&figure);
    return figure;
}
