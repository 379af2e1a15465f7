/* The card over the board: a game's result, or why there is no game. */
#pragma once

#include <adwaita.h>

#include "editor/playtest/play.h"

#define MS_TYPE_CARD (ms_card_get_type())
G_DECLARE_FINAL_TYPE(MsCard, ms_card, MS, CARD, AdwBin)

/* Hides the card while there is nothing to say. */
void ms_card_show(MsCard *self, const MsPlay *play);

/* The move list that the card offers to store, or NULL. It lives until the card is next shown. */
const char *ms_card_get_proof(MsCard *self);
