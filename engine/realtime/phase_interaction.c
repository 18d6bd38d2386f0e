/* All overlaps are found first and reported afterwards, so what one handler does to a position
 * cannot hide the same overlap from the other side. */
#include "realtime/phases.h"

#include "world/objects/animation.h"
#include "world/objects/prefetch.h"
#include "world/objects/presence.h"
#include "world/pause.h"

#define ENCOUNTER_WORK 10
#define SORT_WORK 30 /* for each object */

/* Each receiver's encounters follow one whose `other` is NULL. */
typedef struct {
    SpObject *receiver, *other;
    const char *area, *other_area;
} Encounter;

static bool affects(const SpObject *other, const SpObject *receiver)
{
    return (other->affects_bits & receiver->category_bits) != 0;
}

static bool hears_categories(const SpObject *object)
{
    const SpHandler *const *handlers = object->behaviour->handlers;
    return object->category_bits != 0 &&
           (handlers[SP_EVENT_INTERACT] != NULL || handlers[SP_EVENT_ENTER] != NULL ||
            handlers[SP_EVENT_LEAVE] != NULL);
}

static inline void note(SpWorld *world, SpObject *receiver, SpObject *other, const char *area,
                        const char *other_area)
{
    Encounter *added = sp_vector_push(world, &world->encounters, sizeof *added);
    if (added != NULL)
        *added = (Encounter){ receiver, other, area, other_area };
    sp_budget_spend(&world->budget, ENCOUNTER_WORK);
}

/* An object's box comes first, then the named areas of its frame. */
static guint count_areas(const SpObject *object)
{
    const SpFrame *frame = sp_animation_frame(object);
    return 1 + (frame != NULL ? frame->area_count : 0);
}

static SpArea area_at(const SpObject *object, guint index, const char *box_name)
{
    if (index == 0)
        return (SpArea){ box_name, sp_object_bounds(object) };
    const SpArea *area = &sp_animation_frame(object)->areas[index - 1];
    return (SpArea){ area->name, sp_animation_area_bounds(object, area) };
}

static void note_areas(SpWorld *world, SpObject *receiver, SpObject *other, const char *box_name)
{
    for (guint i = 0; i < count_areas(receiver); i++) {
        SpArea own = area_at(receiver, i, box_name);
        if (!g_hash_table_contains(receiver->behaviour->areas, own.name))
            continue;
        for (guint j = 0; j < count_areas(other) && sp_budget_spend(&world->budget, 2); j++) {
            SpArea theirs = area_at(other, j, box_name);
            if (sp_box_overlaps(own.box, theirs.box))
                note(world, receiver, other, own.name, theirs.name);
        }
    }
}

static bool is_receiver(const SpWorld *world, const SpObject *object)
{
    return sp_object_is_active(object) && !sp_pause_holds(world, object) &&
           (hears_categories(object) || object->behaviour->areas != NULL ||
            object->contacts.count > 0);
}

static void note_encounters(SpWorld *world, SpObject *receiver, const char *box_name)
{
    bool by_category = hears_categories(receiver);
    bool by_area = receiver->behaviour->areas != NULL;
    bool present = receiver->entry.index == &world->present;

    guint before = world->encounters.count;
    note(world, receiver, NULL, NULL, NULL);
    if (!present)
        return;

    guint first = sp_index_find(world, &world->present, receiver->entry.box);

    /* In a crowd most neighbours do not matter, and sorting them would cost the most. */
    guint kept = first;
    for (guint i = first; i < world->found.count; i++) {
        SpObject *other = sp_list_at(&world->found, i);
        if (other != receiver && (by_area || (by_category && affects(other, receiver))))
            sp_vector_at(&world->found, SpObject *, kept++) = other;
    }
    world->found.count = kept;
    sp_budget_spend(&world->budget, (int64_t)(kept - first) * SORT_WORK);
    if (kept - first > 1)
        sp_list_sort(&world->found, first, sp_compare_ages);

    for (guint i = first; i < world->found.count; i++) {
        SpObject *other = sp_list_at(&world->found, i);
        if (by_category && affects(other, receiver) &&
            sp_box_overlaps(sp_object_bounds(receiver), sp_object_bounds(other)))
            note(world, receiver, other, NULL, NULL);
        if (by_area)
            note_areas(world, receiver, other, box_name);
    }
    world->found.count = first;

    /* With nothing to hear of, it need not be visited again. */
    if (world->encounters.count == before + 1 && receiver->contacts.count == 0)
        world->encounters.count = before;
}

static inline const SpHandler *find_handler(const SpObject *receiver, const char *area,
                                            SpAreaEvent event)
{
    static const SpEvent category_events[] = {
        [SP_AREA_ENTER] = SP_EVENT_ENTER,
        [SP_AREA_OVERLAP] = SP_EVENT_INTERACT,
        [SP_AREA_LEAVE] = SP_EVENT_LEAVE,
    };

    if (area == NULL)
        return receiver->behaviour->handlers[category_events[event]];
    GHashTable *areas = receiver->behaviour->areas;
    const SpAreaHandlers *handlers = areas ? g_hash_table_lookup(areas, area) : NULL;
    return handlers != NULL ? handlers->handlers[event] : NULL;
}

static inline void report(SpWorld *world, SpObject *receiver, SpContact contact, SpAreaEvent event)
{
    const SpHandler *handler = find_handler(receiver, contact.area, event);
    if (handler == NULL)
        return;
    SpMessage message = { sp_world_object(world, contact.other), { { contact.other_area } } };
    sp_deliver(world, receiver, handler, message);
}

