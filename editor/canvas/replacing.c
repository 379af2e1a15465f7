/* The dialog that replaces all of one thing with another. */
#include "editor/canvas/replacing.h"

#include "core/text.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/question.h"
#include "editor/canvas/tile_chooser.h"

typedef struct {
    GtkWidget *tile, *with;
} Choosers;

static MsArea area_of(MsBoardEditor *editor)
{
    return ms_tool_settings_scope(ms_board_editor_get_settings(editor),
                                  &ms_board_editor_get_level(editor)->board);
}

static int count_tile(MsBoardEditor *editor, MsTile tile)
{
    MsCellSet cells = ms_level_find_tile(ms_board_editor_get_level(editor), area_of(editor), tile);
    return ms_cell_set_count(&cells);
}

static void replace(GtkWidget *widget, MsBoardEditor *editor, gpointer data)
{
    const Choosers *choosers = data;
    const MsTile *tile = ms_tile_chooser_get(choosers->tile);
    const MsTile *with = ms_tile_chooser_get(choosers->with);
    int found = count_tile(editor, *tile);
    MsLevel *level = ms_level_copy(ms_board_editor_get_level(editor));
    int spared = found - ms_level_replace(level, area_of(editor), *tile, with);
    MsToolSettings settings = *ms_board_editor_get_settings(editor);
    if (with)
        settings.visible |= 1U << ms_thing_layer(with->thing);
    ms_board_editor_commit(editor, level, &settings);
    if (spared > 0)
        ms_canvas_notify(widget,
                         PLURAL("%d cell cannot have the new thing, and keeps the old.",
                                "%d cells cannot have the new thing, and keep the old.", spared),
                         spared);
}

/* Those of the palette that the designer can see in the area. */
static GArray *list_shown_tiles(MsBoardEditor *editor)
{
    GArray *tiles = ms_palette_list_tiles(ms_board_editor_get_level(editor));
    for (guint i = tiles->len; i-- > 0;) {
        MsTile tile = g_array_index(tiles, MsTile, i);
        bool shown =
            ms_board_editor_get_settings(editor)->visible & 1U << ms_thing_layer(tile.thing);
        if (!shown || count_tile(editor, tile) == 0)
            g_array_remove_index(tiles, i);
    }
    return tiles;
}

static void offer(const Choosers *choosers, MsBoardEditor *editor)
{
    const MsToolSettings *settings = ms_board_editor_get_settings(editor);
    MsToolSettings picked = *settings;
    ms_tool_settings_pick(&picked, ms_board_editor_get_level(editor), settings->cursor);
    ms_tile_chooser_set(choosers->tile, picked.brush);
    if (!ms_tile_is_like(*ms_tile_chooser_get(choosers->tile), settings->brush))
        ms_tile_chooser_set(choosers->with, settings->brush);
}

void ms_ask_what_to_replace(GtkWidget *widget, MsBoardEditor *editor)
{
    ms_board_editor_release(editor);
    const MsLevel *level = ms_board_editor_get_level(editor);
    g_autoptr(GArray) shown = list_shown_tiles(editor);
    g_autoptr(GArray) all = ms_palette_list_tiles(level);
    ms_palette_include_tile(all, ms_board_editor_get_settings(editor)->brush);
    if (shown->len == 0) {
        ms_canvas_notify(widget, "%s", _("Nothing to replace. All that is here is hidden."));
        return;
    }

    Choosers *choosers = g_new(Choosers, 1);
    *choosers = (Choosers){ms_tile_chooser_new(level->kit, shown, NULL),
                           ms_tile_chooser_new(level->kit, all, _("Nothing"))};
    offer(choosers, editor);

    GtkGrid *form = ms_canvas_new_form();
    /* Translators: the two rows read as "Replace all [stone] with [moss]". */
    ms_tile_chooser_attach(choosers->tile, form, 0, _("Replace all"));
    ms_tile_chooser_attach(choosers->with, form, 1, _("With"));
    const char *heading = ms_board_editor_get_settings(editor)->selection.width > 0
                              ? _("Replace in the Selection")
                              : _("Replace on the Board");
    MsCanvasQuestion question = {heading, "", _("_Replace"), replace, choosers};
    ms_canvas_ask(widget, editor, &question, form);
}
