#include "model/hint.h"

#include "base/words.h"

void sp_hint_offer_table(SpSuggestion *suggestion, SpTable table)
{
    for (guint i = 0; i < table.count; i++)
        sp_suggestion_offer(suggestion, table.rows[i].name);
}

void sp_hint_offer_variables(SpSuggestion *suggestion, const GPtrArray *variables)
{
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];
        sp_suggestion_offer(suggestion, variable->name);
    }
}

char *sp_hint_text(const SpSuggestion *suggestion)
{
    if (suggestion->best == NULL)
        return g_strdup("");
    return g_strdup_printf(_("; did you mean \"%s\"?"), suggestion->best);
}
