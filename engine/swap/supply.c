/* Reasons why a goal can never be met. Each bounds the supply from above, so none can be wrong. */
#include "core/text.h"
#include "swap/judging.h"

#define ENDLESS INT64_MAX

static int count_painted(const MsSwapRules *rules, MsThing thing)
{
    return ms_mask_count(ms_swap_board_find(&rules->painted, thing));
}

static bool refills(const MsSwapRules *rules)
{
    return rules->options.refill && ms_mask_any(rules->flow.spawners);
}

/* A drop is due after each `every` moves, and enters in a later one. */
static int64_t count_painted_and_dropped(const MsSwapRules *rules, MsThing piece)
{
    int64_t supply = count_painted(rules, piece);
    for (int i = 0; i < rules->drop_count && refills(rules); i++) {
        const MsSwapDrop *drop = &rules->drops[i];
        int due = rules->common.moves > 0 ? (rules->common.moves - 1) / drop->every : drop->total;
        if (drop->piece == piece)
            supply += due < drop->total ? due : drop->total;
    }
    return supply;
}

static int64_t supply_of_color(const MsSwapRules *rules, const MsLevel *level, MsThing color)
{
    bool dealt = level->weights[color] > 0;
    if (dealt && refills(rules))
        return ENDLESS;
    /* A new deal can give any coloured piece one of the level's colours. */
    MsMask cells = dealt ? rules->dealt | ms_pieces_colored(&rules->painted.pieces)
                         : ms_pieces_find(&rules->painted.pieces, color);
    int pieces = ms_mask_count(cells), locks = 0;
    for (int layer = 0; layer < rules->depth[MS_COVER_LOCK]; layer++)
        locks += ms_mask_count(cells & rules->painted.covers[MS_COVER_LOCK + layer]);
    /* A new special is one more piece, for at least four pieces or layers of locks. */
    return pieces + (rules->options.specials ? (pieces + locks) / 3 : 0);
}

static int64_t supply_of_special(const MsSwapRules *rules, MsThing special)
{
    int64_t supply = count_painted_and_dropped(rules, special);
    bool prism_copies_it =
        special != MS_THING_PRISM && count_painted_and_dropped(rules, MS_THING_PRISM) > 0;
    return rules->options.specials || (supply > 0 && prism_copies_it) ? ENDLESS : supply;
}

/* The most that the goal can still fall by. */
static int64_t supply_of(const MsSwapRules *rules, const MsLevel *level, MsThing goal)
{
    if (goal == MS_THING_SCORE)
        return ENDLESS;
    if (ms_thing_has(goal, MS_TRAIT_COLORED))
        return supply_of_color(rules, level, goal);
    if (!ms_thing_has(goal, MS_TRAIT_GOAL_ALL))
        return supply_of_special(rules, goal);
    int painted = count_painted(rules, goal);
    if (goal == MS_THING_MOSS && painted > 0)
        return ENDLESS;
    if (goal == MS_THING_CARPET && painted > 0)
        return ms_mask_count(rules->flow.open) - painted;
    return count_painted_and_dropped(rules, goal);
}

static bool drops_for_ever(const MsSwapRules *rules, MsThing goal)
{
    for (int i = 0; i < rules->drop_count; i++)
        if (rules->drops[i].piece == goal && rules->drops[i].raises_goal)
            return true;
    return false;
}

static void refute_goal(const MsSwapRules *rules, const MsLevel *level, MsThing goal,
                        MsFindings *findings)
{
    int wanted = rules->common.wanted[goal];
    int64_t supply = supply_of(rules, level, goal);
    /* Painted carpet has already come off both, but the designer's count includes it. */
    int head_start = goal == MS_THING_CARPET ? count_painted(rules, goal) : 0;
    const char *title = _(ms_thing_info(goal)->title);
    MsPlace place = ms_goal_place(goal);

    MsFinding *finding = NULL;
    if (drops_for_ever(rules, goal))
        finding = ms_findings_add(
            findings, MS_CODE_UNSOLVABLE, place.text,
            _("the goal “%s” wants all of a drop that never ends; give the drop a total"), title);
    else if (wanted > 0 && supply == 0 && count_painted(rules, goal) == 0)
        finding = ms_findings_add(findings, MS_CODE_UNSOLVABLE, place.text,
                                  _("the goal “%s” has no source in this level"), title);
    else if (wanted > supply)
        finding = ms_findings_add(findings, MS_CODE_UNSOLVABLE, place.text,
                                  _("the goal “%s” needs %d, but the level can give at most %d"),
                                  title, wanted + head_start, (int)supply + head_start);
    else if (goal == MS_THING_CARGO && wanted > 0 && !ms_mask_any(rules->flow.exits))
        finding = ms_findings_add(findings, MS_CODE_UNSOLVABLE, place.text, "%s",
                                  _("cargo cannot be delivered, because the board has no exit"));
    if (finding)
        finding->cells = ms_mask_to_cells(ms_swap_board_find(&rules->painted, goal));
}

void ms_swap_refute(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    for (int i = 0; i < rules->goal_count; i++)
        refute_goal(ms_swap_rules(rules), level, rules->goals[i], findings);
}
