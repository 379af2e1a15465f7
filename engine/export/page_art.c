/* Draws the page's sprites into an atlas, and prints the tables that find them there. */
#include "export/page_art.h"

#include <stdlib.h>

#include "analysis/description.h"
#include "export/page_atlas.h"
#include "format/writer.h"

enum {
    /* A phone shows a cell of a board that is seven wide on about 160 pixels. */
    CELL_PATCHES = 5,
    /* Specials and portals come in so many variants that they would be most of the page. */
    VARIANT_PATCHES = 4,
    MOST_PATCHES = 32, /* along a big thing, whose cells get fewer each */
};

/* A rectangle of patches, counted from the top left of the figure's cell. */
typedef struct {
    int cell_patches; /* along one cell */
    int left, top, columns;
    GArray *patches; /* of int, row by row */
    uint32_t color;
} Sprite;

typedef struct {
    MsKit *kit;
    char *text;
    GTree *sprites; /* by key */
} Kit;

struct MsPageArt {
    GPtrArray *kits;
    GHashTable *places; /* from a kit's folder and text to its index in `kits` */
    MsAtlas *atlas;
};

static void free_sprite(gpointer data)
{
    Sprite *sprite = data;
    g_array_unref(sprite->patches);
    g_free(sprite);
}

static void free_kit(gpointer data)
{
    Kit *kit = data;
    ms_kit_unref(kit->kit);
    free(kit->text);
    g_tree_unref(kit->sprites);
    g_free(kit);
}

static int compare_keys(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

static void append_kit(MsPageArt *art, const MsKit *kit, char *text)
{
    Kit *added = g_new(Kit, 1);
    added->kit = ms_kit_ref(kit);
    added->text = text;
    added->sprites = g_tree_new_full(compare_keys, NULL, g_free, free_sprite);
    g_ptr_array_add(art->kits, added);
}

MsPageArt *ms_page_art_new(void)
{
    MsPageArt *art = g_new(MsPageArt, 1);
    *art =
        (MsPageArt){g_ptr_array_new_with_free_func(free_kit),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), ms_atlas_new()};
    append_kit(art, NULL, NULL);
    return art;
}

void ms_page_art_free(MsPageArt *art)
{
    g_ptr_array_unref(art->kits);
    g_hash_table_unref(art->places);
    ms_atlas_free(art->atlas);
    g_free(art);
}

int ms_page_art_add_kit(MsPageArt *art, const MsKit *kit)
{
    if (!kit)
        return 0;
    g_autofree char *text = ms_kit_write(kit);
    /* In another folder, the same paths name other pictures. */
    g_autofree char *identity = g_strconcat(text, kit->art_count ? kit->folder : NULL, NULL);
    int place = GPOINTER_TO_INT(g_hash_table_lookup(art->places, identity));
    if (place > 0)
        return place;
    place = (int)art->kits->len;
    g_hash_table_insert(art->places, g_steal_pointer(&identity), GINT_TO_POINTER(place));
    append_kit(art, kit, g_steal_pointer(&text));
    return place;
}

/* Walls, spawners, exits and portals lie across the edge of their cell. */
static bool overhangs(MsPageFigure figure)
{
    MsLayer layer = ms_thing_layer(figure.tile.thing);
    return figure.kind == MS_FIGURE_ENTRANCE || figure.kind == MS_FIGURE_OUTLET ||
           layer == MS_LAYER_WALLS || layer == MS_LAYER_SPAWNERS || layer == MS_LAYER_EXITS;
}

/* The page's board is dark on a light page too, so that one set of sprites serves both. */
static cairo_surface_t *draw_figure(const MsKit *kit, MsPageFigure figure, const Sprite *sprite,
                                    int rows)
{
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, sprite->columns * MS_PATCH_SIDE, rows * MS_PATCH_SIDE);
    MsPainter painter = {.cairo = cairo_create(picture),
                         .theme = MS_THEME_DARK,
                         .size = sprite->cell_patches * MS_PATCH_SIDE,
                         .kit = kit};
    cairo_translate(painter.cairo, -sprite->left * MS_PATCH_SIDE, -sprite->top * MS_PATCH_SIDE);
    ms_page_figure_draw(&painter, figure);
    cairo_destroy(painter.cairo);
    return picture;
}

static Sprite *make_sprite(MsAtlas *atlas, const MsKit *kit, MsPageFigure figure)
{
    bool shrunk = figure.kind == MS_FIGURE_ICON;
    int width = shrunk ? 1 : MAX(figure.tile.width, 1);
    int height = shrunk ? 1 : MAX(figure.tile.height, 1);
    bool is_variant = figure.special != MS_THING_NONE || overhangs(figure);
    int cell = MIN(is_variant ? VARIANT_PATCHES : CELL_PATCHES, MOST_PATCHES / MAX(width, height));
    int margin = overhangs(figure) ? (cell + 1) / 2 : 0, rows = height * cell + 2 * margin;

    Sprite *sprite = g_new(Sprite, 1);
    *sprite = (Sprite){.cell_patches = cell,
                       .left = -margin,
                       .top = -margin,
                       .columns = width * cell + 2 * margin,
                       .patches = g_array_new(FALSE, FALSE, sizeof(int)),
                       .color = ms_art_color(kit, figure.tile)};
    cairo_surface_t *picture = draw_figure(kit, figure, sprite, rows);
    for (int i = 0; i < rows * sprite->columns; i++) {
        int patch = ms_atlas_add(atlas, picture, i % sprite->columns, i / sprite->columns);
        g_array_append_val(sprite->patches, patch);
    }
    cairo_surface_destroy(picture);
    return sprite;
}

