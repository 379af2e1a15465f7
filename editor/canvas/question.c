/* What the canvas tells the designer, and asks before an edit. */
#include "editor/canvas/question.h"

#include "core/text.h"
#include "editor/message.h"

enum {
    TALLEST_FORM = 320
};

/* The widget outlives the dialog, which is destroyed with the widget's window. */
typedef struct {
    MsCanvasQuestion question;
    GtkWidget *widget;
    MsBoardEditor *editor;
    MsDocument *document; /* a weak pointer */
    MsMode mode;
    MsKit *kit; /* a reference */
} OpenQuestion;

static void free_question(gpointer data, GClosure *closure G_GNUC_UNUSED)
{
    OpenQuestion *asked = data;
    g_clear_weak_pointer(&asked->document);
    ms_kit_unref(asked->kit);
    g_free(asked->question.data);
    g_free(asked);
}

static void on_accepted(const OpenQuestion *asked)
{
    const MsLevel *level = ms_board_editor_get_level(asked->editor);
    if (level && level->mode == asked->mode && level->kit == asked->kit &&
        ms_board_editor_get_document(asked->editor) == asked->document)
        asked->question.accepted(asked->widget, asked->editor, asked->question.data);
    else
        ms_canvas_notify(asked->widget, "%s", _("Nothing done. The level changed meanwhile."));
}

GtkGrid *ms_canvas_new_form(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
}

static void add_form(AdwMessageDialog *dialog, GtkGrid *form)
{
    adw_message_dialog_set_extra_child(
        dialog,
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", form, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                     "max-content-height", TALLEST_FORM, NULL));
}

void ms_canvas_ask(GtkWidget *widget, MsBoardEditor *editor, const MsCanvasQuestion *question,
                   GtkGrid *form)
{
    AdwMessageDialog *dialog =
        ms_message_new(GTK_WINDOW(gtk_widget_get_root(widget)), question->heading, question->body);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", question->accept,
                                     NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "accept");
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    add_form(dialog, form);

    OpenQuestion *asked = g_new(OpenQuestion, 1);
    const MsLevel *level = ms_board_editor_get_level(editor);
    *asked = (OpenQuestion){*question, widget, editor, .mode = level->mode,
                            .kit = ms_kit_ref(level->kit)};
    g_set_weak_pointer(&asked->document, ms_board_editor_get_document(editor));
    g_signal_connect_data(dialog, "response::accept", G_CALLBACK(on_accepted), asked, free_question,
                          G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ms_canvas_notify(GtkWidget *widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_widget_activate_action(widget, "win.notify", "s", notice);
}
