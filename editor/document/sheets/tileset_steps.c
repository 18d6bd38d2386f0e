#include "document/sheets/tileset_steps.h"

#include "base/files.h"
#include "base/saving/new_files.h"
#include "base/words.h"
#include "document/edits.h"
#include "document/levels/level_size.h"
#include "format/project_files.h"
#include "format/xml.h"

#include <string.h>

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

static void set_number(SpElement *root, const char *name, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);

    sp_element_set(root, name, value != 0 ? text : NULL);
}

SpElement *sp_tileset_root_new(const char *name, const char *image, SpSheetCut cut)
{
    SpElement *root = sp_element_new("tileset");

    set_number(root, "format", SP_FORMAT_VERSION);
    sp_element_set(root, "id", name);
    sp_element_set(root, "image", image);
    set_number(root, "tile_width", cut.tile_width);
    set_number(root, "tile_height", cut.tile_height);
    set_number(root, "margin", cut.margin);
    set_number(root, "spacing", cut.spacing);
    return root;
}

static bool name_is_taken(const SpProject *project, const char *name)
{
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_TILESET && g_ascii_strcasecmp(file->name, name) == 0)
            return true;
    }
    g_autofree char *path = g_strdup_printf("%s/tilesets/%s.xml", sp_project_folder(project), name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The file's name up to its last dot. `ending` is the rest, in the same memory. */
static char *split_file_name(const char *path, const char **ending)
{
    char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');

    *ending = dot != NULL && dot != stem ? dot + 1 : "";
    if (dot != NULL && dot != stem)
        *dot = '\0';
    return stem;
}

char *sp_tileset_name_for(const SpProject *project, const char *image_path)
{
    const char *ending;
    g_autofree char *stem = split_file_name(image_path, &ending);
    g_autofree char *plain = g_strcanon(g_str_to_ascii(stem, "C"), NAME_LETTERS, '_');
    char *name = g_strdup(plain);

    for (int number = 2; name_is_taken(project, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s%d", plain, number);
    }
    return name;
}

static char *copy_image(const char *folder, const char *image_path, GError **error)
{
    g_autoptr(GBytes) bytes = sp_read_file(image_path, error);
    g_autoptr(SpNewFiles) files = sp_new_files_new(folder);
    const char *ending;
    g_autofree char *stem = split_file_name(image_path, &ending);
    const char *dot = *ending != '\0' ? "." : "";
    g_autofree char *path = g_strconcat("images/", stem, dot, ending, NULL);

    if (bytes == NULL || !sp_xml_check_text(path, error))
        return NULL;
    for (int number = 2; sp_new_files_is_taken(files, path); number++) {
        if (sp_new_files_holds(files, path, bytes))
            return g_steal_pointer(&path);
        g_free(path);
        path = g_strdup_printf("images/%s-%d%s%s", stem, number, dot, ending);
    }
    sp_new_files_add(files, path, g_steal_pointer(&bytes));
    return sp_new_files_write(files, error) ? g_steal_pointer(&path) : NULL;
}

char *sp_adopt_image(const char *folder, const char *image_path, GError **error)
{
    g_autofree char *resolved = sp_path_resolve(image_path);
    const char *inside = sp_path_below(folder, resolved);

    if (inside != NULL && sp_xml_check_text(inside, NULL))
        return g_strdup(inside);
    return copy_image(folder, image_path, error);
}

static void add_solid_tile(SpElement *root, guint number)
{
    SpElement *tile = sp_element_add(root, "tile");
    g_autofree char *text = g_strdup_printf("%u", number);

    sp_element_set(tile, "number", text);
    sp_element_set(tile, "collision", "solid");
}

/* NULL unless the project has one level, with nothing in it yet. */
static SpFile *find_lone_blank_level(SpProject *project)
{
    SpFile *file = sp_project_start_level(project);
    const char *const *names = sp_catalog_level_names(sp_project_catalog(project, NULL));

    if (file == NULL || file->level == NULL || names[1] != NULL)
        return NULL;
    return sp_level_is_blank(file->level) ? file : NULL;
}

static void resize_cells(SpDocument *document, SpFile *level, const char *setting, int64_t now,
                         int wanted)
{
    g_autofree char *text = g_strdup_printf("%d", wanted);
    SpValue value;

    /* A tile may be larger than any cell can be. */
    if (now != wanted &&
        sp_value_parse(sp_table_find(sp_level_table(), setting), text, &value, NULL))
        sp_document_apply(document, sp_edit_set_level_setting(level, setting, text));
}

SpFile *sp_tileset_create(SpDocument *document, const char *name, const char *image_path,
                          SpSheetCut cut, const GArray *solid, GError **error)
{
    SpProject *project = sp_document_project(document);

    if (*name == '\0' || name[strspn(name, NAME_LETTERS)] != '\0') {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "a tileset's name is made of the letters A to Z, digits, “_” and “-”");
        return NULL;
    }
    if (name_is_taken(project, name)) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is already a tileset named “%s”", name);
        return NULL;
    }
    g_autofree char *image = sp_adopt_image(sp_project_folder(project), image_path, error);
    if (image == NULL)
        return NULL;

    g_autofree char *path = g_strdup_printf("tilesets/%s.xml", name);
    SpFile *file = sp_file_new(path);
    file->root = sp_tileset_root_new(name, image, cut);
    for (guint i = 0; solid != NULL && i < solid->len; i++)
        add_solid_tile(file->root, g_array_index(solid, guint, i));

    SpFile *blank = find_lone_blank_level(project);
    sp_document_begin(document, _("New tileset"));
    sp_document_apply(document, sp_edit_add_file(file));
    if (blank != NULL) {
        resize_cells(document, blank, "tile_width", blank->level->settings.tile_width,
                     cut.tile_width);
        resize_cells(document, blank, "tile_height", blank->level->settings.tile_height,
                     cut.tile_height);
    }
    sp_document_commit(document);
    return file;
}

