/* Says in plain words what a thing's traits make it do. */
#pragma once

#include "cleanup.h"

/* A few sentences about an obstacle, in the user's language. They hold titles as the kit's author
 * wrote them, so they need escaping. Release with g_free. */
char *ms_thing_describe(const MsKit *kit, MsThing thing);

/* The thing's own help or, where it has none, its description. Release with g_free. */
char *ms_thing_dup_help(const MsKit *kit, MsThing thing);
