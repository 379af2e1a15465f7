/* Playing the engine against the model. */
#include "duel.h"

#include <stdlib.h>

#include "cleanup.h"
#include "events.h"
#include "format/writer.h"
#include "invariants.h"
#include "picture.h"
#include "support/testing.h"
#include "swap/select.h"

typedef enum {
    WAY_RECORDED,
    WAY_UNRECORDED,
    WAY_LISTED, /* through `play`, as the solver and the bots do */
    WAY_COUNT
} Way;

static void require(const Duel *duel, bool holds, const char *claim)
{
    if (holds)
        return;
    const MsKit *kit = duel->model.level->kit;
    g_autofree char *level = ms_level_write(duel->model.level);
    g_printerr("%s%s\n", level, duel->history->str);
    picture_print("before", kit, &duel->board);
    MsBoard board;
    ref_swap_view(&duel->model, &board);
    picture_print("the model's", kit, &board);
    if (duel->players[0].state.rules) {
        ms_position_view(&duel->players[0], &board);
        picture_print("the engine's", kit, &board);
    }
    fail_msg("wrong: %s", claim);
}

static bool same_moves(const MsPosition *position, const RefSwap *model)
{
    MsMove moves[MS_MAX_LEGAL_MOVES];
    RefMove expected[REF_MAX_MOVES];
    int count = ms_position_mode(position)->list_moves(&position->state, moves);
    if (count != ref_swap_list_moves(model, expected))
        return false;
    for (int i = 0; i < count; i++) {
        char word[MS_MAX_WORD], expected_word[REF_MAX_WORD];
        ms_position_mode(position)->print(&position->state, moves[i], word);
        ref_swap_print(expected[i], expected_word);
        if (strcmp(word, expected_word) != 0)
            return false;
    }
    return true;
}

static bool same_combo(const MsCombo *combo, const RefSwap *model)
{
    return combo->running == model->combo.running && combo->best == model->combo.best &&
           combo->count == model->combo.count && combo->steps == model->combo.steps;
}

static const char *find_state_difference(const MsState *state, const RefSwap *model)
{
    if (state->status != model->status)
        return "the status";
    if (state->score != model->score || ms_state_stars(state) != ref_swap_stars(model))
        return "the score or the stars";
    if (state->random.counter != model->stream)
        return "the random counter";
    if (state->moves_played != model->moves_played || state->move_limit != model->move_limit)
        return "the moves left";
    if (state->ticks != model->ticks || state->second_limit != model->second_limit)
        return "the clock";
    if (state->status == MS_STATUS_PLAYING && state->in_tutorial != model->in_tutorial)
        return "whether the tutorial runs";
    MS_FOR_EACH_THING (thing, model->level->kit)
        if (ms_state_left(state, thing) != model->left[thing])
            return ms_thing_info(model->level->kit, thing)->name;
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        if (state->boosters[booster] != model->boosters[booster])
            return ms_booster_name(booster);
    return same_combo(&state->combo, model) ? NULL : "the combo";
}

const char *duel_find_difference(const MsPosition *position, const RefSwap *model)
{
    MsBoard board, expected;
    ms_position_view(position, &board);
    ref_swap_view(model, &expected);
    if (memcmp(&board, &expected, sizeof board) != 0)
        return "the board";
    const char *difference = find_state_difference(&position->state, model);
    if (!difference && ms_position_is_playing(position) && !same_moves(position, model))
        return "the legal moves";
    return difference;
}

static MsDigest digest_of(const MsPosition *position)
{
    return ms_position_mode(position)->digest(&position->state);
}

/* A digest covers the board, so one view for each build is enough. */
static void compare_players(Duel *duel)
{
    for (int i = 0; i < DUEL_PLAYERS; i++) {
        const MsPosition *player = &duel->players[i];
        const char *difference = i % WAY_COUNT == WAY_RECORDED
                                     ? duel_find_difference(player, &duel->model)
                                     : find_state_difference(&player->state, &duel->model);
        require(duel, !difference, difference);
        require(duel, ms_digest_equal(digest_of(player), digest_of(&duel->players[0])),
                "the digest, between builds or ways to play");
    }
}

Duel *duel_new(const MsLevel *level, uint32_t seed)
{
    const MsModeInterface *builds[] = {ms_swap_mode(), &ms_swap_table};
    g_autoptr(Duel) duel = g_new0(Duel, 1);
    duel->history = g_string_new(NULL);
    g_string_printf(duel->history, "seed %u:", seed);
    bool dealt = ref_swap_start(&duel->model, level, seed);
    duel->model.events = &duel->expected;
    ref_swap_view(&duel->model, &duel->board);

    for (int i = 0; i < DUEL_PLAYERS; i++) {
        MsRules **rules = &duel->rules[i / WAY_COUNT];
        if (i % WAY_COUNT != 0) {
            duel->players[i] = duel->players[i - 1];
            continue;
        }
        g_auto(MsFindings) findings = {0};
        *rules = builds[i / WAY_COUNT]->compile(level, &findings);
        bool started = *rules && ms_position_start(&duel->players[i], *rules, seed, &findings);
        require(duel, started == dealt, "whether there is a deal");
        require(duel, started == (findings.count == 0), "a finding for each refusal");
        bool portable = builds[i / WAY_COUNT] == &ms_swap_table;
        require(duel, !started || ((*rules)->mode == &ms_swap_table) == portable, "the build");
    }
    if (!dealt)
        return NULL;
    compare_players(duel);
    require(duel, !board_has_match(&duel->board, level), "no match in a deal");
    return g_steal_pointer(&duel);
}

void duel_free(Duel *duel)
{
    for (int i = 0; i < MS_LENGTH(duel->rules); i++)
        ms_rules_free(duel->rules[i]);
    ms_events_clear(&duel->events);
    ms_events_clear(&duel->expected);
    g_string_free(duel->history, TRUE);
    g_free(duel);
}

