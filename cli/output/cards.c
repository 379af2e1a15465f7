/* The report's card for one level. */
#include "output/cards.h"

#include <math.h>

#include "files/escape.h"
#include "output/picture.h"
#include "output/text.h"

static void append_verdict(GString *html, const Result *result)
{
    static const char *const badges[] = {
        [MS_VERDICT_SOLVABLE] = "<span class=\"badge good\">Solvable</span>",
        [MS_VERDICT_UNSOLVABLE] = "<span class=\"badge error\">Unsolvable</span>",
        [MS_VERDICT_UNKNOWN] = "<span class=\"badge warning\">Unknown</span>",
    };
    if (result->validation && result->validation->proof_count > 0)
        g_string_append(html, badges[ms_validation_verdict(result->validation)]);
    else
        g_string_append(html, "<span class=\"badge error\">Cannot be played</span>");
}

static void append_heading(GString *html, const Result *result, const CurvePoint *point, int number)
{
    g_autofree char *path = ms_escape_markup(result->path);
    g_autofree char *id = ms_escape_markup(result->id);
    g_string_append_printf(html,
                           "<header><span class=\"number\">%d</span><div><h3>%s</h3>"
                           "<p title=\"%s\">%s.json</p></div>",
                           number, point->title, path, id);
    append_verdict(html, result);
    g_string_append(html, "</header>\n");
}

static void append_picture(GString *html, Gallery *gallery, const Result *result)
{
    MsBoard board;
    MsScene scene = picture_scene(result, &board);
    MsCellSet marked = {0};
    for (int i = 0; i < result->findings.count; i++)
        MS_FOR_EACH_CELL (cell, &board)
            if (ms_cell_set_has(&result->findings.items[i].cells, cell))
                ms_cell_set_add(&marked, cell);
    gallery_append_board(gallery, html, &scene, &marked);
}

static void append_brief(GString *html, const MsLevel *level)
{
    g_autofree char *limit = describe_limit(level);
    g_string_append_printf(html, "<ul class=\"goals\"><li class=\"limit\">%s</li>", limit);
    MS_FOR_EACH_THING (thing, level->kit) {
        if (level->goals[thing] == 0)
            continue;
        const MsThingInfo *info = ms_thing_info(level->kit, thing);
        g_autofree char *title = ms_escape_markup(info->title ? info->title : info->name);
        if (level->goals[thing] == MS_GOAL_ALL)
            g_string_append_printf(html, "<li>%s <b>all</b></li>", title);
        else
            g_string_append_printf(html, "<li>%s <b>%d</b></li>", title, level->goals[thing]);
    }
    g_string_append(html, "</ul>\n");
}

/* A rate that is neither none nor all never rounds to either. */
static double rounded_percent(double rate)
{
    if (rate < 0.01)
        return ceil(1000 * rate) / 10;
    return rate > 0.99 ? floor(1000 * rate) / 10 : round(100 * rate);
}

static void append_figures(GString *html, const MsDifficulty *difficulty, const CurvePoint *point)
{
    MsRate rate = point->rate;
    g_string_append_printf(html,
                           "<dl><div class=\"rate\" title=\"95%% interval: %.1f–%.1f%%\">"
                           "<dt>%s%s</dt><dd>%g%%</dd></div>",
                           100 * rate.interval.low, 100 * rate.interval.high,
                           ms_bot_name(rate.whose).text, ms_rate_is_forecast(rate) ? "" : " bot",
                           rounded_percent(rate.value));
    if (point->has_target)
        g_string_append_printf(html, "<div><dt>target</dt><dd>%.0f–%.0f%%</dd></div>",
                               100 * point->target.low, 100 * point->target.high);
    else if (difficulty->wins > 0)
        g_string_append_printf(html, "<div><dt>spare moves</dt><dd>%.1f</dd></div>",
                               mean_moves_left(difficulty));
    if (has_attempts(difficulty))
        g_string_append_printf(html, "<div><dt>tries to win</dt><dd>%.1f</dd></div>",
                               mean_attempts(difficulty));
    g_string_append_printf(html, "<div><dt>near misses</dt><dd>%.0f%%</dd></div></dl>\n",
                           100 * per_game(difficulty, difficulty->near_misses));
}

static void append_forecast(GString *html, const CurvePoint *point)
{
    MsRate rate = ms_rate_is_forecast(point->rate) ? point->rate : point->forecast;
    if (rate.games == 0)
        return;
    g_string_append_printf(
        html, "<p class=\"forecast\">Players' forecast: <b>%g%%</b>, likely %.0f–%.0f%%.",
        rounded_percent(rate.value), 100 * rate.interval.low, 100 * rate.interval.high);
    if (ms_rate_is_forecast(point->rate))
        g_string_append_printf(html, " Near misses, spare moves and losses are those of %s.",
                               describe_bot(rate.played_by).text);
    g_string_append(html, "</p>\n");
}

static void append_notes(GString *html, const Result *result)
{
    g_autofree char *verdicts = describe_verdicts(result->validation);
    verdicts[0] = g_ascii_toupper(verdicts[0]);
    g_string_append_printf(html, "<p class=\"note\">%s%s", verdicts, *verdicts ? "." : "");
    const MsDifficulty *difficulty = result->difficulties[0];
    const MsUnmetGoal *goal = difficulty ? ms_difficulty_hardest_goal(difficulty) : NULL;
    if (goal)
        g_string_append_printf(html, " Losses most often miss the %s goal, by %.0f.",
                               goal_name(difficulty, goal), mean_shortfall(goal));
    g_string_append(html, "</p>\n");
}

void card_append_finding(GString *html, const MsFinding *finding)
{
    g_autofree char *message = ms_escape_markup(finding->message);
    g_string_append_printf(html, "<span class=\"badge %s\">%s</span> %s",
                           severity_word(finding->code), ms_code_name(finding->code), message);
}

static void append_findings(GString *html, const MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++) {
        g_string_append(html, "<p class=\"finding\">");
        card_append_finding(html, &findings->items[i]);
        g_string_append_printf(html, " <small>line&#160;%d</small></p>\n", findings->items[i].line);
    }
}

void card_append(GString *html, Gallery *gallery, const Result *result, const CurvePoint *point,
                 int number)
{
    g_string_append_printf(html, "<article id=\"level-%d\"%s>\n", number,
                           point->failed ? " class=\"failed\"" : "");
    append_heading(html, result, point, number);
    if (result->level) {
        append_picture(html, gallery, result);
        append_brief(html, result->level);
    }
    if (point->measured) {
        append_figures(html, result->difficulties[0], point);
        charts_append_rate_by_limit(html, result->difficulties[0], result->level, point);
        append_forecast(html, point);
    }
    if (result->validation)
        append_notes(html, result);
    append_findings(html, &result->findings);
    append_findings(html, &result->advice);
    g_string_append(html, "</article>\n");
}
