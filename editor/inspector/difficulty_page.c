/* The Difficulty page. */
#include "editor/inspector/difficulty_page.h"

#include "analysis/pace.h"
#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/inspector/moves_chart.h"
#include "editor/inspector/seed_finder.h"
#include "editor/judge/standing.h"
#include "editor/widgets.h"

struct _MsDifficultyPage {
    AdwBin parent;
    GtkLabel *win_rate, *whose, *interval, *aside, *target, *attempts, *near_misses, *hardest_goal;
    MsMovesChart *chart;
    MsSeedFinder *seed_finder;
    MsJudge *judge;
    gconstpointer charted; /* the document whose curve the chart has; only to compare */
};

G_DEFINE_FINAL_TYPE(MsDifficultyPage, ms_difficulty_page, ADW_TYPE_BIN)

static const char no_figure[] = "–";

static void show_target(MsDifficultyPage *self, const MsLevel *level,
                        const MsDifficulty *difficulty)
{
    int low = level->target_low, high = level->target_high;
    MsMiss miss = difficulty ? ms_rate_miss(ms_difficulty_rate(difficulty), level) : MS_ON_TARGET;
    const char *style = miss != MS_ON_TARGET ? "error" : "dim-label";
    if (!level->has_target) {
        ms_label_print(self->target, _("No target"));
    } else if (miss == MS_TOO_HARD) {
        ms_label_print(self->target, _("Too hard for %d–%d%%"), low, high);
    } else if (miss == MS_TOO_EASY) {
        ms_label_print(self->target, _("Too easy for %d–%d%%"), low, high);
    } else if (difficulty && difficulty->games >= MS_TARGET_GAMES) {
        ms_label_print(self->target, _("On target, %d–%d%%"), low, high);
        style = "success";
    } else {
        ms_label_print(self->target, _("Target %d–%d%%"), low, high);
    }
    gtk_widget_set_css_classes(GTK_WIDGET(self->target), (const char *[]){style, "heading", NULL});
}

static void show_hardest_goal(MsDifficultyPage *self, const MsDifficulty *difficulty)
{
    const MsUnmetGoal *unmet = ms_difficulty_hardest_goal(difficulty);
    if (!unmet)
        return;
    /* Translators: a goal, then how much of it a lost game leaves on average. */
    ms_label_print(self->hardest_goal, _("%s, %.0f short"),
                   ms_thing_title(difficulty->kit, unmet->thing),
                   ms_ratio(unmet->shortfall, unmet->games));
}

static void show_figures(MsDifficultyPage *self, const MsDifficulty *difficulty)
{
    MsRate rate = ms_difficulty_rate(difficulty);
    int low = ms_percent(rate.interval.low), high = ms_percent(rate.interval.high);
    int64_t losses = difficulty->games - difficulty->wins;
    ms_label_print(self->win_rate, _("%d%%"), ms_percent(rate.value));
    if (ms_rate_is_forecast(rate))
        ms_label_print(self->interval, _("Likely %d–%d%%"), low, high);
    else
        ms_label_print(self->interval, _("%d–%d%% in %d games"), low, high, (int)rate.games);
    if (rate.value > 0)
        ms_label_print(self->attempts, "%.1f", 1 / rate.value);
    if (losses > 0)
        ms_label_print(self->near_misses, _("%d%% of losses"),
                       ms_percent(ms_ratio(difficulty->near_misses, losses)));
    show_hardest_goal(self, difficulty);
}

