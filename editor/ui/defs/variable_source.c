#include "ui/defs/variable_source.h"

#include "base/words.h"
#include "model/values/variable.h"
#include "ui/forms/sources/sources.h"

#include <math.h>

typedef struct {
    SpFormSource base;
    SpVariableOwner owner;
    const char *name; /* interned */
    /* A form may hold any row that it was ever given; a row's choices live in its catalog. */
    GPtrArray *default_rows, *catalogs;
} VariableSource;

static const SpProperty range_rows[] = {
    { "min", SP_VALUE_NUMBER, "", -INFINITY, INFINITY,
      .help = N_("The least value; none if unset.") },
    { "max", SP_VALUE_NUMBER, "", -INFINITY, INFINITY,
      .help = N_("The greatest value; none if unset.") },
};

static const SpProperty help_row = { "help", SP_VALUE_STRING, "",
                                     .help = N_("What forms say about it.") };

static const SpProperty *default_row(VariableSource *self, const SpProperty *variable)
{
    GPtrArray *rows = self->default_rows;

    if (rows->len == 0 || !sp_form_accept_the_same(variable, rows->pdata[rows->len - 1])) {
        SpProperty row = { "default",
                           variable->type,
                           "",
                           variable->minimum,
                           variable->maximum,
                           variable->choices,
                           .help = _("Its value wherever nothing sets another.") };

        row.default_text = variable->default_text;
        g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
        g_ptr_array_add(self->catalogs, sp_catalog_ref(sp_form_source_scope(&self->base).catalog));
    }
    return rows->pdata[rows->len - 1];
}

static void list(SpFormSource *source, GPtrArray *properties)
{
    VariableSource *self = (VariableSource *)source;
    const SpProperty *variable = sp_variables_find(self->owner, self->name);

    if (!variable)
        return;
    g_ptr_array_add(properties, (void *)default_row(self, variable));
    if (!sp_variables_declaration(self->owner, self->name))
        return;
    if (variable->type == SP_VALUE_INT || variable->type == SP_VALUE_NUMBER) {
        g_ptr_array_add(properties, (void *)&range_rows[0]);
        g_ptr_array_add(properties, (void *)&range_rows[1]);
    }
    g_ptr_array_add(properties, (void *)&help_row);
}

static SpFormValue get(SpFormSource *source, const SpProperty *property)
{
    VariableSource *self = (VariableSource *)source;
    const SpProperty *variable = sp_variables_find(self->owner, self->name);
    const SpElement *declaration = sp_variables_declaration(self->owner, self->name);
    const char *text = declaration ? sp_element_get(declaration, property->name) : NULL;
    bool is_default = g_str_equal(property->name, "default");

    if (!variable)
        return (SpFormValue){ 0 };
    if (is_default && !declaration) {
        g_autoptr(SpFormSource) def =
            sp_def_source_new(source->document, source->file, self->owner.id);

        return sp_form_source_get(def, variable);
    }
    return (SpFormValue){ .text = is_default ? sp_variables_default(self->owner, variable)
                                             : g_strdup(text ? text : ""),
                          .own = text != NULL,
                          .revertible = text != NULL };
}

static bool set(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error)
{
    VariableSource *self = (VariableSource *)source;

    return sp_variables_set(self->owner, self->name, property->name, text, error);
}

static void clear(SpFormSource *source)
{
    g_ptr_array_unref(((VariableSource *)source)->default_rows);
    g_ptr_array_unref(((VariableSource *)source)->catalogs);
}

SpFormSource *sp_variable_source_new(SpVariableOwner owner, const char *name)
{
    static const SpFormSourceClass class = { list, get, set, NULL, clear };
    VariableSource *self = sp_form_source_new(&class, sizeof *self, owner.document, owner.file);

    self->owner = owner;
    self->name = g_intern_string(name);
    self->default_rows = g_ptr_array_new_with_free_func(g_free);
    self->catalogs = g_ptr_array_new_with_free_func((GDestroyNotify)sp_catalog_unref);
    return &self->base;
}
