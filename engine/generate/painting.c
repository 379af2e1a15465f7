/* Paints a sketch's cast on its board, with hit points and colours that follow the figures. */
#include "core/edits.h"
#include "generate/figures.h"

enum {
    SHORTEST_WAY_OUT = 4 /* cells, for a thing that leaves by an exit */
};

typedef struct {
    int count;
    MsThing colors[MS_COLOR_COUNT];
} Palette;

static Palette shuffled_palette(const MsSketch *sketch)
{
    Palette palette = {0};
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        if (sketch->level->weights[color] == 0)
            continue;
        int place = ms_sketch_below(sketch, palette.count + 1);
        palette.colors[palette.count++] = palette.colors[place];
        palette.colors[place] = color;
    }
    return palette;
}

/* What others must make room for comes first, and what only adorns comes last. */
static int turn_of(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    if (thing == MS_THING_DEALT)
        return 7;
    if (info->traits & MS_TRAIT_SPECIAL)
        return 6;
    switch (info->layer) {
    case MS_LAYER_CELLS:
        return info->traits & MS_TRAIT_BIG ? 0 : info->hit_by == MS_CAUSE_EXIT ? 1 : 2;
    case MS_LAYER_LOCKS:
        return 3;
    case MS_LAYER_FLOOR:
        return 4;
    default:
        return 5;
    }
}

static int compare_turns(gconstpointer a, gconstpointer b, gpointer kit)
{
    const MsRole *one = a, *other = b;
    int order = turn_of(kit, one->thing) - turn_of(kit, other->thing);
    return order != 0 ? order : other->look.count - one->look.count;
}

static bool has_way_out(const MsLevel *level, const MsRole *role, MsCell from)
{
    MsCellSet stream = ms_level_stream(level, from);
    bool arrives = false;
    MS_FOR_EACH_CELL (cell, &level->board)
        arrives |= ms_cell_set_has(&stream, cell) && ms_level_flow_has(level, MS_THING_EXIT, cell);
    int usual = level->portal_count > 0 ? role->shortest_fall
                                        : MIN(role->shortest_fall, level->board.height);
    return arrives && ms_cell_set_count(&stream) >= MAX(SHORTEST_WAY_OUT, 0.75 * usual);
}

static bool may_lie_on(const MsLevel *level, const MsRole *role, MsCell cell)
{
    const MsBoard *board = &level->board;
    const MsThingInfo *info = ms_thing_info(level->kit, role->thing);
    MsTile base = ms_board_get(board, MS_LAYER_CELLS, cell);
    const MsThingInfo *base_info = ms_thing_info(level->kit, base.thing);
    bool plain = ms_tile_equal(base, ms_tile_default(level->mode, MS_LAYER_CELLS)) &&
                 !ms_board_thing(board, MS_LAYER_SPECIALS, cell);
    if (!ms_board_supports(board, level->kit, info->layer, cell) ||
        (info->layer != MS_LAYER_CELLS && ms_board_thing(board, info->layer, cell)))
        return false;
    switch (info->layer) {
    case MS_LAYER_FLOOR:
        return !(base_info->traits & MS_TRAIT_ENDLESS);
    case MS_LAYER_BURIED:
        return ms_thing_has(level->kit, ms_board_thing(board, MS_LAYER_FLOOR, cell),
                            MS_TRAIT_OBSTACLE);
    case MS_LAYER_LOCKS:
        return plain || (role->stacked > 0.2 && base_info->hit_by != MS_CAUSE_EXIT);
    default:
        return plain && !ms_board_thing(board, MS_LAYER_LOCKS, cell) &&
               (info->hit_by != MS_CAUSE_EXIT || has_way_out(level, role, cell));
    }
}

