/* The public ways from a text to a level. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/characters.h"
#include "format/source.h"

static MsSource *parse(const char *text, size_t length, MsFindings *findings)
{
    MsFindings faults = {0};
    MsSource *source = ms_source_parse(text, length, &faults);
    ms_findings_move(findings, &faults);
    return source;
}

static MsLevel *read_without_kit(const MsSource *source, MsFindings *findings)
{
    const char *trouble = _("the level names its kit by a path, and the library reads no files; "
                            "call ms_level_read_with_kit with the text of that file");
    return ms_source_read_level(source, (MsNamedKit){.trouble = trouble}, findings);
}

MsLevel *ms_level_read_source(const char *text, size_t length, MsFindings *findings,
                              MsSource **source)
{
    *source = parse(text, length, findings);
    return read_without_kit(*source, findings);
}

MsLevel *ms_level_read(const char *text, size_t length, MsFindings *findings)
{
    return ms_level_read_with_kit(text, length, NULL, 0, findings);
}

char *ms_describe_broken_kit(const char *path, const MsFindings *faults)
{
    return ms_format(PLURAL("the kit \"%s\" has %d error, on its line %d; mend the kit first",
                            "the kit \"%s\" has %d errors, from its line %d on; mend the kit first",
                            faults->count),
                     ms_excerpt(path, strlen(path)).text, faults->count, faults->items[0].line);
}

/* The kit's own faults come after the level's. */
static MsLevel *read_with_kit(const MsSource *source, const char *path, const char *kit_text,
                              size_t kit_length, MsFindings *findings)
{
    MsFindings faults = {0};
    MsSource *kit_source = ms_source_parse(kit_text, kit_length, &faults);
    MsKit *kit = ms_source_read_kit(kit_source, &faults);
    char *trouble = kit ? NULL : ms_describe_broken_kit(path, &faults);
    MsLevel *level = ms_source_read_level(source, (MsNamedKit){kit, trouble}, findings);
    for (int i = 0; i < faults.count; i++)
        faults.items[i].in_kit = true;
    ms_findings_move(findings, &faults);
    free(trouble);
    ms_kit_unref(kit);
    ms_source_free(kit_source);
    return level;
}

MsLevel *ms_level_read_with_kit(const char *text, size_t length, const char *kit_text,
                                size_t kit_length, MsFindings *findings)
{
    MsSource *source = parse(text, length, findings);
    char *path = ms_source_kit_path(source);
    MsLevel *level = path && kit_text ? read_with_kit(source, path, kit_text, kit_length, findings)
                                      : read_without_kit(source, findings);
    free(path);
    ms_source_free(source);
    return level;
}
