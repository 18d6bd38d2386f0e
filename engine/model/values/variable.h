/* The <var> elements of a Def or of the Game Def. An heir may declare a variable again: it keeps
 * its place, and, if its type stays, whatever the new declaration leaves out. */
#pragma once

#include "model/reader.h"

#define SP_MAX_FLAGS 63

/* The attributes of <var>. The choices of `type` are in the order of SpValueType. */
SpTable sp_variable_table(void);

/* Adds the variables that `parent` declares to `variables` (of SpProperty) and to `by_name`, which
 * already hold the inherited ones. Returns the default of each, by offset, starting from
 * `inherited`. What is made lives in the reader's memory. */
SpValue *sp_variables_read(const SpReader *reader, const SpElement *parent, GPtrArray *variables,
                           GHashTable *by_name, const SpValue *inherited);
