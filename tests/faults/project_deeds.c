/* What can be done to the Game Def, tilesets and scripts, and to files as a whole. */
#include "code/code_edits.h"
#include "code/xml_text.h"
#include "document/defs/game_members.h"
#include "document/edits/edit_script.h"
#include "document/levels/level_steps.h"
#include "document/sheets/terrain_edits.h"
#include "document/sheets/tile_edits.h"
#include "document/sheets/tileset_steps.h"
#include "faults/run.h"
#include "support/renaming.h"
#include "tools/fragments/prefabs.h"

static void set_setting(const Run *run, SpFile *file, SpTable table)
{
    if (file == NULL)
        return;
    SpElement *root = sp_element_copy(file->root);
    const SpProperty *row = some_row(run, table);

    sp_element_set(root, row->name, some_value(run, row));
    run_do(run, sp_edit_replace_root(file, root));
}

static void set_game_setting(Run *run)
{
    set_setting(run, sp_project_game_file(run->project), sp_game_table());
}

static void change_game_member(Run *run)
{
    static const char *const elements[] = { "var", "action", "category" };
    const char *element = ONE_OF(run, elements);
    const char *name = some_child_name(run, sp_project_game_file(run->project)->root, element);

    if (name == NULL || coin(run))
        sp_game_members_add(run->document, element, new_name(run), NULL);
    else if (coin(run))
        sp_game_members_remove(run->document, element, name);
    else
        sp_game_members_set(run->document, element, name, "help", awkward_text(run), NULL);
}

static void create_tileset(Run *run)
{
    sp_tileset_create(run->document, new_name(run), sp_test_path(sample_path("images/coin.png")),
                      (SpSheetCut){ 8, 8, 1, 2 }, NULL, NULL);
}

static void set_tileset_setting(Run *run)
{
    set_setting(run, some_file(run, SP_FILE_TILESET), sp_tileset_table());
}

static void change_tileset(Run *run, void (*change)(Run *run, SpElement *root, guint number))
{
    static const guint numbers[] = { 0, 1, 2, 1000, 2003 };
    SpFile *file = some_file(run, SP_FILE_TILESET);
    if (file == NULL)
        return;
    SpElement *root = sp_element_copy(file->root);

    for (int count = 1 + below(run, 4); count > 0; count--)
        change(run, root, ONE_OF(run, numbers));
    run_do(run, sp_edit_replace_root(file, root));
}

static void change_tile(Run *run, SpElement *root, guint number)
{
    switch (below(run, 6)) {
    case 0:
        sp_tiles_set_collision(root, number, (SpTileCollision)below(run, SP_TILE_SLOPE + 1), "2 9");
        break;
    case 1:
        sp_tiles_set_attribute(root, number, "tags", coin(run) ? "wet cold" : NULL);
        break;
    case 2:
        sp_tiles_add_frame(root, number, (SpTileFrame){ 1, 3 });
        break;
    case 3:
        sp_tiles_remove_frame(root, number, 0);
        break;
    case 4:
        sp_tiles_swap_frames(root, number, 0, 1);
        break;
    default:
        sp_tiles_set_ticks(root, number, 0, 9);
    }
}

static void change_terrain(Run *run, SpElement *root, guint number)
{
    const char *set = some_child_name(run, root, "terrain-set");
    const SpElement *element = set ? sp_element_find(root, "terrain-set", "name", set) : NULL;
    const char *terrain = some_child_name(run, element, "terrain");
    const char *name = awkward_text(run);
    SpTerrainKind kind = (SpTerrainKind)below(run, SP_TERRAIN_CORNERS + 1);
    int choice = below(run, 10);

    if (set == NULL || choice == 0)
        sp_terrains_add_set(root, name, kind);
    else if (terrain == NULL || choice == 1)
        sp_terrains_add(root, set, name, 0xff102030);
    else if (choice == 2)
        sp_terrains_rename_set(root, set, name);
    else if (choice == 3)
        sp_terrains_remove_set(root, set);
    else if (choice == 4)
        sp_terrains_set_kind(root, set, kind);
    else if (choice == 5)
        sp_terrains_rename(root, set, terrain, name);
    else if (choice == 6)
        sp_terrains_remove(root, set, terrain);
    else if (choice == 7)
        sp_terrains_lay_out(root, set, number, terrain, NULL);
    else
        sp_terrains_mark(root, set, number, (SpTerrainSpot)below(run, SP_SPOT_COUNT), terrain);
}

