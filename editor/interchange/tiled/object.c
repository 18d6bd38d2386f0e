/* An object is first read whole, with all that it inherits. What its Def already says is then
 * taken away. */
#include "interchange/tiled/object.h"

#include "interchange/tiled/look.h"
#include "interchange/tiled/properties.h"
#include "interchange/tiled/types.h"
#include "model/defs/properties.h"

typedef struct {
    SpDraftObject *object;
    const char *class_name; /* NULL if it has none */
} Whole;

/* A template needs another Def for each class that its instances change to. */
typedef struct {
    Whole whole;
    SpDraftDef *def;
} Variant;

typedef struct {
    SpTiledOrigin origin;
    GPtrArray *variants;
} Template;

static Template *read_template(const SpTiledDocument *document, const SpElement *element)
{
    SpTiledImport *import = document->import;
    g_autofree char *path =
        g_canonicalize_filename(sp_tiled_path(document, element, "template"), NULL);
    Template *template = g_hash_table_lookup(import->templates, path);
    if (template != NULL)
        return template;

    const SpTiledDocument *file = sp_tiled_open_named(document, element, "template", "template");
    if (file == NULL)
        return NULL;
    template = sp_draft_make(import->draft, Template);
    template->origin = (SpTiledOrigin){ file, sp_tiled_read_tilesets(file, NULL),
                                        sp_element_find(file->root, "object", NULL, NULL) };
    template->variants = sp_draft_list(import->draft);
    if (template->origin.element == NULL) {
        sp_tiled_fail(file, file->root, "the template holds no object");
        return NULL;
    }
    g_hash_table_insert(import->templates, (char *)sp_draft_text(import->draft, "%s", path),
                        template);
    return template;
}

/* `template` may be NULL, and so may `class_name`, which overrules the object's own. */
static Whole read_whole(const SpTiledOrigin *own, const SpTiledOrigin *template,
                        const char *class_name)
{
    SpTiledImport *import = own->document->import;
    SpDraftObject *object = sp_draft_make(import->draft, SpDraftObject);
    object->properties = sp_draft_attributes(import->draft);
    object->values = sp_draft_list(import->draft);
    SpTiledTile tile = sp_tiled_read_look(own, template, object);

    const SpTiledOrigin shown = { tile.tileset != NULL ? tile.tileset->document : NULL, NULL,
                                  tile.element };
    const SpTiledOrigin *const weakest_first[] = { tile.element != NULL ? &shown : NULL, template,
                                                   own };
    const char *found = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(weakest_first); i++) {
        const SpTiledOrigin *origin = weakest_first[i];
        if (origin == NULL)
            continue;
        const char *name = sp_tiled_class_of(origin->document, origin->element);
        found = name != NULL ? name : found;
        sp_tiled_read_properties(origin->document, origin->element, "", object->values);
    }
    Whole whole = { object, class_name != NULL ? class_name : found };
    sp_tiled_add_members(import, whole.class_name, object->values);
    if (whole.class_name != NULL)
        object->class_name = whole.class_name;
    return whole;
}

/* Those of `values` that are not just inherited. What the file at `path` sets always counts. */
static GPtrArray *list_overrides(SpDraft *draft, const GPtrArray *values,
                                 const GPtrArray *inherited, const char *path)
{
    GPtrArray *overrides = sp_draft_list(draft);
    for (guint i = 0; i < values->len; i++) {
        SpDraftValue *value = values->pdata[i];
        const SpDraftValue *other = sp_tiled_find_value(inherited, value);
        if (other == NULL || value->source.path == path || other->type != value->type ||
            other->file != value->file || g_strcmp0(other->text, value->text) != 0)
            g_ptr_array_add(overrides, value);
    }
    return overrides;
}

static SpDraftDef *declare(SpDraft *draft, const char *name)
{
    SpDraftDef *def = sp_draft_make(draft, SpDraftDef);
    def->name = name;
    def->variables = sp_draft_list(draft);
    g_ptr_array_add(draft->declared, def);
    return def;
}

