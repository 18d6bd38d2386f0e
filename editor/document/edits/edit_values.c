/* Edits of what placements hold: their positions, values and reset states. */
#include "document/edits/edit_class.h"
#include "document/rounding.h"

#include <string.h>

typedef struct {
    SpEdit edit;
    guint count;
    SpPlacement **placements;
    SpPoint *positions;
    SpAttributes *values; /* NULL unless they are edited */
    SpElement **resets;   /* likewise */
} ValuesEdit;

static SpChange swap_values(SpEdit *edit, SpProject *project)
{
    ValuesEdit *stored = (ValuesEdit *)edit;
    for (guint i = 0; i < stored->count; i++) {
        SpPlacement *placement = stored->placements[i];
        SP_SWAP(SpPoint, stored->positions[i], placement->position);
        if (stored->values != NULL)
            SP_SWAP(SpAttributes, stored->values[i], placement->values);
        if (stored->resets != NULL)
            SP_SWAP(SpElement *, stored->resets[i], placement->reset);
    }
    return (SpChange){ .kind = SP_CHANGE_PLACEMENTS };
}

static void clear_values(SpEdit *edit)
{
    ValuesEdit *stored = (ValuesEdit *)edit;
    for (guint i = 0; i < stored->count; i++) {
        if (stored->values != NULL)
            sp_attributes_clear(&stored->values[i]);
        if (stored->resets != NULL)
            g_clear_pointer(&stored->resets[i], sp_element_unref);
    }
    g_free(stored->placements);
    g_free(stored->positions);
    g_free(stored->values);
    g_free(stored->resets);
}

static bool absorb_values(SpEdit *edit, SpEdit *later)
{
    const ValuesEdit *first = (ValuesEdit *)edit;
    const ValuesEdit *second = (ValuesEdit *)later;
    return first->count == second->count && (first->values != NULL || second->values == NULL) &&
           (first->resets != NULL || second->resets == NULL) &&
           memcmp(first->placements, second->placements, first->count * sizeof(void *)) == 0;
}

static bool resets_equal(const SpElement *a, const SpElement *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    return sp_attributes_equal(&a->attributes, &b->attributes);
}

static bool values_are_void(const SpEdit *edit)
{
    const ValuesEdit *stored = (const ValuesEdit *)edit;
    for (guint i = 0; i < stored->count; i++) {
        const SpPlacement *placement = stored->placements[i];
        if (stored->positions[i].x != placement->position.x ||
            stored->positions[i].y != placement->position.y)
            return false;
        if (stored->values != NULL && !sp_attributes_equal(&stored->values[i], &placement->values))
            return false;
        if (stored->resets != NULL && !resets_equal(stored->resets[i], placement->reset))
            return false;
    }
    return true;
}

static const SpEditClass values_class = { swap_values, clear_values, absorb_values,
                                          values_are_void };

/* Starts out storing the positions that the placements have. */
static ValuesEdit *values_edit_new(SpFile *file, const GPtrArray *placements)
{
    ValuesEdit *edit = sp_edit_new(&values_class, sizeof *edit, file);
    edit->count = placements->len;
    edit->placements = g_memdup2(placements->pdata, placements->len * sizeof(void *));
    edit->positions = g_new(SpPoint, placements->len);
    for (guint i = 0; i < placements->len; i++)
        edit->positions[i] = ((const SpPlacement *)placements->pdata[i])->position;
    return edit;
}

static double add_distance(double origin, double distance)
{
    return distance != 0 ? sp_round_off(origin + distance) : origin;
}

SpEdit *sp_edit_move_placements(SpFile *file, const GPtrArray *placements, SpPoint distance)
{
    ValuesEdit *edit = values_edit_new(file, placements);
    for (guint i = 0; i < edit->count; i++) {
        edit->positions[i].x = add_distance(edit->positions[i].x, distance.x);
        edit->positions[i].y = add_distance(edit->positions[i].y, distance.y);
    }
    return sp_edit_unless_void(&edit->edit);
}

static void store_coordinate(ValuesEdit *edit, const char *name, const char *text)
{
    SpValue value = { .number = 0 };
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    if (text != NULL && !sp_value_parse(property, text, &value, NULL))
        return;
    for (guint i = 0; i < edit->count; i++) {
        if (g_str_equal(name, "x"))
            edit->positions[i].x = value.number;
        else
            edit->positions[i].y = value.number;
    }
}

static void store_values(ValuesEdit *edit, const char *name, const char *text)
{
    edit->values = g_new(SpAttributes, edit->count);
    for (guint i = 0; i < edit->count; i++) {
        edit->values[i] = sp_attributes_copy(&edit->placements[i]->values);
        sp_attributes_set(&edit->values[i], name, text);
    }
}

static void store_resets(ValuesEdit *edit, const char *name, const char *text)
{
    edit->resets = g_new(SpElement *, edit->count);
    for (guint i = 0; i < edit->count; i++) {
        const SpElement *live = edit->placements[i]->reset;
        SpElement *reset = live != NULL ? sp_element_copy(live) : sp_element_new("reset");
        sp_element_set(reset, name, text);
        if (reset->attributes.count == 0 && reset->children->len == 0)
            g_clear_pointer(&reset, sp_element_unref);
        edit->resets[i] = reset;
    }
}

SpEdit *sp_edit_set_value(SpFile *file, const GPtrArray *placements, SpPlacementState state,
                          const char *name, const char *text)
{
    ValuesEdit *edit = values_edit_new(file, placements);
    if (state == SP_STATE_RESET)
        store_resets(edit, name, text);
    else if (g_str_equal(name, "x") || g_str_equal(name, "y"))
        store_coordinate(edit, name, text);
    else
        store_values(edit, name, text);
    return sp_edit_unless_void(&edit->edit);
}
