#include "model/values/value.h"

#include "base/text.h"
#include "model/values/board_values.h"

#include <string.h>

const char *sp_value_type_name(SpValueType type)
{
    static const char *const names[] = {
        "int",       "number", "bool",   "string", "text",   "enum",       "flags", "color",
        "point",     "points", "object", "type",   "level",  "file",       "box",   "names",
        "animation", "tile",   "font",   "sides",  "shapes", "directions", "cells",
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(names) == SP_VALUE_WATCH + 1);
    return names[type];
}

bool sp_value_type_holds_text(SpValueType type)
{
    switch (type) {
    case SP_VALUE_STRING:
    case SP_VALUE_TEXT:
    case SP_VALUE_POINTS:
    case SP_VALUE_TYPE:
    case SP_VALUE_LEVEL:
    case SP_VALUE_FILE:
    case SP_VALUE_NAMES:
    case SP_VALUE_ANIMATION:
    case SP_VALUE_TILE:
    case SP_VALUE_FONT:
        return true;
    default:
        return false;
    }
}

size_t sp_value_size(SpValueType type)
{
    switch (type) {
    case SP_VALUE_INT:
    case SP_VALUE_FLAGS:
    case SP_VALUE_SIDES:
    case SP_VALUE_SHAPES:
    case SP_VALUE_HEADINGS:
    case SP_VALUE_WATCH:
        return sizeof(int64_t);
    case SP_VALUE_NUMBER:
        return sizeof(double);
    case SP_VALUE_BOOL:
        return sizeof(bool);
    case SP_VALUE_ENUM:
        return sizeof(int);
    case SP_VALUE_COLOR:
        return sizeof(SpColor);
    case SP_VALUE_POINT:
        return sizeof(SpPoint);
    case SP_VALUE_BOX:
        return sizeof(SpBox);
    case SP_VALUE_OBJECT:
        return sizeof(SpReference);
    default:
        return sizeof(const char *);
    }
}

SpValue sp_value_empty(SpValueType type)
{
    SpValue value = { .box = { 0, 0, 0, 0 } }; /* the largest member, so that no byte is unset */

    if (sp_value_type_holds_text(type))
        value.text = "";
    else if (type == SP_VALUE_OBJECT)
        value.reference.id = "";
    else if (type == SP_VALUE_COLOR)
        value.color = SP_WHITE;
    return value;
}

static bool points_equal(const char *a, const char *b)
{
    while (true) {
        SpPoint from_a;
        SpPoint from_b;
        bool more_a = sp_points_next(&a, &from_a);
        bool more_b = sp_points_next(&b, &from_b);

        if (!more_a || !more_b)
            return more_a == more_b;
        if (from_a.x != from_b.x || from_a.y != from_b.y)
            return false;
    }
}

static bool names_equal(const char *a, const char *b)
{
    while (true) {
        const char *name_a;
        const char *name_b;
        size_t length_a;
        size_t length_b;
        bool more_a = sp_names_next(&a, &name_a, &length_a);
        bool more_b = sp_names_next(&b, &name_b, &length_b);

        if (!more_a || !more_b)
            return more_a == more_b;
        if (length_a != length_b || memcmp(name_a, name_b, length_a) != 0)
            return false;
    }
}

bool sp_value_equal(SpValueType type, SpValue a, SpValue b)
{
    switch (type) {
    case SP_VALUE_INT:
    case SP_VALUE_FLAGS:
    case SP_VALUE_SIDES:
    case SP_VALUE_SHAPES:
    case SP_VALUE_HEADINGS:
    case SP_VALUE_WATCH:
        return a.integer == b.integer;
    case SP_VALUE_NUMBER:
        return a.number == b.number;
    case SP_VALUE_BOOL:
        return a.flag == b.flag;
    case SP_VALUE_ENUM:
        return a.choice == b.choice;
    case SP_VALUE_COLOR:
        return a.color == b.color;
    case SP_VALUE_POINT:
        return a.point.x == b.point.x && a.point.y == b.point.y;
    case SP_VALUE_BOX:
        return a.box.left == b.box.left && a.box.top == b.box.top && a.box.width == b.box.width &&
               a.box.height == b.box.height;
    case SP_VALUE_OBJECT:
        return sp_handle_equal(a.reference.handle, b.reference.handle) &&
               strcmp(a.reference.id, b.reference.id) == 0;
    case SP_VALUE_POINTS:
        return a.text == b.text || points_equal(a.text, b.text);
    case SP_VALUE_NAMES:
    case SP_VALUE_TILE:
        return a.text == b.text || names_equal(a.text, b.text);
    default:
        return a.text == b.text || strcmp(a.text, b.text) == 0;
    }
}

static void start_word(GString *list)
{
    if (list->len > 0)
        g_string_append_c(list, ' ');
}

static void append_number(GString *list, double number)
{
    char buffer[SP_NUMBER_TEXT_SIZE];

    start_word(list);
    g_string_append(list, sp_number_format(number, buffer));
}

static void append_point(GString *list, SpPoint point)
{
    char buffer[SP_NUMBER_TEXT_SIZE];

    append_number(list, point.x);
    g_string_append_printf(list, ",%s", sp_number_format(point.y, buffer));
}

static void append_points(GString *list, const char *points)
{
    SpPoint point;

    while (sp_points_next(&points, &point))
        append_point(list, point);
}

static void append_names(GString *list, const char *names)
{
    const char *name;
    size_t length;

    while (sp_names_next(&names, &name, &length)) {
        start_word(list);
        g_string_append_len(list, name, (gssize)length);
    }
}

static void append_flags(GString *list, const char *const *choices, uint64_t flags)
{
    for (guint i = 0; choices[i] != NULL; i++) {
        if ((flags >> i & 1) != 0)
            append_names(list, choices[i]);
    }
}

char *sp_value_format(const SpProperty *property, SpValue value)
{
    GString *text = g_string_new(NULL);

    switch (property->type) {
    case SP_VALUE_INT:
        g_string_printf(text, "%" G_GINT64_FORMAT, value.integer);
        break;
    case SP_VALUE_NUMBER:
        append_number(text, value.number);
        break;
    case SP_VALUE_BOOL:
        g_string_append(text, value.flag ? "true" : "false");
        break;
    case SP_VALUE_ENUM:
        g_string_append(text, property->choices[value.choice]);
        break;
    case SP_VALUE_FLAGS:
        append_flags(text, property->choices, (uint64_t)value.integer);
        break;
    case SP_VALUE_COLOR:
        g_string_printf(text, "#%06x", value.color & 0xffffffU);
        if (value.color >> 24 != 0xff)
            g_string_append_printf(text, "%02x", value.color >> 24);
        break;
    case SP_VALUE_POINT:
        append_point(text, value.point);
        break;
    case SP_VALUE_POINTS:
        append_points(text, value.text);
        break;
    case SP_VALUE_BOX:
        append_number(text, value.box.left);
        append_number(text, value.box.top);
        append_number(text, value.box.width);
        append_number(text, value.box.height);
        break;
    case SP_VALUE_OBJECT:
        g_string_append(text, value.reference.id);
        break;
    case SP_VALUE_NAMES:
    case SP_VALUE_TILE:
        append_names(text, value.text);
        break;
    case SP_VALUE_SIDES:
    case SP_VALUE_SHAPES:
    case SP_VALUE_HEADINGS:
    case SP_VALUE_WATCH:
        sp_board_value_format(property->type, value.integer, text);
        break;
    default:
        g_string_append(text, value.text);
        break;
    }
    return g_string_free(text, FALSE);
}
