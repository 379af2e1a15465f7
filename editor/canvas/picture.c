/* Draws the canvas. Below ms_picture_draw, the origin is the top left of a1. */
#include "editor/canvas/picture.h"

#include "editor/canvas/flow_view.h"
#include "editor/widgets.h"

static void use_color(const MsPicture *picture, cairo_t *cairo, const char *name, double opacity)
{
    GdkRGBA color = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(picture->widget), name, &color);
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha * opacity);
}

static const MsBoard *board_of(const MsPicture *picture)
{
    return &(picture->preview ? picture->preview->level
                              : ms_board_editor_get_level(picture->editor))
                ->board;
}

static void trace_area(cairo_t *cairo, MsArea area, int size, double inset)
{
    double radius = size / 8.0;
    double left = area.x * size + inset + radius, top = area.y * size + inset + radius;
    double right = (area.x + area.width) * size - inset - radius;
    double bottom = (area.y + area.height) * size - inset - radius;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, top, radius, -G_PI_2, 0);
    cairo_arc(cairo, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cairo, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cairo, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

static void trace_cell(cairo_t *cairo, MsCell cell, int size, double inset)
{
    trace_area(cairo, ms_area_between(cell, cell), size, inset);
}

static bool has(const MsBoard *board, const MsCellSet *set, MsCell cell)
{
    return ms_board_contains(board, cell) && ms_cell_set_has(set, cell);
}

/* The sides of the set's cells that face no other cell of it. */
static void trace_outline(const MsPicture *picture, cairo_t *cairo, const MsCellSet *set)
{
    const MsBoard *board = board_of(picture);
    int size = picture->layout.size;
    MS_FOR_EACH_CELL (cell, board)
        for (int far = 0; far <= 1 && ms_cell_set_has(set, cell); far++) {
            if (!has(board, set, (MsCell){cell.x + 2 * far - 1, cell.y})) {
                cairo_move_to(cairo, (cell.x + far) * size, cell.y * size);
                cairo_rel_line_to(cairo, 0, size);
            }
            if (!has(board, set, (MsCell){cell.x, cell.y + 2 * far - 1})) {
                cairo_move_to(cairo, cell.x * size, (cell.y + far) * size);
                cairo_rel_line_to(cairo, size, 0);
            }
        }
}

/* A halo in the window's own colour keeps the line clear of whatever it crosses. */
static void stroke_mark(const MsPicture *picture, cairo_t *cairo, const char *color, double width)
{
    use_color(picture, cairo, "view_bg_color", 0.8);
    cairo_set_line_width(cairo, width + 2);
    cairo_stroke_preserve(cairo);
    use_color(picture, cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static PangoLayout *new_text(const MsPicture *picture, int pixels)
{
    PangoLayout *text = gtk_widget_create_pango_layout(picture->widget, NULL);
    g_autoptr(PangoAttrList) style = pango_attr_list_new();
    pango_attr_list_insert(style, pango_attr_size_new_absolute(pixels * PANGO_SCALE));
    pango_attr_list_insert(style, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(text, style);
    return text;
}

static void draw_centered(cairo_t *cairo, PangoLayout *text, const char *words, int length, int x,
                          int y)
{
    int width = 0, height = 0;
    pango_layout_set_text(text, words, length);
    pango_layout_get_pixel_size(text, &width, &height);
    int left = x - width / 2, top = y - height / 2;
    cairo_move_to(cairo, left, top);
    pango_cairo_show_layout(cairo, text);
    cairo_new_path(cairo);
}

static void draw_rulers(const MsPicture *picture, cairo_t *cairo)
{
    const MsBoard *board = board_of(picture);
    int size = picture->layout.size;
    int outside = -picture->layout.rim - MS_RULER_SIZE / 2;
    MsCell lit =
        picture->hover ? *picture->hover : ms_board_editor_get_settings(picture->editor)->cursor;
    g_autoptr(PangoLayout) text = new_text(picture, CLAMP(size - 4, 7, 11));

    for (int x = 0; x < board->width; x++) {
        use_color(picture, cairo, x == lit.x ? "accent_color" : "view_fg_color",
                  x == lit.x ? 1 : 0.55);
        draw_centered(cairo, text, ms_cell_name((MsCell){x, 0}).text, 1, x * size + size / 2,
                      outside);
    }
    for (int y = 0; y < board->height; y++) {
        MsCellName name = ms_cell_name((MsCell){0, y});
        use_color(picture, cairo, y == lit.y ? "accent_color" : "view_fg_color",
                  y == lit.y ? 1 : 0.55);
        draw_centered(cairo, text, name.text + 1, -1, outside, y * size + size / 2);
    }
}

/* The art leaves blocked cells out, but a designer has to aim at them. */
static void draw_grid(const MsPicture *picture, cairo_t *cairo)
{
    MS_FOR_EACH_CELL (cell, board_of(picture))
        if (!ms_board_is_open(board_of(picture), cell))
            trace_cell(cairo, cell, picture->layout.size, 1.5);
    use_color(picture, cairo, "view_fg_color", 0.05);
    cairo_fill(cairo);
}

/* From pale yellow to deep red, darker all the way, so that it reads without colour too. */
void ms_picture_use_heat(cairo_t *cairo, double heat)
{
    cairo_set_source_rgba(cairo, 1 - 0.3 * heat * heat, 0.96 - 0.9 * heat,
                          0.15 + 0.6 * (1 - heat) * (1 - heat), 0.82);
}

static void draw_heat(const MsPicture *picture, cairo_t *cairo)
{
    const MsHeatMap *map = picture->heat;
    int size = picture->layout.size;
    g_autoptr(PangoLayout) text = new_text(picture, CLAMP(size / 3, 8, 13));
    MS_FOR_EACH_CELL (cell, board_of(picture)) {
        double value = map->values[cell.y][cell.x], heat = ms_heat_map_place(map, value);
        /* A cell where hardly anything is left stays bare, so that the board shows through. */
        if (!ms_board_is_open(board_of(picture), cell) ||
            (map->kind == MS_HEAT_LEFT && value < 0.01))
            continue;
        if (value == MS_HEAT_NEVER)
            cairo_set_source_rgba(cairo, 0.35, 0.35, 0.4, 0.82);
        else
            ms_picture_use_heat(cairo, heat);
        trace_cell(cairo, cell, size, 1);
        cairo_fill(cairo);

        g_autofree char *figure = ms_heat_map_spell(map, value);
        double ink = heat > 0.72;
        cairo_set_source_rgba(cairo, ink, ink, ink, 0.85);
        if (size >= 24)
            draw_centered(cairo, text, figure, -1, cell.x * size + size / 2,
                          cell.y * size + size / 2);
    }
}

static void draw_findings(const MsPicture *picture, cairo_t *cairo, bool warnings)
{
    for (int i = 0; i < picture->findings->count; i++)
        if (ms_code_is_warning(picture->findings->items[i].code) == warnings)
            trace_outline(picture, cairo, &picture->findings->items[i].cells);
    stroke_mark(picture, cairo, warnings ? "warning_bg_color" : "destructive_bg_color", 2);
}

static void draw_spotlight(const MsPicture *picture, cairo_t *cairo, const MsCellSet *cells)
{
    if (ms_cell_set_count(cells) == 0)
        return;
    const MsLayout *layout = &picture->layout;
    int size = layout->size;
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cairo, -layout->rim, -layout->rim, layout->width + 2 * layout->rim,
                    layout->height + 2 * layout->rim);
    MS_FOR_EACH_CELL (cell, board_of(picture))
        if (ms_cell_set_has(cells, cell))
            cairo_rectangle(cairo, cell.x * size, cell.y * size, size, size);
    use_color(picture, cairo, "view_bg_color", 0.65);
    cairo_fill(cairo);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
    trace_outline(picture, cairo, cells);
    stroke_mark(picture, cairo, "accent_bg_color", 4);
}

static void dash_mark(const MsPicture *picture, cairo_t *cairo)
{
    cairo_set_dash(cairo, (const double[]){5, 7}, 2, 0);
    stroke_mark(picture, cairo, "accent_bg_color", 2);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void draw_axes(const MsPicture *picture, cairo_t *cairo, MsFlip mirror)
{
    const MsLayout *layout = &picture->layout;
    if (mirror & MS_FLIP_LEFT_RIGHT) {
        cairo_move_to(cairo, layout->width / 2.0, 0);
        cairo_rel_line_to(cairo, 0, layout->height);
    }
    if (mirror & MS_FLIP_UP_DOWN) {
        cairo_move_to(cairo, 0, layout->height / 2.0);
        cairo_rel_line_to(cairo, layout->width, 0);
    }
    dash_mark(picture, cairo);
}

/* Joins the ends of the portals that touch a cell. */
static void draw_portal_lines(const MsPicture *picture, cairo_t *cairo, MsCell cell)
{
    const MsLevel *level = ms_board_editor_get_level(picture->editor);
    int size = picture->layout.size;
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        if (ms_cell_equal(portal.from, cell) || ms_cell_equal(portal.to, cell)) {
            cairo_move_to(cairo, (portal.from.x + 0.5) * size, (portal.from.y + 0.9) * size);
            cairo_line_to(cairo, (portal.to.x + 0.5) * size, (portal.to.y + 0.1) * size);
        }
    }
    dash_mark(picture, cairo);
}

static void draw_ghost_tile(const MsPicture *picture, const MsPainter *painter, MsTile tile,
                            MsCell cell)
{
    cairo_t *cairo = painter->cairo;
    trace_area(cairo, ms_tile_extent(tile, cell), painter->size, 1);
    use_color(picture, cairo, "view_bg_color", 0.55);
    cairo_fill(cairo);
    int x = cell.x * painter->size, y = cell.y * painter->size;
    if (ms_tile_is_big(tile)) {
        ms_art_draw_tile(painter, tile, x, y, 0.7);
        return;
    }
    cairo_save(cairo);
    trace_cell(cairo, cell, painter->size, 0);
    cairo_clip(cairo);
    cairo_push_group(cairo);
    ms_art_draw_icon(painter, tile, x, y);
    cairo_pop_group_to_source(cairo);
    cairo_paint_with_alpha(cairo, 0.7);
    cairo_restore(cairo);
}

static void draw_ghost(const MsPicture *picture, const MsPainter *painter)
{
    const MsLevel *level = ms_board_editor_get_level(picture->editor);
    const MsToolSettings *settings = ms_board_editor_get_settings(picture->editor);
    MsLayer layer = ms_thing_layer(settings->brush.thing);
    g_autoptr(MsLevel) after = settings->tool->uses_brush
                                   ? ms_board_editor_foresee(picture->editor, *picture->hover)
                                   : NULL;
    MS_FOR_EACH_CELL (cell, &level->board) {
        MsTile tile = ms_level_tile(after ? after : level, layer, cell);
        if (ms_tile_is_like(tile, settings->brush) && ms_tile_is_corner(tile) &&
            !ms_tile_equal(tile, ms_level_tile(level, layer, cell)))
            draw_ghost_tile(picture, painter, tile, cell);
    }
    trace_cell(painter->cairo, *picture->hover, painter->size, 1);
    use_color(picture, painter->cairo, "accent_bg_color", 0.6);
    cairo_set_line_width(painter->cairo, 2);
    cairo_stroke(painter->cairo);
}

/* A side without length shows as a dot, on the corner where a drag would start. */
static void draw_ghost_wall(const MsPicture *picture, cairo_t *cairo)
{
    int size = picture->layout.size;
    MsCellSide side = picture->hover_side;
    cairo_move_to(cairo, side.near.x * size, side.near.y * size);
    cairo_line_to(cairo, side.far.x * size, side.far.y * size);
    stroke_mark(picture, cairo, "accent_bg_color", MAX(size / 7, 3));
}

static void draw_settings(const MsPicture *picture, const MsPainter *painter)
{
    cairo_t *cairo = painter->cairo;
    const MsToolSettings *settings = ms_board_editor_get_settings(picture->editor);
    const MsStroke *stroke = ms_board_editor_get_stroke(picture->editor);
    draw_axes(picture, cairo, settings->mirror);
    if (picture->hover && !stroke && settings->tool == &ms_wall_tool)
        draw_ghost_wall(picture, cairo);
    else if (picture->hover && !stroke)
        draw_ghost(picture, painter);
    if (settings->visible & MS_PORTAL_LAYER && (stroke || picture->hover))
        draw_portal_lines(picture, cairo, stroke ? stroke->from : *picture->hover);
    if (settings->selection.width > 0) {
        trace_area(cairo, settings->selection, painter->size, 0);
        use_color(picture, cairo, "accent_bg_color", 0.22);
        cairo_fill_preserve(cairo);
        stroke_mark(picture, cairo, "accent_bg_color", 2);
    }
    if (picture->shows_cursor) {
        trace_cell(cairo, settings->cursor, painter->size, 1);
        stroke_mark(picture, cairo, "accent_bg_color", 2);
    }
}

void ms_picture_draw(const MsPicture *picture, cairo_t *cairo)
{
    MsPainter painter =
        ms_painter_for_widget(picture->widget, cairo, picture->layout.size, picture->sprites);
    const MsLevel *level = ms_board_editor_get_level(picture->editor);
    const MsToolSettings *settings = ms_board_editor_get_settings(picture->editor);
    bool turns_gravity = settings->tool == &ms_gravity_tool;
    painter.kit = level->kit;
    MsScene scene = {.board = &level->board,
                     .level = level,
                     .deal = ms_board_editor_get_deal(picture->editor),
                     .hidden = MS_ALL_LAYERS & ~settings->visible,
                     .idle_exits = settings->brush.thing == MS_THING_EXIT,
                     .bold_gravity = turns_gravity};
    const MsPreview *preview = picture->preview;
    if (preview)
        scene =
            (MsScene){.board = board_of(picture), .level = preview->level, .deal = preview->deal};
    cairo_translate(cairo, picture->layout.x, picture->layout.y);
    draw_grid(picture, cairo);
    ms_art_draw_board(&painter, &scene);
    draw_rulers(picture, cairo);

    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    if (preview) {
        draw_spotlight(picture, cairo, &preview->cells);
        return;
    }
    if (picture->heat)
        draw_heat(picture, cairo);
    if (picture->shows_flow || turns_gravity)
        ms_flow_view_draw(&painter, level);
    if (picture->findings) {
        draw_findings(picture, cairo, true);
        draw_findings(picture, cairo, false);
    }
    draw_spotlight(picture, cairo, &picture->spotlight);
    draw_settings(picture, &painter);
}
