/* One placed object. */
#include "model/levels/level.h"

SpKept sp_kept_copy(const SpKept *kept)
{
    return (SpKept){ sp_nodes_copy(kept->before), sp_nodes_copy(kept->inside) };
}

void sp_kept_clear(SpKept *kept)
{
    g_clear_pointer(&kept->before, g_ptr_array_unref);
    g_clear_pointer(&kept->inside, g_ptr_array_unref);
}

SpPlacement *sp_placement_new(const char *id, const char *type, SpPoint position)
{
    SpPlacement *placement = g_new(SpPlacement, 1);
    *placement =
        (SpPlacement){ .id = g_strdup(id), .type = g_intern_string(type), .position = position };
    return placement;
}

SpPlacement *sp_placement_copy(const SpPlacement *placement)
{
    SpPlacement *copy = g_memdup2(placement, sizeof *placement);
    copy->id = g_strdup(placement->id);
    copy->values = sp_attributes_copy(&placement->values);
    copy->reset = placement->reset != NULL ? sp_element_copy(placement->reset) : NULL;
    copy->spelling = sp_attributes_copy(&placement->spelling);
    copy->kept = sp_kept_copy(&placement->kept);
    copy->layer = NULL;
    return copy;
}

void sp_placement_free(SpPlacement *placement)
{
    if (placement == NULL)
        return;
    g_free(placement->id);
    sp_attributes_clear(&placement->values);
    sp_element_unref(placement->reset);
    sp_attributes_clear(&placement->spelling);
    sp_kept_clear(&placement->kept);
    g_free(placement);
}

SpProperties sp_placement_properties(const SpPlacement *placement, const SpType *type)
{
    SpProperties properties = { 0 };

    if (type != NULL) {
        properties = type->defaults;
        sp_type_apply(type, &placement->values, &properties, NULL, NULL);
    } else {
        sp_table_fill_defaults(sp_property_table(), &properties);
        sp_table_apply(sp_property_table(), &placement->values, &properties, NULL);
    }
    properties.x = placement->position.x;
    properties.y = placement->position.y;
    return properties;
}

bool sp_placement_same_state(const SpPlacement *a, const SpPlacement *b)
{
    bool same_reset = a->reset != NULL && b->reset != NULL
                          ? sp_attributes_equal(&a->reset->attributes, &b->reset->attributes)
                          : a->reset == b->reset;
    return same_reset && a->type == b->type && a->position.x == b->position.x &&
           a->position.y == b->position.y && sp_attributes_equal(&a->values, &b->values);
}
