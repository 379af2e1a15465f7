/* Compiles the things that a level can hold into rows. */
#include "swap/rows.h"

enum {
    RANKS = 7
};

/* Rows are sorted by this rank. The events of one beat come in the order of the rows, and released
 * games rest on that, so it must not change. */
static int rank_of(const MsThingInfo *info)
{
    switch (info->layer) {
    case MS_LAYER_CELLS:
        return info->traits & MS_TRAIT_FALLS ? 0 : 2;
    case MS_LAYER_LOCKS:
        return 1;
    case MS_LAYER_FLOOR:
        return info->traits & MS_TRAIT_OBSTACLE ? 3 : 4;
    default:
        return info->layer == MS_LAYER_BURIED ? 5 : 6;
    }
}

static bool needs_row(const MsLevel *level, const MsSources *sources, MsThing thing)
{
    if (thing == MS_THING_HOMING && level->options.square == MS_SQUARE_PIECE)
        return true;
    return sources->of[thing] && (thing == MS_THING_HOMING || thing == MS_THING_CARPET ||
                                  ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE));
}

static int most_hit_points(const MsRow *row, const MsLevel *level)
{
    int most = row->whole.depth;
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile tile = ms_board_get(&level->board, row->info.layer, cell);
        most = tile.thing == row->thing && tile.depth > most ? tile.depth : most;
    }
    return most;
}

static void add_row(MsRows *rows, const MsRules *rules, const MsLevel *level, MsThing thing)
{
    int plane = rows->count++;
    MsRow *row = &rows->items[plane];
    row->thing = thing;
    row->plane = plane;
    row->info = *ms_thing_info(rules->kit, thing);
    row->slot = ms_rules_slot(rules, thing);
    row->wants_all = level->goals[thing] == MS_GOAL_ALL;
    row->whole = ms_tile_whole(rules->kit, thing, MS_THING_NONE);
    row->most_hit_points = most_hit_points(row, level);
    row->corners = MS_ALL_CELLS;

    int place = plane;
    for (; place > 0 && strcmp(rows->items[rows->by_name[place - 1]].info.name, row->info.name) > 0;
         place--)
        rows->by_name[place] = rows->by_name[place - 1];
    rows->by_name[place] = (uint8_t)plane;
}

static void sort_obstacle(MsRows *rows, const MsRow *row)
{
    const MsThingInfo *info = &row->info;
    bool cover = info->layer == MS_LAYER_LOCKS, holds = info->layer != MS_LAYER_BURIED;
    const struct {
        MsRowSet *set;
        bool has_it;
    } sets[] = {
        {&rows->obstacles, true},
        {&rows->covers, cover},
        {&rows->cell_things, info->layer == MS_LAYER_CELLS},
        {&rows->floors, info->layer == MS_LAYER_FLOOR},
        {&rows->buried, info->layer == MS_LAYER_BURIED},
        {&rows->pinning, holds && !(info->traits & MS_TRAIT_FALLS)},
        {&rows->unswappable, holds && !(info->traits & MS_TRAIT_SWAPS)},
        {&rows->veiling, cover && !(info->traits & MS_TRAIT_MATCHES)},
        {&rows->riding, cover && info->traits & MS_TRAIT_FALLS},
        {&rows->matching, ms_thing_matches_itself(info)},
        {&rows->by_hits, info->hit_by & (MS_CAUSE_MATCH | MS_CAUSE_BESIDE | MS_CAUSE_BLAST)},
        {&rows->by_beside, info->hit_by & MS_CAUSE_BESIDE},
        {&rows->by_blast, info->hit_by & MS_CAUSE_BLAST},
        {&rows->by_exit, info->hit_by & MS_CAUSE_EXIT},
        {&rows->by_bare, info->hit_by & MS_CAUSE_BARE},
        {&rows->by_clears, info->clear_count > 0},
        {&rows->colored, info->color != MS_COLOR_NONE},
        {&rows->one_colored, ms_thing_has_one_color(info)},
        {&rows->big, info->traits & MS_TRAIT_BIG},
        {&rows->with_on_break, info->on_break.count > 0},
        {&rows->with_on_turn, info->on_turn.count > 0},
    };
    for (int i = 0; i < MS_LENGTH(sets); i++)
        if (sets[i].has_it)
            *sets[i].set |= ms_row_bit(row);
    for (unsigned traits = info->traits; traits; traits &= traits - 1)
        rows->by_trait[__builtin_ctz(traits)] |= ms_row_bit(row);
}

