/* What the object palette lists, apart from its widgets. */
#pragma once

#include "model/project.h"

typedef enum {
    SP_DEF_REACH_LEVEL,
    SP_DEF_REACH_ZONE,
    SP_DEF_REACH_GAME,
    SP_DEF_REACH_BUILTIN,
} SpDefReach;

typedef struct {
    SpDefReach reach;
    char *folder;       /* below "objects/"; "" for none */
    GPtrArray *ids;     /* of its Defs, interned */
    GPtrArray *matches; /* those of them that pass the search */
} SpObjectGroup;

/* Of SpObjectGroup, in the order of their headings. None has matches yet. */
GPtrArray *sp_object_groups_list(const SpProject *project, const SpCatalog *catalog,
                                 bool for_board);

/* Whether two catalogs differ in nothing that the palette shows, but perhaps in pictures. */
bool sp_object_groups_are_alike(const SpCatalog *first, const SpCatalog *second);

char *sp_object_group_title(const SpObjectGroup *group);

/* Finds its matches for the words of sp_word_filter_new, and counts them. */
guint sp_object_group_match(SpObjectGroup *group, const SpCatalog *catalog, GStrv words);
