#include "world/stage/stage.h"

#include "base/room.h"
#include "base/text.h"
#include "base/words.h"
#include "model/catalog_build.h"
#include "world/board/board.h"
#include "world/stage/behaviour.h"
#include "world/stage/level_sharing.h"

#include <string.h>

/* For `own_memory`. A catalog's XML trees are shared with the catalogs before and after it. */
#define BYTES_PER_TYPE 4096
#define BYTES_PER_ID 32

static bool fail_with_problem(const SpProblem *problem, GError **error)
{
    return sp_fail(error, SP_ERROR_INPUT, (SpSource){ problem->path, problem->line }, "%s",
                   problem->cause);
}

static bool report_missing_type(const SpStage *stage, const char *id, SpSource source,
                                GError **error)
{
    /* If the Def is there but cannot be read, that is the thing to mend. */
    const SpProblem *damage = sp_catalog_find_damage(stage->catalog, SP_FILE_DEF, id);
    if (damage != NULL)
        return fail_with_problem(damage, error);

    SpSuggestion suggestion = { .wanted = id };
    const GPtrArray *types = sp_catalog_types(stage->catalog);
    for (guint i = 0; i < types->len; i++)
        sp_suggestion_offer(&suggestion, ((const SpType *)g_ptr_array_index(types, i))->id);
    if (suggestion.best != NULL) {
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "this level sees no Def \"%s\"; did you mean \"%s\"?", id, suggestion.best);
    }
    return sp_fail(error, SP_ERROR_INPUT, source,
                   "this level sees no Def \"%s\"; add objects/%s.xml or remove the object", id,
                   id);
}

static const SpType *check_state(const SpStage *stage, const char *id, const SpAttributes *values,
                                 SpSource source, GError **error)
{
    const SpType *type = sp_catalog_find_type(stage->catalog, id);
    if (type == NULL) {
        report_missing_type(stage, id, source, error);
        return NULL;
    }
    if (type->fault != NULL) {
        fail_with_problem(type->fault, error);
        return NULL;
    }
    SpProperties properties;
    if (values->count > 0 && !sp_type_apply(type, values, &properties, NULL, error)) {
        sp_error_locate(error, source);
        return NULL;
    }
    return type;
}

static const char *reset_type_id(const SpPlacement *placement)
{
    const char *id = placement->reset != NULL ? sp_element_get(placement->reset, "type") : NULL;
    return id != NULL ? id : placement->type;
}

/* Returns whether there is any. */
static bool note_damage(SpStage *stage, const SpProblem *damage)
{
    if (damage != NULL && !g_ptr_array_find(stage->damage, damage, NULL))
        g_ptr_array_add(stage->damage, (void *)damage);
    return damage != NULL;
}

/* Of the Def's own file, or of a prototype's. */
static const SpProblem *find_def_damage(const SpCatalog *catalog, const char *id)
{
    const SpType *type = sp_catalog_find_type(catalog, id);

    if (type == NULL)
        return sp_catalog_find_damage(catalog, SP_FILE_DEF, id);
    return sp_catalog_lacks_ancestor(catalog, type) ? type->fault : NULL;
}

static bool leave_out(SpStage *stage, const SpPlacement *placement)
{
    return note_damage(stage, find_def_damage(stage->catalog, placement->type)) ||
           note_damage(stage, find_def_damage(stage->catalog, reset_type_id(placement)));
}

static bool list_placements(SpStage *stage, SpDamageRule rule, GError **error)
{
    g_autoptr(GHashTable) layer_indexes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < stage->layer_count; i++)
        g_hash_table_insert(layer_indexes, (void *)stage->layers[i].layer, GUINT_TO_POINTER(i));

    g_autoptr(GPtrArray) placements = sp_level_list_placements(stage->level);
    stage->placements = g_new0(SpStagePlacement, placements->len);

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = g_ptr_array_index(placements, i);
        if (rule == SP_DAMAGE_LEFT_OUT && leave_out(stage, placement))
            continue;

        SpSource source = { stage->path, placement->line };
        const SpType *type = check_state(stage, placement->type, &placement->values, source, error);
        if (type == NULL)
            return false;
        if (placement->reset != NULL &&
            check_state(stage, reset_type_id(placement), &placement->reset->attributes, source,
                        error) == NULL)
            return false;

        guint layer = GPOINTER_TO_UINT(g_hash_table_lookup(layer_indexes, placement->layer));
        SpStagePlacement *placed = &stage->placements[stage->placement_count++];
        *placed = (SpStagePlacement){ placement, type, layer };
        if (!g_hash_table_contains(stage->placements_by_id, placement->id))
            g_hash_table_insert(stage->placements_by_id, placement->id, placed);
    }
    return true;
}

