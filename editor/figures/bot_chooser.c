/* A list of bots, with a slider for the player bot's skill. */
#include "editor/figures/bot_chooser.h"

#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/widgets.h"

/* The list has the fixed bots in their order, and then these. */
enum {
    PLAYER_ITEM = MS_FIXED_BOT_COUNT,
    FORECAST_ITEM,
    FIRST_SKILL = 50
};

struct _MsBotChooser {
    GtkBox parent;
    GtkDropDown *list;
    GtkStringList *titles;
    GtkWidget *skill_line;
    GtkRange *skill;
    bool offers_default; /* before all other items */
    bool showing;
};

G_DEFINE_FINAL_TYPE(MsBotChooser, ms_bot_chooser, GTK_TYPE_BOX)

static guint chosen_signal, slid_signal, left_signal;

static int bot_of_item(MsBotChooser *self, int item)
{
    if (item == PLAYER_ITEM)
        return ms_bot_player((int)gtk_range_get_value(self->skill));
    return item == FORECAST_ITEM ? MS_BOT_FORECAST : item < 0 ? MS_BOT_DEFAULT : item;
}

static int item_of_bot(int bot)
{
    if (bot == MS_BOT_FORECAST)
        return FORECAST_ITEM;
    return MIN(bot, PLAYER_ITEM);
}

static void take_item(MsBotChooser *self)
{
    int item = (int)gtk_drop_down_get_selected(self->list) - self->offers_default;
    if (!self->showing)
        g_signal_emit(self, chosen_signal, 0, bot_of_item(self, item));
}

static void take_skill(MsBotChooser *self)
{
    if (!self->showing)
        g_signal_emit(self, slid_signal, 0, bot_of_item(self, PLAYER_ITEM));
}

static void leave_skill(MsBotChooser *self)
{
    g_signal_emit(self, left_signal, 0);
}

GtkWidget *ms_bot_chooser_new(const char *name)
{
    MsBotChooser *self = g_object_new(MS_TYPE_BOT_CHOOSER, NULL);
    ms_set_accessible_name(self->list, name);
    return GTK_WIDGET(self);
}

void ms_bot_chooser_offer_default(MsBotChooser *self, MsBot inherited)
{
    g_autofree char *tag = ms_bot_tag(inherited);
    /* Translators: %s is a bot, such as "casual". */
    g_autofree char *title = g_strdup_printf(_("Default: %s"), tag);
    if (g_str_equal(title, gtk_string_list_get_string(self->titles, 0)))
        return;
    self->showing = true;
    gtk_string_list_splice(self->titles, 0, self->offers_default, (const char *[]){title, NULL});
    self->offers_default = true;
    self->showing = false;
}

void ms_bot_chooser_show(MsBotChooser *self, int bot)
{
    int item = item_of_bot(bot);
    self->showing = true;
    gtk_drop_down_set_selected(self->list, item + self->offers_default);
    gtk_widget_set_visible(self->skill_line, item == PLAYER_ITEM);
    if (item == PLAYER_ITEM)
        gtk_range_set_value(self->skill, ms_bot_skill(bot));
    self->showing = false;
}

static void ms_bot_chooser_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_BOT_CHOOSER);
    G_OBJECT_CLASS(ms_bot_chooser_parent_class)->dispose(object);
}

static guint new_bot_signal(const char *name)
{
    return g_signal_new(name, MS_TYPE_BOT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, G_TYPE_INT);
}

static void ms_bot_chooser_class_init(MsBotChooserClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_bot_chooser_dispose;
    chosen_signal = new_bot_signal("chosen");
    slid_signal = new_bot_signal("slid");
    left_signal = g_signal_new("left", MS_TYPE_BOT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/figures/bot_chooser.ui");
    gtk_widget_class_bind_template_child(widget, MsBotChooser, list);
    gtk_widget_class_bind_template_child(widget, MsBotChooser, titles);
    gtk_widget_class_bind_template_child(widget, MsBotChooser, skill_line);
    gtk_widget_class_bind_template_child(widget, MsBotChooser, skill);
    gtk_widget_class_bind_template_callback(widget, take_item);
    gtk_widget_class_bind_template_callback(widget, take_skill);
    gtk_widget_class_bind_template_callback(widget, leave_skill);
}

static void ms_bot_chooser_init(MsBotChooser *self)
{
    self->showing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int item = 0; item <= FORECAST_ITEM; item++)
        gtk_string_list_take(self->titles, item == PLAYER_ITEM
                                               ? g_strdup(_("Player bot"))
                                               : ms_bot_title(bot_of_item(self, item)));
    gtk_range_set_value(self->skill, FIRST_SKILL);
    ms_ignore_wheel(GTK_WIDGET(self->skill));
    self->showing = false;
}
