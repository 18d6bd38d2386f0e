#include "world/layout_values.h"

#include "world/objects/object_state.h"

#include <math.h>
#include <string.h>

/* A state as a file gives it, with links by id. Its texts are borrowed. */
typedef SpObjectState Written;

static void written_clear(Written *written)
{
    g_free(written->variables);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Written, written_clear)

static Written read_placement(const SpType *type, const SpPlacement *placement)
{
    Written written = { type, type->defaults,
                        g_memdup2(type->variable_defaults,
                                  type->variables->len * sizeof(SpValue)) };

    written.properties.x = placement->position.x;
    written.properties.y = placement->position.y;
    sp_type_apply(type, &placement->values, &written.properties, written.variables, NULL);
    return written;
}

/* The properties and variables that a file can set on this type. */
static GPtrArray *list_settings(const SpType *type)
{
    SpTable table = sp_property_table();
    GPtrArray *settings = g_ptr_array_sized_new(table.count + type->variables->len);

    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        bool hidden = sp_type_find_property(type, row->name) != row;
        if (!hidden && !(row->flags & SP_PROPERTY_READ_ONLY))
            g_ptr_array_add(settings, (void *)row);
    }
    g_ptr_array_extend(settings, type->variables, NULL, NULL);
    return settings;
}

static bool same_value(const SpProperty *property, SpValue a, SpValue b)
{
    if (property->type == SP_VALUE_OBJECT)
        return strcmp(a.reference.id, b.reference.id) == 0;
    return sp_value_equal(property->type, a, b);
}

/* A link to an object without a placement stays as it was. So does a parent that was lost by being
 * destroyed, since its placement is still there. */
static const char *link_id(const SpLayoutLinks *links, const SpProperty *property, SpReference link,
                           const char *before)
{
    if (link.handle.generation != 0) {
        const char *id =
            g_hash_table_lookup(links->ids, sp_world_object(links->world, link.handle));
        return id != NULL ? id : before;
    }
    if (sp_property_is_field(property, SP_FIELD(parent)) &&
        !g_hash_table_contains(links->living, before))
        return before;
    return link.id;
}

/* The value that the file should give, where it gives `before` now. */
static SpValue wanted_value(const SpLayoutLinks *links, const SpObjectState *state,
                            const SpProperty *property, SpValue before)
{
    SpValue value = sp_state_get(state, property);

    switch (property->type) {
    case SP_VALUE_OBJECT:
        value.reference.id = link_id(links, property, value.reference, before.reference.id);
        break;
    case SP_VALUE_NUMBER:
        value.number = CLAMP(value.number, property->minimum, property->maximum);
        break;
    case SP_VALUE_INT:
        if ((double)value.integer < property->minimum)
            value.integer = (int64_t)ceil(property->minimum);
        else if ((double)value.integer > property->maximum)
            value.integer = (int64_t)floor(property->maximum);
        break;
    case SP_VALUE_ANIMATION:
        /* One that the Def lacks plays as none. */
        if (value.text[0] == '\0' && sp_type_find_animation(state->type, before.text) == NULL)
            return before;
        break;
    default:
        break;
    }
    return value;
}

static bool xml_can_hold(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        if (!sp_xml_can_hold(g_utf8_get_char(text)))
            return false;
    }
    return true;
}

static bool is_valid_setting(const SpProperty *property, const char *text)
{
    SpValue value;
    return xml_can_hold(text) && sp_value_parse_setting(property, text, &value, NULL);
}

static void set_attribute(SpAttributes *attributes, const SpProperty *property, SpValue value,
                          SpValue when_unset)
{
    g_autofree char *text = sp_value_format(property, value);

    if (same_value(property, value, when_unset))
        sp_attributes_set(attributes, property->name, NULL);
    else if (is_valid_setting(property, text))
        sp_attributes_set(attributes, property->name, text);
}

/* Drops the variables that went with `old`, and the values that `type` would refuse. */
static void fit_to_type(SpAttributes *attributes, const SpType *old, const SpType *type)
{
    for (guint i = attributes->count; i-- > 0;) {
        SpAttribute attribute = attributes->items[i];
        const SpProperty *property = sp_type_find_property(type, attribute.name);
        bool fits = property != NULL
                        ? is_valid_setting(property, attribute.text)
                        : old == NULL || sp_type_find_property(old, attribute.name) == NULL;
        if (!fits)
            sp_attributes_set(attributes, attribute.name, NULL);
    }
}

