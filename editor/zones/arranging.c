#include "zones/arranging.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edits.h"
#include "zones/places.h"

#include <math.h>

void sp_zone_select_only(SpZoneMap *map, const SpZoneLevel *level)
{
    for (guint i = 0; i < map->levels->len; i++)
        sp_zone_map_level(map, i)->is_selected = sp_zone_map_level(map, i) == level;
}

void sp_zone_select_within(SpZoneMap *map, SpBox box)
{
    for (guint i = 0; i < map->levels->len; i++)
        sp_zone_map_level(map, i)->is_selected |=
            sp_box_overlaps(sp_zone_map_level(map, i)->box, box);
}

guint sp_zone_count_selected(const SpZoneMap *map)
{
    guint count = 0;

    for (guint i = 0; i < map->levels->len; i++)
        count += sp_zone_map_level(map, i)->is_selected;
    return count;
}

SpZoneLevel *sp_zone_first_selected(const SpZoneMap *map)
{
    for (guint i = 0; i < map->levels->len; i++) {
        if (sp_zone_map_level(map, i)->is_selected)
            return sp_zone_map_level(map, i);
    }
    return NULL;
}

void sp_zone_select_toward(SpZoneMap *map, SpPoint direction)
{
    const SpZoneLevel *from = sp_zone_first_selected(map);
    const SpZoneLevel *nearest =
        from == NULL && map->levels->len > 0 ? sp_zone_map_level(map, 0) : from;
    double least = INFINITY;

    for (guint i = 0; from != NULL && i < map->levels->len; i++) {
        const SpZoneLevel *level = sp_zone_map_level(map, i);
        double distance = sp_zone_distance_toward(from->box, level->box, direction);

        if (distance < least) {
            least = distance;
            nearest = level;
        }
    }
    sp_zone_select_only(map, nearest);
}

static void show_at(SpZoneMap *map, SpPoint distance)
{
    for (guint i = 0; i < map->levels->len; i++) {
        SpZoneLevel *level = sp_zone_map_level(map, i);

        if (level->is_selected)
            level->box = sp_box_moved(level->box, distance.x - map->drag.distance.x,
                                      distance.y - map->drag.distance.y);
    }
    map->drag.distance = distance;
    sp_zone_map_find_overlaps(map);
}

void sp_zone_drag_begin(SpZoneMap *map, const SpZoneLevel *held)
{
    sp_zone_drag_cancel(map);
    map->drag.held = held->file;
    map->drag.distance = (SpPoint){ 0, 0 };
}

/* Lowers `shift` to any smaller one that would lay an edge of `box` on one of `other`, across or
 * else down. With a `sign`, only shifts that way count. */
static void seek_edge(SpBox box, SpBox other, bool across, double sign, double *shift)
{
    const double own[] = { across ? box.left : box.top,
                           across ? sp_box_right(box) : sp_box_bottom(box) };
    const double theirs[] = { across ? other.left : other.top,
                              across ? sp_box_right(other) : sp_box_bottom(other) };

    for (int i = 0; i < 4; i++) {
        double needed = theirs[i / 2] - own[i % 2];

        if ((sign == 0 || needed * sign > 0) && fabs(needed) < fabs(*shift))
            *shift = needed;
    }
}

static double shift_to_grid(double position, int64_t step)
{
    return round(position / (double)step) * (double)step - position;
}

void sp_zone_drag_move(SpZoneMap *map, SpPoint distance, double reach)
{
    const SpZoneLevel *held = sp_zone_map_find(map, map->drag.held);
    SpPoint shift = { INFINITY, INFINITY };

    if (held == NULL)
        return;
    distance = (SpPoint){ round(distance.x), round(distance.y) };

    const SpLevelSettings *settings = &held->file->level->settings;
    SpBox box = sp_box_moved(held->box, distance.x - map->drag.distance.x,
                             distance.y - map->drag.distance.y);
    for (guint i = 0; i < map->levels->len; i++) {
        const SpZoneLevel *other = sp_zone_map_level(map, i);

        if (other->is_selected || !sp_box_overlaps(sp_box_grown(box, reach + 1), other->box))
            continue;
        seek_edge(box, other->box, true, 0, &shift.x);
        seek_edge(box, other->box, false, 0, &shift.y);
    }
    if (fabs(shift.x) > reach)
        shift.x = shift_to_grid(box.left, reach > 0 ? settings->tile_width : 1);
    if (fabs(shift.y) > reach)
        shift.y = shift_to_grid(box.top, reach > 0 ? settings->tile_height : 1);
    show_at(map, (SpPoint){ distance.x + shift.x, distance.y + shift.y });
}

