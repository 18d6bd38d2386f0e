#include "model/values/value_scan.h"

#include "model/tiles/grid.h"

#include <math.h>
#include <string.h>

#define EXACT_DIGITS 15 /* that a double always holds */

/* Most numbers are a few digits, which need no strtod. Returns their end, or NULL for any other. */
static const char *scan_digits(const char *text, double *number)
{
    const char *end = text;
    int64_t whole = 0;

    for (; g_ascii_isdigit(*end) && end - text < EXACT_DIGITS; end++)
        whole = whole * 10 + (*end - '0');
    *number = (double)whole;
    return end > text && (*end == '\0' || *end == ' ' || *end == ',') ? end : NULL;
}

bool sp_scan_number(const char **cursor, double *number)
{
    const char *start = sp_scan_spaces(*cursor);
    const char *digits_end = scan_digits(start, number);
    char *end = NULL;

    if (digits_end != NULL) {
        *cursor = digits_end;
        return true;
    }
    *number = g_ascii_strtod(start, &end) + 0.0; /* the sum turns -0 into 0 */
    if (end == start || !isfinite(*number))
        return false;
    for (const char *letter = start; letter < end; letter++) {
        if (g_ascii_tolower(*letter) == 'x')
            return false;
    }
    *cursor = end;
    return true;
}

bool sp_scan_coordinates(const char **cursor, double *numbers, int count)
{
    const char *at = *cursor;

    for (int i = 0; i < count; i++) {
        if (i > 0) {
            const char *next = sp_scan_spaces(at);
            if (*next == ',')
                at = next + 1;
            else if (next == at)
                return false;
        }
        if (!sp_scan_number(&at, &numbers[i]) || fabs(numbers[i]) > SP_MAX_COORDINATE)
            return false;
    }
    if (*at != '\0' && !g_ascii_isspace(*at))
        return false;
    *cursor = at;
    return true;
}

bool sp_points_next(const char **cursor, SpPoint *point)
{
    double numbers[2];

    if (!sp_scan_coordinates(cursor, numbers, 2))
        return false;
    *point = (SpPoint){ numbers[0], numbers[1] };
    return true;
}

bool sp_names_next(const char **cursor, const char **name, size_t *length)
{
    const char *start = sp_scan_spaces(*cursor);
    const char *end = start;

    while (*end != '\0' && !g_ascii_isspace(*end))
        end++;
    *cursor = end;
    *name = start;
    *length = (size_t)(end - start);
    return end > start;
}

bool sp_tile_name_split(const char *text, size_t *tileset_length, guint *number)
{
    const char *digits = text + strlen(text);
    while (digits > text && g_ascii_isdigit(digits[-1]))
        digits--;

    const char *end = digits;
    while (end > text && g_ascii_isspace(end[-1]))
        end--;

    guint64 parsed = 0;
    if (end == digits || end == text ||
        !g_ascii_string_to_unsigned(digits, 10, 0, SP_MAX_TILE_NUMBER, &parsed, NULL))
        return false;
    *tileset_length = (size_t)(end - text);
    *number = (guint)parsed;
    return true;
}
