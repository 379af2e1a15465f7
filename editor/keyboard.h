/* Shortcuts and symbols under keyboard layouts without Latin letters, such as Russian or Greek. */
#pragma once

#include <gtk/gtk.h>

/* What a key press would type in the user's Latin layout, or in the US one if they have none. 0
 * where the layout in use has Latin letters itself, as AZERTY has, and where both type the same. */
guint ms_latin_key(GdkEvent *press);

/* From now on, the shortcuts of every window and of all widgets in it answer to ms_latin_key. */
void ms_extend_shortcuts_to_all_layouts(void);
