/* The plain model of the falling mode. */
#include "reference/falling_model.h"

#include <ctype.h>
#include <string.h>

static const char shape_names[] = "IOTSZJL";

/* Each cell is a hexadecimal digit: 4 × its row in the box + its column. */
static const char *const turns[7][4] = {
    {"89ab", "159d", "89ab", "159d"}, {"569a", "569a", "569a", "569a"},
    {"589a", "59ad", "89ad", "589d"}, {"5689", "59ae", "5689", "59ae"},
    {"459a", "69ad", "459a", "69ad"}, {"489a", "569d", "89ae", "59cd"},
    {"689a", "59de", "89ac", "459d"},
};

void falling_model_cells(ModelPiece piece, MsCell cells[4])
{
    const char *digits = turns[strchr(shape_names, piece.shape) - shape_names][piece.turn];
    for (int i = 0; i < 4; i++) {
        int index = digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10;
        cells[i] = (MsCell){piece.x + index % 4, piece.y + index / 4};
    }
}

static uint64_t mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

static int below(FallingModel *model, int bound)
{
    model->counter += 0x9E3779B97F4A7C15U;
    return (int)(((mix(model->counter) >> 32) * (uint64_t)bound) >> 32);
}

static ModelPiece draw_piece(FallingModel *model)
{
    const MsLevel *level = model->level;
    int *weights = model->set;
    if (memcmp(weights, (int[7]){0}, sizeof model->set) == 0)
        memcpy(weights, &level->weights[MS_THING_SHAPE_I], sizeof model->set);
    int total = 0;
    for (int shape = 0; shape < 7; shape++)
        total += weights[shape];
    int ticket = below(model, total);
    int shape = 0;
    for (int sum = weights[0]; sum <= ticket; sum += weights[shape])
        shape++;

    ModelPiece piece = {shape_names[shape], below(model, 4), (level->board.width - 4) / 2, -4};
    if (level->sequence && model->drawn < (int)strlen(level->sequence))
        piece.shape = level->sequence[model->drawn];
    else if (level->options.bag)
        weights[shape]--;
    model->drawn++;
    return piece;
}

static void enter(FallingModel *model)
{
    model->piece = model->next;
    model->next = draw_piece(model);
    model->hanging_ms = 0;
}

FallingModel falling_model_start(const MsLevel *level, uint32_t seed)
{
    FallingModel model = {.level = level, .counter = mix(seed + 0x9E3779B97F4A7C15U)};
    memset(model.grid, '.', sizeof model.grid);
    int painted = 0;
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsThing thing = ms_board_thing(&level->board, MS_LAYER_CELLS, cell);
        if (thing != MS_THING_NONE)
            model.grid[MODEL_ROOM + cell.y][cell.x] = thing == MS_THING_BRICK ? 'x' : '#';
        painted += thing == MS_THING_BRICK;
    }
    int bricks = level->goals[MS_THING_BRICK];
    model.bricks_left = bricks == MS_GOAL_ALL ? painted : bricks;
    model.lines_left = level->goals[MS_THING_LINES];
    model.points_left = level->goals[MS_THING_SCORE];
    model.next = draw_piece(&model);
    enter(&model);
    return model;
}

static bool fits(const FallingModel *model, ModelPiece piece)
{
    MsCell cells[4];
    falling_model_cells(piece, cells);
    for (int i = 0; i < 4; i++)
        if (cells[i].x < 0 || cells[i].x >= model->level->board.width ||
            cells[i].y >= model->level->board.height ||
            model->grid[MODEL_ROOM + cells[i].y][cells[i].x] != '.')
            return false;
    return true;
}

static ModelPiece moved(ModelPiece piece, char input)
{
    if (input == 'l')
        piece.x--;
    if (input == 'r')
        piece.x++;
    if (input == 't')
        piece.turn = (piece.turn + 1) % 4;
    if (input == 'd')
        piece.y++;
    return piece;
}

ModelPiece falling_model_ghost(const FallingModel *model)
{
    ModelPiece piece = model->piece;
    while (fits(model, moved(piece, 'd')))
        piece.y++;
    return piece;
}

static bool is_full(const FallingModel *model, int row)
{
    size_t width = (size_t)model->level->board.width;
    size_t blocked = 0;
    for (size_t x = 0; x < width; x++)
        blocked += model->grid[row][x] == '#';
    return blocked < width && !memchr(model->grid[row], '.', width);
}

static void count_down(int64_t *left, int amount)
{
    *left = *left > amount ? *left - amount : 0;
}

static void clear_cell(FallingModel *model, int row, int x)
{
    count_down(&model->bricks_left, model->grid[row][x] == 'x');
    for (; row > 0 && model->grid[row - 1][x] != '#'; row--)
        model->grid[row][x] = model->grid[row - 1][x];
    model->grid[row][x] = '.';
}

static bool clear_round(FallingModel *model)
{
    int full[MS_MAX_HEIGHT];
    int count = 0;
    for (int row = MODEL_ROOM; row < MODEL_ROOM + model->level->board.height; row++)
        if (is_full(model, row))
            full[count++] = row;
    for (int i = 0; i < count; i++)
        for (int x = 0; x < model->level->board.width; x++)
            if (model->grid[full[i]][x] != '#')
                clear_cell(model, full[i], x);

    int points = count == 0 ? 0 : count == 1 ? 100 : count == 2 ? 300 : count == 3 ? 500 : 800;
    model->score += points;
    count_down(&model->points_left, points);
    count_down(&model->lines_left, count);
    return count > 0;
}

