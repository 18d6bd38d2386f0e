/* Keeping what play has made of objects. */
#include "base/words.h"
#include "playtest/keep.h"
#include "ui/commands/commands.h"

static void tell_failure(SpWindow *window, const GError *error)
{
    g_autofree char *message = g_strdup_printf(_("Nothing was kept: %s."), sp_error_cause(error));

    sp_window_tell(window, message);
}

static void keep_watched(SpWindow *window, SpPlacementState state, const char *done)
{
    g_autoptr(GError) error = NULL;
    int count = sp_playtest_keep_watched(sp_window_context(window)->playtest, state, &error);

    if (count < 0)
        tell_failure(window, error);
    else
        sp_window_tell(window, count > 0 ? done : _("The level has this state already."));
}

static void store_as_placement(SpWindow *window, GVariant *unused)
{
    keep_watched(window, SP_STATE_PLACED, _("Stored the live state as its placement."));
}

static void store_as_reset(SpWindow *window, GVariant *unused)
{
    keep_watched(window, SP_STATE_RESET, _("Stored the live state as its reset state."));
}

static void stop_and_keep(SpWindow *window, GVariant *unused)
{
    g_autoptr(GError) error = NULL;
    int count = sp_playtest_stop_and_keep(sp_window_context(window)->playtest, &error);
    g_autofree char *kept = g_strdup_printf(
        P_("Kept the live state of %d object.", "Kept the live state of %d objects.", count),
        count);

    if (count < 0)
        tell_failure(window, error);
    else
        sp_window_tell(window, count > 0 ? kept : _("Stopped. No saved object had changed."));
}

static const SpCommand commands[] = {
    { "stop-and-keep", N_("Stop and keep the live state"), "<Alt>F8", stop_and_keep,
      sp_window_has_run },
    { "store-live-placement", N_("Store the live object as its placement"), "<Control><Alt>p",
      store_as_placement, sp_window_has_run },
    { "store-live-reset", N_("Store the live object as its reset state"), "<Control><Alt>r",
      store_as_reset, sp_window_has_run },
};

const SpCommandGroup sp_keep_commands = { N_("Live Objects"), commands, G_N_ELEMENTS(commands) };
