/* Writes down what is done in a game. */
#include "game/journal.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/ascii.h"

MsJournal ms_journal_copy(const MsJournal *journal)
{
    MsJournal copy = *journal;
    if (journal->words)
        copy.words =
            memcpy(ms_reallocate(NULL, journal->capacity), journal->words, journal->length);
    return copy;
}

void ms_journal_clear(MsJournal *journal)
{
    free(journal->words);
    *journal = (MsJournal){0};
}

static void append(MsJournal *journal, const char *word)
{
    size_t size = strlen(word), end = journal->length + 1 + size;
    if (end > journal->capacity) {
        journal->capacity = 2 * end;
        journal->words = ms_reallocate(journal->words, journal->capacity);
    }
    journal->words[journal->length] = ' ';
    memcpy(journal->words + end - size, word, size);
    journal->length = end;
}

static void write_down_wait(MsJournal *journal)
{
    if (journal->waited == 0)
        return;
    char word[sizeof "wait:4294967295"];
    snprintf(word, sizeof word, "wait:%" PRIu32, journal->waited);
    append(journal, word);
    journal->waited = 0;
}

void ms_journal_add(MsJournal *journal, const char *word)
{
    write_down_wait(journal);
    append(journal, word);
}

void ms_journal_add_wait(MsJournal *journal, uint32_t milliseconds)
{
    if (milliseconds > UINT32_MAX - journal->waited)
        write_down_wait(journal);
    journal->waited += milliseconds;
}

char *ms_journal_print(const MsJournal *journal)
{
    /* On a copy, so that how often a game is saved makes no difference to its saves. */
    MsJournal whole = ms_journal_copy(journal);
    write_down_wait(&whole);
    char *text = ms_reallocate(whole.words, whole.length + 1);
    text[whole.length] = '\0';
    return text;
}

static const char *gift_name(int what)
{
    return what == MS_GIFT_MOVES     ? "moves"
           : what == MS_GIFT_SECONDS ? "seconds"
                                     : ms_booster_name((MsBooster)what);
}

void ms_journal_add_gift(MsJournal *journal, MsGift gift)
{
    char *word = ms_format("gift:%s:%d", gift_name(gift.what), gift.count);
    ms_journal_add(journal, word);
    free(word);
}

bool ms_gift_parse(const char *word, MsGift *gift)
{
    const char *name = ms_skip_prefix(word, "gift:");
    for (int what = MS_GIFT_MOVES; name && what < MS_BOOSTER_COUNT; what++) {
        const char *rest = ms_skip_prefix(name, gift_name(what));
        uint32_t count;
        if (rest && *rest == ':' && ms_parse_count(rest + 1, &count)) {
            *gift = (MsGift){what, (int)count};
            return count >= 1 && count <= INT_MAX;
        }
    }
    return false;
}
