/* The editor of one value. It shows text and hands text in; what that means is its row's business.
 *
 * Signal "entered" (const char *text, NULL to unset): the user has finished with a value.
 * Signal "discarded": the user pressed Escape. */
#pragma once

#include "ui/forms/sources/source.h"

#include <adwaita.h>

#define SP_TYPE_FIELD (sp_field_get_type())
G_DECLARE_DERIVABLE_TYPE(SpField, sp_field, SP, FORM_FIELD, AdwBin)

struct _SpFieldClass {
    AdwBinClass parent_class;

    void (*display)(SpField *self, const char *text); /* NULL: mixed */
    char *(*typed)(SpField *self);                    /* only where text is typed */
};

/* The editor that suits the property, which must outlive it. */
SpField *sp_field_new(const SpProperty *property);

/* Shows a value (NULL: mixed), unless the user is typing. `source` is borrowed, for pickers. */
void sp_field_show_value(SpField *self, SpFormSource *source, const char *text);

/* Hands in whatever has been typed; and lets the next value shown replace it. */
void sp_field_finish(SpField *self);
void sp_field_discard(SpField *self);

/* Discards, and lets go of the source. */
void sp_field_forget(SpField *self);

/* Keeps the text in the controls from being replaced, until it is discarded. */
void sp_field_note_typing(SpField *self);

/* For subclasses. */
SpField *sp_text_field_new(const SpProperty *property);
SpField *sp_paragraph_field_new(const SpProperty *property);
SpField *sp_switch_field_new(const SpProperty *property);
SpField *sp_choice_field_new(const SpProperty *property);
SpField *sp_chips_field_new(const SpProperty *property);

/* An entry whose text is handed in on Enter, or on leaving it. */
GtkWidget *sp_field_new_entry(SpField *self);

/* The entry with a button beside it, which is named for choosing the property. */
GtkWidget *sp_field_join_chooser(GtkWidget *entry, GtkWidget *button, const SpProperty *property);

SpFormSource *sp_field_source(SpField *self); /* may be NULL */
void sp_field_enter(SpField *self, const char *text);

/* Names `control` for assistive tools. */
void sp_field_describe(GtkWidget *control, const SpProperty *property);

/* Makes leaving `control` hand in what was typed, and Escape discard it. */
void sp_field_watch_typing(SpField *self, GtkWidget *control);
