/* One slot of the gallery. */
#include "editor/shaping/candidate_card.h"

#include "core/text.h"
#include "editor/figures/thumbnail.h"
#include "editor/pack/cell_texts.h"
#include "editor/widgets.h"

struct _MsCandidateCard {
    GtkBox parent;
    MsThumbnail *picture;
    GtkCheckButton *box;
    GtkLabel *result, *goals, *news;
    GtkWidget *another;
    MsCandidates *candidates;
    int index;
};

G_DEFINE_FINAL_TYPE(MsCandidateCard, ms_candidate_card, GTK_TYPE_BOX)

static void show_level(MsCandidateCard *self, const MsSlot *slot)
{
    const MsLevel *level = g_bytes_get_data(slot->level, NULL);
    g_autofree char *limit = ms_format_limit_cell(level, NULL);
    g_autofree char *goals = ms_format_goals_cell(level, NULL);
    /* Translators: a win rate and a limit. */
    ms_label_print(self->result, _("%d%% · %s"), ms_percent(slot->rate.value), limit);
    gtk_label_set_text(self->goals, goals);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->goals), goals);
}

static void show_vacancy(MsCandidateCard *self, const MsSlot *slot)
{
    ms_label_print(self->result, _("%d%% wanted"), ms_percent(slot->wanted));
    gtk_label_set_text(self->goals, "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->goals), NULL);
    if (slot->is_tried)
        ms_label_print(self->news, _("None was found, since %s."),
                       ms_shortfall_describe(slot->shortfall));
}

/* Whether only one card of the gallery can be chosen. */
static bool is_one_of_several(MsCandidateCard *self)
{
    return gtk_widget_has_css_class(GTK_WIDGET(self), "one-of");
}

static void refresh(MsCandidateCard *self, int index)
{
    if (index != self->index)
        return;
    const MsSlot *slot = ms_candidates_get_slot(self->candidates, index);
    if (!slot->level && !is_one_of_several(self))
        gtk_check_button_set_active(self->box, TRUE);
    ms_thumbnail_show(self->picture, slot->level);
    gtk_label_set_text(self->news, "");
    (slot->level ? show_level : show_vacancy)(self, slot);
    gtk_widget_set_sensitive(GTK_WIDGET(self->box), slot->level != NULL);
    gtk_widget_set_sensitive(self->another, slot->is_tried);
}

static void follow_box(MsCandidateCard *self)
{
    bool is_dropped = !gtk_check_button_get_active(self->box) && !is_one_of_several(self);
    gtk_widget_set_opacity(GTK_WIDGET(self->picture), is_dropped ? 0.3 : 1);
}

static void click_picture(MsCandidateCard *self)
{
    if (gtk_widget_get_sensitive(GTK_WIDGET(self->box)))
        gtk_widget_activate(GTK_WIDGET(self->box));
}

static void discard(MsCandidateCard *self)
{
    ms_candidates_discard(self->candidates, self->index);
}

MsCandidateCard *ms_candidate_card_new(MsCandidates *candidates, int index)
{
    MsCandidateCard *self = g_object_new(MS_TYPE_CANDIDATE_CARD, NULL);
    self->candidates = candidates;
    self->index = index;
    g_autofree char *keep = g_strdup_printf(_("Keep candidate %d"), index + 1);
    g_autofree char *replace = g_strdup_printf(_("Replace candidate %d"), index + 1);
    ms_set_accessible_name(self->box, keep);
    ms_set_accessible_name(self->another, replace);
    g_signal_connect_object(candidates, "slot-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self, index);
    return self;
}

GtkCheckButton *ms_candidate_card_get_box(MsCandidateCard *self)
{
    return self->box;
}

static void ms_candidate_card_class_init(MsCandidateCardClass *class)
{
    g_type_ensure(MS_TYPE_THUMBNAIL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/shaping/candidate_card.ui");
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, picture);
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, box);
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, result);
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, goals);
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, news);
    gtk_widget_class_bind_template_child(widget, MsCandidateCard, another);
    gtk_widget_class_bind_template_callback(widget, follow_box);
    gtk_widget_class_bind_template_callback(widget, click_picture);
    gtk_widget_class_bind_template_callback(widget, discard);
}

static void ms_candidate_card_init(MsCandidateCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
