/* The controls for all rules and points, of a level or of a kit.
 *
 * Controls edit levels. So for a kit the view keeps a stand-in level of each mode, which has the
 * kit's options as its own. */
#include "editor/inspector/options_view.h"

#include "core/text.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/layout.h"
#include "editor/inspector/option_settings.h"
#include "editor/widgets.h"

enum {
    POINTS_WIDTH = 6
};

struct _MsOptionsView {
    GtkBox parent;
    MsForm *forms[MS_MODE_COUNT]; /* of the stand-ins */
    MsOptions options;
    MsOptionSet given_options;
    MsForm *edited; /* the form whose edit the owner has yet to show */
};

G_DEFINE_FINAL_TYPE(MsOptionsView, ms_options_view, GTK_TYPE_BOX)

static guint edited_signal;

static void show_source(GtkToggleButton *button)
{
    gboolean follows = gtk_toggle_button_get_active(button);
    /* Translators: a small mark on a rule whose value comes from the level's kit. */
    GtkWidget *mark =
        follows ? gtk_label_new(_("Kit")) : gtk_image_new_from_icon_name("edit-undo-symbolic");
    gtk_button_set_child(GTK_BUTTON(button), mark);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button),
                                follows ? _("From the kit. Click to make it this level’s own.")
                                        : _("This level’s own. Click to go back to the kit’s."));
}

static GtkWidget *make_source(MsForm *form, MsOption option)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "valign", GTK_ALIGN_CENTER, "css-classes",
                     (const char *[]){"flat", "option-source", NULL}, NULL);
    g_signal_connect(button, "toggled", G_CALLBACK(show_source), NULL);
    show_source(GTK_TOGGLE_BUTTON(button));
    return ms_control_toggle(form, (MsSetting){MS_SETTING_OPTION_FROM_KIT, option}, button);
}

static GtkWidget *make_control(MsForm *form, MsOption option)
{
    const MsOptionWording *wording = ms_option_wording(option);
    GtkWidget *title = ms_layout_text(_(wording->title));
    MsSetting setting = {MS_SETTING_OPTION, option};
    if (wording->choices[0])
        return MS_ROW(title,
                      ms_control_choice(form, (MsSetting){MS_SETTING_OPTION_CHOICE, option}));
    if (ms_option_info(option)->high > 1)
        return MS_ROW(title, ms_control_entry(form, setting, POINTS_WIDTH));
    return ms_control_toggle(
        form, setting, g_object_new(GTK_TYPE_CHECK_BUTTON, "child", title, "hexpand", TRUE, NULL));
}

static GtkWidget *make_option(MsForm *form, MsOption option, bool with_help)
{
    const char *help = _(ms_option_wording(option)->help);
    GtkWidget *row = MS_ROW(make_control(form, option), make_source(form, option));
    GtkWidget *whole = MS_COLUMN(row);
    gtk_box_set_spacing(GTK_BOX(whole), 0);
    if (with_help)
        gtk_box_append(GTK_BOX(whole), ms_layout_help(help));
    else
        gtk_widget_set_tooltip_text(row, help);
    ms_bind(form, (MsSetting){MS_SETTING_OPTION, option}, whole, NULL);
    return whole;
}

static bool is_points(MsOption option)
{
    return g_str_equal(ms_option_info(option)->group, "points");
}

static bool is_rare_rule(MsOption option)
{
    return !is_points(option) && !ms_option_wording(option)->common;
}

typedef struct {
    const char *title; /* through _() */
    bool (*holds)(MsOption option);
} Fold;

/* A closed fold tells how many of its options are not at their defaults. */
static void title_fold(GtkExpander *expander, MsForm *form)
{
    const Fold *fold = g_object_get_data(G_OBJECT(expander), "fold");
    const MsLevel *level = ms_form_get_level(form);
    int changed = 0;
    for (int option = 0; level && option < MS_OPTION_COUNT; option++)
        changed += fold->holds(option) && ms_options_get(&level->options, option) !=
                                              ms_options_get(&ms_default_options, option);
    g_autofree char *counted = g_strdup_printf(
        PLURAL("%s (%d changed)", "%s (%d changed)", changed), _(fold->title), changed);
    gtk_label_set_text(GTK_LABEL(gtk_expander_get_label_widget(expander)),
                       changed ? counted : _(fold->title));
}

