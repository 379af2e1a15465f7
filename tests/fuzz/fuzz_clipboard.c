/* Any clipboard text is refused with a message, or pastes to a level that can be saved. */
#include "editor/document/clipboard.h"
#include "format/writer.h"
#include "fuzz/fuzz.h"
#include "support/levels.h"

static void check_paste(const MsClip *clip, MsMode mode, MsCell corner)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(mode, 6, 5);
    ms_level_paste(level, clip, corner);
    g_autofree char *text = ms_level_write(level);
    g_autoptr(MsLevel) back = ms_level_read(text, strlen(text), NULL);
    g_assert_true(back && test_levels_equal(level, back));
}

static void check_copy(const MsClip *clip, MsMode mode)
{
    g_autofree char *text = ms_clip_write(clip, mode);
    MsClip back;
    MsForeignValues foreign;
    g_assert_true(ms_clip_parse(text, mode, &back, &foreign, NULL));
    g_assert_cmpint(foreign.count, ==, 0);
    g_assert_cmpmem(&back.board, sizeof back.board, &clip->board, sizeof clip->board);
    g_assert_cmpint(back.portal_count, ==, clip->portal_count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    for (int mode = 0; mode < MS_MODE_COUNT; mode++) {
        g_autoptr(GError) error = NULL;
        MsClip clip;
        MsForeignValues foreign;
        if (!ms_clip_parse(text ? text : "", mode, &clip, &foreign, &error)) {
            g_assert_true(error && g_utf8_validate(error->message, -1, NULL));
            continue;
        }
        ms_foreign_paint(&foreign, &clip);
        check_paste(&clip, mode, (MsCell){(int)(size % 6), (int)(size % 5)});
        check_copy(&clip, mode);
    }
    return 0;
}
