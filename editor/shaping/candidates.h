/* A row of slots that the generator fills one after another, off the main thread, with the code of
 * the generate command. It knows no widget. */
#pragma once

#include "editor/pack/pack.h"
#include "editor/shaping/profile.h"
#include "generate/generate.h"

#define MS_TYPE_CANDIDATES (ms_candidates_get_type())
G_DECLARE_FINAL_TYPE(MsCandidates, ms_candidates, MS, CANDIDATES, GObject)

/* Signals:
 *   "learned"             it knows the style, and so the things that can be featured
 *   "slot-changed" (int)  one was filled or emptied
 */

typedef struct {
    double wanted;        /* its level may have been made for a rate that is a little off this */
    const char *featured; /* from g_intern_string; or NULL */
    bool is_tried;        /* and then it has a level, or else a shortfall */
    GBytes *level;        /* from ms_level_share */
    MsRate rate;
    MsShortfall shortfall;
} MsSlot;

/* Learns from the pack's levels that have the mode and kit of `like`. Where those are too few, the
 * samples join them. With `fills_in`, each candidate is `like` with the rest of its board filled.
 */
MsCandidates *ms_candidates_new(MsPack *pack, const MsLevel *like, bool fills_in);

/* How many of the pack's levels it learns from, and whether from the samples too. */
int ms_candidates_count_sources(MsCandidates *self);
bool ms_candidates_uses_samples(MsCandidates *self);

/* As ms_style_list_things, or NULL before "learned". It keeps them. */
const char *const *ms_candidates_get_things(MsCandidates *self);

/* Sets how many slots there are, and what is wished of each. Levels that were found for earlier
 * wishes go to the slots that they still suit. `featured` may be NULL. */
void ms_candidates_wish(MsCandidates *self, int count, MsProfile profile, const char *featured);

/* Empties a slot, for a level that is unlike all so far. */
void ms_candidates_discard(MsCandidates *self, int index);

const MsSlot *ms_candidates_get_slot(MsCandidates *self, int index);
