/* Says what a small edit does. A title stands apart from any count, so that it needs no plural. */
#include "tweaks/tweak.h"

#include "core/text.h"
#include "tweaks/goals.h"
#include "tweaks/palette.h"

char *ms_describe_limits(const MsLevel *level, const MsLevel *edited)
{
    if (level->seconds > 0)
        return g_strdup_printf(
            PLURAL("%d second instead of %d", "%d seconds instead of %d", edited->seconds),
            edited->seconds, level->seconds);
    return g_strdup_printf(
        level->mode == MS_MODE_FALLING
            ? PLURAL("%d piece instead of %d", "%d pieces instead of %d", edited->moves)
            : PLURAL("%d move instead of %d", "%d moves instead of %d", edited->moves),
        edited->moves, level->moves);
}

static char *describe_goal(const MsLevel *level, const MsLevel *edited, MsThing goal)
{
    return g_strdup_printf(level->goals[goal] == MS_GOAL_ALL ? _("Goal “%s”: %d instead of all %d")
                                                             : _("Goal “%s”: %d instead of %d"),
                           ms_thing_title(level->kit, goal), edited->goals[goal],
                           ms_goal_count(level, goal));
}

static char *describe_palette(const MsTweak *tweak)
{
    const char *title = ms_thing_title(NULL, tweak->thing);
    if (ms_thing_is_color(tweak->thing))
        return g_strdup_printf(
            tweak->amount > 0 ? _("A colour more: “%s”") : _("A colour fewer: no “%s”"), title);
    return g_strdup_printf(
        tweak->amount > 0 ? _("A shape more: “%s”") : _("A shape fewer: no “%s”"), title);
}

static char *describe_weight(const MsTweak *tweak, const MsLevel *level, const MsLevel *edited)
{
    const char *title = ms_thing_title(NULL, tweak->thing);
    double before = 100 * ms_palette_share(level, tweak->thing);
    double after = 100 * ms_palette_share(edited, tweak->thing);
    if (before == 0)
        return g_strdup_printf(_("A colour more: “%s”, for %.1f%% of the pieces"), title, after);
    return g_strdup_printf(_("“%s” for %.1f%% of the pieces instead of %.1f%%"), title, after,
                           before);
}

/* A big thing is named by its top left cell. */
static char *name_cells(const MsTweak *tweak, const MsLevel *level)
{
    MsCellSet corners = {0};
    MsLayer layer = ms_thing_layer(tweak->thing);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&tweak->cells, cell))
            ms_cell_set_add(&corners, ms_board_corner(&level->board, layer, cell));
    return ms_cell_set_describe(&corners);
}

static char *describe_cells(const MsTweak *tweak, const MsLevel *level)
{
    g_autofree char *cells = name_cells(tweak, level);
    const char *title = ms_thing_title(level->kit, tweak->thing);
    int points = ABS(tweak->amount);
    switch (tweak->kind) {
    case MS_TWEAK_HIT_POINTS:
        /* Translators: here and in the next four, the last %s is a list of cells. */
        return g_strdup_printf(tweak->amount > 0
                                   ? PLURAL("%d hit point more for “%s” on %s",
                                            "%d hit points more for “%s” on %s", points)
                                   : PLURAL("%d hit point less for “%s” on %s",
                                            "%d hit points less for “%s” on %s", points),
                               points, title, cells);
    case MS_TWEAK_REMOVE:
        return g_strdup_printf(_("Remove “%s” from %s"), title, cells);
    case MS_TWEAK_OPEN:
        return g_strdup_printf(_("Open %s"), cells);
    case MS_TWEAK_BLOCK:
        return g_strdup_printf(_("Block %s"), cells);
    default:
        return g_strdup_printf(_("Put “%s” on %s"), title, cells);
    }
}

static char *describe_change(const MsTweak *tweak, const MsLevel *level, const MsLevel *edited)
{
    switch (tweak->kind) {
    case MS_TWEAK_LIMIT:
        return ms_describe_limits(level, edited);
    case MS_TWEAK_GOAL:
        return describe_goal(level, edited, tweak->thing);
    case MS_TWEAK_PALETTE:
        return describe_palette(tweak);
    case MS_TWEAK_WEIGHT:
        return describe_weight(tweak, level, edited);
    default:
        return describe_cells(tweak, level);
    }
}

char *ms_tweak_describe(const MsTweak *tweak, const MsLevel *level)
{
    g_autoptr(MsLevel) edited = ms_tweak_apply(tweak, level);
    char *text = describe_change(tweak, level, edited);
    MS_FOR_EACH_THING (goal, level->kit) {
        bool is_told = tweak->kind == MS_TWEAK_GOAL && goal == tweak->thing;
        if (is_told || edited->goals[goal] == level->goals[goal])
            continue;
        g_autofree char *before = text;
        bool is_lower = edited->goals[goal] < level->goals[goal];
        /* Translators: here and in the next two, the first %s is an edit, such as "Open a1". */
        text = g_strdup_printf(is_lower ? _("%s, and lower the goal “%s” to %d")
                                        : _("%s, and raise the goal “%s” to %d"),
                               before, ms_thing_title(level->kit, goal), edited->goals[goal]);
    }
    if (memcmp(edited->stars, level->stars, sizeof level->stars) == 0)
        return text;
    g_autofree char *edit = text;
    return g_strdup_printf(_("%s, and raise the stars by as much"), edit);
}
