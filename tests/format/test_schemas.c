/* schemas/parts/attributes.rng is made from the tables. After changing one, run this program with
 * SP_UPDATE_SCHEMAS=1 to write it again. */
#include "base/files.h"
#include "builtin/builtin.h"
#include "format/helpers.h"
#include "model/fonts/font.h"
#include "model/values/variable.h"

#include <math.h>

#define ANY_TEXT(name, flags)                                                                      \
    {                                                                                              \
        name, SP_VALUE_STRING, "", 0, 0, NULL, NULL, NULL, NULL, flags                             \
    }
#define OWN(rows) ((SpTable){ rows, G_N_ELEMENTS(rows) })
#define NONE ((SpTable){ NULL, 0 })

static const SpProperty root_rows[] = { { "format", SP_VALUE_INT, "1", 1, SP_FORMAT_VERSION },
                                        ANY_TEXT("id", 0) };
static const SpProperty use_rows[] = { ANY_TEXT("tileset", SP_PROPERTY_REQUIRED),
                                       ANY_TEXT("as", SP_PROPERTY_REQUIRED) };
static const SpProperty property_rows[] = { ANY_TEXT("name", SP_PROPERTY_REQUIRED),
                                            ANY_TEXT("type", 0), ANY_TEXT("value", 0) };
static const SpProperty row_rows[] = { { "y", SP_VALUE_INT, "0", 0, SP_MAX_GRID_SIDE - 1,
                                         .flags = SP_PROPERTY_REQUIRED } };
static const SpProperty object_rows[] = {
    ANY_TEXT("id", SP_PROPERTY_REQUIRED),
    ANY_TEXT("type", SP_PROPERTY_REQUIRED),
    { "order", SP_VALUE_INT, "0", -SP_MAX_ORDER, SP_MAX_ORDER },
};

static void append_bound(GString *out, const char *name, double bound)
{
    if (isfinite(bound))
        g_string_append_printf(out, "<param name=\"%s\">%.0f</param>", name, bound);
}

static void append_pattern(GString *out, SpValueType type, const SpProperty *row)
{
    if (type == SP_VALUE_INT || type == SP_VALUE_NUMBER) {
        g_string_append_printf(out, "<data type=\"%s\">",
                               type == SP_VALUE_INT ? "integer" : "double");
        append_bound(out, "minInclusive", floor(row->minimum));
        append_bound(out, "maxInclusive", ceil(row->maximum));
        g_string_append(out, "</data>");
    } else if (type == SP_VALUE_ENUM) {
        g_string_append(out, "<choice>");
        for (const char *const *choice = row->choices; *choice != NULL; choice++)
            g_string_append_printf(out, "<value>%s</value>", *choice);
        g_string_append(out, "</choice>");
    } else if (type == SP_VALUE_BOOL || type == SP_VALUE_COLOR || type == SP_VALUE_POINT ||
               type == SP_VALUE_BOX) {
        g_string_append_printf(out, "<ref name=\"%s\"/>", sp_value_type_name(type));
    } else {
        g_string_append(out, "<text/>");
    }
}

/* Without the <interleave>, xmllint's time doubles with each optional attribute that is set. */
static void define(GString *out, const char *name, SpTable table, SpTable more)
{
    bool of_object = table.rows == sp_property_table().rows;
    g_autoptr(GString) known = g_string_new(NULL);

    g_string_append_printf(out, "\n  <define name=\"%s.attributes\"><interleave>\n", name);
    for (guint i = 0; i < table.count + more.count; i++) {
        const SpProperty *row = i < table.count ? &table.rows[i] : &more.rows[i - table.count];
        bool required = (row->flags & SP_PROPERTY_REQUIRED) != 0;
        bool may_be_variable = of_object && sp_variable_name_check(row->name, NULL);

        g_string_append_printf(out, "    %s<attribute name=\"%s\">", required ? "" : "<optional>",
                               row->name);
        append_pattern(out, may_be_variable ? SP_VALUE_STRING : row->type, row);
        g_string_append_printf(out, "</attribute>%s\n", required ? "" : "</optional>");
        g_string_append_printf(known, "      <name>%s</name>\n", row->name);
    }
    g_string_append_printf(out,
                           "    <zeroOrMore><attribute><anyName><except>\n%s"
                           "    </except></anyName></attribute></zeroOrMore>\n"
                           "  </interleave></define>\n",
                           known->str);
}

