/* Starts, plays, copies and saves a game through its public handle. */
#include "game/game.h"

#include <stdlib.h>

#include "core/text.h"
#include "game/save.h"

MsGame *ms_game_new(const MsLevel *level, uint32_t seed, MsFindings *findings)
{
    MsGame *game = ms_allocate(sizeof *game);
    MsSetup *setup = game->setup = ms_allocate(sizeof *setup);
    atomic_init(&setup->references, 1);
    setup->seed = seed;
    setup->rules = ms_rules_new(level, findings);
    if (!setup->rules || !ms_position_start(&game->position, setup->rules, seed, findings)) {
        ms_game_free(game);
        return NULL;
    }
    setup->level = ms_level_copy(level);
    ms_position_view(&game->position, &game->board);
    return game;
}

MsGame *ms_game_copy(const MsGame *game)
{
    MsGame *copy = ms_reallocate(NULL, sizeof *copy);
    *copy = *game;
    atomic_fetch_add(&copy->setup->references, 1);
    copy->journal = ms_journal_copy(&game->journal);
    copy->events = ms_events_copy(&game->events);
    copy->text = copy->saved = NULL;
    return copy;
}

static void release(MsSetup *setup)
{
    if (atomic_fetch_sub(&setup->references, 1) > 1)
        return;
    ms_rules_free(setup->rules);
    ms_level_free(setup->level);
    free(setup);
}

void ms_game_free(MsGame *game)
{
    if (!game)
        return;
    release(game->setup);
    ms_journal_clear(&game->journal);
    ms_events_clear(&game->events);
    free(game->text);
    free(game->saved);
    free(game);
}

static MsEvents *fresh_events(MsGame *game)
{
    ms_events_clear(&game->events);
    return &game->events;
}

static void look_again(MsGame *game)
{
    if (game->events.count > 0)
        ms_position_view(&game->position, &game->board);
}

/* These three change the position, and note that in the journal. `events` may be NULL. It is for
 * the caller to bring the view up to date. */

static MsPlayResult pass_time(MsGame *game, uint32_t milliseconds, MsEvents *events)
{
    MsPlayResult result = ms_position_pass_time(&game->position, milliseconds, events);
    if (result == MS_PLAY_DONE)
        ms_journal_add_wait(&game->journal, milliseconds);
    return result;
}

static MsPlayResult play(MsGame *game, const char *word, MsEvents *events)
{
    uint32_t milliseconds;
    if (ms_word_parse_wait(word, &milliseconds))
        return pass_time(game, milliseconds, events);
    MsPlayResult result = ms_position_perform(&game->position, word, events);
    if (result == MS_PLAY_DONE)
        ms_journal_add(&game->journal, word);
    return result;
}

static void give(MsGame *game, MsGift gift, MsEvents *events)
{
    if (gift.count < 1)
        return;
    if (gift.what == MS_GIFT_MOVES)
        ms_position_grant_moves(&game->position, gift.count, events);
    else if (gift.what == MS_GIFT_SECONDS)
        ms_position_grant_seconds(&game->position, gift.count);
    else
        ms_position_grant_boosters(&game->position, (MsBooster)gift.what, gift.count);
    ms_journal_add_gift(&game->journal, gift);
}

MsPlayResult ms_game_play(MsGame *game, const char *word)
{
    MsPlayResult result = play(game, word ? word : "", fresh_events(game));
    look_again(game);
    return result;
}

MsPlayResult ms_game_pass_time(MsGame *game, uint32_t milliseconds)
{
    MsPlayResult result = pass_time(game, milliseconds, fresh_events(game));
    look_again(game);
    return result;
}

void ms_game_grant_moves(MsGame *game, int moves)
{
    give(game, (MsGift){MS_GIFT_MOVES, moves}, fresh_events(game));
    look_again(game);
}

void ms_game_grant_seconds(MsGame *game, int seconds)
{
    give(game, (MsGift){MS_GIFT_SECONDS, seconds}, fresh_events(game));
}

void ms_game_grant_boosters(MsGame *game, MsBooster booster, int count)
{
    bool known = (unsigned)booster < MS_BOOSTER_COUNT;
    give(game, (MsGift){(int)booster, known ? count : 0}, fresh_events(game));
}

static const char *keep_text(char **place, char *text)
{
    free(*place);
    *place = text;
    return text;
}

const char *ms_game_hint(MsGame *game)
{
    char word[MS_MAX_WORD];
    if (ms_position_use_hint(&game->position, word) != MS_PLAY_DONE)
        return keep_text(&game->text, NULL);
    ms_journal_add(&game->journal, MS_HINT_WORD);
    return keep_text(&game->text, ms_copy_text(word));
}

const char *ms_game_legal_moves(MsGame *game)
{
    bool playing = ms_position_is_playing(&game->position);
    return keep_text(&game->text,
                     playing ? ms_position_legal_words(&game->position) : ms_copy_text(""));
}

const char *ms_game_save(MsGame *game)
{
    char *words = ms_journal_print(&game->journal);
    char *saved = ms_save_print(ms_level_stamp(game->setup->level), game->setup->seed, words);
    free(words);
    return keep_text(&game->saved, saved);
}

static bool redo(MsGame *game, const char *word)
{
    MsGift gift;
    if (strcmp(word, MS_HINT_WORD) == 0)
        return ms_game_hint(game) != NULL;
    if (!ms_gift_parse(word, &gift))
        return play(game, word, NULL) == MS_PLAY_DONE;
    give(game, gift, NULL);
    return true;
}

static MsGame *replay(const MsLevel *level, MsSave *save, MsFindings *findings)
{
    MsGame *game = ms_game_new(level, save->seed, findings);
    if (!game)
        return NULL;
    const char *word;
    for (int number = 1; *(word = ms_save_next_word(save)); number++)
        if (!redo(game, word)) {
            ms_findings_add(findings, MS_CODE_BAD_SAVE, "",
                            _("the saved game is damaged: its move %d cannot be played"), number);
            ms_game_free(game);
            return NULL;
        }
    ms_position_view(&game->position, &game->board);
    return game;
}

MsGame *ms_game_load(const MsLevel *level, const char *saved, MsFindings *findings)
{
    MsSave save;
    MsFindings causes = {0};
    bool whole = ms_save_open(&save, saved ? saved : "", ms_level_stamp(level), &causes);
    MsGame *game = whole ? replay(level, &save, &causes) : NULL;
    ms_save_close(&save);
    ms_findings_move(findings, &causes);
    return game;
}
