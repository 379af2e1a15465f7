/* Finds the rules and points that can change no game of a level. */
#include "analysis/idle_options.h"

#include <glib.h>

#include "core/mode.h"
#include "core/text.h"

enum {
    SECONDS_BEFORE_SPEEDING_UP = 60
};

static bool can_have(const MsRules *rules, const MsLevel *level, MsThing special)
{
    return rules->mode->supply(rules, level, special) > 0;
}

static bool can_have_specials(const MsRules *rules, const MsLevel *level)
{
    MS_FOR_EACH_THING (thing, NULL)
        if (ms_thing_has(NULL, thing, MS_TRAIT_SPECIAL) && can_have(rules, level, thing))
            return true;
    return false;
}

static bool has_obstacle_to_hit(const MsLevel *level, const MsSources *sources)
{
    MS_FOR_EACH_THING (thing, level->kit) {
        const MsThingInfo *info = ms_thing_info(level->kit, thing);
        if (sources->of[thing] && (info->hit_by & ~MS_CAUSE_EXIT || info->clear_count > 0))
            return true;
    }
    return false;
}

static bool has_one_turn(const MsLevel *level)
{
    return level->moves == 1 && level->boosters[MS_BOOSTER_HAMMER] == 0 &&
           level->boosters[MS_BOOSTER_SWAP] == 0;
}

static bool slides_can_circle(const MsLevel *level)
{
    return level->options.slide != MS_SLIDE_NONE &&
           (level->portal_count > 0 || ms_level_turns_gravity(level));
}

static bool sequence_gives_all(const MsLevel *level)
{
    return level->sequence && level->moves > 0 && (int)strlen(level->sequence) > level->moves;
}

/* Why the rule, which is not at its default, changes no game; or NULL. */
static const char *why_rule_is_idle(const MsRules *rules, const MsLevel *level, MsOption option)
{
    if (option == MS_OPTION_SPEED_UP && level->seconds <= SECONDS_BEFORE_SPEEDING_UP)
        return _("the clock speeds up only in a level with a time limit of over a minute; turn the "
                 "rule off, or change the limit");
    if (option == MS_OPTION_DEADLOCK && has_one_turn(level))
        return _("a game of one move ends before it can get stuck; turn the rule off, or raise the "
                 "limit");
    if (option == MS_OPTION_FIRE && !can_have_specials(rules, level))
        return _("the level never has a special to fire; remove the rule, or allow specials");
    if ((option == MS_OPTION_BOMB_RADIUS || option == MS_OPTION_BOMB_TWICE) &&
        !can_have(rules, level, MS_THING_BOMB))
        return _("the level never has a bomb; remove the rule, or allow specials");
    if (option == MS_OPTION_LOOP_SLIDES && !slides_can_circle(level))
        return _(
            "no slide can come round again without portals or turned gravity; remove the rule");
    if (option == MS_OPTION_BAG && sequence_gives_all(level))
        return _("the sequence gives every piece of the game, so none comes from a bag; shorten "
                 "it, or remove the rule");
    return NULL;
}

static const char *why_points_are_idle(const MsLevel *level, const MsSources *sources,
                                       MsOption option)
{
    if ((option == MS_OPTION_POINTS_MOVE_LEFT && level->moves == 0) ||
        (option == MS_OPTION_POINTS_SECOND_LEFT && level->seconds == 0))
        return _("these points are for a limit that the level does not have; remove them");
    if ((option == MS_OPTION_POINTS_EXIT && !ms_level_uses_exits(level)) ||
        (option == MS_OPTION_POINTS_HIT && !has_obstacle_to_hit(level, sources)))
        return _("nothing in the level can earn these points; remove them");
    return NULL;
}

void ms_advise_on_options(const MsRules *rules, const MsLevel *level, const MsSources *sources,
                          MsFindings *advice)
{
    for (int option = 0; option < MS_OPTION_COUNT; option++) {
        if (!ms_level_gives_option(level, option) ||
            ms_options_get(&level->options, option) == ms_options_get(&ms_default_options, option))
            continue;
        const MsOptionInfo *info = ms_option_info(option);
        const char *cause = why_rule_is_idle(rules, level, option);
        cause = cause ? cause : why_points_are_idle(level, sources, option);
        g_autofree char *place = g_strdup_printf("%s/%s", info->group, info->key);
        if (cause)
            ms_findings_add(advice, MS_CODE_NO_EFFECT, place, "%s", cause);
    }
}
