#include "ui/play/setup_button.h"

#include "base/words.h"
#include "ui/forms/form.h"
#include "ui/forms/labels.h"
#include "ui/play/setup_sources.h"
#include "ui/widgets/controls.h"

#define RECALL_KEY "play-setup"

struct _SpSetupButton {
    AdwBin parent;
    GtkMenuButton *button;
    GtkWidget *count, *heading, *no_variables;
    GtkWidget *slots, *keep_slots, *forget_slots;
    GtkWidget *progress, *keep_progress, *forget_progress;
    AdwBin *entrance_slot, *variables_slot;
    SpForm *entrance, *variables;

    SpRecall *recall;
    SpContext *context;
    char *level_path; /* NULL without a level */
    SpPlaySetup setup;
};

G_DEFINE_FINAL_TYPE(SpSetupButton, sp_setup_button, ADW_TYPE_BIN)

static const SpGame *game_of(const SpSetupButton *self)
{
    return sp_catalog_game(sp_project_catalog(sp_context_project(self->context), NULL));
}

static SpFile *level_of(const SpSetupButton *self)
{
    const SpProject *project = sp_context_project(self->context);

    return self->level_path != NULL ? sp_project_find_path(project, self->level_path) : NULL;
}

static const char *topic_of(const SpSetupButton *self)
{
    return sp_project_folder(sp_context_project(self->context));
}

