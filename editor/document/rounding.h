/* Numbers that were worked out, made fit for a file that people read. */
#pragma once

#include <math.h>

/* To a millionth, or 100.1 - 96 would be written as 4.099999999999994. Never -0. */
static inline double sp_round_off(double number)
{
    return round(number * 1e6) / 1e6 + 0.0;
}
