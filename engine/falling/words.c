/* Words of inputs. */
#include "falling/words.h"

#include "core/ascii.h"
#include "falling/turn.h"

enum {
    MAX_POSES = MS_WELL_ROWS * MS_POSES_IN_A_ROW
};

/* Says whether the input locks the piece. */
static bool steer(const MsFallingState *state, MsPiece *piece, char input)
{
    if (input != 'x')
        return !ms_piece_nudge(state, piece, input) && input == 'd';
    *piece = ms_piece_dropped(state, *piece);
    return true;
}

MsPlayResult ms_falling_perform(MsFallingState *state, const char *word, MsEvents *events)
{
    if (!*word || word[strspn(word, "lrtdxLRTDX")])
        return MS_PLAY_UNREADABLE;
    MsPiece piece = state->piece;
    bool locked = false;
    while (*word && !locked)
        locked = steer(state, &piece, ms_lower_case(*word++));
    if (*word)
        return MS_PLAY_ILLEGAL;

    state->piece = piece;
    if (locked)
        ms_falling_finish_turn(state, events);
    return MS_PLAY_DONE;
}

/* A pose in the breadth-first search, and how it was first reached. */
typedef struct {
    uint16_t pose, parent, length;
    char input;
} Step;

static bool drops_onto(const MsFallingState *state, MsPiece piece, MsPiece place)
{
    int distinct_turns = ms_falling_rules(state)->shapes[piece.shape].distinct_turns;
    return piece.column == place.column && piece.turn % distinct_turns == place.turn &&
           ms_piece_dropped(state, piece).row == place.row;
}

/* Returns the index of the first step from which a drop ends at the place. */
static int search(const MsFallingState *state, MsPiece place, Step steps[MAX_POSES])
{
    bool seen[MAX_POSES] = {false};
    int count = 0;
    steps[count++] = (Step){.pose = (uint16_t)ms_piece_move(state->piece)};
    seen[steps[0].pose] = true;
    for (int i = 0; i < count; i++) {
        MsPiece piece = ms_move_piece(state, steps[i].pose);
        if (drops_onto(state, piece, place))
            return i;
        for (const char *input = "tlrd"; *input; input++) {
            MsPiece moved = piece;
            if (!ms_piece_nudge(state, &moved, *input) || seen[ms_piece_move(moved)])
                continue;
            uint16_t pose = (uint16_t)ms_piece_move(moved);
            seen[pose] = true;
            steps[count++] = (Step){pose, (uint16_t)i, (uint16_t)(steps[i].length + 1), *input};
        }
    }
    return 0;
}

void ms_falling_print(const MsFallingState *state, MsMove move, char word[MS_MAX_WORD])
{
    _Static_assert((MS_MAX_HEIGHT + MS_ROOM_ROWS) * MS_POSES_IN_A_ROW < MS_MAX_WORD,
                   "a word has room for a path through every pose");
    Step steps[MAX_POSES];
    const Step *step = &steps[search(state, ms_move_piece(state, move), steps)];
    memcpy(&word[step->length], "x", sizeof "x");
    for (; step->length > 0; step = &steps[step->parent])
        word[step->length - 1] = step->input;
}
