/* What can be told of a sound file without decoding it. */
#pragma once

#include "base/error.h"

/* Fails for a regular file that is only named as a sound, and for a WAV or Ogg file that is cut
 * short. True for other kinds of file, and for one that cannot be opened. */
bool sp_sound_file_check(const char *path, GError **error);
