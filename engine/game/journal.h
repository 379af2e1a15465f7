/* All that was done in a game, as words. With the level and the seed they make the game again, so
 * they are what a save holds. Beside the words of a move list there are "hint" and gifts, such as
 * "gift:moves:5", "gift:seconds:30" and "gift:hammer:1". */
#pragma once

#include "game/position.h"

/* A zeroed MsJournal is empty. */
typedef struct {
    char *words; /* each after a space; not terminated */
    size_t length, capacity;
    uint32_t waited; /* since the last word. Time passes each frame, so it is added up. */
} MsJournal;

MsJournal ms_journal_copy(const MsJournal *journal);
void ms_journal_clear(MsJournal *journal);

void ms_journal_add(MsJournal *journal, const char *word);
void ms_journal_add_wait(MsJournal *journal, uint32_t milliseconds);

/* The words, each after a space. The caller frees them. */
char *ms_journal_print(const MsJournal *journal);

/* What can be given is a booster, by its MsBooster, or one of these. */
enum {
    MS_GIFT_MOVES = -2,
    MS_GIFT_SECONDS = -1
};

typedef struct {
    int what;
    int count; /* at least 1 */
} MsGift;

void ms_journal_add_gift(MsJournal *journal, MsGift gift);
bool ms_gift_parse(const char *word, MsGift *gift);

#define MS_HINT_WORD "hint"
