#include "interchange/ldtk/tilesets.h"

#include "base/words.h"
#include "interchange/ldtk/fields.h"
#include "interchange/ldtk/images.h"

#include <math.h>

#define LARGEST_STAND_IN 4096 /* pixels */
#define PICTURES_PER_ROW 16

SpDraftTileset *sp_ldtk_add_tileset(SpLdtk *ldtk, const char *name, int side)
{
    SpDraftTileset *tileset = sp_draft_make(ldtk->draft, SpDraftTileset);
    tileset->name = name;
    tileset->settings = sp_draft_attributes(ldtk->draft);
    tileset->tiles = sp_draft_list(ldtk->draft);
    sp_ldtk_set_number(ldtk, tileset->settings, "tile_width", side, 0);
    sp_ldtk_set_number(ldtk, tileset->settings, "tile_height", side, 0);
    g_ptr_array_add(ldtk->draft->tilesets, tileset);
    return tileset;
}

SpDraftTile *sp_ldtk_add_tile(SpLdtk *ldtk, SpDraftTileset *tileset, guint number)
{
    SpDraftTile *tile = sp_draft_make(ldtk->draft, SpDraftTile);
    tile->element = sp_draft_keep_element(ldtk->draft, sp_element_new("tile"));
    tile->values = sp_draft_list(ldtk->draft);
    sp_element_set(tile->element, "number", sp_draft_text(ldtk->draft, "%u", number));
    g_ptr_array_add(tileset->tiles, tile);
    return tile;
}

void sp_ldtk_tag_tile(SpLdtk *ldtk, SpDraftTile *tile, const char *tag)
{
    if (tag == NULL)
        return;
    const char *others = sp_element_get(tile->element, "tags");
    sp_element_set(tile->element, "tags",
                   sp_ldtk_join(ldtk, others, " ", sp_draft_word(ldtk->draft, tag)));
}

int sp_ldtk_tile_at(const SpLdtkTileset *tileset, SpPoint pixel)
{
    double column = floor((pixel.x - tileset->padding) / (tileset->side + tileset->spacing));
    double row = floor((pixel.y - tileset->padding) / (tileset->side + tileset->spacing));
    double number = row * SP_TILES_PER_ROW + column;
    bool fits = column >= 0 && row >= 0 && column < SP_TILES_PER_ROW;
    return fits && number <= SP_MAX_TILE_NUMBER ? (int)number : -1;
}

/* LDtk counts a column that the image's edge cuts short. */
SpBox sp_ldtk_tile_box(const SpLdtkTileset *tileset, int id)
{
    int step = tileset->side + tileset->spacing;
    int columns = MAX((tileset->width - 2 * tileset->padding + step - 1) / step, 1);
    int row = id / columns;
    return (SpBox){ tileset->padding + (double)(id % columns) * step,
                    tileset->padding + (double)row * step, tileset->side, tileset->side };
}

/* NULL if the id is no tile's. */
static SpDraftTile *tile_of(SpLdtk *ldtk, SpLdtkTileset *tileset, GHashTable *tiles, int id)
{
    SpBox box = sp_ldtk_tile_box(tileset, id);
    int number = sp_ldtk_tile_at(tileset, (SpPoint){ box.left, box.top });
    if (number >= 0 && !g_hash_table_contains(tiles, GINT_TO_POINTER(id)))
        g_hash_table_insert(tiles, GINT_TO_POINTER(id),
                            sp_ldtk_add_tile(ldtk, tileset->sheet, (guint)number));
    return g_hash_table_lookup(tiles, GINT_TO_POINTER(id));
}

