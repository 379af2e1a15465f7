/* Proposes edits to a level's cells.
 *
 * Each kind of edit has its *sites*: the cells where it can be made. The games say which of those
 * matter. A site that is cleared late or never is where games are lost, and one that is cleared
 * early is a gate to the rest, so both ends are tried. A site always goes with its twins. */
#include "core/extent.h"
#include "explain/proposals.h"
#include "tweaks/sites.h"
#include "tweaks/twins.h"

enum {
    A_FEW = 4,
    MANY = 6 /* as many as a sentence names */
};

typedef struct {
    GArray *tweaks;
    const MsDiagnosis *diagnosis;
    const MsLevel *level;
    const MsBoard *board;
} Proposer;

/* From 0 for a cell that is cleared at once, to 2 for one that is never cleared and always left. */
static double stubbornness(const Proposer *proposer, MsCell cell)
{
    const MsDiagnosis *diagnosis = proposer->diagnosis;
    MsCellFate fate = diagnosis->losses.cells[cell.y][cell.x];
    int never = diagnosis->difficulty->limit + 1;
    return ms_ratio(fate.first_cleared > 0 ? fate.first_cleared : never, never) +
           ms_ratio(fate.left, diagnosis->losses.count);
}

/* A blocked cell has no fate of its own, so it takes that of its neighbours. */
static double stubbornness_at(const Proposer *proposer, MsCell cell)
{
    if (ms_board_is_open(proposer->board, cell))
        return stubbornness(proposer, cell);
    double most = 0;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (ms_board_is_open(proposer->board, ms_cell_next(cell, way)))
            most = MAX(most, stubbornness(proposer, ms_cell_next(cell, way)));
    return most;
}

static MsCellSet find_sites(const Proposer *proposer, MsThing thing, MsIsSite is_site)
{
    MsCellSet sites = {0};
    MS_FOR_EACH_CELL (cell, proposer->board)
        if (is_site(proposer->level, thing, cell))
            ms_cell_set_add(&sites, cell);
    return sites;
}

/* The most stubborn of the sites that are not yet taken or, with a `sign` of -1, the least. */
static bool find_next(const Proposer *proposer, const MsCellSet *sites, const MsCellSet *taken,
                      int sign, MsCell *next)
{
    bool found = false;
    MS_FOR_EACH_CELL (cell, proposer->board) {
        if (!ms_cell_set_has(sites, cell) || ms_cell_set_has(taken, cell))
            continue;
        if (!found ||
            sign * stubbornness_at(proposer, cell) > sign * stubbornness_at(proposer, *next))
            *next = cell;
        found = true;
    }
    return found;
}

/* Takes sites in turn while they come to no more than `most` cells, but the first in any case. */
static MsCellSet take_sites(const Proposer *proposer, MsThing thing, const MsCellSet *sites,
                            int sign, int most)
{
    MsSymmetry symmetry = ms_symmetry_of(proposer->board, sites);
    MsCellSet taken = {0};
    for (MsCell next; find_next(proposer, sites, &taken, sign, &next);) {
        MsCellSet more = taken;
        MsArea extent = ms_board_extent(proposer->board, ms_thing_layer(thing), next);
        MS_FOR_EACH_CELL_IN (cell, extent)
            ms_add_twins(&more, proposer->board, symmetry, cell);
        if (ms_cell_set_count(&taken) > 0 && ms_cell_set_count(&more) > most)
            break;
        taken = more;
    }
    return taken;
}

/* Proposes the edit on the one most stubborn site, and on up to `most` from either end. */
static void propose(const Proposer *proposer, MsTweak tweak, MsIsSite is_site, int most)
{
    MsCellSet sites = find_sites(proposer, tweak.thing, is_site);
    const struct {
        int sign, most;
    } choices[] = {{1, 1}, {1, MIN(most, A_FEW)}, {1, most}, {-1, MIN(most, A_FEW)}};
    for (int i = 0; i < MS_LENGTH(choices) && ms_cell_set_count(&sites) > 0; i++) {
        tweak.cells = take_sites(proposer, tweak.thing, &sites, choices[i].sign, choices[i].most);
        ms_proposals_add(proposer->tweaks, tweak);
    }
}

static MsTile tile_in_layer_of(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_board_get(&level->board, ms_thing_layer(thing), cell);
}

static bool can_weaken(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_site_holds(level, thing, cell) && tile_in_layer_of(level, thing, cell).depth > 1;
}

static bool can_strengthen(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_site_holds(level, thing, cell) &&
           tile_in_layer_of(level, thing, cell).depth < ms_thing_info(level->kit, thing)->max_depth;
}

static int count_open_neighbours(const MsLevel *level, MsCell cell)
{
    int count = 0;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        count += ms_board_is_open(&level->board, ms_cell_next(cell, way));
    return count;
}

