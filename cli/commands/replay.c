/* matchsmith replay: the board after each move. */
#include "console.h"
#include "output/writers.h"

static void examine(Run *run, Result *result)
{
    uint32_t seed = arguments_seed(run->arguments, result->level);
    result->playback =
        playback_new(result->level, seed, run->arguments->play->str, &result->findings);
}

static void follow_up(Run *run, const Result *result)
{
    const Playback *playback = result->playback;
    if (!playback || !playback->refusal)
        return;
    complain("move %d, \"%s\", is illegal: %s", playback->played + 1,
             playback->words[playback->played], playback->refusal);
    run_fail(run, STATUS_FAILED);
}

static Status run_replay(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .follow_up = follow_up};
    return run_levels(arguments, &steps, NULL);
}

const Command replay_command = {
    .name = "replay",
    .operand = "LEVEL",
    .summary = "Play moves and print each board",
    .details = "A swap is written c4-d4, and the boosters hammer:c4, swap:c4-d4 and shuffle.\n"
               "Where specials fire on touch, c4 taps one.\n"
               "A falling piece is one word of l, r, t (turn) and d (down), then x to drop: lltx.\n"
               "wait:1500 passes milliseconds. Without --play, it prints just the deal.",
    .example = "levels/07.json --seed 42 --play \"c4-d4 b2-b3\"",
    .flags = {{FLAG_SEED, NULL}, {FLAG_PLAY, NULL}, {FLAG_FORMAT, NULL}},
    .writers = {[FORMAT_TEXT] = &replay_text, [FORMAT_JSON] = &replay_json},
    .run = run_replay,
};
