#include "model/defs/type_build.h"

#include "base/words.h"
#include "model/hint.h"
#include "model/values/table_rows.h"
#include "model/values/variable.h"

#include <string.h>

typedef struct {
    const char *prototype;
} DefSettings;

#define SP_RECORD DefSettings
static const SpProperty def_rows[] = {
    /* Translators: a Def is the definition of a kind of object, from which objects are placed. */
    SP_ROW(prototype, TYPE, "", .group = N_("Def"),
           .help = N_("The Def whose defaults, variables, animations and handlers it inherits.")),
};

SpTable sp_def_table(void)
{
    return SP_TABLE_OF(def_rows);
}

void sp_type_override(GPtrArray *items, GHashTable *by_name, const char *name, void *item)
{
    const void *old = g_hash_table_lookup(by_name, name);
    guint index = 0;

    if (old != NULL && g_ptr_array_find(items, old, &index))
        items->pdata[index] = item;
    else
        g_ptr_array_add(items, item);
    g_hash_table_insert(by_name, (char *)name, item);
}

/* `items` and `by_name` hold the prototype's, or NULL. An heir that has no `child` elements shares
 * them, so that a long line of heirs costs no more than what each one declares. */
static void inherit_list(const SpType *type, const char *child, GPtrArray **items,
                         GHashTable **by_name)
{
    if (*items != NULL && sp_children_count(type->element, child) == 0) {
        g_ptr_array_ref(*items);
        g_hash_table_ref(*by_name);
        return;
    }

    GHashTable *copy = g_hash_table_new(g_str_hash, g_str_equal);
    if (*by_name != NULL) {
        GHashTableIter iterator;
        void *name;
        void *item;

        g_hash_table_iter_init(&iterator, *by_name);
        while (g_hash_table_iter_next(&iterator, &name, &item))
            g_hash_table_insert(copy, name, item);
    }
    *items = *items != NULL ? g_ptr_array_copy(*items, NULL, NULL) : g_ptr_array_new();
    *by_name = copy;
}

static void inherit(SpType *type)
{
    if (type->prototype != NULL) {
        SpType heir = *type->prototype;

        heir.id = type->id;
        heir.index = type->index;
        heir.path = type->path;
        heir.element = type->element;
        heir.prototype = type->prototype;
        heir.builtin = type->builtin;
        if (type->fault != NULL)
            heir.fault = type->fault;
        *type = heir;
    } else {
        type->help = "";
        sp_table_fill_defaults(sp_property_table(), &type->defaults);
    }
    inherit_list(type, "var", &type->variables, &type->variables_by_name);
    inherit_list(type, "animations", &type->animations, &type->animations_by_name);
    inherit_list(type, "on", &type->handlers, &type->handlers_by_event);
}

static void read_help(SpType *type, const SpReader *reader)
{
    const SpElement *help = sp_element_find(type->element, "help", NULL, NULL);
    if (help == NULL)
        return;

    char *text = sp_reader_keep(reader, sp_element_text(help));
    if (g_strstrip(text)[0] != '\0')
        type->help = text;
}

static void read_variables(SpType *type, const SpReader *reader)
{
    guint inherited = type->variables->len;

    type->variable_defaults = sp_variables_read(reader, type->element, type->variables,
                                                type->variables_by_name, type->variable_defaults);
    for (guint i = inherited; i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        const SpProperty *hidden = sp_table_find(sp_property_table(), variable->name);

        if (hidden != NULL)
            sp_field_set(hidden, &type->defaults, sp_property_default(hidden));
    }
}

static void read_defaults(SpType *type, const SpReader *reader, const SpElement *defaults)
{
    for (guint i = 0; i < defaults->attributes.count; i++) {
        const SpAttribute *attribute = &defaults->attributes.items[i];
        const SpProperty *property = sp_type_find_property(type, attribute->name);
        SpValue value;

        if (property == NULL) {
            /* A missing prototype may well declare it. */
            if (type->fault == NULL)
                sp_type_warn_unknown(type, attribute->name, sp_reader_source(reader, defaults),
                                     reader->problems);
        } else if (!sp_reader_value(reader, defaults, property, attribute->text, &value)) {
            continue;
        } else if ((property->flags & SP_PROPERTY_VARIABLE) != 0) {
            type->variable_defaults[property->offset] = value;
        } else {
            sp_field_set(property, &type->defaults, value);
            if (property->type == SP_VALUE_ANIMATION)
                type->sets_animation = value.text[0] != '\0';
        }
    }
}

void sp_type_warn_unknown(const SpType *type, const char *name, SpSource source,
                          SpProblems *problems)
{
    if (strchr(name, ':') != NULL || strcmp(name, "xmlns") == 0)
        return; /* another tool's namespace */

    SpSuggestion suggestion = { .wanted = name };
    sp_hint_offer_variables(&suggestion, type->variables);
    sp_hint_offer_table(&suggestion, sp_property_table());

    g_autofree char *hint = sp_hint_text(&suggestion);
    sp_problems_add(problems, SP_SEVERITY_WARNING, source,
                    "%s has no property or variable \"%s\", so its value is not used%s", type->id,
                    name, hint);
}

static const SpProblem *first_error_since(const SpProblems *problems, guint start)
{
    for (guint i = start; i < problems->len; i++) {
        const SpProblem *problem = problems->pdata[i];
        if (problem->severity == SP_SEVERITY_ERROR)
            return problem;
    }
    return NULL;
}

void sp_type_build(SpType *type, const SpReader *reader, const SpCatalog *catalog)
{
    guint known_problems = reader->problems->len;
    DefSettings settings;

    inherit(type);
    sp_reader_settings(reader, type->element, sp_def_table(), &settings);
    read_help(type, reader);
    read_variables(type, reader);
    SP_FOR_CHILDREN (defaults, type->element, "defaults")
        read_defaults(type, reader, defaults);
    sp_type_read_animations(type, reader);
    sp_type_read_handlers(type, reader);
    sp_type_read_tiles(type, reader, catalog);
    if (type->fault == NULL)
        type->fault = first_error_since(reader->problems, known_problems);
}

void sp_type_free(SpType *type)
{
    if (type->tiles != NULL && type->tiles->owner == type)
        sp_grid_free(type->tiles->grid);
    g_ptr_array_unref(type->variables);
    g_ptr_array_unref(type->animations);
    g_ptr_array_unref(type->handlers);
    g_hash_table_unref(type->variables_by_name);
    g_hash_table_unref(type->animations_by_name);
    g_hash_table_unref(type->handlers_by_event);
    sp_element_unref((SpElement *)type->element);
    g_free(type);
}
