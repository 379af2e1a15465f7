/* Chooses the things and the colours of a sketch. */
#include "core/sources.h"
#include "generate/sketch.h"

enum {
    RELATIVES_ASKED = 12,
    MOST_SPECIALS = 2, /* kinds on one board: each is a figure of its own, and more make clutter */
};

static MsRole *find_in_cast(MsSketch *sketch, MsThing thing)
{
    for (int i = 0; i < sketch->cast_count; i++)
        if (sketch->cast[i].thing == thing)
            return &sketch->cast[i];
    return NULL;
}

static void add(MsSketch *sketch, const MsRole *role)
{
    if (sketch->cast_count < MS_MAX_CAST && !find_in_cast(sketch, role->thing))
        sketch->cast[sketch->cast_count++] = *role;
}

static int count_with(const MsSketch *sketch, unsigned traits)
{
    int count = 0;
    for (int i = 0; i < sketch->cast_count; i++)
        count += ms_thing_has(sketch->level->kit, sketch->cast[i].thing, traits);
    return count;
}

static int count_goals(const MsSketch *sketch)
{
    int count = 0;
    for (int i = 0; i < sketch->cast_count; i++)
        count += sketch->cast[i].goal != 0;
    return count;
}

/* Whether a designer would set the two out in the same way. */
static bool behave_alike(const MsThingInfo *a, const MsThingInfo *b)
{
    unsigned manner = MS_TRAITS_CAN | MS_TRAIT_BIG | MS_TRAIT_ENDLESS | MS_TRAIT_SPECIAL;
    return a->layer == b->layer && a->hit_by == b->hit_by && a->clear_count == b->clear_count &&
           !((a->traits ^ b->traits) & manner) && a->color == b->color &&
           a->on_turn.count == b->on_turn.count && a->on_break.count == b->on_break.count &&
           ABS(a->max_depth - b->max_depth) <= 2;
}

/* The role of the thing in any level of the family or, with `stand_in`, that of one like it. */
static const MsRole *find_in_family(const MsSketch *sketch, MsThing thing, bool stand_in)
{
    const GPtrArray *models = sketch->model->family->models;
    const MsKit *kit = sketch->level->kit;
    const MsRole *found = NULL;
    int count = 0;
    for (guint i = 0; i < models->len; i++) {
        const MsModel *model = models->pdata[i];
        for (guint index = 0; index < model->roles->len; index++) {
            const MsRole *role = ms_model_role(model, index);
            bool fits = stand_in
                            ? role->look.count > 0 && behave_alike(ms_thing_info(kit, thing),
                                                                   ms_thing_info(kit, role->thing))
                            : role->thing == thing;
            if (fits && ms_sketch_below(sketch, ++count) == 0)
                found = role;
        }
    }
    return found;
}

/* Guesses a look from the traits, where the pack shows nothing like the thing. One that acts, or is
 * hard to wear, stands alone. */
static MsLook look_by_traits(const MsThingInfo *info)
{
    bool is_plain = info->hit_by & (MS_CAUSE_BESIDE | MS_CAUSE_MATCH) && info->max_depth <= 5 &&
                    info->on_turn.count + info->on_break.count == 0 && !info->color &&
                    !(info->traits & MS_TRAIT_ENDLESS) && !ms_thing_matches_itself(info);
    if (info->hit_by == MS_CAUSE_EXIT)
        return (MsLook){2, 0.04, 0, 0.15, 0.5, 0.5};
    if (info->traits & MS_TRAIT_BIG)
        return (MsLook){12, 0.18, 0.6, 0.65, 0.5, 0.4};
    if (!is_plain)
        return (MsLook){4, 0.06, 0.1, 0.6, 0.5, 0.3};
    return info->layer == MS_LAYER_FLOOR ? (MsLook){24, 0.4, 0.7, 0.55, 0.4, 0.3}
                                         : (MsLook){12, 0.2, 0.5, 0.7, 0.5, 0.4};
}

/* A role for a thing that no level has yet. */
static MsRole make_up_role(const MsSketch *sketch, MsThing thing)
{
    const MsKit *kit = sketch->level->kit;
    const MsThingInfo *info = ms_thing_info(kit, thing);
    const MsRole *stand_in = find_in_family(sketch, thing, true);
    MsRole role = {.thing = thing, .look = stand_in ? stand_in->look : look_by_traits(info)};
    MsTile tile =
        ms_tile_whole(kit, thing, info->color == MS_COLOR_PAINTED ? MS_THING_RED : MS_THING_NONE);
    if (info->traits & MS_TRAIT_BIG && info->width == 0)
        tile.width = tile.height = 2;
    for (int i = 0; i < MS_ROLE_SAMPLES; i++)
        role.samples[i] = tile;
    return role;
}

