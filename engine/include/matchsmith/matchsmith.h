/* libmatchsmith: the engine that proves a level, for the game that ships it.
 *
 * The library opens no file, starts no thread and reads no clock. Its free functions accept NULL.
 * Like GLib, it aborts when memory runs out.
 */
#pragma once

#include "events.h"
#include "findings.h"
#include "game.h"
#include "level.h"
#include "things.h"
