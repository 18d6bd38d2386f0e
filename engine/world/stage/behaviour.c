#include "world/stage/behaviour.h"

#include <string.h>

static void add_animation_end(SpBehaviour *behaviour, const SpHandler *handler)
{
    size_t length = strlen(handler->event);
    size_t affixes = strlen("end_") + strlen("_anim");
    if (length <= affixes || !g_str_has_prefix(handler->event, "end_") ||
        !g_str_has_suffix(handler->event, "_anim"))
        return;

    g_autofree char *name = g_strndup(handler->event + strlen("end_"), length - affixes);
    if (behaviour->animation_ends == NULL)
        behaviour->animation_ends = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(behaviour->animation_ends, (void *)g_intern_string(name), (void *)handler);
}

static void add_area_handler(SpBehaviour *behaviour, const SpHandler *handler, SpAreaEvent event)
{
    const char *prefix = sp_area_event_prefix(event);
    if (!g_str_has_prefix(handler->event, prefix))
        return;

    const char *area = g_intern_string(handler->event + strlen(prefix));
    if (behaviour->areas == NULL)
        behaviour->areas = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    SpAreaHandlers *handlers = g_hash_table_lookup(behaviour->areas, area);
    if (handlers == NULL) {
        handlers = g_new0(SpAreaHandlers, 1);
        g_hash_table_insert(behaviour->areas, (void *)area, handlers);
    }
    handlers->handlers[event] = handler;
}

void sp_behaviour_init(SpBehaviour *behaviour, const SpType *type)
{
    for (guint i = 0; i < type->handlers->len; i++) {
        const SpHandler *handler = g_ptr_array_index(type->handlers, i);
        for (SpEvent event = 0; event < SP_EVENT_COUNT; event++) {
            if (strcmp(handler->event, sp_event_info(event)->name) == 0)
                behaviour->handlers[event] = handler;
        }
        add_animation_end(behaviour, handler);
        for (SpAreaEvent event = 0; event < SP_AREA_EVENT_COUNT; event++)
            add_area_handler(behaviour, handler, event);
    }
}

void sp_behaviour_clear(SpBehaviour *behaviour)
{
    g_clear_pointer(&behaviour->animation_ends, g_hash_table_unref);
    g_clear_pointer(&behaviour->areas, g_hash_table_unref);
}
