/* Small jobs on text that must not depend on the locale. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SP_NUMBER_TEXT_SIZE 32

/* The shortest text that reads back as `number`, with a point: "3", "0.1". Returns `buffer`. */
char *sp_number_format(double number, char buffer[SP_NUMBER_TEXT_SIZE]);

/* Orders names as people count: "level2" comes before "level10". */
int sp_name_compare_naturally(const char *a, const char *b);

/* Finds the likeliest intended name among those offered, for "did you mean" hints. */
typedef struct {
    const char *wanted;
    const char *best; /* NULL until something close was offered */
    int distance;
} SpSuggestion;

void sp_suggestion_offer(SpSuggestion *suggestion, const char *candidate);

/* For sorting an array of strings by their bytes: each argument points to a string's pointer. */
int sp_compare_texts(const void *a, const void *b);
