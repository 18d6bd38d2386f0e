#include "runtime/debug_view.h"

#include "media/paint.h"
#include "sandbox/sandbox.h"
#include "scene/font.h"
#include "world/debug.h"
#include "world/view/cameras.h"
#include "world/world.h"

#include <string.h>

#define PANEL_COLOR 0xe8101018
#define CURSOR_COLOR 0xffffe070
#define KEYS_COLOR 0xffb8c0d0
#define ERROR_COLOR 0xffff9080
#define PADDING 2

/* "_" joins words that stay on one line. */
#define KEYS                                                                                       \
    "Arrows:_move Tab:_type Enter:_place Del:_take_back G:_snap S:_save H:_hide_keys F2:_play"

static void paint_preview(const SpDebugView *view, SpRun *run)
{
    const SpScreen *screen = &sp_session_scene(run->session)->screens[0];
    SpPainter painter = sp_painter_make(run->picture, run->images);

    painter.clip = screen->area;
    painter.origin = view->origin;
    for (guint i = 0; i < screen->command_count; i++)
        sp_paint_command(&painter, &screen->commands[i]);

    SpBox box = sp_box_grown(view->type->defaults.box, 1);
    SpDrawCommand frame = { SP_DRAW_RECTANGLE,
                            CURSOR_COLOR,
                            { view->position.x + box.left, view->position.y + box.top },
                            .shape = { { box.width, box.height }, false } };
    sp_paint_command(&painter, &frame);
}

static bool paint_level(const SpDebugView *view, SpRun *run, GError **error)
{
    SpWorld *world = sp_session_world(run->session);
    g_autoptr(GBytes) snapshot = sp_world_snapshot(world);
    void *locale = sp_sandbox_enter_locale();

    sp_world_begin_work(world);
    sp_debug_draw_view(world, view->origin);
    sp_paint_scene(run->picture, run->images, sp_session_scene(run->session));
    sp_debug_draw_preview(world, view->type, view->position);
    paint_preview(view, run);
    sp_sandbox_leave_locale(locale);

    bool drawn = sp_world_end_work(world, error);
    sp_world_restore(world, snapshot);
    return drawn;
}

typedef struct {
    SpPainter painter;
    int scale;
    double top, bottom; /* of the part of the picture that no panel covers yet */
} Panels;

static void add_panel(Panels *panels, const char *text, SpColor color, bool at_top)
{
    double padding = PADDING * panels->scale;
    double height = sp_font_measure(text).y * panels->scale;
    double top = at_top ? panels->top : panels->bottom - height;
    const SpDrawCommand commands[] = {
        { SP_DRAW_RECTANGLE,
          PANEL_COLOR,
          { 0, top },
          .shape = { { panels->painter.surface->width, height }, true } },
        { SP_DRAW_TEXT, color, { padding, top }, .text = { text, SP_ALIGN_LEFT, panels->scale } },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        sp_paint_command(&panels->painter, &commands[i]);
    if (at_top)
        panels->top += height;
    else
        panels->bottom -= height;
}

SpSurface *sp_debug_view_paint(const SpDebugView *view, SpRun *run)
{
    g_autoptr(GError) error = NULL;
    SpSurface *picture = run->picture;
    int scale = MAX(MIN(picture->width / 320, picture->height / 224), 1);
    double width = (double)picture->width / scale - 2 * PADDING;
    Panels panels = { sp_painter_make(picture, run->images), scale, 0, picture->height };

    paint_level(view, run, &error);

    g_autofree char *status =
        g_strdup_printf("%s at %.0f,%.0f%s%s", view->type->id, view->position.x, view->position.y,
                        view->snapping ? " · snap" : "", view->unsaved ? " · unsaved" : "");
    g_autofree char *status_lines = sp_font_wrap(status, " ", width);
    add_panel(&panels, status_lines, CURSOR_COLOR, true);

    g_autofree char *message =
        sp_font_wrap(error != NULL ? error->message : view->message, " ", width);
    if (message[0] != '\0')
        add_panel(&panels, message, error != NULL || view->failed ? ERROR_COLOR : SP_WHITE, true);

    g_autofree char *keys = g_strdelimit(sp_font_wrap(KEYS, "   ", width), "_", ' ');
    if (!view->keys_hidden)
        add_panel(&panels, keys, KEYS_COLOR, false);
    return picture;
}
