/* What the forms of the tileset page edit. */
#include "ui/tileset/mode.h"

#include "document/sheets/terrain_edits.h"
#include "document/sheets/tile_edits.h"

typedef struct {
    SpFormSource base;
    GArray *numbers; /* of guint; not empty */
} TilesSource;

/* By place rather than by name, so that it outlasts a rename and its undoing. */
typedef struct {
    SpFormSource base;
    guint set;
    int terrain;
} TerrainSource;

static const SpTileset *tileset_of(SpFormSource *source)
{
    return sp_catalog_find_tileset(sp_form_source_scope(source).catalog, source->file->name);
}

static SpFormValue value_of(const SpElement *element, const SpProperty *property)
{
    const char *text = element != NULL ? sp_element_get(element, property->name) : NULL;

    return (SpFormValue){
        .text = g_strdup(text != NULL ? text : property->default_text),
        .own = text != NULL,
        .revertible = text != NULL && !(property->flags & SP_PROPERTY_REQUIRED),
    };
}

static void list_tile_properties(SpFormSource *source, GPtrArray *properties)
{
    static const char *const elsewhere[] = { "number", "collision", "heights", "tags", NULL };
    SpTable table = sp_tile_table();

    for (guint i = 0; i < table.count; i++) {
        if (!g_strv_contains(elsewhere, table.rows[i].name))
            g_ptr_array_add(properties, (gpointer)&table.rows[i]);
    }
}

static void list_tile_variables(SpFormSource *source, GPtrArray *properties)
{
    const SpTileset *tileset = tileset_of(source);

    for (guint i = 0; tileset != NULL && i < tileset->variables->len; i++) {
        SpProperty *variable = tileset->variables->pdata[i];

        /* One that was refused for its name would write the tile's own setting. */
        if (g_hash_table_contains(tileset->variables_by_name, variable->name))
            g_ptr_array_add(properties, variable);
    }
}

static SpFormValue get_of_tiles(SpFormSource *source, const SpProperty *property)
{
    const GArray *numbers = ((TilesSource *)source)->numbers;
    const SpTileset *tileset = tileset_of(source);
    SpFormValue common = { 0 };

    for (guint i = 0; tileset != NULL && i < numbers->len; i++) {
        const SpTile *tile = sp_tileset_tile(tileset, g_array_index(numbers, guint, i));
        g_auto(SpFormValue) value = value_of(tile != NULL ? tile->element : NULL, property);

        if (i == 0)
            common.text = g_strdup(value.text);
        else if (g_strcmp0(common.text, value.text) != 0)
            g_clear_pointer(&common.text, g_free);
        common.own |= value.own;
        common.revertible |= value.revertible;
    }
    return common;
}

static bool set_of_tiles(SpFormSource *source, const SpProperty *property, const char *text,
                         const char *step, GError **error)
{
    const GArray *numbers = ((TilesSource *)source)->numbers;
    SpElement *root = sp_element_copy(source->file->root);

    for (guint i = 0; i < numbers->len; i++)
        sp_tiles_set_attribute(root, g_array_index(numbers, guint, i), property->name, text);
    sp_form_source_do(source, step, sp_edit_replace_root(source->file, root));
    return true;
}

static void clear_tiles(SpFormSource *source)
{
    g_array_unref(((TilesSource *)source)->numbers);
}

static SpFormSource *new_tiles_source(const SpFormSourceClass *class, SpTilesetPage *page,
                                      GHashTable *numbers)
{
    TilesSource *self =
        sp_form_source_new(class, sizeof *self, page->context->document, page->file);
    GHashTableIter each;
    void *key;

    self->numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    g_hash_table_iter_init(&each, numbers);
    while (g_hash_table_iter_next(&each, &key, NULL)) {
        guint number = GPOINTER_TO_UINT(key);

        g_array_append_val(self->numbers, number);
    }
    return &self->base;
}

SpFormSource *sp_tiles_source_new(SpTilesetPage *page, GHashTable *numbers)
{
    static const SpFormSourceClass class = { list_tile_properties, get_of_tiles, set_of_tiles,
                                             .clear = clear_tiles };

    return new_tiles_source(&class, page, numbers);
}

SpFormSource *sp_tile_values_source_new(SpTilesetPage *page, GHashTable *numbers)
{
    static const SpFormSourceClass class = { list_tile_variables, get_of_tiles, set_of_tiles,
                                             .clear = clear_tiles };

    return new_tiles_source(&class, page, numbers);
}

/* NULL if it has gone. */
static const SpElement *find_element(SpFormSource *source)
{
    const TerrainSource *self = (TerrainSource *)source;
    const SpTileset *tileset = tileset_of(source);

    if (tileset == NULL || self->set >= tileset->terrain_set_count)
        return NULL;
    const SpTerrainSet *set = &tileset->terrain_sets[self->set];
    if (self->terrain < 0)
        return set->element;
    return (guint)self->terrain < set->terrain_count ? set->terrains[self->terrain].element : NULL;
}

static void list_terrain_properties(SpFormSource *source, GPtrArray *properties)
{
    SpTable table =
        ((TerrainSource *)source)->terrain < 0 ? sp_terrain_set_table() : sp_terrain_table();

    for (guint i = 0; find_element(source) != NULL && i < table.count; i++)
        g_ptr_array_add(properties, (gpointer)&table.rows[i]);
}

static SpFormValue get_of_terrain(SpFormSource *source, const SpProperty *property)
{
    return value_of(find_element(source), property);
}

static bool rename_in(SpElement *root, TerrainSource *self, const char *name)
{
    const SpTerrainSet *set = &tileset_of(&self->base)->terrain_sets[self->set];

    return self->terrain < 0
               ? sp_terrains_rename_set(root, set->name, name)
               : sp_terrains_rename(root, set->name, set->terrains[self->terrain].name, name);
}

static bool set_of_terrain(SpFormSource *source, const SpProperty *property, const char *text,
                           const char *step, GError **error)
{
    const SpElement *element = find_element(source);
    g_autoptr(SpElement) root = sp_element_copy(source->file->root);

    if (element == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "this has left the tileset");
    if (g_strcmp0(sp_element_get(element, property->name), text) == 0)
        return true;
    if (!g_str_equal(property->name, "name"))
        sp_element_set(sp_element_find_counterpart(source->file->root, root, element),
                       property->name, text);
    else if (text == NULL || !rename_in(root, (TerrainSource *)source, text))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "it needs a name that no other has");
    sp_document_do(source->document, step,
                   sp_edit_replace_root(source->file, g_steal_pointer(&root)));
    return true;
}

SpFormSource *sp_terrain_source_new(SpTilesetPage *page, guint set, int terrain)
{
    static const SpFormSourceClass class = { list_terrain_properties, get_of_terrain,
                                             set_of_terrain };
    TerrainSource *self =
        sp_form_source_new(&class, sizeof *self, page->context->document, page->file);

    self->set = set;
    self->terrain = terrain;
    return &self->base;
}
