#include "base/reading.h"
#include "base/room.h"
#include "base/words.h"
#include "format/level_file.h"
#include "interchange/writer/variables.h"
#include "model/levels/level_limits.h"
#include "model/tiles/grid_table.h"

#define BYTES_PER_PLACEMENT 512

typedef struct {
    SpWriter *writer;
    SpLevel *level;
    const SpPlannedLevel *plan;
} Build;

static void add_placement(const Build *build, SpLayer *layer, const SpDraftObject *object)
{
    SpWriter *writer = build->writer;
    if (object->whole != NULL) {
        SpPlacement *copy = sp_placement_copy(object->whole);
        if (object->tileset != NULL)
            sp_attributes_set(&copy->values, "tile",
                              sp_writer_tile_name(writer, object->tileset, object->tile));
        sp_level_insert_placement(build->level, layer, -1, copy);
        return;
    }

    SpPlacement *placement =
        sp_placement_new(g_hash_table_lookup(writer->ids, object),
                         g_hash_table_lookup(writer->types, object), object->position);
    sp_attributes_set(&placement->values, "tile",
                      sp_writer_tile_name(writer, object->tileset, object->tile));
    sp_writer_set_settings(writer, &placement->values, sp_property_table(), object->properties);
    sp_writer_set_values(writer, build->plan, &placement->values, object->values);
    sp_level_insert_placement(build->level, layer, -1, placement);
}

/* Two of the draft's tilesets may have become one, so the sheets are numbered anew. */
static void copy_cells(const Build *build, SpGrid *grid, const SpGrid *source)
{
    const GPtrArray *tilesets = build->plan->source->tilesets;
    if (tilesets == NULL)
        tilesets = build->writer->draft->tilesets;
    guint sheets[SP_MAX_SHEETS + 1] = { 0 };
    for (int y = 0; y < source->height; y++) {
        for (int x = 0, length; x < source->width; x += length) {
            length = sp_grid_run_length(source, x, y);
            SpCell cell = sp_grid_get(source, x, y);
            guint sheet = sp_cell_sheet(cell);
            if (cell == 0)
                continue;
            if (sheets[sheet] == 0)
                sheets[sheet] = sp_sheet_names_add(
                    &build->level->sheets,
                    sp_writer_tileset_id(build->writer, tilesets->pdata[sheet - 1]));
            sp_grid_set_run(
                grid, x, y, length,
                sp_cell_make(sheets[sheet], sp_cell_number(cell), cell & SP_CELL_FLIPS));
        }
    }
}

static void add_kept(SpKept *kept, const GPtrArray *nodes)
{
    for (guint i = 0; nodes != NULL && i < nodes->len; i++) {
        if (kept->inside == NULL)
            kept->inside = sp_nodes_new();
        g_ptr_array_add(kept->inside, sp_element_copy(nodes->pdata[i]));
    }
}

static void add_layers(const Build *build, SpLayer *parent, const GPtrArray *layers)
{
    for (guint i = 0; layers != NULL && i < layers->len; i++) {
        const SpDraftLayer *source = layers->pdata[i];
        const char *name =
            sp_writer_clean(build->writer, sp_attributes_get(source->settings, "name"));
        SpLayer *layer = sp_layer_new(build->level, source->kind, name);
        if (source->image != NULL)
            sp_attributes_set(&layer->attributes, "image",
                              sp_writer_image_path(build->writer, source->image));
        sp_writer_set_settings(build->writer, &layer->attributes, sp_layer_table(source->kind),
                               source->settings);
        layer->kept.inside = sp_writer_custom_nodes(build->writer, build->plan, source->custom);
        add_kept(&layer->kept, source->kept);
        sp_layer_refresh(layer, NULL);
        sp_level_insert_layer(build->level, parent, -1, layer);

        if (source->grid != NULL)
            copy_cells(build, layer->grid, source->grid);
        for (guint j = 0; source->objects != NULL && j < source->objects->len; j++)
            add_placement(build, layer, source->objects->pdata[j]);
        add_layers(build, layer, source->children);
    }
}

static void measure(const GPtrArray *layers, size_t depth, SpLevelAmounts *amounts)
{
    for (guint i = 0; layers != NULL && i < layers->len; i++) {
        const SpDraftLayer *layer = layers->pdata[i];
        amounts->layers++;
        amounts->blocks += layer->grid != NULL ? sp_grid_count_blocks(layer->grid) : 0;
        if (layer->kind == SP_LAYER_GROUP)
            amounts->group_depth = MAX(amounts->group_depth, depth + 1);
        measure(layer->children, depth + 1, amounts);
    }
}

static bool check_amounts(const SpDraftLevel *level, GError **error)
{
    SpLevelAmounts amounts = { .placements = level->objects->len };

    measure(level->layers, 0, &amounts);
    /* Beside the copy of the cells there is their text. */
    return sp_level_amounts_check(amounts, error) &&
           sp_require_room(amounts.blocks * sizeof(SpChunk) * 2 +
                               amounts.placements * BYTES_PER_PLACEMENT,
                           _("this level"), SP_NOWHERE, error);
}

bool sp_writer_add_level(SpWriter *writer, const SpPlannedLevel *plan, GError **error)
{
    const SpDraftLevel *source = plan->source;
    if (!check_amounts(source, error))
        return sp_error_locate(error, (SpSource){ writer->draft->path, 0 });

    g_autoptr(SpLevel) level = sp_level_new(source->width, source->height);
    Build build = { writer, level, plan };

    sp_writer_set_settings(writer, &level->attributes, sp_level_table(), source->settings);
    if (plan->next != NULL)
        sp_attributes_set(&level->attributes, "next", plan->next);
    sp_level_refresh(level, NULL);
    level->kept.inside = sp_writer_custom_nodes(writer, plan, source->custom);
    add_kept(&level->kept, source->kept);
    add_layers(&build, NULL, source->layers);
    GBytes *bytes = sp_level_serialize(level);
    gsize size = g_bytes_get_size(bytes);
    sp_writer_add_level_file(writer, plan, bytes);
    return sp_require_file_size(size, plan->path, error);
}
