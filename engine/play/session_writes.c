/* Changing a session's world between steps: writes, live edits and restores. */
#include "play/designer.h"
#include "play/session_state.h"
#include "world/restage/restage.h"
#include "world/world.h"

void sp_write_clear(SpWrite *write)
{
    if (write->free_data != NULL)
        write->free_data(write->data);
    *write = (SpWrite){ 0 };
}

static bool write_or_restore(SpSession *session, SpWrite write, GBytes *before, GError **error)
{
    void *locale = sp_session_begin_work(session);

    write.apply(session->world, write.data);
    sp_session_refresh(session);
    if (!sp_session_end_work(session, locale, error)) {
        sp_session_restore(session, before);
        return false;
    }
    sp_session_hold_stage(session);
    return true;
}

bool sp_session_write(SpSession *session, SpWrite write, GError **error)
{
    g_autoptr(GBytes) before = sp_world_snapshot(session->world);
    return write_or_restore(session, write, before, error);
}

typedef struct {
    const SpStage *stage;
    const SpLayoutRecord *record;
} Restaging;

static void restage(SpWorld *world, void *data)
{
    const Restaging *restaging = data;
    sp_world_restage(world, restaging->stage, restaging->record);
}

bool sp_session_restage(SpSession *session, const SpStage *stage, GError **error)
{
    g_autoptr(GBytes) present = sp_world_snapshot(session->world);
    return sp_session_restage_from(session, present, stage, error);
}

bool sp_session_restage_from(SpSession *session, GBytes *present, const SpStage *stage,
                             GError **error)
{
    Restaging restaging = { stage };

    if (session->designer != NULL)
        restaging.record = sp_designer_record(session->designer);
    return write_or_restore(session, (SpWrite){ restage, &restaging }, present, error);
}

void sp_session_restore(SpSession *session, GBytes *snapshot)
{
    sp_world_restore(session->world, snapshot);
    sp_session_hold_stage(session);
    session->failed = false;
    session->pausing = true;
    sp_session_plan_next_level(session);
}
