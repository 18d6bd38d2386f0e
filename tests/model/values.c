#include "model/defs/type.h"
#include "model/game.h"
#include "model/values/table_rows.h"
#include "model/values/variable.h"
#include "support/test.h"

static const char *const colors[] = { "red", "green", "blue", NULL };

static SpProperty row_of(SpValueType type)
{
    return (
        SpProperty){ .name = "v", .type = type, SP_RANGE(-INFINITY, INFINITY), .choices = colors };
}

TEST(values_as_people_write_them_read_and_become_canonical)
{
    static const struct {
        SpValueType type;
        const char *written, *canonical;
    } cases[] = {
        { SP_VALUE_INT, " +12 ", "12" },
        { SP_VALUE_INT, "3.0", "3" },
        { SP_VALUE_INT, "010", "10" },
        { SP_VALUE_INT, "9007199254740993", "9007199254740993" },
        { SP_VALUE_NUMBER, ".50", "0.5" },
        { SP_VALUE_NUMBER, "-0", "0" },
        { SP_VALUE_NUMBER, "1e2", "100" },
        { SP_VALUE_BOOL, "True", "true" },
        { SP_VALUE_BOOL, "no", "false" },
        { SP_VALUE_STRING, " out\\build <&\" ", " out\\build <&\" " },
        { SP_VALUE_TEXT, "one\n\ttwo", "one\n\ttwo" },
        { SP_VALUE_ENUM, "Green ", "green" },
        { SP_VALUE_FLAGS, "blue  red", "red blue" },
        { SP_VALUE_FLAGS, "", "" },
        { SP_VALUE_COLOR, "#F80", "#ff8800" },
        { SP_VALUE_COLOR, "#11223344", "#11223344" },
        { SP_VALUE_COLOR, "#112233ff", "#112233" },
        { SP_VALUE_POINT, "8 16", "8,16" },
        { SP_VALUE_POINT, "-1.5, 2", "-1.5,2" },
        { SP_VALUE_POINTS, "0,0\n 64, -16.0 ", "0,0 64,-16" },
        { SP_VALUE_BOX, "-6, -12, 12, 12", "-6 -12 12 12" },
        { SP_VALUE_OBJECT, "none", "" },
        { SP_VALUE_OBJECT, " k3f ", "k3f" },
        { SP_VALUE_NAMES, "none", "" },
        { SP_VALUE_NAMES, "nme   player ", "nme player" },
        { SP_VALUE_FILE, "images/a b.png ", "images/a b.png" },
        { SP_VALUE_TILE, "moss  3002", "moss 3002" },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SpProperty row = row_of(cases[i].type);
        g_autoptr(GError) error = NULL;
        SpValue value;
        SpValue again;

        sp_value_parse(&row, cases[i].written, &value, &error);
        g_assert_no_error(error);
        g_autofree char *text = sp_value_format(&row, value);
        g_assert_cmpstr(text, ==, cases[i].canonical);
        g_assert_true(sp_value_parse(&row, text, &again, NULL));
        g_assert_true(sp_value_equal(row.type, value, again));
    }
}

TEST(a_wrong_value_is_explained)
{
    static const struct {
        SpValueType type;
        const char *written, *explanation;
    } cases[] = {
        { SP_VALUE_NUMBER, "1,5", "v=\"1,5\" has a comma" },
        { SP_VALUE_NUMBER, "", "not a number" },
        { SP_VALUE_NUMBER, "nan", "not a number" },
        { SP_VALUE_NUMBER, "1e999", "not a number" },
        { SP_VALUE_NUMBER, "0x10", "not a number" },
        { SP_VALUE_NUMBER, "3px", "not a number" },
        { SP_VALUE_INT, "2.5", "not a whole number" },
        { SP_VALUE_INT, "99999999999999999999", "too many digits" },
        { SP_VALUE_BOOL, "maybe", "neither true nor false" },
        { SP_VALUE_ENUM, "gren", "red, green, blue; did you mean \"green\"?" },
        { SP_VALUE_FLAGS, "red bleu", "did you mean \"blue\"?" },
        { SP_VALUE_COLOR, "#12345", "#rrggbb" },
        { SP_VALUE_POINT, "1-2", "not a point" },
        { SP_VALUE_POINT, "1,2,3", "not a point" },
        { SP_VALUE_POINTS, "0,0 5", "not a list of points" },
        { SP_VALUE_BOX, "0 0 16", "not a box" },
        { SP_VALUE_BOX, "0 0 2e9 1", "a billion" },
        { SP_VALUE_BOX, "0 0 -1 1", "negative" },
        { SP_VALUE_TILE, "moss3002", "not a tile" },
        { SP_VALUE_TILE, "moss 99999999", "not a tile" },
        { SP_VALUE_TILE, "mo\bss 3", "U+0008" },
        { SP_VALUE_TEXT, "a\bb", "U+0008" },
        { SP_VALUE_STRING, "\xff", "UTF-8" },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SpProperty row = row_of(cases[i].type);
        g_autoptr(GError) error = NULL;
        SpValue value;

        g_assert_false(sp_value_parse(&row, cases[i].written, &value, &error));
        sp_assert_contains(error->message, cases[i].explanation);
    }
}

