/* The clipboard's text: a part of a board as plain grids of symbols. */
#pragma once

#include <gio/gio.h>

#include "editor/document/foreign.h"

/* A bare grid where the cells layer says all. Otherwise each layer's name and then its grid;
 * "portals" with a line such as "c6-f1" for each; "legend" with lines such as "a vase hp=1"; and
 * "big" with lines such as "c3 pie 2x2". The clip is of `level`, and the caller frees the text. */
char *ms_clip_write(const MsClip *clip, const MsLevel *level);

/* Reads any bytes into a clip for `level`: that text, a whole level file or some of its rows, or a
 * table as table.h takes it. An error says which line is wrong, and why.
 *
 * Things are found by name in the level's kit. A text without a legend has the level's own.
 *
 * A table of only numbers, or with a value that is no symbol, is another tool's. Its cells are left
 * blank in the clip, and `foreign`, which is otherwise empty, gets its values. */
gboolean ms_clip_parse(const char *text, const MsLevel *level, MsClip *clip,
                       MsForeignValues *foreign, GError **error);
