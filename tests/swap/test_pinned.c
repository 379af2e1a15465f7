/* Games that every compiler, processor and release must play alike.
 *
 * The numbers come from the reference model, and both builds of the engine must give them too.
 * Stored seeds and solutions rest on them, so they never change.
 */
#include <inttypes.h>

#include "cleanup.h"
#include "game/position.h"
#include "reference/swap.h"
#include "support/levels.h"
#include "support/perft.h"
#include "support/testing.h"
#include "swap/select.h"

enum {
    GAMES = 8,
    PERFT_SEED = 1,
    PERFT_DEPTH = 4
};

typedef struct {
    const char *name;
    uint64_t hash;
    int64_t perft; /* how many lines of play are PERFT_DEPTH moves long */
    const char *json;
} Pin;

static const Pin pins[] = {
    {"plain", 0x27A5F6AA4B832EDD, 200106,
     "{'version': 1, 'width': 9, 'height': 9, 'moves': 40, 'goals': {'red': 150}}"},
    {"two colours", 0xC302AAB9B731525F, 49957,
     "{'version': 1, 'width': 5, 'height': 4, 'colors': 2, 'moves': 12,"
     " 'goals': {'score': 1000000}}"},
    {"eight weights", 0xC341D8E13FDD7FF8, 5055,
     "{'version': 1, 'width': 16, 'height': 4, 'moves': 40, 'goals': {'white': 40},"
     " 'colors': {'red': 9, 'green': 7, 'blue': 6, 'yellow': 5, 'purple': 4, 'orange': 3,"
     " 'cyan': 3, 'white': 8}, 'rules': {'match': 'connected'}}"},
    {"obstacles", 0x54EFD94A3B35DE7D, 25830,
     "{'version': 1, 'width': 7, 'height': 7, 'colors': 4, 'moves': 30,"
     " 'goals': {'crate': 'all', 'jelly': 'all', 'moss': 'all', 'carpet': 40}, 'board': {"
     " 'cells':    ['#.....m', '...:...', '.s...*.', '..2.5..', '.._....', '.r.#.w.', 'm....13'],"
     " 'specials': ['..-....', '.......', '......|', '.......', '+......', '.......', '.......'],"
     " 'floor':    ['.......', '.......', '~~...12', '~~...23', '.......', '.......', '.111...'],"
     " 'locks':    ['.......', '.......', '.......', '......2', '.......', '.1.....', "
     "'..3....']}}"},
    {"flow", 0x0497A104850B2143, 6713,
     "{'version': 1, 'width': 7, 'height': 6, 'colors': 4, 'seconds': 100,"
     " 'goals': {'cargo': 'all', 'bomb': 6}, 'rules': {'speedUp': true},"
     " 'portals': [{'from': 'a6', 'to': 'e1'}, {'from': 'c6', 'to': 'g3'}],"
     " 'drops': [{'piece': 'cargo', 'every': 2, 'total': 5, 'atOnce': 2, 'at': ['a1', 'c1']},"
     " {'piece': 'bomb', 'every': 3}], 'board': {"
     " 'cells':    ['...#...', '.@.#...', '...#...', '.......', '...#.:.', '...#...'],"
     " 'spawners': ['vvv..v.', '.......', '.......', '.......', '.......', '.......']}}"},
    {"traits", 0x6C5FA12D04168995, 30621,
     "{'version': 1, 'width': 7, 'height': 7, 'colors': 4, 'moves': 30,"
     " 'goals': {'wheel': 3, 'gem': 'all', 'chest': 'all', 'shell': 1, 'post': 30},"
     " 'points': {'piece': 7, 'hit': 30}, 'kit': {'things': {"
     " 'wheel': {'hp': 3, 'size': [2, 2], 'color': 'each', 'wear': 'each',"
     "  'onBreak': [{'blast': 'cross'}, {'put': 'self'}]},"
     " 'gem': {'hp': 2, 'color': 'painted', 'can': ['fall', 'swap'],"
     "  'onBreak': [{'put': {'own': 3, 'bomb': 1}, 'at': 'any', 'count': 4}]},"
     " 'key': {'hitBy': ['match', 'blast'], 'can': ['fall', 'swap', 'match']},"
     " 'chest': {'hp': 9, 'hitBy': ['clear:key'], 'wear': 'one', 'stops': true},"
     " 'ice': {'layer': 'locks', 'hp': 2, 'hitBy': ['match', 'blast'], 'can': ['fall', 'match']},"
     " 'shell': {'layer': 'buried', 'size': 'any'},"
     " 'post': {'hp': 'endless', 'onTurn': [{'put': 'ice', 'at': 2, 'every': 3}]}}},"
     " 'legend': {'e': {'thing': 'gem', 'color': 'red'}, 'k': {'thing': 'key'},"
     " 'h': {'thing': 'chest'}, 'q': {'thing': 'post'}},"
     " 'big': [{'thing': 'wheel', 'at': 'c5'}, {'thing': 'shell', 'at': 'e2', 'size': [2, 1]}],"
     " 'drops': [{'piece': 'key', 'atLeast': 1, 'chance': 10, 'atOnce': 4}], 'board': {"
     " 'cells': ['.......', '.e...k.', '.......', '...e...', '.......', 'k......', 'h..q..h'],"
     " 'floor': ['.......', '....21.', '.......', '.......', '.......', '.......', "
     "'.......']}}"},
    {"touch", 0x937186E3643C99B0, 47992,
     "{'version': 1, 'width': 7, 'height': 6, 'moves': 25, 'goals': {'crate': 'all', 'homing': 30},"
     " 'rules': {'square': 'piece', 'fire': 'touch', 'bombRadius': 2, 'bombTwice': true},"
     " 'drops': [{'piece': 'bomb', 'nth': 25, 'first': 4}], 'board': {"
     " 'cells': ['.......', '.......', '.......', '.......', '.......', '55...55']}}"},
    {"bends", 0x95CF01A1DB157ADB, 1416,
     "{'version': 1, 'width': 7, 'height': 6, 'moves': 25, 'goals': {'cargo': 2, 'white': 20},"
     " 'rules': {'square': 'instant', 'slide': 'right'},"
     " 'spawns': [{'at': ['a1'], 'colors': {'white': 2, 'red': 1}, 'first': 'wwg'}], 'board': {"
     " 'cells':    ['.@.....', '.......', '..#....', '@......', '.......', '.......'],"
     " 'gravity':  ['....^^^', '....^^^', '....^^^', '..>>^^^', '.>>>>^^', '>>>>>>^'],"
     " 'walls':    ['...|...', '...|...', '...|._.', '.......', '.......', '.......'],"
     " 'spawners': ['vvvv...', '.......', '.......', '.......', '.......', '.......'],"
     " 'exits':    ['....vvv', '.......', '.......', '.......', '.......', '.......']}}"},
};