/* With a calibrated kit there are two rates, and this is the one that is not the level's own. */
static void show_aside(MsDifficultyPage *self, const MsLevel *level, const MsDifficulty *difficulty)
{
    MsRate forecast = ms_judge_get_forecast(self->judge);
    gtk_widget_set_visible(GTK_WIDGET(self->aside), ms_can_forecast(level->kit));
    if (!ms_can_forecast(level->kit))
        return;
    if (ms_level_bot(level) == MS_BOT_FORECAST) {
        /* Translators: %s is a bot as files name it, such as "player:40". */
        ms_label_print(self->aside, _("The losses are those of the %s bot."),
                       ms_bot_name(ms_playing_bot(level->kit, MS_BOT_FORECAST)).text);
    } else if (difficulty && forecast.games > 0) {
        ms_label_print(self->aside, _("Players’ forecast: %d%%, likely %d–%d%%"),
                       ms_percent(forecast.value), ms_percent(forecast.interval.low),
                       ms_percent(forecast.interval.high));
    } else {
        ms_label_print(self->aside, _("Players’ forecast: %s"), no_figure);
    }
}

static const char *why_no_figures(MsJudge *judge)
{
    if (ms_judge_is_busy(judge))
        return _("Playing…");
    const MsValidation *validation = ms_judge_get_validation(judge);
    const MsLevel *level = ms_judge_get_level(judge);
    bool can_play =
        validation && validation->proof_count > 0 && ms_check_bot(level, ms_level_bot(level), NULL);
    return can_play ? _("The games are too long") : _("Mend the errors first");
}

static void refresh(MsDifficultyPage *self)
{
    const MsLevel *level = ms_judge_get_level(self->judge);
    const MsDifficulty *difficulty = ms_judge_get_difficulty(self->judge);
    gboolean busy = ms_judge_is_busy(self->judge);

    GtkLabel *figures[] = {self->win_rate, self->target, self->attempts, self->near_misses,
                           self->hardest_goal};
    for (int i = 0; i < MS_LENGTH(figures); i++)
        gtk_label_set_text(figures[i], no_figure);
    gtk_label_set_text(self->interval, why_no_figures(self->judge));

    if (difficulty)
        show_figures(self, difficulty);
    if (self->charted != ms_judge_get_document(self->judge) || !(difficulty || busy))
        ms_moves_chart_forget_curve(self->chart);
    self->charted = ms_judge_get_document(self->judge);
    if (level) {
        g_autofree char *whose = ms_bot_title(ms_level_bot(level));
        gtk_label_set_text(self->whose, whose);
        show_target(self, level, difficulty);
        show_aside(self, level, difficulty);
        ms_moves_chart_show(self->chart, level, difficulty);
    }
}

static void set_limit(MsDifficultyPage *self, int moves)
{
    MsLevel *level = ms_level_copy(ms_judge_get_level(self->judge));
    ms_level_set_paced_moves(level, moves);
    ms_document_commit(ms_judge_get_document(self->judge), level, NULL);
}

void ms_difficulty_page_follow(MsDifficultyPage *self, MsJudge *judge, MsForm *form)
{
    g_return_if_fail(self->judge == NULL);
    self->judge = g_object_ref(judge);
    ms_judge_follow(judge, G_CALLBACK(refresh), self);
    ms_seed_finder_follow(self->seed_finder, form);
    refresh(self);
}

void ms_difficulty_page_add_win_rate(MsDifficultyPage *self, GtkWidget *row)
{
    GtkWidget *bot_row = gtk_widget_get_parent(GTK_WIDGET(self->win_rate));
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(bot_row)), row, bot_row);
}

static void ms_difficulty_page_dispose(GObject *object)
{
    g_clear_object(&MS_DIFFICULTY_PAGE(object)->judge);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_DIFFICULTY_PAGE);
    G_OBJECT_CLASS(ms_difficulty_page_parent_class)->dispose(object);
}

static void ms_difficulty_page_class_init(MsDifficultyPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_difficulty_page_dispose;
    g_type_ensure(MS_TYPE_MOVES_CHART);
    g_type_ensure(MS_TYPE_SEED_FINDER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/matchsmith/Editor/inspector/difficulty_page.ui");
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, win_rate);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, whose);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, aside);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, interval);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, target);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, attempts);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, near_misses);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, hardest_goal);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, chart);
    gtk_widget_class_bind_template_child(widget, MsDifficultyPage, seed_finder);
    gtk_widget_class_bind_template_callback(widget, set_limit);
}

static void ms_difficulty_page_init(MsDifficultyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