static bool has_overflowed(const FallingModel *model)
{
    for (int row = 0; row < MODEL_ROOM; row++)
        for (int x = 0; x < MS_MAX_WIDTH; x++)
            if (model->grid[row][x] != '.')
                return true;
    return false;
}

static void judge(FallingModel *model)
{
    const MsLevel *level = model->level;
    if (model->lines_left == 0 && model->bricks_left == 0 && model->points_left == 0) {
        model->status = MS_STATUS_WON;
        model->score += level->moves ? 100 * (level->moves - model->locked)
                                     : 30 * ((1000 * level->seconds - model->clock_ms) / 1000);
    } else if (has_overflowed(model)) {
        model->status = MS_STATUS_STUCK;
    } else if (model->locked == level->moves) {
        model->status = MS_STATUS_OUT_OF_MOVES;
    } else {
        enter(model);
    }
}

void falling_model_lock(FallingModel *model, ModelPiece place)
{
    MsCell cells[4];
    falling_model_cells(place, cells);
    for (int i = 0; i < 4; i++)
        model->grid[MODEL_ROOM + cells[i].y][cells[i].x] = place.shape;
    model->locked++;
    while (clear_round(model)) {
        model->last_round_ms = model->clock_ms;
        if (++model->combo > model->best_combo)
            model->best_combo = model->combo;
    }
    judge(model);
}

static void take_input(FallingModel *model, char input)
{
    if (input == 'x')
        falling_model_lock(model, falling_model_ghost(model));
    else if (fits(model, moved(model->piece, input)))
        model->piece = moved(model->piece, input);
    else if (input == 'd')
        falling_model_lock(model, model->piece);
}

MsPlayResult falling_model_play(FallingModel *model, const char *word)
{
    if (model->status != MS_STATUS_PLAYING)
        return MS_PLAY_GAME_OVER;
    if (strlen(word) == 0 || strspn(word, "lrtdxLRTDX") < strlen(word))
        return MS_PLAY_UNREADABLE;
    FallingModel after = *model;
    for (; *word; word++) {
        if (after.locked > model->locked)
            return MS_PLAY_ILLEGAL;
        take_input(&after, (char)tolower(*word));
    }
    *model = after;
    return MS_PLAY_DONE;
}

void falling_model_wait(FallingModel *model, uint32_t milliseconds)
{
    for (; milliseconds > 0 && model->status == MS_STATUS_PLAYING; milliseconds--) {
        model->clock_ms++;
        if (model->clock_ms - model->last_round_ms >= 3000)
            model->combo = 0;
        if (++model->hanging_ms == model->level->fall_ms) {
            model->hanging_ms = 0;
            take_input(model, 'd');
        }
        if (model->status == MS_STATUS_PLAYING && model->clock_ms == 1000 * model->level->seconds)
            model->status = MS_STATUS_OUT_OF_TIME;
    }
}

/* By row, turn and column of the box, each from its lowest value. */
typedef bool Poses[MODEL_ROOM + MS_MAX_HEIGHT][4][1 + MS_MAX_WIDTH];

static int lowest_equal_turn(ModelPiece piece)
{
    const char *const *table = turns[strchr(shape_names, piece.shape) - shape_names];
    int turn = 0;
    while (strcmp(table[turn], table[piece.turn]) != 0)
        turn++;
    return turn;
}

static void explore(const FallingModel *model, ModelPiece piece, Poses seen, Poses resting)
{
    if (!fits(model, piece) || seen[MODEL_ROOM + piece.y][piece.turn][1 + piece.x])
        return;
    seen[MODEL_ROOM + piece.y][piece.turn][1 + piece.x] = true;
    if (!fits(model, moved(piece, 'd')))
        resting[MODEL_ROOM + piece.y][lowest_equal_turn(piece)][1 + piece.x] = true;
    for (const char *input = "lrtd"; *input; input++)
        explore(model, moved(piece, *input), seen, resting);
}

int falling_model_places(const FallingModel *model, ModelPiece places[MODEL_MAX_PLACES])
{
    Poses seen = {0};
    Poses resting = {0};
    explore(model, model->piece, seen, resting);
    int count = 0;
    for (int y = -MODEL_ROOM; y < model->level->board.height; y++)
        for (int turn = 0; turn < 4; turn++)
            for (int x = -1; x < model->level->board.width; x++)
                if (resting[MODEL_ROOM + y][turn][1 + x])
                    places[count++] = (ModelPiece){model->piece.shape, turn, x, y};
    return count;
}

bool falling_model_can_win(const FallingModel *model)
{
    if (model->status != MS_STATUS_PLAYING)
        return model->status == MS_STATUS_WON;
    ModelPiece places[MODEL_MAX_PLACES];
    int count = falling_model_places(model, places);
    for (int i = 0; i < count; i++) {
        FallingModel after = *model;
        falling_model_lock(&after, places[i]);
        if (falling_model_can_win(&after))
            return true;
    }
    return false;
}
