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
static MsMask cell_below(const MsSwapRules *rules, MsMask cell)
{
    do
        cell = ms_down(cell);
    while (ms_mask_any(cell & rules->gaps));
    return cell & rules->flow.open;
}

static MsMask slide_targets(const MsFlow *flow, MsMask cells)
{
    return ms_down(ms_left(cells & flow->slides_left) | ms_right(cells & flow->slides_right));
}

/* The starved cells that pieces would slide to, if the portal did not lead back to that slide. */
static MsMask find_barred_entries(const MsSwapRules *rules, MsPortal portal, MsMask starved)
{
    MsFlow flow = rules->flow;
    ms_flow_allow_all_slides(&flow);
    MsMask onward = ms_flow_reach(&flow, ms_mask_of(ms_index_of(portal.to)));
    MsMask targets = slide_targets(&flow, onward & ~rules->terrain.starved) & starved;
    MsMask entries = MS_NO_CELLS;
    MS_FOR_EACH_INDEX (index, targets)
        if (ms_mask_any(ms_flow_reach(&flow, ms_mask_of(index)) &
                        ms_mask_of(ms_index_of(portal.from))))
            entries |= ms_mask_of(index);
    return entries;
}

/* Warns of the cells among `starved` that the portal cuts off, and returns them. */
static MsMask blame_portal(const MsSwapRules *rules, MsPortal portal, MsMask starved,
                           MsFindings *findings)
{
    MsMask fed_start = ms_mask_of(ms_index_of(portal.from)) & ~rules->terrain.starved;
    MsMask below = cell_below(rules, fed_start) & starved;
    bool diverts = ms_mask_any(below);
    MsMask entries = diverts ? below : find_barred_entries(rules, portal, starved);
    MsMask cells = ms_flow_reach(&rules->flow, entries) & starved;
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
    warn(findings, MS_CODE_STARVED_CELL, starved,
         _("no new piece can ever get here; add a spawner, or turn a blocked cell above into "
           "a gap"));
}

/* A match reaches past its line: to the pieces that are connected to it, under that rule, and to
 * what breaks beside it, though not to the jelly under that. */
static MsMask find_dead_cells(const MsSwapRules *rules)
{
    MsMask dead = ms_terrain_dead(&rules->terrain);
    while (rules->options.match_connected &&
           ms_mask_any(dead & ms_beside(rules->flow.open & ~dead)))
        dead &= ~ms_beside(rules->flow.open & ~dead);
    MsMask breakable = ms_swap_breakable(&rules->painted) & ~rules->painted.covers[MS_COVER_JELLY];
    return dead & ~(breakable & ms_beside(rules->flow.open & ~dead));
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
