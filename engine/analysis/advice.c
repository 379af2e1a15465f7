/* Advice: what a designer set or painted that can have no effect. */
#include "analysis/advice.h"

#include <glib.h>

#include "analysis/idle_options.h"
#include "core/ends.h"
#include "core/mode.h"
#include "core/sources.h"
#include "core/text.h"

/* The first drop that brings the thing, or -1. */
static int find_drop(const MsLevel *level, MsThing thing)
{
    for (int i = 0; i < level->drop_count; i++)
        if (level->drops[i].piece == thing)
            return i;
    return -1;
}

static bool is_awaited(const MsLevel *level, const MsSources *sources, MsThing thing)
{
    MS_FOR_EACH_THING (other, level->kit) {
        const MsThingInfo *info = ms_thing_info(level->kit, other);
        for (int i = 0; i < info->clear_count && sources->of[other]; i++)
            if (ms_thing_meant(level->kit, other, info->clears[i]) == thing)
                return true;
        for (int i = 0; i < info->on_turn.count && sources->of[other]; i++)
            if (ms_thing_meant(level->kit, other, info->on_turn.items[i].unless_hit) == thing)
                return true;
    }
    return false;
}

/* Most things are in the player's way, or do something, which is reason enough to have them. So is
 * a floor that hides something, or that keeps carpet from being laid. */
static bool is_only_there_for_a_goal(const MsLevel *level, const MsSources *sources, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(level->kit, thing);
    if (info->on_break.count > 0 || info->on_turn.count > 0 || is_awaited(level, sources, thing))
        return false;
    if (info->layer != MS_LAYER_FLOOR)
        return info->hit_by & (MS_CAUSE_EXIT | MS_CAUSE_BARE);
    bool holds =
        info->traits & MS_TRAIT_OBSTACLE && (info->traits & MS_TRAITS_CAN) != MS_TRAITS_CAN;
    bool hides = false;
    MS_FOR_EACH_THING (other, level->kit)
        hides |= sources->of[other] && ms_thing_layer(other) == MS_LAYER_BURIED;
    return !holds && !hides && level->goals[MS_THING_CARPET] == 0;
}

static void advise_on_things(const MsLevel *level, const MsSources *sources, MsFindings *advice)
{
    MS_FOR_EACH_THING (thing, level->kit) {
        bool painted = sources->of[thing] & MS_SOURCE_PAINTED;
        int drop = find_drop(level, thing);
        if ((!painted && drop < 0) || level->goals[thing] != 0 ||
            !is_only_there_for_a_goal(level, sources, thing))
            continue;
        g_autofree char *place =
            !painted ? g_strdup_printf("drops/%d", drop)
            : ms_thing_has(level->kit, thing, MS_TRAIT_BIG)
                ? g_strdup("big")
                : g_strdup_printf("board/%s", ms_layer_name(ms_thing_layer(thing)));
        ms_findings_add(advice, MS_CODE_MISSING_GOAL, place,
                        _("the level has “%s”, but no goal asks for it; add the goal, or take it "
                          "out of the level"),
                        ms_thing_title(level->kit, thing))
            ->cells = ms_board_find(&level->board, thing);
    }
}

/* With the bonus of a win that used no move and no time. */
static int64_t highest_score(const MsRules *rules, const MsLevel *level)
{
    MsState state;
    ms_state_init(&state, rules, 0);
    ms_state_win(&state);
    int64_t points = rules->mode->supply(rules, level, MS_THING_SCORE);
    return points == MS_NO_BOUND ? points : points + state.score;
}