static bool grid_uses(const SpGrid *grid, const SpSheetNames *sheets, const char *name)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += sp_grid_run_length(grid, x, y)) {
            SpCell cell = sp_grid_get(grid, x, y);

            if (cell != 0 && sheets->names[sp_cell_sheet(cell)] == name)
                return true;
        }
    }
    return false;
}

static bool values_use(const SpAttributes *values, const char *name)
{
    const char *tile = sp_attributes_get(values, "tile");
    size_t length;
    guint number;

    return tile != NULL && g_str_has_prefix(tile, name) &&
           sp_tile_name_split(tile, &length, &number) && length == strlen(name);
}

static bool placements_use(const GPtrArray *placements, const char *name)
{
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];

        if (values_use(&placement->values, name) ||
            (placement->reset != NULL && values_use(&placement->reset->attributes, name)))
            return true;
    }
    return false;
}

static bool level_uses(const SpLevel *level, const char *name)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);

    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];

        if (layer->grid != NULL && grid_uses(layer->grid, &level->sheets, name))
            return true;
        if (layer->placements != NULL && placements_use(layer->placements, name))
            return true;
    }
    return false;
}

static bool tree_uses(const SpElement *element, const char *name)
{
    for (guint i = 0; element->children != NULL && i < element->children->len; i++) {
        if (tree_uses(element->children->pdata[i], name))
            return true;
    }
    if (sp_element_is(element, "use"))
        return g_strcmp0(sp_element_get(element, "tileset"), name) == 0;
    return sp_element_is(element, "defaults") && values_use(&element->attributes, name);
}

GPtrArray *sp_tileset_users(SpProject *project, const char *name)
{
    const GPtrArray *files = sp_project_files(project);
    GPtrArray *users = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_LEVEL)
            sp_project_load_level(project, file, NULL);
        if ((file->level != NULL && level_uses(file->level, g_intern_string(name))) ||
            (file->root != NULL && tree_uses(file->root, name)))
            g_ptr_array_add(users, file);
    }
    return users;
}
