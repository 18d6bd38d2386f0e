/* The sizes of images, from the starts of their files. */
#include "base/files.h"
#include "base/image_header.h"
#include "base/system.h"
#include "builtin/builtin.h"
#include "model/checks/checker.h"

#define START_SIZE 4096

static bool read_start(const char *path, SpImageHeader *header)
{
    uint8_t start[START_SIZE];
    int file = sp_system_open(path, SP_OPEN_TO_READ);
    if (file < 0)
        return false;

    gssize length = sp_system_read(file, start, sizeof start);
    g_autoptr(GBytes) bytes = g_bytes_new_static(start, (gsize)MAX(length, 0));
    (void)sp_system_close(file);
    return sp_image_header_read(bytes, header);
}

static bool read_header(const SpProject *project, const char *path, SpImageHeader *header)
{
    g_autoptr(GBytes) bytes = NULL;

    if (g_str_has_prefix(path, SP_BUILTIN_PREFIX)) {
        bytes = sp_builtin_read(path);
    } else {
        g_autofree char *full = sp_path_inside(sp_project_folder(project), path, NULL);
        if (full == NULL || sp_system_status(full).kind != SP_PATH_FILE)
            return false;
        if (read_start(full, header))
            return true;
        bytes = sp_read_file(full, NULL); /* a JPEG's size may lie behind a thumbnail */
    }
    return bytes != NULL && sp_image_header_read(bytes, header);
}

bool sp_checker_measure_image(SpChecker *checker, const char *path, SpRectangle *whole)
{
    SpRectangle *known = g_hash_table_lookup(checker->image_sizes, path);

    if (known == NULL) {
        SpImageHeader header = { 0 };

        known = g_new0(SpRectangle, 1);
        if (read_header(checker->project, path, &header) &&
            MAX(header.width, header.height) <= SP_MAX_IMAGE_SIDE)
            *known = (SpRectangle){ 0, 0, (int)header.width, (int)header.height };
        g_hash_table_insert(checker->image_sizes, g_strdup(path), known);
    }
    *whole = *known;
    return known->width > 0;
}
