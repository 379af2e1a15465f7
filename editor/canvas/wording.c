/* Words for tiles, cells and edges. */
#include "editor/canvas/wording.h"

#include "analysis/description.h"
#include "core/text.h"

static void describe_colors(GPtrArray *parts, MsColorSet colors)
{
    for (int i = 0; colors != MS_ALL_COLORS && i < MS_COLOR_COUNT; i++)
        if (colors & 1 << i)
            g_ptr_array_add(parts, g_strdup(ms_thing_title(NULL, MS_THING_RED + i)));
}

char *ms_describe_tile(const MsKit *kit, MsTile tile)
{
    const char *title = ms_thing_title(kit, tile.thing);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    if (ms_thing_info(kit, tile.thing)->max_depth <= 1)
        g_ptr_array_add(parts, g_strdup(title));
    else if (ms_thing_is_built_in(tile.thing))
        g_ptr_array_add(parts,
                        /* Translators: a thing, such as "Crate", and how many hits it takes. */
                        g_strdup_printf(PLURAL("%s, %d layer", "%s, %d layers", tile.depth), title,
                                        tile.depth));
    else
        g_ptr_array_add(parts,
                        g_strdup_printf(PLURAL("%s, %d hit point", "%s, %d hit points", tile.depth),
                                        title, tile.depth));
    describe_colors(parts, tile.colors);
    return g_strjoinv(", ", (char **)parts->pdata);
}

char *ms_explain_thing(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    g_autofree char *help = ms_thing_dup_help(kit, thing);
    g_autofree char *size = NULL;
    if (info->width > 0)
        size = g_strdup_printf(_("Takes %d × %d cells."), info->width, info->height);
    else if (info->traits & MS_TRAIT_BIG)
        size = g_strdup(_("Drag it to its size."));
    return g_strstrip(g_strjoin(" ", help ? help : "", size, NULL));
}

/* A kit's thing shows the symbol that types it. */
static char *describe_painted(const MsLevel *level, MsTile tile)
{
    g_autofree char *words = ms_describe_tile(level->kit, tile);
    const MsLegendEntry *entry = ms_legend_find_tile(&level->legend, tile);
    if (entry)
        return g_strdup_printf("%s (%s)", words, ms_symbol_text(entry->symbol).text);
    if (ms_tile_is_big(tile))
        return g_strdup_printf("%s (%d × %d)", words, tile.width, tile.height);
    return g_steal_pointer(&words);
}

static void describe_portals(GPtrArray *parts, const MsLevel *level, MsCell cell)
{
    for (int i = 0; i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        if (ms_cell_equal(portal.from, cell))
            g_ptr_array_add(parts,
                            g_strdup_printf(_("Portal to %s"), ms_cell_name(portal.to).text));
        if (ms_cell_equal(portal.to, cell))
            g_ptr_array_add(parts,
                            g_strdup_printf(_("Portal from %s"), ms_cell_name(portal.from).text));
    }
}

char *ms_describe_cell(const MsLevel *level, MsCell cell)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(parts, g_strdup(ms_cell_name(cell).text));
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        MsTile tile = ms_level_tile(level, layer, cell);
        if (tile.thing || layer == MS_LAYER_CELLS)
            g_ptr_array_add(parts, describe_painted(level, tile));
    }
    describe_portals(parts, level, cell);
    return g_strjoinv(" · ", (char **)parts->pdata);
}

const char *ms_edge_title(MsEdge edge)
{
    static const char *const titles[MS_EDGE_COUNT] = {N_("Left edge"), N_("Top edge"),
                                                      N_("Right edge"), N_("Bottom edge")};
    return _(titles[edge]);
}
