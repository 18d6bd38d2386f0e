#include "runtime/slot_folder.h"

#include "base/files.h"
#include "base/system.h"
#include "base/text.h"
#include "play/slot_file.h"
#include "world/saves/slots.h"

#include <errno.h>
#include <string.h>

#define ENDING ".xml"
#define ASIDE_ENDING ".unusable"
#define LONGEST_FOLDER_NAME 120 /* bytes */
#define DIGEST_LENGTH 16

/* What a slot's file holds, as far as this run knows. */
typedef struct {
    bool usable;
    uint64_t fingerprint;
} Stored;

struct SpSlotFolder {
    char *path;
    GHashTable *stored; /* a slot's name to its Stored */
    uint64_t written;   /* the digest of the slots at the last write */
    SpSlotReport report;
    void *data;
};

/* Different titles give different names, and each is one visible folder. */
static char *folder_name(const char *title)
{
    g_autoptr(GString) name = g_string_new(title[0] == '.' ? "%2E" : "");

    g_string_append_uri_escaped(name, title + (title[0] == '.'), " !'(),&+", TRUE);
    if (name->len > 0 && name->len <= LONGEST_FOLDER_NAME)
        return g_strdup(name->str);

    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, title, -1);
    const char *end = NULL;
    g_utf8_validate_len(name->str, MIN(name->len, LONGEST_FOLDER_NAME), &end);
    return g_strdup_printf("%.*s#%.*s", (int)(end - name->str), name->str, DIGEST_LENGTH, digest);
}

SpSlotFolder *sp_slot_folder_new(const char *title, SpSlotReport report, void *data)
{
    SpSlotFolder *folder = g_new(SpSlotFolder, 1);
    g_autofree char *name = folder_name(title);

    *folder = (SpSlotFolder){
        .path = g_build_filename(g_get_user_data_dir(), "setpiece", "saves", name, NULL),
        .stored = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .report = report,
        .data = data,
    };
    return folder;
}

void sp_slot_folder_free(SpSlotFolder *folder)
{
    g_hash_table_unref(folder->stored);
    g_free(folder->path);
    g_free(folder);
}

static char *path_of(const SpSlotFolder *folder, const char *name, const char *ending)
{
    return g_strconcat(folder->path, G_DIR_SEPARATOR_S, name, ending, NULL);
}

static void remember(SpSlotFolder *folder, const char *name, Stored stored)
{
    g_hash_table_insert(folder->stored, g_strdup(name), g_memdup2(&stored, sizeof stored));
}

static SpElement *read_slot(const char *path, const char **problem, GError **error)
{

    *problem = "is too large";
    if (sp_system_status(path).size > SP_MAX_SLOT_FILE_SIZE) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "a save has at most %zu MiB",
                SP_MAX_SLOT_FILE_SIZE >> 20);
        return NULL;
    }

    g_autoptr(GBytes) bytes = sp_read_file(path, error);
    *problem = "cannot be read";
    return bytes != NULL ? sp_slot_file_parse(bytes, path, problem, error) : NULL;
}

static GPtrArray *list_names(const SpSlotFolder *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, &error);

    if (listing == NULL && sp_path_exists(folder->path)) {
        g_autoptr(GError) placed = NULL;
        sp_fail(&placed, SP_ERROR_SYSTEM, (SpSource){ folder->path, 0 }, "%s", error->message);
        folder->report("The folder of saved games cannot be read.", placed, folder->data);
    }
    for (const char *file; listing != NULL && (file = g_dir_read_name(listing)) != NULL;) {
        if (!g_str_has_suffix(file, ENDING))
            continue;

        g_autofree char *name = g_strndup(file, strlen(file) - strlen(ENDING));
        if (sp_slot_name_is_valid(name))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, sp_compare_texts);
    return names;
}

SpElement *sp_slot_folder_read(SpSlotFolder *folder)
{
    g_autoptr(GPtrArray) names = list_names(folder);
    SpElement *slots = names->len > 0 ? sp_element_new("slots") : NULL;

    for (guint i = 0; i < MIN(names->len, SP_MAX_SLOTS); i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = path_of(folder, name, ENDING);
        g_autoptr(GError) error = NULL;
        const char *problem = NULL;
        SpElement *save = read_slot(path, &problem, &error);
        SpElement *slot = sp_record_child(slots, "slot", "name", name);

        remember(folder, name, (Stored){ save != NULL, save != NULL ? sp_fingerprint(save) : 0 });
        if (save != NULL) {
            g_ptr_array_add(slot->children, save);
            continue;
        }

        g_autofree char *sentence =
            g_strdup_printf("The save \"%s\" %s. Its file is kept.", name, problem);
        sp_element_set(slot, "problem", problem);
        folder->report(sentence, error, folder->data);
    }
    return slots;
}

