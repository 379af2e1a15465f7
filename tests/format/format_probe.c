/* Lets the schema's test reach the writer and the reader.
 *
 *   format-probe write        prints random levels, each followed by a zero byte
 *   format-probe write-kits   does the same with kits
 *   format-probe read         exits with 0 if its input is a level, and with 1 if not
 *   format-probe read-kit     does the same for a kit
 */
#include <stdio.h>

#include "cleanup.h"
#include "format/any_kit.h"
#include "format/any_level.h"
#include "format/refusals.h"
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

static int write_kits(void)
{
    MsRandom random = {0};
    for (int i = 0; i < LEVELS; i++) {
        g_autoptr(MsKit) kit = any_kit(&random);
        g_autofree char *text = ms_kit_write(kit);
        fwrite(text, 1, strlen(text) + 1, stdout);
    }
    return 0;
}

static int read_input(bool as_kit)
{
    static char text[MS_MAX_FILE_SIZE];
    size_t length = fread(text, 1, sizeof text, stdin);
    g_autoptr(MsKit) kit = as_kit ? read_kit(text, length, NULL) : NULL;
    g_autoptr(MsLevel) level = as_kit ? NULL : ms_level_read(text, length, NULL);
    return kit || level ? 0 : 1;
}

int main(int count, char **arguments)
{
    const char *task = count > 1 ? arguments[1] : "";
    if (g_str_has_prefix(task, "write"))
        return g_str_equal(task, "write") ? write_levels() : write_kits();
    return read_input(g_str_equal(task, "read-kit"));
}