/* Only notches are opened and only corners blocked, so that the outline stays smooth. */
static bool is_notch(const MsLevel *level, MsThing unused G_GNUC_UNUSED, MsCell cell)
{
    return ms_site_holds(level, MS_THING_BLOCKED, cell) && count_open_neighbours(level, cell) >= 2;
}

static bool is_corner(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_site_is_plain(level, thing, cell) && count_open_neighbours(level, cell) <= 2 &&
           !ms_board_thing(&level->board, MS_LAYER_FLOOR, cell) &&
           !ms_level_flow_has(level, MS_THING_SPAWNER, cell);
}

static void propose_for_thing(const Proposer *proposer, MsThing thing, bool easier)
{
    const MsThingInfo *info = ms_thing_info(proposer->level->kit, thing);
    MsTweak hit_points = {.kind = MS_TWEAK_HIT_POINTS, .thing = thing, .amount = easier ? -1 : 1};
    propose(proposer, hit_points, easier ? can_weaken : can_strengthen, MANY);

    /* What is no obstacle, or gives something when it breaks, may be a help or a hindrance. */
    bool may_help = !(info->traits & MS_TRAIT_OBSTACLE) || info->on_break.count > 0;
    int few = CLAMP(ms_board_count(proposer->board, thing) / 3, 1, A_FEW);
    if (info->traits & MS_TRAIT_SPECIAL ? !easier : easier || may_help)
        propose(proposer, (MsTweak){.kind = MS_TWEAK_REMOVE, .thing = thing}, ms_site_holds, few);
    if (ms_can_be_added(proposer->level->kit, thing) && (!easier || may_help))
        propose(proposer, (MsTweak){.kind = MS_TWEAK_ADD, .thing = thing}, ms_site_can_join, few);
}

static bool is_hit_from(MsThing special, MsCell from, MsCell cell)
{
    int across = ABS(cell.x - from.x), down = ABS(cell.y - from.y);
    return special == MS_THING_ROW      ? down == 0
           : special == MS_THING_COLUMN ? across == 0
                                        : special == MS_THING_BOMB && across <= 1 && down <= 1;
}

/* A special does most where it reaches what is left at a loss, and is itself soon matched. */
static double worth_of_site(const Proposer *proposer, MsThing special, MsCell site)
{
    const MsLosses *losses = &proposer->diagnosis->losses;
    double worth = -stubbornness(proposer, site);
    MS_FOR_EACH_CELL (cell, proposer->board)
        if (is_hit_from(special, site, cell))
            worth += ms_ratio(losses->cells[cell.y][cell.x].left, losses->count);
    return worth;
}

/* Four specials would be no small edit, so only a twin to the left or right comes along. */
static void propose_special(const Proposer *proposer, MsThing special)
{
    MsCellSet sites = find_sites(proposer, special, ms_site_is_plain);
    MsCell best;
    if (ms_cell_set_list(&sites, &best, 1) == 0)
        return;
    MS_FOR_EACH_CELL (cell, proposer->board)
        if (ms_cell_set_has(&sites, cell) &&
            worth_of_site(proposer, special, cell) > worth_of_site(proposer, special, best))
            best = cell;
    MsTweak tweak = {.kind = MS_TWEAK_SPECIAL, .thing = special};
    MsSymmetry symmetry = ms_symmetry_of(proposer->board, &sites) & MS_SYMMETRY_LEFT_RIGHT;
    ms_add_twins(&tweak.cells, proposer->board, symmetry, best);
    ms_proposals_add(proposer->tweaks, tweak);
}

/* A level gets no special that its own matches could not make. */
static bool makes(const MsLevel *level, MsThing special)
{
    return ms_thing_in_mode(special, level->mode) && level->options.specials &&
           (special != MS_THING_HOMING || level->options.square);
}

void ms_propose_for_board(GArray *tweaks, const MsDiagnosis *diagnosis, bool easier)
{
    const MsLevel *level = diagnosis->level;
    Proposer proposer = {tweaks, diagnosis, level, &level->board};
    MS_FOR_EACH_THING (thing, level->kit) {
        unsigned traits = ms_thing_info(level->kit, thing)->traits;
        if (traits & (MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL | MS_TRAIT_SPECIAL) &&
            ms_board_count(&level->board, thing) > 0)
            propose_for_thing(&proposer, thing, easier);
        if (easier && traits & MS_TRAIT_SPECIAL && traits & MS_TRAIT_PAINTED && makes(level, thing))
            propose_special(&proposer, thing);
    }
    propose(&proposer, (MsTweak){.kind = easier ? MS_TWEAK_OPEN : MS_TWEAK_BLOCK},
            easier ? is_notch : is_corner, A_FEW);
}
