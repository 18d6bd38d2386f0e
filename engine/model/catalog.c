#include "model/catalog.h"

#include "base/text.h"
#include "model/catalog_build.h"
#include "model/defs/type_build.h"
#include "model/fonts/font.h"

#include <string.h>

/* A g_atomic_rc_box. */
struct SpCatalog {
    SpGame *game;
    GPtrArray *types, *tilesets, *fonts, *level_names;
    GHashTable *types_by_id, *tilesets_by_id, *fonts_by_id, *scripts;
    SpProblems *problems;
    GHashTable *damage; /* the problem of each unreadable file, by damage_key */
    GPtrArray *memory;
};

static SpReader reader_for(SpCatalog *catalog, const SpFile *file)
{
    SpReader reader = { NULL, catalog->problems, catalog->memory };

    reader.path = sp_reader_keep(&reader, g_strdup(file->path));
    return reader;
}

/* The file's name is the id that counts, so whatever refers to it still finds it. */
static const SpProblem *check_id(const SpReader *reader, const SpFile *file)
{
    const char *id = sp_element_get(file->root, "id");

    if (id == NULL || strcmp(id, file->name) == 0)
        return NULL;
    return sp_reader_error(reader, file->root,
                           "id=\"%s\" differs from the file's name; write id=\"%s\", or rename "
                           "the file to %s.xml",
                           id, file->name, id);
}

/* NULL if the id is taken. Which of the two was meant is unknown, so the first is at fault too. */
static SpType *add_type(SpCatalog *catalog, const SpReader *reader, const char *id,
                        const SpElement *element, bool builtin)
{
    SpType *first = g_hash_table_lookup(catalog->types_by_id, id);
    if (first != NULL) {
        const SpProblem *problem = sp_reader_error(
            reader, element, "the Def \"%s\" is declared in both %s:%d and %s:%d; rename one", id,
            first->path, first->element->line, reader->path, element->line);
        if (first->fault == NULL)
            first->fault = problem;
        return NULL;
    }

    SpType *type = g_new0(SpType, 1);
    type->id = g_intern_string(id);
    type->path = reader->path;
    type->element = sp_element_ref(element);
    type->builtin = builtin;
    g_ptr_array_add(catalog->types, type);
    g_hash_table_insert(catalog->types_by_id, (char *)type->id, type);
    return type;
}

static void add_nested_types(SpCatalog *catalog, const SpReader *reader, const SpType *outer)
{
    SP_FOR_CHILDREN (element, outer->element, "object-def") {
        const char *own_id = sp_element_get(element, "id");
        if (own_id == NULL || own_id[0] == '\0') {
            sp_reader_error(reader, element, "a nested <object-def> needs id=\"...\"");
            continue;
        }

        g_autofree char *id = g_strconcat(outer->id, ".", own_id, NULL);
        add_type(catalog, reader, id, element, outer->builtin);
    }
}

static void add_def(SpCatalog *catalog, const SpFile *file)
{
    SpReader reader = reader_for(catalog, file);
    SpType *type = add_type(catalog, &reader, file->name, file->root, file->builtin);
    if (type == NULL)
        return;

    type->fault = check_id(&reader, file);
    /* The list grows as this goes, which reaches any depth of nesting. */
    for (guint i = catalog->types->len - 1; i < catalog->types->len; i++)
        add_nested_types(catalog, &reader, catalog->types->pdata[i]);
}

static void add_tileset(SpCatalog *catalog, const SpFile *file)
{
    SpReader reader = reader_for(catalog, file);
    const SpTileset *first = sp_catalog_find_tileset(catalog, file->name);
    if (first != NULL) {
        sp_reader_error(&reader, file->root,
                        "the tileset \"%s\" is declared in both %s and %s; rename one", file->name,
                        first->path, file->path);
        return;
    }

    check_id(&reader, file);
    SpTileset *tileset = sp_tileset_new(file->name, file->path, file->root, catalog->problems);
    g_ptr_array_add(catalog->tilesets, tileset);
    g_hash_table_insert(catalog->tilesets_by_id, (char *)tileset->id, tileset);
}

