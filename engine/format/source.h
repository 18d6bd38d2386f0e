/* What every text file goes through before it is parsed. */
#pragma once

#include "base/error.h"

/* The text without a byte order mark, converted to UTF-8 if it was UTF-16. `is_utf8` says whether
 * that settled its encoding. Fails on the markers of an unresolved merge. */
GBytes *sp_source_prepare(GBytes *bytes, const char *path, bool *is_utf8, GError **error);

/* The same, and it mends what XML forbids about the declaration. Fails on an empty file. */
GBytes *sp_source_prepare_xml(GBytes *bytes, const char *path, bool *is_utf8, GError **error);

/* The start of git's first marker line. */
#define SP_CONFLICT_START "<<<<<<<"
