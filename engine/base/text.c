#include "base/text.h"

#include <math.h>
#include <string.h>

#define LONGEST_SUGGESTION 63

/* printf would take a third of the time of saving many objects. */
static char *format_whole(gint64 number, char buffer[SP_NUMBER_TEXT_SIZE])
{
    char *end = buffer + (number < 0 ? 2 : 1);

    for (gint64 rest = number / 10; rest != 0; rest /= 10)
        end++;
    buffer[0] = '-';
    *end = '\0';
    do {
        *--end = (char)('0' + ABS(number % 10));
        number /= 10;
    } while (number != 0);
    return buffer;
}

char *sp_number_format(double number, char buffer[SP_NUMBER_TEXT_SIZE])
{
    static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

    if (fabs(number) <= 0x1p53 && number == trunc(number))
        return format_whole((gint64)number, buffer);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(buffer, SP_NUMBER_TEXT_SIZE, formats[i], number);
        if (g_ascii_strtod(buffer, NULL) == number)
            break;
    }
    return buffer;
}

/* Compares the runs of digits at both cursors by value, however long, and moves past them. */
static int compare_digits(const char **a, const char **b)
{
    const char *left = *a + strspn(*a, "0");
    const char *right = *b + strspn(*b, "0");
    size_t left_length = strspn(left, "0123456789");
    size_t right_length = strspn(right, "0123456789");

    *a = left + left_length;
    *b = right + right_length;
    if (left_length != right_length)
        return left_length < right_length ? -1 : 1;
    return memcmp(left, right, left_length);
}

int sp_name_compare_naturally(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;

    while (*left != '\0' || *right != '\0') {
        int order = 0;
        if (g_ascii_isdigit(*left) && g_ascii_isdigit(*right))
            order = compare_digits(&left, &right);
        else
            order = (guchar)g_ascii_tolower(*left++) - (guchar)g_ascii_tolower(*right++);
        if (order != 0)
            return order;
    }
    return strcmp(a, b);
}

/* Counts insertions, deletions, replacements and swaps of neighbours, ignoring case. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1] = { 0 };

    for (int i = 0; i <= a_length; i++)
        cost[i][0] = i;
    for (int j = 0; j <= b_length; j++)
        cost[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        for (int j = 1; j <= b_length; j++) {
            bool same = g_ascii_tolower(a[i - 1]) == g_ascii_tolower(b[j - 1]);
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (same ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void sp_suggestion_offer(SpSuggestion *suggestion, const char *candidate)
{
    size_t wanted_length = strlen(suggestion->wanted);
    size_t length = strlen(candidate);
    if (wanted_length > LONGEST_SUGGESTION || length > LONGEST_SUGGESTION)
        return;

    int distance = edit_distance(suggestion->wanted, (int)wanted_length, candidate, (int)length);
    int tolerance = MAX(1, (int)MAX(wanted_length, length) / 3);
    if (distance <= tolerance && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

int sp_compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
