/* The Level, Goals and Difficulty pages, and the bar that says why an input was refused. */
#include "editor/inspector/inspector.h"

#include "editor/inspector/difficulty_page.h"
#include "editor/inspector/pages.h"

struct _MsInspector {
    AdwBin parent;
    GtkWidget *level_page, *goals_page;
    MsDifficultyPage *difficulty_page;
    GtkStack *pages;
    GtkRevealer *complaint_bar;
    GtkLabel *complaint;
    MsForm *form;
};

G_DEFINE_FINAL_TYPE(MsInspector, ms_inspector, ADW_TYPE_BIN)

static void show_complaint(MsInspector *self, const char *complaint)
{
    if (complaint)
        gtk_label_set_text(self->complaint, complaint);
    gtk_revealer_set_reveal_child(self->complaint_bar, complaint != NULL);
}

static void turn_page(MsInspector *self)
{
    if (!self->form)
        return;
    ms_form_end_typing(self->form);
    show_complaint(self, NULL);
}

static void follow_judge(MsInspector *self, MsJudge *judge)
{
    ms_form_set_document(self->form, ms_judge_get_document(judge));
    gtk_widget_set_sensitive(adw_bin_get_child(ADW_BIN(self)), ms_judge_get_level(judge) != NULL);
}

void ms_inspector_set_judge(MsInspector *self, MsJudge *judge)
{
    g_signal_connect_object(judge, "restarted", G_CALLBACK(follow_judge), self, G_CONNECT_SWAPPED);
    follow_judge(self, judge);
    ms_difficulty_page_follow(self->difficulty_page, judge, self->form);
}

void ms_inspector_add_win_rate(MsInspector *self, GtkWidget *row)
{
    ms_difficulty_page_add_win_rate(self->difficulty_page, row);
}

void ms_inspector_show_difficulty(MsInspector *self)
{
    gtk_stack_set_visible_child_name(self->pages, "difficulty");
}

static void ms_inspector_dispose(GObject *object)
{
    MsInspector *self = MS_INSPECTOR(object);
    if (self->form)
        ms_form_set_document(self->form, NULL);
    g_clear_object(&self->form);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_INSPECTOR);
    G_OBJECT_CLASS(ms_inspector_parent_class)->dispose(object);
}

static void ms_inspector_class_init(MsInspectorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_inspector_dispose;
    g_type_ensure(MS_TYPE_DIFFICULTY_PAGE);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/inspector/inspector.ui");
    gtk_widget_class_bind_template_child(widget, MsInspector, pages);
    gtk_widget_class_bind_template_child(widget, MsInspector, level_page);
    gtk_widget_class_bind_template_child(widget, MsInspector, goals_page);
    gtk_widget_class_bind_template_child(widget, MsInspector, difficulty_page);
    gtk_widget_class_bind_template_child(widget, MsInspector, complaint_bar);
    gtk_widget_class_bind_template_child(widget, MsInspector, complaint);
    gtk_widget_class_bind_template_callback(widget, turn_page);
    gtk_widget_class_set_css_name(widget, "inspector");
}

static void ms_inspector_init(MsInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->form = ms_form_new();
    g_signal_connect_object(self->form, "complaint", G_CALLBACK(show_complaint), self,
                            G_CONNECT_SWAPPED);
    ms_level_page_fill(self->level_page, self->form);
    ms_goals_page_fill(self->goals_page, self->form);
}
