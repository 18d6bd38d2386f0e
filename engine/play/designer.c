#include "play/designer.h"

#include "base/files.h"
#include "sandbox/sandbox.h"
#include "world/debug.h"
#include "world/objects/lifecycle.h"
#include "world/objects/reset.h"
#include "world/world.h"

/* The ages of the objects that one placing added: from `first` to below `end`. */
typedef struct {
    uint64_t first, end;
} Placing;

struct SpDesigner {
    SpProject *project;
    SpWorld *world;
    const SpSessionOptions *options;
    SpLayoutRecord *record;
    SpLevel *captured; /* not yet delivered, or NULL */
    GArray *placings;
};

SpDesigner *sp_designer_new(SpProject *project, SpWorld *world, const SpSessionOptions *options)
{
    SpDesigner *designer = g_new(SpDesigner, 1);
    *designer = (SpDesigner){ project, world, options, sp_layout_record_new(NULL),
                              .placings = g_array_new(FALSE, FALSE, sizeof(Placing)) };
    return designer;
}

void sp_designer_free(SpDesigner *designer)
{
    sp_layout_record_free(designer->record);
    sp_level_free(designer->captured);
    g_array_unref(designer->placings);
    g_free(designer);
}

static SpFile *find_file(const SpDesigner *designer, GError **error)
{
    const char *path = designer->world->stage->path;
    SpFile *file = sp_project_find_path(designer->project, path);

    if (file != NULL && file->level != NULL)
        return file;
    sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "the level is no longer in the project");
    return NULL;
}

static bool capture(SpDesigner *designer, SpLayoutMode mode, GError **error)
{
    const SpSessionOptions *options = designer->options;

    /* First, since a `reset` handler may itself save, and so replace the level to start from. */
    if (mode == SP_LAYOUT_RESET_FIRST)
        sp_reset_all(designer->world);

    const SpLevel *base = designer->captured;
    if (base == NULL) {
        SpFile *file = find_file(designer, error);
        if (file == NULL ||
            (options->reload_level != NULL && !options->reload_level(file, options->data, error)))
            return false;
        base = file->level;
    }
    SpLevel *level =
        sp_layout_capture(designer->world, designer->record, base, SP_LAYOUT_KEEP_LIVE, error);
    if (level == NULL)
        return false;
    sp_level_free(designer->captured);
    designer->captured = level;
    return true;
}

bool sp_designer_capture(void *data, GError **error)
{
    SpDesigner *designer = data;

    /* A person may save a level that is linked in from elsewhere, but a script may not. */
    g_autofree char *path =
        sp_path_inside(sp_project_folder(designer->project), designer->world->stage->path, error);
    return path != NULL && capture(designer, SP_LAYOUT_RESET_FIRST, error);
}

bool sp_designer_deliver(SpDesigner *designer, GError **error)
{
    const SpSessionOptions *options = designer->options;
    g_autoptr(SpLevel) level = g_steal_pointer(&designer->captured);

    if (level == NULL || options->save_layout == NULL)
        return true;
    SpFile *file = find_file(designer, error);
    return file != NULL && options->save_layout(file, level, options->data, error);
}

void sp_designer_discard(SpDesigner *designer)
{
    g_clear_pointer(&designer->captured, sp_level_free);
}

SpLayoutRecord *sp_designer_record(const SpDesigner *designer)
{
    return designer->record;
}

/* Work between steps, which is undone if a script fails. */
typedef struct {
    GBytes *snapshot;
    void *locale;
} Attempt;

static Attempt begin_attempt(SpWorld *world)
{
    Attempt attempt = { sp_world_snapshot(world), sp_sandbox_enter_locale() };
    sp_world_begin_work(world);
    return attempt;
}

static bool end_attempt(SpDesigner *designer, Attempt attempt, GError **error)
{
    g_autoptr(GBytes) snapshot = attempt.snapshot;

    sp_sandbox_leave_locale(attempt.locale);
    if (sp_world_end_work(designer->world, error))
        return sp_designer_deliver(designer, error);
    sp_world_restore(designer->world, snapshot);
    sp_designer_discard(designer);
    return false;
}

static bool is_part_of(const SpObject *object, Placing placing)
{
    return object->age >= placing.first && object->age < placing.end && !object->properties.killed;
}

static int count_placed(const SpWorld *world, Placing placing)
{
    int count = 0;
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger)
        count += is_part_of(object, placing) && object->debug_placed ? 1 : 0;
    return count;
}

int sp_designer_place(SpDesigner *designer, const SpType *type, SpPoint position, GError **error)
{
    SpWorld *world = designer->world;
    Placing placing = { world->next_age };

    if (world->living_count >= world->stage->game->max_objects) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "no room; raise max_objects in game.xml");
        return -1;
    }
    Attempt attempt = begin_attempt(world);
    sp_debug_place(world, type, position, true);
    if (!end_attempt(designer, attempt, error))
        return -1;

    placing.end = world->next_age;
    g_array_append_val(designer->placings, placing);
    return count_placed(world, placing);
}

static int take_back(SpDesigner *designer, Placing placing, GError **error)
{
    SpWorld *world = designer->world;
    int count = count_placed(world, placing);

    Attempt attempt = begin_attempt(world);
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (is_part_of(object, placing))
            sp_destroy(world, object, NULL, false);
    }
    if (!end_attempt(designer, attempt, error))
        return -1;
    for (uint64_t age = placing.first; count > 0 && age < placing.end; age++)
        sp_layout_withdraw(designer->record, age);
    return count;
}

int sp_designer_take_back(SpDesigner *designer, GError **error)
{
    GArray *placings = designer->placings;
    int count = 0;

    while (count == 0 && placings->len > 0) {
        count = take_back(designer, g_array_index(placings, Placing, placings->len - 1), error);
        if (count >= 0)
            g_array_set_size(placings, placings->len - 1);
    }
    return count;
}

bool sp_designer_save(SpDesigner *designer, SpLayoutMode mode, GError **error)
{
    g_autoptr(GError) failure = NULL;
    Attempt attempt = begin_attempt(designer->world);
    bool captured = capture(designer, mode, &failure);

    /* A script's own error says more than that of the capture which it stopped. */
    if (!end_attempt(designer, attempt, error))
        return false;
    if (!captured)
        g_propagate_error(error, g_steal_pointer(&failure));
    return captured;
}
