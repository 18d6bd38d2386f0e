/* A variable, with the Def that first declares it and all heirs of that Def. */
#pragma once

#include "refactor/refactor.h"
#include "refactor/walk.h"

typedef struct {
    const SpType *root; /* NULL for a variable of the game or of a tileset */
    const SpProperty *variable;
} SpFamily;

SpPlan *sp_family_plan_new(SpVariableHome home, const char *step);

/* Refuses a variable that is missing or built in. False if the plan is refused. */
bool sp_family_find(SpPlan *plan, const SpType *type, const char *variable, SpFamily *family);

bool sp_family_has(const SpFamily *family, const SpSite *site);

/* Whether a site of the family is in the Def, game or tileset that first declares the variable. */
bool sp_family_starts_at(const SpFamily *family, const SpSite *site);

/* The <var> for it in the element of a Def or the game, or NULL. */
SpElement *sp_family_declaration(const SpFamily *family, const SpSite *site,
                                 const SpElement *holder);

/* Follows a rename into the texts that name the variable. This changes placements only for a
 * variable of the game, whose renaming changes none otherwise. */
void sp_family_rename_in_text(SpPlan *plan, const SpFamily *family, const char *name);

/* The attribute keeps its place. */
void sp_attributes_rename(SpAttributes *attributes, const char *name, const char *new_name);

/* For a value that no longer fits, and would be an error under its name: drops it, or else keeps it
 * under another name. */
void sp_site_set_aside(const SpSite *site, SpAttributes *values, const char *attribute, bool drop);

static inline bool sp_value_type_has_choices(SpValueType type)
{
    return type == SP_VALUE_ENUM || type == SP_VALUE_FLAGS;
}
