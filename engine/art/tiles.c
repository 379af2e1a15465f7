/* The table of how each thing looks. */
#include "art/drawings.h"

typedef struct {
    MsTones tones;
    bool fills_cell; /* though a floor may lie under it */
    bool turns;      /* with gravity */
    MsDrawing tile;  /* NULL where other tiles show it */
    MsDrawing icon;  /* NULL where the tile stands by itself */
    double shift;    /* of the tile, in cells along gravity */
} Look;

/* clang-format off */
#define RED    {0xffa3a8, 0xf5304f, 0x9c0c33}
#define GREEN  {0xb4f7a0, 0x35c44d, 0x0c7336}
#define BLUE   {0xa5d4ff, 0x2b7ff7, 0x1438a8}
#define YELLOW {0xfffbc2, 0xffd21f, 0xc07c00}
#define PURPLE {0xe6b8ff, 0xa84af2, 0x5a1aa8}
#define ORANGE {0xffd6a0, 0xff8519, 0xb54100}
#define CYAN   {0xd0fffb, 0x24d6df, 0x08809c}
#define WALL   {0xffe9b0, 0xd99a3d, 0x59320f}
#define GADGET {0xffb3d9, 0xf0368f, 0x7d0f4a} /* the hue of no piece */
#define TOKEN  {0xc9cff5, 0x7f89d1, 0x414a91}

static const Look looks[MS_BUILT_IN_COUNT] = {
    [MS_THING_NONE] =    {TOKEN, .tile = ms_draw_empty},
    [MS_THING_SCORE] =   {{0xfff6bf, 0xffc22e, 0xb86a00}, .tile = ms_draw_score},
    [MS_THING_RED] =     {RED, .tile = ms_draw_gem},
    [MS_THING_GREEN] =   {GREEN, .tile = ms_draw_gem},
    [MS_THING_BLUE] =    {BLUE, .tile = ms_draw_gem},
    [MS_THING_YELLOW] =  {YELLOW, .tile = ms_draw_gem},
    [MS_THING_PURPLE] =  {PURPLE, .tile = ms_draw_gem},
    [MS_THING_ORANGE] =  {ORANGE, .tile = ms_draw_gem},
    [MS_THING_CYAN] =    {CYAN, .tile = ms_draw_gem},
    [MS_THING_WHITE] =   {{0xffffff, 0xeef0fa, 0x8b90b5}, .tile = ms_draw_gem},
    [MS_THING_CRATE] =   {{0xffe0ab, 0xe3a65b, 0x7d4519}, .tile = ms_draw_crate,
                          .fills_cell = true},
    [MS_THING_JELLY] =   {{0xffd3ea, 0xf877bd, 0x96176b}, .tile = ms_draw_jelly},
    [MS_THING_LOCK] =    {{0xeef2fa, 0xb4bed2, 0x2b3045}, .tile = ms_draw_lock, ms_draw_lock_icon},
    [MS_THING_STONE] =   {{0xd6d3d0, 0x8f8b8c, 0x48444b}, .tile = ms_draw_stone},
    [MS_THING_MOSS] =    {{0xc9e67a, 0x5f9436, 0x24481f}, .tile = ms_draw_moss, .fills_cell = true},
    [MS_THING_CARGO] =   {{0xfff5d9, 0xebc987, 0x8f6226}, .tile = ms_draw_cargo},
    [MS_THING_CARPET] =  {{0x5cc2b5, 0x1c857f, 0x105a5c}, .tile = ms_draw_carpet},
    [MS_THING_ROW] =     {GADGET, .tile = ms_draw_blaster},
    [MS_THING_COLUMN] =  {GADGET, .tile = ms_draw_blaster},
    [MS_THING_BOMB] =    {{0x8d8fbd, 0x37355c, 0x15132b}, .tile = ms_draw_bomb},
    [MS_THING_PRISM] =   {PURPLE, .tile = ms_draw_prism},
    [MS_THING_LINES] =   {YELLOW, .tile = ms_draw_lines},
    [MS_THING_BRICK] =   {{0xe8a286, 0xb9603f, 0x6b2c1c}, .tile = ms_draw_brick},
    [MS_THING_DEALT] =   {TOKEN, .tile = ms_draw_dealt},
    [MS_THING_BLOCKED] = {{0x8b90a3, 0x5d6275, 0x33364a}, .tile = ms_draw_blocked},
    [MS_THING_GAP] =     {TOKEN, .tile = ms_draw_gap, .turns = true},
    [MS_THING_SPAWNER] = {{0x9fd0ff, 0x3584e4, 0x174a96}, .tile = ms_draw_flow_tab,
                          ms_draw_flow_icon, -0.5, .turns = true},
    [MS_THING_EXIT] =    {{0x8ff0a4, 0x26a862, 0x12693c}, .tile = ms_draw_flow_tab,
                          ms_draw_flow_icon, 0.5, .turns = true},
    [MS_THING_HOMING] =  {GADGET, .tile = ms_draw_homing},
    [MS_THING_LIT_BOMB] =   {{0xff9a62, 0xe0341f, 0x6e1010}, .tile = ms_draw_lit_bomb},
    [MS_THING_COLORLESS] =  {GADGET, .icon = ms_draw_colorless_icon},
    [MS_THING_WALL_RIGHT] = {WALL, .tile = ms_draw_wall, ms_draw_wall_icon},
    [MS_THING_WALL_BELOW] = {WALL, .tile = ms_draw_wall, ms_draw_wall_icon},
    [MS_THING_WALL_BOTH] =  {WALL, .icon = ms_draw_wall_icon},
    [MS_THING_GRAVITY_LEFT] =  {TOKEN, .tile = ms_draw_gravity_arrow, ms_draw_gravity_icon},
    [MS_THING_GRAVITY_UP] =    {TOKEN, .tile = ms_draw_gravity_arrow, ms_draw_gravity_icon},
    [MS_THING_GRAVITY_RIGHT] = {TOKEN, .tile = ms_draw_gravity_arrow, ms_draw_gravity_icon},
    [MS_THING_SHAPE_I] = {RED, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_O] = {YELLOW, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_T] = {CYAN, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_S] = {PURPLE, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_Z] = {GREEN, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_J] = {BLUE, .tile = ms_draw_block, ms_draw_shape_icon},
    [MS_THING_SHAPE_L] = {ORANGE, .tile = ms_draw_block, ms_draw_shape_icon},
};

