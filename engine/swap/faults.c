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

bool ms_swap_check_thing_count(const MsLevel *level, const MsSources *sources, MsFindings *findings)
{
    int count = ms_sources_count_used(sources, level);
    if (count > MS_MAX_USED_THINGS)
        ms_findings_add(findings, MS_CODE_TOO_MANY_THINGS, "kit",
                        _("the level uses %d of its kit's things, counting those that others put, "
                          "but it may use only %d"),
                        count, MS_MAX_USED_THINGS);
    return count <= MS_MAX_USED_THINGS;
}

static const char *cause_of_conflict(const MsLevel *level, MsLayer layer)
{
    static const char *const causes[MS_LAYER_COUNT] = {
        [MS_LAYER_SPECIALS] = N_("a blaster or bomb needs a dealt or painted piece to sit on"),
        [MS_LAYER_FLOOR] =
            N_("a floor, such as jelly or carpet, cannot lie on a blocked cell or a gap"),
        [MS_LAYER_LOCKS] = N_("a lock needs a piece to hold"),
        [MS_LAYER_SPAWNERS] = N_("a spawner cannot be on a blocked cell or a gap"),
        [MS_LAYER_EXITS] = N_("an exit cannot be on a blocked cell or a gap"),
        [MS_LAYER_BURIED] = N_("nothing can be buried on a blocked cell or a gap"),
    };
    if (layer == MS_LAYER_LOCKS && level->kit)
        return _("a cover cannot lie on a blocked cell, a gap or a big thing");
    return _(causes[layer]);
}

/* A big thing has no symbol in its layer to point at. */
static void add_layer_conflict(const MsLevel *level, MsLayer layer, MsCellSet cells,
                               const char *cause, MsFindings *findings)
{
    MsCell first;
    if (ms_cell_set_list(&cells, &first, 1) == 0)
        return;
    MsPlace place = {"big"};
    if (!ms_tile_is_big(ms_board_get(&level->board, layer, first)))
        snprintf(place.text, sizeof place.text, "board/%s", ms_layer_name(layer));
    add_conflict(findings, place, cells, cause);
}

static void check_layer(const MsLevel *level, MsLayer layer, MsFindings *findings)
{
    const MsBoard *tiles = &level->board;
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, tiles)
        if (ms_board_thing(tiles, layer, cell) &&
            !ms_board_supports(tiles, level->kit, layer, cell))
            ms_cell_set_add(&cells, cell);
    if (ms_cell_set_count(&cells) > 0)
        add_layer_conflict(level, layer, cells, cause_of_conflict(level, layer), findings);
}

static void check_buried(const MsLevel *level, const MsSwapBoard *painted, MsFindings *findings)
{
    const MsRows *rows = ms_swap_rows(painted);
    MsMask floors = ms_swap_cells(painted, rows->floors), bare = MS_NO_CELLS;
    MS_FOR_EACH_ROW (row, rows, rows->by_bare) {
        MsMask cells = painted->planes[row->plane];
        bare |= cells & ~ms_row_whole(row, cells & floors);
    }
    add_layer_conflict(
        level, MS_LAYER_BURIED, ms_mask_to_cells(bare),
        _("this would lie bare from the start; paint a floor, such as jelly, over it"), findings);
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

static MsCellSet find_non_spawners(const MsLevel *level, const MsCellSet *at)
{
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(at, cell) && !ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            ms_cell_set_add(&cells, cell);
    return cells;
}

bool ms_swap_check_layers(const MsLevel *level, const MsSwapBoard *painted, MsFindings *findings)
{
    int known_findings = findings->count;
    for (int layer = MS_LAYER_CELLS + 1; layer < MS_LAYER_COUNT; layer++)
        check_layer(level, layer, findings);
    check_buried(level, painted, findings);
    for (int i = 0; i < level->portal_count; i++)
        check_portal(level, i, findings);
    for (int i = 0; i < level->drop_count; i++)
        add_conflict(findings, item_place("drops", i),
                     find_non_spawners(level, &level->drops[i].at),
                     _("a drop can only enter at a spawner"));
    for (int i = 0; i < level->spawn_count; i++)
        add_conflict(findings, item_place("spawns", i),
                     find_non_spawners(level, &level->spawns[i].at),
                     _("only a spawner can have colours of its own"));
    return findings->count == known_findings;
}

void ms_swap_find_initial_matches(const MsLevel *level, const MsSwapBoard *painted,
                                  MsFindings *findings)
{
    MsMatches matches;
    ms_matches_find(&matches, painted);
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

/* Returns the cells of the loops. */
static MsMask find_portal_loops(const MsLevel *level, const MsFlow *flow, MsFindings *findings)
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
    return reported;
}

/* After as many steps as there are cells, a piece is either at an end or in a loop. */
static MsMask find_cells_in_loops(const MsFlow *flow)
{
    MsMask cells = flow->open, before;
    do {
        before = cells;
        cells = ms_flow_next(flow, cells);
    } while (ms_mask_any(cells ^ before));
    return cells;
}

void ms_swap_find_loops(const MsLevel *level, const MsFlow *flow, MsFindings *findings)
{
    MsMask with_portals = find_portal_loops(level, flow, findings);
    MsMask rest = flow->turns ? find_cells_in_loops(flow) & ~with_portals : MS_NO_CELLS;
    while (ms_mask_any(rest)) {
        MsMask loop = ms_flow_follow(flow, ms_mask_of(ms_mask_first(rest)), flow->open);
        MsCellSet cells = ms_mask_to_cells(loop);
        ms_findings_add_cells(findings, MS_CODE_GRAVITY_LOOP, "board/gravity", &cells,
                              _("pieces would fall round these cells for ever; turn one of them"));
        rest &= ~loop;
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
