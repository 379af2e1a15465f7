/* Making, copying and asking a level. */
#include "core/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

MsTutorialWord ms_tutorial_word(const MsTutorialMove *move)
{
    MsTutorialWord word;
    bool tap = ms_cell_equal(move->from, move->to);
    snprintf(word.text, sizeof word.text, "%s%s%s", ms_cell_name(move->from).text, tap ? "" : "-",
             tap ? "" : ms_cell_name(move->to).text);
    return word;
}

const MsSizeLimits *ms_size_limits(MsMode mode)
{
    static const MsSizeLimits limits[MS_MODE_COUNT] = {
        [MS_MODE_SWAP] = {1, 16, 1, 16, 9, 9},
        [MS_MODE_FALLING] = {4, 16, 4, 32, 10, 20},
    };
    return &limits[mode];
}

MsLevel *ms_level_new(MsMode mode, int width, int height)
{
    MsLevel *level = ms_allocate(sizeof *level);
    level->mode = mode;
    level->options = ms_default_options;
    level->fall_ms = MS_DEFAULT_FALL_MS;
    ms_board_init(&level->board, mode, width, height);

    bool swap = mode == MS_MODE_SWAP;
    int *weights = &level->weights[swap ? MS_THING_RED : MS_THING_SHAPE_I];
    for (int i = 0; i < (swap ? MS_DEFAULT_COLORS : MS_SHAPE_COUNT); i++)
        weights[i] = 1;
    return level;
}

MsLevel *ms_level_new_starter(MsMode mode, int width, int height)
{
    MsLevel *level = ms_level_new(mode, width, height);
    level->seeds[level->seed_count++] = 1;
    if (mode == MS_MODE_SWAP) {
        level->moves = 20;
        level->goals[MS_THING_RED] = 3 + width * height / 2;
        level->boosters[MS_BOOSTER_HINT] = 3;
    } else {
        level->moves = 4 * width;
        level->goals[MS_THING_LINES] = 1 + height / 3;
    }
    return level;
}

MsLevel *ms_level_copy(const MsLevel *level)
{
    MsLevel *copy = ms_allocate(sizeof *copy);
    *copy = *level;
    copy->schema = ms_copy_text(level->schema);
    copy->name = ms_copy_text(level->name);
    copy->notes = ms_copy_text(level->notes);
    copy->meta = ms_copy_text(level->meta);
    copy->sequence = ms_copy_text(level->sequence);
    copy->kit = ms_kit_ref(level->kit);
    copy->kit_path = ms_copy_text(level->kit_path);
    copy->legend = ms_legend_copy(&level->legend);
    for (int i = 0; i < level->tutorial_count; i++)
        copy->tutorial[i].text = ms_copy_text(level->tutorial[i].text);
    copy->solutions = NULL;
    copy->solution_count = 0;
    for (int i = 0; i < level->solution_count; i++)
        ms_level_set_solution(copy, level->solutions[i].seed, level->solutions[i].moves);
    return copy;
}

void ms_level_free(MsLevel *level)
{
    if (!level)
        return;
    for (int i = 0; i < level->solution_count; i++)
        free(level->solutions[i].moves);
    free(level->solutions);
    for (int i = 0; i < level->tutorial_count; i++)
        free(level->tutorial[i].text);
    ms_legend_clear(&level->legend);
    ms_kit_unref(level->kit);
    free(level->kit_path);
    free(level->schema);
    free(level->name);
    free(level->notes);
    free(level->meta);
    free(level->sequence);
    free(level);
}

int ms_level_inherited_option(const MsLevel *level, MsOption option)
{
    bool from_kit = level->kit && ms_option_info(option)->modes & 1U << level->mode;
    return ms_options_get(from_kit ? &level->kit->options : &ms_default_options, option);
}

bool ms_level_gives_option(const MsLevel *level, MsOption option)
{
    return (level->kit && level->given_options & 1U << option) ||
           ms_options_get(&level->options, option) != ms_level_inherited_option(level, option);
}

void ms_level_set_option(MsLevel *level, MsOption option, int value)
{
    ms_options_set(&level->options, option, value);
    level->given_options |= 1U << option;
}

void ms_level_set_kit(MsLevel *level, const MsKit *kit, const char *path)
{
    MsOptionSet given = 0;
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        given |= (MsOptionSet)ms_level_gives_option(level, option) << option;
    level->given_options = given;

    /* The arguments may be the level's own kit and path, so those are released last. */
    MsKit *old_kit = level->kit;
    char *old_path = level->kit_path;
    level->kit = ms_kit_ref(kit);
    level->kit_path = ms_copy_text(path);
    ms_kit_unref(old_kit);
    free(old_path);

    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (!(given & 1U << option))
            ms_options_set(&level->options, option, ms_level_inherited_option(level, option));
}

