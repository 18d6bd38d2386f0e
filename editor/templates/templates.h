/* The games that a new project starts from. They are compiled into the programs. */
#pragma once

#include "base/saving/new_files.h"

typedef struct {
    const char *name; /* "platformer" */
    const char *title;
    const char *description;
} SpTemplate;

const SpTemplate *sp_template_list(guint *count);

/* Whether there is such a template; the error lists those that there are. */
bool sp_template_check_name(const char *name, GError **error);

/* One file of a template, by its path in the project; NULL if there is none. */
GBytes *sp_template_read(const char *name, const char *path);

#define SP_GIT_ATTRIBUTES_PATH ".gitattributes"

/* Adds the .gitattributes that hands a project's files to `setpiece-cli merge`, unless the folder
 * has one. */
void sp_template_add_git_attributes(SpNewFiles *files);

/* Makes a project in `folder`, which must be missing or empty. A failure leaves nothing behind.
 * A game made from "empty" takes its title from the folder. */
bool sp_template_create(const char *name, const char *folder, GError **error);
