/* Reading and writing the words of a move list. */
#include "swap/words.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/ascii.h"
#include "swap/play.h"
#include "swap/turn.h"

typedef struct {
    const char *prefix;
    int cell_count;
    MsTurnKind kind;
    MsBooster booster; /* of all but a move */
} Form;

static const Form forms[] = {
    {"hammer:", 1, MS_TURN_HAMMER, MS_BOOSTER_HAMMER},
    {"swap:", 2, MS_TURN_FREE_SWAP, MS_BOOSTER_SWAP},
    {"shuffle", 0, MS_TURN_SHUFFLE, MS_BOOSTER_SHUFFLE},
    {.prefix = "", .cell_count = 2, .kind = MS_TURN_MOVE},
};

void ms_swap_print(const MsState *state, MsMove move, char word[MS_MAX_WORD])
{
    (void)state;
    MsCellName first = ms_cell_name(ms_cell_at(ms_move_first(move)));
    MsCellName second = ms_cell_name(ms_cell_at(ms_move_second(move)));
    if (ms_move_first(move) == ms_move_second(move))
        snprintf(word, MS_MAX_WORD, "%s", first.text);
    else
        snprintf(word, MS_MAX_WORD, "%s-%s", first.text, second.text);
}

/* A word as it was read. */
typedef struct {
    const Form *form;
    int cell_count;
    MsCell cells[2]; /* one cell stands in both */
} Word;

/* False for a word that has none of the forms. A tap is one only where specials can be tapped. */
static bool parse(const char *text, bool taps, Word *word)
{
    const Form *form = forms;
    while (*form->prefix && !ms_skip_prefix(text, form->prefix))
        form++;
    *word = (Word){.form = form, .cell_count = form->cell_count};
    const char *rest = text + strlen(form->prefix);
    if (word->cell_count > 0)
        rest = ms_cell_parse(rest, &word->cells[0]);
    word->cells[1] = word->cells[0];
    if (taps && form->kind == MS_TURN_MOVE && rest && *rest == '\0')
        word->cell_count = 1;
    if (word->cell_count > 1)
        rest = rest && *rest == '-' ? ms_cell_parse(rest + 1, &word->cells[1]) : NULL;
    return rest && *rest == '\0';
}

static bool names_cells_that_fit(const MsRules *rules, const Word *word)
{
    const MsCell *cells = word->cells;
    for (int i = 0; i < word->cell_count; i++)
        if (cells[i].x >= rules->width || cells[i].y >= rules->height)
            return false;
    return word->cell_count < 2 || abs(cells[0].x - cells[1].x) + abs(cells[0].y - cells[1].y) == 1;
}

static bool can_swap_freely(const MsSwapBoard *board, MsMove move)
{
    MsMask swappable = ms_swap_swappable(board);
    MsMask first = swappable & ms_mask_of(ms_move_first(move));
    return ms_mask_any(ms_beside(&board->rules->geometry, first) & swappable &
                       ms_mask_of(ms_move_second(move)));
}

static bool is_allowed(const MsState *state, MsTurnKind kind, MsMove move)
{
    const MsSwapBoard *board = &ms_swap_state(state)->board;
    MsMove forced;
    if (ms_swap_forced_move(state, &forced))
        return kind == MS_TURN_MOVE && (move == forced || move == ms_move_reversed(forced));
    switch (kind) {
    case MS_TURN_MOVE:
        return ms_swap_board_allows(state, move);
    case MS_TURN_FREE_SWAP:
        return can_swap_freely(board, move);
    case MS_TURN_HAMMER:
        return ms_swap_can_hammer(board, ms_move_first(move));
    default:
        return true;
    }
}

MsPlayResult ms_swap_perform(MsState *state, const char *text, MsEvents *events)
{
    Word word;
    if (!parse(text, state->rules->options.fire_on_touch, &word))
        return MS_PLAY_UNREADABLE;
    bool boosts = word.form->kind != MS_TURN_MOVE;
    if (boosts && state->boosters[word.form->booster] == 0)
        return MS_PLAY_NO_BOOSTER;
    if (!names_cells_that_fit(state->rules, &word))
        return MS_PLAY_ILLEGAL;
    MsMove move = ms_swap_move(ms_index_of(word.cells[0]), ms_index_of(word.cells[1]));
    if (!is_allowed(state, word.form->kind, move))
        return MS_PLAY_ILLEGAL;

    if (boosts)
        state->boosters[word.form->booster]--;
    ms_swap_take_turn((MsSwapState *)state, word.form->kind, move, events);
    return MS_PLAY_DONE;
}
