/* Sets a floating selection down, each time on the level as it was before. */
#include "editor/canvas/floating.h"

#include <glib.h>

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

static MsArea rotate_about_middle(MsArea area, const MsBoard *board)
{
    int excess = (area.width - area.height) / 2;
    return (MsArea){CLAMP(area.x + excess, 0, board->width - area.height),
                    CLAMP(area.y - excess, 0, board->height - area.width), area.height, area.width};
}

MsArea ms_floating_flip(MsFloating *self, MsFlip flip)
{
    self->flip = ms_flip_then(self->flip, flip);
    if (flip & MS_FLIP_DIAGONAL) {
        /* The board's edge may have pushed it aside, and the next rotation takes that back. */
        MsArea last = self->place;
        self->place = self->crosswise.width > 0 ? self->crosswise
                                                : rotate_about_middle(last, &self->ground->board);
        self->crosswise = last;
    }
    return self->place;
}

static void land_clip(const MsFloating *self, MsLevel *level, MsArea place)
{
    MsCell corner = ms_area_corner(place);
    MsClip clip = self->clip;
    bool rotated = self->flip & MS_FLIP_DIAGONAL;
    /* A rotated clip covers other cells, so it is rotated first. Other flips come after the paste,
     * when it is known which of its spawners and exits end a column of the board. */
    if (rotated)
        ms_clip_flip(&clip, level, self->flip);
    ms_level_paste(level, &clip, corner);
    if (self->flip && !rotated)
        ms_level_transform(level, place, self->flip, corner);
}

MsLevel *ms_floating_land(MsFloating *self, MsArea place)
{
    MsLevel *level = ms_level_copy(self->ground);
    if (self->source.width > 0)
        ms_level_transform(level, self->source, self->flip, ms_area_corner(place));
    else
        land_clip(self, level, place);
    if (!ms_area_equal(place, self->place))
        self->crosswise = (MsArea){0};
    self->place = place;
    return level;
}

void ms_floating_clear(MsFloating *self)
{
    if (self->ground)
        ms_level_free(self->ground);
    *self = (MsFloating){0};
}