/* A cell counts only with its twins, unless portals or the like leave the thing just one side. */
static MsCellSet find_room(const MsSketch *sketch, const MsRole *role)
{
    const MsBoard *board = &sketch->level->board;
    MsCellSet room = {0}, barred = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (may_lie_on(sketch->level, role, cell))
            ms_cell_set_add(&room, cell);
        else
            ms_add_twins(&barred, board, sketch->symmetry, cell);
    MsCellSet symmetric = ms_cells_without(room, &barred);
    return ms_cell_set_count(&symmetric) == 0 && sketch->level->portal_count > 0 ? room : symmetric;
}

static MsCanvas canvas_for(MsSketch *sketch, const MsRole *role)
{
    const MsLevel *level = sketch->level;
    MsCanvas canvas = {
        .sketch = sketch,
        .role = role,
        .wanted = role->look,
        .symmetry = sketch->symmetry,
        .free = find_room(sketch, role),
        .above = ms_cells_taken_above(level, ms_thing_layer(role->thing)),
        .spawners = ms_spawner_cells(level),
    };
    if (role->symmetry >> MS_FLIP_UP_DOWN & 1 && sketch->symmetry == MS_SYMMETRY_LEFT_RIGHT)
        canvas.symmetry |= ms_symmetry_of(&level->board, &canvas.free);
    /* Carpet and specials are a help, so more of them is no more effort. */
    if (ms_thing_has(level->kit, role->thing, MS_TRAIT_OBSTACLE))
        canvas.wanted.share = MIN(role->look.share * sketch->effort, MAX(role->look.share, 0.8));
    /* Scattered pieces are lost among the dealt ones. */
    if (role->thing == MS_THING_DEALT) {
        double room = ms_look_of(&level->board, &canvas.free).share;
        canvas.wanted.share = MIN(role->look.share, 0.7 * room);
        canvas.wanted.solidity = MAX(role->look.solidity, 0.6);
    }
    return canvas;
}

/* A relief in which the strongest of the cells lie highest: at their heart, or at the bottom. */
static MsRelief pick_grading(const MsCanvas *canvas, const MsCellSet *cells)
{
    const MsBoard *board = &canvas->sketch->level->board;
    MsCellSet rest = ms_cells_without(ms_open_cells(board), cells);
    MsRelief depths = ms_distances(board, &rest, false), grading = {0};
    bool is_thick = false;
    MS_FOR_EACH_CELL (cell, board)
        is_thick |= ms_cell_set_has(cells, cell) && depths.at[cell.y][cell.x] > 1;
    is_thick &= ms_cell_set_count(&rest) > 0;
    bool by_rows = ms_sketch_chance(canvas->sketch, 0.5);
    MS_FOR_EACH_CELL (cell, board) {
        MsCell first = ms_first_twin(board, canvas->symmetry, cell);
        grading.at[cell.y][cell.x] = is_thick  ? depths.at[first.y][first.x]
                                     : by_rows ? first.y
                                               : -ms_off_center(board, first);
    }
    return grading;
}

/* Picks one of the role's sample tiles by the cell's height in the grading: the higher the cell,
 * the stronger the tile. Cells of one height get the same tile. */
static MsTile graded_tile(const MsCanvas *canvas, const MsCellSet *cells, const MsRelief *grading,
                          MsCell cell)
{
    int halves_below = 0, height = grading->at[cell.y][cell.x];
    MS_FOR_EACH_CELL (other, &canvas->sketch->level->board)
        if (ms_cell_set_has(cells, other))
            halves_below += (grading->at[other.y][other.x] < height) +
                            (grading->at[other.y][other.x] <= height);
    double rank = halves_below / (2.0 * ms_cell_set_count(cells)) + canvas->sketch->effort - 1;
    return canvas->role->samples[CLAMP((int)(rank * MS_ROLE_SAMPLES), 0, MS_ROLE_SAMPLES - 1)];
}

/* The sample's colours may be none of this level's. */
static MsTile recolored(MsTile tile, const Palette *palette, int turn)
{
    int count = __builtin_popcount(tile.colors);
    if (count == MS_COLOR_COUNT || palette->count == 0)
        return tile;
    tile.colors = 0;
    for (int i = 0; i < count; i++)
        tile.colors |= ms_color_bit(palette->colors[(turn + i) % palette->count]);
    return tile;
}

