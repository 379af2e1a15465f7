/* Compares kits field by field. */
#include "format/likeness.h"

#include <glib.h>

#include "core/calibration.h"

#define SAME(field) (a->field == b->field)
/* An empty text means the same as none. */
#define SAME_TEXT(field) same_text(a->field, b->field)

static bool same_text(const char *a, const char *b)
{
    return g_str_equal(a ? a : "", b ? b : "");
}

static bool same_effect(const MsEffect *a, const MsEffect *b)
{
    bool same = SAME(kind) && SAME(reach) && SAME(radius) && SAME(count) && SAME(choice_count) &&
                SAME(strip) && SAME(every) && SAME(once) && SAME_TEXT(unless_hit.text);
    for (int i = 0; same && i < a->choice_count; i++)
        same = SAME_TEXT(choices[i].name.text) && SAME(choices[i].weight);
    return same;
}

static bool same_effects(const MsEffects *a, const MsEffects *b)
{
    bool same = SAME(count);
    for (int i = 0; same && i < a->count; i++)
        same = same_effect(&a->items[i], &b->items[i]);
    return same;
}

static bool same_thing(const MsThingInfo *a, const MsThingInfo *b)
{
    bool same = SAME_TEXT(name) && SAME_TEXT(title) && SAME_TEXT(help) && SAME(max_depth) &&
                SAME(layer) && SAME(traits) && SAME(hit_by) && SAME(clear_count) && SAME(color) &&
                SAME(width) && SAME(height) && SAME(wear);
    for (int i = 0; same && i < a->clear_count; i++)
        same = SAME_TEXT(clears[i].text);
    return same && same_effects(&a->on_break, &b->on_break) &&
           same_effects(&a->on_turn, &b->on_turn);
}

static bool has_file(const MsKit *kit, const MsArtFile *a)
{
    for (const MsArtFile *b = kit->art; b < kit->art + kit->art_count; b++)
        if (SAME_TEXT(thing.text) && SAME(color) && SAME(depth) && SAME_TEXT(path))
            return true;
    return false;
}

static bool same_field(const MsMetaField *a, const MsMetaField *b)
{
    bool same = SAME_TEXT(key) && SAME(type) && SAME(required) && SAME(choice_count);
    for (int i = 0; same && i < a->choice_count; i++)
        same = SAME_TEXT(choices[i]);
    return same;
}

static bool same_calibration(const MsCalibration *a, const MsCalibration *b)
{
    return a && b ? SAME(bot) && SAME(slope) && SAME(offset) && SAME(spread) : a == b;
}

bool same_kits(const MsKit *a, const MsKit *b)
{
    if (!a || !b)
        return a == b;
    bool same = SAME_TEXT(schema) && SAME_TEXT(name) && SAME(given_options) && SAME(thing_count) &&
                SAME(art_count) && SAME(field_count);
    for (int option = 0; same && option < MS_OPTION_COUNT; option++)
        same = ms_options_get(&a->options, option) == ms_options_get(&b->options, option);
    for (int i = 0; same && i < a->thing_count; i++)
        same = same_thing(&a->things[i], &b->things[i]);
    for (int i = 0; same && i < a->art_count; i++)
        same = has_file(b, &a->art[i]);
    for (int i = 0; same && i < a->field_count; i++)
        same = same_field(&a->fields[i], &b->fields[i]);
    return same && a->bot == b->bot && same_calibration(a->calibration, b->calibration);
}

bool same_kit_keys(const MsLevel *a, const MsLevel *b)
{
    bool same = same_kits(a->kit, b->kit) && SAME_TEXT(kit_path) && SAME(tutorial_count) &&
                SAME(spawn_count) && memcmp(a->spawns, b->spawns, sizeof a->spawns) == 0;
    for (int option = 0; same && option < MS_OPTION_COUNT; option++)
        same = ms_level_gives_option(a, option) == ms_level_gives_option(b, option);
    for (int i = 0; same && i < a->tutorial_count; i++)
        same = ms_cell_equal(a->tutorial[i].from, b->tutorial[i].from) &&
               ms_cell_equal(a->tutorial[i].to, b->tutorial[i].to) && SAME_TEXT(tutorial[i].text);
    return same;
}
