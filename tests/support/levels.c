/* Levels for tests. */
#include "support/levels.h"

#include "support/testing.h"

char *test_json(const char *json)
{
    return g_strdelimit(g_strdup(json), "'", '"');
}

MsLevel *test_level(const char *json)
{
    g_autofree char *text = test_json(json);
    g_auto(MsFindings) findings = {0};
    MsLevel *level = ms_level_read(text, strlen(text), &findings);
    for (int i = 0; i < findings.count; i++)
        print_error("%d:%d: %s\n", findings.items[i].line, findings.items[i].column,
                    findings.items[i].message);
    if (!level)
        fail_msg("this level does not read: %s", text);
    return level;
}

static bool same_text(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

/* Where an empty text means the same as none. */
static bool same_content(const char *a, const char *b)
{
    return same_text(a ? a : "", b ? b : "");
}

static bool same_solutions(const MsLevel *a, const MsLevel *b)
{
    bool same = a->solution_count == b->solution_count;
    for (int i = 0; same && i < a->solution_count; i++)
        same = a->solutions[i].seed == b->solutions[i].seed &&
               same_text(a->solutions[i].moves, b->solutions[i].moves);
    return same;
}

static bool same_options(const MsLevel *a, const MsLevel *b)
{
    bool same = true;
    for (MsOption option = 0; same && option < MS_OPTION_COUNT; option++)
        same = ms_options_get(&a->options, option) == ms_options_get(&b->options, option);
    return same;
}

#define SAME(field) (memcmp(&a->field, &b->field, sizeof a->field) == 0)
#define SAME_LIST(items, count) \
    (a->count == b->count && memcmp(a->items, b->items, a->count * sizeof *a->items) == 0)

static bool same_target(const MsLevel *a, const MsLevel *b)
{
    if (!a->has_target || !b->has_target)
        return SAME(has_target);
    return SAME(target_low) && SAME(target_high) && SAME(has_target_bot) &&
           (!a->has_target_bot || SAME(target_bot));
}

bool test_levels_equal(const MsLevel *a, const MsLevel *b)
{
    return same_text(a->schema, b->schema) && same_text(a->name, b->name) &&
           same_content(a->notes, b->notes) && same_text(a->meta, b->meta) && SAME(mode) &&
           SAME(board) && SAME(painted_spawners) && SAME(painted_exits) &&
           SAME_LIST(seeds, seed_count) && SAME(moves) && SAME(seconds) && SAME(goals) &&
           SAME(weights) && SAME_LIST(stars, star_count) && same_target(a, b) &&
           same_solutions(a, b) && SAME(ignored) && same_options(a, b) && SAME(boosters) &&
           SAME_LIST(portals, portal_count) && SAME_LIST(drops, drop_count) &&
           same_content(a->sequence, b->sequence) && SAME(fall_ms);
}

void test_want_everything(MsLevel *level)
{
    MS_FOR_EACH_THING (thing, level->kit) {
        const MsThingInfo *info = ms_thing_info(level->kit, thing);
        if (info->traits & MS_TRAIT_GOAL && info->modes & 1 << MS_MODE_SWAP)
            level->goals[thing] = MS_MAX_GOAL;
    }
}
