#include "base/reading.h"

#include "base/files.h"
#include "base/room.h"
#include "base/system.h"
#include "base/words.h"

#include <errno.h>
#include <string.h>

#define LEAST_GROWTH ((gsize)65536)
#define PIECE_SIZE 65536

static GBytes *fail_to_read(const char *path, const char *cause, GError **error)
{
    sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "cannot read the file: %s", cause);
    return NULL;
}

bool sp_require_file_size(guint64 size, const char *path, GError **error)
{
    return size <= SP_MAX_FILE_SIZE ||
           sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                   "the file is too large; a file can be at most %zu MiB", SP_MAX_FILE_SIZE >> 20);
}

/* `expected` is only a guess: a file may grow, and a pipe has no size. */
static GBytes *read_all(int descriptor, guint64 expected, const char *path, GError **error)
{
    g_autofree char *data = NULL;
    gsize length = 0;

    for (gsize room = 0; sp_require_file_size(MAX(length, expected), path, error);) {
        if (length == room) {
            room = length == 0 ? expected + 1 : length + MAX(length / 2, LEAST_GROWTH);
            room = MIN(room, SP_MAX_FILE_SIZE + 1);
            if (!sp_require_room(room - length, _("this file"), (SpSource){ path, 0 }, error))
                return NULL;
            data = g_realloc(data, room);
        }
        gssize count = sp_system_read(descriptor, data + length, room - length);
        if (count < 0 && errno != EINTR)
            return fail_to_read(path, g_strerror(errno), error);
        if (count == 0) {
            data[length] = '\0';
            return g_bytes_new_take(g_steal_pointer(&data), length);
        }
        length += (gsize)MAX(count, 0);
    }
    return NULL;
}

static GBytes *open_and_read(const char *path, SpOpenMode mode, guint64 expected, GError **error)
{
    int descriptor = sp_system_open(path, mode);
    if (descriptor < 0)
        return fail_to_read(path, g_strerror(errno), error);

    GBytes *bytes = read_all(descriptor, expected, path, error);
    (void)sp_system_close(descriptor);
    return bytes;
}

GBytes *sp_read_stream(const char *path, GError **error)
{
    return open_and_read(path, SP_OPEN_TO_READ_STREAM, 0, error);
}

/* Merely opening a pipe or a device may wait for ever, or have an effect. */
GBytes *sp_read_file(const char *path, GError **error)
{
    SpPathStatus status = sp_system_status(path);

    if (status.kind == SP_PATH_MISSING)
        return fail_to_read(path, g_strerror(errno), error);
    if (status.kind == SP_PATH_FOLDER)
        return fail_to_read(path, g_strerror(EISDIR), error);
    if (status.kind != SP_PATH_FILE)
        return fail_to_read(path, _("it is a pipe or a device, not a regular file"), error);
    return open_and_read(path, SP_OPEN_TO_READ, status.size, error);
}

bool sp_file_holds(const char *path, GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    SpPathStatus status = sp_system_status(path);

    if (status.kind != SP_PATH_FILE || status.size != size)
        return false;
    int descriptor = sp_system_open(path, SP_OPEN_TO_READ);
    if (descriptor < 0)
        return false;

    char piece[PIECE_SIZE];
    gsize done = 0;
    gssize count = 0;
    while ((count = sp_system_read(descriptor, piece, sizeof piece)) > 0 &&
           (gsize)count <= size - done && memcmp(piece, data + done, (size_t)count) == 0)
        done += (gsize)count;
    (void)sp_system_close(descriptor);
    return count == 0 && done == size;
}
