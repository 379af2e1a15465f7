/* The dialog that replaces all of one thing with another. */
#include "editor/canvas/replacing.h"

#include "core/text.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/question.h"
#include "editor/canvas/tile_chooser.h"

typedef struct {
    GtkWidget *tile, *with;
} Choosers;

static MsArea area_of(MsEasel *easel)
{
    return ms_tool_settings_scope(ms_easel_get_settings(easel), &ms_easel_get_level(easel)->board);
}

static int count_tile(MsEasel *easel, MsTile tile)
{
    MsCellSet cells = ms_level_find_tile(ms_easel_get_level(easel), area_of(easel), tile);
    return ms_cell_set_count(&cells);
}

static void replace(GtkWidget *widget, MsEasel *easel, gpointer data)
{
    const Choosers *choosers = data;
    const MsTile *tile = ms_tile_chooser_get(choosers->tile);
    const MsTile *with = ms_tile_chooser_get(choosers->with);
    int found = count_tile(easel, *tile);
    MsLevel *level = ms_level_copy(ms_easel_get_level(easel));
    int spared = found - ms_level_replace(level, area_of(easel), *tile, with);
    MsToolSettings settings = *ms_easel_get_settings(easel);
    if (with)
        settings.visible |= 1U << ms_thing_layer(with->thing);
    ms_easel_commit(easel, level, &settings);
    if (spared > 0)
        ms_canvas_notify(widget,
                         PLURAL("%d cell cannot have the new thing, and keeps the old.",
                                "%d cells cannot have the new thing, and keep the old.", spared),
                         spared);
}

/* Those of the palette that the designer can see in the area. */
static GArray *list_shown_tiles(MsEasel *easel)
{
    GArray *tiles = ms_palette_list_tiles(ms_easel_get_level(easel));
    for (guint i = tiles->len; i-- > 0;) {
        MsTile tile = g_array_index(tiles, MsTile, i);
        bool shown = ms_easel_get_settings(easel)->visible & 1U << ms_thing_layer(tile.thing);
        if (!shown || count_tile(easel, tile) == 0)
            g_array_remove_index(tiles, i);
    }
    return tiles;
}

static void offer(const Choosers *choosers, MsEasel *easel)
{
    const MsToolSettings *settings = ms_easel_get_settings(easel);
    MsToolSettings picked = *settings;
    ms_tool_settings_pick(&picked, ms_easel_get_level(easel), settings->cursor);
    ms_tile_chooser_set(choosers->tile, picked.brush);
    if (!ms_tile_is_like(*ms_tile_chooser_get(choosers->tile), settings->brush))
        ms_tile_chooser_set(choosers->with, settings->brush);
}

void ms_ask_what_to_replace(GtkWidget *widget, MsEasel *easel)
{
    ms_easel_release(easel);
    const MsLevel *level = ms_easel_get_level(easel);
    g_autoptr(GArray) shown = list_shown_tiles(easel);
    g_autoptr(GArray) all = ms_palette_list_tiles(level);
    ms_palette_include_tile(all, ms_easel_get_settings(easel)->brush);
    if (shown->len == 0) {
        ms_canvas_notify(widget, "%s", _("Nothing to replace. All that is here is hidden."));
        return;
    }

    Choosers *choosers = g_new(Choosers, 1);
    *choosers = (Choosers){ms_tile_chooser_new(level->kit, shown, NULL),
                           ms_tile_chooser_new(level->kit, all, _("Nothing"))};
    offer(choosers, easel);

    GtkGrid *form = ms_canvas_new_form();
    /* Translators: the two rows read as "Replace all [stone] with [moss]". */
    ms_tile_chooser_attach(choosers->tile, form, 0, _("Replace all"));
    ms_tile_chooser_attach(choosers->with, form, 1, _("With"));
    const char *heading = ms_easel_get_settings(easel)->selection.width > 0
                              ? _("Replace in the Selection")
                              : _("Replace on the Board");
    MsCanvasQuestion question = {heading, "", _("_Replace"), replace, choosers};
    ms_canvas_ask(widget, easel, &question, form);
}
