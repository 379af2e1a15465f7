/* The list of a kit's things and of the built-in ones, and the gallery of presets. */
#include "analysis/description.h"
#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/kit/presets.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

enum {
    CARD_ICON_SIZE = 40,
    SMALL_ICON_SIZE = 30,
    COLUMNS = 8
};

static void show_icon(const MsKitControl *control, MsThing thing)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    ms_thing_icon_set(g_object_get_data(G_OBJECT(control->widget), "icon"), kit,
                      ms_kit_sample_tile(kit, thing, MS_THING_NONE));
    ms_kit_mark_picture(control->widget,
                        (MsArtFile){.thing = ms_name_of_text(ms_thing_info(kit, thing)->name)});
}

static void show_card(MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    if (control->knob.item >= kit->thing_count)
        return;
    MsThing thing = ms_kit_thing(kit, control->knob.item);
    g_autofree char *help = ms_thing_dup_help(kit, thing);
    ms_kit_card_set_texts(control->widget, ms_thing_title(kit, thing), help);
    show_icon(control, thing);
}

static void choose_card(const MsKitControl *control)
{
    ms_kit_form_choose(control->form,
                       ms_kit_thing(ms_kit_form_get_kit(control->form), control->knob.item));
}

static GtkWidget *make_card(const MsKitControl *list, int index)
{
    GtkWidget *icon = ms_thing_icon_new(NULL, ms_tile(MS_THING_DEALT), CARD_ICON_SIZE);
    GtkWidget *card = ms_kit_card(icon, "", "");
    g_object_set_data(G_OBJECT(card), "icon", icon);
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(choose_card),
                             ms_kit_bind(list->form, card, (MsKnob){.item = index}, show_card));
    return card;
}

static int count_things(const MsKitControl *list)
{
    return ms_kit_form_get_kit(list->form)->thing_count;
}

static void show_built_in(MsKitControl *control)
{
    show_icon(control, control->knob.item);
}

static void choose_built_in(const MsKitControl *control)
{
    ms_kit_form_choose(control->form, control->knob.item);
}

static GtkWidget *make_built_in(MsKitForm *form, MsThing thing)
{
    GtkWidget *icon = ms_thing_icon_new(NULL, ms_tile(thing), SMALL_ICON_SIZE);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", icon, "has-frame", FALSE,
                                     "tooltip-text", ms_thing_title(NULL, thing), NULL);
    g_autofree char *name = g_strdup_printf(_("Pictures of %s"), ms_thing_title(NULL, thing));
    ms_set_accessible_name(button, name);
    g_object_set_data(G_OBJECT(button), "icon", icon);
    g_signal_connect_swapped(
        button, "clicked", G_CALLBACK(choose_built_in),
        ms_kit_bind(form, button, (MsKnob){.item = (int)thing}, show_built_in));
    return button;
}

static GtkWidget *make_built_ins(MsKitForm *form)
{
    GtkWidget *gallery = ms_kit_gallery(COLUMNS);
    MS_FOR_EACH_THING (thing, NULL)
        if (ms_thing_has(NULL, thing, MS_TRAIT_GOAL) && ms_thing_has(NULL, thing, MS_TRAIT_PAINTED))
            ms_kit_append(gallery, make_built_in(form, thing));
    return gallery;
}

GtkWidget *ms_kit_things_view_new(MsKitForm *form)
{
    static const MsKitList cards = {count_things, make_card};
    GtkWidget *add =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Add a Thing…"), "action-name", "kit.add", NULL);
    gtk_widget_add_css_class(add, "suggested-action");
    return MS_COLUMN(
        add, ms_kit_list(form, (MsKnob){0}, &cards, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
        ms_kit_heading(_("Built In")),
        ms_kit_paragraph(_("Choose one to give it a picture, or drop a PNG on it."), "dim-label"),
        make_built_ins(form));
}

static void add_preset(const MsKitControl *control)
{
    ms_kit_form_add_preset(control->form, control->knob.item);
}

GtkWidget *ms_kit_presets_view_new(MsKitForm *form)
{
    const MsKit *presets = ms_presets();
    g_autoptr(GArray) things = ms_presets_list();
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; i < things->len; i++) {
        MsThing thing = g_array_index(things, MsThing, i);
        MsTile tile = ms_kit_sample_tile(presets, thing, MS_THING_NONE);
        GtkWidget *card =
            ms_kit_card(ms_thing_icon_new(presets, tile, CARD_ICON_SIZE),
                        ms_thing_title(presets, thing), ms_thing_help(presets, thing));
        g_signal_connect_swapped(card, "clicked", G_CALLBACK(add_preset),
                                 ms_kit_bind(form, card, (MsKnob){.item = (int)thing}, NULL));
        ms_kit_append(list, card);
    }
    return list;
}
