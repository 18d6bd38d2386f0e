#include "world/objects/object_key.h"

SpObjectKey sp_object_key(const SpObject *object)
{
    if (object->placed != NULL)
        return sp_object_key_of_placement(sp_object_id(object));
    return (SpObjectKey){ .type = g_intern_string(object->type->id), .age = object->age };
}

SpObjectKey sp_object_key_of_placement(const char *id)
{
    return (SpObjectKey){ .id = g_intern_string(id) };
}

bool sp_object_key_equal(SpObjectKey a, SpObjectKey b)
{
    return a.id == b.id && a.age == b.age && (a.type == NULL) == (b.type == NULL);
}

SpObject *sp_object_key_find(const SpWorld *world, SpObjectKey key)
{
    if (key.id != NULL)
        return sp_world_placed_object(world, sp_stage_find_placement(world->stage, key.id));

    SpObject *object = key.type != NULL ? world->youngest : NULL;
    while (object != NULL && object->age > key.age)
        object = object->older;
    return object != NULL && object->age == key.age && object->placed == NULL ? object : NULL;
}

void sp_object_append_name(const SpObject *object, GString *text)
{
    if (object == NULL)
        g_string_append(text, "nil");
    else if (object->placed != NULL)
        g_string_append_printf(text, "%s \"%s\"", object->type->id, sp_object_id(object));
    else
        g_string_append_printf(text, "%s #%" G_GUINT64_FORMAT, object->type->id, object->age);
}
