/* Proposes edits to a level's limit, goals and colours. */
#include "explain/proposals.h"

#include <math.h>

#include "analysis/pace.h"
#include "tweaks/goals.h"
#include "tweaks/palette.h"

enum {
    FEWEST_SHAPES = 2
};

/* With a target, several sizes are tried to find the one that hits it. Without one the largest
 * would always rank first, so only the first size is tried. */
static const int limit_steps[] = {2, 1, 3, 5};
static const int goal_percents[] = {10, 5, 20, 30};

void ms_proposals_add(GArray *tweaks, MsTweak tweak)
{
    for (guint i = 0; i < tweaks->len; i++)
        if (memcmp(&g_array_index(tweaks, MsTweak, i), &tweak, sizeof tweak) == 0)
            return;
    g_array_append_val(tweaks, tweak);
}

static void propose_limits(GArray *tweaks, const MsDiagnosis *diagnosis, bool easier)
{
    int moves = ms_level_paced_moves(diagnosis->level);
    for (int i = 0; i < (diagnosis->has_target ? MS_LENGTH(limit_steps) : 1); i++) {
        int amount = easier ? limit_steps[i] : -MIN(limit_steps[i], moves / 2);
        if (amount != 0)
            ms_proposals_add(tweaks, (MsTweak){.kind = MS_TWEAK_LIMIT, .amount = amount});
    }
}

/* Two moves change nothing on a level that is always or never won. The games tell what each other
 * limit would give, so this proposes the one that comes nearest to the target, or else to a level
 * on which one game in five ends the other way. */
static void propose_far_limit(GArray *tweaks, const MsDiagnosis *diagnosis, bool easier)
{
    const MsDifficulty *difficulty = diagnosis->difficulty;
    double aim = diagnosis->has_target ? diagnosis->wanted_rate : easier ? 0.2 : 0.8;
    double least_miss = fabs(ms_difficulty_rate(difficulty).value - aim);
    int step = easier ? 1 : -1, best = difficulty->limit;
    for (int limit = best + step; limit >= 1 && limit <= difficulty->horizon; limit += step) {
        double miss = fabs(ms_difficulty_rate_within(difficulty, limit).value - aim);
        best = miss < least_miss ? limit : best;
        least_miss = fmin(miss, least_miss);
    }
    if (best != difficulty->limit)
        ms_proposals_add(tweaks,
                         (MsTweak){.kind = MS_TWEAK_LIMIT, .amount = best - difficulty->limit});
}

static void propose_goal(GArray *tweaks, const MsDiagnosis *diagnosis, MsThing goal, bool easier)
{
    const MsLevel *level = diagnosis->level;
    int32_t count = ms_goal_count(level, goal);
    if (!ms_goal_can_change(level, goal, easier) || (easier && count < 2))
        return;
    for (int i = 0; i < (diagnosis->has_target ? MS_LENGTH(goal_percents) : 1); i++) {
        int step = ms_round_step(((int64_t)count * goal_percents[i] + 50) / 100);
        MsTweak tweak = {.kind = MS_TWEAK_GOAL, .thing = goal, .amount = easier ? -step : step};
        g_autoptr(MsLevel) edited = ms_tweak_apply(&tweak, level);
        tweak.amount = edited->goals[goal] - count; /* the board may not have that many */
        if (tweak.amount != 0)
            ms_proposals_add(tweaks, tweak);
    }
}

static void propose_color(GArray *tweaks, const MsLevel *level, bool easier)
{
    MsThing color = easier ? ms_color_to_drop(level) : ms_color_to_add(level);
    if (color)
        ms_proposals_add(
            tweaks, (MsTweak){.kind = MS_TWEAK_PALETTE, .thing = color, .amount = easier ? -1 : 1});
}

/* Whether a shape helps depends on the well, so each is tried in or out. */
static void propose_shapes(GArray *tweaks, const MsLevel *level)
{
    int count = 0;
    for (MsThing shape = MS_THING_SHAPE_I; shape <= MS_THING_SHAPE_L; shape++)
        count += level->weights[shape] > 0;
    for (MsThing shape = MS_THING_SHAPE_I; shape <= MS_THING_SHAPE_L; shape++) {
        int amount = level->weights[shape] > 0 ? -1 : 1;
        if (count + amount >= FEWEST_SHAPES)
            ms_proposals_add(tweaks,
                             (MsTweak){.kind = MS_TWEAK_PALETTE, .thing = shape, .amount = amount});
    }
}

GArray *ms_propose(const MsDiagnosis *diagnosis, bool easier)
{
    GArray *tweaks = g_array_new(FALSE, FALSE, sizeof(MsTweak));
    const MsLevel *level = diagnosis->level;
    propose_limits(tweaks, diagnosis, easier);
    if (easier ? ms_diagnosis_is_hopeless(diagnosis) : ms_diagnosis_is_walkover(diagnosis))
        propose_far_limit(tweaks, diagnosis, easier);
    for (int slot = 0; slot < diagnosis->losses.goal_count; slot++) {
        const MsGoalFate *goal = &diagnosis->losses.goals[slot];
        if (!easier || goal->unmet.games > 0)
            propose_goal(tweaks, diagnosis, goal->thing, easier);
    }
    if (ms_thing_in_mode(MS_THING_RED, level->mode))
        propose_color(tweaks, level, easier);
    else
        propose_shapes(tweaks, level);
    ms_propose_for_board(tweaks, diagnosis, easier);
    return tweaks;
}
