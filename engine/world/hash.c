/* FNV-1a, fed whole numbers lowest byte first, so that every machine agrees. */
#include "world/hash.h"

#include "world/board/board.h"
#include "world/objects/links.h"
#include "world/objects/values.h"

#include <string.h>

static void add_byte(uint64_t *hash, uint8_t byte)
{
    *hash = (*hash ^ byte) * 0x100000001b3U;
}

static void add_integer(uint64_t *hash, uint64_t integer)
{
    for (int shift = 0; shift < 64; shift += 8)
        add_byte(hash, (uint8_t)(integer >> shift));
}

static void add_number(uint64_t *hash, double number)
{
    double unsigned_zero = number == 0 ? 0 : number;
    uint64_t bits = 0;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    add_integer(hash, bits);
}

static void add_text(uint64_t *hash, const char *text)
{
    for (; *text != '\0'; text++)
        add_byte(hash, (uint8_t)*text);
    add_byte(hash, 0);
}

static void add_value(uint64_t *hash, const SpWorld *world, const SpProperty *property,
                      SpValue value)
{
    add_text(hash, property->name);
    if (property->type == SP_VALUE_OBJECT && sp_reference_far(value.reference) == NULL) {
        const SpObject *target = sp_world_object(world, value.reference.handle);
        add_integer(hash, target != NULL ? target->age + 1 : 0);
    } else if (property->type == SP_VALUE_NUMBER) {
        add_number(hash, value.number);
    } else {
        g_autofree char *text = sp_value_format(property, value);
        add_text(hash, text);
    }
}

static void add_if_changed(uint64_t *hash, const SpWorld *world, const SpObject *object,
                           const SpProperty *property)
{
    SpValue value = sp_object_get(object, property);
    bool changed =
        property->type == SP_VALUE_OBJECT && sp_reference_far(value.reference) == NULL
            ? sp_world_object(world, value.reference.handle) != NULL
            : !sp_value_equal(property->type, value, sp_type_default(object->type, property));
    if (changed)
        add_value(hash, world, property, value);
}

static void add_object(uint64_t *hash, const SpWorld *world, const SpObject *object)
{
    SpTable table = sp_property_table();

    add_text(hash, object->type->id);
    for (guint i = 0; i < table.count; i++)
        add_if_changed(hash, world, object, &table.rows[i]);
    for (guint i = 0; i < object->type->variables->len; i++)
        add_if_changed(hash, world, object, g_ptr_array_index(object->type->variables, i));
    add_byte(hash, 0);
}

static void add_changed_chunk(uint64_t *hash, const SpWorld *world, const SpWorldTiles *tiles,
                              size_t index)
{
    const SpChunk *chunk = tiles->grid.chunks[index];
    const SpChunk *original = tiles->original->chunks[index];
    for (size_t i = 0; chunk != original && i < G_N_ELEMENTS(chunk->cells); i++) {
        SpCell cell = chunk->cells[i];
        if (cell == (original != NULL ? original->cells[i] : 0))
            continue;
        add_integer(hash, tiles->layer);
        add_integer(hash, index * G_N_ELEMENTS(chunk->cells) + i);
        /* By name: a level in the editor may number its sheets otherwise than the saved one. */
        add_text(hash, cell != 0 ? world->sheet_names.names[sp_cell_sheet(cell)] : "");
        add_integer(hash, cell & (SP_CELL_FLIPS | SP_MAX_TILE_NUMBER));
    }
}

static void add_board(uint64_t *hash, const SpWorld *world)
{
    const SpBoard *board = world->board;
    const SpObject *asker = sp_world_object(world, board->quiz);

    add_integer(hash, (uint64_t)board->turn);
    add_byte(hash, board->popup != NULL);
    add_text(hash, board->popup != NULL ? board->popup : "");
    add_integer(hash, asker != NULL ? asker->age + 1 : 0);
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->piece.below != NULL) {
            add_integer(hash, object->age);
            add_integer(hash, object->piece.below->age);
        }
    }
}

uint64_t sp_world_hash(const SpWorld *world)
{
    uint64_t hash = 0xcbf29ce484222325U;
    const GPtrArray *variables = world->stage->game->variables;

    add_integer(&hash, (uint64_t)world->frame);
    add_integer(&hash, world->random.state);
    if (world->paused || world->paused_frames > 0)
        add_integer(&hash, (uint64_t)world->paused_frames * 2 + world->paused);
    for (guint i = 0; i < variables->len; i++)
        add_value(&hash, world, g_ptr_array_index(variables, i), world->variables[i]);

    for (guint i = 0; i < world->tile_layer_count; i++) {
        const SpWorldTiles *tiles = &world->tiles[i];
        if (tiles->grid.chunks == tiles->original->chunks)
            continue;
        size_t count = (size_t)tiles->grid.chunk_columns * (size_t)tiles->grid.chunk_rows;
        for (size_t index = 0; index < count; index++)
            add_changed_chunk(&hash, world, tiles, index);
    }
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (!object->properties.killed)
            add_object(&hash, world, object);
    }
    if (world->board != NULL)
        add_board(&hash, world);
    return hash;
}
