/* An edit as the board shows it before it is made. */
#include "editor/explain/preview.h"

#include "analysis/deals.h"

MsPreview *ms_preview_new(const MsTweak *tweak, const MsLevel *level, uint32_t seed)
{
    MsPreview *preview = g_new(MsPreview, 1);
    *preview = (MsPreview){.level = ms_tweak_apply(tweak, level),
                           .cells = ms_tweak_cells(tweak, level),
                           .caption = ms_tweak_describe(tweak, level)};
    g_auto(MsDeals) deals;
    if (ms_deals_init(&deals, preview->level, &seed, NULL)) {
        preview->deal = g_new(MsBoard, 1);
        ms_position_view(deals.starts, preview->deal);
    }
    return preview;
}

void ms_preview_free(MsPreview *preview)
{
    ms_level_free(preview->level);
    g_free(preview->deal);
    g_free(preview->caption);
    g_free(preview);
}
