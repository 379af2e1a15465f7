/* Levels as their canonical text. */
#include "editor/document/canonical.h"

#include <stdlib.h>

#include "format/writer.h"

bool ms_levels_equal(const MsLevel *a, const MsLevel *b)
{
    if (!a || !b)
        return a == b;
    g_autofree char *a_text = ms_level_write(a);
    g_autofree char *b_text = ms_level_write(b);
    return g_str_equal(a_text, b_text);
}

MsLevelFile *ms_level_file_holding(const MsLevel *level)
{
    char *text = ms_level_write(level);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    return ms_level_file_parse(bytes);
}
