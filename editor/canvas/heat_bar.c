/* Chooses a heat map, and is its legend. */
#include "editor/canvas/heat_bar.h"

#include "core/text.h"
#include "editor/canvas/picture.h"
#include "editor/widgets.h"

struct _MsHeatBar {
    AdwBin parent;
    GtkBox *choices;
    GtkWidget *scale;
    GtkDrawingArea *ramp;
    GtkLabel *least, *most, *meaning, *whose;
    GtkToggleButton *buttons[MS_HEAT_KIND_COUNT];

    MsJudge *judge;
    MsExplainer *explainer;
    MsHeatKind kind;
    MsHeatMap map;
};

G_DEFINE_FINAL_TYPE(MsHeatBar, ms_heat_bar, ADW_TYPE_BIN)

static guint map_changed_signal;

static const struct {
    const char *title, *meaning;
} kinds[MS_HEAT_KIND_COUNT] = {
    [MS_HEAT_CLEARS] = {N_("Clears"), N_("Moves of a game that clear it")},
    [MS_HEAT_FIRST_CLEARED] = {N_("First Cleared"), N_("The usual move; grey is never")},
    [MS_HEAT_LEFT] = {N_("Left at a Loss"), N_("Lost games that leave it")},
};

/* The clears come with the win rate, so they cost no games of their own. */
static bool find_map(MsHeatBar *self)
{
    const MsDiagnosis *diagnosis = ms_explainer_get_diagnosis(self->explainer);
    const MsDifficulty *difficulty = ms_judge_get_difficulty(self->judge);
    if (self->kind == MS_HEAT_CLEARS && difficulty)
        self->map = ms_heat_map(self->kind, difficulty, NULL);
    else if (diagnosis && (self->kind != MS_HEAT_LEFT || diagnosis->losses.count > 0))
        self->map = ms_heat_map(self->kind, diagnosis->difficulty, &diagnosis->losses);
    else
        return false;
    return true;
}

static const char *why_no_map(MsHeatBar *self)
{
    if (ms_explainer_get_diagnosis(self->explainer))
        return _("No game was lost");
    return ms_judge_is_busy(self->judge) || ms_explainer_is_busy(self->explainer)
               ? _("Playing…")
               : _("Mend the errors first");
}

static void spell(GtkLabel *label, const MsHeatMap *map, double value)
{
    g_autofree char *text = ms_heat_map_spell(map, value);
    ms_label_print(label, "%s", text);
}

/* No map is a forecast, so this names the bot that played. It stays while an edit is measured. */
static void show_whose(MsHeatBar *self)
{
    const MsDifficulty *difficulty = ms_judge_get_difficulty(self->judge);
    if (difficulty)
        ms_label_print(self->whose, "%s", ms_bot_name(difficulty->bot).text);
}

static void refresh(MsHeatBar *self)
{
    bool found = gtk_widget_get_visible(GTK_WIDGET(self)) && find_map(self);
    gtk_widget_set_visible(self->scale, found);
    ms_label_print(self->meaning, "%s", found ? _(kinds[self->kind].meaning) : why_no_map(self));
    show_whose(self);
    if (found) {
        spell(self->least, &self->map, self->map.least);
        spell(self->most, &self->map, self->map.most);
    }
    g_signal_emit(self, map_changed_signal, 0, found ? &self->map : NULL);
}

static void follow_choice(MsHeatBar *self)
{
    if (!self->explainer)
        return;
    for (int kind = 0; kind < MS_HEAT_KIND_COUNT; kind++)
        if (gtk_toggle_button_get_active(self->buttons[kind]))
            self->kind = kind;
    ms_explainer_want(self->explainer, MS_WANT_DIAGNOSIS,
                      gtk_widget_get_visible(GTK_WIDGET(self)) && self->kind != MS_HEAT_CLEARS);
    refresh(self);
}

static void draw_ramp(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                      gpointer data G_GNUC_UNUSED)
{
    for (int x = 0; x < width; x++) {
        ms_picture_use_heat(cairo, ms_ratio(x, width - 1));
        cairo_rectangle(cairo, x, 0, 1, height);
        cairo_fill(cairo);
    }
}

void ms_heat_bar_set_sources(MsHeatBar *self, MsJudge *judge, MsExplainer *explainer)
{
    self->judge = g_object_ref(judge);
    self->explainer = g_object_ref(explainer);
    ms_judge_follow(judge, G_CALLBACK(refresh), self);
    g_signal_connect_object(explainer, "restarted", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(explainer, "diagnosed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(explainer, "notify::busy", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}

void ms_heat_bar_show(MsHeatBar *self, MsHeatKind kind)
{
    gtk_toggle_button_set_active(self->buttons[kind], TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void ms_heat_bar_dispose(GObject *object)
{
    MsHeatBar *self = MS_HEAT_BAR(object);
    if (self->explainer) {
        g_signal_handlers_disconnect_by_data(self->judge, self);
        g_signal_handlers_disconnect_by_data(self->explainer, self);
    }
    g_clear_object(&self->judge);
    g_clear_object(&self->explainer);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_HEAT_BAR);
    G_OBJECT_CLASS(ms_heat_bar_parent_class)->dispose(object);
}

static void ms_heat_bar_class_init(MsHeatBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_heat_bar_dispose;
    map_changed_signal = g_signal_new("map-changed", MS_TYPE_HEAT_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/canvas/heat_bar.ui");
    gtk_widget_class_bind_template_child(widget, MsHeatBar, choices);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, scale);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, ramp);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, least);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, most);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, meaning);
    gtk_widget_class_bind_template_child(widget, MsHeatBar, whose);
    gtk_widget_class_set_css_name(widget, "heatbar");
}

static void add_choice(MsHeatBar *self, MsHeatKind kind)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(kinds[kind].title), "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    GtkToggleButton *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "active", kind == self->kind, "group",
                     self->buttons[0], "focus-on-click", FALSE, NULL);
    ms_set_accessible_name(button, _(kinds[kind].title));
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(follow_choice), self);
    gtk_box_append(self->choices, GTK_WIDGET(button));
    self->buttons[kind] = button;
}

static void ms_heat_bar_init(MsHeatBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int kind = 0; kind < MS_HEAT_KIND_COUNT; kind++)
        add_choice(self, kind);
    gtk_drawing_area_set_draw_func(self->ramp, draw_ramp, NULL, NULL);
    g_signal_connect(self, "notify::visible", G_CALLBACK(follow_choice), NULL);
}
