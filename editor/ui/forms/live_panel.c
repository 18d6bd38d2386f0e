#include "ui/forms/live_panel.h"

#include "base/words.h"
#include "playtest/live_object.h"
#include "ui/forms/labels.h"
#include "ui/forms/sources/sources.h"
#include "ui/play/follow.h"

#define REFRESH_MILLISECONDS 100

struct _SpLivePanel {
    GtkBox parent;
    SpContext *context;
    SpForm *form;
    GtkWidget *absence, *buttons, *as_reset;
    guint pending_refresh;
};

G_DEFINE_FINAL_TYPE(SpLivePanel, sp_live_panel, GTK_TYPE_BOX)

static void refresh(SpLivePanel *self)
{
    const SpPlaytest *playtest = self->context->playtest;
    SpObjectKey key = sp_playtest_watched(playtest);
    const SpObject *object = sp_live_object_find(playtest, key);
    g_autofree char *absence =
        object ? NULL
               : g_strdup_printf(
                     /* Translators: %s is "gone", "not yet spawned" or "not in this run". */
                     _("This object is %s. Go to a frame that has it to see its values."),
                     sp_live_object_status(playtest, key));

    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    sp_label_show_text(self->absence, absence);
    gtk_widget_set_visible(self->buttons, object != NULL);
    gtk_widget_set_visible(self->as_reset, key.id != NULL);
    sp_form_refresh(self->form);
    g_signal_emit_by_name(self, "refreshed");
}

static void refresh_when_due(gpointer data)
{
    SpLivePanel *self = data;

    self->pending_refresh = 0;
    refresh(self);
}

static void on_play(const SpPlayChange *change, void *data)
{
    SpLivePanel *self = data;
    SpPlaytest *playtest = self->context->playtest;

    switch (change->kind) {
    case SP_PLAY_STARTED:
    case SP_PLAY_STOPPED:
    case SP_PLAY_WATCHED:
        sp_form_set_source(self->form, sp_object_key_is_set(sp_playtest_watched(playtest))
                                           ? sp_live_source_new(playtest)
                                           : NULL);
        refresh(self);
        break;
    case SP_PLAY_WORLD:
    case SP_PLAY_STATE:
        if (!self->pending_refresh && gtk_widget_get_mapped(GTK_WIDGET(self))) {
            self->pending_refresh =
                g_timeout_add_once(REFRESH_MILLISECONDS, refresh_when_due, self);
        }
        break;
    default:
        break;
    }
}

static GtkWidget *add_button(SpLivePanel *self, const char *label, const char *action,
                             const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                     "tooltip-text", tooltip, "hexpand", TRUE, NULL);

    gtk_box_append(GTK_BOX(self->buttons), button);
    return button;
}

GtkWidget *sp_live_panel_new(SpContext *context, GtkEditable *filter)
{
    SpLivePanel *self =
        g_object_new(SP_TYPE_LIVE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->context = sp_context_ref(context);
    sp_form_follow_filter(self->form, filter);
    sp_context_follow_play(context, on_play, self);
    return GTK_WIDGET(self);
}

static void map(GtkWidget *widget)
{
    refresh(SP_LIVE_PANEL(widget));
    GTK_WIDGET_CLASS(sp_live_panel_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpLivePanel *self = SP_LIVE_PANEL(object);

    if (self->form)
        sp_form_set_source(g_steal_pointer(&self->form), NULL);
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    G_OBJECT_CLASS(sp_live_panel_parent_class)->dispose(object);
    g_clear_pointer(&self->context, sp_context_unref);
}

static void sp_live_panel_class_init(SpLivePanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->map = map;
    g_signal_new("refreshed", SP_TYPE_LIVE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sp_live_panel_init(SpLivePanel *self)
{
    self->form = sp_form_new(SP_FORM_NARROW);
    self->absence = sp_wrapping_label_new("", "notice");
    self->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class(self->buttons, "tools");
    add_button(self, _("Keep as Placed"), "win.store-live-placement",
               _("Store this state in the level, as its placement (Ctrl+Alt+P)"));
    self->as_reset =
        add_button(self, _("Keep as Reset"), "win.store-live-reset",
                   _("Store this state in the level, as its reset state (Ctrl+Alt+R)"));

    gtk_box_append(GTK_BOX(self), self->absence);
    gtk_box_append(GTK_BOX(self), self->buttons);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->form));
}
