/* The variables, actions and categories of the Game Def. `element` is "var", "action" or
 * "category". Each change is one step, and one that the engine would find fault with is refused in
 * the engine's words. */
#pragma once

#include "document/document.h"

/* The names, in an array that owns them. The built-in actions are always among them. */
GPtrArray *sp_game_members_list(SpProject *project, const char *element);

bool sp_game_members_add(SpDocument *document, const char *element, const char *name,
                         GError **error);

/* A built-in action goes back to its usual keys. */
void sp_game_members_remove(SpDocument *document, const char *element, const char *name);

/* NULL text unsets. */
bool sp_game_members_set(SpDocument *document, const char *element, const char *name,
                         const char *attribute, const char *text, GError **error);
