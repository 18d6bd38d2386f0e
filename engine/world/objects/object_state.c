#include "world/objects/object_state.h"

#include "world/objects/animation.h"
#include "world/objects/family.h"
#include "world/objects/values.h"
#include "world/uses.h"

#include <string.h>

#define STATE_WORK 100

static const SpProperty *variable_at(const SpType *type, guint index)
{
    return g_ptr_array_index(type->variables, index);
}

static size_t variables_size(const SpType *type)
{
    return type->variables->len * sizeof(SpValue);
}

typedef const char *(*TextChange)(SpWorld *world, const char *text);

static void change_texts(SpWorld *world, SpObjectState *state, TextChange change)
{
    const GPtrArray *rows = world->stage->text_properties;
    for (guint i = 0; i < rows->len; i++) {
        const SpProperty *row = g_ptr_array_index(rows, i);
        const char **text = (const char **)((char *)&state->properties + row->offset);
        *text = change(world, *text);
    }
    for (guint i = 0; i < state->type->variables->len; i++) {
        const char **text = sp_value_text(variable_at(state->type, i)->type, &state->variables[i]);
        if (text != NULL)
            *text = change(world, *text);
    }
}

bool sp_state_copy(SpWorld *world, SpObjectState *state, const SpObjectState *original)
{
    size_t size = variables_size(original->type);
    SpValue *variables = size > 0 ? sp_world_allocate(world, size) : NULL;
    if (size > 0 && variables == NULL)
        return false;

    *state = *original;
    state->variables = size > 0 ? memcpy(variables, original->variables, size) : NULL;
    change_texts(world, state, sp_world_keep_text);
    sp_budget_spend(&world->budget, STATE_WORK + original->type->variables->len);
    return true;
}

/* For ids that are the stage's, and so need no freeing. */
static void resolve_links(const SpWorld *world, SpObjectState *state)
{
    state->properties.parent = sp_reference_resolve(world, state->properties.parent);
    for (guint i = 0; i < state->type->variables->len; i++) {
        SpValue *value = &state->variables[i];
        if (variable_at(state->type, i)->type == SP_VALUE_OBJECT)
            value->reference = sp_reference_resolve(world, value->reference);
    }
}

bool sp_state_from_type(SpWorld *world, SpObjectState *state, const SpType *type)
{
    SpObjectState defaults = { type, type->defaults, type->variable_defaults };
    if (!sp_state_copy(world, state, &defaults))
        return false;
    resolve_links(world, state);
    return true;
}

SpObjectState sp_state_view(const SpObject *object)
{
    SpObjectState view = { object->type, object->properties, object->variables };
    if (object->playback.replaces_box)
        view.properties.box = object->playback.own_box;
    return view;
}

bool sp_state_from_object(SpWorld *world, SpObjectState *state, const SpObject *object)
{
    SpObjectState view = sp_state_view(object);
    return sp_state_copy(world, state, &view);
}

bool sp_state_from_placement(SpWorld *world, SpObjectState *state, const SpStagePlacement *placed,
                             bool after_reset)
{
    const SpPlacement *placement = placed->placement;
    bool overlaid = after_reset && placement->reset != NULL;
    const SpType *type = overlaid ? sp_stage_reset_type(world->stage, placed) : placed->type;
    if (!sp_state_from_type(world, state, type))
        return false;

    /* The stage has checked these values, and their texts are the stage's. */
    state->properties.x = placement->position.x;
    state->properties.y = placement->position.y;
    sp_type_apply(type, &placement->values, &state->properties, state->variables, NULL);
    if (overlaid) {
        sp_type_apply(type, &placement->reset->attributes, &state->properties, state->variables,
                      NULL);
    }
    resolve_links(world, state);
    return true;
}

SpValue sp_state_get(const SpObjectState *state, const SpProperty *property)
{
    if (property->flags & SP_PROPERTY_VARIABLE)
        return state->variables[property->offset];
    return sp_field_get(property, &state->properties);
}

void sp_state_set(SpWorld *world, SpObjectState *state, const SpProperty *property, SpValue value)
{
    if (property->flags & SP_PROPERTY_VARIABLE) {
        sp_value_store(world, property, &state->variables[property->offset], value);
    } else if (property->offset == SP_FIELD(parent)) {
        state->properties.parent = (SpReference){ "", value.reference.handle };
    } else {
        SpValue stored = sp_field_get(property, &state->properties);
        sp_value_store(world, property, &stored, value);
        sp_field_set(property, &state->properties, stored);
    }
}

