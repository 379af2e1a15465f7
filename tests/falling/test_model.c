/* The engine equals the plain model on seeded random levels, inputs and waits. */
#include "falling/rules.h"
#include "reference/falling_model.h"
#include "support/testing.h"
#include "wells.h"

enum {
    LEVELS = 1500
};

/* What the games met, so that the test is known to reach the rare cases. */
static struct {
    int statuses[MS_STATUS_STUCK + 1];
    int second_rounds, falls_from_above, slides, illegal_words;
} met;

static void assert_same_piece(const Well *well, MsPieceRole role, ModelPiece expected)
{
    MsLoosePiece piece = well_piece(well, role);
    MsCell cells[4];
    falling_model_cells(expected, cells);
    assert_int_equal(well_symbol(piece.shape), expected.shape);
    assert_memory_equal(piece.cells, cells, sizeof cells);
}

static void assert_same_board(const Well *well, const FallingModel *model)
{
    MsBoard board;
    ms_position_view(&well->position, &board);
    int differences = 0;
    MS_FOR_EACH_CELL (cell, &board) {
        char symbol = model->grid[MODEL_ROOM + cell.y][cell.x];
        differences += well_symbol(ms_board_thing(&board, MS_LAYER_CELLS, cell)) != symbol;
        differences +=
            symbol != '.' && symbol != '#' &&
            ((const MsFallingRules *)well->rules)->dead[MS_ROOM_ROWS + cell.y] >> cell.x & 1;
    }
    assert_int_equal(differences, 0);
}

static void assert_same(const Well *well, const FallingModel *model)
{
    const MsState *state = &well->position.state;
    assert_same_board(well, model);
    assert_int_equal(state->status, model->status);
    assert_int_equal(state->score, model->score);
    assert_int_equal(state->moves_played, model->locked);
    assert_int_equal(ms_state_left(state, MS_THING_LINES), model->lines_left);
    assert_int_equal(ms_state_left(state, MS_THING_BRICK), model->bricks_left);
    assert_int_equal(ms_state_left(state, MS_THING_SCORE), model->points_left);
    assert_int_equal(state->combo.running, model->combo);
    assert_int_equal(state->combo.best, model->best_combo);
    assert_same_piece(well, MS_PIECE_NEXT, (ModelPiece){model->next.shape, model->next.turn, 0, 0});
    if (model->status == MS_STATUS_PLAYING) {
        assert_same_piece(well, MS_PIECE_FALLING, model->piece);
        assert_same_piece(well, MS_PIECE_GHOST, falling_model_ghost(model));
    }
}

static void assert_events_tell_progress(MsState shown, const MsState *after, const MsEvents *events)
{
    for (int i = 0; i < events->count; i++) {
        const MsEvent *event = &events->items[i];
        if (event->kind == MS_EVENT_SCORE)
            shown.score = event->amount;
        if (event->kind == MS_EVENT_GOAL)
            shown.left[ms_rules_slot(shown.rules, event->thing)] = (int32_t)event->amount;
        met.second_rounds += event->kind == MS_EVENT_STEP && event->amount == 2;
        met.falls_from_above += event->kind == MS_EVENT_FALL && event->source.y < 0;
    }
    assert_int_equal(shown.score, after->score);
    assert_memory_equal(shown.left, after->left, sizeof shown.left);
}

/* Plays the word with and without recording. */
static MsPlayResult perform(Well *well, const char *word)
{
    MsBoard before;
    ms_position_view(&well->position, &before);
    MsPosition silent = well->position;
    g_auto(MsEvents) events = {0};
    MsPlayResult result = ms_position_perform(&well->position, word, &events);
    assert_events_rebuild(well, before, &events);
    assert_events_tell_progress(silent.state, &well->position.state, &events);

    assert_int_equal(ms_position_perform(&silent, word, NULL), result);
    const MsModeInterface *mode = well->rules->mode;
    assert_true(ms_digest_equal(mode->digest(&silent.state), mode->digest(&well->position.state)));
    return result;
}

static void play_random_inputs(Well *well, FallingModel *model, MsRandom *random)
{
    static const char inputs[] = "lllrrrtttddddddLRTDx";
    char word[12] = "";
    for (int i = ms_random_below(random, 10); i >= 0; i--)
        word[i] = inputs[ms_random_below(random, (int)strlen(inputs))];
    MsPlayResult result = perform(well, word);
    assert_int_equal(result, falling_model_play(model, word));
    met.illegal_words += result == MS_PLAY_ILLEGAL;
}

static void wait_a_while(Well *well, FallingModel *model, MsRandom *random)
{
    int milliseconds = ms_random_below(random, ms_random_below(random, 8) ? 1500 : 15000);
    g_autofree char *word = g_strdup_printf("wait:%d", milliseconds);
    assert_int_equal(perform(well, word), MS_PLAY_DONE);
    falling_model_wait(model, (uint32_t)milliseconds);
}

