/* The keys that are down, and when a held one acts again. */
#pragma once

#include "editor/playtest/controls.h"

/* A keyboard repeats only the key that was pressed last, whatever that key does, and at a pace that
 * suits typing. A game in real time therefore repeats keys itself. Left, Right and Down act again
 * while they are held; turning and dropping never do.
 *
 * All zeros is a keyboard with no key down. */
typedef struct {
    bool down[MS_KEY_COUNT];
    double wait[MS_KEY_COUNT]; /* milliseconds until a key that is down acts again */
    MsKey sideways;            /* of Left and Right, the one that was pressed last */
} MsHeldKeys;

/* False where the key was down already, so that this is the keyboard's own repeat. */
bool ms_held_keys_press(MsHeldKeys *keys, MsKey key);
void ms_held_keys_release(MsHeldKeys *keys, MsKey key);

/* The key acts no more until it has been released and pressed again. */
void ms_held_keys_stop(MsHeldKeys *keys, MsKey key);

/* Passes one frame's time for a key, and says whether it acts again now. */
bool ms_held_keys_repeat(MsHeldKeys *keys, MsKey key, double milliseconds);
