/* The most of a thing that a game can collect. Each rule bounds the supply from above, and where
 * none applies there is no bound, so that a forgotten case can never refute a level. */
#include "swap/judging.h"

static int64_t add_bounds(int64_t one, int64_t other)
{
    return one == MS_NO_BOUND || other == MS_NO_BOUND ? MS_NO_BOUND : one + other;
}

static bool refills(const MsSwapRules *rules)
{
    return rules->common.options.refill && ms_mask_any(rules->flow.spawners);
}

static bool can_be_put(const MsSwapRules *rules, MsThing thing)
{
    return rules->sources.of[thing] & MS_SOURCE_PUT;
}

/* A drop with `every` is due after each so many moves, and enters in a later one. */
int64_t ms_swap_count_dropped(const MsSwapRules *rules, MsThing thing, MsMask cells)
{
    int64_t supply = 0;
    for (int i = 0; i < rules->drop_count && refills(rules); i++) {
        const MsSwapDrop *drop = &rules->drops[i];
        int every = drop->as_written.every, moves = rules->common.moves;
        if (drop->as_written.piece != thing || !ms_mask_any(drop->at & cells))
            continue;
        if (every == 0)
            return MS_NO_BOUND;
        int due = moves > 0 ? (moves - 1) / every : drop->total;
        supply += due < drop->total ? due : drop->total;
    }
    return supply;
}

/* How many ever lie on the board, unless matches make them. */
static int64_t count_arrivals(const MsSwapRules *rules, const MsLevel *level, MsThing thing)
{
    return can_be_put(rules, thing) ? MS_NO_BOUND
                                    : add_bounds(ms_board_count(&level->board, thing),
                                                 ms_swap_count_dropped(rules, thing, MS_ALL_CELLS));
}

/* Whether some effect puts a piece, or a thing that is like one. It might have any colour. */
static bool puts_colors(const MsSwapRules *rules)
{
    MS_FOR_EACH_THING (thing, rules->common.kit) {
        const MsThingInfo *info = ms_thing_info(rules->common.kit, thing);
        if (can_be_put(rules, thing) &&
            (!(info->traits & MS_TRAIT_OBSTACLE) || ms_thing_matches_itself(info)))
            return true;
    }
    return false;
}

static bool can_enter(const MsSwapRules *rules, const MsLevel *level, MsThing color)
{
    bool named = level->weights[color] > 0;
    for (int i = 0; i < level->drop_count; i++)
        named |= level->drops[i].piece == color || level->drops[i].color == color;
    for (const MsSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++)
        named |= spawn->weights[color - MS_THING_RED] > 0 ||
                 memchr(spawn->first, (int)color, (size_t)spawn->first_count);
    return named && refills(rules);
}

/* How often covers can be matched in place of the pieces on these cells, or of those to come. */
static int64_t count_matches_of_covers(const MsSwapRules *rules, MsMask cells)
{
    const MsRows *rows = &rules->board.rows;
    MsMask empty = ms_swap_empty(&rules->painted, ~rules->dealt);
    int64_t matches = 0;
    MS_FOR_EACH_ROW (row, rows, rows->covers & ~rows->veiling) {
        if (row->info.traits & MS_TRAIT_ENDLESS ||
            rules->sources.of[row->thing] != MS_SOURCE_PAINTED)
            return MS_NO_BOUND;
        matches += ms_swap_count_hit_points(&rules->painted, row, cells | empty);
    }
    return matches;
}

static int64_t supply_of_color(const MsSwapRules *rules, const MsLevel *level, MsThing color)
{
    if (can_enter(rules, level, color) || puts_colors(rules))
        return MS_NO_BOUND;
    /* A deal can give any coloured piece one of the level's colours. */
    bool dealt = level->weights[color] > 0;
    MsMask cells = dealt ? rules->dealt | ms_pieces_colored(&rules->painted.pieces)
                         : ms_pieces_find(&rules->painted.pieces, color);
    int64_t pieces = ms_mask_count(cells), covers = count_matches_of_covers(rules, cells);
    /* A new special is one more piece, for at least four pieces or hit points of covers. */
    if (!rules->common.options.specials || pieces == 0)
        return pieces;
    return covers == MS_NO_BOUND ? MS_NO_BOUND : pieces + (pieces + covers) / 3;
}

static int64_t supply_of_special(const MsSwapRules *rules, const MsLevel *level, MsThing special)
{
    const MsOptions *options = &rules->common.options;
    int64_t supply = count_arrivals(rules, level, special);
    bool is_made = options->specials && (special != MS_THING_HOMING || options->square);
    bool has_prisms = options->specials || count_arrivals(rules, level, MS_THING_PRISM) > 0;
    bool is_copied = supply > 0 && special != MS_THING_PRISM && has_prisms;
    return is_made || is_copied ? MS_NO_BOUND : supply;
}

/* As if every step of every turn cleared the whole board or, without refills, as if each piece went
 * in a turn's last step. Effects and lit bombs can score without such an end. */
static int64_t supply_of_points(const MsSwapRules *rules, const MsLevel *level)
{
    const MsPoints *points = &rules->common.options.points;
    const MsRows *rows = &rules->board.rows;
    if (ms_sources_count_used(&rules->sources, level) > 0 || rules->common.options.bomb_twice ||
        rules->drops_by_piece)
        return MS_NO_BOUND;
    int64_t cells = ms_mask_count(rules->flow.open), for_exits = 0, hits = 2 * cells;
    MS_FOR_EACH_ROW (row, rows, rows->by_exit)
        for_exits += points->exit * count_arrivals(rules, level, row->thing);
    int64_t for_last_step = (int64_t)points->piece * MS_MOST_STEPS + points->hit;
    if (!refills(rules)) {
        /* Each new special costs three pieces or hit points, so they no more than double either. */
        MS_FOR_EACH_ROW (row, rows, rows->obstacles)
            hits += 2 * cells * row->info.max_depth;
        return for_exits + hits * for_last_step;
    }
    if (level->moves == 0)
        return MS_NO_BOUND;
    int turns =
        level->moves + level->boosters[MS_BOOSTER_HAMMER] + level->boosters[MS_BOOSTER_SWAP];
    int64_t for_a_cell = (int64_t)points->piece * MS_MOST_STEPS * (MS_MOST_STEPS + 1) / 2 +
                         (int64_t)points->hit * MS_MOST_STEPS;
    return for_exits + cells * turns * for_a_cell;
}

static int64_t supply_of_obstacle(const MsSwapRules *rules, const MsLevel *level, MsThing thing)
{
    int64_t arrivals = count_arrivals(rules, level, thing);
    return arrivals > 0 && ms_thing_has(level->kit, thing, MS_TRAIT_ENDLESS) ? MS_NO_BOUND
                                                                             : arrivals;
}

int64_t ms_swap_supply(const MsRules *rules, const MsLevel *level, MsThing thing)
{
    const MsSwapRules *swap = ms_swap_rules(rules);
    if (thing == MS_THING_SCORE)
        return supply_of_points(swap, level);
    if (thing == MS_THING_CARPET) {
        int painted = ms_board_count(&level->board, thing);
        return painted > 0 ? ms_mask_count(swap->flow.open) - painted : 0;
    }
    if (ms_thing_is_color(thing))
        return supply_of_color(swap, level, thing);
    if (ms_thing_has(level->kit, thing, MS_TRAIT_SPECIAL))
        return supply_of_special(swap, level, thing);
    if (ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE))
        return supply_of_obstacle(swap, level, thing);
    return MS_NO_BOUND;
}
