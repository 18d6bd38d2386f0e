/* What a visitor may ask of the place that it is at, and tell of it. */
#include "refactor/walk.h"

#include "base/words.h"

const char *sp_site_scope(const SpSite *site)
{
    return site->file->kind == SP_FILE_LEVEL ? site->file->name : site->file->scope;
}

static const SpCatalog *catalog_of(const SpSite *site)
{
    return sp_project_catalog(site->plan->project, sp_site_scope(site));
}

const SpType *sp_site_find_type(const SpSite *site, const char *id)
{
    const SpType *found = sp_catalog_find_type(catalog_of(site), id);

    if (found != NULL || site->file->kind == SP_FILE_LEVEL)
        return found;
    for (guint i = 0; i < site->plan->types->len; i++) {
        const SpType *type = site->plan->types->pdata[i];
        if (!g_str_equal(type->id, id) ||
            !sp_file_is_seen_from(site->file, sp_plan_file_of(site->plan, type)->scope))
            continue;
        if (found != NULL)
            return NULL;
        found = type;
    }
    return found;
}

const SpProperty *sp_site_find_property(const SpSite *site, const char *name)
{
    if (site->file->kind == SP_FILE_TILESET) {
        const SpTileset *tileset = sp_catalog_find_tileset(catalog_of(site), site->file->name);
        return tileset != NULL ? g_hash_table_lookup(tileset->variables_by_name, name) : NULL;
    }
    if (site->is_game)
        return sp_game_find_variable(sp_catalog_game(catalog_of(site)), name);
    return site->type != NULL ? sp_type_find_property(site->type, name) : NULL;
}

SpSite sp_site_at(const SpSite *site, const SpElement *element)
{
    SpSite inner = *site;

    inner.line = element->line;
    return inner;
}

static void note(const SpSite *site, GPtrArray *lines, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

static void note(const SpSite *site, GPtrArray *lines, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(_(format), arguments);
    SpSource source = { site->file->path, site->line };

    if (site->code != NULL)
        sp_plan_note(lines, source, "%s", site->code);
    else
        sp_plan_note(lines, source, "%s: %s", site->owner, text);
}

void sp_site_change(const SpSite *site, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    note(site, site->plan->changes, format, arguments);
    va_end(arguments);
}

void sp_site_mention(const SpSite *site, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    note(site, site->plan->mentions, format, arguments);
    va_end(arguments);
}
