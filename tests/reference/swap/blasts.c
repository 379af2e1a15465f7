/* Points 2 and 3 of "A step": the swap's own blast, and chains of specials. */
#include <stdlib.h>

#include "reference/swap/rules.h"

enum {
    ALL_THE_WAY = REF_MAX_SIDE
};

/* Hits the cells up to `across` columns and `down` rows from the centre. */
static void hit_box(const RefGrid *grid, RefBlast *blast, MsCell center, int across, int down)
{
    REF_FOR_EACH_CELL (cell, grid)
        if (abs(cell.x - center.x) <= across && abs(cell.y - center.y) <= down)
            ms_cell_set_add(&blast->hit, cell);
}

static void hit_cross(const RefGrid *grid, RefBlast *blast, MsCell center, int to_each_side)
{
    hit_box(grid, blast, center, ALL_THE_WAY, to_each_side);
    hit_box(grid, blast, center, to_each_side, ALL_THE_WAY);
}

static void strike(const RefGrid *grid, RefBlast *blast, MsThing color)
{
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_at(grid, cell).thing == color) {
            ms_cell_set_add(&blast->hit, cell);
            ms_cell_set_add(&blast->shaking, cell);
        }
}

static MsThing commonest_color(const RefGrid *grid)
{
    MsThing commonest = MS_THING_RED;
    for (MsThing color = MS_THING_GREEN; color <= MS_THING_WHITE; color++)
        if (ref_count(grid, color) > ref_count(grid, commonest))
            commonest = color;
    return commonest;
}

/* The first table. */
static void fire(const RefGrid *grid, RefBlast *blast, MsThing special, MsCell cell)
{
    ms_cell_set_add(&blast->hit, cell);
    if (special == MS_THING_ROW)
        hit_box(grid, blast, cell, ALL_THE_WAY, 0);
    else if (special == MS_THING_COLUMN)
        hit_box(grid, blast, cell, 0, ALL_THE_WAY);
    else if (special == MS_THING_BOMB)
        hit_box(grid, blast, cell, 1, 1);
    else
        strike(grid, blast, commonest_color(grid));
}

static void fire_prism_with(RefGrid *grid, RefBlast *blast, RefCell partner, MsCell center)
{
    strike(grid, blast, partner.thing);
    if (!partner.special)
        return;
    fire(grid, blast, partner.special, center);
    REF_FOR_EACH_CELL (cell, grid)
        if (ref_at(grid, cell).thing == partner.thing && ref_is_free(ref_at(grid, cell)))
            ref_edit(grid, cell)->special = partner.special;
}

/* The second table. */
static void fire_pair(RefGrid *grid, RefBlast *blast, RefCell a, RefCell b, MsCell center)
{
    int prisms = (a.thing == MS_THING_PRISM) + (b.thing == MS_THING_PRISM);
    int bombs = (a.special == MS_THING_BOMB) + (b.special == MS_THING_BOMB);
    if (prisms == 2)
        hit_box(grid, blast, center, ALL_THE_WAY, ALL_THE_WAY);
    else if (prisms == 1)
        fire_prism_with(grid, blast, a.thing == MS_THING_PRISM ? b : a, center);
    else if (bombs == 2)
        hit_box(grid, blast, center, 2, 2);
    else if (bombs == 1)
        hit_cross(grid, blast, center, 1);
    else
        hit_cross(grid, blast, center, 0);
}

/* Where the two pieces of a swap fire, if they do. */
static bool find_center(const RefGrid *grid, RefMove swap, MsCell *center)
{
    RefCell first = ref_at(grid, swap.first);
    RefCell second = ref_at(grid, swap.second);
    *center = swap.second;
    if (ref_special(first) && ref_special(second))
        return true;
    if (second.thing == MS_THING_PRISM)
        return ref_is_colored(first);
    *center = swap.first;
    return first.thing == MS_THING_PRISM && ref_is_colored(second);
}

static void fire_swap(RefGrid *grid, RefMove swap, RefHits *step, MsCellSet *spent)
{
    MsCell center;
    if (!find_center(grid, swap, &center))
        return;
    ms_cell_set_add(spent, swap.first);
    ms_cell_set_add(spent, swap.second);
    RefBlast blast = {.hit = *spent};
    fire_pair(grid, &blast, ref_at(grid, swap.first), ref_at(grid, swap.second), center);
    ref_add_hits(grid, step, &blast, ref_at(grid, center).carpet);
}

/* Fires the specials that have been hit so far, and says whether there were any. */
static bool fire_hit_specials(const RefGrid *grid, RefHits *step, MsCellSet *spent)
{
    bool fired = false;
    REF_FOR_EACH_CELL (cell, grid) {
        RefCell here = ref_at(grid, cell);
        if (!ref_special(here) || !ref_is_free(here) || !ms_cell_set_has(&step->hit, cell) ||
            ms_cell_set_has(spent, cell))
            continue;
        RefBlast blast = {0};
        fire(grid, &blast, ref_special(here), cell);
        ref_add_hits(grid, step, &blast, here.carpet);
        ms_cell_set_add(spent, cell);
        fired = true;
    }
    return fired;
}

void ref_hit_blasts(RefGrid *grid, const RefMove *swap, RefHits *step)
{
    MsCellSet spent = {0};
    if (swap)
        fire_swap(grid, *swap, step, &spent);
    while (fire_hit_specials(grid, step, &spent))
        continue;
}
