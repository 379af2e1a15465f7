/* Turns a level into rules. */
#include <limits.h>

#include "swap/faults.h"
#include "swap/moves.h"
#include "swap/rules.h"
#include "swap/state.h"

static void compile_drops(MsSwapRules *rules, const MsLevel *level)
{
    rules->drop_count = level->drop_count;
    for (int i = 0; i < level->drop_count; i++) {
        const MsDrop *drop = &level->drops[i];
        MsMask at = ms_mask_from_cells(drop->at);
        bool is_obstacle = ms_thing_has(level->kit, drop->piece, MS_TRAIT_OBSTACLE);
        rules->drops[i] = (MsSwapDrop){
            .as_written = *drop,
            .row = is_obstacle ? ms_rows_find(&rules->board.rows, drop->piece) : NULL,
            .total = drop->total > 0 ? drop->total : INT_MAX,
            .at_once = drop->at_once > 0 ? drop->at_once : INT_MAX,
            .raises_goal = drop->total == 0 && level->goals[drop->piece] == MS_GOAL_ALL,
            .at = ms_mask_any(at) ? at : rules->flow.spawners,
        };
        rules->drops_by_piece |= (uint32_t)(drop->every == 0) << i;
    }
}

static void compile_spawns(MsSwapRules *rules, const MsLevel *level)
{
    static const int no_weights[MS_COLOR_COUNT];
    int longest = 0;
    rules->spawn_count = level->spawn_count;
    for (int i = 0; i < level->spawn_count; i++) {
        const MsSpawn *spawn = &level->spawns[i];
        bool has_colors = memcmp(spawn->weights, no_weights, sizeof no_weights) != 0;
        rules->spawns[i].as_written = *spawn;
        rules->spawns[i].at = ms_mask_from_cells(spawn->at);
        ms_palette_init(&rules->spawns[i].palette,
                        has_colors ? spawn->weights : &level->weights[MS_THING_RED]);
        rules->own_spawners |= rules->spawns[i].at;
        longest = spawn->first_count > longest ? spawn->first_count : longest;
    }
    rules->first_left = ms_rows_add_counter(&rules->board.rows, longest);
    for (int i = 0; i < level->spawn_count; i++)
        ms_counter_set(rules->first_left, rules->painted.planes, rules->spawns[i].at,
                       level->spawns[i].first_count);
}

/* What "all" wants besides the painted things: each one to come, and one that never does. */
static int count_still_to_drop(const MsLevel *level, MsThing thing)
{
    int count = 0;
    bool endless = false;
    for (int i = 0; i < level->drop_count; i++)
        if (level->drops[i].piece == thing) {
            count += level->drops[i].total;
            endless |= level->drops[i].total == 0;
        }
    return count + endless;
}

static int count_carpet_wanted(const MsSwapRules *rules, int goal)
{
    int cells = goal == MS_GOAL_ALL ? ms_mask_count(rules->flow.open) : goal;
    int painted = ms_mask_count(ms_swap_cells(&rules->painted, rules->board.rows.carpet));
    return cells > painted ? cells - painted : 0;
}

static void compile_goals(MsSwapRules *rules, const MsLevel *level)
{
    for (int slot = 0; slot < rules->common.goal_count; slot++) {
        MsThing goal = rules->common.goals[slot];
        if (goal == MS_THING_CARPET)
            rules->common.wanted[slot] = count_carpet_wanted(rules, level->goals[goal]);
        else if (level->goals[goal] == MS_GOAL_ALL)
            rules->common.wanted[slot] += count_still_to_drop(level, goal);
        else if (ms_piece_bits(goal))
            rules->piece_goals[rules->piece_goal_count++] = (MsPieceGoal){goal, slot};
    }
}

static void compile_tutorial(MsSwapRules *rules, const MsLevel *level)
{
    rules->tutorial_count = level->tutorial_count;
    for (int i = 0; i < level->tutorial_count; i++)
        rules->tutorial[i] =
            ms_swap_move(ms_index_of(level->tutorial[i].from), ms_index_of(level->tutorial[i].to));
}

