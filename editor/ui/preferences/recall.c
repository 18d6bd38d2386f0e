#include "ui/preferences/recall.h"

#define MAX_RECENT_PROJECTS 12

struct SpRecall {
    char *folder;
    char *path;
};

SpRecall *sp_recall_new(void)
{
    SpRecall *recall = g_new0(SpRecall, 1);

    recall->folder = g_build_filename(g_get_user_state_dir(), "setpiece", NULL);
    recall->path = g_build_filename(recall->folder, "editor.ini", NULL);
    return recall;
}

void sp_recall_free(SpRecall *recall)
{
    g_free(recall->folder);
    g_free(recall->path);
    g_free(recall);
}

/* Read afresh each time, as another editor may have written. A missing or damaged file is empty. */
static GKeyFile *read_file(const SpRecall *recall)
{
    GKeyFile *file = g_key_file_new();

    g_key_file_load_from_file(file, recall->path, G_KEY_FILE_NONE, NULL);
    return file;
}

/* A key file's names cannot hold brackets, equals signs or line breaks, which paths can. */
static char *escape_name(const char *name)
{
    return g_uri_escape_string(name, "/", FALSE);
}

GVariant *sp_recall_get(SpRecall *recall, const char *topic, const char *key, const char *type)
{
    g_autoptr(GKeyFile) file = read_file(recall);
    g_autofree char *group = escape_name(topic);
    g_autofree char *name = escape_name(key);
    g_autofree char *text = g_key_file_get_value(file, group, name, NULL);

    return text != NULL ? g_variant_parse(G_VARIANT_TYPE(type), text, NULL, NULL, NULL) : NULL;
}

void sp_recall_set(SpRecall *recall, const char *topic, const char *key, GVariant *value)
{
    g_autoptr(GVariant) owned = g_variant_ref_sink(value);
    g_autoptr(GKeyFile) file = read_file(recall);
    g_autofree char *group = escape_name(topic);
    g_autofree char *name = escape_name(key);
    g_autofree char *text = g_variant_print(owned, FALSE);
    g_autofree char *old_text = g_key_file_get_value(file, group, name, NULL);

    if (g_strcmp0(text, old_text) == 0)
        return;
    g_key_file_set_value(file, group, name, text);

    /* Not synced to the disk, which would stall the window for something so easily done without. */
    g_autofree char *contents = g_key_file_to_data(file, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(recall->folder, 0700);
    if (!g_file_set_contents_full(recall->path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                  &error))
        g_debug("Cannot remember %s: %s", key, error->message);
}

char *sp_recall_text(SpRecall *recall, const char *topic, const char *key)
{
    g_autoptr(GVariant) value = sp_recall_get(recall, topic, key, "ay");

    return value != NULL ? g_variant_dup_bytestring(value, NULL) : NULL;
}

void sp_recall_set_text(SpRecall *recall, const char *topic, const char *key, const char *text)
{
    sp_recall_set(recall, topic, key, g_variant_new_bytestring(text));
}

GStrv sp_recall_recent_projects(SpRecall *recall)
{
    g_autoptr(GVariant) value = sp_recall_get(recall, SP_RECALL_WINDOW, "recent", "aay");

    return value != NULL ? g_variant_dup_bytestring_array(value, NULL) : g_new0(char *, 1);
}

/* Puts `first`, unless NULL, ahead of the others, and leaves `without` out of them. */
static void change_recent_projects(SpRecall *recall, const char *first, const char *without)
{
    g_auto(GStrv) old = sp_recall_recent_projects(recall);
    const char *folders[MAX_RECENT_PROJECTS] = { first };
    int count = first != NULL;

    for (char **other = old; *other != NULL && count < MAX_RECENT_PROJECTS; other++) {
        if (g_strcmp0(*other, without) != 0)
            folders[count++] = *other;
    }
    sp_recall_set(recall, SP_RECALL_WINDOW, "recent",
                  g_variant_new_bytestring_array(folders, count));
}

void sp_recall_add_recent_project(SpRecall *recall, const char *folder)
{
    change_recent_projects(recall, folder, folder);
}

void sp_recall_remove_recent_project(SpRecall *recall, const char *folder)
{
    change_recent_projects(recall, NULL, folder);
}

void sp_recall_clear_recent_projects(SpRecall *recall)
{
    sp_recall_set(recall, SP_RECALL_WINDOW, "recent",
                  g_variant_new_array(G_VARIANT_TYPE_BYTESTRING, NULL, 0));
}
