/* Spends a budget on ever wider searches, and replays what they find. */
#include "analysis/solver.h"

#include "analysis/search.h"

enum {
    WIDENING = 3,
    /* A tree within this many times of what a beam just covered is worth trying whole. */
    WITHIN_REACH = 10,
};

const char *ms_verdict_name(MsVerdict verdict)
{
    static const char *const names[] = {"unknown", "solvable", "unsolvable"};
    return names[verdict];
}

void ms_proof_clear(MsProof *proof)
{
    g_clear_pointer(&proof->solution, g_strfreev);
}

/* Plays words at the pace of a proof, with no boosters, and takes them as the proof if they win.
 * Where time moves pieces, a proof is faster than that, so its waits are not written down. */
static bool accept_if_winning(MsProof *proof, const MsPosition *start, char *const *words)
{
    MsPosition game = *start;
    memset(game.state.boosters, 0, sizeof game.state.boosters);
    bool writes_waits = game.state.second_limit > 0 && !ms_position_mode(start)->pull;
    g_autofree char *wait = g_strdup_printf("wait:%d", MS_PACE_MILLISECONDS);
    g_autoptr(GStrvBuilder) played = g_strv_builder_new();
    for (int paced = 0; *words && ms_position_is_playing(&game); words++) {
        if (ms_word_is_wait(*words))
            continue;
        if (paced == game.state.moves_played) {
            paced++;
            ms_position_keep_pace(&game);
            if (writes_waits)
                g_strv_builder_add(played, wait);
        }
        if (ms_position_perform(&game, *words, NULL) != MS_PLAY_DONE)
            return false;
        g_strv_builder_add(played, *words);
    }
    if (game.state.status != MS_STATUS_WON)
        return false;
    ms_proof_clear(proof);
    proof->verdict = MS_VERDICT_SOLVABLE;
    proof->solution = g_strv_builder_end(played);
    proof->moves = game.state.moves_played;
    return true;
}

static GStrv spell_line(const MsSearch *search)
{
    MsPosition game = search->start;
    const MsModeInterface *mode = ms_position_mode(&game);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (guint i = 0; i < search->line->len; i++) {
        char word[MS_MAX_WORD];
        MsOutcome outcome;
        mode->print(&game.state, g_array_index(search->line, MsMove, i), word);
        mode->play(&game.state, g_array_index(search->line, MsMove, i), &outcome);
        g_strv_builder_add(words, word);
    }
    return g_strv_builder_end(words);
}

/* The next beam is wider by a fixed factor, but the last takes all that is left: half a beam finds
 * nothing. */
static int next_width(const MsSearch *search, int width, uint64_t cost)
{
    double affordable = (double)(search->budget - search->work) / (double)MAX(cost, 1) * width;
    double wider = (double)width * WIDENING;
    if (affordable < wider * (1 + WIDENING))
        wider = MAX(0.9 * affordable, width + 1);
    return (int)MIN(wider, ms_search_widest_beam(search));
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
        if (*width >= ms_search_widest_beam(search))
            result = ms_search_exhaustive(search, search->budget);
        else if (tree_size <= (double)cost * WITHIN_REACH)
            result = ms_search_exhaustive(search, 2 * cost * WITHIN_REACH);
        if (result == MS_SEARCH_OPEN && !ms_search_is_over(search))
            *width = next_width(search, *width, cost);
    }
    return result;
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
    if (result != MS_SEARCH_WON)
        return false;
    g_auto(GStrv) words = spell_line(search);
    bool accepted = accept_if_winning(proof, start, words);
    proof->stored &= !accepted;
    return accepted;
}

MsProof ms_solve(const MsPosition *start, uint32_t seed, const MsSolveOptions *options)
{
    MsProof proof = {.seed = seed};
    if (options->stored) {
        g_auto(GStrv) words = g_strsplit(options->stored, " ", -1);
        proof.stored = accept_if_winning(&proof, start, words);
        proof.stale = !proof.stored;
    }

    g_auto(MsSearch) search;
    ms_search_init(&search, start, options->budget, options->cancellable);
    int width = 1;
    while (options->shortest || proof.verdict == MS_VERDICT_UNKNOWN)
        if (!improve(&proof, &search, start, &width))
            break;
    proof.work = search.work;
    if (proof.verdict != MS_VERDICT_SOLVABLE)
        memcpy(proof.closest, search.closest, sizeof proof.closest);
    return proof;
}
