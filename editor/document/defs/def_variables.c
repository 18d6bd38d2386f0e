#include "document/defs/def_variables.h"

#include "base/words.h"
#include "document/names.h"
#include "model/values/variable.h"

#define refuse(error, ...) sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, __VA_ARGS__)

static const SpType *type_of(SpVariableOwner owner)
{
    return sp_def_find_type(sp_document_project(owner.document), owner.file, owner.id);
}

static const SpGame *game_of(SpVariableOwner owner)
{
    return sp_catalog_game(sp_project_catalog(sp_document_project(owner.document), NULL));
}

/* NULL if the owner is gone. */
static const GPtrArray *all_of(SpVariableOwner owner)
{
    if (owner.file->kind == SP_FILE_TILESET) {
        const SpCatalog *catalog =
            sp_project_file_catalog(sp_document_project(owner.document), owner.file);
        const SpTileset *tileset = sp_catalog_find_tileset(catalog, owner.file->name);

        return tileset != NULL ? tileset->variables : NULL;
    }
    if (owner.id == NULL)
        return game_of(owner)->variables;
    return type_of(owner) != NULL ? type_of(owner)->variables : NULL;
}

const SpProperty *sp_variables_find(SpVariableOwner owner, const char *name)
{
    const GPtrArray *variables = all_of(owner);

    for (guint i = 0; variables != NULL && i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];

        if (g_str_equal(variable->name, name))
            return variable;
    }
    return NULL;
}

const SpElement *sp_variables_declaration(SpVariableOwner owner, const char *name)
{
    const SpElement *def = sp_def_find_element(owner.file, owner.id);

    return def != NULL ? sp_element_find(def, "var", "name", name) : NULL;
}

GPtrArray *sp_variables_list(SpVariableOwner owner, bool own)
{
    const GPtrArray *variables = all_of(owner);
    GPtrArray *names = g_ptr_array_new();

    for (guint i = 0; variables != NULL && i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];

        if ((sp_variables_declaration(owner, variable->name) != NULL) == own)
            g_ptr_array_add(names, (void *)variable->name);
    }
    return names;
}

static SpValue default_of(SpVariableOwner owner, const SpProperty *variable)
{
    return owner.id != NULL ? sp_type_default(type_of(owner), variable)
                            : sp_property_default(variable);
}

char *sp_variables_default(SpVariableOwner owner, const SpProperty *variable)
{
    return sp_value_format(variable, default_of(owner, variable));
}

bool sp_variables_add(SpVariableOwner owner, const char *name, SpValueType type, GError **error)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(owner.file, owner.id);

    if (draft.element == NULL)
        return refuse(error, _("%s cannot be changed"), owner.file->path);
    if (*name == '\0' || !sp_text_is_printable(name))
        return refuse(error, _("type a name of letters, digits and _"));
    if (!sp_variable_name_check(name, error))
        return false;
    if (sp_variables_find(owner, name) != NULL || sp_variables_declaration(owner, name) != NULL)
        return refuse(error, _("there is already a variable “%s”"), name);
    if (owner.id != NULL && sp_table_find(sp_property_table(), name) != NULL)
        return refuse(error, _("every object already has the property “%s”"), name);
    if (owner.file->kind == SP_FILE_TILESET && sp_table_find(sp_tile_table(), name) != NULL)
        return refuse(error, _("every tile already has “%s”"), name);

    SpElement *variable = sp_element_add(draft.element, "var");
    sp_element_set(variable, "name", name);
    sp_element_set(variable, "type", sp_value_type_name(type));
    if (type == SP_VALUE_ENUM || type == SP_VALUE_FLAGS)
        sp_element_set(variable, "choices", "first second");
    sp_document_do(owner.document, _("Add variable"), sp_def_draft_finish(&draft));
    return true;
}

void sp_variables_move(SpVariableOwner owner, const char *name, const char *target)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(owner.file, owner.id);
    guint from;
    guint to;

    if (draft.element == NULL)
        return;
    GPtrArray *children = draft.element->children;
    if (!g_ptr_array_find(children, sp_element_find(draft.element, "var", "name", name), &from) ||
        !g_ptr_array_find(children, sp_element_find(draft.element, "var", "name", target), &to))
        return;
    g_ptr_array_insert(children, (int)to, g_ptr_array_steal_index(children, from));
    sp_document_do(owner.document, _("Move variable"), sp_def_draft_finish(&draft));
}

