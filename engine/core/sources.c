/* Follows painting, drops and effects to all that a level can hold. */
#include "core/sources.h"

MsThing ms_thing_meant(const MsKit *kit, MsThing owner, MsThingName name)
{
    if (strcmp(name.text, MS_SELF) == 0)
        return owner;
    if (strcmp(name.text, MS_OWN) == 0)
        return MS_THING_DEALT;
    return ms_thing_find(kit, name.text);
}

static void add_source(MsSources *sources, const MsKit *kit, MsThing thing, MsSourceKind kind)
{
    bool known = sources->of[thing];
    sources->of[thing] |= (uint8_t)kind;
    if (known)
        return;
    const MsThingInfo *info = ms_thing_info(kit, thing);
    const MsEffects lists[] = {info->on_break, info->on_turn};
    for (int list = 0; list < MS_LENGTH(lists); list++)
        for (int i = 0; i < lists[list].count; i++) {
            const MsEffect *effect = &lists[list].items[i];
            for (int choice = 0; choice < effect->choice_count; choice++)
                add_source(sources, kit, ms_thing_meant(kit, thing, effect->choices[choice].name),
                           MS_SOURCE_PUT);
        }
}

void ms_sources_find(MsSources *sources, const MsLevel *level)
{
    *sources = (MsSources){0};
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_board_thing(&level->board, layer, cell))
                add_source(sources, level->kit, ms_board_thing(&level->board, layer, cell),
                           MS_SOURCE_PAINTED);
    for (int i = 0; i < level->drop_count; i++)
        add_source(sources, level->kit, level->drops[i].piece, MS_SOURCE_DROPPED);
}

int ms_sources_count_used(const MsSources *sources, const MsLevel *level)
{
    int count = 0;
    MS_FOR_EACH_THING (thing, level->kit)
        count += !ms_thing_is_built_in(thing) && (sources->of[thing] || level->goals[thing]);
    return count;
}

bool ms_level_uses_exits(const MsLevel *level)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit)
        if (ms_thing_info(level->kit, thing)->hit_by & MS_CAUSE_EXIT &&
            (sources.of[thing] || level->goals[thing]))
            return true;
    return false;
}
