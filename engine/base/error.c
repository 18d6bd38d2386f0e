#include "base/error.h"

#include "base/terminal.h"
#include "base/words.h"

#include <stdio.h>

typedef struct {
    char *path;
    int line;
    char *cause;
} SpErrorPrivate;

static void sp_error_private_init(SpErrorPrivate *details)
{
    *details = (SpErrorPrivate){ 0 };
}

static void sp_error_private_copy(const SpErrorPrivate *from, SpErrorPrivate *to)
{
    *to = (SpErrorPrivate){ g_strdup(from->path), from->line, g_strdup(from->cause) };
}

static void sp_error_private_clear(SpErrorPrivate *details)
{
    g_free(details->path);
    g_free(details->cause);
}

G_DEFINE_EXTENDED_ERROR(SpError, sp_error)

static char *format_message(SpSource source, const char *cause)
{
    if (source.path == NULL)
        return g_strdup_printf("error: %s", cause);
    if (source.line <= 0)
        return g_strdup_printf("%s: error: %s", source.path, cause);
    return g_strdup_printf("%s:%d: error: %s", source.path, source.line, cause);
}

bool sp_fail(GError **error, SpErrorCode code, SpSource source, const char *format, ...)
{
    if (error == NULL)
        return false;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);

    /* The words may quote any bytes of a file, and a window shows only UTF-8. */
    char *cause = g_utf8_make_valid(words, -1);
    g_autofree char *message = format_message(source, cause);
    GError *made = g_error_new_literal(SP_ERROR, (int)code, message);
    *sp_error_get_private(made) = (SpErrorPrivate){ g_strdup(source.path), source.line, cause };
    g_propagate_error(error, made);
    return false;
}

bool sp_error_locate(GError **error, SpSource source)
{
    if (error == NULL || *error == NULL || sp_error_source(*error).path != NULL)
        return false;

    g_autoptr(GError) unplaced = g_steal_pointer(error);
    SpErrorCode code = unplaced->domain == SP_ERROR ? (SpErrorCode)unplaced->code : SP_ERROR_SYSTEM;
    return sp_fail(error, code, source, "%s", sp_error_cause(unplaced));
}

SpSource sp_error_source(const GError *error)
{
    if (error->domain != SP_ERROR)
        return SP_NOWHERE;
    const SpErrorPrivate *details = sp_error_get_private(error);
    return (SpSource){ details->path, details->line };
}

const char *sp_error_cause(const GError *error)
{
    const char *cause = error->domain == SP_ERROR ? sp_error_get_private(error)->cause : NULL;
    return cause != NULL ? cause : error->message;
}

void sp_error_print(const GError *error)
{
    g_autofree char *message = format_message(sp_error_source(error), sp_error_cause(error));
    sp_print_line(stderr, message);
}
