/* "Specials", and the blasts of effects: points 2 and 3 of "A step". */
#include <string.h>

#include "reference/swap/step.h"

void ref_blast_cell(RefBlast blast, MsCell cell)
{
    if (!ref_is_open(blast.step->grid, cell))
        return;
    RefFate *fate = ref_fate(blast.step, cell);
    fate->blasted = true;
    fate->stripped |= blast.strip;
    fate->carpeted |= blast.carpet;
}

static void blast_square(RefBlast blast, MsCell middle, int radius)
{
    for (int y = middle.y - radius; y <= middle.y + radius; y++)
        for (int x = middle.x - radius; x <= middle.x + radius; x++)
            ref_blast_cell(blast, (MsCell){x, y});
}

static void send_ray(RefBlast blast, MsCell start, MsCell direction)
{
    const RefGrid *grid = blast.step->grid;
    for (MsCell cell = start; ref_is_on_board(grid, cell); cell = ref_go(cell, direction, 1)) {
        ref_blast_cell(blast, cell);
        const MsThingInfo *thing = ref_thing(grid, cell, REF_CONTENT);
        if (thing && thing->traits & MS_TRAIT_STOPS && !ref_is_covered(grid, cell) &&
            !blast.strip) {
            ref_note(blast.step->game, REF_MET_STOPPED_RAY);
            return;
        }
    }
}

/* One ray each way, which starts `distance` cells from the middle. */
static void send_rays(RefBlast blast, MsCell middle, MsCell axis, int distance)
{
    send_ray(blast, ref_go(middle, axis, distance), axis);
    send_ray(blast, ref_go(middle, axis, -distance), (MsCell){-axis.x, -axis.y});
}

static MsThing commonest_color(const RefGrid *grid)
{
    int counts[MS_THING_WHITE + 1] = {0};
    REF_FOR_EACH_CELL (cell, grid)
        counts[ref_color(grid, cell)]++;
    MsThing commonest = MS_THING_RED;
    REF_FOR_EACH_COLOR (color)
        if (counts[color] > counts[commonest])
            commonest = color;
    return commonest;
}

static void strike(RefBlast blast, MsThing color)
{
    REF_FOR_EACH_CELL (cell, blast.step->grid)
        if (ref_color(blast.step->grid, cell) == color)
            ref_match_cell(blast.step, cell, blast.carpet);
}

static void launch(RefBlast blast, MsCell cell, int count, MsThing load)
{
    for (int i = 0; i < 4; i++)
        ref_blast_cell(blast, ref_go(cell, ref_directions[i], 1));
    for (int i = 0; i < count; i++)
        ref_wait_to_fly(blast.step, (RefFlyer){cell, .load = load});
}

void ref_fire_alone(RefBlast blast, MsThing special, MsCell cell)
{
    ref_blast_cell(blast, cell);
    if (special == MS_THING_ROW)
        send_rays(blast, cell, REF_RIGHT, 0);
    else if (special == MS_THING_COLUMN)
        send_rays(blast, cell, REF_DOWN, 0);
    else if (special == MS_THING_HOMING)
        launch(blast, cell, 1, MS_THING_NONE);
    else if (special == MS_THING_PRISM)
        strike(blast, commonest_color(blast.step->grid));
    else
        blast_square(blast, cell, blast.step->grid->level->options.bomb_radius);
}

static RefBlast blast_from(RefStep *step, MsCell cell)
{
    return (RefBlast){step, .carpet = ref_at(step->grid, cell)->carpet};
}

/* The kind of an uncovered special. A lit bomb is a bomb. */
static MsThing kind_at(const RefGrid *grid, MsCell cell)
{
    MsThing special = ref_uncovered_special(grid, cell);
    return special == MS_THING_LIT_BOMB ? MS_THING_BOMB : special;
}

static void fire_prism_with(RefBlast blast, MsCell other, MsCell middle)
{
    RefGrid *grid = blast.step->grid;
    MsThing kind = kind_at(grid, other);
    MsThing color = ref_color(grid, other);
    if (!color || kind == MS_THING_HOMING)
        color = commonest_color(grid);
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_is_uncovered_piece(grid, cell) && ref_color(grid, cell) == color &&
            !ms_cell_equal(cell, other)) {
            ref_edit(grid, cell)->special = (uint16_t)kind;
            ref_tell_content(blast.step->game, MS_EVENT_PLACE, cell);
        }
    ref_end_beat(blast.step->game);
    ref_fire_alone(blast, kind, middle);
    strike(blast, color);
}

