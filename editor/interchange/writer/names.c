#include "interchange/writer/parts.h"

#define LONGEST_NAME 200 /* bytes, which leaves a file's name room for a number and an ending */

static const char *finish(SpWriter *writer, GString *name, const char *fallback)
{
    if (name->len > 0 && name->str[name->len - 1] == '_')
        g_string_truncate(name, name->len - 1);
    if (name->len == 0)
        g_string_assign(name, fallback);
    return sp_draft_keep(writer->draft, g_string_free(name, false), g_free);
}

static void separate(GString *name)
{
    if (name->len > 0 && name->str[name->len - 1] != '_')
        g_string_append_c(name, '_');
}

const char *sp_writer_safe_name(SpWriter *writer, const char *wanted, const char *fallback)
{
    GString *name = g_string_new(NULL);
    g_autofree char *valid = g_utf8_make_valid(wanted, -1);
    for (const char *at = valid; *at != '\0' && name->len < LONGEST_NAME;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) ||
            (character == '-' && name->len > 0))
            g_string_append_unichar(name, character);
        else
            separate(name);
    }
    /* Where a file names a Def or a level, "none" stands for no name. */
    if (g_str_equal(name->str, "none"))
        g_string_append_printf(name, "_%s", fallback);
    return finish(writer, name, fallback);
}

/* The "H" of "maxHP" and the "L" of "XMLLoader". */
static bool starts_word(const char *text, const char *at)
{
    if (at == text || !g_ascii_isupper(*at))
        return false;
    return !g_ascii_isupper(at[-1]) || g_ascii_islower(at[1]);
}

const char *sp_writer_variable_name(SpWriter *writer, const char *wanted)
{
    if (sp_variable_name_check(wanted, NULL))
        return wanted;

    g_autofree char *ascii = g_str_to_ascii(sp_writer_clean(writer, wanted), "C");
    GString *name = g_string_new(NULL);
    for (const char *at = ascii; *at != '\0'; at++) {
        if (!g_ascii_isalnum(*at) || starts_word(ascii, at))
            separate(name);
        if (g_ascii_isalnum(*at))
            g_string_append_c(name, g_ascii_tolower(*at));
    }
    const char *plain = finish(writer, name, "value");
    if (sp_variable_name_check(plain, NULL))
        return plain;
    return sp_draft_text(writer->draft, "custom_%s", plain);
}

const char *sp_writer_numbered(SpWriter *writer, const char *name, guint attempt)
{
    return attempt == 1 ? name : sp_draft_text(writer->draft, "%s_%u", name, attempt);
}

static bool is_namesake(const SpFile *file, SpFileKind kind, const char *name)
{
    return file != NULL && file->kind == kind && g_str_equal(file->name, name);
}

static bool is_reserved(const SpWriter *writer, SpFileKind kind, const char *name)
{
    bool found = false;
    for (char **path = writer->reserved; path != NULL && *path != NULL && !found; path++) {
        SpFile *file = sp_file_new(*path);
        found = is_namesake(file, kind, name);
        g_clear_pointer(&file, sp_file_free);
    }
    return found;
}

bool sp_writer_is_free(const SpWriter *writer, SpFileKind kind, const char *name, const char *path)
{
    const GPtrArray *files = writer->project != NULL ? sp_project_files(writer->project) : NULL;
    for (guint i = 0; files != NULL && i < files->len; i++) {
        if (is_namesake(files->pdata[i], kind, name))
            return false;
    }
    return !is_reserved(writer, kind, name) && !sp_new_files_is_taken(writer->files, path);
}
