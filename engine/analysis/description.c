/* Says in plain words what a thing's traits make it do. */
#include "analysis/description.h"

#include "core/text.h"

static void add(GPtrArray *parts, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add(GPtrArray *parts, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(parts, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static GPtrArray *new_parts(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* "a, b or c". There is at least one part. */
static char *join_with_or(const GPtrArray *parts)
{
    char *list = g_strdup(parts->pdata[0]);
    for (guint i = 1; i < parts->len; i++) {
        g_autofree char *start = list;
        const char *next = parts->pdata[i];
        /* Translators: these two join a list, as in "a, b or c". */
        list = g_strdup_printf(i + 1 < parts->len ? _("%s, %s") : _("%s or %s"), start, next);
    }
    return list;
}

static const char *title_of(const MsKit *kit, MsThingName name)
{
    if (g_str_equal(name.text, MS_SELF))
        return _("another like itself");
    if (g_str_equal(name.text, MS_OWN))
        return _("a piece of its colour");
    return ms_thing_title(kit, ms_thing_find(kit, name.text));
}

static const char *place_of(const MsThingInfo *thing)
{
    bool falls = thing->traits & MS_TRAIT_FALLS, swaps = thing->traits & MS_TRAIT_SWAPS;
    switch (thing->layer) {
    case MS_LAYER_LOCKS:
        return swaps   ? _("Covers a piece, and falls and swaps with it.")
               : falls ? _("Covers a piece, which falls with it but cannot be swapped.")
                       : _("Covers a piece, and holds it in place.");
    case MS_LAYER_FLOOR:
        return swaps   ? _("Lies under a piece.")
               : falls ? _("Lies under a piece, which cannot be swapped.")
                       : _("Lies under a piece, and holds it in place.");
    case MS_LAYER_BURIED:
        return _("Lies under the floor.");
    default:
        return swaps   ? _("Falls and swaps like a piece.")
               : falls ? _("Falls like a piece, but cannot be swapped.")
                       : _("Stands still in place of a piece.");
    }
}

static void describe_body(GPtrArray *text, const MsThingInfo *thing)
{
    add(text, "%s", place_of(thing));
    if (thing->traits & MS_TRAIT_BIG && thing->width > 0)
        add(text, _("It takes up %d×%d cells."), thing->width, thing->height);
    else if (thing->traits & MS_TRAIT_BIG)
        add(text, _("It can have any size."));
    if (ms_thing_matches_itself(thing))
        add(text, _("It has a colour, and matches."));
    else if (thing->layer == MS_LAYER_LOCKS && !(thing->traits & MS_TRAIT_MATCHES))
        add(text, _("The piece cannot match."));
    if (thing->traits & MS_TRAIT_STOPS)
        add(text, _("Rays end on it."));
}

static GPtrArray *list_hits(const MsKit *kit, const MsThingInfo *thing)
{
    GPtrArray *hits = new_parts();
    if (thing->hit_by & MS_CAUSE_MATCH)
        add(hits, _("a match on it"));
    if (thing->hit_by & MS_CAUSE_BESIDE)
        add(hits, _("a match beside it"));
    if (thing->hit_by & MS_CAUSE_BLAST)
        add(hits, _("a blast"));
    for (int i = 0; i < thing->clear_count; i++)
        add(hits, _("clearing %s anywhere"), title_of(kit, thing->clears[i]));
    return hits;
}

static void describe_hits(GPtrArray *text, const MsThingInfo *thing, const GPtrArray *hits)
{
    g_autofree char *list = join_with_or(hits);
    if (thing->traits & MS_TRAIT_ENDLESS)
        add(text, _("It never breaks, but each hit from %s counts for its goal."), list);
    else
        add(text,
            PLURAL("It breaks after %d hit from %s.", "It breaks after %d hits from %s.",
                   thing->max_depth),
            thing->max_depth, list);

    bool by_matches = thing->hit_by & (MS_CAUSE_MATCH | MS_CAUSE_BESIDE);
    if (by_matches && thing->color == MS_COLOR_PAINTED)
        add(text, _("Only matches of its colour count."));
    else if (by_matches && thing->color == MS_COLOR_EACH)
        add(text, _("Each colour counts only once."));
    if (thing->wear == MS_WEAR_EACH && thing->traits & MS_TRAIT_BIG)
        add(text, _("Each of its cells takes a hit of its own."));
    else if (thing->wear == MS_WEAR_ONE && thing->clear_count > 0)
        add(text, _("Clearing wears only the weakest of its kind."));
}

static void describe_end(GPtrArray *text, const MsKit *kit, const MsThingInfo *thing)
{
    g_autoptr(GPtrArray) hits = list_hits(kit, thing);
    if (hits->len > 0)
        describe_hits(text, thing, hits);
    if (thing->hit_by & MS_CAUSE_EXIT)
        add(text, _("It is delivered at an exit."));
    else if (thing->hit_by & MS_CAUSE_BARE)
        add(text, _("It is collected once no floor lies over it."));
    else if (hits->len == 0)
        add(text, _("Nothing breaks it."));
}

static char *word_reach(const MsEffect *effect)
{
    switch (effect->reach) {
    case MS_REACH_HERE:
        return g_strdup(_("in its place"));
    case MS_REACH_BESIDE:
        return g_strdup(_("beside it"));
    case MS_REACH_RADIUS:
        return g_strdup_printf(PLURAL("within %d cell", "within %d cells", effect->radius),
                               effect->radius);
    case MS_REACH_ROW:
        return g_strdup(_("along its row"));
    case MS_REACH_COLUMN:
        return g_strdup(_("along its column"));
    case MS_REACH_CROSS:
        return g_strdup(_("along its row and its column"));
    default:
        return g_strdup(effect->kind == MS_EFFECT_PUT ? _("anywhere") : _("the whole board"));
    }
}

static char *word_put(const MsKit *kit, const MsEffect *effect, const char *where)
{
    g_autoptr(GPtrArray) choices = new_parts();
    for (int i = 0; i < effect->choice_count; i++)
        add(choices, "%s", title_of(kit, effect->choices[i].name));
    g_autofree char *what = join_with_or(choices);
    /* Translators: a thing and then a place, as in "puts Moss beside it". */
    if (effect->count == 1)
        return g_strdup_printf(_("puts %s %s"), what, where);
    if (effect->count == MS_PUT_ALL)
        return g_strdup_printf(_("puts %s on every cell %s"), what, where);
    return g_strdup_printf(PLURAL("puts %s on %d cell %s", "puts %s on %d cells %s", effect->count),
                           what, effect->count, where);
}

/* What follows "it". */
static char *describe_effect(const MsKit *kit, const MsEffect *effect)
{
    if (effect->kind == MS_EFFECT_LOSE)
        return g_strdup(_("loses the game"));
    g_autofree char *where = word_reach(effect);
    if (effect->kind == MS_EFFECT_PUT)
        return word_put(kit, effect, where);
    /* Translators: a place, as in "blasts along its row". */
    return g_strdup_printf(effect->strip ? _("blasts %s, through every layer") : _("blasts %s"),
                           where);
}

static void describe_turn(GPtrArray *text, const MsKit *kit, const MsEffect *effect)
{
    g_autofree char *action = describe_effect(kit, effect);
    g_autofree char *when =
        effect->every > 1
            ? g_strdup_printf(PLURAL("Every %d move", "Every %d moves", effect->every),
                              effect->every)
            : g_strdup(_("After each move"));
    /* Translators: a time and then an effect, as in "Every 3 moves it blasts along its row." */
    add(text, effect->once ? _("%s one of its kind %s.") : _("%s it %s."), when, action);
    if (g_str_equal(effect->unless_hit.text, MS_SELF))
        add(text, _("A hit on any of its kind prevents that."));
    else if (effect->unless_hit.text[0])
        add(text, _("A hit on %s prevents that."), title_of(kit, effect->unless_hit));
}

char *ms_thing_describe(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    g_autoptr(GPtrArray) text = new_parts();
    describe_body(text, info);
    describe_end(text, kit, info);
    for (int i = 0; i < info->on_break.count; i++) {
        g_autofree char *action = describe_effect(kit, &info->on_break.items[i]);
        add(text, _("When it breaks, it %s."), action);
    }
    for (int i = 0; i < info->on_turn.count; i++)
        describe_turn(text, kit, &info->on_turn.items[i]);
    g_ptr_array_add(text, NULL);
    return g_strjoinv(" ", (char **)text->pdata);
}

char *ms_thing_dup_help(const MsKit *kit, MsThing thing)
{
    const char *help = ms_thing_help(kit, thing);
    return help ? g_strdup(help) : ms_thing_describe(kit, thing);
}
