/* Reads the start of a file. */
#include "files/contents.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "core/text.h"
#include "files/errors.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* NULL, with errno set, on failure. */
static GBytes *read_start(int descriptor, size_t most)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    while (bytes->len < most) {
        char block[16 * 1024];
        ssize_t got = read(descriptor, block, MIN(sizeof block, most - bytes->len));
        if (got == 0)
            break;
        if (got > 0)
            g_string_append_len(bytes, block, got);
        else if (errno != EINTR)
            return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *ms_file_read_start(const char *path, size_t most, GError **error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !ms_file_check_regular(&status, MS_ACCESS_READ, path, error))
        return NULL;

    /* O_NONBLOCK covers a FIFO that takes the file's place after that check. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    GBytes *bytes = descriptor >= 0 ? read_start(descriptor, most) : NULL;
    if (!bytes)
        ms_file_fail_errno(error, MS_ACCESS_READ, path);
    if (descriptor >= 0)
        close(descriptor);
    return bytes;
}

char *ms_file_read_text(const char *path, int most_mebibytes, GError **error)
{
    size_t most = (size_t)most_mebibytes << 20, length;
    g_autoptr(GBytes) bytes = ms_file_read_start(path, most + 1, error);
    if (!bytes)
        return NULL;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length <= most && strlen(text) == length)
        return g_strdup(text +
                        (g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0));
    g_autofree char *cause = length > most
                                 ? g_strdup_printf(_("it is larger than %d MiB"), most_mebibytes)
                                 : g_strdup(_("it is UTF-16, or no text; save it as UTF-8"));
    ms_file_fail(error, MS_ACCESS_READ, path, G_IO_ERROR_INVALID_DATA, cause);
    return NULL;
}
