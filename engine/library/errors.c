#include "library/handles.h"

struct SetpieceError {
    GError *fault;
    char *message, *file;
};

bool sp_error_hand_over(SetpieceError **error, GError *fault)
{
    if (error == NULL) {
        g_error_free(fault);
        return false;
    }
    const char *path = sp_error_source(fault).path;

    /* A file's name may hold any bytes. */
    *error = g_new(SetpieceError, 1);
    **error = (SetpieceError){ fault, g_utf8_make_valid(fault->message, -1),
                               path != NULL ? g_utf8_make_valid(path, -1) : NULL };
    return false;
}

const char *setpiece_error_message(const SetpieceError *error)
{
    return error->message;
}

const char *setpiece_error_cause(const SetpieceError *error)
{
    return sp_error_cause(error->fault);
}

const char *setpiece_error_file(const SetpieceError *error)
{
    return error->file;
}

int setpiece_error_line(const SetpieceError *error)
{
    return error->file != NULL ? sp_error_source(error->fault).line : 0;
}

void setpiece_error_free(SetpieceError *error)
{
    if (error == NULL)
        return;
    g_error_free(error->fault);
    g_free(error->message);
    g_free(error->file);
    g_free(error);
}
