/* What a game tells a player about its moves: which there are, and which looks best. */
#include <stdio.h>

#include "game/position.h"

/* More than any appraisal, yet far from overflowing when bots add several up. */
#define WORTH_OF_A_WIN (INT64_C(1) << 50)

static char *list_words(const MsPosition *position)
{
    const MsModeInterface *mode = ms_position_mode(position);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = mode->list_moves(&position->state, moves);
    char *list = ms_copy_text("");
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        if (mode->is_repeat && mode->is_repeat(&position->state, moves[i]))
            continue;
        char word[MS_MAX_WORD];
        mode->print(&position->state, moves[i], word);
        size_t room = strlen(word) + sizeof " ";
        list = ms_reallocate(list, length + room);
        length += (size_t)snprintf(list + length, room, "%s%s", length > 0 ? " " : "", word);
    }
    return list;
}

char *ms_position_legal_words(const MsPosition *position)
{
    /* A move of a loose piece needs that piece, and a game that is over has none. */
    if (ms_position_mode(position)->loose_piece && !ms_position_is_playing(position))
        return ms_copy_text("");
    MsPosition going_on = *position;
    going_on.state.status = MS_STATUS_PLAYING;
    return list_words(&going_on);
}

int64_t ms_position_worth(const MsPosition *position)
{
    MsStatus status = position->state.status;
    if (status == MS_STATUS_WON)
        return WORTH_OF_A_WIN;
    int64_t worth = ms_position_mode(position)->appraise(&position->state);
    return status == MS_STATUS_STUCK ? worth - WORTH_OF_A_WIN : worth;
}

int64_t ms_position_visible_worth(const MsPosition *position, MsMove move)
{
    MS_MASK_ALIGNED MsPosition seen;
    ms_position_copy(&seen, position);
    ms_position_mode(position)->foresee(&seen.state, move);
    return ms_position_worth(&seen);
}

MsMove ms_position_best_move(const MsPosition *position, int64_t *worth)
{
    MsMove moves[MS_MAX_LEGAL_MOVES], best = 0;
    int count = ms_position_mode(position)->list_moves(&position->state, moves);
    *worth = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t seen = ms_position_visible_worth(position, moves[i]);
        best = seen > *worth ? moves[i] : best;
        *worth = seen > *worth ? seen : *worth;
    }
    return best;
}

MsPlayResult ms_position_use_hint(MsPosition *position, char word[MS_MAX_WORD])
{
    if (!ms_position_is_playing(position))
        return MS_PLAY_GAME_OVER;
    if (position->state.boosters[MS_BOOSTER_HINT] == 0)
        return MS_PLAY_NO_BOOSTER;
    if (position->state.in_tutorial)
        return MS_PLAY_ILLEGAL;
    position->state.boosters[MS_BOOSTER_HINT]--;
    int64_t worth;
    MsMove best = ms_position_best_move(position, &worth);
    ms_position_mode(position)->print(&position->state, best, word);
    return MS_PLAY_DONE;
}
