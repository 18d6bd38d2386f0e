/* Edits of the settings of a level and of its layers. */
#include "base/text.h"
#include "document/edits/edit_class.h"
#include "document/edits/level_edits.h"

typedef struct {
    SpLayer *layer;
    SpGrid *grid;
} LayerGrid;

typedef struct {
    SpEdit edit;
    SpLayer *layer; /* NULL for the level's own settings */
    SpAttributes attributes;
    GArray *grids; /* of LayerGrid, if the level's size changes; else NULL */
} SettingsEdit;

static SpAttributes *live_attributes(const SettingsEdit *settings)
{
    return settings->layer != NULL ? &settings->layer->attributes
                                   : &settings->edit.file->level->attributes;
}

static SpChange swap_settings(SpEdit *edit, SpProject *project)
{
    SettingsEdit *settings = (SettingsEdit *)edit;
    SP_SWAP(SpAttributes, settings->attributes, *live_attributes(settings));
    if (settings->layer != NULL) {
        sp_layer_refresh(settings->layer, NULL);
        return (SpChange){ .kind = SP_CHANGE_LAYERS, .layer = settings->layer };
    }

    sp_level_refresh(edit->file->level, NULL);
    for (guint i = 0; settings->grids != NULL && i < settings->grids->len; i++) {
        LayerGrid *stored = &g_array_index(settings->grids, LayerGrid, i);
        SP_SWAP(SpGrid *, stored->grid, stored->layer->grid);
    }
    return (SpChange){ .kind = SP_CHANGE_LEVEL };
}

static void clear_settings(SpEdit *edit)
{
    SettingsEdit *settings = (SettingsEdit *)edit;
    sp_attributes_clear(&settings->attributes);
    for (guint i = 0; settings->grids != NULL && i < settings->grids->len; i++)
        sp_grid_free(g_array_index(settings->grids, LayerGrid, i).grid);
    g_clear_pointer(&settings->grids, g_array_unref);
}

static bool absorb_settings(SpEdit *edit, SpEdit *later)
{
    const SettingsEdit *first = (SettingsEdit *)edit;
    const SettingsEdit *second = (SettingsEdit *)later;
    return first->layer == second->layer && (first->grids != NULL || second->grids == NULL);
}

static bool settings_are_void(const SpEdit *edit)
{
    const SettingsEdit *settings = (const SettingsEdit *)edit;
    return settings->grids == NULL &&
           sp_attributes_equal(&settings->attributes, live_attributes(settings));
}

static const SpEditClass settings_class = { swap_settings, clear_settings, absorb_settings,
                                            settings_are_void };

static SettingsEdit *settings_edit_new(SpFile *file, SpLayer *layer, const char *name,
                                       const char *text)
{
    SettingsEdit *edit = sp_edit_new(&settings_class, sizeof *edit, file);
    edit->layer = layer;
    edit->attributes = sp_attributes_copy(live_attributes(edit));
    sp_attributes_set(&edit->attributes, name, text);
    return edit;
}

static GArray *resize_grids(const SpLevel *level, SpRectangle bounds)
{
    GArray *grids = g_array_new(false, false, sizeof(LayerGrid));
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (layer->kind != SP_LAYER_TILES)
            continue;
        LayerGrid resized = { layer, sp_grid_resized(layer->grid, bounds.width, bounds.height,
                                                     -bounds.x, -bounds.y) };
        g_array_append_val(grids, resized);
    }
    return grids;
}

SpEdit *sp_edit_set_level_setting(SpFile *file, const char *name, const char *text)
{
    /* A level without it could not be opened again. */
    const SpProperty *property = sp_table_find(sp_level_table(), name);
    if (text == NULL && property != NULL && (property->flags & SP_PROPERTY_REQUIRED) != 0)
        return NULL;

    SettingsEdit *edit = settings_edit_new(file, NULL, name, text);
    SpLevelSettings next = { 0 };
    sp_table_fill_defaults(sp_level_table(), &next);
    sp_table_apply(sp_level_table(), &edit->attributes, &next, NULL);
    if (next.width != file->level->settings.width || next.height != file->level->settings.height)
        edit->grids =
            resize_grids(file->level, (SpRectangle){ 0, 0, (int)next.width, (int)next.height });
    return sp_edit_unless_void(&edit->edit);
}

SpEdit *sp_edit_set_layer_setting(SpFile *file, SpLayer *layer, const char *name, const char *text)
{
    return sp_edit_unless_void(&settings_edit_new(file, layer, name, text)->edit);
}

static void set_side(SpAttributes *attributes, const char *name, int64_t present, int cells)
{
    char text[SP_NUMBER_TEXT_SIZE];
    if (cells != present)
        sp_attributes_set(attributes, name, sp_number_format(cells, text));
}

SpEdit *sp_edit_set_level_bounds(SpFile *file, SpRectangle bounds)
{
    const SpLevelSettings *now = &file->level->settings;
    if (bounds.x == 0 && bounds.y == 0 && bounds.width == now->width &&
        bounds.height == now->height)
        return NULL;

    SettingsEdit *edit = sp_edit_new(&settings_class, sizeof *edit, file);
    edit->attributes = sp_attributes_copy(&file->level->attributes);
    set_side(&edit->attributes, "width", now->width, bounds.width);
    set_side(&edit->attributes, "height", now->height, bounds.height);
    edit->grids = resize_grids(file->level, bounds);
    return &edit->edit;
}
