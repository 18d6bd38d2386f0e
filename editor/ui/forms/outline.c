#include "ui/forms/outline.h"

#include "base/words.h"
#include "model/levels/measure.h"

typedef enum {
    RANK_VARIABLE,
    RANK_MOVEMENT, /* or the rules of a board */
    RANK_ORDINARY,
    RANK_RARE_TURNS, /* first behind the fold, on a board */
    RANK_ADVANCED,
    RANK_COUNT,
} Rank;

typedef struct {
    const SpProperty *row; /* `movement`, or NULL if the source has none */
    SpMovement kind;       /* none, where it is mixed */
} Movement;

#define CELL_ROW(NAME, HELP)                                                                       \
    {                                                                                              \
        .name = (NAME), .type = SP_VALUE_INT, .default_text = "0", .minimum = -SP_MAX_COORDINATE,  \
        .maximum = SP_MAX_COORDINATE, .unit = N_("cells"), .group = N_("General"), .help = (HELP)  \
    }

/* What stands in for x and y, for a piece. */
static const SpProperty cell_rows[] = {
    CELL_ROW("x", N_("Its column, counted from 0 at the left.")),
    CELL_ROW("y", N_("Its row, counted from 0 at the top.")),
};

static bool is_for_boards(SpFormSource *source)
{
    SpFormScope scope = sp_form_source_scope(source);

    if (scope.level)
        return sp_level_is_board(scope.level);
    return scope.type && sp_type_is_for_boards(scope.type);
}

static bool has_flag(SpFormSource *source, const char *name, bool wanted)
{
    const SpProperty *row = sp_table_find(sp_property_table(), name);
    g_auto(SpFormValue) value = sp_form_source_get(source, row);
    SpValue parsed;

    return value.text && sp_value_parse(row, value.text, &parsed, NULL) && parsed.flag == wanted;
}

static void count_in_cells(SpFormSource *source, GPtrArray *properties)
{
    for (guint i = 0, index = 0; i < G_N_ELEMENTS(cell_rows); i++) {
        if (g_ptr_array_find(properties, sp_table_find(sp_property_table(), cell_rows[i].name),
                             &index) &&
            !has_flag(source, "spatial", false) && !has_flag(source, "screen_space", true))
            properties->pdata[index] = (gpointer)&cell_rows[i];
    }
}

static bool is_for_real_time(const SpProperty *property)
{
    static const char *const groups[] = { N_("Movement"), N_("Collision"), N_("Activity"), NULL };
    static const char *const names[] = { "box", "hitpoints", NULL };

    return property == sp_table_find(sp_property_table(), property->name) &&
           (g_strv_contains(groups, property->group) || g_strv_contains(names, property->name));
}

static Movement find_movement(SpFormSource *source, GPtrArray *properties)
{
    const SpProperty *row = sp_table_find(sp_property_table(), "movement");
    SpValue parsed;

    if (!g_ptr_array_find(properties, row, NULL))
        return (Movement){ NULL, SP_MOVEMENT_NONE };

    g_auto(SpFormValue) value = sp_form_source_get(source, row);
    bool known = value.text && sp_value_parse(row, value.text, &parsed, NULL);
    return (Movement){ row, known ? (SpMovement)parsed.choice : SP_MOVEMENT_NONE };
}

/* The movement group stands second whatever the movement, so that choosing one does not move the
 * row from under the pointer. */
static Rank rank_of(const SpProperty *property, Movement movement, bool for_boards)
{
    if (property->flags & SP_PROPERTY_VARIABLE)
        return RANK_VARIABLE;
    if ((property->flags & SP_PROPERTY_TURNS) && !for_boards)
        return RANK_ADVANCED;
    if (property->flags & SP_PROPERTY_TURNS)
        return property->flags & SP_PROPERTY_ADVANCED ? RANK_RARE_TURNS : RANK_MOVEMENT;
    if (for_boards && is_for_real_time(property))
        return RANK_ADVANCED;
    if ((property->flags & SP_PROPERTY_ADVANCED) ||
        (property->movements && !(property->movements & 1U << movement.kind)))
        return RANK_ADVANCED;
    if (movement.row && g_strcmp0(property->group, movement.row->group) == 0)
        return RANK_MOVEMENT;
    return RANK_ORDINARY;
}

static const char *group_of(const SpProperty *property)
{
    if (property->flags & SP_PROPERTY_VARIABLE)
        return g_intern_static_string(N_("Variables"));
    return g_intern_string(property->group ? property->group : "");
}

/* After the last entry of its group, if one stands at `start` or later; else at the end. */
static void insert(GArray *outline, guint start, SpOutlineEntry entry)
{
    guint index = outline->len;

    for (guint i = start; i < outline->len; i++) {
        if (g_array_index(outline, SpOutlineEntry, i).group == entry.group)
            index = i + 1;
    }
    g_array_insert_val(outline, index, entry);
}

GArray *sp_form_outline(SpFormSource *source)
{
    g_autoptr(GPtrArray) properties = sp_form_source_list(source);
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(SpOutlineEntry));
    Movement movement = find_movement(source, properties);
    bool for_boards = is_for_boards(source);

    if (for_boards)
        count_in_cells(source, properties);
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        guint start = outline->len;

        for (guint i = 0; i < properties->len; i++) {
            const SpProperty *property = properties->pdata[i];

            if (rank_of(property, movement, for_boards) == rank)
                insert(outline, start,
                       (SpOutlineEntry){ property, group_of(property), rank >= RANK_RARE_TURNS });
        }
    }
    return outline;
}
