/* Prints a pack's levels for the page, and gathers their art on the way. */
#include "export/page_data.h"

#include "core/fingerprint.h"
#include "export/page_art.h"
#include "format/writer.h"

/* The level names its kit by a path, so that the page holds a shared kit once. Its "meta" is the
 * studio's own, and no tester's business. */
static void print_text(MsPrinter *printer, const MsLevel *level)
{
    char kit_path[] = "kit.json";
    MsLevel played = *level;
    played.kit_path = level->kit ? kit_path : NULL;
    played.meta = NULL;
    g_autofree char *text = ms_level_write(&played);
    ms_print_text(printer, "text", text);
}

static void print_absent_colors(MsPrinter *printer, const MsLevel *level)
{
    MsColorSet absent = ms_page_absent_colors(level);
    ms_print_open(printer, "absentColors", '[', MS_LAYOUT_INLINE);
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (absent & ms_color_bit(color))
            ms_print_text(printer, NULL, ms_thing_name(color));
    ms_print_close(printer, ']');
}

/* Adds the level's figures to the art, and lists the things that have an icon. */
static void print_things(MsPrinter *printer, MsPageArt *art, int kit_place, const MsLevel *level)
{
    g_autoptr(GArray) figures = ms_page_list_figures(level);
    ms_print_open(printer, "things", '[', MS_LAYOUT_INLINE);
    for (guint i = 0; i < figures->len; i++) {
        MsPageFigure figure = g_array_index(figures, MsPageFigure, i);
        ms_page_art_add_figure(art, kit_place, figure);
        if (figure.kind == MS_FIGURE_ICON)
            ms_print_text(printer, NULL, ms_thing_info(level->kit, figure.tile.thing)->name);
    }
    ms_print_close(printer, ']');
}

static void print_fixtures(MsPrinter *printer, MsPageArt *art, int kit_place, const MsLevel *level)
{
    g_autoptr(GArray) fixtures = ms_page_list_fixtures(level);
    ms_print_open(printer, "fixtures", '[', MS_LAYOUT_INLINE);
    for (guint i = 0; i < fixtures->len; i++) {
        MsFixture fixture = g_array_index(fixtures, MsFixture, i);
        ms_print_open(printer, NULL, '[', MS_LAYOUT_INLINE);
        ms_print_text(printer, NULL, ms_page_art_add_figure(art, kit_place, fixture.figure));
        ms_print_number(printer, NULL, fixture.cell.x);
        ms_print_number(printer, NULL, fixture.cell.y);
        ms_print_boolean(printer, NULL, fixture.over_pieces);
        ms_print_close(printer, ']');
    }
    ms_print_close(printer, ']');
}

static void print_level(MsPrinter *printer, MsPageArt *art, const MsExportLevel *entry)
{
    const MsLevel *level = entry->level;
    int kit_place = ms_page_art_add_kit(art, level->kit);
    ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "id", entry->id);
    ms_print_text(printer, "name", level->name && *level->name ? level->name : entry->id);
    if (entry->episode)
        ms_print_text(printer, "episode", entry->episode);
    ms_print_text(printer, "stamp", ms_level_stamp(level).text);
    ms_print_number(printer, "stars", MAX(level->star_count, 1));
    ms_print_number(printer, "kit", kit_place);
    print_text(printer, level);
    print_absent_colors(printer, level);
    print_things(printer, art, kit_place, level);
    print_fixtures(printer, art, kit_place, level);
    ms_print_close(printer, '}');
}

char *ms_page_data_print(const MsExportPack *pack)
{
    g_autoptr(MsPageArt) art = ms_page_art_new();
    MsPrinter printer = {0};
    ms_print_open(&printer, NULL, '{', MS_LAYOUT_LINES);
    ms_print_text(&printer, "name", pack->name);
    ms_print_open(&printer, "levels", '[', MS_LAYOUT_LINES);
    for (guint i = 0; i < pack->levels->len; i++)
        print_level(&printer, art, pack->levels->pdata[i]);
    ms_print_close(&printer, ']');
    ms_page_art_print(art, &printer);
    ms_print_close(&printer, '}');
    return ms_print_finish(&printer);
}
