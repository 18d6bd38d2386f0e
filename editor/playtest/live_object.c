#include "playtest/live_object.h"

#include "base/words.h"
#include "playtest/run_state.h"
#include "world/objects/links.h"
#include "world/objects/values.h"
#include "world/world.h"

#include <math.h>

#define SHOWN_PARTS 1e4 /* of a whole number */

static SpObject *find_living(const SpWorld *world, SpObjectKey key)
{
    SpObject *object = world != NULL ? sp_object_key_find(world, key) : NULL;

    return object != NULL && !object->properties.killed ? object : NULL;
}

const SpObject *sp_live_object_find(const SpPlaytest *playtest, SpObjectKey key)
{
    return find_living(sp_playtest_world(playtest), key);
}

const char *sp_live_object_status(const SpPlaytest *playtest, SpObjectKey key)
{
    const SpWorld *world = sp_playtest_world(playtest);
    const SpObject *object = find_living(world, key);

    if (object != NULL)
        return _(sp_activity_name(object->activity));
    if (world == NULL || (key.id != NULL && sp_stage_find_placement(world->stage, key.id) == NULL))
        return _("not in this run");
    return key.id == NULL && key.age >= world->next_age ? _("not yet spawned") : _("gone");
}

static char *format_rounded(const SpProperty *property, SpValue value)
{
    /* Adding zero turns -0 into 0. */
    if (property->type == SP_VALUE_NUMBER && fabs(value.number) < SP_MAX_COORDINATE)
        value.number = round(value.number * SHOWN_PARTS) / SHOWN_PARTS + 0.0;
    return sp_value_format(property, value);
}

char *sp_live_object_text(const SpWorld *world, const SpObject *object, const SpProperty *property)
{
    SpValue value = sp_object_get(object, property);

    if (property->type != SP_VALUE_OBJECT)
        return format_rounded(property, value);

    const SpObject *target = sp_world_object(world, value.reference.handle);
    if (target == NULL)
        return g_strdup(value.reference.id);
    return target->placed != NULL ? g_strdup(sp_object_id(target))
                                  : g_strdup_printf(_("a spawned %s"), target->type->id);
}

char *sp_live_object_starting_text(const SpObject *object, const SpProperty *property)
{
    const SpPlacement *placement = object->placed != NULL ? object->placed->placement : NULL;
    SpValue value = sp_type_default(object->type, property);

    if (placement != NULL) {
        const char *text = sp_attributes_get(&placement->values, property->name);
        SpValue placed;

        if (g_str_equal(property->name, "x"))
            value.number = placement->position.x;
        else if (g_str_equal(property->name, "y"))
            value.number = placement->position.y;
        else if (text != NULL && sp_value_parse(property, text, &placed, NULL))
            value = placed;
    }
    return format_rounded(property, value);
}

/* By name and as text, since the Def may have changed by the time that it is made again. */
typedef struct {
    SpObjectKey key;
    char *name, *text;
} Setting;

static void setting_free(void *data)
{
    Setting *setting = data;

    g_free(setting->name);
    g_free(setting->text);
    g_free(setting);
}

/* Returns NULL, or why not, which may be the cause of `*error`. */
static const char *try_setting(SpWorld *world, const Setting *setting, GError **error)
{
    SpObject *object = find_living(world, setting->key);
    if (object == NULL)
        return _("the object is not there at this frame");

    const SpProperty *property = sp_type_find_property(object->type, setting->name);
    SpValue value;
    if (property == NULL)
        return _("its Def has no such property");
    if (!sp_value_parse_setting(property, setting->text, &value, error))
        return sp_error_cause(*error);

    const char *id = NULL;
    if (property->type == SP_VALUE_OBJECT && (property->flags & SP_PROPERTY_VARIABLE) &&
        sp_link_split(world, value.reference.id, &id) != NULL) {
        value.reference = sp_reference_resolve(world, value.reference);
    } else if (property->type == SP_VALUE_OBJECT && value.reference.id[0] != '\0') {
        const SpObject *target = find_living(world, sp_object_key_of_placement(value.reference.id));
        if (target == NULL)
            return _("the object that it names is not there at this frame");
        value.reference = (SpReference){ "", target->handle };
    }
    return sp_object_set(world, object, property, value);
}

static void apply_setting(SpWorld *world, void *data)
{
    g_autoptr(GError) error = NULL;
    const char *obstacle = try_setting(world, data, &error);

    if (obstacle != NULL)
        sp_world_fail(world, (SpSource){ world->stage->path, 0 }, NULL, "%s", obstacle);
}

bool sp_live_object_set(SpPlaytest *playtest, SpObjectKey key, const char *name, const char *text,
                        GError **error)
{
    if (sp_playtest_timeline(playtest) == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the game is not running");

    Setting *setting = g_new(Setting, 1);
    *setting = (Setting){ key, g_strdup(name), g_strdup(text) };
    if (!sp_playtest_write(playtest, (SpWrite){ apply_setting, setting, setting_free }, error))
        return false;
    playtest->has_live_values = true;
    return true;
}
