/* A level's thumbnail, title, verdict and win rate. */
#include "editor/overview/level_card.h"

#include "core/text.h"
#include "editor/figures/thumbnail.h"
#include "editor/widgets.h"

enum {
    SMALL_SIZE = 44,
    LARGE_SIZE = 140,
    WORDS_HEIGHT = 42
};

G_DECLARE_FINAL_TYPE(MsLevelCard, ms_level_card, MS, LEVEL_CARD, GtkBox)

struct _MsLevelCard {
    GtkBox parent;
    MsThumbnail *thumbnail;
    GtkLabel *title, *result, *aside;
    GtkImage *sign;
    GtkWidget *unsaved;
};

G_DEFINE_FINAL_TYPE(MsLevelCard, ms_level_card, GTK_TYPE_BOX)

static GtkWidget *make_card(gpointer size)
{
    bool is_large = GPOINTER_TO_INT(size) == LARGE_SIZE;
    MsLevelCard *self =
        g_object_new(ms_level_card_get_type(), "orientation",
                     is_large ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
    gtk_box_set_spacing(GTK_BOX(self), is_large ? 4 : 10);
    gtk_widget_set_size_request(GTK_WIDGET(self->thumbnail), GPOINTER_TO_INT(size), -1);
    return GTK_WIDGET(self);
}

static void show_result(MsLevelCard *self, MsPackLevel *level)
{
    const MsStandingInfo *standing = ms_standing_info(level->judgement.standing);
    g_autofree char *summary = ms_pack_level_summarize(level);
    gtk_label_set_text(self->title, ms_pack_level_get_title(level));
    gtk_label_set_text(self->result, summary);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->sign), _(standing->title));
    gtk_image_set_from_icon_name(self->sign, standing->icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->sign), (const char *[]){standing->style, NULL});
    gtk_widget_set_visible(self->unsaved, ms_pack_level_is_unsaved(level));
    ms_thumbnail_show(self->thumbnail, level->shared);
}

/* Beside the result stands the level's number in the order of play. */
static void show_level(GtkWidget *card, MsPackLevel *level)
{
    MsLevelCard *self = MS_LEVEL_CARD(card);
    show_result(self, level);
    if (level->place >= 0)
        ms_label_print(self->aside, "%d", level->place + 1);
    else
        gtk_label_set_text(self->aside, "");
}

const MsLevelItemKind ms_small_level_card = {SMALL_SIZE, SMALL_SIZE, make_card,
                                             show_level, NULL,       GINT_TO_POINTER(SMALL_SIZE)};
const MsLevelItemKind ms_large_level_card = {LARGE_SIZE, LARGE_SIZE + WORDS_HEIGHT,
                                             make_card,  show_level,
                                             NULL,       GINT_TO_POINTER(LARGE_SIZE)};

static void ms_level_card_class_init(MsLevelCardClass *class)
{
    g_type_ensure(MS_TYPE_THUMBNAIL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/level_card.ui");
    gtk_widget_class_bind_template_child(widget, MsLevelCard, thumbnail);
    gtk_widget_class_bind_template_child(widget, MsLevelCard, title);
    gtk_widget_class_bind_template_child(widget, MsLevelCard, result);
    gtk_widget_class_bind_template_child(widget, MsLevelCard, aside);
    gtk_widget_class_bind_template_child(widget, MsLevelCard, sign);
    gtk_widget_class_bind_template_child(widget, MsLevelCard, unsaved);
}

static void ms_level_card_init(MsLevelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
