/* The pane in which the open level is played. */
#include "editor/playtest/playtest_private.h"

#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/playtest/speaker.h"
#include "editor/playtest/watch.h"
#include "editor/widgets.h"

G_DEFINE_FINAL_TYPE(MsPlaytest, ms_playtest, ADW_TYPE_BIN)

enum {
    PROP_EXPANDED = 1,
    PROP_TALL,
    PROP_SEED,
    PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

static const char *choose_note(const MsPlay *play)
{
    if (!ms_play_is_playing(play) || ms_watch_has_player(play) || play->watch.search)
        return NULL;
    if (play->clock == MS_CLOCK_PAUSED && ms_play_has_clock(play))
        return _("Paused");
    if (play->clock == MS_CLOCK_WAITING && play->controls->real_time)
        return _("Click to start");
    return play->marks.aiming ? ms_booster_prompt(play->marks.booster) : NULL;
}

static void show_note(MsPlaytest *self)
{
    const char *note = choose_note(self->play);
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_widget_set_valign(GTK_WIDGET(self->note),
                          self->play->marks.aiming ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
    ms_label_print(self->note, "%s", note ? note : "");
}

static void show_watch(MsPlaytest *self)
{
    const MsWatch *watch = &self->play->watch;
    g_autofree char *text = ms_watch_describe(self->play);
    gtk_widget_set_visible(self->watch_bar, text != NULL);
    gtk_widget_set_visible(self->watch_spinner, watch->search != NULL);
    gtk_widget_set_visible(self->watch_buttons, ms_watch_has_player(self->play));
    ms_label_print(self->watch_label, "%s", text ? text : "");

    const char *icon =
        watch->automatic ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->watch_toggle)) != 0)
        gtk_button_set_icon_name(self->watch_toggle, icon);
}

static void show_scoreboard(MsPlaytest *self)
{
    ms_scoreboard_show(self->scoreboard, self->play);
}

static void ask_for_height(MsPlaytest *self)
{
    const MsPlay *play = self->play;
    bool tall =
        play->controls->real_time && play->clock == MS_CLOCK_RUNNING && !ms_play_is_over(play);
    if (self->tall == tall)
        return;
    self->tall = tall;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TALL]);
}

/* A stored proof and the level's bot are among what can change while the game goes on. */
static void show_card_and_actions(MsPlaytest *self)
{
    ms_playtest_update_actions(self);
    ms_card_show(self->card, self->play);
}

static void on_acted(MsPlaytest *self)
{
    show_card_and_actions(self);
    show_scoreboard(self);
    show_note(self);
    show_watch(self);
    ms_booster_bar_show(self->boosters, self->play);
    gtk_widget_queue_draw(self->next_piece);
    ask_for_height(self);
}

static void on_dealt(MsPlaytest *self)
{
    const MsPlay *play = self->play;
    gtk_widget_set_sensitive(self->bots, play->session && !play->recording.active);
    gtk_widget_set_visible(self->record, !play->controls->real_time);
    gtk_widget_set_visible(self->pad, play->controls->real_time);
    if (self->announced_seed != play->seed) {
        self->announced_seed = play->seed;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEED]);
    }
}

static void draw_next_piece(GtkDrawingArea *area, cairo_t *cairo, int width,
                            int height G_GNUC_UNUSED, gpointer data)
{
    MsBoard box;
    ms_board_init(&box, MS_MODE_FALLING, 4, 4);
    MsLoosePiece piece = ms_play_loose_piece(MS_PLAYTEST(data)->play, MS_PIECE_NEXT);
    for (int i = 0; i < MS_LENGTH(piece.cells); i++)
        ms_board_set(&box, MS_LAYER_CELLS, piece.cells[i], ms_tile(piece.shape));

    MsPainter painter =
        ms_painter_for_widget(GTK_WIDGET(area), cairo, ms_art_fit(&box, width, width), NULL);
    int margin = (width - box.width * painter.size) / 2;
    cairo_translate(cairo, margin, margin);
    ms_art_draw_board(&painter, &(MsScene){.board = &box});
}

static void on_level_changed(MsPlaytest *self)
{
    ms_play_follow(self->play, ms_document_get_level(self->document));
}

static void forget_document(MsPlaytest *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
}

void ms_playtest_set_document(MsPlaytest *self, MsDocument *document)
{
    if (document == self->document)
        return;
    forget_document(self);
    if (document) {
        self->document = g_object_ref(document);
        g_signal_connect_swapped(document, "notify::level", G_CALLBACK(on_level_changed), self);
    }
    ms_play_open(self->play, document ? ms_document_get_level(document) : NULL);
}

void ms_playtest_watch_loss(MsPlaytest *self, uint32_t seed, GStrv words)
{
    if (!self->play->recording.active)
        ms_watch_loss(self->play, seed, words);
}

uint32_t ms_playtest_get_seed(MsPlaytest *self)
{
    return self->play->seed;
}

bool ms_playtest_replay(MsPlaytest *self, const MsAttempt *attempt)
{
    if (self->play->recording.active)
        return false;
    ms_watch_attempt(self->play, attempt);
    return true;
}

static gboolean ms_playtest_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(MS_PLAYTEST(widget)->stage));
}

