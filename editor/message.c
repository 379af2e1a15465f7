/* The dialog in which the editor tells or asks something. */
#include "editor/message.h"

#include "editor/phrases.h"

enum {
    MOST_NAMES = 6,
    LINE_LENGTH = 40, /* characters that the dialog shows without wrapping, roughly */
};

G_DECLARE_FINAL_TYPE(MsMessage, ms_message, MS, MESSAGE, AdwMessageDialog)

struct _MsMessage {
    AdwMessageDialog parent;
};

G_DEFINE_FINAL_TYPE(MsMessage, ms_message, ADW_TYPE_MESSAGE_DIALOG)

AdwMessageDialog *ms_message_new(GtkWindow *parent, const char *heading, const char *body)
{
    return g_object_new(ms_message_get_type(), "transient-for", parent, "heading", heading, "body",
                        body ? body : "", NULL);
}

/* Entries that wrap would run together without a blank line between them. */
static const char *separator_of(GStrv names, int count)
{
    for (int i = 0; i < count; i++)
        if (g_utf8_strlen(names[i], -1) > LINE_LENGTH)
            return "\n\n";
    return "\n";
}

char *ms_message_list(const char *text, GStrv names)
{
    int count = (int)g_strv_length(names);
    int shown = count > MOST_NAMES ? MOST_NAMES - 1 : count;
    const char *separator = separator_of(names, shown);
    GString *list = g_string_new(text);
    for (int i = 0; i < shown; i++)
        g_string_append_printf(list, "%s%s", i == 0 ? "\n\n" : separator, names[i]);
    ms_phrase_append_more(list, separator, count - shown);
    return g_string_free(list, FALSE);
}

/* Current GTK also asks a window how wide it must be for a height. For some wrapped texts, such as
 * a long path, its answers disagree, and it warns. Here the height just follows from the width. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    GTK_WIDGET_CLASS(ms_message_parent_class)
        ->measure(widget, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                  minimum, natural, minimum_baseline, natural_baseline);
}

static void ms_message_class_init(MsMessageClass *class)
{
    GTK_WIDGET_CLASS(class)->measure = measure;
}

static void ms_message_init(MsMessage *self G_GNUC_UNUSED)
{
}
