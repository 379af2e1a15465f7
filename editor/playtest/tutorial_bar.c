/* The bar under the board that has a tutorial's line: to read, or while recording to type. */
#include "editor/playtest/tutorial_bar.h"

#include "core/text.h"
#include "editor/playtest/playtest.h"
#include "editor/playtest/tutorial.h"
#include "editor/widgets.h"

struct _MsTutorialBar {
    AdwBin parent;

    GtkWidget *lesson, *recorder;
    GtkLabel *number, *text, *status;
    GtkEntry *line;
    MsPlay *play;
    int recorded; /* how many moves the recording had when it was last shown; -1 for none */
};

G_DEFINE_FINAL_TYPE(MsTutorialBar, ms_tutorial_bar, ADW_TYPE_BIN)

static void show_lesson(MsTutorialBar *self, const MsTutorialMove *move)
{
    const MsLevel *level = self->play->level;
    ms_label_print(self->number, "%d/%d", (int)(move - level->tutorial) + 1, level->tutorial_count);
    ms_label_print(self->text, "%s", *move->text ? move->text : _("Make the marked move."));
}

static char *describe_recording(const MsPlay *play, int count)
{
    if (count == 0)
        return g_strdup(_("Play the tutorial’s first move."));
    const char *word = ms_session_word(play->session, count - 1);
    if (ms_recording_is_full(play))
        return g_strdup_printf(_("Move %d is %s, the last that a tutorial can have."), count, word);
    return g_strdup_printf(_("Move %d is %s."), count, word);
}

static void show_status(MsTutorialBar *self, int count)
{
    const MsPlay *play = self->play;
    g_autofree char *moves = describe_recording(play, count);
    if (play->level->seed_count == 1 && play->level->seeds[0] == play->seed) {
        ms_label_print(self->status, "%s", moves);
        return;
    }
    g_autofree char *seed = g_strdup_printf(_("Storing keeps only seed %u."), play->seed);
    ms_label_print(self->status, "%s %s", moves, seed);
}

/* A new move's line gets the keyboard, and Enter gives it back to the board. */
static void show_recorder(MsTutorialBar *self)
{
    int count = ms_recording_count(self->play);
    show_status(self, count);
    if (count == self->recorded)
        return;
    bool is_new = count > MAX(self->recorded, 0);
    self->recorded = count;
    g_autofree char *line = g_strdup(count > 0 ? self->play->recording.lines[count - 1] : "");
    gtk_editable_set_text(GTK_EDITABLE(self->line), line);
    gtk_editable_set_editable(GTK_EDITABLE(self->line), count > 0);
    if (is_new)
        gtk_widget_grab_focus(GTK_WIDGET(self->line));
}

static void refresh(MsTutorialBar *self)
{
    const MsTutorialMove *move = ms_tutorial_current(self->play);
    bool recording = self->play->recording.active;
    gtk_widget_set_visible(GTK_WIDGET(self), move || recording);
    gtk_widget_set_visible(self->lesson, move != NULL);
    gtk_widget_set_visible(self->recorder, recording);
    if (move)
        show_lesson(self, move);
    if (recording)
        show_recorder(self);
    else
        self->recorded = -1;
}

static void on_line_changed(MsTutorialBar *self)
{
    ms_recording_set_line(self->play, gtk_editable_get_text(GTK_EDITABLE(self->line)));
}

static void on_line_entered(MsTutorialBar *self)
{
    gtk_widget_grab_focus(gtk_widget_get_ancestor(GTK_WIDGET(self), MS_TYPE_PLAYTEST));
}

void ms_tutorial_bar_set_play(MsTutorialBar *self, MsPlay *play)
{
    self->play = g_object_ref(play);
    g_signal_connect_object(play, "acted", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "reworded", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
}

static void ms_tutorial_bar_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_TUTORIAL_BAR);
    G_OBJECT_CLASS(ms_tutorial_bar_parent_class)->dispose(object);
}

static void ms_tutorial_bar_finalize(GObject *object)
{
    g_clear_object(&MS_TUTORIAL_BAR(object)->play);
    G_OBJECT_CLASS(ms_tutorial_bar_parent_class)->finalize(object);
}

static void ms_tutorial_bar_class_init(MsTutorialBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ms_tutorial_bar_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_tutorial_bar_finalize;
    gtk_widget_class_set_css_name(widget_class, "tutorialbar");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/playtest/tutorial_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, lesson);
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, recorder);
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, number);
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, text);
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, status);
    gtk_widget_class_bind_template_child(widget_class, MsTutorialBar, line);
    gtk_widget_class_bind_template_callback(widget_class, on_line_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_line_entered);
}

static void ms_tutorial_bar_init(MsTutorialBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->line, MS_MAX_TUTORIAL_TEXT);
}