static void change_tiles(Run *run)
{
    change_tileset(run, change_tile);
}

static void change_terrains(Run *run)
{
    change_tileset(run, change_terrain);
}

static void create_script(Run *run)
{
    sp_scripts_create(run->document, new_name(run), NULL);
}

static void write_script(Run *run)
{
    SpFile *file = some_file(run, SP_FILE_SCRIPT);
    if (file != NULL)
        run_do(run, sp_edit_set_script(file, awkward_text(run)));
}

static void edit_as_xml(Run *run)
{
    static const SpFileKind kinds[] = { SP_FILE_GAME, SP_FILE_DEF, SP_FILE_TILESET, SP_FILE_LEVEL };
    SpFile *file = some_file(run, ONE_OF(run, kinds));
    if (file == NULL)
        return;
    if (file->kind == SP_FILE_LEVEL)
        sample_file(run->document, file->path);
    g_autoptr(SpXmlText) xml = sp_xml_text_new(run->document, file, NULL);
    g_autofree char *text = g_strconcat(sp_xml_text_original(xml), "<!-- typed -->", NULL);

    g_assert_true(sp_xml_text_apply(xml, text, NULL));
}

/* Few, so that names are often taken, or were until a moment ago. */
static const char *some_level_name(const Run *run)
{
    static const char *const names[] = {
        "vault", "meadow/1", "meadow/2", "meadow/3", "é/1", "top"
    };
    return ONE_OF(run, names);
}

static void add_level(Run *run)
{
    sp_levels_add(run->document, some_level_name(run), sp_level_new(20, 14), NULL);
}

static void duplicate_level(Run *run)
{
    sp_levels_duplicate(run->document, run->level, some_level_name(run), NULL);
}

static void move_level(Run *run)
{
    sp_test_rename_level(run->document, run->level, some_level_name(run));
}

static void rename_zone(Run *run)
{
    g_autofree char *zone = sp_levels_zone_of(run->level->name);
    if (*zone != '\0')
        sp_test_rename_zone(run->document, zone, g_str_equal(zone, "é") ? "meadow" : "é");
}

static void delete_level(Run *run)
{
    sp_levels_delete(run->document, run->level);
}

static void rename_prefab(Run *run)
{
    SpFile *file = some_file(run, SP_FILE_PREFAB);
    if (file != NULL)
        sp_prefab_rename(run->document, file, coin(run) ? "nest" : new_name(run), NULL);
}

static void delete_file(Run *run)
{
    static const SpFileKind kinds[] = { SP_FILE_TILESET, SP_FILE_SCRIPT, SP_FILE_PREFAB,
                                        SP_FILE_REPLAY };
    SpFile *file = some_file(run, ONE_OF(run, kinds));
    if (file != NULL)
        run_do(run, sp_edit_remove_file(file));
}

const Deed project_deeds[] = {
    DEED(set_game_setting, PROJECT),
    DEED(change_game_member, PROJECT),
    DEED(create_tileset, PROJECT),
    DEED(set_tileset_setting, PROJECT),
    DEED(change_tiles, PROJECT),
    DEED(change_terrains, PROJECT),
    DEED(create_script, PROJECT),
    DEED(write_script, PROJECT),
    DEED(edit_as_xml, PROJECT),
    DEED(add_level, PROJECT),
    DEED(duplicate_level, LEVEL),
    DEED(move_level, LEVEL),
    DEED(rename_zone, LEVEL),
    DEED(delete_level, LEVEL),
    DEED(rename_prefab, PROJECT),
    DEED(delete_file, PROJECT),
    { 0 },
};
