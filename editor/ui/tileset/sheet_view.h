/* A tileset's sheet under its grid, crisp at any zoom, with scroll bars. It fits its room until it
 * is zoomed. Only what is in sight is drawn, so a sheet may be of any size. */
#pragma once

#include "document/sheets/sheet.h"
#include "media/images.h"
#include "tools/input.h"

#include <gtk/gtk.h>

#define SP_TYPE_SHEET_VIEW (sp_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(SpSheetView, sp_sheet_view, SP, SHEET_VIEW, GtkGrid)

typedef struct {
    guint number;
    SpPoint within; /* from 0,0 at the tile's top left to 1,1 */
    bool secondary, shift, control;
} SpSheetPointer;

/* A gesture is a `press`, any number of `drag`s, which skip no part of a tile, and a `finish`.
 * Arrows and Enter make gestures too. */
typedef struct {
    void (*press)(void *data, SpSheetPointer pointer);
    void (*drag)(void *data, const SpSheetPointer *pointers, guint count);
    void (*finish)(void *data, bool kept);
    /* Over each tile in sight. `hover` is NULL while the pointer is on no tile. */
    void (*draw)(void *data, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover);
} SpSheetClient;

/* With a NULL client it only shows. */
SpSheetView *sp_sheet_view_new(const SpSheetClient *client, void *data);

/* Borrows both until the next call. Call it again when an image has changed. */
void sp_sheet_view_show(SpSheetView *view, SpImages *images, const SpTileset *tileset);
void sp_sheet_view_redraw(SpSheetView *view);

SpRectangle sp_sheet_view_extent(SpSheetView *view);
GtkWidget *sp_sheet_view_area(SpSheetView *view); /* what takes the focus */

/* The same view can show any picture, which its client draws, in the picture's own pixels. */
typedef struct {
    bool (*press)(void *data, SpPointer pointer); /* whether a gesture has begun */
    void (*move)(void *data, SpPointer pointer);  /* in a gesture or not */
    void (*finish)(void *data, bool kept);
    void (*draw)(void *data, cairo_t *cairo);
    bool (*key)(void *data, guint key, int dx, int dy, bool shift); /* dx and dy are of arrows */
} SpPictureClient;

/* Its accessible description gives the zoom, and the pixel at its top left. */
SpSheetView *sp_sheet_view_new_picture(const char *name, const SpPictureClient *client, void *data);
void sp_sheet_view_show_picture(SpSheetView *view, SpBox bounds);
void sp_sheet_view_set_status(SpSheetView *view, const char *text);
bool sp_sheet_view_has_pointer(SpSheetView *view);

SpBox sp_sheet_view_to_screen(SpSheetView *view, SpBox box);
SpBox sp_sheet_view_in_sight(SpSheetView *view); /* in the picture's pixels */

/* What is in sight of `source`, over checkers, with its top left at `corner`. `image` may be NULL.
 */
void sp_sheet_view_draw_part(SpSheetView *view, cairo_t *cairo, const SpSurface *image,
                             SpRectangle source, SpPoint corner);

/* The lines around `columns` by `rows` cells like `first`, which lie `gap` apart. */
void sp_sheet_view_draw_grid(SpSheetView *view, cairo_t *cairo, SpBox first, double gap,
                             int columns, int rows);
