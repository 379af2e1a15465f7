/* Reads what spawners give besides the level's colours: "drops" and "spawns". */
#include <limits.h>

#include "core/text.h"
#include "format/keys.h"

typedef enum {
    PIECE,
    COLOR,
    EVERY,
    AT_LEAST, /* these four stand in for "every" */
    CHANCE,
    NTH,
    FIRST,
    TOTAL,
    AT_ONCE,
    AT,
    DROP_KEYS,
} DropKey;

/* A cell that is already in `taken` is an error. `taken` may be NULL. */
static void read_cells(MsReader *reader, const MsJson *node, MsCellSet *cells, MsCellSet *taken)
{
    if (!ms_read_list(reader, node, 1, INT_MAX))
        return;
    for (const MsJson *item = node->child; item; item = item->next) {
        MsCell cell;
        if (!ms_read_cell(reader, item, &cell) || ms_cell_set_has(cells, cell))
            continue;
        ms_cell_set_add(cells, cell);
        if (taken && ms_cell_set_has(taken, cell))
            ms_report(reader, item, _("an earlier item of \"spawns\" has %s too; keep it in one"),
                      ms_cell_name(cell).text);
        else if (taken)
            ms_cell_set_add(taken, cell);
    }
}

static bool can_drop(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_DROPS;
}

static void read_piece(MsReader *reader, const MsJson *node, MsDrop *drop)
{
    const MsKit *kit = reader->level->kit;
    MsThing named = ms_json_is(node, MS_JSON_TEXT) ? ms_thing_find(kit, node->text) : MS_THING_NONE;
    if (!ms_thing_is_built_in(named) && !ms_thing_has(kit, named, MS_TRAIT_DROPS)) {
        ms_report(reader, node,
                  _("%s cannot drop; that takes a cell thing or a cover with \"fall\" in its "
                    "\"can\""),
                  ms_shown_value(reader, node).text);
        return;
    }
    MsThingNames pieces;
    int index;
    ms_name_things(kit, can_drop, &pieces);
    if (!reader->lacks_kit && ms_read_thing_name(reader, node, &pieces, &index))
        drop->piece = pieces.things[index];
}

/* A special or a cover lies with a piece, and that can take the colour. */
static void read_drop_color(MsReader *reader, const MsJson *node, MsDrop *drop)
{
    if (!ms_read_color(reader, node, &drop->color) || !drop->piece)
        return;
    const MsThingInfo *info = ms_thing_info(reader->level->kit, drop->piece);
    if (info->layer == MS_LAYER_CELLS && !ms_thing_has_one_color(info))
        ms_report_key(reader, node, _("\"%s\" takes no \"color\"; remove it"), info->name);
}

static void check_one_timing(MsReader *reader, const MsJson *node, const MsJson **members)
{
    const MsJson *other = NULL;
    for (int key = FIRST; key >= AT_LEAST; key--)
        other = members[key] ? members[key] : other;
    const MsJson *every = ms_json_member_or_null(node, "every");
    if (members[EVERY] && other)
        ms_report_key(reader, other, _("a drop has \"every\" or %s, not both; remove one"),
                      ms_shown_key(reader, other).text);
    else if (!members[EVERY] && !other)
        ms_report(reader, every ? every : node,
                  _("the drop does not say when it comes; add \"every\", \"atLeast\", \"chance\", "
                    "\"nth\" or \"first\""));
}

static void read_drop(MsReader *reader, const MsJson *node, MsDrop *drop)
{
    static const MsName keys[DROP_KEYS] = {
        [PIECE] = {"piece", MS_ANY_MODE, true},     [COLOR] = {"color", MS_ANY_MODE, false},
        [EVERY] = {"every", MS_ANY_MODE, false},    [AT_LEAST] = {"atLeast", MS_ANY_MODE, false},
        [CHANCE] = {"chance", MS_ANY_MODE, false},  [NTH] = {"nth", MS_ANY_MODE, false},
        [FIRST] = {"first", MS_ANY_MODE, false},    [TOTAL] = {"total", MS_ANY_MODE, false},
        [AT_ONCE] = {"atOnce", MS_ANY_MODE, false}, [AT] = {"at", MS_ANY_MODE, false},
    };
    const MsJson *members[DROP_KEYS];
    if (!ms_read_members(reader, node, keys, DROP_KEYS, members))
        return;
    check_one_timing(reader, node, members);
    read_piece(reader, members[PIECE], drop);
    read_drop_color(reader, members[COLOR], drop);
    ms_read_int(reader, members[EVERY], 1, MS_MAX_DROP_NUMBER, &drop->every);
    ms_read_int(reader, members[AT_LEAST], 1, MS_MAX_DROP_NUMBER, &drop->at_least);
    ms_read_decimal(reader, members[CHANCE], 2, 1, MS_CERTAIN, &drop->chance);
    ms_read_int(reader, members[NTH], 1, MS_MAX_NTH, &drop->nth);
    ms_read_int(reader, members[FIRST], 1, MS_MAX_NTH, &drop->first);
    ms_read_int(reader, members[TOTAL], 1, MS_MAX_DROP_NUMBER, &drop->total);
    ms_read_int(reader, members[AT_ONCE], 1, MS_MAX_DROP_NUMBER, &drop->at_once);
    read_cells(reader, members[AT], &drop->at, NULL);
}

void ms_read_drops(MsReader *reader, const MsJson *node)
{
    MsLevel *level = reader->level;
    if (!ms_read_list(reader, node, 0, MS_MAX_DROPS))
        return;
    for (const MsJson *item = node->child; item && level->drop_count < MS_MAX_DROPS;
         item = item->next)
        read_drop(reader, item, &level->drops[level->drop_count++]);
}

static void read_first_pieces(MsReader *reader, const MsJson *node, MsSpawn *spawn)
{
    if (!ms_read_text(reader, node, MS_MAX_FIRST_PIECES))
        return;
    for (const char *letter = node->text; *letter; letter++) {
        MsTile tile;
        if (!ms_tile_parse(MS_MODE_SWAP, MS_LAYER_CELLS, *letter, &tile) ||
            !ms_thing_is_color(tile.thing)) {
            ms_report_at(reader, MS_CODE_BAD_VALUE,
                         ms_source_character_offset(reader->source, node, spawn->first_count),
                         _("\"%s\" is not a colour; \"first\" takes only the letters rgbypocw"),
                         ms_excerpt_character(letter).text);
            return;
        }
        spawn->first[spawn->first_count++] = (uint8_t)tile.thing;
    }
}

void ms_read_spawns(MsReader *reader, const MsJson *node)
{
    static const MsName keys[] = {
        {"at", MS_ANY_MODE, true}, {"colors", MS_ANY_MODE, false}, {"first", MS_ANY_MODE, false}};
    MsLevel *level = reader->level;
    MsCellSet taken = {0};
    if (!ms_read_list(reader, node, 0, MS_MAX_SPAWNS))
        return;
    for (const MsJson *item = node->child; item && level->spawn_count < MS_MAX_SPAWNS;
         item = item->next) {
        MsSpawn *spawn = &level->spawns[level->spawn_count++];
        const MsJson *members[MS_LENGTH(keys)];
        ms_read_members(reader, item, keys, MS_LENGTH(keys), members);
        read_cells(reader, members[0], &spawn->at, &taken);
        if (!ms_read_weights(reader, members[1], MS_THING_RED, MS_COLOR_COUNT, 1, spawn->weights))
            ms_report(reader, members[1], _("\"colors\" needs a weight for at least one colour"));
        read_first_pieces(reader, members[2], spawn);
    }
}
