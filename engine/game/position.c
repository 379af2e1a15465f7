/* A game of either mode. */
#include "game/position.h"

#include <stdlib.h>

#include "core/ascii.h"
#include "falling/mode.h"
#include "swap/select.h"

/* Gifts add up to no more than this, which keeps every count far from overflowing. */
enum {
    MOST_GRANTED = 1000000
};

static const char wait_prefix[] = "wait:";

MsRules *ms_rules_new(const MsLevel *level, MsFindings *findings)
{
    const MsModeInterface *modes[MS_MODE_COUNT] = {
        [MS_MODE_SWAP] = ms_swap_mode(),
        [MS_MODE_FALLING] = &ms_falling_mode,
    };
    MsFindings errors = {0};
    MsRules *rules = modes[level->mode]->compile(level, &errors);
    ms_findings_move(findings, &errors);
    return rules;
}

bool ms_position_start(MsPosition *position, const MsRules *rules, uint32_t seed,
                       MsFindings *findings)
{
    return rules->mode->start(&position->state, rules, seed, findings);
}

MsPositionList ms_position_list_new(const MsRules *rules, size_t count)
{
    size_t alignment = sizeof(MsMask); /* as for MS_MASK_ALIGNED */
    size_t stride = (rules->state_size + alignment - 1) / alignment * alignment;
    /* Positions overlap where they leave memory unused. The last gets room for all its bytes, so
     * that every pointer is to a whole MsPosition. */
    char *memory = ms_reallocate(NULL, alignment + count * stride + sizeof(MsPosition));
    return (MsPositionList){memory, memory + -(uintptr_t)memory % alignment, stride};
}

void ms_position_list_clear(MsPositionList *list)
{
    free(list->memory);
    *list = (MsPositionList){0};
}

bool ms_word_is_wait(const char *word)
{
    return ms_skip_prefix(word, wait_prefix) != NULL;
}

bool ms_word_parse_wait(const char *word, uint32_t *milliseconds)
{
    const char *digits = ms_skip_prefix(word, wait_prefix);
    return digits && ms_parse_count(digits, milliseconds);
}

MsPlayResult ms_position_perform(MsPosition *position, const char *word, MsEvents *events)
{
    if (!ms_position_is_playing(position))
        return MS_PLAY_GAME_OVER;
    if (!ms_word_is_wait(word))
        return ms_position_mode(position)->perform(&position->state, word, events);
    uint32_t milliseconds;
    if (!ms_word_parse_wait(word, &milliseconds))
        return MS_PLAY_UNREADABLE;
    return ms_position_pass_time(position, milliseconds, events);
}

MsPlayResult ms_position_pass_time(MsPosition *position, uint32_t milliseconds, MsEvents *events)
{
    const MsModeInterface *mode = ms_position_mode(position);
    if (!ms_position_is_playing(position))
        return MS_PLAY_GAME_OVER;
    if (mode->pull)
        mode->pull(&position->state, milliseconds, events);
    else
        ms_state_run_clock(&position->state, milliseconds);
    return MS_PLAY_DONE;
}

int ms_rules_paced_moves(const MsRules *rules)
{
    if (rules->moves > 0)
        return rules->moves;
    MsPosition position;
    ms_state_init(&position.state, rules, 0);
    int moves = 0;
    while (ms_position_keep_pace(&position))
        moves++;
    return moves;
}

/* Raises a limit that the level has, and says whether that resumes the game. */
static bool raise_limit(MsState *state, int32_t *limit, int gift, MsStatus lost_to_it)
{
    if (gift < 1 || *limit == 0 || *limit >= MOST_GRANTED || state->status == MS_STATUS_WON)
        return false;
    *limit = gift < MOST_GRANTED - *limit ? *limit + gift : MOST_GRANTED;
    if (state->status != lost_to_it)
        return false;
    state->status = MS_STATUS_PLAYING;
    return true;
}

void ms_position_grant_moves(MsPosition *position, int moves, MsEvents *events)
{
    MsState *state = &position->state;
    if (raise_limit(state, &state->move_limit, moves, MS_STATUS_OUT_OF_MOVES))
        ms_position_mode(position)->resume(state, events);
}

void ms_position_grant_seconds(MsPosition *position, int seconds)
{
    MsState *state = &position->state;
    raise_limit(state, &state->second_limit, seconds, MS_STATUS_OUT_OF_TIME);
}

void ms_position_grant_boosters(MsPosition *position, MsBooster booster, int count)
{
    int16_t *stock = &position->state.boosters[booster];
    *stock = (int16_t)(count < INT16_MAX - *stock ? *stock + count : INT16_MAX);
}

void ms_position_view(const MsPosition *position, MsBoard *board)
{
    ms_position_mode(position)->view(&position->state, board);
}

bool ms_position_loose_piece(const MsPosition *position, MsPieceRole role, MsLoosePiece *piece)
{
    const MsModeInterface *mode = ms_position_mode(position);
    return mode->loose_piece && mode->loose_piece(&position->state, role, piece);
}
