/* An exported object becomes its original placement, with what was changed in Tiled: whatever
 * differs from the way that the original is exported. */
#include "base/text.h"
#include "format/placement_xml.h"
#include "interchange/export/figure.h"
#include "interchange/export/naming.h"
#include "interchange/export/reimport_parts.h"
#include "model/reader.h"

#include <math.h>
#include <string.h>

typedef struct {
    const SpReimport *reimport;
    const SpElement *element; /* Tiled's */
    const SpPlacement *original;
    const SpType *type; /* of the original; NULL if missing */
    SpTmxFigure figure; /* of the original */
    SpPlacement *placement;
} Object;

static double number_of(const Object *object, const char *attribute, double fallback)
{
    const char *text = sp_element_get(object->element, attribute);
    double number = text != NULL ? g_ascii_strtod(text, NULL) : fallback;
    return isfinite(number) ? number : fallback;
}

/* Tiled saves six digits. */
static bool differs(double saved, double exported)
{
    return fabs(saved - exported) > 1e-3 + fabs(exported) * 6e-6;
}

static void set(const Object *object, const char *name, SpValue value)
{
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    g_autofree char *text = sp_value_format(property, value);
    if (sp_value_parse(property, text, &value, NULL))
        sp_attributes_set(&object->placement->values, name, text);
}

static bool take_size(const Object *object)
{
    const SpTmxFigure *figure = &object->figure;
    const SpProperties *properties = &figure->properties;
    SpPoint size = { number_of(object, "width", 0), number_of(object, "height", 0) };
    if (!differs(size.x, figure->size.x) && !differs(size.y, figure->size.y))
        return false;

    SpBox box = properties->box;
    if (figure->kind == SP_TMX_FIGURE_SHAPE || figure->kind == SP_TMX_FIGURE_TEXT) {
        set(object, "box", (SpValue){ .box = { box.left, box.top, size.x, size.y } });
        return true;
    }
    SpPoint by = { size.x / figure->size.x, size.y / figure->size.y };
    if (properties->fill != SP_FILL_NONE) {
        box = (SpBox){ box.left * by.x, box.top * by.y, box.width * by.x, box.height * by.y };
        set(object, "box", (SpValue){ .box = box });
    } else {
        set(object, "scale_x", (SpValue){ .number = properties->scale_x * by.x });
        set(object, "scale_y", (SpValue){ .number = properties->scale_y * by.y });
    }
    return true;
}

static bool take_turns(const Object *object)
{
    const SpTmxFigure *figure = &object->figure;
    double rotation = number_of(object, "rotation", 0);
    uint32_t gid = (uint32_t)CLAMP(number_of(object, "gid", 0), 0, G_MAXUINT32);
    uint32_t flipped = (gid ^ figure->flips) & (SP_CELL_FLIP_H | SP_CELL_FLIP_V);

    if (flipped & SP_CELL_FLIP_H)
        set(object, "flip_x", (SpValue){ .flag = !figure->properties.flip_x });
    if (flipped & SP_CELL_FLIP_V)
        set(object, "flip_y", (SpValue){ .flag = !figure->properties.flip_y });
    if (!differs(rotation, figure->rotation))
        return flipped != 0;
    set(object, "rotation", (SpValue){ .number = rotation });
    return true;
}

