#include "model/catalog_build.h"
#include "model/checks/check.h"
#include "model/checks/check_board.h"
#include "model/checks/check_cells.h"
#include "model/checks/check_layout.h"
#include "model/checks/checker.h"
#include "model/levels/measure.h"

#include <inttypes.h>

struct SpLevelCheck {
    SpChecker checker;
    const char *path;
    GPtrArray *layers;
    guint next_layer;
    SpCellCheck *cells;
    GPtrArray *placements;
    guint next;     /* the first of them that is not checked yet */
    SpWalls *walls; /* NULL for a prefab, which has no surroundings */
    SpPlayerSearch players;
    SpBoardCheck board;
};

/* Marks the problems from index `start` on as being about this placement. */
static void attribute_problems(SpProblems *problems, guint start, const SpPlacement *placement)
{
    for (guint i = start; i < problems->len; i++) {
        SpProblem *problem = problems->pdata[i];
        problem->placement = g_strdup(placement->id);
    }
}

static void check_open_key(SpChecker *checker, const char *action, SpSource source)
{
    if (action[0] != '\0' && sp_game_find_action(sp_catalog_game(checker->catalog), action) < 0)
        sp_problems_add(checker->problems, SP_SEVERITY_ERROR, source,
                        "open_key is \"%s\", which is no action; use one such as start or fire, or "
                        "declare it in game.xml",
                        action);
}

static void check_values(SpChecker *checker, const SpType *type, const SpAttributes *values,
                         SpSource source)
{
    for (guint i = 0; i < values->count; i++) {
        const SpAttribute *attribute = &values->items[i];
        const SpProperty *property = sp_type_find_property(type, attribute->name);
        g_autoptr(GError) error = NULL;
        SpValue value;
        guint start = checker->problems->len;

        if (property == NULL) {
            /* A faulty Def may have been meant to declare it. */
            if (type->fault == NULL)
                sp_type_warn_unknown(type, attribute->name, source, checker->problems);
        } else if (sp_value_parse_setting(property, attribute->text, &value, &error)) {
            sp_checker_value(checker, type, property, value, source);
            if (g_str_equal(property->name, "open_key") && property->type == SP_VALUE_STRING &&
                sp_type_is(type, "builtin.panel"))
                check_open_key(checker, value.text, source);
        } else {
            sp_problems_add_error(checker->problems, error, source);
        }
        sp_checker_blame_value(checker, start, attribute->name);
    }
}

static void check_placement(SpChecker *checker, const char *path, const SpPlacement *placement)
{
    SpSource source = { path, placement->line };
    const SpPlacement *first = sp_level_find(checker->level, placement->id);

    if (first != NULL && first != placement)
        sp_checker_classify(
            sp_problems_add(checker->problems, SP_SEVERITY_ERROR, source,
                            "the id \"%s\" is used on both line %d and line %d; give one a new id",
                            placement->id, first->line, placement->line),
            SP_PROBLEM_DOUBLED_ID, NULL);

    const SpType *type = sp_checker_find_type(checker, placement->type, source);
    if (type == NULL)
        return;
    if (!type->defaults.saved)
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source,
                        "%s has saved=\"false\", so it is not meant to be placed in a level; "
                        "spawn it from a script",
                        type->id);
    check_values(checker, type, &placement->values, source);
    if (placement->reset != NULL) {
        guint start = checker->problems->len;

        source.line = MAX(placement->line, placement->reset->line);
        check_values(checker, type, &placement->reset->attributes, source);
        for (guint i = start; i < checker->problems->len; i++)
            ((SpProblem *)checker->problems->pdata[i])->in_reset = true;
    }
}

static const SpPlacement *find_parent(const SpChecker *checker, const SpPlacement *placement)
{
    const char *text = sp_attributes_get(&placement->values, "parent");
    SpValue parent;

    if (text != NULL) {
        if (!sp_value_parse(sp_table_find(sp_property_table(), "parent"), text, &parent, NULL))
            return NULL;
    } else {
        const SpType *type = sp_catalog_find_type(checker->catalog, placement->type);
        if (type == NULL)
            return NULL;
        parent.reference = type->defaults.parent;
    }
    return parent.reference.id[0] != '\0' ? sp_level_find(checker->level, parent.reference.id)
                                          : NULL;
}

static void report_parent_cycle(SpChecker *checker, const char *path, const SpPlacement *start)
{
    g_autoptr(GString) members = g_string_new(start->id);
    const SpPlacement *member = start;

    while ((member = find_parent(checker, member)) != NULL) {
        g_string_append_printf(members, " -> %s", member->id);
        if (member == start)
            break;
    }

    SpProblem *problem =
        sp_problems_add(checker->problems, SP_SEVERITY_ERROR, (SpSource){ path, start->line },
                        "parents form a cycle: %s; clear the parent of one of them", members->str);
    problem->placement = g_strdup(start->id);
    problem->kind = SP_PROBLEM_DANGLING_LINK;
    problem->property = g_intern_static_string("parent");
}

static void check_parents(SpChecker *checker, const char *path, const GPtrArray *placements)
{
    /* For each placement, the one whose walk up its parents came by first. */
    g_autoptr(GHashTable) walkers = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < placements->len; i++) {
        void *walker = placements->pdata[i];
        const SpPlacement *at = find_parent(checker, walker);

        while (at != NULL && !g_hash_table_contains(walkers, at)) {
            g_hash_table_insert(walkers, (void *)at, walker);
            at = find_parent(checker, at);
        }
        if (at != NULL && g_hash_table_lookup(walkers, at) == walker)
            report_parent_cycle(checker, path, at);
    }
}

