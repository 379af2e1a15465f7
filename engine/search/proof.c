/* Spends a budget on ever wider searches, then on other ways to a win, and replays each win. */
#include "search/proof.h"

#include <stdio.h>
#include <stdlib.h>

#include "search/beam.h"

enum {
    WIDENING = 3,
    /* A tree within this many times of what a beam just covered is worth trying whole. */
    WITHIN_REACH = 10,
    /* The search is repeated at each lower limit up to this. Few real levels have more moves. */
    REPEATED_LIMITS = 60,
};

const char *ms_verdict_name(MsVerdict verdict)
{
    static const char *const names[] = {"unknown", "solvable", "unsolvable"};
    return names[verdict];
}

/* A growing list of words, with a NULL behind them. */
typedef struct {
    char **items;
    int count;
} Words;

static void add_word(Words *words, const char *word)
{
    words->items = ms_reallocate(words->items, (words->count + 2) * sizeof(char *));
    words->items[words->count++] = ms_copy_text(word);
    words->items[words->count] = NULL;
}

static Words no_words(void)
{
    return (Words){.items = ms_allocate(sizeof(char *))};
}

static void free_words(char **words)
{
    for (char **word = words; word && *word; word++)
        free(*word);
    free(words);
}

void ms_proof_clear(MsProof *proof)
{
    free_words(proof->solution);
    proof->solution = NULL;
}

/* Plays words at the pace of a proof, with no boosters, and writes down what was played. Where time
 * moves pieces, a proof is faster than that, so its waits are left out. */
static bool wins_at_pace(MsPosition *game, char *const *words, Words *played)
{
    memset(game->state.boosters, 0, sizeof game->state.boosters);
    bool writes_waits = game->state.second_limit > 0 && !ms_position_mode(game)->pull;
    char wait[MS_MAX_WORD];
    snprintf(wait, sizeof wait, "wait:%d", MS_PACE_MILLISECONDS);
    for (int paced = 0; *words && ms_position_is_playing(game); words++) {
        if (ms_word_is_wait(*words))
            continue;
        if (paced == game->state.moves_played) {
            paced++;
            ms_position_keep_pace(game);
            if (writes_waits)
                add_word(played, wait);
        }
        if (ms_position_perform(game, *words, NULL) != MS_PLAY_DONE)
            return false;
        add_word(played, *words);
    }
    return game->state.status == MS_STATUS_WON;
}

static bool accept_if_winning(MsProof *proof, const MsPosition *start, char *const *words)
{
    MsPosition game = *start;
    Words played = no_words();
    if (!wins_at_pace(&game, words, &played)) {
        free_words(played.items);
        return false;
    }
    ms_proof_clear(proof);
    proof->verdict = MS_VERDICT_SOLVABLE;
    proof->solution = played.items;
    proof->moves = game.state.moves_played;
    return true;
}

static char **spell_line(const MsSearch *search)
{
    MsPosition game = search->start;
    const MsModeInterface *mode = ms_position_mode(&game);
    Words words = no_words();
    for (int i = 0; i < search->line_length; i++) {
        char word[MS_MAX_WORD];
        MsOutcome outcome;
        mode->print(&game.state, search->line[i], word);
        mode->play(&game.state, search->line[i], &outcome);
        add_word(&words, word);
    }
    return words.items;
}

/* The next beam is wider by a fixed factor, but the last takes all that is left: half a beam finds
 * nothing. */
static int next_width(const MsSearch *search, int width, uint64_t cost)
{
    double affordable = (double)(search->budget - search->work) / (double)MS_MAX(cost, 1) * width;
    double wider = (double)width * WIDENING;
    if (affordable < wider * (1 + WIDENING))
        wider = MS_MAX(0.9 * affordable, width + 1);
    return (int)MS_MIN(wider,
                       ms_beam_widest(search->start.state.rules, search->start.state.move_limit));
}