/* Twins get one colour, and other neighbours differ, so that no line is there from the start. */
static int color_turn(const MsCanvas *canvas, MsCell cell)
{
    const MsBoard *board = &canvas->sketch->level->board;
    bool mirrored = canvas->symmetry & MS_SYMMETRY_LEFT_RIGHT;
    return (mirrored ? ms_off_center(board, cell) : cell.x) + cell.y;
}

/* Whether the model's specials of this kind sit on painted pieces. */
static bool sits_on_color(const MsRole *role)
{
    MsCell cell;
    if (ms_thing_layer(role->thing) != MS_LAYER_SPECIALS)
        return false;
    return !role->level || ms_cell_set_list(&role->cells, &cell, 1) == 0 ||
           ms_thing_is_color(ms_board_thing(&role->level->board, MS_LAYER_CELLS, cell));
}

/* Two of the colours that the model paints, for an ornament that looks like the game's own. */
static Palette ornament_palette(const MsRole *role, const MsLevel *level, Palette palette)
{
    MsThing first = role->samples[0].thing, second = first;
    for (int i = 1; i < MS_ROLE_SAMPLES && second == first; i++)
        second = role->samples[i].thing;
    if (first != second && level->weights[first] > 0 && level->weights[second] > 0)
        return (Palette){2, {first, second}};
    palette.count = 2;
    return palette;
}

static bool paint_figure(const MsCanvas *canvas)
{
    MsLevel *level = canvas->sketch->level;
    const MsRole *role = canvas->role;
    MsCellSet cells = ms_draw_figure(canvas);
    MsRelief grading = pick_grading(canvas, &cells);
    Palette palette = shuffled_palette(canvas->sketch);
    if (role->thing == MS_THING_DEALT)
        palette = ornament_palette(role, level, palette);
    MS_FOR_EACH_CELL (cell, &level->board) {
        if (!ms_cell_set_has(&cells, cell))
            continue;
        int turn = color_turn(canvas, cell);
        if (role->thing == MS_THING_DEALT || sits_on_color(role))
            ms_level_put(level, MS_LAYER_CELLS, cell,
                         ms_tile(palette.colors[turn % MAX(palette.count, 1)]));
        if (role->thing != MS_THING_DEALT)
            ms_level_put(level, ms_thing_layer(role->thing), cell,
                         recolored(graded_tile(canvas, &cells, &grading, cell), &palette, turn));
    }
    return ms_cell_set_count(&cells) > 0;
}

static bool paint_formation(const MsCanvas *canvas)
{
    MsFormation formation = ms_draw_formation(canvas);
    Palette palette = shuffled_palette(canvas->sketch);
    for (int i = 0; i < formation.count; i++) {
        MsArea area = formation.areas[i];
        MsTile tile = recolored(canvas->role->samples[MS_ROLE_SAMPLES / 2], &palette, area.y);
        tile.width = (uint8_t)area.width;
        tile.height = (uint8_t)area.height;
        ms_level_put(canvas->sketch->level, ms_thing_layer(tile.thing), ms_area_corner(area), tile);
    }
    return formation.count > 0;
}

bool ms_sketch_paint(MsSketch *sketch)
{
    const MsKit *kit = sketch->level->kit;
    g_qsort_with_data(sketch->cast, sketch->cast_count, sizeof(MsRole), compare_turns,
                      sketch->level->kit);
    for (int i = 0; i < sketch->cast_count; i++) {
        const MsRole *role = &sketch->cast[i];
        if (role->look.count == 0)
            continue;
        MsCanvas canvas = canvas_for(sketch, role);
        bool painted = ms_thing_has(kit, role->thing, MS_TRAIT_BIG) ? paint_formation(&canvas)
                                                                    : paint_figure(&canvas);
        if (!painted && role->thing != MS_THING_DEALT)
            return false;
    }
    return true;
}
