#include "base/words.h"
#include "builtin/builtin.h"
#include "format/project_files.h"
#include "format/xml.h"
#include "interchange/export/naming.h"
#include "interchange/export/reimport_order.h"
#include "interchange/export/reimport_parts.h"
#include "model/reader.h"

#include <string.h>

/* "" if there is none. */
static const char *text_of(SpDraft *draft, const SpElement *owner, const char *name)
{
    char *text = sp_tmx_get_property(owner, name);
    return text != NULL ? sp_draft_keep(draft, text, g_free) : "";
}

const SpElement *sp_reimport_original(const SpReimport *reimport, const SpElement *owner,
                                      const char *name)
{
    g_autofree char *text = sp_tmx_get_property(owner, SP_TMX_ORIGINAL);
    if (text == NULL)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(SpElement) element = sp_xml_parse(bytes, reimport->path, NULL);
    if (element != NULL && sp_element_is(element, name))
        return sp_draft_keep_element(reimport->draft, g_steal_pointer(&element));
    sp_draft_note(reimport->draft, (SpSource){ reimport->path, owner->line },
                  SP_TMX_ORIGINAL " holds no <%s>, and is passed over", name);
    return NULL;
}

/* Moves the properties that have our prefix, and those that `original` has, to a new element.
 * `original` may be NULL. */
static SpElement *take_own_properties(SpDraft *draft, SpElement *owner, const SpElement *original)
{
    SpElement *holder = sp_draft_keep_element(draft, sp_element_new(owner->name));
    SpElement *taken = sp_tmx_add(holder, "properties");
    SpElement *list = sp_element_find(owner, "properties", NULL, NULL);

    holder->line = owner->line;
    for (guint i = 0; list != NULL && i < list->children->len;) {
        const char *name = sp_element_get(list->children->pdata[i], "name");
        if (name != NULL &&
            (g_str_has_prefix(name, SP_TMX_PREFIX) ||
             (original != NULL && sp_element_find(original, "property", "name", name) != NULL)))
            g_ptr_array_add(taken->children, g_ptr_array_steal_index(list->children, i));
        else
            i++;
    }
    return holder;
}

/* A stub keeps its place, and gets the reader to look up its tile and to shift it with the map. */
static void take_object(SpReimport *reimport, void **slot)
{
    SpElement *object = *slot;
    const char *id = sp_element_get(object, "id");
    if (id == NULL || sp_tmx_find_property(object, SP_TMX_ORIGINAL) == NULL ||
        g_hash_table_contains(reimport->objects, id))
        return;

    SpElement *stub = sp_element_new("object");
    stub->line = object->line;
    sp_element_set(stub, "id", id);
    sp_element_set(stub, "gid", sp_element_get(object, "gid"));
    *slot = stub;
    g_hash_table_insert(reimport->objects, (char *)id,
                        sp_draft_keep_element(reimport->draft, object));
}

/* A name that no other layer or tileset has lets its draft be found again. */
static void take_parts(SpReimport *reimport, SpElement *parent)
{
    SpDraft *draft = reimport->draft;
    for (guint i = 0; i < parent->children->len; i++) {
        SpElement *child = parent->children->pdata[i];
        SpLayerKind kind;
        if (sp_element_is(child, "object")) {
            take_object(reimport, &parent->children->pdata[i]);
        } else if (sp_element_is(child, "tileset") &&
                   sp_tmx_find_property(child, SP_TMX_TILESET) != NULL) {
            const char *name = sp_draft_text(draft, SP_TMX_PREFIX "%u", i);
            const char *id =
                text_of(draft, take_own_properties(draft, child, NULL), SP_TMX_TILESET);
            g_hash_table_insert(reimport->tilesets, (char *)name, (char *)id);
            sp_element_set(child, "name", name);
        } else if (sp_tmx_is_layer(child, &kind)) {
            SpElement *holder = take_own_properties(
                draft, child, sp_reimport_original(reimport, child, sp_layer_kind_name(kind)));
            sp_element_set(holder, "name", sp_element_get(child, "name"));
            sp_element_set(child, "name",
                           sp_draft_text(draft, SP_TMX_PREFIX "%u", reimport->layers->len));
            g_ptr_array_add(reimport->layers, holder);
            take_parts(reimport, child);
        }
    }
}

