/* The names of all levels and the ids of their objects, settled before any link is written. */
#include "base/text.h"
#include "interchange/writer/parts.h"

/* A folder of its own, so that two collections never mix. Returns it with its slash, or "". */
static const char *choose_zone(SpWriter *writer, GHashTable *zones, const char *zone)
{
    if (zone == NULL)
        return "";
    const char *wanted = sp_writer_safe_name(writer, zone, "zone");
    for (guint attempt = 1; !g_hash_table_contains(zones, zone); attempt++) {
        const char *name = sp_writer_numbered(writer, wanted, attempt);
        if (!sp_new_files_is_taken(writer->files, sp_draft_text(writer->draft, "levels/%s", name)))
            g_hash_table_insert(zones, (char *)zone,
                                (char *)sp_draft_text(writer->draft, "%s/", name));
    }
    return g_hash_table_lookup(zones, zone);
}

static void choose_name(SpWriter *writer, SpPlannedLevel *level, const char *zone)
{
    const char *wanted = sp_draft_text(writer->draft, "%s%s", zone,
                                       sp_writer_safe_name(writer, level->source->name, "level"));
    guint attempt = 1;
    do {
        level->name = sp_writer_numbered(writer, wanted, attempt++);
        level->path = sp_draft_text(writer->draft, "levels/%s.itm", level->name);
    } while (!sp_writer_is_free(writer, SP_FILE_LEVEL, level->name, level->path));
    sp_new_files_add(writer->files, level->path, g_bytes_new(NULL, 0)); /* holds its place */
}

/* Ids follow the source's, so that a placement can be traced back. */
static void choose_ids(SpWriter *writer, SpPlannedLevel *level)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *objects = level->source->objects;
    for (guint i = 0; i < objects->len; i++) {
        SpDraftObject *object = objects->pdata[i];
        bool is_target = object->id != NULL && !g_hash_table_contains(level->targets, object->id);
        g_autofree char *wanted = is_target ? g_strconcat("o", object->id, NULL) : NULL;
        const char *id = is_target ? sp_writer_safe_name(writer, wanted, "o") : NULL;

        if (id == NULL || !g_hash_table_add(taken, (char *)id))
            id = sp_draft_text(writer->draft, "n%u", i + 1);
        g_hash_table_insert(writer->ids, object, (char *)id);
        if (!is_target)
            continue;
        g_hash_table_insert(level->targets, (char *)object->id, (char *)id);
        if (!g_hash_table_contains(writer->homes, object->id))
            g_hash_table_insert(writer->homes, (char *)object->id, level);
    }
}

static void keep_order_of_play(SpWriter *writer)
{
    SpPlannedLevel **levels = (SpPlannedLevel **)writer->levels->pdata;
    bool names_do = true;
    for (guint i = 0; i + 1 < writer->levels->len; i++) {
        if (levels[i]->source->leads_on &&
            sp_name_compare_naturally(levels[i]->name, levels[i + 1]->name) > 0)
            names_do = false;
    }
    if (names_do)
        return;
    for (guint i = 0; i + 1 < writer->levels->len; i++)
        levels[i]->next = levels[i]->source->leads_on ? levels[i + 1]->name : NULL;
    sp_draft_remark(
        writer->draft, SP_NOWHERE,
        "each level's next keeps the order of play; the last leads to the next by name");
}

void sp_writer_plan_levels(SpWriter *writer)
{
    SpDraft *draft = writer->draft;
    GHashTable *zones = sp_draft_text_table(draft);
    for (guint i = 0; i < draft->levels->len; i++) {
        const SpDraftLevel *source = draft->levels->pdata[i];
        SpPlannedLevel *level = sp_draft_make(draft, SpPlannedLevel);
        *level = (SpPlannedLevel){ .source = source, .targets = sp_draft_text_table(draft) };
        const char *zone = source->zone != NULL ? source->zone : draft->zone;
        /* An exported level returns to its zone, whose Defs it may use. */
        choose_name(writer, level,
                    source->origin != NULL && source->origin->zone[0] != '\0'
                        ? source->origin->zone
                        : choose_zone(writer, zones, zone));
        choose_ids(writer, level);
        g_ptr_array_add(writer->levels, level);
    }
    keep_order_of_play(writer);
}
