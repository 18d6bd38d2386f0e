#include "ui/code/code_view.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"

#include <gtksourceview/gtksource.h>

#define MOST_UNDERLINES 100

struct _SpCodeView {
    GtkBox parent;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkTextTag *underlines[SP_SEVERITY_ERROR + 1];
    GtkWidget *message;
    bool tab_leaves; /* the focus is only passing through, or Esc has been pressed */
};

G_DEFINE_FINAL_TYPE(SpCodeView, sp_code_view, GTK_TYPE_BOX)

static void follow_style(GtkSourceBuffer *buffer)
{
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());

    gtk_source_buffer_set_style_scheme(buffer, gtk_source_style_scheme_manager_get_scheme(
                                                   gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static GtkTextTag *new_underline(GtkTextBuffer *buffer, GdkRGBA color)
{
    return gtk_text_buffer_create_tag(buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                      "underline-rgba", &color, NULL);
}

/* A text view may change its adjustments as it is drawn, and GTK warns if it then draws a scrollbar
 * that has yet to follow. So the scrollbars stand beside the view, and are drawn before it. */
static GtkWidget *new_scroller(GtkWidget *view)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE,
                                       "overlay-scrolling", FALSE, NULL);

    gtk_widget_insert_before(view, scroller, NULL);
    return scroller;
}

static gboolean key_pressed(GtkEventController *keys, guint key, guint code, GdkModifierType state,
                            SpCodeView *self)
{
    bool is_tab = key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab;

    if (is_tab && self->tab_leaves) {
        g_signal_emit_by_name(gtk_widget_get_root(GTK_WIDGET(self)), "move-focus",
                              state & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
        return GDK_EVENT_STOP;
    }
    if (!gdk_key_event_is_modifier(gtk_event_controller_get_current_event(keys)))
        self->tab_leaves = key == GDK_KEY_Escape;
    return GDK_EVENT_PROPAGATE;
}

static void let_tab_indent(SpCodeView *self)
{
    self->tab_leaves = false;
}

/* Tab indents, and would otherwise trap whoever goes through the window with it. */
static void let_tab_out(SpCodeView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(let_tab_indent), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}

/* Only moving by keys comes here. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool is_inside = GTK_WIDGET_CLASS(sp_code_view_parent_class)->focus(widget, direction);

    SP_CODE_VIEW(widget)->tab_leaves = is_inside;
    return is_inside;
}

SpCodeView *sp_code_view_new(const char *language, const char *name)
{
    SpCodeView *self = g_object_new(SP_TYPE_CODE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "vexpand", TRUE, NULL);
    g_autoptr(GtkSourceBuffer) buffer =
        gtk_source_buffer_new_with_language(gtk_source_language_manager_get_language(
            gtk_source_language_manager_get_default(), language));

    self->buffer = GTK_TEXT_BUFFER(buffer);
    self->view = g_object_new(
        GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers", TRUE,
        "auto-indent", TRUE, "indent-width", 2, "tab-width", 4, "insert-spaces-instead-of-tabs",
        TRUE, "smart-backspace", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE,
        "top-margin", 6, "bottom-margin", 6, "left-margin", 6, NULL);
    self->underlines[SP_SEVERITY_WARNING] =
        new_underline(self->buffer, (GdkRGBA){ 0.9F, 0.65F, 0.04F, 1 });
    self->underlines[SP_SEVERITY_ERROR] =
        new_underline(self->buffer, (GdkRGBA){ 0.93F, 0.2F, 0.23F, 1 });
    self->message = sp_wrapping_label_new("", "code-message");
    gtk_widget_set_visible(self->message, FALSE);
    sp_control_name(GTK_WIDGET(self->view), name);
    let_tab_out(self);
    follow_style(buffer);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), buffer, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self), new_scroller(GTK_WIDGET(self->view)));
    gtk_box_append(GTK_BOX(self), self->message);
    return self;
}

GtkTextView *sp_code_view_text_view(SpCodeView *self)
{
    return self->view;
}

GtkTextBuffer *sp_code_view_buffer(SpCodeView *self)
{
    return self->buffer;
}

char *sp_code_view_text(SpCodeView *self)
{
    char *text;

    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

/* Not inside a character, nor inside a CR LF, which the buffer takes as one line end. */
static bool can_cut(const char *text, size_t at)
{
    return ((guchar)text[at] & 0xC0) != 0x80 && !(at > 0 && text[at - 1] == '\r');
}

void sp_code_view_set_text(SpCodeView *self, const char *text)
{
    g_autofree char *old = sp_code_view_text(self);
    size_t old_end = strlen(old);
    size_t new_end = strlen(text);
    size_t start = 0;
    GtkTextIter from;
    GtkTextIter to;

    if (g_str_equal(old, text))
        return;
    while (old[start] == text[start])
        start++;
    while (start > 0 && !can_cut(text, start))
        start--;
    for (; old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]; old_end--)
        new_end--;
    for (; text[new_end] != '\0' && !(can_cut(text, new_end) && can_cut(old, old_end)); old_end++)
        new_end++;

    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_strlen(old, (gssize)start));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_strlen(old, (gssize)old_end));
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text + start, (int)(new_end - start));
    gtk_text_buffer_end_irreversible_action(self->buffer);
    if (*old == '\0') {
        gtk_text_buffer_get_start_iter(self->buffer, &from);
        gtk_text_buffer_place_cursor(self->buffer, &from);
    }
}

