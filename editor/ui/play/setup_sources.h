/* The values of an SpPlaySetup, as sources for forms. */
#pragma once

#include "playtest/setup.h"
#include "ui/forms/sources/source.h"

/* `setup` must outlive the source, which calls `changed` after each write to it. */
typedef struct {
    SpPlaySetup *setup;
    void (*changed)(void *data);
    void *data;
} SpSetupOwner;

SpFormSource *sp_setup_variables_source_new(SpDocument *document, SpSetupOwner owner);
SpFormSource *sp_setup_entrance_source_new(SpDocument *document, SpFile *level, SpSetupOwner owner);
