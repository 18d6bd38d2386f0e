/* LDtk's tiles lie anywhere, each with its own alpha and any number in one place. A layer of ours
 * has one offset, one opacity and one tile in a cell, so the tiles are dealt on to a stack of
 * layers: each goes to the lowest that suits it and lies above all that it covers. */
#include "base/room.h"
#include "base/words.h"
#include "interchange/ldtk/layers.h"
#include "interchange/ldtk/tilesets.h"

#include <math.h>

#define MOST_EXACT_SLICES 200 /* beyond these, tiles are moved on to the grid */
#define MOST_SLICES 256

typedef struct {
    SpGrid *grid;
    int x, y; /* pixels from a cell's top left to its tile's */
    double alpha;
} Slice;

typedef struct {
    const SpLdtkLayer *layer;
    const char *name;
    int side; /* of a tile */
    Slice slices[MOST_SLICES];
    guint count;
} Stack;

/* Whether the slice has a tile that overlaps one whose top left is at this pixel. */
static bool overlaps(const Stack *stack, const Slice *slice, int x, int y)
{
    int cell = stack->layer->cell;
    int left = MAX(sp_floor_divide(x - slice->x - stack->side, cell) + 1, 0);
    int top = MAX(sp_floor_divide(y - slice->y - stack->side, cell) + 1, 0);
    int right = MIN(sp_floor_divide(x - slice->x + stack->side - 1, cell), slice->grid->width - 1);
    int bottom =
        MIN(sp_floor_divide(y - slice->y + stack->side - 1, cell), slice->grid->height - 1);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            if (sp_grid_get(slice->grid, column, row) != 0)
                return true;
        }
    }
    return false;
}

/* The engine stands a tile on its cell's bottom left corner. */
static int rise(const Stack *stack)
{
    return stack->side - stack->layer->cell;
}

static Slice *add_slice(Stack *stack, Slice wanted)
{
    const SpLdtkLayer *layer = stack->layer;
    SpLdtk *ldtk = layer->ldtk;
    const char *name = stack->count == 0
                           ? stack->name
                           : sp_draft_text(ldtk->draft, "%s %u", stack->name, stack->count + 1);
    SpDraftLayer *part = sp_ldtk_add_part(layer, SP_LAYER_TILES, name);
    SpPoint offset = { layer->offset.x + wanted.x, layer->offset.y + wanted.y + rise(stack) };
    sp_ldtk_set_point(ldtk, part->settings, "offset", offset, 0);
    sp_ldtk_set_number(ldtk, part->settings, "opacity", wanted.alpha, 1);
    if (stack->count == 1)
        sp_ldtk_remark(ldtk, layer->instance,
                       "tiles that are stacked, faded or off the grid go on extra layers");
    wanted.grid = part->grid;
    stack->slices[stack->count] = wanted;
    return &stack->slices[stack->count++];
}

/* NULL if a new one is needed. */
static Slice *find_slice(Stack *stack, Slice wanted, int column, int row)
{
    int x = column * stack->layer->cell + wanted.x;
    int y = row * stack->layer->cell + wanted.y;
    Slice *found = NULL;
    for (guint i = stack->count; i-- > 0 && !overlaps(stack, &stack->slices[i], x, y);) {
        Slice *slice = &stack->slices[i];
        if (slice->x == wanted.x && slice->y == wanted.y && slice->alpha == wanted.alpha)
            found = slice;
    }
    return found;
}

static int nearest_cell(int pixel, int cell, int count)
{
    int index = sp_floor_divide(pixel + (cell - 1) / 2, cell);
    return CLAMP(index, 0, count - 1);
}

