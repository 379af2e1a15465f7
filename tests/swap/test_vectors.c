/* The test vectors in docs/rules.md are what the engine and the model really give. */
#include <inttypes.h>

#include "duel.h"
#include "reference/swap/random.h"
#include "source_root.h"
#include "support/levels.h"
#include "support/testing.h"

enum {
    SEED = 42
};

static const char level_json[] =
    "{'version': 1, 'width': 6, 'height': 5, 'colors': 4, 'moves': 9,\n"
    " 'goals': {'score': 9000}, 'boosters': {'shuffle': 1}}\n";

static void assert_documented(const char *text)
{
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(MS_SOURCE_ROOT "/docs/rules.md", &page, NULL, NULL));
    if (!strstr(page, text))
        fail_msg("docs/rules.md should say:\n%s", text);
}

TEST(the_generator_gives_the_documented_numbers)
{
    MsRandom random = ms_random_branch(SEED, 0);
    uint64_t stream = ref_branch(SEED, 0);
    assert_int_equal(random.counter, stream);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "branch(42, 0)   0x%016" PRIX64 "\n", stream);
    for (int i = 1; i <= 3; i++) {
        uint64_t draw = ms_random_next(&random);
        assert_int_equal(draw, ref_draw(&stream));
        assert_int_equal(ms_scale_draw(draw, 100), ref_scale(draw, 100));
        g_string_append_printf(text, "draw %d          0x%016" PRIX64 "   scaled to 100: %d\n", i,
                               draw, ms_scale_draw(draw, 100));
    }
    assert_documented(text->str);
}

static void append_row(GString *text, const MsBoard *board, MsLayer layer, int y)
{
    for (MsCell cell = {0, y}; cell.x < board->width; cell.x++)
        g_string_append_c(text,
                          ms_tile_symbol(MS_MODE_SWAP, layer, ms_board_get(board, layer, cell)));
}

/* The cells layer with the specials beside it, and then the numbers. */
static void assert_state_documented(const Duel *duel, const char *title)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%s: score %" PRId64 ", counter 0x%016" PRIX64 "\n", title,
                           duel->model.score, duel->model.stream);
    for (int y = 0; y < duel->board.height; y++) {
        append_row(text, &duel->board, MS_LAYER_CELLS, y);
        g_string_append(text, "  ");
        append_row(text, &duel->board, MS_LAYER_SPECIALS, y);
        g_string_append_c(text, '\n');
    }
    g_autofree char *moves = ms_position_legal_words(&duel->players[0]);
    g_string_append_printf(text, "legal: %s\n", moves);
    assert_documented(text->str);
}

TEST(a_deal_a_move_and_a_shuffle_give_the_documented_boards)
{
    static const char *const words[] = {"e2-e3", "shuffle"};
    g_autofree char *json = test_json(level_json);
    assert_documented(json);
    g_autoptr(MsLevel) level = test_level(level_json);
    g_autoptr(Duel) duel = duel_new(level, SEED);
    assert_non_null(duel);
    assert_state_documented(duel, "deal");
    for (int i = 0; i < MS_LENGTH(words); i++) {
        assert_int_equal(duel_play(duel, words[i]), MS_PLAY_DONE);
        assert_state_documented(duel, words[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_gives_the_documented_numbers),
        cmocka_unit_test(a_deal_a_move_and_a_shuffle_give_the_documented_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
