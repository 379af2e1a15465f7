/* The settings of drops and of spawns. */
#include "editor/inspector/drop_settings.h"

#include <string.h>

#include "core/text.h"
#include "editor/inspector/numbers.h"
#include "editor/inspector/settings.h"
#include "editor/inspector/texts.h"

enum {
    USUAL_EVERY = 4,
    USUAL_TOTAL = 3,
    PER_PERCENT = MS_CERTAIN / 100,
    USUAL_CHANCE = 5 * PER_PERCENT,
};

/* How likely a designer is to want a drop of the thing. */
static int drop_appeal(const MsLevel *level, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(level->kit, thing);
    if (!ms_level_offers(level, thing, MS_TRAIT_DROPS) || !(info->traits & MS_TRAIT_OBSTACLE))
        return 0;
    if (level->goals[thing])
        return 4;
    if (!ms_thing_is_built_in(thing))
        return 3;
    return info->hit_by & MS_CAUSE_EXIT ? 2 : 1;
}

const char *ms_add_drop(MsLevel *level, int index G_GNUC_UNUSED, int64_t value G_GNUC_UNUSED)
{
    if (level->drop_count == MS_MAX_DROPS)
        return _("The level has as many drops as it can have.");
    MsThing piece = MS_THING_RED;
    MS_FOR_EACH_THING (thing, level->kit)
        if (drop_appeal(level, thing) > drop_appeal(level, piece))
            piece = thing;
    level->drops[level->drop_count++] =
        (MsDrop){.piece = piece, .every = USUAL_EVERY, .total = USUAL_TOTAL};
    return NULL;
}

const char *ms_remove_drop(MsLevel *level, int index, int64_t value G_GNUC_UNUSED)
{
    level->drop_count--;
    memmove(&level->drops[index], &level->drops[index + 1],
            (level->drop_count - index) * sizeof(MsDrop));
    return NULL;
}

const char *ms_drop_piece_choice(const MsLevel *level, int index G_GNUC_UNUSED, int value)
{
    return ms_level_offers(level, value, MS_TRAIT_DROPS) ? ms_thing_title(level->kit, value) : NULL;
}

const char *ms_set_drop_piece(MsLevel *level, int index, int64_t value)
{
    level->drops[index].piece = (MsThing)value;
    if (!ms_drop_takes_color(level, index))
        level->drops[index].color = MS_THING_NONE;
    return NULL;
}

bool ms_drop_takes_color(const MsLevel *level, int index)
{
    if (index >= level->drop_count)
        return false;
    /* A special or a cover lies with a piece, which can take the colour. */
    const MsThingInfo *info = ms_thing_info(level->kit, level->drops[index].piece);
    return info->layer != MS_LAYER_CELLS || ms_thing_has_one_color(info);
}

const char *ms_drop_color_choice(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED,
                                 int value)
{
    if (value == MS_THING_NONE)
        return _("Any colour");
    return ms_thing_is_color(value) ? ms_thing_title(NULL, value) : NULL;
}

bool ms_drop_counts_moves(const MsLevel *level, int index)
{
    return index < level->drop_count && level->drops[index].every > 0;
}

bool ms_drop_replaces(const MsLevel *level, int index)
{
    return index < level->drop_count && level->drops[index].every == 0;
}

int64_t ms_get_drop_replaces(const MsLevel *level, int index)
{
    return ms_drop_replaces(level, index);
}

const char *ms_set_drop_replaces(MsLevel *level, int index, int64_t value)
{
    MsDrop *drop = &level->drops[index];
    drop->every = value ? 0 : USUAL_EVERY;
    drop->chance = value ? USUAL_CHANCE : 0;
    drop->at_least = drop->nth = drop->first = 0;
    return NULL;
}

/* Sets one of the keys that stand in place of `every`, of which a drop needs at least one. */
static const char *set_reason(const MsDrop *drop, int *key, int64_t value)
{
    *key = (int)MAX(value, 0);
    if (drop->at_least || drop->chance || drop->nth || drop->first)
        return NULL;
    return _("This drop would never come. Fill in another of its first four lines before you clear "
             "this one.");
}

const char *ms_set_drop_at_least(MsLevel *level, int index, int64_t value)
{
    return set_reason(&level->drops[index], &level->drops[index].at_least, value);
}

const char *ms_set_drop_nth(MsLevel *level, int index, int64_t value)
{
    return set_reason(&level->drops[index], &level->drops[index].nth, value);
}

const char *ms_set_drop_first(MsLevel *level, int index, int64_t value)
{
    return set_reason(&level->drops[index], &level->drops[index].first, value);
}

char *ms_format_drop_chance(const MsLevel *level, int index)
{
    int chance = level->drops[index].chance;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(chance ? g_ascii_formatd(text, sizeof text, "%g", (double)chance / PER_PERCENT)
                           : "");
}

