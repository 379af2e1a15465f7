/* What is suspect about a swap level's board, though it plays. */
#include <stdlib.h>

#include "core/text.h"
#include "swap/judging.h"
#include "swap/turn.h"

static void warn(MsFindings *findings, MsCode code, MsMask mask, const char *cause)
{
    MsCellSet cells = ms_mask_to_cells(mask);
    if (ms_mask_any(mask))
        ms_findings_add_cells(findings, code, "board/cells", &cells, cause);
}

/* The open cell that pieces would fall to from this one, if it had no portal. */
static MsMask cell_ahead(const MsSwapRules *rules, MsMask cell)
{
    MsMask ahead = MS_NO_CELLS;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        for (MsMask front = cell & rules->flow.facing[way]; ms_mask_any(front);
             front &= rules->gaps) {
            front = ms_step(front & rules->board.geometry.passable[way], way);
            ahead |= front;
        }
    return ahead & rules->flow.open;
}

/* The starved cells that pieces would slide to, if the portal did not lead back to that slide. */
static MsMask find_barred_entries(const MsSwapRules *rules, MsPortal portal, MsMask starved)
{
    const MsFlow *flow = &rules->flow;
    const MsSlides *slides = &flow->possible_slides;
    MsMask onward = ms_flow_reach(flow, slides, ms_mask_of(ms_index_of(portal.to)));
    MsMask targets = ms_flow_slide(flow, slides, onward & ~rules->terrain.starved) & starved;
    MsMask entries = MS_NO_CELLS;
    MS_FOR_EACH_INDEX (index, targets)
        if (ms_mask_any(ms_flow_reach(flow, slides, ms_mask_of(index)) &
                        ms_mask_of(ms_index_of(portal.from))))
            entries |= ms_mask_of(index);
    return entries;
}

/* Warns of the cells among `starved` that the portal cuts off, and returns them. */
static MsMask blame_portal(const MsSwapRules *rules, MsPortal portal, MsMask starved,
                           MsFindings *findings)
{
    MsMask fed_start = ms_mask_of(ms_index_of(portal.from)) & ~rules->terrain.starved;
    MsMask below = cell_ahead(rules, fed_start) & starved;
    bool diverts = ms_mask_any(below);
    MsMask entries = diverts ? below : find_barred_entries(rules, portal, starved);
    MsMask cells = ms_flow_reach(&rules->flow, ms_flow_slides(&rules->flow), entries) & starved;
    char *cause =
        ms_format(diverts ? _("no new piece can ever get here, since the portal from %s to %s "
                              "takes them away; move the portal, or add a spawner")
                          : _("no new piece may slide here, since the portal from %s to %s could "
                              "bring it round again; move the portal, or add a spawner"),
                  ms_cell_name(portal.from).text, ms_cell_name(portal.to).text);
    warn(findings, MS_CODE_STARVED_CELL, cells, cause);
    free(cause);
    return cells;
}

static void warn_of_starved_cells(const MsSwapRules *rules, const MsLevel *level,
                                  MsFindings *findings)
{
    MsMask starved = rules->terrain.starved;
    for (int i = 0; i < level->portal_count && ms_mask_any(starved); i++)
        starved &= ~blame_portal(rules, level->portals[i], starved, findings);
    bool has_own_flow = rules->flow.turns || rules->board.geometry.has_walls;
    warn(findings, MS_CODE_STARVED_CELL, starved,
         has_own_flow ? _("no new piece can ever get here; add a spawner, or change the walls or "
                          "the gravity that lead here")
                      : _("no new piece can ever get here; add a spawner, or turn a blocked cell "
                          "above into a gap"));
}

/* A match reaches past its line: to the pieces that are connected to it, under that rule, to what
 * is worn beside it, and to what is worn by clears anywhere, though not to the floor under those.
 */
static MsMask find_dead_cells(const MsSwapRules *rules)
{
    const MsGeometry *geometry = &rules->board.geometry;
    const MsRows *rows = &rules->board.rows;
    MsMask dead = ms_terrain_dead(&rules->terrain), reached;
    for (;; dead &= ~reached) {
        reached = ms_beside(geometry, rules->flow.open & ~dead);
        if (!rules->common.options.match_connected || !ms_mask_any(dead & reached))
            break;
    }
    MsMask worn = ms_swap_cells(&rules->painted, rows->by_clears);
    MS_FOR_EACH_ROW (row, rows, rows->by_beside)
        worn |= ms_row_whole(row, rules->painted.planes[row->plane] & reached);
    return dead & ~(worn & ~ms_swap_cells(&rules->painted, rows->floors));
}

void ms_swap_inspect(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    if (level->options.refill)
        warn_of_starved_cells(swap, level, findings);

    MsSwapBoard start = swap->painted;
    start.pieces.planes[MS_PLANE_COLORED] |= swap->dealt;
    warn(findings, MS_CODE_UNSETTLED_START, ms_swap_unsettled(swap, &start),
         _("pieces will move here after the first swap, even if it clears nothing near"));

    warn(findings, MS_CODE_DEAD_CELL, find_dead_cells(swap),
         _("no line of three can ever lie here, so only blasts reach it"));
}
