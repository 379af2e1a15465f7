/* Moves spawners, exits, drops and spawns to where an edit leaves the ends of the streams. */
#include "core/ends.h"

#include <limits.h>
#include <stdlib.h>

const MsThing ms_end_things[MS_END_KINDS] = {MS_THING_SPAWNER, MS_THING_EXIT};

static bool *painted_flag(MsLevel *level, MsLayer layer)
{
    return layer == MS_LAYER_SPAWNERS ? &level->painted_spawners : &level->painted_exits;
}

void ms_level_set_flow(MsLevel *level, MsLayer layer, const MsBoard *wanted)
{
    bool *painted = painted_flag(level, layer);
    size_t size = sizeof level->board.tiles[layer];
    *painted = false;
    memset(level->board.tiles[layer], 0, size);

    MsBoard defaults;
    ms_level_full_board(level, &defaults);
    *painted = wanted && memcmp(wanted->tiles[layer], defaults.tiles[layer], size) != 0;
    if (*painted)
        memcpy(level->board.tiles[layer], wanted->tiles[layer], size);
}

static MsCellSet find_marked(const MsLevel *level, MsThing thing)
{
    MsCellSet marked = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, thing, cell))
            ms_cell_set_add(&marked, cell);
    return marked;
}

bool ms_level_has_own_ends(const MsLevel *level, MsThing spawner_or_exit)
{
    if (!ms_level_turns_gravity(level))
        return spawner_or_exit == MS_THING_SPAWNER ? level->painted_spawners : level->painted_exits;
    MsCellSet marked = find_marked(level, spawner_or_exit);
    MsCellSet ends = ms_level_stream_ends(level, spawner_or_exit);
    return memcmp(&marked, &ends, sizeof ends) != 0;
}

/* The cells that lie after one of the bare ends, for spawners, or before one, for exits. */
static MsCellSet find_unserved(const MsLevel *level, MsThing thing, const MsCellSet *bare)
{
    bool spawner = thing == MS_THING_SPAWNER;
    MsCellSet unserved = {0};
    MS_FOR_EACH_CELL (first, &level->board) {
        if (spawner && !ms_cell_set_has(bare, first))
            continue;
        MsCellSet stream = ms_level_stream(level, first);
        MS_FOR_EACH_CELL (later, &level->board)
            if (ms_cell_set_has(&stream, later) && (spawner || ms_cell_set_has(bare, later)))
                ms_cell_set_add(&unserved, spawner ? later : first);
    }
    return unserved;
}

MsEnds ms_level_note_ends(const MsLevel *level)
{
    MsEnds noted = {.turned = ms_level_turns_gravity(level)};
    for (int i = 0; i < MS_END_KINDS && ms_thing_in_mode(ms_end_things[i], level->mode); i++) {
        noted.of[i].ends = ms_level_stream_ends(level, ms_end_things[i]);
        noted.of[i].marked = find_marked(level, ms_end_things[i]);
        MsCellSet bare = {0};
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_cell_set_has(&noted.of[i].ends, cell) &&
                !ms_cell_set_has(&noted.of[i].marked, cell))
                ms_cell_set_add(&bare, cell);
        if (ms_cell_set_count(&bare) > 0)
            noted.of[i].unserved = find_unserved(level, ms_end_things[i], &bare);
    }
    return noted;
}

void ms_level_follow_ends(MsLevel *level, const MsEnds *before)
{
    if (!before->turned && !ms_level_turns_gravity(level))
        return;
    for (int i = 0; i < MS_END_KINDS; i++) {
        MsThing thing = ms_end_things[i];
        MsCellSet ends = ms_level_stream_ends(level, thing);
        MsBoard wanted = level->board;
        MS_FOR_EACH_CELL (cell, &wanted) {
            bool is_end = ms_cell_set_has(&ends, cell);
            bool marked =
                ms_cell_set_has(&before->of[i].marked, cell) && ms_board_is_open(&wanted, cell);
            if (is_end != ms_cell_set_has(&before->of[i].ends, cell))
                marked = is_end && (marked || !ms_cell_set_has(&before->of[i].unserved, cell));
            ms_board_set(&wanted, ms_thing_layer(thing), cell,
                         ms_tile(marked ? thing : MS_THING_NONE));
        }
        ms_level_set_flow(level, ms_thing_layer(thing), &wanted);
    }
}

