/* Any clipboard text is refused with a message, or pastes to a level that can be saved. */
#include "editor/document/clipboard.h"
#include "format/writer.h"
#include "fuzz/fuzz.h"
#include "support/levels.h"

static const char kit_level[] =
    "{'version': 1, 'width': 6, 'height': 5, 'moves': 9, 'goals': {'red': 1}, 'kit': {'things': {"
    "  'vase': {'hp': 3}, 'box': {'color': 'painted'}, 'ice': {'layer': 'locks'},"
    "  'pie': {'size': [2, 2], 'color': 'each'}, 'shell': {'layer': 'buried', 'size': 'any'}}},"
    " 'legend': {';': {'thing': 'vase'}, '[': {'thing': 'ice'}, 'é': {'thing': 'vase', 'hp': 1}},"
    " 'big': [{'thing': 'pie', 'at': 'c3'}]}";

static void check_paste(const MsClip *clip, const MsLevel *target, MsCell corner)
{
    g_autoptr(MsLevel) level = ms_level_copy(target);
    ms_level_paste(level, clip, corner);
    g_autofree char *text = ms_level_write(level);
    g_autoptr(MsLevel) back = ms_level_read(text, strlen(text), NULL);
    g_assert_true(back && test_levels_equal(level, back));
}

static void check_copy(const MsClip *clip, const MsLevel *level)
{
    g_autofree char *text = ms_clip_write(clip, level);
    MsClip back;
    MsForeignValues foreign;
    g_assert_true(ms_clip_parse(text, level, &back, &foreign, NULL));
    g_assert_cmpint(foreign.count, ==, 0);
    g_assert_cmpmem(&back.board, sizeof back.board, &clip->board, sizeof clip->board);
    g_assert_cmpint(back.portal_count, ==, clip->portal_count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    for (int mode = 0; mode <= MS_MODE_COUNT; mode++) {
        g_autoptr(MsLevel) level =
            mode < MS_MODE_COUNT ? ms_level_new_starter(mode, 6, 5) : test_level(kit_level);
        g_autoptr(GError) error = NULL;
        MsClip clip;
        MsForeignValues foreign;
        if (!ms_clip_parse(text ? text : "", level, &clip, &foreign, &error)) {
            g_assert_true(error && g_utf8_validate(error->message, -1, NULL));
            continue;
        }
        ms_foreign_paint(&foreign, &clip);
        check_paste(&clip, level, (MsCell){(int)(size % 6), (int)(size % 5)});
        check_copy(&clip, level);
    }
    return 0;
}
