/* The runtime, and the shared libraries that it loads on this machine. */
#pragma once

#include "base/error.h"

typedef struct {
    char *name; /* as programs ask for it: "libz.so.1" */
    char *path; /* with links resolved */
} SpLibrary;

/* The setpiece-run that belongs to the running program, installed or in the build tree. */
char *sp_pack_find_runtime(GError **error);

/* Of SpLibrary, by name, without those of glibc: they work only with the player's own loader. */
GPtrArray *sp_pack_list_libraries(const char *runtime, GError **error);

/* Where it goes, from the runtime's folder. files/play explains the two places. */
char *sp_library_place(const SpLibrary *library);

/* The N of the newest glibc 2.N that a program or a library asks for. */
guint sp_binary_least_glibc(GBytes *binary);

/* Whether it is sdl2-compat, which opens SDL 3 in a way that no list of libraries shows. */
bool sp_library_wraps_sdl3(const SpLibrary *library, GBytes *binary);
