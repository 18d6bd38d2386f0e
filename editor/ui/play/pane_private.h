/* For the files that make up the play pane. */
#pragma once

#include "media/gamepads.h"
#include "ui/play/outcome_banner.h"
#include "ui/play/play_pane.h"
#include "ui/play/run_bar.h"
#include "ui/play/speaker.h"

struct _SpPlayPane {
    AdwBin parent;
    SpContext *context;

    /* All NULL while stopped. The gamepads are opened when they are first read. */
    SpPlaytest *playtest;
    SpSpeaker *speaker;
    SpGamepads *gamepads;

    /* A key's code to the name that it was pressed under: the layout may change before release. */
    GHashTable *held;
    bool focused, muted;
    bool hovered;      /* the mouse is over the screen, */
    SpPoint mouse;     /* at this point of the widget */
    guint tick;        /* 0 whenever the game needs no time */
    int64_t tick_time; /* of the last tick; 0 before the first */
    guint gamepad_source;
    guint entering; /* the idle that tells of a new level */

    SpGameView *screen;
    SpOutcomeBanner *outcome;
    SpRunBar *bar;
};

void sp_play_pane_bind_input(GtkWidgetClass *class);
void sp_play_pane_take_focus(SpPlayPane *self);
void sp_play_pane_release_keys(SpPlayPane *self);

/* Tells the run which keys are held: a new run, or a new Game Def, has forgotten them. */
void sp_play_pane_press_again(SpPlayPane *self);

void sp_play_pane_read_gamepads(SpPlayPane *self);
void sp_play_pane_read_mouse(SpPlayPane *self);

/* Starts or stops the ticks, as the run needs. */
void sp_play_pane_keep_time(SpPlayPane *self);
