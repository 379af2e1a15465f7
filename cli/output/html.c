/* The report: one web page with no scripts, which loads nothing. */
#include "console.h"
#include "files/escape.h"
#include "output/cards.h"
#include "output/text.h"
#include "output/writers.h"
#include "saving.h"

typedef struct {
    int count;
    double sum;
    MsBot whose;
    bool mixed; /* the rates are not all of one bot */
    bool has_forecast;
} Mean;

static void mean_add(Mean *mean, MsRate rate)
{
    if (rate.games == 0)
        return;
    mean->mixed |= mean->count > 0 && rate.whose != mean->whose;
    mean->has_forecast |= ms_rate_is_forecast(rate);
    mean->whose = rate.whose;
    mean->sum += rate.value;
    mean->count++;
}

static Whose describe_mean(const Mean *mean)
{
    if (mean->mixed && mean->has_forecast)
        return (Whose){"each level's bot or forecast"};
    return mean->mixed || mean->count == 0 ? (Whose){"each level's bot"}
                                           : describe_bot(mean->whose);
}

/* The top of the page is about all the levels, so their parts wait here. */
typedef struct {
    Gallery *gallery;
    GArray *points; /* of CurvePoint */
    GString *cards, *attention, *kit_faults;
    const char *episode; /* of the last card */
    int solvable, with_target, on_target;
    Mean rates, forecasts;
    int forecasts_beside; /* a bot's rate */
} Page;

static void clear_point(gpointer point)
{
    g_free(((CurvePoint *)point)->title);
}

static void begin(Run *run)
{
    Page *page = g_new0(Page, 1);
    page->gallery = gallery_new();
    page->points = g_array_new(FALSE, FALSE, sizeof(CurvePoint));
    g_array_set_clear_func(page->points, clear_point);
    page->cards = g_string_new(NULL);
    page->attention = g_string_new(NULL);
    page->kit_faults = g_string_new(NULL);
    run->writer_data = page;
}

static void free_page(Page *page)
{
    gallery_free(page->gallery);
    g_array_unref(page->points);
    g_string_free(page->cards, TRUE);
    g_string_free(page->attention, TRUE);
    g_string_free(page->kit_faults, TRUE);
    g_free(page);
}

static CurvePoint point_of(const Run *run, const Result *result)
{
    const MsLevel *level = result->level;
    const MsDifficulty *difficulty = result->difficulties[0];
    CurvePoint point = {
        .title = ms_escape_markup(result_title(result)),
        .measured = difficulty != NULL,
        .failed = !run_passes(run, result),
        /* A target says nothing about the rate of another bot than its own. */
        .has_target =
            level && level->has_target && (!difficulty || difficulty->whose == ms_level_bot(level)),
    };
    const MsDifficulty *forecast = result_difficulty_of(result, MS_BOT_FORECAST);
    if (forecast && forecast != difficulty)
        point.forecast = ms_difficulty_rate(forecast);
    if (difficulty)
        point.rate = ms_difficulty_rate(difficulty);
    if (point.has_target)
        point.target = ms_target_rates(level);
    return point;
}

static void add_attention(Page *page, const Result *result, const CurvePoint *point)
{
    g_string_append_printf(page->attention,
                           "<tr><th><small>%u</small> <a href=\"#level-%u\">%s</a></th><td>",
                           page->points->len, page->points->len, point->title);
    card_append_finding(page->attention, main_finding(&result->findings));
    if (result->findings.count > 1)
        g_string_append_printf(page->attention, " <small>and %d more</small>",
                               result->findings.count - 1);
    g_string_append(page->attention, "</td></tr>\n");
}

static void add_episode(Page *page, const char *episode)
{
    if (g_strcmp0(episode, page->episode) == 0)
        return;
    g_autofree char *name = ms_escape_markup(episode ? episode : "In no episode");
    g_string_append_printf(page->cards, "<h2 class=\"episode\">%s</h2>\n", name);
    page->episode = episode;
}

static void add_level(Run *run, const Result *result)
{
    Page *page = run->writer_data;
    CurvePoint point = point_of(run, result);
    g_array_append_val(page->points, point);
    add_episode(page, result->episode);
    card_append(page->cards, page->gallery, result, &point, (int)page->points->len);
    if (point.failed)
        add_attention(page, result, &point);
    page->solvable +=
        result->validation && ms_validation_verdict(result->validation) == MS_VERDICT_SOLVABLE;
    page->with_target += point.has_target;
    page->on_target += point.has_target && point.measured &&
                       ms_rate_miss(point.rate, result->level) == MS_ON_TARGET;
    mean_add(&page->rates, point.rate);
    mean_add(&page->forecasts, ms_rate_is_forecast(point.rate) ? point.rate : point.forecast);
    page->forecasts_beside += point.forecast.games > 0;
}

static void add_kit(Run *run, const Result *result)
{
    Page *page = run->writer_data;
    g_autofree char *path = ms_escape_markup(result->path);
    g_autofree char *title = ms_escape_markup(result_title(result));
    for (int i = 0; i < result->findings.count; i++) {
        g_string_append_printf(page->kit_faults,
                               "<tr><th title=\"%s\"><small>Kit</small> %s</th><td>", path, title);
        card_append_finding(page->kit_faults, &result->findings.items[i]);
        g_string_append_printf(page->kit_faults, " <small>line&#160;%d</small></td></tr>\n",
                               result->findings.items[i].line);
    }
}

