/* What the parts of reading an export back share. */
#pragma once

#include "interchange/export/names.h"
#include "interchange/export/reimport.h"
#include "interchange/export/tmx.h"
#include "model/levels/measure.h"

struct SpReimport {
    SpDraft *draft;
    const char *path; /* of the map */
    SpDraftOrigin *origin;
    SpSurroundings around; /* the level as it was exported, without its layers */
    SpElement *settings;   /* holds the map's own properties */
    GPtrArray *layers;     /* likewise for each layer, which is named by its index here meanwhile */
    GHashTable *tilesets;  /* a tileset's name meanwhile, to its id */
    GHashTable *objects;   /* a number, as text, to the <object> that was taken out */
    GHashTable *ids;       /* the same to its placement's id */
    GHashTable *taken;     /* those ids */
};

/* The element that `owner` carries as its original; NULL if it has none called `name`. The draft
 * owns it. */
const SpElement *sp_reimport_original(const SpReimport *reimport, const SpElement *owner,
                                      const char *name);

/* A Tiled <property> as our files hold its value; NULL if that is still `exported`, or is wrong. */
const char *sp_reimport_changed(const SpReimport *reimport, const SpElement *element,
                                const SpProperty *property, SpValue exported);

/* The <property> elements of `original` that `holder` still has, with their present values. */
GPtrArray *sp_reimport_custom(const SpReimport *reimport, const SpElement *holder,
                              const SpElement *original);

void sp_reimport_objects(SpReimport *reimport, const SpDraftLevel *level);
