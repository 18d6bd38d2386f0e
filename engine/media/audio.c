#include "media/audio.h"

#include "base/room.h"
#include "base/system.h"
#include "base/words.h"
#include "media/assets.h"
#include "media/subsystem.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <string.h>

#define SAMPLE_RATE 48000
#define BUFFER_SAMPLES 1024
#define CHANNELS 32
#define EVERY_CHANNEL (-1)
#define FOREVER (-1)
#define FRAMES_BETWEEN_MUSIC_CHECKS 60
#define LONGEST_SOUND 600                 /* seconds */
#define UNPACKING_BYTES (SAMPLE_RATE * 8) /* for a second: two copies of 16-bit stereo */

typedef enum {
    DEVICE_UNTRIED,
    DEVICE_OPEN,
    DEVICE_ABSENT,
} DeviceState;

struct SpAudio {
    char *folder;
    DeviceState device;
    bool muted;
    GHashTable *chunks; /* path to Mix_Chunk */
    GHashTable *failed; /* a set of paths */
    GHashTable *stamps; /* a path to how its file looked when last wanted, as text */
    guint frames;
    char *music_path;
    double music_volume;
    GBytes *music_bytes; /* which `music` reads as it plays */
    Mix_Music *music;
};

SpAudio *sp_audio_new(const char *project_folder)
{
    SpAudio *audio = g_new0(SpAudio, 1);

    audio->folder = g_strdup(project_folder);
    audio->chunks =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)Mix_FreeChunk);
    audio->failed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    audio->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return audio;
}

static void stop_music(SpAudio *audio)
{
    g_clear_pointer(&audio->music, Mix_FreeMusic);
    g_clear_pointer(&audio->music_bytes, g_bytes_unref);
    g_clear_pointer(&audio->music_path, g_free);
}

void sp_audio_free(SpAudio *audio)
{
    if (audio == NULL)
        return;
    stop_music(audio);
    g_hash_table_unref(audio->chunks);
    g_hash_table_unref(audio->failed);
    g_hash_table_unref(audio->stamps);
    if (audio->device == DEVICE_OPEN) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    g_free(audio->folder);
    g_free(audio);
}

static bool open_device(SpAudio *audio)
{
    if (audio->device != DEVICE_UNTRIED)
        return audio->device == DEVICE_OPEN;
    audio->device = DEVICE_ABSENT;
    if (!sp_subsystem_start(SDL_INIT_AUDIO))
        return false;
    if (Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(CHANNELS);
    audio->device = DEVICE_OPEN;
    return true;
}

static int mixer_volume(double volume)
{
    return (int)lround(fmin(fmax(volume, 0), 1) * MIX_MAX_VOLUME);
}

/* `error` is set already if the file could not be read. */
static bool give_up(SpAudio *audio, const char *path, GError **error)
{
    g_hash_table_add(audio->failed, g_strdup(path));
    if (*error == NULL)
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 },
                "cannot play this (%s); use WAV, Ogg Vorbis, FLAC or MP3", SDL_GetError());
    return false;
}

/* Drops all that came of a file that has changed since, so that it is read again. */
static void forget_if_changed(SpAudio *audio, const char *path)
{
    g_autofree char *full = g_build_filename(audio->folder, path, NULL);
    SpPathStatus status = sp_system_status(full);

    if (status.kind == SP_PATH_MISSING)
        return;
    g_autofree char *stamp =
        g_strdup_printf("%ju %ju %jd.%jd", (uintmax_t)status.number, (uintmax_t)status.size,
                        (intmax_t)status.changed_seconds, (intmax_t)status.changed_nanoseconds);
    if (g_strcmp0(g_hash_table_lookup(audio->stamps, path), stamp) == 0)
        return;
    g_hash_table_insert(audio->stamps, g_strdup(path), g_steal_pointer(&stamp));
    g_hash_table_remove(audio->chunks, path);
    g_hash_table_remove(audio->failed, path);
    if (g_strcmp0(audio->music_path, path) == 0)
        stop_music(audio);
}

/* A sound is unpacked whole, and a few kilobytes can describe hours of silence. */
static bool check_length(GBytes *bytes, const char *path, GError **error)
{
    SpSource source = { path, 0 };
    Mix_Music *stream = Mix_LoadMUS_RW(sp_subsystem_stream(bytes), 1);
    double seconds = stream != NULL ? fmax(Mix_MusicDuration(stream), 0) : 0;

    g_clear_pointer(&stream, Mix_FreeMusic);
    if (seconds > LONGEST_SOUND)
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "the sound lasts %.0f seconds, but can last at most %d; play it as music",
                       seconds, LONGEST_SOUND);
    return sp_require_room((size_t)(seconds * UNPACKING_BYTES), _("this sound"), source, error);
}

