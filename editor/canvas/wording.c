/* Words for tiles, cells and edges. */
#include "editor/canvas/wording.h"

#include "core/text.h"

char *ms_describe_tile(MsTile tile)
{
    const MsThingInfo *info = ms_thing_info(NULL, tile.thing);
    if (info->max_depth <= 1)
        return g_strdup(_(info->title));
    /* Translators: a thing, such as "Crate", and how many hits it takes. */
    return g_strdup_printf(PLURAL("%s, %d layer", "%s, %d layers", tile.depth), _(info->title),
                           tile.depth);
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
            g_ptr_array_add(parts, ms_describe_tile(tile));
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
