/* Puts a calibration into the text of a kit's file. */
#include "files/kit_calibration.h"

#include "format/json.h"
#include "format/write_kit.h"

static char *print_value(const MsCalibration *calibration)
{
    MsPrinter printer = {0};
    ms_print_calibration(&printer, NULL, calibration);
    return g_strchomp(ms_print_finish(&printer));
}

/* A new last member, with the same line end and indent before it as the one that it follows. */
static char *print_member(const MsSource *source, const MsJson *last, const char *value)
{
    const char *key = source->text + last->key_span.start, *space = key;
    while (g_ascii_isspace(space[-1]))
        space--;
    return g_strdup_printf(",%.*s\"calibration\": %s", (int)(key - space), space, value);
}

GString *ms_kit_text_with_calibration(const MsKitFile *file, const MsCalibration *calibration)
{
    const MsSource *source = file->source;
    gsize size;
    const char *bytes = g_bytes_get_data(file->text, &size);
    GString *text = g_string_new_len(bytes, (gssize)size);
    gssize mark = (gssize)size - source->length; /* a source lacks the byte order mark */

    g_autofree char *value = print_value(calibration);
    const MsJson *old = ms_json_member_or_null(source->root, "calibration");
    if (old) {
        g_string_erase(text, mark + old->span.start, old->span.end - old->span.start);
        return g_string_insert(text, mark + old->span.start, value);
    }
    const MsJson *last = ms_json_item(source->root, source->root->count - 1);
    g_autofree char *member = print_member(source, last, value);
    return g_string_insert(text, mark + last->span.end, member);
}
