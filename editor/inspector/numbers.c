/* The settings that are numbers but no plain member of a level. */
#include "editor/inspector/numbers.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/pace.h"
#include "core/moving.h"
#include "core/text.h"
#include "editor/inspector/settings.h"
#include "game/position.h"

bool ms_level_offers(const MsLevel *level, int number, MsTrait trait)
{
    const MsKit *kit = level->kit;
    bool exists =
        ms_thing_is_built_in(number) ||
        (kit && number >= MS_THING_KIT_FIRST && ms_kit_index_of(number) < kit->thing_count &&
         (int)ms_kit_thing(kit, ms_kit_index_of(number)) == number);
    return exists && ms_thing_has(kit, number, trait) && ms_thing_in_mode(number, level->mode);
}

int64_t ms_get_mode(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->mode;
}

/* What means the same in both modes: the texts, the kit, the seeds and the board's outline. */
static void carry_over(MsLevel *to, MsLevel *from)
{
    to->schema = g_steal_pointer(&from->schema);
    to->name = g_steal_pointer(&from->name);
    to->notes = g_steal_pointer(&from->notes);
    to->meta = g_steal_pointer(&from->meta);
    ms_level_set_kit(to, from->kit, from->kit_path);
    to->seed_count = from->seed_count;
    memcpy(to->seeds, from->seeds, sizeof to->seeds);
    MsCellSet blocked = ms_board_find(&from->board, MS_THING_BLOCKED);
    MS_FOR_EACH_CELL (cell, &to->board)
        if (ms_cell_set_has(&blocked, cell))
            ms_board_set(&to->board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_BLOCKED));
}

const char *ms_set_mode(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    MsMode mode = (MsMode)value;
    const MsSizeLimits *limits = ms_size_limits(mode);
    g_autoptr(MsLevel) other =
        ms_level_new_starter(mode, CLAMP(level->board.width, limits->min_width, limits->max_width),
                             CLAMP(level->board.height, limits->min_height, limits->max_height));
    carry_over(other, level);
    MsLevel old = *level;
    *level = *other;
    *other = old;
    return NULL;
}

const char *ms_set_width(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    ms_level_resize(level, 0, 0, (int)value - level->board.width, 0);
    return NULL;
}

const char *ms_set_height(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    ms_level_resize(level, 0, 0, 0, (int)value - level->board.height);
    return NULL;
}

/* What rests on a well's floor stays on it, so a well grows and shrinks at the top. */
const char *ms_set_well_height(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    ms_level_resize(level, 0, (int)value - level->board.height, 0, 0);
    return NULL;
}

int64_t ms_get_timed(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->seconds > 0;
}

const char *ms_set_timed(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    int moves = ms_level_paced_moves(level);
    level->seconds = value ? MS_MIN_SECONDS : 0;
    level->moves = value ? 0 : 1;
    ms_level_set_paced_moves(level, moves);
    return NULL;
}

int64_t ms_get_nothing(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED)
{
    return MS_BLANK;
}

const char *ms_replace_last_seed(MsLevel *level, int index, int64_t value)
{
    level->seed_count -= level->seed_count > 0;
    return ms_add_seed(level, index, value);
}

const char *ms_add_seed(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    if (ms_level_find_seed(level, (uint32_t)value) >= 0)
        return _("The level already has this seed.");
    if (level->seed_count == MS_MAX_SEEDS)
        return _("The level has as many seeds as it can have.");
    level->seeds[level->seed_count++] = (uint32_t)value;
    return NULL;
}

const char *ms_shorten_tutorial(MsLevel *level, int index G_GNUC_UNUSED,
                                int64_t value G_GNUC_UNUSED)
{
    free(g_steal_pointer(&level->tutorial[--level->tutorial_count].text));
    return NULL;
}

const char *ms_remove_tutorial(MsLevel *level, int index, int64_t value)
{
    while (level->tutorial_count > 0)
        ms_shorten_tutorial(level, index, value);
    return NULL;
}

int64_t ms_get_present(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED)
{
    return true;
}

const char *ms_remove_solution(MsLevel *level, int index, int64_t value G_GNUC_UNUSED)
{
    ms_level_set_solution(level, level->solutions[index].seed, NULL);
    return NULL;
}

