/* Findings and their codes. */
#include "core/findings.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/text.h"

static const char *const code_names[MS_CODE_COUNT] = {
    [MS_CODE_BAD_JSON] = "bad-json",
    [MS_CODE_BAD_VALUE] = "bad-value",
    [MS_CODE_UNKNOWN_KEY] = "unknown-key",
    [MS_CODE_DUPLICATE_KEY] = "duplicate-key",
    [MS_CODE_NEWER_VERSION] = "newer-version",
    [MS_CODE_TOO_LARGE] = "too-large",
    [MS_CODE_LAYER_CONFLICT] = "layer-conflict",
    [MS_CODE_PORTAL_LOOP] = "portal-loop",
    [MS_CODE_INITIAL_MATCH] = "initial-match",
    [MS_CODE_NO_OPENING_MOVE] = "no-opening-move",
    [MS_CODE_CANNOT_DEAL] = "cannot-deal",
    [MS_CODE_UNSOLVABLE] = "unsolvable",
    [MS_CODE_UNPROVEN] = "unproven",
    [MS_CODE_OFF_TARGET] = "off-target",
    [MS_CODE_BAD_KIT] = "bad-kit",
    [MS_CODE_BAD_FIELD] = "bad-field",
    [MS_CODE_TOO_MANY_THINGS] = "too-many-things",
    [MS_CODE_GRAVITY_LOOP] = "gravity-loop",
    [MS_CODE_TUTORIAL_ILLEGAL] = "tutorial-illegal",
    [MS_CODE_BAD_SAVE] = "bad-save",
    [MS_CODE_CHANGED_LEVEL] = "changed-level",
    [MS_CODE_NO_CALIBRATION] = "no-calibration",
    [MS_CODE_STARVED_CELL] = "starved-cell",
    [MS_CODE_UNSETTLED_START] = "unsettled-start",
    [MS_CODE_RUNAWAY_CASCADE] = "runaway-cascade",
    [MS_CODE_DEAD_CELL] = "dead-cell",
    [MS_CODE_STALE_SOLUTION] = "stale-solution",
    [MS_CODE_DUPLICATE_LEVEL] = "duplicate-level",
    [MS_CODE_GOAL_ALREADY_MET] = "goal-already-met",
    [MS_CODE_MISSING_ART] = "missing-art",
    [MS_CODE_MISSING_GOAL] = "missing-goal",
    [MS_CODE_UNREACHABLE_STAR] = "unreachable-star",
    [MS_CODE_UNUSED_DROP] = "unused-drop",
    [MS_CODE_NO_EFFECT] = "no-effect",
};

MsPlace ms_goal_place(const MsKit *kit, MsThing goal)
{
    MsPlace place;
    snprintf(place.text, sizeof place.text, "goals/%s", ms_thing_info(kit, goal)->name);
    return place;
}

const char *ms_code_name(MsCode code)
{
    return code_names[code];
}

bool ms_code_is_error(MsCode code)
{
    return code < MS_CODE_STARVED_CELL;
}

bool ms_code_is_warning(MsCode code)
{
    return !ms_code_is_error(code) && !ms_code_is_advice(code);
}

bool ms_code_is_advice(MsCode code)
{
    return code >= MS_CODE_MISSING_GOAL;
}

static MsFinding *append(MsFindings *findings, MsFinding finding)
{
    findings->items = ms_grow(findings->items, findings->count, sizeof finding);
    findings->items[findings->count] = finding;
    return &findings->items[findings->count++];
}

MsFinding *ms_findings_add(MsFindings *findings, MsCode code, const char *place, const char *format,
                           ...)
{
    va_list arguments;
    va_start(arguments, format);
    MsFinding finding = {.code = code, .message = ms_format_list(format, arguments)};
    va_end(arguments);
    snprintf(finding.place, sizeof finding.place, "%s", place);
    return append(findings, finding);
}

void ms_findings_add_cells(MsFindings *findings, MsCode code, const char *place,
                           const MsCellSet *cells, const char *cause)
{
    char *names = ms_cell_set_describe(cells);
    /* Translators: names of cells, then what is wrong with them. */
    ms_findings_add(findings, code, place, _("%s: %s"), names, cause)->cells = *cells;
    free(names);
}

void ms_findings_move(MsFindings *target, MsFindings *source)
{
    for (int i = 0; target && i < source->count; i++) {
        append(target, source->items[i]);
        source->items[i].message = NULL;
    }
    ms_findings_clear(source);
}

void ms_findings_remove(MsFindings *findings, MsCodeSet codes)
{
    int kept = 0;
    for (int i = 0; i < findings->count; i++) {
        if (codes & ms_code_bit(findings->items[i].code))
            free(findings->items[i].message);
        else
            findings->items[kept++] = findings->items[i];
    }
    findings->count = kept;
}

int ms_findings_count_errors(const MsFindings *findings)
{
    int errors = 0;
    for (int i = 0; i < findings->count; i++)
        errors += ms_code_is_error(findings->items[i].code);
    return errors;
}

void ms_findings_clear(MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++)
        free(findings->items[i].message);
    free(findings->items);
    *findings = (MsFindings){0};
}

MsFindings *ms_findings_new(void)
{
    return ms_allocate(sizeof(MsFindings));
}

void ms_findings_free(MsFindings *findings)
{
    if (findings)
        ms_findings_clear(findings);
    free(findings);
}

int ms_findings_count(const MsFindings *findings)
{
    return findings->count;
}

static bool holds(const MsFindings *findings, int index)
{
    return index >= 0 && index < findings->count;
}

const char *ms_findings_code(const MsFindings *findings, int index)
{
    return holds(findings, index) ? code_names[findings->items[index].code] : NULL;
}

const char *ms_findings_message(const MsFindings *findings, int index)
{
    return holds(findings, index) ? findings->items[index].message : NULL;
}

int ms_findings_line(const MsFindings *findings, int index)
{
    return holds(findings, index) ? findings->items[index].line : 0;
}

int ms_findings_column(const MsFindings *findings, int index)
{
    return holds(findings, index) ? findings->items[index].column : 0;
}
