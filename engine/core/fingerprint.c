/* A digest that is equal for levels that play the same.
 *
 * Saves and records store it, so it must outlast changes to the structs. A level is therefore fed
 * in as a list of named facts, such as ("moves", 20), and a fact whose value is 0 is left out. A
 * new key gets a new name and is 0 where it is absent, which leaves every older level's digest as
 * it was. Things go by their names, because a kit's numbers change with each thing that it gains.
 * Traits, causes and effects go by the numbers of their enums, which may therefore only be appended
 * to. tests/analysis/test_fingerprint.c pins them.
 */
#include "core/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/sources.h"

static void add_fact(MsDigest *digest, const char *name, int64_t value)
{
    if (value == 0)
        return;
    ms_digest_add_text(digest, name, strlen(name));
    ms_digest_add_pair(digest, (uint64_t)value, 0);
}

static void add_word(MsDigest *digest, const char *name, const char *word)
{
    size_t length = word ? strlen(word) : 0;
    add_fact(digest, name, (int64_t)length);
    ms_digest_add_text(digest, word, length);
}

static void add_thing(MsDigest *digest, const char *name, const MsLevel *level, MsThing thing)
{
    add_word(digest, name, thing ? ms_thing_info(level->kit, thing)->name : NULL);
}

/* From 1, so that no cell is left out as a zero. */
static int cell_number(MsCell cell)
{
    return 1 + 100 * cell.y + cell.x;
}

static void add_cells(MsDigest *digest, const MsLevel *level, const MsCellSet *cells)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(cells, cell))
            add_fact(digest, "at", cell_number(cell));
}

static void add_tile(MsDigest *digest, const MsLevel *level, MsTile tile)
{
    add_thing(digest, "thing", level, tile.thing);
    add_fact(digest, "hp", tile.depth - 1);
    add_fact(digest, "colors", tile.colors);
    add_fact(digest, "width", tile.width);
    add_fact(digest, "height", tile.height);
}

static void add_board(MsDigest *digest, const MsLevel *level)
{
    MsBoard board;
    ms_level_full_board(level, &board);
    add_fact(digest, "width", board.width);
    add_fact(digest, "height", board.height);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &board) {
            MsTile tile = ms_board_get(&board, layer, cell);
            if (ms_tile_equal(tile, ms_tile_default(level->mode, layer)) ||
                !ms_tile_is_corner(tile))
                continue;
            add_fact(digest, ms_layer_name(layer), cell_number(cell));
            add_tile(digest, level, tile);
        }
}

static void add_aims(MsDigest *digest, const MsLevel *level)
{
    add_fact(digest, "moves", level->moves);
    add_fact(digest, "seconds", level->seconds);
    MS_FOR_EACH_THING (thing, level->kit) {
        add_thing(digest, "goal", level, level->goals[thing] ? thing : MS_THING_NONE);
        add_fact(digest, "count", level->goals[thing]);
    }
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

/* Draws depend only on the weights' proportions, so those are reduced. A bag holds so many of each
 * shape, and starting from a divisor of 1 leaves its weights as they are. */
static void add_weights(MsDigest *digest, const MsLevel *level)
{
    int divisor = level->options.bag ? 1 : 0;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        divisor = greatest_common_divisor(divisor, level->weights[thing]);
    for (int thing = 0; thing < MS_BUILT_IN_COUNT && divisor > 0; thing++)
        add_fact(digest, ms_thing_name(thing), level->weights[thing] / divisor);
}

static void add_options(MsDigest *digest, const MsLevel *level)
{
    add_word(digest, "mode", ms_mode_name(level->mode));
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        add_fact(digest, ms_option_info(option)->key,
                 ms_options_get(&level->options, option) -
                     ms_options_get(&ms_default_options, option));
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        add_fact(digest, ms_booster_name(booster), level->boosters[booster]);
}

static void add_effects(MsDigest *digest, const char *name, MsEffects effects)
{
    for (int i = 0; i < effects.count; i++) {
        const MsEffect *effect = &effects.items[i];
        add_fact(digest, name, 1 + effect->kind);
        add_fact(digest, "reach", effect->reach);
        add_fact(digest, "radius", effect->radius);
        add_fact(digest, "count", effect->count);
        add_fact(digest, "strip", effect->strip);
        add_fact(digest, "every", effect->every);
        add_fact(digest, "once", effect->once);
        add_word(digest, "unlessHit", effect->unless_hit.text);
        for (int choice = 0; choice < effect->choice_count; choice++) {
            add_word(digest, "put", effect->choices[choice].name.text);
            if (effect->choice_count > 1)
                add_fact(digest, "weight", effect->choices[choice].weight);
        }
    }
}

/* Their order means nothing, and a sum forgets it. */
static void add_clears(MsDigest *digest, const MsThingInfo *info)
{
    uint64_t sum = 0;
    for (int i = 0; i < info->clear_count; i++) {
        MsDigest clear = {0};
        add_word(&clear, "clear", info->clears[i].text);
        sum += clear.first;
    }
    add_fact(digest, "clears", (int64_t)sum);
}

static void add_traits(MsDigest *digest, const MsThingInfo *info)
{
    add_word(digest, "defines", info->name);
    add_word(digest, "layer", ms_layer_name(info->layer));
    add_fact(digest, "hp", info->max_depth);
    add_fact(digest, "traits", info->traits);
    add_fact(digest, "hitBy", info->hit_by);
    add_fact(digest, "color", info->color);
    add_fact(digest, "wear", info->wear);
    add_fact(digest, "width", info->width);
    add_fact(digest, "height", info->height);
    add_clears(digest, info);
    add_effects(digest, "onBreak", info->on_break);
    add_effects(digest, "onTurn", info->on_turn);
}

/* A change to a thing that can never come to this board changes no game on it. */
static void add_kit_things(MsDigest *digest, const MsLevel *level)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit)
        if (!ms_thing_is_built_in(thing) && sources.of[thing])
            add_traits(digest, ms_thing_info(level->kit, thing));
}

