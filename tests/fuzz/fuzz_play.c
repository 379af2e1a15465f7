/* Any level that loads is refused with a reason, or plays without breaking an invariant. */
#include "fuzz/fuzz.h"
#include "fuzz/invariants.h"

enum {
    MOST_TURNS = 6
};

/* A listed move is legal, and its word plays the same. */
static void play_listed_move(MsPosition *position, MsRandom *random)
{
    const MsModeInterface *mode = ms_position_mode(position);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = mode->list_moves(&position->state, moves), count_of_pick;
    g_assert_cmpint(count, >, 0);
    uint64_t draw = ms_random_next(random);
    MsMove move = mode->pick_move(&position->state, draw, &count_of_pick);
    g_assert_cmpint(count_of_pick, ==, count);
    g_assert_cmpuint(move, ==, moves[ms_scale_draw(draw, count)]);

    char word[MS_MAX_WORD];
    mode->print(&position->state, move, word);
    MsPosition direct = *position;
    MsOutcome outcome = {0};
    mode->play(&direct.state, move, &outcome);
    g_assert_cmpint(outcome.work, >=, 1);
    g_assert_cmpint(perform_checked(position, word), ==, MS_PLAY_DONE);
    check_same_position(position, &direct);
}

static void play(MsPosition *position, uint32_t seed, bool refuted)
{
    MsRandom random = {seed};
    for (int turn = 0; turn < MOST_TURNS && ms_position_keep_pace(position); turn++)
        play_listed_move(position, &random);
    g_assert_false(refuted && position->state.status == MS_STATUS_WON);
}

static void play_solution(MsPosition position, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves ? moves : "", " ", MOST_TURNS);
    for (char **word = words; *word; word++)
        perform_checked(&position, *word);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(MsLevel) level = ms_level_read((const char *)data, size, NULL);
    if (!level)
        return 0;
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
    uint32_t seed = ms_level_pick_seed(level, 1);
    MsPosition position;
    bool started = rules && ms_position_start(&position, rules, seed, &findings);
    g_assert_true(started == (ms_findings_count_errors(&findings) == 0));
    if (!started)
        return 0;

    rules->mode->inspect(rules, level, &findings);
    g_assert_cmpint(ms_findings_count_errors(&findings), ==, 0);
    rules->mode->refute(rules, level, &findings);
    play_solution(position, ms_level_solution(level, seed));
    play(&position, seed, ms_findings_count_errors(&findings) > 0);
    return 0;
}