static bool check_bound(SpVariableOwner owner, const SpProperty *variable, bool is_minimum,
                        double bound, GError **error)
{
    const SpElement *declaration = sp_variables_declaration(owner, variable->name);
    SpValue value = default_of(owner, variable);
    double number = variable->type == SP_VALUE_INT ? (double)value.integer : value.number;
    /* A default that nothing sets follows the range. */
    bool is_set = number != 0 || sp_element_get(declaration, "default") != NULL;
    bool follows = !is_set || (sp_element_get(declaration, "default") == NULL &&
                               number == (is_minimum ? variable->minimum : variable->maximum));

    if (is_minimum ? bound > variable->maximum : bound < variable->minimum)
        return refuse(error, _("the min cannot be above the max"));
    if (!follows && (is_minimum ? number < bound : number > bound))
        return refuse(error, _("the default would be out of range; change that first"));
    return true;
}

bool sp_variables_set(SpVariableOwner owner, const char *name, const char *attribute,
                      const char *text, GError **error)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(owner.file, owner.id);
    g_autofree char *step = g_strdup_printf(_("Set %s of %s"), attribute, name);
    const SpProperty *variable = sp_variables_find(owner, name);
    bool is_minimum = g_str_equal(attribute, "min");

    if (variable != NULL && owner.id != NULL && g_str_equal(attribute, "default")) {
        sp_document_do(
            owner.document, step,
            sp_edit_set_default(sp_document_project(owner.document), type_of(owner), name, text));
        return true;
    }
    if (draft.element == NULL || variable == NULL || !sp_variables_declaration(owner, name))
        return refuse(error, _("the variable “%s” is not declared here"), name);
    if (text != NULL && (is_minimum || g_str_equal(attribute, "max")) &&
        !check_bound(owner, variable, is_minimum, g_ascii_strtod(text, NULL), error))
        return false;
    sp_element_set(sp_element_find(draft.element, "var", "name", name), attribute, text);
    sp_document_do(owner.document, step, sp_def_draft_finish(&draft));
    return true;
}

/* The texts are borrowed. Empty if the variable is gone, or has no choices. */
static GPtrArray *copy_choices(const SpProperty *variable)
{
    GPtrArray *choices = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (guint i = 0; variable != NULL && variable->choices != NULL && variable->choices[i]; i++)
        g_ptr_array_add(choices, (void *)variable->choices[i]);
    return choices;
}

static bool find_choice(GPtrArray *choices, const char *choice, guint *index)
{
    return g_ptr_array_find_with_equal_func(choices, choice, g_str_equal, index);
}

static void store_choices(SpVariableOwner owner, const SpProperty *variable,
                          const GPtrArray *choices, const char *step)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(owner.file, owner.id);
    g_autofree char *text = g_strjoinv(" ", (char **)choices->pdata);
    SpElement *element = draft.element != NULL
                             ? sp_element_find(draft.element, "var", "name", variable->name)
                             : NULL;

    if (element == NULL)
        return;
    /* An enum with no default of its own starts as its first choice. */
    if (variable->type == SP_VALUE_ENUM && !g_str_equal(variable->choices[0], choices->pdata[0]) &&
        find_choice((GPtrArray *)choices, variable->default_text, NULL))
        sp_element_set(element, "default", variable->default_text);
    sp_element_set(element, "choices", text);
    sp_document_do(owner.document, step, sp_def_draft_finish(&draft));
}

bool sp_variables_add_choice(SpVariableOwner owner, const char *name, const char *choice,
                             GError **error)
{
    const SpProperty *variable = sp_variables_find(owner, name);
    g_autoptr(GPtrArray) choices = copy_choices(variable);

    if (choices->len == 0)
        return refuse(error, _("the variable “%s” has no choices"), name);
    if (!sp_text_is_printable(choice) || !g_regex_match_simple("^[^\\s,|]+$", choice, 0, 0))
        return refuse(error, _("a choice is one word, such as “very_fast”"));
    if (find_choice(choices, choice, NULL))
        return refuse(error, _("“%s” is already a choice"), choice);
    if (variable->type == SP_VALUE_FLAGS && choices->len >= SP_MAX_FLAGS)
        return refuse(error, _("a variable can have at most %d flags"), SP_MAX_FLAGS);
    g_ptr_array_add(choices, (void *)choice);
    store_choices(owner, variable, choices, _("Add choice"));
    return true;
}

void sp_variables_move_choice(SpVariableOwner owner, const char *name, const char *choice,
                              const char *target)
{
    const SpProperty *variable = sp_variables_find(owner, name);
    g_autoptr(GPtrArray) choices = copy_choices(variable);
    guint from;
    guint to;

    if (find_choice(choices, choice, &from) && find_choice(choices, target, &to)) {
        g_ptr_array_insert(choices, (int)to, g_ptr_array_steal_index(choices, from));
        store_choices(owner, variable, choices, _("Move choice"));
    }
}
