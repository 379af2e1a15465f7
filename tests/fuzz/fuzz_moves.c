/* Any bytes, as a move list, are played or refused word by word, in both modes. */
#include "fuzz/fuzz.h"
#include "fuzz/invariants.h"
#include "support/levels.h"

enum {
    MOST_WORDS = 24
};

static const char *const levels[] = {
    "{'version': 1, 'width': 5, 'height': 5, 'colors': 4, 'seconds': 200, 'goals': {'red': 60}, "
    "'boosters': {'shuffle': 2, 'hammer': 3, 'swap': 3}, 'rules': {'speedUp': true}, 'board': "
    "{'cells': ['#.@..', '.*..s', '..:..', '.....', 'm...2'], "
    "'specials': ['.....', '..+..', '.....', '.-|..', '.....'], "
    "'locks': ['.....', '.....', '1....', '.....', '.....']}}",

    "{'version': 1, 'mode': 'falling', 'width': 5, 'height': 6, 'moves': 9, 'goals': {'lines': 3}, "
    "'board': {'cells': ['.....', '.....', '.....', '#....', '.....', '...xx']}}",
};

/* The levels are dealt once, for all inputs. */
static MsPosition opening(int index)
{
    static MsPosition openings[MS_LENGTH(levels)];
    if (!openings[index].state.rules) {
        g_autoptr(MsLevel) level = test_level(levels[index]);
        g_assert_true(ms_position_start(&openings[index], ms_rules_new(level, NULL), 1, NULL));
    }
    return openings[index];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", MOST_WORDS);
    for (int i = 0; i < MS_LENGTH(levels); i++) {
        MsPosition position = opening(i);
        for (char **word = words; *word; word++)
            perform_checked(&position, *word);
    }
    return 0;
}