static bool start_sound(SpAudio *audio, SpSound sound, GError **error)
{
    forget_if_changed(audio, sound.path);
    if (g_hash_table_contains(audio->failed, sound.path) || !open_device(audio))
        return true;

    Mix_Chunk *chunk = g_hash_table_lookup(audio->chunks, sound.path);
    if (chunk == NULL) {
        g_autoptr(GBytes) bytes = sp_asset_read(audio->folder, sound.path, error);
        if (bytes != NULL && check_length(bytes, sound.path, error))
            chunk = Mix_LoadWAV_RW(sp_subsystem_stream(bytes), 1);
        if (chunk == NULL)
            return give_up(audio, sound.path, error);
        g_hash_table_insert(audio->chunks, g_strdup(sound.path), chunk);
    }

    int channel = Mix_GroupAvailable(EVERY_CHANNEL);
    if (channel < 0)
        channel = MAX(Mix_GroupOldest(EVERY_CHANNEL), 0);
    Mix_Volume(channel, mixer_volume(sound.volume));
    Mix_PlayChannel(channel, chunk, 0);
    return true;
}

static void apply_music_volume(const SpAudio *audio)
{
    if (audio->device == DEVICE_OPEN)
        Mix_VolumeMusic(audio->muted ? 0 : mixer_volume(audio->music_volume));
}

static bool follow_music(SpAudio *audio, SpSound music, GError **error)
{
    bool is_time = ++audio->frames % FRAMES_BETWEEN_MUSIC_CHECKS == 0;

    if (music.path != NULL && music.path[0] != '\0' &&
        (is_time || g_strcmp0(audio->music_path, music.path) != 0))
        forget_if_changed(audio, music.path);
    audio->music_volume = music.volume;
    if (g_strcmp0(audio->music_path, music.path) == 0) {
        apply_music_volume(audio);
        return true;
    }
    stop_music(audio);
    audio->music_path = g_strdup(music.path);
    if (music.path == NULL || music.path[0] == '\0' ||
        g_hash_table_contains(audio->failed, music.path) || !open_device(audio))
        return true;

    audio->music_bytes = sp_asset_read(audio->folder, music.path, error);
    if (audio->music_bytes != NULL)
        audio->music = Mix_LoadMUS_RW(sp_subsystem_stream(audio->music_bytes), 1);
    apply_music_volume(audio);
    if (audio->music == NULL || Mix_PlayMusic(audio->music, FOREVER) != 0)
        return give_up(audio, music.path, error);
    return true;
}

/* Ten coins taken at once should not be ten times as loud. */
static bool repeats_earlier_sound(SpSounds sounds, guint index)
{
    for (guint i = 0; i < index; i++) {
        if (strcmp(sounds.started[i].path, sounds.started[index].path) == 0 &&
            sounds.started[i].volume >= sounds.started[index].volume)
            return true;
    }
    return false;
}

bool sp_audio_play(SpAudio *audio, SpSounds sounds, GError **error)
{
    GError *first = NULL;
    guint started = 0;

    follow_music(audio, sounds.music, &first);
    for (guint i = 0; i < sounds.started_count && started < CHANNELS && !audio->muted; i++) {
        g_autoptr(GError) later = NULL;
        if (repeats_earlier_sound(sounds, i))
            continue;
        start_sound(audio, sounds.started[i], first == NULL ? &first : &later);
        started++;
    }
    if (first == NULL)
        return true;
    g_propagate_error(error, first);
    return false;
}

void sp_audio_set_muted(SpAudio *audio, bool muted)
{
    audio->muted = muted;
    apply_music_volume(audio);
    if (muted && audio->device == DEVICE_OPEN)
        Mix_HaltChannel(EVERY_CHANNEL);
}

void sp_audio_set_paused(SpAudio *audio, bool paused)
{
    if (audio->device != DEVICE_OPEN)
        return;
    if (paused) {
        Mix_Pause(EVERY_CHANNEL);
        Mix_PauseMusic();
    } else {
        Mix_Resume(EVERY_CHANNEL);
        Mix_ResumeMusic();
    }
}
