/* Reads the records that the playable page saves. */
#include "records/records.h"

#include "cleanup.h"
#include "core/text.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/kind.h"
#include "format/keys.h"

enum {
    RECORDS_VERSION = 1,
    LONGEST_ID = 4096,
};

/* The largest whole number that JavaScript holds exactly. */
#define MOST_MILLISECONDS ((INT64_C(1) << 53) - 1)

GPtrArray *ms_records_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ms_attempt_unref);
}

/* The value of a key that the object must have once. */
static const MsJson *require(MsReader *reader, const MsJson *object, const char *key)
{
    const MsJson *found = ms_json_member_or_null(object, key);
    if (!found)
        ms_report(reader, object, _("the key \"%s\" is missing here"), key);
    for (const MsJson *later = found ? found->next : NULL; later; later = later->next)
        if (g_ascii_strcasecmp(later->key, key) == 0)
            ms_report_repeated_key(reader, later);
    return found;
}

static char *read_text(MsReader *reader, const MsJson *node, int longest)
{
    return ms_read_text(reader, node, longest) ? g_strdup(node->text) : NULL;
}

static void read_stamp(MsReader *reader, const MsJson *node, MsStamp *stamp)
{
    const char *text = ms_json_text(node);
    size_t digits = sizeof stamp->text - 1;
    if (text && strlen(text) == digits && strspn(text, "0123456789abcdefABCDEF") == digits) {
        for (size_t i = 0; i < digits; i++)
            stamp->text[i] = g_ascii_tolower(text[i]);
    } else if (node) {
        ms_report(reader, node, _("\"stamp\" must be text of %d hexadecimal digits, not %s"),
                  (int)digits, ms_shown_value(reader, node).text);
    }
}

static void read_time(MsReader *reader, const MsJson *node, int64_t *microseconds)
{
    const char *text = ms_json_text(node);
    g_autoptr(GDateTime) time = text ? g_date_time_new_from_iso8601(text, NULL) : NULL;
    if (time)
        *microseconds =
            g_date_time_to_unix(time) * G_USEC_PER_SEC + g_date_time_get_microsecond(time);
    else if (node)
        ms_report(reader, node,
                  _("\"started\" must be a time such as \"2026-12-29T10:15:00Z\", not %s"),
                  ms_shown_value(reader, node).text);
}

static MsAttempt *read_attempt(MsReader *reader, const MsJson *node)
{
    static const char *const results[MS_ATTEMPT_RESULT_COUNT] = {
        [MS_ATTEMPT_WON] = "won", [MS_ATTEMPT_LOST] = "lost", [MS_ATTEMPT_QUIT] = "quit"};
    MsAttempt *attempt = ms_attempt_new();
    int64_t seed = 0;
    int result = 0;
    attempt->level = read_text(reader, require(reader, node, "level"), LONGEST_ID);
    read_stamp(reader, require(reader, node, "stamp"), &attempt->stamp);
    ms_read_number(reader, require(reader, node, "seed"), 0, UINT32_MAX, &seed);
    attempt->moves = read_text(reader, require(reader, node, "moves"), MS_MAX_RECORDS_SIZE);
    ms_read_word(reader, require(reader, node, "result"), results, MS_LENGTH(results), &result);
    ms_read_number(reader, require(reader, node, "milliseconds"), 0, MOST_MILLISECONDS,
                   &attempt->milliseconds);
    read_time(reader, require(reader, node, "started"), &attempt->started);
    attempt->seed = (uint32_t)seed;
    attempt->result = (MsAttemptResult)result;
    return attempt;
}

static void refuse_as_foreign(MsReader *reader)
{
    ms_report_at(reader, MS_CODE_BAD_VALUE, 0,
                 _("this is no file of records, which the playable page saves as JSON with "
                   "\"kind\": \"records\""));
}

static bool read_version(MsReader *reader, const MsJson *node)
{
    int version;
    if (!ms_read_int(reader, node, 1, INT_MAX, &version))
        return false;
    if (version > RECORDS_VERSION)
        ms_report_at(reader, MS_CODE_NEWER_VERSION, node->span.start,
                     _("the records have format version %d, which is newer than %d; upgrade "
                       "Matchsmith to read them"),
                     version, RECORDS_VERSION);
    return version <= RECORDS_VERSION;
}

static void read_records(MsReader *reader, const MsJson *root, GPtrArray *records)
{
    if (!ms_json_is_word(ms_json_member(root, "kind"), "records")) {
        refuse_as_foreign(reader);
        return;
    }
    if (!read_version(reader, require(reader, root, "version")))
        return;
    ms_check_no_zero_escape(reader);
    const MsJson *list = require(reader, root, "attempts");
    if (!ms_read_list(reader, list, 0, INT_MAX))
        return;
    for (const MsJson *item = list->child; item; item = item->next)
        if (ms_read_object(reader, item))
            g_ptr_array_add(records, read_attempt(reader, item));
}

/* Whether a whole JSON value stands before the offset. */
static bool has_ended_before(const MsSource *source, int offset)
{
    g_autofree char *start = g_strndup(source->text, offset);
    g_auto(MsFindings) faults = {0};
    ms_json_free(ms_syntax_scan(start, offset, &faults, &(int){0}));
    return faults.count == 0;
}

/* The scanner's messages about text before and after the JSON value speak of a level, so those two
 * faults get other words here. */
static MsJson *scan(MsReader *reader)
{
    const MsSource *source = reader->source;
    g_auto(MsFindings) faults = {0};
    int offset = 0;
    MsJson *root = ms_syntax_scan(source->text, source->length, &faults, &offset);
    if (root)
        return root;
    bool is_unicode = g_utf8_validate_len(source->text, source->length, NULL);
    if (is_unicode && offset <= (int)strspn(source->text, " \t\r\n"))
        refuse_as_foreign(reader);
    else if (is_unicode && has_ended_before(source, offset))
        ms_report_at(reader, MS_CODE_BAD_JSON, offset,
                     _("the records have already ended; keep each tester's in a file of its own"));
    else
        ms_report_at(reader, faults.items[0].code, offset, "%s", faults.items[0].message);
    return NULL;
}

GPtrArray *ms_records_parse(GBytes *text, MsFindings *findings)
{
    gsize length;
    const char *bytes = g_bytes_get_data(text, &length);
    bool fits = length <= MS_MAX_RECORDS_SIZE;
    MsSource *source = ms_source_new(bytes, fits ? length : 0);
    MsReader reader = {.source = source, .modes = MS_ANY_MODE};
    g_autoptr(GPtrArray) records = ms_records_new();
    if (fits)
        source->root = scan(&reader);
    else
        ms_report_at(&reader, MS_CODE_TOO_LARGE, 0,
                     _("the file is larger than %d MiB, which is the limit for records"),
                     MS_MAX_RECORDS_SIZE >> 20);
    if (source->root)
        read_records(&reader, source->root, records);
    ms_source_free(source);
    return ms_reader_finish(&reader, findings) ? g_steal_pointer(&records) : NULL;
}

GPtrArray *ms_records_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = ms_file_read_start(path, MS_MAX_RECORDS_SIZE + 1, error);
    g_auto(MsFindings) faults = {0};
    GPtrArray *records = text ? ms_records_parse(text, &faults) : NULL;
    if (faults.count > 0) {
        const MsFinding *first = &faults.items[0];
        g_autofree char *place = g_strdup_printf("%s:%d:%d", path, first->line, first->column);
        ms_file_fail(error, MS_ACCESS_READ, place, G_IO_ERROR_INVALID_DATA, first->message);
    }
    return records;
}
