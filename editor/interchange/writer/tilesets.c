/* Images and tilesets, each shared with one of the same name and contents. */
#include "interchange/writer/variables.h"

#include <math.h>
#include <string.h>

#define LONGEST_ENDING 16 /* bytes */

static bool holds(SpWriter *writer, const char *path, GBytes *bytes)
{
    if (!sp_new_files_holds(writer->files, path, bytes))
        return false;
    g_hash_table_add(writer->shared, (char *)path);
    return true;
}

const char *sp_writer_asset_path(SpWriter *writer, const char *stem, const char *ending,
                                 GBytes *bytes)
{
    for (guint attempt = 1;; attempt++) {
        const char *path =
            sp_draft_text(writer->draft, "%s%s", sp_writer_numbered(writer, stem, attempt), ending);
        if (!sp_new_files_is_taken(writer->files, path))
            sp_new_files_add(writer->files, path, g_bytes_ref(bytes));
        if (holds(writer, path, bytes))
            return path;
    }
}

bool sp_writer_share(SpWriter *writer, SpFileKind kind, const char *name, const char *path,
                     GBytes *bytes)
{
    if (sp_writer_is_free(writer, kind, name, path))
        sp_new_files_add(writer->files, path, g_bytes_ref(bytes));
    return holds(writer, path, bytes);
}

const char *sp_writer_image_path(SpWriter *writer, const SpDraftImage *image)
{
    const char *path = g_hash_table_lookup(writer->names, image);
    if (path != NULL)
        return path;

    const char *name = sp_writer_safe_name(writer, image->name, "image");
    path = sp_writer_asset_path(writer, sp_draft_text(writer->draft, "images/%s", name),
                                image->ending, image->bytes);
    g_hash_table_insert(writer->names, (void *)image, (char *)path);
    return path;
}

/* Letters and digits only. */
static const char *safe_ending(SpWriter *writer, const char *ending)
{
    GString *safe = g_string_new(".");
    for (; *ending != '\0' && safe->len < LONGEST_ENDING; ending++) {
        if (g_ascii_isalnum(*ending))
            g_string_append_c(safe, g_ascii_tolower(*ending));
    }
    if (safe->len == 1)
        g_string_truncate(safe, 0);
    return sp_draft_keep(writer->draft, g_string_free(safe, false), g_free);
}

const char *sp_writer_file_path(SpWriter *writer, const SpDraftFile *file)
{
    static const char *const sounds[] = { ".wav", ".ogg", ".mp3", ".flac", ".opus", NULL };
    const char *path = g_hash_table_lookup(writer->names, file);
    if (path != NULL)
        return path;

    const char *ending = safe_ending(writer, file->ending);
    const char *stem =
        sp_draft_text(writer->draft, "%s/%s", g_strv_contains(sounds, ending) ? "sounds" : "files",
                      sp_writer_safe_name(writer, file->name, "file"));
    path = sp_writer_asset_path(writer, stem, ending, file->bytes);
    sp_draft_remark(writer->draft, SP_NOWHERE, "a file that a property names is copied to %s",
                    path);
    g_hash_table_insert(writer->names, (void *)file, (char *)path);
    return path;
}

static void add_variables(SpWriter *writer, SpElement *root, const SpDraftTileset *tileset)
{
    SpWriterVariables variables = { NULL, sp_draft_list(writer->draft) };
    GHashTable *settings = sp_draft_text_table(writer->draft);
    SpTable table = sp_tile_table();

    for (guint i = 0; i < table.count; i++)
        g_hash_table_add(settings, (char *)table.rows[i].name);
    sp_writer_declare_all(writer, &variables, tileset->variables);
    for (guint i = 0; i < tileset->tiles->len; i++)
        sp_writer_hold_all(writer, &variables, ((SpDraftTile *)tileset->tiles->pdata[i])->values);
    sp_writer_name_variables(writer, &variables, settings);
    for (guint i = 0; i < variables.own->len; i++)
        sp_writer_add_variable(writer, root, variables.own->pdata[i]);
}

static int64_t frame_rate(const SpWriter *writer)
{
    if (writer->project == NULL)
        return sp_property_default(sp_table_find(sp_game_table(), "frame_rate")).integer;
    return sp_catalog_game(sp_project_catalog(writer->project, NULL))->frame_rate;
}

static void count_ticks(SpWriter *writer, SpElement *tile)
{
    for (guint i = 0; i < tile->children->len; i++) {
        SpElement *frame = tile->children->pdata[i];
        const char *milliseconds = sp_element_get(frame, SP_DRAFT_MILLISECONDS);
        if (milliseconds == NULL)
            continue;

        double ticks = g_ascii_strtod(milliseconds, NULL) * (double)frame_rate(writer) / 1000;
        SpValue whole = { .number = fmax(1, round(ticks)) };
        sp_element_set(frame, SP_DRAFT_MILLISECONDS, NULL);
        sp_element_set(frame, "ticks", sp_draft_format(writer->draft, SP_VALUE_NUMBER, whole));
    }
}

static GBytes *serialize(SpWriter *writer, const SpDraftTileset *tileset, const char *id)
{
    if (tileset->whole != NULL)
        return sp_writer_serialize_whole(writer, tileset->whole, id);

    g_autoptr(SpElement) root = sp_writer_new_root("tileset", id);
    if (tileset->image != NULL)
        sp_element_set(root, "image", sp_writer_image_path(writer, tileset->image));
    sp_writer_set_settings(writer, &root->attributes, sp_tileset_table(), tileset->settings);
    add_variables(writer, root, tileset);
    for (guint i = 0; i < tileset->tiles->len; i++) {
        const SpDraftTile *tile = tileset->tiles->pdata[i];
        SpElement *element = sp_element_copy(tile->element);
        count_ticks(writer, element);
        if (tile->image != NULL)
            sp_element_set(element, "image", sp_writer_image_path(writer, tile->image));
        sp_writer_set_values(writer, NULL, &element->attributes, tile->values);
        g_ptr_array_add(root->children, element);
    }
    for (guint i = 0; tileset->terrains != NULL && i < tileset->terrains->children->len; i++)
        g_ptr_array_add(root->children, sp_element_copy(tileset->terrains->children->pdata[i]));

    GPtrArray *custom = sp_writer_custom_nodes(writer, NULL, tileset->custom);
    if (custom != NULL)
        g_ptr_array_extend_and_steal(root->children, custom);
    return sp_writer_serialize(writer, root);
}

const char *sp_writer_tileset_id(SpWriter *writer, const SpDraftTileset *tileset)
{
    const char *id = g_hash_table_lookup(writer->names, tileset);
    if (id != NULL)
        return id;

    const char *name = sp_writer_safe_name(writer, tileset->name, "tileset");
    for (guint attempt = 1;; attempt++) {
        id = sp_writer_numbered(writer, name, attempt);
        const char *path = sp_draft_text(writer->draft, "tilesets/%s.xml", id);
        g_autoptr(GBytes) bytes = serialize(writer, tileset, id);
        if (sp_writer_share(writer, SP_FILE_TILESET, id, path, bytes))
            break;
    }
    g_hash_table_insert(writer->names, (void *)tileset, (char *)id);
    return id;
}

const char *sp_writer_tile_name(SpWriter *writer, const SpDraftTileset *tileset, guint tile)
{
    if (tileset == NULL)
        return NULL;
    return sp_draft_text(writer->draft, "%s %u", sp_writer_tileset_id(writer, tileset), tile);
}
