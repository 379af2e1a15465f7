/* A fingerprint of a position. Proofs rest on equal digests meaning equal positions, so it has
 * 128 bits. Its bits are final: saves hold them, and a search depends on them (see swap/digest.c).
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "core/random.h"

typedef struct {
    uint64_t first, second;
} MsDigest;

/* Feeds 16 bytes to two Feistel rounds. For given bytes they permute the digest, so a difference
 * that is already there is never lost. */
static inline void ms_digest_add_pair(MsDigest *digest, uint64_t first, uint64_t second)
{
    digest->first += first + MS_RANDOM_STRIDE;
    digest->second += second;
    digest->second ^= ms_mix(digest->first);
    digest->first ^= ms_mix(digest->second);
}

/* `size` is a multiple of 16, and the bytes hold no padding. */
static inline void ms_digest_add(MsDigest *digest, const void *bytes, size_t size)
{
    for (size_t offset = 0; offset < size; offset += 16) {
        uint64_t words[2];
        memcpy(words, (const char *)bytes + offset, sizeof words);
        ms_digest_add_pair(digest, words[0], words[1]);
    }
}

static inline void ms_digest_add_text(MsDigest *digest, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ms_digest_add_pair(digest, (uint8_t)text[i], length - i);
}

static inline bool ms_digest_equal(MsDigest a, MsDigest b)
{
    return a.first == b.first && a.second == b.second;
}
