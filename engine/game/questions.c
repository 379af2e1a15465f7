/* What a program can ask about a game without changing it. */
#include "game/game.h"

const char *ms_game_tutorial(const MsGame *game)
{
    const MsState *state = &game->position.state;
    bool runs = state->in_tutorial && ms_position_is_playing(&game->position);
    return runs ? game->setup->level->tutorial[state->moves_played].text : NULL;
}

const MsEvent *ms_game_event(const MsGame *game, int index)
{
    return index >= 0 && index < game->events.count ? &game->events.items[index] : NULL;
}

int ms_game_events(const MsGame *game, MsEventData *events, int capacity)
{
    for (int i = 0; i < game->events.count && i < capacity; i++) {
        const MsEvent *event = &game->events.items[i];
        events[i] = (MsEventData){
            .amount = ms_event_amount(event),
            .kind = ms_event_kind(event),
            .beat = ms_event_beat(event),
            .thing = ms_event_thing(event),
            .special = ms_event_special(event),
            .x = ms_event_x(event),
            .y = ms_event_y(event),
            .source_x = ms_event_source_x(event),
            .source_y = ms_event_source_y(event),
            .depth = ms_event_depth(event),
            .colors = (int32_t)ms_event_colors(event),
            .width = ms_event_width(event),
            .height = ms_event_height(event),
        };
    }
    return game->events.count;
}

uint32_t ms_game_seed(const MsGame *game)
{
    return game->setup->seed;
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
    return index >= 0 && index < game->setup->rules->goal_count ? game->setup->rules->goals[index]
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
    const MsKit *kit = game->setup->level->kit;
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
