#include "world/objects/values.h"
#include "world/restage/restaging.h"

#include <string.h>

static SpReference resolve(const SpCast *cast, SpReference link)
{
    const SpStagePlacement *target =
        link.id[0] != '\0' ? sp_stage_find_placement(cast->stage, link.id) : NULL;
    if (target == NULL)
        return link;
    return (SpReference){ "", cast->placed[target - cast->stage->placements] };
}

static void resolve_variables(const SpCast *cast, const GPtrArray *rows, SpValue *values)
{
    for (guint i = 0; i < rows->len; i++) {
        const SpProperty *row = rows->pdata[i];
        if (row->type == SP_VALUE_OBJECT)
            values[i].reference = resolve(cast, values[i].reference);
    }
}

SpValue *sp_cast_resolve(const SpCast *cast, const GPtrArray *variables, const SpValue *defaults)
{
    SpValue *values = g_memdup2(defaults, variables->len * sizeof(SpValue));
    resolve_variables(cast, variables, values);
    return values;
}

SpBaseline sp_baseline_new(const SpCast *cast, const SpType *type, const SpPlacement *placement,
                           bool after_reset)
{
    SpObjectState state = {
        type,
        type->defaults,
        g_memdup2(type->variable_defaults, type->variables->len * sizeof(SpValue)),
    };

    if (placement != NULL) {
        state.properties.x = placement->position.x;
        state.properties.y = placement->position.y;
        sp_type_apply(type, &placement->values, &state.properties, state.variables, NULL);
    }
    if (placement != NULL && after_reset && placement->reset != NULL) {
        sp_type_apply(type, &placement->reset->attributes, &state.properties, state.variables,
                      NULL);
    }
    state.properties.parent = (SpReference){ "", resolve(cast, state.properties.parent).handle };
    resolve_variables(cast, type->variables, state.variables);
    return (SpBaseline){ state, placement, after_reset };
}

void sp_baseline_clear(SpBaseline *baseline)
{
    g_free(baseline->state.variables);
}

static const char *written_text(const SpBaseline *baseline, const char *name)
{
    const SpPlacement *placement = baseline != NULL ? baseline->placement : NULL;
    if (placement == NULL)
        return NULL;

    bool overlaid = baseline->after_reset && placement->reset != NULL;
    const char *text = overlaid ? sp_element_get(placement->reset, name) : NULL;
    return text != NULL ? text : sp_attributes_get(&placement->values, name);
}

/* Such a value is the designer's word, and stands whatever play has made of it. */
static bool was_edited(const SpBaseline *before, const SpBaseline *after, const char *name)
{
    return g_strcmp0(written_text(before, name), written_text(after, name)) != 0;
}

bool sp_baseline_overrides(const SpBaseline *before, const SpBaseline *after,
                           const SpProperties *live, const SpProperty *row)
{
    if (row->offset == SP_FIELD(x) || row->offset == SP_FIELD(y) ||
        (row->flags & SP_PROPERTY_READ_ONLY))
        return false;

    /* A placement that adopts an object has nothing to be compared with. */
    bool adopts = before->placement == NULL && after->placement != NULL;
    if (!adopts &&
        memcmp((const char *)&before->state.properties + row->offset,
               (const char *)&after->state.properties + row->offset, sp_value_size(row->type)) == 0)
        return false;

    SpValue old = sp_field_get(row, &before->state.properties);
    if (!adopts && sp_value_equal(row->type, old, sp_field_get(row, &after->state.properties)))
        return false;
    return sp_value_equal(row->type, old, sp_field_get(row, live)) ||
           (was_edited(before, after, row->name) &&
            sp_type_find_property(after->state.type, row->name) == row);
}

static int find_choice(const SpProperty *row, const char *name)
{
    for (int i = 0; row->choices[i] != NULL; i++) {
        if (strcmp(row->choices[i], name) == 0)
            return i;
    }
    return -1;
}

