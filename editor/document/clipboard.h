/* The clipboard's text: a part of a board as plain grids of symbols. */
#pragma once

#include <gio/gio.h>

#include "editor/document/foreign.h"

/* A bare grid where the cells layer says all. Otherwise each layer's name and then its grid, and
 * last "portals" with a line such as "c6-f1" for each. The caller frees it. */
char *ms_clip_write(const MsClip *clip, MsMode mode);

/* Reads any bytes: that text, a whole level file or some of its rows, or a table as table.h takes
 * it. An error says which line is wrong, and why.
 *
 * A table of only numbers, or with a value that is no symbol, is another tool's. Its cells are left
 * blank in the clip, and `foreign`, which is otherwise empty, gets its values. */
gboolean ms_clip_parse(const char *text, MsMode mode, MsClip *clip, MsForeignValues *foreign,
                       GError **error);
