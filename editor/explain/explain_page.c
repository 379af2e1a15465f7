/* The Explain page. */
#include "editor/explain/explain_page.h"

#include "core/text.h"
#include "editor/explain/remedy_list.h"
#include "editor/widgets.h"
#include "explain/heat_map.h"

struct _MsExplainPage {
    AdwBin parent;
    GtkWidget *content, *account, *watch, *spinner, *unplayable;
    GtkBox *sentences;
    GtkLabel *heading, *status;
    MsRemedyList *remedies;

    MsExplainer *explainer;
    gconstpointer told; /* the document that the sentences are about, only to compare; or NULL */
};

G_DEFINE_FINAL_TYPE(MsExplainPage, ms_explain_page, ADW_TYPE_BIN)

static guint heat_signal, watch_signal;

static void show_sentences(MsExplainPage *self, const MsDiagnosis *diagnosis)
{
    ms_box_clear(self->sentences);
    g_auto(GStrv) sentences = ms_diagnosis_sentences(diagnosis);
    for (GStrv sentence = sentences; *sentence; sentence++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", *sentence, "xalign", 0.0, "wrap", TRUE,
                         "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
        ms_label_keep_ranges_whole(GTK_LABEL(label));
        if (sentence == sentences)
            gtk_widget_add_css_class(label, "heading");
        gtk_box_append(self->sentences, label);
    }
    g_autofree char *heading = ms_diagnosis_heading(diagnosis);
    gtk_label_set_text(self->heading, heading);
    gtk_widget_set_visible(self->watch, diagnosis->losses.typical_words != NULL);
    self->told = ms_explainer_get_document(self->explainer);
}

static const char *describe_status(MsExplainer *explainer)
{
    bool busy = ms_explainer_is_busy(explainer);
    if (!ms_explainer_get_diagnosis(explainer))
        return busy ? _("Playing…") : _("Mend the errors first");
    if (busy)
        return _("Trying edits…");
    return ms_explainer_get_remedies(explainer)->len > 0
               ? _("Point at an edit to see it, and click to apply it.")
               : _("No small edit made a clear difference.");
}

/* After an edit the old sentences stay, faded, so that the page does not flash with each stroke. */
static void refresh(MsExplainPage *self)
{
    const MsDiagnosis *diagnosis = ms_explainer_get_diagnosis(self->explainer);
    bool busy = ms_explainer_is_busy(self->explainer);
    if (!diagnosis && (!busy || self->told != ms_explainer_get_document(self->explainer)))
        self->told = NULL;
    gtk_widget_set_visible(self->account, self->told != NULL);
    gtk_widget_set_sensitive(self->account, diagnosis != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->heading),
                           busy || ms_explainer_get_remedies(self->explainer)->len > 0);
    gtk_widget_set_visible(self->unplayable, !diagnosis && !busy);
    ms_label_print(self->status, "%s", describe_status(self->explainer));
}

static void on_diagnosed(MsExplainPage *self)
{
    const MsDiagnosis *diagnosis = ms_explainer_get_diagnosis(self->explainer);
    if (diagnosis)
        show_sentences(self, diagnosis);
    refresh(self);
}

static void follow_mapping(MsExplainPage *self)
{
    if (self->explainer)
        ms_explainer_want(self->explainer, MS_WANT_REMEDIES,
                          gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void show_heat(MsExplainPage *self)
{
    bool has_losses = ms_explainer_get_diagnosis(self->explainer)->losses.count > 0;
    g_signal_emit(self, heat_signal, 0, has_losses ? MS_HEAT_LEFT : MS_HEAT_FIRST_CLEARED);
}

static void watch_loss(MsExplainPage *self)
{
    const MsLosses *losses = &ms_explainer_get_diagnosis(self->explainer)->losses;
    g_signal_emit(self, watch_signal, 0, losses->typical_seed, losses->typical_words);
}

void ms_explain_page_set_explainer(MsExplainPage *self, MsExplainer *explainer)
{
    self->explainer = g_object_ref(explainer);
    ms_remedy_list_set_explainer(self->remedies, explainer);
    g_signal_connect_object(explainer, "restarted", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(explainer, "diagnosed", G_CALLBACK(on_diagnosed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(explainer, "notify::busy", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_object_bind_property(explainer, "busy", self->spinner, "visible", G_BINDING_SYNC_CREATE);
}

/* At first the page has no control, but the keys can scroll it, and Tab goes on from there. */
static gboolean ms_explain_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(MS_EXPLAIN_PAGE(widget)->content);
}

static void ms_explain_page_dispose(GObject *object)
{
    MsExplainPage *self = MS_EXPLAIN_PAGE(object);
    if (self->explainer)
        g_signal_handlers_disconnect_by_data(self->explainer, self);
    g_clear_object(&self->explainer);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_EXPLAIN_PAGE);
    G_OBJECT_CLASS(ms_explain_page_parent_class)->dispose(object);
}

static void ms_explain_page_class_init(MsExplainPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_explain_page_dispose;
    heat_signal = g_signal_new("heat-wanted", MS_TYPE_EXPLAIN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    watch_signal = g_signal_new("watch-wanted", MS_TYPE_EXPLAIN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRV);
    g_type_ensure(MS_TYPE_REMEDY_LIST);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = ms_explain_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/explain/explain_page.ui");
    gtk_widget_class_bind_template_child(widget, MsExplainPage, content);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, unplayable);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, account);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, sentences);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, watch);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, heading);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, remedies);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, spinner);
    gtk_widget_class_bind_template_child(widget, MsExplainPage, status);
    gtk_widget_class_bind_template_callback(widget, follow_mapping);
    gtk_widget_class_bind_template_callback(widget, show_heat);
    gtk_widget_class_bind_template_callback(widget, watch_loss);
    gtk_widget_class_set_css_name(widget, "explainpage");
}

static void ms_explain_page_init(MsExplainPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
