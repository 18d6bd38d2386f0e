/* What the files that turn JSON into elements share. */
#pragma once

#include "interchange/json.h"
#include "model/element.h"

/* Adds a last child, on the line of `source` if that is an object, and else on its parent's. */
SpElement *sp_tiled_json_add(const SpJson *json, SpElement *parent, const char *name,
                             JsonNode *source);

/* Sets an attribute to a number, a flag or a string, and to nothing else. `node` may be NULL. */
void sp_tiled_json_set(SpElement *element, const char *attribute, JsonNode *node);

/* NULL if `node` is NULL, is no object or lacks the member. */
JsonNode *sp_tiled_json_member(JsonNode *node, const char *name);

/* Adds a <properties>. Before Tiled 1.2 `properties` was an object, with `types` beside it. */
void sp_tiled_json_add_properties(const SpJson *json, SpElement *owner, JsonNode *properties,
                                  JsonNode *types);