static void check_count(SpChecker *checker, const char *path, const GPtrArray *placements)
{
    const SpGame *game = sp_catalog_game(checker->catalog);
    int64_t cameras = game->screens; /* that the engine adds */

    if (placements->len + cameras <= game->max_objects || sp_checker_lacks_game(checker))
        return;
    for (guint i = 0; i < placements->len && cameras > 0; i++) {
        const SpPlacement *placement = placements->pdata[i];
        if (sp_type_is(sp_catalog_find_type(checker->catalog, placement->type), "builtin.camera"))
            cameras--;
    }
    if (placements->len + cameras > game->max_objects)
        sp_checker_classify(
            sp_problems_add(checker->problems, SP_SEVERITY_ERROR,
                            (SpSource){ path, checker->level->line },
                            "the level has %" PRId64 " objects, cameras included, but "
                            "max_objects is %" PRId64 "; raise it in %s",
                            placements->len + cameras, game->max_objects, SP_GAME_PATH),
            SP_PROBLEM_TOO_MANY_OBJECTS, NULL);
}

/* True when all are done. A level remembers tilesets whose cells are all erased, so only a cell
 * makes a missing one a fault. */
static bool advance_layers(SpLevelCheck *check, guint *budget)
{
    SpChecker *checker = &check->checker;

    for (; check->next_layer < check->layers->len; check->next_layer++) {
        const SpLayer *layer = check->layers->pdata[check->next_layer];
        SpSource source = { check->path, layer->line };
        const char *name = layer->settings.name[0] != '\0' ? layer->settings.name
                                                           : sp_layer_kind_name(layer->kind);
        bool has_cells = layer->kind == SP_LAYER_TILES;

        if (has_cells && !sp_cell_check_advance(check->cells, layer->grid, budget))
            return false;
        sp_checker_settings(checker, sp_layer_table(layer->kind), &layer->attributes, source);
        if (has_cells)
            sp_cell_check_report(check->cells, &checker->level->sheets, name, source);
    }
    return true;
}

SpLevelCheck *sp_level_check_new(SpProject *project, const SpFile *file, SpProblems *problems)
{
    const SpLevel *level = file->level;
    const SpCatalog *catalog = sp_project_catalog(project, file->name);
    SpLevelCheck *check = g_new0(SpLevelCheck, 1);
    const SpTileset *sheets[SP_MAX_SHEETS + 1];

    check->checker = sp_checker_make(project, catalog, problems);
    check->checker.level = level;
    check->path = file->path;
    check->layers = sp_level_list_layers(level);
    sp_catalog_resolve_sheets(catalog, &level->sheets, sheets);
    check->cells = sp_cell_check_new(&check->checker, sheets);
    check->placements = sp_level_list_placements(level);
    if (file->kind == SP_FILE_LEVEL)
        check->walls = sp_walls_new(level, catalog);
    sp_checker_settings(&check->checker, sp_level_table(), &level->attributes,
                        (SpSource){ file->path, level->line });
    check_count(&check->checker, file->path, check->placements);
    return check;
}

static void check_next_placement(SpLevelCheck *check)
{
    SpChecker *checker = &check->checker;
    const SpPlacement *placement = check->placements->pdata[check->next++];
    guint start = checker->problems->len;

    check_placement(checker, check->path, placement);
    const SpType *type = sp_catalog_find_type(checker->catalog, placement->type);
    if (type != NULL && sp_catalog_lacks_ancestor(checker->catalog, type)) {
        check->board.playable = true;
        check->players.provided = true;
    } else if (check->walls != NULL && sp_level_is_board(checker->level)) {
        sp_board_check_add(&check->board, checker, check->walls, placement, check->path);
    } else if (check->walls != NULL) {
        SpProperties properties = sp_placement_properties(placement, type);

        /* Without its Def, an object's box and movement are not known. */
        if (type != NULL)
            sp_check_position(checker, check->walls, placement, &properties, check->path);
        sp_player_search_add(&check->players, checker->catalog, placement, &properties);
    }
    attribute_problems(checker->problems, start, placement);
}

bool sp_level_check_advance(SpLevelCheck *check, guint budget)
{
    if (!advance_layers(check, &budget))
        return false;
    for (; budget > 0 && check->next < check->placements->len; budget--)
        check_next_placement(check);
    if (check->next < check->placements->len)
        return false;

    check_parents(&check->checker, check->path, check->placements);
    if (check->walls != NULL && sp_level_is_board(check->checker.level))
        sp_board_check_finish(&check->board, &check->checker, check->path);
    else if (check->walls != NULL)
        sp_check_player(&check->checker, &check->players, check->path);
    return true;
}

void sp_level_check_free(SpLevelCheck *check)
{
    sp_checker_clear(&check->checker);
    sp_cell_check_free(check->cells);
    g_ptr_array_unref(check->layers);
    g_ptr_array_unref(check->placements);
    g_clear_pointer(&check->walls, sp_walls_free);
    g_clear_pointer(&check->players.types, g_hash_table_unref);
    sp_board_check_clear(&check->board);
    g_free(check);
}

void sp_check_level(SpProject *project, const SpFile *file, SpProblems *problems)
{
    SpLevelCheck *check = sp_level_check_new(project, file, problems);

    sp_level_check_advance(check, G_MAXUINT);
    sp_level_check_free(check);
}
