/* Draws one cell of the pack's table. */
#include "editor/overview/cell_painter.h"

#include "art/icon_tile.h"
#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/figures/thumbnail.h"
#include "editor/widgets.h"

enum {
    ICON_SIZE = 22,
    SIGN_SIZE = 14,
    DOT_SIZE = 7,
    GAP = 4,
    LINE_OFFSET = 9, /* of each of two lines from the middle */
    ROOM_FOR_MORE = 20
};

typedef enum {
    PLAIN,
    FAINT, /* and small */
    ALARMING,
} Tone;

static GdkRGBA ink_of(const MsCellPainter *painter, Tone tone)
{
    GdkRGBA ink =
        ms_theme_color(painter->widget, tone == ALARMING ? "error_color" : "view_fg_color");
    ink.alpha *= tone == FAINT ? 0.65F : 1;
    return ink;
}

static void move_to(const MsCellPainter *painter, int height)
{
    gtk_snapshot_save(painter->snapshot);
    int top = painter->middle - height / 2;
    gtk_snapshot_translate(painter->snapshot, &GRAPHENE_POINT_INIT((float)painter->x, (float)top));
}

static void write_text(MsCellPainter *painter, const char *text, Tone tone)
{
    if (!*text || painter->x >= painter->end)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(painter->widget, text);
    g_autoptr(PangoAttrList) style = pango_attr_list_new();
    pango_attr_list_insert(style, pango_attr_scale_new(tone == FAINT ? 0.8 : 0.95));
    pango_layout_set_attributes(layout, style);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (painter->end - painter->x) * PANGO_SCALE);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    GdkRGBA ink = ink_of(painter, tone);
    move_to(painter, height);
    gtk_snapshot_append_layout(painter->snapshot, layout, &ink);
    gtk_snapshot_restore(painter->snapshot);
    painter->x += width + GAP;
}

static void draw_thing(MsCellPainter *painter, const MsKit *kit, MsThing thing)
{
    move_to(painter, ICON_SIZE);
    cairo_t *cairo = gtk_snapshot_append_cairo(painter->snapshot,
                                               &GRAPHENE_RECT_INIT(0, 0, ICON_SIZE, ICON_SIZE));
    MsPainter art = ms_painter_for_widget(painter->widget, cairo, ICON_SIZE,
                                          ms_thumbnail_sprites(painter->widget));
    art.kit = kit;
    ms_art_draw_icon(&art, ms_thing_icon_tile(kit, thing), 0, 0);
    cairo_destroy(cairo);
    gtk_snapshot_restore(painter->snapshot);
    painter->x += ICON_SIZE + GAP / 2;
}

static void draw_dot(MsCellPainter *painter, const GdkRGBA *color)
{
    GskRoundedRect dot;
    gsk_rounded_rect_init_from_rect(&dot, &GRAPHENE_RECT_INIT(0, 0, DOT_SIZE, DOT_SIZE),
                                    DOT_SIZE / 2.0F);
    move_to(painter, DOT_SIZE);
    gtk_snapshot_push_rounded_clip(painter->snapshot, &dot);
    gtk_snapshot_append_color(painter->snapshot, color, &dot.bounds);
    gtk_snapshot_pop(painter->snapshot);
    gtk_snapshot_restore(painter->snapshot);
    painter->x += DOT_SIZE + 1;
}

static void draw_sign(MsCellPainter *painter, const MsStandingInfo *standing)
{
    GtkWidget *widget = painter->widget;
    g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
        gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)), standing->icon, NULL,
        SIGN_SIZE, gtk_widget_get_scale_factor(widget), GTK_TEXT_DIR_NONE, 0);
    g_autofree char *color = g_strconcat(standing->style, "_color", NULL);
    GdkRGBA ink = g_str_equal(standing->style, "dim-label") ? ink_of(painter, FAINT)
                                                            : ms_theme_color(widget, color);
    move_to(painter, SIGN_SIZE);
    gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), painter->snapshot,
                                             SIGN_SIZE, SIGN_SIZE, (GdkRGBA[]){ink, ink, ink, ink},
                                             4);
    gtk_snapshot_restore(painter->snapshot);
    painter->x += SIGN_SIZE + GAP;
}

