/* Boards for tests. */
#include "sketch.h"

#include "editor/document/clipboard.h"

MsLevel *sketch_level(const char *sketch)
{
    g_autofree char *text = g_strdelimit(g_strdup(sketch), "/", '\n');
    MsClip clip;
    assert_true(ms_clip_parse(text, MS_MODE_SWAP, &clip, &(MsForeignValues){0}, NULL));
    MsLevel *level = ms_level_new_starter(MS_MODE_SWAP, clip.board.width, clip.board.height);
    ms_level_paste(level, &clip, at("a1"));
    return level;
}

char *sketch_of_clip(const MsClip *clip, MsMode mode)
{
    g_autofree char *text = ms_clip_write(clip, mode);
    GString *sketch = g_string_new(g_strchomp(text));
    g_string_replace(sketch, "\n\n", "\n", 0);
    return g_strdelimit(g_string_free(sketch, FALSE), "\n", '/');
}

char *sketch_of_level(const MsLevel *level)
{
    MsClip clip;
    ms_level_copy_area(level, (MsArea){0, 0, level->board.width, level->board.height},
                       MS_ALL_LAYERS, &clip);
    return sketch_of_clip(&clip, level->mode);
}

MsCell at(const char *name)
{
    MsCell cell;
    assert_non_null(ms_cell_parse(name, &cell));
    return cell;
}
