/* What the window tells and asks. */
#include "core/text.h"
#include "editor/message.h"
#include "editor/window/application.h"
#include "editor/window/parts.h"

enum {
    NOTICE_SECONDS = 5
};

static void forget_toast(MsWindow *self)
{
    g_clear_weak_pointer(&self->toast);
}

/* News rewrites the toast that is showing. To dismiss that instead would crash libadwaita 1.2
 * whenever the toast is still sliding in. */
void ms_window_show_notice(MsWindow *self, const MsNotice *notice)
{
    if (!self->toast) {
        g_set_weak_pointer(&self->toast, adw_toast_new(""));
        g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                                G_CONNECT_SWAPPED);
    } else {
        g_object_ref(self->toast); /* the overlay takes one each time */
    }
    g_autofree char *markup = g_markup_escape_text(notice->text, -1);
    adw_toast_set_title(self->toast, markup);
    adw_toast_set_button_label(self->toast, notice->button);
    /* GTK warns of an action that has another's target, even for a moment. */
    adw_toast_set_action_name(self->toast, NULL);
    adw_toast_set_action_target_value(self->toast, notice->target);
    adw_toast_set_action_name(self->toast, notice->action);
    adw_toast_set_timeout(self->toast, notice->stays ? 0 : NOTICE_SECONDS);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

void ms_window_notify(MsWindow *self, const char *text)
{
    ms_window_show_notice(self, &(MsNotice){.text = text});
}

static void add_suggestion(AdwMessageDialog *dialog, const char *response, const char *label)
{
    adw_message_dialog_add_response(dialog, response, label);
    adw_message_dialog_set_response_appearance(dialog, response, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, response);
}

void ms_window_ask(MsWindow *self, const MsQuestion *question)
{
    g_autofree char *body = ms_message_list(question->text, question->levels);
    AdwMessageDialog *dialog = ms_message_new(GTK_WINDOW(self), question->heading, body);
    adw_message_dialog_add_responses(dialog, "close", question->decline, "discard", _("_Discard"),
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "close");
    if (question->accept)
        add_suggestion(dialog, "accept", question->accept);
    g_signal_connect_object(dialog, "response", G_CALLBACK(question->answered), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_mode_chosen(MsWindow *self, const char *response)
{
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        if (g_str_equal(response, ms_mode_name(mode)))
            ms_workspace_start(self->workspace, mode, NULL);
}

void ms_window_ask_for_mode(MsWindow *self)
{
    AdwMessageDialog *dialog = ms_message_new(
        GTK_WINDOW(self), _("New Level"),
        _("In a swap level, players exchange neighbours to make matches. In a falling level, they "
          "fill rows with falling shapes."));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), ms_mode_name(MS_MODE_FALLING),
                                     _("_Falling"), NULL);
    add_suggestion(dialog, ms_mode_name(MS_MODE_SWAP), _("_Swap"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_mode_chosen), self,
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
