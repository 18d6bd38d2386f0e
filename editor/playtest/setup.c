#include "playtest/setup.h"

#include "base/words.h"
#include "format/xml.h"
#include "world/objects/values.h"

#include <string.h>

void sp_play_setup_clear(SpPlaySetup *setup)
{
    sp_entry_clear(&setup->entry);
    sp_attributes_clear(&setup->entrances);
}

const char *sp_play_setup_value(const SpPlaySetup *setup, const SpGame *game,
                                const SpProperty *variable)
{
    const char *text = sp_attributes_get(&setup->entry.variables, variable->name);
    SpValue value = { .text = text };

    if (text == NULL || (!sp_value_type_holds_text(variable->type) &&
                         !sp_variable_parse_unbounded(variable, text, &value)))
        return NULL;

    g_autofree char *own = sp_value_format(variable, value);
    g_autofree char *usual = sp_value_format(variable, game->variable_defaults[variable->offset]);
    return strcmp(own, usual) != 0 ? text : NULL;
}

const char *sp_play_setup_entrance(const SpPlaySetup *setup, const SpFile *level)
{
    const char *id = level != NULL && level->level != NULL
                         ? sp_attributes_get(&setup->entrances, level->name)
                         : NULL;

    return id != NULL && sp_level_find(level->level, id) != NULL ? id : NULL;
}

static void share_tree(SpElement **own, const SpElement *tree)
{
    g_clear_pointer(own, sp_element_unref);
    *own = tree != NULL ? sp_element_ref(tree) : NULL;
}

SpEntry sp_play_setup_entry(const SpPlaySetup *setup, const SpGame *game, const SpFile *level)
{
    SpEntry entry = { .entrance = g_strdup(sp_play_setup_entrance(setup, level)) };

    share_tree(&entry.progress, setup->entry.progress);
    share_tree(&entry.slots, setup->entry.slots);
    for (guint i = 0; i < game->variables->len; i++) {
        const SpProperty *variable = game->variables->pdata[i];
        sp_attributes_set(&entry.variables, variable->name,
                          sp_play_setup_value(setup, game, variable));
    }
    return entry;
}

void sp_play_setup_take(SpPlaySetup *setup, const SpEntry *from, SpSetupParts parts)
{
    if (parts & SP_SETUP_VARIABLES) {
        sp_attributes_clear(&setup->entry.variables);
        setup->entry.variables = sp_attributes_copy(&from->variables);
    }
    if (parts & SP_SETUP_PROGRESS)
        share_tree(&setup->entry.progress, from->progress);
    if (parts & SP_SETUP_SLOTS)
        share_tree(&setup->entry.slots, from->slots);
}

static GVariant *pack_attributes(const SpAttributes *attributes)
{
    GVariantBuilder pairs = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));

    for (guint i = 0; i < attributes->count; i++) {
        SpAttribute pair = attributes->items[i];
        if (g_utf8_validate(pair.name, -1, NULL) && g_utf8_validate(pair.text, -1, NULL))
            g_variant_builder_add(&pairs, "{ss}", pair.name, pair.text);
    }
    return g_variant_builder_end(&pairs);
}

static GVariant *pack_tree(const SpElement *tree)
{
    if (tree == NULL)
        return g_variant_new_string("");

    g_autoptr(GBytes) bytes = sp_xml_write(tree);
    return g_variant_new_take_string(
        g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes)));
}

GVariant *sp_play_setup_pack(const SpPlaySetup *setup)
{
    return g_variant_new("(@a{ss}@a{ss}@s@s)", pack_attributes(&setup->entry.variables),
                         pack_attributes(&setup->entrances), pack_tree(setup->entry.progress),
                         pack_tree(setup->entry.slots));
}

static SpAttributes unpack_attributes(GVariantIter *pairs)
{
    SpAttributes attributes = { 0 };
    const char *name = NULL;
    const char *text = NULL;

    while (g_variant_iter_next(pairs, "{&s&s}", &name, &text))
        sp_attributes_set(&attributes, name, text);
    return attributes;
}

static SpElement *unpack_tree(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return text[0] != '\0' ? sp_xml_parse(bytes, "", NULL) : NULL;
}

SpPlaySetup sp_play_setup_unpack(GVariant *packed)
{
    g_autoptr(GVariantIter) variables = NULL;
    g_autoptr(GVariantIter) entrances = NULL;
    const char *progress = NULL;
    const char *slots = NULL;

    g_variant_get(packed, "(a{ss}a{ss}&s&s)", &variables, &entrances, &progress, &slots);
    return (SpPlaySetup){ { .variables = unpack_attributes(variables),
                            .progress = unpack_tree(progress),
                            .slots = unpack_tree(slots) },
                          unpack_attributes(entrances) };
}

char *sp_entry_describe_slots(const SpEntry *entry)
{
    g_autoptr(GString) names = g_string_new(NULL);

    if (entry->slots == NULL)
        return NULL;
    SP_FOR_CHILDREN (slot, entry->slots, "slot") {
        const char *name = sp_element_get(slot, "name");
        g_string_append_printf(names, "%s“%s”", names->len > 0 ? ", " : "", name ? name : "");
    }
    return names->len > 0 ? g_strdup(names->str) : NULL;
}

char *sp_entry_describe_progress(const SpEntry *entry)
{
    guint levels = 0;

    if (entry->progress == NULL)
        return NULL;
    SP_FOR_CHILDREN (level, entry->progress, "level")
        levels++;
    return levels > 0
               ? g_strdup_printf(P_("changes in %u level", "changes in %u levels", levels), levels)
               : NULL;
}

static void add_line(GStrvBuilder *lines, const char *subject, const char *value)
{
    g_autofree char *line = value != NULL ? g_strdup_printf("%s: %s", subject, value) : NULL;

    if (line != NULL)
        g_strv_builder_add(lines, line);
}

GStrv sp_entry_list_differences(const SpEntry *entry)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autofree char *slots = sp_entry_describe_slots(entry);
    g_autofree char *progress = sp_entry_describe_progress(entry);

    add_line(lines, "entrance", entry->entrance);
    for (guint i = 0; i < entry->variables.count; i++)
        add_line(lines, entry->variables.items[i].name, entry->variables.items[i].text);
    add_line(lines, _("save slots"), slots);
    add_line(lines, _("persistent objects"), progress);
    return g_strv_builder_end(lines);
}
