/* The design errors for which a swap level gets no game. */
#include "swap/faults.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/text.h"
#include "swap/deal.h"
#include "swap/matches.h"
#include "swap/moves.h"

static MsPlace item_place(const char *list, int index)
{
    MsPlace place;
    snprintf(place.text, sizeof place.text, "%s/%d", list, index);
    return place;
}

static void add_conflict(MsFindings *findings, MsPlace place, MsCellSet cells, const char *cause)
{
    if (ms_cell_set_count(&cells) > 0)
        ms_findings_add_cells(findings, MS_CODE_LAYER_CONFLICT, place.text, &cells, cause);
}

static void check_layer(const MsBoard *tiles, MsLayer layer, MsFindings *findings)
{
    static const char *const causes[MS_LAYER_COUNT] = {
        [MS_LAYER_SPECIALS] = N_("a blaster or bomb needs a dealt or painted piece to sit on"),
        [MS_LAYER_FLOOR] = N_("jelly and carpet cannot lie on a blocked cell or a gap"),
        [MS_LAYER_LOCKS] = N_("a lock needs a piece to hold"),
        [MS_LAYER_SPAWNERS] = N_("a spawner cannot be on a blocked cell or a gap"),
        [MS_LAYER_EXITS] = N_("an exit cannot be on a blocked cell or a gap"),
    };
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, tiles)
        if (ms_board_thing(tiles, layer, cell) && !ms_board_supports(tiles, layer, cell))
            ms_cell_set_add(&cells, cell);
    MsPlace place;
    snprintf(place.text, sizeof place.text, "board/%s", ms_layer_name(layer));
    add_conflict(findings, place, cells, _(causes[layer]));
}

static void check_portal(const MsLevel *level, int index, MsFindings *findings)
{
    MsCell ends[] = {level->portals[index].from, level->portals[index].to};
    MsCellSet cells = {0};
    for (int i = 0; i < MS_LENGTH(ends); i++)
        if (!ms_board_is_open(&level->board, ends[i]))
            ms_cell_set_add(&cells, ends[i]);
    add_conflict(findings, item_place("portals", index), cells,
                 _("a portal cannot start or end on a blocked cell or a gap"));
}

static void check_drop(const MsLevel *level, int index, MsFindings *findings)
{
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&level->drops[index].at, cell) &&
            !ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            ms_cell_set_add(&cells, cell);
    add_conflict(findings, item_place("drops", index), cells,
                 _("a drop can only enter at a spawner"));
}

bool ms_swap_check_layers(const MsLevel *level, MsFindings *findings)
{
    int known_findings = findings->count;
    for (int layer = MS_LAYER_CELLS + 1; layer < MS_LAYER_COUNT; layer++)
        check_layer(&level->board, layer, findings);
    for (int i = 0; i < level->portal_count; i++)
        check_portal(level, i, findings);
    for (int i = 0; i < level->drop_count; i++)
        check_drop(level, i, findings);
    return findings->count == known_findings;
}

void ms_swap_find_initial_matches(const MsLevel *level, const MsPieces *pieces,
                                  MsFindings *findings)
{
    MsMatches matches;
    ms_matches_find(&matches, pieces);
    MsMask unreported = matches.cells;
    MS_FOR_EACH_CELL (cell, &level->board) {
        if (!ms_mask_has(&unreported, ms_index_of(cell)))
            continue;
        MsMask match = ms_matches_whole(&matches, ms_mask_of(ms_index_of(cell)));
        MsCellSet cells = ms_mask_to_cells(match);
        ms_findings_add_cells(findings, MS_CODE_INITIAL_MATCH, "board/cells", &cells,
                              _("these painted pieces already match; change one of them"));
        unreported &= ~match;
    }
}

void ms_swap_find_portal_loops(const MsLevel *level, const MsFlow *flow, MsFindings *findings)
{
    MsMask reported = MS_NO_CELLS;
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        int start = ms_index_of(portal.from);
        MsMask way = ms_flow_follow(flow, ms_mask_of(ms_index_of(portal.to)), flow->open);
        if (!ms_mask_has(&way, start) || ms_mask_has(&reported, start))
            continue;
        reported |= way;
        ms_findings_add(findings, MS_CODE_PORTAL_LOOP, item_place("portals", i).text,
                        _("pieces that take the portal from %s to %s come back to it, and would "
                          "fall for ever"),
                        ms_cell_name(portal.from).text, ms_cell_name(portal.to).text)
            ->cells = ms_mask_to_cells(way);
    }
}

void ms_swap_explain_failed_deal(const MsSwapRules *rules, uint32_t seed, MsFindings *findings)
{
    MsSwapBoard start = rules->painted;
    start.pieces.planes[MS_PLANE_COLORED] |= rules->dealt;
    if (ms_swap_can_open(rules, &rules->painted, rules->dealt))
        ms_findings_add(findings, MS_CODE_CANNOT_DEAL, "board/cells",
                        _("seed %lu finds no deal with a legal move and without a match; add a "
                          "colour, or paint fewer pairs"),
                        (unsigned long)seed);
    else if (ms_swap_has_room_to_move(&start))
        ms_findings_add(findings, MS_CODE_NO_OPENING_MOVE, "board/cells", "%s",
                        _("no first swap is legal with the colours that are painted; repaint a "
                          "piece, so that a swap can make a line of three"));
    else
        ms_findings_add(findings, MS_CODE_NO_OPENING_MOVE, "board/cells", "%s",
                        _("no first swap is legal, whatever the colours; leave room for a line of "
                          "three and a piece to move into it"));
}
