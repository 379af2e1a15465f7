/* What the chosen thing does when it breaks, or after a move: a card for each effect. */
#include "core/text.h"
#include "editor/kit/views.h"

static MsKnob part(MsKnob effect, MsKnobId id)
{
    effect.id = id;
    return effect;
}

static MsEffects effects_of(const MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    return !traits ? (MsEffects){0} : control->knob.on_turn ? traits->on_turn : traits->on_break;
}

static void edit_list(const MsKitControl *control, void (*edit)(MsLooseThing *thing, MsKnob knob))
{
    MsLooseThing thing;
    ms_loose_thing_init(&thing, ms_kit_form_get_traits(control->form));
    edit(&thing, control->knob);
    ms_kit_form_put_thing(control->form, &thing, NULL);
}

static void add_effect(const MsKitControl *control)
{
    edit_list(control, ms_knob_add_effect);
}

static void remove_effect(const MsKitControl *control)
{
    edit_list(control, ms_knob_remove_effect);
}

static int count_choices(const MsKitControl *list)
{
    MsEffects effects = effects_of(list);
    if (!effects.items || list->knob.effect >= effects.count)
        return 0;
    return MIN(effects.items[list->knob.effect].choice_count + 1, MS_MAX_CHOICES);
}

static GtkWidget *make_choice(const MsKitControl *list, int index)
{
    MsKnob knob = list->knob;
    knob.item = index;
    GtkWidget *weight = ms_kit_number(list->form, part(knob, MS_KNOB_WEIGHT), _("Weight"));
    gtk_widget_set_tooltip_text(weight, _("How often it is chosen, compared with the others"));
    return MS_ROW(ms_kit_choice(list->form, part(knob, MS_KNOB_WHAT), _("What it puts")), weight);
}

static GtkWidget *line(MsKitForm *form, MsKnob shown_with, const char *title, GtkWidget *control)
{
    return ms_kit_shown_with(form, shown_with, ms_kit_line(title, control));
}

static GtkWidget *make_effect_kind(MsKitForm *form, MsKnob knob)
{
    static const MsKitList choices = {count_choices, make_choice};
    MsKnob reach = part(knob, MS_KNOB_REACH), radius = part(knob, MS_KNOB_RADIUS);
    MsKnob all = part(knob, MS_KNOB_PUTS_ALL);
    return MS_COLUMN(line(form, all, _("What"), ms_kit_list(form, knob, &choices, MS_COLUMN(NULL))),
                     line(form, reach, _("Where"), ms_kit_choice(form, reach, _("Where"))),
                     line(form, radius, _("Radius"), ms_kit_number(form, radius, _("Radius"))),
                     line(form, all, _("How many"),
                          MS_ROW(ms_kit_number(form, part(knob, MS_KNOB_PUTS), _("How many")),
                                 ms_kit_check(form, all, _("All that fit")))),
                     ms_kit_check(form, part(knob, MS_KNOB_STRIP), _("Strips every layer")));
}

static GtkWidget *make_timing(MsKitForm *form, MsKnob knob)
{
    MsKnob every = part(knob, MS_KNOB_EVERY);
    GtkWidget *lines =
        MS_COLUMN(ms_kit_line(_("Every"), MS_ROW(ms_kit_number(form, every, _("Moves between")),
                                                 gtk_label_new(_("moves")))),
                  ms_kit_line(_("Unless hit"),
                              ms_kit_choice(form, part(knob, MS_KNOB_UNLESS_HIT), _("Unless hit"))),
                  ms_kit_check(form, part(knob, MS_KNOB_ONCE), _("All of its kind act as one")));
    return ms_kit_shown_with(form, every, lines);
}

static GtkWidget *make_effect(const MsKitControl *list, int index)
{
    MsKitForm *form = list->form;
    MsKnob knob = {.id = MS_KNOB_EFFECT_KIND, .on_turn = list->knob.on_turn, .effect = index};
    GtkWidget *remove = ms_kit_icon_button("user-trash-symbolic", _("Remove the Effect"));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_effect),
                             ms_kit_bind(form, remove, knob, NULL));
    GtkWidget *card = MS_COLUMN(MS_ROW(ms_kit_choice(form, knob, _("Effect")), remove),
                                make_effect_kind(form, knob), make_timing(form, knob));
    gtk_widget_add_css_class(card, "item");
    return card;
}

static int count_effects(const MsKitControl *list)
{
    return effects_of(list).count;
}

static void show_room(MsKitControl *control)
{
    gtk_widget_set_sensitive(control->widget, count_effects(control) < MS_MAX_EFFECTS);
}

GtkWidget *ms_kit_effects_view_new(MsKitForm *form, bool on_turn)
{
    static const MsKitList effects = {count_effects, make_effect};
    MsKnob knob = {.on_turn = on_turn};
    GtkWidget *add = ms_kit_icon_button(
        "list-add-symbolic", on_turn ? _("Add an Effect After a Move") : _("Add a Break Effect"));
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_effect),
                             ms_kit_bind(form, add, knob, show_room));
    return MS_COLUMN(MS_ROW(ms_kit_heading(on_turn ? _("After a Move") : _("When It Breaks")), add),
                     ms_kit_list(form, knob, &effects, MS_COLUMN(NULL)));
}
