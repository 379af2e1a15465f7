/* Reads the keys that only one mode has: what comes, what the player holds, and how pieces flow. */
#include <limits.h>
#include <string.h>

#include "core/text.h"
#include "format/keys.h"

/* Reads {name: weight} for `count` things in a row, of which it needs the `fewest`. */
static bool read_weights(MsReader *reader, const cJSON *node, MsThing first, int count, int fewest)
{
    MsName keys[MS_BUILT_IN_COUNT] = {0};
    const cJSON *members[MS_BUILT_IN_COUNT];
    for (int i = 0; i < count; i++)
        keys[i] = (MsName){ms_thing_name(first + i), MS_ANY_MODE, false};
    if (!ms_read_members(reader, node, keys, count, members))
        return true;
    int *weights = &reader->level->weights[first];
    for (int i = 0; i < count; i++)
        if (!ms_read_int(reader, members[i], 1, MS_MAX_WEIGHT, &weights[i]))
            weights[i] = 0;
    return ms_count_members(node) >= fewest;
}

void ms_read_colors(MsReader *reader, const cJSON *node)
{
    int count;
    if (cJSON_IsObject(node)) {
        if (!read_weights(reader, node, MS_THING_RED, MS_COLOR_COUNT, 2))
            ms_report(reader, node, _("\"colors\" needs weights for at least two colours"));
    } else if (cJSON_IsArray(node)) {
        ms_report(reader, node,
                  _("\"colors\" must be a count, or weights such as {\"red\": 3, \"blue\": 2}, not "
                    "a list"));
    } else if (ms_read_int(reader, node, 2, MS_COLOR_COUNT, &count)) {
        for (int i = 0; i < MS_COLOR_COUNT; i++)
            reader->level->weights[MS_THING_RED + i] = i < count;
    }
}

void ms_read_shapes(MsReader *reader, const cJSON *node)
{
    if (!read_weights(reader, node, MS_THING_SHAPE_I, MS_SHAPE_COUNT, 1))
        ms_report(reader, node, _("\"shapes\" needs a weight for at least one shape"));
}

/* The shape's own letter, or 0. */
static char shape_letter(char letter)
{
    for (int i = 0; i < MS_SHAPE_COUNT; i++) {
        char own = ms_thing_name(MS_THING_SHAPE_I + i)[0];
        if (ms_lower_case(own) == ms_lower_case(letter))
            return own;
    }
    return 0;
}

void ms_read_sequence(MsReader *reader, const cJSON *node)
{
    if (!ms_read_text(reader, node, MS_MAX_SEQUENCE) || !*node->valuestring)
        return;
    char *sequence = reader->level->sequence = ms_copy_text(node->valuestring);
    for (int i = 0; sequence[i]; i++) {
        sequence[i] = shape_letter(sequence[i]);
        if (sequence[i])
            continue;
        ms_report_at(reader, MS_CODE_BAD_VALUE, ms_source_character_offset(reader->source, node, i),
                     _("\"%s\" is not a shape; \"sequence\" takes only the letters IOTSZJL"),
                     ms_excerpt_character(node->valuestring + i).text);
        return;
    }
}

void ms_read_boosters(MsReader *reader, const cJSON *node)
{
    MsName keys[MS_BOOSTER_COUNT];
    const cJSON *members[MS_BOOSTER_COUNT];
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        keys[booster] = (MsName){ms_booster_name(booster), MS_ANY_MODE, false};
    ms_read_members(reader, node, keys, MS_BOOSTER_COUNT, members);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        ms_read_int(reader, members[booster], 0, MS_MAX_BOOSTERS,
                    &reader->level->boosters[booster]);
}

/* Whether the node is the `other` word rather than the `usual` one. */
static bool read_either(MsReader *reader, const cJSON *node, const char *usual, const char *other)
{
    const MsName names[] = {{usual, MS_ANY_MODE, false}, {other, MS_ANY_MODE, false}};
    int index = 0;
    ms_read_choice(reader, node, names, MS_LENGTH(names), &index);
    return index == 1;
}

