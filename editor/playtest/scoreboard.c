/* What stands above the board: the moves or the time, the goals, the combo, the score and stars. */
#include "editor/playtest/scoreboard.h"

#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/phrases.h"
#include "editor/playtest/stars.h"
#include "editor/widgets.h"

enum {
    ICON_SIZE = 22,
    MOST_GOAL_ROWS = 4,
    FEW_MOVES = 3,
    FEW_SECONDS = 10,
};

typedef struct {
    MsThing thing;
    GtkLabel *label;
    GtkWidget *chip;
    int32_t left;
} Goal;

struct _MsScoreboard {
    AdwBin parent;

    GtkLabel *limit, *limit_caption, *score, *combo;
    GtkFlowBox *chips;
    GtkBox *stars;
    GtkWidget *timing, *score_caption;
    GtkProgressBar *time_bar;
    MsKit *kit; /* a reference to that of the goals, or NULL */
    int goal_count;
    Goal goals[MS_MAX_GOALS];
};

G_DEFINE_FINAL_TYPE(MsScoreboard, ms_scoreboard, ADW_TYPE_BIN)

/* Takes the name. */
static void name_for_readers(gpointer widget, char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_free(name);
}

static Goal add_goal(MsScoreboard *self, MsThing thing)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    gtk_box_append(GTK_BOX(box),
                   ms_thing_icon_new(self->kit, ms_thing_icon_tile(self->kit, thing), ICON_SIZE));
    gtk_box_append(GTK_BOX(box), label);
    GtkWidget *chip = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE,
                                   "halign", GTK_ALIGN_CENTER, NULL);
    gtk_flow_box_append(self->chips, chip);
    return (Goal){thing, GTK_LABEL(label), chip, -1};
}

static void show_goal(Goal *goal, const MsKit *kit, int32_t left)
{
    if (left == goal->left)
        return;
    goal->left = left;
    const char *title = ms_thing_title(kit, goal->thing);
    char *name = left > 0 ? g_strdup_printf(_("%s: %d left"), title, left)
                          : g_strdup_printf(_("%s: done"), title);
    gtk_widget_set_tooltip_text(goal->chip, name);
    name_for_readers(goal->chip, name);
    ms_set_css_class(goal->label, "success", left == 0);
    if (left > 0)
        ms_label_print(goal->label, "%d", left);
    else
        gtk_label_set_text(goal->label, "✓");
}

static bool has_chips_for(const MsScoreboard *self, const MsRules *rules)
{
    bool same = self->kit == rules->kit && self->goal_count == rules->goal_count;
    for (int slot = 0; same && slot < self->goal_count; slot++)
        same = self->goals[slot].thing == rules->goals[slot];
    return same;
}

static void replace_chips(MsScoreboard *self, const MsRules *rules)
{
    for (int slot = 0; slot < self->goal_count; slot++)
        gtk_flow_box_remove(self->chips, self->goals[slot].chip);
    ms_kit_unref(self->kit);
    self->kit = ms_kit_ref(rules->kit);
    int count = self->goal_count = rules->goal_count;
    for (int slot = 0; slot < count; slot++)
        self->goals[slot] = add_goal(self, rules->goals[slot]);
    gtk_flow_box_set_min_children_per_line(self->chips, (count - 1) / MOST_GOAL_ROWS + 1);
    gtk_flow_box_set_max_children_per_line(self->chips, MAX(count, 1));
}

static void show_goals(MsScoreboard *self, const MsPlay *play)
{
    const MsRules *rules = ms_play_state(play)->rules;
    if (!has_chips_for(self, rules))
        replace_chips(self, rules);
    for (int slot = 0; slot < self->goal_count; slot++)
        show_goal(&self->goals[slot], self->kit, play->timeline.left[rules->goals[slot]]);
}

static void show_moves(MsScoreboard *self, MsMode mode, const MsState *state)
{
    int left = ms_state_moves_left(state);
    g_autofree char *unit = ms_phrase(mode, MS_PHRASE_UNIT, left, 0);
    ms_label_print(self->limit, "%d", left);
    ms_label_print(self->limit_caption, "%s", unit);
    name_for_readers(self->limit, ms_phrase(mode, MS_PHRASE_LEFT, left, 0));
    ms_set_css_class(self, "urgent",
                     left <= FEW_MOVES && left < state->move_limit &&
                         state->status != MS_STATUS_WON);
}

static void show_time(MsScoreboard *self, const MsState *state)
{
    int64_t left = ms_state_milliseconds_left(state);
    int seconds = (int)((left + 999) / 1000);
    ms_label_print(self->limit, "%d:%02d", seconds / 60, seconds % 60);
    ms_label_print(self->limit_caption, "%s", _("left"));
    name_for_readers(
        self->limit,
        g_strdup_printf(PLURAL("%d second left", "%d seconds left", seconds), seconds));
    ms_label_print(self->combo, _("Combo ×%d"), state->combo.running);
    ms_set_css_class(self->combo, "running", state->combo.running > 0);
    ms_set_css_class(self, "urgent",
                     seconds <= FEW_SECONDS && seconds < state->second_limit &&
                         state->status != MS_STATUS_WON);
    gtk_progress_bar_set_fraction(self->time_bar, (double)left / (1000.0 * state->second_limit));
}

static void show_score(MsScoreboard *self, const MsPlay *play)
{
    const MsState *state = ms_play_state(play);
    int reached = 0;
    while (reached < state->rules->star_count &&
           play->timeline.score >= state->rules->stars[reached])
        reached++;
    if (ms_play_is_over(play))
        reached = ms_state_stars(state);
    ms_label_print(self->score, "%" G_GINT64_FORMAT, play->timeline.score);
    name_for_readers(self->score, g_strdup_printf(_("Score: %s"), gtk_label_get_text(self->score)));
    ms_show_stars(self->stars, reached, state->rules->star_count);
    gtk_widget_set_visible(self->score_caption, state->rules->star_count == 0);
}

/* It keeps its room, so that the board stays put while a level is painted through errors. */
static void set_shown(MsScoreboard *self, bool shown)
{
    GtkWidget *content = adw_bin_get_child(ADW_BIN(self));
    if (shown == gtk_widget_get_child_visible(content))
        return;
    gtk_widget_set_child_visible(content, shown);
    gtk_widget_queue_draw(GTK_WIDGET(self)); /* GTK 4.8 does not, for a child that comes back */
}

void ms_scoreboard_show(MsScoreboard *self, const MsPlay *play)
{
    const MsState *state = ms_play_state(play);
    set_shown(self, state != NULL);
    if (!state)
        return;
    gtk_widget_set_visible(self->timing, state->second_limit > 0);
    if (state->second_limit > 0)
        show_time(self, state);
    else
        show_moves(self, play->level->mode, state);
    show_goals(self, play);
    show_score(self, play);
}

static void ms_scoreboard_dispose(GObject *object)
{
    g_clear_pointer(&MS_SCOREBOARD(object)->kit, ms_kit_unref);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_SCOREBOARD);
    G_OBJECT_CLASS(ms_scoreboard_parent_class)->dispose(object);
}

static void ms_scoreboard_class_init(MsScoreboardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ms_scoreboard_dispose;
    gtk_widget_class_set_css_name(widget_class, "scoreboard");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/playtest/scoreboard.ui");
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, limit);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, limit_caption);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, score);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, score_caption);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, combo);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, chips);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, stars);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, timing);
    gtk_widget_class_bind_template_child(widget_class, MsScoreboard, time_bar);
}

static void ms_scoreboard_init(MsScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
