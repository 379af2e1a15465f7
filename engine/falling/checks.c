/* Warnings about a falling level, and reasons why it cannot be won. Every bound here errs on the
 * player's side. */
#include "falling/checks.h"

#include <stdlib.h>

#include "core/text.h"
#include "falling/clearing.h"

void ms_falling_inspect(const MsRules *common, const MsLevel *level, MsFindings *findings)
{
    (void)level;
    const MsFallingRules *rules = (const MsFallingRules *)common;
    MsCellSet dead = {0};
    for (int row = MS_ROOM_ROWS; row < rules->floor; row++)
        ms_cell_set_add_row(&dead, row, rules->dead[row]);
    int count = ms_cell_set_count(&dead);
    if (count > 0)
        ms_findings_add_cells(findings, MS_CODE_DEAD_CELL, "board/cells", &dead,
                              PLURAL("no piece can ever fill this cell, so its row never clears",
                                     "no piece can ever fill these cells, so no row with one of "
                                     "them ever clears",
                                     count));
}

static int count_painted(const MsFallingRules *rules)
{
    int bricks = 0;
    for (int row = MS_ROOM_ROWS; row < rules->floor; row++)
        bricks += ms_count_cells(rules->painted[row]);
    return bricks;
}

/* A brick only ever moves down, and never past a blocked cell. */
static MsCellSet find_stranded_bricks(const MsFallingRules *rules)
{
    MsCellSet stranded = {0};
    MsRowMask above_a_clearable_row = 0;
    for (int row = rules->floor - 1; row >= MS_ROOM_ROWS; row--) {
        above_a_clearable_row =
            rules->open[row] & (rules->clearable[row] ? ~0 : above_a_clearable_row);
        ms_cell_set_add_row(&stranded, row, rules->painted[row] & ~above_a_clearable_row);
    }
    return stranded;
}

/* The fewest bricks that a line takes; 0 where no row can clear. */
static int narrowest_line(const MsFallingRules *rules)
{
    int narrowest = 0;
    for (int row = MS_ROOM_ROWS; row < rules->floor; row++) {
        int width = ms_count_cells(rules->open[row]);
        if (rules->clearable[row] && (narrowest == 0 || width < narrowest))
            narrowest = width;
    }
    return narrowest;
}

/* With straight sides, a row's bricks stay together until it clears. */
static bool has_straight_sides(const MsFallingRules *rules)
{
    for (int row = MS_ROOM_ROWS + 1; row < rules->floor; row++)
        if (rules->open[row] != rules->open[MS_ROOM_ROWS])
            return false;
    return true;
}

/* The most that the level's pieces can clear. */
typedef struct {
    int lines, painted_bricks;
} Yield;

/* The fullest rows are both the cheapest lines and the richest in painted bricks. */
static Yield yield_of_whole_rows(const MsFallingRules *rules, int cells, int width)
{
    Yield yield = {0};
    for (int missing = 1; missing < width; missing++)
        for (int row = MS_ROOM_ROWS; row < rules->floor; row++)
            if (ms_count_cells(rules->painted[row]) == width - missing && cells >= missing) {
                cells -= missing;
                yield.lines++;
                yield.painted_bricks += width - missing;
            }
    yield.lines += cells / width;
    return yield;
}

static Yield best_yield(const MsFallingRules *rules)
{
    int cells = MS_PIECE_CELLS * rules->common.moves;
    int width = narrowest_line(rules);
    int painted = count_painted(rules);
    if (has_straight_sides(rules))
        return yield_of_whole_rows(rules, cells, width);
    return (Yield){(cells + painted) / width, painted};
}

/* Rounds of four score the most for each line. */
static int best_score(int lines)
{
    return lines / MS_BEST_ROUND * ms_falling_points(MS_BEST_ROUND) +
           ms_falling_points(lines % MS_BEST_ROUND);
}

static void refuse(MsFindings *findings, MsThing goal, char *message)
{
    ms_findings_add(findings, MS_CODE_UNSOLVABLE, ms_goal_place(NULL, goal).text, "%s", message);
    free(message);
}

static bool refute_by_supply_of_bricks(const MsFallingRules *rules, MsFindings *findings)
{
    int wanted = rules->common.wanted[rules->brick_slot];
    int painted = count_painted(rules);
    MsCellSet stranded = find_stranded_bricks(rules);
    if (wanted > painted) {
        refuse(findings, MS_THING_BRICK,
               ms_format(PLURAL("the goal asks for %d brick, but the well has %d",
                                "the goal asks for %d bricks, but the well has %d", wanted),
                         wanted, painted));
        return true;
    }
    if (wanted > painted - ms_cell_set_count(&stranded)) {
        ms_findings_add_cells(findings, MS_CODE_UNSOLVABLE, "goals/brick", &stranded,
                              PLURAL("the goal needs this brick, but it never gets into a row "
                                     "that can be filled",
                                     "the goal needs bricks from here, but they never get into a "
                                     "row that can be filled",
                                     ms_cell_set_count(&stranded)));
        return true;
    }
    return false;
}

/* A timed level has as many pieces as a player is quick, so their number proves nothing. */
int64_t ms_falling_supply(const MsRules *common, const MsLevel *level, MsThing thing)
{
    (void)level;
    const MsFallingRules *rules = (const MsFallingRules *)common;
    bool clears = narrowest_line(rules) > 0;
    if (clears && common->moves == 0)
        return MS_NO_BOUND;
    Yield yield = clears ? best_yield(rules) : (Yield){0};
    switch (thing) {
    case MS_THING_LINES:
        return yield.lines;
    case MS_THING_SCORE:
        return best_score(yield.lines);
    case MS_THING_BRICK:
        return yield.painted_bricks;
    default:
        return MS_NO_BOUND;
    }
}

static void refute_by_supply_of_pieces(const MsFallingRules *rules, MsThing goal, int most,
                                       MsFindings *findings)
{
    int pieces = rules->common.moves;
    int wanted = rules->common.wanted[ms_rules_slot(&rules->common, goal)];
    if (narrowest_line(rules) == 0)
        refuse(findings, goal, ms_copy_text(_("no row of the well can ever be filled")));
    else
        refuse(
            findings, goal,
            ms_format(PLURAL("the goal “%s” asks for %d, but %d piece is enough for at most %d",
                             "the goal “%s” asks for %d, but %d pieces are enough for at most %d",
                             pieces),
                      ms_thing_title(NULL, goal), wanted, pieces, most));
}

void ms_falling_refute(const MsRules *common, const MsLevel *level, MsFindings *findings)
{
    const MsFallingRules *rules = (const MsFallingRules *)common;
    for (int i = 0; i < common->goal_count; i++) {
        MsThing goal = common->goals[i];
        if (common->wanted[i] == 0 ||
            (goal == MS_THING_BRICK && refute_by_supply_of_bricks(rules, findings)))
            continue;
        int64_t most = ms_falling_supply(common, level, goal);
        if (common->wanted[i] > most)
            refute_by_supply_of_pieces(rules, goal, (int)most, findings);
    }
}