static void add_file(const SpReimport *reimport, const char *path, GBytes *bytes, int line)
{
    SpProject *project = reimport->origin->project;
    SpFile *file = sp_file_new(path);
    g_autoptr(GError) error = NULL;

    if (file != NULL && file->kind != SP_FILE_LEVEL &&
        sp_project_find_path(project, path) == NULL && sp_file_parse(file, bytes, &error)) {
        sp_project_add_file(project, file);
        return;
    }
    sp_draft_note(reimport->draft, (SpSource){ reimport->path, line },
                  "the file %s that the map carries is left out: %s", path,
                  error != NULL ? sp_error_cause(error) : _("a project has no place for it"));
    g_clear_pointer(&file, sp_file_free);
}

static void read_origin(SpReimport *reimport)
{
    SpDraft *draft = reimport->draft;
    g_autofree char *path = g_canonicalize_filename(reimport->path, NULL);
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *folder =
        g_canonicalize_filename(text_of(draft, reimport->settings, SP_TMX_PROJECT), beside);
    SpFile *level = sp_file_new(text_of(draft, reimport->settings, SP_TMX_LEVEL));
    const char *name = level != NULL && level->kind == SP_FILE_LEVEL ? level->name : "";
    const char *slash = strrchr(name, '/');

    SpDraftOrigin *origin = reimport->origin = sp_draft_make(draft, SpDraftOrigin);
    origin->project = sp_draft_keep(draft, sp_project_new(folder), (GDestroyNotify)sp_project_free);
    origin->level = sp_draft_text(draft, "%s", name);
    origin->zone = sp_draft_text(draft, "%.*s", slash != NULL ? (int)(slash + 1 - name) : 0, name);
    g_clear_pointer(&level, sp_file_free);

    g_auto(GStrv) builtin = sp_builtin_list_defs();
    for (char **def = builtin; *def != NULL; def++) {
        g_autoptr(GBytes) bytes = sp_builtin_read(*def);
        add_file(reimport, *def, bytes, 0);
    }
    const SpElement *list = reimport->settings->children->pdata[0];
    SP_FOR_CHILDREN (property, list, "property") {
        const char *key = sp_element_get(property, "name");
        if (!g_str_has_prefix(key, SP_TMX_FILE))
            continue;
        g_autofree char *text = sp_tmx_property_text(property);
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        add_file(reimport, key + strlen(SP_TMX_FILE), bytes, property->line);
    }
    reimport->around.catalog = sp_project_catalog(origin->project, origin->level);
}

SpReimport *sp_reimport_begin(SpDraft *draft, SpElement *map, const char *path)
{
    SpReimport *reimport = sp_draft_make(draft, SpReimport);
    *reimport = (SpReimport){ draft, path };
    const SpElement *original = sp_reimport_original(reimport, map, "layout");
    if (original == NULL)
        return NULL;

    SpLevel *level = sp_draft_keep(draft, sp_level_new(1, 1), (GDestroyNotify)sp_level_free);
    sp_attributes_set_all(&level->attributes, &original->attributes);
    sp_level_refresh(level, NULL);
    reimport->around.level = level;
    reimport->settings = take_own_properties(draft, map, original);
    reimport->layers = sp_draft_list(draft);
    reimport->tilesets = sp_draft_text_table(draft);
    reimport->objects = sp_draft_text_table(draft);
    reimport->ids = sp_draft_text_table(draft);
    reimport->taken = sp_draft_text_table(draft);

    read_origin(reimport);
    sp_tmx_restore_order(map);
    take_parts(reimport, map);
    return reimport;
}

static SpValue setting_of(const SpAttributes *settings, const SpProperty *row)
{
    const char *text = sp_attributes_get(settings, row->name);
    SpValue value;
    return text != NULL && sp_value_parse(row, text, &value, NULL) ? value
                                                                   : sp_property_default(row);
}

