/* What is suspect about a swap level's board, though it plays. */
#include "core/text.h"
#include "swap/judging.h"
#include "swap/turn.h"

static void warn(MsFindings *findings, MsCode code, MsMask mask, const char *cause)
{
    MsCellSet cells = ms_mask_to_cells(mask);
    if (ms_mask_any(mask))
        ms_findings_add_cells(findings, code, "board/cells", &cells, cause);
}

void ms_swap_inspect(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    if (level->options.refill)
        warn(findings, MS_CODE_STARVED_CELL, swap->terrain.starved,
             _("no new piece can ever get here; add a spawner, or turn a blocked cell above into "
               "a gap"));

    MsSwapBoard start = swap->painted;
    start.pieces.planes[MS_PLANE_COLORED] |= swap->dealt;
    warn(findings, MS_CODE_UNSETTLED_START, ms_swap_unsettled(swap, &start),
         _("pieces will move here after the first swap, even if it clears nothing near"));

    warn(findings, MS_CODE_DEAD_CELL, ms_terrain_dead(&swap->terrain),
         _("no line of three can ever lie here, so only blasts reach it"));
}