static void compile_board(MsSwapRules *rules, const MsLevel *level)
{
    MsBoardRules *board = &rules->board;
    ms_geometry_init(&board->geometry, level);
    ms_rows_init(&board->rows, &rules->common, level, &rules->sources);
    board->fire_on_touch = level->options.fire_on_touch;
    board->has_rare_matching =
        board->geometry.has_walls || board->geometry.has_squares || board->rows.veiling;
    rules->dealt = ms_swap_board_load(&rules->painted, board, &level->board);
    rules->gaps = ms_swap_painted(&level->board, MS_THING_GAP);
}

static bool any_effect(MsEffects effects, MsEffectKind kind)
{
    for (int i = 0; i < effects.count; i++)
        if (effects.items[i].kind == kind)
            return true;
    return false;
}

static void note_mechanics(MsSwapRules *rules)
{
    const MsRows *rows = &rules->board.rows;
    const MsOptions *options = &rules->common.options;
    rules->has_reactions = rows->by_clears | rows->with_on_break | rows->by_bare;
    rules->has_rare_blasts = rows->homing || options->square || options->bomb_twice;
    MS_FOR_EACH_ROW (row, rows, rows->obstacles)
        rules->has_rare_blasts |= any_effect(row->info.on_break, MS_EFFECT_BLAST) ||
                                  any_effect(row->info.on_turn, MS_EFFECT_BLAST);
    rules->settles_slowly =
        !rules->flow.is_straight || rules->drops_by_piece || rules->spawn_count > 0;
    rules->common.state_size = offsetof(MsSwapState, board) + ms_swap_board_size(&rules->board);
}

/* All that any MS_RARE asks about. */
static bool has_rare_mechanics(const MsSwapRules *rules)
{
    const MsRows *rows = &rules->board.rows;
    const MsOptions *options = &rules->common.options;
    MsRowSet rare_rows = rows->on_colors | rows->colored | rows->big |
                         ms_rows_with(rows, MS_TRAIT_ENDLESS) | ms_rows_with(rows, MS_TRAIT_STOPS);
    MS_FOR_EACH_ROW (row, rows, rows->with_on_turn)
        if (any_effect(row->info.on_turn, MS_EFFECT_LOSE))
            return true;
    return rare_rows || rules->has_reactions || rules->has_rare_blasts ||
           rules->board.has_rare_matching || rules->flow.turns || rules->tutorial_count > 0 ||
           options->fire_on_touch || options->loop_slides || options->slide == MS_SLIDE_RIGHT;
}

/* Compiles as much as it takes to find every design error, and says whether there was none. */
static bool compile_and_check(MsSwapRules *rules, const MsLevel *level, MsFindings *findings)
{
    int known_findings = findings->count;
    ms_sources_find(&rules->sources, level);
    if (!ms_swap_check_thing_count(level, &rules->sources, findings))
        return false;
    ms_rules_init(&rules->common, &MS_SWAP_TABLE, level);
    compile_board(rules, level);
    ms_swap_find_initial_matches(level, &rules->painted, findings);
    if (ms_swap_check_layers(level, &rules->painted, findings)) {
        ms_flow_init(&rules->flow, level, &rules->board.geometry);
        ms_swap_find_loops(level, &rules->flow, findings);
    }
    return findings->count == known_findings;
}

MsRules *ms_swap_compile(const MsLevel *level, MsFindings *findings)
{
    MsSwapRules *rules = ms_allocate(sizeof *rules);
    if (!compile_and_check(rules, level, findings)) {
        ms_rules_free(&rules->common);
        return NULL;
    }
    ms_palette_init(&rules->palette, &level->weights[MS_THING_RED]);
    ms_terrain_init(&rules->terrain, &rules->flow, &rules->board.geometry);
    ms_outlook_init(&rules->outlook, &rules->common, &rules->board.rows);
    compile_drops(rules, level);
    compile_spawns(rules, level);
    compile_goals(rules, level);
    compile_tutorial(rules, level);
    note_mechanics(rules);
    if (!has_rare_mechanics(rules))
        rules->common.mode = &MS_USUAL_SWAP_TABLE;
    return &rules->common;
}
