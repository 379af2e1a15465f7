/* Points 3 to 5 of "Settling": the refill, `spawns` and "Drops". */
#include "reference/swap/rules.h"

typedef struct {
    RefSwap *game;
    RefGrid *grid;
    RefList seen;                             /* the refilled cells that drops can see */
    bool untried[REF_MAX_SIDE][REF_MAX_SIDE]; /* those of them that no drop has taken or tried */
    bool refilled[REF_MAX_SIDE][REF_MAX_SIDE];
    bool covered[REF_MAX_SIDE][REF_MAX_SIDE]; /* by a drop, in this round */
} Round;

static const MsSpawn *spawn_at(const MsLevel *level, MsCell cell)
{
    for (int i = 0; i < level->spawn_count; i++)
        if (ms_cell_set_has(&level->spawns[i].at, cell))
            return &level->spawns[i];
    return NULL;
}

static bool has_own_colors(const MsSpawn *spawn)
{
    for (int i = 0; spawn && i < MS_COLOR_COUNT; i++)
        if (spawn->weights[i] > 0)
            return true;
    return false;
}

static void refill_cell(Round *round, MsCell cell, uint64_t draw)
{
    const MsLevel *level = round->grid->level;
    const MsSpawn *spawn = spawn_at(level, cell);
    RefCell *spawner = ref_edit(round->grid, cell);
    round->refilled[cell.y][cell.x] = true;
    if (spawn && spawner->first_given < spawn->first_count) {
        ref_set_piece(round->grid, cell, spawn->first[spawner->first_given++], MS_THING_NONE);
        ref_note(round->game, REF_MET_SPAWN_FIRST);
        return;
    }
    ref_note_if(round->game, REF_MET_SPAWN_COLORS, has_own_colors(spawn));
    const int *weights = has_own_colors(spawn) ? spawn->weights : &level->weights[MS_THING_RED];
    ref_set_piece(round->grid, cell, ref_column_color(draw, cell.x, weights), MS_THING_NONE);
    round->untried[cell.y][cell.x] = true;
}

/* Gives each column one piece at most, and says whether any got one. */
static bool refill_row(Round *round)
{
    uint64_t draw = 0;
    int last_column = -1;
    REF_FOR_EACH_CELL (cell, round->grid) {
        if (cell.x == last_column || !ref_at(round->grid, cell)->spawner ||
            !ref_is_empty(round->grid, cell))
            continue;
        if (last_column < 0)
            draw = ref_draw(&round->game->stream);
        refill_cell(round, cell, draw);
        last_column = cell.x;
    }
    return last_column >= 0;
}

static bool is_cover(const RefGrid *grid, const MsDrop *drop)
{
    return ref_place_of(grid, drop->piece) == REF_COVER;
}

/* What a drop's `color` is compared with: a painted thing's own, or else the content's. */
static MsThing counted_color(const RefGrid *grid, MsCell cell, RefPlace place)
{
    const MsThingInfo *thing = ref_thing(grid, cell, place);
    if (thing && ms_thing_has_one_color(thing))
        return ref_tile_color(grid, ref_tile(grid, cell, place));
    const MsThingInfo *content = ref_thing(grid, cell, REF_CONTENT);
    if (content && !ms_thing_matches_itself(content))
        return MS_THING_NONE;
    return ref_tile_color(grid, ref_tile(grid, cell, REF_CONTENT));
}

static bool counts_on(const Round *round, const MsDrop *drop, MsCell cell)
{
    const RefGrid *grid = round->grid;
    RefPlace place = ref_place_of(grid, drop->piece);
    if (drop->every == 0 && place == REF_CONTENT && round->untried[cell.y][cell.x])
        return false;
    if (ref_tile(grid, cell, place).thing != drop->piece && ref_special(grid, cell) != drop->piece)
        return false;
    return !drop->color || drop->color == counted_color(grid, cell, place);
}

static int count_for(const Round *round, const MsDrop *drop)
{
    int count = 0;
    REF_FOR_EACH_CELL (cell, round->grid)
        count += counts_on(round, drop, cell);
    return count;
}

static bool has_room(const Round *round, int index)
{
    const MsDrop *drop = &round->grid->level->drops[index];
    return (drop->total == 0 || round->game->drops[index].entered < drop->total) &&
           (drop->at_once == 0 || count_for(round, drop) < drop->at_once);
}

static bool is_spawner_of(const MsDrop *drop, MsCell cell)
{
    return ms_cell_set_has(&drop->at, cell) || ms_cell_set_count(&drop->at) == 0;
}

