/* Solving the turn level in the current tab, in the background. */
#include "base/words.h"
#include "playtest/replays.h"
#include "solver/solver.h"
#include "ui/commands/commands.h"
#include "ui/widgets/controls.h"

/* Kept on the workspace while the search runs. Taking it off cancels the search. */
#define SOLVING "sp-solving"

typedef struct {
    SpWindow *window;
    SpWorkspace *workspace;
    SpDocument *document;
    SpFile *level;
    GCancellable *cancellable;
} Solving;

static Solving *solving_of(SpWindow *window)
{
    SpWorkspace *workspace = sp_window_workspace(window);

    return workspace != NULL ? g_object_get_data(G_OBJECT(workspace), SOLVING) : NULL;
}

/* Frees `solving`. */
static void stop(Solving *solving)
{
    sp_window_show_busy(solving->window, NULL);
    g_object_set_data(G_OBJECT(solving->workspace), SOLVING, NULL);
}

static bool makes_stale(const SpChange *change, const SpFile *level)
{
    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FINISHING)
        return false;
    return change->file == level || sp_change_stales_catalog(change);
}

static void follow_edit(const SpChange *change, void *data)
{
    Solving *solving = data;
    SpWindow *window = solving->window;

    if (!makes_stale(change, solving->level))
        return;
    stop(solving);
    sp_commands_update(window);
    sp_window_tell(window, _("Stopped solving, since the level has changed."));
}

static void free_solving(void *data)
{
    Solving *solving = data;

    g_signal_handlers_disconnect_by_data(solving->workspace, solving);
    g_cancellable_cancel(solving->cancellable);
    g_object_unref(solving->cancellable);
    sp_document_unwatch(solving->document, follow_edit, solving);
    sp_document_unref(solving->document);
    g_free(solving);
}

static bool button_is_down(SpWindow *window)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(window)));
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkModifierType state = 0;

    if (seat != NULL)
        gdk_surface_get_device_position(surface, gdk_seat_get_pointer(seat), NULL, NULL, &state);
    return (state & GDK_BUTTON1_MASK) != 0;
}

static void show_progress(const SpSolveProgress *progress, void *data)
{
    const Solving *solving = data;
    g_autofree char *effort = sp_solve_progress_describe_states(progress);

    /* A new text lays the window out, which would lose the click. */
    if (!button_is_down(solving->window))
        sp_window_show_busy(solving->window, effort);
}

static void tell_answer(SpWindow *window, const SpSolution *solution)
{
    g_autofree char *verdict = sp_solution_verdict(solution);
    g_autofree char *remarks = g_strchomp(sp_solution_remarks(solution));
    g_autofree char *message =
        g_strjoin(" ", verdict, remarks[0] != '\0' ? _("See the Console.") : NULL, NULL);

    sp_workspace_print(sp_window_workspace(window), verdict);
    if (remarks[0] != '\0')
        sp_workspace_print(sp_window_workspace(window), remarks);

    AdwToast *toast = sp_window_tell(window, message);
    if (solution->replay != NULL) {
        adw_toast_set_button_label(toast, _("Save as Replay"));
        adw_toast_set_action_name(toast, "win.save-replay");
    }
}

static void finish(const SpSolution *solution, const GError *error, void *data)
{
    Solving *solving = data;
    SpWindow *window = solving->window;

    stop(solving);
    if (solution != NULL && solution->replay != NULL) {
        sp_playtest_open_replay(sp_window_context(window)->playtest, solution->replay,
                                solution->replay->outcome.frame);
    }
    sp_commands_update(window);
    if (solution != NULL)
        tell_answer(window, solution);
    else
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Solve the Level"), error);
}

static void start(SpWindow *window)
{
    SpContext *context = sp_window_context(window);
    SpFile *level = sp_level_view_file(sp_window_level_view(window));
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(context->document);
    g_autoptr(SpStage) stage = sp_stage_of_level(sp_context_project(context), level, &error);
    if (stage == NULL) {
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Solve the Level"), error);
        return;
    }

    Solving *solving = g_new(Solving, 1);
    *solving = (Solving){ window, sp_window_workspace(window), sp_document_ref(context->document),
                          level, g_cancellable_new() };
    g_object_set_data_full(G_OBJECT(solving->workspace), SOLVING, solving, free_solving);
    g_signal_connect_swapped(solving->workspace, "unrealize", G_CALLBACK(stop), solving);
    sp_document_watch(solving->document, follow_edit, solving);

    SpSolveOptions options = { .cancellable = solving->cancellable,
                               .progress = show_progress,
                               .data = solving };
    sp_solve_in_background(stage, &options, finish);
}

static void toggle(SpWindow *window, GVariant *unused)
{
    if (solving_of(window) != NULL)
        stop(solving_of(window));
    else
        start(window);
    sp_commands_update(window);
}

static bool can_solve(SpWindow *window)
{
    return solving_of(window) != NULL ||
           (sp_window_has_level(window) &&
            sp_level_view_file(sp_window_level_view(window))->level->settings.mode ==
                SP_MODE_TURNS);
}

static GVariant *is_solving(SpWindow *window)
{
    return g_variant_new_boolean(solving_of(window) != NULL);
}

static const SpCommand commands[] = {
    { "solve", N_("Solve the level, or stop solving"), "<Control><Shift>F5", toggle, can_solve,
      .state = is_solving },
};

const SpCommandGroup sp_solve_commands = { N_("Puzzles"), commands, G_N_ELEMENTS(commands) };
