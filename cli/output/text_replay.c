/* The text of replay: each state's layers side by side, and how the game stands. */
#include "console.h"
#include "output/writers.h"

static Style style_of(MsThing thing)
{
    static const Style styles[MS_BUILT_IN_COUNT] = {
        [MS_THING_RED] = STYLE_RED,       [MS_THING_GREEN] = STYLE_GREEN,
        [MS_THING_BLUE] = STYLE_BLUE,     [MS_THING_YELLOW] = STYLE_YELLOW,
        [MS_THING_PURPLE] = STYLE_PURPLE, [MS_THING_ORANGE] = STYLE_ORANGE,
        [MS_THING_CYAN] = STYLE_CYAN,     [MS_THING_WHITE] = STYLE_STRONG,
        [MS_THING_NONE] = STYLE_FAINT,    [MS_THING_BLOCKED] = STYLE_FAINT,
    };
    return styles[thing];
}

/* The lines above a board's rows. */
enum {
    ROW_OF_NAMES = -2,
    ROW_OF_LETTERS = -1
};

/* Returns the columns that it took. */
static int print_layer_row(MsMode mode, const MsBoard *board, MsLayer layer, int row)
{
    if (row == ROW_OF_NAMES) {
        print(stdout, STYLE_FAINT, " %s", ms_layer_name(layer));
        return 1 + (int)strlen(ms_layer_name(layer));
    }
    for (MsCell cell = {0, MAX(row, 0)}; cell.x < board->width; cell.x++) {
        MsTile tile = ms_board_get(board, layer, cell);
        if (row == ROW_OF_LETTERS)
            print(stdout, STYLE_FAINT, " %c", ms_cell_name(cell).text[0]);
        else
            print(stdout, style_of(tile.thing), " %c", ms_tile_symbol(mode, layer, tile));
    }
    return 2 * board->width;
}

static void print_board(const MsLevel *level, const MsBoard *board)
{
    MsLayer layers[MS_LAYER_COUNT];
    int count = 0;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (layer_is_shown(level, board, layer))
            layers[count++] = layer;

    int pitch = MAX(2 * board->width, (int)sizeof "specials") + 3;
    for (int row = count > 1 ? ROW_OF_NAMES : ROW_OF_LETTERS; row < board->height; row++) {
        print(stdout, STYLE_FAINT, "%4.0d ", MAX(row + 1, 0)); /* 0 prints as nothing */
        for (int i = 0, used = pitch; i < count; i++) {
            printf("%*s", pitch - used, "");
            used = print_layer_row(level->mode, board, layers[i], row);
        }
        putchar('\n');
    }
}

static void print_pieces(const MsPosition *position)
{
    MsLoosePiece piece;
    if (ms_position_loose_piece(position, MS_PIECE_FALLING, &piece))
        printf(" · falling %s", ms_thing_name(piece.shape));
    if (ms_position_loose_piece(position, MS_PIECE_NEXT, &piece))
        printf(" · next %s", ms_thing_name(piece.shape));
}

static void print_standing(const MsPosition *position)
{
    const MsState *state = &position->state;
    printf("  score %" G_GINT64_FORMAT, state->score);
    if (state->move_limit > 0)
        printf(" · %d move%s left", ms_state_moves_left(state), plural(ms_state_moves_left(state)));
    else
        printf(" · %.1f s left · combo %d", (double)ms_state_milliseconds_left(state) / 1000,
               state->combo.running);
    printf(" · to go:");
    for (int i = 0; i < state->rules->goal_count; i++) {
        MsThing goal = state->rules->goals[i];
        printf("%s %s %d", i > 0 ? "," : "", ms_thing_info(state->rules->kit, goal)->name,
               state->left[i]);
    }
    print_pieces(position);
    printf("\n\n");
}

static void print_ending(const MsPosition *position)
{
    static const char *const losses[] = {
        [MS_STATUS_OUT_OF_MOVES] = "out of moves",
        [MS_STATUS_OUT_OF_TIME] = "out of time",
        [MS_STATUS_STUCK] = "the board allows no further move",
    };
    const MsState *state = &position->state;
    g_autofree char *legal = ms_position_legal_words(position);
    int stars = ms_state_stars(state);
    if (state->status == MS_STATUS_PLAYING)
        print(stdout, STYLE_PLAIN, "The game is still playing. Legal moves: %s", legal);
    else if (state->status == MS_STATUS_WON)
        print(stdout, STYLE_GREEN, "The game is won, with %d star%s.", stars, plural(stars));
    else
        print(stdout, STYLE_RED, "The game is lost: %s.", losses[state->status]);
    if (state->status != MS_STATUS_PLAYING && state->second_limit > 0)
        printf(" Best combo %d, average %.1f: %s.", state->combo.best,
               ms_state_average_combo_tenths(state) / 10.0, ms_state_rating(state));
    putchar('\n');
}

static void print_playback(Run *run G_GNUC_UNUSED, const Result *result)
{
    const Playback *playback = result->playback;
    if (!playback)
        return;
    for (int i = 0; i <= playback->played; i++) {
        if (i == 0)
            print(stdout, STYLE_STRONG, "The deal of seed %u", playback->seed);
        else
            print(stdout, STYLE_STRONG, "Move %d: %s", i, playback->words[i - 1]);
        putchar('\n');
        MsBoard board;
        ms_position_view(&playback->positions[i], &board);
        print_board(result->level, &board);
        print_standing(&playback->positions[i]);
    }
    print_ending(&playback->positions[playback->played]);
}

const Writer replay_text = {.level = print_playback};
