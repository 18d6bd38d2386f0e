/* What a mode of the tileset page provides, and what it may use of the page. A gesture changes a
 * draft of the tileset, which becomes one step when it ends; so the rest of the editor does no work
 * meanwhile, and cancelling only drops the draft. */
#pragma once

#include "ui/forms/sources/source.h"
#include "ui/tileset/sheet_view.h"
#include "ui/tileset/tileset_page.h"

typedef struct {
    const char *title;
    size_t size; /* of its state, which starts as zeros and owns nothing */
    void (*build)(SpTilesetPage *page, void *state, GtkBox *panel);
    void (*refresh)(void *state); /* optional: the tileset, an image or the selection changed */
    /* For the press, which is `first`, and each point of the drag. */
    void (*point)(void *state, SpSheetPointer pointer, bool first);
    void (*draw)(void *state, cairo_t *cairo, guint number, SpBox box, const SpSheetPointer *hover);
    void (*finish_input)(void *state); /* optional: hands in what has been typed */
} SpTilesetMode;

extern const SpTilesetMode sp_sheet_mode, sp_data_mode, sp_collision_mode, sp_terrain_mode,
    sp_animation_mode;

#define SP_TILESET_MODE_COUNT 5

struct _SpTilesetPage {
    AdwBin parent;
    SpContext *context;
    SpFile *file;
    SpTileset *tileset; /* of the draft, if there is one; replaced before each refresh */
    SpSheetView *sheet;
    GHashTable *selection; /* tile numbers; never empty */
    guint anchor;          /* the corner of a selected block that stays */
    bool adding;           /* the gesture adds to the selection */
    guint selections;      /* counts changes of the selection */
    guint current;         /* the tile that was selected last */

    GtkStack *panels;
    void *states[SP_TILESET_MODE_COUNT];
    guint mode;
    bool in_gesture;
    SpElement *draft;
    const char *step;
};

/* The tree to change. `step` is a constant. */
SpElement *sp_tileset_page_draft(SpTilesetPage *page, const char *step);

/* What the page does by itself for gestures on the sheet: shows the draft and the selection as
 * they now are; and makes the draft a step, or drops it. */
void sp_tileset_page_refresh(SpTilesetPage *page);
void sp_tileset_page_finish(SpTilesetPage *page, bool kept);

void sp_tileset_page_select(SpTilesetPage *page, guint number, bool alone);

/* A mode's `point`, for selecting blocks of tiles. */
void sp_tileset_page_select_block(SpTilesetPage *page, SpSheetPointer pointer, bool first);

/* If the selection is no longer the one that `shown` counts, names it in `heading` and returns
 * true. */
bool sp_tileset_page_follow_selection(SpTilesetPage *page, guint *shown, GtkWidget *heading);

/* Outlines the tile if it is the current one, or under the pointer. */
void sp_tileset_page_mark(SpTilesetPage *page, cairo_t *cairo, guint number, SpBox box,
                          const SpSheetPointer *hover);

/* Parts of panels, which are added to `box`. Buttons call `clicked(data, button)`. */
GtkWidget *sp_panel_add_heading(GtkBox *box, const char *text);
GtkWidget *sp_panel_add_note(GtkBox *box, const char *text);
GtkBox *sp_panel_add_row(GtkBox *box);
GtkWidget *sp_panel_add_button(GtkBox *box, const char *icon, const char *name, GCallback clicked,
                               void *data);

/* sources.c: the properties or the variables of some tiles, whose numbers it copies; and those of a
 * terrain set, or with `terrain` not negative, of one of its terrains. */
SpFormSource *sp_tiles_source_new(SpTilesetPage *page, GHashTable *numbers);
SpFormSource *sp_tile_values_source_new(SpTilesetPage *page, GHashTable *numbers);
SpFormSource *sp_terrain_source_new(SpTilesetPage *page, guint set, int terrain);
