/* Which SDL is in use, for those who may not include it. */
#pragma once

/* A line for each of SDL's libraries. */
char *sp_media_versions(void);
