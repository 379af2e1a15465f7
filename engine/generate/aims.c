/* Gives a painted sketch its drops, its goals, and the rest of what its model has. */
#include "analysis/fields.h"
#include "core/ends.h"
#include "core/sources.h"
#include "generate/balance.h"
#include "generate/sketch.h"
#include "tweaks/goals.h"

enum {
    MOST_SEEDS = 8
};

/* The spawners of the sketch that lie where these cells lie on another board. */
static MsCellSet move_spawners(const MsSketch *sketch, const MsBoard *from, const MsCellSet *cells)
{
    const MsBoard *to = &sketch->level->board;
    MsCellSet spawners = ms_spawner_cells(sketch->level), moved = {0};
    MS_FOR_EACH_CELL (cell, from) {
        if (!ms_cell_set_has(cells, cell))
            continue;
        MsCell place = {(2 * cell.x + 1) * to->width / (2 * from->width),
                        (2 * cell.y + 1) * to->height / (2 * from->height)};
        MsCell nearest = {-1, -1};
        int least = G_MAXINT;
        MS_FOR_EACH_CELL (spawner, to) {
            int distance = 4 * ABS(spawner.x - place.x) + ABS(spawner.y - place.y);
            if (ms_cell_set_has(&spawners, spawner) && distance < least) {
                least = distance;
                nearest = spawner;
            }
        }
        if (nearest.x >= 0)
            ms_cell_set_add(&moved, nearest);
    }
    if (ms_symmetry_of(from, cells) & MS_SYMMETRY_LEFT_RIGHT)
        moved = ms_with_twins(to, MS_SYMMETRY_LEFT_RIGHT, &moved);
    return ms_cells_in_both(moved, &spawners);
}

/* The drops that bring this thing in another level. */
static void copy_drops(const MsSketch *sketch, const MsLevel *from, MsThing thing)
{
    MsLevel *level = sketch->level;
    for (int i = 0; i < from->drop_count && level->drop_count < MS_MAX_DROPS; i++) {
        MsDrop drop = from->drops[i];
        drop.at = move_spawners(sketch, &from->board, &drop.at);
        if (drop.piece == thing)
            level->drops[level->drop_count++] = drop;
    }
}

static void copy_spawns(const MsSketch *sketch)
{
    const MsLevel *model = sketch->model->level;
    MsCellSet taken = {0};
    for (int i = 0; i < model->spawn_count; i++) {
        MsSpawn spawn = model->spawns[i];
        spawn.at = ms_cells_without(move_spawners(sketch, &model->board, &spawn.at), &taken);
        taken = ms_cells_in_either(taken, &spawn.at);
        if (ms_cell_set_count(&spawn.at) > 0)
            sketch->level->spawns[sketch->level->spawn_count++] = spawn;
    }
}

static void add_arrivals(const MsSketch *sketch)
{
    MsLevel *level = sketch->level;
    for (int i = 0; i < sketch->cast_count; i++) {
        const MsRole *role = &sketch->cast[i];
        /* A made-up thing that others wait for must keep coming. */
        if (!role->level && role->goal == 0 && level->drop_count < MS_MAX_DROPS &&
            ms_thing_has(level->kit, role->thing, MS_TRAIT_DROPS))
            level->drops[level->drop_count++] = (MsDrop){.piece = role->thing, .at_least = 2};
        else if (role->level && role->level != level)
            copy_drops(sketch, role->level, role->thing);
    }
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        copy_drops(sketch, sketch->model->level, color);
    if (level->spawn_count == 0)
        copy_spawns(sketch);
}

static void add_goal_of(MsLevel *level, const MsRole *role)
{
    level->goals[role->thing] = role->goal_share > 0 ? MS_GOAL_ALL : role->goal;
    if (role->goal_share == 0)
        return;
    int32_t all = ms_goal_count(level, role->thing);
    level->goals[role->thing] =
        role->goal_share < 1 ? MIN(ms_round_number(role->goal_share * all), all) : all;
}

/* Another colour that is just as common, so that not every level asks for red. */
static MsThing pick_goal_color(const MsSketch *sketch, MsThing like)
{
    const MsLevel *level = sketch->level, *model = sketch->model->level;
    if (model->spawn_count > 0)
        return like;
    MsThing picked = MS_THING_NONE;
    int count = 0, heaviest = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        heaviest = MAX(heaviest, level->weights[color]);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (level->weights[color] == heaviest && level->goals[color] == 0 &&
            ms_sketch_below(sketch, ++count) == 0)
            picked = color;
    return picked;
}

static bool has_role(const MsSketch *sketch, MsThing thing)
{
    for (int i = 0; i < sketch->cast_count; i++)
        if (sketch->cast[i].thing == thing)
            return true;
    return false;
}

/* The model's goals that are no part of its board: colours, a score, or what other things leave. */
static void add_other_goals(const MsSketch *sketch, int room)
{
    MsLevel *level = sketch->level;
    const MsLevel *model = sketch->model->level;
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit) {
        bool needs_source = ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL);
        if (room <= 0 || model->goals[thing] == 0 || has_role(sketch, thing) ||
            (needs_source && !sources.of[thing]))
            continue;
        MsThing goal = ms_thing_is_color(thing) ? pick_goal_color(sketch, thing) : thing;
        if (goal) {
            level->goals[goal] = model->goals[thing];
            room--;
        }
    }
}

static void add_goals(const MsSketch *sketch)
{
    /* A featured thing may be too slight to make a level alone, even in a game of single goals. */
    int room = MAX(sketch->model->family->most_goals, sketch->effort > 1.5 ? 2 : 1);
    for (int i = 0; i < sketch->cast_count; i++)
        if (sketch->cast[i].goal != 0) {
            add_goal_of(sketch->level, &sketch->cast[i]);
            room--;
        }
    add_other_goals(sketch, room);
}

void ms_sketch_aim(MsSketch *sketch)
{
    MsLevel *level = sketch->level;
    const MsLevel *model = sketch->model->level;
    level->moves = model->moves;
    level->seconds = model->seconds;
    level->fall_ms = model->fall_ms;
    level->seed_count = MIN(model->seed_count, MOST_SEEDS);
    level->star_count = 0;
    memcpy(level->boosters, model->boosters, sizeof level->boosters);
    if (!level->meta)
        level->meta = ms_required_meta(level->kit, model->meta);
    add_arrivals(sketch);
    add_goals(sketch);
    if (!ms_level_uses_exits(level))
        ms_level_set_flow(level, MS_LAYER_EXITS, NULL);
}