void ms_read_rules(MsReader *reader, const cJSON *node)
{
    static const MsName keys[] = {
        {"specials", MS_ANY_MODE, false}, {"refill", MS_ANY_MODE, false},
        {"speedUp", MS_ANY_MODE, false},  {"match", MS_ANY_MODE, false},
        {"deadlock", MS_ANY_MODE, false},
    };
    const cJSON *members[MS_LENGTH(keys)];
    MsOptions *options = &reader->level->options;
    ms_read_members(reader, node, keys, MS_LENGTH(keys), members);
    ms_read_boolean(reader, members[0], &options->specials);
    ms_read_boolean(reader, members[1], &options->refill);
    ms_read_boolean(reader, members[2], &options->speed_up);
    options->match_connected = read_either(reader, members[3], "lines", "connected");
    options->deadlock_loses = read_either(reader, members[4], "shuffle", "lose");
}

/* `taken` holds the same end of each earlier portal. */
static void read_portal_end(MsReader *reader, const cJSON *node, MsCellSet *taken, MsCell *cell)
{
    if (!ms_read_cell(reader, node, cell))
        return;
    if (ms_cell_set_has(taken, *cell))
        ms_report(reader, node, _("another portal already has %s as its %s; no two may share one"),
                  ms_cell_name(*cell).text, ms_shown_key(reader, node).text);
    ms_cell_set_add(taken, *cell);
}

void ms_read_portals(MsReader *reader, const cJSON *node)
{
    static const MsName keys[] = {{"from", MS_ANY_MODE, true}, {"to", MS_ANY_MODE, true}};
    MsLevel *level = reader->level;
    MsCellSet starts = {0}, ends = {0};
    if (!ms_read_list(reader, node, 0, MS_MAX_PORTALS))
        return;
    for (const cJSON *item = node->child; item && level->portal_count < MS_MAX_PORTALS;
         item = item->next) {
        MsPortal *portal = &level->portals[level->portal_count++];
        const cJSON *members[MS_LENGTH(keys)];
        ms_read_members(reader, item, keys, MS_LENGTH(keys), members);
        read_portal_end(reader, members[0], &starts, &portal->from);
        read_portal_end(reader, members[1], &ends, &portal->to);
    }
}

static void read_cells(MsReader *reader, const cJSON *node, MsCellSet *cells)
{
    if (!ms_read_list(reader, node, 1, INT_MAX))
        return;
    for (const cJSON *item = node->child; item; item = item->next) {
        MsCell cell;
        if (ms_read_cell(reader, item, &cell))
            ms_cell_set_add(cells, cell);
    }
}

static void read_drop(MsReader *reader, const cJSON *node, MsDrop *drop)
{
    static const MsName keys[] = {
        {"piece", MS_ANY_MODE, true},   {"every", MS_ANY_MODE, true}, {"total", MS_ANY_MODE, false},
        {"atOnce", MS_ANY_MODE, false}, {"at", MS_ANY_MODE, false},
    };
    const cJSON *members[MS_LENGTH(keys)];
    ms_read_members(reader, node, keys, MS_LENGTH(keys), members);

    MsName pieces[MS_BUILT_IN_COUNT];
    int piece;
    ms_name_things(MS_TRAIT_DROPS, pieces);
    if (ms_read_choice(reader, members[0], pieces, MS_BUILT_IN_COUNT, &piece))
        drop->piece = piece;
    ms_read_int(reader, members[1], 1, MS_MAX_DROP_NUMBER, &drop->every);
    ms_read_int(reader, members[2], 1, MS_MAX_DROP_NUMBER, &drop->total);
    ms_read_int(reader, members[3], 1, MS_MAX_DROP_NUMBER, &drop->at_once);
    read_cells(reader, members[4], &drop->at);
}

void ms_read_drops(MsReader *reader, const cJSON *node)
{
    MsLevel *level = reader->level;
    if (!ms_read_list(reader, node, 0, MS_MAX_DROPS))
        return;
    for (const cJSON *item = node->child; item && level->drop_count < MS_MAX_DROPS;
         item = item->next)
        read_drop(reader, item, &level->drops[level->drop_count++]);
}
