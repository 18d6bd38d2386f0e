#include "interchange/ldtk/entities.h"

#include "interchange/ldtk/fields.h"
#include "interchange/ldtk/images.h"
#include "interchange/ldtk/tilesets.h"
#include "model/defs/properties.h"

#include <math.h>

typedef struct {
    SpPoint size;
    SpLdtkPicture picture;
    SpColor color; /* of its shape, which shows if it has no picture */
} Look;

typedef struct {
    JsonObject *definition;
    SpDraftDef def;
    SpPoint pivot;
    Look look;
} Entity;

static double rounded(double number)
{
    return round(number * 1e4) / 1e4 + 0.0; /* adding zero turns -0 into 0 */
}

/* A picture that keeps its proportions is stretched over the box, then scaled about the pivot. */
static void fit_picture(SpLdtk *ldtk, const Entity *entity, Look look, SpAttributes *properties)
{
    const char *mode = sp_ldtk_text(ldtk, entity->definition, "tileRenderMode", "Stretch");
    SpPoint stretch = { look.size.x / look.picture.size.x, look.size.y / look.picture.size.y };
    SpPoint wanted = stretch;
    const char *fill = "stretch";
    if (g_str_equal(mode, "Repeat")) {
        fill = "repeat";
    } else if (g_str_equal(mode, "NineSlice")) {
        fill = "nine_slice";
        sp_ldtk_note(ldtk, entity->definition,
                     "the borders of nine-slice pictures are left out: they are cut in thirds");
    } else if (g_str_equal(mode, "FitInside")) {
        wanted.x = wanted.y = fmin(stretch.x, stretch.y);
    } else if (g_str_has_prefix(mode, "FullSize")) {
        wanted = (SpPoint){ 1, 1 };
    }
    sp_attributes_set(properties, "fill", fill);
    sp_ldtk_set_number(ldtk, properties, "scale_x", rounded(wanted.x / stretch.x), 1);
    sp_ldtk_set_number(ldtk, properties, "scale_y", rounded(wanted.y / stretch.y), 1);
}

static SpAttributes *describe(SpLdtk *ldtk, const Entity *entity, Look look)
{
    SpDraft *draft = ldtk->draft;
    JsonObject *definition = entity->definition;
    SpAttributes *properties = sp_draft_attributes(draft);
    SpBox box = { rounded(-entity->pivot.x * look.size.x), rounded(-entity->pivot.y * look.size.y),
                  look.size.x, look.size.y };
    sp_attributes_set(properties, "box",
                      sp_draft_format(draft, SP_VALUE_BOX, (SpValue){ .box = box }));
    if (look.picture.tileset != NULL) {
        double opacity = sp_ldtk_number(ldtk, definition, "tileOpacity", 1);
        fit_picture(ldtk, entity, look, properties);
        sp_ldtk_set_number(ldtk, properties, "opacity", CLAMP(opacity, 0, 1), 1);
        return properties;
    }

    bool is_square = !sp_ldtk_is(ldtk, definition, "renderMode", "Ellipse") &&
                     !sp_ldtk_is(ldtk, definition, "renderMode", "Cross");
    sp_attributes_set(properties, "fill", is_square ? "nine_slice" : "stretch");
    sp_attributes_set(properties, "tint",
                      sp_draft_format(draft, SP_VALUE_COLOR, (SpValue){ .color = look.color }));
    return properties;
}

static SpPoint read_size(SpLdtk *ldtk, JsonObject *object, SpPoint usual)
{
    return (SpPoint){ fmax(sp_ldtk_number(ldtk, object, "width", usual.x), 1),
                      fmax(sp_ldtk_number(ldtk, object, "height", usual.y), 1) };
}

/* The part of a picture that shows in an entity of this size, which lies towards the pivot. */
static SpBox crop(SpLdtk *ldtk, const Entity *entity, SpBox box, SpPoint size)
{
    bool covers = sp_ldtk_is(ldtk, entity->definition, "tileRenderMode", "Cover");
    if (!covers && !sp_ldtk_is(ldtk, entity->definition, "tileRenderMode", "FullSizeCropped"))
        return box;
    double scale = covers ? fmax(size.x / box.width, size.y / box.height) : 1;
    double width = fmin(box.width, fmax(round(size.x / scale), 1));
    double height = fmin(box.height, fmax(round(size.y / scale), 1));
    return (SpBox){ box.left + floor((box.width - width) * entity->pivot.x),
                    box.top + floor((box.height - height) * entity->pivot.y), width, height };
}

/* `rectangle` is an instance's own, or NULL. */
static SpLdtkPicture read_picture(SpLdtk *ldtk, const Entity *entity, JsonObject *rectangle,
                                  SpPoint size)
{
    JsonObject *definition = entity->definition;
    SpBox box;
    SpLdtkTileset *tileset = sp_ldtk_read_rectangle(ldtk, rectangle, &box);
    if (tileset == NULL || tileset->image == NULL)
        tileset = sp_ldtk_read_rectangle(ldtk, sp_ldtk_object(ldtk, definition, "tileRect"), &box);
    int id = sp_ldtk_integer(ldtk, definition, "tileId", -1); /* before LDtk 1.0 */
    if (tileset == NULL && id >= 0) {
        tileset = sp_ldtk_tileset(ldtk, sp_ldtk_integer(ldtk, definition, "tilesetId", -1));
        box = tileset != NULL ? sp_ldtk_tile_box(tileset, id) : box;
    }
    if (box.width < 1 || box.height < 1)
        return (SpLdtkPicture){ 0 };
    return sp_ldtk_picture(ldtk, tileset, crop(ldtk, entity, box, size));
}

