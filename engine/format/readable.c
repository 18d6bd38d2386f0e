#include "format/readable.h"

#include "base/reading.h"
#include "model/levels/level_limits.h"

bool sp_require_readable(const SpFile *file, GBytes *bytes, GError **error)
{
    if (file->level != NULL && !sp_level_check_limits(file->level, error))
        return sp_error_locate(error, (SpSource){ file->path, 0 });
    return sp_require_file_size(g_bytes_get_size(bytes), file->path, error);
}