static MsRole role_for(const MsSketch *sketch, MsThing thing)
{
    const MsRole *known = find_in_family(sketch, thing, false);
    return known ? *known : make_up_role(sketch, thing);
}

/* How many of an open-ended goal to ask for is found by play, so any count will do for now. */
static void give_goal(const MsSketch *sketch, MsRole *role)
{
    const MsKit *kit = sketch->level->kit;
    if (role->goal != 0 || !ms_thing_has(kit, role->thing, MS_TRAIT_GOAL))
        return;
    bool is_counted = !ms_thing_keeps_coming(kit, role->level, role->thing);
    role->goal = is_counted ? MS_GOAL_ALL : 16;
    /* A game that writes out its numbers gets one here too. */
    for (guint i = 0; i < sketch->model->roles->len && is_counted; i++)
        if (ms_model_role(sketch->model, i)->goal_share == 1) {
            role->goal = 1;
            role->goal_share = 1;
        }
}

static bool goes_with_cast(const MsSketch *sketch, const MsModel *lender, const MsRole *guest)
{
    const MsKit *kit = sketch->level->kit;
    MsLayer layer = ms_thing_layer(guest->thing);
    bool seen_together = count_with(sketch, MS_TRAIT_GOAL_ALL) == 0;
    for (int i = 0; i < sketch->cast_count; i++) {
        MsThing thing = sketch->cast[i].thing;
        bool together = thing != MS_THING_DEALT && ms_model_find_role(lender, thing);
        if (thing == guest->thing ||
            (layer != MS_LAYER_CELLS && ms_thing_layer(thing) == layer && !together))
            return false;
        seen_together |= together;
    }
    /* In a small pack, two things may go well together although no level has both. */
    return ms_thing_has(kit, guest->thing, MS_TRAIT_GOAL_ALL) && guest->goal != 0 &&
           (seen_together || sketch->model->family->models->len < 20);
}

/* Makes room for another goal, if the cast has more than one. */
static bool dismiss_one(MsSketch *sketch)
{
    int index = ms_sketch_below(sketch, sketch->cast_count);
    const MsRole *role = &sketch->cast[index];
    if (count_goals(sketch) < 2 || role->goal == 0 || role->level == sketch->level)
        return false;
    sketch->cast[index] = sketch->cast[--sketch->cast_count];
    return true;
}

/* A thing from another level joins the cast. */
static void invite_guest(MsSketch *sketch, MsThing featured)
{
    const MsFamily *family = sketch->model->family;
    if (count_goals(sketch) >= family->most_goals && (featured || !dismiss_one(sketch)))
        return;
    for (int i = 0; i < RELATIVES_ASKED; i++) {
        const MsModel *lender = ms_sketch_relative(sketch);
        if (lender->roles->len == 0)
            continue;
        MsRole guest = *ms_model_role(lender, ms_sketch_below(sketch, (int)lender->roles->len));
        if (!goes_with_cast(sketch, lender, &guest))
            continue;
        if (count_with(sketch, MS_TRAIT_GOAL_ALL) > 0 && guest.look.count > 4)
            guest.look.share *= 0.7;
        add(sketch, &guest);
        return;
    }
}

/* Adds the featured thing to the cast. It replaces the model's things in its layer, and others too
 * while the level would have too many goals. */
static void feature(MsSketch *sketch, MsThing thing)
{
    if (!find_in_cast(sketch, thing)) {
        for (int i = sketch->cast_count - 1; i >= 0; i--) {
            const MsRole *role = &sketch->cast[i];
            bool crowds =
                ms_thing_layer(role->thing) == ms_thing_layer(thing) &&
                (ms_thing_layer(thing) != MS_LAYER_CELLS || ms_sketch_chance(sketch, 0.6));
            bool is_one_too_many =
                role->goal != 0 && count_goals(sketch) >= sketch->model->family->most_goals;
            if (role->level != sketch->level && (crowds || is_one_too_many))
                sketch->cast[i] = sketch->cast[--sketch->cast_count];
        }
        MsRole role = role_for(sketch, thing);
        sketch->cast_count = MIN(sketch->cast_count, MS_MAX_CAST - 1);
        add(sketch, &role);
    }
    give_goal(sketch, find_in_cast(sketch, thing));
}

