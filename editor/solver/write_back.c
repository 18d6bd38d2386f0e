/* From a state to the world. It touches only the objects that differ, and sends no message. An
 * object of the start comes back to life only with the snapshot, so it keeps its handle. */
#include "solver/space.h"

#include "world/objects/family.h"
#include "world/objects/lifecycle.h"
#include "world/objects/object_state.h"
#include "world/objects/threads.h"
#include "world/objects/values.h"
#include "world/tiles.h"
#include "world/world.h"

#include <string.h>

static SpHandle resolve_link(const SpSpace *space, SpHandle link)
{
    return link.slot != 0 ? sp_space_slot(space, link.slot - 1)->object->handle : SP_NO_HANDLE;
}

/* False if an object of the start is wanted, and gone. */
static bool choose_wanted(SpSpace *space, const SpState *state)
{
    const SpObjectEntry *entry = state->entries;
    const SpObjectEntry *end = entry + state->entry_count;
    guint count = MAX(space->slots->len, entry < end ? end[-1].number + 1 : 0);

    for (guint number = 0; number < count; number++) {
        if (number == space->slots->len) {
            SpObjectEntry none = { number, SP_NO_RECORD };
            g_array_append_val(space->slots, ((SpSpaceSlot){ none, none }));
        }
        SpSpaceSlot *slot = sp_space_slot(space, number);
        slot->wanted = entry < end && entry->number == number ? *entry++ : slot->start;
        if (number < space->uses.first_spawn_age && slot->object == NULL &&
            slot->wanted.record != SP_NO_RECORD)
            return false;
    }
    return true;
}

static void remove_object(SpWorld *world, SpSpaceSlot *slot)
{
    if (!slot->object->properties.killed)
        sp_vanish(world, slot->object);
    slot->object = NULL;
    slot->now = slot->wanted;
}

static void add_object(SpSpace *space, SpSpaceSlot *slot)
{
    const SpObjectRecord *record = sp_records_get(space->records, slot->wanted.record);
    SpObjectState values;

    if (sp_state_from_type(space->world, &values, record->type))
        slot->object = sp_spawn_silently(space->world, &values, NULL);
    /* A state is only ever taken from a world whose threads have ended. */
    if (slot->object != NULL)
        sp_threads_stop_all(space->world, slot->object);
}

/* Makes the wanted objects exist, and lists those that differ. */
static void match_objects(SpSpace *space)
{
    bool any_removed = false;

    for (guint number = 0; number < space->slots->len; number++) {
        SpSpaceSlot *slot = sp_space_slot(space, number);

        if (sp_entries_equal(slot->now, slot->wanted))
            continue;
        if (slot->wanted.record == SP_NO_RECORD) {
            remove_object(space->world, slot);
            any_removed = true;
            continue;
        }
        if (slot->object == NULL)
            add_object(space, slot);
        if (slot->now.record != slot->wanted.record && slot->object != NULL)
            sp_family_set_parent(space->world, slot->object, NULL);
        g_ptr_array_add(space->moving, slot);
    }
    if (any_removed)
        sp_remove_killed(space->world);
}

static void write_progress(SpWorld *world, SpObject *object, const SpObjectRecord *record)
{
    SpPiece *piece = &object->piece;

    object->playback = record->playback;
    piece->sequence = record->sequence;
    piece->sequence.end += world->board->clock;
    if (piece->sequence.mode == SP_SEQUENCE_ONCE)
        sp_board_note_animating(world, object);
}

/* Leaves `x` and `y` as the record has them. */
static void write_values(SpSpace *space, SpObject *object, const SpObjectRecord *record)
{
    SpWorld *world = space->world;
    const GPtrArray *variables = record->type->variables;
    SpObjectState recorded = { record->type, record->properties, (SpValue *)record->variables };
    SpObjectState values;

    if (!sp_state_copy(world, &values, &recorded))
        return;
    values.properties.parent.handle = resolve_link(space, values.properties.parent.handle);
    for (guint i = 0; i < variables->len; i++) {
        SpReference *link = &values.variables[i].reference;
        if (((const SpProperty *)variables->pdata[i])->type == SP_VALUE_OBJECT)
            link->handle = resolve_link(space, link->handle);
    }
    sp_state_adopt(world, object, &values);

    SpHandle parent = object->properties.parent.handle;
    memcpy(&object->properties, &record->properties, sizeof object->properties);
    object->properties.parent.handle = parent;
    write_progress(world, object, record);
}

