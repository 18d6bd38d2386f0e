#include "world/objects/values.h"

#include "base/words.h"
#include "world/board/board.h"
#include "world/debug.h"
#include "world/objects/animation.h"
#include "world/objects/family.h"
#include "world/objects/presence.h"
#include "world/world.h"

#include <string.h>

#define READ_ONLY "only the engine sets it"

const char *sp_activity_name(SpActivity activity)
{
    static const char *const names[] = {
        [SP_ACTIVITY_ACTIVE] = N_("active"),
        [SP_ACTIVITY_FROZEN] = N_("frozen"),
        [SP_ACTIVITY_SUSPENDED] = N_("suspended"),
        [SP_ACTIVITY_DORMANT] = N_("dormant"),
    };
    return names[activity];
}

void sp_object_describe(const char *type, const char *id, char *buffer, size_t size)
{
    if (id != NULL)
        g_snprintf(buffer, size, "%s \"%s\"", type, id);
    else
        g_snprintf(buffer, size, "a spawned %s", type);
}

void sp_values_init(SpWorld *world)
{
    const SpGame *game = world->stage->game;
    world->variables = sp_world_allocate(world, game->variables->len * sizeof(SpValue));
    for (guint i = 0; i < game->variables->len; i++)
        world->variables[i] = game->variable_defaults[i];
    for (guint i = 0; i < game->category_count; i++) {
        const char **name = sp_vector_push(world, &world->category_names, sizeof *name);
        *name = game->categories[i];
    }
}

const char **sp_value_text(SpValueType type, SpValue *value)
{
    if (type == SP_VALUE_OBJECT)
        return &value->reference.id;
    return sp_value_type_holds_text(type) ? &value->text : NULL;
}

void sp_value_store(SpWorld *world, const SpProperty *property, SpValue *stored, SpValue value)
{
    const char **text = sp_value_text(property->type, &value);
    if (text != NULL) {
        *text = sp_world_copy_text(world, *text);
        sp_world_release_text(world, *sp_value_text(property->type, stored));
    }
    *stored = value;
}

bool sp_variable_parse_unbounded(const SpProperty *variable, const char *text, SpValue *value)
{
    SpProperty unbounded = *variable;
    unbounded.minimum = -G_MAXDOUBLE;
    unbounded.maximum = G_MAXDOUBLE;
    return sp_value_parse(&unbounded, text, value, NULL);
}

SpReference sp_reference_resolve(const SpWorld *world, SpReference link)
{
    const SpStagePlacement *target =
        link.id[0] != '\0' ? sp_stage_find_placement(world->stage, link.id) : NULL;
    if (target == NULL)
        return link;
    return (SpReference){ "", world->placed[target - world->stage->placements] };
}

void sp_game_variable_set(SpWorld *world, const SpProperty *variable, SpValue value)
{
    sp_value_store(world, variable, &world->variables[variable->offset], value);
}

/* The name's bit, given out on first use; -1 if there are no more. */
static int find_bit(SpWorld *world, SpVector *names, const char *name, size_t length)
{
    for (guint i = 0; i < names->count; i++) {
        sp_budget_spend(&world->budget, 1 + (int64_t)length / 16);
        const char *known = sp_vector_at(names, const char *, i);
        if (strncmp(known, name, length) == 0 && known[length] == '\0')
            return (int)i;
    }
    if (names->count == SP_MAX_DIMENSIONS)
        return -1;

    char *copy = sp_world_allocate(world, length + 1);
    const char **slot = copy != NULL ? sp_vector_push(world, names, sizeof *slot) : NULL;
    if (slot == NULL)
        return -1;
    *slot = memcpy(copy, name, length);
    return (int)names->count - 1;
}

static uint64_t bits_of(SpWorld *world, const SpObject *object, SpVector *names, const char *list)
{
    bool categories = names == &world->category_names;
    uint64_t bits = 0;
    const char *name = NULL;
    size_t length = 0;

    while (sp_names_next(&list, &name, &length) && sp_budget_spend(&world->budget, 16)) {
        int bit = categories ? sp_game_find_category(world->stage->game, name, length) : -1;
        if (bit < 0)
            bit = find_bit(world, names, name, length);
        if (bit < 0) {
            sp_world_fail(world, (SpSource){ object->type->path, object->type->element->line },
                          object, "a level can use at most %d %s", SP_MAX_DIMENSIONS,
                          categories ? "categories" : "solid dimensions");
            break;
        }
        bits |= (uint64_t)1 << bit;
    }
    return bits;
}

void sp_object_refresh_names(SpWorld *world, SpObject *object)
{
    const SpProperties *properties = &object->properties;
    object->category_bits = bits_of(world, object, &world->category_names, properties->category);
    object->affects_bits = bits_of(world, object, &world->category_names, properties->affects);
    object->dimension_bits =
        bits_of(world, object, &world->dimension_names, properties->solid_dimensions);
}

