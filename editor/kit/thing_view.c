/* The chosen thing: what it will do, and the controls for its traits. */
#include "analysis/description.h"
#include "core/text.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

#define KNOB(...) ((MsKnob){.id = __VA_ARGS__})

static char *get_title(const MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    return g_strdup(traits ? traits->title : NULL);
}

static char *get_help(const MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    return g_strdup(traits ? traits->help : NULL);
}

static void set_title(const MsKitControl *control, MsKit *edited, const char *text)
{
    if (!ms_kit_form_get_traits(control->form))
        return;
    MsThingInfo thing = *ms_kit_form_get_traits(control->form);
    thing.title = *text ? text : NULL;
    ms_kit_put_thing(edited, &thing);
}

static void set_help(const MsKitControl *control, MsKit *edited, const char *text)
{
    if (!ms_kit_form_get_traits(control->form))
        return;
    MsThingInfo thing = *ms_kit_form_get_traits(control->form);
    thing.help = *text ? text : NULL;
    ms_kit_put_thing(edited, &thing);
}

static void show_sentence(MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    MsThing thing = ms_kit_form_get_thing(control->form);
    if (!thing)
        return;
    g_autofree char *text =
        ms_thing_is_built_in(thing) ? ms_thing_dup_help(kit, thing) : ms_thing_describe(kit, thing);
    ms_label_print(GTK_LABEL(control->widget), "%s", text);
    gtk_widget_set_tooltip_text(control->widget, text);
}

GtkWidget *ms_kit_thing_summary_new(MsKitForm *form)
{
    GtkWidget *sentence = ms_kit_paragraph("", NULL);
    g_object_set(sentence, "hexpand", TRUE, "lines", 6, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    ms_kit_bind(form, sentence, (MsKnob){0}, show_sentence);
    GtkWidget *summary = MS_ROW(ms_kit_main_picture_new(form), sentence);
    gtk_widget_add_css_class(summary, "summary");
    return summary;
}

static void show_name(MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    ms_label_print(GTK_LABEL(control->widget), "%s", traits ? traits->name : "");
}

static GtkWidget *make_name(MsKitForm *form)
{
    GtkWidget *name = ms_layout_label("");
    gtk_widget_add_css_class(name, "monospace");
    ms_kit_bind(form, name, (MsKnob){0}, show_name);
    GtkWidget *rename = gtk_button_new_with_label(_("Rename…"));
    g_signal_connect_object(rename, "clicked", G_CALLBACK(ms_kit_ask_to_rename), form, 0);
    return MS_ROW(name, rename);
}

static GtkWidget *choice_line(MsKitForm *form, MsKnobId id, const char *title)
{
    return ms_kit_shown_with(form, KNOB(id),
                             ms_kit_line(title, ms_kit_choice(form, KNOB(id), title)));
}

static GtkWidget *make_size(MsKitForm *form)
{
    GtkWidget *sides =
        MS_ROW(ms_kit_number(form, KNOB(MS_KNOB_WIDTH), _("Thing’s width")), gtk_label_new("×"),
               ms_kit_number(form, KNOB(MS_KNOB_HEIGHT), _("Thing’s height")));
    return MS_COLUMN(ms_kit_choice(form, KNOB(MS_KNOB_SIZE), _("Thing’s size")),
                     ms_kit_shown_with(form, KNOB(MS_KNOB_WIDTH), sides));
}

static GtkWidget *make_causes(MsKitForm *form)
{
    return MS_COLUMN(
        ms_kit_check(form, KNOB(MS_KNOB_CAUSE, .item = MS_CAUSE_BESIDE), _("A match beside it")),
        ms_kit_check(form, KNOB(MS_KNOB_CAUSE, .item = MS_CAUSE_MATCH), _("A match on it")),
        ms_kit_check(form, KNOB(MS_KNOB_CAUSE, .item = MS_CAUSE_BLAST), _("A blast")),
        ms_kit_check(form, KNOB(MS_KNOB_CAUSE, .item = MS_CAUSE_EXIT), _("Reaching an exit")));
}

static int count_clears(const MsKitControl *list)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(list->form);
    return traits ? MIN(traits->clear_count + 1, MS_MAX_CLEARS) : 0;
}

