/* Reads the keys that only one mode has: what comes, what the player holds, and how pieces flow. */
#include <stdlib.h>

#include "core/text.h"
#include "format/keys.h"

bool ms_read_weights(MsReader *reader, const MsJson *node, MsThing first, int count, int fewest,
                     int *weights)
{
    MsName keys[MS_BUILT_IN_COUNT] = {0};
    const MsJson *members[MS_BUILT_IN_COUNT];
    for (int i = 0; i < count; i++)
        keys[i] = (MsName){ms_thing_name(first + i), MS_ANY_MODE, false};
    if (!ms_read_members(reader, node, keys, count, members))
        return true;
    for (int i = 0; i < count; i++)
        if (!ms_read_int(reader, members[i], 1, MS_MAX_WEIGHT, &weights[i]))
            weights[i] = 0;
    return ms_count_members(node) >= fewest;
}

void ms_read_colors(MsReader *reader, const MsJson *node)
{
    int count, *weights = &reader->level->weights[MS_THING_RED];
    if (ms_json_is(node, MS_JSON_OBJECT)) {
        if (!ms_read_weights(reader, node, MS_THING_RED, MS_COLOR_COUNT, 2, weights))
            ms_report(reader, node, _("\"colors\" needs weights for at least two colours"));
    } else if (ms_json_is(node, MS_JSON_LIST)) {
        ms_report(reader, node,
                  _("\"colors\" must be a count, or weights such as {\"red\": 3, \"blue\": 2}, not "
                    "a list"));
    } else if (ms_read_int(reader, node, 2, MS_COLOR_COUNT, &count)) {
        for (int i = 0; i < MS_COLOR_COUNT; i++)
            weights[i] = i < count;
    }
}

void ms_read_shapes(MsReader *reader, const MsJson *node)
{
    int *weights = &reader->level->weights[MS_THING_SHAPE_I];
    if (!ms_read_weights(reader, node, MS_THING_SHAPE_I, MS_SHAPE_COUNT, 1, weights))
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

void ms_read_sequence(MsReader *reader, const MsJson *node)
{
    if (!ms_read_text(reader, node, MS_MAX_SEQUENCE) || !*node->text)
        return;
    char *sequence = reader->level->sequence = ms_copy_text(node->text);
    for (int i = 0; sequence[i]; i++) {
        sequence[i] = shape_letter(sequence[i]);
        if (sequence[i])
            continue;
        ms_report_at(reader, MS_CODE_BAD_VALUE, ms_source_character_offset(reader->source, node, i),
                     _("\"%s\" is not a shape; \"sequence\" takes only the letters IOTSZJL"),
                     ms_excerpt_character(node->text + i).text);
        return;
    }
}

void ms_read_boosters(MsReader *reader, const MsJson *node)
{
    MsName keys[MS_BOOSTER_COUNT];
    const MsJson *members[MS_BOOSTER_COUNT];
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        keys[booster] = (MsName){ms_booster_name(booster), MS_ANY_MODE, false};
    ms_read_members(reader, node, keys, MS_BOOSTER_COUNT, members);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        ms_read_int(reader, members[booster], 0, MS_MAX_BOOSTERS,
                    &reader->level->boosters[booster]);
}

/* `taken` holds the same end of each earlier portal. */
static void read_portal_end(MsReader *reader, const MsJson *node, MsCellSet *taken, MsCell *cell)
{
    if (!ms_read_cell(reader, node, cell))
        return;
    if (ms_cell_set_has(taken, *cell))
        ms_report(reader, node, _("another portal already has %s as its %s; no two may share one"),
                  ms_cell_name(*cell).text, ms_shown_key(reader, node).text);
    ms_cell_set_add(taken, *cell);
}

void ms_read_portals(MsReader *reader, const MsJson *node)
{
    static const MsName keys[] = {{"from", MS_ANY_MODE, true}, {"to", MS_ANY_MODE, true}};
    MsLevel *level = reader->level;
    MsCellSet starts = {0}, ends = {0};
    if (!ms_read_list(reader, node, 0, MS_MAX_PORTALS))
        return;
    for (const MsJson *item = node->child; item && level->portal_count < MS_MAX_PORTALS;
         item = item->next) {
        MsPortal *portal = &level->portals[level->portal_count++];
        const MsJson *members[MS_LENGTH(keys)];
        ms_read_members(reader, item, keys, MS_LENGTH(keys), members);
        read_portal_end(reader, members[0], &starts, &portal->from);
        read_portal_end(reader, members[1], &ends, &portal->to);
    }
}

/* Reads "c4-d4", or "c4" as a move from that cell to itself. */
static bool parse_move(const char *text, MsTutorialMove *move)
{
    const char *rest = text ? ms_cell_parse(text, &move->from) : NULL;
    move->to = move->from;
    if (!rest || *rest != '-')
        return rest && !*rest;
    rest = ms_cell_parse(rest + 1, &move->to);
    return rest && !*rest && abs(move->from.x - move->to.x) + abs(move->from.y - move->to.y) == 1;
}

static void read_tutorial_move(MsReader *reader, const MsJson *node, MsTutorialMove *move)
{
    if (!parse_move(ms_json_text(node), move))
        ms_report(reader, node,
                  _("\"move\" must swap two cells next to each other, such as \"c4-d4\", or tap "
                    "one, such as \"c4\", not %s"),
                  ms_shown_value(reader, node).text);
    else if (ms_check_on_board(reader, node, move->from))
        ms_check_on_board(reader, node, move->to);
}

void ms_read_tutorial(MsReader *reader, const MsJson *node)
{
    static const MsName keys[] = {{"move", MS_ANY_MODE, true}, {"text", MS_ANY_MODE, false}};
    MsLevel *level = reader->level;
    if (!ms_read_list(reader, node, 0, MS_MAX_TUTORIAL))
        return;
    for (const MsJson *item = node->child; item && level->tutorial_count < MS_MAX_TUTORIAL;
         item = item->next) {
        MsTutorialMove *move = &level->tutorial[level->tutorial_count++];
        const MsJson *members[MS_LENGTH(keys)];
        ms_read_members(reader, item, keys, MS_LENGTH(keys), members);
        if (members[0])
            read_tutorial_move(reader, members[0], move);
        bool has_text = ms_read_text(reader, members[1], MS_MAX_TUTORIAL_TEXT);
        move->text = ms_copy_text(has_text ? members[1]->text : "");
    }
}