static bool could_take(const Round *round, const MsDrop *drop, MsCell cell)
{
    return round->untried[cell.y][cell.x] &&
           !(is_cover(round->grid, drop) && ref_is_covered(round->grid, cell));
}

static void enter(Round *round, int index, MsCell cell)
{
    RefGrid *grid = round->grid;
    const MsDrop *drop = &grid->level->drops[index];
    const MsThingInfo *info = ref_info(grid, drop->piece);
    MsThing color = drop->color ? drop->color : ref_content(grid, cell);
    if (ms_thing_is_color(drop->piece)) {
        ref_set_piece(grid, cell, drop->piece, MS_THING_NONE);
    } else if (info->traits & MS_TRAIT_SPECIAL) {
        ref_set_piece(grid, cell, color, drop->piece);
    } else {
        if (!ms_thing_has_one_color(info))
            ref_set_piece(grid, cell, color, MS_THING_NONE);
        ref_set_thing(grid, (RefThing){ref_place_of(grid, drop->piece), cell,
                                       ref_new_tile(grid, drop->piece, color)});
    }
    round->untried[cell.y][cell.x] = false;
    round->covered[cell.y][cell.x] = is_cover(grid, drop);
    ref_note_if(round->game, REF_MET_DROPPED_COVER, is_cover(grid, drop));
    round->game->drops[index].entered++;
    if (drop->total == 0)
        ref_adjust_all(round->game, drop->piece, 1);
}

static void enter_if_due(Round *round, int index)
{
    const MsDrop *drop = &round->grid->level->drops[index];
    if (!round->game->drops[index].due || !has_room(round, index))
        return;
    RefList cells = {0};
    REF_FOR_EACH_CELL (cell, round->grid)
        if (could_take(round, drop, cell) && is_spawner_of(drop, cell))
            ref_list_add(&cells, cell);
    if (cells.count == 0)
        return;
    enter(round, index, ref_pick(&round->game->stream, &cells));
    round->game->drops[index].due = false;
}

static bool sees(const MsDrop *drop, int number)
{
    int first = drop->first ? drop->first : drop->nth;
    if (first == 0 || number == first)
        return true;
    return drop->nth > 0 && number > first && (number - first) % drop->nth == 0;
}

static bool decides_to_take(Round *round, const MsDrop *drop)
{
    RefSwap *game = round->game;
    if (drop->at_least > 0 && count_for(round, drop) < drop->at_least) {
        ref_note(game, REF_MET_DROP_AT_LEAST);
        return true;
    }
    bool takes = drop->chance > 0 ? ref_below(&game->stream, MS_CERTAIN) < drop->chance
                                  : drop->nth > 0 || drop->first > 0;
    ref_note_if(game, drop->chance > 0 ? REF_MET_DROP_BY_CHANCE : REF_MET_DROP_NTH, takes);
    return takes;
}

static void try_drops(Round *round, MsCell cell, bool brought[MS_THING_LIMIT])
{
    const MsLevel *level = round->grid->level;
    for (int i = 0; i < level->drop_count; i++) {
        const MsDrop *drop = &level->drops[i];
        if (drop->every > 0 || !is_spawner_of(drop, cell))
            continue;
        bool seen = sees(drop, ++round->game->drops[i].numbered);
        bool exits = ref_info(round->grid, drop->piece)->hit_by & MS_CAUSE_EXIT;
        if (seen && could_take(round, drop, cell) && has_room(round, i) &&
            !(exits && brought[drop->piece]) && decides_to_take(round, drop)) {
            enter(round, i, cell);
            brought[drop->piece] = true;
        }
    }
    round->untried[cell.y][cell.x] = false;
}

static void tell_arrivals(const Round *round)
{
    REF_FOR_EACH_CELL (cell, round->grid) {
        if (round->refilled[cell.y][cell.x])
            ref_tell_content(round->game, MS_EVENT_ENTER, cell);
        if (round->covered[cell.y][cell.x])
            ref_tell_thing(round->game, MS_EVENT_ENTER, ref_thing_at(round->grid, cell, REF_COVER));
    }
}

bool ref_refill(RefSwap *game, bool brought[MS_THING_LIMIT])
{
    Round round = {.game = game, .grid = &game->grid};
    bool entered = false;
    while (game->level->options.refill && refill_row(&round))
        entered = true;
    if (!entered)
        return false;

    REF_FOR_EACH_CELL (cell, round.grid)
        if (round.untried[cell.y][cell.x])
            ref_list_add(&round.seen, cell);
    for (int i = 0; i < game->level->drop_count; i++)
        enter_if_due(&round, i);
    for (int i = 0; i < round.seen.count; i++)
        try_drops(&round, round.seen.items[i], brought);
    tell_arrivals(&round);
    return true;
}
