/* "The deal". */
#include "reference/swap/rules.h"

enum {
    ATTEMPTS = 128,
    COLORINGS_PER_ATTEMPT = 2048,
};

typedef struct {
    RefGrid grid;
    const MsLevel *level;
    uint64_t key;
    int colorings;
    RefSwap *game; /* for its tally */
} Attempt;

static bool is_uncolored(const RefGrid *grid, MsCell cell)
{
    MsTile tile = ref_tile(grid, cell, REF_CONTENT);
    if (ms_thing_is_built_in(tile.thing))
        return tile.thing == MS_THING_DEALT;
    return tile.colors == 0 && ms_thing_matches_itself(ref_info(grid, tile.thing));
}

/* MS_THING_DEALT uncolours the cell. */
static void set_color(RefGrid *grid, MsCell cell, MsThing color)
{
    MsTile *tile = &ref_edit(grid, cell)->places[REF_CONTENT];
    if (ref_is_piece(grid, cell))
        tile->thing = (uint16_t)color;
    else
        tile->colors = color == MS_THING_DEALT ? 0 : ms_color_bit(color);
}

static bool fits(Attempt *attempt, MsCell cell, MsThing color)
{
    if (attempt->level->weights[color] == 0 || !is_uncolored(&attempt->grid, cell))
        return false;
    set_color(&attempt->grid, cell, color);
    bool makes_match = ref_is_in_line_or_square(&attempt->grid, cell);
    set_color(&attempt->grid, cell, MS_THING_DEALT);
    return !makes_match;
}

/* Uncolours, all at once, those of the deal's cells for which `test` holds. */
static void uncolor_where(RefGrid *grid, const RefGrid *blank, RefCellTest *test)
{
    RefGrid before = *grid;
    REF_FOR_EACH_CELL (cell, grid)
        if (is_uncolored(blank, cell) && test(&before, cell))
            set_color(grid, cell, MS_THING_DEALT);
}

static MsThing scattered_color(const MsLevel *level, uint64_t attempt_key, MsCell cell)
{
    uint64_t stream = ref_branch(attempt_key, cell.y);
    return ref_column_color(ref_draw(&stream), cell.x, &level->weights[MS_THING_RED]);
}

static void scatter_colors(Attempt *attempt)
{
    RefGrid blank = attempt->grid;
    REF_FOR_EACH_CELL (cell, &blank)
        if (is_uncolored(&blank, cell))
            set_color(&attempt->grid, cell, scattered_color(attempt->level, attempt->key, cell));
    uncolor_where(&attempt->grid, &blank, ref_is_inner);
    uncolor_where(&attempt->grid, &blank, ref_is_in_line_or_square);
}

typedef struct {
    MsThing color;
    MsCell mover; /* the cell before the landing cell */
    RefShape shape;
} Opening;

static bool has_or_fits(Attempt *attempt, MsCell cell, MsThing color)
{
    return ref_color(&attempt->grid, cell) == color || fits(attempt, cell, color);
}

/* Completes an opening that has its colour, if there is one in this place. */
static bool find_opening(Attempt *attempt, MsCell landing, MsCell direction, int shape,
                         Opening *opening)
{
    const RefGrid *grid = &attempt->grid;
    opening->mover = ref_go(landing, direction, -1);
    if (!has_or_fits(attempt, opening->mover, opening->color) ||
        ref_color(grid, landing) == opening->color ||
        !ref_can_exchange(grid, (RefMove){opening->mover, landing}) ||
        !ref_find_shape(grid, landing, direction, shape, &opening->shape))
        return false;
    for (int i = 0; i < opening->shape.count; i++)
        if (!has_or_fits(attempt, opening->shape.cells[i], opening->color))
            return false;
    return true;
}

/* Counts the openings, and stores the one with the number `wanted`. */
static int list_openings(Attempt *attempt, int wanted, Opening *found)
{
    int count = 0;
    REF_FOR_EACH_COLOR (color)
        for (int direction = 0; direction < 4; direction++)
            for (int shape = 0; shape < REF_SHAPE_COUNT; shape++)
                REF_FOR_EACH_CELL (cell, &attempt->grid) {
                    Opening opening = {.color = color};
                    if (find_opening(attempt, cell, ref_directions[direction], shape, &opening) &&
                        count++ == wanted)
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
    set_color(&attempt->grid, opening.mover, opening.color);
    for (int i = 0; i < opening.shape.count; i++)
        set_color(&attempt->grid, opening.shape.cells[i], opening.color);
    ref_note(attempt->game, REF_MET_PLANTED_OPENING);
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
    REF_FOR_EACH_COLOR (color)
        total += weights[color];
    int value = ref_scale(ref_branch(attempt->key, 32 + 16 * cell.x + cell.y), total);
    int sum = 0;
    REF_FOR_EACH_COLOR (color) {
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
    REF_FOR_EACH_COLOR (color)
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
        ref_note(attempt->game, REF_MET_BACKTRACK);
    }
    set_color(&attempt->grid, cell, MS_THING_DEALT);
    return false;
}

static void color_hidden_cells(RefGrid *grid, uint64_t key)
{
    REF_FOR_EACH_CELL (cell, grid) {
        const MsThingInfo *cover = ref_thing(grid, cell, REF_COVER);
        if (cover && !(cover->traits & MS_TRAIT_MATCHES) && is_uncolored(grid, cell))
            set_color(grid, cell, scattered_color(grid->level, ref_branch(key, 0), cell));
    }
}

bool ref_deal(RefSwap *game, uint64_t key)
{
    RefGrid blank = game->grid;
    color_hidden_cells(&blank, key);
    for (int number = 0; number < ATTEMPTS; number++) {
        Attempt attempt = {blank, game->level, ref_branch(key, number), 0, game};
        if (number == 0)
            scatter_colors(&attempt);
        else if (number % 2 == 0)
            plant_opening(&attempt);
        if (!ref_has_match(&attempt.grid) && fill(&attempt) && ref_allows_a_move(&attempt.grid)) {
            game->grid = attempt.grid;
            return true;
        }
    }
    ref_note(game, REF_MET_FAILED_DEAL);
    return false;
}

bool ref_deal_anew(RefSwap *game, RefCellTest *chosen)
{
    RefGrid before = game->grid;
    REF_FOR_EACH_CELL (cell, &before)
        if (chosen(&before, cell))
            set_color(&game->grid, cell, MS_THING_DEALT);
    if (!ref_deal(game, ref_draw(&game->stream))) {
        game->grid = before;
        return false;
    }
    ref_tell_new_colors(game, MS_EVENT_PLACE, &before, chosen);
    return true;
}
