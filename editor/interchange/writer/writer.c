#include "interchange/writer/writer.h"

#include "format/project_files.h"
#include "format/scan.h"
#include "interchange/writer/parts.h"
#include "templates/templates.h"

#include <inttypes.h>

SpElement *sp_writer_new_root(const char *name, const char *id)
{
    SpElement *root = sp_element_new(name);
    sp_element_set(root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(root, "id", id);
    return root;
}

static bool add_files(SpWriter *writer, GError **error)
{
    SpDraft *draft = writer->draft;

    sp_writer_plan_levels(writer);
    for (guint i = 0; i < writer->levels->len; i++)
        sp_writer_add_origin(writer, writer->levels->pdata[i]);
    /* Unused ones come too: they are what the designer paints with next. */
    for (guint i = 0; i < draft->tilesets->len; i++) {
        const SpDraftTileset *tileset = draft->tilesets->pdata[i];
        if (g_strcmp0(tileset->origin_id, "") != 0)
            sp_writer_tileset_id(writer, tileset);
    }
    sp_writer_add_defs(writer);
    for (guint i = 0; i < writer->levels->len; i++) {
        if (!sp_draft_progress(draft, (double)i / writer->levels->len, error) ||
            !sp_writer_add_level(writer, writer->levels->pdata[i], error))
            return false;
    }
    return sp_draft_progress(draft, 1, error);
}

static void count_files(const SpWriter *writer, SpImportResult *result)
{
    g_autoptr(GList) paths = sp_new_files_list(writer->files);
    for (const GList *link = paths; link != NULL; link = link->next) {
        SpFile *file = sp_file_new(link->data);
        result->assets += file == NULL && !g_str_equal(link->data, SP_GIT_ATTRIBUTES_PATH);
        result->defs += file != NULL && file->kind == SP_FILE_DEF;
        result->tilesets += file != NULL && file->kind == SP_FILE_TILESET;
        g_hash_table_remove(writer->shared, link->data);
        sp_file_free(file);
    }
    result->shared += g_hash_table_size(writer->shared);
    for (guint i = 0; i < writer->levels->len; i++) {
        const SpPlannedLevel *level = writer->levels->pdata[i];
        g_ptr_array_add(result->levels, g_strdup(level->path));
        result->objects += level->source->objects->len;
    }
}

static bool make_room(SpWriter *writer, const SpImportResult *result, GError **error)
{
    const SpGame *game = sp_catalog_game(sp_project_catalog(writer->project, NULL));
    if (!sp_import_result_exceeds(result, game->max_objects))
        return true;
    sp_draft_remark(writer->draft, (SpSource){ SP_GAME_PATH, 0 },
                    "max_objects is raised to %" PRId64, result->max_objects);
    return sp_writer_raise_limit(writer, result->max_objects, error);
}

bool sp_write_draft(SpDraft *draft, const char *folder, const SpImportOptions *options,
                    SpImportResult *result, GError **error)
{
    g_autoptr(SpNewFiles) files = sp_new_files_new(folder);
    g_autoptr(SpProject) project = NULL;
    if (sp_folder_is_project(folder)) {
        project = sp_project_open(folder, NULL, error);
        if (project == NULL)
            return false;
    }
    SpWriter writer = {
        .draft = draft,
        .files = files,
        .project = project,
        .reserved = options->reserved,
        .levels = sp_draft_list(draft),
        .homes = sp_draft_text_table(draft),
        .names = sp_draft_table(draft),
        .ids = sp_draft_table(draft),
        .types = sp_draft_table(draft),
        .variables = sp_draft_table(draft),
        .shared = sp_draft_text_table(draft),
    };
    if (!add_files(&writer, error))
        return false;

    SpImportResult grown = *result;
    sp_writer_choose_limit(&writer, &grown);
    if (project == NULL)
        sp_template_add_git_attributes(files);
    if (project == NULL && !sp_writer_add_origin_game(&writer))
        sp_writer_add_game(&writer, grown.max_objects);
    if (project != NULL && !options->leaves_game && !make_room(&writer, &grown, error))
        return false;
    if (!sp_new_files_write(files, error))
        return false;
    *result = grown;
    count_files(&writer, result);
    return true;
}