static void fire_blaster_with(RefBlast blast, MsThing other, MsCell middle)
{
    int spread = other == MS_THING_BOMB;
    for (int i = -spread; i <= spread; i++) {
        send_rays(blast, ref_go(middle, REF_DOWN, i), REF_RIGHT, 0);
        send_rays(blast, ref_go(middle, REF_RIGHT, i), REF_DOWN, 0);
    }
}

static void fire_together(RefStep *step, RefMove swap)
{
    RefBlast blast = blast_from(step, swap.second);
    MsThing a = kind_at(step->grid, swap.first);
    MsThing b = kind_at(step->grid, swap.second);
    ref_blast_cell(blast, swap.first);
    ref_blast_cell(blast, swap.second);
    ref_fate(step, swap.first)->fired = ref_fate(step, swap.second)->fired = true;

    if (a == MS_THING_PRISM && b == MS_THING_PRISM)
        blast_square(blast, swap.second, REF_MAX_SIDE);
    else if (a == MS_THING_PRISM || b == MS_THING_PRISM)
        fire_prism_with(blast, a == MS_THING_PRISM ? swap.second : swap.first, swap.second);
    else if (a == MS_THING_HOMING && b == MS_THING_HOMING)
        launch(blast, swap.second, 3, MS_THING_NONE);
    else if (a == MS_THING_HOMING || b == MS_THING_HOMING)
        launch(blast, swap.second, 1, a == MS_THING_HOMING ? b : a);
    else if (a == MS_THING_BOMB && b == MS_THING_BOMB)
        blast_square(blast, swap.second, 2 * step->grid->level->options.bomb_radius);
    else
        fire_blaster_with(blast, a == MS_THING_BOMB ? a : b, swap.second);
}

/* What the move has brought to the cell, where the other cell has no special to join it. */
static void fire_if_touched(RefStep *step, MsCell cell, MsCell other)
{
    MsThing special = ref_uncovered_special(step->grid, cell);
    if (special == MS_THING_PRISM && ref_color(step->grid, other)) {
        ref_fate(step, cell)->fired = true;
        ref_blast_cell(blast_from(step, cell), cell);
        strike(blast_from(step, cell), ref_color(step->grid, other));
    } else if (special && step->grid->level->options.fire_on_touch) {
        ref_fate(step, cell)->blasted = true;
    }
}

void ref_fire_move(RefStep *step, RefMove move)
{
    if (!ref_is_tap(move) && kind_at(step->grid, move.first) && kind_at(step->grid, move.second)) {
        fire_together(step, move);
        return;
    }
    fire_if_touched(step, move.first, move.second);
    fire_if_touched(step, move.second, move.first);
}

static void land(RefBlast blast, MsCell cell, RefWaitingBlast waiting)
{
    blast_square(blast, cell, waiting.radius);
    if (waiting.row)
        send_rays(blast, cell, REF_RIGHT, 1);
    if (waiting.column)
        send_rays(blast, cell, REF_DOWN, 1);
}

void ref_land_waiting_blasts(RefStep *step)
{
    RefTurn *turn = &step->game->turn;
    for (int strip = 0; strip < 2; strip++)
        REF_FOR_EACH_CELL (cell, step->grid)
            if (turn->blasts[strip][cell.y][cell.x].waits)
                land((RefBlast){step, .strip = strip}, cell, turn->blasts[strip][cell.y][cell.x]);
    memset(turn->blasts, 0, sizeof turn->blasts);
}

static bool fire_if_reached(RefStep *step, MsCell cell)
{
    RefFate *fate = ref_fate(step, cell);
    MsThing special = ref_uncovered_special(step->grid, cell);
    if (!special || fate->fired || !ref_is_reached(*fate))
        return false;
    fate->fired = true;
    fate->leaves_lit_bomb = special == MS_THING_BOMB && step->grid->level->options.bomb_twice;
    ref_fire_alone(blast_from(step, cell), special, cell);
    return true;
}

void ref_fire_chains(RefStep *step)
{
    for (bool fired = true; fired;) {
        fired = false;
        REF_FOR_EACH_CELL (cell, step->grid)
            fired |= fire_if_reached(step, cell);
    }
}
