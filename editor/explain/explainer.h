/* Explains a document's level off the main thread, while someone wants that. It knows no widget. */
#pragma once

#include "editor/document/document.h"
#include "explain/remedy.h"

#define MS_TYPE_EXPLAINER (ms_explainer_get_type())
G_DECLARE_FINAL_TYPE(MsExplainer, ms_explainer, MS, EXPLAINER, GObject)

/* Its property "busy" is read only. Signals:
 *   "restarted"     the document or its level is another, and all results are gone
 *   "diagnosed"     the diagnosis came, or it turned out that the level cannot be played
 *   "remedy-found"  there is one more remedy
 *   "pointed"       another remedy is pointed at, or none
 */

typedef enum {
    MS_WANT_DIAGNOSIS = 1 << 0,
    MS_WANT_REMEDIES = 1 << 1, /* and the diagnosis that they rest on */
} MsWant;

MsExplainer *ms_explainer_new(void);

/* `document` may be NULL. */
void ms_explainer_set_document(MsExplainer *self, MsDocument *document);
MsDocument *ms_explainer_get_document(MsExplainer *self);

/* Work that is no longer wanted stops, and goes on from there when it is wanted again. */
void ms_explainer_want(MsExplainer *self, MsWant what, bool wanted);
bool ms_explainer_is_busy(MsExplainer *self);

/* Results for the level as it now stands, which live until it changes. The diagnosis is NULL while
 * there is none. The array of MsRemedy only grows until then, and is in no order of merit. */
const MsDiagnosis *ms_explainer_get_diagnosis(MsExplainer *self);
const GPtrArray *ms_explainer_get_remedies(MsExplainer *self);

/* The one of those that the board shows, or NULL. */
void ms_explainer_point_at(MsExplainer *self, const MsRemedy *remedy);
const MsRemedy *ms_explainer_get_pointed(MsExplainer *self);

/* Makes one of them an undo step of the document. */
void ms_explainer_apply(MsExplainer *self, const MsRemedy *remedy);
