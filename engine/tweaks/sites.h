/* The *sites* of an edit: the cells on which it can be made. */
#pragma once

#include "core/level.h"

typedef bool (*MsIsSite)(const MsLevel *level, MsThing thing, MsCell cell);

/* Whether the thing is on the cell, which may be off the board. */
bool ms_site_holds(const MsLevel *level, MsThing thing, MsCell cell);

/* A piece with nothing on it or over it, or an empty cell of a well. It ignores the thing. */
bool ms_site_is_plain(const MsLevel *level, MsThing thing, MsCell cell);

/* A plain cell with nothing in the thing's layer. */
bool ms_site_is_vacant(const MsLevel *level, MsThing thing, MsCell cell);

/* A vacant cell beside the thing. A new one joins those that are there, so that it looks meant. */
bool ms_site_can_join(const MsLevel *level, MsThing thing, MsCell cell);

/* Whether one more can be painted without choosing its size or its colour. */
bool ms_can_be_added(const MsKit *kit, MsThing thing);
