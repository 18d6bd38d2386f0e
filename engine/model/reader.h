/* What turning one document into parsed data needs: where to report, and where to keep results.
 * Reading never stops at a fault, so that one pass finds them all. */
#pragma once

#include "model/element.h"
#include "model/problem.h"
#include "model/values/value.h"

typedef struct {
    const char *path;
    SpProblems *problems; /* may be NULL */
    GPtrArray *memory;    /* from sp_memory_new */
} SpReader;

/* Blocks that are freed together, with g_ptr_array_unref. */
GPtrArray *sp_memory_new(void);

/* Both last as long as the reader's memory. The first is zeroed; the second takes `block`. */
void *sp_reader_allocate(const SpReader *reader, size_t count, size_t size);
void *sp_reader_keep(const SpReader *reader, void *block);

SpSource sp_reader_source(const SpReader *reader, const SpElement *element);

#define sp_reader_error(reader, element, ...)                                                      \
    sp_problems_add((reader)->problems, SP_SEVERITY_ERROR, sp_reader_source(reader, element),      \
                    __VA_ARGS__)
#define sp_reader_warn(reader, element, ...)                                                       \
    sp_problems_add((reader)->problems, SP_SEVERITY_WARNING, sp_reader_source(reader, element),    \
                    __VA_ARGS__)

/* Reports a thing that a document declares a second time, with the line of the first. */
void sp_reader_doubled(const SpReader *reader, const SpElement *element, const char *name,
                       const SpElement *first);

/* Parses a value that `element` gives, or reports why not. */
bool sp_reader_value(const SpReader *reader, const SpElement *element, const SpProperty *property,
                     const char *text, SpValue *value);

/* Lays the element's attributes over `record`, and reports each that is wrong, missing or
 * misspelt. False if a required one is wrong or missing. */
bool sp_reader_apply(const SpReader *reader, const SpElement *element, SpTable table, void *record);

/* The same, over the table's defaults. */
bool sp_reader_settings(const SpReader *reader, const SpElement *element, SpTable table,
                        void *record);

/* Walks the children called `name`; `*cursor` starts at 0. NULL at the end. */
const SpElement *sp_children_next(const SpElement *parent, const char *name, guint *cursor);
guint sp_children_count(const SpElement *parent, const char *name);

#define SP_FOR_CHILDREN(child, parent, name)                                                       \
    for (guint child##_cursor = 0, child##_once = 1; child##_once; child##_once = 0)               \
        for (const SpElement *child; /* NOLINT(bugprone-macro-parentheses) */                      \
             ((child) = sp_children_next(parent, name, &child##_cursor)) != NULL;)
