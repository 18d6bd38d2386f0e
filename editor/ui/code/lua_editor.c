#include "ui/code/lua_editor.h"

#include "base/words.h"
#include "format/xml.h"
#include "playtest/playtest.h"
#include "ui/code/completer.h"
#include "ui/saving/recovering.h"

#define CHECK_PAUSE 300    /* milliseconds */
#define HAND_IN_PAUSE 1000 /* likewise */

struct _SpLuaEditor {
    AdwBin parent;
    SpContext *context;
    SpDocument *document; /* the context's */
    SpCodePlace place;
    SpCodeView *view;
    char *known; /* the document's code when it was last read or written; NULL if it had none */
    bool loading;
    bool typed; /* since the document last had the text */
    guint pending_check, pending_hand_in;
};

G_DEFINE_FINAL_TYPE(SpLuaEditor, sp_lua_editor, ADW_TYPE_BIN)

static void check(void *data)
{
    SpLuaEditor *self = data;
    g_autofree char *code = sp_code_view_text(self->view);
    g_autoptr(GPtrArray) problems = sp_code_check(self->place, code);

    self->pending_check = 0;
    sp_code_view_show_problems(self->view, problems);
}

/* Typing reaches the document only at a pause, which may be long in coming. */
static void record_typing(SpLuaEditor *self)
{
    SpRecorder *recorder = sp_recovering_recorder(GTK_WIDGET(self));
    g_autofree char *code = self->typed ? sp_code_view_text(self->view) : NULL;
    g_autoptr(GBytes) contents = code != NULL ? sp_code_preview_file(self->place, code) : NULL;

    if (recorder != NULL)
        sp_recorder_set_typed(recorder, self->place.file, contents);
}

static void forget_typing(SpLuaEditor *self)
{
    if (!self->typed)
        return;
    self->typed = false;
    record_typing(self);
}

static void load(SpLuaEditor *self)
{
    g_clear_handle_id(&self->pending_check, g_source_remove);
    g_clear_handle_id(&self->pending_hand_in, g_source_remove);
    forget_typing(self);
    g_free(self->known);
    self->known = sp_code_read(self->place);

    g_autofree char *shown = g_utf8_make_valid(self->known != NULL ? self->known : "", -1);
    bool is_whole = g_strcmp0(shown, self->known) == 0;
    self->loading = true;
    sp_code_view_set_text(self->view, shown);
    self->loading = false;
    gtk_text_view_set_editable(sp_code_view_text_view(self->view),
                               is_whole && !self->place.file->builtin);
    check(self);
    if (!is_whole && self->known != NULL) {
        g_autoptr(GError) error = NULL;

        sp_fail(&error, SP_ERROR_INPUT, SP_NOWHERE,
                "This script is not in UTF-8, so it can be read here but not changed.");
        sp_code_view_show_error(self->view, error);
    }
}

static void hand_in(SpLuaEditor *self)
{
    if (!self->typed)
        return;
    forget_typing(self);
    g_clear_handle_id(&self->pending_hand_in, g_source_remove);

    g_autofree char *code = sp_code_view_text(self->view);
    g_autofree char *name = g_strdup_printf(
        _("Edit %s"), self->place.event != NULL ? self->place.event : self->place.file->name);
    SpEdit *edit = sp_edit_set_code(self->place, code);
    if (edit == NULL)
        return;
    self->loading = true;
    sp_document_do(self->document, name, edit);
    self->loading = false;
    g_free(self->known);
    self->known = sp_code_read(self->place);
}

/* A half-typed line would stop a running game each time its author stops to think. */
static void hand_in_after_pause(void *data)
{
    SpLuaEditor *self = data;
    g_autofree char *code = sp_code_view_text(self->view);
    g_autoptr(GPtrArray) problems = sp_code_check(self->place, code);

    self->pending_hand_in = 0;
    if (!sp_playtest_is_running(self->context->playtest) ||
        sp_problems_first_error(problems) == NULL)
        hand_in(self);
}

static void text_changed(SpLuaEditor *self)
{
    if (self->loading)
        return;
    g_clear_handle_id(&self->pending_check, g_source_remove);
    g_clear_handle_id(&self->pending_hand_in, g_source_remove);
    self->pending_check = g_timeout_add_once(CHECK_PAUSE, check, self);
    self->typed = true;
    record_typing(self);
    self->pending_hand_in = g_timeout_add_once(HAND_IN_PAUSE, hand_in_after_pause, self);
}