static void read_tile_data(SpLdtk *ldtk, SpLdtkTileset *tileset)
{
    g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
    JsonObject *item;
    SP_LDTK_FOR_EACH (item, ldtk, tileset->definition, "enumTags") {
        const char *tag = sp_ldtk_text(ldtk, item, "enumValueId", NULL);
        for (guint i = 0; i < sp_ldtk_count(ldtk, item, "tileIds"); i++) {
            JsonNode *node = sp_ldtk_node_at(ldtk, item, "tileIds", i);
            double id = sp_ldtk_as_number(ldtk, item, "tileIds", node,
                                          (SpLdtkRange){ NAN, 0, SP_LDTK_FARTHEST });
            SpDraftTile *tile = tile_of(ldtk, tileset, tiles, (int)id);
            if (tile != NULL)
                sp_ldtk_tag_tile(ldtk, tile, tag);
        }
    }
    SP_LDTK_FOR_EACH (item, ldtk, tileset->definition, "customData") {
        SpDraftTile *tile =
            tile_of(ldtk, tileset, tiles, sp_ldtk_integer(ldtk, item, "tileId", -1));
        if (tile != NULL)
            sp_ldtk_add_value(ldtk, tile->values, "custom_data", SP_VALUE_TEXT,
                              sp_ldtk_text(ldtk, item, "data", ""));
    }
}

/* Each tile has a colour of its own, so that the shapes of a level still show. */
static const SpDraftImage *draw_stand_in(SpLdtk *ldtk, const SpLdtkTileset *tileset)
{
    g_autoptr(SpSurface) surface = sp_surface_new(CLAMP(tileset->width, 1, LARGEST_STAND_IN),
                                                  CLAMP(tileset->height, 1, LARGEST_STAND_IN));
    int step = tileset->side + tileset->spacing;
    uint32_t count = 0;
    for (int y = tileset->padding; y < surface->height; y += step) {
        for (int x = tileset->padding; x < surface->width; x += step)
            sp_ldtk_fill(surface, (SpRectangle){ x, y, tileset->side, tileset->side },
                         0xff606060U + (++count * 0x9e3779U & 0x3f3f3fU));
    }
    return sp_ldtk_encode_image(ldtk, tileset->name, surface);
}

SpDraftTileset *sp_ldtk_sheet(SpLdtk *ldtk, SpLdtkTileset *tileset)
{
    if (tileset->sheet != NULL)
        return tileset->sheet;
    tileset->sheet = sp_ldtk_add_tileset(ldtk, tileset->name, tileset->side);
    tileset->sheet->image = tileset->image != NULL ? tileset->image : draw_stand_in(ldtk, tileset);
    sp_ldtk_set_number(ldtk, tileset->sheet->settings, "margin", tileset->padding, 0);
    sp_ldtk_set_number(ldtk, tileset->sheet->settings, "spacing", tileset->spacing, 0);
    read_tile_data(ldtk, tileset);
    return tileset->sheet;
}

static void read_tileset(SpLdtk *ldtk, JsonObject *definition)
{
    SpLdtkRange gap = { 0, 0, SP_LDTK_LARGEST_GRID };
    SpLdtkRange extent = { 0, 0, SP_LDTK_FARTHEST };
    SpLdtkTileset *tileset = sp_draft_make(ldtk->draft, SpLdtkTileset);
    *tileset = (SpLdtkTileset){
        .definition = definition,
        .name = sp_ldtk_text(ldtk, definition, "identifier", "tileset"),
        .side = sp_ldtk_bounded(ldtk, definition, "tileGridSize",
                                (SpLdtkRange){ NAN, 1, SP_LDTK_LARGEST_GRID }),
        .spacing = sp_ldtk_bounded(ldtk, definition, "spacing", gap),
        .padding = sp_ldtk_bounded(ldtk, definition, "padding", gap),
        .width = sp_ldtk_bounded(ldtk, definition, "pxWid", extent),
        .height = sp_ldtk_bounded(ldtk, definition, "pxHei", extent),
    };
    g_hash_table_insert(ldtk->tilesets,
                        GINT_TO_POINTER(sp_ldtk_integer(ldtk, definition, "uid", -1)), tileset);

    const char *written = sp_ldtk_text(ldtk, definition, "relPath", NULL);
    if (sp_json_member(definition, "embedAtlas") != NULL) {
        sp_ldtk_note(ldtk, definition,
                     "LDtk's built-in icons are not in the project; colored shapes stand in");
    } else if (written == NULL) {
        sp_ldtk_note(ldtk, definition, "the tileset %s has no image", tileset->name);
    } else {
        tileset->image = sp_ldtk_read_image(
            ldtk, definition, written, _("plain tiles stand in until you replace their image"));
        if (tileset->image != NULL && tileset->width == 0)
            tileset->width = tileset->image->width;
        sp_ldtk_sheet(ldtk, tileset);
    }
}

