#include "interchange/import.h"

#include "base/files.h"
#include "base/words.h"
#include "interchange/ldtk/project.h"
#include "interchange/sokoban/collection.h"
#include "interchange/tiled/file.h"
#include "interchange/writer/writer.h"

#include <string.h>

#define READING_SHARE 0.6 /* of the whole work */

typedef struct {
    const char *ending;
    bool (*read)(SpDraft *draft, const char *path, GError **error); /* NULL: refused */
    const char *advice;
} Format;

#define EXPORT_FIRST                                                                               \
    N_("in Aseprite, use Export Sprite Sheet with JSON Data, and import the .json file instead")

static const Format formats[] = {
    { ".tmx", sp_tiled_read_file },
    { ".xml", sp_tiled_read_file },
    { ".ldtk", sp_ldtk_read_project },
    { ".ldtkl", NULL, N_("this is one level of an LDtk project; import the .ldtk file instead") },
    { ".xsb", sp_sokoban_read_text_file },
    { ".sok", sp_sokoban_read_text_file },
    { ".txt", sp_sokoban_read_text_file },
    { ".slc", sp_sokoban_read_xml_file },
    { ".tsx", NULL, N_("this is a tileset; import a map that uses it, and it comes along") },
    { ".tsj", NULL, N_("this is a tileset; import a map that uses it, and it comes along") },
    { ".world", sp_tiled_read_file },
    { ".tx", NULL, N_("this is a template; import a map that uses it, and it comes along") },
    { ".tj", NULL, N_("this is a template; import a map that uses it, and it comes along") },
    { ".ase", NULL, EXPORT_FIRST },
    { ".aseprite", NULL, EXPORT_FIRST },
    { ".tmj", sp_tiled_read_file },
    { ".json", sp_tiled_read_file },
};

/* Reading and writing each count from 0 to 1. */
typedef struct {
    const SpImportOptions *options;
    double start, share;
} Phase;

static bool watch_phase(void *watcher, double fraction)
{
    const Phase *phase = watcher;
    return phase->options->watch(phase->options->watcher, phase->start + phase->share * fraction);
}

static const Format *find_format(const char *path)
{
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (sp_path_has_ending(path, formats[i].ending))
            return &formats[i];
    }
    return NULL;
}

bool sp_import_reads(const char *path)
{
    const Format *format = find_format(path);
    return format != NULL && format->read != NULL;
}

GStrv sp_import_list_endings(void)
{
    g_autoptr(GStrvBuilder) endings = g_strv_builder_new();
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i].read != NULL)
            g_strv_builder_add(endings, formats[i].ending + 1);
    }
    return g_strv_builder_end(endings);
}

static bool read_source(SpDraft *draft, const char *path, GError **error)
{
    const Format *format = find_format(path);
    SpSource source = { path, 0 };
    if (format == NULL)
        return sp_fail(error, SP_ERROR_INPUT, source,
                       "this kind of file cannot be imported; choose a Tiled map (.tmx, .tmj), "
                       "an LDtk project (.ldtk), Sokoban levels (.xsb, .sok, .txt, .slc) or an "
                       "Aseprite sprite sheet (.json)");
    if (g_str_equal(format->ending, ".json") && sp_ldtk_is_project(path))
        return sp_ldtk_read_project(draft, path, error);
    if (format->read == NULL)
        return sp_fail(error, SP_ERROR_INPUT, source, "%s", _(format->advice));
    return format->read(draft, path, error) &&
           (draft->levels->len > 0 ||
            sp_fail(error, SP_ERROR_INPUT, source, "the file holds no level"));
}

bool sp_import_file(const char *path, const char *folder, const SpImportOptions *options,
                    SpImportResult *result, GError **error)
{
    g_autoptr(SpDraft) draft = sp_draft_new();
    Phase phase = { options, 0, READING_SHARE };
    draft->watch = options->watch != NULL ? watch_phase : NULL;
    draft->watcher = &phase;
    draft->path = path;
    for (guint i = 0; i < result->notes->len; i++)
        g_hash_table_add(draft->said, ((SpProblem *)result->notes->pdata[i])->cause);
    if (!read_source(draft, path, error))
        return false;

    phase = (Phase){ options, READING_SHARE, 1 - READING_SHARE };
    if (!sp_write_draft(draft, folder, options, result, error))
        return false;
    for (guint i = 0; i < draft->notes->len; i++) {
        SpProblem *note = sp_problem_ref(draft->notes->pdata[i]);
        if (note->path == NULL)
            note->path = g_strdup(path);
        g_ptr_array_add(result->notes, note);
    }
    return true;
}

GStrv sp_import(const char *path, const char *folder, GStrv reserved, SpProblems *notes,
                GError **error)
{
    g_autoptr(SpImportResult) result = sp_import_result_new();
    if (!sp_import_file(path, folder, &(SpImportOptions){ reserved }, result, error))
        return NULL;
    for (guint i = 0; notes != NULL && i < result->notes->len; i++)
        g_ptr_array_add(notes, sp_problem_ref(result->notes->pdata[i]));
    g_ptr_array_add(result->levels, NULL);
    return (GStrv)g_ptr_array_steal(result->levels, NULL);
}