static void add_font(SpCatalog *catalog, const SpFile *file)
{
    SpReader reader = reader_for(catalog, file);

    /* BMFont's files have the same root, and often come with a sheet. They are not in the way. */
    if (sp_element_find(file->root, "chars", NULL, NULL) != NULL &&
        sp_element_get(file->root, "image") == NULL) {
        sp_reader_warn(&reader, file->root,
                       "this is a BMFont file, which cannot be used; make a font from its image, "
                       "with a <glyph> for each <char>");
        return;
    }
    check_id(&reader, file);
    SpFont *font = sp_font_new(file->name, file->path, file->root, catalog->problems);
    g_ptr_array_add(catalog->fonts, font);
    g_hash_table_insert(catalog->fonts_by_id, (char *)font->id, font);
}

static char *damage_key(SpFileKind kind, const char *name)
{
    return g_strdup_printf("%d %s", kind, kind == SP_FILE_GAME ? "" : name);
}

static void add_damaged(SpCatalog *catalog, const SpFile *file)
{
    g_hash_table_insert(
        catalog->damage, damage_key(file->kind, file->name),
        sp_problems_add_error(catalog->problems, file->error, (SpSource){ file->path, 0 }));
}

const SpProblem *sp_catalog_find_damage(const SpCatalog *catalog, SpFileKind kind, const char *id)
{
    if (g_hash_table_size(catalog->damage) == 0)
        return NULL;

    g_autofree char *key = damage_key(kind, id);
    for (;;) {
        const SpProblem *problem = g_hash_table_lookup(catalog->damage, key);
        char *nesting = strrchr(key, '.');
        if (problem != NULL || kind != SP_FILE_DEF || nesting == NULL)
            return problem;
        *nesting = '\0';
    }
}

static void add_file(SpCatalog *catalog, const SpFile *file)
{
    /* A game never uses prefabs or replays, so a broken one is no fault of the game. */
    if (file->kind == SP_FILE_PREFAB || file->kind == SP_FILE_REPLAY)
        return;

    /* Levels are read on demand, and report their own faults. */
    if (file->kind == SP_FILE_LEVEL)
        g_ptr_array_add(catalog->level_names, g_strdup(file->name));
    else if (file->error != NULL)
        add_damaged(catalog, file);
    else if (file->kind == SP_FILE_SCRIPT && file->text != NULL)
        g_hash_table_insert(catalog->scripts, g_strdup(file->name), g_strdup(file->text));
    else if (file->kind == SP_FILE_GAME)
        catalog->game = sp_game_new(file->root, catalog->problems);
    else if (file->kind == SP_FILE_DEF && file->root != NULL)
        add_def(catalog, file);
    else if (file->kind == SP_FILE_TILESET && file->root != NULL)
        add_tileset(catalog, file);
    else if (file->kind == SP_FILE_FONT && file->root != NULL)
        add_font(catalog, file);
}

static int compare_types(const void *a, const void *b)
{
    return strcmp((*(const SpType *const *)a)->id, (*(const SpType *const *)b)->id);
}

static int compare_tilesets(const void *a, const void *b)
{
    return strcmp((*(const SpTileset *const *)a)->id, (*(const SpTileset *const *)b)->id);
}

static int compare_names(const void *a, const void *b)
{
    return sp_name_compare_naturally(*(const char *const *)a, *(const char *const *)b);
}

SpCatalog *sp_catalog_new(const GPtrArray *files)
{
    SpCatalog *catalog = g_atomic_rc_box_new0(SpCatalog);

    catalog->types = g_ptr_array_new_with_free_func((GDestroyNotify)sp_type_free);
    catalog->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)sp_tileset_free);
    catalog->fonts = g_ptr_array_new_with_free_func((GDestroyNotify)sp_font_free);
    catalog->fonts_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    catalog->level_names = g_ptr_array_new_with_free_func(g_free);
    catalog->types_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    catalog->tilesets_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    catalog->scripts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    catalog->problems = sp_problems_new();
    catalog->damage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    catalog->memory = sp_memory_new();

    for (guint i = 0; i < files->len; i++)
        add_file(catalog, files->pdata[i]);
    if (catalog->game == NULL)
        catalog->game = sp_game_new(NULL, NULL);

    g_ptr_array_sort(catalog->level_names, compare_names);
    g_ptr_array_add(catalog->level_names, NULL);
    g_ptr_array_sort(catalog->tilesets, compare_tilesets);
    g_ptr_array_sort(catalog->types, compare_types);
    for (guint i = 0; i < catalog->types->len; i++) {
        SpType *type = catalog->types->pdata[i];
        type->index = i;
    }
    sp_catalog_build_types(catalog, catalog->memory, catalog->problems);
    return catalog;
}