/* Any win earns the first star, so its score is not judged. */
static void advise_on_stars(const MsRules *rules, const MsLevel *level, MsFindings *advice)
{
    long long highest = highest_score(rules, level);
    for (int i = 1; i < level->star_count; i++) {
        g_autofree char *place = g_strdup_printf("stars/%d", i);
        if (level->stars[i] > highest)
            ms_findings_add(advice, MS_CODE_UNREACHABLE_STAR, place,
                            _("no game can earn star %d, since none scores more than %lld; lower "
                              "its score"),
                            i + 1, highest);
        else if (level->stars[i] <= level->goals[MS_THING_SCORE])
            ms_findings_add(advice, MS_CODE_NO_EFFECT, place,
                            _("every win earns star %d, since the goal already asks for that "
                              "score; raise its score"),
                            i + 1);
    }
}

static bool refills(const MsLevel *level)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            return level->options.refill;
    return false;
}

/* The game ends with its last move, before a drop can become due. */
static void advise_on_drop(const MsRules *rules, const MsLevel *level, int index,
                           MsFindings *advice)
{
    const MsDrop *drop = &level->drops[index];
    int times_due =
        level->moves > 0 && drop->every > 0 ? (level->moves - 1) / drop->every : G_MAXINT;
    g_autofree char *place = g_strdup_printf("drops/%d", index);
    if (!refills(level))
        ms_findings_add(advice, MS_CODE_UNUSED_DROP, place, "%s",
                        _("a drop takes the place of a refill, and this level has none; turn "
                          "refills on and give it a spawner, or remove the drop"));
    else if (times_due == 0)
        ms_findings_add(advice, MS_CODE_UNUSED_DROP, place, "%s",
                        _("the moves run out before this drop is due; make it come more often, "
                          "or remove it"));
    else if (drop->total > times_due)
        ms_findings_add(advice, MS_CODE_NO_EFFECT, place,
                        _("the drop's total is never reached, since it brings at most %d within "
                          "the limit; make it come more often, or lower the total"),
                        times_due);
    else if (drop->at_once > 0 && drop->at_least > drop->at_once)
        ms_findings_add(advice, MS_CODE_NO_EFFECT, place, "%s",
                        _("the drop wants more on the board than it allows at once; lower the one "
                          "number, or raise the other"));
    else if (drop->at_once > rules->mode->supply(rules, level, drop->piece))
        ms_findings_add(advice, MS_CODE_NO_EFFECT, place, "%s",
                        _("the drop allows more at once than the level ever has; lower that "
                          "number, or remove it"));
}

static void advise_if(bool idle, MsFindings *advice, const char *place, const char *message)
{
    if (idle)
        ms_findings_add(advice, MS_CODE_NO_EFFECT, place, "%s", message);
}

static bool has_layer(const MsLevel *level, MsLayer layer)
{
    return !ms_board_layer_is_default(&level->board, level->mode, layer);
}

/* Where ways can merge or be barred, a portal also decides who goes first. */
static bool falls_there_anyway(const MsLevel *level, MsPortal portal)
{
    const MsBoard *board = &level->board;
    if (has_layer(level, MS_LAYER_WALLS) || has_layer(level, MS_LAYER_GRAVITY))
        return false;
    MsCell below = {portal.from.x, portal.from.y + 1};
    while (ms_board_contains(board, below) &&
           ms_board_thing(board, MS_LAYER_CELLS, below) == MS_THING_GAP)
        below.y++;
    return ms_cell_equal(below, portal.to);
}

static void advise_on_flow(const MsLevel *level, MsFindings *advice)
{
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        g_autofree char *place = g_strdup_printf("portals/%d", i);
        if (falls_there_anyway(level, portal))
            ms_findings_add(advice, MS_CODE_NO_EFFECT, place,
                            _("pieces fall from %s to %s without a portal; move it, or remove it"),
                            ms_cell_name(portal.from).text, ms_cell_name(portal.to).text);
    }
    MsCellSet exits = ms_board_find(&level->board, MS_THING_EXIT);
    if (ms_level_has_own_ends(level, MS_THING_EXIT) && ms_cell_set_count(&exits) > 0 &&
        !ms_level_uses_exits(level))
        ms_findings_add_cells(advice, MS_CODE_NO_EFFECT, "board/exits", &exits,
                              _("nothing in this level leaves by an exit; add something that does, "
                                "such as cargo, or remove the exits"));
}