static const MsBoardColors board_colors[MS_THEME_COUNT] = {
    [MS_THEME_LIGHT] = {.rim = 0x8f9bdc, .rim_light = 0xc3cbf5, .rim_edge = 0x5f6ab5,
                        .cell = 0xe9edfc, .other_cell = 0xd9dff7, .gap = 0xb3bbe6,
                        .faint = 0x9aa4d6},
    [MS_THEME_DARK] =  {.rim = 0x565ea6, .rim_light = 0x7f88d4, .rim_edge = 0x191b38,
                        .cell = 0x272a4d, .other_cell = 0x30345c, .gap = 0x121327,
                        .faint = 0x666eb0},
};
/* clang-format on */

const MsBoardColors *ms_board_colors(MsTheme theme)
{
    return &board_colors[theme];
}

MsTones ms_thing_tones(MsThing thing)
{
    return looks[thing].tones;
}

static const Look *look_of(MsThing thing)
{
    static const Look from_traits = {.fills_cell = true, .tile = ms_draw_from_traits};
    return ms_thing_is_built_in(thing) ? &looks[thing] : &from_traits;
}

/* A tile can outlive its kit by a frame, while a window catches up with an edit. */
static bool is_known(const MsKit *kit, MsThing thing)
{
    return ms_thing_is_built_in(thing) || (kit && ms_kit_index_of(thing) < kit->thing_count);
}

uint32_t ms_art_color(const MsKit *kit, MsTile tile)
{
    if (!is_known(kit, tile.thing))
        return looks[MS_THING_NONE].tones.base;
    const MsThingInfo *info = ms_thing_info(kit, tile.thing);
    MsColor color;
    if (ms_thing_is_color(tile.thing))
        return looks[tile.thing].tones.base;
    if (tile.colors && info->color != MS_COLOR_EACH)
        return looks[ms_first_color(tile.colors)].tones.base;
    if (ms_picture_color(kit, tile, &color))
        return color;
    return ms_thing_is_built_in(tile.thing) ? looks[tile.thing].tones.base
                                            : ms_tones_of_name(info->name).base;
}

void ms_draw_thing(const MsPen *pen)
{
    const Look *look = look_of(pen->thing);
    if (!ms_draw_picture(pen) && look->tile)
        look->tile(pen);
}

static void draw_icon(const MsPen *pen)
{
    const Look *look = look_of(pen->thing);
    if (!ms_draw_picture(pen))
        (look->icon ? look->icon : look->tile)(pen);
}

/* The tile without the colours that the painter leaves out. */
static MsTile as_shown(const MsPainter *painter, MsTile tile)
{
    if (ms_thing_info(painter->kit, tile.thing)->color == MS_COLOR_EACH)
        tile.colors &= (MsColorSet)~painter->absent_colors;
    return tile;
}

void ms_art_draw_icon(const MsPainter *painter, MsTile tile, double x, double y)
{
    if (!is_known(painter->kit, tile.thing))
        return;
    tile.x = tile.y = 0;
    ms_paint_figure(painter, (MsFigure){draw_icon, as_shown(painter, tile), .shrunk = true}, x, y,
                    1);
}

