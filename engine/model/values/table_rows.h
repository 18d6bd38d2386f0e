/* Shorthands for writing the rows of a table. The file that uses them defines SP_RECORD as the
 * struct that the rows describe. */
#pragma once

#include "model/values/value.h"

#include <math.h>

/* A row named after its field: SP_ROW(loop, BOOL, "true", .help = "..."). */
#define SP_ROW(field, kind, text, ...) SP_NAMED_ROW(#field, field, kind, text, __VA_ARGS__)
#define SP_NAMED_ROW(row_name, field, kind, text, ...)                                             \
    {                                                                                              \
        .name = (row_name), .type = SP_VALUE_##kind, .default_text = (text),                       \
        .offset = offsetof(SP_RECORD, field), __VA_ARGS__                                          \
    }

/* Every row of numbers gives its range. */
#define SP_RANGE(low, high) .minimum = (low), .maximum = (high)
#define SP_CHOICES(...) .choices = ((const char *const[]){ __VA_ARGS__, NULL })

#define SP_TABLE_OF(rows) ((SpTable){ rows, G_N_ELEMENTS(rows) })
