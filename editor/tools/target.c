#include "tools/target.h"

#include "base/words.h"
#include "tools/tool.h"

const char *sp_layer_obstacle(const SpLayer *layer)
{
    for (; layer != NULL; layer = layer->parent) {
        if (layer->settings.locked)
            /* Translators: as in "The layer “ground” is locked". */
            return _("locked");
        if (layer->settings.hidden)
            return _("hidden");
    }
    return NULL;
}

SpPoint sp_layer_shift(const SpLayer *layer)
{
    return layer != NULL ? sp_layer_effective_settings(layer).offset : (SpPoint){ 0, 0 };
}

bool sp_target_is_refused(const SpLayer *layer)
{
    return sp_layer_obstacle(layer) != NULL;
}

/* One that may be edited wins over any that may not. Of two equally near, the upper wins. */
static SpLayer *find_nearest(const SpLevelView *view, SpLayerKind kind)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(sp_level_view_file(view)->level);
    guint current = layers->len;
    g_ptr_array_find(layers, sp_level_view_layer(view), &current);

    SpLayer *nearest = NULL;
    guint least = G_MAXUINT;
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        guint distance = i > current ? i - current : current - i;
        if (sp_layer_obstacle(layer) != NULL)
            distance += layers->len;
        if (layer->kind == kind && distance <= least) {
            nearest = layer;
            least = distance;
        }
    }
    return nearest;
}

SpLayer *sp_target_find(const SpLevelView *view, SpLayerKind kind)
{
    SpLayer *recent = sp_level_view_recent_layer(view, kind);
    if (recent != NULL && (recent == sp_level_view_layer(view) || !sp_target_is_refused(recent)))
        return recent;
    return find_nearest(view, kind);
}

/* Tiles go under the objects, and objects on top of everything. */
int sp_target_index_for_new_layer(const SpLevel *level, SpLayerKind kind)
{
    for (guint i = 0; kind == SP_LAYER_TILES && i < level->layers->len; i++) {
        const SpLayer *layer = level->layers->pdata[i];
        if (layer->kind != SP_LAYER_IMAGE)
            return (int)i;
    }
    return -1;
}

static SpLayer *add_layer(SpToolbox *toolbox, SpLayerKind kind)
{
    SpFile *file = sp_toolbox_file(toolbox);
    const char *name = kind == SP_LAYER_TILES ? "tiles" : "objects";
    SpLayer *layer = sp_layer_new(file->level, kind, name);
    int index = sp_target_index_for_new_layer(file->level, kind);
    sp_toolbox_apply(toolbox, sp_edit_add_layer(file, NULL, index, layer));
    sp_toolbox_say(toolbox,
                   kind == SP_LAYER_TILES
                       ? N_("Added the layer “%s”, since this level had none for tiles")
                       : N_("Added the layer “%s”, since this level had none for objects"),
                   name);
    return sp_target_find(sp_toolbox_view(toolbox), kind);
}

SpLayer *sp_target_claim(SpToolbox *toolbox, SpLayerKind kind)
{
    SpLevelView *view = sp_toolbox_view(toolbox);
    SpLayer *layer = sp_target_find(view, kind);
    if (layer == NULL)
        layer = add_layer(toolbox, kind);
    if (layer == NULL)
        return NULL;

    const char *obstacle = sp_layer_obstacle(layer);
    if (obstacle != NULL) {
        sp_toolbox_say(toolbox, "The layer “%s” is %s", layer->settings.name, obstacle);
        return NULL;
    }
    sp_level_view_set_layer(view, layer);
    return layer;
}
