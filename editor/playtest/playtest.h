/* Playing a level beside the document, as it stands, saved or not. One playtest serves an open
 * project, and holds a run from `start` to `stop`. A run is one visit to one level, on a timeline.
 * The document's edits reach it before its next frame, or from the main loop if it is paused.
 * It changes the document only for debug.save_layout(). The caller passes time in. */
#pragma once

#include "document/document.h"
#include "media/controls.h"
#include "play/board/board_show.h"
#include "play/timeline/timeline.h"
#include "world/objects/object_key.h"

typedef struct SpPlaytest SpPlaytest;

typedef enum {
    SP_PLAY_STARTED, /* a new run, which may follow another at once, and `by_itself` */
    SP_PLAY_STOPPED,
    SP_PLAY_STATE,   /* its pace, speed or error */
    SP_PLAY_WORLD,   /* the present world: after frames, a seek, an edit or a write */
    SP_PLAY_PICTURE, /* of a turn level, which moves between turns too */
    SP_PLAY_WATCHED, /* which live object is being looked at */
    SP_PLAY_PRINTED, /* `line` */
    SP_PLAY_LACKING, /* `line`, also printed, names a damaged file that the run does without */
    SP_PLAY_SOUNDS,  /* `sounds`, after the start and after each frame */

    /* As in SpTimelineListener. These come from inside the timeline: read the change alone. */
    SP_PLAY_REACHED, /* `position`, `world` */
    SP_PLAY_CUT,     /* `position` */
} SpPlayChangeKind;

typedef struct {
    SpPlayChangeKind kind;
    const char *line;
    SpSounds sounds;
    int64_t position;
    const SpWorld *world;
    bool by_itself;
} SpPlayChange;

typedef void (*SpPlayFunction)(const SpPlayChange *change, void *data);

SpPlaytest *sp_playtest_new(SpDocument *document);
void sp_playtest_free(SpPlaytest *playtest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpPlaytest, sp_playtest_free)

void sp_playtest_watch(SpPlaytest *playtest, SpPlayFunction function, void *data);
void sp_playtest_unwatch(SpPlaytest *playtest, SpPlayFunction function, void *data);

/* Starting and stopping. */

typedef struct {
    uint64_t seed;
    const SpEntry *entry; /* may be NULL */
    const GArray *keys;   /* of SpKeyRun: a recording to load, paused at `position`; or NULL */
    int64_t position;
    bool keys_span_levels; /* those that are left at the level's end go on with the game */
    SpInput held;          /* down since the level before, and so no new presses */
    SpControls *controls;  /* taken; those of a game that has come here by itself, or NULL */
} SpPlayStart;

/* `start` may be NULL. A level that cannot start counts as running, with an error, and is tried
 * again after each edit. */
void sp_playtest_start(SpPlaytest *playtest, SpFile *level, const SpPlayStart *start);
void sp_playtest_stop(SpPlaytest *playtest);
bool sp_playtest_is_running(const SpPlaytest *playtest);

/* Whether the level has ended and the game would carry on: with the next level after a win or
 * game.go, and with the same one after a loss. */
bool sp_playtest_can_go_on(const SpPlaytest *playtest);

/* Starts that run, with no key held. The game's variables come along as in the runtime. */
void sp_playtest_go_on(SpPlaytest *playtest);

/* Whether sp_playtest_advance will go on by itself, with the keys that are down. It does after
 * game.go and the like, unless the run is paused, its recording is over, or it has live values. */
bool sp_playtest_carries_on(const SpPlaytest *playtest);

/* Whether values were set by hand in this run, and would stay behind with its level. */
bool sp_playtest_has_live_values(const SpPlaytest *playtest);

/* The game's variables, progress and slots as they are in the run, or were when it was stopped. All
 * zero before any run. */
SpEntry sp_playtest_present_entry(const SpPlaytest *playtest);
bool sp_playtest_has_played(const SpPlaytest *playtest);

/* Input. */

/* `key` is named as in SpAction. Returns whether the game uses it. */
bool sp_playtest_set_key(SpPlaytest *playtest, const char *key, bool down);
void sp_playtest_release_keys(SpPlaytest *playtest);