static const SpDraftDef *def_of_class(SpTiledImport *import, const char *name)
{
    SpDraftDef *def = g_hash_table_lookup(import->classes, name);
    if (def == NULL) {
        def = declare(import->draft, name);
        sp_tiled_add_members(import, name, def->variables);
        g_hash_table_insert(import->classes, (char *)name, def);
    }
    return def;
}

static const char *name_variant(const Template *template, const char *class_name)
{
    const SpTiledOrigin *origin = &template->origin;
    SpDraft *draft = origin->document->import->draft;
    const char *stem = sp_draft_stem(draft, origin->document->path);
    const char *own_class = sp_tiled_class_of(origin->document, origin->element);
    if (class_name == NULL)
        return stem;
    if (g_ascii_strcasecmp(stem, class_name) == 0)
        return sp_draft_text(draft, "%s_template", stem);
    bool is_changed =
        own_class != NULL ? !g_str_equal(own_class, class_name) : template->variants->len > 0;
    return is_changed ? sp_draft_text(draft, "%s_%s", stem, class_name) : stem;
}

static const Variant *find_variant(Template *template, const char *class_name)
{
    for (guint i = 0; i < template->variants->len; i++) {
        const Variant *variant = template->variants->pdata[i];
        if (g_strcmp0(variant->whole.class_name, class_name) == 0)
            return variant;
    }

    SpTiledImport *import = template->origin.document->import;
    const SpDraftDef *class = class_name != NULL ? def_of_class(import, class_name) : NULL;
    Variant *variant = sp_draft_make(import->draft, Variant);
    variant->whole = read_whole(&template->origin, NULL, class_name);
    variant->whole.class_name = class_name;

    const SpDraftObject *model = variant->whole.object;
    SpDraftDef *def = variant->def = declare(import->draft, name_variant(template, class_name));
    def->prototype = class;
    def->properties = model->properties;
    def->tileset = model->tileset;
    def->tile = model->tile;
    def->variables =
        list_overrides(import->draft, model->values, class != NULL ? class->variables : NULL,
                       template->origin.document->path);
    g_ptr_array_add(template->variants, variant);
    return variant;
}

static void drop_inherited_look(SpDraftObject *object, const SpDraftDef *def)
{
    sp_draft_keep_differences(object->properties, def->properties);
    if (object->tileset == def->tileset && object->tile == def->tile)
        object->tileset = NULL;
}

SpDraftObject *sp_tiled_read_object(const SpTiledDocument *document, const GArray *tilesets,
                                    const SpElement *element)
{
    SpTiledImport *import = document->import;
    SpDraft *draft = import->draft;
    Template *template = NULL;
    if (sp_tiled_word(document, element, "template") != NULL)
        template = read_template(document, element);
    Whole whole = read_whole(&(SpTiledOrigin){ document, tilesets, element },
                             template != NULL ? &template->origin : NULL, NULL);

    SpDraftObject *object = whole.object;
    int64_t id = sp_tiled_integer(document, element, "id", 0, 0, G_MAXINT);
    object->id = id != 0 ? sp_draft_format(draft, SP_VALUE_INT, (SpValue){ .integer = id }) : NULL;
    object->position = (SpPoint){ sp_tiled_number(document, element, "x", 0),
                                  sp_tiled_number(document, element, "y", 0) };

    const GPtrArray *inherited = NULL;
    if (template != NULL) {
        const Variant *variant = find_variant(template, whole.class_name);
        object->def = variant->def;
        inherited = variant->whole.object->values;
        drop_inherited_look(object, variant->def);
    } else if (sp_tiled_find_type(import, whole.class_name) != NULL) {
        object->def = def_of_class(import, whole.class_name);
        inherited = object->def->variables;
    }
    if (inherited != NULL)
        object->values = list_overrides(draft, object->values, inherited, document->path);
    return sp_tiled_has_failed(document) ? NULL : object;
}

void sp_tiled_join_classes(SpTiledImport *import)
{
    for (guint i = 0; i < import->draft->levels->len; i++) {
        const SpDraftLevel *level = import->draft->levels->pdata[i];
        for (guint j = 0; j < level->objects->len; j++) {
            SpDraftObject *object = level->objects->pdata[j];
            if (object->def == NULL)
                object->def = g_hash_table_lookup(import->classes, object->class_name);
        }
    }
}