/* FNV-1a over values, and not over bytes in memory, so that byte order does not matter. */
static void hash_value(uint64_t *hash, uint64_t value)
{
    for (int shift = 0; shift < 64; shift += 8)
        *hash = (*hash ^ (value >> shift & 0xFF)) * UINT64_C(0x100000001B3);
}

static void hash_turn(uint64_t *hash, const MsBoard *board, int64_t score, MsStatus status)
{
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_LOCKS; layer++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, layer, cell);
            hash_value(hash, (uint64_t)tile.colors << 32 | (256U * tile.thing + tile.depth));
        }
    hash_value(hash, (uint64_t)score);
    hash_value(hash, status);
}

/* The hash so far picks each move. */
static uint64_t hash_model(const MsLevel *level, uint32_t seed, uint64_t hash)
{
    RefSwap game;
    assert_true(ref_swap_start(&game, level, seed));
    for (;;) {
        ref_swap_pass_time(&game, MS_PACE_MILLISECONDS);
        MsBoard board;
        ref_swap_view(&game, &board);
        hash_turn(&hash, &board, game.score, game.status);
        if (game.status != MS_STATUS_PLAYING)
            return hash;
        RefMove moves[REF_MAX_MOVES];
        int count = ref_swap_list_moves(&game, moves);
        ref_swap_play(&game, moves[ms_scale_draw(hash, count)]);
    }
}

static uint64_t hash_engine(const MsRules *rules, uint32_t seed, uint64_t hash)
{
    MsPosition position;
    assert_true(ms_position_start(&position, rules, seed, NULL));
    for (;;) {
        ms_position_keep_pace(&position);
        MsBoard board;
        ms_position_view(&position, &board);
        hash_turn(&hash, &board, position.state.score, position.state.status);
        if (!ms_position_is_playing(&position))
            return hash;
        int count;
        MsOutcome outcome;
        MsMove move = rules->mode->pick_move(&position.state, hash, &count);
        rules->mode->play(&position.state, move, &outcome);
    }
}

static int64_t perft_model(const RefSwap *game, int depth)
{
    if (game->status != MS_STATUS_PLAYING)
        return 0;
    RefMove moves[REF_MAX_MOVES];
    int count = ref_swap_list_moves(game, moves);
    if (depth == 1)
        return count;
    int64_t lines = 0;
    for (int i = 0; i < count; i++) {
        RefSwap next = *game;
        ref_swap_play(&next, moves[i]);
        lines += perft_model(&next, depth - 1);
    }
    return lines;
}

static bool holds(const Pin *pin, uint64_t hash, int64_t perft)
{
    if (hash == pin->hash && perft == pin->perft)
        return true;
    print_error("\"%s\" gives 0x%016" PRIX64 ", %" PRId64 "\n", pin->name, hash, perft);
    return false;
}

TEST(the_model_plays_the_pinned_games)
{
    bool all_hold = true;
    for (int i = 0; i < MS_LENGTH(pins); i++) {
        g_autoptr(MsLevel) level = test_level(pins[i].json);
        uint64_t hash = 0;
        for (uint32_t seed = 0; seed < GAMES; seed++)
            hash = hash_model(level, seed, hash);
        RefSwap game;
        assert_true(ref_swap_start(&game, level, PERFT_SEED));
        all_hold &= holds(&pins[i], hash, perft_model(&game, PERFT_DEPTH));
    }
    assert_true(all_hold);
}

static void check_build(const MsModeInterface *build)
{
    for (int i = 0; i < MS_LENGTH(pins); i++) {
        g_autoptr(MsLevel) level = test_level(pins[i].json);
        g_auto(MsFindings) findings = {0};
        g_autoptr(MsRules) rules = build->compile(level, &findings);
        assert_non_null(rules);
        uint64_t hash = 0;
        for (uint32_t seed = 0; seed < GAMES; seed++)
            hash = hash_engine(rules, seed, hash);
        MsPosition position;
        assert_true(ms_position_start(&position, rules, PERFT_SEED, NULL));
        assert_true(holds(&pins[i], hash, test_perft(&position, PERFT_DEPTH)));
    }
}

TEST(the_portable_build_plays_the_pinned_games)
{
    check_build(&ms_swap_table);
}

TEST(the_build_for_this_processor_plays_the_pinned_games)
{
    check_build(ms_swap_mode());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_plays_the_pinned_games),
        cmocka_unit_test(the_portable_build_plays_the_pinned_games),
        cmocka_unit_test(the_build_for_this_processor_plays_the_pinned_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
