/* The Setpiece engine as a library: it plays a project's levels with no window, sound or clock.
 * Build with `pkg-config --cflags --libs setpiece`. The manual's page is docs/c-api.md.
 *
 * - A call that can fail returns NULL or false. It then stores a new error in `*error`, unless
 *   `error` is NULL, and leaves it alone otherwise.
 * - Every setpiece_*_free accepts NULL, and they may be called in any order.
 * - Returned texts are UTF-8, and belong to the library.
 * - A project and its runs are for one thread at a time. Separate projects share nothing. */
#ifndef SETPIECE_H
#define SETPIECE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SetpieceError SetpieceError;
typedef struct SetpieceProject SetpieceProject;
typedef struct SetpieceRun SetpieceRun;
typedef struct SetpieceSnapshot SetpieceSnapshot;

/* The release of the library in use, such as "0.1.0". */
const char *setpiece_version(void);

/* Errors. Their texts last until they are freed. */

const char *setpiece_error_message(const SetpieceError *error); /* "file:line: error: cause" */
const char *setpiece_error_cause(const SetpieceError *error);
const char *setpiece_error_file(const SetpieceError *error); /* NULL if no file is at fault */
int setpiece_error_line(const SetpieceError *error);         /* 0 if no one line is */
void setpiece_error_free(SetpieceError *error);

/* Projects */

/* `path` is a project's folder, its game.xml or one of its levels. */
SetpieceProject *setpiece_project_open(const char *path, SetpieceError **error);
void setpiece_project_free(SetpieceProject *project);

/* The name of a level, counting from 0, or NULL after the last. It lasts as long as the project. */
const char *setpiece_project_level(const SetpieceProject *project, size_t index);

/* Gets each line that a script prints. It must return, and must not use the project or its runs. */
typedef void (*SetpiecePrint)(const char *line, void *data);

/* For the runs that are made from now on. With NULL, as at first, the lines are dropped. */
void setpiece_project_on_print(SetpieceProject *project, SetpiecePrint print, void *data);

/* Runs. The texts of a run and its objects last until it is stepped, restored or freed. */

/* A flag: go on after a win, a loss or game.go, until the game ends. */
#define SETPIECE_WHOLE_GAME 1U

/* Later releases may add results. Each but the first ends a run. */
typedef enum {
    SETPIECE_PLAYING = 0,
    SETPIECE_WON = 1,
    SETPIECE_LOST = 2,
    SETPIECE_LEFT = 3,  /* by game.go */
    SETPIECE_FAILED = 4 /* a step gave an error */
} SetpieceResult;

/* Loads a level and starts it. With NULL for `level`, that is the one that the project was opened
 * by, or else the game's first. */
SetpieceRun *setpiece_run_new(SetpieceProject *project, const char *level, uint64_t seed,
                              uint32_t flags, SetpieceError **error);
void setpiece_run_free(SetpieceRun *run);

/* Plays one frame, or one key of a turn level, for each word of `keys`: "right+jump" holds two
 * actions, "-" none, "2:left" is the second player's, and "right*30" repeats. It stops early when
 * the run ends. If a word is wrong, nothing is played and the run can go on. */
bool setpiece_run_step(SetpieceRun *run, const char *keys, SetpieceError **error);

/* The name of an action, counting from 0, or NULL after the last. */
const char *setpiece_run_action(SetpieceRun *run, size_t index);

const char *setpiece_run_level(SetpieceRun *run);
SetpieceResult setpiece_run_result(const SetpieceRun *run);
int64_t setpiece_run_frame(const SetpieceRun *run); /* of this level */
int64_t setpiece_run_turn(const SetpieceRun *run);  /* -1 in a real-time level */
uint64_t setpiece_run_hash(const SetpieceRun *run); /* equal for equal runs of one release */
const char *setpiece_run_dump(SetpieceRun *run);    /* JSON, as from setpiece-run --dump */

/* A game variable. As a number, a bool is 0 or 1, and any other type is NaN. As text, a value is
 * written as in a file. An unknown name gives NaN or NULL. */
double setpiece_variable_number(const SetpieceRun *run, const char *name);
const char *setpiece_variable_text(SetpieceRun *run, const char *name);

/* Objects */

/* Names an object; 0 is none. It is safe to keep once the object is gone. Drop it when the run
 * enters a level, or restores a snapshot older than the object: it may then name another. */
typedef uint64_t SetpieceObject;

/* The living objects, oldest first: the one after `object`, the first for 0, or 0 at the end. */
SetpieceObject setpiece_object_next(const SetpieceRun *run, SetpieceObject object);

/* The living object that the level places with this id, or 0. */
SetpieceObject setpiece_object_find(const SetpieceRun *run, const char *id);

/* The id of its Def, and that of its placement, which a spawned object lacks. These and the
 * following give NULL or NaN for an object that is gone. */
const char *setpiece_object_type(SetpieceRun *run, SetpieceObject object);
const char *setpiece_object_id(SetpieceRun *run, SetpieceObject object);

/* A property, such as "x", or a variable of its Def; read as game variables are. */
double setpiece_object_number(const SetpieceRun *run, SetpieceObject object, const char *name);
const char *setpiece_object_text(SetpieceRun *run, SetpieceObject object, const char *name);

/* Snapshots */

/* The whole state of the level that is running, its scripts' included. */
SetpieceSnapshot *setpiece_snapshot_new(SetpieceRun *run);
void setpiece_snapshot_free(SetpieceSnapshot *snapshot);

/* Goes back or forward to a snapshot, also from a run's end. It fails, and changes nothing, if the
 * snapshot is of another run, or of a level that the run has since left or restarted. */
bool setpiece_run_restore(SetpieceRun *run, const SetpieceSnapshot *snapshot,
                          SetpieceError **error);

#ifdef __cplusplus
}
#endif

#endif
