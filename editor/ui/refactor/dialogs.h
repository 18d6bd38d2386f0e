/* The questions before a change that reaches across the project. Each shows what will change, and
 * makes it as one step. A dialog is modal to the window of `parent`, which may be any widget, and
 * copies what it is given. */
#pragma once

#include "document/defs/def_variables.h"

#include <gtk/gtk.h>

void sp_refactor_dialog_rename_def(GtkWidget *parent, SpDocument *document, const SpType *type);
void sp_refactor_dialog_delete_def(GtkWidget *parent, SpDocument *document, const SpType *type);

/* To another folder or scope; this also takes a nested Def out of its parent. */
void sp_refactor_dialog_move_def(GtkWidget *parent, SpDocument *document, const SpType *type);
void sp_refactor_dialog_nest_def(GtkWidget *parent, SpDocument *document, const SpType *type);

void sp_refactor_dialog_rename_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable);
void sp_refactor_dialog_remove_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable);

/* `new_type` is the one first offered. */
void sp_refactor_dialog_retype_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable, SpValueType new_type);
void sp_refactor_dialog_rename_choice(GtkWidget *parent, SpVariableOwner owner,
                                      const char *variable, const char *choice);
void sp_refactor_dialog_remove_choice(GtkWidget *parent, SpVariableOwner owner,
                                      const char *variable, const char *choice);

void sp_refactor_dialog_rename_animation(GtkWidget *parent, SpDocument *document,
                                         const SpType *type, const char *animation);
void sp_refactor_dialog_rename_category(GtkWidget *parent, SpDocument *document,
                                        const char *category);
void sp_refactor_dialog_rename_action(GtkWidget *parent, SpDocument *document, const char *action);
