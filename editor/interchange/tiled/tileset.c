#include "interchange/tiled/tileset.h"

#include "interchange/tiled/collision.h"
#include "interchange/tiled/properties.h"
#include "interchange/tiled/terrains.h"
#include "media/surface.h"
#include "model/reader.h"

#include <math.h>

bool sp_tiled_tile_number(const SpTiledTileset *tileset, uint32_t id, guint *number)
{
    uint32_t columns = tileset->columns > 0 ? (uint32_t)tileset->columns : SP_TILES_PER_ROW;
    uint64_t wide = (uint64_t)(id / columns) * SP_TILES_PER_ROW + id % columns;
    if (id % columns >= SP_TILES_PER_ROW || wide > SP_MAX_TILE_NUMBER)
        return false;
    *number = (guint)wide;
    return true;
}

bool sp_tiled_find_number(const SpTiledDocument *document, const SpElement *element,
                          const SpTiledTileset *tileset, uint32_t id, guint *number)
{
    if (!sp_tiled_tile_number(tileset, id, number))
        return sp_tiled_fail(document, element,
                             "tile %u of the tileset \"%s\" lies beyond the %d columns and %u rows "
                             "that a tileset can have",
                             id, tileset->draft->name, SP_TILES_PER_ROW,
                             SP_MAX_TILE_NUMBER / SP_TILES_PER_ROW);
    return true;
}

static void set_number(const SpTiledTileset *tileset, SpAttributes *attributes, const char *name,
                       double number)
{
    SpDraft *draft = tileset->document->import->draft;
    sp_attributes_set(attributes, name,
                      sp_draft_format(draft, SP_VALUE_NUMBER, (SpValue){ .number = number }));
}

/* Gives `target` the number of the tile that an attribute of `element` names. Returns its id. */
static uint32_t copy_number(const SpTiledTileset *tileset, const SpElement *element,
                            const char *attribute, SpElement *target)
{
    uint32_t id =
        (uint32_t)sp_tiled_integer(tileset->document, element, attribute, 0, 0, SP_TILED_ID_MASK);
    guint number = 0;
    sp_tiled_find_number(tileset->document, element, tileset, id, &number);
    set_number(tileset, &target->attributes, "number", number);
    return id;
}

static void read_frames(const SpTiledTileset *tileset, const SpElement *element, SpElement *tile)
{
    const SpElement *animation = sp_element_find(element, "animation", NULL, NULL);
    if (animation == NULL)
        return;
    SP_FOR_CHILDREN (source, animation, "frame") {
        SpElement *frame = sp_element_add(tile, "frame");
        copy_number(tileset, source, "tileid", frame);
        double duration = sp_tiled_number(tileset->document, source, "duration", 100);
        set_number(tileset, &frame->attributes, SP_DRAFT_MILLISECONDS, duration);
    }
}

/* Returns the size of the part that the tile shows. */
static SpPoint read_own_image(const SpTiledTileset *tileset, const SpElement *element,
                              SpDraftTile *tile)
{
    const SpTiledDocument *document = tileset->document;
    tile->image = sp_tiled_read_image(document, element);
    if (tile->image == NULL)
        return tileset->tile_size;

    const int most = SP_MAX_IMAGE_SIDE;
    SpValue source = { .box = {
                           (double)sp_tiled_integer(document, element, "x", 0, 0, most),
                           (double)sp_tiled_integer(document, element, "y", 0, 0, most),
                           (double)sp_tiled_integer(document, element, "width", tile->image->width,
                                                    1, most),
                           (double)sp_tiled_integer(document, element, "height",
                                                    tile->image->height, 1, most),
                       } };
    sp_element_set(tile->element, "source",
                   sp_draft_format(document->import->draft, SP_VALUE_BOX, source));
    return (SpPoint){ source.box.width, source.box.height };
}

static void read_tile(SpTiledTileset *tileset, const SpElement *element)
{
    const SpTiledDocument *document = tileset->document;
    SpDraft *draft = document->import->draft;
    SpDraftTile *tile = sp_draft_make(draft, SpDraftTile);
    tile->element = sp_draft_keep_element(draft, sp_element_new("tile"));
    void *id = GUINT_TO_POINTER(copy_number(tileset, element, "id", tile->element));
    if (g_hash_table_contains(tileset->tiles, id)) {
        sp_tiled_note(document, element, "a tile is described twice; the second is left out");
        return;
    }

    SpTiledTileEntry *entry = sp_draft_make(draft, SpTiledTileEntry);
    if (sp_tiled_has_failed(document))
        return;
    *entry = (SpTiledTileEntry){ element, read_own_image(tileset, element, tile) };
    g_hash_table_insert(tileset->tiles, id, entry);
    if (sp_tiled_has_failed(document)) {
        entry->error = sp_draft_keep(draft, g_steal_pointer(&document->import->error),
                                     (GDestroyNotify)g_error_free);
        sp_tiled_note(document, element, "a tile that is placed nowhere is left out: %s",
                      sp_error_cause(entry->error));
        return;
    }
    const char *class_name = sp_tiled_class_of(document, element);
    if (class_name != NULL)
        sp_element_set(tile->element, "tags", sp_draft_word(draft, class_name));
    tile->values = sp_draft_list(draft);
    sp_tiled_add_members(document->import, class_name, tile->values);
    sp_tiled_read_properties(document, element, "", tile->values);
    sp_tiled_read_collision(tileset, element, entry->size, tile);
    read_frames(tileset, element, tile->element);
    double probability = sp_tiled_number(document, element, "probability", 1);
    if (probability != 1)
        set_number(tileset, &tile->element->attributes, "probability", fmax(probability, 0));

    if (tile->element->attributes.count > 1 || tile->element->children->len > 0 ||
        tile->values->len > 0)
        g_ptr_array_add(tileset->draft->tiles, tile);
}

