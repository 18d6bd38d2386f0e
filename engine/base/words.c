#include "base/words.h"

#include "base/system.h"

#include <libintl.h>
#include <locale.h>

static _Thread_local int suspensions;

/* The catalogues are looked for beside the program first, so that an installation can be moved. */
static char *find_catalogues(void)
{
    const char *chosen = g_getenv("SETPIECE_LOCALE_DIR");
    if (chosen != NULL && chosen[0] != '\0')
        return g_canonicalize_filename(chosen, NULL);

    g_autofree char *folder = sp_system_program_folder();
    if (folder != NULL) {
        g_autofree char *beside = g_canonicalize_filename("../share/locale", folder);
        if (g_file_test(beside, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&beside);
    }
    return g_strdup(SP_LOCALE_FOLDER);
}

void sp_words_start(void)
{
    g_autofree char *folder = find_catalogues();

#ifdef LC_MESSAGES
    (void)setlocale(LC_MESSAGES, "");
#endif
    bindtextdomain(SP_WORDS_DOMAIN, folder);
    bind_textdomain_codeset(SP_WORDS_DOMAIN, "UTF-8");
    /* GtkBuilder and GOption translate in the default domain. */
    textdomain(SP_WORDS_DOMAIN);
}

const char *sp_translate(const char *text)
{
    /* A catalogue keeps its own header under "". */
    if (text == NULL || text[0] == '\0' || suspensions > 0)
        return text;
    return dgettext(SP_WORDS_DOMAIN, text);
}

const char *sp_translate_plural(const char *one, const char *many, gulong count)
{
    if (suspensions > 0)
        return count == 1 ? one : many;
    return dngettext(SP_WORDS_DOMAIN, one, many, count);
}

const char *sp_translate_in(const char *context_and_text, const char *text)
{
    const char *translated = sp_translate(context_and_text);
    return translated == context_and_text ? text : translated;
}

void sp_words_suspend(void)
{
    suspensions++;
}

void sp_words_resume(void)
{
    suspensions--;
}
