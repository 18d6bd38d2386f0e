/* What a value can refer to: the Defs, levels, objects, animations and files that a picker offers,
 * and against which typed names are checked. No GTK. */
#pragma once

#include "document/file_catalog.h"
#include "ui/forms/sources/source.h"

typedef struct {
    char *value;
    char *detail; /* to tell it from the others; may be NULL */
    char *opens;  /* unless NULL, it is no value but leads on, to sp_references_open of this */
} SpOffer;

bool sp_references_can_offer(const SpProperty *property);

/* Whether the value is a list of offers, rather than one. */
bool sp_references_is_list(const SpProperty *property);

/* Of SpOffer, owned. */
GPtrArray *sp_references_offer(SpFormSource *source, const SpProperty *property);

/* What an offer leads on to: the levels, or the objects of one as "level#id". */
GPtrArray *sp_references_open(SpFormSource *source, const char *opens);

/* Fails if `text` names something that does not exist, and suggests the nearest name. */
bool sp_references_check(SpFormSource *source, const SpProperty *property, const char *text,
                         GError **error);
