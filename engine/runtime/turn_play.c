#include "runtime/turn_play.h"

#include "play/board/board_words.h"
#include "play/session_levels.h"
#include "world/state.h"

#define GIVEN_KEY_INTERVAL 200000 /* the least microseconds from one to the next */

static SpResult level_result(const SpRun *run)
{
    return sp_session_world(run->session)->result;
}

static bool is_moving_on(const SpRun *run)
{
    return sp_session_is_leaving(run->session) && level_result(run) != SP_RESULT_LOST;
}

/* With --frames the run must get there, and no player has a say. */
static bool runs_by_itself(const SpRun *run)
{
    return !sp_run_is_over(run) &&
           (sp_run_has_keys(run) || is_moving_on(run) || run->options->frames != SP_NO_FRAME_LIMIT);
}

static bool step(SpTurnPlay *play, SpInput input, GError **error)
{
    play->rested = 0;
    play->stale = true;
    if (!sp_run_step(play->run, input, error))
        return false;
    play->play_sounds(sp_board_show_sounds_of_step(play->run->show), play->data);
    return true;
}

static bool obey(SpTurnPlay *play, SpTurnKey key, GError **error)
{
    SpRun *run = play->run;

    if (key.kind == SP_TURN_KEY_PLAY)
        return level_result(run) != SP_RESULT_PLAYING || step(play, key.input, error);
    sp_board_show_skip(run->show);
    play->stale = true;
    return key.kind == SP_TURN_KEY_UNDO ? sp_timeline_undo(run->timeline, error)
                                        : sp_timeline_restart(run->timeline, error);
}

/* A given key is there to be watched. Steps without one, such as those of the pause after a win,
 * come at the game's frame rate. */
static bool run_by_itself(SpTurnPlay *play, int64_t microseconds, GError **error)
{
    const SpRun *run = play->run;
    int64_t interval = sp_run_has_keys(run) && level_result(run) == SP_RESULT_PLAYING
                           ? GIVEN_KEY_INTERVAL
                           : G_USEC_PER_SEC / sp_session_game(run->session)->frame_rate;

    play->rested += microseconds;
    if (sp_board_show_is_behind(run->show))
        return true;

    int64_t spare = play->rested - interval;
    if (spare < 0)
        return true;
    bool stepped =
        step(play, sp_session_is_leaving(run->session) ? play->held : (SpInput){ 0 }, error);

    /* The pause after a win catches up, or it would drag on where painting is slow. */
    while (stepped && spare >= interval && sp_session_is_lingering(run->session) &&
           !sp_run_is_over(run)) {
        spare -= interval;
        stepped = step(play, play->held, error);
    }
    play->rested = MIN(spare, interval / 2);
    return stepped;
}

bool sp_turn_play_advance(SpTurnPlay *play, int64_t microseconds, GError **error)
{
    SpRun *run = play->run;

    play->stale |= sp_board_show_advance(run->show, microseconds * sp_turn_keys_hurry(play->keys));
    SpSounds due = sp_board_show_take_sounds(run->show);
    if (due.started_count > 0)
        play->play_sounds(due, play->data);
    if (runs_by_itself(run) || sp_run_is_over(run) || run->timeline == NULL) {
        sp_turn_keys_clear(play->keys);
        return !runs_by_itself(run) || run_by_itself(play, microseconds, error);
    }
    for (SpTurnKey key;
         !is_moving_on(run) && !sp_run_is_over(run) &&
         sp_turn_keys_take(play->keys, microseconds, sp_board_show_is_behind(run->show), &key);
         microseconds = 0) {
        if (!obey(play, key, error))
            return false;
    }
    return true;
}

bool sp_turn_play_is_idle(const SpTurnPlay *play)
{
    return !runs_by_itself(play->run) && !sp_turn_keys_any(play->keys) &&
           !sp_board_show_is_moving(play->run->show);
}

const char *sp_turn_play_notice(const SpTurnPlay *play)
{
    const SpRun *run = play->run;

    if (sp_board_show_is_behind(run->show) || run->replay != NULL)
        return NULL;
    if (level_result(run) == SP_RESULT_LOST)
        return "Level lost\nBackspace undoes · R restarts";
    if (level_result(run) != SP_RESULT_WON)
        return NULL;
    if (is_moving_on(run) && sp_board_announces_its_win(sp_session_world(run->session)))
        return NULL;
    return is_moving_on(run) ? "Level won!" : "You win!\nPress Esc to quit";
}
