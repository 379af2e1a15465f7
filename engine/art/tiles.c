/* The table of how each thing looks. */
#include "art/drawings.h"

typedef struct {
    MsTones tones;
    bool fills_cell; /* though a floor may lie under it */
    MsDrawing tile;
    MsDrawing icon; /* NULL where the tile stands by itself */
    double shift;   /* of the tile, downwards in cells */
} Look;

/* clang-format off */
#define RED    {0xffa3a8, 0xf5304f, 0x9c0c33}
#define GREEN  {0xb4f7a0, 0x35c44d, 0x0c7336}
#define BLUE   {0xa5d4ff, 0x2b7ff7, 0x1438a8}
#define YELLOW {0xfffbc2, 0xffd21f, 0xc07c00}
#define PURPLE {0xe6b8ff, 0xa84af2, 0x5a1aa8}
#define ORANGE {0xffd6a0, 0xff8519, 0xb54100}
#define CYAN   {0xd0fffb, 0x24d6df, 0x08809c}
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
    [MS_THING_ROW] =     {TOKEN, .tile = ms_draw_blaster, ms_draw_special_icon},
    [MS_THING_COLUMN] =  {TOKEN, .tile = ms_draw_blaster, ms_draw_special_icon},
    [MS_THING_BOMB] =    {TOKEN, .tile = ms_draw_bomb, ms_draw_special_icon},
    [MS_THING_PRISM] =   {PURPLE, .tile = ms_draw_prism},
    [MS_THING_LINES] =   {YELLOW, .tile = ms_draw_lines},
    [MS_THING_BRICK] =   {{0xe8a286, 0xb9603f, 0x6b2c1c}, .tile = ms_draw_brick},
    [MS_THING_DEALT] =   {TOKEN, .tile = ms_draw_dealt},
    [MS_THING_BLOCKED] = {{0x8b90a3, 0x5d6275, 0x33364a}, .tile = ms_draw_blocked},
    [MS_THING_GAP] =     {TOKEN, .tile = ms_draw_gap},
    [MS_THING_SPAWNER] = {{0x9fd0ff, 0x3584e4, 0x174a96}, .tile = ms_draw_flow_tab,
                          ms_draw_flow_icon, -0.5},
    [MS_THING_EXIT] =    {{0x8ff0a4, 0x26a862, 0x12693c}, .tile = ms_draw_flow_tab,
                          ms_draw_flow_icon, 0.5},
    [MS_THING_HOMING ... MS_THING_GRAVITY_RIGHT] = {TOKEN, .tile = ms_draw_dealt},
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

uint32_t ms_art_color(MsThing thing)
{
    return looks[thing].tones.base;
}

void ms_art_draw_icon(const MsPainter *painter, MsTile tile, double x, double y)
{
    const Look *look = &looks[tile.thing];
    MsFigure figure = {look->icon ? look->icon : look->tile, tile.thing, tile.depth};
    ms_paint_figure(painter, figure, x, y, 1);
}

void ms_art_draw_tile(const MsPainter *painter, MsTile tile, double x, double y, double opacity)
{
    const Look *look = &looks[tile.thing];
    ms_paint_figure(painter, (MsFigure){look->tile, tile.thing, tile.depth}, x,
                    y + look->shift * painter->size, opacity);
}

/* A sprite of the new size is faster than a scaled one, and sharp. */
void ms_art_draw_scaled(const MsPainter *painter, MsTile tile, double x, double y, double opacity,
                        double scale)
{
    int inset = (int)lround(painter->size * (1 - scale) / 2);
    MsPainter scaled = *painter;
    scaled.size -= 2 * inset;
    ms_art_draw_tile(&scaled, tile, x + inset, y + inset, opacity);
}

double ms_art_scale_on(const MsBoard *board, MsCell cell, MsThing thing)
{
    bool hides_floor = looks[thing].fills_cell && ms_board_contains(board, cell) &&
                       ms_board_thing(board, MS_LAYER_FLOOR, cell) != MS_THING_NONE;
    return hides_floor ? 0.76 : 1;
}

void ms_art_draw_portal(const MsPainter *painter, int index, bool entrance, double x, double y)
{
    /* A little inside the cell, so that an entrance above an outlet does not hide it. */
    const double shift = 0.44;
    MsFigure figure = {entrance ? ms_draw_portal_entrance : ms_draw_portal_outlet, .number = index};
    ms_paint_figure(painter, figure, x, y + (entrance ? shift : -shift) * painter->size, 1);
}

void ms_art_draw_portal_icon(const MsPainter *painter, double x, double y)
{
    ms_paint_figure(painter, (MsFigure){.drawing = ms_draw_portal_icon}, x, y, 1);
}