static void deal(Stack *stack, SpCell tile, int x, int y, double alpha)
{
    const SpLdtkLayer *layer = stack->layer;
    int column = nearest_cell(x, layer->cell, layer->level->width);
    int row = nearest_cell(y + rise(stack), layer->cell, layer->level->height);
    Slice wanted = { NULL, x - column * layer->cell, y - row * layer->cell, alpha };
    Slice *slice = find_slice(stack, wanted, column, row);
    if (slice == NULL && stack->count >= MOST_EXACT_SLICES) {
        sp_ldtk_note(layer->ldtk, layer->instance,
                     "%s needs over %d layers, so some of its tiles are moved on to the grid",
                     layer->name, MOST_EXACT_SLICES);
        wanted = (Slice){ NULL, 0, -rise(stack), 1 };
        slice = find_slice(stack, wanted, column, row);
    }
    if (slice == NULL && stack->count == MOST_SLICES) {
        sp_ldtk_note(layer->ldtk, layer->instance,
                     "%s stacks tiles too deeply, and the topmost are left out", layer->name);
        return;
    }
    if (layer->ldtk->error != NULL ||
        !sp_require_room(0, _("these tiles"), sp_ldtk_source(layer->ldtk, layer->instance),
                         &layer->ldtk->error))
        return;
    sp_grid_set((slice != NULL ? slice : add_slice(stack, wanted))->grid, column, row, tile);
}

/* Before LDtk 0.6 only the definition named it. */
static SpLdtkTileset *find_tileset(const SpLdtkLayer *layer)
{
    SpLdtk *ldtk = layer->ldtk;
    int uid = sp_ldtk_integer(ldtk, layer->definition, "autoTilesetDefUid", -1);
    uid = sp_ldtk_integer(ldtk, layer->definition, "tilesetDefUid", uid);
    uid = sp_ldtk_integer(ldtk, layer->instance, "overrideTilesetUid", uid);
    return sp_ldtk_tileset(ldtk, sp_ldtk_integer(ldtk, layer->instance, "__tilesetDefUid", uid));
}

void sp_ldtk_read_tiles(const SpLdtkLayer *layer, const char *member, const char *name)
{
    SpLdtk *ldtk = layer->ldtk;
    if (sp_ldtk_count(ldtk, layer->instance, member) == 0)
        return;
    SpLdtkTileset *tileset = find_tileset(layer);
    if (tileset == NULL) {
        sp_ldtk_note(ldtk, layer->instance, "the tiles of %s are left out: it has no tileset",
                     layer->name);
        return;
    }

    /* The pivot places a tile that is larger or smaller than its cell. */
    double slack = layer->grid - tileset->side;
    double pivot_x = sp_ldtk_number(ldtk, layer->definition, "tilePivotX", 0);
    double pivot_y = sp_ldtk_number(ldtk, layer->definition, "tilePivotY", 0);
    SpPoint shift = { slack * CLAMP(pivot_x, 0, 1), slack * CLAMP(pivot_y, 0, 1) };
    guint sheet = sp_ldtk_use_tileset(layer, sp_ldtk_sheet(ldtk, tileset));
    Stack stack = { layer, name, tileset->side };
    JsonObject *tile;
    SP_LDTK_FOR_EACH (tile, ldtk, layer->instance, member) {
        SpPoint place = sp_ldtk_pair(ldtk, tile, "px", 0);
        int number = sp_ldtk_tile_at(tileset, sp_ldtk_pair(ldtk, tile, "src", 0));
        int bits = sp_ldtk_bounded(ldtk, tile, "f", (SpLdtkRange){ 0, 0, 3 });
        double alpha = sp_ldtk_number(ldtk, tile, "a", 1);
        uint32_t flips = (bits & 1 ? SP_CELL_FLIP_H : 0) | (bits & 2 ? SP_CELL_FLIP_V : 0);
        if (number < 0)
            sp_ldtk_note(ldtk, tile, "tiles that lie outside %s are left out", tileset->name);
        else
            deal(&stack, sp_cell_make(sheet, (guint)number, flips), (int)floor(place.x + shift.x),
                 (int)floor(place.y + shift.y), CLAMP(alpha, 0, 1));
    }
}
