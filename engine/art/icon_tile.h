/* Which state of a thing stands for it in a goal. */
#pragma once

#include "core/tile.h"

/* A number of hit points on the icon would be taken for the goal's count. So it has one hit point,
 * unless the kit has pictures for more, which show the thing less worn. */
MsTile ms_thing_icon_tile(const MsKit *kit, MsThing thing);
