/* The controls for a tutorial's texts and its length. Its moves are recorded in the playtest. */
#include "editor/inspector/sections.h"

#include "editor/inspector/binding.h"
#include "editor/inspector/controls.h"
#include "editor/inspector/layout.h"
#include "editor/widgets.h"

enum {
    MOVE_WIDTH = 8, /* characters */
    TEXT_HEIGHT = 42
};

static void show_move(const MsBinding *binding, const MsLevel *level)
{
    int index = binding->setting.index;
    ms_label_print(GTK_LABEL(binding->widget), "%d. %s", index + 1,
                   ms_tutorial_word(&level->tutorial[index]).text);
}

static GtkWidget *make_move(MsForm *form, int index)
{
    MsSetting setting = {MS_SETTING_TUTORIAL_TEXT, index};
    GtkWidget *move = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", MOVE_WIDTH,
                                   "valign", GTK_ALIGN_START, "css-classes",
                                   (const char *[]){"line-title", "numeric", NULL}, NULL);
    ms_bind(form, setting, move, show_move);
    return MS_ROW(move, ms_control_paragraphs(form, setting, TEXT_HEIGHT));
}

GtkWidget *ms_tutorial_section_new(MsForm *form)
{
    GtkGrid *moves = ms_layout_list();
    ms_bind_rows(form, MS_SETTING_TUTORIAL_TEXT, moves, make_move);
    return MS_COLUMN(GTK_WIDGET(moves), MS_ROW(ms_control_action(form, MS_SETTING_SHORTER_TUTORIAL),
                                               ms_control_action(form, MS_SETTING_NO_TUTORIAL)));
}
