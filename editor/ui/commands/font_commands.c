/* Making, measuring, renaming and deleting fonts. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/sheets/font_sheet.h"
#include "ui/font/font_dialogs.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"

static void image_chosen(GtkWindow *window, const char *path)
{
    sp_font_create_from_image(window, sp_window_context(SP_WINDOW(window)), path);
}

static void new_font(SpWindow *window, GVariant *unused)
{
    static const char *const endings[] = { "png", "jpg", "jpeg", NULL };

    sp_choose_file(GTK_WINDOW(window), _("Choose the Font’s Image"), _("Images"), endings,
                   image_chosen);
}

/* The one at `path` or, without that, the current tab's. NULL if it is no readable font. */
static SpFile *find_font(SpWindow *window, GVariant *path)
{
    SpFile *file = path != NULL
                       ? sp_project_find_path(sp_context_project(sp_window_context(window)),
                                              g_variant_get_string(path, NULL))
                       : sp_window_current_file(window);

    return file != NULL && file->kind == SP_FILE_FONT && file->root != NULL ? file : NULL;
}

static bool has_font(SpWindow *window)
{
    return find_font(window, NULL) != NULL;
}

static void fit_widths(SpWindow *window, GVariant *unused)
{
    SpContext *context = sp_window_context(window);
    SpFile *file = find_font(window, NULL);

    sp_document_finish_input(context->document);

    g_autoptr(GError) error = NULL;
    g_autoptr(SpFont) font = sp_font_new(file->name, file->path, file->root, NULL);
    const SpSurface *image = sp_images_get(context->images, font->image, &error);
    if (image == NULL) {
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Measure the Letters"), error);
        return;
    }
    SpElement *root = sp_element_copy(file->root);
    sp_font_sheet_fit((SpFontSheet){ image->pixels, image->width, image->height }, root);
    sp_document_do(context->document, _("Fit widths"), sp_edit_replace_root(file, root));
}

static void rename_font(SpWindow *window, GVariant *path)
{
    const SpFile *file = find_font(window, path);

    if (file != NULL)
        sp_font_dialog_rename(GTK_WINDOW(window), sp_window_context(window)->document, file->name);
}

static void delete_font(SpWindow *window, GVariant *path)
{
    const SpFile *file = find_font(window, path);

    if (file != NULL)
        sp_font_dialog_delete(GTK_WINDOW(window), sp_window_context(window)->document, file->name);
}

static const SpCommand commands[] = {
    { "new-font", N_("New font"), NULL, new_font, sp_window_has_project },
    { "fit-font-widths", N_("Fit the font’s widths"), NULL, fit_widths, has_font },
    { "rename-font", N_("Rename the font"), NULL, rename_font, has_font },
    { "delete-font", N_("Delete the font"), NULL, delete_font, has_font },
    { "rename-font-at", N_("Rename a font"), NULL, rename_font, sp_window_has_project,
      .parameter_type = "s" },
    { "delete-font-at", N_("Delete a font"), NULL, delete_font, sp_window_has_project,
      .parameter_type = "s" },
};

const SpCommandGroup sp_font_commands = { N_("Fonts"), commands, G_N_ELEMENTS(commands) };
