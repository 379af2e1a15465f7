/* SplitMix64, and what is drawn from it. */
#include "reference/swap/random.h"

static const uint64_t golden = 0x9E3779B97F4A7C15;

static uint64_t mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

uint64_t ref_branch(uint64_t key, int number)
{
    return mix(key + (uint64_t)(number + 1) * golden);
}

int ref_scale(uint64_t value, int bound)
{
    return (int)(((value >> 32) * (uint64_t)bound) >> 32);
}

uint64_t ref_draw(uint64_t *stream)
{
    *stream += golden;
    return mix(*stream);
}

int ref_below(uint64_t *stream, int bound)
{
    return ref_scale(ref_draw(stream), bound);
}

MsCell ref_pick(uint64_t *stream, const RefList *cells)
{
    return cells->items[ref_below(stream, cells->count)];
}

static int add_up(const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    return total;
}

int ref_draw_by_weight(uint64_t *stream, const int *weights, int count)
{
    int value = ref_below(stream, add_up(weights, count));
    int choice = 0;
    while (add_up(weights, choice + 1) <= value)
        choice++;
    return choice;
}

MsThing ref_draw_color(uint64_t *stream, const MsLevel *level)
{
    return MS_THING_RED + ref_draw_by_weight(stream, &level->weights[MS_THING_RED], MS_COLOR_COUNT);
}

MsThing ref_column_color(uint64_t draw, int x, const int weights[MS_COLOR_COUNT])
{
    uint64_t value = (x * (draw | 1) + (draw >> 16)) & 0xFFFF;
    value = ((value ^ value >> 8) * 0x88B5 + (draw >> 32)) & 0xFFFF;
    value = ((value ^ value >> 7) * 0xDB2D) & 0xFFFF;

    int total = add_up(weights, MS_COLOR_COUNT);
    int color = 0;
    while ((int)(value >> 1) >= 32768 * add_up(weights, color + 1) / total)
        color++;
    return MS_THING_RED + color;
}
