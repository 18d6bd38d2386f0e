#include "ui/play/outcome_banner.h"

#include "base/words.h"
#include "ui/forms/labels.h"

struct _SpOutcomeBanner {
    GtkBox parent;
    SpPlaytest *playtest;

    /* Where the last error struck, until the run moves on from there. */
    bool failed;
    int64_t failed_frame;
    guint64 failed_version;

    GtkWidget *title, *place, *cause, *hint, *go_to_line, *rewind, *onward;
};

G_DEFINE_FINAL_TYPE(SpOutcomeBanner, sp_outcome_banner, GTK_TYPE_BOX)

typedef struct {
    const char *title, *onward, *hint;
} Words;

static Words words_for(const SpPlaytest *playtest)
{
    const GError *error = sp_playtest_error(playtest);
    const char *onward = sp_playtest_can_go_on(playtest) ? _("Next Level") : _("Play Again");

    bool turns = sp_playtest_takes_turns(playtest);
    const char *once_fixed = turns ? _("Fix it, and the game goes on from the turn before.")
                                   : _("Fix it, and the game goes on from the frame before.");

    switch (sp_playtest_result(playtest)) {
    case SP_RESULT_ERROR:
        return (Words){
            g_error_matches(error, SP_ERROR, SP_ERROR_SCRIPT) ? _("Script Error")
                                                              : _("Cannot Play"),
            _("Play Again"),
            sp_playtest_timeline(playtest) != NULL ? once_fixed
                                                   : _("Fix it, and the game can start."),
        };
    case SP_RESULT_WON:
        return (Words){ _("Level Won"), onward };
    case SP_RESULT_LEFT:
        return (Words){ _("Left for Another Level"), onward,
                        sp_playtest_has_live_values(playtest)
                            ? _("The live values that you set stay behind, unless you keep them.")
                            : NULL };
    case SP_RESULT_LOST:
        return (Words){ _("Level Lost"), _("Try Again"),
                        turns ? _("Backspace undoes a move, and R restarts.") : NULL };
    default:
        return (Words){ _("Ready to Go On"), _("Continue"), _("Your change is in the game.") };
    }
}

static void offer_line(GtkWidget *button, const GError *error)
{
    SpSource source =
        g_error_matches(error, SP_ERROR, SP_ERROR_SCRIPT) ? sp_error_source(error) : SP_NOWHERE;

    gtk_widget_set_visible(button, source.path != NULL);
    if (source.path == NULL)
        return;
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(si)", source.path, source.line);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-line");
}

/* 0 for a level that could not start. */
static guint64 version_of(const SpPlaytest *playtest)
{
    const SpTimeline *timeline = sp_playtest_timeline(playtest);

    return timeline != NULL ? sp_timeline_version(timeline) + 1 : 0;
}

/* Returns whether an edit has cleared the error, and the game still waits where it struck. */
static bool track_error(SpOutcomeBanner *self)
{
    const SpPlaytest *playtest = self->playtest;

    if (playtest != NULL && sp_playtest_error(playtest) != NULL) {
        self->failed = true;
        self->failed_frame = sp_playtest_frame(playtest);
        self->failed_version = version_of(playtest);
        return false;
    }
    self->failed = self->failed && playtest != NULL &&
                   sp_playtest_pace(playtest) == SP_PACE_PAUSED &&
                   sp_playtest_frame(playtest) == self->failed_frame;
    return self->failed && version_of(playtest) != self->failed_version;
}

void sp_outcome_banner_show(SpOutcomeBanner *self, SpPlaytest *playtest)
{
    SpResult result = playtest != NULL ? sp_playtest_result(playtest) : SP_RESULT_PLAYING;

    self->playtest = playtest;
    bool shown = track_error(self) ||
                 (result != SP_RESULT_PLAYING && !sp_playtest_is_showing_turn(playtest) &&
                  !sp_playtest_carries_on(playtest));
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;

    const GError *error = sp_playtest_error(playtest);
    g_autofree char *place = error ? sp_source_describe(sp_error_source(error)) : NULL;
    g_autofree char *cause = error ? g_utf8_make_valid(sp_error_cause(error), -1) : NULL;
    Words words = words_for(playtest);

    gtk_label_set_label(GTK_LABEL(self->title), words.title);
    gtk_button_set_label(GTK_BUTTON(self->onward), words.onward);
    sp_label_show_text(self->hint, words.hint);
    sp_label_show_text(self->place, place);
    sp_label_show_text(self->cause, cause);
    offer_line(self->go_to_line, error);
    gtk_widget_set_visible(self->rewind,
                           result == SP_RESULT_LOST && !sp_playtest_takes_turns(playtest));
    sp_widget_set_style(self->onward, "suggested-action", error == NULL);
    sp_widget_set_style(GTK_WIDGET(self), "won", result == SP_RESULT_WON);
    sp_widget_set_style(GTK_WIDGET(self), "lost", result == SP_RESULT_LOST);
    sp_widget_set_style(GTK_WIDGET(self), "failed", error != NULL);
}

void sp_outcome_banner_go_on(SpOutcomeBanner *self)
{
    if (sp_playtest_can_go_on(self->playtest))
        sp_playtest_go_on(self->playtest);
    else if (sp_playtest_result(self->playtest) == SP_RESULT_PLAYING)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.pause", NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.play-again", NULL);
}

static void sp_outcome_banner_class_init(SpOutcomeBannerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/play/outcome_banner.ui");
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, title);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, place);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, cause);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, hint);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, go_to_line);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, rewind);
    gtk_widget_class_bind_template_child(widget, SpOutcomeBanner, onward);
    gtk_widget_class_bind_template_callback(widget, sp_outcome_banner_go_on);
}

static void sp_outcome_banner_init(SpOutcomeBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
