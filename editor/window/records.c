/* Opening people's records, and taking their attempts to the playtest. */
#include "core/text.h"
#include "editor/file_chooser.h"
#include "editor/records/people_row.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

static void on_opened(MsWindow *self, int added, const char *problems)
{
    ms_window_update_actions(self);
    if (problems)
        ms_show_error(GTK_WIDGET(self), _("Could Not Open"), problems);
    if (added == 0) {
        if (!problems)
            ms_window_notify(self, _("These records have no new attempts"));
        return;
    }
    g_autofree char *news =
        g_strdup_printf(ms_workspace_get_current(self->workspace)
                            ? PLURAL("Added %d attempt", "Added %d attempts", added)
                            : PLURAL("Added %d attempt. Open its pack to see it.",
                                     "Added %d attempts. Open their pack to see them.", added),
                        added);
    ms_window_notify(self, news);
    ms_inspector_show_difficulty(self->inspector);
}

static void on_attempt_chosen(MsWindow *self, const MsAttempt *attempt)
{
    if (!ms_playtest_replay(self->playtest, attempt))
        ms_window_notify(self, _("Finish recording the tutorial first"));
}

void ms_window_set_up_records(MsWindow *self)
{
    self->people = ms_people_new(self->pack);
    GtkWidget *row = ms_people_row_new(self->people);
    ms_inspector_add_win_rate(self->inspector, row);
    g_signal_connect_object(self->people, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "attempt-chosen", G_CALLBACK(on_attempt_chosen), self,
                            G_CONNECT_SWAPPED);
}

static void on_chosen(MsWindow *self, int response)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(self->chooser);
    g_clear_object(&self->chooser);
    for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            ms_people_open(self->people, g_file_peek_path(file));
        else
            ms_show_error(GTK_WIDGET(self), _("Could Not Open"),
                          _("Only local files can be opened."));
    }
}

void ms_window_choose_records(MsWindow *self)
{
    g_autofree char *folder = ms_workspace_dup_nearest_folder(self->workspace);
    GtkFileChooser *chooser = ms_file_chooser_new(GTK_WIDGET(self), GTK_FILE_CHOOSER_ACTION_OPEN,
                                                  _("Open Records"), NULL, folder);
    ms_file_chooser_filter(chooser, _("Records"), "json");
    gtk_file_chooser_set_select_multiple(chooser, TRUE);
    ms_window_show_chooser(self, chooser, on_chosen);
}
