/* Tells how an edit of the pack goes, and how it ended. */
#include "core/text.h"
#include "editor/message.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"
#include "files/paths.h"

enum {
    PROGRESS_MILLISECONDS = 500,
    TALLEST_LIST = 220
};

static gboolean show_progress(gpointer data)
{
    MsWindow *self = data;
    int finished, total;
    if (!ms_pack_history_get_progress(self->pack_history, &finished, &total) || total < 1)
        return G_SOURCE_CONTINUE;
    g_autofree char *text =
        g_strdup_printf(_("Working on level %d of %d…"), MIN(finished + 1, total), total);
    ms_window_show_notice(self, &(MsNotice){.text = text,
                                            .button = _("_Stop"),
                                            .action = "win.stop-pack-edit",
                                            .stays = true});
    return G_SOURCE_CONTINUE;
}

static void on_began(MsWindow *self)
{
    if (!self->pack_progress)
        self->pack_progress = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
}

static void list_written(GString *text, const MsPackChange *change, const char *folder)
{
    g_string_append_printf(text, "\n\n%s", _("These were changed:"));
    for (guint i = 0; i < change->steps->len; i++) {
        g_autofree char *within =
            ms_path_between(folder, ((const MsPackStep *)change->steps->pdata[i])->path);
        g_string_append_printf(text, "\n%s", within);
    }
}

/* The list may have thousands of lines, and each may matter, so it scrolls and can be copied. */
static void show_failures(MsWindow *self, const MsPackChange *change)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < change->failures->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               (const char *)change->failures->pdata[i]);
    bool is_partial = change->steps->len > 0;
    if (is_partial)
        list_written(text, change, ms_workspace_get_folder(self->workspace));
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);
    GtkWidget *list =
        g_object_new(GTK_TYPE_LABEL, "label", valid, "selectable", TRUE, "can-focus", FALSE, "wrap",
                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
    AdwMessageDialog *dialog = ms_message_new(
        GTK_WINDOW(self), is_partial ? _("Not All Files Were Changed") : _("Nothing Was Changed"),
        is_partial
            ? _("Each file is whole. Undo in the Overview takes back those that were changed.")
            : NULL);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                             GTK_POLICY_NEVER, "width-request", 420, "propagate-natural-height",
                             TRUE, "max-content-height", TALLEST_LIST, NULL));
    adw_message_dialog_add_response(dialog, "close", _("_OK"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_ended(MsWindow *self, const MsPackChange *change, MsPackDirection direction)
{
    if (!ms_pack_history_is_busy(self->pack_history))
        g_clear_handle_id(&self->pack_progress, g_source_remove);
    ms_window_update_actions(self);
    bool has_steps = change->steps->len > 0;
    g_autofree char *done = ms_pack_change_describe(change);
    /* Translators: %s is such as "Added 3 levels". */
    g_autofree char *undone = g_strdup_printf(_("Undone: %s"), done);
    ms_window_show_notice(
        self, &(MsNotice){.text = !has_steps && change->failures->len > 0 ? _("Nothing was changed")
                                  : has_steps && direction == MS_PACK_UNDO ? undone
                                                                           : done,
                          .button = has_steps && direction != MS_PACK_UNDO ? _("_Undo") : NULL,
                          .action = "win.undo-pack-edit"});
    if (change->failures->len > 0)
        show_failures(self, change);
}

/* Closing the window must not end the program between a level and its line in the order file. */
static void hold_application(void)
{
    g_application_hold(g_application_get_default());
}

static void release_application(void)
{
    g_application_release(g_application_get_default());
}

void ms_window_follow_pack_edits(MsWindow *self)
{
    g_signal_connect_object(self->pack_history, "began", G_CALLBACK(on_began), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pack_history, "ended", G_CALLBACK(on_ended), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self->pack_history, "began", hold_application, NULL);
    g_signal_connect(self->pack_history, "ended", release_application, NULL);
}

void ms_window_leave_pack_edits(MsWindow *self)
{
    g_signal_handlers_disconnect_by_data(self->pack_history, self);
    g_clear_handle_id(&self->pack_progress, g_source_remove);
    ms_pack_history_cancel(self->pack_history);
}
