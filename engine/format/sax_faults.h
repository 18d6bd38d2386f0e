/* What libxml2's reports mean to someone who writes a file. Only sax.c needs this. */
#pragma once

#include <libxml/xmlerror.h>

/* The cause to tell the user, or NULL if the file can be read all the same. */
char *sp_sax_fault_cause(const xmlError *report);
