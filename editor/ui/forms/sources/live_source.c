#include "base/words.h"
#include "playtest/live_object.h"
#include "ui/forms/sources/sources.h"

typedef struct {
    SpFormSource base;
    SpPlaytest *playtest;
    SpObjectKey key;
} LiveSource;

static const SpObject *find_object(SpFormSource *source)
{
    const LiveSource *self = (LiveSource *)source;

    return sp_live_object_find(self->playtest, self->key);
}

static const SpType *find_type(SpFormSource *source)
{
    const SpObject *object = find_object(source);

    return object ? object->type : NULL;
}

static const SpCatalog *find_catalog(SpFormSource *source)
{
    const SpWorld *world = sp_playtest_world(((LiveSource *)source)->playtest);

    return world ? world->stage->catalog : NULL;
}

static void list(SpFormSource *source, GPtrArray *properties)
{
    const SpType *type = find_type(source);

    if (type)
        sp_form_list_type(type, properties);
}

/* The caller's row may come from before the last edit, or from another type. */
static const SpProperty *current_row(const SpObject *object, const SpProperty *property)
{
    return object ? sp_type_find_property(object->type, property->name) : NULL;
}

static SpFormValue get(SpFormSource *source, const SpProperty *property)
{
    const SpWorld *world = sp_playtest_world(((LiveSource *)source)->playtest);
    const SpObject *object = find_object(source);
    const SpProperty *row = current_row(object, property);

    if (!row)
        return (SpFormValue){ 0 };

    g_autofree char *start = sp_live_object_starting_text(object, row);
    char *text = sp_live_object_text(world, object, row);
    char *origin = g_strdup_printf(
        object->placed ? _("Live; placed with \"%s\"") : _("Live; its Def gives \"%s\""), start);
    bool changed = !g_str_equal(text, start);
    return (SpFormValue){ text, origin, changed, changed };
}

static bool set(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error)
{
    const LiveSource *self = (LiveSource *)source;
    const SpObject *object = find_object(source);
    const SpProperty *row = current_row(object, property);

    if (!row)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the object is not there at this frame");

    g_autofree char *wanted = text ? g_strdup(text) : sp_live_object_starting_text(object, row);
    return sp_live_object_set(self->playtest, self->key, property->name, wanted, error);
}

static bool is_changing(SpFormSource *source)
{
    return sp_playtest_wants_time(((LiveSource *)source)->playtest);
}

SpFormSource *sp_live_source_new(SpPlaytest *playtest)
{
    static const SpFormSourceClass class = {
        list, get, set, find_type, .catalog = find_catalog, .is_changing = is_changing,
    };
    LiveSource *self = sp_form_source_new(&class, sizeof *self, sp_playtest_document(playtest),
                                          sp_playtest_level(playtest));

    self->base.live = true;
    self->playtest = playtest;
    self->key = sp_playtest_watched(playtest);
    return &self->base;
}
