/* Swapping neighbours by drag, by two clicks or by keyboard, tapping specials, and aiming boosters.
 */
#include <math.h>

#include "core/text.h"
#include "editor/playtest/play.h"

#define DRAG_TO_SWAP 0.4 /* cells */

static const MsCell nowhere = {0, 0};

static MsCell direction_of(MsCell from, MsCell to)
{
    return (MsCell){to.x - from.x, to.y - from.y};
}

static MsCell beside(MsCell cell, MsCell direction)
{
    return (MsCell){cell.x + direction.x, cell.y + direction.y};
}

static void pulse_pair(MsPlay *play, MsPulseKind kind, MsCell a, MsCell b)
{
    ms_timeline_pulse(&play->timeline, kind, a, direction_of(a, b));
    ms_timeline_pulse(&play->timeline, kind, b, direction_of(b, a));
}

static bool holds_fast(const MsKit *kit, MsThing cover_or_floor)
{
    return ms_thing_has(kit, cover_or_floor, MS_TRAIT_OBSTACLE) &&
           !ms_thing_has(kit, cover_or_floor, MS_TRAIT_SWAPS);
}

/* This only decides what is animated. The engine decides whether a swap is legal. */
static bool looks_loose(const MsPlay *play, MsCell cell)
{
    const MsBoard *board = &play->timeline.board;
    if (!ms_board_contains(board, cell))
        return false;
    const MsKit *kit = play->level->kit;
    MsThing cover = ms_board_thing(board, MS_LAYER_LOCKS, cell);
    MsThing floor = ms_board_thing(board, MS_LAYER_FLOOR, cell);
    return ms_thing_has(kit, ms_board_thing(board, MS_LAYER_CELLS, cell), MS_TRAIT_SWAPS) &&
           !holds_fast(kit, cover) && !holds_fast(kit, floor);
}

static bool has_wall_between(const MsBoard *board, MsCell from, MsCell to)
{
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (ms_cell_equal(ms_cell_next(from, way), to))
            return ms_board_has_wall(board, from, way);
    return false;
}

static void swap(MsPlay *play, MsCell from, MsCell to)
{
    MsMarks *marks = &play->marks;
    marks->has_selection = marks->pressed = false;
    if (ms_board_contains(&play->timeline.board, to)) {
        g_autofree char *word = g_strdup_printf("%s%s-%s", marks->aiming ? "swap:" : "",
                                                ms_cell_name(from).text, ms_cell_name(to).text);
        marks->cursor = to;
        if (ms_play_perform(play, word))
            return;
    }
    marks->cursor = from;
    if (looks_loose(play, from) && looks_loose(play, to) &&
        !has_wall_between(&play->timeline.board, from, to))
        pulse_pair(play, MS_PULSE_SLIDE, from, to);
    else
        ms_timeline_pulse(&play->timeline, MS_PULSE_SHAKE, from, nowhere);
}

static bool aims_hammer(const MsMarks *marks)
{
    return marks->aiming && marks->booster == MS_BOOSTER_HAMMER;
}

/* Says whether that fired a special. */
static bool tap(MsPlay *play, MsCell cell)
{
    return !play->marks.aiming && ms_play_perform(play, ms_cell_name(cell).text);
}

/* A click, or Space. A mouse can swap a special by dragging, so its click taps at once. The
 * keyboard has to pick a special to swap it, and so taps only one that is picked already. */
static void choose(MsPlay *play, MsCell cell, bool taps_at_once)
{
    MsMarks *marks = &play->marks;
    MsCell apart = direction_of(marks->selection, cell);
    int distance = marks->has_selection ? abs(apart.x) + abs(apart.y) : -1;
    bool may_tap = taps_at_once || distance == 0 || !looks_loose(play, cell);
    marks->cursor = cell;
    if (aims_hammer(marks)) {
        g_autofree char *word = g_strconcat("hammer:", ms_cell_name(cell).text, NULL);
        if (!ms_play_perform(play, word))
            ms_timeline_pulse(&play->timeline, MS_PULSE_SHAKE, cell, nowhere);
    } else if (distance == 1) {
        swap(play, marks->selection, cell);
    } else if (!may_tap || !tap(play, cell)) {
        marks->has_selection = distance != 0 && looks_loose(play, cell);
        marks->selection = cell;
        ms_timeline_pulse(&play->timeline,
                          looks_loose(play, cell) ? MS_PULSE_SWELL : MS_PULSE_SHAKE, cell, nowhere);
    }
}

