/* "Settling": delivery, falling, refill, drops and sliding, round after round. */
#include "reference/swap/rules.h"

static const MsCell down_left = {-1, 1};
static const MsCell down_right = {1, 1};

/* The answer is not open where the cell leads nowhere. */
static MsCell leads_to(const RefSwap *game, MsCell cell)
{
    MsCell next = cell;
    if (ms_level_portal(game->level, cell.x, cell.y, &next.x, &next.y))
        return next;
    do
        next.y++;
    while (ref_at(&game->grid, next).thing == MS_THING_GAP);
    return next;
}

static void deliver(RefSwap *game)
{
    REF_FOR_EACH_CELL (cell, &game->grid) {
        RefCell here = ref_at(&game->grid, cell);
        if (here.thing == MS_THING_CARGO && ref_is_free(here) && here.exit) {
            ref_put(&game->grid, cell, MS_THING_NONE, MS_THING_NONE);
            ref_add_score(game, 500);
            ref_count_goal(game, MS_THING_CARGO);
        }
    }
}

/* Finds the free piece that a vacant cell takes. */
static bool find_feeder(const RefSwap *game, const RefGrid *before, MsCell vacant, MsCell *feeder)
{
    for (int i = 0; i < game->level->portal_count; i++) {
        *feeder = game->level->portals[i].from;
        if (ms_cell_equal(game->level->portals[i].to, vacant) &&
            ref_is_free(ref_at(before, *feeder)))
            return true;
    }
    *feeder = vacant;
    do
        feeder->y--;
    while (ref_at(before, *feeder).thing == MS_THING_GAP);
    return ref_is_free(ref_at(before, *feeder)) && ms_cell_equal(leads_to(game, *feeder), vacant);
}

/* Each empty cell pulls a whole train of pieces one place along. No two trains share a piece,
 * because a cell leads to only one other. */
static bool fall(RefSwap *game)
{
    RefGrid before = game->grid;
    bool fell = false;
    REF_FOR_EACH_CELL (cell, &before) {
        if (!ref_is_empty(ref_at(&before, cell)))
            continue;
        MsCell feeder;
        for (MsCell vacant = cell; find_feeder(game, &before, vacant, &feeder); vacant = feeder) {
            ref_exchange(&game->grid, feeder, vacant);
            fell = true;
        }
    }
    return fell;
}

/* The lowest of each column. */
static RefList lowest_empty_spawners(const RefGrid *grid)
{
    RefList spawners = {0};
    REF_FOR_EACH_CELL (cell, grid) {
        bool column_has_one = spawners.count > 0 && spawners.items[spawners.count - 1].x == cell.x;
        if (!column_has_one && ref_at(grid, cell).spawner && ref_is_empty(ref_at(grid, cell)))
            ref_list_add(&spawners, cell);
    }
    return spawners;
}

static bool drop_may_enter(const RefSwap *game, int index)
{
    const MsDrop *drop = &game->level->drops[index];
    return game->drops[index].due &&
           (drop->total == 0 || game->drops[index].entered < drop->total) &&
           (drop->at_once == 0 || ref_count(&game->grid, drop->piece) < drop->at_once);
}

/* A refilled cell that an earlier drop took no longer holds a plain piece. */
static void enter_drop(RefSwap *game, int index, const MsCellSet *refilled)
{
    const MsDrop *drop = &game->level->drops[index];
    bool anywhere = ms_cell_set_count(&drop->at) == 0;
    RefList places = {0};
    REF_FOR_EACH_CELL (cell, &game->grid)
        if (ms_cell_set_has(refilled, cell) && ref_is_free_and_plain(ref_at(&game->grid, cell)) &&
            (anywhere || ms_cell_set_has(&drop->at, cell)))
            ref_list_add(&places, cell);
    if (places.count == 0)
        return;

    RefCell *place = ref_edit(&game->grid, ref_pick(&game->stream, &places));
    if (ms_thing_layer(drop->piece) == MS_LAYER_SPECIALS)
        place->special = (uint8_t)drop->piece;
    else
        place->thing = (uint8_t)drop->piece;
    game->drops[index].due = false;
    game->drops[index].entered++;
    if (drop->total == 0)
        ref_raise_goal(game, drop->piece);
}

/* Gives each column one piece at most, and says whether any got one. */
static bool refill_row(RefSwap *game, MsCellSet *refilled)
{
    RefList spawners = lowest_empty_spawners(&game->grid);
    if (spawners.count == 0)
        return false;
    MsThing colors[REF_MAX_SIDE];
    ref_draw_colors(&game->stream, game->level, colors);
    for (int i = 0; i < spawners.count; i++) {
        MsCell cell = spawners.items[i];
        ref_put(&game->grid, cell, colors[cell.x], MS_THING_NONE);
        ms_cell_set_add(refilled, cell);
    }
    return true;
}

static bool refill(RefSwap *game)
{
    MsCellSet refilled = {0};
    bool entered = false;
    while (game->level->options.refill && refill_row(game, &refilled))
        entered = true;
    for (int i = 0; i < game->level->drop_count; i++)
        if (drop_may_enter(game, i))
            enter_drop(game, i, &refilled);
    return entered;
}

static MsCellSet find_fed_cells(const RefSwap *game)
{
    MsCellSet fed = {0};
    REF_FOR_EACH_CELL (start, &game->grid) {
        if (!ref_at(&game->grid, start).spawner)
            continue;
        for (MsCell cell = start; ref_is_empty(ref_at(&game->grid, cell));
             cell = leads_to(game, cell))
            ms_cell_set_add(&fed, cell);
    }
    return fed;
}

/* Whether a piece could get from one cell to the other if nothing were in its way. */
static bool could_reach(const RefSwap *game, MsCell cell, MsCell goal, MsCellSet *seen)
{
    if (!ref_is_open(ref_at(&game->grid, cell)) || ms_cell_set_has(seen, cell))
        return false;
    ms_cell_set_add(seen, cell);
    return ms_cell_equal(cell, goal) || could_reach(game, leads_to(game, cell), goal, seen) ||
           could_reach(game, ref_go(cell, down_left, 1), goal, seen) ||
           could_reach(game, ref_go(cell, down_right, 1), goal, seen);
}

/* A piece and its target must be free and empty both before this round's slides and now, so that
 * all slide as if at once. */
static bool slide_towards(RefSwap *game, const RefGrid *before, const MsCellSet *fed, MsCell way)
{
    bool slid = false;
    REF_FOR_EACH_CELL (cell, before) {
        MsCell target = ref_go(cell, way, 1);
        if (!ref_is_free(ref_at(before, cell)) || !ref_is_free(ref_at(&game->grid, cell)) ||
            !ref_is_empty(ref_at(before, target)) || !ref_is_empty(ref_at(&game->grid, target)) ||
            ms_cell_set_has(fed, target))
            continue;
        if (could_reach(game, target, cell, &(MsCellSet){0})) {
            game->tally.barred_slides++;
            continue;
        }
        ref_exchange(&game->grid, cell, target);
        game->tally.slides++;
        slid = true;
    }
    return slid;
}

static bool slide(RefSwap *game)
{
    RefGrid before = game->grid;
    MsCellSet fed = find_fed_cells(game);
    bool left = slide_towards(game, &before, &fed, down_left);
    bool right = slide_towards(game, &before, &fed, down_right);
    return left || right;
}

void ref_settle(RefSwap *game)
{
    for (bool moving = true; moving;) {
        deliver(game);
        bool fell = fall(game);
        bool entered = refill(game);
        moving = fell || entered || slide(game);
    }
}
