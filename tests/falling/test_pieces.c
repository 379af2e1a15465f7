/* Every shape in every turn: at the entry, at the walls, on the floor and against bricks. */
#include "falling/turn.h"
#include "support/testing.h"
#include "wells.h"

/* Visits the 28 turns, with `shape` pointing at a letter. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names that it declares */
#define FOR_EACH_TURN(shape, turn)                       \
    for (const char *shape = "IOTSZJL"; *shape; shape++) \
        for (int turn = 0; turn < 4; turn++)
/* NOLINTEND(bugprone-macro-parentheses) */

static const char far_left[] = "llllllllllllllll";
static const char far_right[] = "rrrrrrrrrrrrrrrr";

typedef struct {
    int left, right, top, bottom;
} Extent;

static Extent extent(const Well *well, MsPieceRole role)
{
    MsLoosePiece piece = well_piece(well, role);
    Extent found = {MS_MAX_WIDTH, -1, piece.cells[0].y, piece.cells[3].y};
    for (int i = 0; i < 4; i++) {
        found.left = MIN(found.left, piece.cells[i].x);
        found.right = MAX(found.right, piece.cells[i].x);
    }
    return found;
}

/* Takes the level. Its first two pieces have the shape. */
static Well start_with(MsLevel *level, char shape, int turn)
{
    level->sequence = ms_format("%c%c", shape, shape);
    Well well = well_start(level, 1);
    ms_level_free(level);
    well_turn_to(&well, turn);
    return well;
}

static void assert_refused(Well *well, const char *input)
{
    MsPiece before = well->position.falling.piece;
    well_play(well, input);
    assert_memory_equal(&well->position.falling.piece, &before, sizeof before);
    assert_int_equal(well->position.state.moves_played, 0);
}

/* The piece's cells as a mask of a 4x4 box, in its top left corner. */
static unsigned outline(const Well *well, bool turned_clockwise)
{
    MsLoosePiece piece = well_piece(well, MS_PIECE_FALLING);
    Extent box = extent(well, MS_PIECE_FALLING);
    unsigned mask = 0;
    for (const MsCell *cell = piece.cells; cell < piece.cells + 4; cell++)
        mask |= 1U << (turned_clockwise ? 4 * (cell->x - box.left) + box.bottom - cell->y
                                        : 4 * (cell->y - box.top) + cell->x - box.left);
    return mask;
}

TEST(shapes_look_like_their_letters)
{
    static const unsigned outlines[] = {0xF, 0x33, 0x72, 0x36, 0x63, 0x71, 0x74};
    for (int i = 0; i < MS_SHAPE_COUNT; i++) {
        g_auto(Well) well = start_with(empty_well_level(10, 20), "IOTSZJL"[i], 0);
        assert_int_equal(well_piece(&well, MS_PIECE_FALLING).shape, MS_THING_SHAPE_I + i);
        assert_int_equal(outline(&well, false), outlines[i]);
    }
}

TEST(each_turn_is_a_quarter_clockwise)
{
    FOR_EACH_TURN (shape, turn) {
        g_auto(Well) well = start_with(empty_well_level(10, 20), *shape, turn);
        unsigned expected = outline(&well, true);
        well_play(&well, "t");
        assert_int_equal(outline(&well, false), expected);
    }
}

TEST(the_box_enters_centred_and_above_the_well)
{
    static const int box_left[] = {[4] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6};
    for (int width = 4; width <= MS_MAX_WIDTH; width++)
        for (uint32_t seed = 0; seed < 200; seed++) {
            g_autoptr(MsLevel) level = empty_well_level(width, 8);
            g_auto(Well) well = well_start(level, seed);
            MsLoosePiece shown = well_piece(&well, MS_PIECE_NEXT);
            well_play(&well, "x");
            MsLoosePiece entered = well_piece(&well, MS_PIECE_FALLING);
            assert_int_equal(entered.shape, shown.shape);
            for (int i = 0; i < 4; i++) {
                assert_in_range(shown.cells[i].x, 0, 3);
                assert_in_range(shown.cells[i].y, 0, 3);
                assert_int_equal(entered.cells[i].x, box_left[width] + shown.cells[i].x);
                assert_int_equal(entered.cells[i].y, shown.cells[i].y - 4);
            }
        }
}

