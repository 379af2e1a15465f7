/* The words of a move list, and when each is refused. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "reference/swap/rules.h"

void ref_swap_print(RefMove move, char word[REF_MAX_WORD])
{
    if (ref_is_tap(move))
        snprintf(word, REF_MAX_WORD, "%s", ms_cell_name(move.first).text);
    else
        snprintf(word, REF_MAX_WORD, "%s-%s", ms_cell_name(move.first).text,
                 ms_cell_name(move.second).text);
}

/* What follows the prefix, or NULL where the text does not start with it. */
static const char *after(const char *text, const char *prefix)
{
    return text && strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool read_cell(const char *text, MsCell *cell)
{
    const char *rest = text ? ms_cell_parse(text, cell) : NULL;
    return rest && *rest == '\0';
}

static bool read_move(const char *text, RefMove *move)
{
    return text && read_cell(after(ms_cell_parse(text, &move->first), "-"), &move->second);
}

static bool read_milliseconds(const char *text, uint32_t *milliseconds)
{
    if (!text || *text == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    unsigned long long value = strtoull(text, NULL, 10);
    *milliseconds = (uint32_t)value;
    return value <= UINT32_MAX;
}

static MsPlayResult perform_move(RefSwap *game, RefMove move)
{
    if (!ref_is_legal(game, move))
        return MS_PLAY_ILLEGAL;
    ref_swap_play(game, move);
    return MS_PLAY_DONE;
}

static MsPlayResult spend(RefSwap *game, MsBooster booster, bool legal)
{
    if (game->boosters[booster] == 0)
        return MS_PLAY_NO_BOOSTER;
    if (!legal || game->in_tutorial)
        return MS_PLAY_ILLEGAL;
    game->boosters[booster]--;
    return MS_PLAY_DONE;
}

static MsPlayResult perform_booster(RefSwap *game, const char *word)
{
    MsPlayResult result = MS_PLAY_UNREADABLE;
    RefMove move;
    MsCell cell;
    if (read_move(after(word, "swap:"), &move)) {
        result = spend(game, MS_BOOSTER_SWAP, ref_can_exchange(&game->grid, move));
        if (result == MS_PLAY_DONE)
            ref_play_free_swap(game, move);
    } else if (read_cell(after(word, "hammer:"), &cell)) {
        result = spend(game, MS_BOOSTER_HAMMER, ref_hammer_takes_something(&game->grid, cell));
        if (result == MS_PLAY_DONE)
            ref_play_hammer(game, cell);
    } else if (strcasecmp(word, "shuffle") == 0) {
        result = spend(game, MS_BOOSTER_SHUFFLE, true);
        if (result == MS_PLAY_DONE)
            ref_shuffle(game);
    }
    return result;
}

MsPlayResult ref_swap_perform(RefSwap *game, const char *word)
{
    RefMove move;
    uint32_t milliseconds;
    if (game->status != MS_STATUS_PLAYING)
        return MS_PLAY_GAME_OVER;
    if (read_move(word, &move))
        return ref_is_tap(move) ? MS_PLAY_ILLEGAL : perform_move(game, move);
    if (game->level->options.fire_on_touch && read_cell(word, &move.first))
        return perform_move(game, (RefMove){move.first, move.first});
    if (!read_milliseconds(after(word, "wait:"), &milliseconds))
        return perform_booster(game, word);
    ref_swap_pass_time(game, milliseconds);
    return MS_PLAY_DONE;
}
