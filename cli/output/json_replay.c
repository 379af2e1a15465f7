/* The JSON of replay. */
#include "format/writer.h"
#include "output/json.h"
#include "output/writers.h"

static void add_layers(cJSON *layers, const MsLevel *level, const MsBoard *board,
                       const MsLegend *legend)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        if (!layer_is_shown(level, board, layer))
            continue;
        cJSON *rows = cJSON_AddArrayToObject(layers, ms_layer_name(layer));
        for (int y = 0; y < board->height; y++) {
            MsRowText row = ms_board_row(board, legend, level->mode, layer, y);
            /* A falling level writes `.` for an empty cell, but a replay has one symbol for it. */
            if (level->mode == MS_MODE_FALLING)
                g_strdelimit(row.text, ".", ms_thing_info(NULL, MS_THING_NONE)->symbol);
            cJSON_AddItemToArray(rows, cJSON_CreateString(row.text));
        }
    }
}

/* As a level's file would have them, except that both keys are there even when empty. */
static void add_kit_things(cJSON *state, const MsKit *kit, const MsBoard *board,
                           const MsLegend *legend)
{
    MsPrinter printer = {0};
    ms_print_open(&printer, NULL, '{', MS_LAYOUT_INLINE);
    ms_print_legend(&printer, legend, kit);
    ms_print_big(&printer, board, kit);
    ms_print_close(&printer, '}');
    g_autofree char *text = ms_print_finish(&printer);
    cJSON *keys = cJSON_Parse(text);
    cJSON *symbols = cJSON_DetachItemFromObject(keys, "legend");
    cJSON *big = cJSON_DetachItemFromObject(keys, "big");
    cJSON_AddItemToObject(state, "legend", symbols ? symbols : cJSON_CreateObject());
    cJSON_AddItemToObject(state, "big", big ? big : cJSON_CreateArray());
    cJSON_Delete(keys);
}

static void add_board(cJSON *state, const Result *result, const MsPosition *position)
{
    const MsLevel *level = result->level;
    MsBoard board;
    ms_position_view(position, &board);
    g_auto(MsLegend) legend = ms_legend_for_board(&result->playback->legend, level->kit, &board);
    add_layers(cJSON_AddObjectToObject(state, "board"), level, &board, &legend);
    if (level->kit)
        add_kit_things(state, level->kit, &board, &legend);
}

static void add_legal_moves(cJSON *array, const MsPosition *position)
{
    g_autofree char *text = ms_position_legal_words(position);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++)
        cJSON_AddItemToArray(array, cJSON_CreateString(*word));
}

/* Its cells are pairs of x and y: a piece enters above the board, where cells have no names. */
static void add_falling_piece(cJSON *object, const MsLoosePiece *piece)
{
    cJSON_AddStringToObject(object, "shape", ms_thing_name(piece->shape));
    cJSON *cells = cJSON_AddArrayToObject(object, "cells");
    for (int i = 0; i < MS_LENGTH(piece->cells); i++) {
        int place[] = {piece->cells[i].x, piece->cells[i].y};
        cJSON_AddItemToArray(cells, cJSON_CreateIntArray(place, 2));
    }
}

static void add_pieces(cJSON *state, const MsPosition *position)
{
    MsLoosePiece piece;
    if (ms_position_loose_piece(position, MS_PIECE_FALLING, &piece))
        add_falling_piece(cJSON_AddObjectToObject(state, "piece"), &piece);
    if (ms_position_loose_piece(position, MS_PIECE_NEXT, &piece))
        cJSON_AddStringToObject(state, "nextShape", ms_thing_name(piece.shape));
}

static void add_combo(cJSON *object, const MsState *state)
{
    cJSON_AddNumberToObject(object, "running", state->combo.running);
    cJSON_AddNumberToObject(object, "best", state->combo.best);
    cJSON_AddNumberToObject(object, "average", ms_state_average_combo_tenths(state) / 10.0);
    cJSON_AddStringToObject(object, "rating", ms_state_rating(state));
}

static void add_standing(cJSON *object, const MsState *state)
{
    cJSON_AddNumberToObject(object, "score", (double)state->score);
    cJSON *goals = cJSON_AddObjectToObject(object, "goals");
    for (int i = 0; i < state->rules->goal_count; i++) {
        MsThing goal = state->rules->goals[i];
        cJSON_AddNumberToObject(goals, ms_thing_info(state->rules->kit, goal)->name,
                                state->left[i]);
    }
    cJSON_AddNumberToObject(object, "stars", ms_state_stars(state));
    if (state->move_limit > 0) {
        cJSON_AddNumberToObject(object, "movesLeft", ms_state_moves_left(state));
    } else {
        cJSON_AddNumberToObject(object, "millisecondsLeft",
                                (double)ms_state_milliseconds_left(state));
        add_combo(cJSON_AddObjectToObject(object, "combo"), state);
    }
}

static void add_state(cJSON *state, const Result *result, int index)
{
    const MsPosition *position = &result->playback->positions[index];
    if (index == 0)
        cJSON_AddNullToObject(state, "move");
    else
        cJSON_AddStringToObject(state, "move", result->playback->words[index - 1]);
    add_board(state, result, position);
    add_legal_moves(cJSON_AddArrayToObject(state, "legal"), position);
    const MsTutorialMove *forced = tutorial_move(result->level, position);
    if (forced)
        cJSON_AddStringToObject(state, "tutorial", forced->text);
    add_standing(state, &position->state);
    add_pieces(state, position);
}

static void add_outcome(cJSON *root, const Playback *playback)
{
    const MsPosition *last = &playback->positions[playback->played];
    cJSON_AddNumberToObject(root, "seed", playback->seed);
    cJSON_AddStringToObject(root, "status", status_word(last->state.status));
    if (cause_of_loss(last))
        cJSON_AddStringToObject(root, "lostTo",
                                ms_thing_info(playback->rules->kit, cause_of_loss(last))->name);
    if (!playback->refusal)
        return;
    cJSON *illegal = cJSON_AddObjectToObject(root, "illegal");
    cJSON_AddNumberToObject(illegal, "number", playback->played + 1);
    cJSON_AddStringToObject(illegal, "move", playback->words[playback->played]);
    cJSON_AddStringToObject(illegal, "message", playback->refusal);
}

static void print_playback(Run *run, const Result *result)
{
    cJSON *root = json_new_level(run, result);
    if (result->playback)
        add_outcome(root, result->playback);
    cJSON *states = cJSON_AddArrayToObject(root, "states");
    for (int i = 0; result->playback && i <= result->playback->played; i++)
        add_state(json_append_object(states), result, i);
    json_print(root);
}

const Writer replay_json = {.level = print_playback};
