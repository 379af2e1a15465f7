/* The text of a saved game. It is one line of words:
 *
 *     matchsmith-save 1 STAMP SEED  c4-d4 wait:1500 hint gift:moves:5  CHECK
 *
 * These are the format's version, the level's stamp, the seed, the game's journal, and a digest of
 * all that stands before it. Every later version starts and ends like this, so that damage can be
 * told from a newer save. */
#pragma once

#include "core/fingerprint.h"

/* Both return a text for the caller to free. `words` has a space before each. */
char *ms_save_print(MsStamp stamp, uint32_t seed, const char *words);
/* Adds the check. */
char *ms_save_seal(const char *text);

/* A save that is being read. */
typedef struct {
    char *text; /* a copy, which is cut into words as they are taken */
    char *rest;
    uint32_t seed;
} MsSave;

/* False for a save that is not whole or is not of this level, with the cause in `findings`. Either
 * way it needs ms_save_close. */
bool ms_save_open(MsSave *save, const char *saved, MsStamp stamp, MsFindings *findings);
void ms_save_close(MsSave *save);

/* The journal's next word, which is empty after the last. */
const char *ms_save_next_word(MsSave *save);
