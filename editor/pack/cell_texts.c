/* A level's values as single lines. What is typed goes through the table of settings, so a cell
 * accepts just what the inspector does. */
#include "editor/pack/cell_texts.h"

#include "core/text.h"
#include "editor/inspector/field_settings.h"
#include "editor/phrases.h"
#include "tuning/target.h"
#include "tweaks/palette.h"

/* The whole text and then each of the pattern's groups, with "" for one that took no part; or NULL
 * if it does not match. */
static GStrv match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match(regex, text, 0, &found))
        return NULL;
    g_autoptr(GStrvBuilder) groups = g_strv_builder_new();
    for (int i = 0; i <= g_regex_get_capture_count(regex); i++) {
        g_autofree char *group = g_match_info_fetch(found, i);
        g_strv_builder_add(groups, group ? group : "");
    }
    return g_strv_builder_end(groups);
}

static int64_t number_of(const char *digits)
{
    return g_ascii_strtoll(digits, NULL, 10);
}

char *ms_format_name_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    return ms_setting_format((MsSetting){MS_SETTING_NAME, 0}, level);
}

char *ms_parse_name_cell(MsLevel *level, const char *key G_GNUC_UNUSED, const char *text)
{
    return ms_setting_parse((MsSetting){MS_SETTING_NAME, 0}, level, text);
}

char *ms_format_size_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    return g_strdup_printf("%d×%d", level->board.width, level->board.height);
}

static const char *seconds_unit(void)
{
    /* Translators: it follows a number of seconds, where there is little room. */
    return _("s");
}

char *ms_format_limit_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    g_autofree char *turns = ms_phrase(level->mode, MS_PHRASE_UNIT, level->moves, 0);
    return level->seconds > 0 ? g_strdup_printf("%d %s", level->seconds, seconds_unit())
                              : g_strdup_printf("%d %s", level->moves, turns);
}

static bool is_short_for(const char *typed, const char *word)
{
    return g_ascii_strncasecmp(typed, word, strlen(typed)) == 0;
}

/* Without a unit, the limit stays of its kind. False for a unit that is none. */
static bool read_unit(const MsLevel *level, const char *unit, bool *is_timed)
{
    g_autofree char *turns = ms_phrase(level->mode, MS_PHRASE_UNIT, 2, 0);
    *is_timed = *unit ? is_short_for(unit, "seconds") || is_short_for(unit, "secs") ||
                            is_short_for(unit, seconds_unit())
                      : level->seconds > 0;
    return *is_timed || is_short_for(unit, "moves") || is_short_for(unit, "pieces") ||
           is_short_for(unit, turns);
}

char *ms_parse_limit_cell(MsLevel *level, const char *key G_GNUC_UNUSED, const char *text)
{
    g_auto(GStrv) parts = match("^([-+−]?) *([0-9]{1,9}) *(\\D*)$", text);
    bool is_timed = false;
    if (!parts || !read_unit(level, parts[3], &is_timed))
        return g_strdup(_("Enter a limit such as 20 moves or 90 s, or a change such as +2."));
    int64_t value = number_of(parts[2]);
    int present = is_timed ? level->seconds : level->moves;
    if (*parts[1] && present == 0)
        return g_strdup(_("Its limit is of another kind."));
    if (*parts[1])
        value = MAX(*parts[1] == '+' ? present + value : present - value, 0);
    level->seconds = is_timed ? MS_MIN_SECONDS : 0;
    level->moves = !is_timed;
    MsSettingId turns = level->mode == MS_MODE_SWAP ? MS_SETTING_MOVES : MS_SETTING_PIECES;
    return ms_setting_set((MsSetting){is_timed ? MS_SETTING_SECONDS : turns, 0}, level, value);
}

static int count_colors(const MsLevel *level)
{
    int count = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        count += level->weights[color] > 0;
    return count;
}

char *ms_format_colors_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    return level->mode == MS_MODE_SWAP ? g_strdup_printf("%d", count_colors(level)) : g_strdup("");
}

char *ms_parse_colors_cell(MsLevel *level, const char *key G_GNUC_UNUSED, const char *text)
{
    if (level->mode != MS_MODE_SWAP)
        return g_strdup(_("A falling level has shapes, and no colours."));
    if (!g_regex_match_simple("^[3-8]$", text, 0, 0))
        return g_strdup(_("Enter a number of colours from 3 to 8."));
    while (count_colors(level) < number_of(text))
        ms_palette_set_percent(level, ms_color_to_add(level), 100);
    while (count_colors(level) > number_of(text)) {
        MsThing spare = ms_color_to_drop(level);
        if (!spare)
            return g_strdup(_("Its goals, board or drops need more colours than that."));
        level->weights[spare] = 0;
    }
    return NULL;
}

char *ms_format_goals_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    GString *list = g_string_new(NULL);
    MS_FOR_EACH_THING (thing, level->kit) {
        if (level->goals[thing] == 0)
            continue;
        g_string_append_printf(list, "%s%s ", list->len > 0 ? ", " : "",
                               ms_thing_info(level->kit, thing)->name);
        if (level->goals[thing] == MS_GOAL_ALL)
            g_string_append(list, _("all"));
        else
            g_string_append_printf(list, "%d", level->goals[thing]);
    }
    return g_string_free(list, FALSE);
}

