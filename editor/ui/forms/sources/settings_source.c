#include "ui/forms/sources/sources.h"

#include "base/words.h"
#include "document/levels/remeasure.h"
#include "model/fonts/font.h"

typedef struct {
    SpFormSource base;
    SpLayer *layer; /* NULL for the file's own settings */
} SettingsSource;

static bool level_has_layer(const SpLevel *level, SpLayer *layer)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    return g_ptr_array_find(layers, layer, NULL);
}

/* NULL if what it edits is gone. */
static const SpAttributes *find_attributes(SpFormSource *source)
{
    SpLayer *layer = ((SettingsSource *)source)->layer;
    const SpFile *file = source->file;

    if (layer)
        return file->level && level_has_layer(file->level, layer) ? &layer->attributes : NULL;
    if (file->level)
        return &file->level->attributes;
    return file->root ? &file->root->attributes : NULL;
}

static SpTable find_table(SpFormSource *source)
{
    const SpLayer *layer = ((SettingsSource *)source)->layer;

    if (layer)
        return sp_layer_table(layer->kind);
    if (source->file->kind == SP_FILE_LEVEL)
        return sp_level_table();
    if (source->file->kind == SP_FILE_FONT)
        return sp_font_table();
    return source->file->kind == SP_FILE_GAME ? sp_game_table() : sp_tileset_table();
}

static void list(SpFormSource *source, GPtrArray *properties)
{
    if (!find_attributes(source))
        return;

    SpTable table = find_table(source);
    for (guint i = 0; i < table.count; i++)
        g_ptr_array_add(properties, (gpointer)&table.rows[i]);
}

static SpFormValue get(SpFormSource *source, const SpProperty *property)
{
    const SpAttributes *attributes = find_attributes(source);
    const char *text = attributes ? sp_attributes_get(attributes, property->name) : NULL;

    if (text) {
        return (SpFormValue){
            .text = g_strdup(text),
            .own = true,
            .revertible = !(property->flags & SP_PROPERTY_REQUIRED),
        };
    }
    return (SpFormValue){ g_strdup(property->default_text ? property->default_text : ""),
                          g_strdup(_("The default")) };
}

static SpEdit *make_edit(SpFormSource *source, const char *name, const char *text)
{
    SpLayer *layer = ((SettingsSource *)source)->layer;
    SpFile *file = source->file;

    if (layer)
        return sp_edit_set_layer_setting(file, layer, name, text);

    SpElement *root = sp_element_copy(file->root);
    sp_element_set(root, name, text);
    return sp_edit_replace_root(file, root);
}

/* A drag starts afresh at each value, so that neither rounding nor cropping adds up. */
static void set_level_setting(SpFormSource *source, const char *step, const char *name,
                              const char *text)
{
    bool dragging = sp_form_source_is_dragging(source);
    guint open = sp_document_begin(source->document, step);

    if (dragging)
        source->drag_step = open;
    sp_level_change_setting(source->document, source->file, name, text);
    if (!dragging)
        sp_document_commit(source->document);
}

static bool set(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error)
{
    if (!find_attributes(source))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "this has left the project");
    if (source->file->level && !((SettingsSource *)source)->layer)
        set_level_setting(source, step, property->name, text);
    else
        sp_form_source_do(source, step, make_edit(source, property->name, text));
    return true;
}

SpFormSource *sp_layer_source_new(SpDocument *document, SpFile *file, SpLayer *layer)
{
    static const SpFormSourceClass class = { list, get, set };
    SettingsSource *self = sp_form_source_new(&class, sizeof *self, document, file);

    self->layer = layer;
    return &self->base;
}

SpFormSource *sp_file_source_new(SpDocument *document, SpFile *file)
{
    return sp_layer_source_new(document, file, NULL);
}
