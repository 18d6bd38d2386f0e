/* A placement as a Tiled object. */
#include "base/text.h"
#include "format/placement_xml.h"
#include "interchange/export/naming.h"
#include "interchange/export/parts.h"
#include "scene/font.h"

#include <math.h>

#define MAX_KEPT_ID 1000000000

/* An imported placement is called "o12", and gets that number back. */
void sp_export_number_objects(SpExport *export)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(export->source.level);
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        const char *id = placement->id;
        guint64 number;
        if (id[0] == 'o' && id[1] != '0' && sp_level_find(export->source.level, id) == placement &&
            g_ascii_string_to_unsigned(id + 1, 10, 1, MAX_KEPT_ID, &number, NULL)) {
            g_hash_table_insert(export->object_ids, placement, GUINT_TO_POINTER(number));
            export->next_object_id = MAX(export->next_object_id, (guint)number + 1);
        }
    }
    for (guint i = 0; i < placements->len; i++) {
        if (!g_hash_table_contains(export->object_ids, placements->pdata[i]))
            g_hash_table_insert(export->object_ids, placements->pdata[i],
                                GUINT_TO_POINTER(export->next_object_id++));
    }
}

static char *describe_picture(const SpTmxFigure *figure)
{
    const SpDrawCommand *command = &figure->command;
    const SpDrawSprite *sprite = &command->sprite;
    if (command->kind == SP_DRAW_TILES)
        return g_strdup_printf("%x %p", command->color, (const void *)command->tiles.grid);
    return g_strdup_printf("%x %x %d %d %d %d %d %d %d %s", command->color, sprite->flips,
                           sprite->fill, sprite->source.x, sprite->source.y, sprite->source.width,
                           sprite->source.height, (int)figure->picture_size.x,
                           (int)figure->picture_size.y, sprite->image);
}

static void grow_to(SpElement *element, const char *attribute, double number)
{
    const char *text = sp_element_get(element, attribute);
    if (text == NULL || g_ascii_strtod(text, NULL) < number)
        sp_tmx_set_number(element, attribute, number);
}

/* Pictures are the last tileset, so it can grow. */
static uint32_t picture_gid(SpExport *export, const SpTmxFigure *figure, const char *type)
{
    g_autofree char *key = describe_picture(figure);
    uint32_t gid = GPOINTER_TO_UINT(g_hash_table_lookup(export->picture_gids, key));
    if (gid != 0)
        return gid;

    SpElement *pictures = export->pictures;
    guint id = g_hash_table_size(export->picture_gids);
    if (id == 0) {
        sp_tmx_set_number(pictures, "firstgid", export->next_gid);
        sp_element_set(pictures, "name", "Object pictures");
        sp_element_set(pictures, "columns", "0");
        sp_tmx_add_property(pictures, SP_TMX_TILESET, NULL, "");
    }
    grow_to(pictures, "tilewidth", figure->picture_size.x);
    grow_to(pictures, "tileheight", figure->picture_size.y);
    grow_to(pictures, "tilecount", id + 1);

    SpElement *tile = sp_tmx_add(pictures, "tile");
    sp_tmx_set_number(tile, "id", id);
    sp_export_add_painting(export, tile, type, &figure->command, figure->picture_size);
    gid = export->next_gid++;
    g_hash_table_insert(export->picture_gids, g_steal_pointer(&key), GUINT_TO_POINTER(gid));
    return gid;
}

static void add_text(SpElement *object, const SpProperties *properties)
{
    const SpProperty *align = sp_table_find(sp_property_table(), "text_align");
    double scale = fmin(fmax(round(fabs(properties->scale_x)), 1), 256);
    SpElement *text = sp_tmx_add(object, "text");

    /* A font's size is less than the distance between its lines. */
    sp_tmx_set_number(text, "pixelsize", (SP_FONT_LINE_HEIGHT - 2) * scale);
    sp_tmx_set_color(text, "color", sp_color_fade(properties->tint, properties->opacity));
    if (properties->text_align != SP_ALIGN_LEFT)
        sp_element_set(text, "halign", align->choices[properties->text_align]);
    sp_element_set_text(text, properties->text);
}

static void add_shape(SpElement *object, const SpPlacement *placement, const SpType *type,
                      const SpTmxFigure *figure)
{
    SpElement *shape = sp_tmx_add(object, figure->shape);
    if (figure->points == NULL)
        return;
    g_autofree char *points =
        sp_value_format(figure->points, sp_tmx_figure_value(placement, type, figure->points));
    sp_element_set(shape, "points", points);
}