static GtkWidget *make_clear(const MsKitControl *list, int index)
{
    return ms_kit_choice(list->form, KNOB(MS_KNOB_CLEAR, .item = index), _("Worn by clearing"));
}

static GtkWidget *make_wearing(MsKitForm *form)
{
    static const MsKitList clears = {count_clears, make_clear};
    GtkWidget *lines = MS_COLUMN(
        ms_kit_line(_("Worn by"), make_causes(form)),
        ms_kit_line(_("By clearing"), ms_kit_list(form, (MsKnob){0}, &clears, MS_COLUMN(NULL))));
    return ms_kit_shown_with(form, KNOB(MS_KNOB_CAUSE, .item = MS_CAUSE_BLAST), lines);
}

/* A cover's and a floor's abilities are those that it leaves to the piece. */
static void show_can_title(MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    bool own = !traits || traits->layer == MS_LAYER_CELLS;
    ms_label_print(GTK_LABEL(control->widget), "%s", own ? _("It can") : _("Its piece can"));
}

static GtkWidget *make_can(MsKitForm *form)
{
    MsKnob falls = KNOB(MS_KNOB_CAN, .item = MS_TRAIT_FALLS);
    GtkWidget *line = ms_kit_line(
        "", MS_ROW(ms_kit_check(form, falls, _("Fall")),
                   ms_kit_check(form, KNOB(MS_KNOB_CAN, .item = MS_TRAIT_SWAPS), _("Swap")),
                   ms_kit_check(form, KNOB(MS_KNOB_CAN, .item = MS_TRAIT_MATCHES), _("Match"))));
    ms_kit_bind(form, gtk_widget_get_first_child(line), falls, show_can_title);
    return ms_kit_shown_with(form, falls, line);
}

static GtkWidget *switch_line(MsKitForm *form, MsTrait trait, const char *title, const char *label)
{
    MsKnob knob = KNOB(MS_KNOB_SWITCH, .item = trait);
    return ms_kit_shown_with(form, knob, ms_kit_line(title, ms_kit_check(form, knob, label)));
}

static GtkWidget *make_traits(MsKitForm *form)
{
    static const MsKitText title = {get_title, set_title}, help = {get_help, set_help};
    return MS_COLUMN(
        ms_kit_line(_("Title"), ms_kit_entry(form, 0, &title, _("Title"))),
        ms_kit_line(_("In files"), make_name(form)),
        ms_kit_line(_("Help"), ms_kit_entry(form, 0, &help, _("Help for the palette"))),
        choice_line(form, MS_KNOB_LAYER, _("Lies")),
        ms_kit_line(_("Hit points"),
                    MS_ROW(ms_kit_number(form, KNOB(MS_KNOB_HIT_POINTS), _("Thing’s hit points")),
                           ms_kit_check(form, KNOB(MS_KNOB_ENDLESS), _("Endless")))),
        ms_kit_line(_("Size"), make_size(form)), make_can(form), make_wearing(form),
        choice_line(form, MS_KNOB_COLOR, _("Colour")), choice_line(form, MS_KNOB_WEAR, _("Loses")),
        switch_line(form, MS_TRAIT_STOPS, _("Rays"), _("End on it")),
        ms_kit_effects_view_new(form, false), ms_kit_effects_view_new(form, true));
}

GtkWidget *ms_kit_thing_view_new(MsKitForm *form)
{
    return MS_COLUMN(ms_kit_shown_with(form, KNOB(MS_KNOB_LAYER), make_traits(form)),
                     ms_kit_pictures_view_new(form));
}
