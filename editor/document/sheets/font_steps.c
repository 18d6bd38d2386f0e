#include "document/sheets/font_steps.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/levels/level_steps.h"
#include "document/sheets/tileset_steps.h"

#include <string.h>

#define LONGEST_NAME 100

static char *find_free_path(SpDocument *document, const char *file_name)
{
    g_autofree char *stem = g_str_to_ascii(file_name, "C");
    const char *dot = strrchr(stem, '.');
    size_t length = dot != NULL && dot != stem ? (size_t)(dot - stem) : strlen(stem);

    stem[MIN(length, LONGEST_NAME)] = '\0';
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-", '_');

    char *path = g_strdup_printf("fonts/%s.xml", *stem != '\0' ? stem : "font");
    for (int number = 2; !sp_levels_check_path(document, path, NULL); number++) {
        g_free(path);
        path = g_strdup_printf("fonts/%s%d.xml", stem, number);
    }
    return path;
}

SpFile *sp_fonts_create(SpDocument *document, const char *image_path, SpFontSheet sheet,
                        GError **error)
{
    g_autofree char *image =
        sp_adopt_image(sp_project_folder(sp_document_project(document)), image_path, error);
    if (image == NULL)
        return NULL;

    g_autofree char *file_name = g_filename_display_basename(image_path);
    g_autofree char *path = find_free_path(document, file_name);
    SpFile *file = sp_file_new(path);

    file->root = sp_element_new("font");
    sp_element_set(file->root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(file->root, "id", file->name);
    sp_element_set(file->root, "image", image);
    sp_font_sheet_guess(sheet, file_name, file->root);
    sp_document_do(document, _("New font"), sp_edit_add_file(file));
    return file;
}
