#include "base/saving/journal.h"

#include "base/files.h"

#include <string.h>

/* The text is this heading with the token, a line "ACTION OLD NEW PATH" for each entry, and a line
 * with the hash of all that. */
#define HEADING "setpiece-save-1 "
#define HASH_KIND G_CHECKSUM_SHA1
#define HASH_LINE_LENGTH 41

static const char *const action_names[] = { "delete", "create", "replace", "prune" };

static void entry_free(void *data)
{
    SpJournalEntry *entry = data;
    g_free(entry->path);
    g_free(entry->old_hash);
    g_free(entry->new_hash);
    g_free(entry->file);
    g_free(entry->draft);
    g_free(entry->backup);
    g_free(entry);
}

SpJournal *sp_journal_new(const char *folder)
{
    SpJournal *journal = g_new(SpJournal, 1);
    *journal =
        (SpJournal){ g_strdup(folder), g_random_int(), g_ptr_array_new_with_free_func(entry_free) };
    return journal;
}

void sp_journal_free(SpJournal *journal)
{
    g_ptr_array_unref(journal->entries);
    g_free(journal->folder);
    g_free(journal);
}

SpJournalEntry *sp_journal_add(SpJournal *journal, SpJournalAction action, const char *path,
                               const char *old_hash, const char *new_hash)
{
    SpJournalEntry *entry = g_new(SpJournalEntry, 1);
    char *file = g_build_filename(journal->folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *stem =
        g_strdup_printf("%s/.setpiece-%08x-%u", parent, journal->token, journal->entries->len);

    *entry = (SpJournalEntry){
        .action = action,
        .path = g_strdup(path),
        .old_hash = g_strdup(old_hash),
        .new_hash = g_strdup(new_hash),
        .file = file,
        .draft = g_strconcat(stem, ".new", NULL),
        .backup = g_strconcat(stem, ".old", NULL),
    };
    g_ptr_array_add(journal->entries, entry);
    return entry;
}

char *sp_journal_hash(GBytes *bytes)
{
    return bytes != NULL ? g_compute_checksum_for_bytes(HASH_KIND, bytes) : g_strdup("-");
}

bool sp_journal_allows(const char *folder, const char *path)
{
    if (*path == '\0' || strlen(path) >= PATH_MAX)
        return false;

    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    for (char **name = names; *name != NULL; name++) {
        if (**name == '\0' || g_str_equal(*name, ".") || g_str_equal(*name, "..") ||
            g_ascii_strcasecmp(*name, ".git") == 0)
            return false;
    }

    g_autofree char *file = g_build_filename(folder, path, NULL);
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *resolved = sp_path_resolve(parent);
    return g_str_equal(parent, resolved);
}

GBytes *sp_journal_serialize(const SpJournal *journal)
{
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, HEADING "%08x\n", journal->token);
    for (guint i = 0; i < journal->entries->len; i++) {
        const SpJournalEntry *entry = journal->entries->pdata[i];
        g_autofree char *path = g_uri_escape_string(entry->path, "/", TRUE);
        g_string_append_printf(text, "%s %s %s %s\n", action_names[entry->action], entry->old_hash,
                               entry->new_hash, path);
    }

    g_autofree char *hash = g_compute_checksum_for_string(HASH_KIND, text->str, (gssize)text->len);
    g_string_append_printf(text, "%s\n", hash);
    return g_string_free_to_bytes(text);
}

static bool parse_entry(SpJournal *journal, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 4);
    g_autofree char *path = g_strv_length(words) == 4 ? g_uri_unescape_string(words[3], "") : NULL;

    if (path == NULL || !sp_journal_allows(journal->folder, path))
        return false;
    for (gsize action = 0; action < G_N_ELEMENTS(action_names); action++) {
        if (g_str_equal(words[0], action_names[action])) {
            sp_journal_add(journal, (SpJournalAction)action, path, words[1], words[2]);
            return true;
        }
    }
    return false;
}

SpJournal *sp_journal_parse(const char *folder, GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size <= HASH_LINE_LENGTH)
        return NULL;

    size -= HASH_LINE_LENGTH;
    g_autofree char *text = g_strndup(data, size);
    g_autofree char *hash = g_compute_checksum_for_string(HASH_KIND, text, -1);
    if (memcmp(hash, data + size, strlen(hash)) != 0 || !g_str_has_prefix(text, HEADING))
        return NULL;

    g_autoptr(SpJournal) journal = sp_journal_new(folder);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    journal->token = (guint32)g_ascii_strtoull(lines[0] + strlen(HEADING), NULL, 16);
    for (char **line = lines + 1; *line != NULL; line++) {
        if (**line != '\0' && !parse_entry(journal, *line))
            return NULL;
    }
    return g_steal_pointer(&journal);
}
