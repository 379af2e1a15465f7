/* A kit's thing that has no picture, drawn from its traits and its name. */
#include "art/drawings.h"

MsTones ms_kit_thing_tones(const MsThingInfo *info)
{
    return ms_thing_tones(MS_THING_RED + g_str_hash(info->name) % MS_COLOR_COUNT);
}

void ms_draw_from_traits(const MsPen *pen)
{
    ms_pen_box(pen->cairo, 0.06 - pen->width / 2, 0.06 - pen->height / 2, pen->width - 0.12,
               pen->height - 0.12, 0.1);
    ms_pen_solid(pen, ms_kit_thing_tones(ms_thing_info(pen->kit, pen->thing)));
}
