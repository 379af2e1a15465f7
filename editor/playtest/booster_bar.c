/* A button with a count for each booster that the level grants. */
#include "editor/playtest/booster_bar.h"

#include "core/text.h"
#include "editor/widgets.h"

struct _MsBoosterBar {
    GtkBox parent;

    GtkWidget *buttons[MS_BOOSTER_COUNT];
    GtkLabel *counts[MS_BOOSTER_COUNT];
};

G_DEFINE_FINAL_TYPE(MsBoosterBar, ms_booster_bar, GTK_TYPE_BOX)

static const struct {
    const char *title, *help, *prompt;
} boosters[MS_BOOSTER_COUNT] = {
    [MS_BOOSTER_HINT] = {N_("Hint"), N_("Hint: show a good move (H)"), NULL},
    [MS_BOOSTER_SHUFFLE] = {N_("Shuffle"), N_("Shuffle: rearrange the pieces"), NULL},
    [MS_BOOSTER_HAMMER] = {N_("Hammer"), N_("Hammer: hit one cell"), N_("Pick a cell to hit")},
    [MS_BOOSTER_SWAP] = {N_("Free Swap"), N_("Free swap: exchange two pieces without a match"),
                         N_("Swap any two neighbours")},
};

const char *ms_booster_prompt(MsBooster booster)
{
    return _(boosters[booster].prompt);
}

void ms_booster_bar_show(MsBoosterBar *self, const MsPlay *play)
{
    const MsState *state = ms_play_state(play);
    for (MsBooster booster = 0; booster < (MsBooster)MS_BOOSTER_COUNT; booster++) {
        GtkWidget *button = self->buttons[booster];
        int count = state ? state->boosters[booster] : 0;
        gtk_widget_set_visible(button, play->level && play->level->boosters[booster] > 0);
        gtk_widget_set_sensitive(button, count > 0 && ms_play_allows_boosters(play));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     play->marks.aiming && play->marks.booster == booster);
        ms_label_print(self->counts[booster], "%d", count);
    }
}

/* A button that named the action would be sensitive with it, whatever its own count. */
static void on_clicked(GtkWidget *button, gpointer booster)
{
    gtk_widget_activate_action(button, "playtest.booster", "i", GPOINTER_TO_INT(booster));
}

static void add_button(MsBoosterBar *self, MsBooster booster)
{
    g_autofree char *icon = g_strdup_printf("playtest-%s-symbolic", ms_booster_name(booster));
    GtkWidget *count =
        g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", gtk_image_new_from_icon_name(icon), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), count);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "focus-on-click", FALSE,
                     "tooltip-text", _(boosters[booster].help), "has-frame", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), GINT_TO_POINTER(booster));
    ms_set_accessible_name(button, _(boosters[booster].title));
    gtk_box_append(GTK_BOX(self), button);
    self->buttons[booster] = button;
    self->counts[booster] = GTK_LABEL(count);
}

static void ms_booster_bar_class_init(MsBoosterBarClass *class G_GNUC_UNUSED)
{
}

static void ms_booster_bar_init(MsBoosterBar *self)
{
    for (MsBooster booster = 0; booster < (MsBooster)MS_BOOSTER_COUNT; booster++)
        add_button(self, booster);
}
