/* Tells a person what levels lost by following a changed kit. */
#include "editor/document/losses.h"

#include "core/refit.h"
#include "core/text.h"
#include "editor/phrases.h"

enum {
    MOST_NAMES = 3
};

/* The gravest first. */
static const MsLoss kinds[] = {MS_LOSS_THING, MS_LOSS_ROOM, MS_LOSS_PLACE, MS_LOSS_HIT_POINTS,
                               MS_LOSS_COLOR, MS_LOSS_DROP, MS_LOSS_GOAL};

struct MsLossReport {
    struct {
        GString *names;
        int count;
    } of[MS_LENGTH(kinds)];
};

MsLossReport *ms_loss_report_new(void)
{
    MsLossReport *report = g_new0(MsLossReport, 1);
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        report->of[i].names = g_string_new(NULL);
    return report;
}

void ms_loss_report_free(MsLossReport *report)
{
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        g_string_free(report->of[i].names, TRUE);
    g_free(report);
}

void ms_loss_report_add(MsLossReport *report, const char *level_name, unsigned losses)
{
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        if (losses & kinds[i] && ++report->of[i].count <= MOST_NAMES)
            g_string_append_printf(report->of[i].names, "%s%s", report->of[i].count > 1 ? ", " : "",
                                   level_name);
}

static char *describe(MsLoss loss, const char *levels)
{
    switch (loss) {
    case MS_LOSS_THING:
        /* Translators: in these, %s is a list of levels. */
        return g_strdup_printf(_("A thing that the kit no longer has was removed from %s."),
                               levels);
    case MS_LOSS_ROOM:
        return g_strdup_printf(_("A thing had no room, and was erased in %s."), levels);
    case MS_LOSS_PLACE:
        return g_strdup_printf(_("A thing now has another layer or size in %s."), levels);
    case MS_LOSS_HIT_POINTS:
        return g_strdup_printf(_("Painted hit points were lowered in %s."), levels);
    case MS_LOSS_COLOR:
        return g_strdup_printf(_("Painted colours were changed in %s."), levels);
    case MS_LOSS_DROP:
        return g_strdup_printf(_("A drop was removed from %s."), levels);
    default:
        return g_strdup_printf(_("A goal was replaced in %s."), levels);
    }
}

char *ms_loss_report_describe(const MsLossReport *report)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < MS_LENGTH(kinds); i++) {
        if (report->of[i].count == 0)
            continue;
        g_autoptr(GString) names = g_string_new(report->of[i].names->str);
        ms_phrase_append_more(names, " ", report->of[i].count - MOST_NAMES);
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_autofree char *sentence = describe(kinds[i], names->str);
        g_string_append(text, sentence);
    }
    return g_string_free(text, text->len == 0);
}
