/* The Level page: all that is not on the board and is no goal, the most used first. */
#include "editor/inspector/pages.h"

#include "core/text.h"
#include "editor/document/new_level.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/layout.h"
#include "editor/inspector/options_view.h"
#include "editor/inspector/sections.h"

enum {
    NOTES_HEIGHT = 72,
    PAIR_GAP = 22
};

static MsSetting only(MsSettingId id)
{
    return (MsSetting){id, 0};
}

static GtkWidget *make_name(MsForm *form)
{
    return ms_control_entry(form, only(MS_SETTING_NAME), 0);
}

static GtkWidget *make_size(MsForm *form)
{
    GtkWidget *by = g_object_new(GTK_TYPE_LABEL, "label", "×", "width-request", PAIR_GAP, NULL);
    GtkWidget *row = MS_ROW(ms_control_stepper(form, only(MS_SETTING_WIDTH), 0), by,
                            ms_control_stepper(form, only(MS_SETTING_HEIGHT), 0),
                            ms_control_stepper(form, only(MS_SETTING_WELL_HEIGHT), 0));
    gtk_box_set_spacing(GTK_BOX(row), 0);
    return row;
}

static GtkWidget *make_limit(MsForm *form)
{
    GtkWidget *row = MS_ROW(ms_control_stepper(form, only(MS_SETTING_MOVES), 0),
                            ms_control_stepper(form, only(MS_SETTING_PIECES), 0),
                            ms_control_stepper(form, only(MS_SETTING_SECONDS), 0),
                            ms_control_choice(form, only(MS_SETTING_TIMED)),
                            ms_control_choice(form, only(MS_SETTING_WELL_TIMED)));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    gtk_box_set_spacing(GTK_BOX(row), PAIR_GAP);
    return row;
}

static GtkWidget *make_weights(MsForm *form, MsThing first, int count)
{
    return ms_control_weights(
        form, (MsWeights){first, count, MS_SETTING_DEALT, MS_SETTING_WEIGHT, first});
}

static GtkWidget *make_colors(MsForm *form)
{
    return make_weights(form, MS_THING_RED, MS_COLOR_COUNT);
}

static GtkWidget *make_shapes(MsForm *form)
{
    return make_weights(form, MS_THING_SHAPE_I, MS_SHAPE_COUNT);
}

static void roll(const MsBinding *binding)
{
    ms_form_set(binding->form, binding->setting, ms_roll_seed());
}

static GtkWidget *make_seeds(MsForm *form)
{
    GtkWidget *dice = gtk_button_new_from_icon_name("dice-symbolic");
    g_signal_connect_swapped(dice, "clicked", G_CALLBACK(roll),
                             ms_bind_control(form, only(MS_SETTING_LAST_SEED), dice, NULL));
    GtkWidget *row = MS_ROW(ms_control_entry(form, only(MS_SETTING_SEEDS), 0), dice);
    gtk_box_set_spacing(GTK_BOX(row), 0);
    gtk_widget_add_css_class(row, "linked");
    return row;
}

static GtkWidget *make_boosters(MsForm *form)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++) {
        g_autofree char *title =
            ms_setting_info(MS_SETTING_BOOSTER)->family->subject(NULL, booster);
        GtkWidget *count = ms_control_entry(form, (MsSetting){MS_SETTING_BOOSTER, booster}, 0);
        gtk_box_append(GTK_BOX(row), ms_layout_captioned(title, count));
    }
    return row;
}

static GtkWidget *make_sequence(MsForm *form)
{
    return ms_control_entry(form, only(MS_SETTING_SEQUENCE), 0);
}

static GtkWidget *make_speed(MsForm *form)
{
    return MS_ROW(ms_control_stepper(form, only(MS_SETTING_FALL_MS), 6),
                  ms_layout_label(_("milliseconds a row")));
}

static GtkWidget *make_notes(MsForm *form)
{
    return ms_control_paragraphs(form, only(MS_SETTING_NOTES), NOTES_HEIGHT);
}

static GtkWidget *make_mode(MsForm *form)
{
    GtkWidget *choice = ms_control_choice(form, only(MS_SETTING_MODE));
    gtk_widget_set_hexpand(choice, TRUE);
    return choice;
}

void ms_level_page_fill(GtkWidget *box, MsForm *form)
{
    static const MsLine lines[] = {
        {N_("Name"), make_name, {MS_SETTING_NAME, 0}, MS_LINE_BESIDE},
        {N_("Size"), make_size, {MS_SETTING_WIDTH, 0}, MS_LINE_BESIDE},
        {N_("Limit"), make_limit, {MS_SETTING_MODE, 0}, MS_LINE_BESIDE},
        {N_("Colours"), make_colors, {MS_SETTING_DEALT, MS_THING_RED}, MS_LINE_BESIDE},
        {N_("Shapes"), make_shapes, {MS_SETTING_DEALT, MS_THING_SHAPE_I}, MS_LINE_BESIDE},
        {N_("Seeds"), make_seeds, {MS_SETTING_SEEDS, 0}, MS_LINE_BESIDE},
        {N_("Boosters"), make_boosters, {MS_SETTING_BOOSTER, 0}, MS_LINE_BESIDE},
        {N_("Sequence"), make_sequence, {MS_SETTING_SEQUENCE, 0}, MS_LINE_BESIDE},
        {N_("Speed"), make_speed, {MS_SETTING_FALL_MS, 0}, MS_LINE_BESIDE},
        {N_("Fields"), ms_fields_section_new, {MS_SETTING_FIELD, 0}, MS_LINE_BELOW},
        {N_("Rules"), ms_options_view_new_for_level, {MS_SETTING_MODE, 0}, MS_LINE_BELOW},
        {N_("Drops and spawns"), ms_drops_section_new, {MS_SETTING_NEW_DROP, 0}, MS_LINE_BELOW},
        {N_("Tutorial"), ms_tutorial_section_new, {MS_SETTING_NO_TUTORIAL, 0}, MS_LINE_BELOW},
        {N_("Notes"), make_notes, {MS_SETTING_NOTES, 0}, MS_LINE_BELOW},
        {N_("Mode"), make_mode, {MS_SETTING_MODE, 0}, MS_LINE_BESIDE},
    };
    ms_layout_page(box, form, lines, MS_LENGTH(lines));
}
