/* The strip under the canvas: the live verdict, and the findings and advice below it. */
#include "editor/judge/findings_view.h"

#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/judge/standing.h"

struct _MsFindingsView {
    AdwBin parent;
    GtkImage *sign;
    GtkLabel *verdict, *rate, *whose, *tally, *placeholder;
    GtkListBox *list;

    MsJudge *judge;
    int listed, advised; /* findings and advice only grow in number until the next edit */
};

G_DEFINE_FINAL_TYPE(MsFindingsView, ms_findings_view, ADW_TYPE_BIN)

static guint cells_chosen_signal;

static void show_sign(GtkImage *image, MsStanding standing)
{
    const MsStandingInfo *info = ms_standing_info(standing);
    gtk_image_set_from_icon_name(image, info->icon);
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){info->style, NULL});
}

static GtkWidget *new_sign(MsCode code)
{
    GtkImage *sign = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    if (ms_code_is_advice(code))
        gtk_image_set_from_icon_name(sign, "dialog-information-symbolic");
    else
        show_sign(sign, ms_code_is_warning(code) ? MS_STANDING_WARNINGS : MS_STANDING_UNPLAYABLE);
    return GTK_WIDGET(sign);
}

static GtkWidget *new_row(const MsFinding *finding)
{
    g_autofree char *sentence = ms_finding_sentence(finding);
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    if (ms_code_is_advice(finding->code))
        gtk_widget_add_css_class(GTK_WIDGET(content), "dim-label");
    gtk_box_append(content, new_sign(finding->code));
    gtk_box_append(content,
                   g_object_new(GTK_TYPE_LABEL, "label", sentence, "hexpand", TRUE, "xalign", 0.0,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "tooltip-text",
                                  ms_code_name(finding->code), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                   -1);
    g_object_set_data_full(G_OBJECT(row), "cells", g_memdup2(&finding->cells, sizeof(MsCellSet)),
                           g_free);
    return row;
}

static void clear_list(MsFindingsView *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    self->listed = self->advised = 0;
}

/* Errors go on top and advice at the bottom, as the strip shows only the first few rows. */
static void list_findings(MsFindingsView *self, const MsFindings *findings,
                          const MsFindings *advice)
{
    if (findings->count < self->listed || advice->count < self->advised)
        clear_list(self);
    for (; self->listed < findings->count; self->listed++) {
        const MsFinding *finding = &findings->items[self->listed];
        int errors = ms_findings_count_errors(&(MsFindings){findings->items, self->listed});
        gtk_list_box_insert(self->list, new_row(finding),
                            ms_code_is_error(finding->code) ? errors : self->listed);
    }
    for (; self->advised < advice->count; self->advised++)
        gtk_list_box_append(self->list, new_row(&advice->items[self->advised]));
}

static void show_tally(MsFindingsView *self, const MsFindings *findings)
{
    g_autofree char *tally =
        g_strdup_printf(PLURAL("%d finding", "%d findings", findings->count), findings->count);
    gtk_label_set_text(self->tally, findings->count > 0 ? tally : "");
}

static void refresh(MsFindingsView *self)
{
    static const MsFindings none;
    const MsValidation *validation = ms_judge_get_validation(self->judge);
    const MsLevel *level = ms_judge_get_level(self->judge);
    const MsDifficulty *difficulty = ms_judge_get_difficulty(self->judge);
    g_autofree char *whose = difficulty ? ms_bot_tag(difficulty->whose) : g_strdup("");
    g_autofree char *verdict =
        level ? ms_standing_describe(level->mode, validation) : g_strdup(_("No level to check"));
    g_autofree char *rate =
        ms_standing_describe_rate(validation, difficulty, ms_judge_is_busy(self->judge));

    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->rate, rate);
    gtk_label_set_text(self->whose, whose);
    show_sign(self->sign, ms_standing_of(validation));
    show_tally(self, validation ? &validation->findings : &none);
    list_findings(self, validation ? &validation->findings : &none,
                  validation ? &validation->advice : &none);
    gtk_label_set_text(self->placeholder, validation ? _("No errors and no warnings") : "");
}

static void choose_row(MsFindingsView *self, GtkListBoxRow *row)
{
    g_signal_emit(self, cells_chosen_signal, 0, g_object_get_data(G_OBJECT(row), "cells"));
}

void ms_findings_view_set_judge(MsFindingsView *self, MsJudge *judge)
{
    g_return_if_fail(self->judge == NULL);
    self->judge = g_object_ref(judge);
    ms_judge_follow(judge, G_CALLBACK(refresh), self);
    refresh(self);
}

static void ms_findings_view_dispose(GObject *object)
{
    MsFindingsView *self = MS_FINDINGS_VIEW(object);
    if (self->judge)
        g_signal_handlers_disconnect_by_data(self->judge, self);
    g_clear_object(&self->judge);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_FINDINGS_VIEW);
    G_OBJECT_CLASS(ms_findings_view_parent_class)->dispose(object);
}

static void ms_findings_view_class_init(MsFindingsViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_findings_view_dispose;
    cells_chosen_signal = g_signal_new("cells-chosen", MS_TYPE_FINDINGS_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/judge/findings_view.ui");
    gtk_widget_class_bind_template_child(widget, MsFindingsView, sign);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, verdict);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, rate);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, whose);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, tally);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, placeholder);
    gtk_widget_class_bind_template_child(widget, MsFindingsView, list);
    gtk_widget_class_bind_template_callback(widget, choose_row);
    gtk_widget_class_set_css_name(widget, "findings");
}

static void ms_findings_view_init(MsFindingsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