TEST(a_piece_turns_at_the_entry_of_a_narrow_well_that_is_filled_to_the_top)
{
    FOR_EACH_TURN (shape, turn) {
        g_auto(Well) well = start_with(well_level("xxx. .xxx xxx. .xxx", NULL), *shape, turn);
        well_play(&well, "t");
        assert_int_equal(well.position.falling.piece.turn, (turn + 1) % 4);
        assert_true(ms_position_is_playing(&well.position));
    }
}

TEST(a_piece_stops_at_both_walls)
{
    for (int width = 4; width <= MS_MAX_WIDTH; width += 6)
        FOR_EACH_TURN (shape, turn) {
            g_auto(Well) well = start_with(empty_well_level(width, 8), *shape, turn);
            well_play(&well, far_left);
            assert_int_equal(extent(&well, MS_PIECE_FALLING).left, 0);
            assert_refused(&well, "l");
            well_play(&well, far_right);
            assert_int_equal(extent(&well, MS_PIECE_FALLING).right, width - 1);
            assert_refused(&well, "r");
        }
}

/* In the open, how far each side of the piece moves out when it turns. */
static Extent growth_of_a_turn(char shape, int turn)
{
    g_auto(Well) well = start_with(empty_well_level(10, 20), shape, turn);
    Extent before = extent(&well, MS_PIECE_FALLING);
    well_play(&well, "t");
    Extent after = extent(&well, MS_PIECE_FALLING);
    return (Extent){before.left - after.left, after.right - before.right, before.top - after.top,
                    after.bottom - before.bottom};
}

static void assert_turns_without_a_kick(Well *well, bool refused)
{
    MsPiece expected = well->position.falling.piece;
    expected.turn = (expected.turn + !refused) % 4;
    well_play(well, "t");
    assert_memory_equal(&well->position.falling.piece, &expected, sizeof expected);
}

TEST(a_turn_into_a_wall_is_refused)
{
    int refusals = 0;
    FOR_EACH_TURN (shape, turn) {
        Extent growth = growth_of_a_turn(*shape, turn);
        g_auto(Well) left = start_with(empty_well_level(16, 8), *shape, turn);
        well_play(&left, far_left);
        assert_turns_without_a_kick(&left, growth.left > 0);
        g_auto(Well) right = start_with(empty_well_level(16, 8), *shape, turn);
        well_play(&right, far_right);
        assert_turns_without_a_kick(&right, growth.right > 0);
        refusals += (growth.left > 0) + (growth.right > 0);
    }
    assert_int_equal(refusals, 14);
}

static void lower_to_rest(Well *well)
{
    for (int rows = extent(well, MS_PIECE_GHOST).top - extent(well, MS_PIECE_FALLING).top; rows > 0;
         rows--)
        well_play(well, "d");
}

/* A well of 8 by 8 with `thing` in the lowest row, but for its first column. */
static MsLevel *level_with_ground(MsThing thing)
{
    MsLevel *level = empty_well_level(8, 8);
    for (int x = 1; x < 8; x++)
        ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){x, 7}, ms_tile(thing));
    return level;
}

static void assert_rests_on(MsThing ground, char shape, int turn)
{
    g_auto(Well) well = start_with(level_with_ground(ground), shape, turn);
    lower_to_rest(&well);
    assert_int_equal(extent(&well, MS_PIECE_FALLING).bottom, ground == MS_THING_NONE ? 7 : 6);
    Well turned = well;
    assert_turns_without_a_kick(&turned, growth_of_a_turn(shape, turn).bottom > 0);

    MsLoosePiece piece = well_piece(&well, MS_PIECE_FALLING);
    assert_int_equal(well.position.state.moves_played, 0);
    well_play(&well, "d");
    assert_int_equal(well.position.state.moves_played, 1);
    MsBoard board;
    ms_position_view(&well.position, &board);
    for (int i = 0; i < 4; i++)
        assert_int_equal(ms_board_thing(&board, MS_LAYER_CELLS, piece.cells[i]), piece.shape);
}