/* `shift` leads from the map's coordinates to the level's. */
static void take_place(const Object *object, SpPoint shift)
{
    SpSurroundings around = object->reimport->around;
    bool is_resized = take_size(object);
    bool is_turned = take_turns(object);
    SpPoint now = is_resized || is_turned ? sp_tmx_figure_of(object->placement, around).anchor
                                          : object->figure.anchor;
    SpPoint wanted = { number_of(object, "x", 0) + shift.x, number_of(object, "y", 0) + shift.y };
    SpPoint way =
        sp_placement_distance(object->placement, around,
                              (SpPoint){ differs(wanted.x, now.x) ? wanted.x - now.x : 0,
                                         differs(wanted.y, now.y) ? wanted.y - now.y : 0 });
    SpPoint *position = &object->placement->position;

    position->x = CLAMP(position->x + way.x, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
    position->y = CLAMP(position->y + way.y, -SP_MAX_COORDINATE, SP_MAX_COORDINATE);
}

static void take_details(const Object *object)
{
    const SpTmxFigure *figure = &object->figure;
    const char *name = sp_element_get(object->element, "name");
    const char *shown = sp_element_get(object->element, "visible");
    SpValue visible = { .flag = true };
    if (shown != NULL)
        sp_value_parse(sp_table_find(sp_property_table(), "visible"), shown, &visible, NULL);
    if (!g_str_equal(name != NULL ? name : "", figure->properties.label))
        set(object, "label", (SpValue){ .text = name != NULL ? name : "" });
    if (visible.flag != figure->properties.visible)
        set(object, "visible", visible);

    const SpElement *text = sp_element_find(object->element, "text", NULL, NULL);
    g_autofree char *words = text != NULL ? sp_element_text(text) : NULL;
    if (words != NULL && !g_str_equal(words, figure->properties.text))
        set(object, "text", (SpValue){ .text = words });

    const SpElement *shape =
        figure->points != NULL ? sp_element_find(object->element, figure->shape, NULL, NULL) : NULL;
    if (shape == NULL || sp_element_get(shape, "points") == NULL)
        return;
    g_autoptr(SpElement) corners = sp_element_new("property");
    sp_element_set(corners, "value", sp_element_get(shape, "points"));
    const char *changed =
        sp_reimport_changed(object->reimport, corners, figure->points,
                            sp_tmx_figure_value(object->original, object->type, figure->points));
    if (changed != NULL)
        sp_attributes_set(&object->placement->values, figure->points->name, changed);
}

static void take_reset_value(const Object *object, const SpElement *element, const char *name)
{
    const SpProperty *property =
        object->type != NULL ? sp_type_find_property(object->type, name) : NULL;
    const char *before =
        object->original->reset != NULL ? sp_element_get(object->original->reset, name) : NULL;
    SpValue exported;
    if (property == NULL || before == NULL || !sp_value_parse(property, before, &exported, NULL))
        return;

    SpPoint unit = sp_properties_unit(&object->figure.properties, object->reimport->around.level);
    double pixels = g_str_equal(name, "x") ? unit.x : g_str_equal(name, "y") ? unit.y : 1;
    if (pixels != 1)
        exported.number *= pixels;
    const char *text = sp_reimport_changed(object->reimport, element, property, exported);
    if (text != NULL && pixels != 1)
        sp_tmx_set_number(object->placement->reset, name,
                          round(g_ascii_strtod(text, NULL) / pixels));
    else if (text != NULL)
        sp_element_set(object->placement->reset, name, text);
}

static void take_value(const Object *object, const SpElement *element, const char *name)
{
    const SpProperty *property =
        object->type != NULL ? sp_tmx_find_named(object->type, name) : NULL;
    SpAttributes *values = &object->placement->values;

    if (property != NULL && !g_str_equal(property->name, "x") &&
        !g_str_equal(property->name, "y")) {
        SpValue exported = sp_tmx_figure_value(object->original, object->type, property);
        const char *text = sp_reimport_changed(object->reimport, element, property, exported);
        if (text != NULL)
            sp_attributes_set(values, property->name, text);
    } else if (sp_attributes_get(values, name) != NULL || sp_variable_name_check(name, NULL)) {
        g_autofree char *text = sp_tmx_property_text(element);
        sp_attributes_set(values, name, text);
    } else if (!g_str_has_prefix(name, SP_TMX_PREFIX)) {
        sp_draft_note(object->reimport->draft, (SpSource){ object->reimport->path, element->line },
                      "the added property \"%s\" is left out: no variable can have that name",
                      name);
    }
}

static void take_changes(const Object *object, SpDraftObject *stub)
{
    take_place(object, stub->position);
    take_details(object);
    const SpElement *list = sp_element_find(object->element, "properties", NULL, NULL);
    SP_FOR_CHILDREN (element, list, "property") {
        const char *name = sp_element_get(element, "name");
        if (name != NULL && g_str_has_prefix(name, SP_TMX_RESET))
            take_reset_value(object, element, name + strlen(SP_TMX_RESET));
        else if (name != NULL)
            take_value(object, element, name);
    }

    const char *type = sp_element_get(object->element, "type");
    if (type == NULL)
        type = sp_element_get(object->element, "class");
    if (type != NULL && type[0] != '\0')
        object->placement->type = g_intern_string(type);

    /* The stub keeps only a tile that was chosen in Tiled. */
    const char *tileset = stub->tileset != NULL ? stub->tileset->origin_id : NULL;
    const SpTmxFigure *figure = &object->figure;
    if (tileset != NULL &&
        (tileset[0] == '\0' || (figure->kind == SP_TMX_FIGURE_TILE && stub->tile == figure->tile &&
                                g_str_equal(tileset, figure->tileset->id))))
        stub->tileset = NULL;
}

/* One that cannot be read starts from nothing, and so takes all that Tiled says. */
static SpPlacement *read_original(const SpReimport *reimport, const SpElement *object)
{
    const SpElement *element = sp_reimport_original(reimport, object, "object");
    SpPlacement *placement = element != NULL ? sp_placement_read(&element->attributes, NULL) : NULL;
    if (placement == NULL) {
        const char *type = sp_element_get(object, "type");
        return sp_placement_new(NULL, type != NULL ? type : "object", (SpPoint){ 0, 0 });
    }

    for (guint i = 0; i < element->children->len; i++) {
        const SpElement *child = element->children->pdata[i];
        if (sp_element_is(child, "reset") && placement->reset == NULL) {
            placement->reset = sp_element_copy(child);
            continue;
        }
        if (placement->kept.inside == NULL)
            placement->kept.inside = sp_nodes_new();
        g_ptr_array_add(placement->kept.inside, sp_element_copy(child));
    }
    return placement;
}

/* An object that was copied in Tiled is named by its number, as new ones are. */
static void settle_id(SpReimport *reimport, SpDraftObject *object)
{
    SpDraft *draft = reimport->draft;
    const char *id = object->whole != NULL ? object->whole->id : NULL;
    for (guint attempt = 1; id == NULL || g_hash_table_contains(reimport->taken, id); attempt++)
        id = attempt == 1 ? sp_draft_text(draft, "o%s", object->id)
                          : sp_draft_text(draft, "o%s_%u", object->id, attempt);
    id = sp_draft_text(draft, "%s", id);
    g_hash_table_add(reimport->taken, (char *)id);
    g_hash_table_insert(reimport->ids, (char *)object->id, (char *)id);
    if (object->whole != NULL) {
        g_free(object->whole->id);
        object->whole->id = g_strdup(id);
    }
}

static int compare_numbers(const void *first, const void *second)
{
    const SpDraftObject *a = *(SpDraftObject *const *)first;
    const SpDraftObject *b = *(SpDraftObject *const *)second;
    return sp_name_compare_naturally(a->id != NULL ? a->id : "", b->id != NULL ? b->id : "");
}

void sp_reimport_objects(SpReimport *reimport, const SpDraftLevel *level)
{
    /* A copy has a higher number than its original, which keeps the id. */
    g_autoptr(GPtrArray) by_number = g_ptr_array_copy(level->objects, NULL, NULL);
    g_ptr_array_sort(by_number, compare_numbers);
    for (guint i = 0; i < by_number->len; i++) {
        SpDraftObject *object = by_number->pdata[i];
        if (object->id == NULL || g_hash_table_contains(reimport->ids, object->id))
            continue;
        const SpElement *element = g_hash_table_lookup(reimport->objects, object->id);
        if (element != NULL)
            object->whole = sp_draft_keep(reimport->draft, read_original(reimport, element),
                                          (GDestroyNotify)sp_placement_free);
        settle_id(reimport, object);
    }
    for (guint i = 0; i < level->objects->len; i++) {
        SpDraftObject *stub = level->objects->pdata[i];
        if (stub->whole == NULL)
            continue;
        SpPlacement *original = sp_placement_copy(stub->whole);
        Object object = { reimport,
                          g_hash_table_lookup(reimport->objects, stub->id),
                          original,
                          sp_catalog_find_type(reimport->around.catalog, original->type),
                          sp_tmx_figure_of(original, reimport->around),
                          stub->whole };
        take_changes(&object, stub);
        sp_placement_free(original);
    }
}
