#include "ui/help/gestures.h"

#include "base/words.h"

#define ARROWS "Left Right Up Down"

static const SpGesture canvas[] = {
    { N_("Scroll"), N_("Wheel") },
    { N_("Scroll sideways"), N_("Shift+wheel") },
    { N_("Zoom at the pointer"), N_("Ctrl+wheel, or pinch") },
    { N_("Pan"), N_("Middle-drag, or Space+drag") },
    { N_("Nudge the selection, or scroll; further with Shift"), NULL, ARROWS },
    { N_("Open a neighbouring level"), N_("Double-click it") },
};

static const SpGesture objects[] = {
    { N_("Select"), N_("Click, or drag on nothing") },
    { N_("Add to the selection, or take away"), N_("Shift+click, or Ctrl+click") },
    { N_("Select the object underneath"), N_("Alt+click") },
    { N_("Move"), N_("Drag") },
    { N_("Move with snapping inverted"), N_("Ctrl+drag") },
    { N_("Move along one axis"), N_("Drag, then Shift") },
    { N_("Resize in proportion"), N_("Shift+drag a square handle") },
    { N_("Rotate by 15 degrees"), N_("Shift+drag the round handle") },
    { N_("Place a row"), N_("Drag with the Place tool") },
    { N_("Add a point to a path"), N_("Click a pale handle") },
    { N_("Remove a point from a path"), N_("Shift+click it") },
    { N_("Show the object menu"), N_("Right-click") },
};

static const SpGesture tiles[] = {
    { N_("Take tiles or a terrain from the level"), N_("Right-click, or right-drag") },
    { N_("Paint or erase a line from the last point"), N_("Shift+click") },
    { N_("Stamp an ellipse around the last point"), N_("Ctrl+Shift+click") },
    { N_("Fill the selection"), N_("Shift+click with Fill") },
    { N_("Draw a square, a circle or a straight line"), N_("Shift+drag with Shape") },
    { N_("Draw a shape from its middle"), N_("Alt+drag with Shape") },
    { N_("Erase a rectangle"), N_("Right-drag with Eraser") },
    { N_("Erase on every layer"), N_("Ctrl+drag with Eraser") },
    { N_("Erase terrain"), N_("Ctrl+drag with Terrain") },
    { N_("Move the selected tiles"), N_("Drag them") },
    { N_("Copy the selected tiles"), N_("Alt+drag them") },
};

static const SpGesture panes[] = {
    { N_("Take a block of tiles from the palette"), N_("Drag, or Shift+click") },
    { N_("Add a tile to the stamp, or take it away"), N_("Ctrl+click") },
    { N_("Open a palette entry’s Def or tileset"), N_("Right-click"), "Menu" },
    { N_("Show the menu of a file or a layer"), N_("Right-click"), "Menu" },
    { N_("Rename a layer"), N_("Double-click its name") },
    { N_("Reorder layers"), N_("Drag") },
    { N_("Step a number; further with Shift"), N_("Drag its name"), "Up Down" },
    { N_("Take back what was typed in a field"), NULL, "Escape" },
};

static const SpGesture zone[] = {
    { N_("Move levels by pixels"), N_("Ctrl+drag") },
    { N_("Move levels a tile; to the next edge with Shift"), NULL, ARROWS },
    { N_("Select the level that way"), N_("Ctrl+arrows") },
    { N_("Open the level"), N_("Double-click"), "Return" },
    { N_("Clear the levels’ places"), NULL, "Delete" },
};

static const SpGesture sheets[] = {
    { N_("Go from tile to tile; within one with Alt"), NULL, ARROWS },
    { N_("Mark the tile, or add the frame"), N_("Click"), "Return" },
    { N_("Clear a tile’s collision or terrain"), N_("Right-click") },
    { N_("Make a run of cells the frames; add it with Shift"), N_("Drag") },
    { N_("Take a frame out"), N_("Right-click"), "Delete" },
};

static const SpGesture run[] = {
    { N_("Watch an object of the running game"), N_("Ctrl+click it") },
    { N_("Stop, unless the game uses the key"), NULL, "Escape" },
    { N_("Undo a turn"), NULL, "z u BackSpace" },
    { N_("Restart a turn level"), NULL, "r" },
    { N_("Timeline: move a frame; a second with Shift"), N_("Wheel"), "Left Right" },
    { N_("Timeline: move ten seconds"), NULL, "Page_Up Page_Down" },
    { N_("Timeline: go to the start or the end"), NULL, "Home End" },
    { N_("Timeline: zoom"), N_("Ctrl+wheel"), "plus minus" },
};

static const SpGesture code[] = {
    { N_("Complete a name"), NULL, "<Control>space" },
    { N_("Indent, or outdent"), NULL, "Tab <Shift>Tab" },
    { N_("Let Tab leave the Lua"), NULL, "Escape" },
    { N_("Apply the XML"), NULL, "<Control>s" },
    { N_("Recall a command in the Console"), NULL, "Up Down" },
};

const SpGestureGroup *sp_gesture_group(guint index)
{
    static const SpGestureGroup groups[] = {
        { N_("On the canvas"), canvas, G_N_ELEMENTS(canvas) },
        { N_("Objects on the canvas"), objects, G_N_ELEMENTS(objects) },
        { N_("Tiles on the canvas"), tiles, G_N_ELEMENTS(tiles) },
        { N_("In palettes, lists and forms"), panes, G_N_ELEMENTS(panes) },
        { N_("In a zone"), zone, G_N_ELEMENTS(zone) },
        { N_("In tilesets and animations"), sheets, G_N_ELEMENTS(sheets) },
        { N_("In the play pane"), run, G_N_ELEMENTS(run) },
        { N_("In code"), code, G_N_ELEMENTS(code) },
    };

    return index < G_N_ELEMENTS(groups) ? &groups[index] : NULL;
}
