/* A small modal form. A refused answer is explained in the form, which stays open as typed. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define SP_TYPE_PROMPT (sp_prompt_get_type())
G_DECLARE_FINAL_TYPE(SpPrompt, sp_prompt, SP, PROMPT, AdwWindow)

/* Acts on the answer, or says why not. */
typedef bool (*SpPromptFunction)(SpPrompt *prompt, void *data, GError **error);

/* `verb` labels the accepting button. `help` may be NULL. Add rows, then present it. */
SpPrompt *sp_prompt_new(GtkWindow *parent, const char *title, const char *verb, const char *help,
                        SpPromptFunction accept, void *data);

/* A row's title is also its key. The first text row starts with the focus. */
void sp_prompt_add_text(SpPrompt *prompt, const char *title, const char *text);
void sp_prompt_add_folder(SpPrompt *prompt, const char *name); /* suggests an unused one */
void sp_prompt_add_folder_at(SpPrompt *prompt, const char *title, const char *path);
void sp_prompt_add_choice(SpPrompt *prompt, const char *title, const char *const *choices,
                          guint chosen);

/* Under the rows. An entry in it that activates the default submits the form. */
void sp_prompt_add_widget(SpPrompt *prompt, GtkWidget *widget);

/* Calls `changed(data)` whenever one of the rows that it now has is edited. */
void sp_prompt_watch(SpPrompt *prompt, GCallback changed, void *data);

void sp_prompt_show_refusal(SpPrompt *prompt, const GError *error); /* NULL hides it */

void sp_prompt_set_text(SpPrompt *prompt, const char *title, const char *text);
char *sp_prompt_text(SpPrompt *prompt, const char *title); /* without outer spaces */
char *sp_prompt_folder(SpPrompt *prompt, GError **error);  /* absolute, with "~" expanded */
guint sp_prompt_choice(SpPrompt *prompt, const char *title);