TEST(a_piece_rests_and_locks_on_the_floor_on_bricks_and_on_blocked_cells)
{
    FOR_EACH_TURN (shape, turn) {
        assert_rests_on(MS_THING_NONE, *shape, turn);
        assert_rests_on(MS_THING_BRICK, *shape, turn);
        assert_rests_on(MS_THING_BLOCKED, *shape, turn);
    }
}

TEST(bricks_and_blocked_cells_stop_a_piece_like_walls)
{
    static const char picture[] = "x......# x......# x......# x......# x......# x......#";
    FOR_EACH_TURN (shape, turn) {
        Extent growth = growth_of_a_turn(*shape, turn);
        g_auto(Well) well = start_with(well_level(picture, NULL), *shape, turn);
        well_play(&well, "ddddd");
        Well right = well;
        well_play(&well, far_left);
        assert_int_equal(extent(&well, MS_PIECE_FALLING).left, 1);
        assert_turns_without_a_kick(&well, growth.left > 0);
        well_play(&right, far_right);
        assert_int_equal(extent(&right, MS_PIECE_FALLING).right, 6);
        assert_turns_without_a_kick(&right, growth.right > 0);
    }
}

TEST(a_bag_gives_each_shape_once_in_every_seven_after_the_sequence)
{
    g_autoptr(MsLevel) level = empty_well_level(10, 20);
    free(level->sequence);
    level->sequence = ms_copy_text("II");
    level->options.bag = true;
    g_auto(Well) well = well_start(level, 5);
    ms_falling_bring_next(&well.position.falling);
    for (int set = 0; set < 20; set++) {
        unsigned shapes = 0;
        for (int i = 0; i < MS_SHAPE_COUNT; i++) {
            ms_falling_bring_next(&well.position.falling);
            shapes |= 1U << (well_piece(&well, MS_PIECE_FALLING).shape - MS_THING_SHAPE_I);
        }
        assert_int_equal(shapes, (1 << MS_SHAPE_COUNT) - 1);
    }
}

TEST(a_word_that_is_refused_changes_nothing)
{
    static const struct {
        const char *word;
        MsPlayResult result;
    } words[] = {
        {"", MS_PLAY_UNREADABLE},      {"llq", MS_PLAY_UNREADABLE},     {"xq", MS_PLAY_UNREADABLE},
        {"c4-d4", MS_PLAY_UNREADABLE}, {"shuffle", MS_PLAY_UNREADABLE}, {"lxl", MS_PLAY_ILLEGAL},
        {"xx", MS_PLAY_ILLEGAL},       {"ddddddx", MS_PLAY_ILLEGAL},
    };
    g_auto(Well) well = start_with(empty_well_level(6, 4), 'O', 0);
    MsDigest before = well.rules->mode->digest(&well.position.state);
    for (int i = 0; i < MS_LENGTH(words); i++) {
        g_auto(MsEvents) events = {0};
        assert_int_equal(ms_position_perform(&well.position, words[i].word, &events),
                         words[i].result);
        assert_int_equal(events.count, 0);
        assert_true(ms_digest_equal(well.rules->mode->digest(&well.position.state), before));
    }
}

TEST(a_piece_may_take_several_words_in_either_case)
{
    g_auto(Well) well = start_with(empty_well_level(6, 4), 'O', 0);
    well_play(&well, "L l Ld X RrX");
    assert_well_shows(&well, "...... ...... OO..OO OO..OO");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_look_like_their_letters),
        cmocka_unit_test(each_turn_is_a_quarter_clockwise),
        cmocka_unit_test(the_box_enters_centred_and_above_the_well),
        cmocka_unit_test(a_piece_turns_at_the_entry_of_a_narrow_well_that_is_filled_to_the_top),
        cmocka_unit_test(a_piece_stops_at_both_walls),
        cmocka_unit_test(a_turn_into_a_wall_is_refused),
        cmocka_unit_test(a_piece_rests_and_locks_on_the_floor_on_bricks_and_on_blocked_cells),
        cmocka_unit_test(bricks_and_blocked_cells_stop_a_piece_like_walls),
        cmocka_unit_test(a_bag_gives_each_shape_once_in_every_seven_after_the_sequence),
        cmocka_unit_test(a_word_that_is_refused_changes_nothing),
        cmocka_unit_test(a_piece_may_take_several_words_in_either_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
