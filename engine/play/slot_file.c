#include "play/slot_file.h"

#include "format/xml.h"
#include "world/saves/slots.h"

#include <string.h>

/* A script's string may hold any byte. One that XML cannot is written as the private-use character
 * this far above it, and so are the bytes of such characters themselves. */
#define BYTE_BASE 0xf700

static bool stands_for_byte(gunichar letter)
{
    return letter > BYTE_BASE && letter <= BYTE_BASE + 0xff;
}

static char *disguise_bytes(const char *text)
{
    GString *written = g_string_new(NULL);

    while (*text != '\0') {
        gunichar letter = g_utf8_get_char_validated(text, -1);

        if (!sp_xml_can_hold(letter) || stands_for_byte(letter)) {
            g_string_append_unichar(written, BYTE_BASE + (guchar)*text++);
        } else {
            g_string_append_unichar(written, letter);
            text = g_utf8_next_char(text);
        }
    }
    return g_string_free(written, FALSE);
}

static char *reveal_bytes(const char *text)
{
    GString *read = g_string_new(NULL);

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);

        if (stands_for_byte(letter))
            g_string_append_c(read, (char)(letter - BYTE_BASE));
        else
            g_string_append_unichar(read, letter);
    }
    return g_string_free(read, FALSE);
}

static void change_values(SpElement *element, char *(*change)(const char *text))
{
    for (guint i = 0; i < element->attributes.count; i++) {
        g_autofree char *old = element->attributes.items[i].text;
        element->attributes.items[i].text = change(old);
    }
    for (guint i = 0; i < element->children->len; i++)
        change_values(element->children->pdata[i], change);
}

static SpElement *changed_copy(const SpElement *element, const char *name,
                               char *(*change)(const char *text))
{
    SpElement *copy = sp_element_copy(element);

    copy->name = g_intern_string(name);
    change_values(copy, change);
    return copy;
}

static bool is_newer(const SpElement *root)
{
    const char *format = sp_element_get(root, "format");

    return format != NULL && g_ascii_strtod(format, NULL) > SP_FORMAT_VERSION;
}

SpElement *sp_slot_file_parse(GBytes *bytes, const char *path, const char **problem, GError **error)
{
    g_autoptr(SpElement) root = sp_xml_parse(bytes, path, error);
    g_autoptr(GError) fault = NULL;

    *problem =
        root != NULL && is_newer(root) ? "is from a newer version of the game" : "is damaged";
    if (root == NULL)
        return NULL;

    SpSource source = { path, root->line };
    if (!sp_xml_check_root("save", root->name, &root->attributes, &fault)) {
        sp_fail(error, SP_ERROR_INPUT, source, "%s", sp_error_cause(fault));
        return NULL;
    }
    if (sp_element_get(root, "level") == NULL) {
        sp_fail(error, SP_ERROR_INPUT, source, "the save names no level; add level=\"NAME\"");
        return NULL;
    }
    change_values(root, reveal_bytes);
    if (sp_packed_size(root) > SP_MAX_PROGRESS_SIZE) {
        *problem = "is too large";
        sp_fail(error, SP_ERROR_INPUT, source, "a save holds at most %zu MiB of names and values",
                SP_MAX_PROGRESS_SIZE >> 20);
        return NULL;
    }
    *problem = NULL;
    return g_steal_pointer(&root);
}

GBytes *sp_slot_file_format(const SpElement *save)
{
    g_autoptr(SpElement) written = changed_copy(save, "save", disguise_bytes);

    return sp_xml_write(written);
}

static void check_slots(const SpReader *reader, const SpElement *slots)
{
    if (sp_children_count(slots, "slot") > SP_MAX_SLOTS)
        sp_reader_error(reader, slots, "a game has at most %d slots", SP_MAX_SLOTS);
    SP_FOR_CHILDREN (slot, slots, "slot") {
        const char *name = sp_element_get(slot, "name");

        if (name == NULL || !sp_slot_name_is_valid(name))
            sp_reader_error(reader, slot,
                            "a slot needs a name of 1 to %d letters, digits, \"-\", \"_\" and "
                            "inner spaces",
                            SP_MAX_SLOT_NAME);
    }
}

void sp_entry_read_saves(const SpReader *reader, const SpElement *parent, SpEntry *entry)
{
    const SpElement *progress = sp_element_find(parent, "progress", NULL, NULL);
    const SpElement *slots = sp_element_find(parent, "slots", NULL, NULL);

    if (progress != NULL)
        entry->progress = changed_copy(progress, "save", reveal_bytes);
    if (slots != NULL) {
        check_slots(reader, slots);
        entry->slots = changed_copy(slots, "slots", reveal_bytes);
    }
}

static void replace_child(SpElement *parent, const char *name, const SpElement *tree)
{
    for (SpElement *old; (old = sp_element_find(parent, name, NULL, NULL)) != NULL;)
        sp_element_remove(parent, old);
    if (tree == NULL)
        return;

    SpElement *child = changed_copy(tree, name, disguise_bytes);
    g_clear_pointer(&child->before, g_ptr_array_unref);
    g_clear_pointer(&child->after, g_ptr_array_unref);
    g_ptr_array_add(parent->children, child);
}

void sp_entry_write_saves(const SpEntry *entry, SpElement *parent)
{
    replace_child(parent, "progress", entry->progress);
    replace_child(parent, "slots", entry->slots);
}