static int count_nonzero(const int32_t *values, int length)
{
    int count = 0;
    for (int i = 0; i < length; i++)
        count += values[i] != 0;
    return count;
}

int64_t ms_get_dealt(const MsLevel *level, int index)
{
    return level->weights[index] > 0;
}

const char *ms_set_weight(MsLevel *level, int index, int64_t value)
{
    level->weights[index] = (int)MAX(value, 0);
    int kinds = count_nonzero(level->weights, MS_LENGTH(level->weights));
    if (ms_thing_is_color(index))
        return kinds < 2 ? _("A level needs at least two colours.") : NULL;
    return kinds < 1 ? _("A level needs at least one shape.") : NULL;
}

/* A count to start from: what is painted, else what a first level might ask. */
static int32_t suggest_count(const MsLevel *level, MsThing thing)
{
    if (thing == MS_THING_SCORE)
        return 2000;
    if (ms_thing_has(level->kit, thing, MS_TRAIT_COLORED | MS_TRAIT_ENDLESS))
        return 20;
    int painted = ms_board_count(&level->board, thing);
    return painted > 0 ? painted : 3;
}

int64_t ms_get_goal(const MsLevel *level, int index)
{
    return level->goals[index] != 0;
}

const char *ms_set_goal(MsLevel *level, int index, int64_t value)
{
    if (value)
        return ms_set_goal_all(level, index, ms_thing_has(level->kit, index, MS_TRAIT_GOAL_ALL));
    level->goals[index] = 0;
    return count_nonzero(level->goals, MS_LENGTH(level->goals))
               ? NULL
               : _("A level needs a goal. Add another one first.");
}

const char *ms_set_goal_count(MsLevel *level, int index, int64_t value)
{
    level->goals[index] = value == MS_BLANK ? MS_GOAL_ALL : (int32_t)value;
    return NULL;
}

int64_t ms_get_goal_all(const MsLevel *level, int index)
{
    return level->goals[index] == MS_GOAL_ALL;
}

const char *ms_set_goal_all(MsLevel *level, int index, int64_t value)
{
    level->goals[index] = value ? MS_GOAL_ALL : suggest_count(level, index);
    return NULL;
}

int64_t ms_get_star(const MsLevel *level, int index)
{
    return index < level->star_count ? level->stars[index] : MS_BLANK;
}

const char *ms_set_star(MsLevel *level, int index, int64_t value)
{
    if (value == MS_BLANK)
        return --level->star_count == index ? NULL : _("Clear the higher stars first.");
    if (index > level->star_count)
        return _("Fill in the lower stars first.");
    level->stars[index] = value;
    level->star_count = MAX(level->star_count, index + 1);
    for (int i = 1; i < level->star_count; i++)
        if (level->stars[i] <= level->stars[i - 1])
            return _("Each star needs a higher score than the one before it.");
    return NULL;
}

int64_t ms_get_target_low(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->has_target ? level->target_low : MS_BLANK;
}

/* Each end of the target pushes the other along, so that they can be typed in either order. */
const char *ms_set_target_low(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    level->target_low = (int)value;
    level->target_high = level->has_target ? MAX(level->target_high, (int)value) : 100;
    level->has_target = value != MS_BLANK;
    return NULL;
}

int64_t ms_get_target_high(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->has_target ? level->target_high : MS_BLANK;
}

const char *ms_set_target_high(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    level->target_high = (int)value;
    level->target_low = level->has_target ? MIN(level->target_low, (int)value) : 0;
    level->has_target = value != MS_BLANK;
    return NULL;
}

bool ms_has_target(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->has_target;
}

int64_t ms_get_target_bot(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->has_target_bot ? (int64_t)level->target_bot : MS_BLANK;
}

const char *ms_set_target_bot(MsLevel *level, int index G_GNUC_UNUSED, int64_t value)
{
    level->has_target_bot = value != MS_BLANK;
    level->target_bot = (MsBot)MAX(value, 0);
    return NULL;
}

int64_t ms_get_ignored(const MsLevel *level, int index)
{
    return (level->ignored & ms_code_bit(index)) != 0;
}

const char *ms_toggle_ignored(MsLevel *level, int index, int64_t value G_GNUC_UNUSED)
{
    level->ignored ^= ms_code_bit(index);
    return NULL;
}
