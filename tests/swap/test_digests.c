/* Positions with equal digests have equal futures, which proofs of `unsolvable` rest on. */
#include "cleanup.h"
#include "scene.h"
#include "support/random_level.h"
#include "support/testing.h"

enum {
    MOST_POSITIONS = 150,
    DEPTH = 3,
    MOVES_COMPARED = 6
};

static MsDigest digest_of(const MsPosition *position)
{
    return ms_position_mode(position)->digest(&position->state);
}

static void play_any(MsPosition *position, uint64_t draw)
{
    int count;
    MsOutcome outcome;
    const MsModeInterface *mode = ms_position_mode(position);
    mode->play(&position->state, mode->pick_move(&position->state, draw, &count), &outcome);
}

static void assert_same_future(MsPosition one, MsPosition other, MsRandom random)
{
    for (int move = 0; move < MOVES_COMPARED && ms_position_is_playing(&one); move++) {
        uint64_t draw = ms_random_next(&random);
        play_any(&one, draw);
        play_any(&other, draw);
        MsBoard boards[2];
        ms_position_view(&one, &boards[0]);
        ms_position_view(&other, &boards[1]);
        assert_memory_equal(&boards[0], &boards[1], sizeof *boards);
        assert_memory_equal(one.state.left, other.state.left, sizeof one.state.left);
        assert_int_equal(one.state.status, other.state.status);
    }
}

typedef struct {
    MsPosition *items;
    MsDigest digests[MOST_POSITIONS];
    int count, twins;
} Seen;

/* Two lines of play seldom draw equally often, so each move sets the random counter back. */
static void explore(Seen *seen, const MsPosition *position, int depth)
{
    const MsModeInterface *mode = ms_position_mode(position);
    MsDigest digest = digest_of(position);
    for (int i = 0; i < seen->count; i++)
        if (ms_digest_equal(seen->digests[i], digest)) {
            assert_same_future(seen->items[i], *position, (MsRandom){seen->twins++});
            return;
        }
    seen->digests[seen->count] = digest;
    seen->items[seen->count++] = *position;

    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = depth < DEPTH ? mode->list_moves(&position->state, moves) : 0;
    for (int i = 0; i < count && seen->count < MOST_POSITIONS; i++) {
        MsPosition next = *position;
        MsOutcome outcome;
        mode->play(&next.state, moves[i], &outcome);
        next.state.random = position->state.random;
        if (ms_position_is_playing(&next))
            explore(seen, &next, depth + 1);
    }
}

TEST(positions_with_equal_digests_play_on_alike)
{
    g_autofree MsPosition *positions =
        aligned_alloc(_Alignof(MsPosition), MOST_POSITIONS * sizeof *positions);
    int twins = 0;
    for (uint32_t seed = 0; seed < test_scaled(1000); seed++) {
        g_autoptr(MsLevel) level = random_small_kit_level(seed);
        level->moves = DEPTH + MOVES_COMPARED;
        level->seconds = 0;
        g_auto(MsFindings) findings = {0};
        g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
        MsPosition start;
        Seen seen = {.items = positions};
        if (rules && ms_position_start(&start, rules, seed, NULL))
            explore(&seen, &start, 0);
        twins += seen.twins;
    }
    assert_true(twins > 1000);
}

static MsDigest digest_after(const char *keys, const char *picture, const char *words)
{
    g_autoptr(Scene) scene = scene_new_with(keys, picture);
    scene->level->options.refill = true;
    scene_want(scene, MS_THING_WHITE, 1);
    scene_run(scene, words);
    MsPosition *position = &scene->duel->players[0];
    position->state.random.counter = 0;
    return digest_of(position);
}

/* The two lines of play leave the same pieces, and differ only in what the keys remember. */
static void assert_tells_apart(const char *keys, const char *picture, const char *one,
                               const char *other)
{
    assert_false(
        ms_digest_equal(digest_after(keys, picture, one), digest_after(keys, picture, other)));
}

TEST(a_digest_has_the_colours_that_a_thing_has_used)
{
    static const char picture[] = "W2(rg) r g r r\n"
                                  "W2(rg) g r g g\n";
    static const char wheel[] = THINGS("'w': {'hp': 2, 'size': [1, 2], 'color': 'each'}");
    assert_false(
        ms_digest_equal(digest_after(wheel, picture, "wait:0"),
                        digest_after(wheel, "W2(rb) r g r r\nW2(rb) g r g g\n", "wait:0")));
}

TEST(a_digest_has_the_places_in_first_and_nth)
{
    static const char picture[] = "bv # * *";
    static const char once[] = "hammer:a1", twice[] = "hammer:a1 hammer:a1";
    static const char plain[] = "'spawns': [{'at': ['a1'], 'colors': {'blue': 1}}]";
    assert_true(
        ms_digest_equal(digest_after(plain, picture, once), digest_after(plain, picture, twice)));
    assert_tells_apart("'spawns': [{'at': ['a1'], 'first': 'bbr'}]", picture, once, twice);
    assert_tells_apart("'spawns': [{'at': ['a1'], 'colors': {'blue': 1}}], "
                       "'drops': [{'piece': 'stone', 'nth': 3}]",
                       picture, once, twice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_with_equal_digests_play_on_alike),
        cmocka_unit_test(a_digest_has_the_colours_that_a_thing_has_used),
        cmocka_unit_test(a_digest_has_the_places_in_first_and_nth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
