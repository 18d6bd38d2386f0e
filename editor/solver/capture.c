/* From a world to a state and its key. */
#include "solver/space.h"

#include "world/objects/links.h"
#include "world/objects/values.h"

#include <string.h>

static SpHandle number_link(SpSpace *space, SpHandle link)
{
    const SpObject *target = sp_world_object(space->world, link);
    if (target == NULL)
        return SP_NO_HANDLE;

    guint number = (guint)MIN(target->age, space->uses.first_spawn_age);
    while (sp_space_slot(space, number)->object != target)
        number++;
    sp_uses_note_identity(space->world, target->age);
    return (SpHandle){ .slot = number + 1 };
}

/* Writes a live value into zeroed memory, in the records' form. The live one takes the records'
 * text too, so that from now on its bytes show whether it has changed. True if it is a link. */
static bool record_value(SpSpace *space, SpValueType type, void *live, void *recorded)
{
    size_t size = sp_value_size(type);
    SpValue value;

    memcpy(&value, live, size);
    const char **text = sp_value_text(type, &value);
    if (text != NULL) {
        const char *own = *text;
        bool is_by_handle = type == SP_VALUE_OBJECT && sp_reference_far(value.reference) == NULL;
        *text = sp_records_text(space->records, is_by_handle ? "" : own);
        sp_world_release_text(space->world, own);
    }
    if (type == SP_VALUE_OBJECT && sp_world_object(space->world, value.reference.handle) == NULL)
        value.reference.handle = SP_NO_HANDLE;
    memcpy(live, &value, size);

    if (type == SP_VALUE_OBJECT)
        value.reference.handle = number_link(space, value.reference.handle);
    memcpy(recorded, &value, size);
    return type == SP_VALUE_OBJECT && value.reference.handle.slot != 0;
}

static bool record_variables(SpSpace *space, const GPtrArray *variables, SpValue *live,
                             SpValue *recorded)
{
    bool has_links = false;

    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];
        has_links |= record_value(space, variable->type, &live[i], &recorded[i]);
    }
    return has_links;
}

static void *begin_record(SpSpace *space, size_t size)
{
    return memset(g_byte_array_set_size(space->scratch, (guint)size)->data, 0, size);
}

/* An animation that replaces the box is more than a look. */
static bool look_counts(const SpSpace *space, const SpObject *object)
{
    return object->playback.replaces_box ||
           (space->uses.types[object->type->index].traces & SP_TRACE_LOOK) != 0;
}

static void drop_unused(const SpSpace *space, const SpObject *object, SpProperties *properties)
{
    unsigned traces = space->uses.types[object->type->index].traces;

    if (object->piece.stacked) {
        properties->x -= object->piece.spot.x;
        properties->y -= object->piece.spot.y;
    }
    if ((traces & SP_TRACE_DIR) == 0)
        properties->dir = SP_EAST;
    if ((traces & SP_TRACE_INERTIA) == 0)
        properties->inertia = 0;
    if (!look_counts(space, object)) {
        properties->animation = object->type->defaults.animation;
        properties->image = 0;
        properties->flip_x = properties->flip_y = false;
        properties->rotation = 0;
    }
}

static bool is_ordered(const SpObject *object)
{
    static const SpEvent to_all[] = { SP_EVENT_KEY, SP_EVENT_BEGIN_TURN, SP_EVENT_END_TURN,
                                      SP_EVENT_CLEANUP };
    const SpProperties *properties = &object->properties;

    for (size_t i = 0; i < G_N_ELEMENTS(to_all); i++) {
        if (object->behaviour->handlers[to_all[i]] != NULL)
            return true;
    }
    return properties->player > 0 || properties->input || properties->label[0] != '\0' ||
           properties->parent.handle.generation != 0;
}

