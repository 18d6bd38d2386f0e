/* A level that was exported from a project brings that project's Defs, tilesets, fonts and scripts
 * under their own names. Where this project has one of the same name, that one is used. */
#include "builtin/builtin.h"
#include "format/project_files.h"
#include "format/scan.h"
#include "format/xml.h"
#include "interchange/private_files.h"
#include "interchange/writer/parts.h"
#include "media/assets.h"

#include <string.h>

/* A quoted path with an ending, in XML or in Lua. */
#define PATH_PATTERN "(?|\"([^\"\\n]+\\.\\w+)\"|'([^'\\n]+\\.\\w+)')"

static bool is_at_home(const SpWriter *writer, const SpDraftOrigin *origin)
{
    return writer->project != NULL &&
           g_str_equal(sp_project_folder(writer->project), sp_project_folder(origin->project));
}

/* The map says where its project is, and could name any folder. */
static bool may_copy(SpWriter *writer, const SpDraftOrigin *origin, const char *path)
{
    const char *folder = sp_project_folder(origin->project);
    if (sp_folder_is_project(folder))
        return true;

    g_autofree char *relative = g_strdelimit(g_strdup(path), "\\", '/');
    g_autofree char *full = g_build_filename(folder, relative, NULL);
    const char *reason = sp_private_file_reason(writer->draft->path, full);
    if (reason != NULL)
        sp_draft_note(writer->draft, SP_NOWHERE, "\"%s\" is not copied: %s", path, reason);
    return reason == NULL;
}

/* Does nothing if the text names no such file. */
static void copy_asset(SpWriter *writer, const SpDraftOrigin *origin, const char *path)
{
    if (strchr(path, '.') == NULL || path[0] == '.' || strstr(path, "/.") != NULL ||
        strstr(path, "\\.") != NULL || g_str_has_prefix(path, SP_BUILTIN_PREFIX) ||
        is_at_home(writer, origin))
        return;
    SpFile *document = sp_file_new(path);
    if (document != NULL) {
        sp_file_free(document);
        return;
    }

    g_autoptr(GBytes) bytes = sp_asset_read(sp_project_folder(origin->project), path, NULL);
    if (bytes == NULL || !may_copy(writer, origin, path))
        return;
    if (!sp_new_files_is_taken(writer->files, path))
        sp_new_files_add(writer->files, path, g_bytes_ref(bytes));
    else if (!sp_new_files_holds(writer->files, path, bytes))
        sp_draft_note(writer->draft, (SpSource){ path, 0 },
                      "the project's own %s is used, though the map's differs", path);
}

/* Takes `bytes`. */
static void add_with_assets(SpWriter *writer, const SpDraftOrigin *origin, const char *path,
                            GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GRegex) pattern = g_regex_new(PATH_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    g_regex_match_full(pattern, size > 0 ? data : "", (gssize)size, 0, 0, &match, NULL);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *asset = g_match_info_fetch(match, 1);
        copy_asset(writer, origin, asset);
    }
    sp_new_files_add(writer->files, path, bytes);
}

static const SpFile *find_namesake(const SpProject *project, const SpFile *file, const char *level)
{
    const GPtrArray *files = project != NULL ? sp_project_files(project) : NULL;
    for (guint i = 0; files != NULL && i < files->len; i++) {
        const SpFile *other = files->pdata[i];
        if (other->kind == file->kind && g_str_equal(other->name, file->name) &&
            sp_file_is_seen_from(other, level))
            return other;
    }
    return NULL;
}

static bool is_same(const SpFile *own, const SpFile *carried)
{
    if (own->error != NULL)
        return false;
    g_autoptr(GBytes) a = sp_file_serialize(own);
    g_autoptr(GBytes) b = sp_file_serialize(carried);
    return g_bytes_equal(a, b);
}

/* False for a tileset whose name means another in this project. */
static bool add_document(SpWriter *writer, const SpPlannedLevel *plan, const SpFile *file)
{
    const SpDraftOrigin *origin = plan->source->origin;
    const SpFile *own = find_namesake(writer->project, file, plan->name);
    const char *path = file->path;
    if (!sp_file_is_seen_from(file, plan->name))
        path = sp_draft_text(writer->draft, "levels/%s.objects/%s.xml", plan->name, file->name);

    if (own == NULL && !sp_new_files_is_taken(writer->files, path)) {
        add_with_assets(writer, origin, path, sp_file_serialize(file));
        return true;
    }
    if (own != NULL && !is_at_home(writer, origin) && !is_same(own, file)) {
        if (file->kind == SP_FILE_TILESET)
            return false;
        sp_draft_note(writer->draft, (SpSource){ own->path, 0 },
                      "the project's own \"%s\" is used, though the map's differs", file->name);
    }
    g_hash_table_add(writer->shared, (char *)(own != NULL ? own->path : path));
    return true;
}

void sp_writer_add_origin(SpWriter *writer, const SpPlannedLevel *plan)
{
    const SpDraftOrigin *origin = plan->source->origin;
    if (origin == NULL)
        return;
    const GPtrArray *files = sp_project_files(origin->project);
    g_autoptr(GHashTable) refused = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (!file->builtin && file->kind != SP_FILE_GAME && !add_document(writer, plan, file))
            g_hash_table_add(refused, file->name);
    }
    /* A refused one is imported as any other of Tiled's, under a new name. */
    for (guint i = 0; i < writer->draft->tilesets->len; i++) {
        SpDraftTileset *tileset = writer->draft->tilesets->pdata[i];
        const char *id = tileset->origin_id;
        if (id != NULL && id[0] != '\0' && !g_hash_table_contains(refused, id))
            g_hash_table_insert(writer->names, tileset, (char *)id);
    }
    for (guint i = 0; i < plan->source->objects->len; i++) {
        const SpDraftObject *object = plan->source->objects->pdata[i];
        if (object->whole != NULL)
            g_hash_table_insert(plan->targets, (char *)object->id, object->whole->id);
    }
}

void sp_writer_add_level_file(SpWriter *writer, const SpPlannedLevel *plan, GBytes *bytes)
{
    if (plan->source->origin != NULL)
        add_with_assets(writer, plan->source->origin, plan->path, bytes);
    else
        sp_new_files_add(writer->files, plan->path, bytes);
}

bool sp_writer_add_origin_game(SpWriter *writer)
{
    const SpPlannedLevel *first = writer->levels->pdata[0];
    const SpDraftOrigin *origin = first->source->origin;
    const SpFile *file = origin != NULL ? sp_project_game_file(origin->project) : NULL;
    if (file == NULL)
        return false;

    g_autoptr(SpElement) game = sp_element_copy(file->root);
    sp_element_set(game, "start", first->name);
    add_with_assets(writer, origin, SP_GAME_PATH, sp_xml_write(game));
    return true;
}
