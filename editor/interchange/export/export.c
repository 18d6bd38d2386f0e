#include "base/files.h"
#include "base/words.h"
#include "format/xml.h"
#include "interchange/export/parts.h"

#include <string.h>

SpExportSource sp_export_source(SpProject *project, const SpFile *file)
{
    return (SpExportSource){ file->level, sp_project_catalog(project, file->name),
                             sp_project_folder(project), file->path };
}

void sp_export_note(SpExport *export, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *words = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);

    if (g_hash_table_add(export->said, words))
        sp_problems_add(export->notes, SP_SEVERITY_WARNING,
                        (SpSource){ export->source.level_path, line }, "%s", words);
}

static void free_tileset(void *data)
{
    SpExportTileset *entry = data;
    g_tree_unref(entry->collected);
    g_free(entry);
}

static SpExport export_make(SpExportSource source, const char *path, SpProblems *notes)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *stem = g_filename_display_basename(whole);
    char *ending = strrchr(stem, '.');
    if (ending != NULL)
        *ending = '\0';

    SpExport export = {
        .source = source,
        .around = { source.level, source.catalog },
        .notes = notes,
        .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .folder = g_path_get_dirname(whole),
        .picture_folder = g_strconcat(stem, ".images", NULL),
        .images = sp_images_new(source.project_folder),
        .links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .tilesets = g_ptr_array_new_with_free_func(free_tileset),
        .pictures = sp_element_new("tileset"),
        .picture_gids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .next_gid = 1,
        .object_ids = g_hash_table_new(NULL, NULL),
        .next_object_id = 1,
        .next_layer_id = 1,
    };
    export.files = sp_new_files_new(export.folder);
    sp_table_fill_defaults(sp_property_table(), &export.usual);
    return export;
}

static void export_clear(SpExport *export)
{
    g_hash_table_unref(export->said);
    g_clear_error(&export->error);
    g_free(export->folder);
    g_free(export->picture_folder);
    sp_images_free(export->images);
    sp_new_files_free(export->files);
    g_hash_table_unref(export->links);
    g_ptr_array_unref(export->tilesets);
    sp_element_unref(export->pictures);
    g_hash_table_unref(export->picture_gids);
    g_hash_table_unref(export->object_ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpExport, export_clear)

static SpElement *make_map(SpExport *export)
{
    const SpLevel *level = export->source.level;
    const SpLevelSettings *settings = &level->settings;
    SpElement *map = sp_element_new("map");

    sp_element_set(map, "version", "1.8");
    sp_element_set(map, "orientation", "orthogonal");
    sp_element_set(map, "renderorder", "right-down");
    sp_tmx_set_number(map, "width", (double)settings->width);
    sp_tmx_set_number(map, "height", (double)settings->height);
    sp_tmx_set_number(map, "tilewidth", (double)settings->tile_width);
    sp_tmx_set_number(map, "tileheight", (double)settings->tile_height);
    sp_element_set(map, "infinite", "0");
    if (settings->background != 0)
        sp_tmx_set_color(map, "backgroundcolor", settings->background);

    sp_export_number_objects(export);
    sp_export_add_settings(export, map, NULL);
    sp_export_add_tilesets(export, map);
    guint after_tilesets = map->children->len;
    sp_export_add_layers(export, map);
    if (g_hash_table_size(export->picture_gids) > 0)
        g_ptr_array_insert(map->children, (int)after_tilesets, sp_element_ref(export->pictures));
    sp_export_carry_files(export, map);

    sp_tmx_set_number(map, "nextlayerid", export->next_layer_id);
    sp_tmx_set_number(map, "nextobjectid", export->next_object_id);
    return map;
}

bool sp_export_tmx(SpExportSource source, const char *path, SpProblems *notes, GError **error)
{
    g_auto(SpExport) export = export_make(source, path, notes);
    g_autoptr(SpElement) map = make_map(&export);
    if (export.error != NULL) {
        g_propagate_error(error, g_steal_pointer(&export.error));
        return false;
    }

    /* Pictures are named for their contents, so an older map keeps its own until it is replaced. */
    g_autoptr(GBytes) bytes = sp_xml_write(map);
    if (!sp_new_files_write(export.files, error))
        return false;
    if (sp_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return true;
    sp_new_files_take_back(export.files);
    return false;
}