static GtkWidget *make_fold(MsForm *form, const Fold *fold)
{
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, "margin-bottom", 6, NULL);
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (fold->holds(option))
            gtk_box_append(GTK_BOX(column), make_option(form, option, true));

    /* The column is not the expander's child, which would be outside the window while folded, and
     * which GTK 4.22 tries to focus even so. */
    GtkWidget *expander =
        g_object_new(GTK_TYPE_EXPANDER, "label-widget", ms_layout_label(NULL), NULL);
    g_object_bind_property(expander, "expanded", column, "visible", G_BINDING_SYNC_CREATE);
    ms_set_accessible_name(expander, _(fold->title));
    g_object_set_data(G_OBJECT(expander), "fold", (gpointer)fold);
    g_signal_connect_object(form, "show", G_CALLBACK(title_fold), expander, G_CONNECT_SWAPPED);
    title_fold(GTK_EXPANDER(expander), form);
    return MS_COLUMN(expander, column);
}

GtkWidget *ms_options_view_new_for_level(MsForm *form)
{
    static const Fold folds[] = {{N_("More rules"), is_rare_rule}, {N_("Points"), is_points}};
    GtkBox *box = g_object_new(MS_TYPE_OPTIONS_VIEW, NULL);
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_option_wording(option)->common)
            gtk_box_append(box, make_option(form, option, false));
    for (int i = 0; i < MS_LENGTH(folds); i++)
        gtk_box_append(box, make_fold(form, &folds[i]));
    return GTK_WIDGET(box);
}

static void take_edit(MsOptionsView *self, gboolean continues, MsForm *form)
{
    self->options = ms_form_get_level(form)->options;
    self->given_options = ms_form_get_level(form)->given_options;
    self->edited = form;
    g_signal_emit(self, edited_signal, 0, continues);
}

static void show_complaint(GtkLabel *label, const char *complaint)
{
    gtk_label_set_text(label, complaint);
    gtk_widget_set_visible(GTK_WIDGET(label), complaint != NULL);
}

static GtkWidget *make_heading(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top", 6,
                        "css-classes", (const char *[]){"heading", NULL}, NULL);
}

GtkWidget *ms_options_view_new_for_kit(void)
{
    MsOptionsView *self = g_object_new(MS_TYPE_OPTIONS_VIEW, "spacing", 6, NULL);
    GtkWidget *complaint = ms_layout_text(NULL);
    gtk_widget_add_css_class(complaint, "error");
    gtk_widget_set_visible(complaint, FALSE);
    for (int mode = 0; mode < MS_MODE_COUNT; mode++) {
        MsForm *form = self->forms[mode] = ms_form_new();
        g_signal_connect_object(form, "edited", G_CALLBACK(take_edit), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(form, "complaint", G_CALLBACK(show_complaint), complaint,
                                G_CONNECT_SWAPPED);
    }
    for (int option = 0; option < MS_OPTION_COUNT; option++) {
        if (option > 0 && is_points(option) && !is_points(option - 1))
            gtk_box_append(GTK_BOX(self), make_heading(_("Points")));
        MsMode first_mode = (MsMode)g_bit_nth_lsf(ms_option_info(option)->modes, -1);
        gtk_box_append(GTK_BOX(self), make_option(self->forms[first_mode], option, true));
    }
    gtk_box_append(GTK_BOX(self), complaint);
    return GTK_WIDGET(self);
}

static MsLevel *new_stand_in(MsMode mode, const MsKit *kit)
{
    const MsSizeLimits *limits = ms_size_limits(mode);
    MsLevel *level = ms_level_new(mode, limits->min_width, limits->min_height);
    level->options = kit->options;
    level->given_options = kit->given_options;
    return level;
}

static bool shows(const MsOptionsView *self, const MsKit *kit)
{
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_options_get(&self->options, option) != ms_options_get(&kit->options, option))
            return false;
    return self->given_options == kit->given_options;
}

void ms_options_view_show_kit(MsOptionsView *self, const MsKit *kit)
{
    /* A form that already shows these options is left alone, since a new level would end the typing
     * in it. */
    const MsForm *spared = kit && shows(self, kit) ? self->edited : NULL;
    self->edited = NULL;
    self->options = kit ? kit->options : ms_default_options;
    self->given_options = kit ? kit->given_options : 0;
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (self->forms[mode] != spared)
            ms_form_hold_level(self->forms[mode], kit ? new_stand_in(mode, kit) : NULL);
}

void ms_options_view_apply(MsOptionsView *self, MsKit *kit)
{
    kit->options = self->options;
    kit->given_options = self->given_options;
}

static void ms_options_view_finalize(GObject *object)
{
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        g_clear_object(&MS_OPTIONS_VIEW(object)->forms[mode]);
    G_OBJECT_CLASS(ms_options_view_parent_class)->finalize(object);
}

static void ms_options_view_class_init(MsOptionsViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_options_view_finalize;
    edited_signal = g_signal_new("edited", MS_TYPE_OPTIONS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void ms_options_view_init(MsOptionsView *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