static MsThing find_goal(const MsLevel *level, const char *name)
{
    MS_FOR_EACH_THING (thing, level->kit)
        if ((g_ascii_strcasecmp(name, ms_thing_info(level->kit, thing)->name) == 0 ||
             g_ascii_strcasecmp(name, ms_thing_title(level->kit, thing)) == 0) &&
            ms_setting_applies((MsSetting){MS_SETTING_GOAL, (int)thing}, level))
            return thing;
    return MS_THING_NONE;
}

/* "red 20", "red: 20" or "20 red". A thing by itself means all of it. */
static char *parse_goal(MsLevel *level, const char *text)
{
    g_autofree char *all = g_regex_escape_string(_("all"), -1);
    g_autofree char *pattern =
        g_strdup_printf("^(?:([0-9]+|all|%s) +)?(.+?)(?:[ :=]+([0-9]+|all|%s))?$", all, all);
    g_auto(GStrv) parts = match(pattern, text);
    MsThing goal = parts ? find_goal(level, parts[2]) : MS_THING_NONE;
    if (!goal)
        return g_strdup_printf(_("“%s” is nothing that this level can have as a goal."),
                               parts ? parts[2] : text);
    const char *count = *parts[1] ? parts[1] : parts[3];
    bool allows_all = ms_thing_has(level->kit, goal, MS_TRAIT_GOAL_ALL);
    MsSetting setting = {allows_all ? MS_SETTING_GOAL_COUNT_OR_ALL : MS_SETTING_GOAL_COUNT,
                         (int)goal};
    level->goals[goal] = 1;
    return ms_setting_parse(setting, level, g_ascii_isdigit(*count) ? count : "");
}

char *ms_parse_goals_cell(MsLevel *level, const char *key G_GNUC_UNUSED, const char *text)
{
    memset(level->goals, 0, sizeof level->goals);
    g_auto(GStrv) items = g_strsplit_set(text, ",;", -1);
    bool has_goal = false;
    for (char **item = items; *item; item++) {
        char *complaint = *g_strstrip(*item) ? parse_goal(level, *item) : NULL;
        if (complaint)
            return complaint;
        has_goal |= **item != '\0';
    }
    return has_goal ? NULL : g_strdup(_("A level needs a goal."));
}

char *ms_format_target_cell(const MsLevel *level, const char *key G_GNUC_UNUSED)
{
    return level->has_target ? g_strdup_printf("%d–%d%%", level->target_low, level->target_high)
                             : g_strdup("");
}

char *ms_parse_target_cell(MsLevel *level, const char *key G_GNUC_UNUSED, const char *text)
{
    if (!*text || g_ascii_strcasecmp(text, _("none")) == 0)
        return ms_setting_set((MsSetting){MS_SETTING_TARGET_LOW, 0}, level, MS_BLANK);
    g_auto(GStrv) parts =
        match("^([0-9]{1,3}) *%?(?:(?: *(?:[-–—~,]|\\.{2,3}|to) *| +)([0-9]{1,3}) *%?)?$", text);
    int one = parts ? (int)number_of(parts[1]) : 0, other = parts ? (int)number_of(parts[2]) : 0;
    if (!parts || MAX(one, other) > 100)
        return g_strdup(_("Enter win rates from 0 to 100, such as 40–60, or 50 for 45–55."));
    ms_level_aim_at(level, one / 100.0);
    if (*parts[2]) {
        level->target_low = MIN(one, other);
        level->target_high = MAX(one, other);
    }
    return NULL;
}

static int find_field(const MsLevel *level, const char *key)
{
    for (int i = 0; level->kit && i < level->kit->field_count; i++)
        if (g_str_equal(level->kit->fields[i].key, key))
            return i;
    return -1;
}

char *ms_format_field_cell(const MsLevel *level, const char *key)
{
    int index = find_field(level, key);
    return index >= 0 ? ms_field_as_shown(level, index) : g_strdup("");
}

static char *parse_choice(MsLevel *level, int index, const char *text)
{
    const MsMetaField *field = &level->kit->fields[index];
    g_autoptr(GString) offer = g_string_new(NULL);
    int choice = 0;
    for (int i = 0; i < field->choice_count; i++) {
        g_string_append_printf(offer, "%s%s", i > 0 ? ", " : "", field->choices[i]);
        if (g_str_equal(text, field->choices[i]) ||
            (choice == 0 && g_ascii_strcasecmp(text, field->choices[i]) == 0))
            choice = i + 1;
    }
    if (choice == 0)
        return g_strdup_printf(_("Enter one of these: %s"), offer->str);
    return g_strdup(ms_set_field_choice(level, index, choice));
}

static char *parse_switch(MsLevel *level, int index, const char *text)
{
    bool is_on = g_regex_match_simple("^(true|yes|on|1)$", text, G_REGEX_CASELESS, 0);
    if (!is_on && !g_regex_match_simple("^(false|no|off|0)$", text, G_REGEX_CASELESS, 0))
        return g_strdup_printf(_("Enter one of these: %s"), "true, false");
    return g_strdup(ms_set_field_switch(level, index, is_on));
}

char *ms_parse_field_cell(MsLevel *level, const char *key, const char *text)
{
    int index = find_field(level, key);
    if (index < 0)
        return g_strdup_printf(_("Its kit has no field “%s”."), key);
    MsFieldType type = level->kit->fields[index].type;
    if (*text && type == MS_FIELD_CHOICE)
        return parse_choice(level, index, text);
    if (*text && type == MS_FIELD_SWITCH)
        return parse_switch(level, index, text);
    return ms_parse_field(level, index, text);
}