SpCatalog *sp_catalog_ref(const SpCatalog *catalog)
{
    return g_atomic_rc_box_acquire((SpCatalog *)catalog);
}

static void clear_catalog(void *data)
{
    SpCatalog *catalog = data;

    g_hash_table_unref(catalog->types_by_id);
    g_hash_table_unref(catalog->fonts_by_id);
    g_ptr_array_unref(catalog->fonts);
    g_hash_table_unref(catalog->tilesets_by_id);
    g_hash_table_unref(catalog->scripts);
    g_hash_table_unref(catalog->damage);
    g_ptr_array_unref(catalog->types);
    g_ptr_array_unref(catalog->tilesets);
    g_ptr_array_unref(catalog->level_names);
    g_ptr_array_unref(catalog->problems);
    g_ptr_array_unref(catalog->memory);
    sp_game_free(catalog->game);
}

void sp_catalog_unref(SpCatalog *catalog)
{
    if (catalog != NULL)
        g_atomic_rc_box_release_full(catalog, clear_catalog);
}

const SpGame *sp_catalog_game(const SpCatalog *catalog)
{
    return catalog->game;
}

const GPtrArray *sp_catalog_types(const SpCatalog *catalog)
{
    return catalog->types;
}

/* A name that was typed into a level may have stray spaces. */
static void *find_named(GHashTable *table, const char *id)
{
    void *found = g_hash_table_lookup(table, id);
    if (found != NULL || strchr(id, ' ') == NULL)
        return found;

    g_autofree char *trimmed = g_strstrip(g_strdup(id));
    return g_hash_table_lookup(table, trimmed);
}

const SpType *sp_catalog_find_type(const SpCatalog *catalog, const char *id)
{
    return find_named(catalog->types_by_id, id);
}

const GPtrArray *sp_catalog_tilesets(const SpCatalog *catalog)
{
    return catalog->tilesets;
}

const SpTileset *sp_catalog_find_tileset(const SpCatalog *catalog, const char *id)
{
    return find_named(catalog->tilesets_by_id, id);
}

void sp_catalog_resolve_sheets(const SpCatalog *catalog, const SpSheetNames *names,
                               const SpTileset *sheets[SP_MAX_SHEETS + 1])
{
    for (guint sheet = 0; sheet <= SP_MAX_SHEETS; sheet++) {
        const char *name = sheet > 0 ? names->names[sheet] : NULL;
        sheets[sheet] = name != NULL ? sp_catalog_find_tileset(catalog, name) : NULL;
    }
}

const GPtrArray *sp_catalog_fonts(const SpCatalog *catalog)
{
    return catalog->fonts;
}

const SpFont *sp_catalog_find_font(const SpCatalog *catalog, const char *id)
{
    return g_hash_table_lookup(catalog->fonts_by_id, id);
}

GPtrArray *sp_catalog_list_scripts(const SpCatalog *catalog)
{
    GPtrArray *names = g_ptr_array_new();
    GHashTableIter scripts;
    void *name = NULL;

    g_hash_table_iter_init(&scripts, catalog->scripts);
    while (g_hash_table_iter_next(&scripts, &name, NULL))
        g_ptr_array_add(names, name);
    g_ptr_array_sort(names, compare_names);
    return names;
}

const char *sp_catalog_find_script(const SpCatalog *catalog, const char *name)
{
    return g_hash_table_lookup(catalog->scripts, name);
}

const char *const *sp_catalog_level_names(const SpCatalog *catalog)
{
    return (const char *const *)catalog->level_names->pdata;
}

const SpProblems *sp_catalog_problems(const SpCatalog *catalog)
{
    return catalog->problems;
}
