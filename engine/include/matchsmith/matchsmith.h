/* libmatchsmith: the engine that proves a level, for the game that ships it.
 *
 * The library starts no thread and reads no clock or file, though gettext may look for the
 * translation of a finding. Its free functions accept NULL. It aborts when memory runs out.
 */
#pragma once

#include "events.h"
#include "findings.h"
#include "game.h"
#include "level.h"
#include "things.h"
