/* Typed values, and the rows that describe them. Built-in properties, variables and the settings of
 * games, levels, layers, animations and tilesets are all such rows, so one parser, one writer and
 * one kind of form serve them all. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "base/handle.h"
#include "model/attributes.h"

/* The comment names the member of SpValue that holds each. */
typedef enum {
    SP_VALUE_INT,       /* integer */
    SP_VALUE_NUMBER,    /* number */
    SP_VALUE_BOOL,      /* flag */
    SP_VALUE_STRING,    /* text, one line */
    SP_VALUE_TEXT,      /* text, any number of lines */
    SP_VALUE_ENUM,      /* choice: an index into the row's choices */
    SP_VALUE_FLAGS,     /* integer: bit n stands for choice n, of at most 63 */
    SP_VALUE_COLOR,     /* color: written #rgb, #rrggbb or #rrggbbaa */
    SP_VALUE_POINT,     /* point: written "x,y" */
    SP_VALUE_POINTS,    /* text: points separated by spaces, already checked */
    SP_VALUE_OBJECT,    /* reference */
    SP_VALUE_TYPE,      /* text: a Def's id */
    SP_VALUE_LEVEL,     /* text: a level's name */
    SP_VALUE_FILE,      /* text: a path from the project's folder */
    SP_VALUE_BOX,       /* box; this and the following are not offered to variables */
    SP_VALUE_NAMES,     /* text: names separated by spaces */
    SP_VALUE_ANIMATION, /* text: the name of one of the Def's animations */
    SP_VALUE_TILE,      /* text: "TILESET NUMBER", such as "moss 3002" */
    SP_VALUE_FONT,      /* text: a font's id */
    SP_VALUE_SIDES,     /* integer, as are the following: see board_values.h */
    SP_VALUE_SHAPES,
    SP_VALUE_HEADINGS,
    SP_VALUE_WATCH,
} SpValueType;

/* No number in a point or a box lies further from zero. */
#define SP_MAX_COORDINATE 1e9

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t SpColor;
#define SP_WHITE 0xffffffffU

typedef struct {
    const char *id;  /* a placement's id as a file gives it, or "" */
    SpHandle handle; /* only in a world */
} SpReference;

/* Texts are borrowed from whatever was parsed, and never NULL. */
typedef union {
    int64_t integer;
    double number;
    bool flag;
    int choice;
    SpColor color;
    SpPoint point;
    SpBox box;
    SpReference reference;
    const char *text;
} SpValue;

typedef enum {
    SP_PROPERTY_VARIABLE = 1 << 0,  /* declared by <var> */
    SP_PROPERTY_RESERVED = 1 << 1,  /* no variable may take its name */
    SP_PROPERTY_READ_ONLY = 1 << 2, /* the engine sets it; files and scripts do not */
    SP_PROPERTY_ADVANCED = 1 << 3,  /* forms fold it away */
    SP_PROPERTY_REQUIRED = 1 << 4,  /* a setting with no default */
    SP_PROPERTY_TURNS = 1 << 5,     /* only turn levels use it */
} SpPropertyFlags;

typedef struct {
    const char *name;
    SpValueType type;
    const char *default_text;
    double minimum, maximum;    /* of numbers; infinite where there is no bound */
    const char *const *choices; /* of enums and flags; ends with NULL */
    const char *group;          /* a heading in forms */
    const char *unit;           /* may be NULL */
    const char *help;
    unsigned flags;     /* SpPropertyFlags */
    unsigned movements; /* bit n: used by SpMovement n; 0 if it does not depend on movement */
    size_t offset;      /* bytes into the table's struct; for a variable, its index */
} SpProperty;

/* Rows whose offsets point into one struct. */
typedef struct {
    const SpProperty *rows;
    guint count;
} SpTable;

const char *sp_value_type_name(SpValueType type);
bool sp_value_type_holds_text(SpValueType type); /* in SpValue.text */
size_t sp_value_size(SpValueType type);          /* bytes that a struct's field takes */

/* Reads forms that people write ("True", "yes", stray spaces) and checks the range. The error has
 * no place yet, and says what is wrong and what would be right. */
bool sp_value_parse(const SpProperty *property, const char *text, SpValue *value, GError **error);
/* The same for a value that a file sets, which a read-only property refuses. */
bool sp_value_parse_setting(const SpProperty *property, const char *text, SpValue *value,
                            GError **error);
SpValue sp_property_default(const SpProperty *property);          /* its `default_text`, parsed */
char *sp_value_format(const SpProperty *property, SpValue value); /* canonical */
bool sp_value_equal(SpValueType type, SpValue a, SpValue b);

/* Zero, false, the first choice, white, or the empty text. */
SpValue sp_value_empty(SpValueType type);

/* Walks a `points` text: reads the point at *cursor and moves on. False at the end. */
bool sp_points_next(const char **cursor, SpPoint *point);
/* Walks a list of names likewise. The name is not terminated: it has `length` bytes. */
bool sp_names_next(const char **cursor, const char **name, size_t *length);

/* Takes a parsed `tile` value apart: the id of its tileset is its first `tileset_length` bytes.
 * False if it is empty. */
bool sp_tile_name_split(const char *text, size_t *tileset_length, guint *number);

/* The field that `property` describes, in `record`. */
SpValue sp_field_get(const SpProperty *property, const void *record);
void sp_field_set(const SpProperty *property, void *record, SpValue value);

const SpProperty *sp_table_find(SpTable table, const char *name);
void sp_table_fill_defaults(SpTable table, void *record);

/* Sets the fields that `attributes` name, and passes over other names. A wrong value leaves its
 * field alone; the rest are still set, and the first such error is returned. */
bool sp_table_apply(SpTable table, const SpAttributes *attributes, void *record, GError **error);
