/* The sidebar's actions, with their dialogs. */
#include "editor/pack/pack_actions.h"

#include "core/text.h"
#include "editor/action.h"
#include "editor/message.h"
#include "editor/pack/pack_files.h"
#include "editor/widgets.h"

/* What an action, or the dialog that it opened, works on. */
typedef struct {
    GtkWidget *widget;
    MsPack *pack;
    MsPackLevel *level;
} Subject;

static void subject_free(gpointer data)
{
    Subject *subject = data;
    g_object_unref(subject->pack);
    g_clear_object(&subject->level);
    g_free(subject);
}

/* The owner frees it. */
static Subject *subject_new(gpointer owner, GtkWidget *widget, MsPack *pack, MsPackLevel *level)
{
    Subject *subject = g_new(Subject, 1);
    *subject = (Subject){widget, g_object_ref(pack), level ? g_object_ref(level) : NULL};
    g_object_set_data_full(owner, "subject", subject, subject_free);
    return subject;
}

static AdwMessageDialog *new_dialog(GtkWidget *widget, const char *heading, const char *body)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    return ms_message_new(window, heading, body);
}

/* Asks whether to go on with the current level, and calls `proceed` with a Subject if so. */
static void ask(const Subject *subject, AdwMessageDialog *dialog, const char *verb,
                AdwResponseAppearance appearance, GCallback proceed)
{
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "proceed", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "proceed", appearance);
    g_signal_connect_swapped(
        dialog, "response::proceed", proceed,
        subject_new(dialog, subject->widget, subject->pack, ms_pack_get_current(subject->pack)));
    gtk_window_present(GTK_WINDOW(dialog));
}

MS_ACTION(add_level)
{
    const Subject *subject = data;
    g_autoptr(GError) error = NULL;
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (g_str_equal(ms_mode_name(mode), g_variant_get_string(parameter, NULL)))
            ms_pack_add(subject->pack, mode, &error);
    ms_report_error(subject->widget, _("Could Not Add a Level"), error);
}

MS_ACTION(duplicate)
{
    const Subject *subject = data;
    g_autoptr(GError) error = NULL;
    ms_pack_duplicate(subject->pack, ms_pack_get_current(subject->pack), &error);
    ms_report_error(subject->widget, _("Could Not Duplicate the Level"), error);
}

static char *typed_path(AdwMessageDialog *dialog, GError **error)
{
    const Subject *subject = g_object_get_data(G_OBJECT(dialog), "subject");
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    return ms_pack_renamed_path(subject->level->path, gtk_editable_get_text(entry), error);
}

static const char *renaming_help(void)
{
    return _("A pack is played in the order of its files’ names.");
}

static void check_name(AdwMessageDialog *dialog, GtkWidget *entry)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = typed_path(dialog, &error);
    adw_message_dialog_set_body(dialog, path ? renaming_help() : error->message);
    adw_message_dialog_set_response_enabled(dialog, "proceed", path != NULL);
    gtk_entry_set_activates_default(GTK_ENTRY(entry), path != NULL);
    (path ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(entry, "error");
}

static void rename_file(const Subject *subject, const char *response G_GNUC_UNUSED,
                        AdwMessageDialog *dialog)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = typed_path(dialog, &error);
    if (path)
        ms_workspace_rename(ms_pack_get_workspace(subject->pack), subject->level->path, path,
                            &error);
    ms_report_error(subject->widget, _("Could Not Rename the File"), error);
}

MS_ACTION(ask_for_name)
{
    const Subject *subject = data;
    g_autofree char *stem = ms_pack_stem(ms_pack_get_current(subject->pack)->path);
    g_autofree char *name = g_filename_display_name(stem);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("File name"), -1);

    AdwMessageDialog *dialog = new_dialog(subject->widget, _("Rename File"), renaming_help());
    adw_message_dialog_set_extra_child(dialog, entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(check_name), dialog, G_CONNECT_SWAPPED);
    ask(subject, dialog, _("_Rename"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(rename_file));
    adw_message_dialog_set_default_response(dialog, "proceed");
    gtk_widget_grab_focus(entry);
}

static void trash_file(const Subject *subject)
{
    g_autofree char *news = g_strdup_printf(_("“%s” moved to the trash"), subject->level->id);
    g_autoptr(GError) error = NULL;
    if (ms_pack_trash(subject->pack, subject->level, &error))
        gtk_widget_activate_action(subject->widget, "win.notify", "s", news);
    ms_report_error(subject->widget, _("Could Not Move the Level to the Trash"), error);
}

/* The trash gives a file back, so only unsaved edits are worth a question. */
MS_ACTION(trash)
{
    const Subject *subject = data;
    MsPackLevel *level = ms_pack_get_current(subject->pack);
    if (!ms_pack_level_is_unsaved(level)) {
        trash_file(&(Subject){subject->widget, subject->pack, level});
        return;
    }
    g_autofree char *body =
        g_strdup_printf(_("The unsaved edits to “%s” will be lost."), level->id);
    ask(subject, new_dialog(subject->widget, _("Move to Trash?"), body), _("_Move to Trash"),
        ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(trash_file));
}

static void enable(GActionMap *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

static void enable_actions(GActionMap *actions, MsPack *pack)
{
    const MsPackLevel *level = ms_pack_get_current(pack);
    gboolean in_folder = ms_workspace_get_folder(ms_pack_get_workspace(pack)) != NULL;
    gboolean has_file = level && level->path;
    enable(actions, "new", in_folder);
    enable(actions, "duplicate", has_file && level->level);
    enable(actions, "rename", has_file);
    enable(actions, "trash", has_file);
}

void ms_pack_actions_add(GActionMap *actions, GtkWidget *widget, MsPack *pack)
{
    static const GActionEntry entries[] = {
        {.name = "new", .activate = add_level, .parameter_type = "s"},
        {.name = "duplicate", .activate = duplicate},
        {.name = "rename", .activate = ask_for_name},
        {.name = "trash", .activate = trash},
    };
    g_action_map_add_action_entries(actions, entries, MS_LENGTH(entries),
                                    subject_new(actions, widget, pack, NULL));
    g_signal_connect_object(pack, "updated", G_CALLBACK(enable_actions), actions,
                            G_CONNECT_SWAPPED);
    enable_actions(actions, pack);
}
