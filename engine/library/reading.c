/* Reading a run's state. */
#include "library/handles.h"

#include "play/dump.h"
#include "world/board/board.h"
#include "world/hash.h"
#include "world/objects/values.h"

#include <math.h>

#define SLOT_BITS 32

/* A copy that lasts as long as the header promises. NULL stays NULL. */
static const char *lend_text(SetpieceRun *run, const char *text)
{
    if (text == NULL)
        return NULL;

    /* A script may have stored any bytes. */
    char *copy = g_utf8_make_valid(text, -1);
    const char *lent = g_hash_table_lookup(run->texts, copy);
    if (lent != NULL) {
        g_free(copy);
        return lent;
    }
    g_hash_table_add(run->texts, copy);
    return copy;
}

static const SpWorld *world_of(const SetpieceRun *run)
{
    return sp_session_world(run->session);
}

const char *setpiece_run_action(SetpieceRun *run, size_t index)
{
    const SpGame *game = sp_session_game(run->session);
    return index < game->action_count ? lend_text(run, game->actions[index].name) : NULL;
}

const char *setpiece_run_level(SetpieceRun *run)
{
    return lend_text(run, sp_session_level_name(run->session));
}

SetpieceResult setpiece_run_result(const SetpieceRun *run)
{
    switch (sp_session_result(run->session)) {
    case SP_RESULT_PLAYING:
        return SETPIECE_PLAYING;
    case SP_RESULT_WON:
        return SETPIECE_WON;
    case SP_RESULT_LOST:
        return SETPIECE_LOST;
    case SP_RESULT_LEFT:
        return SETPIECE_LEFT;
    case SP_RESULT_ERROR:
        break;
    }
    return SETPIECE_FAILED;
}

int64_t setpiece_run_frame(const SetpieceRun *run)
{
    return sp_session_frame(run->session);
}

int64_t setpiece_run_turn(const SetpieceRun *run)
{
    const SpBoard *board = world_of(run)->board;
    return board != NULL ? board->turn : -1;
}

uint64_t setpiece_run_hash(const SetpieceRun *run)
{
    return sp_world_hash(world_of(run));
}

const char *setpiece_run_dump(SetpieceRun *run)
{
    g_autofree char *dump = sp_session_dump(run->session);
    return lend_text(run, dump);
}

static double value_as_number(const SpProperty *property, SpValue value)
{
    switch (property->type) {
    case SP_VALUE_INT:
        return (double)value.integer;
    case SP_VALUE_NUMBER:
        return value.number;
    case SP_VALUE_BOOL:
        return value.flag;
    default:
        return NAN;
    }
}

static const char *value_as_text(SetpieceRun *run, const SpProperty *property, SpValue value)
{
    if (property->type == SP_VALUE_OBJECT) {
        const char *target = sp_dump_link_target(world_of(run), value.reference);
        return lend_text(run, target != NULL ? target : "");
    }
    g_autofree char *text = sp_value_format(property, value);
    return lend_text(run, text);
}

double setpiece_variable_number(const SetpieceRun *run, const char *name)
{
    const SpProperty *variable = sp_game_find_variable(sp_session_game(run->session), name);

    if (variable == NULL)
        return NAN;
    return value_as_number(variable, world_of(run)->variables[variable->offset]);
}

const char *setpiece_variable_text(SetpieceRun *run, const char *name)
{
    const SpProperty *variable = sp_game_find_variable(sp_session_game(run->session), name);

    if (variable == NULL)
        return NULL;
    return value_as_text(run, variable, world_of(run)->variables[variable->offset]);
}

static SetpieceObject name_object(const SpObject *object)
{
    if (object == NULL)
        return 0;
    return (uint64_t)object->handle.generation << SLOT_BITS | object->handle.slot;
}

/* NULL unless the dump would list it. */
static const SpObject *living_object(const SetpieceRun *run, SpHandle handle)
{
    const SpObject *object = sp_world_object(world_of(run), handle);
    return object != NULL && sp_dump_lists(world_of(run), object) ? object : NULL;
}

static const SpObject *named_object(const SetpieceRun *run, SetpieceObject name)
{
    return living_object(run, (SpHandle){ (uint32_t)name, (uint32_t)(name >> SLOT_BITS) });
}

SetpieceObject setpiece_object_next(const SetpieceRun *run, SetpieceObject object)
{
    const SpObject *next = world_of(run)->oldest;

    if (object != 0) {
        const SpObject *before = named_object(run, object);
        next = before != NULL ? before->younger : NULL;
    }
    while (next != NULL && !sp_dump_lists(world_of(run), next))
        next = next->younger;
    return name_object(next);
}

SetpieceObject setpiece_object_find(const SetpieceRun *run, const char *id)
{
    SpReference link = sp_reference_resolve(world_of(run), (SpReference){ id });
    return name_object(living_object(run, link.handle));
}

const char *setpiece_object_type(SetpieceRun *run, SetpieceObject object)
{
    const SpObject *found = named_object(run, object);
    return found != NULL ? lend_text(run, found->type->id) : NULL;
}

const char *setpiece_object_id(SetpieceRun *run, SetpieceObject object)
{
    const SpObject *found = named_object(run, object);
    return found != NULL ? lend_text(run, sp_object_id(found)) : NULL;
}

double setpiece_object_number(const SetpieceRun *run, SetpieceObject object, const char *name)
{
    const SpObject *found = named_object(run, object);
    const SpProperty *property = found != NULL ? sp_type_find_property(found->type, name) : NULL;

    return property != NULL ? value_as_number(property, sp_object_get(found, property)) : NAN;
}

const char *setpiece_object_text(SetpieceRun *run, SetpieceObject object, const char *name)
{
    const SpObject *found = named_object(run, object);
    const SpProperty *property = found != NULL ? sp_type_find_property(found->type, name) : NULL;

    return property != NULL ? value_as_text(run, property, sp_object_get(found, property)) : NULL;
}
