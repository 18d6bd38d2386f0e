#include "templates/templates.h"
#include "format/xml.h"

#include "base/words.h"

#include <gio/gio.h>

#define RESOURCE_FOLDER "/setpiece/templates/"

GResource *sp_templates_get_resource(void);

static const SpTemplate templates[] = {
    { "empty", N_("Empty"), N_("One blank level and a few plain tiles, ready for your own art.") },
    { "platformer", N_("Platformer"),
      N_("Six levels of running and jumping, over a meadow and down a mine.") },
    { "shooter", N_("Shooter"),
      N_("A scrolling flight for one or two players, in three stages with bosses.") },
    { "puzzle", N_("Puzzle"), N_("Turn-based rooms of crates, ice, spikes, boulders and doors.") },
    { "adventure", N_("Adventure"),
      N_("Top-down rooms with a sword, keys, dialogue and a save slot.") },
};

const SpTemplate *sp_template_list(guint *count)
{
    *count = G_N_ELEMENTS(templates);
    return templates;
}

bool sp_template_check_name(const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(templates); i++) {
        if (g_str_equal(templates[i].name, name))
            return true;
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", templates[i].name);
    }
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   "there is no template called \"%s\"; choose one of: %s", name, names->str);
}

static bool check_folder(const char *folder, GError **error)
{
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (entries == NULL)
        return sp_error_locate(error, (SpSource){ folder, 0 });
    if (g_dir_read_name(entries) != NULL)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ folder, 0 },
                       "the folder is not empty; choose a new or empty one");
    return true;
}

GBytes *sp_template_read(const char *name, const char *path)
{
    g_autofree char *source = g_strconcat(RESOURCE_FOLDER, name, "/", path, NULL);
    return g_resource_lookup_data(sp_templates_get_resource(), source, 0, NULL);
}

/* "My Game" for a folder my-game. NULL if its name makes no title. */
static char *title_for(const char *folder)
{
    g_autofree char *full = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_filename_display_basename(full);

    g_strstrip(g_strdelimit(name, "-_/", ' '));
    for (char *letter = name; *letter != '\0'; letter++) {
        if (letter == name || letter[-1] == ' ')
            *letter = g_ascii_toupper(*letter);
    }
    return *name != '\0' && sp_xml_check_text(name, NULL) ? g_steal_pointer(&name) : NULL;
}

/* Save slots and exports go by the title, so games that start from nothing must not share one. */
static GBytes *read_for_folder(const char *name, const char *path, const char *folder)
{
    g_autoptr(GBytes) bytes = sp_template_read(name, path);
    bool untitled = g_str_equal(name, "empty") && g_str_equal(path, "game.xml");
    g_autofree char *title = untitled ? title_for(folder) : NULL;

    if (title == NULL)
        return g_steal_pointer(&bytes);

    g_autoptr(SpElement) game = sp_xml_parse(bytes, path, NULL);
    sp_element_set(game, "title", title);
    return sp_xml_write(game);
}

/* `below` is "" or a folder inside the template, ending in a slash. */
static void gather(SpNewFiles *files, const char *name, const char *below, const char *destination)
{
    GResource *resource = sp_templates_get_resource();
    g_autofree char *folder = g_strconcat(RESOURCE_FOLDER, name, "/", below, NULL);
    g_auto(GStrv) children = g_resource_enumerate_children(resource, folder, 0, NULL);
    for (char **child = children; *child != NULL; child++) {
        g_autofree char *path = g_strconcat(below, *child, NULL);
        if (g_str_has_suffix(path, "/"))
            gather(files, name, path, destination);
        else
            sp_new_files_add(files, path, read_for_folder(name, path, destination));
    }
}

void sp_template_add_git_attributes(SpNewFiles *files)
{
    static const char text[] =
        "# For git to merge these cell by cell and property by property, run this in each clone:\n"
        "#   git config merge.setpiece.driver \"setpiece-cli merge --name %P %O %A %B\"\n"
        "*.itm merge=setpiece\n"
        "/game.xml merge=setpiece\n"
        "/levels/**/*.xml merge=setpiece\n"
        "/objects/**/*.xml merge=setpiece\n"
        "/prefabs/**/*.xml merge=setpiece\n"
        "/replays/**/*.xml merge=setpiece\n"
        "/fonts/**/*.xml merge=setpiece\n"
        "/tilesets/**/*.xml merge=setpiece\n";

    if (!sp_new_files_is_taken(files, SP_GIT_ATTRIBUTES_PATH))
        sp_new_files_add(files, SP_GIT_ATTRIBUTES_PATH, g_bytes_new_static(text, sizeof text - 1));
}

bool sp_template_create(const char *name, const char *folder, GError **error)
{
    g_autoptr(SpNewFiles) files = sp_new_files_new(folder);
    if (!sp_template_check_name(name, error) || !check_folder(folder, error))
        return false;
    gather(files, name, "", folder);
    sp_template_add_git_attributes(files);
    return sp_new_files_write(files, error);
}
