/* From a world to a record. Only what differs from a placement is written, so that a later change
 * to the level still reaches a game that was saved before it. */
#include "model/reader.h"
#include "world/objects/values.h"
#include "world/saves/progress.h"

#include <string.h>

typedef struct {
    const SpWorld *world;
    GHashTable *ids; /* a handle, as one number, to its placement's id; made when first needed */
} Capture;

static void capture_clear(Capture *capture)
{
    g_clear_pointer(&capture->ids, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Capture, capture_clear)

static guint hash_handle(const void *handle)
{
    return ((const SpHandle *)handle)->slot;
}

static gboolean handles_equal(const void *a, const void *b)
{
    return sp_handle_equal(*(const SpHandle *)a, *(const SpHandle *)b);
}

/* A placement keeps its id when its object is gone, since it may be back on the next visit. What
 * was spawned has none, and gives "". */
static const char *link_id(Capture *capture, SpReference link)
{
    const SpWorld *world = capture->world;

    if (link.handle.generation == 0)
        return link.id;
    if (capture->ids == NULL) {
        capture->ids = g_hash_table_new(hash_handle, handles_equal);
        for (guint i = 0; i < world->stage->placement_count; i++)
            g_hash_table_insert(capture->ids, &world->placed[i],
                                (void *)world->stage->placements[i].placement->id);
    }

    const char *id = g_hash_table_lookup(capture->ids, &link.handle);
    return id != NULL ? id : "";
}

static char *format_value(Capture *capture, const SpProperty *variable, SpValue value)
{
    if (variable->type == SP_VALUE_OBJECT)
        return g_strdup(link_id(capture, value.reference));
    return sp_value_format(variable, value);
}

/* Whether an element holds nothing but the attribute that names it, if it has one. */
static bool says_nothing(const SpElement *element, guint naming_attributes)
{
    return element->attributes.count <= naming_attributes && element->children->len == 0;
}

static void remove_children(SpElement *parent, const char *name, bool only_empty)
{
    g_autoptr(GPtrArray) old = g_steal_pointer(&parent->children);

    parent->children = sp_nodes_new();
    for (guint i = 0; i < old->len; i++) {
        const SpElement *child = old->pdata[i];
        if (!sp_element_is(child, name) ||
            (only_empty && !says_nothing(child, g_str_equal(name, "vars") ? 0 : 1)))
            g_ptr_array_add(parent->children, sp_element_ref(child));
    }
}

static void write_variables(Capture *capture, const SpObject *object, SpElement *saved)
{
    const SpType *type = object->type;
    SpProperties unused = type->defaults;
    g_autofree SpValue *placed =
        g_memdup2(type->variable_defaults, type->variables->len * sizeof(SpValue));
    bool as_placed = type == object->placed->type;

    if (as_placed)
        sp_type_apply(type, &object->placed->placement->values, &unused, placed, NULL);
    for (guint i = 0; i < type->variables->len; i++) {
        const SpProperty *variable = type->variables->pdata[i];
        g_autofree char *text = format_value(capture, variable, object->variables[i]);
        g_autofree char *before = sp_value_format(variable, placed[i]);

        sp_element_set(saved, variable->name, as_placed && g_str_equal(text, before) ? NULL : text);
    }
}

static void write_placement(Capture *capture, guint index, SpElement *record)
{
    const SpWorld *world = capture->world;
    const SpStagePlacement *placed = &world->stage->placements[index];
    const SpObject *object = sp_world_object(world, world->placed[index]);
    const char *became = sp_element_get(record, "type");

    /* What its messages did is now part of its state. */
    if (world->progress->delivered)
        remove_children(record, "message", false);

    bool destroyed = object == NULL || object->properties.killed || object->dying;
    sp_element_set(record, "destroyed", destroyed ? "true" : NULL);
    if (destroyed)
        return;
    if (object->type != placed->type)
        sp_element_set(record, "type", object->type->id);
    else if (became != NULL && sp_catalog_find_type(world->stage->catalog, became) != NULL)
        sp_element_set(record, "type", NULL);
    write_variables(capture, object, sp_record_child(record, "vars", NULL, NULL));
    remove_children(record, "vars", true);
}

static const char *checkpoint_id(const SpWorld *world, bool if_persistent)
{
    const SpObject *checkpoint = sp_world_object(world, world->checkpoint);

    if (checkpoint == NULL || checkpoint->placed == NULL ||
        (if_persistent && !sp_placement_is_persistent(checkpoint->placed)))
        return NULL;
    return sp_object_id(checkpoint);
}

static void write_level(Capture *capture, SpElement *level)
{
    const SpStage *stage = capture->world->stage;
    g_autoptr(GHashTable) records = g_hash_table_new(g_str_hash, g_str_equal);

    SP_FOR_CHILDREN (record, level, "object") {
        if (sp_element_get(record, "id") != NULL)
            g_hash_table_insert(records, (void *)sp_element_get(record, "id"), (void *)record);
    }
    for (guint i = 0; i < stage->placement_count; i++) {
        const SpStagePlacement *placed = &stage->placements[i];
        const char *id = placed->placement->id;
        if (!sp_placement_is_persistent(placed) || sp_stage_find_placement(stage, id) != placed)
            continue;

        SpElement *record = g_hash_table_lookup(records, id);
        if (record == NULL) {
            record = sp_element_new("object");
            sp_element_set(record, "id", id);
            g_ptr_array_add(level->children, record);
        }
        write_placement(capture, i, record);
    }
    remove_children(level, "object", true);
    sp_element_set(level, "checkpoint", checkpoint_id(capture->world, true));
}

static SpElement *capture_record(Capture *capture)
{
    const SpWorld *world = capture->world;
    SpElement *root = sp_unpack(&world->progress->record);

    if (root == NULL)
        root = sp_element_new("save");
    sp_element_set(root, "format", NULL);
    sp_element_set(root, "level", NULL);
    sp_element_set(root, "entrance", NULL);
    sp_element_set(root, "checkpoint", NULL);
    sp_record_child(root, "vars", NULL, NULL);
    write_level(capture, sp_record_child(root, "level", "name", world->stage->name));
    remove_children(root, "level", true);
    return root;
}

SpElement *sp_progress_capture(const SpWorld *world)
{
    g_auto(Capture) capture = { world };
    g_autoptr(SpElement) root = capture_record(&capture);

    remove_children(root, "vars", true);
    return says_nothing(root, 0) ? NULL : g_steal_pointer(&root);
}

/* Where the level's end leads; NULL if it has not ended, or nothing follows. */
static const char *destination(const SpWorld *world)
{
    if (world->ends_game)
        return NULL;
    if (world->next_level[0] != '\0')
        return world->next_level;
    return world->result == SP_RESULT_WON ? sp_level_after(world->stage) : NULL;
}

static void write_place(const SpWorld *world, SpElement *save)
{
    const char *next = destination(world);
    const char *entrance = next != NULL ? world->next_entrance : world->progress->entrance;

    sp_element_set(save, "level", next != NULL ? next : world->stage->name);
    sp_element_set(save, "entrance", entrance[0] != '\0' ? entrance : NULL);
    sp_element_set(save, "checkpoint", next == NULL ? checkpoint_id(world, false) : NULL);
}

/* A link names its level too, since the game may go on in another. */
static char *format_game_variable(Capture *capture, const SpProperty *variable, SpValue value)
{
    g_autofree char *text = format_value(capture, variable, value);

    if (variable->type == SP_VALUE_OBJECT && value.reference.handle.generation != 0 &&
        text[0] != '\0')
        return g_strconcat(capture->world->stage->name, "#", text, NULL);
    return g_steal_pointer(&text);
}

SpElement *sp_progress_capture_save(const SpWorld *world)
{
    const GPtrArray *variables = world->stage->game->variables;
    g_auto(Capture) capture = { world };
    SpElement *save = capture_record(&capture);
    SpElement *saved = sp_record_child(save, "vars", NULL, NULL);

    sp_element_set(save, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    write_place(world, save);
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];
        g_autofree char *text = format_game_variable(&capture, variable, world->variables[i]);

        sp_element_set(saved, variable->name, text);
    }
    remove_children(save, "vars", true);
    return save;
}
