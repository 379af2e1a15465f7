/* Reads and changes a level through the table of settings. */
#include "editor/inspector/settings.h"

#include "core/text.h"

static bool is_switch(const MsSettingInfo *info)
{
    return info->range.most == 1;
}

static size_t place_of(MsSetting setting)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    return info->offset + setting.index * info->stride;
}

int ms_setting_count(MsSettingId id, const MsKit *kit)
{
    const MsSettingFamily *family = ms_setting_info(id)->family;
    if (!family)
        return 1;
    return family->count_in ? family->count_in(kit) : family->count;
}

char *ms_setting_title(MsSetting setting, const MsKit *kit)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    GString *title = g_string_new(_(info->title));
    if (info->family) {
        g_autofree char *subject = info->family->subject(kit, setting.index);
        g_string_replace(title, "%s", subject, 1);
    }
    return g_string_free(title, FALSE);
}

bool ms_setting_applies(MsSetting setting, const MsLevel *level)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    return level && (!info->modes || info->modes & 1U << level->mode) &&
           (!info->applies || info->applies(level, setting.index));
}

MsRange ms_setting_range(MsSetting setting, const MsLevel *level)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    return info->range_in ? info->range_in(level, setting.index) : info->range;
}

int64_t ms_setting_get(MsSetting setting, const MsLevel *level)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (info->get)
        return info->get(level, setting.index);
    if (is_switch(info))
        return G_STRUCT_MEMBER(bool, level, place_of(setting));
    int value = G_STRUCT_MEMBER(int, level, place_of(setting));
    return value == 0 && info->blank ? MS_BLANK : value;
}

static char *complain_of_range(MsSetting setting, const MsLevel *level)
{
    MsRange range = ms_setting_range(setting, level);
    g_autofree char *title = ms_setting_title(setting, level->kit);
    return g_strdup_printf(_("%s: enter a whole number from %lld to %lld."), title,
                           (long long)range.least, (long long)range.most);
}

static bool accepts(MsSetting setting, const MsLevel *level, int64_t value)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (value == MS_BLANK)
        return info->blank;
    MsRange range = ms_setting_range(setting, level);
    return value >= range.least && value <= range.most &&
           (!info->choice || info->choice(level, setting.index, (int)value));
}

char *ms_setting_set(MsSetting setting, MsLevel *level, int64_t value)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (!accepts(setting, level, value))
        return complain_of_range(setting, level);
    if (value == ms_setting_get(setting, level))
        return NULL;
    if (info->set)
        return g_strdup(info->set(level, setting.index, value));
    if (is_switch(info))
        G_STRUCT_MEMBER(bool, level, place_of(setting)) = value;
    else
        G_STRUCT_MEMBER(int, level, place_of(setting)) = (int)MAX(value, 0);
    return NULL;
}

char *ms_setting_format(MsSetting setting, const MsLevel *level)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (info->format)
        return info->format(level, setting.index);
    int64_t value = ms_setting_get(setting, level);
    return value == MS_BLANK ? g_strdup("") : g_strdup_printf("%lld", (long long)value);
}

char *ms_setting_parse(MsSetting setting, MsLevel *level, const char *text)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    if (info->parse)
        return info->parse(level, setting.index, text);

    /* Normalising turns an input method's full-width digits into plain ones. */
    g_autofree char *word = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    if (!*word || (info->blank && g_ascii_strcasecmp(word, _(info->blank)) == 0))
        return ms_setting_set(setting, level, MS_BLANK);
    gint64 value;
    if (!g_ascii_string_to_signed(word, 10, 0, G_MAXINT64, &value, NULL))
        return complain_of_range(setting, level);
    return ms_setting_set(setting, level, value);
}
