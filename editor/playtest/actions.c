/* The named actions of the playtest pane. */
#include "analysis/rate.h"
#include "editor/playtest/playtest_private.h"
#include "editor/playtest/tutorial.h"
#include "editor/playtest/watch.h"

static void restart(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_play_restart(self->play);
}

static void undo(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_play_undo(self->play);
}

static void use_booster(MsPlaytest *self, int booster)
{
    ms_play_use_booster(self->play, (MsBooster)booster);
}

static void press_key(MsPlaytest *self, int key)
{
    ms_play_key(self->play, (MsKey)key);
}

static void watch_solution(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_watch_solution(self->play);
}

static void watch_bot(MsPlaytest *self, int bot)
{
    ms_watch_bot(self->play, (MsBot)bot);
}

/* For a forecast, that is the bot on whose games it rests. */
static void watch_own_bot(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    const MsLevel *level = self->play->level;
    ms_watch_bot(self->play, ms_playing_bot(level->kit, ms_level_bot(level)));
}

static void step(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_watch_step(self->play);
}

static void toggle_automatic(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_watch_set_automatic(self->play, !self->play->watch.automatic);
}

static void stop_watching(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_watch_stop(self->play);
}

static void store_proof(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    const char *proof = ms_card_get_proof(self->card);
    if (!proof)
        return;
    MsLevel *edited = ms_level_copy(ms_document_get_level(self->document));
    ms_level_set_solution(edited, self->play->seed, proof);
    ms_document_commit(self->document, edited, NULL);
}

static void record(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_recording_start(self->play);
}

static void stop_recording(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    ms_recording_stop(self->play);
}

static void store_tutorial(MsPlaytest *self, int argument G_GNUC_UNUSED)
{
    MsLevel *edited = ms_level_copy(ms_document_get_level(self->document));
    ms_recording_apply(self->play, edited);
    ms_recording_stop(self->play);
    ms_document_commit(self->document, edited, NULL);
}

static bool is_recording(const MsPlay *play)
{
    return play->recording.active;
}

static bool can_record(const MsPlay *play)
{
    return ms_recording_is_possible(play) && !is_recording(play);
}

static bool has_recorded(const MsPlay *play)
{
    return ms_recording_count(play) > 0;
}

static bool can_watch(const MsPlay *play)
{
    return play->session && !is_recording(play);
}

static bool can_watch_own_bot(const MsPlay *play)
{
    return can_watch(play) && ms_check_bot(play->level, ms_level_bot(play->level), NULL);
}

static bool has_game(const MsPlay *play)
{
    return play->session != NULL;
}

static bool can_undo(const MsPlay *play)
{
    return play->session && ms_session_can_undo(play->session);
}

static const struct {
    const char *name, *parameter;
    void (*run)(MsPlaytest *self, int argument);
    bool (*enabled)(const MsPlay *play);
    bool focuses_board; /* the player goes on there */
} actions[] = {
    {"playtest.restart", NULL, restart, has_game, true},
    {"playtest.undo", NULL, undo, can_undo, false},
    {"playtest.booster", "i", use_booster, ms_play_allows_boosters, true},
    {"playtest.key", "i", press_key, ms_play_is_playing, true},
    {"playtest.solution", NULL, watch_solution, can_watch, false},
    {"playtest.bot", "i", watch_bot, can_watch, false},
    {"playtest.own-bot", NULL, watch_own_bot, can_watch_own_bot, false},
    {"playtest.step", NULL, step, ms_play_is_playing, false},
    {"playtest.automatic", NULL, toggle_automatic, ms_play_is_playing, false},
    {"playtest.stop-watching", NULL, stop_watching, has_game, true},
    {"playtest.store-proof", NULL, store_proof, ms_play_is_over, true},
    {"playtest.record", NULL, record, can_record, true},
    {"playtest.stop-recording", NULL, stop_recording, is_recording, true},
    {"playtest.store-tutorial", NULL, store_tutorial, has_recorded, true},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MsPlaytest *self = MS_PLAYTEST(widget);
    int index = 0;
    while (strcmp(actions[index].name, name) != 0)
        index++;
    if (actions[index].focuses_board)
        gtk_widget_grab_focus(GTK_WIDGET(self->stage));
    actions[index].run(self, parameter ? g_variant_get_int32(parameter) : 0);
}

/* Escape backs out of one thing at a time. */
static gboolean escape(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                       gpointer data G_GNUC_UNUSED)
{
    MsPlaytest *self = MS_PLAYTEST(widget);
    if (!ms_play_let_go(self->play)) {
        ms_play_pause(self->play);
        g_object_set(self, "expanded", FALSE, NULL);
    }
    return TRUE;
}

void ms_playtest_install_actions(GtkWidgetClass *class)
{
    for (int i = 0; i < MS_LENGTH(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, actions[i].parameter, activate);
    gtk_widget_class_add_binding(class, GDK_KEY_Escape, 0, escape, NULL);
}

void ms_playtest_update_actions(MsPlaytest *self)
{
    for (int i = 0; i < MS_LENGTH(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name,
                                      actions[i].enabled(self->play));
}