static void add_named(SpExport *export, SpElement *object, const SpType *type,
                      const SpProperty *property, SpValue value)
{
    g_autofree char *name = sp_tmx_property_name(type, property);
    sp_export_add_value(export, object, name, property, value);
}

static void add_values(SpExport *export, SpElement *object, const SpPlacement *placement,
                       const SpType *type)
{
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        add_named(export, object, type, variable, sp_tmx_figure_value(placement, type, variable));
    }

    SpProperties properties = sp_placement_properties(placement, type);
    SpProperties usual = export->usual;
    usual.x = properties.x; /* these three are attributes */
    usual.y = properties.y;
    usual.label = properties.label;
    SpTable table = sp_property_table();
    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        SpValue value = sp_field_get(row, &properties);
        if (!sp_value_equal(row->type, value, sp_field_get(row, &usual)))
            add_named(export, object, type, row, value);
    }
}

static void add_unknown_values(SpElement *object, const SpPlacement *placement, const SpType *type)
{
    for (guint i = 0; i < placement->values.count; i++) {
        const SpAttribute *value = &placement->values.items[i];
        if (type == NULL || sp_tmx_find_named(type, value->name) == NULL)
            sp_tmx_add_property(object, value->name, NULL, value->text);
    }
}

static void add_reset_state(SpExport *export, SpElement *object, const SpPlacement *placement,
                            const SpType *type, const SpTmxFigure *figure)
{
    SpPoint unit = sp_properties_unit(&figure->properties, export->source.level);
    for (guint i = 0; i < placement->reset->attributes.count; i++) {
        const SpAttribute *given = &placement->reset->attributes.items[i];
        const SpProperty *property = type != NULL ? sp_type_find_property(type, given->name) : NULL;
        g_autofree char *name = g_strconcat(SP_TMX_RESET, given->name, NULL);
        SpValue value;
        if (property == NULL || !sp_value_parse(property, given->text, &value, NULL)) {
            sp_tmx_add_property(object, name, NULL, given->text);
            continue;
        }
        if (g_str_equal(given->name, "x") || g_str_equal(given->name, "y"))
            value.number *= given->name[0] == 'x' ? unit.x : unit.y;
        sp_export_add_value(export, object, name, property, value);
    }
}

static void add_original(SpElement *object, const SpPlacement *placement)
{
    SpPlacement alone = *placement;
    alone.kept.before = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    sp_placement_write(text, &alone, 0);
    sp_tmx_add_property(object, SP_TMX_ORIGINAL, NULL, g_strchomp(text->str));
}

static void set_place(SpElement *object, const SpTmxFigure *figure)
{
    sp_tmx_set_number(object, "x", figure->anchor.x);
    sp_tmx_set_number(object, "y", figure->anchor.y);
    sp_tmx_set_unless(object, "width", figure->size.x, 0);
    sp_tmx_set_unless(object, "height", figure->size.y, 0);
    sp_tmx_set_unless(object, "rotation", figure->rotation, 0);
    sp_tmx_set_unless(object, "visible", figure->properties.visible, 1);
}

SpElement *sp_export_add_object(SpExport *export, const SpPlacement *placement, SpElement *group)
{
    const SpType *type = sp_catalog_find_type(export->source.catalog, placement->type);
    SpTmxFigure figure = sp_tmx_figure_of(placement, export->around);
    SpElement *object = sp_tmx_add(group, "object");

    sp_tmx_set_number(object, "id",
                      GPOINTER_TO_UINT(g_hash_table_lookup(export->object_ids, placement)));
    if (figure.properties.label[0] != '\0')
        sp_element_set(object, "name", figure.properties.label);
    sp_element_set(object, "type", placement->type);
    sp_element_set(object, "class", placement->type); /* for loaders of Tiled 1.9's files */
    if (figure.kind == SP_TMX_FIGURE_TILE)
        sp_tmx_set_number(
            object, "gid",
            figure.flips |
                sp_export_gid(sp_export_tileset(export, figure.tileset->id), figure.tile));
    else if (figure.kind == SP_TMX_FIGURE_PICTURE)
        sp_tmx_set_number(object, "gid", figure.flips | picture_gid(export, &figure, type->id));
    else if (figure.kind == SP_TMX_FIGURE_TEXT)
        add_text(object, &figure.properties);
    else if (figure.shape != NULL)
        add_shape(object, placement, type, &figure);
    set_place(object, &figure);

    if (type != NULL)
        add_values(export, object, placement, type);
    else
        sp_export_note(export, placement->line,
                       "there is no Def \"%s\"; its objects have no picture and no defaults",
                       placement->type);
    add_unknown_values(object, placement, type);
    if (placement->reset != NULL)
        add_reset_state(export, object, placement, type, &figure);
    add_original(object, placement);
    return object;
}
