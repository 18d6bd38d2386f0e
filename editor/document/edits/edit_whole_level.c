/* The two versions trade their contents. Counterparts then trade theirs back across the two trees,
 * so that each address stays in the version that it was in. */
#include "document/edits/edit_whole_level.h"

#include "document/edits/edit_class.h"

#include <string.h>

#define CHUNK_CELLS (SP_CHUNK_SIDE * SP_CHUNK_SIDE)

typedef struct {
    SpEdit edit;
    SpLevel *other;
    GHashTable *partners; /* each layer or placement to its counterpart, both ways */
} LevelEdit;

static void pair(GHashTable *partners, void *a, void *b)
{
    g_hash_table_insert(partners, a, b);
    g_hash_table_insert(partners, b, a);
}

/* Puts each member's counterpart in its place, and tells it where it now is. */
static void relink(GHashTable *partners, GPtrArray *members, SpLayer *owner)
{
    for (guint i = 0; i < members->len; i++) {
        void *partner = g_hash_table_lookup(partners, members->pdata[i]);
        if (partner != NULL)
            members->pdata[i] = partner;
        if (owner != NULL && owner->kind == SP_LAYER_OBJECTS) {
            ((SpPlacement *)members->pdata[i])->layer = owner;
            continue;
        }
        SpLayer *layer = members->pdata[i];
        layer->parent = owner;
        if (layer->children != NULL || layer->placements != NULL)
            relink(partners, layer->children != NULL ? layer->children : layer->placements, layer);
    }
}

static void trade_counterparts(GHashTable *partners, const SpLevel *level)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        for (guint j = 0; layer->placements != NULL && j < layer->placements->len; j++) {
            SpPlacement *placement = layer->placements->pdata[j];
            SpPlacement *partner = g_hash_table_lookup(partners, placement);
            if (partner != NULL)
                SP_SWAP(SpPlacement, *placement, *partner);
        }
        SpLayer *partner = g_hash_table_lookup(partners, layer);
        if (partner != NULL)
            SP_SWAP(SpLayer, *layer, *partner);
    }
}

/* Views take a placement that has a layer of the live level to be in it. Those left behind belong
 * to layers of the stored version, so they are dropped from selections. */
static SpChange swap_level(SpEdit *edit, SpProject *project)
{
    LevelEdit *whole = (LevelEdit *)edit;
    SpLevel *versions[] = { edit->file->level, whole->other };

    trade_counterparts(whole->partners, versions[0]);
    SP_SWAP(SpLevel, *versions[0], *versions[1]);
    for (gsize i = 0; i < G_N_ELEMENTS(versions); i++) {
        relink(whole->partners, versions[i]->layers, NULL);
        sp_level_index_ids(versions[i]);
    }
    return (SpChange){ .kind = SP_CHANGE_LEVEL };
}

static void clear_level(SpEdit *edit)
{
    sp_level_free(((LevelEdit *)edit)->other);
    g_hash_table_unref(((LevelEdit *)edit)->partners);
}

static bool is_namesake(const SpLayer *a, const SpLayer *b)
{
    return g_strcmp0(a->settings.name, b->settings.name) == 0;
}

/* With `by_name` false, what is left over is paired in order, as after a layer was renamed. */
static void pair_layers(GHashTable *partners, const GPtrArray *live, const GPtrArray *fresh,
                        bool by_name)
{
    for (guint i = 0; i < live->len; i++) {
        SpLayer *layer = live->pdata[i];
        for (guint j = 0; j < fresh->len && !g_hash_table_contains(partners, layer); j++) {
            SpLayer *other = fresh->pdata[j];
            if (other->kind == layer->kind && !g_hash_table_contains(partners, other) &&
                (!by_name || is_namesake(layer, other)))
                pair(partners, layer, other);
        }
    }
}

static void pair_placements(GHashTable *partners, const SpLevel *live, const SpLevel *fresh)
{
    GHashTableIter iterator;
    void *id;
    void *placement;

    g_hash_table_iter_init(&iterator, live->by_id);
    while (g_hash_table_iter_next(&iterator, &id, &placement)) {
        SpPlacement *other = sp_level_find(fresh, id);
        if (other != NULL)
            pair(partners, placement, other);
    }
}

static void renumber_grid(SpGrid *grid, const guint *sheets)
{
    for (int index = 0; index < grid->chunk_columns * grid->chunk_rows; index++) {
        int left = index % grid->chunk_columns * SP_CHUNK_SIDE;
        int top = index / grid->chunk_columns * SP_CHUNK_SIDE;

        for (int i = 0; i < CHUNK_CELLS && grid->chunks[index] != NULL; i++) {
            SpCell cell = grid->chunks[index]->cells[i];
            guint sheet = sheets[sp_cell_sheet(cell)];
            if (sheet != sp_cell_sheet(cell))
                sp_grid_set(grid, left + i % SP_CHUNK_SIDE, top + i / SP_CHUNK_SIDE,
                            sp_cell_make(sheet, sp_cell_number(cell), cell & SP_CELL_FLIPS));
        }
    }
}

/* Makes a cell mean in the new version what it means in the live one, if the tilesets of both fit
 * in one list. */
static bool adopt_sheets(SpLevel *fresh, const GPtrArray *layers, SpSheetNames names)
{
    guint sheets[SP_MAX_SHEETS + 1] = { 0 };
    bool differ = false;

    for (guint i = 1; i <= fresh->sheets.count; i++) {
        sheets[i] = sp_sheet_names_add(&names, fresh->sheets.names[i]);
        if (sheets[i] == 0)
            return false;
        differ |= sheets[i] != i;
    }
    fresh->sheets = names;
    for (guint i = 0; differ && i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (layer->grid != NULL)
            renumber_grid(layer->grid, sheets);
    }
    return true;
}

/* The history then holds only the chunks that differ. */
static void share_chunks(SpGrid *fresh, const SpGrid *live)
{
    if (fresh->width != live->width || fresh->height != live->height)
        return;
    for (int i = 0; i < fresh->chunk_columns * fresh->chunk_rows; i++) {
        SpChunk *chunk = fresh->chunks[i];
        if (chunk == NULL || live->chunks[i] == NULL ||
            memcmp(chunk->cells, live->chunks[i]->cells, sizeof chunk->cells) != 0)
            continue;
        fresh->chunks[i] = sp_chunk_ref(live->chunks[i]);
        sp_chunk_unref(chunk);
    }
}

SpEdit *sp_edit_replace_level(SpFile *file, SpLevel *level)
{
    static const SpEditClass class = { swap_level, clear_level };
    LevelEdit *edit = sp_edit_new(&class, sizeof *edit, file);
    g_autoptr(GPtrArray) live = sp_level_list_layers(file->level);
    g_autoptr(GPtrArray) fresh = sp_level_list_layers(level);

    edit->other = level;
    edit->partners = g_hash_table_new(NULL, NULL);
    pair_layers(edit->partners, live, fresh, true);
    pair_layers(edit->partners, live, fresh, false);
    pair_placements(edit->partners, file->level, level);
    if (!adopt_sheets(level, fresh, file->level->sheets))
        return &edit->edit;
    for (guint i = 0; i < fresh->len; i++) {
        SpLayer *layer = fresh->pdata[i];
        const SpLayer *partner = g_hash_table_lookup(edit->partners, layer);
        if (layer->grid != NULL && partner != NULL)
            share_chunks(layer->grid, partner->grid);
    }
    return &edit->edit;
}
