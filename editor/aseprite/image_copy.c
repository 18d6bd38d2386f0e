/* A game reads only images inside its project, so one from outside is followed by a copy. */
#include "aseprite/group.h"

#include "base/files.h"
#include "base/saving/file_batch.h"
#include "document/sheets/tileset_steps.h"

/* The copy at `path`, if it still is what the last import made it: nothing else is overwritten. */
static GBytes *read_own_copy(const SpAsepriteSums *sums, const char *folder, const char *path)
{
    g_autofree char *full = path != NULL ? sp_path_inside(folder, path, NULL) : NULL;
    g_autoptr(GBytes) bytes = full != NULL ? sp_read_file(full, NULL) : NULL;
    g_autofree char *digest =
        bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;

    return digest != NULL && sp_aseprite_sums_had(sums, "image", digest) ? g_steal_pointer(&bytes)
                                                                         : NULL;
}

bool sp_aseprite_update_image(const SpAsepriteUpdate *update, SpAsepriteSums *sums,
                              const char *folder, GError **error)
{
    const SpAsepriteSheet *sheet = update->sheet;
    const char *present = sp_element_get(update->group, "image");
    g_autofree char *resolved = sp_path_resolve(sheet->image_path);
    const char *inside = sp_path_below(folder, resolved);
    g_autofree char *digest =
        inside == NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, sheet->image) : NULL;
    g_autofree char *full = present != NULL ? g_build_filename(folder, present, NULL) : NULL;

    if (!sp_aseprite_sums_note(sums, "image", inside != NULL ? inside : digest) && full != NULL &&
        sp_path_exists(full))
        return true;

    g_autoptr(GBytes) copy = inside == NULL ? read_own_copy(sums, folder, present) : NULL;
    if (copy != NULL) {
        g_autoptr(SpFileBatch) batch = sp_file_batch_new(folder);

        sp_file_batch_change(batch, present, copy, sheet->image, NULL);
        return sp_file_batch_commit(batch, error);
    }

    g_autofree char *path = sp_adopt_image(folder, sheet->image_path, error);
    if (path != NULL)
        sp_element_set(update->group, "image", path);
    return path != NULL;
}
