/* Reasons, short of a search, why a goal can never be met. None can be wrong. */
#include <stdlib.h>

#include "core/text.h"
#include "swap/judging.h"

/* What falls also slides. It swaps only where the piece that takes its cell can make a match, or
 * anywhere if specials fire when they are swapped. */
static bool can_reach_exit(const MsSwapRules *rules, const MsRow *row, MsMask start)
{
    const MsFlow *flow = &rules->flow;
    MsMask swaps = rules->board.fire_on_touch ? MS_ALL_CELLS : ~ms_terrain_dead(&rules->terrain);
    swaps &= ms_mask_if(row->info.traits & MS_TRAIT_SWAPS);
    MsMask reached = MS_NO_CELLS;
    for (MsMask front = start; ms_mask_any(front);) {
        reached |= ms_flow_reach(flow, ms_flow_slides(flow), front);
        front = ms_beside(&rules->board.geometry, reached & swaps) & flow->open & ~reached;
    }
    return ms_mask_any(reached & flow->exits);
}

static void refute_stranded(const MsSwapRules *rules, const MsRow *row, MsFindings *findings)
{
    MsMask painted = rules->painted.planes[row->plane];
    MsMask sources = painted, stranded = MS_NO_CELLS;
    for (int i = 0; i < rules->drop_count; i++)
        sources |= rules->drops[i].at & ms_mask_if(rules->drops[i].row == row);
    MS_FOR_EACH_INDEX (index, sources)
        stranded |= ms_mask_of(index) & ms_mask_if(!can_reach_exit(rules, row, ms_mask_of(index)));

    int wanted = rules->common.wanted[row->slot] - ms_mask_count(painted & ~stranded);
    if (wanted <= ms_swap_count_dropped(rules, row->thing, ~stranded))
        return;
    MsCellSet cells = ms_mask_to_cells(stranded);
    char *cause = ms_format(_("the goal needs “%s” from here, but it can reach no exit; open a way "
                              "for it, or add an exit"),
                            ms_thing_title(rules->common.kit, row->thing));
    ms_findings_add_cells(findings, MS_CODE_UNSOLVABLE,
                          ms_goal_place(rules->common.kit, row->thing).text, &cells, cause);
    free(cause);
}

/* Whether the row's things can go by nothing but these causes. One that has "onTurn" effects may
 * turn into something else. */
static bool goes_only_by(const MsRow *row, unsigned causes)
{
    return row && row->info.traits & MS_TRAIT_OBSTACLE && row->info.hit_by == causes &&
           row->info.clear_count == 0 && row->on_turn.count == 0;
}

/* Whether all that leaves by an exit must travel there by itself, from where it is painted or
 * dropped. */
static bool must_travel(const MsSwapRules *rules, const MsRow *row)
{
    return goes_only_by(row, MS_CAUSE_EXIT) && !(rules->sources.of[row->thing] & MS_SOURCE_PUT);
}

static bool drops_for_ever(const MsSwapRules *rules, MsThing goal)
{
    for (int i = 0; i < rules->drop_count; i++)
        if (rules->drops[i].as_written.piece == goal && rules->drops[i].raises_goal)
            return true;
    return false;
}

/* Why the goal cannot be met, or NULL. The caller frees it. */
static char *find_reason(const MsSwapRules *rules, const MsLevel *level, int slot)
{
    MsThing goal = rules->common.goals[slot];
    const MsRow *row = ms_rows_find(&rules->board.rows, goal);
    const char *title = ms_thing_title(level->kit, goal);
    int wanted = rules->common.wanted[slot], painted = ms_board_count(&level->board, goal);
    int64_t supply = ms_swap_supply(&rules->common, level, goal);
    /* Painted carpet has already come off both, but the designer's count includes it. */
    int head_start = goal == MS_THING_CARPET ? painted : 0;

    if (drops_for_ever(rules, goal))
        return ms_format(
            _("the goal “%s” wants all of a drop that never ends; give the drop a total"), title);
    if (wanted == 0)
        return NULL;
    if (supply == 0 && painted == 0)
        return ms_format(_("the goal “%s” has no source in this level"), title);
    if (wanted > supply)
        return ms_format(_("the goal “%s” needs %d, but the level can give at most %d"), title,
                         wanted + head_start, (int)supply + head_start);
    if (goes_only_by(row, 0))
        return ms_format(
            _("the goal wants “%s”, but nothing wears that; give it a cause in the kit"), title);
    if (goes_only_by(row, MS_CAUSE_EXIT) && !ms_mask_any(rules->flow.exits))
        return ms_format(_("“%s” cannot be delivered, because the board has no exit"), title);
    return NULL;
}

/* A score is left to the search, which says how near the best line comes. */
void ms_swap_refute(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    for (int slot = 0; slot < rules->goal_count; slot++) {
        MsThing goal = rules->goals[slot];
        const MsRow *row = ms_rows_find(&swap->board.rows, goal);
        char *reason = goal == MS_THING_SCORE ? NULL : find_reason(swap, level, slot);
        if (reason)
            ms_findings_add(findings, MS_CODE_UNSOLVABLE, ms_goal_place(level->kit, goal).text,
                            "%s", reason)
                ->cells = ms_mask_to_cells(ms_swap_board_find(&swap->painted, goal));
        else if (must_travel(swap, row))
            refute_stranded(swap, row, findings);
        free(reason);
    }
}
