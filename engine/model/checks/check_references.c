/* Each reference is checked where a document gives it, and not again in the heirs. */
#include "model/checks/check.h"
#include "model/checks/check_cells.h"
#include "model/checks/checker.h"
#include "model/fonts/font.h"
#include "model/reader.h"

static void check_element(SpChecker *checker, const char *path, const SpElement *element,
                          SpTable table)
{
    sp_checker_settings(checker, table, &element->attributes, (SpSource){ path, element->line });
}

/* `property` is NULL if its declaration is wrong or missing, which the catalog has reported. */
static void check_default(SpChecker *checker, const SpType *type, const SpProperty *property,
                          const char *text, SpSource source)
{
    SpValue value;

    if (property != NULL && text != NULL && sp_value_parse(property, text, &value, NULL))
        sp_checker_value(checker, type, property, value, source);
}

static void check_variables(SpChecker *checker, const char *path, const SpElement *parent,
                            GHashTable *by_name)
{
    SP_FOR_CHILDREN (element, parent, "var") {
        const char *name = sp_element_get(element, "name");
        if (name != NULL)
            check_default(checker, NULL, g_hash_table_lookup(by_name, name),
                          sp_element_get(element, "default"), (SpSource){ path, element->line });
    }
}

static void check_defaults(SpChecker *checker, const SpType *type, const SpElement *defaults)
{
    for (guint i = 0; i < defaults->attributes.count; i++) {
        const SpAttribute *attribute = &defaults->attributes.items[i];
        check_default(checker, type, sp_type_find_property(type, attribute->name), attribute->text,
                      (SpSource){ type->path, defaults->line });
    }
}

static void check_animations(SpChecker *checker, const SpType *type, const SpElement *group)
{
    check_element(checker, type->path, group, sp_animations_table());
    SP_FOR_CHILDREN (animation, group, "animation")
        check_element(checker, type->path, animation, sp_animation_table());
}

static void check_tiles(SpChecker *checker, const SpType *type, const SpElement *tiles)
{
    SP_FOR_CHILDREN (use, tiles, "use") {
        const char *tileset = sp_element_get(use, "tileset");
        if (tileset != NULL)
            sp_checker_tileset(checker, tileset, (SpSource){ type->path, use->line });
    }
}

static void check_cells(SpChecker *checker, const SpType *type)
{
    g_autoptr(SpCellCheck) cells = sp_cell_check_new(checker, type->tiles->sheets);
    guint budget = G_MAXUINT;

    sp_cell_check_advance(cells, type->tiles->grid, &budget);
    sp_cell_check_report(cells, NULL, type->id, (SpSource){ type->path, type->element->line });
}

static void check_type(SpChecker *checker, const SpType *type)
{
    SP_FOR_CHILDREN (defaults, type->element, "defaults")
        check_defaults(checker, type, defaults);
    check_variables(checker, type->path, type->element, type->variables_by_name);
    SP_FOR_CHILDREN (group, type->element, "animations")
        check_animations(checker, type, group);
    SP_FOR_CHILDREN (tiles, type->element, "tiles")
        check_tiles(checker, type, tiles);
    if (type->tiles != NULL && type->tiles->owner == type)
        check_cells(checker, type);
}

static void check_tileset(SpChecker *checker, const SpTileset *tileset)
{
    check_element(checker, tileset->path, tileset->root, sp_tileset_table());
    check_variables(checker, tileset->path, tileset->root, tileset->variables_by_name);
    SP_FOR_CHILDREN (tile, tileset->root, "tile")
        check_element(checker, tileset->path, tile, sp_tile_table());
}

static void check_font(SpChecker *checker, const SpFont *font)
{
    SpRectangle whole;

    check_element(checker, font->path, font->root, sp_font_table());
    if (sp_checker_measure_image(checker, font->image, &whole))
        sp_font_check_sheet(font, whole.width, whole.height, checker->problems);
}

void sp_check_references(SpProject *project, const SpCatalog *catalog, SpProblems *problems)
{
    g_auto(SpChecker) checker = sp_checker_make(project, catalog, problems);
    const SpGame *game = sp_catalog_game(catalog);
    const GPtrArray *types = sp_catalog_types(catalog);
    const GPtrArray *tilesets = sp_catalog_tilesets(catalog);
    const GPtrArray *fonts = sp_catalog_fonts(catalog);

    check_element(&checker, SP_GAME_PATH, game->root, sp_game_table());
    check_variables(&checker, SP_GAME_PATH, game->root, game->variables_by_name);
    for (guint i = 0; i < types->len; i++)
        check_type(&checker, types->pdata[i]);
    for (guint i = 0; i < tilesets->len; i++)
        check_tileset(&checker, tilesets->pdata[i]);
    for (guint i = 0; i < fonts->len; i++)
        check_font(&checker, fonts->pdata[i]);
}
