#include "base/sound_header.h"

#include "base/files.h"
#include "base/image_header.h"
#include "base/system.h"

#include <string.h>

#define START_SIZE 32
#define WAV_HEADER_SIZE 12
#define OGG_PAGE_HEADER_SIZE 27 /* its last byte counts the segments */
#define MP3_SYNC 0xffe0

/* A program that writes to a pipe cannot go back to fill in the length, and claims about 2 or 4
 * GiB. */
#define WAV_UNKNOWN_LENGTH 0x7f000000
/* Some programs count the headers into the length of the samples. */
#define WAV_SLACK 128

static bool is_named_as_sound(const char *path)
{
    static const char *const endings[] = { ".wav", ".ogg", ".oga", ".flac", ".mp3" };

    for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (sp_path_has_ending(path, endings[i]))
            return true;
    }
    return false;
}

static bool read_at(int file, guint64 at, uint8_t *bytes, size_t count)
{
    return sp_system_seek(file, at) && sp_system_read(file, bytes, count) == (gssize)count;
}

static bool is_wav_cut_short(int file, guint64 size)
{
    uint8_t chunk[8]; /* its name and its length */

    for (guint64 at = WAV_HEADER_SIZE; read_at(file, at, chunk, sizeof chunk);) {
        guint64 length = GUINT32_SWAP_LE_BE(sp_big_endian(chunk + 4, 4));

        at += sizeof chunk + length;
        if (memcmp(chunk, "data", 4) == 0)
            return length < WAV_UNKNOWN_LENGTH && at > size + WAV_SLACK;
        at += length % 2;
    }
    return true;
}

/* What follows the last page, such as a tag, does no harm. */
static bool is_ogg_cut_short(int file, guint64 size)
{
    uint8_t header[OGG_PAGE_HEADER_SIZE];
    uint8_t lengths[UINT8_MAX];
    guint64 at = 0;

    while (read_at(file, at, header, sizeof header) && memcmp(header, "OggS", 4) == 0) {
        uint8_t count = header[OGG_PAGE_HEADER_SIZE - 1];

        if (sp_system_read(file, lengths, count) != count)
            return true;
        at += OGG_PAGE_HEADER_SIZE + count;
        for (guint i = 0; i < count; i++)
            at += lengths[i];
    }
    return at == 0 || at > size;
}

static bool starts_with(const uint8_t *start, const char *mark)
{
    return memcmp(start, mark, strlen(mark)) == 0;
}

/* The mixer goes by the content, so a file may have the ending of another kind. */
static bool check_open_file(int file, guint64 size, SpSource source, GError **error)
{
    uint8_t start[START_SIZE] = { 0 };

    if (sp_system_read(file, start, sizeof start) <= 0)
        return sp_fail(error, SP_ERROR_INPUT, source, "the file is empty");
    if (starts_with(start, SP_LFS_POINTER))
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "it only stands in for a file in Git LFS; run git lfs pull");
    if (starts_with(start, "RIFF") || starts_with(start, "OggS")) {
        bool is_cut_short = starts_with(start, "RIFF") ? is_wav_cut_short(file, size)
                                                       : is_ogg_cut_short(file, size);
        return !is_cut_short || sp_fail(error, SP_ERROR_INPUT, source, "the sound is cut short");
    }
    return starts_with(start, "fLaC") || starts_with(start, "ID3") || starts_with(start, "FORM") ||
           (sp_big_endian(start, 2) & MP3_SYNC) == MP3_SYNC ||
           sp_fail(error, SP_ERROR_INPUT, source,
                   "this is not a WAV, Ogg Vorbis, FLAC or MP3 file; save it as one");
}

bool sp_sound_file_check(const char *path, GError **error)
{
    SpPathStatus status = sp_system_status(path);

    if (!is_named_as_sound(path) || status.kind != SP_PATH_FILE)
        return true;
    int file = sp_system_open(path, SP_OPEN_TO_READ);
    if (file < 0)
        return true;

    bool is_whole = check_open_file(file, status.size, (SpSource){ path, 0 }, error);
    (void)sp_system_close(file);
    return is_whole;
}
