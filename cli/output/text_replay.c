/* The text of replay: each state's layers side by side, and how the game stands. */
#include "console.h"
#include "files/escape.h"
#include "output/writers.h"

static Style style_of(MsTile tile)
{
    static const Style styles[MS_BUILT_IN_COUNT] = {
        [MS_THING_RED] = STYLE_RED,       [MS_THING_GREEN] = STYLE_GREEN,
        [MS_THING_BLUE] = STYLE_BLUE,     [MS_THING_YELLOW] = STYLE_YELLOW,
        [MS_THING_PURPLE] = STYLE_PURPLE, [MS_THING_ORANGE] = STYLE_ORANGE,
        [MS_THING_CYAN] = STYLE_CYAN,     [MS_THING_WHITE] = STYLE_STRONG,
        [MS_THING_NONE] = STYLE_FAINT,    [MS_THING_BLOCKED] = STYLE_FAINT,
    };
    if (ms_thing_is_built_in(tile.thing))
        return styles[tile.thing];
    return __builtin_popcount(tile.colors) == 1 ? styles[ms_first_color(tile.colors)] : STYLE_PLAIN;
}

/* The lines above a board's rows. */
enum {
    ROW_OF_NAMES = -2,
    ROW_OF_LETTERS = -1
};

/* A wide symbol takes the space before it, so that the columns stay in line. */
static void print_kit_symbol(const MsLegend *legend, MsTile tile)
{
    MsRowText symbol =
        ms_symbol_text(ms_tile_is_big(tile) ? U'■' : ms_legend_find_tile(legend, tile)->symbol);
    print(stdout, style_of(tile), "%s%s", ms_text_width(symbol.text) > 1 ? "" : " ", symbol.text);
}

/* Returns the columns that it took. */
static int print_layer_row(MsMode mode, const MsBoard *board, const MsLegend *legend, MsLayer layer,
                           int row)
{
    if (row == ROW_OF_NAMES) {
        print(stdout, STYLE_FAINT, " %s", ms_layer_name(layer));
        return 1 + (int)strlen(ms_layer_name(layer));
    }
    for (MsCell cell = {0, MAX(row, 0)}; cell.x < board->width; cell.x++) {
        MsTile tile = ms_board_get(board, layer, cell);
        if (row == ROW_OF_LETTERS)
            print(stdout, STYLE_FAINT, " %c", ms_cell_name(cell).text[0]);
        else if (ms_thing_is_built_in(tile.thing))
            print(stdout, style_of(tile), " %c", ms_tile_symbol(mode, layer, tile));
        else
            print_kit_symbol(legend, tile);
    }
    return 2 * board->width;
}

static bool has_big_thing(const MsBoard *board, MsLayer layer)
{
    MS_FOR_EACH_CELL (cell, board)
        if (ms_tile_is_big(ms_board_get(board, layer, cell)))
            return true;
    return false;
}

static void print_board(const MsLevel *level, const MsBoard *board, const MsLegend *legend)
{
    MsLayer layers[MS_LAYER_COUNT];
    int count = 0;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (layer_is_shown(level, board, layer) || has_big_thing(board, layer))
            layers[count++] = layer;

    int pitch = MAX(2 * board->width, (int)sizeof "specials") + 3;
    for (int row = count > 1 ? ROW_OF_NAMES : ROW_OF_LETTERS; row < board->height; row++) {
        print(stdout, STYLE_FAINT, "%4.0d ", MAX(row + 1, 0)); /* 0 prints as nothing */
        for (int i = 0, used = pitch; i < count; i++) {
            printf("%*s", pitch - used, "");
            used = print_layer_row(level->mode, board, legend, layers[i], row);
        }
        putchar('\n');
    }
}

/* One line, such as "a vase, 1 of 2 hp, red". `corner` counts for a big thing only. */
static void print_key(const MsKit *kit, const MsLegend *legend, MsTile tile, MsCell corner)
{
    const MsThingInfo *info = ms_thing_info(kit, tile.thing);
    printf("     ");
    print_kit_symbol(legend, tile);
    printf(" %s", info->name);
    if (ms_tile_is_big(tile))
        printf(" at %s, %d×%d", ms_cell_name(corner).text, tile.width, tile.height);
    if (info->max_depth > 1)
        printf(", %d of %d hp", tile.depth, info->max_depth);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (tile.colors & ms_color_bit(color) && tile.colors != MS_ALL_COLORS)
            printf(", %s", ms_thing_name(color));
    putchar('\n');
}

static void print_keys(const MsKit *kit, const MsBoard *board, const MsLegend *legend)
{
    for (int i = 0; i < legend->count; i++)
        print_key(kit, legend, legend->entries[i].tile, (MsCell){0});
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, ms_obstacle_layers[i], cell);
            if (ms_tile_is_big(tile) && ms_tile_is_corner(tile))
                print_key(kit, legend, tile, cell);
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
    putchar('\n');
}

static void print_state(const Result *result, const MsPosition *position)
{
    const MsLevel *level = result->level;
    MsBoard board;
    ms_position_view(position, &board);
    g_auto(MsLegend) legend = ms_legend_for_board(&result->playback->legend, level->kit, &board);
    print_board(level, &board, &legend);
    print_keys(level->kit, &board, &legend);
    print_standing(position);
    const MsTutorialMove *forced = tutorial_move(level, position);
    if (forced)
        print_line(stdout, "  The tutorial asks for %s%s%s", ms_tutorial_word(forced).text,
                   *forced->text ? ": " : "", forced->text);
    putchar('\n');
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
    else if (cause_of_loss(position))
        print(stdout, STYLE_RED, "The game is lost: %s ended it.",
              ms_thing_info(state->rules->kit, cause_of_loss(position))->name);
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
        print_state(result, &playback->positions[i]);
    }
    print_ending(&playback->positions[playback->played]);
}

const Writer replay_text = {.level = print_playback};
