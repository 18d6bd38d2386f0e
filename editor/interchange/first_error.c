#include "interchange/first_error.h"

#include "base/words.h"

bool sp_fail_first(GError **error, SpSource source, const char *format, ...)
{
    va_list arguments;

    if (*error != NULL)
        return false;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    return sp_fail(error, SP_ERROR_INPUT, source, "%s", cause);
}