static void list_layers(SpStage *stage)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(stage->level);

    stage->layers = g_new0(SpStageLayer, layers->len);
    stage->layer_count = layers->len;
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = g_ptr_array_index(layers, i);
        stage->layers[i] = (SpStageLayer){ layer, sp_layer_effective_settings(layer) };
    }
}

/* A wrong Game Def, or a tileset in use that is wrong or missing, would play as another game. */
static bool check_documents(SpStage *stage, SpDamageRule rule, GError **error)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(paths, g_strdup(SP_GAME_PATH));
    for (guint sheet = 1; sheet <= stage->level->sheets.count; sheet++) {
        const char *name = stage->level->sheets.names[sheet];
        if (name == NULL)
            continue;
        if (rule == SP_DAMAGE_LEFT_OUT &&
            note_damage(stage, sp_catalog_find_damage(stage->catalog, SP_FILE_TILESET, name)))
            continue;
        const SpTileset *tileset = sp_catalog_find_tileset(stage->catalog, name);
        g_hash_table_add(paths, tileset != NULL ? g_strdup(tileset->path)
                                                : g_strdup_printf("tilesets/%s.xml", name));
    }

    const SpLevelSettings *settings = &stage->level->settings;
    if (settings->mode == SP_MODE_TURNS &&
        settings->width * settings->height > SP_MAX_BOARD_CELLS) {
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ stage->path, stage->level->line },
                       "a turn level can have at most %d cells; make it smaller",
                       SP_MAX_BOARD_CELLS);
    }

    const SpProblems *problems = sp_catalog_problems(stage->catalog);
    for (guint i = 0; i < problems->len; i++) {
        const SpProblem *problem = g_ptr_array_index(problems, i);
        if (problem->severity == SP_SEVERITY_ERROR && problem->path != NULL &&
            g_hash_table_contains(paths, problem->path))
            return fail_with_problem(problem, error);
    }
    return true;
}

static bool borrows_tables(const SpStage *stage)
{
    return stage->lender != NULL && stage->lender->catalog == stage->catalog;
}

/* The earliest stage that has all there is to borrow, so that the ones between can be freed. */
static SpStage *choose_lender(const SpStage *previous, const SpLevel *level,
                              const SpCatalog *catalog)
{
    if (previous == NULL || !sp_levels_have_same_objects(previous->level, level))
        return NULL;
    while (previous->lender != NULL && (previous->catalog != catalog || borrows_tables(previous)))
        previous = previous->lender;
    return sp_stage_ref(previous);
}

static bool make_tables(SpStage *stage, SpDamageRule rule, GError **error)
{
    const GPtrArray *types = sp_catalog_types(stage->catalog);

    if (borrows_tables(stage)) {
        stage->behaviours = stage->lender->behaviours;
        stage->placements = stage->lender->placements;
        stage->placement_count = stage->lender->placement_count;
        stage->placements_by_id = stage->lender->placements_by_id;
        g_ptr_array_extend(stage->damage, stage->lender->damage, NULL, NULL);
        return check_documents(stage, rule, error);
    }
    stage->placements_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    stage->behaviours = g_new0(SpBehaviour, types->len);
    for (guint i = 0; i < types->len; i++)
        sp_behaviour_init(&stage->behaviours[i], g_ptr_array_index(types, i));
    return check_documents(stage, rule, error) && list_placements(stage, rule, error);
}

static size_t measure(const SpStage *stage, const SpStage *previous)
{
    size_t type_count = sp_catalog_types(stage->catalog)->len;
    size_t total = sizeof *stage + stage->layer_count * sizeof(SpStageLayer) +
                   sp_level_tiles_memory(stage->level, previous != NULL ? previous->level : NULL);

    if (stage->lender == NULL)
        total += sp_level_placements_memory(stage->level);
    if (!borrows_tables(stage)) {
        total += type_count * sizeof(SpBehaviour) +
                 stage->placement_count * (sizeof(SpStagePlacement) + BYTES_PER_ID);
    }
    if (previous == NULL || previous->catalog != stage->catalog)
        total += type_count * BYTES_PER_TYPE;
    return total;
}

