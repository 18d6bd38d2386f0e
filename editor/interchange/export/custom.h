/* The <property> elements that levels, layers and tilesets keep. */
#pragma once

#include "model/levels/level.h"

/* Those of a layer or, for NULL, of the level. The array does not own them. */
GPtrArray *sp_custom_list(const SpLevel *level, const SpLayer *layer);

/* False if it has no name. A type that Tiled lacks, and a value that does not fit its type, give a
 * text. Both results borrow from the element. */
bool sp_custom_parse(const SpElement *element, SpProperty *property, SpValue *value);