static char *attribute_patterns(void)
{
    GString *out =
        g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<!-- The attributes of each element. Made from the engine's tables by "
                     "tests/format/test_schemas.c.\n"
                     "     A property whose name a variable may take can hold any text. -->\n"
                     "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\"\n"
                     "    datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">");

    define(out, "game", sp_game_table(), OWN(root_rows));
    define(out, "action", sp_action_table(), NONE);
    define(out, "category", sp_category_table(), NONE);
    define(out, "var", sp_variable_table(), NONE);
    define(out, "object-def", sp_def_table(), OWN(root_rows));
    define(out, "properties", sp_property_table(), NONE);
    define(out, "animations", sp_animations_table(), NONE);
    define(out, "animation", sp_animation_table(), NONE);
    define(out, "frame", sp_frame_table(), NONE);
    define(out, "area", sp_area_table(), NONE);
    define(out, "def.tiles", sp_type_tiles_table(), NONE);
    define(out, "on", sp_handler_table(), NONE);
    define(out, "tileset", sp_tileset_table(), OWN(root_rows));
    define(out, "tile", sp_tile_table(), NONE);
    define(out, "tile.frame", sp_tile_frame_table(), NONE);
    define(out, "terrain-set", sp_terrain_set_table(), NONE);
    define(out, "terrain", sp_terrain_table(), NONE);
    define(out, "terrain-set.tile", sp_terrain_tile_table(), NONE);
    define(out, "font", sp_font_table(), OWN(root_rows));
    define(out, "glyph", sp_font_glyph_table(), NONE);
    define(out, "layout", sp_level_table(), OWN(root_rows));
    for (SpLayerKind kind = SP_LAYER_TILES; kind <= SP_LAYER_GROUP; kind++)
        define(out, sp_layer_kind_name(kind), sp_layer_table(kind), NONE);
    define(out, "property", OWN(property_rows), NONE);
    define(out, "use", OWN(use_rows), NONE);
    define(out, "row", OWN(row_rows), NONE);
    define(out, "object", sp_property_table(), OWN(object_rows));
    g_string_append(out, "</grammar>\n");
    return g_string_free(out, FALSE);
}

TEST(schemas_follow_the_tables)
{
    const char *path = sp_test_source_path("schemas/parts/attributes.rng");
    g_autofree char *expected = attribute_patterns();

    if (g_getenv("SP_UPDATE_SCHEMAS") != NULL)
        g_assert_true(sp_write_file(path, expected, strlen(expected), NULL));
    if (!g_str_equal(text_of(sp_read_file(path, NULL)), expected))
        g_test_fail_printf("%s is out of date; run test-format with SP_UPDATE_SCHEMAS=1", path);
}

TEST(builtin_defs_are_valid_and_canonical)
{
    g_auto(GStrv) paths = sp_builtin_list_defs();

    for (char **path = paths; *path != NULL; path++) {
        const char *text = text_of(sp_builtin_read(*path));
        g_assert_cmpstr(resave(*path, text), ==, text);
        assert_valid("object-def", text);
    }
}

TEST(def_that_sets_every_property_is_valid)
{
    g_autoptr(SpElement) root = sp_element_new("object-def");
    SpElement *defaults = sp_element_add(root, "defaults");
    SpTable table = sp_property_table();

    for (guint i = 0; i < table.count; i++)
        sp_element_set(defaults, table.rows[i].name, table.rows[i].default_text);
    assert_valid("object-def", text_of(sp_xml_write(root)));
}

TEST(variable_may_hide_a_property_of_another_type)
{
    assert_valid("object-def", "<object-def id='a'><var name='gravity' type='string'/><defaults "
                               "gravity='low'/></object-def>");
}

TEST(schemas_refuse_wrong_values)
{
    static const char *const wrong[][2] = {
        { "game", "<game screens='3'/>" },
        { "game", "<game format='2'/>" },
        { "game", "<game><var type='int'/></game>" },
        { "game", "<layout width='1' height='1'/>" },
        { "object-def", "<object-def><defaults out_of_range='vanish'/></object-def>" },
        { "object-def", "<object-def><defaults box='1 2 3'/></object-def>" },
        { "object-def", "<object-def><on>return 1</on></object-def>" },
        { "tileset", "<tileset><tile number='1' collision='soft'/></tileset>" },
        { "layout", "<layout width='wide' height='1'/>" },
        { "layout", "<layout width='1'/>" },
        { "layout", LEVEL("<property value='1'/>") },
        { "layout", LEVEL("<tiles><row>-</row></tiles>") },
        { "layout", LEVEL("<group><image opacity='2'/></group>") },
        { "layout", LEVEL("<objects><object id='a'/></objects>") },
        { "layout", LEVEL("<objects><object id='a' type='b' x='left'/></objects>") },
        { "layout",
          LEVEL("<objects><object id='a' type='b'><reset flip_x='2'/></object></objects>") },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        sp_assert_contains(schema_verdict(wrong[i][0], wrong[i][1]), "fails to validate");
}