static void assert_same_move(Well well, MsMove move, FallingModel model, ModelPiece place)
{
    MsOutcome outcome;
    well.rules->mode->play(&well.position.state, move, &outcome);
    falling_model_lock(&model, place);
    assert_same(&well, &model);
}

/* Good moves keep a game going and clear rows. */
static int index_of_best(const Well *well, const MsMove *moves, int count)
{
    int best = 0;
    int64_t best_worth = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t worth = ms_position_visible_worth(&well->position, moves[i]);
        best = worth > best_worth ? i : best;
        best_worth = MAX(worth, best_worth);
    }
    return best;
}

static void play_listed_move(Well *well, FallingModel *model, MsRandom *random)
{
    const MsModeInterface *mode = well->rules->mode;
    MsMove moves[MS_MAX_LEGAL_MOVES];
    ModelPiece places[MODEL_MAX_PLACES];
    int count = mode->list_moves(&well->position.state, moves);
    assert_int_equal(count, falling_model_places(model, places));
    for (int i = ms_random_below(random, 4); i < count; i += 4)
        assert_same_move(*well, moves[i], *model, places[i]);

    int chosen = ms_random_below(random, 5) ? index_of_best(well, moves, count)
                                            : ms_random_below(random, count);
    char word[MS_MAX_WORD];
    mode->print(&well->position.state, moves[chosen], word);
    assert_true(g_str_has_suffix(word, "x"));
    met.slides += strchr(word, 'd') != NULL;
    assert_int_equal(perform(well, word), MS_PLAY_DONE);
    falling_model_lock(model, places[chosen]);
}

static void play_game(uint32_t seed)
{
    g_autoptr(MsLevel) level = random_well_level(seed);
    /* Small sets, so that games go through several. */
    level->options.bag = seed % 3 == 0;
    for (int i = 0; level->options.bag && i < MS_SHAPE_COUNT; i++)
        level->weights[MS_THING_SHAPE_I + i] = (level->weights[MS_THING_SHAPE_I + i] + 499) / 500;
    MsRandom random = ms_random_branch(seed, 7);
    uint32_t game_seed = (uint32_t)ms_random_next(&random);
    g_auto(Well) well = well_start(level, game_seed);
    FallingModel model = falling_model_start(level, game_seed);
    for (assert_same(&well, &model); model.status == MS_STATUS_PLAYING;
         assert_same(&well, &model)) {
        int kind = ms_random_below(&random, 4);
        if (kind == 0)
            play_random_inputs(&well, &model, &random);
        else if (kind == 1)
            wait_a_while(&well, &model, &random);
        else
            play_listed_move(&well, &model, &random);
    }
    met.statuses[model.status]++;
}

TEST(the_engine_equals_the_model)
{
    for (uint32_t seed = 0; seed < LEVELS; seed++)
        play_game(seed);
    for (int status = MS_STATUS_WON; status <= MS_STATUS_STUCK; status++)
        assert_true(met.statuses[status] >= 50);
    assert_true(met.second_rounds >= 10);
    assert_true(met.falls_from_above >= 10);
    assert_true(met.slides >= 100);
    assert_true(met.illegal_words >= 100);
}

TEST(every_listed_move_has_a_word_that_plays_it)
{
    for (uint32_t seed = 0; seed < 400; seed++) {
        g_autoptr(MsLevel) level = random_well_level(seed);
        g_auto(Well) well = well_start(level, seed);
        FallingModel model = falling_model_start(level, seed);
        MsMove moves[MS_MAX_LEGAL_MOVES];
        int count = well.rules->mode->list_moves(&well.position.state, moves);
        for (int i = 0; i < count; i++) {
            char word[MS_MAX_WORD];
            well.rules->mode->print(&well.position.state, moves[i], word);
            FallingModel steered = model;
            assert_int_equal(falling_model_play(&steered, word), MS_PLAY_DONE);
            Well played = well;
            MsOutcome outcome;
            well.rules->mode->play(&played.position.state, moves[i], &outcome);
            assert_same(&played, &steered);
        }
    }
}

TEST(foreseeing_locks_and_clears_but_draws_nothing)
{
    for (uint32_t seed = 0; seed < 400; seed++) {
        g_autoptr(MsLevel) level = random_well_level(seed);
        g_auto(Well) well = well_start(level, seed);
        const MsModeInterface *mode = well.rules->mode;
        int count;
        MsMove move = mode->pick_move(&well.position.state, ms_mix(seed), &count);
        MsPosition foreseen = well.position;
        mode->foresee(&foreseen.state, move);
        assert_int_equal(foreseen.state.random.counter, well.position.state.random.counter);
        MsOutcome outcome;
        mode->play(&well.position.state, move, &outcome);
        assert_int_equal(foreseen.state.status, well.position.state.status);
        assert_int_equal(mode->appraise(&foreseen.state), mode->appraise(&well.position.state));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_equals_the_model),
        cmocka_unit_test(every_listed_move_has_a_word_that_plays_it),
        cmocka_unit_test(foreseeing_locks_and_clears_but_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
