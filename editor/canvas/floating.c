/* Sets a floating selection down, each time on the level as it was before. */
#include "editor/canvas/floating.h"

void ms_floating_lift(MsFloating *self, const MsLevel *level, MsArea area)
{
    ms_floating_clear(self);
    self->ground = ms_level_copy(level);
    self->source = self->place = area;
}

void ms_floating_paste(MsFloating *self, const MsLevel *level, const MsClip *clip)
{
    ms_floating_lift(self, level, (MsArea){0});
    self->clip = *clip;
}

MsLevel *ms_floating_land(MsFloating *self, MsArea place)
{
    MsLevel *level = ms_level_copy(self->ground);
    if (self->source.width > 0)
        ms_level_move(level, self->source, place.x - self->source.x, place.y - self->source.y);
    else
        ms_level_paste(level, &self->clip, (MsCell){place.x, place.y});
    if (self->flip)
        ms_level_flip(level, place, self->flip);
    self->place = place;
    return level;
}

void ms_floating_clear(MsFloating *self)
{
    if (self->ground)
        ms_level_free(self->ground);
    *self = (MsFloating){0};
}