SpStage *sp_stage_new(const SpLevel *level, const char *name, const char *path,
                      const SpCatalog *catalog, GError **error)
{
    return sp_stage_new_after(NULL, level, name, path, catalog, SP_DAMAGE_REFUSED, error);
}

/* What a stage cannot share with its level. */
static size_t copy_memory(const SpLevel *level)
{
    return sp_level_tiles_memory(level, level) + sp_level_placements_memory(level) +
           level->placement_count * (sizeof(SpStagePlacement) + BYTES_PER_ID);
}

SpStage *sp_stage_new_after(const SpStage *previous, const SpLevel *level, const char *name,
                            const char *path, const SpCatalog *catalog, SpDamageRule rule,
                            GError **error)
{
    if (sp_memory_is_capped() &&
        !sp_require_room(copy_memory(level), _("playing this level"), (SpSource){ path, 0 }, error))
        return NULL;

    g_autoptr(SpStage) stage = g_atomic_rc_box_new0(SpStage);
    stage->name = g_strdup(name);
    stage->path = g_strdup(path);
    stage->damage = g_ptr_array_new();
    stage->lender = choose_lender(previous, level, catalog);
    stage->level = stage->lender != NULL ? sp_level_copy_borrowing(level, stage->lender->level)
                                         : sp_level_copy(level);
    stage->catalog = sp_catalog_ref(catalog);
    stage->game = sp_catalog_game(catalog);
    stage->camera_type = sp_catalog_find_type(catalog, "builtin.camera");
    sp_catalog_resolve_sheets(catalog, &level->sheets, stage->sheets);

    SpTable table = sp_property_table();
    stage->text_properties = g_ptr_array_new();
    for (guint i = 0; i < table.count; i++) {
        if (sp_value_type_holds_text(table.rows[i].type))
            g_ptr_array_add(stage->text_properties, (void *)&table.rows[i]);
    }

    list_layers(stage);
    if (!make_tables(stage, rule, error))
        return NULL;
    stage->own_memory = measure(stage, previous);
    return g_steal_pointer(&stage);
}

SpStage *sp_stage_ref(const SpStage *stage)
{
    return g_atomic_rc_box_acquire((SpStage *)stage);
}

static void free_tables(SpStage *stage)
{
    for (guint i = 0; i < sp_catalog_types(stage->catalog)->len; i++)
        sp_behaviour_clear(&stage->behaviours[i]);
    g_free(stage->behaviours);
    g_free(stage->placements);
    g_hash_table_unref(stage->placements_by_id);
}

static void clear(void *data)
{
    SpStage *stage = data;

    if (!borrows_tables(stage))
        free_tables(stage);
    if (stage->lender != NULL)
        sp_level_free_borrowing(stage->level);
    else
        sp_level_free(stage->level);
    sp_stage_unref(stage->lender);
    g_clear_pointer(&stage->titles, g_hash_table_unref);
    g_free(stage->layers);
    g_ptr_array_unref(stage->damage);
    g_ptr_array_unref(stage->text_properties);
    sp_catalog_unref(stage->catalog);
    g_free(stage->name);
    g_free(stage->path);
}

void sp_stage_unref(SpStage *stage)
{
    if (stage != NULL)
        g_atomic_rc_box_release_full(stage, clear);
}

const SpStagePlacement *sp_stage_find_placement(const SpStage *stage, const char *id)
{
    /* A Def's default or a game variable may hold "level#id" in that very level. */
    size_t length = strlen(stage->name);
    if (strncmp(id, stage->name, length) == 0 && id[length] == '#')
        id += length + 1;
    return g_hash_table_lookup(stage->placements_by_id, id);
}

const SpType *sp_stage_reset_type(const SpStage *stage, const SpStagePlacement *placed)
{
    return sp_catalog_find_type(stage->catalog, reset_type_id(placed->placement));
}

SpPoint sp_stage_size(const SpStage *stage)
{
    const SpLevelSettings *settings = &stage->level->settings;
    return (SpPoint){ (double)(settings->width * settings->tile_width),
                      (double)(settings->height * settings->tile_height) };
}
