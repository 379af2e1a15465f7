/* A table of the digests of positions. */
#include "search/seen.h"

#include <stdlib.h>

/* A digest may lie in either slot of its bucket, so it takes two collisions to forget one. That
 * only costs time, because a forgotten position is searched again. */
enum {
    SLOTS_PER_BUCKET = 2,
    SMALLEST_TABLE = 64
};

void ms_seen_init(MsSeen *seen, uint64_t wanted, size_t memory)
{
    size_t size = SMALLEST_TABLE;
    while (size < wanted && 2 * size * sizeof(MsDigest) <= memory)
        size *= 2;
    *seen = (MsSeen){ms_allocate(size * sizeof(MsDigest)), size - 1};
}

void ms_seen_forget(MsSeen *seen)
{
    memset(seen->slots, 0, (seen->mask + 1) * sizeof(MsDigest));
}

void ms_seen_clear(MsSeen *seen)
{
    free(seen->slots);
    seen->slots = NULL;
}

bool ms_seen_add(MsSeen *seen, const MsPosition *position)
{
    MsDigest digest = ms_position_mode(position)->digest(&position->state);
    MsDigest *bucket = &seen->slots[digest.first & seen->mask & ~(size_t)(SLOTS_PER_BUCKET - 1)];
    if (ms_digest_equal(bucket[0], digest) || ms_digest_equal(bucket[1], digest))
        return false;
    bucket[1] = bucket[0];
    bucket[0] = digest;
    return true;
}