/* `settings` are as the reader found them, and become the original ones with what has changed. */
static void restore_settings(const SpReimport *reimport, const SpElement *holder,
                             const SpAttributes *original, SpTable table, SpAttributes *settings)
{
    SpAttributes merged = sp_attributes_copy(original);
    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        g_autofree char *name = g_strconcat(SP_TMX_PREFIX, row->name, NULL);
        const SpElement *property = sp_tmx_find_property(holder, name);
        SpValue exported = setting_of(original, row);
        const char *changed =
            property != NULL ? sp_reimport_changed(reimport, property, row, exported) : NULL;

        if (changed != NULL)
            sp_attributes_set(&merged, row->name, changed);
        else if (sp_tmx_has_setting(row->name) &&
                 !sp_value_equal(row->type, exported, setting_of(settings, row)))
            sp_attributes_set(&merged, row->name, sp_attributes_get(settings, row->name));
    }
    sp_attributes_clear(settings);
    *settings = merged;
}

/* An image that the project or the engine has keeps its path, and is not copied. */
static void restore_image(SpDraftLayer *layer, const SpElement *original)
{
    const char *path = sp_element_get(original, "image");
    if (path == NULL || layer->image == NULL)
        return;
    g_autofree char *own = g_path_get_basename(path);
    g_autofree char *found = g_strconcat(layer->image->name, ".", NULL);
    if (g_str_has_prefix(own, found) || g_str_has_prefix(path, SP_BUILTIN_PREFIX) ||
        g_str_has_prefix(found, SP_TMX_MISSING_IMAGE "-")) {
        sp_attributes_set(layer->settings, "image", path);
        layer->image = NULL;
    }
}

static void restore_layers(const SpReimport *reimport, const GPtrArray *layers)
{
    for (guint i = 0; layers != NULL && i < layers->len; i++) {
        SpDraftLayer *layer = layers->pdata[i];
        const char *name = sp_attributes_get(layer->settings, "name");
        restore_layers(reimport, layer->children);

        guint64 index;
        if (name == NULL || !g_str_has_prefix(name, SP_TMX_PREFIX) ||
            !g_ascii_string_to_unsigned(name + strlen(SP_TMX_PREFIX), 10, 0,
                                        reimport->layers->len - 1, &index, NULL))
            continue;
        const SpElement *holder = reimport->layers->pdata[index];
        const SpElement *original =
            sp_reimport_original(reimport, holder, sp_layer_kind_name(layer->kind));
        sp_attributes_set(layer->settings, "name", sp_element_get(holder, "name"));
        if (original == NULL)
            continue;
        restore_image(layer, original);
        layer->kept = sp_reimport_custom(reimport, holder, original);
        restore_settings(reimport, holder, &original->attributes, sp_layer_table(layer->kind),
                         layer->settings);
    }
}

static void restore_level(const SpReimport *reimport, SpDraftLevel *level)
{
    SpDraft *draft = reimport->draft;
    const SpAttributes *original = &reimport->around.level->attributes;

    sp_attributes_set(level->settings, "width", sp_draft_text(draft, "%d", level->width));
    sp_attributes_set(level->settings, "height", sp_draft_text(draft, "%d", level->height));
    if (sp_attributes_get(level->settings, "background") == NULL)
        sp_attributes_set(level->settings, "background", sp_attributes_get(original, "background"));
    level->kept = sp_reimport_custom(reimport, reimport->settings,
                                     sp_reimport_original(reimport, reimport->settings, "layout"));
    restore_settings(reimport, reimport->settings, original, sp_level_table(), level->settings);
    /* The new file is in this release's format, whatever the exported one was in. */
    sp_attributes_set(level->settings, "format", NULL);
}

void sp_reimport_finish(SpReimport *reimport, SpDraftLevel *level)
{
    if (reimport == NULL)
        return;
    for (guint i = 0; i < reimport->draft->tilesets->len; i++) {
        SpDraftTileset *tileset = reimport->draft->tilesets->pdata[i];
        const char *id = g_hash_table_lookup(reimport->tilesets, tileset->name);
        if (id == NULL)
            continue;
        tileset->origin_id = id;
        tileset->name = id[0] != '\0' ? id : "pictures";
    }
    level->origin = reimport->origin;
    sp_reimport_objects(reimport, level);
    restore_level(reimport, level);
    restore_layers(reimport, level->layers);
}