/* The first character of that line that is not white space, or the line's end. */
static GtkTextIter find_line_start(SpCodeView *self, int line)
{
    GtkTextIter start;

    gtk_text_buffer_get_iter_at_line(
        self->buffer, &start, CLAMP(line, 1, gtk_text_buffer_get_line_count(self->buffer)) - 1);
    while (!gtk_text_iter_ends_line(&start) && g_unichar_isspace(gtk_text_iter_get_char(&start)))
        gtk_text_iter_forward_char(&start);
    return start;
}

static void underline(SpCodeView *self, const SpProblem *problem)
{
    int line = MIN(problem->line, gtk_text_buffer_get_line_count(self->buffer));
    GtkTextIter start = find_line_start(self, line);

    /* An error at the end of the text may be on a line with nothing to underline. */
    while (line > 1 && gtk_text_iter_ends_line(&start))
        start = find_line_start(self, --line);

    GtkTextIter end = start;
    gtk_text_iter_forward_to_line_end(&end);
    gtk_text_buffer_apply_tag(self->buffer, self->underlines[problem->severity], &start, &end);
}

static void show_message(SpCodeView *self, const char *text, SpSeverity severity)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    sp_label_show_text(self->message, valid);
    sp_widget_set_style(self->message, "error", severity == SP_SEVERITY_ERROR);
    sp_widget_set_style(self->message, "warning", severity == SP_SEVERITY_WARNING);
}

void sp_code_view_show_problems(SpCodeView *self, const SpProblems *problems)
{
    const SpProblem *first = sp_problems_first_error(problems);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    for (guint i = SP_SEVERITY_WARNING; i < G_N_ELEMENTS(self->underlines); i++)
        gtk_text_buffer_remove_tag(self->buffer, self->underlines[i], &start, &end);
    for (guint i = 0; i < MIN(problems->len, MOST_UNDERLINES); i++)
        underline(self, problems->pdata[i]);
    if (problems->len == 0) {
        sp_label_show_text(self->message, NULL);
        return;
    }
    if (first == NULL)
        first = problems->pdata[0];

    g_autofree char *text = g_strdup_printf(_("Line %d: %s"), MAX(first->line, 1), first->cause);
    show_message(self, text, first->severity);
}

void sp_code_view_show_error(SpCodeView *self, const GError *error)
{
    show_message(self, sp_error_cause(error), SP_SEVERITY_ERROR);
}

static gboolean show_cursor(void *view)
{
    if (gtk_widget_get_mapped(view))
        gtk_text_view_scroll_to_mark(
            view, gtk_text_buffer_get_insert(gtk_text_view_get_buffer(view)), 0.2, FALSE, 0, 0);
    return G_SOURCE_REMOVE;
}

/* A new view scrolls to the wrong place until it has a size and has measured its lines. */
static gboolean show_cursor_once_measured(GtkWidget *view, GdkFrameClock *clock, void *unused)
{
    if (gtk_widget_get_height(view) == 0)
        return G_SOURCE_CONTINUE;
    g_idle_add_full(GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, show_cursor, g_object_ref(view),
                    g_object_unref);
    return G_SOURCE_REMOVE;
}

void sp_code_view_go_to_line(SpCodeView *self, int line)
{
    GtkTextIter start = find_line_start(self, line);

    gtk_text_buffer_place_cursor(self->buffer, &start);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->view), show_cursor_once_measured, NULL, NULL);
    let_tab_indent(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void sp_code_view_class_init(SpCodeViewClass *class)
{
    gtk_source_init();
    GTK_WIDGET_CLASS(class)->focus = move_focus;
}

static void sp_code_view_init(SpCodeView *self)
{
}
