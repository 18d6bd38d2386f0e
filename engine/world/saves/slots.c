#include "world/saves/slots.h"

#include "model/reader.h"
#include "world/objects/values.h"
#include "world/uses.h"
#include "world/world.h"

#include <string.h>

#define WORK_PER_CALL 2000
#define WORK_PER_BYTE 4
#define WORK_PER_PLACEMENT 20

bool sp_slot_name_is_valid(const char *name)
{
    size_t length = strlen(name);

    return length > 0 && length <= SP_MAX_SLOT_NAME && name[0] != ' ' && name[length - 1] != ' ' &&
           strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_ ") == length;
}

static SpSaveSlot *slot_at(const SpWorld *world, guint index)
{
    return &sp_vector_at(&world->progress->slots, SpSaveSlot, index);
}

/* Where it is, or belongs. */
static guint index_of(const SpWorld *world, const char *name)
{
    guint index = 0;

    while (index < world->progress->slots.count && strcmp(slot_at(world, index)->name, name) < 0)
        index++;
    return index;
}

const SpSaveSlot *sp_slots_find(const SpWorld *world, const char *name)
{
    guint index = index_of(world, name);
    const SpSaveSlot *slot = index < world->progress->slots.count ? slot_at(world, index) : NULL;

    return slot != NULL && strcmp(slot->name, name) == 0 ? slot : NULL;
}

const SpSaveSlot *sp_slots_consult(SpWorld *world, const char *name)
{
    sp_uses_note(world, SP_USE_SLOT_READ);
    return sp_slots_find(world, name);
}

uint64_t sp_slots_hash(const SpWorld *world)
{
    SpRandom mixer = { 0 };

    for (guint i = 0; i < world->progress->slots.count; i++) {
        const SpSaveSlot *slot = slot_at(world, i);
        mixer.state = sp_random_next(&mixer) ^ g_str_hash(slot->name);
        mixer.state = sp_random_next(&mixer) ^ slot->save.fingerprint;
    }
    return mixer.state;
}

/* Takes what `slot` holds. */
static void put_slot(SpWorld *world, const char *name, SpSaveSlot slot)
{
    SpVector *slots = &world->progress->slots;
    guint index = index_of(world, name);

    if (sp_slots_find(world, name) != NULL) {
        sp_packed_release(world, &slot_at(world, index)->save);
    } else {
        if (sp_vector_push(world, slots, sizeof slot) == NULL)
            return;
        memmove(slot_at(world, index + 1), slot_at(world, index),
                (slots->count - 1 - index) * sizeof slot);
    }
    g_strlcpy(slot.name, name, sizeof slot.name);
    *slot_at(world, index) = slot;
}

static void add_slots(SpWorld *world, const SpElement *slots)
{
    SP_FOR_CHILDREN (element, slots, "slot") {
        const char *name = sp_element_get(element, "name");
        const char *problem = sp_element_get(element, "problem");
        const SpElement *save = sp_element_find(element, "save", NULL, NULL);
        SpSaveSlot slot = { 0 };

        if (name == NULL || !sp_slot_name_is_valid(name) ||
            world->progress->slots.count == SP_MAX_SLOTS)
            continue;
        if (problem != NULL || save == NULL)
            slot.problem = sp_world_copy_text(world, problem != NULL ? problem : "is damaged");
        if (slot.problem != NULL || sp_pack(world, &slot.save, save, SIZE_MAX))
            put_slot(world, name, slot);
    }
}

void sp_slots_restore(SpWorld *world, const SpElement *slots)
{
    if (slots != NULL)
        add_slots(world, slots);
    world->progress->has_all_slots = !sp_world_stopped(world);
}

SpElement *sp_slots_capture(const SpWorld *world)
{
    SpElement *slots = world->progress->slots.count > 0 ? sp_element_new("slots") : NULL;

    for (guint i = 0; i < world->progress->slots.count; i++) {
        const SpSaveSlot *slot = slot_at(world, i);
        SpElement *element = sp_record_child(slots, "slot", "name", slot->name);

        if (slot->problem != NULL)
            sp_element_set(element, "problem", slot->problem);
        else
            g_ptr_array_add(element->children, sp_unpack(&slot->save));
    }
    return slots;
}

const char *sp_slot_refusal(const SpSaveSlot *slot)
{
    return slot != NULL ? slot->problem : "is empty";
}

static const char *complain(SpWorld *world, const char *deed, const char *name, const char *reason)
{
    SpProgress *progress = world->progress;

    g_snprintf(progress->complaint, sizeof progress->complaint,
               "The game was not %s: the save \"%s\" %s.", deed, name, reason);
    progress->complaints++;
    return reason;
}

static void note_change(SpWorld *world)
{
    world->progress->slot_changes++;
    sp_uses_note(world, SP_USE_SLOT_CHANGE);
}

static void spend_on(SpWorld *world, size_t bytes)
{
    sp_budget_spend(&world->budget, WORK_PER_CALL + WORK_PER_BYTE * (int64_t)bytes);
}