/* Field by field, to leave the padding zero. */
static void record_progress(const SpSpace *space, const SpObject *object, SpObjectRecord *record)
{
    const SpPiece *piece = &object->piece;

    if (look_counts(space, object))
        record->playback.animation = object->playback.animation;
    record->playback.replaces_box = object->playback.replaces_box;
    if (object->playback.replaces_box)
        record->playback.own_box = object->playback.own_box;
    record->marks.moved = piece->marks.moved;
    record->marks.arrived = piece->marks.arrived;
    record->marks.departed = piece->marks.departed;
    if (piece->sequence.mode == SP_SEQUENCE_ONCE) {
        record->sequence.mode = SP_SEQUENCE_ONCE;
        record->sequence.last = piece->sequence.last;
        record->sequence.end = piece->sequence.end - space->world->board->clock;
    }
}

static guint32 record_object(SpSpace *space, SpObject *object)
{
    const GPtrArray *variables = object->type->variables;
    SpObjectRecord *record = begin_record(space, sizeof *record + variables->len * sizeof(SpValue));
    SpTable table = sp_property_table();

    record->type = object->type;
    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        record->has_links |=
            record_value(space, row->type, (char *)&object->properties + row->offset,
                         (char *)&record->properties + row->offset);
    }
    record->has_links |= record_variables(space, variables, object->variables, record->variables);
    record->ordered = is_ordered(object);
    if (!record->has_links)
        memcpy(&object->properties, &record->properties, sizeof record->properties); /* padding */
    drop_unused(space, object, &record->properties);
    record_progress(space, object, record);
    return sp_records_add(space->records, space->scratch);
}

static bool variables_match(const GPtrArray *variables, const SpValue *a, const SpValue *b)
{
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];
        if (memcmp(&a[i], &b[i], sp_value_size(variable->type)) != 0)
            return false;
    }
    return true;
}

/* The quick test, which most objects pass after most turns. It may wrongly say no. */
static bool is_still(const SpSpace *space, const SpObject *object, const SpObjectRecord *record)
{
    SpProperties properties;

    if (record->type != object->type || record->has_links || object->playback.replaces_box ||
        record->playback.replaces_box ||
        sp_marks_any(sp_marks_joined(object->piece.marks, record->marks)) ||
        object->piece.sequence.mode == SP_SEQUENCE_ONCE ||
        record->sequence.mode == SP_SEQUENCE_ONCE)
        return false;

    memcpy(&properties, &object->properties, sizeof properties);
    drop_unused(space, object, &properties);
    return memcmp((const char *)&properties, (const char *)&record->properties,
                  sizeof properties) == 0 &&
           variables_match(object->type->variables, object->variables, record->variables);
}

static SpObjectEntry capture_object(SpSpace *space, guint number)
{
    const SpSpaceSlot *slot = sp_space_slot(space, number);
    SpObject *object = slot->object;
    if (object == NULL)
        return (SpObjectEntry){ number, SP_NO_RECORD };

    SpObjectEntry entry = { number, slot->now.record, SP_NO_CELL };
    if (entry.record == SP_NO_RECORD ||
        !is_still(space, object, sp_records_get(space->records, entry.record))) {
        entry.record = record_object(space, object);
        if (((const SpObjectRecord *)sp_records_get(space->records, entry.record))->ordered)
            sp_uses_note_identity(space->world, object->age);
    }
    if (object->piece.stacked)
        entry.cell = (guint32)sp_board_cell(space->world->board, object->piece.spot);
    for (const SpObject *below = object->piece.below; below != NULL; below = below->piece.below)
        entry.level++;
    return entry;
}

static void record_chunk(SpSpace *space, guint layer, int column, int row)
{
    const SpWorldTiles *tiles = &space->world->tiles[layer];

    for (int i = 0; i < SP_CHUNK_SIDE * SP_CHUNK_SIDE; i++) {
        int x = column * SP_CHUNK_SIDE + i % SP_CHUNK_SIDE;
        int y = row * SP_CHUNK_SIDE + i / SP_CHUNK_SIDE;
        SpCell cell = sp_grid_get(&tiles->grid, x, y);
        if (cell == sp_grid_get(tiles->original, x, y))
            continue;

        SpTileChange change = { cell != 0 ? space->world->sheets[sp_cell_sheet(cell)] : NULL, layer,
                                x, y, cell & (SP_CELL_FLIPS | SP_MAX_TILE_NUMBER) };
        g_byte_array_append(space->scratch, (const guint8 *)&change, sizeof change);
        ((SpWorldRecord *)space->scratch->data)->tile_count++;
    }
}

