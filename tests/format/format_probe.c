/* Lets the schema's test reach the writer and the reader.
 *
 *   format-probe write   prints random levels, each followed by a zero byte
 *   format-probe read    exits with 0 if its input is a level, and with 1 if not
 */
#include <stdio.h>

#include "cleanup.h"
#include "format/any_level.h"
#include "format/source.h"
#include "format/writer.h"

enum {
    LEVELS = 200
};

static int write_levels(void)
{
    for (uint32_t seed = 0; seed < LEVELS; seed++) {
        g_autoptr(MsLevel) level = any_level(seed);
        g_autofree char *text = ms_level_write(level);
        fwrite(text, 1, strlen(text) + 1, stdout);
    }
    return 0;
}

static int read_level(void)
{
    static char text[MS_MAX_FILE_SIZE];
    g_autoptr(MsLevel) level = ms_level_read(text, fread(text, 1, sizeof text, stdin), NULL);
    return level ? 0 : 1;
}

int main(int count, char **arguments)
{
    return count > 1 && strcmp(arguments[1], "write") == 0 ? write_levels() : read_level();
}
