/* The card over the board: a game's result, or why there is no game. */
#include "editor/playtest/card.h"

#include "core/text.h"
#include "editor/judge/standing.h"
#include "editor/phrases.h"
#include "editor/playtest/stars.h"
#include "editor/widgets.h"

struct _MsCard {
    AdwBin parent;

    GtkLabel *title, *text, *stored;
    GtkBox *stars;
    GtkWidget *buttons, *store;
    char *proof;
    bool proof_sought; /* for the win that is on show */
};

G_DEFINE_FINAL_TYPE(MsCard, ms_card, ADW_TYPE_BIN)

static void show_problem(MsCard *self, const MsPlay *play)
{
    const MsFindings *problems = &play->problems;
    g_autofree char *first = problems->count > 0 ? ms_finding_sentence(problems->items) : NULL;
    g_autoptr(GString) text = g_string_new(first);
    int more = problems->count - 1;
    if (more > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text, PLURAL("There is %d more problem.", "There are %d more problems.", more), more);
    }
    ms_label_print(self->title, "%s", _("Not Playable Yet"));
    ms_label_print(self->text, "%s", text->str);
}

static char *describe_result(MsMode mode, const MsState *state)
{
    if (state->second_limit == 0)
        return ms_phrase(mode, MS_PHRASE_POINTS, state->moves_played, state->score);
    g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, state->score);
    int tenths = ms_state_average_combo_tenths(state);
    return g_strdup_printf(_("%s points\nBest combo %d, average %d.%d\nRating: %s"), score,
                           state->combo.best, tenths / 10, tenths % 10, _(ms_state_rating(state)));
}

static void show_result(MsCard *self, MsMode mode, const MsState *state)
{
    g_autofree char *run_out = ms_phrase(mode, MS_PHRASE_RUN_OUT, 0, 0);
    const char *titles[] = {
        [MS_STATUS_WON] = _("Level Won"),
        [MS_STATUS_OUT_OF_MOVES] = run_out,
        [MS_STATUS_OUT_OF_TIME] = _("Out of Time"),
        [MS_STATUS_STUCK] = _("No Way to Go On"),
    };
    g_autofree char *text = describe_result(mode, state);
    if (state->status != MS_STATUS_WON && state->lost_to != MS_THING_NONE) {
        /* Translators: the title of the thing whose effect has lost the game, such as a time bomb.
         */
        ms_label_print(self->title, _("Lost to “%s”"),
                       ms_thing_title(state->rules->kit, state->lost_to));
    } else {
        ms_label_print(self->title, "%s", titles[state->status]);
    }
    ms_label_print(self->text, "%s", text);
}

static void show_offer(MsCard *self, const MsPlay *play)
{
    bool wanted = ms_play_is_over(play) && !play->recording.active &&
                  ms_level_allows_seed(play->level, play->seed);
    if (!wanted)
        g_clear_pointer(&self->proof, g_free);
    else if (!self->proof_sought)
        self->proof = ms_session_dup_proof(play->session);
    self->proof_sought = wanted;

    bool stored =
        self->proof && g_strcmp0(self->proof, ms_level_solution(play->level, play->seed)) == 0;
    gtk_widget_set_visible(self->store, self->proof && !stored);
    gtk_widget_set_visible(GTK_WIDGET(self->stored), stored);
}

void ms_card_show(MsCard *self, const MsPlay *play)
{
    const MsState *state = ms_play_state(play);
    bool over = play->level && state && ms_play_is_over(play), broken = play->level && !state;
    show_offer(self, play);
    gtk_widget_set_visible(GTK_WIDGET(self), over || broken);
    gtk_widget_set_visible(self->buttons, over);
    gtk_widget_set_valign(GTK_WIDGET(self), over ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
    if (over) {
        show_result(self, play->level->mode, state);
        ms_show_stars(self->stars, ms_state_stars(state), MAX(state->rules->star_count, 1));
    } else if (broken) {
        show_problem(self, play);
        ms_show_stars(self->stars, 0, 0);
    }
}

const char *ms_card_get_proof(MsCard *self)
{
    return self->proof;
}

static void ms_card_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_CARD);
    G_OBJECT_CLASS(ms_card_parent_class)->dispose(object);
}

static void ms_card_finalize(GObject *object)
{
    g_free(MS_CARD(object)->proof);
    G_OBJECT_CLASS(ms_card_parent_class)->finalize(object);
}

static void ms_card_class_init(MsCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ms_card_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_card_finalize;
    gtk_widget_class_set_css_name(widget_class, "resultcard");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/playtest/card.ui");
    gtk_widget_class_bind_template_child(widget_class, MsCard, title);
    gtk_widget_class_bind_template_child(widget_class, MsCard, text);
    gtk_widget_class_bind_template_child(widget_class, MsCard, stored);
    gtk_widget_class_bind_template_child(widget_class, MsCard, stars);
    gtk_widget_class_bind_template_child(widget_class, MsCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, MsCard, store);
}

static void ms_card_init(MsCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