static void refuse_what_xml_cannot_hold(SpLuaEditor *self, GtkTextIter *at, const char *text,
                                        int length, GtkTextBuffer *buffer)
{
    g_autofree char *inserted = g_strndup(text, (gsize)length);
    g_autoptr(GError) error = NULL;

    if (self->place.event != NULL && !sp_xml_check_text(inserted, &error)) {
        g_signal_stop_emission_by_name(buffer, "insert-text");
        g_clear_handle_id(&self->pending_check, g_source_remove);
        sp_code_view_show_error(self->view, error);
    }
}

static void document_changed(const SpChange *change, void *data)
{
    SpLuaEditor *self = data;

    if (change->kind == SP_CHANGE_FINISHING)
        hand_in(self);
    if (change->kind != SP_CHANGE_CATALOG || change->file != self->place.file || self->loading)
        return;

    g_autofree char *code = sp_code_read(self->place);
    if (g_strcmp0(code, self->known) != 0)
        load(self);
    else if (self->typed)
        record_typing(self);
}

/* The window's own undo is disabled while the first typing has yet to be handed in. */
static gboolean undo(GtkWidget *widget, GVariant *unused, void *data)
{
    sp_document_undo(SP_LUA_EDITOR(widget)->document);
    return TRUE;
}

static void add_controllers(SpLuaEditor *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_shortcut_controller_new();

    g_signal_connect_swapped(focus, "leave", G_CALLBACK(hand_in), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_z, GDK_CONTROL_MASK),
                         gtk_callback_action_new(undo, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *sp_lua_editor_new(SpContext *context, SpCodePlace place)
{
    SpLuaEditor *self = g_object_new(SP_TYPE_LUA_EDITOR, NULL);

    self->context = sp_context_ref(context);
    self->document = context->document;
    self->place = place;
    self->view =
        sp_code_view_new("lua", place.event != NULL ? _("Handler code") : _("Script code"));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));

    GtkTextBuffer *buffer = sp_code_view_buffer(self->view);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    load(self);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(text_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(buffer, "insert-text", G_CALLBACK(refuse_what_xml_cannot_hold), self,
                            G_CONNECT_SWAPPED);
    sp_completer_attach(sp_code_view_text_view(self->view), self->document, place);
    add_controllers(self);
    sp_document_watch(self->document, document_changed, self);
    return GTK_WIDGET(self);
}

void sp_lua_editor_show_event(SpLuaEditor *self, const char *event)
{
    if (event == self->place.event)
        return;
    hand_in(self);
    self->place.event = event;
    self->loading = true;
    sp_code_view_set_text(self->view, "");
    load(self);
}

void sp_lua_editor_hand_in(SpLuaEditor *self)
{
    hand_in(self);
}

SpCodeView *sp_lua_editor_view(SpLuaEditor *self)
{
    return self->view;
}

static void unroot(GtkWidget *widget)
{
    SpLuaEditor *self = SP_LUA_EDITOR(widget);
    SpRecorder *recorder = sp_recovering_recorder(widget);

    if (self->typed && recorder != NULL)
        sp_recorder_set_typed(recorder, self->place.file, NULL);
    GTK_WIDGET_CLASS(sp_lua_editor_parent_class)->unroot(widget);
}

static void dispose(GObject *object)
{
    SpLuaEditor *self = SP_LUA_EDITOR(object);

    if (self->document != NULL)
        sp_document_unwatch(self->document, document_changed, self);
    g_clear_handle_id(&self->pending_check, g_source_remove);
    g_clear_handle_id(&self->pending_hand_in, g_source_remove);
    self->typed = false;
    self->document = NULL;
    g_clear_pointer(&self->context, sp_context_unref);
    g_clear_pointer(&self->known, g_free);
    G_OBJECT_CLASS(sp_lua_editor_parent_class)->dispose(object);
}

static void sp_lua_editor_class_init(SpLuaEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->unroot = unroot;
}

static void sp_lua_editor_init(SpLuaEditor *self)
{
}
