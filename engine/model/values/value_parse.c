/* Reads values from text, and explains the ones that it cannot read. */
#include "base/text.h"
#include "base/words.h"
#include "model/element.h"
#include "model/hint.h"
#include "model/values/board_values.h"
#include "model/values/value_scan.h"

#include <math.h>
#include <string.h>

#define LONGEST_QUOTE 60 /* characters of a wrong value that a message repeats */

static bool refuse(const SpProperty *property, const char *text, GError **error, const char *format,
                   ...) G_GNUC_PRINTF(4, 5);

static bool refuse(const SpProperty *property, const char *text, GError **error, const char *format,
                   ...)
{
    if (error == NULL)
        return false;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    glong length = g_utf8_strlen(valid, -1);
    g_autofree char *quote = g_utf8_substring(valid, 0, MIN(length, LONGEST_QUOTE));
    /* Translators: a property, its value, and a reason such as "is neither true nor false". */
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s=\"%s%s\" %s", property->name,
                   g_strdelimit(quote, "\n\r", ' '), length > LONGEST_QUOTE ? "..." : "", reason);
}

/* A value borrows its text, so one with trailing spaces needs a copy that lasts. */
static const char *trimmed(const char *text)
{
    text = sp_scan_spaces(text);
    size_t length = strlen(text);
    if (length == 0 || !g_ascii_isspace(text[length - 1]))
        return text;

    g_autofree char *copy = g_strchomp(g_strdup(text));
    return g_intern_string(copy);
}

static bool read_number(const SpProperty *property, const char *text, double *number,
                        GError **error)
{
    const char *cursor = text;

    if (sp_scan_number(&cursor, number) && sp_scan_is_at_end(cursor))
        return true;
    if (strchr(text, ',') != NULL)
        return refuse(property, text, error,
                      _("has a comma; write a fraction with a point, as in 1.5, and do not "
                        "group thousands"));
    return refuse(property, text, error, _("is not a number; write one such as %s"),
                  property->type == SP_VALUE_INT ? "3" : _("3 or 0.5"));
}

static bool check_range(const SpProperty *property, const char *text, double number, GError **error)
{
    char bound[SP_NUMBER_TEXT_SIZE];

    if (number < property->minimum)
        return refuse(property, text, error, _("is too small; the least is %s"),
                      sp_number_format(property->minimum, bound));
    if (number > property->maximum)
        return refuse(property, text, error, _("is too large; the most is %s"),
                      sp_number_format(property->maximum, bound));
    return true;
}

static bool parse_integer(const SpProperty *property, const char *text, int64_t *integer,
                          GError **error)
{
    /* Digits alone are read exactly, beyond what a double can hold. */
    gint64 exact = 0;
    if (g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &exact, NULL)) {
        *integer = exact;
        return check_range(property, text, (double)exact, error);
    }

    double number = 0;
    if (!read_number(property, text, &number, error) || !check_range(property, text, number, error))
        return false;
    if (fabs(number) >= 0x1p63)
        return refuse(property, text, error, _("has too many digits for a whole number"));
    *integer = (int64_t)number;
    if ((double)*integer != number)
        return refuse(property, text, error, _("is not a whole number; leave out the fraction"));
    return true;
}

static bool parse_flag(const SpProperty *property, const char *text, bool *flag, GError **error)
{
    static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *flag = i % 2 == 1;
            return true;
        }
    }
    return refuse(property, text, error, _("is neither true nor false"));
}

/* Case matters only between choices that differ in nothing else. */
static int find_choice(const char *const *choices, const char *word)
{
    int found = -1;

    for (int i = 0; choices[i] != NULL; i++) {
        if (strcmp(choices[i], word) == 0)
            return i;
        if (found < 0 && g_ascii_strcasecmp(choices[i], word) == 0)
            found = i;
    }
    return found;
}

static bool parse_choice(const SpProperty *property, const char *word, int *choice, GError **error)
{
    SpHeading heading = SP_EAST;

    *choice = find_choice(property->choices, word);
    if (property->choices == sp_heading_names && sp_heading_parse(word, &heading))
        *choice = (int)heading;
    if (*choice >= 0)
        return true;

    SpSuggestion suggestion = { .wanted = word };
    for (int i = 0; property->choices[i] != NULL; i++)
        sp_suggestion_offer(&suggestion, property->choices[i]);
    g_autofree char *hint = sp_hint_text(&suggestion);
    g_autofree char *choices = g_strjoinv(", ", (char **)property->choices);
    return refuse(property, word, error, _("is not one of: %s%s"), choices, hint);
}

static bool parse_flags(const SpProperty *property, const char *text, int64_t *flags,
                        GError **error)
{
    const char *name;
    size_t length;

    *flags = 0;
    if (strcmp(text, "none") == 0 && find_choice(property->choices, text) < 0)
        return true;
    while (sp_names_next(&text, &name, &length)) {
        g_autofree char *word = g_strndup(name, length);
        int choice = 0;

        if (!parse_choice(property, word, &choice, error))
            return false;
        *flags |= (int64_t)((uint64_t)1 << choice);
    }
    return true;
}