static SpPoint read_anchor(const SpTiledDocument *document, const SpElement *element)
{
    const char *alignment = sp_tiled_word(document, element, "objectalignment");
    if (alignment == NULL || g_ascii_strcasecmp(alignment, "unspecified") == 0)
        return (SpPoint){ 0, 1 };

    g_autofree char *words = g_ascii_strdown(alignment, -1);
    SpPoint anchor = { 0.5, 0.5 };
    if (g_str_has_suffix(words, "left") || g_str_has_suffix(words, "right"))
        anchor.x = g_str_has_suffix(words, "right");
    if (g_str_has_prefix(words, "top") || g_str_has_prefix(words, "bottom"))
        anchor.y = g_str_has_prefix(words, "bottom");
    return anchor;
}

static void read_geometry(SpTiledTileset *tileset)
{
    const SpTiledDocument *document = tileset->document;
    const SpElement *element = tileset->element;
    SpAttributes *settings = tileset->draft->settings;
    const SpDraftImage *image = tileset->draft->image;

    /* A collection's tile size is only a summary, and 0 while it is empty. */
    int least = image != NULL ? 1 : 0;
    int width = (int)sp_tiled_integer(document, element, "tilewidth", 0, least, SP_MAX_IMAGE_SIDE);
    int height =
        (int)sp_tiled_integer(document, element, "tileheight", 0, least, SP_MAX_IMAGE_SIDE);
    if (width < least || height < least)
        sp_tiled_fail(document, element, "<tileset> needs tilewidth and tileheight");
    tileset->tile_size = (SpPoint){ MAX(width, 1), MAX(height, 1) };
    set_number(tileset, settings, "tile_width", tileset->tile_size.x);
    set_number(tileset, settings, "tile_height", tileset->tile_size.y);

    int margin = (int)sp_tiled_integer(document, element, "margin", 0, 0, SP_MAX_IMAGE_SIDE);
    int spacing = (int)sp_tiled_integer(document, element, "spacing", 0, 0, SP_MAX_IMAGE_SIDE);
    if (margin != 0)
        set_number(tileset, settings, "margin", margin);
    if (spacing != 0)
        set_number(tileset, settings, "spacing", spacing);

    /* As in Tiled, the image decides, even if it has changed since the count was saved. */
    if (image != NULL) {
        tileset->columns = MAX(1, (image->width - margin + spacing) / (MAX(width, 1) + spacing));
        int rows = MAX(1, (image->height - margin + spacing) / (MAX(height, 1) + spacing));
        tileset->sheet_count = (uint32_t)tileset->columns * (uint32_t)rows;
        int64_t saved = sp_tiled_integer(document, element, "columns", 0, 0, G_MAXINT);
        if (saved != 0 && saved != tileset->columns)
            sp_tiled_note(document, element,
                          "the image of \"%s\" has %d columns, not the %d that it was saved with, "
                          "so tiles may have shifted",
                          tileset->draft->name, tileset->columns, (int)saved);
    }

    const SpElement *offset = sp_element_find(element, "tileoffset", NULL, NULL);
    if (offset == NULL)
        return;
    tileset->offset = (SpPoint){ sp_tiled_number(document, offset, "x", 0),
                                 sp_tiled_number(document, offset, "y", 0) };
    sp_attributes_set(settings, "offset",
                      sp_draft_format(document->import->draft, SP_VALUE_POINT,
                                      (SpValue){ .point = tileset->offset }));
}

static void read_fitting(SpTiledTileset *tileset)
{
    const SpTiledDocument *document = tileset->document;
    GPtrArray *custom = tileset->draft->custom;
    tileset->keeps_aspect = sp_tiled_keep_unusual(document, tileset->element, "fillmode", "stretch",
                                                  "fill_mode", custom);
    if (sp_tiled_keep_unusual(document, tileset->element, "tilerendersize", "tile",
                              "tile_render_size", custom))
        sp_tiled_note(document, tileset->element,
                      "tiles keep their own size, and are not fitted to the grid");
}

void sp_tiled_read_tileset(SpTiledTileset *tileset)
{
    const SpTiledDocument *document = tileset->document;
    SpDraft *draft = document->import->draft;
    const char *name = sp_tiled_word(document, tileset->element, "name");

    tileset->draft = sp_draft_make(draft, SpDraftTileset);
    *tileset->draft = (SpDraftTileset){
        .name = name != NULL ? name : sp_draft_stem(draft, document->path),
        .settings = sp_draft_attributes(draft),
        .image = sp_tiled_read_image(document, tileset->element),
        .tiles = sp_draft_list(draft),
        .custom = sp_tiled_read_custom(document, tileset->element),
        .terrains = sp_draft_keep_element(draft, sp_element_new("tileset")),
    };
    tileset->tiles = sp_draft_table(draft);
    tileset->anchor = read_anchor(document, tileset->element);
    read_geometry(tileset);
    read_fitting(tileset);
    SP_FOR_CHILDREN (element, tileset->element, "tile") {
        if (!sp_tiled_goes_on(document))
            return;
        read_tile(tileset, element);
    }
    sp_tiled_read_terrains(tileset);
}
