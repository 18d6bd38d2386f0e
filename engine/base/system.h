/* All that the engine asks of the operating system beyond C, GLib and SDL. Each function has a form
 * for Linux, and a plainer one for anywhere else that a port may improve on. Defining SP_PORTABLE
 * picks the plainer ones on Linux too. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#if defined(__linux__) && !defined(SP_PORTABLE)
#define SP_SYSTEM_IS_LINUX 1
#else
#define SP_SYSTEM_IS_LINUX 0
#endif

/* Files: system_files.c. False, -1 or NULL is a failure, and sets errno. */

typedef enum {
    SP_PATH_MISSING,
    SP_PATH_FILE,
    SP_PATH_FOLDER,
    SP_PATH_LINK,
    SP_PATH_SPECIAL, /* a pipe or a device */
} SpPathKind;

typedef struct {
    SpPathKind kind;
    guint64 size;
    guint64 device, number; /* together, which file it is */
    guint64 names;          /* how many paths it has; 0 if the system cannot tell files apart */
    gint64 changed_seconds, changed_nanoseconds;
} SpPathStatus;

/* The first follows a symbolic link. SP_PATH_MISSING sets errno. */
SpPathStatus sp_system_status(const char *path);
SpPathStatus sp_system_link_status(const char *path);

char *sp_system_real_path(const char *path);
bool sp_system_may_write(const char *path);
bool sp_system_names_open_stream(const char *path); /* such as /dev/stdout */
guint64 sp_system_file_size_limit(void);            /* G_MAXUINT64 if there is none */

typedef enum {
    SP_OPEN_TO_READ, /* never waits for a pipe's writer */
    SP_OPEN_TO_READ_STREAM,
    SP_OPEN_TO_APPEND,
    SP_OPEN_TO_CREATE, /* the file must be new */
} SpOpenMode;

/* These give a descriptor. A pattern's XXXXXX is replaced by what makes the name new. */
int sp_system_open(const char *path, SpOpenMode mode);
int sp_system_create_unique(char *pattern);

gssize sp_system_read(int descriptor, void *data, gsize size);
gssize sp_system_write(int descriptor, const void *data, gsize size);
bool sp_system_seek(int descriptor, guint64 offset);
bool sp_system_sync(int descriptor);
bool sp_system_close(int descriptor);

/* These do what they can. */
void sp_system_start_sync(int descriptor);
void sp_system_sync_folder(const char *folder);
void sp_system_copy_permissions(int descriptor, const char *like);

bool sp_system_rename(const char *from, const char *to); /* replaces a file at `to` */
bool sp_system_remove(const char *path);                 /* a file or an empty folder */
bool sp_system_remove_file(const char *path);
bool sp_system_remove_folder(const char *path);
bool sp_system_make_hard_link(const char *target, const char *path);
bool sp_system_make_symbolic_link(const char *target, const char *path);

/* Gives a descriptor, without waiting. errno is EAGAIN if another holds the lock. */
int sp_system_lock_folder(const char *folder, bool is_exclusive);
void sp_system_unlock_folder(int descriptor);

/* The process: system_process.c. */

/* Zeroed address space that costs memory only where it is touched. NULL if there is none. */
void *sp_system_reserve(size_t size);
void sp_system_release(void *pages, size_t size);

/* Zeros that last for ever, and must never be written to. NULL if there is no room. */
void *sp_system_constant_zeros(size_t size);

guint64 sp_system_memory_limit(void); /* G_MAXUINT64 if there is none */
void sp_system_return_freed_memory(void);

/* Between these, the calling thread has the C locale. */
void *sp_system_enter_c_locale(void);
void sp_system_leave_c_locale(void *entered);

char *sp_system_program_folder(void); /* or NULL */

const char *sp_system_find_bytes(const char *text, size_t size, const char *wanted, size_t length);
const void *sp_system_find_last_byte(const void *bytes, int wanted, size_t size);
