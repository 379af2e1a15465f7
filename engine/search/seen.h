/* The positions that a search has seen. Once crowded it forgets some, which only costs time. */
#pragma once

#include "game/position.h"

typedef struct {
    MsDigest *slots;
    size_t mask;
} MsSeen;

/* Holds up to `wanted` positions, or as many as `memory` allows. */
void ms_seen_init(MsSeen *seen, uint64_t wanted, size_t memory);
void ms_seen_forget(MsSeen *seen);
void ms_seen_clear(MsSeen *seen);

/* Remembers the position, and says whether it is new. */
bool ms_seen_add(MsSeen *seen, const MsPosition *position);
