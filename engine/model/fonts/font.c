#include "model/fonts/font.h"

#include "base/words.h"
#include "model/reader.h"
#include "model/values/table_rows.h"

#include <math.h>

#define FARTHEST 1000000000 /* pixels: beyond any image, and within an int */

/* A <glyph>. */
typedef struct {
    const char *character;
    SpBox source;
    SpPoint offset;
    int64_t width;
} Described;

#define SP_RECORD Described
static const SpProperty glyph_rows[] = {
    SP_ROW(character, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Glyph"),
           .help = N_("The one character that it shows.")),
    SP_ROW(source, BOX, "0 0 0 0", .unit = N_("pixels"), .group = N_("Glyph"),
           .help = N_("Its part of the sheet. If unset, its cell.")),
    SP_ROW(offset, POINT, "0,0", .unit = N_("pixels"), .group = N_("Glyph"),
           .help = N_("Shifts it when it is drawn.")),
    SP_ROW(
        width, INT, "0", SP_RANGE(0, SP_LARGEST_GLYPH), .unit = N_("pixels"), .group = N_("Glyph"),
        .help = N_("The room that it takes in a line. If unset, that of its part of the sheet.")),
};
#undef SP_RECORD

SpTable sp_font_glyph_table(void)
{
    return SP_TABLE_OF(glyph_rows);
}

/* Code page 437 draws signs where ASCII has control characters. */
static const char cp437_start[] = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
static const char cp437_end[] = "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

static char *list_characters(const SpFont *font)
{
    if (font->characters[0] != '\0')
        return g_utf8_make_valid(font->characters, -1);
    /* A font that gives neither a list nor an order, but rectangles, has no grid. */
    if (sp_children_count(font->root, "glyph") > 0 && sp_element_get(font->root, "order") == NULL &&
        sp_element_get(font->root, "glyph_width") == NULL)
        return g_strdup("");

    bool is_latin1 = font->order == SP_FONT_ORDER_LATIN1;
    bool is_cp437 = font->order == SP_FONT_ORDER_CP437;
    GString *list = g_string_new(is_cp437 ? cp437_start : "");
    for (gunichar code = is_latin1 ? 0 : ' '; code <= (is_latin1 ? 0xff : '~'); code++)
        g_string_append_unichar(list, g_unichar_iscntrl(code) ? ' ' : code);
    g_string_append(list, is_cp437 ? cp437_end : "");
    return g_string_free(list, FALSE);
}

/* Of int: those that come before any fault. */
static GArray *read_sizes(const SpReader *reader, const SpFont *font, const char *setting,
                          const char *text)
{
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) words = g_strsplit_set(text, " ,\t\r\n", -1);

    for (char **word = words; *word != NULL; word++) {
        guint64 size = 0;
        if (**word == '\0')
            continue;
        if (!g_ascii_string_to_unsigned(*word, 10, 0, SP_LARGEST_GLYPH, &size, NULL)) {
            sp_reader_error(reader, font->root,
                            "%s holds \"%s\"; write a whole number from 0 to %d for each character",
                            setting, *word, SP_LARGEST_GLYPH);
            break;
        }
        g_array_append_vals(sizes, &(int){ (int)size }, 1);
    }
    return sizes;
}

static void check_count(const SpReader *reader, const SpFont *font, const char *setting,
                        const GArray *sizes)
{
    if (sizes->len > 0 && sizes->len != font->cells->len)
        sp_reader_warn(reader, font->root,
                       "%s has %u numbers for %u characters; give one for each, spaces included",
                       setting, sizes->len, font->cells->len);
}

static SpFontGlyph *own_glyph(const SpFont *font, gunichar character)
{
    return g_hash_table_lookup(font->glyphs, GUINT_TO_POINTER(character));
}

static SpFontGlyph *add_glyph(SpFont *font, const SpReader *reader, gunichar character)
{
    SpFontGlyph *glyph = sp_reader_allocate(reader, 1, sizeof *glyph);

    g_hash_table_insert(font->glyphs, GUINT_TO_POINTER(character), glyph);
    return glyph;
}

static SpRectangle cell_at(const SpFont *font, int64_t column, int64_t row)
{
    int64_t left = font->margin + column * (font->glyph_width + font->spacing);
    int64_t top = font->margin + row * (font->glyph_height + font->spacing);

    return (SpRectangle){ (int)left, (int)MIN(top, FARTHEST), (int)font->glyph_width,
                          (int)font->glyph_height };
}

/* Of a character that is listed twice, the first cell counts. */
static void read_grid(SpFont *font, const SpReader *reader)
{
    g_autoptr(GArray) widths = read_sizes(reader, font, "widths", font->widths);
    g_autoptr(GArray) insets = read_sizes(reader, font, "insets", font->insets);
    int64_t column = 0;
    int64_t row = 0;

    for (const char *at = font->characters; *at != '\0'; at = g_utf8_next_char(at)) {
        if (*at == '\r')
            continue;
        if (*at == '\n' || column == font->columns) {
            column = 0;
            row++;
        }
        if (*at == '\n')
            continue;

        guint index = font->cells->len;
        SpRectangle cell = cell_at(font, column++, row);
        g_array_append_val(font->cells, cell);
        if (own_glyph(font, g_utf8_get_char(at)) != NULL)
            continue;
        *add_glyph(font, reader, g_utf8_get_char(at)) = (SpFontGlyph){
            .source = cell,
            .offset.x = index < insets->len ? -g_array_index(insets, int, index) : 0,
            .width = index < widths->len ? g_array_index(widths, int, index) : cell.width,
        };
        font->largest_area = font->glyph_width * font->glyph_height;
    }
    check_count(reader, font, "widths", widths);
    check_count(reader, font, "insets", insets);
}

