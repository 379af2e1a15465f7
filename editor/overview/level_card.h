/* A level's thumbnail, title, verdict and win rate, as an item of a list. */
#pragma once

#include "editor/overview/level_item.h"

/* With a small thumbnail beside the words, and with a large one above them. */
extern const MsLevelItemKind ms_small_level_card, ms_large_level_card;
