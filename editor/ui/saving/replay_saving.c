#include "ui/saving/replay_saving.h"

#include "base/words.h"
#include "playtest/replays.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompt.h"

#define NAME_ROW _("Replay name")
/* Translators: followed by how much of the game the replay holds, such as "This level". */
#define EXTENT_ROW _("Covers")
#define SAVING "sp-replay-saving"

/* Counted: it passes from the prompt to the worker's callback, and then perhaps to a question. */
typedef struct {
    GWeakRef window;
    SpDocument *document;
    SpStage *stage;
    SpReplay *replay;  /* the one to play, and later the one to store */
    SpReplay *journey; /* that may be chosen instead, or NULL */
    char *name;
    bool is_update;
} Saving;

static void clear_saving(void *data)
{
    Saving *saving = data;

    g_weak_ref_clear(&saving->window);
    sp_document_unref(saving->document);
    sp_stage_unref(saving->stage);
    sp_replay_free(saving->replay);
    sp_replay_free(saving->journey);
    g_free(saving->name);
}

static void release(Saving *saving)
{
    g_rc_box_release_full(saving, clear_saving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, release)

/* NULL, after telling the user, if the level cannot be played. */
static Saving *new_saving(SpWindow *window, SpReplay *replay)
{
    g_autoptr(Saving) saving = g_rc_box_new0(Saving);
    g_autoptr(GError) error = NULL;
    SpProject *project = sp_context_project(sp_window_context(window));

    g_weak_ref_init(&saving->window, window);
    saving->document = sp_document_ref(sp_window_context(window)->document);
    saving->replay = replay;
    saving->stage =
        sp_stage_of_level(project, sp_project_find_level(project, replay->level), &error);
    if (saving->stage != NULL)
        return g_steal_pointer(&saving);
    sp_control_show_error(GTK_WIDGET(window), _("Cannot Save the Replay"), error);
    return NULL;
}

static bool shows_document(SpWindow *window, const Saving *saving)
{
    return window != NULL && sp_window_context(window) != NULL &&
           sp_window_context(window)->document == saving->document;
}

static void present(void *dialog, Saving *saving)
{
    g_object_set_data_full(dialog, SAVING, g_rc_box_acquire(saving), (GDestroyNotify)release);
    gtk_window_present(dialog);
}

static void store(Saving *saving)
{
    g_autoptr(SpWindow) window = g_weak_ref_get(&saving->window);
    g_autoptr(GError) error = NULL;

    if (!shows_document(window, saving))
        return;
    if (!sp_replays_store(saving->document, saving->name, saving->replay, saving->stage->game,
                          &error)) {
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Save the Replay"), error);
        return;
    }
    g_autofree char *outcome = sp_outcome_describe(saving->replay->outcome);
    g_autofree char *message = g_strdup_printf(_("Stored the replay “%s”, in which the player %s."),
                                               saving->name, outcome);
    sp_window_tell(window, message);
}

static void ask_about_outcome(SpWindow *window, Saving *saving, SpOutcome expected)
{
    expected.on_board = saving->replay->outcome.on_board;
    g_autofree char *before = sp_outcome_describe(expected);
    g_autofree char *now = sp_outcome_describe(saving->replay->outcome);
    g_autofree char *body =
        g_strdup_printf(saving->is_update
                            /* Translators: each %s is an outcome, such as "wins at frame 90". */
                            ? _("As recorded, the replay %s. Played from the start in the game as "
                                "it is now, with the same keys, it %s.")
                            : _("The run in the pane %s. Played from the start in the game as it "
                                "is now, with the same keys, it %s."),
                        before, now);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(window), _("The Replay Ends Differently"), body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "save",
                                     _("_Save This Outcome"), NULL);
    adw_message_dialog_set_default_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response::save", G_CALLBACK(store), saving);
    present(dialog, saving);
}

static void on_played(const SpReplay *replay, SpReplay *take, void *data)
{
    g_autoptr(Saving) saving = data;
    g_autoptr(SpWindow) window = g_weak_ref_get(&saving->window);

    saving->replay = take;
    if (window != NULL)
        sp_window_show_busy(window, NULL);
    if (!shows_document(window, saving))
        return;
    if (take->failure != NULL)
        sp_control_show_error(GTK_WIDGET(window), _("The Replay Stops With an Error"),
                              take->failure);
    else if (sp_replay_judge(replay, take, NULL))
        store(saving);
    else
        ask_about_outcome(window, saving, replay->outcome);
}

static void play(SpWindow *window, Saving *saving)
{
    sp_window_show_busy(window, _("Playing the replay"));
    sp_replay_play_in_background(g_steal_pointer(&saving->replay),
                                 sp_document_project(saving->document), NULL, on_played,
                                 g_rc_box_acquire(saving));
}

/* Refuses a taken name once. */
static bool accept_name(SpPrompt *prompt, void *data, GError **error)
{
    Saving *saving = data;
    g_autofree char *refused = g_steal_pointer(&saving->name);

    saving->name = sp_prompt_text(prompt, NAME_ROW);
    if (!sp_replays_check_name(saving->document, saving->name, error))
        return false;
    if (sp_replays_find(sp_document_project(saving->document), saving->name) != NULL &&
        g_strcmp0(refused, saving->name) != 0)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "there is already a replay named “%s”. Confirm again to replace it.",
                       saving->name);
    if (saving->journey != NULL && sp_prompt_choice(prompt, EXTENT_ROW) == 1) {
        sp_replay_free(saving->replay);
        saving->replay = g_steal_pointer(&saving->journey);
    }
    play(SP_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(prompt))), saving);
    return true;
}

void sp_replay_saving_ask(SpWindow *window, SpReplay *replay, SpReplay *journey, const char *name)
{
    g_autoptr(SpReplay) longer = journey;
    g_autoptr(Saving) saving = new_saving(window, replay);
    if (saving == NULL)
        return;
    saving->journey = g_steal_pointer(&longer);

    g_autofree char *outcome = sp_outcome_describe(replay->outcome);
    g_autofree char *help = g_strdup_printf(
        /* Translators: %s is an outcome, such as "wins at frame 90". */
        _("This run %s. It is played again after every edit, and Problems says when it no longer "
          "ends that way."),
        outcome);
    SpPrompt *prompt =
        sp_prompt_new(GTK_WINDOW(window), _("Save Replay"), _("Save"), help, accept_name, saving);

    sp_prompt_add_text(prompt, NAME_ROW, name);
    if (journey != NULL) {
        g_autofree char *all = g_strdup_printf(_("All since “%s”"), journey->level);
        sp_prompt_add_choice(prompt, EXTENT_ROW, (const char *[]){ _("This level"), all, NULL }, 0);
    }
    present(prompt, saving);
}

void sp_replay_saving_update(SpWindow *window, SpReplay *replay, const char *name)
{
    g_autoptr(Saving) saving = new_saving(window, replay);

    if (saving == NULL)
        return;
    saving->name = g_strdup(name);
    saving->is_update = true;
    play(window, saving);
}
