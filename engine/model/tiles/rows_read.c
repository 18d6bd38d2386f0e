#include "base/room.h"
#include "base/words.h"
#include "model/tiles/grid_table.h"
#include "model/tiles/rows.h"

#include <string.h>

#define SPACES " \t\r\n"
#define LONGEST_QUOTE 40
#define TOO_MANY 100000000U
#define BLOCKS_PER_LOOK 1024 /* at the memory that is left */
#define WORD_TABLE_BITS 11

typedef struct {
    char *name;
    size_t length;
    guint sheet;
} Alias;

/* A level repeats a few words millions of times, so each short one is parsed once, and then found
 * by its letters. Only words that write at most one cell are kept. */
typedef struct {
    uint64_t letters; /* with the space after them; 0 in a free slot */
    SpCell cell;
    guint count;
} Word;

struct SpRowReader {
    SpGrid *grid;
    SpSheetNames *sheets;
    GArray *aliases; /* of Alias */
    bool *seen;      /* by row */
    size_t blocks;
    Word words[1 << WORD_TABLE_BITS];
};

static void clear_alias(void *alias)
{
    g_free(((Alias *)alias)->name);
}

SpRowReader *sp_row_reader_new(SpGrid *grid, SpSheetNames *sheets)
{
    SpRowReader *reader = g_new0(SpRowReader, 1);

    reader->grid = grid;
    reader->sheets = sheets;
    reader->aliases = g_array_new(FALSE, FALSE, sizeof(Alias));
    reader->seen = g_new0(bool, grid->height);
    g_array_set_clear_func(reader->aliases, clear_alias);
    return reader;
}

void sp_row_reader_free(SpRowReader *reader)
{
    g_array_unref(reader->aliases);
    g_free(reader->seen);
    g_free(reader);
}

static size_t alias_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalpha(text[length]) || text[length] == '_')
        length++;
    return length;
}

/* 0 if there is no such alias. */
static guint find_sheet(const SpRowReader *reader, const char *name, size_t length)
{
    for (guint i = 0; i < reader->aliases->len; i++) {
        const Alias *alias = &g_array_index(reader->aliases, Alias, i);
        if (alias->length == length && alias->name[0] == name[0] &&
            (length == 1 || memcmp(alias->name, name, length) == 0))
            return alias->sheet;
    }
    return 0;
}

bool sp_row_reader_use(SpRowReader *reader, const SpElement *use, GError **error)
{
    const char *tileset = sp_element_get(use, "tileset");
    const char *name = sp_element_get(use, "as");

    if (tileset == NULL || *tileset == '\0' || name == NULL)
        return sp_fail(
            error, SP_ERROR_INPUT, SP_NOWHERE,
            "<use> needs a tileset and an alias, as in <use tileset=\"moss\" as=\"a\"/>");
    size_t length = alias_length(name);
    if (length == 0 || name[length] != '\0')
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "the alias \"%s\" may hold only the letters a to z, A to Z and _", name);
    guint sheet = sp_sheet_names_add(reader->sheets, tileset);
    if (sheet == 0)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "\"%s\" is one tileset too many; at most %d can be used", tileset,
                       SP_MAX_SHEETS);

    guint earlier = find_sheet(reader, name, length);
    if (earlier != 0 && earlier != sheet)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "the alias \"%s\" already stands for \"%s\"; choose another for \"%s\"",
                       name, reader->sheets->names[earlier], tileset);
    Alias alias = { g_strdup(name), length, sheet };
    g_array_append_val(reader->aliases, alias);
    return true;
}

bool sp_row_parse_y(const char *text, int *y, GError **error)
{
    if (text == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "<row> needs its number, as in <row y=\"0\">");

    g_autofree char *digits = g_strstrip(g_strdup(text));
    gint64 number = 0;
    if (!g_ascii_string_to_signed(digits, 10, 0, G_MAXINT, &number, NULL))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a row's y must be a whole number from 0 up, not \"%s\"", text);
    *y = (int)number;
    return true;
}

/* Moves past the digits. The result stops growing at TOO_MANY, so it cannot overflow. */
static guint read_digits(const char **cursor)
{
    guint number = 0;
    for (; g_ascii_isdigit(**cursor); (*cursor)++)
        number = MIN(number * 10 + (guint)(**cursor - '0'), TOO_MANY);
    return number;
}

