/* Lets libFuzzer edit a level as a designer would, since most edits of its bytes only break it. */
#include "cleanup.h"
#include "core/moving.h"
#include "core/random.h"
#include "format/writer.h"
#include "support/random_level.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

static MsCell pick_cell(MsRandom *random, const MsBoard *board)
{
    int x = ms_random_below(random, board->width);
    return (MsCell){x, ms_random_below(random, board->height)};
}

static void paint(MsRandom *random, MsLevel *level, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(NULL, thing);
    MsTile tile = ms_tile(thing);
    if (info->max_depth > 1)
        tile.depth += (uint8_t)ms_random_below(random, info->max_depth);
    ms_level_paint(level, info->layer, pick_cell(random, &level->board), tile);
}

/* With one small goal, a few moves can win, and so show a refutation to be wrong. */
static void set_only_goal(MsRandom *random, MsLevel *level, MsThing thing)
{
    int count = ms_random_below(random, 6);
    memset(level->goals, 0, sizeof level->goals);
    level->goals[thing] =
        count == 0 && ms_thing_has(NULL, thing, MS_TRAIT_GOAL_ALL) ? MS_GOAL_ALL : MAX(count, 1);
}

static void edit(MsRandom *random, MsLevel *level)
{
    MsThing thing = ms_random_below(random, MS_BUILT_IN_COUNT);
    MsCell from = pick_cell(random, &level->board), to = pick_cell(random, &level->board);
    int choice = ms_random_below(random, 16);
    if (choice == 0)
        ms_level_resize(level, 0, ms_random_below(random, 5) - 2, to.x - from.x, 0);
    else if (!ms_thing_in_mode(thing, level->mode))
        level->seeds[0]++;
    else if (choice == 1 && level->mode == MS_MODE_SWAP)
        ms_level_link(level, from, to);
    else if (choice < 4 && ms_thing_has(NULL, thing, MS_TRAIT_GOAL))
        set_only_goal(random, level, thing);
    else if (ms_thing_has(NULL, thing, MS_TRAIT_PAINTED))
        paint(random, level, thing);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    MsRandom random = {seed};
    int choice = ms_random_below(&random, 16);
    g_autoptr(MsLevel) level = choice == 0   ? random_level(seed)
                               : choice == 1 ? random_small_level(seed)
                                             : ms_level_read((const char *)data, size, NULL);
    if (!level || choice == 2)
        return LLVMFuzzerMutate(data, size, capacity);

    for (int edits = ms_random_below(&random, 8); edits >= 0; edits--)
        edit(&random, level);
    g_autofree char *text = ms_level_write(level);
    g_strlcpy((char *)data, text, capacity);
    return strnlen((const char *)data, capacity);
}
