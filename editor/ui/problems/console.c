#include "ui/problems/console.h"

#include "base/words.h"
#include "playtest/console.h"
#include "ui/problems/command_entry.h"
#include "ui/problems/source_links.h"
#include "ui/widgets/controls.h"

#define MOST_LINES 1000
#define LONGEST_LINE 2000 /* bytes */
#define FLUSH_MILLISECONDS 100

struct _SpConsole {
    AdwBin parent;
    SpContext *context;
    GQueue waiting; /* of lines that are not in the view yet */
    guint pending_flush;
    GtkTextView *view;
    GtkTextMark *end;
    GtkWidget *hint, *entry;
};

G_DEFINE_FINAL_TYPE(SpConsole, sp_console, ADW_TYPE_BIN)

static void flush(gpointer data)
{
    SpConsole *self = data;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
    g_autoptr(GString) text = g_string_new(NULL);
    GtkTextIter start;
    GtkTextIter end;

    self->pending_flush = 0;
    while (self->waiting.length > 0) {
        g_autofree char *line = g_queue_pop_head(&self->waiting);

        if (text->len > 0 || gtk_text_buffer_get_char_count(buffer) > 0)
            g_string_append_c(text, '\n');
        g_string_append(text, line);
    }
    gtk_text_buffer_get_end_iter(buffer, &end);
    int first_line = gtk_text_iter_get_line(&end);
    gtk_text_buffer_insert(buffer, &end, text->str, -1);
    sp_source_links_mark(self->view, first_line);

    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_get_iter_at_line(buffer, &end,
                                     MAX(0, gtk_text_buffer_get_line_count(buffer) - MOST_LINES));
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_view_scroll_mark_onscreen(self->view, self->end);
}

/* Lines wait while the console is folded away. */
static void queue_flush(SpConsole *self)
{
    if (!self->pending_flush && self->waiting.length > 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->pending_flush = g_timeout_add_once(FLUSH_MILLISECONDS, flush, self);
}

void sp_console_print(SpConsole *self, const char *line)
{
    g_queue_push_tail(&self->waiting, g_utf8_make_valid(line, (gssize)strnlen(line, LONGEST_LINE)));
    if (self->waiting.length > MOST_LINES)
        g_free(g_queue_pop_head(&self->waiting));
    gtk_widget_set_visible(self->hint, FALSE);
    queue_flush(self);
}

void sp_console_clear(SpConsole *self)
{
    g_queue_clear_full(&self->waiting, g_free);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->view), "", 0);
    gtk_widget_set_visible(self->hint, TRUE);
}

static void on_entered(SpConsole *self, const char *code)
{
    g_autofree char *echo = g_strconcat("> ", code, NULL);
    g_autoptr(GError) error = NULL;

    sp_console_print(self, echo);
    sp_document_finish_input(self->context->document);
    if (!sp_playtest_evaluate(self->context->playtest, code, &error))
        sp_console_print(self, error->message);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SP_CONSOLE(widget)->entry);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SP_CONSOLE(object)->pending_flush, g_source_remove);
    g_queue_clear_full(&SP_CONSOLE(object)->waiting, g_free);
    g_clear_pointer(&SP_CONSOLE(object)->context, sp_context_unref);
    G_OBJECT_CLASS(sp_console_parent_class)->dispose(object);
}

static void sp_console_class_init(SpConsoleClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(class)->focus = sp_control_focus_in_child;
}

static void sp_console_init(SpConsole *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, NULL);
    GtkTextIter end;

    self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                              "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 10,
                              "top-margin", 6, "bottom-margin", 6, NULL);
    sp_control_name(GTK_WIDGET(self->view), _("Console"));
    sp_source_links_attach(self->view);

    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_text_buffer_get_end_iter(buffer, &end);
    self->end = gtk_text_buffer_create_mark(buffer, NULL, &end, FALSE);

    self->hint = sp_control_new_hint(_("What scripts print during play appears here."));
    gtk_overlay_set_child(GTK_OVERLAY(overlay),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->hint);

    self->entry = g_object_new(SP_TYPE_COMMAND_ENTRY, "placeholder-text",
                               _("Lua to run in the paused game, such as game.player().x"), NULL);
    gtk_widget_add_css_class(self->entry, "command");
    sp_control_name(self->entry, _("Lua command"));
    g_signal_connect_swapped(self->entry, "entered", G_CALLBACK(on_entered), self);

    gtk_box_append(GTK_BOX(box), overlay);
    gtk_box_append(GTK_BOX(box), self->entry);
    adw_bin_set_child(ADW_BIN(self), box);
    g_signal_connect(self, "map", G_CALLBACK(queue_flush), NULL);
}

SpConsole *sp_console_new(SpContext *context)
{
    SpConsole *self = g_object_new(SP_TYPE_CONSOLE, NULL);

    self->context = sp_context_ref(context);
    return self;
}
