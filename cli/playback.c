/* A list of moves, played on a fresh game with every state kept. */
#include "playback.h"

#include "format/characters.h"
#include "refusal.h"

static GStrv split_words(const char *moves)
{
    g_autofree char *valid = g_utf8_make_valid(moves, -1);
    g_autofree char *tidy = ms_tidy_move_list(valid);
    return g_strsplit(tidy, " ", -1);
}

static void play_words(Playback *playback, const MsLevel *level)
{
    for (; playback->words[playback->played]; playback->played++) {
        const char *word = playback->words[playback->played];
        MsPosition *position = &playback->positions[playback->played + 1];
        *position = position[-1];
        MsPlayResult result = ms_position_perform(position, word, NULL);
        if (result != MS_PLAY_DONE) {
            playback->refusal = explain_refusal(level, position, word, result);
            return;
        }
    }
}

static void pick_symbols(Playback *playback, const MsLevel *level)
{
    playback->legend = ms_legend_copy(&level->legend);
    for (int i = 0; level->kit && i <= playback->played; i++) {
        MsBoard board;
        ms_position_view(&playback->positions[i], &board);
        for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
            MS_FOR_EACH_CELL (cell, &board)
                ms_legend_add_tile(&playback->legend, level->kit,
                                   ms_board_get(&board, layer, cell));
    }
    for (int i = 0; i < playback->legend.count; i++)
        playback->legend.entries[i].spare = false;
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
    play_words(playback, level);
    pick_symbols(playback, level);
    return g_steal_pointer(&playback);
}

void playback_free(Playback *playback)
{
    ms_rules_free(playback->rules);
    g_strfreev(playback->words);
    g_aligned_free(playback->positions);
    g_free(playback->refusal);
    ms_legend_clear(&playback->legend);
    g_free(playback);
}

const char *status_word(MsStatus status)
{
    if (status == MS_STATUS_PLAYING)
        return "playing";
    return status == MS_STATUS_WON ? "won" : "lost";
}

const MsTutorialMove *tutorial_move(const MsLevel *level, const MsPosition *position)
{
    bool runs = position->state.in_tutorial && ms_position_is_playing(position);
    return runs ? &level->tutorial[position->state.moves_played] : NULL;
}

MsThing cause_of_loss(const MsPosition *position)
{
    return position->state.status == MS_STATUS_STUCK ? position->state.lost_to : MS_THING_NONE;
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