/* The cells may be those of a board that had another size. */
static const struct {
    int width, height;
} any_board = {MS_MAX_WIDTH, MS_MAX_HEIGHT};

/* A cell that moves may not land on one of `taken`. False where the set loses its last cell. */
static bool map_cells(MsCellSet *cells, const MsBoard *board, const MsCellSet *taken,
                      MsCellMap *map, const void *data)
{
    const MsCellSet before = *cells;
    *cells = (MsCellSet){0};
    MS_FOR_EACH_CELL (cell, &any_board) {
        if (!ms_cell_set_has(&before, cell))
            continue;
        MsCell place = map(cell, data);
        if (ms_board_contains(board, place) &&
            (ms_cell_equal(place, cell) || !ms_cell_set_has(taken, place)))
            ms_cell_set_add(cells, place);
    }
    return ms_cell_set_count(cells) > 0 || ms_cell_set_count(&before) == 0;
}

/* No cell is in two spawns. One that stays where it is keeps its place, and then the first wins. */
static void map_spawns(MsLevel *level, MsCellMap *map, const void *data)
{
    MsCellSet taken = {0};
    for (int i = 0; i < level->spawn_count; i++)
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_cell_set_has(&level->spawns[i].at, cell) && ms_cell_equal(map(cell, data), cell))
                ms_cell_set_add(&taken, cell);

    int kept = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        MsSpawn spawn = level->spawns[i];
        if (map_cells(&spawn.at, &level->board, &taken, map, data))
            level->spawns[kept++] = spawn;
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_cell_set_has(&spawn.at, cell))
                ms_cell_set_add(&taken, cell);
    }
    level->spawn_count = kept;
}

void ms_level_map_drops(MsLevel *level, MsCellMap *map, const void *data)
{
    int kept = 0;
    for (int i = 0; i < level->drop_count; i++)
        if (map_cells(&level->drops[i].at, &level->board, &(MsCellSet){0}, map, data))
            level->drops[kept++] = level->drops[i];
    level->drop_count = kept;
    map_spawns(level, map, data);
}

typedef struct {
    const MsLevel *level;
    bool turned;
    int first, last;
} SpawnerSearch;

static bool share_a_stream(const MsLevel *level, MsCell a, MsCell b)
{
    MsCellSet after_a = ms_level_stream(level, a), after_b = ms_level_stream(level, b);
    return ms_cell_set_has(&after_a, b) || ms_cell_set_has(&after_b, a);
}

/* Where all falls down, only a spawner in the cell's column will do. Where gravity turns, any will,
 * but those in the cell's own stream come first. */
static int distance_to_spawner(const SpawnerSearch *search, MsCell cell, MsCell spawner)
{
    int steps = abs(spawner.x - cell.x) + abs(spawner.y - cell.y);
    if (!search->turned)
        return spawner.x == cell.x ? steps : INT_MAX;
    return share_a_stream(search->level, cell, spawner) ? steps
                                                        : steps + MS_MAX_WIDTH + MS_MAX_HEIGHT;
}

static MsCell nearest_spawner(MsCell cell, const void *data)
{
    const SpawnerSearch *search = data;
    const MsLevel *level = search->level;
    if (!search->turned && (cell.x < search->first || cell.x > search->last))
        return cell;
    if (ms_level_flow_has(level, MS_THING_SPAWNER, cell))
        return cell;

    MsCell nearest = {-1, -1};
    int least = INT_MAX - 1;
    MS_FOR_EACH_CELL (other, &level->board)
        if (ms_level_flow_has(level, MS_THING_SPAWNER, other) &&
            distance_to_spawner(search, cell, other) <= least) {
            least = distance_to_spawner(search, cell, other);
            nearest = other;
        }
    return nearest;
}

void ms_level_reattach_drops(MsLevel *level, int first, int last)
{
    const SpawnerSearch search = {level, ms_level_turns_gravity(level), first, last};
    ms_level_map_drops(level, nearest_spawner, &search);
}
