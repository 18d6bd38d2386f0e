#include "model/levels/measure.h"

#include <math.h>

bool sp_properties_is_piece(const SpProperties *properties, const SpLevel *level)
{
    return sp_level_is_board(level) && properties->spatial && !properties->screen_space;
}

bool sp_placement_is_piece(const SpPlacement *placement, SpSurroundings around)
{
    if (!sp_level_is_board(around.level))
        return false;

    const SpType *type = sp_catalog_find_type(around.catalog, placement->type);
    SpProperties properties = sp_placement_properties(placement, type);
    return sp_properties_is_piece(&properties, around.level);
}

bool sp_has_pieces(const GPtrArray *placements, SpSurroundings around)
{
    for (guint i = 0; sp_level_is_board(around.level) && i < placements->len; i++) {
        if (sp_placement_is_piece(placements->pdata[i], around))
            return true;
    }
    return false;
}

bool sp_type_is_for_boards(const SpType *type)
{
    SpTable table = sp_property_table();

    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        if ((row->flags & SP_PROPERTY_TURNS) != 0 &&
            sp_type_find_property(type, row->name) == row &&
            sp_type_default_owner(type, row) != NULL)
            return true;
    }
    return false;
}

SpPoint sp_properties_unit(const SpProperties *properties, const SpLevel *level)
{
    return sp_properties_is_piece(properties, level) ? sp_level_cell_size(level)
                                                     : (SpPoint){ 1, 1 };
}

void sp_properties_to_pixels(SpProperties *properties, const SpLevel *level)
{
    SpPoint unit = sp_properties_unit(properties, level);

    properties->x *= unit.x;
    properties->y *= unit.y;
}

SpPoint sp_placement_pixels(const SpPlacement *placement, SpSurroundings around)
{
    if (!sp_placement_is_piece(placement, around))
        return placement->position;

    SpPoint cell = sp_level_cell_size(around.level);
    return (SpPoint){ placement->position.x * cell.x, placement->position.y * cell.y };
}

SpPoint sp_placement_distance(const SpPlacement *placement, SpSurroundings around, SpPoint pixels)
{
    if (!sp_placement_is_piece(placement, around))
        return pixels;

    /* Halves all go the same way, so that a group keeps its shape. */
    SpPoint cell = sp_level_cell_size(around.level);
    return (SpPoint){ floor(pixels.x / cell.x + 0.5), floor(pixels.y / cell.y + 0.5) };
}
