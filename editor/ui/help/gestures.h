/* What the mouse does, and the keys that belong to one pane and so are no command's. */
#pragma once

#include <glib.h>

/* Texts are yet to be translated. */
typedef struct {
    const char *title;
    const char *mouse; /* or NULL */
    const char *keys;  /* accelerators, separated by spaces; or NULL */
} SpGesture;

typedef struct {
    const char *title;
    const SpGesture *gestures;
    guint count;
} SpGestureGroup;

const SpGestureGroup *sp_gesture_group(guint index); /* NULL past the last */
