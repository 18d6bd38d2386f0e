/* The "did you mean" that ends a message about a name. */
#pragma once

#include "base/text.h"
#include "model/values/value.h"

/* Offers the name of each row, or of each SpProperty in the array. */
void sp_hint_offer_table(SpSuggestion *suggestion, SpTable table);
void sp_hint_offer_variables(SpSuggestion *suggestion, const GPtrArray *variables);

/* `; did you mean "walk"?`, or "" if nothing close was offered. */
char *sp_hint_text(const SpSuggestion *suggestion);
