/* For readers that go on after a fault, with harmless values, until somebody looks. */
#pragma once

#include "base/error.h"

/* As sp_fail for wrong input, but an error that is set already stays. Returns false. */
bool sp_fail_first(GError **error, SpSource source, const char *format, ...) G_GNUC_PRINTF(3, 4);
