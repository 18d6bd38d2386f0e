/* Messages for the placements of other levels. */
#include "base/text.h"
#include "model/reader.h"
#include "world/objects/values.h"
#include "world/saves/progress.h"

#include <string.h>

#define WORK_PER_POST 1000
#define WORK_PER_BYTE 4

static const SpProperty number_property = { .name = "number", .type = SP_VALUE_NUMBER };

static bool is_signal(const char *event)
{
    return g_strcmp0(event, "#on") == 0 || g_strcmp0(event, "#off") == 0;
}

/* Only the latest of each name counts, and #on and #off undo each other. */
static void drop_outdated(SpElement *record, const char *event)
{
    for (guint i = record->children->len; i-- > 0;) {
        const SpElement *child = record->children->pdata[i];
        const char *earlier = sp_element_get(child, "event");

        if (sp_element_is(child, "message") &&
            (g_strcmp0(earlier, event) == 0 || (is_signal(earlier) && is_signal(event))))
            g_ptr_array_remove_index(record->children, i);
    }
}

bool sp_progress_post(SpWorld *world, const char *level, const char *id, const char *event,
                      SpArgument argument)
{
    SpPacked *packed = &world->progress->record;
    g_autoptr(SpElement) root = packed->bytes != NULL ? sp_unpack(packed) : sp_element_new("save");
    SpElement *record =
        sp_record_child(sp_record_child(root, "level", "name", level), "object", "id", id);
    char number[SP_NUMBER_TEXT_SIZE];

    sp_budget_spend(&world->budget, WORK_PER_POST + WORK_PER_BYTE * (int64_t)packed->size);
    drop_outdated(record, event);

    SpElement *message = sp_record_child(record, "message", "event", event);
    if (argument.text != NULL)
        sp_element_set(message, "text", argument.text);
    else if (argument.number != 0)
        sp_element_set(message, "number", sp_number_format(argument.number, number));
    return sp_pack(world, packed, root, SP_MAX_PROGRESS_SIZE);
}

static void deliver(SpWorld *world, SpObject *receiver, const SpElement *element)
{
    const char *event = sp_element_get(element, "event");
    const char *number = sp_element_get(element, "number");
    SpMessage message = { .arguments[0].text = sp_element_get(element, "text") };
    SpValue value;

    if (number != NULL && sp_variable_parse_unbounded(&number_property, number, &value))
        message.arguments[0].number = value.number;
    if (event != NULL && event[0] == '#')
        sp_deliver(world, receiver, sp_type_find_handler(receiver->type, event), message);
}

/* The player was not there when these things happened, and so does not hear them. */
static void hush(SpWorld *world, guint first)
{
    SpVector *sounds = &world->output.sounds;

    while (sounds->count > first)
        sp_world_release_text(world, sp_vector_at(sounds, SpSound, --sounds->count).path);
}

void sp_progress_deliver(SpWorld *world)
{
    const SpStage *stage = world->stage;
    g_autoptr(SpElement) root = sp_unpack(&world->progress->record);
    const SpElement *level =
        root != NULL ? sp_element_find(root, "level", "name", stage->name) : NULL;
    guint sound_count = world->output.sounds.count;

    if (level == NULL || sp_world_stopped(world))
        return;
    SP_FOR_CHILDREN (record, level, "object") {
        const char *id = sp_element_get(record, "id");
        const SpStagePlacement *placed = id != NULL ? sp_stage_find_placement(stage, id) : NULL;
        SpObject *receiver = sp_world_placed_object(world, placed);
        if (receiver == NULL)
            continue;
        SP_FOR_CHILDREN (message, record, "message")
            deliver(world, receiver, message);
    }
    hush(world, sound_count);
    world->progress->delivered = !sp_world_stopped(world);
}