static void compile_effects(const MsRows *rows, const MsKit *kit, MsThing actor, MsEffects effects,
                            MsRowEffects *compiled)
{
    compiled->count = effects.count;
    for (int i = 0; i < effects.count; i++) {
        const MsEffect *effect = compiled->items[i].as_written = &effects.items[i];
        for (int choice = 0; choice < effect->choice_count; choice++)
            compiled->items[i].choices[choice] =
                ms_thing_meant(kit, actor, effect->choices[choice].name);
        const MsRow *watched = ms_rows_find(rows, ms_thing_meant(kit, actor, effect->unless_hit));
        compiled->items[i].unless_worn = watched ? ms_row_bit(watched) : 0;
    }
}

static void look_up_names(const MsRows *rows, const MsKit *kit, MsRow *row)
{
    for (int i = 0; i < row->info.clear_count; i++)
        row->clears[i] = ms_thing_meant(kit, row->thing, row->info.clears[i]);
    compile_effects(rows, kit, row->thing, row->info.on_break, &row->on_break);
    compile_effects(rows, kit, row->thing, row->info.on_turn, &row->on_turn);
}

MsCounter ms_rows_add_counter(MsRows *rows, int most)
{
    MsCounter counter = {rows->plane_count, ms_bits_for(most)};
    rows->plane_count += counter.bits;
    return counter;
}

static void add_moving(MsRows *rows, int first, int count)
{
    for (int plane = first; plane < first + count; plane++)
        if (!memchr(rows->moving, plane, (size_t)rows->moving_count))
            rows->moving[rows->moving_count++] = (uint8_t)plane;
}

/* A layer has one thing on a cell, so all its things share their counters. */
static void share_counters(MsRows *rows, MsRowSet layer)
{
    int most = 1;
    MS_FOR_EACH_ROW (row, rows, layer)
        most = row->most_hit_points > most ? row->most_hit_points : most;
    MsCounter spare = ms_rows_add_counter(rows, most - 1);
    MsCounter colors = ms_rows_add_counter(rows, layer & rows->colored ? MS_ALL_COLORS : 0);
    MS_FOR_EACH_ROW (row, rows, layer) {
        rows->items[row->plane].spare = spare;
        rows->items[row->plane].colors = colors;
    }
    MS_FOR_EACH_ROW (row, rows, layer & (rows->cell_things | rows->covers) & ~rows->pinning) {
        add_moving(rows, row->plane, 1);
        add_moving(rows, spare.first, ms_bits_for(row->info.max_depth - 1));
        add_moving(rows, colors.first, row->info.color ? colors.bits : 0);
    }
}

static void place_big_things(MsRow *row, const MsLevel *level, MsTile painted[MS_MASK_CELLS])
{
    row->painted = painted;
    row->corners = MS_NO_CELLS;
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile tile = ms_board_get(&level->board, row->info.layer, cell);
        painted[ms_index_of(cell)] = tile;
        if (tile.thing == row->thing && ms_tile_is_corner(tile))
            row->corners |= ms_mask_of(ms_index_of(cell));
    }
}

void ms_rows_init(MsRows *rows, const MsRules *rules, const MsLevel *level,
                  const MsSources *sources)
{
    for (int rank = 0; rank < RANKS; rank++)
        MS_FOR_EACH_THING (thing, level->kit)
            if (needs_row(level, sources, thing) &&
                rank_of(ms_thing_info(level->kit, thing)) == rank)
                add_row(rows, rules, level, thing);
    rows->plane_count = rows->count;

    for (MsRow *row = rows->items; row < rows->items + rows->count; row++) {
        look_up_names(rows, rules->kit, row);
        if (row->thing == MS_THING_CARPET)
            rows->carpet = ms_row_bit(row);
        else if (row->thing == MS_THING_HOMING)
            rows->homing = ms_row_bit(row);
        else
            sort_obstacle(rows, row);
    }

    const MsRowSet layers[] = {rows->covers, rows->cell_things, rows->floors, rows->buried};
    for (int i = 0; i < MS_LENGTH(layers); i++) {
        share_counters(rows, layers[i]);
        MS_FOR_EACH_ROW (row, rows, layers[i] & rows->big)
            place_big_things(&rows->items[row->plane], level, rows->painted[i]);
    }
    MS_FOR_EACH_ROW (row, rows, rows->homing)
        add_moving(rows, row->plane, 1);
    rows->on_colors = rows->riding | rows->matching | rows->homing;
}
