/* Adding, removing and moving a layer, which are all a change of its place. */
#include "document/edits/edit_class.h"

typedef struct {
    bool in_level;
    SpLayer *parent;
    int index;
} Place;

typedef struct {
    SpEdit edit;
    SpLayer *layer;
    bool holds_layer; /* it is out of the level */
    Place other;
} LayerEdit;

static SpChange swap_place(SpEdit *edit, SpProject *project)
{
    LayerEdit *move = (LayerEdit *)edit;
    SpLevel *level = edit->file->level;

    Place live = { .in_level = !move->holds_layer, .parent = move->layer->parent };
    if (live.in_level)
        live.index = sp_level_remove_layer(level, move->layer);
    if (move->other.in_level)
        sp_level_insert_layer(level, move->other.parent, move->other.index, move->layer);
    move->holds_layer = !move->other.in_level;
    move->other = live;
    return (SpChange){ .kind = SP_CHANGE_LAYERS, .layer = move->layer };
}

static void clear_place(SpEdit *edit)
{
    LayerEdit *move = (LayerEdit *)edit;
    if (move->holds_layer)
        sp_layer_free(move->layer);
}

static const SpEditClass layer_class = { swap_place, clear_place };

static LayerEdit *layer_edit_new(SpFile *file, SpLayer *layer, Place place)
{
    LayerEdit *edit = sp_edit_new(&layer_class, sizeof *edit, file);
    edit->layer = layer;
    edit->other = place;
    return edit;
}

SpEdit *sp_edit_add_layer(SpFile *file, SpLayer *parent, int index, SpLayer *layer)
{
    LayerEdit *edit = layer_edit_new(file, layer, (Place){ true, parent, index });
    edit->holds_layer = true;
    return &edit->edit;
}

SpEdit *sp_edit_remove_layer(SpFile *file, SpLayer *layer)
{
    return &layer_edit_new(file, layer, (Place){ .in_level = false })->edit;
}

SpEdit *sp_edit_move_layer(SpFile *file, SpLayer *layer, SpLayer *parent, int index)
{
    for (const SpLayer *around = parent; around != NULL; around = around->parent) {
        if (around == layer)
            return NULL;
    }

    /* The index counts the siblings without the layer itself. */
    const GPtrArray *siblings = parent != NULL ? parent->children : file->level->layers;
    int others = (int)siblings->len - (layer->parent == parent ? 1 : 0);
    if (index < 0 || index > others)
        index = others;
    if (layer->parent == parent && siblings->pdata[index] == layer)
        return NULL;
    return &layer_edit_new(file, layer, (Place){ true, parent, index })->edit;
}
