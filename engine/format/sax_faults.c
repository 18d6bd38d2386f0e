#include "format/sax_faults.h"

#include "base/words.h"

#include <stdbool.h>
#include <string.h>

/* A prefix that nothing declares is no obstacle: it stays in the name. */
static bool is_harmless(const xmlError *report)
{
    bool loses_text = report->code == XML_WAR_UNDECLARED_ENTITY;
    bool is_about_prefix =
        report->domain == XML_FROM_NAMESPACE && report->code != XML_NS_ERR_ATTRIBUTE_REDEFINED;

    return !loses_text && (report->level < XML_ERR_ERROR || is_about_prefix);
}

char *sp_sax_fault_cause(const xmlError *report)
{
    if (is_harmless(report))
        return NULL;

    g_autofree char *message =
        g_utf8_make_valid(report->message != NULL ? report->message : "", -1);

    if (report->code == XML_ERR_INVALID_ENCODING || strstr(message, "not proper UTF-8") != NULL)
        return g_strdup(
            _("this is not UTF-8; save the file as UTF-8, or name its encoding in the first line"));
    if (report->code == XML_ERR_DOCUMENT_EMPTY)
        return g_strdup(_("this is not XML, which starts with \"<\""));
    if (report->code == XML_ERR_TAG_NOT_FINISHED && report->str1 != NULL)
        return g_strdup_printf(_("the file ends before the <%s> of line %d is closed"),
                               report->str1, report->int1);
    if (g_str_has_prefix(message, "xmlParseEntityRef: no name") ||
        report->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
        return g_strdup(_("a bare \"&\" is not XML; write &amp;"));
    if (g_str_has_prefix(message, "StartTag: invalid element name"))
        return g_strdup(
            _("a bare \"<\" is not XML; write &lt;, or put code inside <![CDATA[ ... ]]>"));
    return g_strdup_printf(_("this is not well-formed XML: %s"),
                           g_strstrip(g_strdelimit(message, "\r\n", ' ')));
}