/* While a move is being shown, the board is not the one that a new move would be made on. So then
 * only the cursor moves. */
static void key(MsPlay *play, MsKey pressed)
{
    static const MsCell directions[] = {[MS_KEY_LEFT] = {-1, 0},
                                        [MS_KEY_RIGHT] = {1, 0},
                                        [MS_KEY_UP] = {0, -1},
                                        [MS_KEY_DOWN] = {0, 1},
                                        [MS_KEY_ACT] = {0, 0}};
    MsMarks *marks = &play->marks;
    MsCell target = beside(marks->cursor, directions[pressed]);
    marks->has_cursor = true;
    if (pressed == MS_KEY_ACT) {
        if (!ms_timeline_is_busy(&play->timeline))
            choose(play, target, false);
    } else if (marks->has_selection) {
        swap(play, marks->selection, beside(marks->selection, directions[pressed]));
    } else if (ms_board_contains(&play->timeline.board, target)) {
        marks->cursor = target;
    }
}

static MsCell cell_at(MsSpot spot)
{
    return (MsCell){(int)floor(spot.x), (int)floor(spot.y)};
}

static void drag(MsPlay *play, MsSpot spot)
{
    double across = spot.x - play->marks.press.x, down = spot.y - play->marks.press.y;
    if (fmax(fabs(across), fabs(down)) < DRAG_TO_SWAP || aims_hammer(&play->marks))
        return;
    MsCell from = cell_at(play->marks.press);
    MsCell direction = fabs(across) > fabs(down) ? (MsCell){across > 0 ? 1 : -1, 0}
                                                 : (MsCell){0, down > 0 ? 1 : -1};
    swap(play, from, beside(from, direction));
}

static void pointer(MsPlay *play, MsPointerPhase phase, MsSpot spot)
{
    MsMarks *marks = &play->marks;
    if (phase == MS_POINTER_PRESS) {
        marks->press = spot;
        marks->has_cursor = false;
        marks->pressed = !ms_timeline_is_busy(&play->timeline) &&
                         ms_board_is_open(&play->timeline.board, cell_at(spot));
        marks->has_selection &= marks->pressed;
        return;
    }
    if (marks->pressed)
        drag(play, spot);
    if (marks->pressed && phase == MS_POINTER_RELEASE) {
        marks->pressed = false;
        choose(play, cell_at(marks->press), true);
    }
}

void ms_swapping_read_move(const char *word, MsCell *from, MsCell *to)
{
    const char *rest = ms_cell_parse(word, from);
    *to = *from;
    if (*rest == '-')
        ms_cell_parse(rest + 1, to);
}

static void point_out(MsPlay *play, const char *word)
{
    MsMarks *marks = &play->marks;
    ms_swapping_read_move(word, &marks->hint[0], &marks->hint[1]);
    marks->has_hint = true;
    bool taps = ms_cell_equal(marks->hint[0], marks->hint[1]);
    if (!ms_timeline_is_busy(&play->timeline))
        pulse_pair(play, taps ? MS_PULSE_SWELL : MS_PULSE_LEAN, marks->hint[0], marks->hint[1]);
}

const MsControls ms_swapping_controls = {
    .help = N_("The arrow keys move the cursor. Space picks a piece, and an arrow key swaps it. "
               "Where a tap fires a special, Space again does."),
    .key = key,
    .pointer = pointer,
    .point_out = point_out,
    .first_input = strlen,
};
