#include "play/scratch.h"

#include "play/kept_commands.h"
#include "sandbox/sandbox.h"
#include "scene/look.h"
#include "script/script.h"
#include "world/debug.h"
#include "world/layout.h"
#include "world/world.h"

#include <math.h>

/* Scripts may run from scratch_open until it is cleared. */
typedef struct {
    SpStage *stage;
    SpWorld *world;
    void *locale;
} Scratch;

static void scratch_clear(Scratch *scratch)
{
    if (scratch->world != NULL)
        sp_sandbox_leave_locale(scratch->locale);
    sp_world_free(scratch->world);
    sp_stage_unref(scratch->stage);
    *scratch = (Scratch){ 0 };
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scratch, scratch_clear)

static SpLevel *excerpt(const SpLevel *level, const GPtrArray *placements)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    SpLevel *copy = sp_level_new(1, 1);

    sp_attributes_set_all(&copy->attributes, &level->attributes);
    sp_level_refresh(copy, NULL);
    copy->sheets = level->sheets;
    copy->line = level->line;
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind == SP_LAYER_TILES)
            sp_level_insert_layer(copy, NULL, -1, sp_layer_copy(layer));
    }

    SpLayer *objects = sp_layer_new(copy, SP_LAYER_OBJECTS, "objects");
    sp_level_insert_layer(copy, NULL, -1, objects);
    for (guint i = 0; placements != NULL && i < placements->len; i++)
        sp_level_insert_placement(copy, objects, -1, sp_placement_copy(placements->pdata[i]));
    return copy;
}

/* `placements` may be NULL. They are spawned, with no event sent. */
static bool scratch_open(Scratch *scratch, const SpScratchLevel *level, const GPtrArray *placements,
                         GError **error)
{
    g_autoptr(SpLevel) small = excerpt(level->level, placements);

    scratch->stage = sp_stage_new(small, level->name, level->path, level->catalog, error);
    if (scratch->stage != NULL && level->titles != NULL)
        scratch->stage->titles = g_hash_table_ref(level->titles);
    scratch->world = scratch->stage != NULL ? sp_world_new(scratch->stage, 0, error) : NULL;
    if (scratch->world == NULL)
        return false;

    scratch->locale = sp_sandbox_enter_locale();
    sp_world_begin_work(scratch->world);
    sp_script_attach(scratch->world, &(SpScriptOptions){ .debug = true });
    sp_world_populate(scratch->world, "");
    return sp_world_end_work(scratch->world, error);
}

static bool handles(const SpType *type, SpEvent event)
{
    return sp_type_find_handler(type, sp_event_info(event)->name) != NULL;
}

static bool check_type(const SpType *type, GError **error)
{
    const SpProblem *fault = type->fault;
    return fault == NULL || sp_fail(error, SP_ERROR_INPUT, (SpSource){ fault->path, fault->line },
                                    "%s", fault->cause);
}

static int compare_distances(const void *a, const void *b, void *data)
{
    const SpPoint *centre = data;
    SpPoint first = (*(SpPlacement *const *)a)->position;
    SpPoint second = (*(SpPlacement *const *)b)->position;
    double difference = hypot(first.x - centre->x, first.y - centre->y) -
                        hypot(second.x - centre->x, second.y - centre->y);
    return (difference > 0) - (difference < 0);
}

static bool can_spawn(const SpCatalog *catalog, const SpPlacement *placement)
{
    const SpType *type = sp_catalog_find_type(catalog, placement->type);
    SpProperties properties;
    return type != NULL && type->fault == NULL &&
           sp_type_apply(type, &placement->values, &properties, NULL, NULL);
}

static GPtrArray *list_neighbours(const SpScratchLevel *level, SpPoint position)
{
    g_autoptr(GPtrArray) all = sp_level_list_placements(level->level);
    guint most =
        (guint)MIN(SP_SCRATCH_NEIGHBOURS, sp_catalog_game(level->catalog)->max_objects / 2);
    GPtrArray *near = g_ptr_array_new();

    if (all->len > most)
        g_ptr_array_sort_with_data(all, compare_distances, &position);
    for (guint i = 0; i < all->len && near->len < most; i++) {
        if (can_spawn(level->catalog, all->pdata[i]))
            g_ptr_array_add(near, all->pdata[i]);
    }
    return near;
}