MsBot ms_level_bot(const MsLevel *level)
{
    if (level->has_target && level->has_target_bot)
        return level->target_bot;
    return level->kit ? level->kit->bot : MS_BOT_CASUAL;
}

bool ms_level_turns_gravity(const MsLevel *level)
{
    return !ms_board_layer_is_default(&level->board, level->mode, MS_LAYER_GRAVITY);
}

/* A default spawner is its column's highest open cell and an exit its lowest, unless a portal
 * already serves that end of the column. */
static bool is_default_flow(const MsLevel *level, bool spawner, MsCell cell)
{
    int outward = spawner ? -1 : 1;
    for (MsCell beyond = {cell.x, cell.y + outward}; ms_board_contains(&level->board, beyond);
         beyond.y += outward)
        if (ms_board_is_open(&level->board, beyond))
            return false;
    for (int i = 0; i < level->portal_count; i++)
        if (ms_cell_equal(cell, spawner ? level->portals[i].to : level->portals[i].from))
            return false;
    return ms_board_is_open(&level->board, cell) && !ms_level_turns_gravity(level);
}

bool ms_level_flow_has(const MsLevel *level, MsThing spawner_or_exit, MsCell cell)
{
    bool spawner = spawner_or_exit == MS_THING_SPAWNER;
    if (spawner ? level->painted_spawners : level->painted_exits)
        return ms_board_thing(&level->board, ms_thing_layer(spawner_or_exit), cell);
    return ms_thing_in_mode(spawner_or_exit, level->mode) && is_default_flow(level, spawner, cell);
}

void ms_level_full_board(const MsLevel *level, MsBoard *board)
{
    *board = level->board;
    MS_FOR_EACH_CELL (cell, board) {
        if (ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            ms_board_set(board, MS_LAYER_SPAWNERS, cell, ms_tile(MS_THING_SPAWNER));
        if (ms_level_flow_has(level, MS_THING_EXIT, cell))
            ms_board_set(board, MS_LAYER_EXITS, cell, ms_tile(MS_THING_EXIT));
    }
}

int ms_level_find_seed(const MsLevel *level, uint32_t seed)
{
    for (int i = 0; i < level->seed_count; i++)
        if (level->seeds[i] == seed)
            return i;
    return -1;
}

bool ms_level_allows_seed(const MsLevel *level, uint32_t seed)
{
    return level->seed_count == 0 || ms_level_find_seed(level, seed) >= 0;
}

/* Where the seed's solution is, or would go. Files list them rising, so this looks from the end. */
static int solution_index(const MsLevel *level, uint32_t seed)
{
    int index = level->solution_count;
    while (index > 0 && level->solutions[index - 1].seed >= seed)
        index--;
    return index;
}

const char *ms_level_solution(const MsLevel *level, uint32_t seed)
{
    int index = solution_index(level, seed);
    bool found = index < level->solution_count && level->solutions[index].seed == seed;
    return found ? level->solutions[index].moves : NULL;
}

void ms_level_set_solution(MsLevel *level, uint32_t seed, const char *moves)
{
    char *copy = ms_copy_text(moves);
    int index = solution_index(level, seed);
    if (ms_level_solution(level, seed)) {
        free(level->solutions[index].moves);
        level->solution_count--;
        memmove(&level->solutions[index], &level->solutions[index + 1],
                (size_t)(level->solution_count - index) * sizeof(MsSolution));
    }
    if (!copy)
        return;
    level->solutions = ms_grow(level->solutions, level->solution_count, sizeof(MsSolution));
    memmove(&level->solutions[index + 1], &level->solutions[index],
            (size_t)(level->solution_count - index) * sizeof(MsSolution));
    level->solutions[index] = (MsSolution){seed, copy};
    level->solution_count++;
}

MsMode ms_level_mode(const MsLevel *level)
{
    return level->mode;
}

int ms_level_width(const MsLevel *level)
{
    return level->board.width;
}

int ms_level_height(const MsLevel *level)
{
    return level->board.height;
}

const char *ms_level_name(const MsLevel *level)
{
    return level->name;
}

const char *ms_level_meta(const MsLevel *level)
{
    return level->meta;
}

int64_t ms_level_star_score(const MsLevel *level, int index)
{
    return index >= 0 && index < level->star_count ? level->stars[index] : -1;
}

uint32_t ms_level_pick_seed(const MsLevel *level, uint32_t chance)
{
    return level->seed_count > 0 ? level->seeds[chance % (uint32_t)level->seed_count] : chance;
}

int ms_level_portal(const MsLevel *level, int x, int y, int *to_x, int *to_y)
{
    for (int i = 0; i < level->portal_count; i++)
        if (ms_cell_equal(level->portals[i].from, (MsCell){x, y})) {
            *to_x = level->portals[i].to.x;
            *to_y = level->portals[i].to.y;
            return 1;
        }
    return 0;
}
