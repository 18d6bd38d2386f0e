#include "ui/forms/fields/number_range.h"

#include "base/text.h"
#include "model/defs/properties.h"

#include <math.h>

#define WIDEST_SLIDER 1000
#define FEWEST_WHOLE_STEPS 5

/* Built-in properties that allow far more than a game usually wants. */
static const struct {
    const char *name;
    double low, high, step;
} usual_ranges[] = {
    { "jump_height", 0, 200, 1 },       { "run_speed", 0, 8, 0.05 },
    { "run_acceleration", 0, 1, 0.01 }, { "gravity", 0, 1, 0.01 },
    { "max_fall_speed", 0, 16, 0.1 },   { "walk_speed", 0, 4, 0.05 },
    { "path_speed", 0, 6, 0.05 },       { "ledge_grace", 0, 30, 1 },
    { "jump_buffer", 0, 30, 1 },        { "rotation", -180, 180, 1 },
    { "scale_x", 0, 4, 0.05 },          { "scale_y", 0, 4, 0.05 },
    { "range_margin", 0, 640, 8 },
};

bool sp_property_is_number(const SpProperty *property)
{
    return property->type == SP_VALUE_INT || property->type == SP_VALUE_NUMBER;
}

SpNumberRange sp_number_range(const SpProperty *property)
{
    bool built_in = sp_table_find(sp_property_table(), property->name) == property;
    bool whole = property->type == SP_VALUE_INT;
    double span = property->maximum - property->minimum;

    for (guint i = 0; built_in && i < G_N_ELEMENTS(usual_ranges); i++) {
        if (g_str_equal(usual_ranges[i].name, property->name))
            return (SpNumberRange){ true, usual_ranges[i].low, usual_ranges[i].high,
                                    usual_ranges[i].step };
    }
    if (span > 0 && span <= WIDEST_SLIDER && (!whole || span >= FEWEST_WHOLE_STEPS)) {
        double step = whole ? 1 : MAX(pow(10, floor(log10(span)) - 2), 1e-6);

        return (SpNumberRange){ true, property->minimum, property->maximum, step };
    }

    bool coarse = whole || g_strcmp0(property->unit, "pixels") == 0;
    return (SpNumberRange){ .step = coarse ? 1 : 0.1 };
}

bool sp_number_read(const SpProperty *property, const char *text, double *number)
{
    SpValue value;

    if (!text || !sp_value_parse(property, text, &value, NULL))
        return false;
    *number = property->type == SP_VALUE_INT ? (double)value.integer : value.number;
    return true;
}

char *sp_number_snap(const SpProperty *property, double number, double step)
{
    char buffer[SP_NUMBER_TEXT_SIZE];

    /* The second rounding drops the error of the multiplication, and adding zero turns -0 into 0.
     */
    number = round(round(number / step) * step * 1e6) / 1e6 + 0.0;
    return g_strdup(sp_number_format(CLAMP(number, property->minimum, property->maximum), buffer));
}
