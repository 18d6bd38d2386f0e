/* Goes round the real window as Tab and Shift+Tab do, on every page of the files that it is given.
 * Usage: focus-walk PROJECT FILE...   Prints a line for each round, and one for each fault. */
#include "ui/code/code_view.h"
#include "ui/window/window.h"

#define MOST_STOPS 1000

static void note_painted(bool *painted)
{
    *painted = true;
}

/* The order of the stops comes from the layout. */
static void wait_for_frame(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    bool painted = false;
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_painted), &painted);

    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

static void report(const char *fault, GtkWidget *widget)
{
    printf("fault: %s:", fault);
    for (; widget != NULL; widget = gtk_widget_get_parent(widget))
        printf(" %s", G_OBJECT_TYPE_NAME(widget));
    printf("\n");
}

static bool swallows_tab(GtkWidget *widget)
{
    return GTK_IS_TEXT_VIEW(widget) && gtk_text_view_get_editable(GTK_TEXT_VIEW(widget)) &&
           gtk_text_view_get_accepts_tab(GTK_TEXT_VIEW(widget)) &&
           gtk_widget_get_ancestor(widget, SP_TYPE_CODE_VIEW) == NULL;
}

/* A control with several parts, such as a pad, may keep the focus for a few presses. */
static guint go_round(GtkWindow *window, GtkDirectionType direction)
{
    GtkWidget *first = NULL;

    gtk_window_set_focus(window, NULL);
    for (guint stops = 0; stops < MOST_STOPS; stops++) {
        g_signal_emit_by_name(window, "move-focus", direction);
        GtkWidget *focus = gtk_window_get_focus(window);

        if (focus == NULL)
            continue;
        if (focus == first)
            return stops;
        if (first == NULL)
            first = focus;
        if (swallows_tab(focus))
            report("Tab types here", focus);
    }
    report("a trap", gtk_window_get_focus(window));
    return 0;
}

static void walk(GtkWindow *window, const char *file, const char *page)
{
    wait_for_frame(GTK_WIDGET(window));
    guint forward = go_round(window, GTK_DIR_TAB_FORWARD);
    guint backward = go_round(window, GTK_DIR_TAB_BACKWARD);

    printf("round: %s %s %u %u\n", file, page, forward, backward);
}

static void list_stacks(GtkWidget *widget, GPtrArray *stacks)
{
    if (GTK_IS_STACK_SWITCHER(widget))
        g_ptr_array_add(stacks, gtk_stack_switcher_get_stack(GTK_STACK_SWITCHER(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child))
            list_stacks(child, stacks);
    }
}

/* `walked` holds the stacks whose pages have had their rounds. */
static void walk_pages(GtkWindow *window, const char *file, GHashTable *walked)
{
    g_autoptr(GPtrArray) stacks = g_ptr_array_new();

    walk(window, file, "first");
    list_stacks(GTK_WIDGET(window), stacks);
    for (guint i = 0; i < stacks->len; i++) {
        if (!g_hash_table_add(walked, stacks->pdata[i]))
            continue;
        g_autoptr(GtkSelectionModel) pages = gtk_stack_get_pages(stacks->pdata[i]);

        for (guint j = 1; j < g_list_model_get_n_items(G_LIST_MODEL(pages)); j++) {
            g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(pages), j);
            GtkStackPage *page = GTK_STACK_PAGE(item);

            if (!gtk_stack_page_get_visible(page))
                continue;
            gtk_selection_model_select_item(pages, j, TRUE);
            walk(window, file, gtk_stack_page_get_name(page));
        }
    }
}

static void run_and_walk(GtkWindow *window, const char *action)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
    walk(window, "command", action);
}

int main(int argc, char **argv)
{
    static const char *const commands[] = { "select-all", "problems", "find",  "play",
                                            "pause",      "console",  "events" };
    g_autoptr(SpApplication) application = sp_application_new();
    g_autoptr(GHashTable) walked = g_hash_table_new(NULL, NULL);

    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    SpWindow *editor = sp_window_new(application);
    GtkWindow *window = GTK_WINDOW(editor);

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    gtk_window_present(window);
    walk(window, "welcome", "first");
    g_assert_nonnull(sp_window_open_path(editor, argv[1]));
    for (int i = 2; i < argc; i++) {
        g_assert_true(sp_tabs_open_file(sp_workspace_tabs(sp_window_workspace(editor)), argv[i]));
        walk_pages(window, argv[i], walked);
    }
    g_action_group_activate_action(G_ACTION_GROUP(window), "show-level", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        run_and_walk(window, commands[i]);
    sp_window_drop_project(editor);
    gtk_window_destroy(window);
    return 0;
}
