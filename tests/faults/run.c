#include "faults/run.h"

#include "document/defs/def_steps.h"

int below(const Run *run, guint limit)
{
    return g_rand_int_range(run->random, 0, (int)limit);
}

bool coin(const Run *run)
{
    return below(run, 2) == 0;
}

void *some_item(const Run *run, const GPtrArray *items)
{
    return items->len > 0 ? items->pdata[below(run, items->len)] : NULL;
}

SpFile *some_file(const Run *run, SpFileKind kind)
{
    const GPtrArray *files = sp_project_files(run->project);
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        if (file->kind == kind && !file->builtin)
            g_ptr_array_add(fitting, file);
    }
    return some_item(run, fitting);
}

const char *some_child_name(const Run *run, const SpElement *parent, const char *element)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; parent != NULL && i < parent->children->len; i++) {
        const SpElement *child = parent->children->pdata[i];
        if (sp_element_is(child, element))
            g_ptr_array_add(names, (void *)sp_element_get(child, "name"));
    }
    return sp_test_keep(g_strdup(some_item(run, names)));
}

const char *new_name(Run *run)
{
    return sp_test_keep(g_strdup_printf("made%d", run->made++));
}

const char *awkward_text(const Run *run)
{
    static const char *const texts[] = {
        "plain", "out\\build", "<&\"'", "]]>", "a\tb", "one\ntwo", " é 日本 ", "-- %s &amp; -->",
    };
    return ONE_OF(run, texts);
}

const SpProperty *some_row(const Run *run, SpTable table)
{
    const SpProperty *row = &table.rows[below(run, table.count)];
    return row->flags & SP_PROPERTY_READ_ONLY ? some_row(run, table) : row;
}

const char *some_value(const Run *run, const SpProperty *row)
{
    /* Among these is one for each type of value. */
    static const char *const texts[] = {
        "2",      "8",       "24",      "0.25",
        "-3",     "true",    "false",   "#12345678",
        "3,-1.5", "1,0 0,2", "1 2 8 9", "meadow 1001",
        "first",  "beetle",  "vault",   "images/coin.png",
        "round",  "n s",     "enemy",
    };
    if (below(run, 6) == 0 && !(row->flags & SP_PROPERTY_REQUIRED))
        return NULL;
    if (row->type == SP_VALUE_STRING || row->type == SP_VALUE_TEXT)
        return awkward_text(run);
    if (row->choices != NULL && row->choices[0] != NULL)
        return sp_test_keep(g_strdup(row->choices[below(run, g_strv_length((GStrv)row->choices))]));

    guint start = (guint)below(run, G_N_ELEMENTS(texts));
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *text = texts[(start + i) % G_N_ELEMENTS(texts)];
        SpValue value;
        if (sp_value_parse(row, text, &value, NULL))
            return sp_test_keep(sp_value_format(row, value));
    }
    return sp_test_keep(g_strdup(row->default_text));
}

const SpProperty *some_property(const Run *run, const SpType *type)
{
    if (type != NULL && type->variables->len > 0 && coin(run))
        return some_item(run, type->variables);
    const SpProperty *row = some_row(run, sp_property_table());
    return type != NULL ? sp_type_find_property(type, row->name) : row;
}

void run_do(const Run *run, SpEdit *edit)
{
    sp_document_do(run->document, "Random", edit);
}

static bool choose_level(Run *run, bool needs_layer)
{
    run->level = some_file(run, SP_FILE_LEVEL);
    if (run->level == NULL)
        return false;
    g_assert_nonnull(sp_project_load_level(run->project, run->level, NULL));
    run->view = sp_level_view_new(run->document, run->level);

    g_autoptr(GPtrArray) layers = sp_level_list_layers(run->level->level);
    if (layers->len > 0)
        sp_level_view_set_layer(run->view, some_item(run, layers));
    return layers->len > 0 || !needs_layer;
}

static bool choose_def(Run *run)
{
    run->def_file = some_file(run, SP_FILE_DEF);
    if (run->def_file == NULL)
        return false;
    g_autoptr(GPtrArray) ids = sp_def_list_ids(run->def_file);
    run->def = sp_def_find_type(run->project, run->def_file, some_item(run, ids));
    return run->def != NULL;
}

void run_perform(Run *run, const Deed *deed)
{
    if (deed->subject == ABOUT_PROJECT ||
        (deed->subject == ABOUT_DEF ? choose_def(run)
                                    : choose_level(run, deed->subject == ABOUT_LAYER)))
        deed->act(run);
    g_clear_pointer(&run->view, sp_level_view_unref);
}
