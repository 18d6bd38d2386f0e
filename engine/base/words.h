/* What a person reads goes through gettext, in the domain "setpiece". What goes into a file, or to
 * another program, or to a script, never does. */
#pragma once

#include <glib.h>

#define SP_WORDS_DOMAIN "setpiece"

#define _(text) sp_translate(text)
/* For a text that counts something. `one` need not show the number. */
#define P_(one, many, count) sp_translate_plural(one, many, (gulong)(count))
/* For a short text that means different things in different places. */
#define C_(context, text) sp_translate_in(context "\004" text, text)
/* Marks a text in a table, for _() to translate where it is shown. */
#define N_(text) text

/* Takes the language from the environment, and finds the catalogues. For the start of main. */
void sp_words_start(void);

/* NULL and "" stay as they are. */
const char *sp_translate(const char *text) G_GNUC_FORMAT(1);
const char *sp_translate_plural(const char *one, const char *many, gulong count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);
const char *sp_translate_in(const char *context_and_text, const char *text) G_GNUC_FORMAT(2);

/* Between these, which nest, the calling thread translates nothing. */
void sp_words_suspend(void);
void sp_words_resume(void);
