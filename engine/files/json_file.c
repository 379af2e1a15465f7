/* What loading and saving have in common for levels and kits. */
#include "files/json_file.h"

#include "core/text.h"
#include "files/errors.h"
#include "files/replace.h"

MsSource *ms_file_parse_json(GBytes *text, MsFindings *findings)
{
    gsize length;
    const char *bytes = g_bytes_get_data(text, &length);
    return ms_source_parse(bytes, length, findings);
}

gboolean ms_file_save_if_sound(const char *path, GBytes *text, const MsFindings *faults,
                               GError **error)
{
    if (faults->count == 0)
        return ms_file_replace(path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
    g_autofree char *cause =
        g_strdup_printf(_("it could not be opened again, because %s"), faults->items[0].message);
    return ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_INVALID_DATA, cause);
}
