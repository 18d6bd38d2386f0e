#include "interchange/writer/classes.h"

#include <string.h>

typedef struct {
    SpWriter *writer;
    GPtrArray *classes;
    GHashTable *by_def, *by_name;
} Gathering;

static SpWriterClass *add_class(const Gathering *gathering, const char *name,
                                const SpWriterClass *prototype)
{
    SpDraft *draft = gathering->writer->draft;
    SpWriterClass *class = sp_draft_make(draft, SpWriterClass);
    *class = (SpWriterClass){
        .name = name,
        .prototype = prototype,
        .objects = sp_draft_list(draft),
        .variables = { prototype != NULL ? &prototype->variables : NULL, sp_draft_list(draft) },
        .builtins = prototype != NULL ? prototype->builtins : sp_draft_text_table(draft),
        .all_show_tiles = true,
    };
    g_ptr_array_add(gathering->classes, class);
    return class;
}

static void note_builtins(const SpWriterClass *class, const SpAttributes *properties,
                          const SpDraftTileset *tileset)
{
    for (guint i = 0; properties != NULL && i < properties->count; i++)
        g_hash_table_add(class->builtins, (char *)properties->items[i].name);
    if (tileset != NULL)
        g_hash_table_add(class->builtins, "tile");
}

static SpWriterClass *class_of_def(const Gathering *gathering, const SpDraftDef *def)
{
    SpWriterClass *class = g_hash_table_lookup(gathering->by_def, def);
    if (class == NULL) {
        class = add_class(gathering, def->name,
                          def->prototype != NULL ? class_of_def(gathering, def->prototype) : NULL);
        class->def = def;
        note_builtins(class, def->properties, def->tileset);
        g_hash_table_insert(gathering->by_def, (void *)def, class);
    }
    return class;
}

static SpWriterClass *class_of_name(const Gathering *gathering, const char *name)
{
    SpWriterClass *class = g_hash_table_lookup(gathering->by_name, name);
    if (class == NULL) {
        class = add_class(gathering, name, NULL);
        g_hash_table_insert(gathering->by_name, (char *)name, class);
    }
    return class;
}

static void add_members(const Gathering *gathering, const GPtrArray *objects)
{
    for (guint i = 0; i < objects->len; i++) {
        SpDraftObject *object = objects->pdata[i];
        if (object->whole != NULL)
            continue;
        SpWriterClass *class = object->def != NULL ? class_of_def(gathering, object->def)
                                                   : class_of_name(gathering, object->class_name);
        g_ptr_array_add(class->objects, object);
        note_builtins(class, object->properties, object->tileset);
        class->all_show_tiles = class->all_show_tiles && object->tileset != NULL;
    }
}

GPtrArray *sp_writer_gather_classes(SpWriter *writer)
{
    SpDraft *draft = writer->draft;
    g_autoptr(GHashTable) by_def = g_hash_table_new(NULL, NULL);
    Gathering gathering = { writer, sp_draft_list(draft), by_def, sp_draft_text_table(draft) };

    for (guint i = 0; i < draft->declared->len; i++)
        class_of_def(&gathering, draft->declared->pdata[i]);
    for (guint i = 0; i < draft->levels->len; i++)
        add_members(&gathering, ((const SpDraftLevel *)draft->levels->pdata[i])->objects);

    for (guint i = 0; i < gathering.classes->len; i++) {
        SpWriterClass *class = gathering.classes->pdata[i];
        if (class->def != NULL)
            sp_writer_declare_all(writer, &class->variables, class->def->variables);
        for (guint j = 0; j < class->objects->len; j++) {
            const SpDraftObject *object = class->objects->pdata[j];
            sp_writer_hold_all(writer, &class->variables, object->values);
        }
        sp_writer_name_variables(writer, &class->variables, class->builtins);
    }
    return gathering.classes;
}

void sp_writer_set_defaults(SpWriter *writer, SpAttributes *attributes, const SpDraftDef *def)
{
    if (def->tileset != NULL)
        sp_attributes_set(attributes, "tile", sp_writer_tile_name(writer, def->tileset, def->tile));
    sp_writer_set_settings(writer, attributes, sp_property_table(), def->properties);
}

static void set_inherited_defaults(SpWriter *writer, SpAttributes *attributes,
                                   const SpDraftDef *def)
{
    if (def->prototype != NULL)
        set_inherited_defaults(writer, attributes, def->prototype);
    sp_writer_set_defaults(writer, attributes, def);
}

/* Objects hold only what differs from their Def, so they would look wrong with other defaults. */
static bool has_defaults(SpWriter *writer, const SpType *type, const SpDraftDef *def)
{
    static const char *const looks[] = { "tile",   "rotation", "flip_x",
                                         "flip_y", "opacity",  "visible" };
    SpTable table = sp_property_table();
    g_auto(SpAttributes) wanted = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS(looks); i++)
        sp_attributes_set(&wanted, looks[i], sp_table_find(table, looks[i])->default_text);
    set_inherited_defaults(writer, &wanted, def);
    for (guint i = 0; i < wanted.count; i++) {
        const SpProperty *row = sp_table_find(table, wanted.items[i].name);
        SpValue value;
        if (row != NULL && sp_value_parse(row, wanted.items[i].text, &value, NULL) &&
            !sp_value_equal(row->type, value, sp_type_default(type, row)))
            return false;
    }
    return true;
}

static bool has_picture(SpWriter *writer, const SpType *type, const SpDraftDef *def)
{
    if (def->image == NULL)
        return true;
    const SpAnimation *idle = sp_type_find_animation(type, "idle");
    return idle != NULL && g_str_equal(idle->image, sp_writer_image_path(writer, def->image)) &&
           memcmp(&idle->frames[0].source, &def->source, sizeof def->source) == 0;
}

static bool looks_right(SpWriter *writer, const SpType *type, const SpWriterClass *class)
{
    if (class->def == NULL)
        return type->defaults.tile[0] == '\0' || class->all_show_tiles;
    return (class->prototype == NULL || sp_type_is(type, class->prototype->base_id)) &&
           has_defaults(writer, type, class->def) && has_picture(writer, type, class->def);
}

int sp_writer_count_lacking(SpWriter *writer, const SpType *type, const SpWriterClass *class)
{
    if (type == NULL || type->fault != NULL || !type->defaults.saved ||
        !looks_right(writer, type, class))
        return -1;
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *present = type->variables->pdata[i];
        if (g_hash_table_contains(class->builtins, present->name))
            return -1;
    }

    /* The nearest declaration of each name is the one that counts. */
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int lacking = 0;
    for (const SpWriterClass *owner = class; owner != NULL; owner = owner->prototype) {
        for (guint i = 0; i < owner->variables.own->len; i++) {
            const SpWriterVariable *variable = owner->variables.own->pdata[i];
            const char *name = variable->property.name;
            const SpProperty *present = g_hash_table_lookup(type->variables_by_name, name);
            if ((owner != class && variable->declared == NULL) ||
                !g_hash_table_add(seen, (char *)name))
                continue;
            if (present == NULL)
                lacking++;
            else if (!sp_writer_variable_fits(writer, variable, present,
                                              sp_type_default(type, present)))
                return -1;
        }
    }
    return lacking;
}
