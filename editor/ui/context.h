/* What all panes of one open project share. It is counted, so they may be disposed in any order. */
#pragma once

#include "tools/toolbox.h"
#include "ui/image_watch.h"

typedef struct SpPlaytest SpPlaytest;
typedef struct SpTrails SpTrails;

typedef struct {
    SpDocument *document;
    SpToolbox *toolbox;
    SpPlaytest *playtest;
    SpTrails *trails;
    SpImages *images;
    SpImageWatch *image_watch;
} SpContext;

/* Told of the file that a dialog has added to the project. */
typedef void (*SpCreatedFunction)(SpFile *file, void *window);

SpContext *sp_context_new(SpDocument *document);
SpContext *sp_context_ref(SpContext *context);
void sp_context_unref(SpContext *context);

SpProject *sp_context_project(const SpContext *context);

/* What the level under the tools sees, or else what the whole game sees. */
const SpCatalog *sp_context_catalog(const SpContext *context);

/* Calls `changed(widget)` whenever an image has changed on disk, until the widget is disposed. For
 * all that show or keep pixels made from `images`. */
void sp_context_follow_images(SpContext *context, GCallback changed, void *widget);

/* Whether the change may have altered any Def or tileset. */
bool sp_change_stales_catalog(const SpChange *change);