static void show_differences(SpSetupButton *self)
{
    g_auto(SpEntry) entry = sp_play_setup_entry(&self->setup, game_of(self), level_of(self));
    g_auto(GStrv) lines = sp_entry_list_differences(&entry);
    guint count = g_strv_length(lines);
    g_autofree char *number = count > 0 ? g_strdup_printf("%u", count) : NULL;
    g_autofree char *list = g_strjoinv("\n", lines);
    g_autofree char *tip =
        g_strconcat(_("How Play Starts (Ctrl+Shift+Enter)"), count > 0 ? "\n\n" : "", list, NULL);
    g_autofree char *shown = g_utf8_make_valid(tip, -1);

    /* Setting a tooltip is slow, and this follows every edit. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(GTK_WIDGET(self->button)), shown) == 0)
        return;
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), shown);
    sp_label_show_text(self->count, number);
    sp_widget_set_style(GTK_WIDGET(self), "differs", count > 0);
}

/* Frees `kept` and `made`, which describe the setup's and the last run's. */
static void show_part(GtkWidget *label, GtkWidget *keep, GtkWidget *forget, char *kept, char *made)
{
    g_autofree char *text =
        made != NULL && g_strcmp0(kept, made) != 0
            ? g_strdup_printf(_("%s; the run has %s"), kept != NULL ? kept : _("none"), made)
            : g_strdup(kept != NULL ? kept : _("none"));

    gtk_label_set_label(GTK_LABEL(label), text);
    gtk_widget_set_sensitive(keep, made != NULL);
    gtk_widget_set_sensitive(forget, kept != NULL);
    g_free(kept);
    g_free(made);
}

static void show_form(SpSetupButton *self)
{
    g_auto(SpEntry) run = sp_playtest_present_entry(self->context->playtest);
    const SpEntry *kept = &self->setup.entry;
    const SpFile *level = level_of(self);
    g_autofree char *heading = level != NULL
                                   ? g_strdup_printf(_("How Play Starts “%s”"), level->name)
                                   : g_strdup(_("How Play Starts"));

    gtk_label_set_label(GTK_LABEL(self->heading), heading);
    gtk_widget_set_visible(self->no_variables, game_of(self)->variables->len == 0);
    show_part(self->slots, self->keep_slots, self->forget_slots, sp_entry_describe_slots(kept),
              sp_entry_describe_slots(&run));
    show_part(self->progress, self->keep_progress, self->forget_progress,
              sp_entry_describe_progress(kept), sp_entry_describe_progress(&run));
}

static void remember(void *data)
{
    SpSetupButton *self = data;

    sp_recall_set(self->recall, topic_of(self), RECALL_KEY, sp_play_setup_pack(&self->setup));
    show_differences(self);
}

static void on_opened(SpSetupButton *self)
{
    SpSetupOwner owner = { &self->setup, remember, self };
    SpDocument *document = self->context->document;
    SpFile *level = level_of(self);

    sp_form_set_source(self->variables, sp_setup_variables_source_new(document, owner));
    if (level != NULL && level->level != NULL)
        sp_form_set_source(self->entrance, sp_setup_entrance_source_new(document, level, owner));
    show_form(self);
}

/* This also hands in what has been typed. */
static void on_closed(SpSetupButton *self)
{
    sp_form_set_source(self->entrance, NULL);
    sp_form_set_source(self->variables, NULL);
}

static void change_project(SpSetupButton *self, SpContext *context)
{
    if (self->context != NULL) {
        gtk_menu_button_popdown(self->button);
        on_closed(self);
    }
    g_clear_pointer(&self->context, sp_context_unref);
    sp_play_setup_clear(&self->setup);
    if (context == NULL)
        return;

    self->context = sp_context_ref(context);
    g_autoptr(GVariant) packed =
        sp_recall_get(self->recall, topic_of(self), RECALL_KEY, SP_PLAY_SETUP_TYPE);
    if (packed != NULL)
        self->setup = sp_play_setup_unpack(packed);
}

void sp_setup_button_show(SpSetupButton *self, SpRecall *recall, SpContext *context, SpFile *level)
{
    self->recall = recall;
    if (context != self->context)
        change_project(self, context);
    g_free(self->level_path);
    self->level_path = level != NULL ? g_strdup(level->path) : NULL;
    if (context != NULL)
        show_differences(self);
}

void sp_setup_button_open(SpSetupButton *self)
{
    gtk_menu_button_popup(self->button);
}

SpEntry sp_setup_button_entry(SpSetupButton *self, const SpFile *level)
{
    gtk_menu_button_popdown(self->button);
    return sp_play_setup_entry(&self->setup, game_of(self), level);
}

static void replace_parts(SpSetupButton *self, const SpEntry *from, SpSetupParts parts)
{
    sp_play_setup_take(&self->setup, from, parts);
    remember(self);
    sp_form_refresh(self->entrance);
    sp_form_refresh(self->variables);
    show_form(self);
}

void sp_setup_button_take(SpSetupButton *self, SpSetupParts parts)
{
    g_auto(SpEntry) run = sp_playtest_present_entry(self->context->playtest);

    sp_document_finish_input(self->context->document);
    replace_parts(self, &run, parts);
}

void sp_setup_button_forget(SpSetupButton *self, SpSetupParts parts)
{
    sp_document_finish_input(self->context->document);
    if (parts == SP_SETUP_ALL)
        sp_attributes_clear(&self->setup.entrances);
    replace_parts(self, &(SpEntry){ 0 }, parts);
}

static void keep_slots(SpSetupButton *self)
{
    sp_setup_button_take(self, SP_SETUP_SLOTS);
}

static void forget_slots(SpSetupButton *self)
{
    sp_setup_button_forget(self, SP_SETUP_SLOTS);
}

static void keep_progress(SpSetupButton *self)
{
    sp_setup_button_take(self, SP_SETUP_PROGRESS);
}

static void forget_progress(SpSetupButton *self)
{
    sp_setup_button_forget(self, SP_SETUP_PROGRESS);
}

static void dispose(GObject *object)
{
    SpSetupButton *self = SP_SETUP_BUTTON(object);

    change_project(self, NULL);
    g_clear_pointer(&self->level_path, g_free);
    G_OBJECT_CLASS(sp_setup_button_parent_class)->dispose(object);
}

static void sp_setup_button_class_init(SpSetupButtonClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/play/setup_button.ui");
    gtk_widget_class_bind_template_child(widget, SpSetupButton, button);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, count);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, heading);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, no_variables);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, slots);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, keep_slots);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, forget_slots);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, progress);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, keep_progress);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, forget_progress);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, entrance_slot);
    gtk_widget_class_bind_template_child(widget, SpSetupButton, variables_slot);
    gtk_widget_class_bind_template_callback(widget, on_opened);
    gtk_widget_class_bind_template_callback(widget, on_closed);
    gtk_widget_class_bind_template_callback(widget, keep_slots);
    gtk_widget_class_bind_template_callback(widget, forget_slots);
    gtk_widget_class_bind_template_callback(widget, keep_progress);
    gtk_widget_class_bind_template_callback(widget, forget_progress);
}

static void sp_setup_button_init(SpSetupButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->entrance = sp_form_new(SP_FORM_NARROW);
    self->variables = sp_form_new(SP_FORM_NARROW);
    adw_bin_set_child(self->entrance_slot, GTK_WIDGET(self->entrance));
    adw_bin_set_child(self->variables_slot, GTK_WIDGET(self->variables));
    sp_control_claim_keys(GTK_WIDGET(gtk_menu_button_get_popover(self->button)));
}
