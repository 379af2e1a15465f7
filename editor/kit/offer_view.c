/* What the Kit page offers for a level without a kit: to make one, or to use one that exists. */
#include "core/text.h"
#include "editor/document/kit_choice.h"
#include "editor/kit/presets.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

enum {
    MOST_OFFERED = 5
};

static bool wants_kit(MsKitForm *form)
{
    MsDocument *document = ms_kit_form_get_document(form);
    return document && ms_document_get_level(document) && !ms_kit_form_get_kit(form);
}

static void make_kit(const MsKitControl *control)
{
    g_autoptr(MsKit) kit = ms_kit_new_in_style(&ms_play_styles[control->knob.item]);
    g_autoptr(GError) error = NULL;
    if (wants_kit(control->form))
        ms_kit_use_new(ms_kit_form_get_workspace(control->form), kit, &error);
    ms_report_error(control->widget, _("Could Not Make a Kit"), error);
}

static void use_kit(const char *path, const MsKitControl *control)
{
    g_autoptr(GError) error = NULL;
    if (wants_kit(control->form))
        ms_kit_use_file(ms_kit_form_get_workspace(control->form), path, &error);
    ms_report_error(control->widget, _("Could Not Use the Kit"), error);
}

static void choose_kit(MsKitControl *control)
{
    ms_kit_choose_file(control, _("Choose a Kit"), _("Kits"), "json", use_kit);
}

static void use_offered(GtkWidget *card, MsKitControl *control)
{
    use_kit(g_object_get_data(G_OBJECT(card), "path"), control);
}

/* This runs only when the view appears, since it looks into every file of the pack. */
static void offer_kits_of_pack(MsKitControl *control)
{
    ms_box_clear(GTK_BOX(control->widget));
    g_auto(GStrv) paths = ms_kit_list_in_pack(ms_kit_form_get_workspace(control->form));
    for (int i = 0; paths[i] && i < MOST_OFFERED; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        GtkWidget *card = ms_kit_card(NULL, name, _("A kit of this pack"));
        g_object_set_data_full(G_OBJECT(card), "path", g_strdup(paths[i]), g_free);
        g_signal_connect(card, "clicked", G_CALLBACK(use_offered), control);
        ms_kit_append(control->widget, card);
    }
}

static GtkWidget *make_styles(MsKitForm *form)
{
    GtkWidget *styles = MS_COLUMN(NULL);
    for (int i = 0; i < MS_PLAY_STYLE_COUNT; i++) {
        GtkWidget *card = ms_kit_card(NULL, _(ms_play_styles[i].title), _(ms_play_styles[i].help));
        g_signal_connect_swapped(card, "clicked", G_CALLBACK(make_kit),
                                 ms_kit_bind(form, card, (MsKnob){.item = i}, NULL));
        ms_kit_append(styles, card);
    }
    return styles;
}

GtkWidget *ms_kit_offer_view_new(MsKitForm *form)
{
    GtkWidget *offered = MS_COLUMN(NULL);
    GtkWidget *choose = gtk_button_new_with_label(_("Choose a Kit File…"));
    g_signal_connect_swapped(choose, "clicked", G_CALLBACK(choose_kit),
                             ms_kit_bind(form, choose, (MsKnob){0}, NULL));
    GtkWidget *view = MS_COLUMN(
        ms_kit_paragraph(_("A kit holds your game’s own blockers, pictures and rules, and all its "
                           "levels share it. This level has none."),
                         NULL),
        ms_kit_heading(_("Make a Kit")),
        ms_kit_paragraph(_("Choose how it plays. You can change each rule later."), "dim-label"),
        make_styles(form), ms_kit_heading(_("Or Use One That You Have")), offered, choose);
    g_signal_connect_swapped(view, "map", G_CALLBACK(offer_kits_of_pack),
                             ms_kit_bind(form, offered, (MsKnob){0}, NULL));
    gtk_widget_add_css_class(view, "offer");
    return view;
}
