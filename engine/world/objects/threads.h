/* An object's threads: scripts that go on from frame to frame. The world keeps their order and
 * their waits, and the script engine keeps their stacks. */
#pragma once

#include "world/state.h"

typedef enum {
    SP_THREAD_MOVE,
    SP_THREAD_DRAW,
    SP_THREAD_OUT_OF_RANGE,
    SP_THREAD_STARTED,
} SpThreadKind;

struct SpThread {
    uint64_t id; /* rises with each one made */
    SpThreadKind kind;
    const SpHandler *handler; /* NULL for a started one */
    int screen;               /* that a draw thread draws, from 1; 0 for the other kinds */
    int64_t wait_left;
    bool paused, stopped;
    SpThread *next;

    /* The script engine's; zero until it uses them. */
    void *coroutine;
    int script_value;
    int first_line; /* of its handler when it began; an edit may have moved that since */
};

SpThread *sp_thread_add(SpWorld *world, SpObject *object, SpThreadKind kind,
                        const SpHandler *handler);
SpThread *sp_thread_find(SpWorld *world, const SpObject *object, uint64_t id); /* if still going */

/* A thread that stops itself runs on to its next wait. */
void sp_thread_stop(SpWorld *world, SpObject *object, SpThread *thread);
void sp_threads_stop_all(SpWorld *world, SpObject *object);

/* Stops its move and draw threads, and starts those of its type. */
void sp_threads_restart(SpWorld *world, SpObject *object);
void sp_threads_restart_kind(SpWorld *world, SpObject *object, SpThreadKind kind); /* one of them */

/* Frees the stopped threads, unless one of this object's is running: its caller then does. */
void sp_threads_sweep(SpWorld *world, SpObject *object);

/* Gives a turn to each thread, other than draw, whose id lies from `first_id` to below `end_id`. */
void sp_threads_run(SpWorld *world, SpObject *object, uint64_t first_id, uint64_t end_id);

/* Each screen has a draw thread of its own, so that a wait counts frames. This gives a turn to that
 * of the screen being drawn. */
void sp_threads_run_draw(SpWorld *world, SpObject *object);
