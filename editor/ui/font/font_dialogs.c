#include "ui/font/font_dialogs.h"

#include "base/files.h"
#include "base/words.h"
#include "document/sheets/font_steps.h"
#include "refactor/fonts.h"
#include "ui/refactor/preview.h"
#include "ui/widgets/controls.h"

#define NAME_ROW _("New name")
#define REPLACEMENT_ROW _("Its text will use")

void sp_font_create_from_image(GtkWindow *window, SpContext *context, const char *image_path)
{
    g_autofree char *resolved = sp_path_resolve(image_path);
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_autofree char *name = g_path_get_basename(resolved);
    g_autoptr(SpImages) images = sp_images_new(folder);
    g_autoptr(GError) error = NULL;
    const SpSurface *image = sp_images_get(images, name, &error);
    const SpFile *file = NULL;

    sp_document_finish_input(context->document);
    if (image != NULL)
        file = sp_fonts_create(context->document, image_path,
                               (SpFontSheet){ image->pixels, image->width, image->height }, &error);
    if (file != NULL)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.open-file", "s", file->path);
    else
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Use the Image"), error);
}

typedef struct {
    SpDocument *document;
    const char *id;     /* interned */
    GPtrArray *choices; /* interned; ends with NULL */
} Question;

static void free_question(void *data)
{
    Question *question = data;

    sp_document_unref(question->document);
    g_ptr_array_unref(question->choices);
    g_free(question);
}

static SpPrompt *ask(GtkWindow *window, SpDocument *document, const char *id,
                     const char *title_format, const char *verb, Question **question)
{
    g_autofree char *title = g_strdup_printf(title_format, id);
    SpPrompt *prompt = sp_prompt_new(window, title, verb, NULL, sp_preview_accept, NULL);

    *question = g_new(Question, 1);
    **question = (Question){ sp_document_ref(document), g_intern_string(id), g_ptr_array_new() };
    g_object_set_data_full(G_OBJECT(prompt), "sp-question", *question, free_question);
    sp_document_finish_input(document);
    return prompt;
}

static SpPlan *plan_rename(SpPrompt *prompt, void *data, GError **error)
{
    const Question *question = data;
    g_autofree char *name = sp_prompt_text(prompt, NAME_ROW);

    return sp_plan_rename_font(question->document, question->id, name, error);
}

void sp_font_dialog_rename(GtkWindow *window, SpDocument *document, const char *id)
{
    Question *question = NULL;
    SpPrompt *prompt = ask(window, document, id, _("Rename Font “%s”"), _("Rename"), &question);

    sp_prompt_add_text(prompt, NAME_ROW, id);
    sp_preview_attach(prompt, plan_rename, question);
    gtk_window_present(GTK_WINDOW(prompt));
}

static SpPlan *plan_deletion(SpPrompt *prompt, void *data, GError **error)
{
    const Question *question = data;
    guint chosen = sp_prompt_choice(prompt, REPLACEMENT_ROW);

    return sp_plan_delete_font(question->document, question->id,
                               chosen > 0 ? question->choices->pdata[chosen] : "", error);
}

void sp_font_dialog_delete(GtkWindow *window, SpDocument *document, const char *id)
{
    Question *question = NULL;
    SpPrompt *prompt = ask(window, document, id, _("Delete Font “%s”"), _("Delete"), &question);
    const GPtrArray *fonts =
        sp_catalog_fonts(sp_project_catalog(sp_document_project(document), NULL));

    g_ptr_array_add(question->choices, (void *)_("The built-in font"));
    for (guint i = 0; i < fonts->len; i++) {
        const SpFont *font = fonts->pdata[i];
        if (font->id != question->id)
            g_ptr_array_add(question->choices, (void *)font->id);
    }
    g_ptr_array_add(question->choices, NULL);
    sp_prompt_add_choice(prompt, REPLACEMENT_ROW, (const char *const *)question->choices->pdata, 0);
    sp_preview_attach(prompt, plan_deletion, question);
    gtk_window_present(GTK_WINDOW(prompt));
}
