/* Fixes for a name that leads nowhere. Another name takes its place throughout the file. */
#include "base/text.h"
#include "document/edits/edit_states.h"
#include "find/fixer.h"
#include "find/tile_search.h"

#include <string.h>

#define DEEPEST_FOLDER 8

/* What the value of this name becomes, or NULL if it is not about the missing thing. */
static char *renamed(const SpFixSite *site, const char *name, const char *text)
{
    const SpProblem *problem = site->problem;
    size_t length;
    guint number;

    if (text == NULL)
        return NULL;
    if (problem->kind != SP_PROBLEM_MISSING_TILESET)
        return g_strcmp0(name, problem->property) == 0 && g_str_equal(text, problem->missing)
                   ? g_strdup(site->answer)
                   : NULL;
    if (g_strcmp0(name, "tileset") == 0 && g_str_equal(text, problem->missing))
        return g_strdup(site->answer);
    if (g_strcmp0(name, "tile") == 0 && g_str_has_prefix(text, problem->missing) &&
        sp_tile_name_split(text, &length, &number) && length == strlen(problem->missing))
        return g_strconcat(site->answer, text + length, NULL);
    return NULL;
}

static void rename_in_values(const SpFixSite *site, SpAttributes *values)
{
    for (guint i = 0; i < values->count; i++) {
        g_autofree char *text = renamed(site, values->items[i].name, values->items[i].text);

        if (text != NULL)
            sp_attributes_set(values, values->items[i].name, text);
    }
}

static void rename_in_tree(const SpFixSite *site, SpElement *root)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();

    g_ptr_array_add(waiting, root);
    for (guint i = 0; i < waiting->len; i++) {
        SpElement *element = waiting->pdata[i];
        g_autofree char *text =
            renamed(site, sp_element_get(element, "name"), sp_element_get(element, "default"));

        if (text != NULL)
            sp_element_set(element, "default", text);
        rename_in_values(site, &element->attributes);
        g_ptr_array_extend(waiting, element->children, NULL, NULL);
    }
}

static void rename_in_placements(const SpFixSite *site)
{
    g_autoptr(GPtrArray) all = sp_level_list_placements(site->file->level);
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    GPtrArray *versions = sp_placements_copy(changed);

    for (guint i = 0; i < all->len; i++) {
        SpPlacement *version = sp_placement_copy(all->pdata[i]);

        if (site->problem->kind == SP_PROBLEM_MISSING_DEF &&
            g_str_equal(version->type, site->problem->missing))
            version->type = g_intern_string(site->answer);
        rename_in_values(site, &version->values);
        if (version->reset != NULL)
            rename_in_values(site, &version->reset->attributes);
        if (sp_placement_same_state(version, all->pdata[i])) {
            sp_placement_free(version);
        } else {
            g_ptr_array_add(changed, all->pdata[i]);
            g_ptr_array_add(versions, version);
        }
    }
    sp_document_apply(site->document, sp_edit_set_states(site->file, changed, versions));
}

static void rename_in_settings(const SpFixSite *site, const char *name)
{
    SpFile *file = site->file;
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);
    g_autofree char *setting =
        renamed(site, name, sp_attributes_get(&file->level->attributes, name));

    if (setting != NULL)
        sp_document_apply(site->document, sp_edit_set_level_setting(file, name, setting));
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        g_autofree char *text = renamed(site, name, sp_attributes_get(&layer->attributes, name));

        if (text != NULL)
            sp_document_apply(site->document, sp_edit_set_layer_setting(file, layer, name, text));
    }
}

bool sp_fix_rename(const SpFixSite *site, GError **error)
{
    const SpProblem *problem = site->problem;

    if (site->file->root != NULL) {
        SpElement *root = sp_element_copy(site->file->root);

        rename_in_tree(site, root);
        sp_document_apply(site->document, sp_edit_replace_root(site->file, root));
        return true;
    }
    rename_in_placements(site);
    if (problem->property != NULL)
        rename_in_settings(site, problem->property);
    return problem->kind != SP_PROBLEM_MISSING_TILESET ||
           sp_tiles_change_tileset(site->document, site->file, problem->missing, site->answer,
                                   error);
}

/* Not a nested or a builtin one, nor one that exists but is unreadable or out of sight. */
bool sp_fix_can_create_def(const SpFixSite *site)
{
    const char *id = site->problem->missing;
    const GPtrArray *files = sp_project_files(site->project);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_DEF && g_ascii_strcasecmp(file->name, id) == 0)
            return false;
    }
    return !g_str_equal(id, "builtin") && g_regex_match_simple("^[\\w-]+$", id, 0, 0);
}

bool sp_fix_create_def(const SpFixSite *site, GError **error)
{
    g_autofree char *path = g_strdup_printf("objects/%s.xml", site->problem->missing);
    SpFile *file = sp_file_new(path);

    if (file == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "no Def can be kept in %s", path);
    file->root = sp_element_new("object-def");
    sp_element_set(file->root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(file->root, "id", site->problem->missing);
    sp_document_apply(site->document, sp_edit_add_file(file));
    return true;
}

void sp_fix_list_defs(const SpFixSite *site, GPtrArray *names)
{
    const GPtrArray *types = sp_catalog_types(site->catalog);
    int own = 0;

    /* The project's own go first. */
    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        g_ptr_array_insert(names, type->builtin ? -1 : own++, g_strdup(type->id));
    }
}

void sp_fix_list_tilesets(const SpFixSite *site, GPtrArray *names)
{
    const GPtrArray *tilesets = sp_catalog_tilesets(site->catalog);

    for (guint i = 0; i < tilesets->len; i++)
        g_ptr_array_add(names, g_strdup(((const SpTileset *)tilesets->pdata[i])->id));
}

void sp_fix_list_levels(const SpFixSite *site, GPtrArray *names)
{
    for (const char *const *name = sp_catalog_level_names(site->catalog); *name != NULL; name++)
        g_ptr_array_add(names, g_strdup(*name));
}

static bool is_image(const char *path)
{
    return g_regex_match_simple("\\.(png|jpe?g)$", path, G_REGEX_CASELESS, 0);
}

static bool could_stand_in(const SpProblem *problem, const char *path)
{
    if (g_strcmp0(problem->property, "image") == 0 || is_image(problem->missing))
        return is_image(path);
    return g_regex_match_simple("\\.(wav|ogg)$", path, G_REGEX_CASELESS, 0);
}

static void list_folder(const SpFixSite *site, const char *folder, int depth, GPtrArray *names)
{
    g_autofree char *full = g_build_filename(sp_project_folder(site->project), folder, NULL);
    g_autoptr(GDir) directory = depth < DEEPEST_FOLDER ? g_dir_open(full, 0, NULL) : NULL;
    const char *name;

    while (directory != NULL && (name = g_dir_read_name(directory)) != NULL) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (name[0] == '.' || !g_utf8_validate(name, -1, NULL))
            continue;
        if (could_stand_in(site->problem, path))
            g_ptr_array_add(names, g_steal_pointer(&path));
        else
            list_folder(site, path, depth + 1, names);
    }
}

static int compare_names(const void *a, const void *b)
{
    return sp_name_compare_naturally(*(char *const *)a, *(char *const *)b);
}

void sp_fix_list_files(const SpFixSite *site, GPtrArray *names)
{
    list_folder(site, "", 0, names);
    g_ptr_array_sort(names, compare_names);
}
