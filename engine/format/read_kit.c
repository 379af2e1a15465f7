/* Reads a kit, from a file of its own or in place in a level. */
#include <limits.h>

#include "core/text.h"
#include "format/keys.h"

typedef enum {
    SCHEMA,
    KIND,
    VERSION,
    NAME,
    RULES,
    POINTS,
    THINGS,
    ART,
    FIELDS,
    BOT,
    CALIBRATION,
    KEY_COUNT,
} Key;

bool ms_source_is_kit(const MsSource *source)
{
    return ms_json_is_word(ms_json_member(source->root, "kind"), "kit");
}

static void read_keys(MsReader *reader, const MsJson *node)
{
    bool is_file = node == reader->source->root;
    const MsName keys[KEY_COUNT] = {
        [SCHEMA] = {"$schema", MS_ANY_MODE, false},
        [KIND] = {"kind", MS_ANY_MODE, is_file},
        [VERSION] = {"version", MS_ANY_MODE, is_file},
        [NAME] = {"name", MS_ANY_MODE, false},
        [RULES] = {"rules", MS_ANY_MODE, false},
        [POINTS] = {"points", MS_ANY_MODE, false},
        [THINGS] = {"things", MS_ANY_MODE, false},
        [ART] = {"art", MS_ANY_MODE, false},
        [FIELDS] = {"fields", MS_ANY_MODE, false},
        [BOT] = {"bot", MS_ANY_MODE, false},
        [CALIBRATION] = {"calibration", MS_ANY_MODE, false},
    };
    const MsJson *members[KEY_COUNT];
    ms_read_members(reader, node, keys, KEY_COUNT, members);
    if (members[KIND] && !ms_json_is_word(members[KIND], "kit"))
        ms_report(reader, members[KIND], _("\"kind\" must be \"kit\", not %s"),
                  ms_shown_value(reader, members[KIND]).text);
    if (members[VERSION])
        ms_read_version(reader, members[VERSION]);
    reader->kit->schema = ms_read_own_text(reader, members[SCHEMA], INT_MAX);
    reader->kit->name = ms_read_own_text(reader, members[NAME], MS_MAX_NAME);
    ms_read_rules(reader, members[RULES]);
    ms_read_points(reader, members[POINTS]);
    if (!members[THINGS] || ms_read_things(reader, members[THINGS]))
        ms_read_art(reader, members[ART]);
    ms_read_fields(reader, members[FIELDS]);
    ms_read_bot(reader, members[BOT], &reader->kit->bot);
    ms_read_calibration(reader, members[CALIBRATION]);
}

/* A kit serves both modes, whichever the level that holds it has. */
MsKit *ms_read_kit(MsReader *reader, const MsJson *node)
{
    MsReader of_kit = {
        .source = reader->source,
        .kit = ms_kit_new(),
        .findings = reader->findings,
        .modes = MS_ANY_MODE,
    };
    read_keys(&of_kit, node);
    bool sound = of_kit.findings.count == reader->findings.count;
    reader->findings = of_kit.findings;
    if (sound)
        return of_kit.kit;
    ms_kit_unref(of_kit.kit);
    return NULL;
}

/* A file without "kind" is still taken for a kit that lacks it, if it has a kit's own key. */
static bool is_meant_as_kit(const MsJson *root)
{
    return ms_json_member(root, "kind") || ms_json_member(root, "things") ||
           ms_json_member(root, "art") || ms_json_member(root, "fields");
}

MsKit *ms_source_read_kit(const MsSource *source, MsFindings *findings)
{
    if (!source->root)
        return NULL;
    MsReader reader = {.source = source, .modes = MS_ANY_MODE};
    MsKit *kit = NULL;
    if (is_meant_as_kit(source->root)) {
        kit = ms_read_kit(&reader, source->root);
        ms_check_no_zero_escape(&reader);
    } else {
        ms_report(&reader, source->root,
                  _("this is no Matchsmith kit, which is an object that starts with \"kind\": "
                    "\"kit\" and \"version\": 1"));
    }
    if (ms_reader_finish(&reader, findings))
        return kit;
    ms_kit_unref(kit);
    return NULL;
}
