/* The Kit page's tab for who plays: the levels' default bot, and the calibration. */
#include "analysis/rate.h"
#include "core/text.h"
#include "editor/figures/bot_chooser.h"
#include "editor/judge/standing.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

enum {
    COUNTLESS_GAMES = 1000000 /* so that an interval is the fit's alone */
};

static void show_bot(MsKitControl *control)
{
    ms_bot_chooser_show(MS_BOT_CHOOSER(control->widget), ms_kit_form_get_kit(control->form)->bot);
}

static void set_bot(const MsKitControl *control, MsBot bot, gconstpointer gesture)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(control->form));
    edited->bot = bot;
    ms_kit_form_commit(control->form, edited, gesture);
}

static void take_bot(const MsKitControl *control, int bot)
{
    set_bot(control, bot, NULL);
}

static void take_skill(const MsKitControl *control, int bot)
{
    set_bot(control, bot, control);
}

static void end_sliding(const MsKitControl *control)
{
    ms_kit_form_end_gesture(control->form);
}

static GtkWidget *make_bot(MsKitForm *form)
{
    GtkWidget *chooser = ms_bot_chooser_new(_("Kit’s bot"));
    MsKitControl *control = ms_kit_bind(form, chooser, (MsKnob){0}, show_bot);
    g_signal_connect_swapped(chooser, "chosen", G_CALLBACK(take_bot), control);
    g_signal_connect_swapped(chooser, "slid", G_CALLBACK(take_skill), control);
    g_signal_connect_swapped(chooser, "left", G_CALLBACK(end_sliding), control);
    return chooser;
}

static void show_calibration(MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    GtkLabel *label = GTK_LABEL(control->widget);
    if (!ms_can_forecast(kit)) {
        ms_label_print(label, _("There is none, so nothing can be forecast. Make one from your "
                                "players’ attempts and wins with “matchsmith calibrate”."));
        return;
    }
    MsRate rate = ms_rate(kit, MS_BOT_FORECAST, COUNTLESS_GAMES / 2, COUNTLESS_GAMES);
    /* Translators: %s is a bot as files name it, such as "player:40". */
    ms_label_print(label,
                   _("Where the %s bot wins half of its games, your players are forecast to win "
                     "%d%%, and %d–%d%% on 19 of 20 such levels."),
                   ms_bot_name(rate.played_by).text, ms_percent(rate.value),
                   ms_percent(rate.interval.low), ms_percent(rate.interval.high));
    ms_label_keep_ranges_whole(label);
}

static void show_remover(MsKitControl *control)
{
    gtk_widget_set_visible(control->widget, ms_can_forecast(ms_kit_form_get_kit(control->form)));
}

static void remove_calibration(const MsKitControl *control)
{
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(control->form));
    ms_kit_set_calibration(edited, NULL);
    ms_kit_form_commit(control->form, edited, NULL);
}

GtkWidget *ms_kit_players_view_new(MsKitForm *form)
{
    GtkWidget *sentence = ms_kit_paragraph("", NULL);
    ms_kit_bind(form, sentence, (MsKnob){0}, show_calibration);
    GtkWidget *remover = gtk_button_new_with_label(_("Remove the Calibration"));
    g_signal_connect_swapped(remover, "clicked", G_CALLBACK(remove_calibration),
                             ms_kit_bind(form, remover, (MsKnob){0}, show_remover));
    return MS_COLUMN(
        ms_kit_heading(_("Bot")),
        ms_kit_paragraph(_("Levels show its win rate and are judged by it, unless their target "
                           "names another."),
                         "dim-label"),
        make_bot(form), ms_kit_heading(_("Calibration")), sentence, remover);
}
