/* One of Tiled's files, and its attributes. The first fault is kept and later ones are passed
 * over, so a reader takes many values in a row and asks once whether all went well. */
#pragma once

#include "interchange/draft.h"
#include "interchange/first_error.h"

/* What the files of one import share. */
typedef struct {
    SpDraft *draft;
    GError *error;
    bool is_cancelled;  /* then `error` says so, and must not be passed over */
    double done, share; /* of the reading: what is done, and what one map adds */
    GHashTable *images, *files, *tilesets, *templates; /* by path, so that each is read once */
    GHashTable *types;                                 /* of SpTiledType, by name */
    GHashTable *classes;                               /* of SpDraftDef, by name */
} SpTiledImport;

typedef struct {
    SpTiledImport *import;
    const char *path;
    const SpElement *root;
} SpTiledDocument;

/* NULL on a fault, as when its root is not called `root_name`, unless that is NULL. */
const SpTiledDocument *sp_tiled_open(SpTiledImport *import, const char *path,
                                     const char *root_name);

/* The same for the file that an attribute of another document names. */
const SpTiledDocument *sp_tiled_open_named(const SpTiledDocument *document,
                                           const SpElement *element, const char *attribute,
                                           const char *root_name);

/* Reports progress. False after a fault, or if the import was cancelled. */
bool sp_tiled_goes_on(const SpTiledDocument *document);

/* The path that an attribute gives, resolved against the document's own. */
const char *sp_tiled_path(const SpTiledDocument *document, const SpElement *element,
                          const char *attribute);

SpSource sp_tiled_source(const SpTiledDocument *document, const SpElement *element);
bool sp_tiled_has_failed(const SpTiledDocument *document);

/* Both return false. The second takes `error`. */
#define sp_tiled_fail(document, element, ...)                                                      \
    sp_fail_first(&(document)->import->error, sp_tiled_source(document, element), __VA_ARGS__)
bool sp_tiled_fail_with(const SpTiledDocument *document, const SpElement *element, GError *error);

#define sp_tiled_note(document, element, ...)                                                      \
    sp_draft_note((document)->import->draft, sp_tiled_source(document, element), __VA_ARGS__)

/* An attribute without the spaces around it; NULL if it is absent or blank. */
const char *sp_tiled_word(const SpTiledDocument *document, const SpElement *element,
                          const char *name);

/* Whether the attribute is this word, in any case. */
bool sp_tiled_is(const SpTiledDocument *document, const SpElement *element, const char *name,
                 const char *word);

/* Each gives `fallback` if the attribute is absent, blank or wrong. */
double sp_tiled_number(const SpTiledDocument *document, const SpElement *element, const char *name,
                       double fallback);
int64_t sp_tiled_integer(const SpTiledDocument *document, const SpElement *element,
                         const char *name, int64_t fallback, int64_t minimum, int64_t maximum);
bool sp_tiled_flag(const SpTiledDocument *document, const SpElement *element, const char *name,
                   bool fallback);
SpColor sp_tiled_color(const SpTiledDocument *document, const SpElement *element, const char *name,
                       SpColor fallback);

/* A whole number from 1 that must be there. */
int sp_tiled_size(const SpTiledDocument *document, const SpElement *element, const char *name,
                  int maximum);

/* As sp_value_parse, but a colour of eight digits starts with its alpha. */
bool sp_tiled_parse(const SpTiledDocument *document, const SpElement *element,
                    const SpProperty *property, const char *text, SpValue *value);
