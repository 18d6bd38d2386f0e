#include "ui/refactor/preview.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

#define KEY "sp-preview"
#define TYPING_PAUSE 200 /* milliseconds */
#define MOST_LINES 300   /* of each list */

typedef struct {
    SpPrompt *prompt;
    SpPlanFunction plan;
    void *data;
    GtkLabel *label;
    guint timer;
} Preview;

static void append(GString *markup, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void append(GString *markup, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(markup, text);
}

static void append_lines(GString *markup, const char *heading, const GPtrArray *lines)
{
    const char *path = "";

    if (lines->len == 0)
        return;
    append(markup, "%s<b>%s (%u)</b>", markup->len > 0 ? "\n\n" : "", heading, lines->len);
    for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++) {
        const SpPlanLine *line = lines->pdata[i];
        if (!g_str_equal(path, line->path)) {
            g_autofree char *shown = g_utf8_make_valid(line->path, -1);
            append(markup, "\n<span line_height='1.5' weight='semibold' size='small'>%s</span>",
                   shown);
        }
        path = line->path;
        g_string_append(markup, "\n<small>    ");
        if (line->line > 0) {
            g_autofree char *number = g_strdup_printf(_("line %d"), line->line);
            append(markup, "<span alpha='60%%'>%s</span>  ", number);
        }
        append(markup, "%s</small>", line->text);
    }
    if (lines->len > MOST_LINES)
        append(markup, P_("\nand %u more", "\nand %u more", lines->len - MOST_LINES),
               lines->len - MOST_LINES);
}

static gboolean refresh(void *data)
{
    Preview *preview = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SpPlan) plan = preview->plan(preview->prompt, preview->data, &error);
    g_autoptr(GString) markup = g_string_new(NULL);

    if (plan != NULL) {
        append_lines(markup, _("Left for you to check"), sp_plan_mentions(plan));
        append_lines(markup, _("Changes"), sp_plan_changes(plan));
    }
    if (markup->len == 0)
        append(markup, "<span alpha='60%%'>%s</span>", _("What will change is listed here."));
    gtk_label_set_markup(preview->label, markup->str);
    sp_prompt_show_refusal(preview->prompt, error);
    preview->timer = 0;
    return G_SOURCE_REMOVE;
}

static void stop_timer(Preview *preview)
{
    g_clear_handle_id(&preview->timer, g_source_remove);
}

static void refresh_soon(Preview *preview)
{
    stop_timer(preview);
    preview->timer = g_timeout_add(TYPING_PAUSE, refresh, preview);
}

static void free_preview(void *preview)
{
    stop_timer(preview);
    g_free(preview);
}

void sp_preview_attach(SpPrompt *prompt, SpPlanFunction plan, void *data)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "yalign", 0.0, "margin-start", 12, "margin-end",
                                    12, "margin-top", 12, "margin-bottom", 12, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "height-request", 260, "width-request", 580, NULL);
    Preview *preview =
        g_memdup2(&(Preview){ prompt, plan, data, GTK_LABEL(label) }, sizeof *preview);

    gtk_widget_add_css_class(scroller, "card");
    sp_control_name(scroller, _("What will change"));
    sp_prompt_add_widget(prompt, scroller);
    g_object_set_data_full(G_OBJECT(prompt), KEY, preview, free_preview);
    sp_prompt_watch(prompt, G_CALLBACK(refresh_soon), preview);
    g_signal_connect_swapped(prompt, "unrealize", G_CALLBACK(stop_timer), preview);
    refresh(preview);
}

bool sp_preview_accept(SpPrompt *prompt, void *data, GError **error)
{
    Preview *preview = g_object_get_data(G_OBJECT(prompt), KEY);
    g_autoptr(SpPlan) plan = preview->plan(prompt, preview->data, error);

    stop_timer(preview);
    if (plan == NULL)
        return false;
    sp_plan_apply(plan);

    /* Its page went with its old file. */
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(prompt));
    const char *path;
    const char *id;
    if (window != NULL && sp_plan_carries_def(plan, &path, &id))
        gtk_widget_activate_action(GTK_WIDGET(window), "win.open-def-at", "(ss)", path, id);
    return true;
}