static void check_turn(Duel *duel, const MsState *before)
{
    require(duel, events_agree(&duel->events, &duel->expected, duel->model.level->kit),
            "the events");
    compare_players(duel);
    const MsLevel *level = duel->model.level;
    const MsState *after = &duel->players[0].state;
    const MsEvents *events = &duel->events;
    MsBoard board;
    ms_position_view(&duel->players[0], &board);
    require(duel, events_rebuild_board(events, &duel->board, &board), "events rebuild the board");
    require(duel, events_rebuild_progress(events, before, after), "events give score and goals");
    require(duel, things_use_spawners_and_exits(events, &board), "spawners and exits");
    require(duel, shuffles_keep_colors(events, &duel->board), "a shuffle keeps the colours");
    if (after->status == MS_STATUS_PLAYING)
        require(duel, !board_has_match(&board, level), "no match at rest");
    if (after->combo.steps > 0)
        require(duel, !board_has_fed_hole(&board, level), "no fed cell is empty");
    duel->board = board;
}

static bool find_listed(const MsPosition *position, const char *word, MsMove *move)
{
    const MsModeInterface *mode = ms_position_mode(position);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = ms_position_is_playing(position) ? mode->list_moves(&position->state, moves) : 0;
    for (int i = 0; i < count; i++) {
        char listed[MS_MAX_WORD];
        mode->print(&position->state, moves[i], listed);
        *move = moves[i];
        if (strcmp(listed, word) == 0)
            return true;
    }
    return false;
}

static void check_outcome(const Duel *duel, const MsOutcome *outcome, const RefTally *before)
{
    RefTally met = duel->model.tally;
    for (int i = 0; i < REF_MET_COUNT; i++)
        met.of[i] -= before->of[i];
    require(duel, outcome->steps == met.of[REF_MET_STEP], "the outcome's steps");
    require(duel, outcome->cleared == met.of[REF_MET_CLEARED_PIECE], "the outcome's pieces");
    require(duel, outcome->shuffles == met.of[REF_MET_SHUFFLE], "the outcome's shuffles");
    require(duel, outcome->runaway == (met.of[REF_MET_RUNAWAY] > 0), "the outcome's runaway");
}

static MsPlayResult play_as(Duel *duel, int player, const char *word, const RefTally *before)
{
    MsPosition *position = &duel->players[player];
    MsMove move;
    if (player % WAY_COUNT == WAY_LISTED && find_listed(position, word, &move)) {
        MsOutcome outcome;
        ms_position_mode(position)->play(&position->state, move, &outcome);
        check_outcome(duel, &outcome, before);
        return MS_PLAY_DONE;
    }
    if (player % WAY_COUNT != WAY_RECORDED)
        return ms_position_perform(position, word, NULL);

    g_auto(MsEvents) own = {0};
    MsPlayResult result = ms_position_perform(position, word, player == 0 ? &duel->events : &own);
    if (player > 0)
        require(duel, events_are_equal(&own, &duel->events), "the same events in both builds");
    return result;
}

MsPlayResult duel_play(Duel *duel, const char *word)
{
    g_string_append_printf(duel->history, " %s", word);
    ms_events_clear(&duel->events);
    ms_events_clear(&duel->expected);
    MsState before = duel->players[0].state;
    RefTally tally = duel->model.tally;
    unsigned char bytes[sizeof duel->players];
    memcpy(bytes, duel->players, sizeof bytes);

    MsPlayResult result = ref_swap_perform(&duel->model, word);
    for (int i = 0; i < DUEL_PLAYERS; i++)
        require(duel, play_as(duel, i, word, &tally) == result, "whether the word is played");
    if (result == MS_PLAY_DONE) {
        check_turn(duel, &before);
        return result;
    }
    require(duel, memcmp(bytes, (const unsigned char *)duel->players, sizeof bytes) == 0,
            "a refused word changes no byte");
    require(duel, duel->events.count == 0, "a refused word has no events");
    return result;
}

void duel_grant_moves(Duel *duel, int moves)
{
    g_string_append_printf(duel->history, " (%d more moves)", moves);
    ms_events_clear(&duel->events);
    ms_events_clear(&duel->expected);
    MsState before = duel->players[0].state;
    ref_swap_grant_moves(&duel->model, moves);
    for (int i = 0; i < DUEL_PLAYERS; i++)
        ms_position_grant_moves(&duel->players[i], moves, i == 0 ? &duel->events : NULL);
    check_turn(duel, &before);
}

void duel_grant_seconds(Duel *duel, int seconds)
{
    g_string_append_printf(duel->history, " (%d more seconds)", seconds);
    ms_events_clear(&duel->events);
    ms_events_clear(&duel->expected);
    ref_swap_grant_seconds(&duel->model, seconds);
    for (int i = 0; i < DUEL_PLAYERS; i++)
        ms_position_grant_seconds(&duel->players[i], seconds);
    compare_players(duel);
}

void duel_pick_word(Duel *duel, uint64_t draw, char word[MS_MAX_WORD])
{
    RefMove moves[REF_MAX_MOVES];
    int count = ref_swap_list_moves(&duel->model, moves);
    ref_swap_print(moves[ms_scale_draw(draw, count)], word);

    for (int i = 0; i < DUEL_PLAYERS; i += WAY_COUNT) {
        const MsPosition *player = &duel->players[i];
        const MsModeInterface *mode = ms_position_mode(player);
        int counted;
        char picked[MS_MAX_WORD];
        mode->print(&player->state, mode->pick_move(&player->state, draw, &counted), picked);
        require(duel, counted == count && strcmp(picked, word) == 0, "the picked move");
    }
}