const char *ms_page_art_add_figure(MsPageArt *art, int kit_place, MsPageFigure figure)
{
    const Kit *kit = art->kits->pdata[kit_place];
    /* Kits without pictures share the sprites of the built-in things. */
    if (kit->kit && kit->kit->art_count == 0 && ms_thing_is_built_in(figure.tile.thing))
        kit = art->kits->pdata[0];
    g_autofree char *key = ms_page_figure_key(kit->kit, figure);
    GTreeNode *node = g_tree_lookup_node(kit->sprites, key);
    if (!node)
        node = g_tree_insert_node(kit->sprites, g_steal_pointer(&key),
                                  make_sprite(art->atlas, kit->kit, figure));
    return g_tree_node_key(node);
}

static gboolean print_sprite(gpointer key, gpointer value, gpointer printer)
{
    const Sprite *sprite = value;
    g_autofree char *color = g_strdup_printf("#%06x", sprite->color);
    ms_print_open(printer, key, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "color", color);
    ms_print_number(printer, "cell", sprite->cell_patches);
    ms_print_number(printer, "left", sprite->left);
    ms_print_number(printer, "top", sprite->top);
    ms_print_number(printer, "columns", sprite->columns);
    ms_print_open(printer, "patches", '[', MS_LAYOUT_INLINE);
    for (guint i = 0; i < sprite->patches->len; i++)
        ms_print_number(printer, NULL, g_array_index(sprite->patches, int, i));
    ms_print_close(printer, ']');
    ms_print_close(printer, '}');
    return FALSE;
}

static bool shrinks_on_floor(MsThing thing)
{
    MsBoard board;
    MsCell cell = {0, 0};
    ms_board_init(&board, MS_MODE_SWAP, 1, 1);
    ms_board_set(&board, MS_LAYER_FLOOR, cell, ms_tile(MS_THING_JELLY));
    return ms_art_scale_on(&board, cell, thing) < 1;
}

static void print_thing(MsPrinter *printer, const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    ms_print_open(printer, info->name, '{', MS_LAYOUT_INLINE);
    /* The page has its own words for the built-ins, in the player's language. */
    if (kit) {
        g_autofree char *help = ms_thing_dup_help(kit, thing);
        ms_print_text(printer, "title", ms_thing_title(kit, thing));
        ms_print_text(printer, "help", help);
    }
    ms_print_boolean(printer, "obstacle", info->traits & MS_TRAIT_OBSTACLE);
    ms_print_boolean(printer, "swaps", info->traits & MS_TRAIT_SWAPS);
    ms_print_boolean(printer, "shrinks", shrinks_on_floor(thing));
    ms_print_boolean(printer, "eachColor", info->color == MS_COLOR_EACH);
    ms_print_close(printer, '}');
}

static void print_kit(MsPrinter *printer, const Kit *kit)
{
    ms_print_open(printer, NULL, '{', MS_LAYOUT_LINES);
    if (kit->text)
        ms_print_text(printer, "text", kit->text);
    ms_print_open(printer, "things", '{', MS_LAYOUT_LINES);
    MS_FOR_EACH_THING (thing, kit->kit)
        if (!kit->kit || !ms_thing_is_built_in(thing))
            print_thing(printer, kit->kit, thing);
    ms_print_close(printer, '}');
    ms_print_open(printer, "sprites", '{', MS_LAYOUT_LINES);
    g_tree_foreach(kit->sprites, print_sprite, printer);
    ms_print_close(printer, '}');
    ms_print_close(printer, '}');
}

static void print_atlas(MsPrinter *printer, const MsAtlas *atlas)
{
    ms_print_open(printer, "atlas", '{', MS_LAYOUT_LINES);
    ms_print_number(printer, "patchSide", MS_PATCH_SIDE);
    ms_print_number(printer, "columns", MS_SHEET_COLUMNS);
    ms_print_number(printer, "sheetPatches", MS_SHEET_PATCHES);
    ms_print_open(printer, "sheets", '[', MS_LAYOUT_LINES);
    for (int i = 0; i < ms_atlas_count_sheets(atlas); i++) {
        g_autofree char *sheet = ms_atlas_dup_sheet(atlas, i);
        ms_print_text(printer, NULL, sheet);
    }
    ms_print_close(printer, ']');
    ms_print_close(printer, '}');
}

void ms_page_art_print(const MsPageArt *art, MsPrinter *printer)
{
    ms_print_open(printer, "kits", '[', MS_LAYOUT_LINES);
    for (guint i = 0; i < art->kits->len; i++)
        print_kit(printer, art->kits->pdata[i]);
    ms_print_close(printer, ']');
    print_atlas(printer, art->atlas);
}
