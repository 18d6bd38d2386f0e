#include "world/view/drawing.h"

#include "scene/draw_order.h"
#include "scene/look.h"
#include "world/objects/prefetch.h"
#include "world/objects/threads.h"
#include "world/pause.h"
#include "world/view/cameras.h"
#include "world/view/fill_in.h"
#include "world/view/output.h"

#include <stdlib.h>

SpLook sp_object_look(const SpWorld *world, const SpObject *object)
{
    return (SpLook){
        .catalog = world->stage->catalog,
        .type = object->type,
        .properties = &object->properties,
        .animation = object->playback.animation,
        .animation_frame = object->playback.frame,
        .game_frame = sp_game_frame(world),
    };
}

void sp_draw_object(SpWorld *world, const SpObject *object)
{
    SpLook look = sp_object_look(world, object);
    SpDrawCommand command;
    if (!sp_look_command(&look, &command))
        return;

    g_autofree char *text = NULL;
    if (command.kind == SP_DRAW_TEXT)
        command.text.text = text = sp_fill_in_text(world, command.text.text);
    sp_output_draw(world, object, command);
}

static void draw_layer(SpWorld *world, guint index)
{
    const SpStageLayer *layer = &world->stage->layers[index];
    SpDrawCommand command;

    if (!sp_look_layer_command(world->stage->level, layer->layer, world->sheets, &command))
        return;
    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].layer == index) {
            command.tiles.grid = &world->tiles[i].grid;
            command.tiles.frame = sp_game_frame(world);
        }
    }
    SpPoint origin = world->output.scene.screens[world->output.screen - 1].origin;
    sp_look_apply_layer(&command, &layer->settings, origin);
    sp_output_draw(world, NULL, command);
}

/* One thing to draw: an object, or else a layer. */
typedef struct {
    SpDrawOrder order; /* first, for sorting */
    SpObject *object;
} Item;

typedef struct {
    Item *items; /* from back to front */
    guint count;
    bool in_order;
} Pile;

/* Takes in the item that has been written just past its end. */
static inline void extend(Pile *pile)
{
    const Item *added = &pile->items[pile->count++];
    if (pile->count > 1 && pile->in_order)
        pile->in_order = sp_draw_order_compare(added - 1, added) <= 0;
}

static Pile new_pile(guint room)
{
    return (Pile){ g_new(Item, room), 0, true };
}

static Pile sorted(Pile pile)
{
    if (!pile.in_order)
        qsort(pile.items, pile.count, sizeof(Item), sp_draw_order_compare);
    return pile;
}

static Pile list_layers(const SpStage *stage)
{
    Pile pile = new_pile(stage->layer_count);

    for (guint i = 0; i < stage->layer_count; i++) {
        if (!stage->layers[i].settings.visible)
            continue;
        pile.items[pile.count] = (Item){ { stage->layers[i].settings.priority, i }, NULL };
        extend(&pile);
    }
    return sorted(pile);
}

static bool may_show(const SpObject *object)
{
    return sp_look_may_show(&object->properties, object->playback.animation) ||
           object->behaviour->handlers[SP_EVENT_DRAW] != NULL;
}

/* Apart from the layers, they are often in order already. */
static Pile list_objects(const SpWorld *world)
{
    const SpStage *stage = world->stage;
    Pile pile = new_pile(world->awake.count);

    for (guint i = 0; i < world->awake.count; i++) {
        SpObject *object = sp_list_visit(&world->awake, i, SP_SHORT_VISIT,
                                         SP_OBJECT_PART(behaviour, properties.rotation));
        if (i + SP_SHORT_VISIT < world->awake.count)
            __builtin_prefetch(&sp_list_at(&world->awake, i + SP_SHORT_VISIT)->playback);
        const SpLayerSettings *layer =
            object->layer < stage->layer_count ? &stage->layers[object->layer].settings : NULL;
        if (!sp_object_is_active(object) || !object->properties.spatial ||
            (layer != NULL && !layer->visible) || !may_show(object))
            continue;

        Item *item = &pile.items[pile.count];
        item->order.priority = object->properties.priority;
        item->order.layer = object->layer;
        item->order.depth = sp_draw_depth(layer, sp_object_bounds(object));
        item->order.age = (int64_t)object->age;
        item->object = object;
        extend(&pile);
    }
    return sorted(pile);
}

static void draw_screen(SpWorld *world, Pile layers, Pile objects, bool run_threads)
{
    guint layer = 0;

    for (guint i = 0; i < objects.count; i++) {
        const Item *item = &objects.items[i];
        if (i + SP_SHORT_VISIT < objects.count) {
            sp_prefetch(item[SP_SHORT_VISIT].object, SP_OBJECT_PART(type, properties.solid_plane));
            __builtin_prefetch(&item[SP_SHORT_VISIT].object->playback);
        }
        while (layer < layers.count && sp_draw_order_compare(&layers.items[layer], item) <= 0)
            draw_layer(world, layers.items[layer++].order.layer);
        sp_draw_object(world, item->object);
        if (run_threads)
            sp_threads_run_draw(world, item->object);
    }
    while (layer < layers.count)
        draw_layer(world, layers.items[layer++].order.layer);
}

void sp_draw_world(SpWorld *world, bool run_threads)
{
    if (sp_world_stopped(world))
        return;

    Pile layers = list_layers(world->stage);
    Pile objects = list_objects(world);
    sp_output_begin_scene(world);
    for (guint screen = 0; screen < sp_screen_count(world); screen++) {
        sp_output_begin_screen(world, screen);
        draw_screen(world, layers, objects, run_threads);
    }
    sp_output_end_scene(world);
    g_free(layers.items);
    g_free(objects.items);
}
