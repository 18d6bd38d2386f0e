/* Writes the tables of docs/properties.md, and holds the page to them. */
#include "base/text.h"
#include "model/defs/properties.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

#define MARK "<!-- The rest of this page is generated from engine/model/defs/properties.c. -->\n"

static void append_choices(GString *page, const char *const *choices, unsigned mask)
{
    const char *separator = "";

    for (guint i = 0; choices[i] != NULL; i++) {
        if ((mask >> i & 1) != 0) {
            g_string_append_printf(page, "%s`%s`", separator, choices[i]);
            separator = ", ";
        }
    }
}

static void append_values(GString *page, const SpProperty *row)
{
    char low[SP_NUMBER_TEXT_SIZE];
    char high[SP_NUMBER_TEXT_SIZE];

    if (row->choices != NULL)
        append_choices(page, row->choices, G_MAXUINT);
    else
        g_string_append(page, sp_value_type_name(row->type));
    if (row->minimum < row->maximum && isfinite(row->maximum))
        g_string_append_printf(page, ", %s to %s", sp_number_format(row->minimum, low),
                               sp_number_format(row->maximum, high));
    if (row->unit != NULL)
        g_string_append_printf(page, " (%s)", row->unit);
}

static void append_row(GString *page, const SpProperty *row)
{
    bool may_be_hidden = (row->flags & SP_PROPERTY_RESERVED) == 0;

    g_string_append_printf(page, "| `%s`%s | ", row->name, may_be_hidden ? " †" : "");
    append_values(page, row);
    if (row->default_text[0] != '\0')
        g_string_append_printf(page, " | `%s` | %s", row->default_text, row->help);
    else
        g_string_append_printf(page, " | | %s", row->help);
    if (row->movements != 0) {
        g_string_append(page, " Used by ");
        append_choices(page, sp_table_find(sp_property_table(), "movement")->choices,
                       row->movements);
        g_string_append_c(page, '.');
    }
    if ((row->flags & SP_PROPERTY_READ_ONLY) != 0)
        g_string_append(page, " Read-only.");
    g_string_append(page, " |\n");
}

static void append_tables(GString *page)
{
    SpTable table = sp_property_table();

    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];

        if (i == 0 || strcmp(row->group, table.rows[i - 1].group) != 0)
            g_string_append_printf(
                page, "\n### %s\n\n| Property | Values | Default | Meaning |\n|---|---|---|---|\n",
                row->group);
        append_row(page, row);
    }
}

TEST(the_properties_page_is_current)
{
    const char *path = sp_test_source_path("docs/properties.md");
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    const char *mark = strstr(text, MARK);
    g_assert_nonnull(mark);

    g_autoptr(GString) page = g_string_new_len(text, mark - text);
    g_string_append(page, MARK);
    append_tables(page);
    if (g_getenv("SP_REFRESH_DOCS") != NULL)
        g_assert_true(g_file_set_contents(path, page->str, -1, NULL));
    else if (strcmp(page->str, text) != 0)
        g_test_fail_printf("docs/properties.md is stale; refresh it with: "
                           "SP_REFRESH_DOCS=1 build/test/tests/test-model");
}
