/* "Settling": where a cell leads to, falling and sliding. */
#include "reference/swap/rules.h"

enum {
    LOOPING_ROUNDS = 256
};

static const MsCell nowhere = {-1, -1};

static MsCell clockwise(MsCell direction)
{
    return (MsCell){-direction.y, direction.x};
}

static MsCell anticlockwise(MsCell direction)
{
    return (MsCell){direction.y, -direction.x};
}

static MsCell direction_of(const RefGrid *grid, MsCell cell)
{
    switch (ms_board_thing(&grid->level->board, MS_LAYER_GRAVITY, cell)) {
    case MS_THING_GRAVITY_LEFT:
        return REF_LEFT;
    case MS_THING_GRAVITY_UP:
        return REF_UP;
    case MS_THING_GRAVITY_RIGHT:
        return REF_RIGHT;
    default:
        return REF_DOWN;
    }
}

/* The portal that starts on the cell, or NULL. */
static const MsPortal *portal_from(const RefGrid *grid, MsCell cell)
{
    for (int i = 0; i < grid->level->portal_count; i++)
        if (ms_cell_equal(grid->level->portals[i].from, cell))
            return &grid->level->portals[i];
    return NULL;
}

static MsCell across_gaps(const RefGrid *grid, MsCell cell, MsCell direction)
{
    do {
        if (ref_has_wall(grid, cell, direction))
            return nowhere;
        cell = ref_go(cell, direction, 1);
    } while (ref_content(grid, cell) == MS_THING_GAP);
    return cell;
}

MsCell ref_leads_to(const RefGrid *grid, MsCell cell)
{
    const MsPortal *portal = portal_from(grid, cell);
    return portal ? portal->to : across_gaps(grid, cell, direction_of(grid, cell));
}

/* Whether content can go from one cell to the other without two covers meeting. */
static bool can_go(const RefGrid *grid, MsCell from, MsCell to)
{
    return ref_can(grid, from, MS_TRAIT_FALLS) &&
           !(ref_is_covered(grid, from) && ref_is_empty(grid, to) && ref_is_covered(grid, to));
}

/* Finds the loose content that a vacant cell takes. */
static bool find_feeder(const RefGrid *grid, MsCell vacant, MsCell *feeder)
{
    for (int i = 0; i < grid->level->portal_count; i++) {
        *feeder = grid->level->portals[i].from;
        if (ms_cell_equal(grid->level->portals[i].to, vacant) && can_go(grid, *feeder, vacant))
            return true;
    }
    MsCell own = direction_of(grid, vacant);
    const MsCell directions[] = {own, clockwise(own), anticlockwise(own), {-own.x, -own.y}};
    for (int i = 0; i < MS_LENGTH(directions); i++) {
        *feeder = across_gaps(grid, vacant, (MsCell){-directions[i].x, -directions[i].y});
        if (can_go(grid, *feeder, vacant) && !portal_from(grid, *feeder) &&
            ms_cell_equal(direction_of(grid, *feeder), directions[i]))
            return true;
    }
    return false;
}

static void move(RefSwap *game, MsEventKind kind, MsCell from, MsCell to)
{
    ref_note_if(game, REF_MET_RIDING_COVER, ref_is_covered(&game->grid, from));
    ref_tell_move(game, kind, from, to);
    ref_move_content(&game->grid, from, to);
}

/* Each empty cell pulls a whole train of content one place along. No two trains share a cell,
 * because a cell leads to only one other. */
bool ref_fall(RefSwap *game)
{
    const RefGrid before = game->grid;
    bool fell = false;
    REF_FOR_EACH_CELL (cell, &before) {
        if (!ref_is_empty(&before, cell))
            continue;
        MsCell feeder;
        for (MsCell vacant = cell; find_feeder(&before, vacant, &feeder); vacant = feeder) {
            ref_note_if(game, REF_MET_TURNED_FALL, direction_of(&before, feeder).y != 1);
            move(game, portal_from(&before, feeder) ? MS_EVENT_PORTAL : MS_EVENT_FALL, feeder,
                 vacant);
            fell = true;
        }
    }
    return fell;
}