static uint32_t read_flips(const char **cursor)
{
    for (uint32_t flips = 0;; (*cursor)++) {
        if (**cursor == 'h')
            flips |= SP_CELL_FLIP_H;
        else if (**cursor == 'v')
            flips |= SP_CELL_FLIP_V;
        else if (**cursor == 'd')
            flips |= SP_CELL_FLIP_D;
        else
            return flips;
    }
}

/* Reads "-", "a3002h" or "14*a1", and moves past it. Returns what is wrong with it, still to
 * be translated, or NULL. */
static const char *read_run(const SpRowReader *reader, const char **cursor, guint *count,
                            SpCell *cell)
{
    const char *malformed =
        N_("is not a cell; write - for none, a12 for a tile, a12h to flip it, or 5*a12 for a run");

    *count = 1;
    *cell = 0;
    if (g_ascii_isdigit(**cursor)) {
        *count = read_digits(cursor);
        if (*count == 0 || *(*cursor)++ != '*')
            return malformed;
    }
    if (**cursor == '-') {
        (*cursor)++;
    } else {
        const char *alias = *cursor;
        size_t length = alias_length(alias);
        *cursor += length;
        if (length == 0 || !g_ascii_isdigit(**cursor))
            return malformed;
        guint sheet = find_sheet(reader, alias, length);
        guint number = read_digits(cursor);
        if (sheet == 0)
            return N_("has an alias that no <use> declares; add <use tileset=\"...\" as=\"...\"/>");
        if (number > SP_MAX_TILE_NUMBER)
            return N_("has too high a tile number; the highest is 2097151");
        *cell = sp_cell_make(sheet, number, read_flips(cursor));
    }
    return **cursor == '\0' || g_ascii_isspace(**cursor) ? NULL : malformed;
}

static bool fail_at_word(const char *word, int y, const char *cause, GError **error)
{
    g_autofree char *quote =
        g_utf8_make_valid(word, (gssize)MIN(strcspn(word, SPACES), LONGEST_QUOTE));
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "\"%s\" in row %d %s", quote, y, _(cause));
}

size_t sp_row_reader_blocks(const SpRowReader *reader)
{
    return reader->blocks;
}

/* Where the reading of a row stands. */
typedef struct {
    const char *text, *end;
    int64_t x;
    int y;
    SpCell *strip;     /* the row's cells in the chunk that was last written to */
    int64_t strip_end; /* the column after them; 0 if there are none yet */
} Cursor;

/* Moves the strip to the cursor's column, which is inside the grid. */
static bool open_strip(SpRowReader *reader, Cursor *cursor, GError **error)
{
    SpGrid *grid = reader->grid;
    int left = (int)cursor->x & ~(SP_CHUNK_SIDE - 1);

    if (grid->chunks[sp_grid_chunk_index(grid, left, cursor->y)] == NULL &&
        reader->blocks++ % BLOCKS_PER_LOOK == 0 &&
        !sp_require_room(0, _("these tiles"), SP_NOWHERE, error))
        return false;
    cursor->strip = sp_grid_own_cells(grid, left, cursor->y);
    cursor->strip_end = MIN(left + SP_CHUNK_SIDE, grid->width);
    return true;
}

static bool add_run(SpRowReader *reader, Cursor *cursor, guint count, SpCell cell, GError **error)
{
    int64_t end = cursor->x + count;

    if (cell != 0 && end > reader->grid->width)
        return sp_fail(
            error, SP_ERROR_INPUT, SP_NOWHERE,
            "row %d has more cells than the width of %d; raise the width or shorten the row",
            cursor->y, reader->grid->width);
    while (cell != 0 && cursor->x < end) {
        if (cursor->x >= cursor->strip_end && !open_strip(reader, cursor, error))
            return false;
        for (int64_t stop = MIN(end, cursor->strip_end); cursor->x < stop; cursor->x++)
            cursor->strip[cursor->x & (SP_CHUNK_SIDE - 1)] = cell;
    }
    cursor->x = end;
    return true;
}

/* The bytes up to and including the next space, and how many they are. Without a space among the
 * next eight, gives what no slot holds. */
