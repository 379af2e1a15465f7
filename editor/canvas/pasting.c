/* Pastes the clipboard, whose owner may be slow to hand it over. */
#include "editor/canvas/pasting.h"

#include "core/text.h"
#include "editor/document/clipboard.h"

/* Weak pointers, since a clipboard that never answers must keep nothing open. */
typedef struct {
    GtkWidget *widget;
    MsEasel *easel;
    MsDocument *document;
} Request;

static void refuse(const Request *request, const char *cause)
{
    g_autofree char *notice = g_strdup_printf(_("Nothing pasted. %s"), cause);
    gtk_widget_activate_action(request->widget, "win.notify", "s", notice);
}

static void paste(const Request *request, const char *text)
{
    const MsLevel *level = ms_easel_get_level(request->easel);
    g_autoptr(GError) error = NULL;
    MsClip clip;
    if (!level || ms_easel_get_document(request->easel) != request->document) {
        refuse(request, _("You left the level before the clipboard answered."));
    } else if (!ms_clip_parse(text, level->mode, &clip, &error)) {
        refuse(request, error->message);
    } else {
        clip.layers &= ms_easel_get_kit(request->easel)->visible;
        ms_easel_paste(request->easel, &clip);
    }
}

static void on_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (request->widget && request->easel)
        paste(request, text ? text : "");
    g_clear_weak_pointer(&request->widget);
    g_clear_weak_pointer(&request->easel);
    g_clear_weak_pointer(&request->document);
}

void ms_paste_from_clipboard(GtkWidget *widget, MsEasel *easel)
{
    Request *request = g_new0(Request, 1);
    g_set_weak_pointer(&request->widget, widget);
    g_set_weak_pointer(&request->easel, easel);
    g_set_weak_pointer(&request->document, ms_easel_get_document(easel));
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_read, request);
}