static bool check_glyph(const SpFont *font, const SpReader *reader, const SpElement *element,
                        const Described *given)
{
    gunichar character = g_utf8_get_char(given->character);

    if (g_utf8_strlen(given->character, -1) != 1)
        sp_reader_error(reader, element,
                        "character=\"%s\" is more than one character; give each its own <glyph>",
                        given->character);
    else if (MAX(given->source.width, given->source.height) > SP_LARGEST_GLYPH ||
             MAX(fabs(given->offset.x), fabs(given->offset.y)) > SP_LARGEST_GLYPH)
        sp_reader_error(reader, element, "a glyph's size and offset are at most %d pixels",
                        SP_LARGEST_GLYPH);
    else if (sp_element_get(element, "source") == NULL && own_glyph(font, character) == NULL &&
             !g_unichar_isspace(character))
        sp_reader_error(reader, element,
                        "\"%s\" has no cell; add it to the font's characters, or write "
                        "source=\"left top width height\"",
                        given->character);
    else
        return true;
    return false;
}

static void apply_glyph(SpFont *font, const SpReader *reader, const SpElement *element,
                        const Described *given)
{
    gunichar character = g_utf8_get_char(given->character);
    SpFontGlyph *glyph = own_glyph(font, character);
    SpBox box = given->source;

    if (glyph == NULL)
        glyph = add_glyph(font, reader, character);
    if (sp_element_get(element, "source") != NULL)
        *glyph = (SpFontGlyph){
            .source = { (int)box.left, (int)box.top, (int)box.width, (int)box.height },
            .width = (int)box.width,
        };
    if (sp_element_get(element, "width") != NULL)
        glyph->width = (int)given->width;
    glyph->offset.x += floor(given->offset.x);
    glyph->offset.y += floor(given->offset.y);
    font->largest_area =
        MAX(font->largest_area, (int64_t)glyph->source.width * glyph->source.height);
}

/* Returns the height of the tallest. */
static int read_glyphs(SpFont *font, const SpReader *reader)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int tallest = 0;

    SP_FOR_CHILDREN (element, font->root, "glyph") {
        Described given;
        if (!sp_reader_settings(reader, element, sp_font_glyph_table(), &given) ||
            !check_glyph(font, reader, element, &given))
            continue;

        const SpElement *first = g_hash_table_lookup(seen, given.character);
        if (first != NULL) {
            sp_reader_doubled(reader, element, given.character, first);
            continue;
        }
        g_hash_table_insert(seen, (char *)given.character, (SpElement *)element);
        apply_glyph(font, reader, element, &given);
        tallest = MAX(tallest, (int)given.source.height);
    }
    return tallest;
}

/* A space draws nothing, since it also stands for cells that are passed over. */
static void settle_space(SpFont *font, const SpReader *reader)
{
    const SpFontGlyph *listed = own_glyph(font, ' ');
    bool is_fixed = font->cells->len > 0 && font->widths[0] == '\0';

    if (font->space_width == 0 && listed != NULL)
        font->space_width = listed->width;
    if (font->space_width == 0)
        font->space_width = is_fixed ? font->glyph_width : MAX(font->line_height / 3, 1);
    add_glyph(font, reader, ' ')->width = (int)font->space_width;
}

SpFont *sp_font_new(const char *id, const char *path, const SpElement *root, SpProblems *problems)
{
    SpFont *font = g_new0(SpFont, 1);
    SpReader reader = { path, problems, sp_memory_new() };

    font->id = g_intern_string(id);
    font->path = sp_reader_keep(&reader, g_strdup(path));
    font->root = sp_element_ref(root);
    font->cells = g_array_new(FALSE, FALSE, sizeof(SpRectangle));
    font->glyphs = g_hash_table_new(NULL, NULL);
    font->memory = reader.memory;

    sp_reader_settings(&reader, root, sp_font_table(), font);
    font->characters = sp_reader_keep(&reader, list_characters(font));
    read_grid(font, &reader);
    int tallest = read_glyphs(font, &reader);
    if (font->cells->len == 0 && tallest > 0)
        font->glyph_height = tallest;
    if (font->line_height == 0)
        font->line_height = font->glyph_height;
    settle_space(font, &reader);
    return font;
}

void sp_font_free(SpFont *font)
{
    if (font == NULL)
        return;
    g_hash_table_unref(font->glyphs);
    g_array_unref(font->cells);
    g_ptr_array_unref(font->memory);
    sp_element_unref((SpElement *)font->root);
    g_free(font);
}

const SpFontGlyph *sp_font_find_glyph(const SpFont *font, gunichar character)
{
    const SpFontGlyph *glyph = own_glyph(font, g_unichar_isspace(character) ? ' ' : character);

    if (glyph != NULL || !font->ignore_case)
        return glyph;
    return own_glyph(font, g_unichar_isupper(character) ? g_unichar_tolower(character)
                                                        : g_unichar_toupper(character));
}