/* These too are in any order. */
static void add_portals(MsDigest *digest, const MsLevel *level)
{
    uint64_t sum = 0;
    for (int i = 0; i < level->portal_count; i++) {
        const MsPortal *portal = &level->portals[i];
        sum += ms_mix((uint64_t)cell_number(portal->from) << 32 | cell_number(portal->to));
    }
    add_fact(digest, "portals", (int64_t)sum);
}

static void add_drop(MsDigest *digest, const MsLevel *level, const MsDrop *drop)
{
    add_thing(digest, "drop", level, drop->piece);
    add_thing(digest, "color", level, drop->color);
    add_fact(digest, "every", drop->every);
    add_fact(digest, "total", drop->total);
    add_fact(digest, "atOnce", drop->at_once);
    add_fact(digest, "atLeast", drop->at_least);
    add_fact(digest, "chance", drop->chance);
    add_fact(digest, "nth", drop->nth);
    add_fact(digest, "first", drop->first);
    add_cells(digest, level, &drop->at);
}

static void add_spawn(MsDigest *digest, const MsLevel *level, const MsSpawn *spawn)
{
    add_fact(digest, "spawn", 1);
    add_cells(digest, level, &spawn->at);
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        add_fact(digest, ms_thing_name(MS_THING_RED + i), spawn->weights[i]);
    for (int i = 0; i < spawn->first_count; i++)
        add_thing(digest, "first", level, spawn->first[i]);
}

static MsDigest digest_play(const MsLevel *level)
{
    MsDigest digest = {0};
    add_options(&digest, level);
    add_board(&digest, level);
    add_aims(&digest, level);
    add_weights(&digest, level);
    add_portals(&digest, level);
    for (int i = 0; i < level->drop_count; i++)
        add_drop(&digest, level, &level->drops[i]);
    for (int i = 0; i < level->spawn_count; i++)
        add_spawn(&digest, level, &level->spawns[i]);
    for (int i = 0; i < level->tutorial_count; i++)
        add_word(&digest, "tutorial", ms_tutorial_word(&level->tutorial[i]).text);
    add_word(&digest, "sequence", level->sequence);
    add_fact(&digest, "fallMs", level->fall_ms - MS_DEFAULT_FALL_MS);
    if (level->kit)
        add_kit_things(&digest, level);
    return digest;
}

MsDigest ms_level_fingerprint(const MsLevel *level)
{
    MsDigest digest = digest_play(level);
    uint64_t seeds = 0; /* in any order */
    for (int i = 0; i < level->seed_count; i++)
        seeds += ms_mix(level->seeds[i] + MS_RANDOM_STRIDE);
    ms_digest_add_pair(&digest, seeds, 0);
    for (int i = 0; i < level->star_count; i++)
        ms_digest_add_pair(&digest, i, level->stars[i]);
    return digest;
}

MsStamp ms_level_stamp(const MsLevel *level)
{
    MsDigest digest = digest_play(level);
    MsStamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%016" PRIx64 "%016" PRIx64, digest.first,
             digest.second);
    return stamp;
}
