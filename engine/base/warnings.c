#include "base/warnings.h"

#include "base/terminal.h"
#include "base/words.h"

void sp_warn(const char *path, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);

    g_autofree char *line = g_strconcat(path, ": warning: ", cause, NULL);
    sp_print_line(stderr, line);
    g_log(SP_WARNINGS_DOMAIN, SP_WARNINGS_LEVEL, "%s: %s", path, cause);
}
