/* One layer, apart from any level. */
#include "model/levels/level.h"

const char *sp_layer_kind_name(SpLayerKind kind)
{
    static const char *const names[] = {
        [SP_LAYER_TILES] = "tiles",
        [SP_LAYER_OBJECTS] = "objects",
        [SP_LAYER_IMAGE] = "image",
        [SP_LAYER_GROUP] = "group",
    };
    return names[kind];
}

SpLayer *sp_layer_new(const SpLevel *level, SpLayerKind kind, const char *name)
{
    SpLayer *layer = g_new0(SpLayer, 1);

    layer->kind = kind;
    sp_attributes_set(&layer->attributes, "name", name);
    sp_layer_refresh(layer, NULL);
    if (kind == SP_LAYER_TILES)
        layer->grid = sp_grid_new((int)level->settings.width, (int)level->settings.height);
    else if (kind == SP_LAYER_OBJECTS)
        layer->placements = g_ptr_array_new();
    else if (kind == SP_LAYER_GROUP)
        layer->children = g_ptr_array_new();
    return layer;
}

SpLayer *sp_layer_copy(const SpLayer *layer)
{
    SpLayer *copy = g_new(SpLayer, 1);

    *copy = (SpLayer){
        .kind = layer->kind,
        .attributes = sp_attributes_copy(&layer->attributes),
        .grid = layer->grid != NULL ? sp_grid_copy(layer->grid) : NULL,
        .tile_notes = layer->tile_notes != NULL ? sp_element_copy(layer->tile_notes) : NULL,
        .kept = sp_kept_copy(&layer->kept),
        .line = layer->line,
    };
    sp_layer_refresh(copy, NULL);
    if (layer->children != NULL) {
        copy->children = g_ptr_array_sized_new(layer->children->len);
        for (guint i = 0; i < layer->children->len; i++) {
            SpLayer *child = sp_layer_copy(layer->children->pdata[i]);
            child->parent = copy;
            g_ptr_array_add(copy->children, child);
        }
    }
    if (layer->placements != NULL) {
        copy->placements = g_ptr_array_sized_new(layer->placements->len);
        for (guint i = 0; i < layer->placements->len; i++) {
            SpPlacement *placement = sp_placement_copy(layer->placements->pdata[i]);
            placement->layer = copy;
            g_ptr_array_add(copy->placements, placement);
        }
    }
    return copy;
}

void sp_layer_free(SpLayer *layer)
{
    if (layer == NULL)
        return;
    for (guint i = 0; layer->children != NULL && i < layer->children->len; i++)
        sp_layer_free(layer->children->pdata[i]);
    for (guint i = 0; layer->placements != NULL && i < layer->placements->len; i++)
        sp_placement_free(layer->placements->pdata[i]);
    g_clear_pointer(&layer->children, g_ptr_array_unref);
    g_clear_pointer(&layer->placements, g_ptr_array_unref);
    sp_attributes_clear(&layer->attributes);
    sp_grid_free(layer->grid);
    sp_element_unref(layer->tile_notes);
    sp_kept_clear(&layer->kept);
    g_free(layer);
}

bool sp_layer_is_within(const SpLayer *inner, const SpLayer *outer)
{
    while (inner != NULL && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

int sp_layer_index_for_id(const SpLayer *layer, const char *id)
{
    /* Multiplying spreads ids that differ little, and the top bits then choose the place. */
    guint32 spread = g_str_hash(id) * 2654435761U;
    return (int)((guint64)spread * (layer->placements->len + 1) >> 32);
}
