/* A level's results in brief. */
#include "editor/judge/standing.h"

#include "core/text.h"
#include "editor/phrases.h"

const MsStandingInfo *ms_standing_info(MsStanding standing)
{
    static const MsStandingInfo standings[MS_STANDING_COUNT] = {
        [MS_STANDING_PENDING] = {N_("Checking…"), "content-loading-symbolic", "dim-label"},
        [MS_STANDING_SOLVABLE] = {N_("Solvable"), "object-select-symbolic", "success"},
        [MS_STANDING_WARNINGS] = {N_("Solvable"), "dialog-warning-symbolic", "warning"},
        [MS_STANDING_OFF_TARGET] = {N_("Off target"), "dialog-error-symbolic", "error"},
        [MS_STANDING_FAULTY] = {N_("Has errors"), "dialog-error-symbolic", "error"},
        [MS_STANDING_UNPROVEN] = {N_("Not proved"), "dialog-question-symbolic", "error"},
        [MS_STANDING_UNSOLVABLE] = {N_("Unsolvable"), "dialog-error-symbolic", "error"},
        [MS_STANDING_UNPLAYABLE] = {N_("Cannot be played"), "dialog-error-symbolic", "error"},
        [MS_STANDING_UNREADABLE] = {N_("Cannot be read"), "dialog-error-symbolic", "error"},
    };
    return &standings[standing];
}

bool ms_standing_is_error(MsStanding standing)
{
    return standing >= MS_STANDING_OFF_TARGET;
}

static bool is_off_target(const MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++)
        if (findings->items[i].code == MS_CODE_OFF_TARGET)
            return true;
    return false;
}

MsStanding ms_standing_of(const MsValidation *validation)
{
    if (!validation)
        return MS_STANDING_PENDING;
    if (validation->proof_count == 0)
        return MS_STANDING_UNPLAYABLE;
    MsVerdict verdict = ms_validation_verdict(validation);
    if (verdict != MS_VERDICT_SOLVABLE)
        return verdict == MS_VERDICT_UNSOLVABLE ? MS_STANDING_UNSOLVABLE : MS_STANDING_UNPROVEN;
    int errors = ms_findings_count_errors(&validation->findings);
    if (errors > 0)
        return errors == 1 && is_off_target(&validation->findings) ? MS_STANDING_OFF_TARGET
                                                                   : MS_STANDING_FAULTY;
    return validation->findings.count > 0 ? MS_STANDING_WARNINGS : MS_STANDING_SOLVABLE;
}

static bool needs_full_judging(const MsLevel *level, MsStanding rough)
{
    return rough == MS_STANDING_UNPROVEN || (level->has_target && !ms_standing_is_error(rough));
}

MsJudgement ms_judgement_of(const MsLevel *level, MsJudged judged, const MsValidation *validation,
                            MsRate rate)
{
    MsStanding standing = ms_standing_of(validation);
    if (judged != MS_JUDGED_FULLY && needs_full_judging(level, standing))
        standing = MS_STANDING_PENDING;
    return (MsJudgement){judged, standing, rate};
}

static char *describe_wins(MsMode mode, const MsValidation *validation)
{
    int fewest = G_MAXINT, most = 0;
    for (int i = 0; i < validation->proof_count; i++) {
        fewest = MIN(fewest, validation->proofs[i].moves);
        most = MAX(most, validation->proofs[i].moves);
    }
    return ms_phrase(mode, fewest < most ? MS_PHRASE_SOLVABLE_FROM : MS_PHRASE_SOLVABLE, most,
                     fewest);
}

/* An error is named first, so that it stands next to the error icon. */
char *ms_standing_describe(MsMode mode, const MsValidation *validation)
{
    MsStanding standing = ms_standing_of(validation);
    const char *title = _(ms_standing_info(standing)->title);
    if (!validation || ms_validation_verdict(validation) != MS_VERDICT_SOLVABLE)
        return g_strdup(title);
    g_autofree char *wins = describe_wins(mode, validation);
    return ms_standing_is_error(standing) ? g_strjoin(" · ", title, wins, NULL)
                                          : g_steal_pointer(&wins);
}

char *ms_standing_describe_rate(const MsValidation *validation, const MsDifficulty *difficulty,
                                bool busy)
{
    if (difficulty) {
        /* Translators: it follows a verdict, and gives the share of games that are won. */
        return g_strdup_printf(_("· %d%% win"), ms_percent(ms_difficulty_rate(difficulty).value));
    }
    /* Translators: it follows a verdict, until the win rate is known. */
    return g_strdup(busy && validation && validation->proof_count > 0 ? _("· measuring…") : "");
}

/* Messages are written to follow "error: ". A cell's name keeps its small letter. */
char *ms_finding_sentence(const MsFinding *finding)
{
    char *sentence = g_utf8_make_valid(finding->message, -1);
    if (!ms_cell_parse(sentence, &(MsCell){0}))
        sentence[0] = g_ascii_toupper(sentence[0]);
    return sentence;
}
