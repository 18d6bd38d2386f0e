#include "ui/forms/inspector.h"

#include "base/words.h"
#include "playtest/live_object.h"
#include "ui/forms/labels.h"
#include "ui/forms/live_panel.h"
#include "ui/forms/sources/sources.h"
#include "ui/play/follow.h"

struct _SpInspector {
    AdwBin parent;
    SpLevelView *view;
    const char *def_id; /* interned: the Def that the whole selection shares, or NULL */
    SpForm *form;       /* the selection, or else the level */
    SpForm *layer_form;
    GtkWidget *pages, *title, *subtitle, *open_def, *states, *placed_state, *reset_state,
        *reset_mark;
    GtkScrolledWindow *scroller;
    GtkWidget *filter_slot, *note, *form_slot, *layer_title, *layer_slot;
    GtkWidget *filter, *live_state, *live_slot;

    SpPlaytest *playtest; /* kept alive by following it */
    SpObjectKey selected; /* the only selected placement, if it is in the level being played */
    bool live;            /* the watched object is shown in place of the selection */
    bool prefers_live;    /* the user chose Live, which then holds from one selection to the next */
    bool updating;        /* the toggles' signals are ours, not the user's */
};

G_DEFINE_FINAL_TYPE(SpInspector, sp_inspector, ADW_TYPE_BIN)

static bool shows_reset(SpInspector *self)
{
    return sp_level_view_state(self->view) == SP_STATE_RESET;
}

static void describe_level(SpInspector *self)
{
    const SpLayer *layer = sp_level_view_layer(self->view);
    g_autofree char *title = layer ? g_strdup_printf(_("Layer “%s”"), layer->settings.name) : NULL;

    gtk_label_set_label(GTK_LABEL(self->title), sp_level_view_file(self->view)->name);
    gtk_label_set_label(GTK_LABEL(self->subtitle), _("Level · select objects to edit them"));
    sp_label_show_text(self->layer_title, title);
    sp_label_show_text(self->note, NULL);
}

static const char *selection_note(SpInspector *self, const GPtrArray *selection, bool missing)
{
    if (missing)
        return _("Its Def is missing. Its values are kept, and show again when the Def is back.");
    if (!shows_reset(self))
        return NULL;

    const SpPlacement *first = selection->pdata[0];
    const SpType *type = sp_catalog_find_type(sp_level_view_catalog(self->view), first->type);
    if (selection->len == 1 &&
        sp_placement_properties(first, type).out_of_range != SP_OUT_OF_RANGE_RESET)
        return _("Only a script will reset this object, since its out_of_range is not “reset”.");
    return _("How it comes back after a reset. Marked values differ from how it is placed.");
}

static void describe_selection(SpInspector *self, const GPtrArray *selection)
{
    const SpCatalog *catalog = sp_level_view_catalog(self->view);
    const SpPlacement *first = selection->pdata[0];
    bool same_type = true;
    bool has_reset = false;
    bool missing = false;

    for (guint i = 0; i < selection->len; i++) {
        const SpPlacement *placement = selection->pdata[i];

        same_type &= placement->type == first->type;
        has_reset |= placement->reset && placement->reset->attributes.count > 0;
        if (i == 0 || !same_type)
            missing |= !sp_catalog_find_type(catalog, placement->type);
    }

    g_autofree char *count =
        g_strdup_printf(P_("%u object", "%u objects", selection->len), selection->len);
    gtk_label_set_label(GTK_LABEL(self->title), same_type ? first->type : _("Several Defs"));
    gtk_label_set_label(GTK_LABEL(self->subtitle), selection->len == 1 ? first->id : count);
    gtk_widget_set_visible(self->reset_mark, has_reset);
    sp_label_show_text(self->note, selection_note(self, selection, missing));
    sp_label_show_text(self->layer_title, NULL);
    self->def_id = same_type && !missing ? first->type : NULL;
}

static SpPlacement *watched_placement(SpInspector *self)
{
    const SpFile *file = sp_level_view_file(self->view);
    const char *id = sp_playtest_watched(self->playtest).id;

    return id && file == sp_playtest_level(self->playtest) ? sp_level_find(file->level, id) : NULL;
}

static void describe_live(SpInspector *self)
{
    SpObjectKey key = sp_playtest_watched(self->playtest);
    const SpObject *object = sp_live_object_find(self->playtest, key);
    const SpPlacement *placement = watched_placement(self);
    const char *type = placement ? placement->type : key.type;
    g_autofree char *subtitle = g_strdup_printf("%s · %s", key.id ? key.id : _("Spawned"),
                                                sp_live_object_status(self->playtest, key));

    self->def_id = object ? g_intern_string(object->type->id) : type;
    gtk_label_set_label(GTK_LABEL(self->title), self->def_id ? self->def_id : _("Live object"));
    gtk_label_set_label(GTK_LABEL(self->subtitle), subtitle);
    gtk_widget_set_visible(self->reset_mark, placement && placement->reset);
    sp_label_show_text(self->note, NULL);
    sp_label_show_text(self->layer_title, NULL);
}