/* By name; else a new name in the same place is taken for a renaming; else -1. */
static int carry_choice(const SpProperty *from, int choice, const SpProperty *to)
{
    int found = find_choice(to, from->choices[choice]);
    if (found >= 0)
        return found;

    bool renamed = g_strv_length((char **)from->choices) == g_strv_length((char **)to->choices) &&
                   find_choice(from, to->choices[choice]) < 0;
    return renamed ? choice : -1;
}

static int64_t carry_flags(const SpProperty *from, int64_t flags, const SpProperty *to)
{
    int64_t carried = 0;

    for (int i = 0; from->choices[i] != NULL; i++) {
        int choice = (flags >> i & 1) != 0 ? carry_choice(from, i, to) : -1;
        if (choice >= 0)
            carried |= (int64_t)1 << choice;
    }
    return carried;
}

/* Stores `value` as the variable `to` would hold it, if it can. */
static bool carry(SpWorld *world, const SpProperty *from, SpValue value, const SpProperty *to,
                  SpValue *stored)
{
    g_autofree char *text = NULL;

    if (from->type != to->type) {
        if (from->type == SP_VALUE_OBJECT || to->type == SP_VALUE_OBJECT)
            return false;
        text = sp_value_format(from, value);
        if (!sp_variable_parse_unbounded(to, text, &value))
            return false;
    } else if (to->type == SP_VALUE_FLAGS) {
        value.integer = carry_flags(from, value.integer, to);
    } else if (to->type == SP_VALUE_ENUM) {
        value.choice = carry_choice(from, value.choice, to);
        if (value.choice < 0)
            return false;
    }
    sp_value_store(world, to, stored, value);
    return true;
}

/* `guess` is where it lies unless variables came or went. */
static const SpProperty *find_variable(const GPtrArray *rows, const char *name, guint guess)
{
    for (guint i = 0; i < rows->len; i++) {
        const SpProperty *row = rows->pdata[(guess + i) % rows->len];
        if (strcmp(row->name, name) == 0)
            return row;
    }
    return NULL;
}

SpValue *sp_merge_variables(SpWorld *world, SpValue *live, SpVariableSet before,
                            SpVariableSet after)
{
    SpValue *merged = sp_world_allocate(world, after.rows->len * sizeof(SpValue));

    for (guint i = 0; merged != NULL && i < after.rows->len; i++) {
        const SpProperty *to = after.rows->pdata[i];
        const SpProperty *from = find_variable(before.rows, to->name, i);
        bool is_its_own =
            from != NULL && !was_edited(before.baseline, after.baseline, to->name) &&
            !sp_value_equal(from->type, live[from->offset], before.given[from->offset]);
        if (!is_its_own || !carry(world, from, live[from->offset], to, &merged[i]))
            sp_value_store(world, to, &merged[i], after.given[i]);
    }
    for (guint i = 0; i < before.rows->len; i++) {
        const SpProperty *row = before.rows->pdata[i];
        const char **text = sp_value_text(row->type, &live[i]);
        if (text != NULL)
            sp_world_release_text(world, *text);
    }
    sp_world_release(world, live, before.rows->len * sizeof(SpValue));
    return merged;
}

static bool are_declared_alike(const SpProperty *a, const SpProperty *b)
{
    bool has_choices = a->type == SP_VALUE_ENUM || a->type == SP_VALUE_FLAGS;
    return a->type == b->type && strcmp(a->name, b->name) == 0 &&
           (!has_choices || g_strv_equal(a->choices, b->choices));
}

bool sp_types_are_alike(const SpType *a, const SpType *b)
{
    SpTable table = sp_property_table();

    if (a->variables->len != b->variables->len)
        return false;
    for (guint i = 0; i < a->variables->len; i++) {
        const SpProperty *row = a->variables->pdata[i];
        if (!are_declared_alike(row, b->variables->pdata[i]) ||
            !sp_value_equal(row->type, a->variable_defaults[i], b->variable_defaults[i]))
            return false;
    }
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if (!sp_value_equal(row->type, sp_type_default(a, row), sp_type_default(b, row)))
            return false;
    }
    return true;
}