static void ms_playtest_get_property(GObject *object, guint id, GValue *value,
                                     GParamSpec *spec G_GNUC_UNUSED)
{
    MsPlaytest *self = MS_PLAYTEST(object);
    if (id == PROP_SEED)
        g_value_set_uint(value, ms_playtest_get_seed(self));
    else
        g_value_set_boolean(value, id == PROP_TALL ? self->tall : self->expanded);
}

static void ms_playtest_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                     GParamSpec *spec)
{
    MsPlaytest *self = MS_PLAYTEST(object);
    if (self->expanded == g_value_get_boolean(value))
        return;
    self->expanded = g_value_get_boolean(value);
    g_object_notify_by_pspec(object, spec);
    if (self->expanded)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void ms_playtest_dispose(GObject *object)
{
    MsPlaytest *self = MS_PLAYTEST(object);
    forget_document(self);
    if (self->play)
        g_signal_handlers_disconnect_by_data(self->play, self);
    g_clear_object(&self->play);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_PLAYTEST);
    G_OBJECT_CLASS(ms_playtest_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class)
{
    g_type_ensure(MS_TYPE_SCOREBOARD);
    g_type_ensure(MS_TYPE_STAGE);
    g_type_ensure(MS_TYPE_CARD);
    g_type_ensure(MS_TYPE_BOOSTER_BAR);
    g_type_ensure(MS_TYPE_PLAY_OPTIONS);
    g_type_ensure(MS_TYPE_TUTORIAL_BAR);
    gtk_widget_class_set_template_from_resource(class,
                                                "/org/matchsmith/Editor/playtest/playtest.ui");
    gtk_widget_class_bind_template_child(class, MsPlaytest, scoreboard);
    gtk_widget_class_bind_template_child(class, MsPlaytest, stage);
    gtk_widget_class_bind_template_child(class, MsPlaytest, card);
    gtk_widget_class_bind_template_child(class, MsPlaytest, options);
    gtk_widget_class_bind_template_child(class, MsPlaytest, note);
    gtk_widget_class_bind_template_child(class, MsPlaytest, pad);
    gtk_widget_class_bind_template_child(class, MsPlaytest, next_piece);
    gtk_widget_class_bind_template_child(class, MsPlaytest, bots);
    gtk_widget_class_bind_template_child(class, MsPlaytest, record);
    gtk_widget_class_bind_template_child(class, MsPlaytest, tutorial);
    gtk_widget_class_bind_template_child(class, MsPlaytest, boosters);
    gtk_widget_class_bind_template_child(class, MsPlaytest, watch_bar);
    gtk_widget_class_bind_template_child(class, MsPlaytest, watch_label);
    gtk_widget_class_bind_template_child(class, MsPlaytest, watch_spinner);
    gtk_widget_class_bind_template_child(class, MsPlaytest, watch_buttons);
    gtk_widget_class_bind_template_child(class, MsPlaytest, watch_toggle);
}

static void ms_playtest_class_init(MsPlaytestClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->get_property = ms_playtest_get_property;
    object_class->set_property = ms_playtest_set_property;
    object_class->dispose = ms_playtest_dispose;
    widget_class->grab_focus = ms_playtest_grab_focus;

    properties[PROP_EXPANDED] =
        g_param_spec_boolean("expanded", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    properties[PROP_TALL] =
        g_param_spec_boolean("tall", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    properties[PROP_SEED] = g_param_spec_uint("seed", NULL, NULL, 0, UINT32_MAX, 0,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    gtk_widget_class_set_css_name(widget_class, "playtest");
    ms_playtest_install_actions(widget_class);
    bind_template(widget_class);
}

static void append_bot(GMenu *menu, MsBot bot)
{
    g_autofree char *title = ms_bot_title(bot);
    g_autofree char *action = g_strdup_printf("playtest.bot(%d)", bot);
    g_menu_append(menu, title, action);
}

static void add_bots(MsPlaytest *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (MsBot bot = 0; bot < MS_FIXED_BOT_COUNT; bot++)
        append_bot(menu, bot);
    g_autoptr(GMenu) skills = g_menu_new();
    for (int skill = 0; skill <= MS_MAX_SKILL; skill += 10)
        append_bot(skills, ms_bot_player(skill));
    g_menu_append_submenu(menu, _("Player bot"), G_MENU_MODEL(skills));
    g_menu_append(menu, _("This level’s bot"), "playtest.own-bot");
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->bots), G_MENU_MODEL(menu));
}

static void ms_playtest_init(MsPlaytest *self)
{
    self->play = ms_play_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    ms_stage_set_play(self->stage, self->play);
    ms_play_options_set_play(self->options, self->play);
    ms_tutorial_bar_set_play(self->tutorial, self->play);
    ms_speaker_listen_to(self->play);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->next_piece), draw_next_piece, self, NULL);
    add_bots(self);
    g_signal_connect_swapped(self->play, "dealt", G_CALLBACK(on_dealt), self);
    g_signal_connect_swapped(self->play, "reworded", G_CALLBACK(show_card_and_actions), self);
    g_signal_connect_swapped(self->play, "acted", G_CALLBACK(on_acted), self);
    g_signal_connect_swapped(self->play, "animated", G_CALLBACK(show_scoreboard), self);
    g_signal_connect_swapped(self->play, "ticked", G_CALLBACK(show_scoreboard), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self->next_piece, G_CONNECT_SWAPPED);
    on_dealt(self);
    on_acted(self);
}
