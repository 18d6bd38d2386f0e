/* One run of a game, from level to level. The runtime and the editor's pane both play through this.
 * It reads no clock: the same project, seed and inputs always give the same state. It takes its own
 * copy of a level on entering it, and never writes to the project. */
#pragma once

#include "model/project.h"
#include "play/entry.h"
#include "scene/command.h"
#include "scene/sound.h"
#include "world/result.h"
#include "world/stage/stage.h"
#include "world/trace.h"

typedef struct SpDesigner SpDesigner;
typedef struct SpOnlooker SpOnlooker;
typedef struct SpSession SpSession;
typedef struct SpWorld SpWorld;

typedef struct {
    uint64_t seed;
    const SpEntry *entry; /* into the first level; may be NULL, and is copied */
    bool one_level; /* end at a win, a loss or game.go, where a game would move on or restart */
    bool untraced;  /* it will never be given a tracer, so proto() need not look for one */
    SpDamageRule damage;
    void (*print)(const char *line, void *data); /* a script's print; may be NULL */
    void *data;

    /* Allows debug.place and debug.save_layout. A saved layout starts from the file's level, which
     * `reload_level` may first bring up to date, and goes to `save_layout` at the end of the step.
     * Either may be NULL. */
    bool debug;
    bool (*reload_level)(SpFile *file, void *data, GError **error);
    bool (*save_layout)(SpFile *file, const SpLevel *level, void *data, GError **error);
} SpSessionOptions;

/* Fails if the level cannot be played at all. `project` must outlive the session. */
SpSession *sp_session_new(SpProject *project, SpFile *level, const SpSessionOptions *options,
                          GError **error);

/* With `one_level` and without `debug`. It needs no project, so any one thread may run it. */
SpSession *sp_session_new_on_stage(const SpStage *stage, const SpSessionOptions *options,
                                   GError **error);

/* A level as it stands now, ready to be played. */
SpStage *sp_stage_of_level(SpProject *project, SpFile *file, GError **error);

/* The same, sharing with `previous`, which may be NULL, what is unchanged. */
SpStage *sp_stage_of_edited_level(SpProject *project, SpFile *file, const SpStage *previous,
                                  SpDamageRule rule, GError **error);

void sp_session_free(SpSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpSession, sp_session_free)

/* Runs the level's start, once, and then one frame a call. A script error returns false and leaves
 * the session readable, with SP_RESULT_ERROR. Once the result is not SP_RESULT_PLAYING, a step does
 * nothing. Unless `one_level` is set, a win leads to the next level and a loss restarts, so the
 * session ends only with the last level's win. */
bool sp_session_start(SpSession *session, GError **error);
bool sp_session_step(SpSession *session, SpInput input, GError **error);

/* Where a session that is leaving goes next, and how it enters there. */
SpFile *sp_session_next_level(const SpSession *session, SpEntry *entry, GError **error);

/* A change to the world from outside, between steps. `apply` may run scripts, and fails by failing
 * the world. It must depend on nothing but the world and `data`. */
typedef struct {
    void (*apply)(SpWorld *world, void *data);
    void *data;
    GDestroyNotify free_data; /* may be NULL */
} SpWrite;

void sp_write_clear(SpWrite *write);

/* After a failure of either, the world is as it was. The caller keeps `stage` alive for as long as
 * any snapshot points into it. */
bool sp_session_write(SpSession *session, SpWrite write, GError **error);
bool sp_session_restage(SpSession *session, const SpStage *stage, GError **error);

/* Spares a copy, for a caller that has a snapshot of the present state. */
bool sp_session_restage_from(SpSession *session, GBytes *present, const SpStage *stage,
                             GError **error);

/* Goes back to a snapshot of the running level's world. */
void sp_session_restore(SpSession *session, GBytes *snapshot);

/* A quiet session prints nothing and saves no layout. Both return what was set before. */
bool sp_session_set_quiet(SpSession *session, bool quiet);
const SpTracer *sp_session_set_tracer(SpSession *session, const SpTracer *tracer);

/* It watches each turn that is played while the session is not quiet. May be NULL. */
void sp_session_set_onlooker(SpSession *session, const SpOnlooker *onlooker);

/* Whether the running level is one of turns. Its picture comes from an SpBoardShow. */
bool sp_session_takes_turns(const SpSession *session);

/* How the running level was entered. */
const SpEntry *sp_session_entry(const SpSession *session);
uint64_t sp_session_seed(const SpSession *session);

SpResult sp_session_result(const SpSession *session);
bool sp_session_is_leaving(const SpSession *session); /* the level has ended, and another follows */
int64_t sp_session_frame(const SpSession *session);   /* frames run in this level */
const char *sp_session_level_name(const SpSession *session);
const SpGame *sp_session_game(const SpSession *session);

/* The running level, until a step leaves it. */
SpWorld *sp_session_world(const SpSession *session);

/* Likewise; NULL without the `debug` option. */
SpDesigner *sp_session_designer(const SpSession *session);

/* Both are borrowed until the next step. */
const SpScene *sp_session_scene(const SpSession *session);
SpSounds sp_session_sounds(const SpSession *session);

char *sp_session_hash(const SpSession *session); /* 16 hexadecimal digits */
char *sp_session_dump(const SpSession *session); /* JSON */
