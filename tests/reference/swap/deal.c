/* "The deal". */
#include "reference/swap/rules.h"

enum {
    ATTEMPTS = 128,
    COLORINGS_PER_ATTEMPT = 2048,
    SHAPES = 4,
};

typedef struct {
    RefGrid grid;
    const MsLevel *level;
    uint64_t key;
    int colorings;
    RefTally *tally;
} Attempt;

static bool is_uncolored(const RefGrid *grid, MsCell cell)
{
    return ref_at(grid, cell).thing == MS_THING_DEALT;
}

static void set_color(RefGrid *grid, MsCell cell, MsThing color)
{
    ref_edit(grid, cell)->thing = (uint8_t)color;
}

static bool fits(Attempt *attempt, MsCell cell, MsThing color)
{
    if (attempt->level->weights[color] == 0 || !is_uncolored(&attempt->grid, cell))
        return false;
    set_color(&attempt->grid, cell, color);
    bool makes_line = ref_is_in_line(&attempt->grid, cell);
    set_color(&attempt->grid, cell, MS_THING_DEALT);
    return !makes_line;
}

/* Uncolours, all at once, those of the deal's cells for which `test` holds. */
static void uncolor_where(RefGrid *grid, const RefGrid *blank,
                          bool (*test)(const RefGrid *, MsCell))
{
    RefGrid before = *grid;
    REF_FOR_EACH_CELL (cell, grid)
        if (is_uncolored(blank, cell) && test(&before, cell))
            set_color(grid, cell, MS_THING_DEALT);
}

static void scatter_colors(Attempt *attempt)
{
    RefGrid blank = attempt->grid;
    for (int y = 0; y < blank.height; y++) {
        uint64_t stream = ref_branch(attempt->key, y);
        MsThing colors[REF_MAX_SIDE];
        ref_draw_colors(&stream, attempt->level, colors);
        for (MsCell cell = {0, y}; cell.x < blank.width; cell.x++)
            if (is_uncolored(&blank, cell))
                set_color(&attempt->grid, cell, colors[cell.x]);
    }
    uncolor_where(&attempt->grid, &blank, ref_is_inner);
    uncolor_where(&attempt->grid, &blank, ref_is_in_line);
}

typedef struct {
    MsThing color;
    MsCell landing;
    MsCell cells[3]; /* the piece that moves, and the two of the shape */
} Opening;

static Opening make_opening(MsThing color, MsCell direction, int shape, MsCell landing)
{
    static const int distances[SHAPES][2] = {{1, 2}, {-1, -2}, {-1, 1}, {1, 2}};
    MsCell later_side = direction.x != 0 ? REF_UP : REF_RIGHT;
    MsCell along = shape == 0 ? direction : later_side;
    return (Opening){color,
                     landing,
                     {ref_go(landing, direction, -1), ref_go(landing, along, distances[shape][0]),
                      ref_go(landing, along, distances[shape][1])}};
}

static bool is_opening(Attempt *attempt, const Opening *opening)
{
    RefCell landing = ref_at(&attempt->grid, opening->landing);
    if (!ref_is_free(landing) || landing.thing == opening->color ||
        !ref_is_free(ref_at(&attempt->grid, opening->cells[0])))
        return false;
    for (int i = 0; i < 3; i++)
        if (ref_at(&attempt->grid, opening->cells[i]).thing != opening->color &&
            !fits(attempt, opening->cells[i], opening->color))
            return false;
    return true;
}

/* Counts the openings, and stores the one with the number `wanted`. */
static int list_openings(Attempt *attempt, int wanted, Opening *found)
{
    int count = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        for (int direction = 0; direction < 4; direction++)
            for (int shape = 0; shape < SHAPES; shape++)
                REF_FOR_EACH_CELL (cell, &attempt->grid) {
                    Opening opening = make_opening(color, ref_directions[direction], shape, cell);
                    if (is_opening(attempt, &opening) && count++ == wanted)
                        *found = opening;
                }
    return count;
}

static void plant_opening(Attempt *attempt)
{
    Opening opening = {0};
    int count = list_openings(attempt, 0, &opening);
    if (count == 0)
        return;
    list_openings(attempt, ref_scale(ref_branch(attempt->key, 16), count), &opening);
    for (int i = 0; i < 3; i++)
        set_color(&attempt->grid, opening.cells[i], opening.color);
    attempt->tally->planted_openings++;
}

static bool has_a_choice(Attempt *attempt, MsCell cell)
{
    int fitting = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE && fitting < 2; color++)
        fitting += fits(attempt, cell, color);
    return fitting == 2;
}

/* False when every cell has its colour. */
static bool take_cell(Attempt *attempt, MsCell *taken)
{
    bool any = false;
    REF_FOR_EACH_CELL (cell, &attempt->grid) {
        if (!is_uncolored(&attempt->grid, cell))
            continue;
        if (!has_a_choice(attempt, cell)) {
            *taken = cell;
            return true;
        }
        if (!any)
            *taken = cell;
        any = true;
    }
    return any;
}

/* The cell's next colour among those with a weight, or MS_THING_NONE. */
static MsThing choose_color(const Attempt *attempt, MsCell cell,
                            const int weights[MS_BUILT_IN_COUNT])
{
    int total = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        total += weights[color];
    int value = ref_scale(ref_branch(attempt->key, 32 + 16 * cell.x + cell.y), total);
    int sum = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        sum += weights[color];
        if (sum > value)
            return color;
    }
    return MS_THING_NONE;
}

static bool fill(Attempt *attempt)
{
    MsCell cell;
    if (!take_cell(attempt, &cell))
        return true;
    int untried[MS_BUILT_IN_COUNT] = {0};
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        untried[color] = fits(attempt, cell, color) ? attempt->level->weights[color] : 0;

    while (attempt->colorings < COLORINGS_PER_ATTEMPT) {
        MsThing color = choose_color(attempt, cell, untried);
        if (color == MS_THING_NONE)
            break;
        untried[color] = 0;
        attempt->colorings++;
        set_color(&attempt->grid, cell, color);
        if (fill(attempt))
            return true;
        attempt->tally->backtracks++;
    }
    set_color(&attempt->grid, cell, MS_THING_DEALT);
    return false;
}

bool ref_deal(RefSwap *game, uint64_t key)
{
    for (int number = 0; number < ATTEMPTS; number++) {
        Attempt attempt = {game->grid, game->level, ref_branch(key, number), 0, &game->tally};
        if (number == 0)
            scatter_colors(&attempt);
        else if (number % 2 == 0)
            plant_opening(&attempt);
        if (!ref_has_line(&attempt.grid) && fill(&attempt) && ref_has_legal_move(&attempt.grid)) {
            game->grid = attempt.grid;
            return true;
        }
    }
    game->tally.failed_deals++;
    return false;
}

bool ref_deal_anew(RefSwap *game, bool (*chosen)(RefCell cell))
{
    RefGrid before = game->grid;
    REF_FOR_EACH_CELL (cell, &before)
        if (chosen(ref_at(&before, cell)))
            set_color(&game->grid, cell, MS_THING_DEALT);
    if (ref_deal(game, ref_draw(&game->stream)))
        return true;
    game->grid = before;
    return false;
}
