#include "zones/places.h"

#include "document/levels/level_steps.h"
#include "format/project_files.h"

#include <math.h>
#include <string.h>

#define LEVELS "levels/"
#define DETOUR 3 /* what a pixel to the side counts for, against one ahead */

char *sp_zone_path(const char *zone)
{
    return g_strconcat(LEVELS, zone, *zone != '\0' ? "/" : "", NULL);
}

char *sp_zone_of_path(const char *path)
{
    if (!g_str_has_prefix(path, LEVELS) || !g_str_has_suffix(path, "/"))
        return NULL;
    return sp_levels_zone_of(path + strlen(LEVELS));
}

static bool lies_in(const SpFile *file, const char *zone)
{
    if (file->kind != SP_FILE_LEVEL)
        return false;

    const char *slash = strrchr(file->name, '/');
    size_t length = slash != NULL ? (size_t)(slash - file->name) : 0;
    return length == strlen(zone) && strncmp(file->name, zone, length) == 0;
}

GPtrArray *sp_zone_list_levels(const SpProject *project, const char *zone)
{
    const GPtrArray *files = sp_project_files(project);
    GPtrArray *levels = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++) {
        if (lies_in(files->pdata[i], zone))
            g_ptr_array_add(levels, files->pdata[i]);
    }
    return levels;
}

SpFile *sp_zone_find_unread(const SpProject *project, const char *zone)
{
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (file->level == NULL && file->error == NULL && lies_in(file, zone))
            return file;
    }
    return NULL;
}

bool sp_zone_read_next(SpProject *project, const char *zone)
{
    SpFile *file = sp_zone_find_unread(project, zone);

    if (file != NULL)
        sp_project_load_level(project, file, NULL);
    return file != NULL;
}

bool sp_level_has_place(const SpLevel *level)
{
    return sp_attributes_get(&level->attributes, "world_x") != NULL ||
           sp_attributes_get(&level->attributes, "world_y") != NULL;
}

SpBox sp_level_world_box(const SpLevel *level)
{
    const SpLevelSettings *settings = &level->settings;

    return (SpBox){ (double)settings->world_x, (double)settings->world_y,
                    (double)(settings->width * settings->tile_width),
                    (double)(settings->height * settings->tile_height) };
}

GArray *sp_level_list_neighbours(const SpProject *project, const SpFile *file)
{
    GArray *neighbours = g_array_new(FALSE, FALSE, sizeof(SpNeighbour));

    if (file->level == NULL || !sp_level_has_place(file->level))
        return neighbours;

    g_autofree char *zone = sp_levels_zone_of(file->name);
    g_autoptr(GPtrArray) levels = sp_zone_list_levels(project, zone);
    SpBox own = sp_level_world_box(file->level);
    for (guint i = 0; i < levels->len; i++) {
        SpNeighbour neighbour = { levels->pdata[i] };
        const SpLevel *level = neighbour.file->level;

        if (neighbour.file == file || level == NULL || !sp_level_has_place(level))
            continue;
        neighbour.box = sp_box_moved(sp_level_world_box(level), -own.left, -own.top);
        g_array_append_val(neighbours, neighbour);
    }
    return neighbours;
}

SpFile *sp_level_neighbour_at(const SpProject *project, const SpFile *file, SpPoint point)
{
    g_autoptr(GArray) neighbours = sp_level_list_neighbours(project, file);
    SpBox own = sp_level_world_box(file->level);

    if (sp_box_contains((SpBox){ 0, 0, own.width, own.height }, point))
        return NULL;
    /* The last is drawn on top. */
    for (guint i = neighbours->len; i-- > 0;) {
        if (sp_box_contains(g_array_index(neighbours, SpNeighbour, i).box, point))
            return g_array_index(neighbours, SpNeighbour, i).file;
    }
    return NULL;
}

/* Turned and mirrored so that the direction is to the right. */
static SpBox facing_right(SpBox box, SpPoint direction)
{
    if (direction.y != 0)
        box = (SpBox){ box.top, box.left, box.height, box.width };
    if (direction.x + direction.y < 0)
        box.left = -sp_box_right(box);
    return box;
}

double sp_zone_distance_toward(SpBox box, SpBox other, SpPoint direction)
{
    SpBox from = facing_right(box, direction);
    SpBox to = facing_right(other, direction);
    double shared = fmin(sp_box_bottom(from), sp_box_bottom(to)) - fmax(from.top, to.top);

    if (to.left <= from.left || sp_box_right(to) <= sp_box_right(from))
        return INFINITY;
    /* One that lies alongside, and only a little further on, is not that way. */
    if (shared <= 0 && to.left < from.left + from.width / 2)
        return INFINITY;
    return fabs(to.left - sp_box_right(from)) +
           (shared > 0 ? -shared / from.height : DETOUR * (from.height - shared));
}

SpFile *sp_level_neighbour_toward(const SpProject *project, const SpFile *file, SpPoint direction)
{
    g_autoptr(GArray) neighbours = sp_level_list_neighbours(project, file);
    SpFile *nearest = NULL;
    double least = INFINITY;

    for (guint i = 0; i < neighbours->len; i++) {
        const SpNeighbour *neighbour = &g_array_index(neighbours, SpNeighbour, i);
        SpBox own = sp_level_world_box(file->level);
        double distance = sp_zone_distance_toward((SpBox){ 0, 0, own.width, own.height },
                                                  neighbour->box, direction);

        if (distance < least) {
            least = distance;
            nearest = neighbour->file;
        }
    }
    return nearest;
}

SpBox sp_box_intersection(SpBox a, SpBox b)
{
    double left = fmax(a.left, b.left);
    double top = fmax(a.top, b.top);

    return (SpBox){ left, top, fmax(fmin(sp_box_right(a), sp_box_right(b)) - left, 0),
                    fmax(fmin(sp_box_bottom(a), sp_box_bottom(b)) - top, 0) };
}
