/* Which of our values goes by which name in a Tiled map. */
#pragma once

#include "model/levels/level.h"

const char *sp_tmx_layer_name(SpLayerKind kind); /* its element */
bool sp_tmx_is_layer(const SpElement *element, SpLayerKind *kind);

/* Whether TMX has an attribute for this setting of a level or a layer. */
bool sp_tmx_has_setting(const char *name);

/* The `source_name` that a Def or a tileset declares for a variable, or NULL. */
const char *sp_tmx_source_name(const SpElement *declarer, const SpProperty *variable);

/* What a variable or a built-in property is called in an object's properties: the name that it was
 * imported with, or else its own. One whose name is taken has a prefix. */
char *sp_tmx_property_name(const SpType *type, const SpProperty *property);

/* The reverse; NULL if there is none. */
const SpProperty *sp_tmx_find_named(const SpType *type, const char *name);
