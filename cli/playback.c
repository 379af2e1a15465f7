/* A list of moves, played on a fresh game with every state kept. */
#include "playback.h"

#include "format/characters.h"

static GStrv split_words(const char *moves)
{
    g_autofree char *valid = g_utf8_make_valid(moves, -1);
    g_autofree char *tidy = ms_tidy_move_list(valid);
    return g_strsplit(tidy, " ", -1);
}

static char *describe_hindrance(const MsBoard *board, MsCell cell)
{
    MsCellName name = ms_cell_name(cell);
    if (!ms_board_contains(board, cell))
        return g_strdup_printf("%s is outside the board", name.text);
    MsThing thing = ms_board_thing(board, MS_LAYER_CELLS, cell);
    if (!ms_thing_has(NULL, thing, MS_TRAIT_FALLS))
        return g_strdup_printf("%s has no piece (%s)", name.text, ms_thing_name(thing));
    if (ms_board_thing(board, MS_LAYER_LOCKS, cell))
        return g_strdup_printf("%s is locked", name.text);
    return NULL;
}

/* The engine only says no. This puts into words what the board shows about the cells named. */
static char *explain_illegal(const MsPosition *position, const char *word)
{
    const char *colon = strchr(word, ':');
    MsCell from, to;
    const char *rest = ms_cell_parse(colon ? colon + 1 : word, &from);
    if (!rest) /* a falling piece's inputs, of which none is refused until it has locked */
        return g_strdup("the piece locks before the word's last input");

    MsBoard board;
    ms_position_view(position, &board);
    bool two_cells = *rest && ms_cell_parse(rest + 1, &to);
    char *cause = describe_hindrance(&board, from);
    if (!cause && two_cells)
        cause = describe_hindrance(&board, to);
    if (!cause && two_cells && ABS(from.x - to.x) + ABS(from.y - to.y) != 1)
        cause = g_strdup("the cells are not side by side");
    return cause ? cause : g_strdup(colon ? "the board does not allow it" : "it makes no match");
}

static char *explain(const MsPosition *position, const char *word, MsPlayResult result)
{
    switch (result) {
    case MS_PLAY_UNREADABLE:
        return g_strdup("it is no move of this mode; see 'matchsmith replay --help'");
    case MS_PLAY_NO_BOOSTER:
        return g_strdup("no such booster is left");
    case MS_PLAY_GAME_OVER:
        return g_strdup_printf("the game is already %s", status_word(position->state.status));
    default:
        return explain_illegal(position, word);
    }
}

static void play_words(Playback *playback)
{
    for (; playback->words[playback->played]; playback->played++) {
        const char *word = playback->words[playback->played];
        MsPosition *position = &playback->positions[playback->played + 1];
        *position = position[-1];
        MsPlayResult result = ms_position_perform(position, word, NULL);
        if (result != MS_PLAY_DONE) {
            playback->refusal = explain(position, word, result);
            return;
        }
    }
}

Playback *playback_new(const MsLevel *level, uint32_t seed, const char *moves, MsFindings *findings)
{
    g_autoptr(Playback) playback = g_new0(Playback, 1);
    playback->seed = seed;
    playback->words = split_words(moves);
    playback->positions = g_aligned_alloc(g_strv_length(playback->words) + 1, sizeof(MsPosition),
                                          G_ALIGNOF(MsPosition));
    playback->rules = ms_rules_new(level, findings);
    if (!playback->rules ||
        !ms_position_start(playback->positions, playback->rules, seed, findings))
        return NULL;
    play_words(playback);
    return g_steal_pointer(&playback);
}

void playback_free(Playback *playback)
{
    ms_rules_free(playback->rules);
    g_strfreev(playback->words);
    g_aligned_free(playback->positions);
    g_free(playback->refusal);
    g_free(playback);
}

const char *status_word(MsStatus status)
{
    if (status == MS_STATUS_PLAYING)
        return "playing";
    return status == MS_STATUS_WON ? "won" : "lost";
}

bool layer_is_shown(const MsLevel *level, const MsBoard *view, MsLayer layer)
{
    if (layer == MS_LAYER_SPAWNERS)
        return level->painted_spawners;
    if (layer == MS_LAYER_EXITS)
        return level->painted_exits;
    return layer == MS_LAYER_CELLS || !ms_board_layer_is_default(view, level->mode, layer) ||
           !ms_board_layer_is_default(&level->board, level->mode, layer);
}