static void advise_on_walls_and_gravity(const MsLevel *level, MsFindings *advice)
{
    const MsBoard *board = &level->board;
    MsCellSet outer_walls = {0}, idle_arrows = {0};
    MS_FOR_EACH_CELL (cell, board) {
        if ((cell.x == board->width - 1 && ms_board_has_wall(board, cell, MS_RIGHT)) ||
            (cell.y == board->height - 1 && ms_board_has_wall(board, cell, MS_DOWN)))
            ms_cell_set_add(&outer_walls, cell);
        if (ms_board_thing(board, MS_LAYER_GRAVITY, cell) && !ms_board_is_open(board, cell))
            ms_cell_set_add(&idle_arrows, cell);
    }
    if (ms_cell_set_count(&outer_walls) > 0)
        ms_findings_add_cells(advice, MS_CODE_NO_EFFECT, "board/walls", &outer_walls,
                              _("a wall on the board's own edge parts nothing; remove it"));
    if (ms_cell_set_count(&idle_arrows) > 0)
        ms_findings_add_cells(advice, MS_CODE_NO_EFFECT, "board/gravity", &idle_arrows,
                              _("gravity counts only on open cells, and a piece keeps its way "
                                "across a gap; remove it here"));
}

static bool has_chosen_shapes(const MsLevel *level)
{
    for (int i = 0; i < MS_SHAPE_COUNT; i++)
        if (level->weights[MS_THING_SHAPE_I + i] != 1)
            return true;
    return false;
}

/* One piece past the limit is still shown, as the next. */
static void advise_on_sequence(const MsLevel *level, MsFindings *advice)
{
    if (!level->sequence || level->moves == 0)
        return;
    int spare = (int)strlen(level->sequence) - level->moves;
    advise_if(spare > 1, advice, "sequence",
              _("the game ends before the last pieces of the sequence come; shorten it, or raise "
                "the limit"));
    advise_if(spare > 0 && has_chosen_shapes(level), advice, "shapes",
              _("the sequence gives every piece of the game, so no shape is drawn by weight; "
                "shorten it, or remove the weights"));
}

static void advise_on_judging(const MsLevel *level, MsFindings *advice)
{
    advise_if(level->has_target && level->target_low == 0 && level->target_high == 100, advice,
              "target", _("every win rate meets this target; narrow it, or remove it"));
    for (int i = 0; i < level->solution_count; i++) {
        unsigned long seed = level->solutions[i].seed;
        g_autofree char *place = g_strdup_printf("solutions/%lu", seed);
        if (!ms_level_allows_seed(level, level->solutions[i].seed))
            ms_findings_add(advice, MS_CODE_NO_EFFECT, place,
                            _("a solution is stored for seed %lu, which the level never plays; "
                              "add the seed, or remove the solution"),
                            seed);
    }
}

void ms_advise(const MsRules *rules, const MsLevel *level, MsFindings *advice)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    advise_on_things(level, &sources, advice);
    advise_on_stars(rules, level, advice);
    for (int i = 0; i < level->drop_count; i++)
        advise_on_drop(rules, level, i, advice);
    advise_on_flow(level, advice);
    advise_on_walls_and_gravity(level, advice);
    advise_if(level->spawn_count > 0 && !level->options.refill, advice, "spawns",
              _("spawners give nothing in this level; turn refills on, or remove their colours"));
    advise_if(level->moves > 0 && level->tutorial_count > level->moves, advice, "tutorial",
              _("the moves run out before the tutorial ends; shorten it, or raise the limit"));
    ms_advise_on_options(rules, level, &sources, advice);
    advise_on_sequence(level, advice);
    advise_on_judging(level, advice);
}