void sp_zone_drag_cancel(SpZoneMap *map)
{
    if (map->drag.held != NULL)
        show_at(map, (SpPoint){ 0, 0 });
    map->drag.held = NULL;
}

static bool adjoins_selection(const SpZoneMap *map, SpBox box)
{
    bool adjoins = false;

    for (guint i = 0; i < map->levels->len; i++) {
        const SpZoneLevel *level = sp_zone_map_level(map, i);

        if (level->is_selected && sp_box_overlaps(level->box, box))
            return false;
        adjoins |= level->is_selected && sp_box_overlaps(level->box, sp_box_grown(box, 0.5));
    }
    return adjoins;
}

static void set_coordinate(SpDocument *document, SpFile *file, const char *name, double pixels)
{
    char text[SP_NUMBER_TEXT_SIZE];

    /* Adding zero turns -0 into 0. */
    sp_number_format(CLAMP(pixels, -SP_MAX_COORDINATE, SP_MAX_COORDINATE) + 0.0, text);
    sp_document_apply(document, sp_edit_set_level_setting(file, name, text));
}

void sp_zone_drag_finish(SpZoneMap *map)
{
    if (map->drag.held == NULL || (map->drag.distance.x == 0 && map->drag.distance.y == 0)) {
        sp_zone_drag_cancel(map);
        return;
    }

    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(SpNeighbour));
    for (guint i = 0; i < map->levels->len; i++) {
        const SpZoneLevel *level = sp_zone_map_level(map, i);
        SpNeighbour move = { level->file, level->box };

        if (level->is_selected || (!level->has_place && adjoins_selection(map, level->box)))
            g_array_append_val(moves, move);
    }
    sp_zone_drag_cancel(map);
    sp_document_begin(map->document,
                      sp_zone_count_selected(map) > 1 ? _("Move levels") : _("Move level"));
    for (guint i = 0; i < moves->len; i++) {
        const SpNeighbour *move = &g_array_index(moves, SpNeighbour, i);

        set_coordinate(map->document, move->file, "world_x", move->box.left);
        set_coordinate(map->document, move->file, "world_y", move->box.top);
    }
    sp_document_commit(map->document);
}

void sp_zone_nudge(SpZoneMap *map, SpPoint direction, bool to_edge)
{
    const SpZoneLevel *held = sp_zone_first_selected(map);
    bool across = direction.x != 0;
    double sign = direction.x + direction.y;

    if (held == NULL)
        return;
    sp_zone_drag_begin(map, held);

    const SpLevelSettings *settings = &held->file->level->settings;
    double tile = (double)(across ? settings->tile_width : settings->tile_height);
    double shift = to_edge ? INFINITY : sign * tile;
    for (guint i = 0; to_edge && i < map->levels->len; i++) {
        if (!sp_zone_map_level(map, i)->is_selected)
            seek_edge(held->box, sp_zone_map_level(map, i)->box, across, sign, &shift);
    }
    if (isfinite(shift))
        show_at(map, across ? (SpPoint){ shift, 0 } : (SpPoint){ 0, shift });
    sp_zone_drag_finish(map);
}

void sp_zone_clear_places(SpZoneMap *map)
{
    sp_zone_drag_cancel(map);
    sp_document_begin(map->document, _("Clear places"));
    for (guint i = 0; i < map->levels->len; i++) {
        const SpZoneLevel *level = sp_zone_map_level(map, i);

        if (!level->is_selected)
            continue;
        sp_document_apply(map->document, sp_edit_set_level_setting(level->file, "world_x", NULL));
        sp_document_apply(map->document, sp_edit_set_level_setting(level->file, "world_y", NULL));
    }
    sp_document_commit(map->document);
}
