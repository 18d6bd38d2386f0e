/* Takes the text of a value apart into numbers, points and names, without saying what is wrong. */
#pragma once

#include "model/values/value.h"

/* What follows any white space. */
static inline const char *sp_scan_spaces(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

static inline bool sp_scan_is_at_end(const char *text)
{
    return *sp_scan_spaces(text) == '\0';
}

/* Reads one finite decimal number, and moves the cursor past it. */
bool sp_scan_number(const char **cursor, double *number);

/* The same for coordinates that are parted by spaces, a comma, or both. */
bool sp_scan_coordinates(const char **cursor, double *numbers, int count);