/* For gamepads. Borrowed until the next edit; NULL without a world. */
SpControls *sp_playtest_controls(const SpPlaytest *playtest);

/* Time. */

typedef enum {
    SP_PACE_PAUSED,
    SP_PACE_LIVE,     /* with new input, which replaces the recording from here on */
    SP_PACE_RECORDED, /* until the recording ends, which pauses, or a key takes over */
} SpPace;

/* Going on also clears an error, and so tries the failed frame again. */
void sp_playtest_set_pace(SpPlaytest *playtest, SpPace pace);
SpPace sp_playtest_pace(const SpPlaytest *playtest);

/* The speed is 2 to this power. It lasts from run to run. */
#define SP_MAX_SPEED_POWER 3
void sp_playtest_set_speed(SpPlaytest *playtest, int power);
int sp_playtest_speed(const SpPlaytest *playtest);

/* Whether steps come by themselves: it has neither paused nor ended, and waits for no key. */
bool sp_playtest_wants_time(const SpPlaytest *playtest);

/* Whether sp_playtest_advance has anything to do: that, carrying on, or a turn level's keys and
 * picture. */
bool sp_playtest_wants_ticks(const SpPlaytest *playtest);

/* Runs the frames that fall due in so much time, and returns how many. After a stall the game
 * goes on from where it was, rather than race to catch up. */
int sp_playtest_advance(SpPlaytest *playtest, int64_t microseconds);

/* Pauses, and runs one frame: with the keys that are held, or else as recorded. */
void sp_playtest_step(SpPlaytest *playtest);

/* Pauses, and goes to that frame. Where edits have left many frames to be run first, it gets there
 * bit by bit from the main loop. */
void sp_playtest_seek(SpPlaytest *playtest, int64_t position);
bool sp_playtest_is_seeking(const SpPlaytest *playtest);
int64_t sp_playtest_goal(const SpPlaytest *playtest); /* where a seek is bound; else the frame */

/* Changes. */

/* Brings the document's edits in now. */
void sp_playtest_catch_up(SpPlaytest *playtest);

/* As sp_timeline_write, for a run that has a world. A failure is the caller's to report. */
bool sp_playtest_write(SpPlaytest *playtest, SpWrite write, GError **error);

/* The live object that the user is looking at. It is unset when a run starts or stops. */
void sp_playtest_set_watched(SpPlaytest *playtest, SpObjectKey key);
SpObjectKey sp_playtest_watched(const SpPlaytest *playtest);

/* Reading. Pointers are NULL if there is no run or it could not start, and are not to be kept. */

SpDocument *sp_playtest_document(const SpPlaytest *playtest);
SpFile *sp_playtest_level(const SpPlaytest *playtest); /* NULL too if it has left the project */
SpSession *sp_playtest_session(const SpPlaytest *playtest);
SpTimeline *sp_playtest_timeline(const SpPlaytest *playtest); /* for reading and excursions */
const SpWorld *sp_playtest_world(const SpPlaytest *playtest);
const SpScene *sp_playtest_scene(const SpPlaytest *playtest);

/* A turn level has a show in place of a scene, and its frames are turns. */
bool sp_playtest_takes_turns(const SpPlaytest *playtest);
SpBoardShow *sp_playtest_show(const SpPlaytest *playtest);
bool sp_playtest_is_showing_turn(const SpPlaytest *playtest); /* the last has yet to play out */

/* Why it has paused by itself, or NULL: a script failed in the next frame, or an edit cannot be
 * played. The world is then as it was before. The next edit that can be played clears it. */
const GError *sp_playtest_error(const SpPlaytest *playtest);

SpResult sp_playtest_result(const SpPlaytest *playtest); /* SP_RESULT_ERROR while there is one */
int64_t sp_playtest_frame(const SpPlaytest *playtest);   /* the timeline's position, or 0 */

/* The state's hash, and the input up to here in the form of --keys. Both "" without a world. */
char *sp_playtest_hash(const SpPlaytest *playtest);
char *sp_playtest_keys(const SpPlaytest *playtest);
