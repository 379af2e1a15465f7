/* Turns a bot's wins into the rate that was asked for, and holds that against a target. */
#include "analysis/rate.h"

#include <glib.h>

#include "analysis/forecast.h"
#include "core/text.h"

bool ms_can_forecast(const MsKit *kit)
{
    return kit && kit->calibration;
}

static void report_kit(const char *place, MsFindings *findings)
{
    ms_findings_add(findings, MS_CODE_NO_CALIBRATION, place, "%s",
                    _("the kit's \"bot\" is \"forecast\", but it has no calibration; store one "
                      "with matchsmith calibrate --write, or name another bot"));
}

bool ms_check_bot(const MsLevel *level, MsBot whose, MsFindings *findings)
{
    if (whose != MS_BOT_FORECAST || ms_can_forecast(level->kit))
        return true;
    if (!findings)
        return false;
    bool is_own = ms_level_bot(level) == whose;
    bool in_target = is_own && level->has_target && level->has_target_bot;
    if (is_own && !in_target)
        report_kit("kit/bot", findings);
    else
        ms_findings_add(findings, MS_CODE_NO_CALIBRATION, in_target ? "target/bot" : "kit", "%s",
                        level->kit ? _("a forecast needs a calibration, and the kit has none; "
                                       "store one with matchsmith calibrate --write, or name "
                                       "another bot")
                                   : _("a forecast needs a calibrated kit, and the level has no "
                                       "kit; give it one, or name another bot"));
    return false;
}

void ms_check_kit_bot(const MsKit *kit, MsFindings *findings)
{
    if (kit->bot == MS_BOT_FORECAST && !ms_can_forecast(kit))
        report_kit("bot", findings);
}

MsBot ms_playing_bot(const MsKit *kit, MsBot whose)
{
    return whose == MS_BOT_FORECAST ? kit->calibration->bot : whose;
}

MsRate ms_rate(const MsKit *kit, MsBot whose, int64_t wins, int64_t games)
{
    MsRate rate = {
        .whose = whose, .played_by = ms_playing_bot(kit, whose), .games = games, .wins = wins};
    rate.value = ms_ratio(wins, games);
    rate.interval = rate.luck = ms_wilson_interval(wins, games);
    if (whose != MS_BOT_FORECAST || games == 0)
        return rate;

    MsForecast forecast = ms_forecast(kit->calibration, wins, games);
    rate.value = forecast.rate;
    rate.interval = forecast.interval;
    rate.luck.low = ms_forecast_rate(kit->calibration, rate.luck.low);
    rate.luck.high = ms_forecast_rate(kit->calibration, rate.luck.high);
    return rate;
}

double ms_playing_rate(const MsKit *kit, MsBot whose, double value)
{
    return whose == MS_BOT_FORECAST ? ms_forecast_bot_rate(kit->calibration, value) : value;
}

char *ms_describe_out_of_reach(const MsKit *kit, MsBot whose, MsInterval wanted)
{
    if (whose != MS_BOT_FORECAST)
        return NULL;
    double lowest = ms_forecast_rate(kit->calibration, 0);
    double highest = ms_forecast_rate(kit->calibration, 1);
    if (wanted.low <= highest && wanted.high >= lowest)
        return NULL;
    return g_strdup_printf(_("the kit's calibration forecasts %d–%d%% for any level"),
                           ms_percent(lowest), ms_percent(highest));
}

MsMiss ms_rate_miss(MsRate rate, const MsLevel *level)
{
    if (!level->has_target || rate.whose != ms_level_bot(level))
        return MS_ON_TARGET;
    if (100 * rate.luck.high < level->target_low)
        return MS_TOO_HARD;
    return 100 * rate.luck.low > level->target_high ? MS_TOO_EASY : MS_ON_TARGET;
}

void ms_rate_check_target(MsRate rate, const MsLevel *level, MsFindings *findings)
{
    MsMiss miss = ms_rate_miss(rate, level);
    if (miss == MS_ON_TARGET)
        return;
    int percent = (int)(100 * rate.value + 0.5);
    g_autofree char *reach =
        ms_describe_out_of_reach(level->kit, rate.whose, ms_target_rates(level));
    if (reach)
        ms_findings_add(findings, MS_CODE_OFF_TARGET, "target",
                        _("the target of %d–%d%% is out of reach: %s"), level->target_low,
                        level->target_high, reach);
    else if (ms_rate_is_forecast(rate))
        ms_findings_add(
            findings, MS_CODE_OFF_TARGET, "target",
            miss == MS_TOO_HARD
                ? _("too hard: players are forecast to win %d%%, and the target is %d–%d%%")
                : _("too easy: players are forecast to win %d%%, and the target is %d–%d%%"),
            percent, level->target_low, level->target_high);
    else
        ms_findings_add(
            findings, MS_CODE_OFF_TARGET, "target",
            /* Translators: %s is a bot as files name it: "casual", "player:40". */
            miss == MS_TOO_HARD ? _("too hard: the %s bot wins %d%%, and the target is %d–%d%%")
                                : _("too easy: the %s bot wins %d%%, and the target is %d–%d%%"),
            ms_bot_name(rate.whose).text, percent, level->target_low, level->target_high);
}