static const char *read_tags(SpLdtk *ldtk, JsonObject *definition)
{
    const char *tags = NULL;
    for (guint i = 0; i < sp_ldtk_count(ldtk, definition, "tags"); i++) {
        const char *tag =
            sp_ldtk_as_text(ldtk, definition, "tags", sp_ldtk_node_at(ldtk, definition, "tags", i));
        if (tag != NULL)
            tags = sp_ldtk_join(ldtk, tags, " ", sp_draft_word(ldtk->draft, tag));
    }
    return tags;
}

static void declare(SpLdtk *ldtk, JsonObject *definition)
{
    Entity *entity = sp_draft_make(ldtk->draft, Entity);
    entity->definition = definition;
    entity->pivot = (SpPoint){ sp_ldtk_number(ldtk, definition, "pivotX", 0),
                               sp_ldtk_number(ldtk, definition, "pivotY", 0) };
    SpPoint size = read_size(ldtk, definition, (SpPoint){ 16, 16 });
    entity->look = (Look){ size, read_picture(ldtk, entity, NULL, size),
                           sp_ldtk_color(ldtk, definition, "color", SP_WHITE) };

    SpDraftDef *def = &entity->def;
    def->name = sp_ldtk_text(ldtk, definition, "identifier", "entity");
    def->help = sp_ldtk_text(ldtk, definition, "doc", NULL);
    def->properties = describe(ldtk, entity, entity->look);
    def->tileset = entity->look.picture.tileset;
    def->tile = entity->look.picture.tile;
    def->variables = sp_ldtk_declare_fields(ldtk, definition);
    const char *tags = read_tags(ldtk, definition);
    if (tags != NULL)
        sp_ldtk_add_value(ldtk, def->variables, "tags", SP_VALUE_STRING, tags)->is_readers_own =
            true;
    if (def->tileset == NULL)
        def->image = sp_ldtk_draw_shape(ldtk, definition, (int)entity->look.size.x,
                                        (int)entity->look.size.y);
    if (def->image != NULL)
        def->source = (SpRectangle){ 0, 0, def->image->width, def->image->height };
    if (sp_ldtk_integer(ldtk, definition, "maxCount", 0) > 0)
        sp_ldtk_note(ldtk, definition, "limits on how often an entity is placed are left out");

    g_ptr_array_add(ldtk->draft->declared, def);
    g_hash_table_insert(ldtk->entities,
                        GINT_TO_POINTER(sp_ldtk_integer(ldtk, definition, "uid", -1)), entity);
}

void sp_ldtk_declare_entities(SpLdtk *ldtk)
{
    JsonObject *definition;
    SP_LDTK_FOR_EACH (definition, ldtk, ldtk->definitions, "entities")
        declare(ldtk, definition);
}

SpDraftObject *sp_ldtk_read_entity(SpLdtk *ldtk, JsonObject *instance, int grid, SpPoint offset)
{
    int uid = sp_ldtk_integer(ldtk, instance, "defUid", -1);
    const Entity *entity = g_hash_table_lookup(ldtk->entities, GINT_TO_POINTER(uid));
    if (entity == NULL) {
        sp_ldtk_fail(ldtk, instance, "the project defines no entity with the uid %d", uid);
        return NULL;
    }

    SpDraftObject *object = sp_draft_make(ldtk->draft, SpDraftObject);
    SpPoint size = read_size(ldtk, instance, entity->look.size);
    Look look = { size, read_picture(ldtk, entity, sp_ldtk_object(ldtk, instance, "__tile"), size),
                  sp_ldtk_color(ldtk, instance, "__smartColor", entity->look.color) };
    if (look.picture.tileset != entity->def.tileset || look.picture.tile != entity->def.tile) {
        object->tileset = look.picture.tileset;
        object->tile = look.picture.tile;
    }
    object->properties = describe(ldtk, entity, look);
    sp_draft_keep_differences(object->properties, entity->def.properties);

    /* A point is where the entity's pivot would be if it stood in that cell. */
    SpPoint place = sp_ldtk_pair(ldtk, instance, "px", 0);
    SpPoint shift = { rounded(entity->pivot.x * grid - place.x),
                      rounded(entity->pivot.y * grid - place.y) };
    object->id = sp_ldtk_text(ldtk, instance, "iid", NULL);
    object->def = &entity->def;
    object->position = (SpPoint){ place.x + offset.x, place.y + offset.y };
    object->values = sp_ldtk_read_fields(ldtk, instance, entity->def.variables,
                                         (SpLdtkPointFrame){ grid, shift });
    return object;
}
