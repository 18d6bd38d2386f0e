#include "model/values/board_values.h"

#include "base/words.h"

#include <string.h>

#define SEPARATORS " \t\r\n,"

const char *const sp_heading_names[] = { "e", "ne", "n", "nw", "w", "sw", "s", "se", NULL };
static const char *const key_names[] = { "right", "up", "left", "down", NULL };
static const char *const shape_names[] = { "flat", "left", "right", "round", NULL };

/* Every move of a script's comes this way, so it spares the calls of g_ascii_strcasecmp. */
static inline bool spells(const char *text, const char *small_letters)
{
    for (; *small_letters != '\0'; text++, small_letters++) {
        if ((*text | ('a' - 'A')) != *small_letters)
            return false;
    }
    return *text == '\0';
}

static inline int find_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (spells(name, names[i]))
            return i;
    }
    return -1;
}

bool sp_heading_parse(const char *name, SpHeading *heading)
{
    bool is_long = name[0] != '\0' && name[1] != '\0' && name[2] != '\0';
    int found = is_long ? -1 : find_name(sp_heading_names, name);

    if (found < 0)
        found = 2 * find_name(key_names, name);
    if (found >= 0)
        *heading = (SpHeading)found;
    return found >= 0;
}

bool sp_sides_are_alike(int64_t sides)
{
    for (int side = 1; side < SP_SIDE_COUNT; side++) {
        if (sp_side_value(sides, side) != sp_side_value(sides, 0))
            return false;
    }
    return true;
}

static GStrv split_words(const char *text)
{
    GStrv words = g_strsplit_set(text, SEPARATORS, -1);
    guint kept = 0;

    for (guint i = 0; words[i] != NULL; i++) {
        if (words[i][0] != '\0')
            words[kept++] = words[i];
        else
            g_free(words[i]);
    }
    words[kept] = NULL;
    return words;
}

/* -1 if it is none. */
static int read_side(SpValueType type, const char *word)
{
    if (type == SP_VALUE_SHAPES)
        return find_name(shape_names, word);

    char *end = NULL;
    double number = g_ascii_strtod(word, &end);
    bool fits = *end == '\0' && number >= 0 && number <= SP_MAX_SIDE_VALUE;
    return fits && number == (int)number ? (int)number : -1;
}

static bool parse_sides(SpValueType type, const char *text, int64_t *sides)
{
    g_auto(GStrv) words = split_words(text);
    guint count = g_strv_length(words);

    if (count != 1 && count != SP_SIDE_COUNT)
        return false;
    for (int side = 0; side < SP_SIDE_COUNT; side++) {
        int value = read_side(type, words[count == 1 ? 0 : side]);
        if (value < 0)
            return false;
        *sides = sp_sides_with(*sides, side, value);
    }
    return true;
}

static bool parse_headings(const char *text, int64_t *headings)
{
    g_auto(GStrv) words = split_words(text);

    for (char **word = words; *word != NULL; word++) {
        SpHeading heading = SP_EAST;
        if (sp_heading_parse(*word, &heading))
            *headings |= 1 << heading;
        else if (g_ascii_strcasecmp(*word, "all") == 0)
            *headings = SP_ALL_HEADINGS;
        else
            return false;
    }
    return true;
}

static bool is_within_reach(double distance)
{
    return ABS(distance) <= SP_WATCH_REACH && distance == (int)distance;
}

static bool parse_watch(const char *text, int64_t *cells)
{
    for (SpPoint point; sp_points_next(&text, &point);) {
        if (!is_within_reach(point.x) || !is_within_reach(point.y))
            return false;
        *cells |= 1 << sp_watch_bit((SpSpot){ (int)point.x, (int)point.y });
    }
    return text[strspn(text, " \t\r\n")] == '\0';
}

const char *sp_board_value_parse(SpValueType type, const char *text, int64_t *packed)
{
    bool none = g_ascii_strcasecmp(text, "none") == 0;

    *packed = 0;
    if (type == SP_VALUE_SIDES && !parse_sides(type, text, packed))
        return _("is not one whole number from 0 to 65535, or four for the sides e, n, w and s");
    if (type == SP_VALUE_SHAPES && !parse_sides(type, text, packed))
        return _("is not one of flat, left, right and round, or four for the sides e, n, w and s");
    if (type == SP_VALUE_HEADINGS && !none && !parse_headings(text, packed))
        return _("is not a list of directions; use e, ne, n, nw, w, sw, s and se, or all, or none");
    if (type == SP_VALUE_WATCH && !none && !parse_watch(text, packed))
        return _("is not a list of cells; write each as x,y with whole numbers from -2 to 2");
    return NULL;
}

static void format_sides(SpValueType type, int64_t sides, GString *text)
{
    for (int side = 0; side < (sp_sides_are_alike(sides) ? 1 : SP_SIDE_COUNT); side++) {
        int value = sp_side_value(sides, side);
        if (type == SP_VALUE_SHAPES)
            g_string_append_printf(text, "%s ", shape_names[value]);
        else
            g_string_append_printf(text, "%d ", value);
    }
}

static void format_headings(int64_t headings, GString *text)
{
    if (headings == SP_ALL_HEADINGS) {
        g_string_append(text, "all ");
        return;
    }
    for (int heading = 0; heading < SP_HEADING_COUNT; heading++) {
        if ((headings >> heading & 1) != 0)
            g_string_append_printf(text, "%s ", sp_heading_names[heading]);
    }
}

static void format_watch(int64_t cells, GString *text)
{
    for (int y = -SP_WATCH_REACH; y <= SP_WATCH_REACH; y++) {
        for (int x = -SP_WATCH_REACH; x <= SP_WATCH_REACH; x++) {
            if ((cells >> sp_watch_bit((SpSpot){ x, y }) & 1) != 0)
                g_string_append_printf(text, "%d,%d ", x, y);
        }
    }
}

void sp_board_value_format(SpValueType type, int64_t packed, GString *text)
{
    if (type == SP_VALUE_HEADINGS)
        format_headings(packed, text);
    else if (type == SP_VALUE_WATCH)
        format_watch(packed, text);
    else
        format_sides(type, packed, text);
    if (text->len > 0)
        g_string_truncate(text, text->len - 1);
}
