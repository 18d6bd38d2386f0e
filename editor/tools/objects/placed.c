#include "tools/objects/placed.h"

#include "tools/objects/snapping.h"
#include "tools/target.h"
#include "tools/tool.h"

#include <math.h>

#define MOST_DETAILED 32

bool sp_placed_object_get(SpPlacedObject *object, const SpLevelView *view, SpPlacement *placement,
                          SpPlacementState state)
{
    const SpElement *reset = state == SP_STATE_RESET ? placement->reset : NULL;
    const char *id = reset != NULL ? sp_element_get(reset, "type") : NULL;

    object->type = sp_catalog_find_type(sp_level_view_catalog(view), id ? id : placement->type);
    if (object->type == NULL)
        return false;
    object->placement = placement;
    object->state = state;
    object->shift = sp_layer_shift(placement->layer);
    object->properties = sp_placement_properties(placement, object->type);
    if (reset != NULL)
        sp_type_apply(object->type, &reset->attributes, &object->properties, NULL, NULL);

    const SpLevel *level = sp_level_view_file(view)->level;
    object->is_piece = sp_properties_is_piece(&object->properties, level);
    object->unit = sp_properties_unit(&object->properties, level);
    sp_properties_to_pixels(&object->properties, level);
    return true;
}

SpValue sp_placed_object_value(const SpPlacedObject *object, const SpProperty *property)
{
    if (!(property->flags & SP_PROPERTY_VARIABLE))
        return sp_field_get(property, &object->properties);

    const SpPlacement *placement = object->placement;
    const char *text = object->state == SP_STATE_RESET && placement->reset != NULL
                           ? sp_element_get(placement->reset, property->name)
                           : NULL;
    if (text == NULL)
        text = sp_attributes_get(&placement->values, property->name);

    SpValue value;
    if (text != NULL && sp_value_parse(property, text, &value, NULL))
        return value;
    return sp_type_default(object->type, property);
}

GPtrArray *sp_placed_object_properties(const SpPlacedObject *object, SpValueType type)
{
    GPtrArray *found = g_ptr_array_new();
    SpTable table = sp_property_table();

    for (guint i = 0; i < object->type->variables->len; i++) {
        SpProperty *variable = object->type->variables->pdata[i];
        if (variable->type == type)
            g_ptr_array_add(found, variable);
    }
    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        if (row->type == type && sp_type_find_property(object->type, row->name) == row)
            g_ptr_array_add(found, (void *)row);
    }
    return found;
}

SpPoint sp_placed_object_origin(const SpPlacedObject *object)
{
    return (SpPoint){ object->properties.x + object->shift.x,
                      object->properties.y + object->shift.y };
}

SpBox sp_placed_object_bounds(const SpPlacedObject *object)
{
    SpPoint origin = sp_placed_object_origin(object);

    if (object->is_piece)
        return (SpBox){ origin.x, origin.y, object->unit.x, object->unit.y };
    return sp_box_moved(sp_properties_bounds(&object->properties), object->shift.x,
                        object->shift.y);
}

SpPoint sp_placed_object_snap(const SpPlacedObject *object, const SpToolbox *toolbox,
                              SpPoint offset, SpPointer pointer)
{
    if (!object->is_piece)
        return sp_snap_point(toolbox, offset, pointer);
    /* Adding zero turns -0 into 0. */
    return (SpPoint){ round(offset.x / object->unit.x) + 0.0,
                      round(offset.y / object->unit.y) + 0.0 };
}

GPtrArray *sp_list_shown_placements(const SpLevelView *view)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_level_view_file(view)->level);
    GPtrArray *shown = g_ptr_array_new();

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind == SP_LAYER_OBJECTS && !sp_layer_effective_settings(layer).hidden)
            g_ptr_array_extend(shown, layer->placements, NULL, NULL);
    }
    return shown;
}

const GPtrArray *sp_detailed_selection(const SpLevelView *view)
{
    const GPtrArray *selection = sp_level_view_selection(view);
    return selection->len <= MOST_DETAILED ? selection : NULL;
}

void sp_toolbox_set_value(SpToolbox *toolbox, SpPlacement *placement, SpPlacementState state,
                          const char *name, const char *text)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, placement);
    sp_toolbox_apply(toolbox, sp_edit_set_value(sp_toolbox_file(toolbox), one, state, name, text));
}
