/* The table of a level's settings: what each is called, when it applies, and what it accepts. No
 * change made through it gives a level that the reader would refuse. It knows no widget. */
#pragma once

#include "cleanup.h"

typedef enum {
    MS_SETTING_NAME,
    MS_SETTING_NOTES,
    MS_SETTING_MODE,
    MS_SETTING_WIDTH,
    MS_SETTING_HEIGHT,
    MS_SETTING_WELL_HEIGHT,
    MS_SETTING_TIMED,
    MS_SETTING_WELL_TIMED,
    MS_SETTING_MOVES,
    MS_SETTING_PIECES,
    MS_SETTING_SECONDS,
    MS_SETTING_SEEDS,
    MS_SETTING_LAST_SEED,
    MS_SETTING_NEW_SEED,
    MS_SETTING_SEQUENCE,
    MS_SETTING_FALL_MS,
    MS_SETTING_TARGET_LOW,
    MS_SETTING_TARGET_HIGH,
    MS_SETTING_TARGET_BOT,
    MS_SETTING_NEW_DROP,
    MS_SETTING_NEW_SPAWN,
    MS_SETTING_SHORTER_TUTORIAL,
    MS_SETTING_NO_TUTORIAL,

    /* One for each MsOption. */
    MS_SETTING_OPTION,
    MS_SETTING_OPTION_CHOICE,
    MS_SETTING_OPTION_FROM_KIT,

    /* One for each MsThing. */
    MS_SETTING_DEALT,
    MS_SETTING_WEIGHT,
    MS_SETTING_GOAL,
    MS_SETTING_GOAL_COUNT,
    MS_SETTING_GOAL_COUNT_OR_ALL,
    MS_SETTING_GOAL_ALL,

    /* One for each MsBooster, MsCode, star, solution and move of the tutorial. */
    MS_SETTING_BOOSTER,
    MS_SETTING_IGNORED,
    MS_SETTING_STAR,
    MS_SETTING_SOLUTION,
    MS_SETTING_TUTORIAL_TEXT,

    /* One for each drop. */
    MS_SETTING_DROP,
    MS_SETTING_DROP_PIECE,
    MS_SETTING_DROP_COLOR,
    MS_SETTING_DROP_REPLACES,
    MS_SETTING_DROP_EVERY,
    MS_SETTING_DROP_AT_LEAST,
    MS_SETTING_DROP_CHANCE,
    MS_SETTING_DROP_NTH,
    MS_SETTING_DROP_FIRST,
    MS_SETTING_DROP_TOTAL,
    MS_SETTING_DROP_AT_ONCE,
    MS_SETTING_DROP_AT,

    /* One for each spawn, and the last two for each of its colours. */
    MS_SETTING_SPAWN,
    MS_SETTING_SPAWN_AT,
    MS_SETTING_SPAWN_FIRST,
    MS_SETTING_SPAWN_DEALT,
    MS_SETTING_SPAWN_WEIGHT,

    /* One for each of the kit's fields. The first only tells that the field is there. */
    MS_SETTING_FIELD,
    MS_SETTING_FIELD_TYPED,
    MS_SETTING_FIELD_SWITCH,
    MS_SETTING_FIELD_CHOICE,
    MS_SETTING_COUNT
} MsSettingId;

typedef struct {
    MsSettingId id;
    int index;
} MsSetting;

/* The number of a setting that is left blank. */
enum {
    MS_BLANK = -1
};

typedef struct {
    int64_t least, most;
} MsRange;

/* How many there are of one kind. */
typedef struct {
    int count;
    char *(*subject)(const MsKit *kit, int index); /* what stands for the %s of a title */
    int (*count_in)(const MsKit *kit);             /* where it depends on the kit */
} MsSettingFamily;

/* A setting is a number, of which switches and choices are kinds, or a text. Functions that change
 * a level return NULL, or a complaint, after which the level is only good for freeing. */
typedef struct {
    const char *title, *help; /* through _() */
    const char *blank;        /* what no value means; NULL for a number that needs one */
    const MsSettingFamily *family;
    bool (*applies)(const MsLevel *level, int index); /* NULL: always */
    unsigned modes; /* a bit for each MsMode that has it; 0 for all */

    int step; /* of Up and Down; 0 for 1 */
    MsRange range;
    MsRange (*range_in)(const MsLevel *level, int index); /* where it is not always the same */
    /* The title of each value, or NULL to skip it. */
    const char *(*choice)(const MsLevel *level, int index, int value);
    int64_t (*get)(const MsLevel *level, int index);
    const char *(*set)(MsLevel *level, int index, int64_t value);

    /* Without `get` or `set`, the value is the int, or for a switch the bool, at this place. */
    size_t offset, stride;

    char *(*format)(const MsLevel *level, int index);
    char *(*parse)(MsLevel *level, int index, const char *text);
} MsSettingInfo;

const MsSettingInfo *ms_setting_info(MsSettingId id);
int ms_setting_count(MsSettingId id, const MsKit *kit);

/* Texts and complaints are released with g_free. The rest is only for settings that apply. */
char *ms_setting_title(MsSetting setting, const MsKit *kit);
bool ms_setting_applies(MsSetting setting, const MsLevel *level);

MsRange ms_setting_range(MsSetting setting, const MsLevel *level);
int64_t ms_setting_get(MsSetting setting, const MsLevel *level);
char *ms_setting_set(MsSetting setting, MsLevel *level, int64_t value);

/* A setting of either kind as it is shown and typed. */
char *ms_setting_format(MsSetting setting, const MsLevel *level);
char *ms_setting_parse(MsSetting setting, MsLevel *level, const char *text);