static const SpSaveSlot *slot_at(const SpWorld *world, guint index)
{
    return &sp_vector_at(&world->progress->slots, SpSaveSlot, index);
}

static uint64_t digest_of(const SpWorld *world)
{
    uint64_t digest = world->progress->slot_changes;

    for (guint i = 0; i < world->progress->slots.count; i++) {
        digest = digest * 0x100000001b3U + g_str_hash(slot_at(world, i)->name);
        digest = digest * 0x100000001b3U + slot_at(world, i)->save.fingerprint;
    }
    return digest;
}

bool sp_slot_folder_is_behind(const SpSlotFolder *folder, const SpWorld *world)
{
    /* A slot that a failed start never took in has not been erased. */
    return world->progress->has_all_slots && digest_of(world) != folder->written;
}

static bool fail_with_errno(const char *path, GError **error)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "%s", g_strerror(errno));
}

/* The file is looked at anew, since another program may have changed it. An unusable one is moved
 * aside if the game has `erased` it, and otherwise stands in the way. */
static bool make_way(const SpSlotFolder *folder, const char *name, bool erased, GError **error)
{
    g_autofree char *path = path_of(folder, name, ENDING);
    g_autofree char *aside = path_of(folder, name, ASIDE_ENDING);
    const char *problem = NULL;

    if (!sp_path_exists(path))
        return true;

    g_autoptr(SpElement) save = read_slot(path, &problem, NULL);
    if (save != NULL)
        return true;
    if (!erased)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ path, 0 }, "the file %s", problem);
    return sp_system_rename(path, aside) || fail_with_errno(path, error);
}

static bool erase_slot(const SpSlotFolder *folder, const char *name, GError **error)
{
    g_autofree char *path = path_of(folder, name, ENDING);

    return make_way(folder, name, true, error) &&
           (sp_system_remove_file(path) || errno == ENOENT || fail_with_errno(path, error));
}

static bool write_slot(const SpSlotFolder *folder, const SpSaveSlot *slot, const Stored *stored,
                       GError **error)
{
    g_autofree char *path = path_of(folder, slot->name, ENDING);

    /* Its erasure has been undone. */
    if (slot->problem != NULL) {
        g_autofree char *aside = path_of(folder, slot->name, ASIDE_ENDING);
        return sp_system_rename(aside, path) || fail_with_errno(aside, error);
    }

    g_autoptr(SpElement) save = sp_unpack(&slot->save);
    g_autoptr(GBytes) bytes = sp_slot_file_format(save);
    return make_way(folder, slot->name, stored != NULL && !stored->usable, error) &&
           sp_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static void report_failure(const SpSlotFolder *folder, const char *name, const char *deed,
                           const GError *error)
{
    g_autofree char *sentence =
        g_strdup_printf("The save \"%s\" was not %s: %s.", name, deed, sp_error_cause(error));

    folder->report(sentence, error, folder->data);
}

static void erase_dropped(SpSlotFolder *folder, const SpWorld *world)
{
    GHashTableIter iterator;
    void *name = NULL;

    g_hash_table_iter_init(&iterator, folder->stored);
    while (g_hash_table_iter_next(&iterator, &name, NULL)) {
        g_autoptr(GError) error = NULL;

        if (sp_slots_find(world, name) != NULL)
            continue;
        if (erase_slot(folder, name, &error))
            g_hash_table_iter_remove(&iterator);
        else
            report_failure(folder, name, "erased", error);
    }
}

void sp_slot_folder_write(SpSlotFolder *folder, const SpWorld *world)
{
    if (!sp_slot_folder_is_behind(folder, world))
        return;
    folder->written = digest_of(world);

    for (guint i = 0; i < world->progress->slots.count; i++) {
        const SpSaveSlot *slot = slot_at(world, i);
        const Stored *stored = g_hash_table_lookup(folder->stored, slot->name);
        Stored wanted = { slot->problem == NULL, slot->save.fingerprint };
        g_autoptr(GError) error = NULL;

        if (stored != NULL && stored->usable == wanted.usable &&
            stored->fingerprint == wanted.fingerprint)
            continue;
        if (write_slot(folder, slot, stored, &error))
            remember(folder, slot->name, wanted);
        else
            report_failure(folder, slot->name, "written", error);
    }

    /* Last, so that a game which moves from one slot to another is never in neither. */
    erase_dropped(folder, world);
}
