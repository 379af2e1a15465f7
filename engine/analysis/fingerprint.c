/* A digest that is equal for levels that play the same. */
#include "analysis/fingerprint.h"

#include "core/sources.h"

static void add_board(MsDigest *digest, const MsLevel *level)
{
    MsBoard board;
    ms_level_full_board(level, &board);
    ms_digest_add_pair(digest, board.width, board.height);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        ms_digest_add(digest, board.tiles[layer], board.height * sizeof board.tiles[layer][0]);
}

static void add_aims(MsDigest *digest, const MsLevel *level)
{
    ms_digest_add_pair(digest, level->moves, level->seconds);
    MS_FOR_EACH_THING (thing, level->kit)
        if (level->goals[thing] != 0)
            ms_digest_add_pair(digest, thing, level->goals[thing]);
    for (int i = 0; i < level->star_count; i++)
        ms_digest_add_pair(digest, i, level->stars[i]);
}

static int greatest_common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Draws depend only on the weights' proportions, unless they fill a bag. */
static void add_weights(MsDigest *digest, const MsLevel *level)
{
    int divisor = level->options.bag;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        divisor = greatest_common_divisor(divisor, level->weights[thing]);
    for (int thing = 0; thing < MS_BUILT_IN_COUNT && divisor > 0; thing++)
        ms_digest_add_pair(digest, thing, level->weights[thing] / divisor);
}

static void add_options(MsDigest *digest, const MsLevel *level)
{
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        ms_digest_add_pair(digest, level->mode, ms_options_get(&level->options, option));
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        ms_digest_add_pair(digest, booster, level->boosters[booster]);
}

static void add_numbers(MsDigest *digest, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        ms_digest_add_pair(digest, numbers[i], count);
}

static void add_text(MsDigest *digest, const char *text)
{
    for (; text && *text; text++)
        ms_digest_add_pair(digest, *text, text[1]);
}

static void add_effects(MsDigest *digest, MsEffects effects)
{
    ms_digest_add_pair(digest, effects.count, 0);
    for (const MsEffect *effect = effects.items; effect < effects.items + effects.count; effect++) {
        const int numbers[] = {effect->kind,  effect->reach, effect->radius, effect->count,
                               effect->strip, effect->every, effect->once};
        add_numbers(digest, numbers, MS_LENGTH(numbers));
        add_text(digest, effect->unless_hit.text);
        for (int i = 0; i < effect->choice_count; i++) {
            add_text(digest, effect->choices[i].name.text);
            ms_digest_add_pair(digest, effect->choices[i].weight, 0);
        }
    }
}

/* Two kits may give one number to different things. */
static void add_kit_things(MsDigest *digest, const MsLevel *level)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit) {
        const MsThingInfo *info = ms_thing_info(level->kit, thing);
        if (ms_thing_is_built_in(thing) || !sources.of[thing])
            continue;
        const int numbers[] = {info->max_depth, (int)info->traits, (int)info->hit_by, info->color,
                               info->wear};
        add_text(digest, info->name);
        add_numbers(digest, numbers, MS_LENGTH(numbers));
        for (int i = 0; i < info->clear_count; i++)
            add_text(digest, info->clears[i].text);
        add_effects(digest, info->on_break);
        add_effects(digest, info->on_turn);
    }
}

static uint64_t cell_number(MsCell cell)
{
    return cell.y * MS_MAX_WIDTH + cell.x;
}

/* The order of seeds and of portals means nothing, and a sum forgets it. */
static void add_sets(MsDigest *digest, const MsLevel *level)
{
    uint64_t seeds = 0;
    for (int i = 0; i < level->seed_count; i++)
        seeds += ms_mix(level->seeds[i] + MS_RANDOM_STRIDE);
    uint64_t portals = 0;
    for (int i = 0; i < level->portal_count; i++) {
        const MsPortal *portal = &level->portals[i];
        portals += ms_mix((cell_number(portal->from) << 32) + cell_number(portal->to) + 1);
    }
    ms_digest_add_pair(digest, seeds, portals);
}

static void add_arrivals(MsDigest *digest, const MsLevel *level)
{
    ms_digest_add_pair(digest, level->drop_count, level->fall_ms);
    for (int i = 0; i < level->drop_count; i++) {
        const MsDrop *drop = &level->drops[i];
        const int numbers[] = {drop->piece,  drop->color,   drop->every,
                               drop->total,  drop->at_once, drop->at_least,
                               drop->chance, drop->nth,     drop->first};
        add_numbers(digest, numbers, MS_LENGTH(numbers));
        ms_digest_add(digest, &drop->at, sizeof drop->at);
    }
    for (const MsSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count;
         spawn++) {
        ms_digest_add(digest, &spawn->at, sizeof spawn->at);
        add_numbers(digest, spawn->weights, MS_COLOR_COUNT);
        for (int i = 0; i < spawn->first_count; i++)
            ms_digest_add_pair(digest, i, spawn->first[i]);
    }
    add_text(digest, level->sequence);
}

MsDigest ms_level_fingerprint(const MsLevel *level)
{
    MsDigest digest = {0};
    add_board(&digest, level);
    add_aims(&digest, level);
    add_weights(&digest, level);
    add_options(&digest, level);
    add_sets(&digest, level);
    add_arrivals(&digest, level);
    for (int i = 0; i < level->tutorial_count; i++)
        add_text(&digest, ms_tutorial_word(&level->tutorial[i]).text);
    if (level->kit)
        add_kit_things(&digest, level);
    return digest;
}
