#include "media/images.h"

#include "media/assets.h"
#include "media/image_faults.h"
#include "media/raster/sprite_run.h"

#include <string.h>

#define MAX_COPIED_BYTES ((size_t)128 << 20)
#define COPY_OVERHEAD 128 /* bytes of bookkeeping, roughly */

struct SpImages {
    char *folder;
    GHashTable *files;  /* path to File */
    GHashTable *copies; /* CopyKey to SpSurface */
    size_t copied_bytes;
    guint trimmings;
    SpImagesListener listener;
    void *listener_data;
};

typedef struct {
    SpSurface *surface;
    GError *error;
    bool is_found;
} File;

typedef struct {
    const SpSurface *image;
    SpRectangle part;
    int shrink;
} CopyKey;

static void free_file(gpointer data)
{
    File *file = data;

    sp_surface_free(file->surface);
    g_clear_error(&file->error);
    g_free(file);
}

static guint hash_copy_key(gconstpointer data)
{
    const CopyKey *key = data;

    return g_direct_hash(key->image) + (guint)key->part.x * 31 + (guint)key->part.y * 65599 +
           (guint)key->part.width * 8191 + (guint)key->shrink;
}

static gboolean copy_keys_equal(gconstpointer first, gconstpointer second)
{
    const CopyKey *a = first;
    const CopyKey *b = second;

    return a->image == b->image && a->shrink == b->shrink &&
           memcmp(&a->part, &b->part, sizeof a->part) == 0;
}

SpImages *sp_images_new(const char *project_folder)
{
    SpImages *images = g_new0(SpImages, 1);

    images->folder = g_strdup(project_folder);
    images->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file);
    images->copies = g_hash_table_new_full(hash_copy_key, copy_keys_equal, g_free,
                                           (GDestroyNotify)sp_surface_free);
    return images;
}

void sp_images_free(SpImages *images)
{
    if (images == NULL)
        return;
    g_hash_table_unref(images->copies);
    g_hash_table_unref(images->files);
    g_free(images->folder);
    g_free(images);
}

void sp_images_set_listener(SpImages *images, SpImagesListener listener, void *data)
{
    images->listener = listener;
    images->listener_data = data;
}

static File *read_file(const SpImages *images, const char *path)
{
    File *file = g_new0(File, 1);
    g_autoptr(GBytes) bytes = sp_asset_read(images->folder, path, &file->error);

    file->is_found = bytes != NULL;
    if (bytes != NULL)
        file->surface = sp_surface_decode(bytes, path, &file->error);
    return file;
}

const SpSurface *sp_images_get(SpImages *images, const char *path, GError **error)
{
    File *file = g_hash_table_lookup(images->files, path);

    if (file == NULL) {
        if (images->listener != NULL)
            images->listener(path, images->listener_data);
        file = read_file(images, path);
        g_hash_table_insert(images->files, g_strdup(path), file);
    }
    if (file->error != NULL && error != NULL)
        g_propagate_error(error, g_error_copy(file->error));
    return file->surface;
}

static int compare_messages(const void *a, const void *b)
{
    return strcmp(((const GError *)a)->message, ((const GError *)b)->message);
}

GList *sp_images_list_faults(const SpImages *images)
{
    g_autoptr(GList) files = g_hash_table_get_values(images->files);
    GList *faults = NULL;

    for (const GList *link = files; link != NULL; link = link->next) {
        const File *file = link->data;
        if (file->is_found && file->error != NULL)
            faults = g_list_prepend(faults, file->error);
    }
    return g_list_sort(faults, compare_messages);
}

static void drop_copies(SpImages *images)
{
    g_hash_table_remove_all(images->copies);
    images->copied_bytes = 0;
    images->trimmings++;
}

guint sp_images_count_trimmings(const SpImages *images)
{
    return images->trimmings;
}

void sp_images_forget(SpImages *images, const char *path)
{
    drop_copies(images);
    if (path == NULL)
        g_hash_table_remove_all(images->files);
    else
        g_hash_table_remove(images->files, path);
}

bool sp_images_reload(SpImages *images, const char *path)
{
    File *file = read_file(images, path);

    if (file->surface == NULL) {
        free_file(file);
        return false;
    }
    drop_copies(images);
    g_hash_table_insert(images->files, g_strdup(path), file);
    return true;
}

void sp_images_trim(SpImages *images)
{
    if (images->copied_bytes > MAX_COPIED_BYTES)
        drop_copies(images);
}

static bool span_is_usable(int start, int length, int limit)
{
    return length > 0 && length <= SP_MAX_IMAGE_SIDE && start < limit && start > -length;
}

bool sp_images_get_part(SpImages *images, const SpSurface *image, SpRectangle part, int shrink,
                        SpTexture *texture)
{
    if (!span_is_usable(part.x, part.width, image->width) ||
        !span_is_usable(part.y, part.height, image->height))
        return false;

    bool inside = part.x >= 0 && part.y >= 0 && part.x + part.width <= image->width &&
                  part.y + part.height <= image->height;
    if (inside && shrink == 0) {
        *texture = sp_texture_of(image, part);
        return true;
    }
    /* A part that is far larger than its image is a mistake, and would be costly to pad. */
    if (!inside && (size_t)part.width * (size_t)part.height > MAX_COPIED_BYTES / 16)
        return false;

    CopyKey key = { image, part, shrink };
    SpSurface *copy = g_hash_table_lookup(images->copies, &key);
    if (copy == NULL) {
        copy = sp_surface_shrunk(image, part, shrink);
        g_hash_table_insert(images->copies, g_memdup2(&key, sizeof key), copy);
        images->copied_bytes +=
            (size_t)copy->width * (size_t)copy->height * sizeof *copy->pixels + COPY_OVERHEAD;
    }
    *texture = sp_texture_of(copy, (SpRectangle){ 0, 0, copy->width, copy->height });
    return true;
}