/* The last part of the first path, escaped. */
static char *pack_title(char *const *paths)
{
    g_autofree char *full = g_canonicalize_filename(paths[0], NULL);
    g_autofree char *name = g_path_get_basename(full);
    g_autofree char *title = g_strconcat(name, paths[1] ? " and others" : "", NULL);
    return ms_escape_markup(title);
}

static void append_head(GString *html, const Run *run)
{
    g_autofree char *title = pack_title(run->arguments->paths);
    g_autoptr(GBytes) style = g_resources_lookup_data("/matchsmith/report.css", 0, NULL);
    g_string_append_printf(
        html,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
        "<title>%s: level report</title>\n<style>\n%s</style>\n</head>\n<body>\n"
        "<p class=\"kicker\">Level report</p>\n<h1>%s</h1>\n",
        title, (const char *)g_bytes_get_data(style, NULL), title);
}

static void append_mean(GString *html, const Mean *mean)
{
    g_string_append_printf(html, "<div><dt>mean win rate, %s</dt><dd>%.0f%%</dd></div>",
                           describe_mean(mean).text, 100 * mean->sum / MAX(mean->count, 1));
}

static void append_share(GString *html, const char *label, int count, int total)
{
    g_string_append_printf(html,
                           "<div class=\"%s\"><dt>%s</dt><dd>%d <small>of %d</small></dd></div>",
                           count == total ? "good" : "error", label, count, total);
}

static void append_count(GString *html, const char *severity, int count)
{
    g_string_append_printf(html, "<div class=\"%s\"><dt>%s%s</dt><dd>%d</dd></div>",
                           count > 0 ? severity : "", severity, plural(count), count);
}

static void append_totals(GString *html, const Run *run, const Page *page)
{
    g_string_append(html, "<dl class=\"totals\">");
    append_share(html, "levels proved solvable", page->solvable, run->levels);
    if (page->with_target > 0)
        append_share(html, "targets met", page->on_target, page->with_target);
    append_mean(html, &page->rates);
    if (page->forecasts_beside > 0)
        append_mean(html, &page->forecasts);
    append_count(html, "error", run->errors);
    append_count(html, "warning", run->warnings);
    g_string_append(html, "</dl>\n");
}

static void append_curve_note(GString *html, const Run *run, const Page *page)
{
    g_string_append_printf(html,
                           "<p class=\"note\">Levels in the order of the pack; lower is harder. "
                           "Each rate comes from %d games of a bot. A bot's own rate is not that "
                           "of human players: use it to compare levels.",
                           MS_TARGET_GAMES);
    if (page->forecasts.count > 0)
        g_string_append(html, " A forecast turns it into the players' by the kit's calibration, "
                              "and its interval holds their rate on 95% of levels.");
    if (run->arguments->given[FLAG_BOT])
        g_string_append(html, " Targets for another bot are not drawn.");
    else if (page->with_target == 0)
        g_string_append(html, " No level of this pack sets a target.");
    g_string_append(html, "</p>\n");
}

static void append_curve(GString *html, const Run *run, const Page *page)
{
    g_string_append_printf(
        html,
        "<section>\n<header><h2>Difficulty curve</h2><ul class=\"legend\">"
        "<li class=\"point\">Win rate, %s</li><li class=\"trend\">Trend</li>%s%s%s</ul></header>\n",
        describe_mean(&page->rates).text,
        page->forecasts_beside > 0 ? "<li class=\"forecast\">Players' forecast</li>" : "",
        page->with_target > 0 ? "<li class=\"target\">Target</li>" : "",
        page->attention->len > 0 ? "<li class=\"failed\">Has errors</li>" : "");
    charts_append_curve(html, (const CurvePoint *)page->points->data, (int)page->points->len);
    append_curve_note(html, run, page);
    g_string_append(html, "</section>\n");
}

static void append_attention(GString *html, const Run *run, const Page *page)
{
    if (page->attention->len == 0 && page->kit_faults->len == 0 && run->problems->len == 0)
        return;
    g_string_append_printf(html, "<section>\n<h2>Needs attention</h2>\n<table>\n%s%s",
                           page->kit_faults->str, page->attention->str);
    for (guint i = 0; i < run->problems->len; i++) {
        g_autofree char *problem = ms_escape_markup(run->problems->pdata[i]);
        g_string_append_printf(html, "<tr><th>Left out</th><td>%s</td></tr>\n", problem);
    }
    g_string_append(html, "</table>\n</section>\n");
}

static void append_levels(GString *html, const Page *page)
{
    g_string_append_printf(
        html,
        "<h2>Levels</h2>\n<p class=\"note\">Each chart shows the win rate that other limits "
        "would give. A near miss is a loss that %d more moves would have won.</p>\n"
        "<main>\n%s</main>\n<footer>Made by Matchsmith " MS_VERSION "</footer>\n",
        MS_NEAR_MISS_MOVES, page->cards->str);
    gallery_append_images(page->gallery, html);
    g_string_append(html, "</body>\n</html>\n");
}

static void end(Run *run)
{
    Page *page = run->writer_data;
    g_autoptr(GString) html = g_string_new(NULL);
    append_head(html, run);
    append_totals(html, run, page);
    append_curve(html, run, page);
    append_attention(html, run, page);
    append_levels(html, page);
    save_output(run, run->arguments->output, html);
    free_page(page);
}

const Writer report_html = {.begin = begin, .level = add_level, .kit = add_kit, .end = end};
