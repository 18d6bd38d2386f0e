/* Sets every row of the property table through the real controls of a form, for a Def, a placement
 * and a reset state, and then saves. test_property_rows.py gives it a display and a project, and
 * reads the files back. Each line printed is "STATE NAME VALUE". */
#include "format/project_files.h"
#include "ui/forms/fields/pad.h"
#include "ui/forms/form.h"
#include "ui/forms/sources/sources.h"

#include <stdio.h>

typedef bool (*Match)(GtkWidget *widget, const void *data);

static GtkWidget *find_inside(GtkWidget *widget, Match match, const void *data)
{
    if (match(widget, data))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *found = find_inside(child, match, data);
        if (found != NULL)
            return found;
    }
    return NULL;
}

static bool is_row_of(GtkWidget *widget, const void *property)
{
    return SP_IS_FORM_ROW(widget) && sp_form_row_suits(SP_FORM_ROW(widget), property);
}

static bool is_fold(GtkWidget *widget, const void *unused)
{
    return GTK_IS_EXPANDER(widget);
}

static bool is_control(GtkWidget *widget, const void *unused)
{
    return GTK_IS_ENTRY(widget) || GTK_IS_SWITCH(widget) || GTK_IS_DROP_DOWN(widget) ||
           GTK_IS_TEXT_VIEW(widget);
}

static bool is_pad(GtkWidget *widget, const void *unused)
{
    return SP_IS_PAD(widget);
}

/* A text that the property takes, and that differs with `round`, which is 0 to 2. */
static char *sample(const SpProperty *property, int round)
{
    static const char *const categories[] = { "nme", "bullet", "powerup" };

    switch (property->type) {
    case SP_VALUE_INT:
        return g_strdup_printf("%d", 2 + round);
    case SP_VALUE_NUMBER:
        return g_strdup_printf("0.%d5", 6 + round);
    case SP_VALUE_COLOR:
        return g_strdup_printf("#1234%d6", round);
    case SP_VALUE_BOX:
        return g_strdup_printf("1 2 3 %d", 4 + round);
    case SP_VALUE_POINTS:
        return g_strdup_printf("1,2 3,%d", round);
    case SP_VALUE_NAMES:
        return g_strdup(categories[round]);
    case SP_VALUE_ANIMATION:
        return g_strdup_printf("pose%d", round);
    case SP_VALUE_FONT:
        return g_strdup_printf("font%d", round);
    case SP_VALUE_TILE:
        return g_strdup_printf("moss %d", round);
    case SP_VALUE_OBJECT:
        return g_strdup_printf("other%d", round);
    default:
        return g_strdup_printf("out\\build <&\" ]]> %d", round);
    }
}

/* Each round has a button of its own, which every pad has. */
static void click_pad(GtkWidget *pad, int round)
{
    GtkWidget *button = gtk_widget_get_first_child(pad);

    for (int i = 0; i <= round; i++)
        button = gtk_widget_get_next_sibling(button);
    g_signal_emit_by_name(button, "clicked");
}

static void operate(GtkWidget *control, const SpProperty *property, int round)
{
    g_autofree char *text = sample(property, round);

    if (GTK_IS_SWITCH(control)) {
        gtk_switch_set_active(GTK_SWITCH(control), !gtk_switch_get_active(GTK_SWITCH(control)));
    } else if (GTK_IS_DROP_DOWN(control)) {
        guint next = gtk_drop_down_get_selected(GTK_DROP_DOWN(control)) + 1;
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), property->choices[next] ? next : 0);
    } else if (GTK_IS_TEXT_VIEW(control)) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(control)), text, -1);
    } else {
        gtk_editable_set_text(GTK_EDITABLE(control), text);
    }
}

/* A form follows its source when idle. */
static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void walk(SpDocument *document, SpFormSource *source, const char *state, int round)
{
    SpForm *form = sp_form_new(SP_FORM_WIDE);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", form, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", scroller, NULL);
    SpTable table = sp_property_table();

    sp_form_set_source(form, source);
    gtk_window_present(window);
    settle();
    gtk_expander_set_expanded(GTK_EXPANDER(find_inside(GTK_WIDGET(form), is_fold, NULL)), TRUE);
    for (const SpProperty *row = table.rows; row < table.rows + table.count; row++) {
        settle();
        GtkWidget *widget = find_inside(GTK_WIDGET(form), is_row_of, row);
        if (widget == NULL) {
            printf("absent %s %s\n", row->name, state);
            continue;
        }
        g_auto(SpFormValue) before = sp_form_source_get(source, row);
        GtkWidget *pad = find_inside(widget, is_pad, NULL);
        if (pad != NULL)
            click_pad(pad, round);
        else
            operate(find_inside(widget, is_control, NULL), row, round);
        sp_document_finish_input(document);

        g_auto(SpFormValue) after = sp_form_source_get(source, row);
        printf("%s %s %s\n", g_str_equal(before.text, after.text) ? "unchanged" : state, row->name,
               after.text);
    }
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    SpFile *level = NULL;

    adw_init();
    g_autoptr(SpDocument) document = sp_document_open(argv[1], &level, &error);
    g_assert_no_error(error);
    SpProject *project = sp_document_project(document);
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    g_ptr_array_add(placed, sp_level_find(sp_project_load_level(project, level, NULL), "a"));

    SpFile *def = sp_project_find_path(project, "objects/ant.xml");
    walk(document, sp_def_source_new(document, def, "ant"), "def", 0);
    walk(document, sp_placement_source_new(document, level, placed, SP_STATE_PLACED), "placed", 1);
    walk(document, sp_placement_source_new(document, level, placed, SP_STATE_RESET), "reset", 2);
    sp_document_save(document, &error);
    g_assert_no_error(error);
    return 0;
}
