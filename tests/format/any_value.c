/* Seeded random values. */
#include "format/any_value.h"

#include <string.h>

bool chance(MsRandom *random, int one_in)
{
    return ms_random_below(random, one_in) == 0;
}

/* Often one of the ends, where mistakes are. */
int between(MsRandom *random, int low, int high)
{
    if (chance(random, 3))
        return chance(random, 2) ? low : high;
    return low + ms_random_below(random, high - low + 1);
}

int maybe_between(MsRandom *random, int low, int high)
{
    return chance(random, 2) ? between(random, low, high) : 0;
}

char *any_text_of(MsRandom *random, const char *const *parts, int part_count, int longest)
{
    if (chance(random, 2))
        return NULL;
    int length = between(random, 0, longest);
    char *text = ms_allocate(4 * length + 1);
    for (char *end = text; length-- > 0;)
        end = stpcpy(end, parts[ms_random_below(random, part_count)]);
    return text;
}

char *any_text(MsRandom *random, int longest)
{
    static const char *const characters[] = {"a", "Z", " ",  "\"",   "\\",   "/", "\n", "\r",
                                             "%", "u", "\t", "\x01", "\x7F", "é", "糖", "🍬"};
    return any_text_of(random, characters, MS_LENGTH(characters), longest);
}

MsThing any_color(MsRandom *random)
{
    return between(random, MS_THING_RED, MS_THING_WHITE);
}

int any_option_value(MsRandom *random, MsOption option)
{
    return between(random, ms_option_info(option)->low, ms_option_info(option)->high);
}

MsThing any_thing(MsRandom *random, const MsKit *kit, MsMode mode, MsTrait trait)
{
    MsThing thing;
    do
        thing = kit && kit->thing_count > 0 && chance(random, 2)
                    ? ms_kit_thing(kit, ms_random_below(random, kit->thing_count))
                    : (MsThing)ms_random_below(random, MS_BUILT_IN_COUNT);
    while (!ms_thing_has(kit, thing, trait) || !ms_thing_in_mode(thing, mode));
    return thing;
}
