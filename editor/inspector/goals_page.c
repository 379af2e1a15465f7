/* The Goals page: what a player must reach, and what validation holds the level to. */
#include "editor/inspector/pages.h"

#include "core/text.h"
#include "editor/figures/bot_chooser.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/goal_chooser.h"
#include "editor/inspector/layout.h"

enum {
    ICON_SIZE = 24,
    COUNT_WIDTH = 6
};

static GtkWidget *make_goal(MsForm *form, int thing)
{
    GtkWidget *all = gtk_toggle_button_new_with_label(_("All"));
    return MS_ROW(
        ms_layout_thing(form, thing, ICON_SIZE),
        ms_layout_label(ms_thing_title(ms_form_get_kit(form), thing)),
        ms_control_toggle(form, (MsSetting){MS_SETTING_GOAL_ALL, thing}, all),
        ms_control_stepper(form, (MsSetting){MS_SETTING_GOAL_COUNT, thing}, COUNT_WIDTH),
        ms_control_stepper(form, (MsSetting){MS_SETTING_GOAL_COUNT_OR_ALL, thing}, COUNT_WIDTH),
        ms_control_remover(form, (MsSetting){MS_SETTING_GOAL, thing}));
}

static GtkWidget *make_goals(MsForm *form)
{
    GtkGrid *goals = ms_layout_list();
    ms_bind_rows(form, MS_SETTING_GOAL, goals, make_goal);
    return MS_COLUMN(GTK_WIDGET(goals), ms_goal_chooser_new(form));
}

static GtkWidget *make_stars(MsForm *form)
{
    static const char *const captions[MS_MAX_STARS] = {"★", "★★", "★★★"};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    for (int star = 0; star < MS_MAX_STARS; star++) {
        GtkWidget *score = ms_control_entry(form, (MsSetting){MS_SETTING_STAR, star}, 0);
        gtk_box_append(GTK_BOX(row), ms_layout_captioned(captions[star], score));
    }
    return row;
}

static GtkWidget *make_target(MsForm *form)
{
    return MS_ROW(ms_control_entry(form, (MsSetting){MS_SETTING_TARGET_LOW, 0}, 5),
                  gtk_label_new("–"),
                  ms_control_entry(form, (MsSetting){MS_SETTING_TARGET_HIGH, 0}, 5),
                  ms_layout_label(_("% win rate")));
}

static void show_bot(const MsBinding *binding, const MsLevel *level)
{
    MsBotChooser *chooser = MS_BOT_CHOOSER(binding->widget);
    ms_bot_chooser_offer_default(chooser, level->kit ? level->kit->bot : MS_BOT_CASUAL);
    ms_bot_chooser_show(chooser, level->has_target_bot ? (int)level->target_bot : MS_BOT_DEFAULT);
}

static void take_bot(const MsBinding *binding, int bot)
{
    ms_form_set(binding->form, binding->setting, bot == MS_BOT_DEFAULT ? MS_BLANK : bot);
}

/* The slider counts as typing, so that all of a drag is one undo step. */
static void take_skill(const MsBinding *binding, int bot)
{
    g_autofree char *number = g_strdup_printf("%d", bot);
    ms_form_type(binding->form, binding->setting, number);
}

static GtkWidget *make_bot(MsForm *form)
{
    MsSetting setting = {MS_SETTING_TARGET_BOT, 0};
    const MsSettingInfo *info = ms_setting_info(setting.id);
    GtkWidget *chooser = ms_bot_chooser_new(_(info->title));
    gtk_widget_set_tooltip_text(chooser, _(info->help));
    MsBinding *binding = ms_bind(form, setting, chooser, show_bot);
    g_signal_connect_swapped(chooser, "chosen", G_CALLBACK(take_bot), binding);
    g_signal_connect_swapped(chooser, "slid", G_CALLBACK(take_skill), binding);
    g_signal_connect_swapped(chooser, "left", G_CALLBACK(ms_form_end_typing), form);
    return chooser;
}

static GtkWidget *make_ignored(MsForm *form)
{
    static const struct {
        MsCode code;
        const char *title;
    } kinds[] = {
        {MS_CODE_STARVED_CELL, N_("Starved cell")},
        {MS_CODE_UNSETTLED_START, N_("Unsettled start")},
        {MS_CODE_RUNAWAY_CASCADE, N_("Runaway cascade")},
        {MS_CODE_DEAD_CELL, N_("Dead cell")},
        {MS_CODE_STALE_SOLUTION, N_("Stale solution")},
        {MS_CODE_DUPLICATE_LEVEL, N_("Duplicate level")},
        {MS_CODE_GOAL_ALREADY_MET, N_("Goal already met")},
        {MS_CODE_MISSING_ART, N_("Missing art")},
        {MS_CODE_MISSING_GOAL, N_("Missing goal")},
        {MS_CODE_UNREACHABLE_STAR, N_("Unreachable star")},
        {MS_CODE_UNUSED_DROP, N_("Unused drop")},
        {MS_CODE_NO_EFFECT, N_("No effect")},
    };
    _Static_assert(MS_LENGTH(kinds) == MS_CODE_COUNT - MS_CODE_STARVED_CELL,
                   "every code from the first warning on needs a title");

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);
    for (int i = 0; i < MS_LENGTH(kinds); i++) {
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ms_layout_label(_(kinds[i].title)),
                         "tooltip-text", ms_code_name(kinds[i].code), NULL);
        MsSetting setting = {MS_SETTING_IGNORED, kinds[i].code};
        gtk_grid_attach(grid, ms_control_toggle(form, setting, check), i % 2, i / 2, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static void show_solution(const MsBinding *binding, const MsLevel *level)
{
    const MsSolution *solution = &level->solutions[binding->setting.index];
    g_autofree char *text = g_strdup_printf(_("Seed %u: %.400s"), solution->seed, solution->moves);
    gtk_label_set_text(GTK_LABEL(binding->widget), text);
}

static GtkWidget *make_solution(MsForm *form, int index)
{
    MsSetting setting = {MS_SETTING_SOLUTION, index};
    GtkWidget *label = ms_layout_label(NULL);
    gtk_label_set_single_line_mode(GTK_LABEL(label), TRUE);
    ms_bind(form, setting, label, show_solution);
    return MS_ROW(label, ms_control_remover(form, setting));
}

static GtkWidget *make_solutions(MsForm *form)
{
    GtkGrid *solutions = ms_layout_list();
    ms_bind_rows(form, MS_SETTING_SOLUTION, solutions, make_solution);
    return GTK_WIDGET(solutions);
}

void ms_goals_page_fill(GtkWidget *box, MsForm *form)
{
    static const MsLine lines[] = {
        {N_("Stars"), make_stars, {MS_SETTING_STAR, 0}, MS_LINE_BESIDE},
        {N_("Target"), make_target, {MS_SETTING_TARGET_LOW, 0}, MS_LINE_BESIDE},
        {N_("Bot"), make_bot, {MS_SETTING_TARGET_BOT, 0}, MS_LINE_BESIDE},
        {N_("Ignore"), make_ignored, {MS_SETTING_IGNORED, MS_CODE_DEAD_CELL}, MS_LINE_BESIDE},
        {N_("Solutions"), make_solutions, {MS_SETTING_SOLUTION, 0}, MS_LINE_BESIDE},
    };
    gtk_box_append(GTK_BOX(box), make_goals(form));
    gtk_box_append(GTK_BOX(box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    ms_layout_page(box, form, lines, MS_LENGTH(lines));
}
