/* The public handle on a game. */
#include <matchsmith/game.h>

#include <stdlib.h>

#include "game/position.h"

struct MsGame {
    MsPosition position;
    MsRules *rules;
    MsLevel *level; /* a copy */
    MsEvents events;
    MsBoard board; /* the position's view, made once for each change */
    char *text;    /* the last hint or list of moves */
};

MsGame *ms_game_new(const MsLevel *level, uint32_t seed, MsFindings *findings)
{
    MsGame *game = ms_allocate(sizeof *game);
    game->rules = ms_rules_new(level, findings);
    if (!game->rules || !ms_position_start(&game->position, game->rules, seed, findings)) {
        ms_game_free(game);
        return NULL;
    }
    game->level = ms_level_copy(level);
    ms_position_view(&game->position, &game->board);
    return game;
}

void ms_game_free(MsGame *game)
{
    if (!game)
        return;
    ms_events_clear(&game->events);
    ms_rules_free(game->rules);
    ms_level_free(game->level);
    free(game->text);
    free(game);
}

static MsEvents *fresh_events(MsGame *game)
{
    ms_events_clear(&game->events);
    return &game->events;
}

static MsPlayResult look_again(MsGame *game, MsPlayResult result)
{
    if (game->events.count > 0)
        ms_position_view(&game->position, &game->board);
    return result;
}

MsPlayResult ms_game_play(MsGame *game, const char *word)
{
    MsEvents *events = fresh_events(game);
    return look_again(game, ms_position_perform(&game->position, word ? word : "", events));
}

MsPlayResult ms_game_pass_time(MsGame *game, uint32_t milliseconds)
{
    return look_again(game,
                      ms_position_pass_time(&game->position, milliseconds, fresh_events(game)));
}

static const char *keep_text(MsGame *game, char *text)
{
    free(game->text);
    game->text = text;
    return text;
}

const char *ms_game_hint(MsGame *game)
{
    char word[MS_MAX_WORD];
    bool given = ms_position_use_hint(&game->position, word) == MS_PLAY_DONE;
    return keep_text(game, given ? ms_copy_text(word) : NULL);
}

const char *ms_game_legal_moves(MsGame *game)
{
    bool playing = ms_position_is_playing(&game->position);
    return keep_text(game, playing ? ms_position_legal_words(&game->position) : ms_copy_text(""));
}

const char *ms_game_tutorial(const MsGame *game)
{
    const MsState *state = &game->position.state;
    bool runs = state->in_tutorial && ms_position_is_playing(&game->position);
    return runs ? game->level->tutorial[state->moves_played].text : NULL;
}

void ms_game_grant_moves(MsGame *game, int moves)
{
    ms_position_grant_moves(&game->position, moves, fresh_events(game));
    look_again(game, MS_PLAY_DONE);
}

void ms_game_grant_seconds(MsGame *game, int seconds)
{
    fresh_events(game);
    ms_position_grant_seconds(&game->position, seconds);
}

void ms_game_grant_boosters(MsGame *game, MsBooster booster, int count)
{
    fresh_events(game);
    if ((unsigned)booster >= MS_BOOSTER_COUNT || count < 1)
        return;
    int16_t *stock = &game->position.state.boosters[booster];
    *stock = (int16_t)(count < INT16_MAX - *stock ? *stock + count : INT16_MAX);
}

const MsEvent *ms_game_event(const MsGame *game, int index)
{
    return index >= 0 && index < game->events.count ? &game->events.items[index] : NULL;
}

MsStatus ms_game_status(const MsGame *game)
{
    return game->position.state.status;
}

int64_t ms_game_score(const MsGame *game)
{
    return game->position.state.score;
}

int ms_game_stars(const MsGame *game)
{
    return ms_state_stars(&game->position.state);
}

int ms_game_boosters(const MsGame *game, MsBooster booster)
{
    return (unsigned)booster < MS_BOOSTER_COUNT ? game->position.state.boosters[booster] : 0;
}

int ms_game_moves_left(const MsGame *game)
{
    return ms_state_moves_left(&game->position.state);
}

int64_t ms_game_milliseconds_left(const MsGame *game)
{
    return ms_state_milliseconds_left(&game->position.state);
}

int ms_game_combo(const MsGame *game)
{
    return game->position.state.combo.running;
}

int ms_game_best_combo(const MsGame *game)
{
    return game->position.state.combo.best;
}

int ms_game_average_combo_tenths(const MsGame *game)
{
    return ms_state_average_combo_tenths(&game->position.state);
}

MsThing ms_game_goal(const MsGame *game, int index)
{
    return index >= 0 && index < game->rules->goal_count ? game->rules->goals[index]
                                                         : MS_THING_NONE;
}

int ms_game_goal_left(const MsGame *game, MsThing thing)
{
    return ms_state_left(&game->position.state, thing);
}

static MsTile tile_at(const MsGame *game, MsLayer layer, MsCell cell)
{
    bool exists = (unsigned)layer < MS_LAYER_COUNT && ms_board_contains(&game->board, cell);
    return exists ? ms_board_get(&game->board, layer, cell) : ms_tile(MS_THING_NONE);
}

MsThing ms_game_thing(const MsGame *game, MsLayer layer, int x, int y)
{
    return tile_at(game, layer, (MsCell){x, y}).thing;
}

int ms_game_depth(const MsGame *game, MsLayer layer, int x, int y)
{
    return tile_at(game, layer, (MsCell){x, y}).depth;
}

unsigned ms_game_colors(const MsGame *game, MsLayer layer, int x, int y)
{
    return tile_at(game, layer, (MsCell){x, y}).colors;
}

void ms_game_extent(const MsGame *game, MsLayer layer, int x, int y, int *left, int *top,
                    int *width, int *height)
{
    MsTile tile = tile_at(game, layer, (MsCell){x, y});
    *left = x - tile.x;
    *top = y - tile.y;
    *width = ms_tile_is_big(tile) ? tile.width : 1;
    *height = ms_tile_is_big(tile) ? tile.height : 1;
}

const char *ms_game_thing_name(const MsGame *game, MsThing thing)
{
    const MsKit *kit = game->level->kit;
    MS_FOR_EACH_THING (known, kit)
        if (known == thing)
            return ms_thing_info(kit, thing)->name;
    return NULL;
}

MsThing ms_game_piece(const MsGame *game, MsPieceRole role, int index, int *x, int *y)
{
    MsLoosePiece piece;
    if (index < 0 || index >= MS_LENGTH(piece.cells) || (unsigned)role > MS_PIECE_NEXT ||
        !ms_position_loose_piece(&game->position, role, &piece))
        return MS_THING_NONE;
    *x = piece.cells[index].x;
    *y = piece.cells[index].y;
    return piece.shape;
}
