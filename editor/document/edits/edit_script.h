/* The edit of a shared script. As in edits.h. */
#pragma once

#include "document/edits.h"

SpEdit *sp_edit_set_script(SpFile *file, const char *text);