static void change_type(const SpCatalog *catalog, SpPlacement *placement, const SpType *type)
{
    /* Its <reset> was written for the old type, and still leads back to that. */
    if (placement->reset != NULL && sp_element_get(placement->reset, "type") == NULL)
        sp_element_set(placement->reset, "type", placement->type);
    fit_to_type(&placement->values, sp_catalog_find_type(catalog, placement->type), type);
    placement->type = type->id;
}

/* `start` is what the object began with, or NULL to write whatever differs. */
static void write_state(const SpLayoutLinks *links, const SpObjectState *state,
                        const Written *start, SpPlacement *placement, GHashTable *written)
{
    const SpType *type = state->type;
    g_autoptr(GPtrArray) settings = list_settings(type);
    /* A copy, since the texts that `before` borrows must outlast the changes. */
    SpPlacement *original = sp_placement_copy(placement);
    g_auto(Written) before = read_placement(type, original);

    for (guint i = 0; i < settings->len; i++) {
        const SpProperty *property = settings->pdata[i];
        SpValue old = sp_state_get(&before, property);
        SpValue value = wanted_value(links, state, property, old);
        if (start != NULL && !g_hash_table_contains(written, property) &&
            same_value(property, value, sp_state_get(start, property)))
            continue;
        g_hash_table_add(written, (void *)property);
        if (sp_property_is_field(property, SP_FIELD(x)))
            placement->position.x = CLAMP(value.number, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
        else if (sp_property_is_field(property, SP_FIELD(y)))
            placement->position.y = CLAMP(value.number, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
        else if (!same_value(property, value, old))
            set_attribute(&placement->values, property, value, sp_type_default(type, property));
    }
    sp_placement_free(original);
}

void sp_layout_write_reset(const SpLayoutLinks *links, const SpObjectState *state,
                           SpPlacement *placement)
{
    const SpType *type = state->type;
    g_autoptr(GPtrArray) settings = list_settings(type);
    g_autoptr(SpElement) reset =
        placement->reset != NULL ? sp_element_copy(placement->reset) : sp_element_new("reset");
    const char *old_type = sp_element_get(reset, "type");
    g_auto(Written) placed = read_placement(type, placement);
    g_auto(Written) before = read_placement(type, placement);

    if (placement->reset != NULL)
        sp_type_apply(type, &placement->reset->attributes, &before.properties, before.variables,
                      NULL);
    if (strcmp(old_type != NULL ? old_type : placement->type, type->id) != 0) {
        fit_to_type(&reset->attributes, NULL, type);
        sp_element_set(reset, "type", placement->type != type->id ? type->id : NULL);
    }
    for (guint i = 0; i < settings->len; i++) {
        const SpProperty *property = settings->pdata[i];
        SpValue old = sp_state_get(&before, property);
        SpValue value = wanted_value(links, state, property, old);
        if (!same_value(property, value, old))
            set_attribute(&reset->attributes, property, value, sp_state_get(&placed, property));
    }

    g_clear_pointer(&placement->reset, sp_element_unref);
    if (reset->attributes.count > 0 || reset->children->len > 0)
        placement->reset = g_steal_pointer(&reset);
}

void sp_layout_write_object(const SpLayoutLinks *links, const SpObject *object,
                            SpPlacement *placement, GHashTable *written)
{
    SpObjectState state = sp_state_view(object);
    bool same_type = object->placed != NULL && object->type == object->placed->type;
    g_auto(Written) start = { 0 };

    if (placement->type != object->type->id) {
        /* An edit has given the placement another type, which these values may not suit. */
        if (same_type && !g_hash_table_contains(written, object->type))
            return;
        if (object->placed != NULL)
            g_hash_table_add(written, (void *)object->placed->type);
        change_type(links->world->stage->catalog, placement, object->type);
    } else if (same_type) {
        start = read_placement(object->type, object->placed->placement);
    }

    write_state(links, &state, start.type != NULL ? &start : NULL, placement, written);
    if (object->stored_reset != NULL)
        sp_layout_write_reset(links, object->stored_reset, placement);
}
