#include "ui/forms/sources/sources.h"

#include "base/words.h"
#include "ui/forms/sources/references.h"

typedef struct {
    SpFormSource base;
    const char *id; /* interned */
} DefSource;

static const SpProperty prototype_row = {
    .name = "prototype",
    .type = SP_VALUE_TYPE,
    .default_text = "",
    .help = N_("The Def that this one inherits everything from."),
};

static const SpProperty help_row = {
    .name = "help",
    .type = SP_VALUE_TEXT,
    .default_text = "",
    .help = N_("What it is for, as the palette shows it."),
};

static const SpCatalog *catalog_of(SpFormSource *source)
{
    return sp_project_file_catalog(sp_document_project(source->document), source->file);
}

/* NULL too where another file has taken the id, so that its Def is not edited by mistake. */
static const SpType *find_type(SpFormSource *source)
{
    const SpType *type = sp_catalog_find_type(catalog_of(source), ((DefSource *)source)->id);

    return type && g_str_equal(type->path, source->file->path) ? type : NULL;
}

static bool fail_missing(SpFormSource *source, GError **error)
{
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the Def %s is gone",
                   ((DefSource *)source)->id);
}

static void list_defaults(SpFormSource *source, GPtrArray *properties)
{
    static const char *const only_placed[] = { "x", "y", "parent" };
    const SpType *type = find_type(source);

    if (type)
        sp_form_list_type(type, properties);
    for (guint i = 0; i < G_N_ELEMENTS(only_placed); i++)
        g_ptr_array_remove(properties,
                           (gpointer)sp_table_find(sp_property_table(), only_placed[i]));
}

static SpFormValue get_default(SpFormSource *source, const SpProperty *property)
{
    const SpType *type = find_type(source);

    if (!type)
        return (SpFormValue){ 0 };

    const SpElement *defaults = sp_element_find(type->element, "defaults", NULL, NULL);
    const char *text = defaults ? sp_element_get(defaults, property->name) : NULL;
    if (text)
        return (SpFormValue){ g_strdup(text), g_strdup(_("Set in this Def")), true, true };

    SpFormValue value = sp_form_value_from_type(type, property);
    if (sp_element_find(type->element, "var", "name", property->name)) {
        g_free(value.origin);
        value.origin = g_strdup(_("Declared in this Def"));
        value.own = true;
        value.from_def = false;
    }
    return value;
}

static bool set_default(SpFormSource *source, const SpProperty *property, const char *text,
                        const char *step, GError **error)
{
    SpProject *project = sp_document_project(source->document);
    const SpType *type = find_type(source);

    if (!type)
        return fail_missing(source, error);
    sp_form_source_do(source, step, sp_edit_set_default(project, type, property->name, text));
    return true;
}

static void list_identity(SpFormSource *source, GPtrArray *properties)
{
    if (find_type(source)) {
        g_ptr_array_add(properties, (gpointer)&prototype_row);
        g_ptr_array_add(properties, (gpointer)&help_row);
    }
}

static SpFormValue get_identity(SpFormSource *source, const SpProperty *property)
{
    const SpType *type = find_type(source);

    if (!type)
        return (SpFormValue){ 0 };
    if (property == &prototype_row) {
        const char *id = sp_element_get(type->element, "prototype");

        return (SpFormValue){ .text = g_strdup(id ? id : ""), .own = id, .revertible = id };
    }

    bool own = sp_element_find(type->element, "help", NULL, NULL);
    return (SpFormValue){ .text = g_strdup(type->builtin ? _(type->help) : type->help),
                          .own = own,
                          .revertible = own };
}

/* Follows what the files say, since a type that is already in a cycle has no `prototype`. */
static bool check_prototype(SpFormSource *source, const char *id, GError **error)
{
    const char *own_id = ((DefSource *)source)->id;
    g_autoptr(GString) chain = g_string_new(own_id);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const SpType *ancestor = sp_catalog_find_type(catalog_of(source), id);

    while (ancestor && g_hash_table_add(seen, (gpointer)ancestor)) {
        const char *next = sp_element_get(ancestor->element, "prototype");

        g_string_append_printf(chain, " → %s", ancestor->id);
        if (ancestor->id == own_id)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "it would inherit from itself: %s",
                           chain->str);
        ancestor = next ? sp_catalog_find_type(catalog_of(source), next) : NULL;
    }
    return true;
}

static void set_help(SpElement *def, const char *text)
{
    SpElement *help = sp_element_find(def, "help", NULL, NULL);

    if (text)
        sp_element_set_text(help ? help : sp_element_add(def, "help"), text);
    else if (help)
        sp_element_remove(def, help);
}

static bool set_identity(SpFormSource *source, const SpProperty *property, const char *text,
                         const char *step, GError **error)
{
    const SpType *type = find_type(source);

    if (!type)
        return fail_missing(source, error);
    if (text && !text[0])
        text = NULL;
    if (text && property == &prototype_row && !check_prototype(source, text, error))
        return false;

    SpElement *root = sp_element_copy(source->file->root);
    SpElement *def = sp_element_find_counterpart(source->file->root, root, type->element);
    g_assert(def);
    if (property == &prototype_row)
        sp_element_set(def, "prototype", text);
    else
        set_help(def, text);
    sp_form_source_do(source, step, sp_edit_replace_root(source->file, root));
    return true;
}

static SpFormSource *new_source(const SpFormSourceClass *class, SpDocument *document, SpFile *file,
                                const char *id)
{
    DefSource *self = sp_form_source_new(class, sizeof *self, document, file);

    self->id = g_intern_string(id);
    return &self->base;
}

SpFormSource *sp_def_source_new(SpDocument *document, SpFile *file, const char *id)
{
    static const SpFormSourceClass class = { list_defaults, get_default, set_default, find_type };

    return new_source(&class, document, file, id);
}

SpFormSource *sp_def_identity_source_new(SpDocument *document, SpFile *file, const char *id)
{
    static const SpFormSourceClass class = { list_identity, get_identity, set_identity, find_type };

    return new_source(&class, document, file, id);
}
