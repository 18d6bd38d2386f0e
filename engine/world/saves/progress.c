/* From a record to a world. */
#include "world/saves/progress.h"

#include "model/reader.h"
#include "world/objects/lifecycle.h"
#include "world/objects/reset.h"
#include "world/objects/values.h"
#include "world/world.h"

#include <math.h>
#include <string.h>

/* Beyond this a double no longer holds every whole number. */
#define LARGEST_ROUNDED 9e15

void sp_progress_init(SpWorld *world)
{
    world->progress = sp_world_allocate(world, sizeof *world->progress);
    world->progress->entrance = "";
}

SpElement *sp_record_child(SpElement *parent, const char *name, const char *attribute,
                           const char *text)
{
    SpElement *child = sp_element_find(parent, name, attribute, text);

    if (child == NULL) {
        child = sp_element_new(name);
        g_ptr_array_add(parent->children, child);
        if (attribute != NULL)
            sp_element_set(child, attribute, text);
    }
    return child;
}

const char *sp_level_after(const SpStage *stage)
{
    if (stage->level->settings.next[0] != '\0')
        return stage->level->settings.next;
    for (const char *const *name = sp_catalog_level_names(stage->catalog); *name != NULL; name++) {
        if (strcmp(*name, stage->name) == 0)
            return name[1];
    }
    return NULL;
}

bool sp_placement_is_persistent(const SpStagePlacement *placed)
{
    const char *text = sp_attributes_get(&placed->placement->values, "persistent");
    const SpProperty *row = text != NULL ? sp_type_find_property(placed->type, "persistent") : NULL;
    SpValue value;

    /* A Def's own variable may have taken the name. */
    if (row == NULL || (row->flags & SP_PROPERTY_VARIABLE))
        return placed->type->defaults.persistent;
    return sp_value_parse(row, text, &value, NULL) && value.flag;
}

bool sp_progress_parse(const SpProperty *variable, const char *text, SpValue *value)
{
    static const SpProperty number = { .name = "number", .type = SP_VALUE_NUMBER };

    if (variable->type == SP_VALUE_STRING || variable->type == SP_VALUE_TEXT) {
        *value = (SpValue){ .text = text };
        return true;
    }
    if (sp_variable_parse_unbounded(variable, text, value))
        return true;
    if (variable->type != SP_VALUE_INT || !sp_variable_parse_unbounded(&number, text, value) ||
        fabs(value->number) > LARGEST_ROUNDED)
        return false;
    *value = (SpValue){ .integer = (int64_t)round(value->number) };
    return true;
}

SpAttributes sp_progress_take_variables(SpElement *save, const SpGame *game)
{
    SpElement *saved = sp_element_find(save, "vars", NULL, NULL);
    SpAttributes taken = { 0 };

    for (guint i = 0; saved != NULL && i < game->variables->len; i++) {
        const SpProperty *variable = game->variables->pdata[i];
        const char *text = sp_element_get(saved, variable->name);
        SpValue value;

        if (text != NULL && sp_progress_parse(variable, text, &value)) {
            g_autofree char *canonical = sp_value_format(variable, value);
            sp_attributes_set(&taken, variable->name, canonical);
        }
        sp_element_set(saved, variable->name, NULL);
    }
    return taken;
}

static SpObject *placed_object(const SpWorld *world, const char *id)
{
    const SpStagePlacement *placed = id != NULL ? sp_stage_find_placement(world->stage, id) : NULL;
    SpObject *object = sp_world_placed_object(world, placed);

    return object != NULL && !object->properties.killed ? object : NULL;
}

static SpObject *persistent_object(const SpWorld *world, const char *id)
{
    SpObject *object = placed_object(world, id);

    return object != NULL && sp_placement_is_persistent(object->placed) ? object : NULL;
}