static inline uint64_t read_letters(const char *text, const char *end, int *length)
{
    const uint64_t ones = 0x0101010101010101;
    uint64_t bytes = 0;

    if (end - text < (ptrdiff_t)sizeof bytes)
        return UINT64_MAX;
    memcpy(&bytes, text, sizeof bytes);
    bytes = GUINT64_FROM_LE(bytes);

    /* Spaces become zeros, and the lowest bit of `marks` is the top bit of the first zero. */
    uint64_t others = bytes ^ (ones * ' ');
    uint64_t marks = (others - ones) & ~others & (ones << 7);
    if (marks == 0)
        return UINT64_MAX;
    *length = __builtin_ctzll(marks) / 8 + 1;
    return bytes & (marks ^ (marks - 1));
}

static inline Word *slot_for(SpRowReader *reader, uint64_t letters)
{
    return &reader->words[letters * 0x9e3779b97f4a7c15 >> (64 - WORD_TABLE_BITS)];
}

/* Reads words while they are known and lie in the strip. Nearly all do. */
static void read_known_words(SpRowReader *reader, Cursor *cursor)
{
    const char *text = cursor->text;
    int64_t x = cursor->x;

    while (x < cursor->strip_end) {
        int length = 0;
        uint64_t letters = read_letters(text, cursor->end, &length);
        const Word *word = slot_for(reader, letters);
        if (word->letters != letters)
            break;
        cursor->strip[x & (SP_CHUNK_SIDE - 1)] = word->cell;
        x += word->count;
        text += length;
    }
    cursor->text = text;
    cursor->x = x;
}

/* Reads any word, and the space after it. */
static bool read_word(SpRowReader *reader, Cursor *cursor, GError **error)
{
    const char *start = cursor->text;
    int length = 0;
    Word word = { read_letters(start, cursor->end, &length) };
    Word *slot = slot_for(reader, word.letters);

    if (slot->letters == word.letters) {
        cursor->text += length;
        return add_run(reader, cursor, slot->count, slot->cell, error);
    }

    const char *fault = read_run(reader, &cursor->text, &word.count, &word.cell);
    if (fault != NULL)
        return fail_at_word(start, cursor->y, fault, error);
    cursor->text += *cursor->text == ' ' ? 1 : 0;
    /* The letters go on past a word that ends with a tab or a line. */
    if (cursor->text == start + length && (word.count == 1 || word.cell == 0))
        *slot = word;
    return add_run(reader, cursor, word.count, word.cell, error);
}

bool sp_row_reader_row(SpRowReader *reader, int y, const char *cells, GError **error)
{
    if (y >= reader->grid->height)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "row %d lies below the last row, %d; raise the height or remove the row", y,
                       reader->grid->height - 1);
    if (reader->seen[y])
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "row %d is given twice; keep one of them",
                       y);

    Cursor cursor = { .text = cells, .end = cells + strlen(cells), .y = y };
    while (cursor.text < cursor.end) {
        if (g_ascii_isspace(*cursor.text))
            cursor.text++;
        else if (read_word(reader, &cursor, error))
            read_known_words(reader, &cursor);
        else
            return false;
    }
    reader->seen[y] = true;
    return true;
}

bool sp_rows_read(const SpElement *tiles, const char *path, SpGrid *grid, SpSheetNames *sheets,
                  GError **error)
{
    g_autoptr(SpRowReader) reader = sp_row_reader_new(grid, sheets);

    for (guint i = 0; i < tiles->children->len; i++) {
        const SpElement *use = tiles->children->pdata[i];
        if (sp_element_is(use, "use") && !sp_row_reader_use(reader, use, error))
            return sp_error_locate(error, (SpSource){ path, use->line });
    }
    for (guint i = 0; i < tiles->children->len; i++) {
        const SpElement *row = tiles->children->pdata[i];
        if (!sp_element_is(row, "row"))
            continue;
        g_autofree char *cells = sp_element_text(row);
        int y = 0;
        if (!sp_row_parse_y(sp_element_get(row, "y"), &y, error) ||
            !sp_row_reader_row(reader, y, cells, error))
            return sp_error_locate(error, (SpSource){ path, row->line });
    }
    return true;
}
