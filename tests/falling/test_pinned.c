/* Values that no release, compiler or platform may change: stored seeds and targets rest on them.
 */
#include "bots/bots.h"
#include "reference/falling_model.h"
#include "support/perft.h"
#include "support/testing.h"
#include "wells.h"

static void assert_pieces(const MsLevel *level, uint32_t seed, const char *expected)
{
    g_auto(Well) well = well_start(level, seed);
    g_autoptr(GString) pieces = g_string_new("");
    for (int i = 0; i < 10; i++) {
        g_string_append_printf(pieces, "%s%c%d", i > 0 ? " " : "",
                               well_symbol(well_piece(&well, MS_PIECE_FALLING).shape),
                               well.position.falling.piece.turn);
        well_play(&well, i % 2 ? "lllx" : "rrrx");
    }
    assert_string_equal(pieces->str, expected);
}

TEST(pieces_are_drawn_as_documented)
{
    g_autoptr(MsLevel) level = empty_well_level(10, 32);
    assert_pieces(level, 1, "T3 I3 O3 Z0 O0 Z3 O3 J1 L3 S0");
    assert_pieces(level, UINT32_MAX, "L2 I3 J1 S1 S2 T3 S2 T0 Z0 I2");
    level->sequence = ms_copy_text("IOT");
    assert_pieces(level, 1, "I3 O3 T3 Z0 O0 Z3 O3 J1 L3 S0");

    g_autoptr(MsLevel) weighted = empty_well_level(10, 32);
    static const int weights[MS_SHAPE_COUNT] = {3, 0, 1, 0, 0, 0, 2};
    memcpy(&weighted->weights[MS_THING_SHAPE_I], weights, sizeof weights);
    assert_pieces(weighted, 42, "I3 I0 L0 I2 I2 T0 I1 L3 T1 T0");
}

TEST(an_empty_well_has_the_classic_counts_of_places)
{
    static const int places[] = {17, 9, 34, 17, 17, 34, 34};
    for (int shape = 0; shape < MS_SHAPE_COUNT; shape++) {
        g_autoptr(MsLevel) level = empty_well_level(10, 20);
        level->sequence = ms_copy_text(ms_thing_name(MS_THING_SHAPE_I + shape));
        g_auto(Well) well = well_start(level, 1);
        MsMove moves[MS_MAX_LEGAL_MOVES];
        assert_int_equal(well.rules->mode->list_moves(&well.position.state, moves), places[shape]);
    }
}

static int perft_of_the_model(const FallingModel *model, int depth)
{
    ModelPiece places[MODEL_MAX_PLACES];
    int count = model->status == MS_STATUS_PLAYING ? falling_model_places(model, places) : 0;
    if (depth == 1)
        return count;
    int lines = 0;
    for (int i = 0; i < count; i++) {
        FallingModel after = *model;
        falling_model_lock(&after, places[i]);
        lines += perft_of_the_model(&after, depth - 1);
    }
    return lines;
}

static void assert_perft(const MsLevel *level, int depth, int expected)
{
    g_auto(Well) well = well_start(level, 1);
    FallingModel model = falling_model_start(level, 1);
    assert_int_equal(test_perft(&well.position, depth), expected);
    assert_int_equal(perft_of_the_model(&model, depth), expected);
}

TEST(perft_counts_hold)
{
    g_autoptr(MsLevel) empty = empty_well_level(10, 20);
    assert_perft(empty, 4, 99143);
    g_autoptr(MsLevel) ledges =
        well_level("....... ....... ##..... .....#. x...... xx.#..x xx.xxxx", "TLSJ");
    assert_perft(ledges, 4, 53407);
}

static uint64_t hash_game(MsBot bot, uint32_t seed, uint64_t hash)
{
    g_autoptr(MsLevel) level = random_well_level(seed);
    g_auto(Well) well = well_start(level, seed);
    MsMind mind = {.random = ms_random_branch(seed, bot + 2)};
    while (ms_position_keep_pace(&well.position)) {
        int choices;
        MsMove move = ms_bot_choose(bot, &well.position, &mind, &choices);
        MsOutcome outcome;
        well.rules->mode->play(&well.position.state, move, &outcome);
        hash = ms_mix(hash + (uint64_t)well.position.state.score) + (uint64_t)choices;
    }
    MsBoard board;
    ms_position_view(&well.position, &board);
    MS_FOR_EACH_CELL (cell, &board)
        hash = ms_mix(hash + ms_board_thing(&board, MS_LAYER_CELLS, cell));
    return hash + well.position.state.status;
}

TEST(the_games_of_every_bot_hold)
{
    static const uint64_t pinned[MS_FIXED_BOT_COUNT] = {0x327d888f5d531127, 0x67b6ad934c5676b9,
                                                        0xa4444b896a3185f6, 0xc6d92d94a5386fe9};
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++) {
        uint64_t hash = 0;
        for (uint32_t seed = 0; seed < 100; seed++)
            hash = hash_game(bot, seed, hash);
        assert_int_equal(hash, pinned[bot]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_drawn_as_documented),
        cmocka_unit_test(an_empty_well_has_the_classic_counts_of_places),
        cmocka_unit_test(perft_counts_hold),
        cmocka_unit_test(the_games_of_every_bot_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