/* `left` items are still to be drawn. If the next would not fit, this writes their number and
 * returns false. */
static bool has_room(MsCellPainter *painter, int width, int left)
{
    if (painter->x + width + (left > 1 ? ROOM_FOR_MORE : 0) <= painter->end)
        return true;
    g_autofree char *more = g_strdup_printf("+%d", left);
    write_text(painter, more, FAINT);
    return false;
}

static void paint_name(MsCellPainter *painter, MsPackLevel *level)
{
    const char *title = ms_pack_level_get_title(level);
    if (title != level->id) {
        MsCellPainter below = *painter;
        below.middle += LINE_OFFSET;
        painter->middle -= LINE_OFFSET - 1;
        write_text(&below, level->id, FAINT);
    }
    bool is_unsaved = ms_pack_level_is_unsaved(level);
    painter->end -= is_unsaved ? DOT_SIZE + GAP : 0;
    write_text(painter, title, PLAIN);
    GdkRGBA accent = ms_theme_color(painter->widget, "accent_color");
    if (is_unsaved)
        draw_dot(painter, &accent);
}

static void paint_colors(MsCellPainter *painter, const MsLevel *level)
{
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        if (level->weights[color] == 0)
            continue;
        uint32_t rgb = ms_art_color(level->kit, ms_tile(color));
        draw_dot(painter, &(GdkRGBA){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255,
                                     (float)(rgb & 255) / 255, 1});
    }
}

static void paint_goals(MsCellPainter *painter, const MsLevel *level)
{
    int left = 0;
    MS_FOR_EACH_THING (thing, level->kit)
        left += level->goals[thing] != 0;
    MS_FOR_EACH_THING (thing, level->kit) {
        if (level->goals[thing] == 0)
            continue;
        g_autofree char *count = level->goals[thing] == MS_GOAL_ALL
                                     ? g_strdup(_("all"))
                                     : g_strdup_printf("%d", level->goals[thing]);
        if (!has_room(painter, ICON_SIZE + 9 * (int)strlen(count), left--))
            return;
        draw_thing(painter, level->kit, thing);
        write_text(painter, count, PLAIN);
        painter->x += GAP / 2;
    }
}

static void paint_things(MsCellPainter *painter, const MsPackLevel *level)
{
    const GArray *things = level->things;
    for (guint i = 0; i < things->len && has_room(painter, ICON_SIZE, (int)(things->len - i)); i++)
        draw_thing(painter, level->level->kit, g_array_index(things, MsThing, i));
}

static void paint_win_rate(MsCellPainter *painter, const MsPackLevel *level, const char *text)
{
    g_autofree char *whose = *text ? ms_bot_tag(level->judgement.rate.whose) : g_strdup("");
    write_text(painter, text,
               ms_pack_level_target_status(level) == MS_TARGET_STATUS_MISSED ? ALARMING : PLAIN);
    painter->middle++;
    write_text(painter, whose, FAINT);
}

void ms_paint_cell(MsCellPainter *painter, MsLevelColumn column, MsPackLevel *level)
{
    g_autofree char *text = ms_level_column_format(column, level);
    if (column.id == MS_LEVEL_NAME) {
        paint_name(painter, level);
    } else if (column.id == MS_LEVEL_GOALS && level->level) {
        paint_goals(painter, level->level);
    } else if (column.id == MS_LEVEL_THINGS) {
        paint_things(painter, level);
    } else if (column.id == MS_LEVEL_WIN_RATE) {
        paint_win_rate(painter, level, text);
    } else {
        if (column.id == MS_LEVEL_VERDICT)
            draw_sign(painter, ms_standing_info(level->judgement.standing));
        write_text(painter, text, PLAIN);
        if (column.id == MS_LEVEL_COLORS && *text)
            paint_colors(painter, level->level);
    }
}
