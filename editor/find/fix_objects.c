/* Fixes that change, move, add or remove one placement, or make room for more. */
#include "find/fixer.h"

#include "model/checks/check_layout.h"
#include "model/levels/measure.h"

#include <math.h>

static void set_value(const SpFixSite *site, const char *text)
{
    SpPlacementState state = site->problem->in_reset ? SP_STATE_RESET : SP_STATE_PLACED;

    sp_document_apply(site->document, sp_edit_set_value(site->file, site->placements, state,
                                                        site->problem->property, text));
}

bool sp_fix_unset_value(const SpFixSite *site, GError **error)
{
    set_value(site, NULL);
    return true;
}

/* Unsetting it would bring back a link that the Def gives. */
bool sp_fix_clear_link(const SpFixSite *site, GError **error)
{
    const SpType *type = sp_catalog_find_type(site->catalog, site->placement->type);
    const SpProperty *link =
        type != NULL ? sp_type_find_property(type, site->problem->property) : NULL;
    bool inherits = link != NULL && link->type == SP_VALUE_OBJECT &&
                    sp_type_default(type, link).reference.id[0] != '\0';

    set_value(site, inherits ? "none" : NULL);
    return true;
}

static void add_placement(const SpFixSite *site, SpLayer *layer, SpPlacement *placement)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();

    g_ptr_array_add(added, placement);
    sp_document_apply(site->document, sp_edit_add_placements(site->file, layer, added));
}

bool sp_fix_delete(const SpFixSite *site, GError **error)
{
    sp_document_apply(site->document, sp_edit_remove_placements(site->file, site->placements));
    return true;
}

bool sp_fix_renew_id(const SpFixSite *site, GError **error)
{
    SpLayer *layer = site->placement->layer;
    SpPlacement *copy = sp_placement_copy(site->placement);

    g_free(copy->id);
    copy->id = sp_level_new_id(site->file->level);
    sp_fix_delete(site, error);
    add_placement(site, layer, copy);
    return true;
}

static bool find_way_out(const SpFixSite *site, const SpPlacement *placement, SpPoint *distance)
{
    g_autoptr(SpWalls) walls = sp_walls_new(site->file->level, site->catalog);
    SpProperties properties =
        sp_placement_properties(placement, sp_catalog_find_type(site->catalog, placement->type));

    return sp_walls_find_way_out(walls, &properties, distance);
}

bool sp_fix_move_free(const SpFixSite *site, GError **error)
{
    SpPoint distance;

    if (!find_way_out(site, site->placement, &distance))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no free place nearby");
    sp_document_apply(site->document,
                      sp_edit_move_placements(site->file, site->placements, distance));
    return true;
}

/* The topmost, or a new one. */
static SpLayer *object_layer(const SpFixSite *site)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(site->file->level);

    for (guint i = layers->len; i-- > 0;) {
        if (((const SpLayer *)layers->pdata[i])->kind == SP_LAYER_OBJECTS)
            return layers->pdata[i];
    }

    SpLayer *layer = sp_layer_new(site->file->level, SP_LAYER_OBJECTS, "objects");
    sp_document_apply(site->document, sp_edit_add_layer(site->file, NULL, -1, layer));
    return layer;
}

static const char *choose_player(const SpCatalog *catalog, bool for_board)
{
    const GPtrArray *types = sp_catalog_types(catalog);

    if (!for_board) {
        const SpType *own = sp_catalog_find_player(catalog);
        return own != NULL ? own->id : "builtin.player";
    }
    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];
        if (!type->builtin && type->defaults.input)
            return type->id;
    }
    return "builtin.pusher";
}

/* In the middle of the board or the first screen, or as near to that as walls allow. */
bool sp_fix_place_player(const SpFixSite *site, GError **error)
{
    const SpLevel *level = site->file->level;
    const SpGame *game = sp_catalog_game(site->catalog);
    bool is_board = sp_level_is_board(level);
    g_autofree char *id = sp_level_new_id(level);
    SpPoint middle = { floor((double)(is_board ? level->settings.width : game->screen_width) / 2),
                       floor((double)(is_board ? level->settings.height : game->screen_height) /
                             2) };
    SpPlacement *player = sp_placement_new(id, choose_player(site->catalog, is_board), middle);
    SpPoint distance = { 0, 0 };

    find_way_out(site, player, &distance);
    player->position = (SpPoint){ middle.x + distance.x, middle.y + distance.y };
    player->order = sp_level_next_order(level);
    add_placement(site, object_layer(site), player);
    return true;
}

/* To a power of two that leaves half as much again for what is spawned in play. */
bool sp_fix_raise_limit(const SpFixSite *site, GError **error)
{
    SpFile *game = sp_project_game_file(site->project);
    guint needed =
        site->file->level->placement_count + (guint)sp_catalog_game(site->catalog)->screens;
    double most = sp_table_find(sp_game_table(), "max_objects")->maximum;
    double roomy = exp2(g_bit_storage(needed + needed / 2));

    if (game == NULL || game->root == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s cannot be read", SP_GAME_PATH);
    if (needed > most)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "max_objects cannot be above %.0f; split the level", most);

    SpElement *root = sp_element_copy(game->root);
    g_autofree char *text = g_strdup_printf("%.0f", MIN(roomy, most));
    sp_element_set(root, "max_objects", text);
    sp_document_apply(site->document, sp_edit_replace_root(game, root));
    return true;
}