static void show_states(SpInspector *self, guint selected_count)
{
    GtkWidget *chosen = shows_reset(self) ? self->reset_state : self->placed_state;
    bool has_placement = !self->live || watched_placement(self);

    self->updating = true;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->live ? self->live_state : chosen), TRUE);
    self->updating = false;
    gtk_widget_set_visible(self->states, self->live || selected_count > 0);
    gtk_widget_set_visible(self->live_state, self->live || sp_object_key_is_set(self->selected));
    gtk_widget_set_sensitive(self->placed_state, has_placement);
    gtk_widget_set_sensitive(self->reset_state, has_placement);
    gtk_widget_set_visible(self->live_slot, self->live);
    gtk_widget_set_visible(self->form_slot, !self->live);
    gtk_widget_set_visible(self->layer_slot, !self->live);
    sp_widget_set_style(GTK_WIDGET(self), "live", self->live);
}

static void describe(SpInspector *self)
{
    if (!self->view)
        return;

    const GPtrArray *selection = sp_level_view_selection(self->view);
    self->def_id = NULL;
    if (self->live)
        describe_live(self);
    else if (selection->len > 0)
        describe_selection(self, selection);
    else
        describe_level(self);
    gtk_widget_set_visible(self->open_def, self->def_id != NULL);
    show_states(self, selection->len);
}

/* Selecting a placement watches its object, but goes on showing the placement, since tuning that
 * is what lasts. */
static void follow_selection(SpInspector *self)
{
    const GPtrArray *selection = sp_level_view_selection(self->view);
    SpObjectKey previous = self->selected;
    bool played = sp_level_view_file(self->view) == sp_playtest_level(self->playtest);

    self->selected = (SpObjectKey){ 0 };
    if (played && selection->len == 1)
        self->selected = sp_object_key_of_placement(((SpPlacement *)selection->pdata[0])->id);

    if (!sp_object_key_is_set(self->selected)) {
        self->live &= selection->len == 0;
        if (played && sp_object_key_equal(previous, sp_playtest_watched(self->playtest)))
            sp_playtest_set_watched(self->playtest, self->selected);
    } else if (!sp_object_key_equal(previous, self->selected)) {
        self->live = self->prefers_live;
        sp_playtest_set_watched(self->playtest, self->selected);
    }
}

static void on_play(const SpPlayChange *change, void *data)
{
    SpInspector *self = data;
    SpObjectKey watched = sp_playtest_watched(self->playtest);

    if (change->kind == SP_PLAY_STARTED || change->kind == SP_PLAY_STOPPED) {
        self->selected = (SpObjectKey){ 0 };
        self->live = false;
        self->prefers_live &= change->kind == SP_PLAY_STARTED;
        if (self->view)
            follow_selection(self);
        describe(self);
    } else if (change->kind == SP_PLAY_WATCHED) {
        self->live = sp_object_key_is_set(watched) &&
                     (self->live || !sp_object_key_equal(watched, self->selected));
        describe(self);
    }
}

static void on_live_refreshed(SpInspector *self)
{
    if (self->live)
        describe(self);
}

