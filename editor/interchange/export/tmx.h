/* Building the elements of a TMX file. Parents own their children. */
#pragma once

#include "model/element.h"
#include "model/values/value.h"

SpElement *sp_tmx_add(SpElement *parent, const char *name); /* last */

void sp_tmx_set_number(SpElement *element, const char *attribute, double number);
void sp_tmx_set_unless(SpElement *element, const char *attribute, double number, double usual);
void sp_tmx_set_color(SpElement *element, const char *attribute, SpColor color);

char *sp_tmx_format_color(SpColor color); /* "#aarrggbb" */

/* `type` is NULL for a string. The list of properties is made on first use, ahead of the owner's
 * other children. */
void sp_tmx_add_property(SpElement *owner, const char *name, const char *type, const char *text);
void sp_tmx_add_integer(SpElement *owner, const char *name, int64_t number);

/* Both are NULL if the owner has no such property. */
SpElement *sp_tmx_find_property(const SpElement *owner, const char *name);
char *sp_tmx_get_property(const SpElement *owner, const char *name);

char *sp_tmx_property_text(const SpElement *property);