TEST(a_color_is_written_with_alpha_last_and_held_with_it_first)
{
    SpProperty row = row_of(SP_VALUE_COLOR);
    SpValue value;

    g_assert_true(sp_value_parse(&row, "#11223344", &value, NULL));
    g_assert_cmphex(value.color, ==, 0x44112233);
}

TEST(a_wrong_value_leaves_its_field_and_the_rest_are_set)
{
    g_auto(SpAttributes) values = { 0 };
    g_autoptr(GError) error = NULL;
    SpProperties properties;

    sp_attributes_set(&values, "vx", "4097");
    sp_attributes_set(&values, "killed", "true");
    sp_attributes_set(&values, "unheard_of", "1");
    sp_attributes_set(&values, "movement", "topdown");
    sp_table_fill_defaults(sp_property_table(), &properties);

    g_assert_false(sp_table_apply(sp_property_table(), &values, &properties, &error));
    sp_assert_contains(error->message, "vx=\"4097\" is too large; the most is 4096");
    g_assert_cmpfloat(properties.vx, ==, 0);
    g_assert_false(properties.killed);
    g_assert_cmpint(properties.movement, ==, SP_MOVEMENT_TOPDOWN);
}

static void check_row(SpTable table, const SpProperty *row)
{
    g_assert_true(sp_table_find(table, row->name) == row);
    g_assert_true(g_str_has_suffix(row->help, "."));
    g_assert_nonnull(row->group);
    if (row->type == SP_VALUE_INT || row->type == SP_VALUE_NUMBER)
        g_assert_cmpfloat(row->minimum, <, row->maximum);
    if (row->default_text[0] != '\0') {
        g_autofree char *text = sp_value_format(row, sp_property_default(row));
        g_assert_cmpstr(text, ==, row->default_text);
    }
}

TEST(every_row_has_its_own_name_help_a_range_and_a_canonical_default)
{
    const SpTable tables[] = {
        sp_property_table(),   sp_game_table(),    sp_action_table(),  sp_category_table(),
        sp_variable_table(),   sp_def_table(),     sp_handler_table(), sp_animations_table(),
        sp_animation_table(),  sp_frame_table(),   sp_area_table(),    sp_type_tiles_table(),
        sp_tile_frame_table(), sp_tileset_table(), sp_tile_table(),
    };

    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (guint row = 0; row < tables[i].count; row++)
            check_row(tables[i], &tables[i].rows[row]);
    }
}

TEST(no_two_properties_share_a_byte)
{
    SpTable table = sp_property_table();
    bool taken[sizeof(SpProperties)] = { false };

    for (guint i = 0; i < table.count; i++) {
        for (size_t byte = 0; byte < sp_value_size(table.rows[i].type); byte++) {
            g_assert_false(taken[table.rows[i].offset + byte]);
            taken[table.rows[i].offset + byte] = true;
        }
    }
}

TEST(a_variable_may_hide_only_what_is_not_reserved)
{
    static const char *const allowed[] = { "anger", "height", "start", "gravity", "text", "a_1" };
    static const char *const refused[] = { "", "Anger", "1a", "a-b", "type", "end", "x", "label" };

    for (size_t i = 0; i < G_N_ELEMENTS(allowed); i++)
        g_assert_true(sp_variable_name_check(allowed[i], NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(sp_variable_name_check(refused[i], NULL));
}

TEST(flips_mirror_an_area_about_the_middle_of_the_box)
{
    SpProperties properties = { .box = { 0, -20, 10, 20 }, .flip_x = true };
    SpBox sword = { 10, -15, 6, 2 };

    g_assert_cmpfloat(sp_properties_mirror(&properties, sword).left, ==, -6);
    g_assert_cmpfloat(sp_properties_mirror(&properties, sword).top, ==, -15);
    properties.flip_y = true;
    g_assert_cmpfloat(sp_properties_mirror(&properties, sword).top, ==, -7);
}
