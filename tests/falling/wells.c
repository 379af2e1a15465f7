/* Falling levels and games for tests. */
#include "wells.h"

#include "support/testing.h"

MsLevel *empty_well_level(int width, int height)
{
    MsLevel *level = ms_level_new(MS_MODE_FALLING, width, height);
    level->moves = 99;
    level->goals[MS_THING_LINES] = 99;
    return level;
}

MsLevel *well_level(const char *picture, const char *sequence)
{
    g_auto(GStrv) rows = g_strsplit(picture, " ", -1);
    MsLevel *level = empty_well_level((int)strlen(rows[0]), (int)g_strv_length(rows));
    level->sequence = ms_copy_text(sequence);
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile tile;
        assert_true(ms_tile_parse(MS_MODE_FALLING, MS_LAYER_CELLS, rows[cell.y][cell.x], &tile));
        ms_board_set(&level->board, MS_LAYER_CELLS, cell, tile);
    }
    return level;
}

static int between(MsRandom *random, int low, int high)
{
    return low + ms_random_below(random, high - low + 1);
}

static bool percent(MsRandom *random, int chance)
{
    return ms_random_below(random, 100) < chance;
}

/* Each row keeps an empty cell, often in the same column as the row above. */
static void paint_randomly(MsBoard *board, MsRandom *random)
{
    int blocked = percent(random, 35) ? 0 : between(random, 2, 25);
    int painted = between(random, 30, 100);
    int surface = between(random, 1, board->height);
    int shaft = ms_random_below(random, board->width);
    MS_FOR_EACH_CELL (cell, board) {
        if (cell.x == 0 && percent(random, 30))
            shaft = ms_random_below(random, board->width);
        if (cell.x != shaft && percent(random, cell.y >= surface - 2 ? blocked : blocked / 4))
            ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_BLOCKED));
        else if (cell.x != shaft && cell.y >= surface && percent(random, painted))
            ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_BRICK));
    }
}

static void choose_shapes(MsLevel *level, MsRandom *random)
{
    int *weights = &level->weights[MS_THING_SHAPE_I];
    for (int shape = 0; shape < MS_SHAPE_COUNT; shape++)
        weights[shape] = percent(random, 30) ? 0 : between(random, 1, MS_MAX_WEIGHT);
    int surely_coming = ms_random_below(random, MS_SHAPE_COUNT);
    weights[surely_coming] = between(random, 1, MS_MAX_WEIGHT);

    char sequence[8] = "";
    for (int i = ms_random_below(random, 6) - 1; i >= 0; i--)
        sequence[i] = well_symbol(between(random, MS_THING_SHAPE_I, MS_THING_SHAPE_L));
    level->sequence = *sequence ? ms_copy_text(sequence) : NULL;
}

static void choose_goals(MsLevel *level, MsRandom *random, int lines)
{
    int kinds = percent(random, 70) ? 1 << ms_random_below(random, 3) : between(random, 1, 7);
    level->goals[MS_THING_LINES] = kinds & 1 ? between(random, 1, lines) : 0;
    level->goals[MS_THING_SCORE] = kinds & 2 ? 100 * between(random, 1, 2 * lines) : 0;
    if (kinds & 4)
        level->goals[MS_THING_BRICK] =
            percent(random, 40) ? MS_GOAL_ALL : between(random, 1, 3 * lines);
}

MsLevel *random_well_level(uint32_t seed)
{
    MsRandom random = {seed};
    int width = between(&random, 4, percent(&random, 50) ? 7 : MS_MAX_WIDTH);
    int height = between(&random, 4, MS_MAX_HEIGHT);
    MsLevel *level = ms_level_new(MS_MODE_FALLING, width, height);
    paint_randomly(&level->board, &random);
    choose_shapes(level, &random);
    choose_goals(level, &random, 12);
    if (percent(&random, 30))
        level->seconds = between(&random, MS_MIN_SECONDS, 20);
    else
        level->moves = between(&random, 1, 50);
    level->fall_ms = between(&random, MS_MIN_FALL_MS, 900);
    return level;
}

MsLevel *random_small_well_level(uint32_t seed)
{
    MsRandom random = {seed};
    int width = between(&random, 4, 6);
    int height = between(&random, 4, 6);
    MsLevel *level = ms_level_new(MS_MODE_FALLING, width, height);
    paint_randomly(&level->board, &random);
    choose_shapes(level, &random);
    choose_goals(level, &random, 3);
    level->moves = between(&random, 1, 4);
    return level;
}

Well well_start(const MsLevel *level, uint32_t seed)
{
    g_auto(MsFindings) findings = {0};
    Well well = {.rules = ms_rules_new(level, &findings)};
    assert_non_null(well.rules);
    assert_true(ms_position_start(&well.position, well.rules, seed, &findings));
    return well;
}

void well_clear(Well *well)
{
    g_clear_pointer(&well->rules, ms_rules_free);
}

void well_play(Well *well, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    for (GStrv word = list; *word; word++) {
        MsBoard before;
        ms_position_view(&well->position, &before);
        g_auto(MsEvents) events = {0};
        assert_int_equal(ms_position_perform(&well->position, *word, &events), MS_PLAY_DONE);
        assert_events_rebuild(well, before, &events);
    }
}

void well_turn_to(Well *well, int turn)
{
    for (int i = 0; i < 3 && well->position.falling.piece.turn != turn; i++)
        well_play(well, "t");
    assert_int_equal(well->position.falling.piece.turn, turn);
}

MsLoosePiece well_piece(const Well *well, MsPieceRole role)
{
    MsLoosePiece piece;
    assert_true(well->rules->mode->loose_piece(&well->position.state, role, &piece));
    return piece;
}

char well_symbol(MsThing thing)
{
    if (thing >= MS_THING_SHAPE_I)
        return *ms_thing_name(thing);
    return ms_tile_symbol(MS_MODE_FALLING, MS_LAYER_CELLS, ms_tile(thing));
}

void assert_well_shows(const Well *well, const char *picture)
{
    MsBoard board;
    ms_position_view(&well->position, &board);
    g_autoptr(GString) shown = g_string_new("");
    MS_FOR_EACH_CELL (cell, &board) {
        if (cell.x == 0 && cell.y > 0)
            g_string_append_c(shown, ' ');
        g_string_append_c(shown, well_symbol(ms_board_thing(&board, MS_LAYER_CELLS, cell)));
    }
    assert_string_equal(shown->str, picture);
}

void assert_events_rebuild(const Well *well, MsBoard before, const MsEvents *events)
{
    for (int next = 0; next < events->count;)
        next = ms_events_apply_beat(events, next, &before);
    MsBoard after;
    ms_position_view(&well->position, &after);
    assert_true(memcmp(&before, &after, sizeof after) == 0);
}