static void choose_sources(SpInspector *self)
{
    if (!self->view)
        return;

    SpDocument *document = sp_level_view_document(self->view);
    SpFile *file = sp_level_view_file(self->view);
    const GPtrArray *selection = sp_level_view_selection(self->view);
    SpLayer *layer = selection->len == 0 ? sp_level_view_layer(self->view) : NULL;
    SpPlacementState state = sp_level_view_state(self->view);

    sp_form_set_source(self->form, selection->len > 0
                                       ? sp_placement_source_new(document, file, selection, state)
                                       : sp_file_source_new(document, file));
    sp_form_set_source(self->layer_form, layer ? sp_layer_source_new(document, file, layer) : NULL);

    /* From one object to another of its kind, the same rows stay in sight. */
    const char *previous = self->def_id;
    follow_selection(self);
    describe(self);
    if (self->def_id != previous)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void on_state_toggled(SpInspector *self, GtkWidget *button)
{
    if (!self->view || self->updating || !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        return;

    sp_document_finish_input(sp_level_view_document(self->view));
    SpPlacement *placement = self->live ? watched_placement(self) : NULL;
    self->live = button == self->live_state;
    self->prefers_live = self->live;
    if (self->live) {
        sp_playtest_set_watched(self->playtest, self->selected);
    } else {
        g_autoptr(GPtrArray) only = g_ptr_array_new();

        g_ptr_array_add(only, placement);
        if (placement)
            sp_level_view_select(self->view, only);
        sp_level_view_set_state(self->view,
                                button == self->reset_state ? SP_STATE_RESET : SP_STATE_PLACED);
    }
    describe(self);
}

static void on_view_changed(SpLevelView *view, void *data)
{
    choose_sources(data);
}

/* At the end of a step the view has dropped whatever left the level, which midway it may not have.
 */
static void on_change(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_HISTORY)
        describe(data);
}

static void drop_view(SpInspector *self)
{
    if (!self->view)
        return;
    sp_level_view_unwatch(self->view, on_view_changed, self);
    sp_document_unwatch(sp_level_view_document(self->view), on_change, self);
    g_clear_pointer(&self->view, sp_level_view_unref);
}

void sp_inspector_set_view(SpInspector *self, SpLevelView *view)
{
    if (view == self->view)
        return;

    drop_view(self);
    sp_form_set_source(self->form, NULL);
    sp_form_set_source(self->layer_form, NULL);
    if (view) {
        self->view = sp_level_view_ref(view);
        sp_level_view_watch(view, on_view_changed, self);
        sp_document_watch(sp_level_view_document(view), on_change, self);
        choose_sources(self);
    }
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), view ? "form" : "empty");
}

static void on_open_def(SpInspector *self)
{
    if (self->def_id)
        g_signal_emit_by_name(self, "open-def", self->def_id);
}

GtkWidget *sp_inspector_new(SpContext *context)
{
    SpInspector *self = g_object_new(SP_TYPE_INSPECTOR, NULL);
    GtkWidget *panel = sp_live_panel_new(context, GTK_EDITABLE(self->filter));

    self->playtest = context->playtest;
    adw_bin_set_child(ADW_BIN(self->live_slot), panel);
    g_signal_connect_object(panel, "refreshed", G_CALLBACK(on_live_refreshed), self,
                            G_CONNECT_SWAPPED);
    sp_context_follow_play(context, on_play, self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    drop_view(SP_INSPECTOR(object));
    G_OBJECT_CLASS(sp_inspector_parent_class)->dispose(object);
}

static void sp_inspector_class_init(SpInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("open-def", SP_TYPE_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/forms/inspector.ui");
    gtk_widget_class_bind_template_child(widget, SpInspector, pages);
    gtk_widget_class_bind_template_child(widget, SpInspector, title);
    gtk_widget_class_bind_template_child(widget, SpInspector, subtitle);
    gtk_widget_class_bind_template_child(widget, SpInspector, open_def);
    gtk_widget_class_bind_template_child(widget, SpInspector, states);
    gtk_widget_class_bind_template_child(widget, SpInspector, placed_state);
    gtk_widget_class_bind_template_child(widget, SpInspector, reset_state);
    gtk_widget_class_bind_template_child(widget, SpInspector, reset_mark);
    gtk_widget_class_bind_template_child(widget, SpInspector, live_state);
    gtk_widget_class_bind_template_child(widget, SpInspector, live_slot);
    gtk_widget_class_bind_template_child(widget, SpInspector, filter_slot);
    gtk_widget_class_bind_template_child(widget, SpInspector, scroller);
    gtk_widget_class_bind_template_child(widget, SpInspector, note);
    gtk_widget_class_bind_template_child(widget, SpInspector, form_slot);
    gtk_widget_class_bind_template_child(widget, SpInspector, layer_title);
    gtk_widget_class_bind_template_child(widget, SpInspector, layer_slot);
    gtk_widget_class_bind_template_callback(widget, on_open_def);
    gtk_widget_class_bind_template_callback(widget, on_state_toggled);
}

static void sp_inspector_init(SpInspector *self)
{
    GtkWidget *filter = sp_form_filter_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->filter = filter;
    self->form = sp_form_new(SP_FORM_NARROW);
    self->layer_form = sp_form_new(SP_FORM_NARROW);
    sp_form_follow_filter(self->form, GTK_EDITABLE(filter));
    sp_form_follow_filter(self->layer_form, GTK_EDITABLE(filter));
    adw_bin_set_child(ADW_BIN(self->filter_slot), filter);
    adw_bin_set_child(ADW_BIN(self->form_slot), GTK_WIDGET(self->form));
    adw_bin_set_child(ADW_BIN(self->layer_slot), GTK_WIDGET(self->layer_form));
}
