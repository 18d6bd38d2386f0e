/* The pointer tools of one window, behind one door. Plain events go in; edits and an overlay come
 * out. One gesture is one undo step, and whatever interrupts a gesture takes it back first. */
#pragma once

#include "document/level_view.h"
#include "tools/input.h"
#include "tools/options.h"
#include "tools/overlay.h"
#include "tools/tiles/stamp.h"

typedef struct SpToolbox SpToolbox;

typedef enum {
    SP_TOOL_FOR_OBJECTS,
    SP_TOOL_FOR_TILES, /* keys act on the selected cells */
    SP_TOOL_FOR_STAMP, /* likewise; it paints with the stamp, and its secondary button takes one */
} SpToolSubject;

typedef struct {
    const char *name;  /* "select", "place", "stamp", "eraser" */
    const char *title; /* for a button */
    const char *help;  /* one line on how to use it */
    char key;          /* the letter that chooses it, in lower case */
    SpToolSubject subject;
    bool unlisted; /* it has no button or key: only arming chooses it */
} SpToolInfo;

/* The tools in the order of a tool bar; NULL past the last. */
const SpToolInfo *sp_tool_info(guint index);

typedef enum {
    SP_TOOLBOX_OVERLAY,  /* the overlay may look different */
    SP_TOOLBOX_SETTINGS, /* the tool, the armed Def, the stamp or an option changed */
    SP_TOOLBOX_MESSAGE,  /* `message` says why nothing happened, or what was done unasked */
} SpToolboxNews;

/* `message` is NULL but for SP_TOOLBOX_MESSAGE. */
typedef void (*SpToolboxFunction)(SpToolboxNews news, const char *message, void *data);

/* Starts with the select tool, snapping on and no view. Counted, like the document. */
SpToolbox *sp_toolbox_new(void);
SpToolbox *sp_toolbox_ref(SpToolbox *toolbox);
void sp_toolbox_unref(SpToolbox *toolbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpToolbox, sp_toolbox_unref)

void sp_toolbox_watch(SpToolbox *toolbox, SpToolboxFunction function, void *data);
void sp_toolbox_unwatch(SpToolbox *toolbox, SpToolboxFunction function, void *data);

/* The view that events go to, held by a reference. With NULL, events do nothing. */
SpLevelView *sp_toolbox_view(const SpToolbox *toolbox);
void sp_toolbox_set_view(SpToolbox *toolbox, SpLevelView *view);

const SpToolInfo *sp_toolbox_tool(const SpToolbox *toolbox);
bool sp_toolbox_set_tool(SpToolbox *toolbox, const char *name); /* false if there is none such */

/* Arming chooses the tool too: place for a Def's id; stamp for a stamp, which it takes, unless
 * the present tool paints with stamps too. With NULL they disarm, and leave the tool as it is. */
void sp_toolbox_arm_type(SpToolbox *toolbox, const char *id);
void sp_toolbox_arm_stamp(SpToolbox *toolbox, SpStamp *stamp);
const char *sp_toolbox_type(const SpToolbox *toolbox);
const SpStamp *sp_toolbox_stamp(const SpToolbox *toolbox);

/* Whether a Def, or the place tool, was chosen later than any tiles. On a board the fill, shape and
 * eraser tools then work on objects, and arming a Def leaves the first two chosen. */
bool sp_toolbox_holds_type(const SpToolbox *toolbox);

/* One line on how the chosen tool is used in this level. */
const char *sp_toolbox_help(const SpToolbox *toolbox);

/* Chooses the paste tool, with a fragment, which it takes, or else with a prefab's name. Dropping
 * goes back to the tool before; it is false if the paste tool was not the chosen one. */
void sp_toolbox_arm_fragment(SpToolbox *toolbox, SpLevel *fragment, const char *prefab);
bool sp_toolbox_drop_fragment(SpToolbox *toolbox);
const SpLevel *sp_toolbox_fragment(const SpToolbox *toolbox);
const char *sp_toolbox_prefab(const SpToolbox *toolbox); /* interned; NULL unless it is in hand */

SpToolOptions sp_toolbox_options(const SpToolbox *toolbox);
void sp_toolbox_set_options(SpToolbox *toolbox, SpToolOptions options);

bool sp_toolbox_snapping(const SpToolbox *toolbox);
void sp_toolbox_set_snapping(SpToolbox *toolbox, bool snapping);

/* Send moves with or without a button held, and also when only the modifiers change. */
void sp_toolbox_press(SpToolbox *toolbox, SpPointer pointer);
void sp_toolbox_move(SpToolbox *toolbox, SpPointer pointer);
void sp_toolbox_release(SpToolbox *toolbox, SpPointer pointer);
void sp_toolbox_leave(SpToolbox *toolbox); /* hides previews; a drag goes on */

/* False if the key had nothing to act on. */
bool sp_toolbox_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers);

bool sp_toolbox_in_gesture(const SpToolbox *toolbox);
void sp_toolbox_cancel(SpToolbox *toolbox); /* takes the gesture back, as when the grab is lost */

/* Made afresh, for what meets `visible`. Borrowed until the toolbox or the document is next used.
 * A change of the document or the selection may change it too, with no news from here. */
const SpOverlay *sp_toolbox_overlay(SpToolbox *toolbox, SpBox visible);

/* Handles are laid out for the zoom, which can change while the pointer is elsewhere. */
void sp_toolbox_set_zoom(SpToolbox *toolbox, double zoom);

/* The frames and the activity ranges are drawn around these, if there are any. */
void sp_toolbox_set_screens(SpToolbox *toolbox, SpLiveScreens screens);