/* Starts at the width where the last call left off. */
static MsSearchResult widen_until_decided(MsSearch *search, int *width)
{
    MsSearchResult result = MS_SEARCH_OPEN;
    while (result == MS_SEARCH_OPEN && !ms_search_is_over(search)) {
        uint64_t first_work = search->work;
        double tree_size;
        result = ms_search_beam(search, *width, &tree_size);
        if (result != MS_SEARCH_OPEN || ms_search_is_over(search))
            break;
        uint64_t cost = search->work - first_work;
        if (*width >= ms_beam_widest(search->start.state.rules, search->start.state.move_limit))
            result = ms_search_exhaustive(search, search->budget);
        else if (tree_size <= (double)cost * WITHIN_REACH)
            result = ms_search_exhaustive(search, 2 * cost * WITHIN_REACH);
        if (result == MS_SEARCH_OPEN && !ms_search_is_over(search))
            *width = next_width(search, *width, cost);
    }
    return result;
}

static bool accept_line(MsProof *proof, const MsSearch *search, const MsPosition *start)
{
    char **words = spell_line(search);
    bool accepted = accept_if_winning(proof, start, words);
    free_words(words);
    proof->stored &= !accepted;
    return accepted;
}

/* Looks for a win, or for a shorter one than the proof has, and says whether it found one. */
static bool improve(MsProof *proof, MsSearch *search, const MsPosition *start, int *width)
{
    bool has_win = proof->verdict == MS_VERDICT_SOLVABLE;
    if (has_win)
        search->start.state.move_limit = proof->moves - 1;
    MsSearchResult result = search->start.state.move_limit > 0 ? widen_until_decided(search, width)
                                                               : MS_SEARCH_EXHAUSTED;
    if (result == MS_SEARCH_EXHAUSTED) {
        proof->proved_shortest = has_win;
        proof->dead_end = !has_win && !search->reached_limit;
        proof->verdict = has_win ? MS_VERDICT_SOLVABLE : MS_VERDICT_UNSOLVABLE;
    }
    return result == MS_SEARCH_WON && accept_line(proof, search, start);
}

/* The widening search plans by the limit, so it can miss a win that it finds with fewer moves. This
 * repeats it exactly as it goes at each lower limit. To finish them all would take a budget each,
 * so they share one, or the default one where that is more. */
static bool wins_at_a_lower_limit(MsSearch *search, uint64_t budget)
{
    int limit = search->start.state.move_limit;
    bool won = false;
    for (int lower = MS_MIN(limit - 1, REPEATED_LIMITS); lower > 0 && !won; lower--) {
        int width = 1;
        ms_search_renew(search, budget);
        search->cutoff = MS_MIN(budget, MS_MAX(budget, MS_DEFAULT_BUDGET) / REPEATED_LIMITS);
        search->start.state.move_limit = lower;
        won = widen_until_decided(search, &width) == MS_SEARCH_WON;
    }
    search->start.state.move_limit = limit;
    return won;
}

static void search_and_shorten(MsProof *proof, MsSearch *search, const MsPosition *start,
                               const MsProofOptions *options)
{
    int width = 1;
    ms_search_renew(search, options->budget);
    while (options->shortest || proof->verdict == MS_VERDICT_UNKNOWN)
        if (!improve(proof, search, start, &width))
            break;
}

static bool wins_another_way(MsSearch *search, uint64_t budget)
{
    return ms_search_playouts(search, budget) || ms_search_sweeps(search, budget) ||
           wins_at_a_lower_limit(search, budget);
}

/* The widening search comes first and has the whole budget, as in release 1, so that what was
 * proved then is proved now, by the same moves. */
MsProof ms_prove(const MsPosition *start, uint32_t seed, const MsProofOptions *options)
{
    MsProof proof = {.seed = seed};
    if (options->stored) {
        proof.stored = accept_if_winning(&proof, start, options->stored);
        proof.stale = !proof.stored;
    }

    MsSearch search;
    ms_search_init(&search, start, options->budget, options->cancel);
    search_and_shorten(&proof, &search, start, options);
    if (proof.verdict == MS_VERDICT_UNKNOWN && wins_another_way(&search, options->budget) &&
        accept_line(&proof, &search, start))
        search_and_shorten(&proof, &search, start, options);
    proof.work = search.earlier_work + search.work;
    if (proof.verdict != MS_VERDICT_SOLVABLE)
        memcpy(proof.closest, search.closest, sizeof proof.closest);
    ms_search_clear(&search);
    return proof;
}
