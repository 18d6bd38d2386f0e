#include "tools/objects/reshape.h"

#include "base/text.h"
#include "document/rounding.h"
#include "scene/look.h"

#include <math.h>

static const SpType *find_type(const SpReshape *reshape)
{
    return sp_catalog_find_type(reshape->around.catalog, reshape->version->type);
}

static SpProperties read_properties(const SpReshape *reshape)
{
    SpProperties properties;
    sp_look_of_placement(reshape->version, reshape->around, &properties);
    return properties;
}

static void set_value(const SpReshape *reshape, const SpProperty *property, SpValue value)
{
    const SpType *type = find_type(reshape);
    g_autofree char *text = NULL;
    if (type == NULL || !sp_value_equal(property->type, value, sp_type_default(type, property)))
        text = sp_value_format(property, value);
    sp_attributes_set(&reshape->version->values, property->name, text);
}

/* A variable that has taken the name means something else, and is left alone. */
static void set_built_in(const SpReshape *reshape, const char *name, SpValue value)
{
    const SpType *type = find_type(reshape);
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    if (type == NULL || sp_type_find_property(type, name) == property)
        set_value(reshape, property, value);
}

SpPose sp_reshape_pose(const SpReshape *reshape)
{
    return sp_pose_of(reshape->version, reshape->layer, reshape->around);
}

static void move_reset(SpPlacement *version, const char *name, double distance)
{
    const char *text = sp_attributes_get(&version->reset->attributes, name);
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    SpValue value;
    if (distance == 0 || text == NULL || !sp_value_parse(property, text, &value, NULL))
        return;
    value.number = sp_round_off(value.number + distance);
    g_autofree char *moved = sp_value_format(property, value);
    SpElement *reset = sp_element_copy(version->reset);
    sp_element_set(reset, name, moved);
    sp_element_unref(version->reset);
    version->reset = reset;
}

void sp_reshape_move_by(const SpReshape *reshape, SpPoint distance)
{
    SpPlacement *version = reshape->version;

    distance = sp_placement_distance(version, reshape->around, distance);
    distance = (SpPoint){ sp_round_off(distance.x), sp_round_off(distance.y) };
    if (distance.x != 0)
        version->position.x = sp_round_off(version->position.x + distance.x);
    if (distance.y != 0)
        version->position.y = sp_round_off(version->position.y + distance.y);
    if (version->reset != NULL) {
        move_reset(version, "x", distance.x);
        move_reset(version, "y", distance.y);
    }
}

void sp_reshape_centre_on(const SpReshape *reshape, SpPoint centre)
{
    SpPoint now = sp_reshape_pose(reshape).centre;
    sp_reshape_move_by(reshape, (SpPoint){ centre.x - now.x, centre.y - now.y });
}

static void set_rotation(const SpReshape *reshape, double degrees)
{
    degrees = sp_round_off(degrees - 360 * floor(degrees / 360));
    set_built_in(reshape, "rotation", (SpValue){ .number = degrees == 360 ? 0 : degrees });
}

static void map_points(const SpReshape *reshape, const SpProperty *property, SpPoint mirror,
                       double degrees)
{
    const char *own = sp_attributes_get(&reshape->version->values, property->name);
    SpValue value = sp_type_default(find_type(reshape), property);
    if (own != NULL && !sp_value_parse(property, own, &value, NULL))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    SpPoint point;
    for (const char *cursor = value.text; sp_points_next(&cursor, &point);) {
        char x[SP_NUMBER_TEXT_SIZE];
        char y[SP_NUMBER_TEXT_SIZE];
        point = sp_point_turned((SpPoint){ point.x * mirror.x, point.y * mirror.y }, degrees);
        g_string_append_printf(text, "%s%s,%s", text->len > 0 ? " " : "",
                               sp_number_format(sp_round_off(point.x), x),
                               sp_number_format(sp_round_off(point.y), y));
    }
    if (text->len > 0)
        set_value(reshape, property, (SpValue){ .text = text->str });
}

/* Paths go along. A single `point` is left alone, since it is as often a speed as a place. */
static void map_paths(const SpReshape *reshape, SpPoint mirror, double degrees)
{
    const SpType *type = find_type(reshape);
    if (type == NULL)
        return;
    const SpProperty *path = sp_table_find(sp_property_table(), "path");
    if (sp_type_find_property(type, "path") == path)
        map_points(reshape, path, mirror, degrees);
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        if (variable->type == SP_VALUE_POINTS)
            map_points(reshape, variable, mirror, degrees);
    }
}

void sp_reshape_flip(const SpReshape *reshape, bool horizontal)
{
    SpProperties properties = read_properties(reshape);
    if (sp_properties_is_piece(&properties, reshape->around.level)) {
        int mirrored = sp_heading_turned(horizontal ? SP_WEST : SP_EAST, -(int)properties.dir);
        set_built_in(reshape, "dir", (SpValue){ .choice = mirrored });
    } else if (horizontal)
        set_built_in(reshape, "flip_x", (SpValue){ .flag = !properties.flip_x });
    else
        set_built_in(reshape, "flip_y", (SpValue){ .flag = !properties.flip_y });
    if (properties.rotation != 0)
        set_rotation(reshape, -properties.rotation);
    map_paths(reshape, horizontal ? (SpPoint){ -1, 1 } : (SpPoint){ 1, -1 }, 0);
}

void sp_reshape_turn(const SpReshape *reshape, double degrees)
{
    SpPose pose = sp_reshape_pose(reshape);
    if (sp_placement_is_piece(reshape->version, reshape->around)) {
        degrees = 90 * round(degrees / 90);
        int dir = sp_heading_turned(read_properties(reshape).dir, -(int)fmod(degrees, 360) / 45);
        set_built_in(reshape, "dir", (SpValue){ .choice = dir });
    } else if (pose.body == SP_BODY_AREA && pose.rotation == 0 && fmod(degrees, 90) == 0) {
        if (fmod(degrees, 180) != 0)
            sp_reshape_resize(reshape, (SpPoint){ pose.size.y, pose.size.x });
    } else if (pose.turns && degrees != 0) {
        set_rotation(reshape, pose.rotation + degrees);
    }
    if (degrees != 0)
        map_paths(reshape, (SpPoint){ 1, 1 }, degrees);
}

/* The position keeps its place in the box, such as the middle of its floor, to a whole pixel. */
static void resize_side(double *start, double *length, double wanted, double scale)
{
    wanted = sp_round_off(scale != 0 ? wanted / fabs(scale) : wanted);
    if (wanted == *length)
        return;
    if (*length != 0)
        *start = round(*start * wanted / *length) + 0.0;
    *length = wanted;
}

void sp_reshape_resize(const SpReshape *reshape, SpPoint size)
{
    SpPose pose = sp_reshape_pose(reshape);
    if (pose.body == SP_BODY_FIXED || (size.x == pose.size.x && size.y == pose.size.y))
        return;
    SpProperties properties = read_properties(reshape);
    SpBox box = properties.box;
    resize_side(&box.left, &box.width, size.x, pose.turns ? properties.scale_x : 1);
    resize_side(&box.top, &box.height, size.y, pose.turns ? properties.scale_y : 1);
    set_built_in(reshape, "box", (SpValue){ .box = box });

    /* What is stood on is a building block, so more of it shows. Anything else is a picture. */
    if (pose.turns && properties.fill == SP_FILL_NONE) {
        SpFill fill = properties.collision != SP_COLLISION_NONE ? SP_FILL_REPEAT : SP_FILL_STRETCH;
        set_built_in(reshape, "fill", (SpValue){ .choice = (int)fill });
    }
}
