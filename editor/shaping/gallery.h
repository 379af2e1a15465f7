/* A gallery that fills with generated levels as they come, to keep or to discard. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

#define MS_TYPE_GALLERY (ms_gallery_get_type())
G_DECLARE_FINAL_TYPE(MsGallery, ms_gallery, MS, GALLERY, AdwWindow)

/* Signals:
 *   "accepted"  it closes right after
 */

/* New levels for the pack, with the mode and kit of `like`. They go to its end or, if the user
 * wishes, after `anchor`, which may be NULL. */
MsGallery *ms_gallery_new(MsPack *pack, const MsLevel *like, MsPackLevel *anchor);

/* Ways to fill in the rest of a board, of which the user chooses one. */
MsGallery *ms_gallery_new_for_filling(MsPack *pack, const MsLevel *level);

/* The MsLevel pointers that were kept, which live as long as the gallery. */
GPtrArray *ms_gallery_list_kept(MsGallery *self);

/* The level that they follow, or NULL for the last; and the episode that they make, or "". */
MsPackLevel *ms_gallery_get_anchor(MsGallery *self);
const char *ms_gallery_get_episode(MsGallery *self);
