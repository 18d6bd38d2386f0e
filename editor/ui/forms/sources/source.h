/* What a form edits: a list of properties, each with a text that can be read, set and unset. A
 * source is bound to its objects for life, and looks them up afresh each time, so it stays safe
 * when they leave the document. It then lists nothing. No GTK. */
#pragma once

#include "document/edits.h"

typedef struct SpFormSource SpFormSource;

typedef struct {
    char *text;      /* the value in force; NULL if several objects disagree */
    char *origin;    /* where it comes from, as a sentence; may be NULL */
    bool own;        /* set here, rather than inherited */
    bool revertible; /* it can be unset */
    bool from_def;   /* inherited from the Def that `origin` names */
} SpFormValue;

void sp_form_value_clear(SpFormValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpFormValue, sp_form_value_clear)

/* What references can name. Borrowed until the document changes. */
typedef struct {
    const SpCatalog *catalog;
    const SpType *type;   /* may be NULL */
    const SpLevel *level; /* may be NULL */
} SpFormScope;

typedef struct {
    /* Adds SpProperty rows, which last as long as the scope's catalog. */
    void (*list)(SpFormSource *source, GPtrArray *properties);
    SpFormValue (*get)(SpFormSource *source, const SpProperty *property);
    /* One undo step called `step`. The text suits the property; NULL unsets. */
    bool (*set)(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error);
    const SpType *(*type)(SpFormSource *source); /* may be NULL */
    void (*clear)(SpFormSource *source);         /* may be NULL */

    /* For values that change by themselves: the catalog that their rows come from, and whether
     * they are changing now. Both may be NULL. */
    const SpCatalog *(*catalog)(SpFormSource *source);
    bool (*is_changing)(SpFormSource *source);
} SpFormSourceClass;

struct SpFormSource {
    const SpFormSourceClass *class;
    SpDocument *document;
    SpFile *file; /* only to be followed while sp_form_source_has_file */
    bool read_only;
    bool typed_only; /* it makes its own steps, which a drag cannot gather */
    bool live;       /* its values are a running world's, and no part of the document */
    guint drag_step; /* the document's step that a drag has open, or 0 */
};

/* `size` is that of a struct that starts with SpFormSource. */
void *sp_form_source_new(const SpFormSourceClass *class, size_t size, SpDocument *document,
                         SpFile *file);
void sp_form_source_free(SpFormSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpFormSource, sp_form_source_free)

/* Whether its file is still in the project, and readable. */
bool sp_form_source_has_file(const SpFormSource *source);
SpFormScope sp_form_source_scope(SpFormSource *source);

GPtrArray *sp_form_source_list(SpFormSource *source);
SpFormValue sp_form_source_get(SpFormSource *source, const SpProperty *property);

/* Takes text as a person typed it. A wrong one changes nothing, and the error says why. */
bool sp_form_source_enter(SpFormSource *source, const SpProperty *property, const char *typed,
                          GError **error);
bool sp_form_source_revert(SpFormSource *source, const SpProperty *property, GError **error);

/* What is entered between these two is one undo step. A drag is cut short by any other step, and
 * by an undo or a save. */
void sp_form_source_begin_drag(SpFormSource *source);
bool sp_form_source_is_dragging(const SpFormSource *source);
void sp_form_source_end_drag(SpFormSource *source, bool keep);

/* For sources: makes the edit a step of its own, or part of the drag. */
void sp_form_source_do(SpFormSource *source, const char *step, SpEdit *edit);

/* For sources: a type's variables and the built-in properties that a file can set; and the value
 * that a type gives one of them. */
void sp_form_list_type(const SpType *type, GPtrArray *properties);
SpFormValue sp_form_value_from_type(const SpType *type, const SpProperty *property);

/* Whether the two take the same values. `b` may be NULL. */
bool sp_form_accept_the_same(const SpProperty *a, const SpProperty *b);
