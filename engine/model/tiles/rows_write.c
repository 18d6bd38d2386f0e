#include "model/tiles/grid_table.h"
#include "model/tiles/rows.h"

#include <string.h>

#define LETTERS 26
#define BATCH 256 /* runs that are found before any is written */

/* Counts a, b, ... z, aa, ab, ... */
static const char *alias_at(guint index)
{
    g_autoptr(GString) alias = g_string_new(NULL);
    for (guint rest = index + 1; rest > 0; rest = (rest - 1) / LETTERS)
        g_string_prepend_c(alias, (char)('a' + (rest - 1) % LETTERS));
    return g_intern_string(alias->str);
}

/* Starting at the tileset's initial makes rows easier to read, and makes it likely that two
 * branches which add different tilesets choose different aliases. */
static const char *choose_alias(const char *tileset, GHashTable *taken)
{
    guint index = g_ascii_isalpha(*tileset) ? (guint)(g_ascii_tolower(*tileset) - 'a') : 0;
    while (!g_hash_table_add(taken, (char *)alias_at(index)))
        index++;
    return alias_at(index);
}

void sp_row_writer_init(SpRowWriter *writer, const SpElement *tiles, const SpSheetNames *sheets)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

    *writer = (SpRowWriter){ 0 };
    for (guint i = 0; tiles != NULL && i < tiles->children->len; i++) {
        const SpElement *use = tiles->children->pdata[i];
        if (sp_element_is(use, "use"))
            g_hash_table_add(taken, (char *)g_intern_string(sp_element_get(use, "as")));
    }
    for (guint sheet = 1; sheet <= sheets->count; sheet++) {
        const char *tileset = sheets->names[sheet];
        const SpElement *use =
            tiles != NULL ? sp_element_find(tiles, "use", "tileset", tileset) : NULL;
        writer->declared[sheet] = use != NULL;
        writer->aliases[sheet] =
            use != NULL ? g_intern_string(sp_element_get(use, "as")) : choose_alias(tileset, taken);
    }
}

/* printf would take most of the time of saving a large level. */
static void append_digits(GString *out, guint number)
{
    if (number >= 10)
        append_digits(out, number / 10);
    g_string_append_c(out, (char)('0' + number % 10));
}

static void append_cell(SpRowWriter *writer, SpCell cell, GString *out)
{
    guint sheet = sp_cell_sheet(cell);

    g_assert(writer->aliases[sheet] != NULL);
    writer->used[sheet] = true;
    for (const char *letter = writer->aliases[sheet]; *letter != '\0'; letter++)
        g_string_append_c(out, *letter);
    append_digits(out, sp_cell_number(cell));
    if (cell & SP_CELL_FLIP_H)
        g_string_append_c(out, 'h');
    if (cell & SP_CELL_FLIP_V)
        g_string_append_c(out, 'v');
    if (cell & SP_CELL_FLIP_D)
        g_string_append_c(out, 'd');
}

static void append_run(SpRowWriter *writer, guint length, SpCell cell, GString *out)
{
    if (length > 1) {
        append_digits(out, length);
        g_string_append_c(out, '*');
    }
    if (cell == 0)
        g_string_append_c(out, '-');
    else
        append_cell(writer, cell, out);
    g_string_append_c(out, ' ');
}

/* Runs of a row. The one at `count` has not ended yet. */
typedef struct {
    int starts[BATCH + SP_CHUNK_SIDE + 1];
    SpCell cells[BATCH + SP_CHUNK_SIDE + 1];
    int count;
} Runs;

/* Whether a run ends cannot be predicted, so this does not branch on it. */
static void find_runs(Runs *runs, const SpCell *cells, int left, int width)
{
    int count = runs->count;
    SpCell previous = runs->cells[count];

    for (int i = 0; i < width; i++) {
        SpCell cell = cells[i];
        runs->starts[count + 1] = left + i;
        runs->cells[count + 1] = cell;
        count += cell != previous ? 1 : 0;
        previous = cell;
    }
    runs->count = count;
}

static inline uint64_t key_of(const Runs *runs, int index)
{
    return (uint64_t)(runs->starts[index + 1] - runs->starts[index]) << 32 | runs->cells[index];
}

static inline SpRunText *slot_for(SpRowWriter *writer, uint64_t key)
{
    return &writer->texts[key * 0x9e3779b97f4a7c15 >> (64 - SP_RUN_TEXT_BITS)];
}

/* Writes runs from `index` on while their text is known, and returns the index after them. */
static int append_known_runs(SpRowWriter *writer, const Runs *runs, int index, GString *out)
{
    gsize length = out->len;
    char *text = g_string_set_size(out, length + sizeof(SpRunText) * (gsize)runs->count)->str;

    for (; index < runs->count; index++) {
        uint64_t key = key_of(runs, index);
        const SpRunText *known = slot_for(writer, key);
        if (known->run != key)
            break;
        memcpy(text + length, known->text, sizeof known->text);
        length += known->size;
    }
    g_string_truncate(out, length);
    return index;
}

static void append_new_run(SpRowWriter *writer, const Runs *runs, int index, GString *out)
{
    uint64_t key = key_of(runs, index);
    SpRunText *slot = slot_for(writer, key);
    gsize start = out->len;

    append_run(writer, (guint)(key >> 32), runs->cells[index], out);
    if (out->len - start <= sizeof slot->text) {
        *slot = (SpRunText){ .run = key, .size = (guchar)(out->len - start) };
        memcpy(slot->text, out->str + start, slot->size);
    }
}

/* Leaves only the run that has not ended. */
static void append_runs(SpRowWriter *writer, Runs *runs, GString *out)
{
    for (int index = 0; index < runs->count; index++) {
        index = append_known_runs(writer, runs, index, out);
        if (index < runs->count)
            append_new_run(writer, runs, index, out);
    }
    runs->starts[0] = runs->starts[runs->count];
    runs->cells[0] = runs->cells[runs->count];
    runs->count = 0;
}

void sp_row_writer_format(SpRowWriter *writer, const SpGrid *grid, int y, GString *out)
{
    const SpCell empty = 0;
    gsize start = out->len;

    if (sp_grid_table_size(grid) == 0)
        return;

    Runs runs = { .cells = { sp_grid_get(grid, 0, y) } };
    for (int x = 0; x < grid->width; x += SP_CHUNK_SIDE) {
        const SpChunk *chunk = grid->chunks[sp_grid_chunk_index(grid, x, y)];
        if (chunk != NULL)
            find_runs(&runs, chunk->cells + sp_chunk_cell_index(x, y), x,
                      MIN(SP_CHUNK_SIDE, grid->width - x));
        else
            find_runs(&runs, &empty, x, 1);
        if (runs.count >= BATCH)
            append_runs(writer, &runs, out);
    }
    /* This ends the last run, unless that is empty and so left out. */
    find_runs(&runs, &empty, grid->width, 1);
    append_runs(writer, &runs, out);
    if (out->len > start)
        g_string_truncate(out, out->len - 1);
}
