/* Learns from each level which things it has, in what shapes, and what it asks of them. */
#include "analysis/deals.h"
#include "analysis/pace.h"
#include "core/sources.h"
#include "core/streams.h"
#include "files/kit_file.h"
#include "generate/models.h"
#include "tweaks/goals.h"

bool ms_thing_takes_role(const MsKit *kit, MsThing thing)
{
    return ms_thing_has(kit, thing, MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL | MS_TRAIT_SPECIAL) &&
           ms_thing_has(kit, thing, MS_TRAIT_PAINTED);
}

bool ms_thing_keeps_coming(const MsKit *kit, const MsLevel *level, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    for (int i = 0; level && i < level->drop_count; i++)
        if (level->drops[i].piece == thing && level->drops[i].total == 0)
            return true;
    for (int i = 0; i < info->on_break.count; i++)
        if (info->on_break.items[i].choice_count == 1 &&
            ms_thing_meant(kit, thing, info->on_break.items[i].choices[0].name) == thing)
            return true;
    return !(info->traits & MS_TRAIT_GOAL_ALL);
}

MsCellSet ms_cells_taken_above(const MsLevel *level, MsLayer layer)
{
    const MsBoard *board = &level->board;
    MsCellSet taken = {0};
    MS_FOR_EACH_CELL (cell, board) {
        bool filled = ms_thing_takes_role(level->kit, ms_board_thing(board, MS_LAYER_CELLS, cell));
        bool covered = ms_board_thing(board, MS_LAYER_LOCKS, cell);
        if (layer == MS_LAYER_LOCKS ? filled : layer == MS_LAYER_FLOOR && (filled || covered))
            ms_cell_set_add(&taken, cell);
    }
    return taken;
}

MsCellSet ms_spawner_cells(const MsLevel *level)
{
    MsCellSet spawners = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            ms_cell_set_add(&spawners, cell);
    return spawners;
}

static int compare_hit_points(gconstpointer a, gconstpointer b)
{
    return ((const MsTile *)a)->depth - ((const MsTile *)b)->depth;
}

static void take_samples(MsRole *role, const MsBoard *board)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(MsTile));
    MS_FOR_EACH_CELL (cell, board) {
        MsTile tile = ms_board_get(board, ms_thing_layer(role->thing), cell);
        tile.x = tile.y = 0;
        if (ms_cell_set_has(&role->cells, cell))
            g_array_append_val(tiles, tile);
    }
    g_array_sort(tiles, compare_hit_points);
    for (guint i = 0; i < MS_ROLE_SAMPLES && tiles->len > 0; i++)
        role->samples[i] =
            g_array_index(tiles, MsTile, (2 * i + 1) * tiles->len / (2 * MS_ROLE_SAMPLES));
}

static int shortest_fall(const MsLevel *level, const MsCellSet *cells)
{
    int shortest = 0;
    MS_FOR_EACH_CELL (cell, &level->board) {
        if (!ms_cell_set_has(cells, cell))
            continue;
        MsCellSet stream = ms_level_stream(level, cell);
        if (shortest == 0 || ms_cell_set_count(&stream) < shortest)
            shortest = ms_cell_set_count(&stream);
    }
    return shortest;
}

/* Many games write "all" as the number that it comes to. */
static double goal_share(const MsLevel *level, MsThing thing, const MsSources *sources)
{
    if (level->goals[thing] <= 0 || sources->of[thing] & MS_SOURCE_DROPPED ||
        !ms_thing_has(level->kit, thing, MS_TRAIT_GOAL_ALL))
        return 0;
    g_autoptr(MsLevel) greedy = ms_level_copy(level);
    greedy->goals[thing] = MS_GOAL_ALL;
    int32_t all = ms_goal_count(greedy, thing);
    return level->goals[thing] <= all ? (double)level->goals[thing] / all : 0;
}

static MsRole role_of(const MsLevel *level, MsThing thing, MsCellSet cells)
{
    const MsBoard *board = &level->board;
    MsCellSet above = ms_cells_taken_above(level, ms_thing_layer(thing));
    MsCellSet spawners = ms_spawner_cells(level);
    MsRole role = {
        .thing = thing,
        .level = level,
        .cells = cells,
        .look = ms_look_of(board, &cells),
        .symmetry = ms_symmetry_of(board, &cells),
        .stacked = ms_share_in(&cells, &above),
        .on_spawners = ms_share_in(&spawners, &cells),
        .shortest_fall = shortest_fall(level, &cells),
        .goal = level->goals[thing],
    };
    take_samples(&role, board);
    return role;
}

/* Pieces that are painted for a tutorial, for a puzzle or for one opening move are no ornament, and
 * mean nothing on another board. */
