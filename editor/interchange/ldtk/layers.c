#include "interchange/ldtk/layers.h"

#include "interchange/ldtk/entities.h"
#include "interchange/ldtk/images.h"

#include <math.h>

#define FINEST_COMMON_CELL 4 /* pixels */

static int read_grid(SpLdtk *ldtk, JsonObject *instance)
{
    return sp_ldtk_bounded(ldtk, instance, "__gridSize",
                           (SpLdtkRange){ NAN, 1, SP_LDTK_LARGEST_GRID });
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static bool has_cells(SpLdtk *ldtk, JsonObject *instance)
{
    return sp_ldtk_count(ldtk, instance, "gridTiles") > 0 ||
           sp_ldtk_count(ldtk, instance, "autoLayerTiles") > 0 ||
           sp_ldtk_has_values(ldtk, instance);
}

int sp_ldtk_choose_cell(SpLdtk *ldtk, JsonObject *level)
{
    int bottom = sp_ldtk_bounded(ldtk, ldtk->project.root, "defaultGridSize",
                                 (SpLdtkRange){ 16, 1, SP_LDTK_LARGEST_GRID });
    int common = 0;
    int finest = SP_LDTK_LARGEST_GRID;
    JsonObject *instance;
    SP_LDTK_FOR_EACH (instance, ldtk, level, "layerInstances") {
        int grid = read_grid(ldtk, instance);
        if (!sp_ldtk_is(ldtk, instance, "__type", "Entities"))
            bottom = grid;
        if (has_cells(ldtk, instance)) {
            common = common_divisor(grid, common);
            finest = MIN(finest, grid);
        }
    }
    if (common == 0)
        return bottom;
    return common >= FINEST_COMMON_CELL ? common : finest;
}

SpDraftLayer *sp_ldtk_add_part(const SpLdtkLayer *layer, SpLayerKind kind, const char *name)
{
    SpDraft *draft = layer->ldtk->draft;
    SpDraftLayer *part = sp_draft_layer(draft, kind);
    sp_attributes_set(part->settings, "name", name);
    if (kind == SP_LAYER_TILES)
        part->grid = sp_draft_keep(draft, sp_grid_new(layer->level->width, layer->level->height),
                                   (GDestroyNotify)sp_grid_free);
    g_ptr_array_add(layer->parts, part);
    return part;
}

static void hide(SpDraftLayer *part)
{
    sp_attributes_set(part->settings, "visible", "false");
    sp_attributes_set(part->settings, "hidden", "true");
}

guint sp_ldtk_use_tileset(const SpLdtkLayer *layer, SpDraftTileset *tileset)
{
    GPtrArray *used = layer->level->tilesets;
    guint index = used->len;
    if (!g_ptr_array_find(used, tileset, &index))
        g_ptr_array_add(used, tileset);
    if (index < SP_MAX_SHEETS)
        return index + 1;
    sp_ldtk_fail(layer->ldtk, layer->instance, "a level can use at most %d tilesets",
                 SP_MAX_SHEETS);
    return 0;
}

static void read_entities(const SpLdtkLayer *layer)
{
    SpDraftLayer *part = sp_ldtk_add_part(layer, SP_LAYER_OBJECTS, layer->name);
    JsonObject *instance;
    SP_LDTK_FOR_EACH (instance, layer->ldtk, layer->instance, "entityInstances") {
        SpDraftObject *object =
            sp_ldtk_read_entity(layer->ldtk, instance, layer->grid, layer->offset);
        g_ptr_array_add(part->objects, object);
        g_ptr_array_add(layer->level->objects, object);
    }
}

static void read_parts(const SpLdtkLayer *layer)
{
    SpLdtk *ldtk = layer->ldtk;
    if (sp_ldtk_is(ldtk, layer->instance, "__type", "Entities")) {
        read_entities(layer);
    } else if (sp_ldtk_is(ldtk, layer->instance, "__type", "IntGrid")) {
        SpDraftLayer *values = sp_ldtk_read_int_grid(layer);
        sp_ldtk_read_tiles(layer, "autoLayerTiles",
                           sp_draft_text(ldtk->draft, "%s tiles", layer->name));
        if (layer->parts->len > 1)
            hide(values);
    } else if (sp_ldtk_is(ldtk, layer->instance, "__type", "AutoLayer")) {
        sp_ldtk_read_tiles(layer, "autoLayerTiles", layer->name);
    } else if (sp_ldtk_is(ldtk, layer->instance, "__type", "Tiles")) {
        sp_ldtk_read_tiles(layer, "gridTiles", layer->name);
    } else {
        sp_ldtk_note(ldtk, layer->instance, "the layer %s is of an unknown type, and is left empty",
                     layer->name);
    }
    if (layer->parts->len == 0)
        sp_ldtk_add_part(layer, SP_LAYER_TILES, layer->name);
    if (sp_ldtk_count(ldtk, layer->definition, "autoRuleGroups") > 0)
        sp_ldtk_note(ldtk, layer->definition,
                     "auto-layer rules are left out; the tiles that they made are kept");
}

static void read_settings(const SpLdtkLayer *layer, SpDraftLayer *whole)
{
    SpLdtk *ldtk = layer->ldtk;
    double opacity = sp_ldtk_number(ldtk, layer->instance, "__opacity", 1);
    const char *own = sp_attributes_get(whole->settings, "opacity");
    opacity = CLAMP(opacity, 0, 1) * (own != NULL ? g_ascii_strtod(own, NULL) : 1);
    sp_ldtk_set_number(ldtk, whole->settings, "opacity", opacity, 1);
    if (!sp_ldtk_flag(ldtk, layer->instance, "visible", true))
        hide(whole);

    /* LDtk's factor is how much a layer lags behind; ours is how much it follows. */
    SpPoint lag = { sp_ldtk_number(ldtk, layer->definition, "parallaxFactorX", 0),
                    sp_ldtk_number(ldtk, layer->definition, "parallaxFactorY", 0) };
    SpPoint parallax = { round((1 - lag.x) * 1e6) / 1e6, round((1 - lag.y) * 1e6) / 1e6 };
    sp_ldtk_set_point(ldtk, whole->settings, "parallax", parallax, 1);
    if (lag.x != 0 || lag.y != 0)
        sp_ldtk_note(ldtk, layer->definition,
                     "layers with parallax are not scaled, and line up at the level's top left");
}

static void read_layer(SpLdtkLayer layer)
{
    SpLdtk *ldtk = layer.ldtk;
    JsonObject *instance = layer.instance;
    layer.definition = sp_ldtk_find(ldtk, ldtk->definitions, "layers",
                                    sp_ldtk_integer(ldtk, instance, "layerDefUid", -1));
    layer.name = sp_ldtk_text(ldtk, instance, "__identifier", "Layer");
    layer.grid = read_grid(ldtk, instance);
    layer.offset = (SpPoint){ sp_ldtk_integer(ldtk, instance, "__pxTotalOffsetX", 0),
                              sp_ldtk_integer(ldtk, instance, "__pxTotalOffsetY", 0) };
    layer.parts = sp_draft_list(ldtk->draft);
    read_parts(&layer);

    SpDraftLayer *whole = layer.parts->pdata[0];
    if (layer.parts->len > 1) {
        GPtrArray *children = layer.parts;
        layer.parts = sp_draft_list(ldtk->draft);
        whole = sp_ldtk_add_part(&layer, SP_LAYER_GROUP,
                                 sp_draft_text(ldtk->draft, "%s group", layer.name));
        whole->children = children;
    }
    read_settings(&layer, whole);
    g_ptr_array_add(layer.level->layers, whole);
}

void sp_ldtk_read_layers(SpLdtk *ldtk, JsonObject *source, SpDraftLevel *level, int cell)
{
    SpLdtkLayer layer = { ldtk, level, cell, .parts = level->layers };
    if (sp_ldtk_text(ldtk, source, "bgRelPath", NULL) != NULL)
        sp_ldtk_read_background(ldtk, source,
                                sp_ldtk_add_part(&layer, SP_LAYER_IMAGE, "Background image"));

    /* LDtk lists the top layer first. */
    for (guint i = sp_ldtk_count(ldtk, source, "layerInstances"); i-- > 0;) {
        layer.instance = sp_ldtk_object_at(ldtk, source, "layerInstances", i);
        if (layer.instance != NULL)
            read_layer(layer);
    }
}
