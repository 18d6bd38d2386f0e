/* The changes that reach across a project. Each reads every level, changes nothing, and returns a
 * plan; or NULL, with the reason why it cannot be done. `type` may come from any catalog of the
 * project, and may be an heir of the Def that declares the variable or the animation. */
#pragma once

#include "refactor/plan.h"

/* For a nested Def, `name` is the part after the last dot. */
SpPlan *sp_plan_rename_def(SpDocument *document, const SpType *type, const char *name,
                           GError **error);

/* Into a folder of Defs, such as "objects/enemies" or "levels/forest/objects". A nested Def gets a
 * file of its own. It is refused if something that uses the Def would no longer see it. */
SpPlan *sp_plan_move_def(SpDocument *document, const SpType *type, const char *folder,
                         GError **error);
SpPlan *sp_plan_nest_def(SpDocument *document, const SpType *type, const SpType *parent,
                         GError **error);

/* What uses it is listed among the mentions, and stays as it is, but for its placements if
 * `remove_placements` is set. */
SpPlan *sp_plan_delete_def(SpDocument *document, const SpType *type, bool remove_placements,
                           GError **error);

/* A copy of the Def's element for a duplicate called `name`, in which what names the Def or one
 * nested in it names the duplicate's instead. */
SpElement *sp_refactor_copy_def(SpDocument *document, const SpType *type, const char *name);

/* Whose variable it is: a Def's, a tileset's, or with neither the game's. */
typedef struct {
    SpDocument *document;
    const SpType *type;
    SpFile *tileset;
} SpVariableHome;

SpPlan *sp_plan_rename_variable(SpVariableHome home, const char *variable, const char *name,
                                GError **error);
SpPlan *sp_plan_rename_choice(SpVariableHome home, const char *variable, const char *choice,
                              const char *name, GError **error);

/* Values that are left with no meaning stay in their files, unless `drop_values` is set. If
 * the Def declares an inherited variable again, only that declaration is removed. */
SpPlan *sp_plan_remove_variable(SpVariableHome home, const char *variable, bool drop_values,
                                GError **error);
/* From the Def, which declares the variable, and its heirs. Refused if the default uses it. */
SpPlan *sp_plan_remove_choice(SpVariableHome home, const char *variable, const char *choice,
                              bool drop_values, GError **error);
/* A new enum or flags variable takes the values in use as its choices. */
SpPlan *sp_plan_retype_variable(SpVariableHome home, const char *variable, SpValueType new_type,
                                bool drop_values, GError **error);

SpPlan *sp_plan_rename_animation(SpDocument *document, const SpType *type, const char *animation,
                                 const char *name, GError **error);
SpPlan *sp_plan_rename_category(SpDocument *document, const char *category, const char *name,
                                GError **error);
SpPlan *sp_plan_rename_action(SpDocument *document, const char *action, const char *name,
                              GError **error);

/* `name` is whole: "forest/1". */
SpPlan *sp_plan_rename_level(SpDocument *document, SpFile *file, const char *name, GError **error);
SpPlan *sp_plan_rename_zone(SpDocument *document, const char *zone, const char *name,
                            GError **error);

/* A plan to read, not to apply. Its changes are the values outside the level and its own Defs that
 * lead to it, and its mentions are Lua that names it, and files that cannot be read. */
SpPlan *sp_plan_find_level_links(SpDocument *document, const SpFile *file);
