/* Moves a level from its kit to a changed one, and says what that cost. */
#pragma once

#include "core/level.h"

/* For each of the old kit's things, its place among the new kit's, or -1 where it is gone. */
typedef struct {
    int places[MS_MAX_KIT_THINGS];
} MsKitMap;

/* What could not stay as it was. */
typedef enum {
    MS_LOSS_THING = 1 << 0,      /* a thing is gone from the kit, and so from the level */
    MS_LOSS_HIT_POINTS = 1 << 1, /* more were painted than it now has */
    MS_LOSS_COLOR = 1 << 2,      /* it lost its colour, or was given one */
    MS_LOSS_PLACE = 1 << 3,      /* it lies in another layer, or on other cells */
    MS_LOSS_ROOM = 1 << 4,       /* there it had no room, and was erased */
    MS_LOSS_DROP = 1 << 5,       /* it can no longer be dropped */
    MS_LOSS_GOAL = 1 << 6,       /* a goal of "all" became a number, or the only goal a score */
} MsLoss;

/* Takes things of the same name for the same. `from` may be NULL. */
MsKitMap ms_kit_map_by_name(const MsKit *from, const MsKit *to);

/* What a thing of the old kit is in the new one, or MS_THING_NONE. A built-in stays itself. */
MsThing ms_kit_map_follow(const MsKitMap *map, const MsKit *to, MsThing thing);

/* Whether each thing is still there: under its name; and with all that a level can say of it. */
bool ms_kit_map_keeps_names(const MsKit *from, const MsKit *to, const MsKitMap *map);
bool ms_kit_map_keeps_levels(const MsKit *from, const MsKit *to, const MsKitMap *map);

/* Leaves a level that can be written and read back, with the path of its kit as it was. A thing
 * that was whole stays whole. Returns a bit for each MsLoss. */
unsigned ms_level_refit(MsLevel *level, const MsKit *kit, const MsKitMap *map);
