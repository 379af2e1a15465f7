/* Exporting: where to, how far it is, and how it ended. */
#include "core/text.h"
#include "editor/message.h"
#include "editor/pack/export_job.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

static void start(MsWindow *self, const MsExportJob *request);

static void on_refusal_answered(AdwMessageDialog *dialog, const char *response, MsWindow *self)
{
    if (!g_str_equal(response, "anyway"))
        return;
    MsExportJob request = {.output = g_object_get_data(G_OBJECT(dialog), "output"),
                           .is_page = g_object_get_data(G_OBJECT(dialog), "is-page") != NULL,
                           .ignores_doubts = true};
    start(self, &request);
}

static void show_refusals(MsWindow *self, const MsExportJob *job)
{
    g_autofree char *body = ms_message_list(
        job->has_only_doubts ? _("These levels can be played, but are unproven or off target.")
                             : _("These levels have errors."),
        job->refusals);
    AdwMessageDialog *dialog = ms_message_new(GTK_WINDOW(self), _("Nothing Was Exported"), body);
    adw_message_dialog_add_response(dialog, "close",
                                    job->has_only_doubts ? _("_Cancel") : _("_OK"));
    adw_message_dialog_set_default_response(dialog, "close");
    if (job->has_only_doubts)
        adw_message_dialog_add_response(dialog, "anyway", _("_Export Anyway"));
    g_object_set_data_full(G_OBJECT(dialog), "output", g_strdup(job->output), g_free);
    g_object_set_data(G_OBJECT(dialog), "is-page", GINT_TO_POINTER(job->is_page));
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_refusal_answered), self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void show_success(MsWindow *self, const MsExportJob *job)
{
    int count = job->level_count;
    g_autofree char *news = g_strdup_printf(
        job->has_unsaved ? PLURAL("Exported %d level, with your unsaved edits",
                                  "Exported %d levels, with your unsaved edits", count)
                         : PLURAL("Exported %d level", "Exported %d levels", count),
        count);
    /* Translators: the first part is such as "Exported 9 levels". */
    g_autofree char *whole = g_strdup_printf(_("%s. New levels must be saved first."), news);
    ms_window_show_notice(self, &(MsNotice){.text = job->left_out_new ? whole : news,
                                            .button = _("_Open"),
                                            .action = "win.launch",
                                            .target = g_variant_new_bytestring(job->output)});
}

static void show_missing_art(MsWindow *self, const MsExportJob *job)
{
    if (!job->missing_art[0])
        return;
    g_autofree char *body = ms_message_list(_("All else was exported."), job->missing_art);
    ms_show_error(GTK_WIDGET(self), _("Pictures Were Left Out"), body);
}

static void on_ended(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(MsWindow) self = data;
    g_autoptr(GError) error = NULL;
    const MsExportJob *job = ms_export_job_finish(result, &error);
    g_clear_object(&self->exporting);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    ms_window_update_actions(self);
    if (job && !job->refusals[0]) {
        show_success(self, job);
        show_missing_art(self, job);
        return;
    }
    ms_window_notify(self, _("The export was stopped"));
    if (job)
        show_refusals(self, job);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        ms_report_error(GTK_WIDGET(self), _("Could Not Export"), error);
}

static void start(MsWindow *self, const MsExportJob *request)
{
    self->exporting = g_cancellable_new();
    ms_window_update_actions(self);
    ms_window_show_notice(self, &(MsNotice){.text = _("Checking and exporting…"),
                                            .button = _("_Cancel"),
                                            .action = "win.cancel-export",
                                            .stays = true});
    /* Closing the window must not end the program while the folder is half written. */
    g_application_hold(g_application_get_default());
    ms_export_job_start(self->pack, request, self->exporting, on_ended, g_object_ref(self));
}

static bool names_page(const char *path)
{
    g_autofree char *small = g_ascii_strdown(path, -1);
    return g_str_has_suffix(small, ".html") || g_str_has_suffix(small, ".htm");
}

static void on_chosen(MsWindow *self, int response)
{
    bool is_page = gtk_file_chooser_get_action(self->chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
    g_autoptr(GFile) file = ms_window_take_chosen(self, response);
    const char *chosen = file ? g_file_peek_path(file) : NULL;
    bool lacks_ending = chosen && is_page && !names_page(chosen);
    g_autofree char *path = chosen ? g_strconcat(chosen, lacks_ending ? ".html" : "", NULL) : NULL;
    if (lacks_ending && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *cause = g_strdup_printf(
            _("“%s” already exists. To replace it, choose it by its full name."), name);
        ms_show_error(GTK_WIDGET(self), _("Could Not Export"), cause);
    } else if (path) {
        start(self, &(MsExportJob){.output = path, .is_page = is_page});
    } else if (file) {
        ms_show_error(GTK_WIDGET(self), _("Could Not Export"), _("Only local files can be saved."));
    }
}

void ms_window_export(MsWindow *self, bool is_page)
{
    const char *folder = ms_workspace_get_folder(self->workspace);
    const char *source =
        folder ? folder : ms_document_get_path(ms_workspace_get_current(self->workspace));
    GtkFileChooser *chooser =
        ms_window_new_export_chooser(self, folder ? _("Export the Pack") : _("Export the Level"),
                                     source ? source : "level", is_page ? ".html" : NULL);
    ms_window_show_chooser(self, chooser, on_chosen);
}

void ms_window_launch(MsWindow *self, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    gtk_show_uri(GTK_WINDOW(self), uri, GDK_CURRENT_TIME);
}
