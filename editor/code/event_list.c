#include "code/event_list.h"

#include "base/words.h"
#include "model/defs/events.h"

typedef struct {
    GArray *events;
    GHashTable *names;
    const SpType *type;
} List;

static void add_as(List *list, const char *name, SpEventInfo info, SpHandling unhandled)
{
    const SpHandler *handler = list->type != NULL ? sp_type_find_handler(list->type, name) : NULL;
    SpListedEvent event = { g_intern_string(name), _(info.help), _(info.arguments), info.is_thread,
                            unhandled };

    if (handler != NULL)
        event.handling = handler->owner == list->type ? SP_HANDLED_HERE : SP_HANDLED_BY_PROTOTYPE;
    if (g_hash_table_add(list->names, (void *)event.name))
        g_array_append_val(list->events, event);
}

static void add(List *list, const char *name, SpEventInfo info)
{
    add_as(list, name, info, SP_UNHANDLED);
}

static void add_area(List *list, const char *area)
{
    static const char *const helps[] = {
        [SP_AREA_ENTER] = N_("This area has begun to overlap an area of another object."),
        [SP_AREA_OVERLAP] = N_("This area overlaps an area of another object, once a frame."),
        [SP_AREA_LEAVE] = N_("This area has stopped overlapping an area of another object."),
    };

    for (SpAreaEvent event = 0; event < SP_AREA_EVENT_COUNT; event++) {
        g_autofree char *name = g_strconcat(sp_area_event_prefix(event), area, NULL);

        add(list, name,
            (SpEventInfo){ .help = helps[event],
                           .arguments = N_("from: the other object; arg1: the name of its area") });
    }
}

static void add_animation(List *list, const SpAnimation *animation)
{
    g_autofree char *name = g_strdup_printf("end_%s_anim", animation->name);

    add(list, name,
        (SpEventInfo){ .help = N_("This animation has finished a pass."), .arguments = "" });
    for (guint i = 0; i < animation->frame_count; i++) {
        for (guint j = 0; j < animation->frames[i].area_count; j++)
            add_area(list, animation->frames[i].areas[j].name);
    }
}

static void add_handled(List *list, const SpType *type)
{
    static const SpEventInfo message = {
        .help = N_("A message of this game's own, sent with o:send() or broadcast()."),
        .arguments = N_("from: the sender; arg1, arg2, arg3: what it sent, or 0"),
    };
    static const SpEventInfo other = {
        .help = N_("Not an event of the engine, nor of this Def's animations or areas."),
        .arguments = "",
    };

    for (guint i = 0; i < type->handlers->len; i++) {
        const SpHandler *handler = type->handlers->pdata[i];

        if (handler->event[0] == '#')
            add(list, handler->event, message);
        else if (type == list->type)
            add(list, handler->event, other);
    }
}

static int compare_handling(const void *a, const void *b)
{
    return (int)((const SpListedEvent *)a)->handling - (int)((const SpListedEvent *)b)->handling;
}

GArray *sp_event_list_new(const SpCatalog *catalog, const SpType *type)
{
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    List list = { g_array_new(FALSE, FALSE, sizeof(SpListedEvent)), names, type };
    const GPtrArray *types = sp_catalog_types(catalog);

    for (SpEvent event = 0; event < SP_EVENT_COUNT; event++) {
        add_as(&list, sp_event_info(event)->name, *sp_event_info(event),
               event >= SP_FIRST_TURN_EVENT ? SP_UNHANDLED_IN_TURNS : SP_UNHANDLED);
    }
    for (guint i = 0; type != NULL && i < type->animations->len; i++)
        add_animation(&list, type->animations->pdata[i]);
    add_area(&list, SP_BOX_AREA);
    for (guint i = 0; i < types->len; i++)
        add_handled(&list, types->pdata[i]);
    g_array_sort(list.events, compare_handling); /* which is stable */
    return list.events;
}

const char *sp_event_name_message(const char *typed, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(typed + (*typed == '#'), -1);
    g_autofree char *name = g_strconcat("#", g_strdelimit(lower, " ", '_'), NULL);

    if (g_regex_match_simple("^#[\\w-]+$", name, G_REGEX_DOLLAR_ENDONLY, 0))
        return g_intern_string(name);
    sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "a message's name is made of letters, digits and _");
    return NULL;
}
