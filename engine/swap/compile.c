/* Turns a level into rules. */
#include <limits.h>
#include <stdlib.h>

#include "swap/faults.h"
#include "swap/rules.h"

static void compile_drops(MsSwapRules *rules, const MsLevel *level)
{
    rules->drop_count = level->drop_count;
    for (int i = 0; i < level->drop_count; i++) {
        const MsDrop *drop = &level->drops[i];
        MsMask at = ms_mask_from_cells(drop->at);
        rules->drops[i] = (MsSwapDrop){
            .piece = drop->piece,
            .every = drop->every,
            .total = drop->total > 0 ? drop->total : INT_MAX,
            .at_once = drop->at_once > 0 ? drop->at_once : INT_MAX,
            .raises_goal = drop->total == 0 && level->goals[drop->piece] == MS_GOAL_ALL,
            .at = ms_mask_any(at) ? at : rules->flow.spawners,
        };
    }
}

/* What "all" wants besides the painted pieces: each one to come, and one that never does. */
static int count_still_to_drop(const MsLevel *level, MsThing piece)
{
    int count = 0;
    bool endless = false;
    for (int i = 0; i < level->drop_count; i++)
        if (level->drops[i].piece == piece) {
            count += level->drops[i].total;
            endless |= level->drops[i].total == 0;
        }
    return count + endless;
}

static void compile_goals(MsSwapRules *rules, const MsLevel *level)
{
    int32_t *wanted = rules->common.wanted;
    for (int i = 0; i < rules->common.goal_count; i++) {
        MsThing goal = rules->common.goals[i];
        if (level->goals[goal] == MS_GOAL_ALL)
            wanted[goal] += count_still_to_drop(level, goal);
        if (ms_piece_bits(goal) && !ms_thing_has(goal, MS_TRAIT_GOAL_ALL))
            rules->piece_goals[rules->piece_goal_count++] = goal;
    }

    int carpet = level->goals[MS_THING_CARPET];
    carpet = carpet == MS_GOAL_ALL ? ms_mask_count(rules->flow.open) : carpet;
    carpet -= ms_mask_count(rules->painted.covers[MS_COVER_CARPET]);
    wanted[MS_THING_CARPET] = carpet > 0 ? carpet : 0;
    rules->moss_raises_goal = level->goals[MS_THING_MOSS] == MS_GOAL_ALL;
}

static bool can_appear(const MsSwapRules *rules, const MsLevel *level, MsThing piece)
{
    return ms_mask_any(ms_pieces_find(&rules->painted.pieces, piece)) ||
           count_still_to_drop(level, piece) > 0;
}

static void note_mechanics(MsSwapRules *rules, const MsLevel *level)
{
    rules->has_jumps = ms_mask_any(rules->flow.portals.starts | rules->flow.gaps.starts);
    rules->has_cargo = can_appear(rules, level, MS_THING_CARGO);
    rules->has_obstacles = rules->has_cargo || can_appear(rules, level, MS_THING_STONE);
    for (int i = 0; i < MS_COVER_COUNT; i++) {
        const MsCoverInfo *info = &ms_swap_covers[i];
        for (int layer = 0; layer < ms_thing_info(info->thing)->max_depth; layer++)
            rules->depth[info->cover] += ms_mask_any(rules->painted.covers[info->cover + layer]);
        rules->has_obstacles |= rules->depth[info->cover] > 0;
    }
}

MsRules *ms_swap_compile(const MsLevel *level, MsFindings *findings)
{
    int known_findings = findings->count;
    MsSwapRules *rules = ms_allocate(sizeof *rules);
    ms_swap_board_load(&rules->painted, &level->board);
    ms_swap_find_initial_matches(level, &rules->painted.pieces, findings);
    if (ms_swap_check_layers(level, findings)) {
        ms_flow_init(&rules->flow, level);
        ms_swap_find_portal_loops(level, &rules->flow, findings);
    }
    if (findings->count > known_findings) {
        free(rules);
        return NULL;
    }

    ms_rules_init(&rules->common, &ms_swap_table, level);
    rules->options = level->options;
    rules->dealt = ms_swap_painted(&level->board, MS_THING_DEALT);
    rules->gaps = ms_swap_painted(&level->board, MS_THING_GAP);
    ms_palette_init(&rules->palette, level);
    ms_terrain_init(&rules->terrain, &rules->flow);
    compile_drops(rules, level);
    compile_goals(rules, level);
    note_mechanics(rules, level);
    return &rules->common;
}