char *ms_parse_drop_chance(MsLevel *level, int index, const char *text)
{
    g_autofree char *word = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
    g_strdelimit(word, ",", '.');
    double chance = g_ascii_strtod(word, NULL) * PER_PERCENT;
    bool sound = g_regex_match_simple("^[0-9]*(\\.[0-9]{0,2})? ?%?$", word, 0, 0);
    if (*word && (!sound || chance == 0 || chance > MS_CERTAIN))
        return g_strdup(_("Enter a chance from 0.01 to 100 percent, with up to two decimals."));
    MsDrop *drop = &level->drops[index];
    return g_strdup(set_reason(drop, &drop->chance, (int64_t)(chance + 0.5)));
}

char *ms_format_drop_at(const MsLevel *level, int index)
{
    return ms_format_cells(level, &level->drops[index].at);
}

char *ms_parse_drop_at(MsLevel *level, int index, const char *text)
{
    return ms_parse_cells(level, &level->drops[index].at, text);
}

/* How many of the level's spawns list the cell. */
static int count_spawns_at(const MsLevel *level, MsCell cell)
{
    int count = 0;
    for (int i = 0; i < level->spawn_count; i++)
        count += ms_cell_set_has(&level->spawns[i].at, cell);
    return count;
}

const char *ms_add_spawn(MsLevel *level, int index G_GNUC_UNUSED, int64_t value G_GNUC_UNUSED)
{
    if (level->spawn_count == MS_MAX_SPAWNS)
        return _("The level has as many spawns as it can have.");
    MS_FOR_EACH_CELL (cell, &level->board) {
        if (!ms_level_flow_has(level, MS_THING_SPAWNER, cell) || count_spawns_at(level, cell) > 0)
            continue;
        MsSpawn *spawn = &level->spawns[level->spawn_count++];
        *spawn = (MsSpawn){0};
        ms_cell_set_add(&spawn->at, cell);
        memcpy(spawn->weights, &level->weights[MS_THING_RED], sizeof spawn->weights);
        return NULL;
    }
    return _("The level has no spawner left that another spawn does not have.");
}

const char *ms_remove_spawn(MsLevel *level, int index, int64_t value G_GNUC_UNUSED)
{
    level->spawn_count--;
    memmove(&level->spawns[index], &level->spawns[index + 1],
            (level->spawn_count - index) * sizeof(MsSpawn));
    return NULL;
}

char *ms_format_spawn_at(const MsLevel *level, int index)
{
    return ms_format_cells(level, &level->spawns[index].at);
}

char *ms_parse_spawn_at(MsLevel *level, int index, const char *text)
{
    char *complaint = ms_parse_cells(level, &level->spawns[index].at, text);
    if (complaint)
        return complaint;
    if (ms_cell_set_count(&level->spawns[index].at) == 0)
        return g_strdup(_("Name at least one spawner, such as a1."));
    MS_FOR_EACH_CELL (cell, &level->board)
        if (count_spawns_at(level, cell) > 1)
            return g_strdup_printf(_("Another spawn already has %s."), ms_cell_name(cell).text);
    return NULL;
}

char *ms_format_spawn_first(const MsLevel *level, int index)
{
    const MsSpawn *spawn = &level->spawns[index];
    char *letters = g_malloc0(spawn->first_count + 1);
    for (int i = 0; i < spawn->first_count; i++)
        letters[i] = ms_tile_symbol(MS_MODE_SWAP, MS_LAYER_CELLS, ms_tile(spawn->first[i]));
    return letters;
}

char *ms_parse_spawn_first(MsLevel *level, int index, const char *text)
{
    g_autofree char *letters = ms_dup_letters(text);
    MsSpawn *spawn = &level->spawns[index];
    spawn->first_count = 0;
    memset(spawn->first, 0, sizeof spawn->first);
    for (const char *letter = letters; *letter; letter++) {
        MsTile tile;
        if (!ms_tile_parse(MS_MODE_SWAP, MS_LAYER_CELLS, *letter, &tile) ||
            !ms_thing_is_color(tile.thing))
            return g_strdup_printf(
                _("“%.*s” is no colour: use the letters r, g, b, y, p, o, c and w."),
                (int)(g_utf8_next_char(letter) - letter), letter);
        if (spawn->first_count == MS_MAX_FIRST_PIECES)
            return g_strdup_printf(_("A spawn can have up to %d first pieces."),
                                   MS_MAX_FIRST_PIECES);
        spawn->first[spawn->first_count++] = (uint8_t)tile.thing;
    }
    return NULL;
}

int64_t ms_get_spawn_weight(const MsLevel *level, int index)
{
    int weight = level->spawns[index / MS_COLOR_COUNT].weights[index % MS_COLOR_COUNT];
    return weight ? weight : MS_BLANK;
}

int64_t ms_get_spawn_dealt(const MsLevel *level, int index)
{
    return ms_get_spawn_weight(level, index) > 0;
}

const char *ms_set_spawn_weight(MsLevel *level, int index, int64_t value)
{
    MsSpawn *spawn = &level->spawns[index / MS_COLOR_COUNT];
    spawn->weights[index % MS_COLOR_COUNT] = (int)MAX(value, 0);
    return NULL;
}
