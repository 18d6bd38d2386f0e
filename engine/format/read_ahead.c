#include "format/read_ahead.h"

#include "base/files.h"
#include "base/reading.h"
#include "base/room.h"
#include "base/system.h"
#include "format/level_file.h"
#include "model/project_readings.h"

/* Bytes. A smaller level is read within a millisecond or two. */
#define LEAST_FOR_THREAD (256 << 10)

/* The thread has the results to itself until it is joined. */
typedef struct {
    char *path, *full_path;
    GThread *thread;
    gint is_done;
    GBytes *bytes;
    SpLevel *level;
    GError *error;
} Reading;

static void *run(void *data)
{
    Reading *reading = data;

    reading->bytes = sp_read_file(reading->full_path, NULL);
    if (reading->bytes != NULL)
        reading->level = sp_level_parse(reading->bytes, reading->path, &reading->error);
    g_atomic_int_set(&reading->is_done, TRUE);
    return NULL;
}

static void join(Reading *reading)
{
    if (reading->thread != NULL)
        g_thread_join(g_steal_pointer(&reading->thread));
}

static void free_reading(void *data)
{
    Reading *reading = data;

    join(reading);
    g_clear_error(&reading->error);
    sp_level_free(reading->level);
    g_bytes_unref(reading->bytes);
    g_free(reading->full_path);
    g_free(reading->path);
    g_free(reading);
}

/* A thread sets much address space aside, which a cap counts. */
static bool is_worth_a_thread(const char *path)
{
    return sp_system_status(path).size >= LEAST_FOR_THREAD && !sp_memory_is_capped();
}

bool sp_project_read_ahead(SpProject *project, const SpFile *file)
{
    if (file->kind != SP_FILE_LEVEL || file->level != NULL || file->error != NULL)
        return true;

    GHashTable *readings = sp_project_readings(project, free_reading);
    Reading *reading = g_hash_table_lookup(readings, file->path);
    if (reading != NULL)
        return reading->thread == NULL || g_atomic_int_get(&reading->is_done);

    g_autofree char *path = g_build_filename(sp_project_folder(project), file->path, NULL);
    if (!is_worth_a_thread(path))
        return true;
    reading = g_new(Reading, 1);
    *reading = (Reading){ .path = g_strdup(file->path), .full_path = g_steal_pointer(&path) };
    g_hash_table_insert(readings, reading->path, reading);
    reading->thread = g_thread_try_new("level", run, reading, NULL);
    return reading->thread == NULL;
}

bool sp_project_take_read_ahead(SpProject *project, SpFile *file)
{
    GHashTable *readings = sp_project_readings(project, free_reading);
    Reading *reading = g_hash_table_lookup(readings, file->path);
    if (reading == NULL)
        return false;

    join(reading);
    /* Nobody watches a level for changes until it is loaded. */
    bool is_current = reading->bytes != NULL && sp_file_holds(reading->full_path, reading->bytes);
    if (is_current) {
        sp_project_set_known_bytes(project, file->path, reading->bytes);
        g_clear_error(&file->error);
        file->error = g_steal_pointer(&reading->error);
        file->level = g_steal_pointer(&reading->level);
    }
    g_hash_table_remove(readings, file->path);
    return is_current;
}
