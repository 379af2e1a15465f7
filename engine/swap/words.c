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
    MsDeed deed;
    MsBooster booster; /* of all but a move */
} Form;

static const Form forms[] = {
    {"hammer:", 1, MS_DEED_HAMMER, MS_BOOSTER_HAMMER},
    {"swap:", 2, MS_DEED_SWAP, MS_BOOSTER_SWAP},
    {"shuffle", 0, MS_DEED_SHUFFLE, MS_BOOSTER_SHUFFLE},
    {.prefix = "", .cell_count = 2, .deed = MS_DEED_MOVE},
};

void ms_swap_print(const MsState *state, MsMove move, char word[MS_MAX_WORD])
{
    (void)state;
    snprintf(word, MS_MAX_WORD, "%s-%s", ms_cell_name(ms_cell_at(ms_move_first(move))).text,
             ms_cell_name(ms_cell_at(ms_move_second(move))).text);
}

/* NULL for a word that has none of the forms. */
static const Form *parse(const char *word, MsCell cells[2])
{
    const Form *form = forms;
    while (*form->prefix && !ms_skip_prefix(word, form->prefix))
        form++;
    const char *rest = word + strlen(form->prefix);
    if (form->cell_count > 0)
        rest = ms_cell_parse(rest, &cells[0]);
    if (form->cell_count > 1)
        rest = rest && *rest == '-' ? ms_cell_parse(rest + 1, &cells[1]) : NULL;
    return rest && *rest == '\0' ? form : NULL;
}

static bool is_allowed(const MsSwapState *state, const Form *form, const MsCell cells[2])
{
    const MsRules *rules = state->common.rules;
    for (int i = 0; i < form->cell_count; i++)
        if (cells[i].x >= rules->width || cells[i].y >= rules->height)
            return false;
    int first = ms_index_of(cells[0]), second = ms_index_of(cells[1]);
    if (form->cell_count < 2)
        return form->deed == MS_DEED_SHUFFLE || ms_swap_can_hit(&state->board, first);
    if (abs(cells[0].x - cells[1].x) + abs(cells[0].y - cells[1].y) != 1)
        return false;
    if (form->deed == MS_DEED_MOVE)
        return ms_swap_is_legal(&state->legal, ms_swap_move(first, second));
    MsMask free = ms_swap_free(&state->board);
    return ms_mask_has(&free, first) && ms_mask_has(&free, second);
}

MsPlayResult ms_swap_perform(MsState *state, const char *word, MsEvents *events)
{
    MsCell cells[2] = {0};
    const Form *form = parse(word, cells);
    if (!form)
        return MS_PLAY_UNREADABLE;
    bool boosts = form->deed != MS_DEED_MOVE;
    if (boosts && state->boosters[form->booster] == 0)
        return MS_PLAY_NO_BOOSTER;
    if (!is_allowed(ms_swap_state(state), form, cells))
        return MS_PLAY_ILLEGAL;

    if (boosts)
        state->boosters[form->booster]--;
    MsMove move = ms_swap_move(ms_index_of(cells[0]), ms_index_of(cells[1]));
    ms_swap_do((MsSwapState *)state, form->deed, move, events);
    return MS_PLAY_DONE;
}