/* Paints a figure that lies `shift` cells from its own, the way that it is turned. */
static void paint_shifted(const MsPainter *painter, MsFigure figure, double x, double y,
                          double opacity, double shift)
{
    MsCell way = ms_cell_next((MsCell){0, 0}, figure.turn);
    ms_paint_figure(painter, figure, x + way.x * shift * painter->size,
                    y + way.y * shift * painter->size, opacity);
}

void ms_art_draw_wall(const MsPainter *painter, MsDirection side, double x, double y,
                      double opacity)
{
    MsCell way = ms_cell_next((MsCell){0, 0}, side);
    MsTile wall = ms_tile(way.x ? MS_THING_WALL_RIGHT : MS_THING_WALL_BELOW);
    ms_paint_figure(painter, (MsFigure){ms_draw_thing, .tile = wall},
                    x + way.x * painter->size / 2.0, y + way.y * painter->size / 2.0, opacity);
}

void ms_art_draw_gravity(const MsPainter *painter, MsDirection way, double x, double y,
                         double opacity)
{
    if (way == MS_DOWN)
        ms_paint_figure(painter, (MsFigure){.drawing = ms_draw_gravity_arrow}, x, y, opacity);
    else
        ms_art_draw_tile(painter, ms_tile(MS_THING_GRAVITY_LEFT + (way - MS_LEFT)), x, y, opacity);
}

void ms_art_draw_tile(const MsPainter *painter, MsTile tile, double x, double y, double opacity)
{
    const Look *look = look_of(tile.thing);
    if (ms_thing_layer(tile.thing) == MS_LAYER_WALLS) {
        if (tile.thing != MS_THING_WALL_BELOW)
            ms_art_draw_wall(painter, MS_RIGHT, x, y, opacity);
        if (tile.thing != MS_THING_WALL_RIGHT)
            ms_art_draw_wall(painter, MS_DOWN, x, y, opacity);
    } else if (ms_tile_is_corner(tile) && is_known(painter->kit, tile.thing)) {
        MsFigure figure = {ms_draw_thing, as_shown(painter, tile),
                           .turn = look->turns ? painter->gravity : MS_DOWN};
        paint_shifted(painter, figure, x, y, opacity, look->shift);
    }
}

/* A sprite of the new size is faster than a scaled one, and sharp. */
void ms_art_draw_scaled(const MsPainter *painter, MsTile tile, double x, double y, double opacity,
                        double scale)
{
    int inset = (int)lround(painter->size * (1 - scale) / 2);
    MsPainter scaled = *painter;
    scaled.size -= 2 * inset;
    ms_art_draw_tile(&scaled, tile, x + inset * MAX(tile.width, 1), y + inset * MAX(tile.height, 1),
                     opacity);
}

/* The tile of a special with a colour stands for the piece too. */
void ms_art_draw_piece(const MsPainter *painter, MsTile piece, MsThing special, double x, double y,
                       double opacity, double scale)
{
    MsTile both = ms_tile(special);
    if (ms_thing_is_color(piece.thing))
        both.colors = ms_color_bit(piece.thing);
    else if (piece.thing == MS_THING_DEALT)
        both.colors = MS_ALL_COLORS;
    if (piece.thing != MS_THING_NONE && (special == MS_THING_NONE || !both.colors))
        ms_art_draw_scaled(painter, piece, x, y, opacity, scale);
    if (special != MS_THING_NONE)
        ms_art_draw_scaled(painter, both, x, y, opacity, scale);
}

double ms_art_scale_on(const MsBoard *board, MsCell cell, MsThing thing)
{
    if (!look_of(thing)->fills_cell || ms_thing_layer(thing) != MS_LAYER_CELLS ||
        !ms_board_contains(board, cell) ||
        ms_board_thing(board, MS_LAYER_FLOOR, cell) == MS_THING_NONE)
        return 1;
    MsTile tile = ms_board_get(board, MS_LAYER_CELLS, cell);
    return 1 - 0.24 / MAX(MAX(tile.width, tile.height), 1);
}

void ms_art_draw_portal(const MsPainter *painter, int index, bool entrance, double x, double y)
{
    /* A little inside the cell, so that an entrance above an outlet does not hide it. */
    const double shift = 0.44;
    MsFigure figure = {entrance ? ms_draw_portal_entrance : ms_draw_portal_outlet,
                       {.depth = (uint8_t)index},
                       .turn = painter->gravity};
    paint_shifted(painter, figure, x, y, 1, entrance ? shift : -shift);
}

void ms_art_draw_portal_icon(const MsPainter *painter, double x, double y)
{
    ms_paint_figure(painter, (MsFigure){.drawing = ms_draw_portal_icon}, x, y, 1);
}
