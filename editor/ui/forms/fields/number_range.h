/* How far a number moves when it is dragged. No GTK. */
#pragma once

#include "model/values/value.h"

typedef struct {
    bool bounded;     /* it has a range that a slider can usefully cover */
    double low, high; /* of the slider; typed values may lie beyond */
    double step;      /* dragged values are multiples of this */
} SpNumberRange;

bool sp_property_is_number(const SpProperty *property);
SpNumberRange sp_number_range(const SpProperty *property);

/* False if `text` is NULL or wrong. */
bool sp_number_read(const SpProperty *property, const char *text, double *number);

/* The nearest multiple of `step` that the property takes, as text. */
char *sp_number_snap(const SpProperty *property, double number, double step);