static void add_ornament(GArray *roles, const MsLevel *level)
{
    MsCellSet cells = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_thing_is_color(ms_board_thing(&level->board, MS_LAYER_CELLS, cell)) &&
            !ms_board_thing(&level->board, MS_LAYER_SPECIALS, cell))
            ms_cell_set_add(&cells, cell);
    MsRole role = role_of(level, MS_THING_DEALT, cells);
    if (role.look.count > 3 && role.symmetry && level->tutorial_count == 0 && level->options.refill)
        g_array_append_val(roles, role);
}

GArray *ms_roles_of(const MsLevel *level)
{
    GArray *roles = g_array_new(FALSE, FALSE, sizeof(MsRole));
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit) {
        if (!(sources.of[thing] & (MS_SOURCE_PAINTED | MS_SOURCE_DROPPED)) ||
            !ms_thing_takes_role(level->kit, thing))
            continue;
        MsRole role = role_of(level, thing, ms_board_find(&level->board, thing));
        role.goal_share = goal_share(level, thing, &sources);
        g_array_append_val(roles, role);
    }
    add_ornament(roles, level);
    return roles;
}

const MsRole *ms_model_find_role(const MsModel *model, MsThing thing)
{
    for (guint i = 0; i < model->roles->len; i++)
        if (ms_model_role(model, i)->thing == thing)
            return ms_model_role(model, i);
    return NULL;
}

static void free_model(gpointer data)
{
    MsModel *model = data;
    ms_level_free(model->level);
    g_array_unref(model->roles);
    g_free(model);
}

static void free_family(gpointer data)
{
    MsFamily *family = data;
    g_ptr_array_unref(family->models);
    g_free(family);
}

MsStyle *ms_style_new(void)
{
    MsStyle *style = g_new(MsStyle, 1);
    style->models = g_ptr_array_new_with_free_func(free_model);
    style->families = g_ptr_array_new_with_free_func(free_family);
    return style;
}

void ms_style_free(MsStyle *style)
{
    if (!style)
        return;
    g_ptr_array_unref(style->models);
    g_ptr_array_unref(style->families);
    g_free(style);
}

static const MsLevel *founder_of(const MsFamily *family)
{
    return ((const MsModel *)family->models->pdata[0])->level;
}

bool ms_family_takes(const MsFamily *family, const MsLevel *level)
{
    const MsLevel *founder = founder_of(family);
    return founder->mode == level->mode &&
           (founder->kit == level->kit || ms_kits_equal(founder->kit, level->kit));
}

static MsFamily *family_for(MsStyle *style, const MsLevel *level)
{
    for (guint i = 0; i < style->families->len; i++)
        if (ms_family_takes(style->families->pdata[i], level))
            return style->families->pdata[i];
    MsFamily *family = g_new0(MsFamily, 1);
    family->models = g_ptr_array_new();
    g_ptr_array_add(style->families, family);
    return family;
}

static void widen(MsSpread *spread, int value)
{
    spread->least = spread->least > 0 ? MIN(spread->least, value) : value;
    spread->most = MAX(spread->most, value);
}

bool ms_style_learn(MsStyle *style, const MsLevel *level, MsFindings *findings)
{
    g_auto(MsDeals) deals;
    if (!ms_deals_init(&deals, level, NULL, findings))
        return false;
    MsFamily *family = family_for(style, level);
    widen(&family->width, level->board.width);
    widen(&family->height, level->board.height);
    widen(&family->moves, ms_level_paced_moves(level));
    family->most_goals = MAX(family->most_goals, deals.rules->goal_count);

    MsModel *model = g_new(MsModel, 1);
    *model = (MsModel){
        .level = ms_level_copy(level),
        .family = family,
        .likeness = ms_likeness_of(level),
        .symmetry = ms_symmetry_of(&level->board, &(MsCellSet){{{0}}}),
    };
    model->roles = ms_roles_of(model->level);
    g_ptr_array_add(family->models, model);
    g_ptr_array_add(style->models, model);
    return true;
}

int ms_style_count_levels(const MsStyle *style)
{
    return (int)style->models->len;
}

MsThing ms_family_find_thing(const MsFamily *family, const char *name)
{
    const MsLevel *founder = founder_of(family);
    MsThing thing = ms_thing_find(founder->kit, name);
    bool fits = ms_thing_takes_role(founder->kit, thing) && ms_thing_in_mode(thing, founder->mode);
    return fits ? thing : MS_THING_NONE;
}

GStrv ms_style_list_things(const MsStyle *style)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < style->families->len; i++) {
        const MsFamily *family = style->families->pdata[i];
        const MsKit *kit = founder_of(family)->kit;
        MS_FOR_EACH_THING (thing, kit) {
            const char *name = ms_thing_info(kit, thing)->name;
            if (ms_family_find_thing(family, name) &&
                !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
                g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}
