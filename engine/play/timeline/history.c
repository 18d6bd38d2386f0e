#include "play/timeline/history.h"

static void clear_intervention(void *data)
{
    SpIntervention *intervention = data;

    sp_stage_unref(intervention->stage);
    sp_write_clear(&intervention->write);
}

SpHistory sp_history_new(void)
{
    SpHistory history = { g_array_new(FALSE, FALSE, sizeof(SpInput)),
                          g_array_new(FALSE, FALSE, sizeof(SpIntervention)) };

    g_array_set_clear_func(history.interventions, clear_intervention);
    return history;
}

void sp_history_clear(SpHistory *history)
{
    g_clear_pointer(&history->inputs, g_array_unref);
    g_clear_pointer(&history->interventions, g_array_unref);
}

guint sp_history_find(const SpHistory *history, int64_t position)
{
    guint low = 0;
    for (guint high = history->interventions->len; low < high;) {
        guint middle = (low + high) / 2;
        if (sp_history_at(history, middle)->position < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void sp_history_add(SpHistory *history, SpIntervention intervention)
{
    g_array_insert_val(history->interventions, sp_history_find(history, intervention.position + 1),
                       intervention);
}

void sp_history_remove(SpHistory *history, guint index)
{
    g_array_remove_index(history->interventions, index);
}

void sp_history_cut(SpHistory *history, int64_t position, bool all)
{
    guint first = sp_history_find(history, position + 1);

    for (guint i = history->interventions->len; i > first; i--) {
        if (all || sp_history_at(history, i - 1)->stage != NULL)
            sp_history_remove(history, i - 1);
    }
    if (all && position < history->inputs->len)
        g_array_set_size(history->inputs, position);
}
