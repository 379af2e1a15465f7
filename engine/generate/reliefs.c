/* Makes reliefs from geometry, from the outline, and from the shapes in other levels. */
#include "generate/reliefs.h"

typedef enum {
    ROWS,
    COLUMNS,
    ROOF,    /* Λ */
    VALLEY,  /* V */
    DIAMOND, /* these two about one centre, or about two side by side */
    BOX,
    CROSS,
    SALTIRE,
    RIM, /* these four follow the outline */
    GROUND,
    SIDES,
    BOWL,
    BORROWED,
    SLOPE, /* these two only without a mirror */
    COUNTER_SLOPE,
} Kind;

/* A centre is given in half cells, since it may lie between two. */
typedef struct {
    Kind kind;
    int out, down; /* from the middle column, and from the top row */
} Geometry;

/* The open cells between this one and the outline, in one direction. */
static int room(const MsBoard *board, MsCell cell, MsDirection way)
{
    int steps = 0;
    while (cell = ms_cell_next(cell, way), ms_board_is_open(board, cell))
        steps++;
    return steps;
}

static int height_by_outline(const MsBoard *board, Kind kind, MsCell cell)
{
    int sides = MIN(room(board, cell, MS_LEFT), room(board, cell, MS_RIGHT));
    int ground = room(board, cell, MS_DOWN);
    switch (kind) {
    case GROUND:
        return ground;
    case SIDES:
        return sides;
    case BOWL:
        return MIN(sides, ground);
    default:
        return MIN(MIN(sides, ground), room(board, cell, MS_UP));
    }
}

static int height_of(const MsBoard *board, Geometry geometry, MsCell cell)
{
    int out = ms_off_center(board, cell);
    int across = ABS(2 * out - geometry.out) / 2, down = ABS(2 * cell.y - geometry.down) / 2;
    int up = board->height - 1 - cell.y;
    switch (geometry.kind) {
    case ROWS:
        return up;
    case COLUMNS:
        return out;
    case ROOF:
        return cell.y + board->width - across;
    case VALLEY:
        return cell.y + across;
    case DIAMOND:
        return across + down;
    case BOX:
        return MAX(across, down);
    case CROSS:
        return MIN(out, down);
    case SALTIRE:
        return ABS(out - down);
    case SLOPE:
        return ABS(2 * (cell.x - cell.y) - (board->width - board->height)) / 2;
    case COUNTER_SLOPE:
        return ABS(2 * (cell.x - up) - (board->width - board->height)) / 2;
    default:
        return height_by_outline(board, geometry.kind, cell);
    }
}

static Kind pick_kind(const MsSketch *sketch)
{
    static const Kind mirrored[] = {ROWS,    ROWS,    COLUMNS, COLUMNS, ROOF,     VALLEY,
                                    DIAMOND, DIAMOND, BOX,     BOX,     CROSS,    SALTIRE,
                                    RIM,     GROUND,  SIDES,   BOWL,    BORROWED, BORROWED};
    static const Kind turned[] = {SLOPE, SLOPE, COUNTER_SLOPE, COUNTER_SLOPE, ROWS, BOX, RIM};
    if (sketch->symmetry & MS_SYMMETRY_LEFT_RIGHT)
        return mirrored[ms_sketch_below(sketch, MS_LENGTH(mirrored))];
    return turned[ms_sketch_below(sketch, MS_LENGTH(turned))];
}

static Geometry pick_geometry(const MsSketch *sketch, Kind kind)
{
    const MsBoard *board = &sketch->level->board;
    Geometry geometry = {kind, 0, board->height - 1};
    if (!(sketch->symmetry & MS_SYMMETRY_LEFT_RIGHT))
        return geometry;
    if (ms_sketch_chance(sketch, 0.5))
        geometry.down += ms_sketch_below(sketch, board->height);
    if (ms_sketch_chance(sketch, kind == BOX || kind == DIAMOND ? 0.35 : 0.2))
        geometry.out = 4 + ms_sketch_below(sketch, MAX(board->width - 6, 1));
    /* A diamond whose centre lies between cells has no tips. */
    if (kind != BOX) {
        geometry.out -= geometry.out % 2;
        geometry.down += geometry.down % 2 * (board->width % 2);
    }
    return geometry;
}

/* The role's cells about the middle of the sketch's board, if all of them are open there. */
static bool move_shape(const MsSketch *sketch, const MsRole *role, MsCellSet *moved)
{
    const MsBoard *from = &role->level->board, *to = &sketch->level->board;
    int lower = to->height - from->height;
    MsCell shift = {(to->width - from->width) / 2,
                    ms_sketch_chance(sketch, 0.5) ? lower : lower / 2};
    if ((to->width - from->width) % 2 != 0)
        return false;
    MS_FOR_EACH_CELL (cell, from) {
        MsCell place = {cell.x + shift.x, cell.y + shift.y};
        if (!ms_cell_set_has(&role->cells, cell))
            continue;
        if (!ms_board_is_open(to, place))
            return false;
        ms_cell_set_add(moved, place);
    }
    return true;
}

static bool borrow(const MsSketch *sketch, MsLayer layer, MsRelief *relief)
{
    const MsModel *lender = ms_sketch_relative(sketch);
    for (guint i = 0; i < lender->roles->len && lender != sketch->model; i++) {
        const MsRole *role = ms_model_role(lender, i);
        MsCellSet cells = {0};
        if (ms_thing_layer(role->thing) == layer && role->thing != MS_THING_DEALT &&
            role->look.count > 3 && role->symmetry & MS_SYMMETRY_LEFT_RIGHT &&
            move_shape(sketch, role, &cells)) {
            *relief = ms_distances(&sketch->level->board, &cells, true);
            return true;
        }
    }
    return false;
}

MsRelief ms_pick_relief(const MsSketch *sketch, MsLayer layer)
{
    MsRelief relief = {0};
    Kind kind = pick_kind(sketch);
    for (int i = 0; kind == BORROWED; i++) {
        if (borrow(sketch, layer, &relief))
            return relief;
        kind = i < 4 ? BORROWED : pick_kind(sketch);
    }
    Geometry geometry = pick_geometry(sketch, kind);
    MS_FOR_EACH_CELL (cell, &sketch->level->board)
        relief.at[cell.y][cell.x] = height_of(&sketch->level->board, geometry, cell);
    return relief;
}
