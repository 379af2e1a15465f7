/* Filling a deal's cells by backtracking. */
#include "swap/coloring.h"

enum {
    MOST_PLACEMENTS = 2048,
    FIRST_CELL_BRANCH = 32
};

/* A cell that was taken, with a bit in `untried` for each place in the palette. */
typedef struct {
    int index, color;
    unsigned untried;
} Choice;

/* Cells with no more than one colour left go first: they show a dead end while it is near. */
static Choice take_cell(const MsColoring *coloring)
{
    const MsPalette *palette = coloring->palette;
    MsMask one_fits = MS_NO_CELLS, two_fit = MS_NO_CELLS;
    for (int i = 0; i < palette->count; i++) {
        two_fit |= one_fits & coloring->allowed[palette->colors[i]];
        one_fits |= coloring->allowed[palette->colors[i]];
    }
    MsMask forced = coloring->uncolored & ~two_fit;
    Choice choice = {.index = ms_mask_first(ms_mask_any(forced) ? forced : coloring->uncolored)};
    for (int i = 0; i < palette->count; i++)
        choice.untried |=
            (unsigned)ms_mask_has(&coloring->allowed[palette->colors[i]], choice.index) << i;
    return choice;
}

static void try_next_color(Choice *choice, const MsPalette *palette, uint64_t key)
{
    int sums[MS_COLOR_COUNT], total = 0;
    for (int i = 0; i < palette->count; i++)
        sums[i] = total += palette->weights[i] * (int)(choice->untried >> i & 1);

    MsCell cell = ms_cell_at(choice->index);
    uint64_t draw = ms_random_branch(key, FIRST_CELL_BRANCH + 16 * cell.x + cell.y).counter;
    int value = ms_scale_draw(draw, total), place = 0;
    for (int i = 0; i < palette->count; i++)
        place += sums[i] <= value;
    choice->untried &= ~(1U << place);
    choice->color = palette->colors[place];
}

bool ms_coloring_fill(MsColoring *coloring, uint64_t key, int *effort)
{
    Choice choices[MS_MASK_CELLS];
    int depth = 0;
    for (int placements = 0; ms_mask_any(coloring->uncolored); placements++) {
        choices[depth] = take_cell(coloring);
        while (!choices[depth].untried) {
            if (--depth < 0)
                return false;
            ms_coloring_toggle(coloring, ms_mask_of(choices[depth].index), choices[depth].color);
        }
        if (placements == MOST_PLACEMENTS)
            return false;
        try_next_color(&choices[depth], coloring->palette, key);
        ms_coloring_toggle(coloring, ms_mask_of(choices[depth].index), choices[depth].color);
        depth++;
        ++*effort;
    }
    return true;
}