void sp_ldtk_read_tilesets(SpLdtk *ldtk)
{
    JsonObject *definition;
    SP_LDTK_FOR_EACH (definition, ldtk, ldtk->definitions, "tilesets")
        read_tileset(ldtk, definition);
}

SpLdtkTileset *sp_ldtk_tileset(SpLdtk *ldtk, int uid)
{
    return g_hash_table_lookup(ldtk->tilesets, GINT_TO_POINTER(uid));
}

SpLdtkTileset *sp_ldtk_read_rectangle(SpLdtk *ldtk, JsonObject *rectangle, SpBox *box)
{
    *box =
        (SpBox){ sp_ldtk_number(ldtk, rectangle, "x", 0), sp_ldtk_number(ldtk, rectangle, "y", 0),
                 sp_ldtk_number(ldtk, rectangle, "w", 0), sp_ldtk_number(ldtk, rectangle, "h", 0) };
    if (sp_json_member(rectangle, "srcRect") != NULL) {
        SpPoint corner = sp_ldtk_pair(ldtk, rectangle, "srcRect", 0);
        SpPoint size = sp_ldtk_pair(ldtk, rectangle, "srcRect", 2);
        *box = (SpBox){ corner.x, corner.y, size.x, size.y };
    }
    return sp_ldtk_tileset(ldtk, sp_ldtk_integer(ldtk, rectangle, "tilesetUid", -1));
}

static guint find_part(SpLdtk *ldtk, SpLdtkTileset *tileset, SpBox box)
{
    if (tileset->pictures == NULL)
        tileset->pictures = sp_ldtk_add_tileset(
            ldtk, sp_draft_text(ldtk->draft, "%s_pictures", tileset->name), tileset->side);
    const char *source = sp_draft_format(ldtk->draft, SP_VALUE_BOX, (SpValue){ .box = box });
    const GPtrArray *tiles = tileset->pictures->tiles;
    for (guint i = 0;; i++) {
        guint number = i / PICTURES_PER_ROW * SP_TILES_PER_ROW + i % PICTURES_PER_ROW;
        if (i == tiles->len) {
            SpDraftTile *added = sp_ldtk_add_tile(ldtk, tileset->pictures, number);
            added->image = tileset->image;
            sp_element_set(added->element, "source", source);
        }
        const SpDraftTile *tile = tiles->pdata[i];
        if (g_str_equal(sp_element_get(tile->element, "source"), source))
            return number;
    }
}

SpLdtkPicture sp_ldtk_picture(SpLdtk *ldtk, SpLdtkTileset *tileset, SpBox box)
{
    if (tileset == NULL || tileset->image == NULL || box.left < 0 || box.top < 0)
        return (SpLdtkPicture){ 0 };
    box.width = fmin(box.width, tileset->image->width - box.left);
    box.height = fmin(box.height, tileset->image->height - box.top);
    if (box.width < 1 || box.height < 1)
        return (SpLdtkPicture){ 0 };

    SpPoint size = { box.width, box.height };
    int step = tileset->side + tileset->spacing;
    int number = sp_ldtk_tile_at(tileset, (SpPoint){ box.left, box.top });
    if (number >= 0 && size.x == tileset->side && size.y == tileset->side &&
        fmod(box.left - tileset->padding, step) == 0 && fmod(box.top - tileset->padding, step) == 0)
        return (SpLdtkPicture){ tileset->sheet, (guint)number, size };
    guint part = find_part(ldtk, tileset, box);
    return (SpLdtkPicture){ tileset->pictures, part, size };
}
