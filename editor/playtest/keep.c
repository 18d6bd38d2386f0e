#include "playtest/keep.h"

#include "base/words.h"
#include "play/designer.h"
#include "playtest/layout_edit.h"
#include "playtest/live_object.h"

/* The level's file, once the world has all of its edits: only against those can what play has
 * changed be told from what merely follows them. */
static SpFile *settle(SpPlaytest *playtest, GError **error)
{
    SpDocument *document = sp_playtest_document(playtest);

    sp_document_cancel(document);
    sp_document_finish_input(document);
    sp_playtest_catch_up(playtest);

    SpFile *file = sp_playtest_level(playtest);
    if (sp_playtest_world(playtest) == NULL)
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the level has not started");
    else if (file == NULL || file->level == NULL)
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the level is no longer in the project");
    else
        return file;
    return NULL;
}

static SpLayoutRecord *record_of(const SpPlaytest *playtest)
{
    return sp_designer_record(sp_session_designer(sp_playtest_session(playtest)));
}

int sp_playtest_keep_watched(SpPlaytest *playtest, SpPlacementState state, GError **error)
{
    SpFile *file = settle(playtest, error);
    if (file == NULL)
        return -1;

    SpObjectKey key = sp_playtest_watched(playtest);
    const SpObject *object = sp_live_object_find(playtest, key);
    if (object == NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s",
                sp_object_key_is_set(key) ? _("the object is not there at this frame")
                                          : _("click a live object first"));
        return -1;
    }

    bool as_reset = state == SP_STATE_RESET;
    const char *id = NULL;
    g_autoptr(SpLevel) layout =
        sp_layout_capture_object(sp_session_world(sp_playtest_session(playtest)),
                                 record_of(playtest), file->level, object, as_reset, &id, error);
    if (layout == NULL)
        return -1;

    guint count = sp_document_take_layout(sp_playtest_document(playtest),
                                          as_reset ? _("Store Live State for Reset")
                                                   : _("Store Live State as Placement"),
                                          file, layout);
    sp_playtest_catch_up(playtest);
    sp_playtest_set_watched(playtest, sp_object_key_of_placement(id));
    return (int)count;
}

int sp_playtest_stop_and_keep(SpPlaytest *playtest, GError **error)
{
    SpFile *file = settle(playtest, error);
    if (file == NULL)
        return -1;

    g_autoptr(SpLevel) layout =
        sp_layout_capture(sp_session_world(sp_playtest_session(playtest)), record_of(playtest),
                          file->level, SP_LAYOUT_KEEP_LIVE, error);
    if (layout == NULL)
        return -1;

    sp_playtest_stop(playtest);
    return (int)sp_document_take_layout(sp_playtest_document(playtest), _("Keep Live State"), file,
                                        layout);
}