void sp_object_stand_at(SpWorld *world, SpObject *object, SpBox place)
{
    /* On a board, `place` starts at the cell. */
    SpBox box =
        world->board != NULL ? (SpBox){ 0, 0, place.width, place.height } : object->properties.box;

    object->properties.x = place.left + (place.width - box.width) / 2 - box.left;
    object->properties.y = sp_box_bottom(place) - sp_box_bottom(box);
    object->motion.unsettled = true;
    sp_presence_update(world, object);
}

static void follow_change(SpWorld *world, SpObject *object, size_t field)
{
    switch (field) {
    case SP_FIELD(category):
    case SP_FIELD(affects):
    case SP_FIELD(solid_dimensions):
        sp_object_refresh_names(world, object);
        object->motion.unsettled = true;
        break;
    case SP_FIELD(box):
        object->playback.replaces_box = false;
        object->motion.unsettled = true;
        break;
    case SP_FIELD(collision):
    case SP_FIELD(spatial):
        object->motion.unsettled = true;
        break;
    case SP_FIELD(vy):
        /* A script's own jump is not cut short, and uses up the press of the key. */
        object->motion.jumping = false;
        if (object->properties.vy < 0)
            object->motion.buffer_left = 0;
        break;
    case SP_FIELD(timer):
        object->timer_elapsed = 0;
        break;
    case SP_FIELD(path):
        object->motion.home = (SpPoint){ object->properties.x, object->properties.y };
        object->motion.path_index = 0;
        object->motion.path_backwards = false;
        object->motion.path_ended = false;
        break;
    case SP_FIELD(path_mode):
        object->motion.path_ended = false;
        break;
    default:
        break;
    }
    sp_presence_update(world, object);
}

static const char *set_animation(SpWorld *world, SpObject *object, const char *name)
{
    const SpAnimation *animation = sp_type_find_animation(object->type, name);
    if (animation == NULL && name[0] != '\0')
        return "its Def has no animation of that name";
    sp_animation_choose(world, object, animation);
    return NULL;
}

static bool is_position(const SpProperty *property)
{
    return property->offset == SP_FIELD(x) || property->offset == SP_FIELD(y);
}

static bool is_off_the_board(const SpWorld *world, const SpObject *object,
                             const SpProperty *property, double number)
{
    if (world->board == NULL || !object->piece.stacked || !is_position(property))
        return false;

    int size = property->offset == SP_FIELD(x) ? world->board->width : world->board->height;
    return number < 0 || number >= size || number != (int)number;
}

const char *sp_object_set_number(SpWorld *world, SpObject *object, const SpProperty *property,
                                 double number)
{
    if (world->placing)
        sp_debug_note_value(world, object, property, (SpValue){ .number = number });
    if (property->flags & SP_PROPERTY_VARIABLE) {
        object->variables[property->offset].number = number;
        return NULL;
    }
    if (property->flags & SP_PROPERTY_READ_ONLY)
        return READ_ONLY;
    if (is_off_the_board(world, object, property, number))
        return "in a turn level it must be a whole number, and a cell of the board";

    double *stored = (double *)((char *)&object->properties + property->offset);
    if (*stored == number)
        return NULL;
    *stored = number;
    if (is_position(property)) {
        object->motion.unsettled = true;
        sp_presence_move(world, object);
    } else {
        follow_change(world, object, property->offset);
    }
    return NULL;
}

const char *sp_object_set(SpWorld *world, SpObject *object, const SpProperty *property,
                          SpValue value)
{
    if (property->type == SP_VALUE_NUMBER)
        return sp_object_set_number(world, object, property, value.number);
    if (world->placing)
        sp_debug_note_value(world, object, property, value);
    if (property->flags & SP_PROPERTY_VARIABLE) {
        sp_value_store(world, property, &object->variables[property->offset], value);
        return NULL;
    }
    if (property->flags & SP_PROPERTY_READ_ONLY)
        return READ_ONLY;
    if (property->offset == SP_FIELD(animation))
        return set_animation(world, object, value.text);
    if (property->offset == SP_FIELD(parent)) {
        SpObject *parent = sp_world_object(world, value.reference.handle);
        return sp_family_set_parent(world, object, parent) ? NULL
                                                           : "an object cannot be its own ancestor";
    }

    SpValue stored = sp_field_get(property, &object->properties);
    object->piece.holds_image |= property->offset == SP_FIELD(image);
    if (sp_value_equal(property->type, stored, value))
        return NULL;
    sp_value_store(world, property, &stored, value);
    sp_field_set(property, &object->properties, stored);
    follow_change(world, object, property->offset);
    return NULL;
}
