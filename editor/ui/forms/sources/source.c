#include "ui/forms/sources/source.h"

#include "base/words.h"
#include "format/xml.h"
#include "ui/forms/sources/references.h"

void sp_form_value_clear(SpFormValue *value)
{
    g_clear_pointer(&value->text, g_free);
    g_clear_pointer(&value->origin, g_free);
}

void *sp_form_source_new(const SpFormSourceClass *class, size_t size, SpDocument *document,
                         SpFile *file)
{
    SpFormSource *source = g_malloc0(size);

    source->class = class;
    source->document = sp_document_ref(document);
    source->file = file;
    source->read_only = sp_form_source_has_file(source) && file->builtin;
    return source;
}

void sp_form_source_free(SpFormSource *source)
{
    if (source->class->clear)
        source->class->clear(source);
    sp_document_unref(source->document);
    g_free(source);
}

bool sp_form_source_has_file(const SpFormSource *source)
{
    const GPtrArray *files = sp_project_files(sp_document_project(source->document));

    return g_ptr_array_find((GPtrArray *)files, source->file, NULL) && !source->file->error;
}

SpFormScope sp_form_source_scope(SpFormSource *source)
{
    SpProject *project = sp_document_project(source->document);

    if (!sp_form_source_has_file(source))
        return (SpFormScope){ .catalog = sp_project_catalog(project, NULL) };

    const SpCatalog *own = source->class->catalog ? source->class->catalog(source) : NULL;
    return (SpFormScope){
        .catalog = own ? own : sp_project_file_catalog(project, source->file),
        .type = source->class->type ? source->class->type(source) : NULL,
        .level = source->file->level,
    };
}

GPtrArray *sp_form_source_list(SpFormSource *source)
{
    GPtrArray *properties = g_ptr_array_new();

    if (sp_form_source_has_file(source))
        source->class->list(source, properties);
    return properties;
}

SpFormValue sp_form_source_get(SpFormSource *source, const SpProperty *property)
{
    if (!sp_form_source_has_file(source))
        return (SpFormValue){ 0 };
    return source->class->get(source, property);
}

/* A comma between digits is a decimal point wherever it cannot be a separator. */
static char *with_decimal_points(const SpProperty *property, const char *typed)
{
    char *text = g_strdup(typed);
    bool box_with_spaces = property->type == SP_VALUE_BOX &&
                           g_regex_match_simple("^\\s*(\\S*\\d\\s+){3}\\S+\\s*$", text, 0, 0);

    if (property->type == SP_VALUE_NUMBER || box_with_spaces)
        g_strdelimit(text, ",", '.');
    return text;
}

static bool store(SpFormSource *source, const SpProperty *property, const char *text,
                  GError **error)
{
    g_autofree char *step = g_strdup_printf(text ? _("Set %s") : _("Revert %s"), property->name);

    if (!sp_form_source_has_file(source))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "this file has left the project");
    return source->class->set(source, property, text, step, error);
}

bool sp_form_source_enter(SpFormSource *source, const SpProperty *property, const char *typed,
                          GError **error)
{
    g_autofree char *text = with_decimal_points(property, typed);
    SpValue value;

    if (property->type != SP_VALUE_STRING && property->type != SP_VALUE_TEXT)
        g_strstrip(text);
    if (!sp_xml_check_text(text, error) || !sp_value_parse(property, text, &value, error))
        return false;

    g_autofree char *canonical = sp_value_format(property, value);
    return sp_references_check(source, property, canonical, error) &&
           store(source, property, canonical, error);
}

bool sp_form_source_revert(SpFormSource *source, const SpProperty *property, GError **error)
{
    return store(source, property, NULL, error);
}

void sp_form_source_begin_drag(SpFormSource *source)
{
    if (!source->live)
        source->drag_step = sp_document_begin(source->document, _("Set"));
}

bool sp_form_source_is_dragging(const SpFormSource *source)
{
    return source->drag_step != 0 && sp_document_is_open(source->document, source->drag_step);
}

void sp_form_source_end_drag(SpFormSource *source, bool keep)
{
    bool open = sp_form_source_is_dragging(source);

    source->drag_step = 0;
    if (open && keep)
        sp_document_commit(source->document);
    else if (open)
        sp_document_cancel(source->document);
}

void sp_form_source_do(SpFormSource *source, const char *step, SpEdit *edit)
{
    if (sp_form_source_is_dragging(source)) {
        sp_document_rename_step(source->document, step);
        sp_document_apply(source->document, edit);
    } else {
        sp_document_do(source->document, step, edit);
    }
}

void sp_form_list_type(const SpType *type, GPtrArray *properties)
{
    SpTable table = sp_property_table();

    for (guint i = 0; i < type->variables->len; i++)
        g_ptr_array_add(properties, type->variables->pdata[i]);
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];

        if (!(row->flags & SP_PROPERTY_READ_ONLY) && sp_type_find_property(type, row->name) == row)
            g_ptr_array_add(properties, (gpointer)row);
    }
}

SpFormValue sp_form_value_from_type(const SpType *type, const SpProperty *property)
{
    /* The caller's row may be another type's, or come from before the last edit. */
    const SpProperty *current = sp_type_find_property(type, property->name);

    if (!current)
        return (SpFormValue){ 0 };

    const SpType *owner = sp_type_default_owner(type, current);
    return (SpFormValue){
        .text = sp_value_format(current, sp_type_default(type, current)),
        .origin = owner ? g_strdup_printf(_("From %s"), owner->id) : g_strdup(_("The default")),
        .from_def = owner != NULL,
    };
}

bool sp_form_accept_the_same(const SpProperty *a, const SpProperty *b)
{
    return b && a->type == b->type && a->minimum == b->minimum && a->maximum == b->maximum &&
           (a->choices == b->choices ||
            (a->choices && b->choices && g_strv_equal(a->choices, b->choices)));
}
