/* The popover in which the seed, the sound and the speed of animation are chosen. */
#include "editor/playtest/options.h"

#include "core/text.h"
#include "editor/playtest/speaker.h"

struct _MsPlayOptions {
    GtkPopover parent;

    GtkEditable *seed;
    GtkWidget *seed_error, *own_seeds, *sound_row;
    GtkSwitch *sound;
    GtkFlowBox *seeds;
    GtkBox *speeds;
    MsPlay *play;
};

G_DEFINE_FINAL_TYPE(MsPlayOptions, ms_play_options, GTK_TYPE_POPOVER)

static void choose_seed(MsPlayOptions *self, uint32_t seed)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    ms_play_set_seed(self->play, seed);
}

static void on_seed_entered(MsPlayOptions *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
    guint64 seed;
    if (g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &seed, NULL))
        choose_seed(self, (uint32_t)seed);
    else
        gtk_widget_show(self->seed_error);
}

static void on_dice(MsPlayOptions *self)
{
    choose_seed(self, g_random_int());
}

static void on_seed_clicked(MsPlayOptions *self, GObject *button)
{
    choose_seed(self, GPOINTER_TO_UINT(g_object_get_data(button, "seed")));
}

static void on_sound_switched(MsPlayOptions *self)
{
    ms_speaker_set_on(gtk_switch_get_active(self->sound));
}

static void add_seed(MsPlayOptions *self, uint32_t seed)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT32_FORMAT, seed);
    GtkWidget *button = gtk_button_new_with_label(text);
    if (seed == self->play->seed)
        gtk_widget_add_css_class(button, "suggested-action");
    g_object_set_data(G_OBJECT(button), "seed", GUINT_TO_POINTER(seed));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_seed_clicked), self);
    gtk_flow_box_append(self->seeds, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static void ms_play_options_show(GtkWidget *widget)
{
    MsPlayOptions *self = MS_PLAY_OPTIONS(widget);
    const MsLevel *level = self->play->level;
    g_autofree char *text = g_strdup_printf("%" G_GUINT32_FORMAT, self->play->seed);
    gtk_editable_set_text(self->seed, text);
    gtk_widget_hide(self->seed_error);

    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->seeds)));)
        gtk_flow_box_remove(self->seeds, child);
    for (int i = 0; level && i < level->seed_count; i++)
        add_seed(self, level->seeds[i]);
    gtk_widget_set_visible(self->own_seeds, level && level->seed_count > 0);
    gtk_widget_set_visible(self->sound_row, ms_speaker_exists());
    gtk_switch_set_active(self->sound, ms_speaker_is_on());
    GTK_WIDGET_CLASS(ms_play_options_parent_class)->show(widget);
}

static const struct {
    const char *title;
    double speed;
} speeds[] = {
    {N_("Slow"), 0.4},
    {N_("Normal"), 1},
    {N_("Fast"), 2.5},
    {N_("Instant"), MS_SPEED_INSTANT},
};

static void on_speed_toggled(MsPlayOptions *self, GtkToggleButton *button)
{
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "speed"));
    if (gtk_toggle_button_get_active(button))
        ms_play_set_speed(self->play, speeds[index].speed);
}

/* Whoever has turned animations off for the desktop starts without them here too. */
void ms_play_options_set_play(MsPlayOptions *self, MsPlay *play)
{
    gboolean animated;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animated, NULL);
    self->play = g_object_ref(play);
    ms_play_set_speed(play, animated ? 1 : MS_SPEED_INSTANT);

    GtkWidget *previous = NULL;
    for (int i = 0; i < MS_LENGTH(speeds); i++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(speeds[i].title));
        g_object_set(button, "group", previous, "active", speeds[i].speed == play->speed, NULL);
        g_object_set_data(G_OBJECT(button), "speed", GINT_TO_POINTER(i));
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_speed_toggled), self);
        gtk_box_append(self->speeds, button);
        previous = button;
    }
}

static void ms_play_options_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_PLAY_OPTIONS);
    G_OBJECT_CLASS(ms_play_options_parent_class)->dispose(object);
}

static void ms_play_options_finalize(GObject *object)
{
    g_clear_object(&MS_PLAY_OPTIONS(object)->play);
    G_OBJECT_CLASS(ms_play_options_parent_class)->finalize(object);
}

static void ms_play_options_class_init(MsPlayOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ms_play_options_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_play_options_finalize;
    widget_class->show = ms_play_options_show;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/playtest/options.ui");
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, seed);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, seed_error);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, own_seeds);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, seeds);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, speeds);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, sound_row);
    gtk_widget_class_bind_template_child(widget_class, MsPlayOptions, sound);
    gtk_widget_class_bind_template_callback(widget_class, on_sound_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_seed_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_dice);
}

static void ms_play_options_init(MsPlayOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
