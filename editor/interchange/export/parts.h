/* What the parts of the exporter share. */
#pragma once

#include "base/saving/new_files.h"
#include "interchange/export/export.h"
#include "interchange/export/figure.h"
#include "interchange/export/names.h"
#include "interchange/export/tmx.h"
#include "media/images.h"

/* One of our tilesets, which may be missing. Tiled cannot mix a sheet with other images, so it
 * becomes up to two: the sheet, and a collection whose ids are our numbers. */
typedef struct {
    const char *id;
    const SpTileset *tileset; /* NULL if missing */
    int columns, rows;        /* of the sheet; 0 if there is none */
    GTree *collected;         /* the numbers in the collection */
    uint32_t sheet_gid, collection_gid;
} SpExportTileset;

typedef struct {
    SpExportSource source;
    SpSurroundings around;
    SpProblems *notes;
    GHashTable *said; /* the notes' words */
    GError *error;    /* the first */

    char *folder;         /* the map's */
    char *picture_folder; /* its name */
    SpImages *images;
    SpNewFiles *files; /* the pictures */
    GHashTable *links; /* a path in the project to the one in the map */

    GPtrArray *tilesets;      /* of SpExportTileset */
    SpElement *pictures;      /* the <tileset> of objects' pictures */
    GHashTable *picture_gids; /* by what was painted */
    uint32_t next_gid;

    SpProperties usual;     /* the engine's defaults */
    GHashTable *object_ids; /* SpPlacement to its number */
    guint next_object_id, next_layer_id;
} SpExport;

/* The same words are listed only once. */
void sp_export_note(SpExport *export, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The way from the map to a file of the project or the engine. The export owns the text. */
const char *sp_export_link(SpExport *export, const char *path);

/* NULL, with a note, if it cannot be read. */
const SpSurface *sp_export_find_image(SpExport *export, const char *path);

/* Each adds an <image>: a whole file, or a picture that is painted and saved beside the map. */
void sp_export_add_image(SpExport *export, SpElement *parent, const char *path);
void sp_export_add_painting(SpExport *export, SpElement *parent, const char *name,
                            const SpDrawCommand *command, SpPoint size);

/* Adds the tilesets that cells and objects use, and settles their gids. */
void sp_export_add_tilesets(SpExport *export, SpElement *map);
SpExportTileset *sp_export_tileset(SpExport *export, const char *id);
bool sp_export_is_in_sheet(const SpExportTileset *entry, guint number);
uint32_t sp_export_gid(const SpExportTileset *entry, guint number);

/* The id of a tile within the sheet or the collection. */
guint sp_export_tile_id(const SpExportTileset *entry, guint number, bool in_sheet);

/* A tile's weight, properties, collision shape and animation; a tileset's properties, and its
 * terrain sets. */
void sp_export_describe_tile(SpExport *export, const SpExportTileset *entry, const SpTile *tile,
                             bool in_sheet, SpElement *element);
void sp_export_describe_tileset(SpExport *export, const SpTileset *tileset, SpElement *element);
void sp_export_add_terrains(const SpExportTileset *entry, bool in_sheet, SpElement *tileset);

void sp_export_add_layers(SpExport *export, SpElement *map);
void sp_export_add_cells(SpExport *export, const SpGrid *grid, SpElement *layer);

void sp_export_number_objects(SpExport *export);
SpElement *sp_export_add_object(SpExport *export, const SpPlacement *placement, SpElement *group);

/* A value as a typed property. */
void sp_export_add_value(SpExport *export, SpElement *owner, const char *name,
                         const SpProperty *property, SpValue value);

/* Of a layer or, for NULL, of the level: its <property> elements, the settings that differ from
 * their defaults and that TMX has no attribute for, and its original element. */
void sp_export_add_settings(SpExport *export, SpElement *owner, const SpLayer *layer);

/* The <property> elements among `nodes`. */
void sp_export_add_custom(SpExport *export, SpElement *owner, const GPtrArray *nodes);

/* The Defs, tilesets and scripts that the level needs, as properties of the map. */
void sp_export_carry_files(SpExport *export, SpElement *map);
