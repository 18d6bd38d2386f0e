/* One variable's default, range and help, for a form. An inherited one has only its default. */
#pragma once

#include "document/defs/def_variables.h"
#include "ui/forms/sources/source.h"

SpFormSource *sp_variable_source_new(SpVariableOwner owner, const char *name);
