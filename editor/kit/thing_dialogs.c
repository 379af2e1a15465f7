/* The questions before a thing is renamed or deleted, which name the levels that use it. */
#include "core/text.h"
#include "editor/kit/views.h"
#include "editor/message.h"

/* The thing may have gone while the dialog was open, if the kit changed on disk. */
static bool is_still_there(MsKitForm *form)
{
    return ms_kit_form_get_traits(form) != NULL;
}

static AdwMessageDialog *new_question(GtkWidget *widget, const char *heading, const char *body,
                                      const char *verb, AdwResponseAppearance appearance)
{
    AdwMessageDialog *dialog =
        ms_message_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "proceed", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "proceed", appearance);
    return dialog;
}

static char *describe_users(MsKitForm *form, const char *consequence)
{
    g_auto(GStrv) names = ms_kit_form_list_users(form);
    return names[0] ? ms_message_list(consequence, names) : g_strdup(_("No level uses it."));
}

static GtkEditable *entry_of(AdwMessageDialog *dialog)
{
    return GTK_EDITABLE(gtk_widget_get_first_child(adw_message_dialog_get_extra_child(dialog)));
}

static void check_name(AdwMessageDialog *dialog, GtkWidget *entry)
{
    MsKitForm *form = g_object_get_data(G_OBJECT(dialog), "form");
    g_autoptr(GError) error = NULL;
    bool fine = is_still_there(form) &&
                ms_kit_form_check_name(form, gtk_editable_get_text(entry_of(dialog)), &error);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(entry)), error ? error->message : "");
    gtk_widget_set_visible(gtk_widget_get_next_sibling(entry), error != NULL);
    adw_message_dialog_set_response_enabled(dialog, "proceed", fine);
    gtk_entry_set_activates_default(GTK_ENTRY(entry), fine);
}

static void rename_thing(AdwMessageDialog *dialog, const char *response G_GNUC_UNUSED,
                         MsKitForm *form)
{
    if (is_still_there(form))
        ms_kit_form_rename(form, gtk_editable_get_text(entry_of(dialog)));
}

void ms_kit_ask_to_rename(GtkWidget *widget, MsKitForm *form)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", ms_kit_form_get_traits(form)->name,
                                    "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Name in files"), -1);
    GtkWidget *complaint = ms_kit_paragraph("", "error");
    gtk_widget_set_visible(complaint, FALSE);

    g_autofree char *body =
        describe_users(form, _("These levels use it. Saving the kit updates their files."));
    AdwMessageDialog *dialog =
        new_question(widget, _("Rename Thing"), body, _("_Rename"), ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_extra_child(dialog, MS_COLUMN(entry, complaint));
    adw_message_dialog_set_default_response(dialog, "proceed");
    g_object_set_data_full(G_OBJECT(dialog), "form", g_object_ref(form), g_object_unref);
    g_signal_connect_object(entry, "changed", G_CALLBACK(check_name), dialog, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "response::proceed", G_CALLBACK(rename_thing), form, 0);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void delete_thing(MsKitForm *form)
{
    if (is_still_there(form))
        ms_kit_form_delete(form);
}

/* NULL where no other thing names it. */
static char *describe_mentions(const MsKit *kit, const MsThingInfo *thing)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; i < kit->thing_count; i++)
        if (&kit->things[i] != thing && ms_thing_mentions(&kit->things[i], thing->name))
            g_strv_builder_add(builder, ms_thing_title(kit, ms_kit_thing(kit, i)));
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    return titles[0]
               ? ms_message_list(_("These things will no longer put it, or wait for it."), titles)
               : NULL;
}

void ms_kit_ask_to_delete(GtkWidget *widget, MsKitForm *form)
{
    const MsKit *kit = ms_kit_form_get_kit(form);
    g_autofree char *heading =
        g_strdup_printf(_("Delete “%s”?"), ms_thing_title(kit, ms_kit_form_get_thing(form)));
    g_autofree char *users = describe_users(
        form, _("It will be erased from these levels, with its drops and its goal. Once you save, "
                "Undo brings it back only in the levels that are open."));
    g_autofree char *mentions = describe_mentions(kit, ms_kit_form_get_traits(form));
    g_autofree char *body = g_strjoin("\n\n", users, mentions, NULL);
    AdwMessageDialog *dialog =
        new_question(widget, heading, body, _("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "close");
    g_signal_connect_object(dialog, "response::proceed", G_CALLBACK(delete_thing), form,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
