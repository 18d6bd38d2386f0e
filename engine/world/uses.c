#include "world/uses.h"

#include "world/board/board.h"

void sp_uses_note(const SpWorld *world, SpUse use)
{
    SpUses *uses = world->uses;

    if (uses == NULL || (uses->flags & use) != 0)
        return;
    uses->flags |= use;
    uses->grew = true;
}

void sp_uses_note_identity(const SpWorld *world, uint64_t age)
{
    SpUses *uses = world->uses;

    if (uses == NULL)
        return;
    if (age >= uses->first_spawn_age) {
        sp_uses_note(world, SP_USE_SPAWN_ORDER);
    } else if (!uses->distinct[age]) {
        uses->distinct[age] = true;
        uses->grew = true;
    }
}

void sp_uses_note_script(const SpWorld *world, const char *name)
{
    if (world->uses != NULL &&
        !g_ptr_array_find_with_equal_func(world->uses->scripts, name, g_str_equal, NULL))
        g_ptr_array_add(world->uses->scripts, g_strdup(name));
}

void sp_uses_note_traces(const SpWorld *world, const SpType *type, unsigned traces)
{
    SpUses *uses = world->uses;

    if (uses == NULL)
        return;
    uses->grew |= (traces & ~uses->types[type->index].traces) != 0;
    uses->types[type->index].traces |= traces;
}

static unsigned trace_of(const SpProperty *property)
{
    switch ((property->flags & SP_PROPERTY_VARIABLE) == 0 ? property->offset : SP_FIELD(x)) {
    case SP_FIELD(dir):
        return SP_TRACE_DIR;
    case SP_FIELD(inertia):
        return SP_TRACE_INERTIA;
    case SP_FIELD(animation):
    case SP_FIELD(image):
    case SP_FIELD(flip_x):
    case SP_FIELD(flip_y):
    case SP_FIELD(rotation):
        return SP_TRACE_LOOK;
    default:
        return 0;
    }
}

void sp_uses_note_read(const SpWorld *world, const SpObject *object, const SpProperty *property)
{
    unsigned traces = world->uses != NULL ? trace_of(property) : 0;

    /* A move in this very turn has replaced what earlier ones left. */
    if (traces != 0 && object->piece.moved_in_turn == sp_board_turn_stamp(world->board))
        traces &= ~(unsigned)(SP_TRACE_DIR | SP_TRACE_INERTIA);
    sp_uses_note_traces(world, object->type, traces);
}

/* Among those that share one of these, the oldest comes first. */
void sp_uses_note_write(const SpWorld *world, const SpObject *object, const SpProperty *property)
{
    if (sp_property_is_field(property, SP_FIELD(player)) ||
        sp_property_is_field(property, SP_FIELD(label)) ||
        sp_property_is_field(property, SP_FIELD(parent)))
        sp_uses_note_identity(world, object->age);
}

static void widen_ages(SpUses *uses, const SpType *type, uint64_t oldest, uint64_t past_youngest)
{
    SpTypeUses *known = &uses->types[type->index];
    bool first = known->past_youngest == 0;

    uses->grew |= oldest < known->oldest || past_youngest > known->past_youngest;
    known->oldest = first ? oldest : MIN(known->oldest, oldest);
    known->past_youngest = MAX(known->past_youngest, past_youngest);
}

void sp_uses_note_type(const SpWorld *world, const SpObject *object, const SpType *type)
{
    SpUses *uses = world->uses;
    if (uses == NULL)
        return;

    uint64_t age = MIN(object->age, uses->first_spawn_age);
    widen_ages(uses, type, age, age + 1);
    if (object->type == NULL || object->type == type)
        return;

    const SpTypeUses *old = &uses->types[object->type->index];
    widen_ages(uses, type, old->oldest, old->past_youngest);
    sp_uses_note_traces(world, object->type, uses->types[type->index].traces);

    /* Its age decides whether it changes in time for a message that is going round. */
    if (type->handlers->len > 0) {
        sp_uses_note(world, SP_USE_NEW_HANDLERS);
        sp_uses_note_identity(world, object->age);
    }
}

void sp_uses_note_reset(const SpWorld *world, const SpObject *object)
{
    if (world->uses == NULL)
        return;
    sp_uses_note_identity(world, object->age);
    if (object->age >= world->uses->first_spawn_age || object->script_data != 0)
        sp_uses_note(world, SP_USE_RESET_STATE);
}

typedef struct {
    const SpUses *uses;
    const SpObjectList *list;
    guint first;
    SpEvent first_event, last_event;
} Queue;

static bool handles_any(const Queue *queue, const SpObject *object)
{
    for (SpEvent event = queue->first_event; event <= queue->last_event; event++) {
        if (object->behaviour->handlers[event] != NULL)
            return true;
    }
    return false;
}

/* Whether it shows which of the two is served first. The end of a one-shot sets `image`. */
static bool order_shows(const Queue *queue, const SpObject *a, const SpObject *b)
{
    if (queue->first_event == SP_EVENT_LASTIMAGE || (queue->uses->flags & SP_USE_NEW_HANDLERS) != 0)
        return handles_any(queue, a) || handles_any(queue, b);
    return handles_any(queue, a) && handles_any(queue, b);
}

/* The ages of those that a search may put in the object's place. */
static SpTypeUses possible_ages(const SpUses *uses, const SpObject *object)
{
    if (sp_uses_tell_apart(uses, object->age))
        return (SpTypeUses){ .oldest = MIN(object->age, uses->first_spawn_age),
                             .past_youngest = MIN(object->age, uses->first_spawn_age) + 1 };
    return uses->types[object->type->index];
}

static bool age_matters(const Queue *queue, const SpObject *object)
{
    SpTypeUses own = possible_ages(queue->uses, object);

    for (guint i = queue->first; i < queue->list->count; i++) {
        const SpObject *other = sp_list_at(queue->list, i);
        SpTypeUses its = possible_ages(queue->uses, other);
        if (other != object && own.oldest < its.past_youngest && its.oldest < own.past_youngest &&
            order_shows(queue, object, other))
            return true;
    }
    return false;
}

void sp_uses_note_queue(const SpWorld *world, const SpObjectList *list, guint first,
                        SpEvent first_event, SpEvent last_event)
{
    Queue queue = { world->uses, list, first, first_event, last_event };

    for (guint i = first; world->uses != NULL && i < list->count; i++) {
        const SpObject *object = sp_list_at(list, i);
        if (!sp_uses_tell_apart(world->uses, object->age) && age_matters(&queue, object))
            sp_uses_note_identity(world, object->age);
    }
}
