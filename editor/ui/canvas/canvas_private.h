/* What the canvas's own files share. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/canvas/chunks.h"
#include "ui/canvas/desk.h"
#include "ui/canvas/easel.h"
#include "ui/canvas/signs.h"
#include "ui/zones/neighbours.h"
#include "world/objects/object_key.h"

typedef enum {
    SP_DRAG_NONE,
    SP_DRAG_TOOL,
    SP_DRAG_PAN,
} SpDragKind;

struct _SpCanvas {
    GtkWidget parent;
    SpContext *context;
    SpLevelView *view;
    SpChunks *chunks;
    SpNeighbours *neighbours;
    bool grid_shown;

    SpViewport viewport;
    SpPoint center; /* level pixels; what is in the middle, or will be once there is a size */
    bool has_center;
    bool starts_fitted;            /* it was asked to fit before it had a size */
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    bool setting_adjustments;

    SpPoint pointer; /* screen pixels */
    unsigned modifiers;
    bool hovered, space_held;
    SpDragKind drag;
    SpClicks clicks;
    guint button;       /* GDK's, of the drag */
    SpPoint pan_grip;   /* the level position that a pan holds under the pointer */
    double pinch_start; /* the zoom when a pinch began */
    double wheel_turn;  /* notches turned towards the next zoom step */
    GtkEventController *window_keys;

    bool panned; /* by hand, which suspends following the camera */
    struct {
        bool follows, moving; /* the option and the run, as last noticed */
        SpObjectKey selected; /* the selection, if that is one placement */
        SpObjectKey pressed;  /* the live object under `press` */
        SpPoint press;        /* screen pixels */
    } play;
};

/* Call after changing `viewport`. */
void sp_canvas_viewport_changed(SpCanvas *canvas);
void sp_canvas_panned(SpCanvas *canvas); /* instead, when the user has scrolled */
void sp_canvas_describe(SpCanvas *canvas);
void sp_canvas_announce_move(SpCanvas *canvas);
bool sp_canvas_has_tools(SpCanvas *canvas);
SpPoint sp_canvas_zoom_anchor(SpCanvas *canvas); /* the screen position that a zoom keeps still */

/* canvas_drawing.c */
void sp_canvas_draw(SpCanvas *canvas, const SpEasel *easel);

/* A painter that covers at least a box of the level. What it paints is on the easel once it is
 * ended, and until then nothing else may draw. */
SpPainter sp_canvas_begin_pixels(SpCanvas *canvas, const SpEasel *easel, SpBox box);
void sp_canvas_end_pixels(SpCanvas *canvas, const SpEasel *easel, SpPainter *painter);

/* canvas_drop.c */
void sp_canvas_accept_defs(SpCanvas *canvas);

/* canvas_figures.c */
void sp_canvas_draw_figure(SpCanvas *canvas, cairo_t *cairo, const SpFigure *figure);
void sp_canvas_set_color(cairo_t *cairo, SpColor color);
PangoLayout *sp_canvas_small_text(SpCanvas *canvas, const char *text);

/* canvas_input.c */
void sp_canvas_add_controllers(SpCanvas *canvas);
void sp_canvas_send_pointer(SpCanvas *canvas);
void sp_canvas_update_cursor(SpCanvas *canvas);

/* canvas_live.c */
void sp_canvas_draw_run(SpCanvas *canvas, const SpEasel *easel);
void sp_canvas_draw_fate(SpCanvas *canvas, cairo_t *cairo); /* the label of the prediction */

/* canvas_play.c */
void sp_canvas_join_play(SpCanvas *canvas);
void sp_canvas_leave_play(SpCanvas *canvas);
void sp_canvas_notice_options(SpCanvas *canvas);
void sp_canvas_notice_selection(SpCanvas *canvas);
void sp_canvas_press_live(SpCanvas *canvas);
void sp_canvas_release_live(SpCanvas *canvas); /* of the select tool's primary button */

/* Each is NULL unless it is of this level, and is to be shown. */
const SpWorld *sp_canvas_live_world(SpCanvas *canvas);
const SpTrails *sp_canvas_trails(SpCanvas *canvas);