static void restore_variables(SpWorld *world, SpObject *object, const SpAttributes *saved)
{
    for (guint i = 0; i < saved->count; i++) {
        const SpProperty *variable = sp_type_find_property(object->type, saved->items[i].name);
        SpValue value;

        if (variable == NULL || !(variable->flags & SP_PROPERTY_VARIABLE) ||
            !sp_progress_parse(variable, saved->items[i].text, &value))
            continue;
        if (variable->type == SP_VALUE_OBJECT)
            value.reference = sp_reference_resolve(world, (SpReference){ value.reference.id });
        sp_object_set(world, object, variable, value);
    }
}

/* With the children that its destruction took along. */
static void remove_family(SpWorld *world, SpObject *root)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();

    g_ptr_array_add(pending, root);
    while (pending->len > 0) {
        SpObject *object = g_ptr_array_steal_index(pending, pending->len - 1);
        if (object->is_camera || object->properties.player > 0)
            continue;
        for (SpObject *child = object->first_child;
             child != NULL && object->properties.destroy_children; child = child->next_sibling)
            g_ptr_array_add(pending, child);
        sp_vanish(world, object);
    }
}

static bool is_destroyed(const SpElement *record)
{
    static const SpProperty flag = { .name = "destroyed", .type = SP_VALUE_BOOL };
    const char *text = sp_element_get(record, flag.name);
    SpValue value;

    return text != NULL && sp_value_parse(&flag, text, &value, NULL) && value.flag;
}

static void restore_object(SpWorld *world, SpObject *object, const SpElement *record)
{
    const char *became = sp_element_get(record, "type");
    const SpType *type =
        became != NULL ? sp_catalog_find_type(world->stage->catalog, became) : NULL;
    const SpElement *saved = sp_element_find(record, "vars", NULL, NULL);

    if (is_destroyed(record))
        remove_family(world, object);
    if (object->properties.killed)
        return;
    if (type != NULL && type != object->type && type->fault == NULL)
        sp_become(world, object, type);
    if (saved != NULL)
        restore_variables(world, object, &saved->attributes);
}

static void restore_level(SpWorld *world, const SpElement *level)
{
    const SpObject *checkpoint = persistent_object(world, sp_element_get(level, "checkpoint"));

    if (checkpoint != NULL)
        world->checkpoint = checkpoint->handle;
    SP_FOR_CHILDREN (record, level, "object") {
        SpObject *object = persistent_object(world, sp_element_get(record, "id"));
        if (object != NULL && !sp_world_stopped(world))
            restore_object(world, object, record);
    }
}

/* The game may have lost either object since the save; the players then stay as placed. */
static void resume(SpWorld *world, const SpElement *save)
{
    const char *entrance = sp_element_get(save, "entrance");
    const SpObject *checkpoint = placed_object(world, sp_element_get(save, "checkpoint"));
    const SpObject *place = checkpoint;

    if (entrance != NULL)
        world->progress->entrance = sp_world_copy_text(world, entrance);
    if (checkpoint != NULL)
        world->checkpoint = checkpoint->handle;
    else if (entrance != NULL)
        place = sp_find_object(world, entrance);
    if (place == NULL)
        return;

    sp_world_stand_players_on(world, place);
}

void sp_progress_restore(SpWorld *world, const SpElement *record, const char *entrance)
{
    if (entrance != NULL)
        world->progress->entrance = sp_world_copy_text(world, entrance);
    if (record == NULL || sp_world_stopped(world) ||
        !sp_pack(world, &world->progress->record, record, SIZE_MAX))
        return;

    /* First, since the place may be that of something which has been destroyed. */
    if (g_strcmp0(sp_element_get(record, "level"), world->stage->name) == 0)
        resume(world, record);

    SpHandle resumed_at = world->checkpoint;
    const SpElement *level = sp_element_find(record, "level", "name", world->stage->name);
    if (level != NULL)
        restore_level(world, level);
    if (sp_world_object(world, resumed_at) != NULL)
        world->checkpoint = resumed_at;
    sp_remove_killed(world);
}