static void place(SpSpace *space, SpSpaceSlot *slot)
{
    SpWorld *world = space->world;
    SpObject *object = slot->object;
    const SpObjectRecord *record = sp_records_get(space->records, slot->wanted.record);
    guint32 width = (guint32)world->board->width;
    SpSpot spot = { 0 };

    if (slot->wanted.cell != SP_NO_CELL) {
        spot = (SpSpot){ (int)(slot->wanted.cell % width), (int)(slot->wanted.cell / width) };
        sp_board_insert(world, object, spot, slot->wanted.level);
    }
    object->properties.x = spot.x + record->properties.x;
    object->properties.y = spot.y + record->properties.y;
    sp_board_set_marks(world, object, record->marks);
    slot->now = slot->wanted;
}

static void write_objects(SpSpace *space)
{
    GPtrArray *moving = space->moving;

    for (guint i = 0; i < moving->len; i++) {
        SpSpaceSlot *slot = moving->pdata[i];
        if (slot->now.record != slot->wanted.record)
            write_values(space, slot->object, sp_records_get(space->records, slot->wanted.record));
        sp_board_lift(space->world, slot->object);
    }
    /* From the bottom up, since a level counts those below. */
    for (guint level = 0, left = moving->len; left > 0; level++) {
        for (guint i = 0; i < moving->len; i++) {
            SpSpaceSlot *slot = moving->pdata[i];
            if (slot->wanted.level == level) {
                place(space, slot);
                left--;
            }
        }
    }
}

static void write_tiles(SpWorld *world, const SpWorldRecord *record, bool undo)
{
    const SpTileChange *changes =
        (const SpTileChange *)&record->variables[world->stage->game->variables->len];

    for (const SpTileChange *change = changes; change < changes + record->tile_count; change++) {
        SpWorldTiles *tiles = &world->tiles[change->layer];
        guint sheet = change->tileset != NULL ? sp_tiles_sheet(world, change->tileset) : 0;

        sp_tiles_set(world, tiles, change->x, change->y,
                     undo ? sp_grid_get(tiles->original, change->x, change->y)
                          : sp_cell_make(sheet, 0, 0) | change->cell);
    }
}

static void write_world(SpSpace *space, guint32 number)
{
    SpWorld *world = space->world;
    const SpWorldRecord *record = sp_records_get(space->records, number);
    const GPtrArray *variables = world->stage->game->variables;

    /* Scripts cannot read a popup's text. */
    if (world->board->popup != NULL)
        sp_world_release_text(world, world->board->popup);
    world->board->popup = record->has_popup ? "" : NULL;
    world->board->quiz = resolve_link(space, record->quiz);
    world->checkpoint = resolve_link(space, record->checkpoint);
    world->last_spawned = resolve_link(space, record->last_spawned);
    for (guint i = 0; i < variables->len; i++) {
        SpValue value = record->variables[i];
        if (((const SpProperty *)variables->pdata[i])->type == SP_VALUE_OBJECT)
            value.reference.handle = resolve_link(space, value.reference.handle);
        sp_game_variable_set(world, variables->pdata[i], value);
    }
    write_tiles(world, sp_records_get(space->records, space->world_record), true);
    write_tiles(world, record, false);
    space->world_record = number;
}

void sp_space_write_back(SpSpace *space, const SpState *state)
{
    SpWorld *world = space->world;

    if (space->is_spoiled || !choose_wanted(space, state)) {
        sp_space_go_to_start(space);
        choose_wanted(space, state);
    }
    world->uses = NULL;
    sp_world_begin_work(world);
    g_ptr_array_set_size(space->moving, 0);
    match_objects(space);
    if (!sp_world_stopped(world)) {
        write_objects(space);
        if (state->world_record != space->world_record)
            write_world(space, state->world_record);
    }
    world->random.state = state->random;
    world->board->turn = state->turn;
    world->frame = state->frame;
    world->uses = &space->uses;
}
