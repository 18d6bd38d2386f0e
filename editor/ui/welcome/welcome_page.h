/* What a window shows without a project: templates to start from, and ways to open one. */
#pragma once

#include "ui/preferences/recall.h"

#include <adwaita.h>

#define SP_TYPE_WELCOME_PAGE (sp_welcome_page_get_type())
G_DECLARE_FINAL_TYPE(SpWelcomePage, sp_welcome_page, SP, WELCOME_PAGE, AdwBin)

/* `recall` must outlast the page. */
void sp_welcome_page_show_recent(SpWelcomePage *page, SpRecall *recall);
