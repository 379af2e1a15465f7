/* The falling mode as docs/falling.md states it: a grid of letters, with no tricks and none of the
 * engine's code. */
#pragma once

#include "core/level.h"

enum {
    MODEL_ROOM = 4, /* rows above the well */
    MODEL_MAX_PLACES = 4 * MS_MAX_WIDTH * (MODEL_ROOM + MS_MAX_HEIGHT)
};

/* `x` and `y` are those of its box. */
typedef struct {
    char shape;
    int turn, x, y;
} ModelPiece;

typedef struct {
    const MsLevel *level;
    char grid[MODEL_ROOM + MS_MAX_HEIGHT][MS_MAX_WIDTH]; /* . # x or a shape's letter */
    uint64_t counter;
    int drawn, locked;
    int set[7]; /* the shapes that are left to draw from */
    ModelPiece piece, next;
    MsStatus status;
    int64_t score, lines_left, bricks_left, points_left;
    int64_t clock_ms, last_round_ms;
    int hanging_ms, combo, best_combo;
} FallingModel;

/* The level must outlive the model. */
FallingModel falling_model_start(const MsLevel *level, uint32_t seed);
MsPlayResult falling_model_play(FallingModel *model, const char *word);
void falling_model_wait(FallingModel *model, uint32_t milliseconds);

/* In reading order. */
void falling_model_cells(ModelPiece piece, MsCell cells[4]);
ModelPiece falling_model_ghost(const FallingModel *model);

/* The legal moves in their order, and playing one. */
int falling_model_places(const FallingModel *model, ModelPiece places[MODEL_MAX_PLACES]);
void falling_model_lock(FallingModel *model, ModelPiece place);

/* Tries every line of play in a level with a piece limit. */
bool falling_model_can_win(const FallingModel *model);
