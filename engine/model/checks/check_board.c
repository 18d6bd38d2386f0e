#include "model/checks/check_board.h"

#include "base/words.h"
#include "model/levels/measure.h"

#include <math.h>
#include <string.h>

typedef struct {
    const SpPlacement *placement;
    SpProperties properties;
    const char *path;
} Piece;

void sp_board_check_clear(SpBoardCheck *check)
{
    g_clear_pointer(&check->cells, g_hash_table_unref);
}

static void warn(SpChecker *checker, const Piece *piece, SpProblemKind kind, const char *fault)
{
    const char *label = piece->properties.label;
    SpProblem *problem = sp_problems_add(
        checker->problems, SP_SEVERITY_WARNING, (SpSource){ piece->path, piece->placement->line },
        /* Translators: a Def, an object, and a fault such as "is in a solid tile". */
        "the %s \"%s\" %s", piece->placement->type, *label != '\0' ? label : piece->placement->id,
        fault);

    sp_checker_classify(problem, kind, NULL);
}

static void check_clashes(SpBoardCheck *check, SpChecker *checker, const Piece *piece)
{
    SpPoint cell = piece->placement->position;
    void *key = GINT_TO_POINTER((int)(cell.y * (double)checker->level->settings.width + cell.x));

    if (check->cells == NULL)
        check->cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    GPtrArray *others = g_hash_table_lookup(check->cells, key);
    if (others == NULL) {
        others = g_ptr_array_new();
        g_hash_table_insert(check->cells, key, others);
    }
    for (guint i = 0; i < others->len; i++) {
        const SpPlacement *other = others->pdata[i];
        SpProperties properties =
            sp_placement_properties(other, sp_catalog_find_type(checker->catalog, other->type));
        if (!sp_pieces_clash(&properties, &piece->properties))
            continue;

        g_autofree char *fault = g_strdup_printf(
            _("shares a cell and a collision layer with the %s \"%s\"; move or delete one of them"),
            other->type, other->id);
        warn(checker, piece, SP_PROBLEM_OTHER, fault);
        return;
    }
    g_ptr_array_add(others, (void *)piece->placement);
}

/* A script of the project's may give an object `input`, spawn one that has it, or ask a quiz. */
static bool may_provide_input(const SpType *type)
{
    for (guint i = 0; i < type->handlers->len; i++) {
        for (const SpHandler *at = type->handlers->pdata[i]; at != NULL; at = at->inherited) {
            if (!at->owner->builtin &&
                (strstr(at->code, "input") != NULL || strstr(at->code, "spawn") != NULL ||
                 strstr(at->code, "quiz") != NULL))
                return true;
        }
    }
    return sp_type_is(type, "builtin.menu") && !sp_type_is(type, "builtin.pause_menu");
}

void sp_board_check_add(SpBoardCheck *check, SpChecker *checker, const SpWalls *walls,
                        const SpPlacement *placement, const char *path)
{
    const SpType *type = sp_catalog_find_type(checker->catalog, placement->type);
    const SpLevelSettings *level = &checker->level->settings;
    Piece piece = { placement, sp_placement_properties(placement, type), path };
    SpPoint at = placement->position;

    /* A missing Def may be the player's, and is reported already. */
    check->playable =
        check->playable || type == NULL || piece.properties.input || may_provide_input(type);
    if (type == NULL || !sp_properties_is_piece(&piece.properties, checker->level))
        return;

    if (!sp_box_contains((SpBox){ 0, 0, (double)level->width, (double)level->height }, at))
        warn(checker, &piece, SP_PROBLEM_OUTSIDE_LEVEL,
             _("is off the board; in a turn level x and y count cells"));
    else if (at.x != floor(at.x) || at.y != floor(at.y))
        warn(checker, &piece, SP_PROBLEM_INSIDE_WALL,
             _("is between cells; in a turn level x and y are whole numbers"));
    else if (sp_walls_fill_cell(walls, (int)at.x, (int)at.y, piece.properties.solid_plane))
        warn(checker, &piece, SP_PROBLEM_INSIDE_WALL, _("is in a solid tile"));
    else if (piece.properties.collision_layers != 0)
        check_clashes(check, checker, &piece);
}

void sp_board_check_finish(const SpBoardCheck *check, SpChecker *checker, const char *path)
{
    if (check->playable)
        return;
    sp_checker_classify(
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING,
                        (SpSource){ path, checker->level->line },
                        "nobody can play this board; place an object whose \"input\" is on"),
        SP_PROBLEM_NO_PLAYER, NULL);
}