static bool has_floor(const MsSketch *sketch)
{
    for (int i = 0; i < sketch->cast_count; i++)
        if (ms_thing_layer(sketch->cast[i].thing) == MS_LAYER_FLOOR &&
            ms_thing_has(sketch->level->kit, sketch->cast[i].thing, MS_TRAIT_OBSTACLE))
            return true;
    return false;
}

/* The floor that hides the thing in its own level, or else the plainest that there is. */
static void add_floor_for(MsSketch *sketch, const MsRole *buried)
{
    MsThing floor = MS_THING_JELLY;
    MsCell cell;
    if (buried->level && ms_cell_set_list(&buried->cells, &cell, 1) > 0 &&
        ms_board_thing(&buried->level->board, MS_LAYER_FLOOR, cell))
        floor = ms_board_thing(&buried->level->board, MS_LAYER_FLOOR, cell);
    MsRole role = role_for(sketch, floor);
    role.look.share = MAX(role.look.share, MIN(2 * buried->look.share, 1));
    role.goal = 0;
    add(sketch, &role);
}

/* What is buried needs a floor over it, and what is worn by clearing a thing needs that thing. */
static void add_needs(MsSketch *sketch)
{
    const MsKit *kit = sketch->level->kit;
    for (int i = 0; i < sketch->cast_count; i++) {
        const MsThingInfo *info = ms_thing_info(kit, sketch->cast[i].thing);
        if (info->layer == MS_LAYER_BURIED && !has_floor(sketch))
            add_floor_for(sketch, &sketch->cast[i]);
        for (int clear = 0; clear < info->clear_count; clear++) {
            MsThing needed = ms_thing_meant(kit, sketch->cast[i].thing, info->clears[clear]);
            if (!ms_thing_takes_role(kit, needed) || find_in_cast(sketch, needed))
                continue;
            MsRole role = role_for(sketch, needed);
            role.goal = 0;
            add(sketch, &role);
        }
    }
}

static int count_colors(const MsLevel *level)
{
    int count = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        count += level->weights[color] > 0;
    return count;
}

/* One colour more or less changes a level more than anything else, so their number changes only
 * where the sketch must be much harder or easier than its model. Only sets of colours that the pack
 * has are used. */
static void choose_colors(MsSketch *sketch)
{
    const MsLevel *lender = sketch->model->level;
    int wanted = count_colors(lender) + (sketch->effort > 1.3) - (sketch->effort < 0.75);
    for (int i = 0; i < RELATIVES_ASKED && lender->spawn_count == 0; i++) {
        const MsLevel *other = ms_sketch_relative(sketch)->level;
        if (count_colors(lender) != wanted && count_colors(other) == wanted)
            lender = other;
    }
    memcpy(sketch->level->weights, lender->weights, sizeof lender->weights);
}

/* Things that are painted already stay as they are, and get a goal. */
static void adopt_painted(MsSketch *sketch)
{
    g_autoptr(GArray) roles = ms_roles_of(sketch->level);
    for (guint i = 0; i < roles->len; i++) {
        MsRole role = g_array_index(roles, MsRole, i);
        const MsRole *known = find_in_family(sketch, role.thing, false);
        if (ms_thing_has(sketch->level->kit, role.thing, MS_TRAIT_GOAL_ALL) &&
            (!known || known->goal != 0))
            give_goal(sketch, &role);
        role.look.count = 0;
        add(sketch, &role);
    }
}

void ms_sketch_cast(MsSketch *sketch, MsThing featured, bool keeps_colors)
{
    const MsModel *model = sketch->model;
    if (!keeps_colors)
        choose_colors(sketch);
    adopt_painted(sketch);
    int most_goals = MAX(model->family->most_goals, count_goals(sketch) + 1);
    for (guint i = 0; i < model->roles->len; i++) {
        const MsRole *role = ms_model_role(model, i);
        bool is_special = ms_thing_has(model->level->kit, role->thing, MS_TRAIT_SPECIAL);
        if ((!is_special || role->look.count == 0 ||
             count_with(sketch, MS_TRAIT_SPECIAL) < MOST_SPECIALS) &&
            (role->goal == 0 || count_goals(sketch) < most_goals))
            add(sketch, role);
    }
    bool is_bare = count_with(sketch, MS_TRAIT_GOAL_ALL) == 0;
    double appetite = (is_bare ? 0.6 : 0.15) + 1.2 * sketch->boldness + sketch->effort - 1;
    if (featured)
        feature(sketch, featured);
    if (featured ? sketch->effort > 1.5 : ms_sketch_chance(sketch, appetite))
        invite_guest(sketch, featured);
    add_needs(sketch);
}
