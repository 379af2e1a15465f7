/* Prints seeded random levels with their kits in place, each followed by a form feed. */
#include <stdio.h>
#include <stdlib.h>

#include "format/writer.h"
#include "support/random_level.h"

enum {
    LEVELS = 60
};

int main(void)
{
    for (uint32_t seed = 1; seed <= LEVELS; seed++) {
        MsLevel *level = random_kit_level(seed);
        char *text = ms_level_write(level);
        printf("%s\f", text);
        free(text);
        ms_level_free(level);
    }
    return 0;
}