static MsCellSet find_fed_cells(const RefGrid *grid)
{
    MsCellSet fed = {0};
    REF_FOR_EACH_CELL (start, grid) {
        if (!ref_at(grid, start)->spawner)
            continue;
        for (MsCell cell = start; ref_is_empty(grid, cell); cell = ref_leads_to(grid, cell))
            ms_cell_set_add(&fed, cell);
    }
    return fed;
}

static bool corner_is_free(const RefGrid *grid, MsCell cell, MsCell first, MsCell then)
{
    return !ref_has_wall(grid, cell, first) && !ref_has_wall(grid, ref_go(cell, first, 1), then);
}

/* The target of a slide to that side, which is not open unless the slide is possible. */
static MsCell slides_to(const RefGrid *grid, MsCell cell, bool left)
{
    MsCell ahead = direction_of(grid, cell);
    MsCell side = left ? clockwise(ahead) : anticlockwise(ahead);
    if (!corner_is_free(grid, cell, ahead, side) && !corner_is_free(grid, cell, side, ahead))
        return nowhere;
    return ref_go(ref_go(cell, ahead, 1), side, 1);
}

/* Whether content could get from one cell to the other if nothing were in its way. */
static bool could_reach(const RefGrid *grid, MsCell cell, MsCell goal, MsCellSet *seen)
{
    if (!ref_is_open(grid, cell) || ms_cell_set_has(seen, cell))
        return false;
    ms_cell_set_add(seen, cell);
    return ms_cell_equal(cell, goal) || could_reach(grid, ref_leads_to(grid, cell), goal, seen) ||
           could_reach(grid, slides_to(grid, cell, true), goal, seen) ||
           could_reach(grid, slides_to(grid, cell, false), goal, seen);
}

typedef struct {
    RefSwap *game;
    RefGrid before;
    MsCellSet fed, used; /* `used` has both cells of each slide that was given out */
    bool may_loop;
} Sliding;

static void try_slide(Sliding *sliding, MsCell cell, bool left)
{
    const RefGrid *before = &sliding->before;
    MsCell target = slides_to(before, cell, left);
    if (!ref_is_empty(before, target) || !can_go(before, cell, target) ||
        ms_cell_set_has(&sliding->fed, target) || ms_cell_set_has(&sliding->used, cell) ||
        ms_cell_set_has(&sliding->used, target))
        return;
    if (could_reach(before, target, cell, &(MsCellSet){0})) {
        ref_note(sliding->game, sliding->may_loop ? REF_MET_LOOPING_SLIDE : REF_MET_BARRED_SLIDE);
        if (!sliding->may_loop)
            return;
    }
    ms_cell_set_add(&sliding->used, cell);
    ms_cell_set_add(&sliding->used, target);
    ref_note(sliding->game,
             direction_of(before, cell).y == 1 ? REF_MET_SLIDE : REF_MET_TURNED_SLIDE);
    move(sliding->game, MS_EVENT_FALL, cell, target);
}

static void slide_to_side(Sliding *sliding, bool left)
{
    const MsCell directions[] = {REF_DOWN, REF_LEFT, REF_UP, REF_RIGHT};
    for (int i = 0; i < MS_LENGTH(directions); i++)
        REF_FOR_EACH_CELL (cell, &sliding->before)
            if (ms_cell_equal(direction_of(&sliding->before, cell), directions[i]))
                try_slide(sliding, cell, left);
}

bool ref_slide(RefSwap *game, int round)
{
    const MsOptions *options = &game->level->options;
    if (options->slide == MS_SLIDE_NONE)
        return false;
    Sliding sliding = {game, game->grid, find_fed_cells(&game->grid),
                       .may_loop = options->loop_slides && round <= LOOPING_ROUNDS};
    slide_to_side(&sliding, options->slide == MS_SLIDE_LEFT);
    slide_to_side(&sliding, options->slide != MS_SLIDE_LEFT);
    return ms_cell_set_count(&sliding.used) > 0;
}