static bool parse_color(const SpProperty *property, const char *text, SpColor *color,
                        GError **error)
{
    const char *digits = text[0] == '#' ? text + 1 : text;
    size_t count = strspn(digits, "0123456789abcdefABCDEF");

    if (digits[count] != '\0' || (count != 3 && count != 6 && count != 8))
        return refuse(property, text, error, _("is not a color; write #rgb, #rrggbb or #rrggbbaa"));

    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t digit = (uint32_t)g_ascii_xdigit_value(digits[i]);
        bits = count == 3 ? bits << 8 | digit * 0x11 : bits << 4 | digit;
    }
    *color = count == 8 ? bits << 24 | bits >> 8 : 0xff000000U | bits;
    return true;
}

static bool parse_point(const SpProperty *property, const char *text, SpPoint *point,
                        GError **error)
{
    const char *cursor = text;

    if (sp_points_next(&cursor, point) && sp_scan_is_at_end(cursor))
        return true;
    return refuse(property, text, error,
                  _("is not a point; write x,y with numbers of at most a billion, as in 16,-8"));
}

static bool check_points(const SpProperty *property, const char *text, GError **error)
{
    const char *cursor = text;
    SpPoint point;

    while (!sp_scan_is_at_end(cursor)) {
        if (!sp_points_next(&cursor, &point))
            return refuse(property, text, error,
                          _("is not a list of points; write each as x,y with numbers of at most "
                            "a billion, as in 0,0 64,-16"));
    }
    return true;
}

static bool parse_box(const SpProperty *property, const char *text, SpBox *box, GError **error)
{
    const char *cursor = text;
    double numbers[4];

    if (!sp_scan_coordinates(&cursor, numbers, 4) || !sp_scan_is_at_end(cursor))
        return refuse(property, text, error,
                      _("is not a box; write left, top, width and height with numbers of at most "
                        "a billion, as in -8 -16 16 16"));
    if (numbers[2] < 0 || numbers[3] < 0)
        return refuse(property, text, error, _("has a negative width or height; the least is 0"));
    *box = (SpBox){ numbers[0], numbers[1], numbers[2], numbers[3] };
    return true;
}

static bool check_characters(const SpProperty *property, const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s is not UTF-8 text", property->name);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (!sp_xml_can_hold(character))
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "%s has the character U+%04X, which XML cannot hold; remove it",
                           property->name, character);
    }
    return true;
}

static bool check_tile(const SpProperty *property, const char *text, GError **error)
{
    size_t length;
    guint number;

    if (text[0] == '\0' || sp_tile_name_split(text, &length, &number))
        return check_characters(property, text, error);
    return refuse(property, text, error,
                  _("is not a tile; write a tileset and a tile's number, as in \"moss 3002\""));
}

static bool parse_board_value(const SpProperty *property, const char *text, int64_t *packed,
                              GError **error)
{
    const char *fault = sp_board_value_parse(property->type, text, packed);
    return fault == NULL || refuse(property, text, error, "%s", fault);
}

static const char *empty_if_none(const char *text)
{
    return strcmp(text, "none") == 0 ? "" : text;
}

/* Windows writes paths with backslashes. */
static const char *with_slashes(const char *path)
{
    if (strchr(path, '\\') == NULL)
        return path;

    g_autofree char *copy = g_strdelimit(g_strdup(path), "\\", '/');
    return g_intern_string(copy);
}

static bool parse_trimmed(const SpProperty *property, const char *text, SpValue *value,
                          GError **error)
{
    switch (property->type) {
    case SP_VALUE_INT:
        return parse_integer(property, text, &value->integer, error);
    case SP_VALUE_NUMBER:
        return read_number(property, text, &value->number, error) &&
               check_range(property, text, value->number, error);
    case SP_VALUE_BOOL:
        return parse_flag(property, text, &value->flag, error);
    case SP_VALUE_ENUM:
        return parse_choice(property, text, &value->choice, error);
    case SP_VALUE_FLAGS:
        return parse_flags(property, text, &value->integer, error);
    case SP_VALUE_COLOR:
        return parse_color(property, text, &value->color, error);
    case SP_VALUE_POINT:
        return parse_point(property, text, &value->point, error);
    case SP_VALUE_BOX:
        return parse_box(property, text, &value->box, error);
    case SP_VALUE_POINTS:
        value->text = text;
        return check_points(property, text, error);
    case SP_VALUE_TILE:
        value->text = text;
        return check_tile(property, text, error);
    case SP_VALUE_OBJECT:
        value->reference.id = empty_if_none(text);
        return check_characters(property, text, error);
    case SP_VALUE_FILE:
        value->text = with_slashes(text);
        return check_characters(property, text, error);
    case SP_VALUE_NAMES:
        value->text = empty_if_none(text);
        return check_characters(property, text, error);
    case SP_VALUE_SIDES:
    case SP_VALUE_SHAPES:
    case SP_VALUE_HEADINGS:
    case SP_VALUE_WATCH:
        return parse_board_value(property, text, &value->integer, error);
    default:
        value->text = text;
        return check_characters(property, text, error);
    }
}

bool sp_value_parse(const SpProperty *property, const char *text, SpValue *value, GError **error)
{
    bool keeps_spaces = property->type == SP_VALUE_STRING || property->type == SP_VALUE_TEXT;
    SpValue parsed = sp_value_empty(property->type);

    if (!parse_trimmed(property, keeps_spaces ? text : trimmed(text), &parsed, error))
        return false;
    *value = parsed;
    return true;
}