static inline bool still_holds(const Encounter *encounter)
{
    return sp_object_is_active(encounter->receiver) && sp_object_is_active(encounter->other) &&
           (encounter->area != NULL || affects(encounter->other, encounter->receiver));
}

/* A receiver's contacts of the frame before, by the other's age. Those met again are unset. */
typedef struct {
    SpVector contacts;
    guint next;
} Earlier;

static inline void report_leaves_below(SpWorld *world, SpObject *receiver, Earlier *earlier,
                                       uint64_t age)
{
    for (; earlier->next < earlier->contacts.count; earlier->next++) {
        SpContact contact = sp_vector_at(&earlier->contacts, SpContact, earlier->next);
        if (contact.other_age >= age)
            return;
        if (sp_handle_is_set(contact.other))
            report(world, receiver, contact, SP_AREA_LEAVE);
    }
}

static bool take_earlier(Earlier *earlier, SpContact contact)
{
    for (guint i = earlier->next; i < earlier->contacts.count; i++) {
        SpContact *old = &sp_vector_at(&earlier->contacts, SpContact, i);
        if (old->other_age != contact.other_age)
            break;
        if (old->area == contact.area && old->other_area == contact.other_area) {
            old->other = SP_NO_HANDLE;
            return true;
        }
    }
    return false;
}

static void report_encounter(SpWorld *world, const Encounter *encounter, Earlier *earlier)
{
    SpObject *receiver = encounter->receiver;
    SpContact contact = { encounter->other->handle, encounter->other->age, encounter->area,
                          encounter->other_area };

    report_leaves_below(world, receiver, earlier, contact.other_age);
    if (!still_holds(encounter))
        return;

    SpContact *kept = sp_vector_push(world, &receiver->contacts, sizeof *kept);
    if (kept != NULL)
        *kept = contact;
    if (!take_earlier(earlier, contact))
        report(world, receiver, contact, SP_AREA_ENTER);
    if (still_holds(encounter))
        report(world, receiver, contact, SP_AREA_OVERLAP);
}

/* In two stages, since only the receiver tells where its contacts are. */
__attribute__((always_inline)) static inline void prefetch_after(const SpVector *encounters,
                                                                 guint index)
{
    if (index + SP_SHORT_VISIT >= encounters->count)
        return;
    const Encounter *next = &sp_vector_at(encounters, Encounter, index);
    sp_prefetch(next[SP_SHORT_VISIT].receiver, SP_OBJECT_PART(contacts, properties.ticked));
    __builtin_prefetch(next[SP_SHORT_VISIT / 2].receiver->contacts.items);
}

static void find_encounters(SpWorld *world)
{
    const char *box_name = g_intern_static_string(SP_BOX_AREA);
    guint first = world->found.count;

    sp_presence_sort_awake(world);
    for (guint i = 0; i < world->awake.count; i++) {
        SpObjectPart part = SP_OBJECT_PART(entry.next, properties.ticked);
        SpObject *object = sp_list_visit(&world->awake, i, SP_SHORT_VISIT, part);
        if (is_receiver(world, object))
            sp_list_push(world, &world->found, object);
    }
    for (guint i = first; i < world->found.count && !sp_world_stopped(world); i++) {
        SpObjectPart part = SP_OBJECT_PART(entry, properties.range_margin);
        note_encounters(world, sp_list_visit(&world->found, i, SP_LONG_VISIT, part), box_name);
    }
    world->found.count = first;
}

void sp_run_interaction_phase(SpWorld *world)
{
    SpVector *encounters = &world->encounters;

    find_encounters(world);
    for (guint i = 0; i < encounters->count && !sp_world_stopped(world);) {
        prefetch_after(encounters, i);
        SpObject *receiver = sp_vector_at(encounters, Encounter, i++).receiver;
        Earlier earlier = { receiver->contacts, 0 };
        receiver->contacts = (SpVector){ 0 };

        for (; i < encounters->count && sp_vector_at(encounters, Encounter, i).other != NULL; i++)
            report_encounter(world, &sp_vector_at(encounters, Encounter, i), &earlier);
        report_leaves_below(world, receiver, &earlier, UINT64_MAX);
        sp_vector_release(world, &earlier.contacts, sizeof(SpContact));
    }
    encounters->count = 0;
}

static void end_overlaps_of(SpWorld *world, SpObject *receiver)
{
    SpVector *contacts = &receiver->contacts;

    /* A handler may reset the receiver, which empties the list. */
    for (guint i = 0; i < contacts->count && sp_budget_spend(&world->budget, 1);) {
        SpContact *contact = &sp_vector_at(contacts, SpContact, i);
        const SpObject *other = sp_world_object(world, contact->other);
        i++;
        if (other != NULL && other->properties.killed) {
            SpContact ended = *contact;
            contact->other = SP_NO_HANDLE;
            report(world, receiver, ended, SP_AREA_LEAVE);
        }
    }
}

void sp_end_overlaps_with_killed(SpWorld *world)
{
    /* A handler may destroy another object, which those before it must hear of too. */
    guint reported = 0;
    while (reported < world->killed.count && sp_budget_spend(&world->budget, world->awake.count)) {
        reported = world->killed.count;
        for (guint i = 0; i < world->awake.count; i++) {
            SpObject *object = sp_list_at(&world->awake, i);
            if (sp_object_is_active(object) && !sp_pause_holds(world, object))
                end_overlaps_of(world, object);
        }
    }
}
