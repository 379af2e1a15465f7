/* Why a word of a move list was refused. */
#include "refusal.h"

#include "playback.h"

static bool pins_piece(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_OBSTACLE && !(info->traits & MS_TRAIT_SWAPS);
}

/* What keeps the cell's content from being swapped, or NULL. */
static char *describe_hindrance(const MsKit *kit, const MsBoard *board, MsCell cell)
{
    MsCellName name = ms_cell_name(cell);
    if (!ms_board_contains(board, cell))
        return g_strdup_printf("%s is outside the board", name.text);
    const MsThingInfo *content = ms_thing_info(kit, ms_board_thing(board, MS_LAYER_CELLS, cell));
    const MsThingInfo *cover = ms_thing_info(kit, ms_board_thing(board, MS_LAYER_LOCKS, cell));
    const MsThingInfo *floor = ms_thing_info(kit, ms_board_thing(board, MS_LAYER_FLOOR, cell));
    if (!(content->traits & MS_TRAIT_FALLS))
        return g_strdup_printf("%s has no piece (%s)", name.text, content->name);
    if (pins_piece(content))
        return g_strdup_printf("%s cannot swap (%s)", name.text, content->name);
    if (pins_piece(cover))
        return g_strdup_printf("%s is locked by its cover (%s)", name.text, cover->name);
    if (pins_piece(floor))
        return g_strdup_printf("%s is held by its floor (%s)", name.text, floor->name);
    return NULL;
}

static char *describe_separation(const MsBoard *board, MsCell from, MsCell to)
{
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (ms_cell_equal(ms_cell_next(from, way), to))
            return ms_board_has_wall(board, from, way) ? g_strdup("a wall lies between the cells")
                                                       : NULL;
    return g_strdup("the cells are not side by side");
}

static char *explain_illegal(const MsPosition *position, const char *word)
{
    const char *colon = strchr(word, ':');
    MsCell from, to;
    const char *rest = ms_cell_parse(colon ? colon + 1 : word, &from);
    if (!rest) /* a falling piece's inputs, of which none is refused until it has locked */
        return g_strdup("the piece locks before the word's last input");

    const MsKit *kit = position->state.rules->kit;
    MsBoard board;
    ms_position_view(position, &board);
    bool two_cells = *rest && ms_cell_parse(rest + 1, &to);
    if (!colon && !two_cells && ms_board_contains(&board, from))
        return g_strdup_printf("%s has no uncovered special to tap", ms_cell_name(from).text);
    char *cause = describe_hindrance(kit, &board, from);
    if (!cause && two_cells)
        cause = describe_hindrance(kit, &board, to);
    if (!cause && two_cells)
        cause = describe_separation(&board, from, to);
    return cause ? cause : g_strdup(colon ? "the board does not allow it" : "it makes no match");
}

static bool is_tap(const MsLevel *level, const char *word)
{
    MsCell cell;
    const char *rest = ms_cell_parse(word, &cell);
    return level->mode == MS_MODE_SWAP && rest && !*rest;
}

char *explain_refusal(const MsLevel *level, const MsPosition *position, const char *word,
                      MsPlayResult result)
{
    const MsTutorialMove *forced = tutorial_move(level, position);
    if (result == MS_PLAY_GAME_OVER)
        return g_strdup_printf("the game is already %s", status_word(position->state.status));
    if (result == MS_PLAY_UNREADABLE)
        return g_strdup(is_tap(level, word)
                            ? "a tap needs the rule \"fire\": \"touch\"; a swap is written c4-d4"
                            : "it is no move of this mode; see 'matchsmith replay --help'");
    if (forced)
        return g_strdup_printf("the tutorial allows only %s", ms_tutorial_word(forced).text);
    if (result == MS_PLAY_NO_BOOSTER)
        return g_strdup("no such booster is left");
    return explain_illegal(position, word);
}
