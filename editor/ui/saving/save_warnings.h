/* Shows what was found on mending a save that was cut off, as few start the editor in a terminal.
 */
#pragma once

void sp_save_warnings_show_in_dialogs(void);
