/* What the window tells and asks, apart from saving. */
#include "core/text.h"
#include "editor/window/application.h"
#include "editor/window/parts.h"

enum {
    MOST_NAMES = 6
};

void ms_window_notify(MsWindow *self, const char *text)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

char *ms_list_names(GStrv names)
{
    int count = (int)g_strv_length(names);
    int shown = count > MOST_NAMES ? MOST_NAMES - 1 : count;
    GString *list = g_string_new(NULL);
    for (int i = 0; i < shown; i++)
        g_string_append_printf(list, "\n%s", names[i]);
    if (shown < count) {
        g_string_append_c(list, '\n');
        g_string_append_printf(list, PLURAL("and %d more", "and %d more", count - shown),
                               count - shown);
    }
    return g_string_free(list, FALSE);
}

static void on_mode_chosen(MsWindow *self, const char *response)
{
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (g_str_equal(response, ms_mode_name(mode))) {
            g_autoptr(MsDocument) document = ms_document_new_starter(mode);
            ms_workspace_show_document(self->workspace, document);
        }
}

void ms_window_ask_for_mode(MsWindow *self)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(self), _("New Level"),
        _("In a swap level, players exchange neighbours to make matches. In a falling level, they "
          "fill rows with falling shapes.")));
    const char *swap = ms_mode_name(MS_MODE_SWAP);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), ms_mode_name(MS_MODE_FALLING),
                                     _("_Falling"), swap, _("_Swap"), NULL);
    adw_message_dialog_set_response_appearance(dialog, swap, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, swap);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_mode_chosen), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_drafts_answered(MsWindow *self, const char *response)
{
    if (g_str_equal(response, "restore"))
        ms_drafts_restore_orphans(self->drafts);
    else if (g_str_equal(response, "discard"))
        ms_drafts_discard_orphans(self->drafts);
}

void ms_window_offer_drafts(MsWindow *self)
{
    g_auto(GStrv) names = ms_drafts_list_orphans(self->drafts);
    if (!names[0])
        return;
    g_autofree char *list = ms_list_names(names);
    g_autofree char *body = g_strjoin(
        "\n", _("Matchsmith ended before these edits were saved. Restoring changes no file."), list,
        NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(self), _("Restore Unsaved Edits?"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Not Now"), "discard", _("_Discard"),
                                     "restore", _("_Restore"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "restore", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "restore");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_drafts_answered), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ms_window_show_about(MsWindow *self)
{
    adw_show_about_window(GTK_WINDOW(self), "application-name", _("Matchsmith"), "application-icon",
                          MS_APPLICATION_ID, "version", MS_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments",
                          _("Paint a match-3 level, see at once whether it can be won and how hard "
                            "it is, and play it in the same window."),
                          NULL);
}