static size_t room_for(const SpWorld *world, const SpSaveSlot *replaced)
{
    size_t used = 0;

    for (guint i = 0; i < world->progress->slots.count; i++)
        used += slot_at(world, i) != replaced ? slot_at(world, i)->save.size : 0;
    return MIN(SP_MAX_PROGRESS_SIZE, SP_MAX_SLOTS_SIZE - MIN(used, SP_MAX_SLOTS_SIZE));
}

const char *sp_slots_save(SpWorld *world, const char *name)
{
    const SpSaveSlot *old = sp_slots_find(world, name);
    SpSaveSlot slot = { 0 };

    if (old != NULL && old->problem != NULL)
        return complain(world, "saved", name, old->problem);
    if (old == NULL && world->progress->slots.count == SP_MAX_SLOTS)
        return complain(world, "saved", name, "would be one too many");

    /* After game.load or game.new_game, the present is no longer the game. */
    if (world->progress->replacement.bytes != NULL)
        return "cannot take a game that is being left";

    g_autoptr(SpElement) save = sp_progress_capture_save(world);
    sp_budget_spend(&world->budget, WORK_PER_PLACEMENT * (int64_t)world->stage->placement_count);
    spend_on(world, sp_packed_size(save));
    if (!sp_pack(world, &slot.save, save, room_for(world, old)))
        return complain(world, "saved", name, "would be too large");
    put_slot(world, name, slot);
    note_change(world);
    return NULL;
}

void sp_slots_erase(SpWorld *world, const char *name)
{
    SpVector *slots = &world->progress->slots;
    guint index = index_of(world, name);

    if (sp_slots_find(world, name) == NULL)
        return;

    SpSaveSlot *slot = slot_at(world, index);
    sp_packed_release(world, &slot->save);
    if (slot->problem != NULL)
        sp_world_release_text(world, slot->problem);
    memmove(slot, slot + 1, (--slots->count - index) * sizeof *slot);
    note_change(world);
}

static const char *first_level(const SpStage *stage)
{
    const char *first = sp_catalog_level_names(stage->catalog)[0];

    if (stage->game->start[0] != '\0')
        return stage->game->start;
    return first != NULL ? first : stage->name;
}

static void leave_for(SpWorld *world, const char *level, const SpElement *record)
{
    if ((world->result != SP_RESULT_PLAYING && !world->announcing_win) ||
        !sp_pack(world, &world->progress->replacement, record, SIZE_MAX))
        return;
    world->next_level =
        sp_world_copy_text(world, level != NULL ? level : first_level(world->stage));
    if (!world->announcing_win)
        sp_world_finish(world, SP_RESULT_LEFT);
}

/* NULL, with `reason`, if it cannot be loaded. */
static SpElement *open_slot(SpWorld *world, const char *name, const char **reason)
{
    const SpSaveSlot *slot = sp_slots_consult(world, name);

    *reason = sp_slot_refusal(slot);
    if (*reason == NULL) {
        spend_on(world, slot->save.size);
        return sp_unpack(&slot->save);
    }
    if (slot != NULL)
        complain(world, "loaded", name, *reason);
    return NULL;
}

const char *sp_slots_load(SpWorld *world, const char *name)
{
    const char *reason = NULL;
    g_autoptr(SpElement) save = open_slot(world, name, &reason);
    if (save == NULL)
        return reason;

    const char *level = sp_element_get(save, "level");
    bool exists =
        level != NULL && g_strv_contains(sp_catalog_level_names(world->stage->catalog), level);
    leave_for(world, exists ? level : NULL, save);
    return NULL;
}

const char *sp_slots_load_variables(SpWorld *world, const char *name)
{
    const SpGame *game = world->stage->game;
    const char *reason = NULL;
    g_autoptr(SpElement) save = open_slot(world, name, &reason);
    if (save == NULL)
        return reason;

    bool same_level = g_strcmp0(sp_element_get(save, "level"), world->stage->name) == 0;
    g_auto(SpAttributes) saved = sp_progress_take_variables(save, game);
    for (guint i = 0; i < saved.count; i++) {
        const SpProperty *variable = sp_game_find_variable(game, saved.items[i].name);
        SpValue value;

        if (!sp_progress_parse(variable, saved.items[i].text, &value))
            continue;
        if (variable->type == SP_VALUE_OBJECT) {
            /* A bare id belongs to the level that was saved. */
            if (!same_level && strchr(value.reference.id, '#') == NULL)
                continue;
            value.reference = sp_reference_resolve(world, (SpReference){ value.reference.id });
        }
        sp_game_variable_set(world, variable, value);
    }

    /* So that the next save still has the variables that this game does not know. */
    const SpElement *unknown = sp_element_find(save, "vars", NULL, NULL);
    if (unknown != NULL && unknown->attributes.count > 0) {
        SpPacked *packed = &world->progress->record;
        g_autoptr(SpElement) record =
            packed->bytes != NULL ? sp_unpack(packed) : sp_element_new("save");

        spend_on(world, packed->size);
        sp_attributes_set_all(&sp_record_child(record, "vars", NULL, NULL)->attributes,
                              &unknown->attributes);
        sp_pack(world, packed, record, SP_MAX_PROGRESS_SIZE);
    }
    return NULL;
}

void sp_begin_new_game(SpWorld *world, const char *level)
{
    g_autoptr(SpElement) nothing = sp_element_new("save");

    leave_for(world, level, nothing);
}
