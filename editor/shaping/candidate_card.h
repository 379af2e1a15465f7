/* One slot of the gallery: its level, a box to keep it by, and a button for another. */
#pragma once

#include <adwaita.h>

#include "editor/shaping/candidates.h"

#define MS_TYPE_CANDIDATE_CARD (ms_candidate_card_get_type())
G_DECLARE_FINAL_TYPE(MsCandidateCard, ms_candidate_card, MS, CANDIDATE_CARD, GtkBox)

/* It follows the slot by itself. */
MsCandidateCard *ms_candidate_card_new(MsCandidates *candidates, int index);

/* It is active while the level is to be kept. */
GtkCheckButton *ms_candidate_card_get_box(MsCandidateCard *self);