static bool always_carries_over(const SpProperty *property)
{
    static const size_t fields[] = {
        SP_FIELD(x),     SP_FIELD(y),      SP_FIELD(vx),     SP_FIELD(vy),     SP_FIELD(ax),
        SP_FIELD(ay),    SP_FIELD(flip_x), SP_FIELD(flip_y), SP_FIELD(player), SP_FIELD(hitpoints),
        SP_FIELD(label), SP_FIELD(parent), SP_FIELD(killed),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (property->offset == fields[i])
            return true;
    }
    return false;
}

/* Enums and flags go by name, and the type may differ, so the value goes by way of its text. */
static void carry_variable(SpWorld *world, SpObjectState *state, const SpProperty *from,
                           SpValue value, const SpProperty *to)
{
    if (from->type == SP_VALUE_OBJECT || to->type == SP_VALUE_OBJECT) {
        if (from->type == to->type)
            sp_state_set(world, state, to, value);
        return;
    }
    g_autofree char *text = sp_value_format(from, value);
    if (sp_variable_parse_unbounded(to, text, &value))
        sp_state_set(world, state, to, value);
}

bool sp_state_from_change(SpWorld *world, SpObjectState *state, const SpObject *object,
                          const SpType *type)
{
    if (!sp_state_from_type(world, state, type))
        return false;

    SpObjectState old = sp_state_view(object);
    SpTable table = sp_property_table();
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        SpValue value = sp_state_get(&old, row);
        bool changed = !sp_value_equal(row->type, value, sp_type_default(old.type, row));
        bool fits =
            sp_type_find_property(type, row->name) == row &&
            (row->type != SP_VALUE_ANIMATION || sp_type_find_animation(type, value.text) != NULL);
        if (fits && (changed || always_carries_over(row)))
            sp_state_set(world, state, row, value);
    }
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *to = variable_at(type, i);
        const SpProperty *from = sp_type_find_property(old.type, to->name);
        if (from != NULL && (from->flags & SP_PROPERTY_VARIABLE))
            carry_variable(world, state, from, sp_state_get(&old, from), to);
    }
    sp_budget_spend(&world->budget, (int64_t)(table.count + type->variables->len) * 20);
    return true;
}

static const char *own_text(SpWorld *world, const char *text)
{
    if (text[0] == '\0')
        return "";
    return sp_arena_owns(world->arena, text) ? text : sp_world_copy_text(world, text);
}

void sp_state_own_texts(SpWorld *world, SpObjectState *state)
{
    change_texts(world, state, own_text);
    state->properties.parent.id = "";
}

static const char *release_text(SpWorld *world, const char *text)
{
    sp_world_release_text(world, text);
    return "";
}

void sp_state_release(SpWorld *world, SpObjectState *state)
{
    if (state->type == NULL)
        return;
    change_texts(world, state, release_text);
    sp_world_release(world, state->variables, variables_size(state->type));
    state->type = NULL;
}

void sp_state_release_object(SpWorld *world, SpObject *object)
{
    SpObjectState own = sp_state_view(object);
    sp_state_release(world, &own);
}

bool sp_state_adopt(SpWorld *world, SpObject *object, SpObjectState *state)
{
    bool killed = object->properties.killed;
    SpObject *parent = sp_world_object(world, state->properties.parent.handle);
    const SpAnimation *animation = sp_type_find_animation(state->type, state->properties.animation);
    sp_world_release_text(world, state->properties.animation);
    sp_uses_note_type(world, object, state->type);

    sp_family_set_parent(world, object, NULL);
    sp_state_release_object(world, object);
    object->type = state->type;
    object->behaviour = &world->stage->behaviours[state->type->index];
    object->variables = state->variables;
    object->properties = state->properties;
    object->properties.killed = killed;
    object->properties.parent = (SpReference){ .id = "" };
    object->playback = (SpPlayback){ 0 };
    object->motion.unsettled = true;
    state->type = NULL;

    sp_object_refresh_names(world, object);
    sp_animation_start(world, object, animation);
    return sp_family_set_parent(world, object, parent);
}
