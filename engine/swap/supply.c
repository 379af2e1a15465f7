/* Reasons why a goal can never be met. Each bounds the supply from above, so none can be wrong. */
#include "core/text.h"
#include "swap/judging.h"

static int count_painted(const MsSwapRules *rules, MsThing thing)
{
    return ms_mask_count(ms_swap_board_find(&rules->painted, thing));
}

static bool refills(const MsSwapRules *rules)
{
    return rules->options.refill && ms_mask_any(rules->flow.spawners);
}

/* A drop is due after each `every` moves, and enters in a later one. Only drops that can enter on
 * one of `cells` count. */
static int64_t count_dropped(const MsSwapRules *rules, MsThing piece, MsMask cells)
{
    int64_t supply = 0;
    for (int i = 0; i < rules->drop_count && refills(rules); i++) {
        const MsSwapDrop *drop = &rules->drops[i];
        int due = rules->common.moves > 0 ? (rules->common.moves - 1) / drop->every : drop->total;
        if (drop->piece == piece && ms_mask_any(drop->at & cells))
            supply += due < drop->total ? due : drop->total;
    }
    return supply;
}

static int64_t count_painted_and_dropped(const MsSwapRules *rules, MsThing piece)
{
    return count_painted(rules, piece) + count_dropped(rules, piece, rules->flow.open);
}

static int64_t supply_of_color(const MsSwapRules *rules, const MsLevel *level, MsThing color)
{
    bool dealt = level->weights[color] > 0;
    if (dealt && refills(rules))
        return MS_NO_BOUND;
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
    return rules->options.specials || (supply > 0 && prism_copies_it) ? MS_NO_BOUND : supply;
}

/* As if every step of every turn cleared the whole board or, without refills, as if each piece went
 * in a turn's last step. */
static int64_t supply_of_points(const MsSwapRules *rules, const MsLevel *level)
{
    int64_t cells = ms_mask_count(rules->flow.open);
    int64_t for_cargo = MS_POINTS_PER_CARGO * count_painted_and_dropped(rules, MS_THING_CARGO);
    if (!refills(rules)) {
        /* Each new special costs three pieces or layers, so they no more than double either. */
        int64_t hits = 2 * cells;
        for (int i = 0; i < MS_COVER_COUNT; i++)
            hits += 2 * cells * rules->depth[ms_swap_covers[i].cover];
        return for_cargo + hits * MS_POINTS_PER_PIECE * MS_MOST_STEPS;
    }
    if (level->moves == 0)
        return MS_NO_BOUND;
    int turns =
        level->moves + level->boosters[MS_BOOSTER_HAMMER] + level->boosters[MS_BOOSTER_SWAP];
    int for_a_cell = MS_POINTS_PER_PIECE * MS_MOST_STEPS * (MS_MOST_STEPS + 1) / 2 +
                     MS_POINTS_PER_LAYER * MS_MOST_STEPS;
    return for_cargo + cells * turns * for_a_cell;
}

/* Each rule names its things, so that a new thing is never refuted by a rule made for another. */
int64_t ms_swap_supply(const MsRules *rules, const MsLevel *level, MsThing thing)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    if (thing >= MS_THING_RED && thing <= MS_THING_WHITE)
        return supply_of_color(swap, level, thing);
    switch (thing) {
    case MS_THING_SCORE:
        return supply_of_points(swap, level);
    case MS_THING_ROW:
    case MS_THING_COLUMN:
    case MS_THING_BOMB:
    case MS_THING_PRISM:
        return supply_of_special(swap, thing);
    case MS_THING_CRATE:
    case MS_THING_JELLY:
    case MS_THING_LOCK:
    case MS_THING_STONE:
    case MS_THING_CARGO:
        return count_painted_and_dropped(swap, thing);
    case MS_THING_MOSS:
        return count_painted(swap, thing) > 0 ? MS_NO_BOUND : 0;
    case MS_THING_CARPET: {
        int painted = count_painted(swap, thing);
        return painted > 0 ? ms_mask_count(swap->flow.open) - painted : 0;
    }
    default:
        return MS_NO_BOUND;
    }
}

/* Cargo falls and slides. It swaps only where the piece that takes its cell can make a line. */
static bool can_reach_exit(const MsSwapRules *rules, MsMask start)
{
    MsMask reached = MS_NO_CELLS;
    for (MsMask front = start; ms_mask_any(front);) {
        reached |= ms_flow_reach(&rules->flow, front);
        front =
            ms_beside(reached & ~ms_terrain_dead(&rules->terrain)) & rules->flow.open & ~reached;
    }
    return ms_mask_any(reached & rules->flow.exits);
}

static void refute_stranded_cargo(const MsSwapRules *rules, MsFindings *findings)
{
    MsMask painted = ms_swap_board_find(&rules->painted, MS_THING_CARGO);
    MsMask sources = painted, stranded = MS_NO_CELLS;
    for (int i = 0; i < rules->drop_count; i++)
        sources |= rules->drops[i].at & ms_mask_if(rules->drops[i].piece == MS_THING_CARGO);
    MS_FOR_EACH_INDEX (index, sources)
        stranded |= ms_mask_of(index) & ms_mask_if(!can_reach_exit(rules, ms_mask_of(index)));

    int64_t deliverable =
        ms_mask_count(painted & ~stranded) + count_dropped(rules, MS_THING_CARGO, ~stranded);
    MsCellSet cells = ms_mask_to_cells(stranded);
    if (rules->common.wanted[MS_THING_CARGO] > deliverable)
        ms_findings_add_cells(findings, MS_CODE_UNSOLVABLE, ms_goal_place(MS_THING_CARGO).text,
                              &cells,
                              _("the goal needs cargo from here, but it can reach no exit; open a "
                                "way for it, or add an exit"));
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
    int64_t supply = ms_swap_supply(&rules->common, level, goal);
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
    else if (goal == MS_THING_CARGO)
        refute_stranded_cargo(rules, findings);
    if (finding)
        finding->cells = ms_mask_to_cells(ms_swap_board_find(&rules->painted, goal));
}

/* A score is left to the search, which says how near the best line comes. */
void ms_swap_refute(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    for (int i = 0; i < rules->goal_count; i++)
        if (rules->goals[i] != MS_THING_SCORE)
            refute_goal(ms_swap_rules(rules), level, rules->goals[i], findings);
}
