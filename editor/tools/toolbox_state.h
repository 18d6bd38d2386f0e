/* The inside of the toolbox, for toolbox.c and gestures.c alone. */
#pragma once

#include "document/watchers.h"
#include "tools/tiles/tile_memory.h"
#include "tools/tool.h"

struct SpToolbox {
    SpWatchers watchers;
    SpLevelView *view;
    const SpTool *tool;
    const char *type; /* interned */
    SpStamp *stamp;
    bool holds_type;
    SpToolOptions options;
    SpTileMemory tile_memory;
    GData *storage;

    SpLevel *fragment;     /* what the paste tool carries, unless that is a prefab */
    const char *prefab;    /* interned */
    const SpTool *resumed; /* the tool before it */

    SpPointer pointer; /* the latest */
    bool hovering;
    const SpTool *runner; /* of the gesture: the chosen tool, or one that stands in for it */
    void *gesture;        /* the runner's; NULL between gestures */
    SpButton button;
    guint step;
    bool in_tool; /* the tool is running, so its gesture must not be freed */

    GData *cache;
    SpOverlay overlay;
    const SpTileset *ghost_sheets[SP_MAX_SHEETS + 1];
};

void sp_toolbox_announce(SpToolbox *toolbox, SpToolboxNews news, const char *message);
void sp_toolbox_drop_ended_gesture(SpToolbox *toolbox);