static bool run_debug_place(const SpScratchLevel *level, const SpType *type, SpPoint position,
                            SpPlaced *placed, GError **error)
{
    g_autoptr(GPtrArray) neighbours = list_neighbours(level, position);
    g_auto(Scratch) scratch = { 0 };

    /* A mistake in another object's script is no reason not to place this one. */
    if (!scratch_open(&scratch, level, neighbours, NULL)) {
        scratch_clear(&scratch);
        if (!scratch_open(&scratch, level, NULL, error))
            return false;
    }
    sp_debug_place(scratch.world, type, position, false);
    if (!sp_world_end_work(scratch.world, error))
        return false;

    const SpLevel *before = scratch.stage->level;
    g_autoptr(SpLayoutRecord) record = sp_layout_record_new(level->level);
    g_autoptr(SpLevel) after =
        sp_layout_capture(scratch.world, record, before, SP_LAYOUT_KEEP_LIVE, error);
    if (after == NULL)
        return false;

    g_autoptr(GPtrArray) placements = sp_level_list_placements(after);
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const SpPlacement *old = sp_level_find(before, placement->id);
        if (old == NULL)
            g_ptr_array_add(placed->added, sp_placement_copy(placement));
        else if (!sp_placement_same_state(old, placement))
            g_ptr_array_add(placed->changed, sp_placement_copy(placement));
    }
    return true;
}

void sp_placed_clear(SpPlaced *placed)
{
    g_clear_pointer(&placed->added, g_ptr_array_unref);
    g_clear_pointer(&placed->changed, g_ptr_array_unref);
}

bool sp_scratch_place(const SpScratchLevel *level, const SpType *type, SpPoint position,
                      SpPlaced *placed, GError **error)
{
    placed->added = g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);
    placed->changed = g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);

    if (handles(type, SP_EVENT_DEBUG_PLACE)) {
        if (!check_type(type, error) || !run_debug_place(level, type, position, placed, error))
            return false;
    } else if (type->defaults.saved) {
        g_autofree char *id = sp_level_new_id(level->level);
        g_ptr_array_add(placed->added, sp_placement_new(id, type->id, position));
    }
    if (!type->defaults.saved && placed->added->len == 0 && placed->changed->len == 0) {
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ type->path, type->element->line },
                       "%s is never saved in a level; turn on its \"saved\" to place it", type->id);
    }

    int64_t order = sp_level_next_order(level->level);
    for (guint i = 0; i < placed->added->len; i++)
        ((SpPlacement *)placed->added->pdata[i])->order = MIN(order + i, SP_MAX_ORDER);
    return true;
}

static GArray *keep_scene(SpWorld *world, GError **error)
{
    const SpScreen *screen = &world->output.scene.screens[0];
    return sp_world_end_work(world, error)
               ? sp_commands_keep(screen->commands, screen->command_count)
               : NULL;
}

GArray *sp_scratch_preview(const SpScratchLevel *level, const SpType *type, SpPoint position,
                           GError **error)
{
    if (!handles(type, SP_EVENT_DEBUG_DRAW)) {
        SpPlacement placement = { .type = type->id, .position = position };
        SpProperties properties;
        SpLook look = sp_look_of_placement(
            &placement, (SpSurroundings){ level->level, level->catalog }, &properties);
        SpDrawCommand command;
        return sp_commands_keep(&command, sp_look_command(&look, &command) ? 1 : 0);
    }

    g_auto(Scratch) scratch = { 0 };
    if (!check_type(type, error) || !scratch_open(&scratch, level, NULL, error))
        return NULL;
    sp_debug_draw_preview(scratch.world, type, position);
    return keep_scene(scratch.world, error);
}

bool sp_scratch_type_draws(const SpType *type)
{
    return handles(type, SP_EVENT_DEBUG_DRAW) || handles(type, SP_EVENT_DRAW);
}

static GPtrArray *list_with_links(const SpScratchLevel *level, const SpPlacement *placement,
                                  const SpType *type)
{
    GPtrArray *found = g_ptr_array_new();

    g_ptr_array_add(found, (void *)placement);
    for (guint i = 0; i < placement->values.count; i++) {
        const SpAttribute *value = &placement->values.items[i];
        const SpProperty *property = sp_type_find_property(type, value->name);
        bool is_link = property != NULL && property->type == SP_VALUE_OBJECT;
        SpPlacement *target = is_link ? sp_level_find(level->level, value->text) : NULL;
        if (target != NULL && can_spawn(level->catalog, target) &&
            !g_ptr_array_find(found, target, NULL))
            g_ptr_array_add(found, target);
    }
    return found;
}

GArray *sp_scratch_draw(const SpScratchLevel *level, const SpPlacement *placement, GError **error)
{
    const SpType *type = sp_catalog_find_type(level->catalog, placement->type);
    if (type == NULL || !sp_scratch_type_draws(type))
        return sp_commands_keep(NULL, 0);

    g_autoptr(GPtrArray) placements = list_with_links(level, placement, type);
    g_auto(Scratch) scratch = { 0 };
    if (!scratch_open(&scratch, level, placements, error))
        return NULL;

    SpWorld *world = scratch.world;
    const SpStagePlacement *placed = sp_stage_find_placement(scratch.stage, placement->id);
    SpObject *object = sp_world_placed_object(world, placed);
    /* A `debug_draw` also draws previews, so it cannot count on `init`. */
    if (!handles(type, SP_EVENT_DEBUG_DRAW))
        sp_world_send_inits(world);
    sp_debug_draw_script(world, object);
    return keep_scene(world, error);
}
