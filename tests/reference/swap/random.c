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

static MsThing color_for(const MsLevel *level, int value)
{
    int total = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        total += level->weights[color];

    MsThing color = MS_THING_RED;
    for (int sum = level->weights[color]; value >= 32768 * sum / total;)
        sum += level->weights[++color];
    return color;
}

void ref_draw_colors(uint64_t *stream, const MsLevel *level, MsThing colors[REF_MAX_SIDE])
{
    uint64_t draw = ref_draw(stream);
    for (int x = 0; x < level->board.width; x++) {
        uint64_t value = (x * (draw | 1) + (draw >> 16)) & 0xFFFF;
        value = ((value ^ value >> 8) * 0x88B5 + (draw >> 32)) & 0xFFFF;
        value = ((value ^ value >> 7) * 0xDB2D) & 0xFFFF;
        colors[x] = color_for(level, (int)(value >> 1));
    }
}
