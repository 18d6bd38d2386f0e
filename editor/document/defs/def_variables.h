/* The variables of a Def, the game or a tileset. Each change is one step, and one that would make
 * the declaration wrong is refused. Renaming, retyping and removing reach further: see refactor/.
 */
#pragma once

#include "document/defs/def_edits.h"

typedef struct {
    SpDocument *document;
    SpFile *file;
    const char *id; /* interned; NULL for the game or a tileset */
} SpVariableOwner;

/* Inherited ones included. NULL if there is none; stale after any edit of the catalog. */
const SpProperty *sp_variables_find(SpVariableOwner owner, const char *name);

/* Its <var> in the owner itself; NULL for an inherited one. */
const SpElement *sp_variables_declaration(SpVariableOwner owner, const char *name);

/* Interned names, in order: those that the owner declares, or else those that it inherits. */
GPtrArray *sp_variables_list(SpVariableOwner owner, bool own);
char *sp_variables_default(SpVariableOwner owner, const SpProperty *variable);

bool sp_variables_add(SpVariableOwner owner, const char *name, SpValueType type, GError **error);

/* Puts it where `target` is. */
void sp_variables_move(SpVariableOwner owner, const char *name, const char *target);

/* "default", "min", "max" or "help", with a text that suits it; NULL unsets. */
bool sp_variables_set(SpVariableOwner owner, const char *name, const char *attribute,
                      const char *text, GError **error);

/* The default keeps its value through all three. */
bool sp_variables_add_choice(SpVariableOwner owner, const char *name, const char *choice,
                             GError **error);
void sp_variables_move_choice(SpVariableOwner owner, const char *name, const char *choice,
                              const char *target);
