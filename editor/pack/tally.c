/* How a pack stands, in a line. */
#include "editor/pack/tally.h"

#include "core/text.h"
#include "editor/phrases.h"
#include "files/order.h"

/* Takes the part. */
static void add_part(GString *line, int count, char *part)
{
    if (count > 0)
        g_string_append_printf(line, " · %s", part);
    g_free(part);
}

char *ms_tally_describe(MsPack *pack, int listed, int selected)
{
    int count = (int)ms_pack_count_own(pack), waiting = 0, missed = 0, failing = 0;
    for (int i = 0; i < count; i++) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        waiting += level->judgement.judged != MS_JUDGED_FULLY;
        missed += ms_pack_level_target_status(level) == MS_TARGET_STATUS_MISSED;
        failing += level->judgement.standing > MS_STANDING_OFF_TARGET;
    }
    GString *line = g_string_new(NULL);
    if (listed < count)
        g_string_printf(line, PLURAL("%d of %d level", "%d of %d levels", count), listed, count);
    else
        g_string_printf(line, PLURAL("%d level", "%d levels", count), count);
    add_part(line, selected, g_strdup_printf(_("%d selected"), selected));
    add_part(line, missed, g_strdup_printf(_("%d off target"), missed));
    add_part(line, failing, g_strdup_printf(_("%d with errors"), failing));
    add_part(line, waiting, g_strdup_printf(_("%d still being checked"), waiting));
    return g_string_free(line, FALSE);
}

char *ms_tally_describe_order(MsPack *pack)
{
    const GPtrArray *problems = ms_pack_get_problems(pack);
    const char *first = NULL;
    int count = 0;
    for (guint i = 0; problems && i < problems->len; i++) {
        const GError *problem = problems->pdata[i];
        if (g_error_matches(problem, G_IO_ERROR, MS_ORDER_FAULT) && count++ == 0)
            first = problem->message;
    }
    if (!first)
        return NULL;
    /* The line has no room for the folders before the file's name. */
    const char *from_name = strstr(first, MS_ORDER_FILE);
    GString *line = g_string_new(from_name ? from_name : first);
    ms_phrase_append_more(line, " · ", count - 1);
    return g_string_free(line, FALSE);
}