static void record_tiles(SpSpace *space, guint layer)
{
    const SpWorldTiles *tiles = &space->world->tiles[layer];
    const SpGrid *grid = &tiles->grid;

    if (grid->chunks == tiles->original->chunks)
        return;
    for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++) {
        if (grid->chunks[i] != tiles->original->chunks[i])
            record_chunk(space, layer, i % grid->chunk_columns, i / grid->chunk_columns);
    }
}

static guint32 record_world(SpSpace *space)
{
    SpWorld *world = space->world;
    const GPtrArray *variables = world->stage->game->variables;
    SpWorldRecord *record = begin_record(space, sizeof *record + variables->len * sizeof(SpValue));

    record->has_popup = world->board->popup != NULL;
    record->quiz = number_link(space, world->board->quiz);
    record->checkpoint = number_link(space, world->checkpoint);
    if ((space->uses.flags & SP_USE_LAST_SPAWNED) != 0)
        record->last_spawned = number_link(space, world->last_spawned);
    record_variables(space, variables, world->variables, record->variables);
    for (guint layer = 0; layer < world->tile_layer_count; layer++)
        record_tiles(space, layer);
    return sp_records_add(space->records, space->scratch);
}

static void list_objects(SpSpace *space)
{
    guint first_spawned = (guint)space->uses.first_spawn_age;
    SpObject *object = space->world->oldest;
    guint number = 0;

    for (; number < first_spawned || object != NULL; number++) {
        if (number == space->slots->len) {
            SpObjectEntry none = { number, SP_NO_RECORD };
            g_array_append_val(space->slots, ((SpSpaceSlot){ none, none }));
        }
        bool present = object != NULL && (number >= first_spawned || object->age == number);
        sp_space_slot(space, number)->object = present ? object : NULL;
        if (present)
            object = object->younger;
    }
    if (number < space->slots->len)
        g_array_set_size(space->slots, number);
}

static uint64_t scramble(uint64_t bits)
{
    return sp_random_next(&(SpRandom){ bits });
}

/* A sum, so that the order of the parts does not matter. */
static void add_to_key(SpStateKey *key, uint64_t first, uint64_t second)
{
    key->low += scramble(scramble(first) + second);
    key->high += scramble(scramble(~second) ^ first);
}

static void add_entry_to_key(const SpSpace *space, SpStateKey *key, SpObjectEntry entry)
{
    uint64_t identity = sp_uses_tell_apart(&space->uses, entry.number) ? entry.number + 1 : 0;

    if (entry.record != SP_NO_RECORD)
        add_to_key(key, identity << 32 | entry.record, (uint64_t)entry.cell << 32 | entry.level);
}

const SpState *sp_space_capture(SpSpace *space, SpStateKey *key)
{
    const SpWorld *world = space->world;

    list_objects(space);
    space->world_record = record_world(space);
    space->is_spoiled = false;

    guint most = sizeof(SpState) + space->slots->len * sizeof(SpObjectEntry);
    SpState *state = (SpState *)g_byte_array_set_size(space->state, most)->data;
    *state = (SpState){
        .random = world->random.state,
        .turn = (space->uses.flags & SP_USE_TURN) != 0 ? world->board->turn : 0,
        .frame = (space->uses.flags & SP_USE_FRAME) != 0 ? world->frame : 0,
        .world_record = space->world_record,
    };

    *key = (SpStateKey){ 0 };
    add_to_key(key, ~(uint64_t)state->world_record, state->random);
    add_to_key(key, (uint64_t)1 << 63 | (uint64_t)state->turn, (uint64_t)state->frame);
    for (guint number = 0; number < space->slots->len; number++) {
        SpSpaceSlot *slot = sp_space_slot(space, number);

        slot->now = capture_object(space, number);
        add_entry_to_key(space, key, slot->now);
        if (!sp_entries_equal(slot->now, slot->start))
            state->entries[state->entry_count++] = slot->now;
    }
    return state;
}
